"""The walls with their doors as they stand: what a straight line between two places meets."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any, NamedTuple, TypeVar

from turnlog.engine.model.ground import Ground, Masonry
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.segments import Box, Cm, Segment, in_cm, segments_of, touch, tree_of
from turnlog.engine.space.vista import Vista
from turnlog.events.ground import Wall, WallKind

V = TypeVar("V")

NEAR = 2  # metres: to see in the dark, to reach a door, and to have cover from a wall
_SHOULDERS = ((50, 0), (0, 50), (-50, 0), (0, -50))
_LINES, _PLACES, _VISTAS, _TERRAINS = 200_000, 20_000, 500, 8  # how many of each are kept


class Cover(NamedTuple):
    """The cover against one shot, and the wall that gives it."""

    value: int
    wall: Wall | None = None


_NONE = Cover(0)


def kept(memo: dict[Any, V], key: object, most: int, make: Callable[[], V]) -> V:
    """What a memo holds for a key, made if need be. A full memo starts again."""
    if (found := memo.get(key)) is None:
        if len(memo) >= most:
            memo.clear()
        found = memo[key] = make()
    return found


class Terrain:
    """Some masonry, with some of its doors open. Places are in metres."""

    def __init__(self, masonry: Masonry, opened: frozenset[str]) -> None:
        memo, self.masonry, self.opened = masonry.memo, masonry, opened
        if "tree" not in memo:
            memo["tree"] = tree_of(each for wall in masonry.walls.values() for each in segments_of(wall))
        self.tree: Box = memo["tree"]
        self._lines: dict[tuple[Spot, Spot], tuple[Segment, ...]] = memo.setdefault("lines", {})
        self._near: dict[Spot, tuple[Segment, ...]] = memo.setdefault("near", {})
        self._vistas: dict[object, Vista] = {}
        self._walled_off: dict[Spot, frozenset[Spot]] = {}
        self.memo: dict[object, Any] = {}

    @staticmethod
    def of(ground: Ground, *also_open: str) -> "Terrain":
        """The ground's, perhaps with the doors of other states taken as open too."""
        memo = ground.masonry.memo
        doors, latest = memo.get("latest", (None, None))
        if doors is ground.doors and not also_open:
            return latest  # type: ignore[no-any-return]
        opened = frozenset(id for id, state in ground.doors.items() if state == "open" or state in also_open)
        found: Terrain = kept(
            memo.setdefault("terrains", {}), opened, _TERRAINS, lambda: Terrain(ground.masonry, opened)
        )
        if not also_open:
            memo["latest"] = ground.doors, found
        return found

    # What a wall does

    def is_solid(self, wall: Wall) -> bool:
        """Whether it is a wall or a shut door, which nothing passes."""
        return wall.kind == "wall" or (wall.kind == "door" and wall.id not in self.opened)

    def is_opaque(self, wall: Wall) -> bool:
        """Whether it stops sight and light."""
        return wall.kind == "curtain" or self.is_solid(wall)

    def bars(self, wall: Wall) -> bool:
        """Whether it stops a move."""
        return wall.kind == "window" or self.is_solid(wall)

    # Lines

    def met(self, a: Spot, b: Spot) -> tuple[Segment, ...]:
        """What the line between two places touches; but of a line that a plain wall stops, only one such."""
        key = (a, b) if a <= b else (b, a)
        if (found := self._lines.get(key)) is None:
            found = ()
            for segment in self.tree.on(in_cm(a), in_cm(b)):
                if segment.wall.kind == "wall":
                    found = (segment,)
                    break
                found += (segment,)
            if len(self._lines) >= _LINES:
                self._lines.clear()
            self._lines[key] = found
        return found

    def is_clear(self, a: Spot, b: Spot) -> bool:
        """Whether nothing stops sight between two places."""
        for segment in self.met(a, b):  # noqa: SIM110 - the busiest loop of all
            if self.is_opaque(segment[4]):
                return False
        return True

    def is_parted(self, a: Spot, b: Spot) -> bool:
        """Whether a wall or a shut door is between two places."""
        return any(self.is_solid(each.wall) for each in self.met(a, b))

    def is_barred(self, a: Spot, b: Spot) -> bool:
        """Whether nobody could go straight from one place to the other."""
        return any(self.bars(each.wall) for each in self.met(a, b))

    def first(self, a: Spot, b: Spot, stops: Callable[[Wall], bool]) -> Wall | None:
        """Of the walls between two places that are such, the one nearest to the first place."""
        if not self.met(a, b):
            return None
        p, q = in_cm(a), in_cm(b)
        found = [(touch(q, p, each) or (0, 1), each.wall) for each in self.tree.on(p, q) if stops(each.wall)]
        return max(found, key=lambda pair: ((pair[0][0] << 64) // pair[0][1], pair[1].id))[1] if found else None

    def under(self, spot: Spot) -> Wall | None:
        """The wall that runs over a place, so that nobody can stand there. An open door is none."""
        return next((each.wall for each in self.met(spot, spot) if each.wall.id not in self.opened), None)

    def walled_off(self, by: Spot) -> frozenset[Spot]:
        """Of a place and those next to it, the ones that are on a wall or beyond one."""

        def found() -> frozenset[Spot]:
            around = product(range(by[0] - 1, by[0] + 2), range(by[1] - 1, by[1] + 2))
            return frozenset(spot for spot in around if self.under(spot) or self.is_barred(spot, by))

        return kept(self._walled_off, by, _PLACES, found)

    def near(self, spot: Spot) -> tuple[Segment, ...]:
        """The segments within 2 m of a place."""
        if (found := self._near.get(spot)) is None:
            found = kept(self._near, spot, _PLACES, lambda: tuple(self.tree.around(in_cm(spot), 100 * NEAR)))
        return found

    def vista(self, spot: Spot, metres: int | None = None) -> Vista:
        """All that is in view from a place, whatever the light."""
        radius = metres and 100 * metres + 50
        return kept(
            self._vistas, (spot, radius), _VISTAS, lambda: Vista(self.tree, in_cm(spot), self.is_opaque, radius)
        )

    def cover(self, shooter: Spot, target: Spot, by_kind: Mapping[WallKind, int]) -> Cover:
        """The best that the walls by a target give them against a shot from a place."""
        if not (near := self.near(target)):
            return _NONE
        start, end, found = in_cm(shooter), in_cm(target), list[Cover]()
        solid = [each for each in near if self.is_solid(each.wall)]
        shoulders = [(end[0] + dx, end[1] + dy) for dx, dy in _SHOULDERS] if solid else []
        lines = [(end, each) for each in near if each.wall.kind in ("low", "window")]
        for shoulder in shoulders:
            if not any(touch(end, shoulder, each) for each in solid):
                lines += [(shoulder, each) for each in solid]
        for point, segment in lines:
            if (where := touch(start, point, segment)) and _is_by_the_target(start, point, end, *where):
                wall = segment.wall
                usual = by_kind.get("wall" if wall.secret else wall.kind, 0)
                found.append(Cover(usual if wall.cover is None else wall.cover, wall))
        return max(found, key=lambda each: (each.value, each.wall and each.wall.id), default=_NONE)


def _is_by_the_target(start: Cm, point: Cm, target: Cm, part: int, whole: int) -> bool:
    """Whether that fraction of the way from start to point is near the target, and nearer them than the start."""
    dx, dy = (point[0] - start[0]) * part, (point[1] - start[1]) * part
    away = (dx - (target[0] - start[0]) * whole) ** 2 + (dy - (target[1] - start[1]) * whole) ** 2
    return away <= (100 * NEAR * whole) ** 2 and away < dx * dx + dy * dy
