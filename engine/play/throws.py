"""The throws that a dice expression calls for."""

from turnlog.engine.model.dice import Throw
from turnlog.events.formulas import formula
from turnlog.events.values import Term


def throws(purpose: str, amount: str) -> list[Throw]:
    """A throw for each kind of die in `1d8+2d6+3`, the last with the fixed number. Their results add up to it."""
    read = formula(amount)
    *first, last = (Throw(purpose, dice, sides) for dice, sides in read.kinds)
    return [*first, last._replace(bonus=(Term("fixed", read.plus),) if read.plus else ())]
