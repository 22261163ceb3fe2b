"""The qualities of rare and alien weapons."""

from collections.abc import Sequence

from turnlog.engine.rules.d100.checks import check, fails
from turnlog.engine.rules.d100.conditions import DISRUPTED, HALLUCINATING, SNARED
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Play
from turnlog.engine.rules.d100.striking.damage import Blow, armour_terms, lose, toughness
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.striking.to_hit import EXTREME_RANGE, LONG_RANGE, UNBRACED, is_braced
from turnlog.engine.rules.d100.traits.hooks import Quirk, Rating, Trait, Wound
from turnlog.engine.ruleset import Edge, Effect, Harm, Recurring, Term, Throw, succeeded, total, wins


class Daemonbane(Trait):
    """Against the `daemonic` it ignores Toughness, and is `vengeful 8`."""

    tag, spares = "daemonbane", True

    def exploits(self, victim: Profile, blow: Blow, location: str) -> list[Term]:
        return [Term("no_toughness", -total(toughness(victim, blow)))] if victim.has(Quirk.HOLY) else []

    def is_critical_for(self, victim: Profile, face: int) -> bool:
        return face >= 8 and victim.has(Quirk.HOLY)


class Graviton(Trait):
    """Deals as much more as the armour where it hits."""

    tag, spares = "graviton", True

    def exploits(self, victim: Profile, blow: Blow, location: str) -> list[Term]:
        return [Term("own_armour", total(armour_terms(victim, location, blow.plate)))]


class Tainted(Trait):
    """Adds the tens of the wielder's `corruption` to damage, or their `daemonic` rating if that is higher."""

    tag = "tainted"

    def damage(self, strike: Strike) -> int:
        daemonic = [trait.n for trait in strike.wielder.traits if Quirk.HOLY in trait.quirks]
        return max([strike.attacker.status.corruption // 10, *daemonic])


class TwoHanded(Trait):
    """Cannot be one of two weapons."""

    tag, quirks = "two_handed", (Quirk.TWO_HANDED,)


class LivingAmmunition(Trait):
    """Never jams."""

    tag, quirks = "living_ammunition", (Quirk.NEVER_JAMS, Quirk.NEVER_FAILS)


class Hallucinogenic(Trait):
    """Whoever is hit tests Toughness at −10 × N, or is `hallucinating` for a turn, and one more a degree."""

    tag, rating = "hallucinogenic", Rating.OPTIONAL

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if profile(play, victim := wound.victim).has(Quirk.UNPOISONABLE):
            return
        if degrees := fails(play, victim, "toxin", "t", Term(self.tag, -10 * self.n, strike.attacker.id)):
            play.afflict(victim, Effect(HALLUCINATING, until=play.next_turn(victim, Edge.TURN_END, 1 + degrees)))


class Haywire(Trait):
    """As `blast N`. For each one hit, 3+, 5+ or 7+ on 1d10 is `disrupted` 1, 2 or 3, for as many turns."""

    tag, rating, quirks = "haywire", Rating.NEEDED, (Quirk.LOBBED,)

    def radius(self, strike: Strike, metres: int | None) -> int | None:
        return max(self.n, metres or 0)

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if level := min(3, (play.roll(wound.roller, Throw("disruption", 1, 10)).result - 1) // 2):
            until = play.next_turn(wound.victim, Edge.TURN_END, level)
            play.afflict(wound.victim, Effect(DISRUPTED, amount=level, until=until))


class Devastating(Trait):
    """Each hit that wounds a horde costs it N more."""

    tag, rating = "devastating", Rating.NEEDED

    def toll(self, strike: Strike, magnitude: int) -> int:
        return magnitude + self.n


class Crude(Trait):
    """Armour counts twice against it. It is Deathwatch's Primitive."""

    tag = "crude"

    def exploits(self, victim: Profile, blow: Blow, location: str) -> list[Term]:
        armour, pen = total(armour_terms(victim, location, blow.plate)), blow.pen + total(blow.piercing)
        return [Term("armour_again", max(0, armour - pen) - max(0, 2 * armour - pen))] if blow.meets_armour else []


class GyroStabilised(Trait):
    """Extreme range counts as long, and a heavy weapon is only −20 unbraced."""

    tag, also = "gyro_stabilised", ("gyro_stabilized",)

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        is_eased = any(trait.to_hit(strike, [EXTREME_RANGE]) > 0 for trait in strike.wielder.traits)
        far = (LONG_RANGE.value - EXTREME_RANGE.value) * (EXTREME_RANGE in terms and not is_eased)
        is_held = is_braced(strike) or any(trait.to_hit(strike, [UNBRACED]) > 0 for trait in strike.wielder.traits)
        return far + 10 * (strike.arm.needs_bracing and not is_held)


class Hardpoint(Trait):
    """Built into a suit: it needs no bracing, and `disarm` cannot take it. So is one that is `mounted`."""

    tag, quirks, also = "hardpoint", (Quirk.FIXED,), ("mounted", "arm_weapon_mounting")


class DeadlySnare(Trait):
    """As `snare`, and the snared take the weapon's damage again in each of their turns."""

    tag = "deadly_snare"

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if not wound.victim.has(SNARED) and fails(play, wound.victim, "snare", "ag"):
            weapon = strike.arm.weapon
            harm = Harm(weapon.damage, kind=weapon.type, pen=min(100, weapon.pen))
            play.afflict(wound.victim, Effect(SNARED, each_turn=Recurring(damage=harm)))


class DrainLife(Trait):
    """After it wounds, opposed Willpower: each degree of a win is 1d10 more, unreduced."""

    tag = "drain_life"

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if not wound.taken or not succeeded(ours := check(play, strike.attacker, self.tag, "wp")):
            return
        if wins(ours, check(play, wound.victim, "resist", "wp")) > 0:
            drained = play.roll(wound.roller, Throw("damage", ours.result, 10)).result
            lose(play, wound.victim, [Term(self.tag, drained, strike.attacker.id)], wound.location)


EXOTIC = (
    *(Hallucinogenic, Haywire, Daemonbane, Graviton, Tainted, TwoHanded, LivingAmmunition),
    *(Devastating, Crude, GyroStabilised, Hardpoint, DeadlySnare, DrainLife),
)
