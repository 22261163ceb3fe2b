"""Looking into a Foundry VTT export, where numbers are often text and much may be missing."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from attrs import frozen

from turnlog.engine.importing.notation import Data
from turnlog.engine.importing.notes import Notes
from turnlog.events.errors import Refused, quoted
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import MAX_DEPTH, MAX_ITEMS

_Steps = tuple[str | int, ...]

_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:\.0+)? ?m?")


class Part:
    """A place in an export. A missing one is empty.

    The parts of one actor remember what has been read, so that no number goes missing without a word, even one that a
    later version of the system adds.
    """

    def __init__(
        self, value: Any, place: str = "", key: _Steps = (), seen: dict[_Steps, "Part | None"] | None = None
    ) -> None:
        self.value, self.place, self._key = value, place, key
        self._seen = {} if seen is None else seen  # what was read, with the part itself if it was odd

    def __getitem__(self, path: str) -> "Part":
        part = self
        for key in path.split("."):
            part = part._inner(key, part.value.get(key) if isinstance(part.value, dict) else None)
        return part

    def __bool__(self) -> bool:
        return self.value not in (None, "", {}, [])

    def _inner(self, key: str | int, value: Any, place: str | None = None) -> "Part":
        return Part(value, place or f"{self.place}.{key}".lstrip("."), (*self._key, key), self._seen)

    @property
    def system(self) -> "Part":
        """The game's own data, which was called `data` before Foundry 10."""
        return self["system"] or self["data"]

    def children(self) -> dict[str, "Part"]:
        """The parts of a table, by key."""
        inner = self.value.items() if isinstance(self.value, dict) else ()
        return {key: self._inner(key, value) for key, value in inner}

    def members(self, *types: str) -> list["Part"]:
        """The parts of a list, or those of some types."""
        listed = self.value if isinstance(self.value, list) else []
        if len(listed) > MAX_ITEMS:
            raise Refused("limit", case="export", most=MAX_ITEMS)
        tables = [(n, each) for n, each in enumerate(listed) if isinstance(each, dict)]
        chosen = [(n, each) for n, each in tables if not types or each.get("type") in types]
        return [self._inner(n, each, quoted(Part(each)["name"].text)) for n, each in chosen]

    def items(self, *types: str) -> list["Part"]:
        """The items, or those of some types."""
        return self["items"].members(*types)

    @property
    def text(self) -> str:
        """Its text, on one line."""
        if not isinstance(self.value, str | int | float):
            return ""
        self.settle()
        return " ".join(str(self.value).split()).removesuffix(".0" if isinstance(self.value, float) else "")

    @property
    def flag(self) -> bool:
        """Whether it is switched on."""
        return self.text.lower() in ("true", "1")

    @property
    def maybe_number(self) -> int | None:
        """The whole number that it is, 0 if it is blank, or None."""
        if not self or self.text == "-":
            return 0
        found = _NUMBER.fullmatch(self.text)
        return int(found[1]) if found else None

    @property
    def number(self) -> int:
        """The same. Anything else is 0, and gets a note."""
        if (value := self.maybe_number) is None:
            self.reject()
        return value or 0

    def settle(self) -> None:
        """Say that all of it is carried over, or named in a note."""
        self._seen.setdefault(self._key, None)

    def reject(self) -> None:
        """Say that it makes no sense, and is left out."""
        self._seen[self._key] = self

    def rejected(self) -> list["Part"]:
        """All such parts of its actor."""
        return [part for part in self._seen.values() if part is not None]

    @property
    def is_settled(self) -> bool:
        """Whether that has been said."""
        return self._key in self._seen

    def unread(self, inert: re.Pattern[str], path: str = "") -> Iterator[tuple[str, str]]:
        """Its numbers other than 0 that nothing has read, each after its path. `inert` finds the paths to pass over."""
        if self.is_settled or inert.search(path) or len(self._key) > MAX_DEPTH:
            return
        if isinstance(self.value, dict | list):
            for key, value in self.value.items() if isinstance(self.value, dict) else enumerate(self.value):
                yield from self._inner(key, value).unread(inert, f"{path}.{key!s:.40}".lstrip("."))
        elif re.fullmatch(r"[+-]?[0-9.]{1,20}", str(self.value)) and str(self.value).strip("+-0."):
            yield path, str(self.value)


@frozen(kw_only=True)
class FoundrySystem:
    """A game system of Foundry VTT, by its `id`. `convert` gives an actor's `sheet` and `state`.

    Notes name every item whose type is not `carried`, and every number that was not read, unless `inert` finds its
    path. `looks_like` knows an export that names no system. `options` are those of a fight under the system's edition.
    """

    id: str
    convert: Callable[[Part, Notes], Data]
    carried: tuple[str, ...]
    inert: re.Pattern[str]
    looks_like: Callable[[Part], bool]
    options: Mapping[str, Any] = EMPTY
