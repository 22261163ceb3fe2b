"""Finding a short way. It is outside the audit: what it chose is logged, and need only have been legal."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush
from itertools import product
from math import hypot

from turnlog.engine.model.ground import Ground
from turnlog.engine.space.geometry import METRE, REACH, Spot, crow, distance
from turnlog.engine.space.segments import in_cm, touch
from turnlog.engine.space.terrain import Terrain, kept
from turnlog.engine.space.ways import climbs, flights, on_foot

Stride = tuple[int, int, int, frozenset[str]]  # east, south, the cost, and the doors that must be open
Flights = dict[Spot, dict[Spot, int]]
Course = list[tuple[Spot, int]]  # places, each with the cost so far

_MOST_PLACES = 20_000  # that one search looks at
_MOST_KEPT = 200_000  # places whose strides are remembered
_RIMS = REACH, 4, 8, 24  # metres
_POCKET = 300  # places, after which a search makes sure that its goal is not shut in a part no larger
_AHEAD = 40  # places that a straight leg may save
_PLAIN: list[Stride] = [(x, y, crow((0, 0), (x, y)), frozenset()) for x, y in product((-1, 0, 1), repeat=2) if x or y]
# Longer ones pass a door that is off the grid, and a low wall or a curtain that is on it.
_LONG = [(x, y) for x, y in product(range(-2, 3), repeat=2) if 0 < abs(x) + abs(y) < 4]


def _strides(terrain: Terrain, spot: Spot) -> list[Stride]:
    memo: dict[Spot, list[Stride]] = terrain.masonry.memo.setdefault("strides", {})
    if (found := memo.get(spot)) is None:
        found = kept(memo, spot, _MOST_KEPT, lambda: list(_worked_out(terrain, spot)))
    return found


def _worked_out(terrain: Terrain, spot: Spot) -> Iterator[Stride]:
    start = in_cm(spot)
    if not (near := list(terrain.tree.around(start, 225))):
        yield from _PLAIN
        return
    is_plain = all(each.wall.kind == "wall" for each in near)
    for x, y in _LONG:
        if is_plain and (abs(x), abs(y)) in ((2, 0), (0, 2)):
            continue
        there, end = (spot[0] + x, spot[1] + y), (start[0] + 100 * x, start[1] + 100 * y)
        met = [each for each in near if touch(start, end, each)]
        if not any(each.wall.kind in ("wall", "window") for each in met) and not any(
            each.wall.kind != "door" and touch(end, end, each) for each in met
        ):
            doors = frozenset(each.wall.id for each in met if each.wall.kind == "door")
            yield x, y, crow(spot, there) + (climbs(spot, there, met) if met else 0), doors


def search(
    ground: Ground, terrain: Terrain, start: Spot, is_goal: Callable[[Spot], bool], toward: Spot | None, most: int
) -> Course | None:
    """The cheapest course of short strides to a goal, within so many metres. Goals lie by `toward`, if it is given."""
    stairs, tree = flights(ground), terrain.tree
    ends = [start, toward or start, *stairs]
    xs, ys = [tree.left // 100, tree.right // 100, *(x for x, _ in ends)], [tree.top // 100, tree.bottom // 100]
    ys += [y for _, y in ends]
    left, right, top, bottom = min(xs) - 2, max(xs) + 3, min(ys) - 2, max(ys) + 3
    guess = _guesser(toward, list(stairs))
    best: dict[Spot, tuple[int, Spot]] = {start: (0, start)}
    frontier, limit = [(0, 0, start)], most * METRE * 11 // 10  # strides are up to a tenth longer than straight legs
    unchecked = toward
    while frontier and len(best) < _MOST_PLACES:
        if unchecked and len(best) > _POCKET:
            if _is_shut_in(terrain, stairs, _goals_by(unchecked, is_goal), best):
                return None
            unchecked = None
        _, negated, spot = heappop(frontier)
        if (cost := -negated) > best[spot][0]:
            continue
        if is_goal(spot):
            return _back_from(spot, best)
        for there, more in _onward(terrain, stairs, spot):
            known, total = best.get(there), cost + more
            if (known is None or total < known[0]) and left <= there[0] <= right and top <= there[1] <= bottom:
                best[there] = total, spot
                if (hoped := total + guess(there)) <= limit:
                    heappush(frontier, (hoped, -total, there))
    return None


def reachable(ground: Ground, terrain: Terrain, start: Spot, metres: int) -> dict[Spot, int]:
    """The places within so many metres of short strides, each with its cost."""
    stairs, costs, frontier = flights(ground), {start: 0}, [(0, start)]
    while frontier:
        cost, spot = heappop(frontier)
        for there, more in _onward(terrain, stairs, spot) if cost == costs[spot] else ():
            if cost + more < costs.get(there, metres * METRE + METRE // 2):
                costs[there] = cost + more
                heappush(frontier, (cost + more, there))
    return costs


def _onward(terrain: Terrain, stairs: Flights, spot: Spot) -> Course:
    x, y = spot
    found = [((x + dx, y + dy), cost) for dx, dy, cost, doors in _strides(terrain, spot) if doors <= terrain.opened]
    return [*found, *stairs[spot].items()] if spot in stairs else found


def _goals_by(place: Spot, is_goal: Callable[[Spot], bool]) -> list[Spot]:
    """Those next to a place; or, as something big stands there, further out."""
    for reach in _RIMS:
        around = ((place[0] + x, place[1] + y) for x, y in product(range(-reach, reach + 1), repeat=2))
        if goals := [*filter(is_goal, around)]:
            return goals
    return []


def _is_shut_in(terrain: Terrain, stairs: Flights, goals: list[Spot], reached: Container[Spot]) -> bool:
    """Whether the goals, if there are any, lead to only a few places, none of which has been reached."""
    pocket = set(goals)
    while goals:
        if (spot := goals.pop()) in reached or len(pocket) > _POCKET:
            return False
        goals += (new := {there for there, _ in _onward(terrain, stairs, spot)} - pocket)
        pocket |= new
    return True


def _guesser(toward: Spot | None, stairs: list[Spot]) -> Callable[[Spot], int]:
    """No more than the way from a place could cost."""
    if toward is None:
        return lambda spot: 0
    (x, y), last = toward, min((hypot(toward[0] - a, toward[1] - b) for a, b in stairs), default=0)

    def guess(spot: Spot) -> int:
        least = hypot(spot[0] - x, spot[1] - y)
        for a, b in stairs:
            least = min(least, hypot(spot[0] - a, spot[1] - b) + last)
        return int((least - 1.5) * METRE) if least > 1.5 else 0

    return guess


def _back_from(spot: Spot, best: dict[Spot, tuple[int, Spot]]) -> Course:
    course = [(spot, best[spot][0])]
    while best[spot][1] != spot:
        spot = best[spot][1]
        course.append((spot, best[spot][0]))
    return course[::-1]


def is_beside(terrain: Terrain, spot: Spot, other: Spot, rims: int = 0) -> bool:
    """Whether somebody at one place can lay hands on somebody at another. `rims` are the radii of both."""
    return distance(spot, other) <= REACH + rims and terrain.is_clear(spot, other)


def plan(ground: Ground, start: Spot, goal: Spot, most: int, ends: Callable[[Spot], bool] | None = None) -> list[Spot]:
    """The corners of a short way to a goal, or to a place by it at which it `ends`. Empty if none is so short."""
    terrain = Terrain.of(ground)
    straight = None if ends else on_foot(terrain, start, goal)
    if straight == crow(start, goal) and not ground.stairs:
        return [start, goal]
    course = search(ground, terrain, start, ends or goal.__eq__, goal, most)
    if course is None:
        return [] if straight is None else [start, goal]
    corners, here = [start], 0
    while here < len(course) - 1:
        (spot, cost), reach = course[here], range(min(here + _AHEAD, len(course) - 1), here + 1, -1)
        legs = ((there, on_foot(terrain, spot, course[there][0])) for there in reach)
        here = next((there for there, leg in legs if leg is not None and leg <= course[there][1] - cost + 99), here + 1)
        corners.append(course[here][0])
    return corners if corners[1:] else [start, start]
