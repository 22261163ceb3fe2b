"""Qualities that bear on a parry."""

from collections.abc import Sequence

from turnlog.engine.rules.d100.actions.handling import lose_weapon
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import Term, Throw


class Balanced(Trait):
    """Parry +10."""

    tag = "balanced"

    def parry(self) -> int:
        return 10


class Defensive(Trait):
    """Parry +15, and attack −10."""

    tag = "defensive"

    def parry(self) -> int:
        return 15

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -10


class Unbalanced(Trait):
    """Parry −10, and no lightning attack."""

    tag, quirks = "unbalanced", (Quirk.CLUMSY,)

    def parry(self) -> int:
        return -10


class Unwieldy(Trait):
    """Cannot parry, or make a lightning attack."""

    tag, quirks = "unwieldy", (Quirk.CANNOT_PARRY, Quirk.CLUMSY)


class Flexible(Trait):
    """Cannot be parried."""

    tag, quirks = "flexible", (Quirk.CANNOT_BE_PARRIED,)


class PowerField(Trait):
    """After it parries, 26+ on d100 destroys the other weapon: not hands, nor a power, force or warp one."""

    tag, quirks = "power_field", (Quirk.UNBREAKABLE, Quirk.CLEAVES)

    def after_parry(self, play: Play, parrier: Fighter, blade: Arm, strike: Strike) -> None:
        breakable = strike.arm.name in strike.attacker.sheet.weapons and not strike.arm.has(Quirk.UNBREAKABLE)
        if breakable and play.roll(parrier, Throw("shatter", 1, 100)).result >= 26:
            lose_weapon(play, strike.attacker, strike.arm.name, destroyed=True)
