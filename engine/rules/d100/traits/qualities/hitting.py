"""Qualities that change the chance to hit, or the hits."""

from collections.abc import Sequence

from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.striking.to_hit import POINT_BLANK
from turnlog.engine.rules.d100.traits.hooks import Trait
from turnlog.engine.ruleset import Term


class TwinLinked(Trait):
    """+20, twice the ammunition and the time to reload, and one more hit at 2 degrees."""

    tag = "twin_linked"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 20

    def reload(self, halves: int) -> int:
        return 2 * halves

    def shots(self, shots: int) -> int:
        return 2 * shots

    def hits(self, strike: Strike, hits: int) -> int:
        return hits + (strike.degrees >= 2)


class Storm(Trait):
    """Twice the hits, and twice the ammunition."""

    tag = "storm"

    def shots(self, shots: int) -> int:
        return 2 * shots

    def hits(self, strike: Strike, hits: int) -> int:
        return 2 * hits


class Accurate(Trait):
    """Aim gives +10 more. An aimed single shot of a basic weapon adds 1d10 at 3 degrees, and 2d10 at 5."""

    tag = "accurate"

    def aimed(self, aim: int) -> int:
        return 10

    def extra_dice(self, strike: Strike, first: bool) -> int:
        careful = strike.aimed and strike.manner.mode == "single" and strike.arm.weapon.class_ == "basic"
        return min(2, max(0, strike.degrees - 1) // 2) if first and careful else 0


class Inaccurate(Trait):
    """Aim gives nothing."""

    tag = "inaccurate"

    def aimed(self, aim: int) -> int:
        return -aim


class Scatter(Trait):
    """+10 to hit within half range. +3 damage within 2 m, and −3 beyond its range."""

    tag = "scatter"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 10 * strike.is_at_short_range

    def damage(self, strike: Strike) -> int:
        if strike.metres is None or strike.is_melee:
            return 0
        if strike.metres <= POINT_BLANK:
            return 3
        return -3 if strike.arm.range is not None and strike.metres > strike.arm.range else 0
