"""Hordes, and the talents and traits that are about them. Each class's first line is its row in the docs."""

from collections.abc import Sequence

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.actions.attacks import Stun
from turnlog.engine.rules.d100.actions.contests import Contest
from turnlog.engine.rules.d100.actions.grappling import Grapple
from turnlog.engine.rules.d100.actions.handling import Reload, Unjam
from turnlog.engine.rules.d100.actions.zones import Overwatch
from turnlog.engine.rules.d100.bodies import magnitude_left
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import BROKEN, FRENZIED, MUSTERED, SCATTERED
from turnlog.engine.rules.d100.profile import is_fearless, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.areas import blast_radius
from turnlog.engine.rules.d100.striking.damage import Blow
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import FLEEING, REACH, Action, Dealt, Effect, Term, Throw

_TURNS_OF_FLIGHT = 3


def _is_a_flamer(strike: Strike) -> bool:
    arm = strike.arm
    return not strike.is_melee and (arm.has(Quirk.SPRAYS) or (arm.has(Quirk.BURNS) and blast_radius(strike) is None))


class Horde(Trait):
    """Many who are one combatant. `n` is how many they look to be, which is all that a foe's roll may go by."""

    tag, plain = "horde", True
    quirks = (Quirk.LEGION, Quirk.BULKY, Quirk.SHAPELESS, Quirk.CANNOT_REACT, Quirk.NEVER_JAMS)

    def to_be_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 20 + 10 * min(4, self.n // 30) if self.n >= 30 else 0

    def hits_taken(self, strike: Strike, hits: int) -> list[Term]:
        arm, more = strike.arm, dict[str, int]()
        if arm.psychic:
            return [Term("psy_rating", max(0, strike.rating - hits))]
        if strike.is_melee or arm.has(Quirk.RAMS):
            more = {"every_two_degrees": max(0, strike.degrees // 2 - hits), "power_field": int(arm.has(Quirk.CLEAVES))}
        elif _is_a_flamer(strike):
            more = {"flame": -(-(arm.range or 0) // 4) - hits}
        elif radius := blast_radius(strike):
            more = {"blast": hits * (radius - 1)}
        if arm.weapon.type == "explosive":
            more["explosive"] = hits if strike.wielder.options.explosive_hits == "hit" else int(not strike.follows)
        return [Term(label, value) for label, value in more.items()]

    def hit_dice(self, strike: Strike) -> int:
        return (1 + strike.wielder.has(Quirk.PURGES)) * _is_a_flamer(strike)

    def hits_of_power(self, play: Play, roller: Fighter, harm: Dealt) -> int:
        if harm.direct:
            return 0
        return max(0, (harm.most_hits or 0) - 1) + play.roll(roller, Throw("hits", int(harm.in_area), 10)).result

    def loses(self, blow: Blow, damage: int) -> list[Term]:
        return [*[Term("one_of_many", 1 - damage)] * (damage > 1), *blow.toll] if damage > 0 else []

    def extra_dice(self, strike: Strike, first: bool) -> int:
        return min(2, magnitude_left(strike.attacker) // 10)

    def attacks(self, strike: Strike, number: int) -> int:
        return number if strike.is_melee else number + max(0, magnitude_left(strike.attacker) // 10 - 1)

    def sweeps(self, play: Play, strike: Strike) -> Sequence[Fighter]:
        if not strike.is_melee:
            return ()
        horde = strike.attacker
        near = (foe for foe in play.foes(horde) if foe.is_inert and play.metres(horde, foe) in range(REACH + 1))
        return [foe for foe in (*melee.engaged_with(play, horde), *near) if foe.id != strike.targets[0].id]

    def bars(self, action: type[Action]) -> bool:
        return issubclass(action, Contest | Grapple | Stun | Overwatch | Reload | Unjam)

    def round_starting(self, play: Play, fighter: Fighter) -> None:
        if not fighter.has(MUSTERED):
            _muster(play, fighter)

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        mark, broken = fighter.effect(MUSTERED), fighter.effect(BROKEN)
        _muster(play, fighter)
        if broken and play.rules.is_under(fighter, FLEEING):
            if play.state.round >= broken.amount + _TURNS_OF_FLIGHT:
                play.afflict(fighter, Effect(SCATTERED))
            return
        play.relieve(fighter, BROKEN)
        if not _breaks(play, fighter, fighter.status.damage - (mark.amount if mark else 0)):
            return
        if profile(play, fighter).has(Quirk.BLOOD_MAD):
            play.afflict(fighter, Effect(FRENZIED))
        else:
            play.afflict(fighter, Effect(BROKEN, amount=play.state.round, condition=False))
            play.afflict(fighter, Effect(FLEEING))


def _muster(play: Play, horde: Fighter) -> None:
    """Note its losses so far, from which the next are counted."""
    if (mark := Effect(MUSTERED, amount=horde.status.damage, condition=False)) not in horde.effects:
        play.relieve(horde, MUSTERED)
        play.afflict(horde, mark)


def _breaks(play: Play, horde: Fighter, lost: int) -> bool:
    own, first, left = profile(play, horde), horde.sheet.capacity, magnitude_left(horde)
    wavers = not own.has(Quirk.DISCIPLINED)
    if is_fearless(play, own):
        return False
    if wavers and 4 * left < first:
        return True
    return (
        4 * lost >= first and fails(play, horde, "break", "wp", Term("losses", -10 * (wavers and 2 * left < first))) > 0
    )


class Scattered(Trait):
    """A broken horde that has fled for three turns. It is `down`."""

    tag, quirks = SCATTERED, (Quirk.OUT,)


class Disciplined(Trait):
    """A horde tests against breaking with no −10, and never breaks without a test."""

    tag, qualified, quirks = "disciplined", True, (Quirk.DISCIPLINED,)


class Overwhelming(Trait):
    """A horde of 20 or more adds another 1d10 in melee."""

    tag, qualified = "overwhelming", True

    def extra_dice(self, strike: Strike, first: bool) -> int:
        return int(strike.is_melee and magnitude_left(strike.attacker) >= 20)


class FireDrill(Trait):
    """A horde shoots once more."""

    tag, qualified = "fire_drill", True

    def attacks(self, strike: Strike, number: int) -> int:
        return number + (strike.is_shot and strike.wielder.has(Quirk.LEGION))


class FightingWithdrawal(Trait):
    """When `fleeing`, it gives ground at any pace, and may shoot."""

    tag, qualified, quirks = "fighting_withdrawal", True, (Quirk.WITHDRAWS,)


class BloodSoakedTide(Trait):
    """A horde that would break is `frenzied` instead."""

    tag, qualified, quirks = "blood_soaked_tide", True, (Quirk.BLOOD_MAD,)


class StormOfIron(Trait):
    """Bursts and flamers cost a horde twice the magnitude."""

    tag = "storm_of_iron"

    def toll(self, strike: Strike, magnitude: int) -> int:
        return magnitude * (1 + (strike.manner.mode != "single" or _is_a_flamer(strike)))


class WhirlwindOfDeath(Trait):
    """Melee costs a horde twice the magnitude."""

    tag = "whirlwind_of_death"

    def toll(self, strike: Strike, magnitude: int) -> int:
        return magnitude * (1 + strike.is_melee)


class CleanseAndPurify(Trait):
    """A flamer scores 1d5 more hits on a horde."""

    tag, quirks = "cleanse_and_purify", (Quirk.PURGES,)


TALENTS = (StormOfIron, WhirlwindOfDeath, CleanseAndPurify)
TRAITS = (Disciplined, Overwhelming, FireDrill, FightingWithdrawal, BloodSoakedTide)
