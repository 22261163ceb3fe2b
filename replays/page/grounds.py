"""The ground at each moment, as the page's reader knew it. Each wall, lamp or stairs is written out once."""

from typing import Any

import orjson

from turnlog.engine import Snapshot
from turnlog.events.wording.naming import tamed

Data = dict[str, Any]

_KINDS = {"walls": "wall", "lamps": "lamp", "stairs": "stairs"}


class Grounds:
    """Gathers `things`, which moments put `on` the map and take `off` it by their places in that list."""

    def __init__(self) -> None:
        self.things: list[Data] = []
        self._places: dict[bytes, int] = {}
        self._version: str | None = None
        self._standing: set[int] = set()
        self._names: dict[str, str] = {}
        self._last: Data = {"light": "bright", "marks": []}

    def news(self, node: Snapshot, changes: Data) -> Data:
        """What differs from the moment before, by the view's `changes` since then."""
        self._names |= {id: tamed(each["name"]) for id, each in changes["combatants"].items() if each}
        if "ground" not in changes and (self._version is None or "ground" in node.view()):
            return {}
        marks = changes.get("last_seen", {}).items()
        now, news = (
            {"marks": [{"id": id, "name": self._names.get(id, tamed(id)), **mark} for id, mark in marks]},
            Data(),
        )
        if changes.get("ground") != self._version:
            ground, before = node.ground(), self._standing
            self._standing = {self._place({kind: each}) for key, kind in _KINDS.items() for each in ground[key]}
            self._version, now["light"] = changes.get("ground"), ground["light"]
            news = {"on": sorted(self._standing - before), "off": sorted(before - self._standing)}
        news = {key: value for key, value in news.items() if value}
        news |= {key: value for key, value in now.items() if value != self._last[key]}
        self._last |= now
        return news

    def _place(self, thing: Data) -> int:
        place = self._places.setdefault(orjson.dumps(thing), len(self.things))
        self.things += [thing] * (place == len(self.things))
        return place
