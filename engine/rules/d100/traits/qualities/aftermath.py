"""Qualities that do more to whoever is hit."""

from turnlog.engine.rules.d100.actions.powers import is_dh2
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import BURNING, CRIPPLED, PRONE, SNARED
from turnlog.engine.rules.d100.profile import half, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Rating, Trait, Wound
from turnlog.engine.ruleset import Effect, Term, Throw, replace


class Corrosive(Trait):
    """Armour where it hits loses 1d10 for good. The excess is damage, unreduced."""

    tag = "corrosive"

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        eaten, victim = play.roll(wound.roller, Throw("corrode", 1, 10)).result, play[wound.victim.id]
        sheet, worn = victim.sheet, getattr(victim.sheet.armour, wound.location)
        if worn:
            armour = replace(sheet.armour, **{wound.location: max(0, worn - eaten)})
            play.adjust(victim, victim.status, replace(sheet, armour=armour))
        if eaten > worn:
            terms = [Term(self.tag, eaten, strike.attacker.id), *[Term("armour", -worn)] * (worn > 0)]
            damage.lose(play, victim, terms, wound.location, strike.arm.weapon.type)


class Toxic(Trait):
    """Whoever takes damage tests Toughness at −10 × N, or takes 1d10 more, unreduced."""

    tag, rating = "toxic", Rating.OPTIONAL

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        victim = wound.victim
        if not wound.taken or profile(play, victim).has(Quirk.UNPOISONABLE):
            return
        if fails(play, victim, "toxin", "t", _penalty(self, strike)):
            poison = Term("poison", play.roll(victim, Throw("poison", 1, 10)).result)
            damage.lose(play, victim, [poison], wound.location, strike.arm.weapon.type)


class Shocking(Trait):
    """Whoever takes damage tests Toughness, or is stunned a turn per degree. In `dh2`: half as long, and 1 fatigue."""

    tag = "shocking"

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if not wound.taken:
            return
        if not is_dh2(play):
            _daze(play, wound.victim, "shock", _penalty(self, strike))
        elif degrees := fails(play, wound.victim, "shock", "t"):
            damage.stun(play, wound.victim, half(degrees))
            damage.tire(play, wound.victim)


class Concussive(Trait):
    """Whoever is hit tests Toughness at −10 × N, or is stunned a turn per degree. Damage above their SB floors them."""

    tag, rating = "concussive", Rating.OPTIONAL

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        _daze(play, wound.victim, "concussion", _penalty(self, strike))
        if wound.taken > profile(play, wound.victim).bonus("s"):
            play.afflict(wound.victim, Effect(PRONE))


class Flame(Trait):
    """Whoever is hit tests Agility, or is `burning`."""

    tag, quirks = "flame", (Quirk.BURNS,)

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if not wound.victim.has(BURNING) and fails(play, wound.victim, "ignite", "ag"):
            play.afflict(wound.victim, Effect(BURNING))


class Snare(Trait):
    """Whoever is hit tests Agility at −10 × N, or is `snared`."""

    tag, rating = "snare", Rating.OPTIONAL

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if fails(play, wound.victim, "snare", "ag", _penalty(self, strike)):
            play.afflict(wound.victim, Effect(SNARED, amount=self.n))


class Crippling(Trait):
    """Whoever takes damage is `crippled`, for N."""

    tag, rating = "crippling", Rating.NEEDED

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if wound.taken:
            play.afflict(wound.victim, Effect(CRIPPLED, amount=self.n))


def _penalty(quality: Trait, strike: Strike) -> Term:
    return Term(quality.tag, -10 * quality.n, strike.attacker.id)


def _daze(play: Play, victim: Fighter, purpose: str, penalty: Term) -> None:
    if not profile(play, victim).has(Quirk.UNSTUNNABLE) and (degrees := fails(play, victim, purpose, "t", penalty)):
        damage.stun(play, victim, degrees)
