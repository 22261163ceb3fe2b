"""Dice expressions such as `2d10+3` and `1d8+2d6`."""

import re
from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from turnlog.events.errors import Refused, quoted

_DICE = r"([0-9]{0,2})d([0-9]{1,3})"
_EXPRESSION = re.compile(rf"[+-]?[0-9]{{1,4}}|{_DICE}(?:\+{_DICE})*(?:[+-][0-9]{{1,4}}(?:\+{_DICE})*)?")
_MOST_DICE = 99


class Formula(NamedTuple):
    """So many dice of so many sides, plus a fixed number."""

    dice: int
    sides: int
    plus: int

    @property
    def kinds(self) -> tuple[tuple[int, int], ...]:
        """The dice and the sides of each kind of die in it."""
        return ((self.dice, self.sides),)

    def check_one_kind(self) -> None:
        """Refuse one that mixes kinds of dice."""


class _Mixed(Formula):
    """It has no one `dice` and `sides`. A rule that asks for them is refused, rather than drop a die."""

    text: str
    mixed: tuple[tuple[int, int], ...]

    @property
    def kinds(self) -> tuple[tuple[int, int], ...]:
        return self.mixed

    def check_one_kind(self, *_: Any) -> NoReturn:
        raise Refused("malformed", case="mixed_dice", given=quoted(self.text))

    def __repr__(self) -> str:
        return f"formula({self.text!r})"

    dice = sides = property(check_one_kind)
    __iter__ = __getitem__ = check_one_kind


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    """Read `2d10+3`, `d5`, `4` or `1d8+2d6`, which has only `kinds` and `plus`. Raises ValueError for anything else."""
    plain = "".join(text.lower().replace("−", "-").split())
    if not _EXPRESSION.fullmatch(plain):
        raise ValueError(text)
    counts = Counter[int]()
    for dice, sides in re.findall(_DICE, plain):
        counts[int(sides)] += int(dice or 1)
    if min(counts, default=2) < 2 or counts.total() > _MOST_DICE:
        raise ValueError(text)
    kinds = tuple((dice, sides) for sides, dice in counts.items()) or ((0, 10),)
    plus = int(re.sub(rf"\+?{_DICE}", "", plain) or 0)
    if len(kinds) == 1:
        return Formula(*kinds[0], plus)
    mixed = _Mixed(*kinds[0], plus)
    mixed.text, mixed.mixed = text, kinds
    return mixed
