"""The options of the d100 game."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from attrs import frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.d100.tables import CriticalRow, Row
from turnlog.engine.ruleset import Range

_DH2 = {"degrees": "tens", "semi_auto": "book", "fatigue": "threshold", "cover_wears": True}


@frozen(kw_only=True)
class Options(ruleset.Options):
    """Where the editions, or tables, differ. The defaults are Black Crusade's."""

    edition: Literal["bc", "dh2"] = "bc"
    order: Literal["turns", "passes"] = "turns"
    degrees: Literal["margin", "tens"] = "margin"
    semi_auto: Literal["literal", "book"] = "literal"
    degrees_replace_die: bool = True
    lethal_critical: Annotated[int, Range(1, 1_000)] = 8
    fatigue: Literal["flat", "threshold"] = "flat"
    cover_wears: bool = False
    fate_offers: Literal["few", "all"] = "few"
    explosive_hits: Literal["attack", "hit"] = "attack"
    criticals: tuple[CriticalRow, ...] = ()
    phenomena: tuple[Row, ...] = ()
    perils: tuple[Row, ...] = ()
    shock: tuple[Row, ...] = ()

    @property
    def in_passes(self) -> bool:
        return self.order == "passes"

    @classmethod
    def implied(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        return dict(_DH2) if given.get("edition") == "dh2" else {}
