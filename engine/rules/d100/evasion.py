"""Dodge and parry."""

from attrs import frozen

from turnlog.engine.rules.d100 import arms, conditions
from turnlog.engine.rules.d100.checks import check, skill
from turnlog.engine.rules.d100.conditions import AIMING, ALL_OUT, DEFENSIVE, EXTRA_REACTION, GUARDED, OVERWATCH
from turnlog.engine.rules.d100.events import Evaded, ReactionSpent
from turnlog.engine.rules.d100.sheet import Fighter, Round, Weapon
from turnlog.engine.ruleset import Action, Name, Refused, Term, succeeded, total

_PARRY_QUALITIES = {"balanced": 10, "defensive": 15, "unbalanced": -10}


@frozen
class Dodge(Action):
    """Agility and the skill, against any attack but an opposed test. Each degree cancels one hit, last first."""

    tag, reaction = "dodge", True


@frozen(kw_only=True)
class Parry(Action):
    """WS and the skill, against melee only, with a melee weapon in hand. Success cancels the hit."""

    tag, reaction = "parry", True
    weapon: Name | None = None


def evade(play: Round, defender: Fighter, hits: int, against: Weapon) -> int:
    """Offer a reaction to some hits, and return how many are left."""
    defender = play[defender.id]
    able = conditions.can_react(defender) and conditions.reactions_left(defender)
    if not able or play.in_own_turn(defender) or defender.has(ALL_OUT):
        return hits
    blades = _blades(defender, against)
    guard = [Term("guarded", 10)] if defender.has(GUARDED) else []
    dodging, parrying = [skill(defender, "dodge"), *guard], [skill(defender, "parry"), *guard]
    best = max(blades, key=lambda name: total(blades[name]), default=None)
    usual: Action = Dodge()
    if best and _odds(play, defender, "parry", "ws", [*parrying, *blades[best]]) > _odds(
        play, defender, "dodge", "ag", dodging
    ):
        usual = Parry()
    reaction = play.offer(defender, "defence", [Dodge.tag, Parry.tag] if best else [Dodge.tag], usual)
    if reaction is None:
        return hits
    _spend_reaction(play, defender)
    if isinstance(reaction, Parry):
        name = arms.held(defender, reaction.weapon).name if reaction.weapon else best
        if name not in blades:
            raise Refused("wrong_weapon", f"{defender.name} cannot parry with the {name}.")
        cancelled = hits * succeeded(check(play, defender, "parry", "ws", [*parrying, *blades[name]]))
    else:
        rolled = check(play, defender, "dodge", "ag", dodging)
        cancelled = min(hits, rolled.result) * succeeded(rolled)
    if cancelled:
        play.emit(Evaded(defender.id, cancelled, hits - cancelled))
    return hits - cancelled


def _odds(play: Round, defender: Fighter, purpose: str, characteristic: str, terms: list[Term]) -> int:
    score: int = getattr(defender.sheet, characteristic)
    return score + total(terms) + total(play.bonuses(defender, purpose, characteristic))


def _blades(defender: Fighter, against: Weapon) -> dict[str, list[Term]]:
    """The weapons that can parry this attack, with what each adds."""
    if not against.is_melee or "flexible" in against.rules or defender.has(DEFENSIVE):
        return {}
    return {
        name: [Term(quality, bonus) for quality, bonus in _PARRY_QUALITIES.items() if quality in weapon.rules]
        for name, weapon in arms.in_hand(defender)
        if weapon.is_melee and "unwieldy" not in weapon.rules
    }


def _spend_reaction(play: Round, defender: Fighter) -> None:
    if defender.status.reactions:
        play.emit(ReactionSpent(defender.id))
    else:
        play.relieve(defender, EXTRA_REACTION)
    play.relieve(defender, AIMING)
    play.relieve(defender, OVERWATCH)
