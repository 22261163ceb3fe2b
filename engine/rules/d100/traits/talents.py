"""Talents. Each class's first line is its row in the docs."""

from collections.abc import Collection, Sequence

from turnlog.engine.rules.d100.actions import talented
from turnlog.engine.rules.d100.actions.handling import Ready, Reload
from turnlog.engine.rules.d100.actions.posture import Stand
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import COUNTERED, SURPRISED, WEAVING
from turnlog.engine.rules.d100.economy import FREE
from turnlog.engine.rules.d100.pinning import PINNING
from turnlog.engine.rules.d100.profile import Profile, half, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import pipeline
from turnlog.engine.rules.d100.striking.strike import CALLED, CHARGE, STANDARD, STUNNING, Strike
from turnlog.engine.rules.d100.striking.to_hit import EXTREME_RANGE, LONG_RANGE, OUTNUMBERING, TWO_WEAPONS, UNBRACED
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import Action, Effect, Moment, Term, total

# Actions


class SwiftAttack(Trait):
    """Opens the action `swift_attack`."""

    tag, teaches = "swift_attack", talented.SwiftAttack


class LightningAttack(Trait):
    """Opens the action `lightning_attack`."""

    tag, teaches = "lightning_attack", talented.LightningAttack


class Disarm(Trait):
    """Opens the action `disarm`."""

    tag, teaches = "disarm", talented.Disarm


class Frenzy(Trait):
    """Opens the action `frenzy`."""

    tag, teaches = "frenzy", talented.Frenzy


class TwoWeaponWielder(Trait):
    """A half-action attack may name an `off_hand` weapon: two attacks at −20, with melee weapons or pistols."""

    tag, quirks = "two_weapon_wielder", (Quirk.PAIRS_BLADES, Quirk.PAIRS_GUNS)


class TwoWeaponWielderMelee(Trait):
    """As `two_weapon_wielder`, for melee weapons only."""

    tag, quirks = "two_weapon_wielder_melee", (Quirk.PAIRS_BLADES,)


class TwoWeaponWielderRanged(Trait):
    """As `two_weapon_wielder`, for pistols only."""

    tag, quirks, also = "two_weapon_wielder_ranged", (Quirk.PAIRS_GUNS,), ("two_weapon_wielder_ballistic",)


class QuickDraw(Trait):
    """`ready` is free, but for a heavy weapon."""

    tag = "quick_draw"

    def cost(self, action: type[Action], halves: int) -> int:
        return FREE if action is Ready else halves


class LeapUp(Trait):
    """`stand` is free."""

    tag = "leap_up"

    def cost(self, action: type[Action], halves: int) -> int:
        return FREE if action is Stand else halves


class RapidReload(Trait):
    """Reloads take half as long, rounded down, so one of a half action is free."""

    tag = "rapid_reload"

    def cost(self, action: type[Action], halves: int) -> int:
        return halves // 2 if action is Reload else halves


# Hitting


class Ambidextrous(Trait):
    """The −20 for two weapons is −10."""

    tag = "ambidextrous"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 10 * (TWO_WEAPONS in terms)


class DoubleTeam(Trait):
    """+10 more when outnumbering."""

    tag = "double_team"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 10 * any(term in OUTNUMBERING for term in terms)


class BerserkCharge(Trait):
    """`charge` is +30."""

    tag = "berserk_charge"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 10 * (strike.manner is CHARGE)


class Marksman(Trait):
    """No penalty for range."""

    tag = "marksman"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -total(term for term in terms if term in (LONG_RANGE, EXTREME_RANGE))


class DeadeyeShot(Trait):
    """`called_shot` is −10 at range."""

    tag = "deadeye_shot"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 10 * (strike.manner is CALLED and strike.is_shot)


class SureStrike(Trait):
    """`called_shot` is −10 in melee."""

    tag = "sure_strike"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 10 * (strike.manner is CALLED and strike.is_melee)


class PrecisionKiller(Trait):
    """`called_shot` is +0."""

    tag = "precision_killer"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        eased = total(term for term in terms if term.label in (DeadeyeShot.tag, SureStrike.tag, PrecisionKiller.tag))
        return -CALLED.term.value - eased if strike.manner is CALLED else 0


class PrecisionKillerMelee(PrecisionKiller):
    """`called_shot` is +0 in melee."""

    tag = "precision_killer_melee"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return super().to_hit(strike, terms) * strike.is_melee


class PrecisionKillerRanged(PrecisionKiller):
    """`called_shot` is +0 at range."""

    tag = "precision_killer_ranged"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return super().to_hit(strike, terms) * strike.is_shot


