"""From the lines and lights of a map to a sound ground: cut to the picture, without gaps, and with room for doors."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import ceil, dist, floor
from typing import Any, NamedTuple

from turnlog.engine import Refused
from turnlog.engine.importing import Note, Notes
from turnlog.events.ground import MAX_ACROSS, MAX_LAMPS, MAX_SEGMENTS
from turnlog.table.crossings import in_cm, is_clear, segments_near
from turnlog.table.scenes.grounds import with_ids

Data = dict[str, Any]
Point = tuple[float, float]
Box = tuple[int, int, int, int]

MAX_TRACED, MAX_OPENINGS = 10 * MAX_SEGMENTS, 500
_MARGIN = 15  # centimetres by which a wall on the picture's border may stray over it
_OUTSIDE, _UNLIT = Note("map-outside"), Note("map-lamps-left")
_WELDS = (3, 10, 25)  # centimetres within which points become one; the coarser only if there are too many
_FRAME = 15  # centimetres by which a door may miss its wall


class _Piece(NamedTuple):
    a: Point
    b: Point
    fields: Data


class Tracing:
    """Takes points in squares from the picture's corner. `square` is in centimetres, and the corner `at` a place."""

    def __init__(self, size: Point, square: float, at: tuple[int, int], notes: Notes) -> None:
        self.square, self.notes, self.counts = square, notes, Counter[Note]()
        self.light = "bright"
        if max(size) * square > 100 * MAX_ACROSS:
            raise Refused("limit", most=MAX_ACROSS, case="across")
        shift = 50 * (round(square) == 100)  # or nobody could stand in a passage of one square
        self._corner = 100 * at[0] - shift, 100 * at[1] - shift
        self.box: Box = (*self._corner, max(1, round(size[0] * square)), max(1, round(size[1] * square)))
        self._walls, self._openings, self._lamps = list[_Piece](), list[_Piece](), list[tuple[Point, Data]]()

    def wall(self, a: Point, b: Point, kind: str, *guesses: Note) -> None:
        """A straight piece of wall. The `guesses` about it are counted, if it is on the picture."""
        self._keep(self._walls, a, b, {"kind": kind}, guesses)
        if len(self._walls) > MAX_TRACED:
            raise Refused("limit", most=MAX_SEGMENTS, case="map_walls")

    def opening(self, a: Point, b: Point, *guesses: Note, **fields: Any) -> None:
        """A door or a window, which takes the place of any wall that runs through it."""
        self._keep(self._openings, a, b, fields, guesses)
        if len(self._openings) > MAX_OPENINGS:
            raise Refused("limit", most=MAX_OPENINGS, case="map_doors")

    def lamp(self, at: Point, **radii: float) -> None:
        """A light, with its radii in squares."""
        point = self._cm(at)
        metres = {
            key: min(MAX_ACROSS, ceil(each * self.square / 100 - 0.5) or 1) for key, each in radii.items() if each > 0
        }
        if metres and self._clipped(point, point):
            self._lamps.append((point, metres))
        else:
            self.counts[_UNLIT] += 1
        if len(self._lamps) > MAX_LAMPS:
            raise Refused("limit", most=MAX_LAMPS, case="map_lamps")

    def darken(self, darkness: float) -> None:
        """Set the light by a darkness from 0 to 1. A map without lamps is never quite dark."""
        if darkness >= 0.5:
            self.light = "dark" if darkness >= 0.75 and self._lamps else "dim"
            self.notes.add("map-light", light=self.light)

    def ground(self) -> Data:
        """The fields of a `build`."""
        for within in _WELDS:
            welder = _Welder(within)
            pieces = [piece for each in self._walls if (piece := welder.piece(each, within))]
            if len(pieces) + 2 * len(self._openings) <= MAX_SEGMENTS:
                break
        else:
            raise Refused("limit", most=MAX_SEGMENTS, case="map_walls")
        if within != _WELDS[0]:
            self.notes.add("map-coarse", cm=within)
        openings: dict[frozenset[Point], _Piece] = {}
        for each in filter(None, (welder.piece(each, _FRAME) for each in self._openings)):
            if openings.setdefault(frozenset(each[:2]), each) is each:  # a door's frame comes as a second door
                pieces = list(_parted_by(each, pieces))
        walls = [
            *_chained(pieces),
            *({**each.fields, "cm": [list(each.a), list(each.b)]} for each in openings.values()),
        ]
        lamps = [{"at": _beside(point, walls), **radii} for point, radii in self._lamps]
        for what, count in self.counts.items():
            self.notes.add("map-count", what=what, count=count)
        if not walls:
            self.notes.add("map-bare")
        ground = {"walls": walls, "lamps": lamps, "light": self.light}
        return with_ids({key: value for key, value in ground.items() if value})

    def _keep(self, pieces: list[_Piece], a: Point, b: Point, fields: Data, guesses: tuple[Note, ...]) -> None:
        if ends := self._clipped(self._cm(a), self._cm(b)):
            pieces.append(_Piece(self._inside(ends[0]), self._inside(ends[1]), fields))
            self.counts.update(guesses)
        else:
            self.counts[_OUTSIDE] += 1

    def _cm(self, point: Point) -> Point:
        return self._corner[0] + point[0] * self.square, self._corner[1] + point[1] * self.square

    def _inside(self, point: Point) -> Point:
        left, top, width, height = self.box
        return min(max(point[0], left), left + width), min(max(point[1], top), top + height)

    def _clipped(self, a: Point, b: Point) -> tuple[Point, Point] | None:
        start, end = 0.0, 1.0
        for axis in (0, 1):
            low, high = self.box[axis] - _MARGIN, self.box[axis] + self.box[axis + 2] + _MARGIN
            if step := b[axis] - a[axis]:
                enters, leaves = sorted(((low - a[axis]) / step, (high - a[axis]) / step))
                start, end = max(start, enters), min(end, leaves)
            elif not low <= a[axis] <= high:
                return None
        return (_along(a, b, start), _along(a, b, end)) if start <= end else None


