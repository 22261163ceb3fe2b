"""The options of the d100 game."""

from typing import Annotated, Literal

from attrs import frozen

from turnlog.engine import ruleset
from turnlog.engine.ruleset import Range


@frozen(kw_only=True)
class Options(ruleset.Options):
    """Where the editions, or tables, differ."""

    order: Literal["turns", "passes"] = "turns"
    degrees: Literal["margin", "tens"] = "margin"
    semi_auto: Literal["literal", "book"] = "literal"
    degrees_replace_die: bool = True
    lethal_critical: Annotated[int, Range(1, 1_000)] = 8

    @property
    def in_passes(self) -> bool:
        return self.order == "passes"
