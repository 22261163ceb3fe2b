"""The ground as plain data, for the GM or as one player knows it."""

from hashlib import blake2s
from typing import Any

import orjson

from turnlog.engine.model.ground import Ground, Masonry
from turnlog.engine.space.knowledge import known_ground
from turnlog.engine.space.segments import in_cm
from turnlog.engine.space.sight import Senses, Survey, is_blind
from turnlog.engine.space.terrain import NEAR
from turnlog.engine.space.visibility import Viewer
from turnlog.events.ground import Lamp, Wall

Data = dict[str, Any]


def ground_view(viewer: Viewer) -> Data:
    """The walls, lamps, stairs and light. A player's walls have no ids but the doors', and are in a fixed order."""
    ground, is_gm = known_ground(viewer), viewer.player is None
    walls = [_wall(each, is_gm=is_gm) for each in _in_order(ground.masonry, is_gm=is_gm)]
    for wall in walls:
        wall |= {"state": ground.doors[wall["id"]]} if wall["kind"] == "door" else {}
    return {"version": _version(ground, is_gm=is_gm), "walls": walls, **_the_rest(ground)}


def version(viewer: Viewer) -> str:
    """A text that changes whenever `ground_view` does."""
    return _version(known_ground(viewer), is_gm=viewer.player is None)


def _version(ground: Ground, *, is_gm: bool) -> str:
    memo, key = ground.masonry.memo, f"digest {is_gm}"
    if key not in memo:
        memo[key] = _digest([_wall(each, is_gm=is_gm) for each in _in_order(ground.masonry, is_gm=is_gm)])
    return _digest([memo[key], sorted(ground.doors.items()), _the_rest(ground)])


def _digest(data: object) -> str:
    return blake2s(orjson.dumps(data), digest_size=6).hexdigest()


def _in_order(masonry: Masonry, *, is_gm: bool) -> list[Wall]:
    walls = list(masonry.walls.values())
    return walls if is_gm else sorted(walls, key=lambda each: (each.cm, each.kind))


def _wall(wall: Wall, *, is_gm: bool) -> Data:
    data: Data = {"id": wall.id} if is_gm or wall.kind == "door" else {}
    data |= {"kind": wall.kind, "cm": [list(point) for point in wall.cm]}
    data |= {} if wall.cover is None else {"cover": wall.cover}
    return data | {"secret": True} if is_gm and wall.secret else data


def _the_rest(ground: Ground) -> Data:
    stairs = [each for _, each in sorted(ground.stairs.items())]
    return {
        "lamps": [_lamp(each) for _, each in sorted(ground.lamps.items())],
        "stairs": [{"id": each.id, "at": list(each.at), "to": list(each.to), "metres": each.metres} for each in stairs],
        "light": ground.light,
    }


def _lamp(lamp: Lamp) -> Data:
    place = {"at": list(lamp.at)} if lamp.at else {"on": lamp.on}
    radii = {"bright": lamp.bright, "dim": lamp.dim, "dark": lamp.dark}
    return {"id": lamp.id, **place, **{name: metres for name, metres in radii.items() if metres}}


def fields_of_view(viewer: Viewer, senses: Senses) -> Data:
    """The polygons, in centimetres, from which a host works out what of the floor a player sees. They are secrets.

    An eye sees what is in its `outline` and is within `near`, or lit, or with `dark_sight` all of it. A place is lit
    by the `light`, or within a lamp's `outline` and its `lit` radius; but never within one's outline and `dark` radius.
    """
    survey = Survey(viewer.state, senses)
    sides, terrain = viewer.eyes, survey.terrain
    eyes = [
        {"at": in_cm(each.at), "outline": terrain.vista(each.at).outline, "near": 100 * NEAR}
        | {"dark_sight": survey.has_dark_sight(each)}
        for each in survey.everybody
        if each.at and each.side in sides and not (each.down or is_blind(senses, each))
    ]
    lamps = [
        {"at": in_cm(at), "outline": terrain.vista(at, reach).outline}
        | {"lit": (lit := max(lamp.bright, lamp.dim)) and 100 * lit + 50, "dark": lamp.dark and 100 * lamp.dark + 50}
        for lamp, at, reach in ([] if survey.lighting.is_everywhere else survey.lighting.lamps)
    ]
    return {"matters": viewer.state.ground.matters, "light": viewer.state.ground.light, "eyes": eyes, "lamps": lamps}
