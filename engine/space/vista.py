"""All that lies open to one point: for each direction, the nearest wall that stops sight. It is exact."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, groupby
from math import gcd
from typing import NamedTuple

from turnlog.engine.space.segments import Box, Cm, Segment, Span
from turnlog.events.ground import MAX_ACROSS, Wall

_QUARTER = 1 << 80  # fine enough to order any two directions that a kilometre of centimetres gives
_TURN = 4 * _QUARTER
_EAST = (1, 0)
_FAR = 200 * MAX_ACROSS  # centimetres, beyond any wall

Bearing = tuple[int, Cm]  # a number that grows with the angle, and a vector in that direction


class _Face(NamedTuple):
    """A segment as the eye meets it: in a direction d, it is `depth / cross(d, e)` times d away."""

    depth: int
    ex: int
    ey: int


def _bearing(x: int, y: int) -> Bearing:
    slope = abs(y) * _QUARTER // (abs(x) + abs(y))
    if y >= 0:
        return slope if x > 0 else 2 * _QUARTER - slope, (x, y)
    return _TURN - slope if x >= 0 else 2 * _QUARTER + slope, (x, y)


_CORNERS = [_bearing(x, y) for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1))]


def _line_of(face: _Face | None) -> _Face | None:
    """The same for all faces on one line."""
    return face and _Face(*(part // gcd(*face) for part in face))


def _arcs(start: Bearing, end: Bearing) -> tuple[tuple[Bearing, Bearing], ...]:
    """An arc, in two if it passes east."""
    return ((start, end),) if start[0] <= end[0] else ((start, (_TURN, _EAST)), ((0, _EAST), end))


class Vista:
    """The view from a point in centimetres, out to `radius` if one is given."""

    def __init__(self, tree: Box, eye: Cm, is_opaque: Callable[[Wall], bool], radius: int | None = None) -> None:
        self.eye = eye
        # Sector n runs from key n to key n + 1, and ends at face n, or nowhere.
        self._keys, self._ways, self._faces = [0, _TURN], [_EAST, _EAST], list[_Face | None]([None])
        met, order = list[Segment](), count()
        boxes = [(0, next(order), tree)]
        while boxes:
            away, _, box = heappop(boxes)
            if radius is not None and away > radius * radius:
                break
            if away and self._hides(box):
                continue
            for half in box.halves:
                dx = max(half.left - eye[0], 0, eye[0] - half.right)
                dy = max(half.top - eye[1], 0, eye[1] - half.bottom)
                heappush(boxes, (dx * dx + dy * dy, next(order), half))
            met += box.segments
            for segment in box.segments:
                if is_opaque(segment.wall):
                    self._block(segment)
        self.seen = [(segment, spans) for segment in met if (spans := self.spans(segment))]

    def spans(self, segment: Segment) -> list[Span]:
        """The spans in view of any segment, in x or if it is steep in y, widened to whole centimetres."""
        face, arcs = self._facing(segment)
        axis, found = int(abs(face.ey) > abs(face.ex)), []
        for start, end in arcs:
            for _, *ends in self._in_front(face, start, end):
                depths = [(face.depth * way[axis], way[0] * face.ey - way[1] * face.ex) for _, way in ends]
                low, high = min(n // d for n, d in depths), max(-(-n // d) for n, d in depths)
                found.append((self.eye[axis] + low, self.eye[axis] + high))
        return found

    def holds(self, point: Cm) -> bool:
        """Whether a point is in view."""
        x, y = point[0] - self.eye[0], point[1] - self.eye[1]
        if not (x or y):
            return True
        key = _bearing(x, y)[0]
        faces = (self._faces[bisect(self._keys, key) - 1] for bisect in (bisect_left, bisect_right))
        return all(face is None or x * face.ey - y * face.ex < face.depth for face in faces)

    @cached_property
    def outline(self) -> tuple[tuple[float, float], ...]:
        """The polygon of what is in view. It is not rounded, or a shadow's slant would tell of the wall it ends on."""
        bearings, points = list(zip(self._keys, self._ways, strict=True)), list[tuple[float, float]]()
        for line, run in groupby(range(len(self._faces)), lambda sector: _line_of(self._faces[sector])):
            sectors = list(run)
            start, end = sectors[0], sectors[-1] + 1
            if line is None:
                corners = [way for key, way in _CORNERS if bearings[start][0] < key < bearings[end][0]]
                ways = [bearings[start][1], *corners, bearings[end][1]]
                scaled = [(way, _FAR, max(map(abs, way))) for way in ways]
            else:
                ways = [bearings[start][1], bearings[end][1]]
                scaled = [(way, line.depth, way[0] * line.ey - way[1] * line.ex) for way in ways]
            points += [(self.eye[0] + x * n / d, self.eye[1] + y * n / d) for (x, y), n, d in scaled]
        return tuple(points)

    def _facing(self, segment: Segment) -> tuple[_Face, tuple[tuple[Bearing, Bearing], ...]]:
        x, y = self.eye
        ax, ay, bx, by = segment[0] - x, segment[1] - y, segment[2] - x, segment[3] - y
        if (depth := ax * by - ay * bx) < 0:
            ax, ay, bx, by, depth = bx, by, ax, ay, -depth
        return _Face(depth, bx - ax, by - ay), _arcs(_bearing(ax, ay), _bearing(bx, by)) if depth else ()

    def _in_front(self, face: _Face, start: Bearing, end: Bearing) -> Iterator[tuple[int, Bearing, Bearing]]:
        """The parts of an arc in which a face is no further than what is there, each with its sector."""
        keys, ways = self._keys, self._ways
        for sector in range(bisect_right(keys, start[0]) - 1, bisect_left(keys, end[0])):
            low = start if start[0] >= keys[sector] else (keys[sector], ways[sector])
            high = end if end[0] <= keys[sector + 1] else (keys[sector + 1], ways[sector + 1])
            if other := self._faces[sector]:
                # Both are equally far in the direction w, and which is nearer elsewhere goes by the side of it.
                wx, wy = other.depth * face.ex - face.depth * other.ex, other.depth * face.ey - face.depth * other.ey
                first, last = low[1][0] * wy - low[1][1] * wx, high[1][0] * wy - high[1][1] * wx
                if min(first, last) < 0:
                    if max(first, last) <= 0:
                        continue
                    low, high = (low, _bearing(wx, wy)) if first > 0 else (_bearing(-wx, -wy), high)
            if low[0] < high[0]:
                yield sector, low, high

    def _block(self, segment: Segment) -> None:
        face, arcs = self._facing(segment)
        for start, end in arcs:
            for sector, low, high in reversed(list(self._in_front(face, start, end))):
                if high[0] < self._keys[sector + 1]:
                    self._split(sector, high)
                if cut := low[0] > self._keys[sector]:
                    self._split(sector, low)
                self._faces[sector + cut] = face

    def _split(self, sector: int, at: Bearing) -> None:
        self._keys.insert(sector + 1, at[0])
        self._ways.insert(sector + 1, at[1])
        self._faces.insert(sector, self._faces[sector])

    def _hides(self, box: Box) -> bool:
        """Whether all of a box, which the eye is not in, lies beyond what stops sight."""
        x, y = self.eye
        left, top, right, bottom = box.left - x, box.top - y, box.right - x, box.bottom - y
        near_y = top if top > 0 else bottom
        first_y, last_y = (top, bottom) if left > 0 else (bottom, top) if right < 0 else (near_y, near_y)
        near_x = left if left > 0 else right
        first_x, last_x = (right, left) if top > 0 else (left, right) if bottom < 0 else (near_x, near_x)
        first, last = _bearing(first_x, first_y), _bearing(last_x, last_y)  # the corners that bound it
        for start, end in _arcs(first, last):
            for face in self._faces[max(0, bisect_left(self._keys, start[0]) - 1) : bisect_right(self._keys, end[0])]:
                if face is None:
                    return False
                if (left if face.ey > 0 else right) * face.ey - (
                    bottom if face.ex > 0 else top
                ) * face.ex <= face.depth:
                    return False
        return True
