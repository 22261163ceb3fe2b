"""Routes for maps and their pictures. A seat is given only what it has seen."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import blake2s
from typing import Annotated, Any, TypedDict

import orjson
from attrs import frozen
from PIL import Image

from turnlog.engine import Encounter, Handle
from turnlog.events.marks import Count, Name, Range
from turnlog.events.wording.phrases import Phrase
from turnlog.table.campaign import pictures
from turnlog.table.campaign.blueprints import loaded
from turnlog.table.campaign.cards import Data, only
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.pictures import Backdrop, Box
from turnlog.table.files import Unreadable
from turnlog.table.fog.cutting import cutting, mask, tiles
from turnlog.table.fog.patches import Patch
from turnlog.table.fog.sight import Seen, floor_seen_by
from turnlog.table.importers import import_map_bytes
from turnlog.table.importers.maps.reading import MAX_MAP_BYTES
from turnlog.table.server.routing import Access, Call, Download, Looking, Routes, Worded
from turnlog.table.server.uploads import Base64, decoded

routes = Routes()

_WHOLE_SIDE = 2_048  # pixels of a picture that is cut and sent in one piece


@frozen(kw_only=True)
class Picture(Worded):
    """A PNG, JPEG or WebP of up to 750 kB, in base64. `POST /maps` takes larger ones."""

    content: Base64


@frozen(kw_only=True)
class MapFile(Worded):
    """The file's `name`, for messages, and the side of its squares in centimetres. The body is the file itself."""

    name: Annotated[str, Range(1, 1_000)] = "map"
    square_cm: Count | None = None


@frozen(kw_only=True)
class Sized(Worded):
    """An id that the server gave. With `side`, the answer is a WebP of at most so many pixels a side."""

    id: Annotated[str, Range(1, 1_000)]
    side: Annotated[int, Range(1, pictures.SHOWN_SIDE)] | None = None


@frozen(kw_only=True)
class AtTile(Looking):
    """A column and a row, as the fog lists them."""

    x: Count
    y: Count


@frozen(kw_only=True)
class OfToken(Worded):
    """Any combatant."""

    actor: Name


class KeptPicture(TypedDict):
    """The id of a picture."""

    id: str


class ReadMap(TypedDict):
    """The fields of a `build`, a picture that was kept, and the box in `cm` that it fills, where there are any."""

    ground: Mapping[str, Any]
    picture: str | None
    pixels: tuple[int, int] | None
    cm: list[int] | None
    backdrop: Mapping[str, Any] | None
    square_cm: int | None
    notes: list[str]


class Mask(TypedDict):
    """A PNG in base64, white where the floor is seen and clear elsewhere, and its left, top, width and height."""

    cm: list[int]
    png: str


class Tile(TypedDict):
    """A part of the picture, with its left, top, width and height. Its `version` changes with what is shown of it."""

    x: int
    y: int
    cm: list[Any]  # with fractions
    version: str


class Fog(TypedDict):
    """If it is `fogged`, the floor that is seen `now`, and that has `ever` been; and the tiles of any picture."""

    version: str
    fogged: bool
    now: Mask | None
    ever: Mask | None
    picture: list[int] | None
    tiles: list[Tile]


class Sight(TypedDict):
    """Whom a combatant `sees` with their own eyes, and which floor. With no mask, the ground hides nothing."""

    sees: list[str]
    now: Mask | None


@routes.post("/pictures", Access.GM, Picture, KeptPicture, status=201)
def add_picture(call: Call, given: Picture) -> KeptPicture:
    """Keep a picture for a scene's `backdrop`."""
    return {"id": pictures.keep(call.campaign, decoded(given.content))[0]}


@routes.upload("/maps", MapFile, ReadMap, most=MAX_MAP_BYTES)
def read_map(call: Call, given: MapFile) -> ReadMap:
    """Read a Universal VTT file, a Foundry VTT scene or a bare picture, for a draft. Only the picture is kept."""
    found, square = None, None if given.square_cm is None else given.square_cm / 100
    if not pictures.is_picture(call.file):
        found = import_map_bytes(call.file, given.name, square=square, lang=given.lang)
        if found is None:
            raise Unreadable(Phrase("error-not_a_map", file=given.name))
    content = found.picture if found else call.file
    id, size = (None, None) if content is None else pictures.keep(call.campaign, content)
    return {
        "ground": found.ground if found else {},
        "picture": id,
        "pixels": size,
        "cm": list(found.cm) if found else None,
        "backdrop": pictures.placed(id, found.cm) if id and found else None,
        "square_cm": found.square_cm if found else None,
        "notes": found.notes if found else [],
    }


@routes.get("/pictures", Access.GM, Sized, "image/*")
def picture(call: Call, given: Sized) -> Download:
    """A picture that was kept."""
    if given.side is None:
        return _as_it_came(call, given.id)
    return Download(pictures.webp(pictures.within(pictures.shown(call.campaign, given.id), given.side)), "image/webp")


