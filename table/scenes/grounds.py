"""The ground as people write it, with walls in metres and ids left out, and as the fields of one `build`."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import count
from math import isfinite
from typing import Any

import tomlkit

from turnlog.engine import Refused
from turnlog.events.errors import quoted
from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import at_place
from turnlog.table.language.words import match

Data = dict[str, Any]

THINGS = ("walls", "lamps", "stairs")


def with_walls_in_cm(walls: Sequence[Any]) -> list[Any]:
    """A scene's walls, each with `cm` in place of any `m`."""
    found = []
    for number, wall in enumerate(walls, 1):
        if isinstance(wall, dict) and (key := match("m", wall)):
            with at_place(Phrase("place-walls", number=number)):
                if match("cm", wall):
                    raise Refused("malformed", case="wall_twice")
                wall = {name: each for name, each in wall.items() if name != key} | {"cm": _in_cm(wall[key])}
        found.append(wall)
    return found


def _in_cm(points: Any) -> list[list[int]]:
    for point in points if isinstance(points, list) else [points]:
        is_pair = isinstance(point, list) and len(point) == 2
        if not (is_pair and all(type(each) in (int, float) and isfinite(100 * min(each, 1e99)) for each in point)):
            raise Refused("malformed", given=quoted(point), case="wall_points")
    return [[round(100 * x), round(100 * y)] for x, y in points]


def with_ids(ground: Mapping[str, Any], taken: Container[str] = ()) -> Data:
    """With an id for whatever has none. Players are told ids, so they go by place: a number would count the unseen."""
    used = {str(each["id"]) for key in THINGS for each in ground.get(key, ()) if "id" in each}

    def named(thing: Data, key: str) -> Data:
        if "id" in thing:
            return thing
        stem = "-".join([str(thing.get("kind", key.removesuffix("s") if key != "stairs" else key)), *_place(thing)])
        tries = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        used.add(id := next(each for each in tries if each not in used and each not in taken))
        return {"id": id, **thing}

    return {key: [named(each, key) for each in value] if key in THINGS else value for key, value in ground.items()}


def _place(thing: Data) -> Iterator[str]:
    match thing:
        case {"cm": [[int(ax), int(ay)], [int(bx), int(by)], *_]}:
            spot = (ax + bx) // 200, (ay + by) // 200
        case {"at": [int(x), int(y)]}:
            spot = x, y
        case _:
            return iter([thing["on"]] if isinstance(thing.get("on"), str) else [])
    return (str(each).replace("-", "n") for each in spot)


def joined(grounds: Sequence[Mapping[str, Any]]) -> Data:
    """Several as one. A later thing replaces an earlier ground's of the same id, and a later light any earlier."""
    whole: Data = {}
    for ground in grounds:
        ids = {str(each.get("id")) for key in THINGS for each in ground.get(key, ())}
        for key in THINGS:
            whole[key] = [*(each for each in whole.get(key, ()) if each["id"] not in ids), *ground.get(key, ())]
        whole |= {"light": ground["light"]} if "light" in ground else {}
    return {key: value for key, value in whole.items() if value}


def plan_of(ground: Mapping[str, Any]) -> Data:
    """What `ground()` gave the GM, as the fields of a `build`."""
    return {key: value for key, value in ground.items() if key != "version" and value not in ([], "bright")}


def plan_text(plan: Mapping[str, Any]) -> str:
    """All of it, as a part of a scene's file."""
    light = plan.get("light", "bright")
    return ("" if light == "bright" else f'light = "{light}"\n') + things_text(plan)


def things_text(plan: Mapping[str, Any]) -> str:
    """Its walls, lamps and stairs as TOML. A document of tomlkit's would take seconds over a real map."""
    lines = []
    for key in THINGS:
        for thing in plan.get(key, ()):
            lines += ["", f"[[{key}]]"]
            for name, value in thing.items():
                if name == "cm":
                    lines.append(f"m = {[[x / 100 if x % 100 else x // 100 for x in point] for point in value]}")
                elif (name, value) not in (("kind", "wall"), ("state", "closed")):
                    lines.append(f"{name} = {tomlkit.item(value).as_string()}")
    return "".join(f"{line}\n" for line in lines)
