"""Taking values out of a map's JSON, or saying which one is amiss."""

import re
from typing import Any

from turnlog.engine import Refused
from turnlog.events.errors import quoted

_HUGE = 1e8
_NUMBER = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,30})?")


class Part:
    """A value, and the path to it. A key that is missing gives a part with None."""

    def __init__(self, value: Any, path: str = "") -> None:
        self.value, self._path = value, path

    def __getitem__(self, key: str) -> "Part":
        if not isinstance(self.value, dict | None):
            raise self.amiss("table")
        return Part((self.value or {}).get(key), f"{self._path}.{key}".lstrip("."))

    def __or__(self, other: "Part") -> "Part":
        return other if self.value is None else self

    def items(self) -> list["Part"]:
        """Those of a list."""
        if not isinstance(self.value, list | None):
            raise self.amiss("list")
        return [Part(each, f"{self._path}[{place}]") for place, each in enumerate(self.value or ())]

    def number(self, default: float | None = None) -> float:
        """It as a number."""
        value = default if self.value is None else self.value
        if isinstance(value, str) and _NUMBER.fullmatch(value):
            value = float(value)
        if not isinstance(value, int | float) or abs(value) > _HUGE:
            raise self.amiss("number")
        return float(value)

    def size(self) -> float:
        """It as a number that things can be divided by."""
        if self.number() < 1 / _HUGE:
            raise self.amiss("size")
        return self.number()

    def amiss(self, wanted: str) -> Refused:
        """The refusal of it."""
        return Refused("bad_map", path=self._path, given=quoted(self.value), wanted=wanted)
