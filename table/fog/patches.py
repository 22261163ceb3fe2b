"""Parts of the floor, as cells of 10 cm. A cell is in one if a point near its middle is, whatever lies around."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, sqrt

from PIL import Image

CELL = 10  # centimetres
# Off the middle, so that no wall, and no line from a place to a wall's end, runs through the point that is tried.
_ACROSS, _DOWN = 5 + sqrt(2) / 16, 5 - sqrt(3) / 16
_RUN = 1_024  # cells in one integer

Point = Sequence[float]
Patch = Mapping[tuple[int, int], int]  # by row and run, a bit for each cell
Cells = tuple[int, int, int, int]  # the left, top, width and height of a box of cells


def union(patches: Iterable[Patch]) -> Patch:
    """What is in any."""
    whole: dict[tuple[int, int], int] = {}
    for patch in patches:
        whole.update(
            {key: bits | whole[key] if key in whole else bits for key, bits in patch.items()} if whole else patch
        )
    return whole


def shared(one: Patch, other: Patch) -> Patch:
    """What is in both."""
    return {key: both for key in one.keys() & other.keys() if (both := one[key] & other[key])}


def without(one: Patch, other: Patch) -> Patch:
    """What is only in the first."""
    return {key: left for key, bits in one.items() if (left := bits & ~other.get(key, 0))} if other else one


def disc(centre: Point, radius: float) -> Patch:
    """What is so near to a point."""
    x, y = centre
    halves = ((row, sqrt(radius**2 - (row * CELL + _DOWN - y) ** 2)) for row in _rows(y - radius, y + radius))
    return _of_spans((row, x - half, x + half) for row, half in halves)


def polygon(points: Sequence[Point], centre: Point, reach: float) -> Patch:
    """What is inside, and within `reach` of the centre along each axis."""
    (x, y), crossings = centre, defaultdict[int, list[float]](list)
    for (ax, ay), (bx, by) in pairwise([*points, *points[:1]]):
        for row in _rows(max(min(ay, by), y - reach), min(max(ay, by), y + reach)):
            crossings[row].append(ax + (row * CELL + _DOWN - ay) * (bx - ax) / (by - ay))
    return _of_spans(
        (row, max(start, x - reach), min(end, x + reach))
        for row, xs in crossings.items()
        for start, end in zip(*[iter(sorted(xs))] * 2, strict=True)
    )


def _rows(top: float, bottom: float) -> range:
    return range(ceil((top - _DOWN) / CELL), ceil((bottom - _DOWN) / CELL))


def _of_spans(spans: Iterable[tuple[int, float, float]]) -> Patch:
    patch: dict[tuple[int, int], int] = {}
    for row, start, end in spans:
        for run, bits in _runs(ceil((start - _ACROSS) / CELL), ceil((end - _ACROSS) / CELL)):
            patch[row, run] = patch[row, run] | bits if (row, run) in patch else bits
    return patch


@lru_cache(maxsize=4_096)
def _runs(start: int, end: int) -> list[tuple[int, int]]:
    runs = range(start // _RUN, (end - 1) // _RUN + 1) if start < end else ()
    return [(run, (1 << min(end - run * _RUN, _RUN)) - (1 << max(start - run * _RUN, 0))) for run in runs]


def bounds(patch: Patch) -> Cells:
    """The least box that holds a patch; one cell, if it is empty."""
    if not patch:
        return 0, 0, 1, 1
    columns, rows = defaultdict[int, int](int), [row for row, _ in patch]
    for (_, run), bits in patch.items():
        columns[run] |= bits
    first, last = min(columns), max(columns)
    left = first * _RUN + (columns[first] & -columns[first]).bit_length() - 1
    return left, min(rows), last * _RUN + columns[last].bit_length() - left, max(rows) + 1 - min(rows)


def covering(left: float, top: float, right: float, bottom: float, margin: int) -> Cells:
    """The cells under a box in centimetres, and so many more on each side."""
    x, y = floor(left / CELL) - margin, floor(top / CELL) - margin
    return x, y, ceil(right / CELL) + margin - x, ceil(bottom / CELL) + margin - y


def lines(patch: Patch, box: Cells, step: int = 1) -> Iterator[int]:
    """The bits of each row of a box, or of every so many, with the leftmost cell lowest."""
    left, top, width, height = box
    runs, whole = range(left // _RUN, (left + width - 1) // _RUN + 1), (1 << width) - 1
    for row in range(top, top + height, step):
        yield sum(patch.get((row, run), 0) << place * _RUN for place, run in enumerate(runs)) >> left % _RUN & whole


def drawn(rows: Sequence[int], width: int) -> Image.Image:
    """Such rows in black and white."""
    data = b"".join(row.to_bytes(ceil(width / 8), "little") for row in rows)
    return Image.frombytes("1", (width, len(rows)), data, "raw", "1;R")