class _Welder:
    """Moves each point to an earlier one that is near, or else to whole centimetres."""

    def __init__(self, within: int) -> None:
        self._cell, self._points = max(within, _FRAME), dict[tuple[int, int], list[Point]]()

    def piece(self, piece: _Piece, within: int) -> _Piece | None:
        a, b = self._point(piece.a, within), self._point(piece.b, within)
        return None if a == b else _Piece(a, b, piece.fields)

    def _point(self, point: Point, within: int) -> Point:
        x, y = int(point[0] // self._cell), int(point[1] // self._cell)
        near = [each for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)) for each in self._points.get(cell, ())]
        if near and dist(found := min(near, key=lambda each: dist(each, point)), point) <= within:
            return found
        self._points.setdefault((x, y), []).append(found := (round(point[0]), round(point[1])))
        return found


def _along(a: Point, b: Point, share: float) -> Point:
    return a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])


def _parted_by(opening: _Piece, pieces: list[_Piece]) -> Iterator[_Piece]:
    """The pieces, without what of them runs along an opening."""
    (px, py), (qx, qy), _ = opening
    width = dist(opening.a, opening.b)
    ex, ey = (qx - px) / width, (qy - py) / width
    for piece in pieces:
        (ax, ay), (bx, by), fields = piece
        first, last = (ax - px) * ex + (ay - py) * ey, (bx - px) * ex + (by - py) * ey
        if (first <= 1 and last <= 1) or (first >= width - 1 and last >= width - 1) or first == last:
            yield piece
            continue
        a, b = piece[:2] if first < last else (piece.b, piece.a)
        first, last = sorted((first, last))
        beside = (_along(a, b, (at - first) / (last - first)) for at in (0, width))
        if any(abs((x - px) * ey - (y - py) * ex) > _FRAME for x, y in beside):
            yield piece
        else:
            yield from [_Piece(a, opening.a, fields)] * (first < 0) + [_Piece(opening.b, b, fields)] * (
                last > width + 0.01
            )


def _chained(pieces: list[_Piece]) -> list[Data]:
    walls: list[Data] = []
    for a, b, fields in pieces:
        if walls and walls[-1]["cm"][-1] == list(a) and walls[-1]["kind"] == fields["kind"]:
            walls[-1]["cm"].append(list(b))
        else:
            walls.append({**fields, "cm": [list(a), list(b)]})
    return walls


def _beside(point: Point, walls: list[Data]) -> list[int]:
    """The nearest whole metre on this side of the walls, as a torch hangs on one."""
    near, x, y = segments_near((each["cm"] for each in walls), point, 300), floor(point[0] / 100), floor(point[1] / 100)
    spots = sorted(product(range(x - 1, x + 3), range(y - 1, y + 3)), key=lambda spot: dist(in_cm(spot), point))
    free = [spot for spot in spots if is_clear(in_cm(spot), in_cm(spot), near)] or spots
    return list(next((spot for spot in free if is_clear(point, in_cm(spot), near)), free[0]))
