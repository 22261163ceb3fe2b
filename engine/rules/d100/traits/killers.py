"""The talents of veterans and the bodies of monsters. Each class's first line is its row in the docs."""

from collections.abc import Sequence

from turnlog.engine.rules.d100 import conditions
from turnlog.engine.rules.d100.actions import talented
from turnlog.engine.rules.d100.actions.contests import KnockDown
from turnlog.engine.rules.d100.checks import fails, opposed
from turnlog.engine.rules.d100.profile import half, profile
from turnlog.engine.rules.d100.sheet import UNARMED, Fighter, Play, Weapon
from turnlog.engine.rules.d100.striking import damage, evasion, pipeline
from turnlog.engine.rules.d100.striking.strike import ALL_OUT, CHARGE, LIGHTNING, SWIFT, Manner, Strike
from turnlog.engine.rules.d100.striking.to_hit import UNBRACED
from turnlog.engine.rules.d100.traits.compendium import squeezed
from turnlog.engine.rules.d100.traits.hooks import Quirk, Rating, Trait, Wound
from turnlog.engine.rules.d100.traits.qualities.aftermath import Concussive, Toxic
from turnlog.engine.ruleset import BLINDED, Edge, Effect, Moment, Term, replace, total

_KNIVES = ("knife", "dagger", "couteau", "dague", "noz", "sztylet")


class FuriousAssault(Trait):
    """An `all_out_attack` that hits offers the reaction `furious_assault`."""

    tag = "furious_assault"

    def after_attack(self, play: Play, strike: Strike) -> None:
        own, foe = profile(play, play[strike.attacker.id]), play[strike.targets[0].id]
        if strike.manner is not ALL_OUT or not strike.degrees or foe.down or own.fighter.down:
            return
        if own.can_react and conditions.reactions_left(own.fighter, own.traits):
            with play.reaction(own.fighter):
                if play.offer(own.fighter, "opening", [self.tag], talented.FuriousAssault()):
                    evasion.spend_reaction(play, own)
                    own = profile(play, play[own.fighter.id])
                    pipeline.attack(play, Strike(own, strike.arm, ALL_OUT, (foe,), strike.metres))


class HammerBlow(Trait):
    """An `all_out_attack` adds half the SB to penetration, and is `concussive 2`."""

    tag = "hammer_blow"

    def pen(self, strike: Strike, pen: int) -> int:
        return pen + half(strike.wielder.bonus("s")) * (strike.manner is ALL_OUT)

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if strike.manner is ALL_OUT:
            Concussive(2).after_hit(play, strike, wound)


class ThunderCharge(Trait):
    """A `charge` that hits also floors its target, on a win in opposed Strength."""

    tag = "thunder_charge"

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        standing = strike.manner is CHARGE and not wound.victim.has(conditions.PRONE)
        if standing and opposed(play, strike.attacker, wound.victim, KnockDown, "s") > 0:
            play.afflict(wound.victim, Effect(conditions.PRONE))


