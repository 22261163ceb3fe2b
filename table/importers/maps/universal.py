"""Universal VTT files, as Dungeondraft, Arkenforge, DungeonFog and Dungeon Alchemist write them."""

import re
from base64 import b64decode
from collections.abc import Callable
from itertools import pairwise
from math import dist

from turnlog.engine.importing import Note
from turnlog.table.importers.maps.tracing import Point, Tracing
from turnlog.table.importers.maps.values import Part

_WINDOW_WIDE = (0.74, 0.79)  # in squares, as Dungeondraft draws them
_OBJECT, _NARROW, _WINDOW = Note("map-objects"), Note("map-narrow"), Note("map-windows")
_A_PATH = 500  # characters; one converter writes a file's name in place of the picture


def trace(file: Part, begin: Callable[[Point, float | None], Tracing]) -> Tracing:
    """Its walls and lights. `begin` takes the size in squares, and the centimetres of one if the file says."""
    origin, size = file["resolution"]["map_origin"], file["resolution"]["map_size"]
    left, top = origin["x"].number(0), origin["y"].number(0)
    tracing = begin((size["x"].size(), size["y"].size()), None)

    def point(part: Part) -> Point:
        return part["x"].number() - left, part["y"].number() - top

    for key, guesses in (("line_of_sight", []), ("objects_line_of_sight", [_OBJECT])):
        for line in file[key].items():
            for a, b in pairwise(map(point, line.items())):
                tracing.wall(a, b, "wall", *guesses)
    for portal in file["portals"].items():
        if len(ends := portal["bounds"].items()) != 2:
            raise portal["bounds"].amiss("ends")
        _portal(tracing, point(ends[0]), point(ends[1]), portal["closed"].value is not False, file["format"].value)
    for light in file["lights"].items():
        tracing.lamp(point(light["position"]), bright=light["range"].number(0) / 2, dim=light["range"].number(0))
    if colour := re.fullmatch("#?(?:[0-9a-fA-F]{2})?([0-9a-fA-F]{6})", str(file["environment"]["ambient_light"].value)):
        tracing.darken(1 - max(bytes.fromhex(colour[1])) / 255)
    return tracing


def _portal(tracing: Tracing, a: Point, b: Point, is_closed: bool, format: object) -> None:
    """To Dungeondraft, `closed` means that it stops light. Only in Arkenforge's format, 1, does it mean shut."""
    if is_closed or format == 1:
        guesses = [_NARROW] * (_WINDOW_WIDE[0] <= dist(a, b) <= _WINDOW_WIDE[1])
        tracing.opening(a, b, *guesses, kind="door", state="closed" if is_closed else "open")
    else:
        tracing.opening(a, b, _WINDOW, kind="window")


def picture(file: Part) -> bytes | None:
    """The picture in it, which is not checked here."""
    text = file["image"].value
    if not isinstance(text, str) or (len(text) < _A_PATH and re.search(r"\.|^\s*$", text)):
        return None
    try:
        return b64decode(text.rpartition(",")[2])
    except ValueError:
        raise Part(text[:20], "image").amiss("picture") from None
