"""Whole-metre geometry. It uses integers only, so every machine agrees."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise, product
from math import isqrt

Spot = tuple[int, int]

REACH = 1
METRE = 10**9  # exact lengths are in billionths


def distance(a: Spot, b: Spot) -> int:
    """The straight line between two points, rounded to the nearest metre."""
    return (isqrt(4 * ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)) + 1) // 2


def squared(a: Spot, b: Spot) -> int:
    """The square of the straight line between two points."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def crow(a: Spot, b: Spot) -> int:
    """The straight line between two points, in billionths of a metre."""
    return isqrt(squared(a, b) * METRE * METRE)


def length(route: Sequence[Spot]) -> int:
    """The sum of a route's legs, each rounded by itself. Short legs lose by it, so a move goes by `true_length`."""
    return sum(distance(a, b) for a, b in pairwise(route))


def true_length(route: Sequence[Spot]) -> int:
    """The metres along a route's legs, rounded once."""
    return (sum(crow(a, b) for a, b in pairwise(route)) + METRE // 2) // METRE


def along(start: Spot, toward: Spot, metres: int) -> Spot:
    """The point that many metres from `start` on the line through `toward`; negative metres lead away."""
    dx, dy = toward[0] - start[0], toward[1] - start[1]
    if dx == dy == 0:
        dx = 1  # two on one spot part along the x axis
    span = crow((0, 0), (dx, dy))
    x, y = ((2 * delta * metres * METRE + span) // (2 * span) for delta in (dx, dy))
    return start[0] + x, start[1] + y


def approach(start: Spot, target: Spot, limit: int, *, taken: Container[Spot] = (), reach: int = REACH) -> Spot:
    """Where somebody ends who goes at most `limit` metres toward a target, and stops within `reach` of it.

    If that spot is `taken`, they end on the nearest that is as good, if there is one.
    """
    if distance(start, target) <= reach:
        return start
    spot, metres = along(target, start, reach), limit
    if distance(spot, target) > reach:
        spot = along(target, start, reach - 1)
    while distance(start, spot) > limit:  # rounding to the grid can add a metre
        spot, metres = along(start, target, metres), metres - 1
    if spot not in taken:
        return spot
    (x, y), rim = (target, reach) if distance(spot, target) <= reach else (spot, 1)
    span = range(-rim, rim + 1)
    around = ((x + dx, y + dy) for dx, dy in product(span, repeat=2) if distance((0, 0), (dx, dy)) == rim)
    free = (each for each in around if each not in taken and distance(start, each) <= limit)
    return min(free, key=lambda each: (squared(each, spot), squared(each, target)), default=spot)


def steps(route: Sequence[Spot]) -> Iterator[Spot]:
    """The points of a route, a metre apart, from its first."""
    yield route[0]
    for start, end in pairwise(route):
        for metres in range(1, distance(start, end)):
            yield along(start, end, metres)
        yield end
