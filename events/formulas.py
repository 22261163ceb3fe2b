"""Dice expressions such as `2d10+3`."""

import re
from functools import lru_cache
from typing import NamedTuple

_EXPRESSION = re.compile(r"(?:([0-9]{0,2})d([0-9]{1,3})(?=[+-]|$))?([+-]?[0-9]{1,4})?")


class Formula(NamedTuple):
    """So many dice of so many sides, plus a fixed number."""

    dice: int
    sides: int
    plus: int


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    """Read `2d10+3`, `d5` or `4`. Raises ValueError for anything else."""
    found = _EXPRESSION.fullmatch("".join(text.lower().replace("−", "-").split()))
    if not found or not found[0] or (found[2] and int(found[2]) < 2):
        raise ValueError(text)
    return Formula(int(found[1] or 1) if found[2] else 0, int(found[2] or 10), int(found[3] or 0))
