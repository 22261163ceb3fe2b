"""Directions in whole degrees: 0 is +x, and 90 is +y. They use integers only, so every machine agrees."""

from functools import cache
from typing import Literal

from turnlog.engine.space.geometry import Spot

Quarter = Literal["front", "side", "rear"]

_ONE = 10**18
_DEGREE = 17_453_292_519_943_296  # in radians


@cache
def _unit(degrees: int) -> Spot:
    """The cosine and the sine, by their series."""
    if degrees >= 90:
        x, y = _unit(degrees - 90)
        return -y, x
    sums, term = [0, 0], _ONE
    for n in range(30):
        sums[n % 2] += term if n % 4 < 2 else -term
        term = term * degrees * _DEGREE // (_ONE * (n + 1))
    return sums[0], sums[1]


def bearing(start: Spot, end: Spot) -> int:
    """The way from one place to another, from 0 to 359."""
    (x, y), turned = (end[0] - start[0], end[1] - start[1]), 0
    while (x or y) and (x <= 0 or y < 0):
        x, y, turned = y, -x, turned + 90
    return (turned + max(range(91), key=lambda each: x * _unit(each)[0] + y * _unit(each)[1])) % 360


def ahead(start: Spot, degrees: int, metres: int) -> Spot:
    """The place so many metres that way."""
    x, y = ((2 * each * metres + _ONE) // (2 * _ONE) for each in _unit(degrees % 360))
    return start[0] + x, start[1] + y


def apart(one: int, other: int) -> int:
    """The degrees between two directions, from 0 to 180."""
    return abs((one - other + 180) % 360 - 180)


def quarter(facing: int, here: Spot, there: Spot) -> Quarter:
    """Which part of something faces a place. A corner counts as the front or the rear."""
    off = apart(facing, bearing(here, there)) if here != there else 180
    return "front" if off <= 45 else "rear" if off >= 135 else "side"
