"""Where a party begins among walls, when the scene does not say."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from turnlog.table.crossings import in_cm, is_clear, segments_near

Data = dict[str, Any]
Spot = tuple[int, int]

_AROUND = 8  # metres within which room is looked for
_ASIDE = 2  # metres between them and a foe, if the room allows it
_STEPS = ((-1, 0), (0, 1), (0, -1), (1, 0))


def among_walls(party: Sequence[Data], others: Sequence[Data], ground: Mapping[str, Any]) -> list[Data]:
    """Their `join` commands, with a place for each who has none, all in one room. The engine places any left over."""
    placed = [each for each in (*party, *others) if _is_spot(each.get("at"))]
    sides = [each["side"] for each in party]
    friends = [_spot(each["at"]) for each in placed if each.get("side") in sides]
    foes = [_spot(each["at"]) for each in placed if each.get("side") not in sides]
    anchor = friends[0] if friends else min(foes) if foes else _indoors(ground)
    room = [spot for spot in _room(anchor, ground) if spot not in friends and spot not in foes]
    room.sort(key=lambda spot: any(max(abs(spot[0] - x), abs(spot[1] - y)) < _ASIDE for x, y in foes))
    free = iter(room)
    return [each if each.get("at") or not (at := next(free, None)) else each | {"at": list(at)} for each in party]


def _is_spot(at: Any) -> bool:
    """A scene's later combatants have not been checked yet."""
    return isinstance(at, list | tuple) and [type(each) for each in at] == [int, int]


def _spot(at: Sequence[int]) -> Spot:
    return at[0], at[1]


def _indoors(ground: Mapping[str, Any]) -> Spot:
    """By a lamp or stairs, which stand on a floor; else by a door; else amid the walls."""
    for thing in (*ground.get("lamps", ()), *ground.get("stairs", ())):
        if thing.get("at"):
            return _spot(thing["at"])
    points = [point for wall in ground["walls"] for point in wall["cm"]]
    middle = [sum(axis) // len(points) for axis in zip(*points, strict=True)]
    door = next((wall["cm"] for wall in ground["walls"] if wall.get("kind") == "door"), None)
    if door is None:
        return middle[0] // 100, middle[1] // 100
    (ax, ay), (bx, by) = door[:2]
    x, y = (ax + bx) // 2, (ay + by) // 2
    if abs(bx - ax) > abs(by - ay):
        return round(x / 100), round(y / 100) + (1 if middle[1] > y else -1)
    return round(x / 100) + (1 if middle[0] > x else -1), round(y / 100)


def _room(anchor: Spot, ground: Mapping[str, Any]) -> Iterator[Spot]:
    """The places that can be walked to from there without touching a wall of any kind, nearest first."""
    x, y = anchor
    near = segments_near((wall["cm"] for wall in ground["walls"]), in_cm(anchor), 100 * _AROUND)
    starts = (anchor, *product((x, x - 1, x + 1), (y, y - 1, y + 1)))
    found = [spot for spot in starts if is_clear(in_cm(spot), in_cm(spot), near)][:1]
    for spot in found:
        yield spot
        for step in ((spot[0] + dx, spot[1] + dy) for dx, dy in _STEPS):
            is_new = abs(step[0] - x) + abs(step[1] - y) <= _AROUND and step not in found
            if is_new and is_clear(in_cm(spot), in_cm(step), near):
                found.append(step)
