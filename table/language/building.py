"""The short lines that build the ground, such as `door gate 4.5,-0.5 4.5,0.5 locked`."""

from collections.abc import Sequence
from typing import Any, get_args

from turnlog.engine import Lamp, Refused, Stairs, Wall
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.errors import quoted
from turnlog.events.ground import DoorState, Light, WallKind
from turnlog.events.marks import fields_of
from turnlog.table.language.translations import meaning
from turnlog.table.language.values import Data, Reader
from turnlog.table.language.words import Item, centimetres, fold, match
from turnlog.table.scenes.grounds import with_ids

WORDS = (*get_args(WallKind), "lamp", "stairs", "light", "remove")
_FLAGS = (*get_args(DoorState), "secret")
_TORCH = {"bright": 5, "dim": 10}


def ground_word(rules: AnyRuleset, word: str, among: Sequence[str] = WORDS) -> str | None:
    """Which of those words it is, in any language."""
    return match(word, among) or meaning(rules, word, "ground-", among)


def hints(word: str, reader: Reader) -> list[str]:
    """What may follow one of the `WORDS`."""
    ground = reader.state.ground
    return {
        "door": [*_FLAGS, *ground.doors, "cover="],
        "lamp": ["bright=", "dim=", "dark=", *reader.state.combatants],
        "stairs": ["metres="],
        "light": list(get_args(Light)),
        "remove": _ids(reader),
    }.get(word, ["cover="])


def read_build(word: str, items: list[Item], reader: Reader) -> Data:
    """The `build` of a line that begins with one of the `WORDS`."""
    if word == "remove" and items and not any(item.key for item in items):
        return {"do": "build", "remove": [match(str(item.value), _ids(reader)) or item.value for item in items]}
    if word == "light" and len(items) == 1 and (light := ground_word(reader.rules, items[0].word, get_args(Light))):
        return {"do": "build", "light": light}
    if word in ("remove", "light"):
        raise Refused("syntax", case="ground_remove") if word == "remove" else Refused("syntax", case="ground_light")
    key, thing = {"lamp": ("lamps", _lamp), "stairs": ("stairs", _stairs)}.get(word, ("walls", _wall))
    return {"do": "build", **with_ids({key: [thing(word, items, reader)]}, _ids(reader))}


def _wall(kind: str, items: list[Item], reader: Reader) -> Data:
    flags = {place: ground_word(reader.rules, item.word, _FLAGS) for place, item in enumerate(items)}
    wall, points = _parts(Wall, [item for place, item in enumerate(items) if not flags[place]], reader)
    ground = reader.state.ground
    if points:
        wall["cm"] = [_in_cm(each) for each in points]
    elif (old := ground.masonry.walls.get(wall.get("id", ""))) and old.kind == kind:  # only what is said changes
        wall = reader.rules.codec.dump(old) | ({"state": ground.doors[old.id]} if kind == "door" else {}) | wall
    elif old:
        wall["cm"] = [list(each) for each in old.cm]
    if len(wall.get("cm", ())) < 2:
        raise Refused("syntax", case="ground_wall")
    for flag in filter(None, flags.values()):
        wall |= {"secret": True} if flag == "secret" else {"state": flag}
    return wall | {"kind": kind}


def _lamp(_: str, items: list[Item], reader: Reader) -> Data:
    words = [item for item in items if item.key is None]
    if words and (bearer := reader.who(words[-1].word)):
        items = [*(item for item in items if item is not words[-1]), Item("on", bearer, quoted=True)]
    lamp, points = _parts(Lamp, items, reader)
    lamp |= {"at": reader.value(Any, points[0])} if points else {}
    lamp |= {"on": reader.who(lamp["on"]) or lamp["on"]} if isinstance(lamp.get("on"), str) else {}
    if points[1:] or not lamp.keys() & {"at", "on"}:
        raise Refused("syntax", case="ground_lamp")
    return lamp if lamp.keys() & {"bright", "dim", "dark"} else lamp | _TORCH


def _stairs(_: str, items: list[Item], reader: Reader) -> Data:
    stairs, points = _parts(Stairs, items, reader)
    if len(ends := [key for key in ("at", "to") if key not in stairs]) != len(points):
        raise Refused("syntax", case="ground_stairs")
    return stairs | {key: reader.value(Any, point) for key, point in zip(ends, points, strict=True)}


def _parts(kind: type, items: list[Item], reader: Reader) -> tuple[Data, list[Item]]:
    """The fields that keys give, with a first word as the id; and the other words, which should be points."""
    keyed = (
        item._replace(key=ground_word(reader.rules, item.key, [*fields_of(kind)]) or item.key)
        for item in items
        if item.key
    )
    data, bare = reader.record(kind, keyed), [item for item in items if item.key is None]
    if bare and isinstance(id := bare[0].value, str) and (bare[0].quoted or fold(id)[:1].isalpha()):
        return data | {"id": match(id, _ids(reader)) or id}, bare[1:]
    return data, bare


def _in_cm(item: Item) -> list[int]:
    parts = item.value.split(",") if isinstance(item.value, str) else [str(each.value) for each in item.value]
    point = [round(cm) for each in parts if (cm := centimetres(each)) is not None]
    if not len(point) == len(parts) == 2:
        raise Refused("syntax", given=quoted(item.source), case="ground_point")
    return point


def _ids(reader: Reader) -> list[str]:
    ground = reader.state.ground
    return [*ground.masonry.walls, *ground.lamps, *ground.stairs]
