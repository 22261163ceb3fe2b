"""Whether a line touches a wall, for those who only suggest a place. The engine has the last word."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = Sequence[float]
Segment = tuple[Point, Point]


def segments_near(lines: Iterable[Sequence[Point]], centre: Point, reach: float) -> list[Segment]:
    """The pieces of some lines that may come so near to a point."""
    x, y = centre
    corners = (x - reach, y - reach), (x + reach, y + reach)
    return [each for line in lines for each in pairwise(line) if _overlap(each, corners)]


def is_clear(a: Point, b: Point, segments: Iterable[Segment]) -> bool:
    """Whether the line between two points touches none of them, even at an end."""
    line = a, b
    return not any(_overlap(line, each) and _straddles(line, each) and _straddles(each, line) for each in segments)


def in_cm(spot: Sequence[int]) -> tuple[int, int]:
    """A place, in the measure of walls."""
    return 100 * spot[0], 100 * spot[1]


def _overlap(one: Segment, other: Segment) -> bool:
    ((ax, ay), (bx, by)), ((cx, cy), (dx, dy)) = one, other
    return (
        min(ax, bx) <= max(cx, dx)
        and min(cx, dx) <= max(ax, bx)
        and min(ay, by) <= max(cy, dy)
        and min(cy, dy) <= max(ay, by)
    )


def _straddles(segment: Segment, line: Segment) -> bool:
    (ax, ay), (bx, by) = line
    first, last = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in segment)
    return first * last <= 0
