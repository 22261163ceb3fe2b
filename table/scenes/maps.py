"""The maps among a scene's `[[imports]]`."""

from pathlib import Path
from typing import Any

from attrs import frozen

from turnlog.engine import Refused
from turnlog.events.codec import Codec
from turnlog.events.errors import quoted, suggestion
from turnlog.events.marks import Point, fields_of
from turnlog.table.files import read_bytes
from turnlog.table.importers import ImportedMap, import_map_bytes
from turnlog.table.importers.maps.reading import MAX_MAP_BYTES
from turnlog.table.language.words import match

_CODEC = Codec()


@frozen(kw_only=True)
class MapEntry:
    """The `square` in metres, where the picture's corner is `at`, and the file of a `picture` that is apart."""

    file: str
    square: str | None = None
    at: Point | None = None
    picture: str | None = None


def with_squares_as_text(imports: list[Any]) -> list[Any]:
    """A scene's data holds no fractions."""
    return [
        each | {key: str(each[key])} if isinstance(each, dict) and (key := match("square", each)) else each
        for each in imports
    ]


def map_of(entry: dict[str, Any], folder: Path, lang: str) -> ImportedMap | None:
    """What an entry imports, if its file is a map."""
    keys = {key: match(key, fields_of(MapEntry)) for key in entry}
    given = _CODEC.load({own: entry[key] for key, own in keys.items() if own}, MapEntry, "import")
    picture = None if given.picture is None else read_bytes(folder / given.picture, MAX_MAP_BYTES)
    data = read_bytes(path := folder / given.file, MAX_MAP_BYTES)
    found = import_map_bytes(data, str(path), square=given.square, at=given.at or (0, 0), picture=picture, lang=lang)
    for key in (key for key, own in keys.items() if found and not own):
        raise Refused("malformed", name=quoted(key), hint=suggestion(key, fields_of(MapEntry)), case="scene_map")
    return found
