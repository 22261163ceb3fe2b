"""Cutting a picture to what has been seen. All else is wiped before it is packed, as packing smears."""

from functools import reduce
from hashlib import blake2s
from io import BytesIO
from itertools import product
from math import ceil
from operator import and_
from typing import NamedTuple

from PIL import Image

from turnlog.table.fog.patches import CELL, Cells, Patch, bounds, covering, drawn, lines

TILE = 512  # pixels
_MASK_SIDE, _MASK_CELLS = 2_048, 12_000  # the most pixels of a mask, and the most cells that it spans
_MOST_MARGIN = 20  # cells

Box = tuple[int, int, int, int]


def mask(patch: Patch) -> tuple[Box, bytes]:
    """The box in centimetres of a patch, and a PNG that is white in it and clear elsewhere."""
    left, top, width, height = bounds(patch)
    step = ceil(min(max(width, height), _MASK_CELLS) / _MASK_SIDE)
    width, height = (ceil(min(each, _MASK_CELLS) / step) * step for each in (width, height))
    image = drawn(list(lines(patch, (left, top, width, height), step)), width)
    image.resize((width // step, height // step)).save(packed := BytesIO(), "PNG", transparency=0)
    return (CELL * left, CELL * top, CELL * width, CELL * height), packed.getvalue()


class Cutting(NamedTuple):
    """Some `pixels` of a picture, the `cm` that they fill, and of the `cells` under them the `rows` that may be shown.

    Both boxes are a left, top, right and bottom. With no `rows`, all may be shown.
    """

    pixels: Box
    cm: tuple[float, float, float, float]
    cells: Cells
    rows: tuple[int, ...] | None

    @property
    def is_empty(self) -> bool:
        """Whether nothing of it has been seen."""
        return self.rows is not None and not any(self.rows)

    @property
    def version(self) -> str:
        """A text that changes when more or less of it is shown. Nothing of the picture goes into it."""
        return blake2s(" ".join(map(hex, self.rows or ())).encode(), digest_size=6).hexdigest()

    def of(self, picture: Image.Image) -> Image.Image:
        """That part of the picture."""
        part = picture.crop(self.pixels)
        if self.rows is None:
            return part
        left, top, right, bottom = (each / CELL - self.cells[place % 2] for place, each in enumerate(self.cm))
        seen = drawn(self.rows, self.cells[2]).resize(part.size, Image.Resampling.NEAREST, (left, top, right, bottom))
        shown = Image.new("RGBA", part.size)
        shown.paste(part, mask=seen)
        return shown


def tiles(size: tuple[int, int]) -> dict[tuple[int, int], Box]:
    """The pixels of each tile of a picture, by its column and row."""
    width, height = size
    return {
        (x, y): (x * TILE, y * TILE, min(width, (x + 1) * TILE), min(height, (y + 1) * TILE))
        for y, x in product(range(ceil(height / TILE)), range(ceil(width / TILE)))
    }


def cutting(size: tuple[int, int], box: Box, pixels: Box, seen: Patch | None) -> Cutting:
    """Those pixels of a picture that fills a box. It ends just short of the walls, which cells and pixels straddle."""
    scales = box[2] / size[0], box[3] / size[1]
    left, top, right, bottom = (box[place % 2] + each * scales[place % 2] for place, each in enumerate(pixels))
    margin = min(_MOST_MARGIN, ceil(0.5 + max(scales) / CELL))
    cells = covering(left, top, right, bottom, margin)
    rows = None if seen is None else _shrunk(list(lines(seen, cells)), margin)
    return Cutting(pixels, (left, top, right, bottom), cells, rows)


def _shrunk(rows: list[int], margin: int) -> tuple[int, ...]:
    for _ in range(margin if any(rows) else 0):
        narrow = [0, *(row & row << 1 & row >> 1 for row in rows), 0]
        rows = [reduce(and_, narrow[place : place + 3]) for place in range(len(rows))]
    return tuple(rows)
