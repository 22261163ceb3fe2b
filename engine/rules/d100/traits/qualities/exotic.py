"""The qualities of rare and alien weapons."""

from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import DISRUPTED, HALLUCINATING
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Play
from turnlog.engine.rules.d100.striking.damage import Blow, armour_terms, toughness
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Rating, Trait, Wound
from turnlog.engine.ruleset import Edge, Effect, Term, Throw, total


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
        return [Term("own_armour", total(armour_terms(victim, location)))]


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


EXOTIC = (Hallucinogenic, Haywire, Daemonbane, Graviton, Tainted, TwoHanded, LivingAmmunition)