class DeathFromAbove(Trait):
    """A `charge` from `aloft` adds 1d10 for every two degrees, up to 2d10."""

    tag = "death_from_above"

    def extra_dice(self, strike: Strike, first: bool) -> int:
        return min(2, strike.degrees // 2) * (strike.swoops and first)


class PreternaturalSpeed(Trait):
    """A `charge` scores hits as the `lightning_attack` or `swift_attack` that they could make."""

    tag = "preternatural_speed"

    def counts_as(self, strike: Strike, manner: Manner) -> Manner:
        if manner is not CHARGE:
            return manner
        if strike.wielder.knows(talented.LightningAttack) and not strike.arm.has(Quirk.CLUMSY):
            return LIGHTNING
        return SWIFT if strike.wielder.knows(talented.SwiftAttack) else manner


class Blademaster(Trait):
    """Once a round, a miss with a `rending` melee weapon is rolled again."""

    tag = "blademaster"

    def tries_again(self, play: Play, strike: Strike) -> bool:
        fighter = play[strike.attacker.id]
        if again := strike.arm.weapon.type == "rending" and not fighter.has(conditions.RETRIED):
            play.afflict(fighter, Effect(conditions.RETRIED, until=Moment(play.state.round), condition=False))
        return again


class KillingStrike(Trait):
    """`spend_fate` also buys `killing_strike`: their melee attacks cannot be evaded this round."""

    tag, quirks = "killing_strike", (Quirk.KILLING,)


class CripplingStrike(Trait):
    """A melee hit that goes past `wounds` deals 4 more."""

    tag = "crippling_strike"

    def cruelty(self, strike: Strike) -> int:
        return 4 * strike.is_melee


class StreetFighting(Trait):
    """A hit that goes past `wounds` deals 2 more, bare-handed or with what is named a knife or a dagger."""

    tag = "street_fighting"

    def cruelty(self, strike: Strike) -> int:
        name = squeezed(strike.arm.name)
        return 2 * (strike.is_melee and (name == UNARMED or any(each in name for each in _KNIVES)))


class Hatred(Trait):
    """+10 in melee against a foe whose side, group or name holds what it names in brackets; with `(any)`, all."""

    tag, qualified = "hatred", True

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        if not strike.is_melee:
            return 0
        foe = strike.targets[0]
        names = [squeezed(each) for each in (foe.side, foe.group or "", foe.name)]
        return 10 * any(each == "any" or each.removesuffix("s") in name for each in self.about for name in names)


class BlindFighting(Trait):
    """In melee, half the penalty for darkness or for being `blinded`."""

    tag = "blind_fighting"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -total(term for term in terms if term.label in ("darkness", BLINDED)) // 2 * strike.is_melee


class BolterDrill(Trait):
    """One more shot in a burst, with a weapon that has `bolt` in its name."""

    tag = "bolter_drill"

    def rate(self, strike: Strike, shots: int) -> int:
        return shots + (strike.manner.mode != "single" and "bolt" in squeezed(strike.arm.name))


class BattleRage(Trait):
    """May parry while `frenzied`."""

    tag, quirks = "battle_rage", (Quirk.PARRIES_IN_RAGE,)


class UnarmedMaster(Trait):
    """Bare hands deal 1d10 + SB."""

    tag = "unarmed_master"

    def bare_hands(self, weapon: Weapon) -> Weapon:
        return replace(weapon, damage="1d10", qualities=())


class ImprovedNaturalWeapons(Trait):
    """As `natural_weapons`, and not `primitive`. So is `deadly_natural_weapons`."""

    tag, qualified, also = "improved_natural_weapons", True, ("deadly_natural_weapons",)

    def bare_hands(self, weapon: Weapon) -> Weapon:
        return Weapon(damage="1d10", type="rending")


class MultipleArms(Trait):
    """Opens `swift_attack`. That and `lightning_attack` score one more hit. Its Toughness is the sheet's."""

    tag, qualified, teaches = "multiple_arms", True, talented.SwiftAttack

    def hits(self, strike: Strike, hits: int) -> int:
        return hits + strike.manner.flurry


class Venomous(Trait):
    """Their melee attacks are `toxic N`."""

    tag, rating, qualified = Toxic.tag, Rating.OPTIONAL, True

    def after_hit(self, play: Play, strike: Strike, wound: Wound) -> None:
        if strike.is_melee and not any(isinstance(each, Toxic) for each in strike.arm.qualities):
            Toxic(self.n).after_hit(play, strike, wound)


class AutoStabilised(Trait):
    """Always braced."""

    tag, also = "auto_stabilised", ("auto_stabilized",)

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        eased = total(term for term in terms if term.label == "bulging_biceps")
        return (-UNBRACED.value - eased) * (UNBRACED in terms)


class MakeItWork(Trait):
    """No weapon is `unreliable` in their hands."""

    tag, quirks = "make_it_work", (Quirk.MAKES_IT_WORK,)


class Blind(Trait):
    """−30 in melee, whatever the light, and cannot shoot."""

    tag, quirks = "blind", (Quirk.DARK_SIGHT, Quirk.UNBLINDABLE, Quirk.CANNOT_SHOOT)

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -30


class StrangePhysiology(Trait):
    """Every hit is in the body, and they are down at `wounds`, as the `minor` are."""

    tag, quirks = "strange_physiology", (Quirk.SHAPELESS,)


class StuffOfNightmares(Trait):
    """Immune to `toxic`, stunning and `bleeding`, and to the critical rows of any blow that `daemonic` reduces."""

    tag, also = "stuff_of_nightmares", ("the_stuff_of_nightmares",)
    quirks = (Quirk.UNPOISONABLE, Quirk.UNSTUNNABLE, Quirk.NIGHTMARISH)


class WarpInstability(Trait):
    """If hurt, and they hurt nobody by the end of their next turn: a Willpower test, or 1 damage and 1 a degree."""

    tag = "warp_instability"

    def hurt(self, play: Play, fighter: Fighter) -> None:
        if not fighter.has(conditions.UNSTABLE):
            due = play.next_turn(fighter, Edge.TURN_END)
            play.afflict(fighter, Effect(conditions.UNSTABLE, until=due, condition=False))

    def drew_blood(self, play: Play, fighter: Fighter) -> None:
        play.relieve(fighter, conditions.UNSTABLE)

    def turn_ending(self, play: Play, fighter: Fighter) -> None:
        mark = fighter.effect(conditions.UNSTABLE)
        is_due = mark and mark.until and mark.until.round <= play.state.round
        if is_due and (degrees := fails(play, fighter, "hold_together", "wp")):
            damage.lose(play, fighter, [Term(self.tag, 1 + degrees)])


TALENTS = (
    *(FuriousAssault, HammerBlow, ThunderCharge, DeathFromAbove, PreternaturalSpeed, Blademaster, KillingStrike),
    *(CripplingStrike, StreetFighting, Hatred, BlindFighting, BolterDrill, BattleRage, UnarmedMaster),
)
TRAITS = (
    *(ImprovedNaturalWeapons, MultipleArms, Venomous, AutoStabilised, MakeItWork, Blind),
    *(StrangePhysiology, StuffOfNightmares, WarpInstability),
)