class Takedown(Trait):
    """`stun` is +0."""

    tag = "takedown"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -STUNNING.term.value * (strike.manner is STUNNING)


class BulgingBiceps(Trait):
    """Heavy weapons need no bracing."""

    tag = "bulging_biceps"

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -UNBRACED.value * (UNBRACED in terms)


class CrushingBlow(Trait):
    """Half the WS bonus adds to melee damage."""

    tag = "crushing_blow"

    def damage(self, strike: Strike) -> int:
        return half(strike.wielder.bonus("ws")) * strike.is_melee


class MightyShot(Trait):
    """Half the BS bonus adds to the damage of ranged weapons."""

    tag = "mighty_shot"

    def damage(self, strike: Strike) -> int:
        return half(strike.wielder.bonus("bs")) * strike.is_shot


# Defence


class CombatMaster(Trait):
    """Foes gain nothing by outnumbering."""

    tag = "combat_master"

    def to_be_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -total(term for term in terms if term in OUTNUMBERING or term.label == DoubleTeam.tag)


class HardTarget(Trait):
    """After a `charge` or `run`, shots at them are −20 more until their next turn."""

    tag = "hard_target"

    def dashing(self, play: Play, fighter: Fighter) -> None:
        play.afflict(fighter, Effect(WEAVING, until=play.next_turn(fighter), condition=False))

    def to_be_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -20 * (strike.is_shot and strike.targets[0].has(WEAVING))


class StepAside(Trait):
    """One more reaction a round."""

    tag, quirks = "step_aside", (Quirk.EXTRA_REACTION,)


class CounterAttack(Trait):
    """Once a round, a successful parry offers the reaction `counter_attack`."""

    tag = "counter_attack"

    def after_parry(self, play: Play, parrier: Fighter, blade: Arm, strike: Strike) -> None:
        if parrier.has(COUNTERED):
            return
        with play.reaction(parrier):
            if play.offer(parrier, "opening", [talented.CounterAttack.tag], talented.CounterAttack()):
                play.afflict(parrier, Effect(COUNTERED, until=Moment(play.state.round), condition=False))
                play.reveal(parrier)
                own, foe = profile(play, play[parrier.id]), play[strike.attacker.id]
                pipeline.attack(play, Strike(own, blade, STANDARD, (foe,), penalties=(Term(self.tag, -20),)))


class IronJaw(Trait):
    """A Toughness test shrugs off being stunned."""

    tag = "iron_jaw"

    def shrugs_off_stun(self, play: Play, fighter: Fighter) -> bool:
        return not fails(play, fighter, "iron_jaw", "t")


class TrueGrit(Trait):
    """Damage past `wounds` is reduced by TB, to at least 1."""

    tag = "true_grit"

    def endures(self, own: Profile, damage: int) -> int:
        past = damage - max(0, own.fighter.sheet.capacity - own.fighter.status.damage)
        return max(0, min(own.bonus("t"), past - 1))


class NervesOfSteel(Trait):
    """A failed test against pinning is rolled again."""

    tag = "nerves_of_steel"

    def retries(self, tags: Collection[str]) -> bool:
        return PINNING in tags


# Going first


class Paranoia(Trait):
    """Initiative +2."""

    tag = "paranoia"

    def initiative(self, own: Profile) -> int:
        return 2


class LightningReflexes(Trait):
    """The initiative die is rolled twice, and the better counts."""

    tag = "lightning_reflexes"

    def initiative_dice(self, dice: int) -> int:
        return 2


class RapidReaction(Trait):
    """An Agility test, as the round opens, cancels being `surprised`."""

    tag = "rapid_reaction"

    def round_starting(self, play: Play, fighter: Fighter) -> None:
        if fighter.has(SURPRISED) and not fails(play, fighter, "alert", "ag"):
            play.relieve(fighter, SURPRISED)


TALENTS = (
    *(SwiftAttack, LightningAttack, Disarm, Frenzy, QuickDraw, LeapUp, RapidReload),
    *(TwoWeaponWielder, TwoWeaponWielderMelee, TwoWeaponWielderRanged),
    *(Ambidextrous, DoubleTeam, BerserkCharge, Marksman, DeadeyeShot, SureStrike),
    *(PrecisionKiller, PrecisionKillerMelee, PrecisionKillerRanged, Takedown),
    *(BulgingBiceps, CrushingBlow, MightyShot),
    *(CombatMaster, HardTarget, StepAside, CounterAttack, IronJaw, TrueGrit, NervesOfSteel),
    *(Paranoia, LightningReflexes, RapidReaction),
)
