"""Dodge, parry, and the powers that answer an attack."""

from functools import partial

from attrs import frozen

from turnlog.engine.rules.d100 import arms, conditions, fate
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.checks import chance_of_degrees, check, skill
from turnlog.engine.rules.d100.conditions import (
    AIMING,
    ALL_OUT,
    DEFENSIVE,
    EXTRA_REACTION,
    FAVOURED,
    GUARDED,
    OVERWATCH,
    STEPPED_ASIDE,
    UNERRING,
)
from turnlog.engine.rules.d100.events import Evaded, ReactionSpent
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import HELD, Action, Effect, Moment, Name, Refused, Term, UseSpecial, succeeded, total


@frozen(kw_only=True)
class Dodge(Action):
    """Agility and the skill, against any attack but an opposed test. Each degree cancels one hit, last first."""

    tag, reaction = "dodge", True
    plus_ten: bool = False


@frozen(kw_only=True)
class Parry(Action):
    """WS and the skill, against melee only, with a melee weapon in hand. Success cancels the hit."""

    tag, reaction = "parry", True
    weapon: Name | None = None
    plus_ten: bool = False


_DODGE, _PARRY = Dodge(), Parry()


def evade(play: Play, defender: Fighter, hits: int, strike: Strike) -> int:
    """Offer a reaction to some hits, and return how many are left."""
    own = profile(play, play[defender.id])
    if strike.is_melee and (strike.wielder.has(Quirk.LEGION) or fate.is_promised(strike.attacker, UNERRING)):
        return hits
    for trait in own.traits:
        hits = trait.evades(play, own.fighter, hits, strike)
    return _react(play, own, hits, strike)


def _react(play: Play, own: Profile, hits: int, strike: Strike) -> int:
    defender = own.fighter
    able = own.can_react and conditions.reactions_left(defender, own.traits)
    if not able or play.in_own_turn(defender) or (defender.effects and defender.has(ALL_OUT)):
        return hits
    blades = _blades(own, strike)
    guard = [Term("guarded", 10)] if defender.effects and defender.has(GUARDED) else []
    dodging, parrying = [skill(defender, "dodge"), *guard], [skill(defender, "parry"), *guard]
    blade = max(blades, key=_balance) if blades[1:] else blades[0] if blades else None
    usual: Action | None = _DODGE
    if blade and _odds(play, own, "parry", "ws", parrying + _terms(blade)) > _odds(play, own, "dodge", "ag", dodging):
        usual = _PARRY
    choices = [Dodge.tag, Parry.tag] if blade else [Dodge.tag]
    if play.rules.is_under(defender, HELD):
        choices, usual = choices[1:], _PARRY if blade else None
    choices += play.answers(defender, strike.attacker)
    with play.reaction(defender):
        reaction = play.offer(defender, "defence", choices, usual)
        if reaction is None:
            return hits
        spend_reaction(play, own)
        if isinstance(reaction, UseSpecial):
            return _left(play, defender, hits, min(hits, play.answer(defender, reaction, strike.attacker)))
        _call_on_fate(play, defender, reaction)
        if isinstance(reaction, Parry) and blade:
            blade = _named(own, reaction.weapon, blades) if reaction.weapon else blade
        else:
            blade = None
        at_once = blade is not None and not strike.tallied_as.flurry
        try:
            if blade:
                rolled = check(play, defender, "parry", "ws", parrying + _terms(blade))
            else:
                rolled = check(play, defender, "dodge", "ag", dodging)
        finally:  # the preview of a roll becomes a trial only at the die
            play.foretell(chance=partial(chance_of_degrees, play, defender, 1 if at_once else hits))
    if not succeeded(rolled):
        return hits
    left = _left(play, defender, hits, hits if at_once else min(hits, rolled.result))
    if blade:
        for trait in blade.qualities + own.traits:
            trait.after_parry(play, play[defender.id], blade, strike)
    return left


def _call_on_fate(play: Play, defender: Fighter, reaction: object) -> None:
    if isinstance(reaction, Dodge | Parry) and reaction.plus_ten and not fate.is_promised(defender, FAVOURED):
        fate.pay(play, defender)
        fate.promise(play, defender, FAVOURED)


def _left(play: Play, defender: Fighter, hits: int, cancelled: int) -> int:
    if cancelled:
        play.emit(Evaded(defender.id, cancelled, hits - cancelled))
    return hits - cancelled


def _odds(play: Play, own: Profile, purpose: str, characteristic: Characteristic, terms: list[Term]) -> int:
    score: int = getattr(own.fighter.sheet, characteristic)
    shifts = own.shifts(characteristic) if own.traits or own.fighter.status.is_worn else []
    return score + total(terms + shifts + play.bonuses(own.fighter, purpose, characteristic))


def _blades(own: Profile, strike: Strike) -> list[Arm]:
    """The weapons that can parry this attack."""
    if not strike.is_melee or strike.arm.has(Quirk.CANNOT_BE_PARRIED):
        return []
    if (own.traits or own.fighter.effects) and (not own.can_parry or not own.arms_left or own.fighter.has(DEFENSIVE)):
        return []
    return [arm for arm in arms.in_hand(own) if arm.weapon.class_ == "melee" and not arm.has(Quirk.CANNOT_PARRY)]


def _terms(blade: Arm) -> list[Term]:
    return [Term(trait.tag, trait.parry()) for trait in blade.qualities] if blade.qualities else []


def _balance(blade: Arm) -> int:
    return total(_terms(blade))


def _named(own: Profile, name: str, blades: list[Arm]) -> Arm:
    if (blade := arms.held(own, name)) not in blades:
        raise Refused("wrong_weapon", case="parry", actor=own.fighter.name, weapon=name)
    return blade


def spend_reaction(play: Play, own: Profile) -> None:
    """Use up one of their reactions, and with it any aim or watch."""
    defender = own.fighter
    if defender.status.reactions:
        play.emit(ReactionSpent(defender.id))
    elif conditions.may_step_aside(defender, own.traits):
        play.afflict(defender, Effect(STEPPED_ASIDE, until=Moment(play.state.round), condition=False))
    else:
        play.relieve(defender, EXTRA_REACTION)
    if defender.effects:
        lose_aim(play, defender)
        play.relieve(defender, OVERWATCH)


def lose_aim(play: Play, fighter: Fighter) -> None:
    """Anything but an attack wastes an aim."""
    if aim := fighter.effect(AIMING):
        play.warn("aim_lost", actor=fighter.name, bonus=aim.amount)
        play.relieve(fighter, AIMING)