@routes.get("/fights/{fight}/backdrop", Access.SEATED, Looking, Data | None)
def backdrop(call: Call, given: Looking) -> Data | None:
    """Where the fight's picture lies, if it has one: `left`, `top` and `width` in metres, and any exact `cm`."""
    data: Data | None = call.campaign.shelf("backdrops").get(call.fight_id)
    # Its id is the hash of all of it, secret rooms too.
    return only(data, *data.keys() - {"picture"}) if data and _seen(call, call.handle(given.seat)) else data


@routes.get("/fights/{fight}/picture", Access.SEATED, Looking, "image/*")
def fight_picture(call: Call, given: Looking) -> Download:
    """The picture under the fight's map, in one piece."""
    who, id = call.handle(given.seat), call.campaign.shelf("backdrops").get(call.fight_id, {}).get("picture")
    cut = _seen(call, who) and picture_for(call, who)
    return Download(cut[1], "image/webp") if cut else _as_it_came(call, id)


@routes.get("/fights/{fight}/fog", Access.SEATED, Looking, Fog)
def fog(call: Call, given: Looking) -> Fog:
    """The floor that the asker sees and has seen, and the tiles of the picture that show any of it."""
    seen, placed = _seen(call, call.handle(given.seat)), _placed(call)
    found: Fog = {
        "version": "",
        "fogged": seen is not None,
        "now": _mask(seen.now) if seen and seen.now else None,
        "ever": _mask(seen.ever) if seen and seen.ever else None,
        "picture": list(placed[2]) if placed else None,
        "tiles": _tiles(placed[1], placed[2], seen) if placed else [],
    }
    return found | {"version": blake2s(orjson.dumps(found), digest_size=6).hexdigest()}


@routes.get("/fights/{fight}/tile", Access.SEATED, AtTile, "image/webp")
def tile(call: Call, given: AtTile) -> Download:
    """One tile of the picture, clear where the asker has not seen it."""
    seen, placed = _seen(call, call.handle(given.seat)), _placed(call)
    if placed is None or (pixels := tiles(placed[1].size).get((given.x, given.y))) is None:
        raise Denied("no_such_picture")
    id, image, box = placed
    part = cutting(image.size, box, pixels, seen.ever if seen else None)
    key = id, box, pixels, part.version
    return Download(call.campaign.tiles.get(key, lambda: pictures.webp(part.of(image))), "image/webp")


@routes.get("/fights/{fight}/sight", Access.GM, OfToken, Sight)
def sight(call: Call, given: OfToken) -> Sight:
    """What any combatant sees with their own eyes."""
    return sight_of(call.fight, given.actor)


def sight_of(fight: Encounter, actor: str) -> Sight:
    """The same, in any fight."""
    people, floor = fight.snapshot().surroundings(actor)["people"], floor_seen_by(fight, actor)
    now = None if floor is None else _mask(floor)
    return {"sees": [each["id"] for each in people if each["in_sight"]], "now": now}


def picture_for(call: Call, who: Handle) -> tuple[Box, bytes] | None:
    """The box of any picture, and as much of it as they have seen, as one WebP."""
    if (placed := _placed(call)) is None:
        return None
    id, image, box = placed
    size, seen = pictures.size_within(image, _WHOLE_SIDE), _seen(call, who)
    part = cutting(size, box, (0, 0, *size), seen.ever if seen else None)
    key = id, box, part.version
    return box, call.campaign.wholes.get(key, lambda: pictures.webp(part.of(pictures.within(image, _WHOLE_SIDE))))


def _seen(call: Call, who: Handle) -> Seen | None:
    assert call.held
    player = who.snapshot().player
    return None if player is None else call.held.memory.of(call.fight.snapshot(), player)


def _placed(call: Call) -> tuple[str, Image.Image, Box] | None:
    if (data := call.campaign.shelf("backdrops").get(call.fight_id)) is None:
        return None
    try:
        image = pictures.shown(call.campaign, data["picture"])
    except Denied:  # its file is gone, and the fog must still be drawn
        return None
    return data["picture"], image, loaded(data, Backdrop).box(image.size)


def _tiles(image: Image.Image, box: Box, seen: Seen | None) -> list[Tile]:
    found: list[Tile] = []
    for (x, y), pixels in tiles(image.size).items():
        if not (part := cutting(image.size, box, pixels, seen.ever if seen else None)).is_empty:
            left, top, right, bottom = part.cm
            found.append({"x": x, "y": y, "cm": [left, top, right - left, bottom - top], "version": part.version})
    return found


def _mask(patch: Patch) -> Mask:
    box, png = mask(patch)
    return {"cm": list(box), "png": b64encode(png).decode()}


def _as_it_came(call: Call, id: str | None) -> Download:
    content = pictures.kept(call.campaign, id)
    return Download(content, {b"\x89": "image/png", b"R": "image/webp"}.get(content[:1], "image/jpeg"))
