"""Telling a map from other files, and reading it."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from turnlog.engine import Refused
from turnlog.engine.importing import Notes
from turnlog.events.errors import quoted
from turnlog.events.wording.catalogue import own_words
from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import Unreadable, at_place, check_size, json_in, read_bytes
from turnlog.table.importers.maps import foundry_scenes, universal
from turnlog.table.importers.maps.tracing import Box, Point, Tracing
from turnlog.table.importers.maps.values import Part
from turnlog.table.language.words import centimetres

MAX_MAP_BYTES = 100_000_000
MAX_VALUES = 2_000_000
_SQUARE, _SQUARES = 150, (10, 10_000)  # centimetres: the usual side, and its bounds
_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
_MARK = re.compile(r'"(?:line_of_sight|map_size|walls)"\s*:\s*[\[{]')


class ImportedMap(NamedTuple):
    """The fields of a `build`; any `picture`, and the box in `cm` that it fills; and what was guessed or left out."""

    ground: dict[str, Any]
    picture: bytes | None
    cm: Box
    square_cm: int
    notes: list[str]


def import_map(path: Path, *, square: float | str | None = None, lang: str = "en") -> ImportedMap | None:
    """`import_map_bytes`, for a file."""
    return import_map_bytes(read_bytes(path, MAX_MAP_BYTES), str(path), square=square, lang=lang)


def import_map_bytes(
    data: bytes,
    filename: str,
    *,
    square: float | str | None = None,
    at: tuple[int, int] = (0, 0),
    picture: bytes | None = None,
    lang: str = "en",
) -> ImportedMap | None:
    """Read a Universal VTT file or a Foundry VTT scene. Returns None for any other kind of file.

    `square` is the side of a square in metres, and `at` the place of the picture's top left corner. A `picture`
    takes the place of any in the file.
    """
    check_size(data, filename, MAX_MAP_BYTES)
    notes = Notes()
    if (file := _map_in(data, filename, notes)) is None:
        return None

    def begin(size: Point, stated: float | None) -> Tracing:
        side = (stated or _SQUARE) if square is None else centimetres(str(square).removesuffix("m").replace(",", "."))
        if side is None or not _SQUARES[0] <= side <= _SQUARES[1]:
            raise Refused("bad_map", given=quoted(square if side is None else side / 100), case="square")
        if square is None and not stated:
            notes.add("map-square")
        return Tracing(size, side, at, notes)

    with at_place(filename):
        is_universal = "resolution" in file.value
        tracing = (universal.trace if is_universal else foundry_scenes.trace)(file, begin)
        ground, picture = tracing.ground(), picture or (universal.picture(file) if is_universal else None)
    if picture is None:
        notes.add("map-no-picture")
    return ImportedMap(ground, picture, tracing.box, round(tracing.square), notes.worded(own_words(lang)))


def _map_in(data: bytes, filename: str, notes: Notes) -> Part | None:
    text = data.decode(json.detect_encoding(data), "replace")  # no name or other text is taken from it
    text = text.strip().removeprefix("```json").strip("`").strip()  # as it comes out of a chat
    is_named = filename.lower().endswith(_SUFFIXES)
    if not (is_named or (text.startswith(("{", "[")) and _MARK.search(text))):
        return None
    if not text:
        raise Unreadable(Phrase("error-empty_file", file=filename))
    whole = json_in(text, filename, MAX_VALUES, "error-large_map")
    maps = [each for each in (whole if isinstance(whole, list) else [whole]) if _is_map(each)]
    if is_named and not maps:
        raise Unreadable(Phrase("error-not_a_map", file=filename))
    if maps[1:]:
        notes.add("map-others", count=len(maps) - 1)
    return Part(maps[0]) if maps else None


def _is_map(value: Any) -> bool:
    return isinstance(value, dict) and ("resolution" in value or isinstance(value.get("walls"), list))
