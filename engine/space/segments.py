"""The straight pieces of walls, in centimetres, and a tree that finds those on a line or in a box."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import gcd, isqrt
from typing import NamedTuple

from turnlog.events.ground import Wall

Cm = tuple[int, int]
Line = tuple[int, int, int]
Span = tuple[int, int]

_LEAF = 4


class Segment(NamedTuple):
    """A piece of a wall, from a to b."""

    ax: int
    ay: int
    bx: int
    by: int
    wall: Wall

    def course(self) -> tuple[Line, Span]:
        """Its endless line, which every piece on that line shares, and its span along it."""
        ax, ay, bx, by, _ = self
        steep = abs(by - ay) > abs(bx - ax)
        if (by < ay) if steep else (bx < ax):
            ax, ay, bx, by = bx, by, ax, ay
        common = gcd(bx - ax, by - ay)
        dx, dy = (bx - ax) // common, (by - ay) // common
        return (dx, dy, dx * ay - dy * ax), (ay, by) if steep else (ax, bx)


def in_cm(spot: tuple[int, int]) -> Cm:
    """A place, in centimetres."""
    return 100 * spot[0], 100 * spot[1]


def segments_of(wall: Wall) -> Iterator[Segment]:
    """Its pieces. A point that is given twice running makes none."""
    return (Segment(*a, *b, wall) for a, b in pairwise(wall.cm) if a != b)


def is_steep(line: Line) -> bool:
    """Whether spans on it are measured in y."""
    return abs(line[1]) > abs(line[0])


def point_on(line: Line, along: int) -> Cm:
    """The point of a line at that x, or y if it is steep, to the nearest centimetre."""
    dx, dy, c = line
    if is_steep(line):
        return (2 * (dx * along - c) + dy) // (2 * dy), along
    return along, (2 * (c + dy * along) + dx) // (2 * dx)


def chord(line: Line, centre: Cm, radius: int) -> list[Span]:
    """The span of a line that is within a circle, if any is."""
    (dx, dy, c), (x, y) = line, centre
    square, off = dx * dx + dy * dy, c - (dx * y - dy * x)
    if (room := radius * radius * square - off * off) <= 0:
        return []
    middle, half = (y * square + dx * off, dy) if is_steep(line) else (x * square - dy * off, dx)
    half = isqrt(room * half * half)
    return [((middle - half) // square, -((-middle - half) // square))]


def touch(p: Cm, q: Cm, segment: Segment) -> tuple[int, int] | None:
    """Where the line from p to q last touches a segment, ends included, as a fraction of the way."""
    (px, py), (ax, ay, bx, by, _) = p, segment
    dx, dy, ex, ey, fx, fy = q[0] - px, q[1] - py, bx - ax, by - ay, ax - px, ay - py
    across, ours, theirs = dx * ey - dy * ex, fx * ey - fy * ex, fx * dy - fy * dx
    if across:
        if across < 0:
            across, ours, theirs = -across, -ours, -theirs
        return (ours, across) if 0 <= ours <= across and 0 <= theirs <= across else None
    if ours or theirs:
        return None
    if not (square := dx * dx + dy * dy):
        return (1, 1) if fx * (bx - px) + fy * (by - py) <= 0 else None
    low, high = sorted((fx * dx + fy * dy, (bx - px) * dx + (by - py) * dy))
    return (min(high, square), square) if high >= 0 and low <= square else None


def is_within(point: Cm, segment: Segment, radius: int) -> bool:
    """Whether some of a segment is no further than that from a point."""
    ax, ay, bx, by, _ = segment
    ex, ey, fx, fy = bx - ax, by - ay, point[0] - ax, point[1] - ay
    along, square = ex * fx + ey * fy, ex * ex + ey * ey
    if 0 < along < square:
        return (ex * fy - ey * fx) ** 2 <= radius * radius * square
    return min(fx * fx + fy * fy, (fx - ex) ** 2 + (fy - ey) ** 2) <= radius * radius


class Box(NamedTuple):
    """A node of the tree: the bounds of its own segments, or of its two halves."""

    left: int
    top: int
    right: int
    bottom: int
    halves: "tuple[Box, ...]"
    segments: tuple[Segment, ...]

    def on(self, p: Cm, q: Cm) -> Iterator[Segment]:
        """The segments that the line from p to q touches."""
        (px, py), (qx, qy) = p, q
        dx, dy = qx - px, qy - py
        x0, x1, y0, y1, wide, high = min(px, qx), max(px, qx), min(py, qy), max(py, qy), abs(dx), abs(dy)
        level, boxes = 2 * (dx * py - dy * px), [self]
        while boxes:
            left, top, right, bottom, halves, segments = boxes.pop()
            if left > x1 or right < x0 or top > y1 or bottom < y0:
                continue
            if abs(dx * (top + bottom) - dy * (left + right) - level) > wide * (bottom - top) + high * (right - left):
                continue
            boxes += halves
            for segment in segments:
                if touch(p, q, segment):
                    yield segment

    def around(self, point: Cm, radius: int) -> Iterator[Segment]:
        """The segments that come within so many centimetres of a point."""
        (x, y), boxes = point, [self]
        while boxes:
            left, top, right, bottom, halves, segments = boxes.pop()
            if left - radius <= x <= right + radius and top - radius <= y <= bottom + radius:
                boxes += halves
                yield from (each for each in segments if is_within(point, each, radius))


def tree_of(segments: Iterable[Segment]) -> Box:
    """The root of a tree of them."""
    found = list(segments)
    if len(found) <= _LEAF:
        xs = [x for each in found for x in (each.ax, each.bx)] or [0]
        ys = [y for each in found for y in (each.ay, each.by)] or [0]
        return Box(min(xs), min(ys), max(xs), max(ys), (), tuple(found))
    xs, ys = [each[0] + each[2] for each in found], [each[1] + each[3] for each in found]
    middles = xs if max(xs) - min(xs) >= max(ys) - min(ys) else ys
    found = [found[place] for place in sorted(range(len(found)), key=middles.__getitem__)]
    a, b = tree_of(found[: len(found) // 2]), tree_of(found[len(found) // 2 :])
    return Box(min(a.left, b.left), min(a.top, b.top), max(a.right, b.right), max(a.bottom, b.bottom), (a, b), ())
