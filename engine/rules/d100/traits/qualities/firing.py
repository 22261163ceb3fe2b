"""Qualities that change how a gun fires or fails."""

from attrs import evolve

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.events import Overheated
from turnlog.engine.rules.d100.sheet import Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import replace


class Unreliable(Trait):
    """Jams on 91+."""

    tag, quirks = "unreliable", (Quirk.SHODDY,)

    def fails_from(self, roll: int) -> int:
        return 91


class Reliable(Trait):
    """Jams only on 100, and as a spray never."""

    tag, quirks = "reliable", (Quirk.NEVER_CLOGS,)

    def fails_from(self, roll: int) -> int:
        return 100


class Overheats(Trait):
    """Never jams. On 91+ it misses, deals its damage to the wielder's arm, without penetration, and rests a round."""

    tag, quirks, also = "overheats", (Quirk.NEVER_JAMS,), ("overheat",)

    def fails_from(self, roll: int) -> int:
        return 91

    def misfire(self, play: Play, strike: Strike) -> None:
        wielder = strike.attacker
        play.emit(Overheated(wielder.id, strike.arm.name))
        arms.rest(play, wielder, strike.arm)
        # Neither their skill nor the distance to the target has any part in it.
        backfire = replace(strike, wielder=evolve(strike.wielder, traits=()), metres=None)
        blow = evolve(damage.roll_damage(play, backfire, wielder), pen=0, piercing=(), meets_cover=False)
        damage.suffer(play, wielder, blow, "left_arm" if strike.off_hand else "right_arm")


class Recharge(Trait):
    """Cannot fire in the round after it has fired."""

    tag = "recharge"

    def after_firing(self, play: Play, strike: Strike) -> None:
        arms.rest(play, strike.attacker, strike.arm)


class Maximal(Trait):
    """With `maximal` on the attack: +10 m, +1d10, +2 penetration, +2 to any blast, 3 rounds a shot, then `recharge`."""

    tag, quirks = "maximal", (Quirk.OVERCHARGES,)

    def range(self, metres: int, overcharged: bool) -> int:
        return metres + 10 * overcharged

    def drain(self, overcharged: bool) -> int:
        return 3 if overcharged else 1

    def extra_dice(self, strike: Strike, first: bool) -> int:
        return int(strike.arm.overcharged)

    def pen(self, strike: Strike, pen: int) -> int:
        return pen + 2 * strike.arm.overcharged

    def radius(self, strike: Strike, metres: int | None) -> int | None:
        return None if metres is None else metres + 2 * strike.arm.overcharged

    def after_firing(self, play: Play, strike: Strike) -> None:
        if strike.arm.overcharged:
            arms.rest(play, strike.attacker, strike.arm)
