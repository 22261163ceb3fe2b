"""A Fluent bundle that parses each message when it is first asked for, as a run uses few of the thousands."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from threading import Lock
from typing import Any

_HEAD = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")


@lru_cache(maxsize=64)
def by_id(text: str) -> dict[str, str]:
    """The source of each message and term in a text."""
    _, *parts = _HEAD.split(text)
    return {id: f"{id} ={rest}" for id, rest in zip(parts[::2], parts[1::2], strict=True)}


class Bundle:
    """The messages of one language."""

    def __init__(self, lang: str, sources: Mapping[str, str], functions: dict[str, Callable[..., Any]]) -> None:
        from fluent.runtime import FluentBundle  # slow to import, and a fight can be played without a word

        self.lang, self._sources, self._parsed, self._lock = lang, sources, set[str](), Lock()
        self._fluent = FluentBundle([lang], functions=functions, use_isolating=False)
        self.format_pattern = self._fluent.format_pattern

    def has_message(self, id: str) -> bool:
        """Whether there is such a message."""
        return id in self._sources

    def get_message(self, id: str) -> Any:
        """A message that there is, with its `value` and its `attributes`."""
        if id not in self._parsed:
            with self._lock:
                self._parse(id)
        return self._fluent.get_message(id)

    def _parse(self, id: str) -> None:
        from fluent.syntax import FluentParser

        needed = [id]
        for each in needed:
            named = set(_REFERENCE.findall(self._sources[each])) - self._parsed - set(needed)
            needed += [other for other in named if other in self._sources]
        self._fluent.add_resource(
            FluentParser(with_spans=False).parse("\n".join(map(self._sources.__getitem__, needed)))
        )
        self._parsed.update(needed)
