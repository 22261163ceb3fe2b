"""A turn is one full action or two different half actions, with at most one attack and one concentration."""

from collections.abc import Sequence
from enum import Flag, auto
from typing import ClassVar, NamedTuple, cast

from turnlog.engine.rules.d100.conditions import PINNED
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import Action, Drop, Refused, UseSpecial

FREE, HALF, FULL = 0, 1, 2
HALVES = {"free": FREE, "half": HALF, "full": FULL}


class Type(Flag):
    """The types of action."""

    NONE = 0
    ATTACK = auto()
    CONCENTRATION = auto()
    MOVEMENT = auto()


class TurnAction(Action):
    """An action of the table. `takes` is None where the cost depends on its arguments."""

    __slots__ = ()
    takes: ClassVar[int | None]
    types: ClassVar[Type] = Type.NONE
    uses_aim: ClassVar[bool] = False
    talented: ClassVar[bool] = False  # only a talent opens it

    def halves(self, own: Profile) -> int:
        """Its cost, in half actions."""
        return hastened(own, type(self), self.takes or FREE) if own.traits else self.takes or FREE

    def halves_here(self, play: Play, own: Profile) -> int:
        """Its cost on the ground as it is."""
        return self.halves(own)

    def types_for(self, actor: Fighter) -> Type:
        """Its types, in this actor's hands."""
        return self.types


def hastened(own: Profile, action: type[Action], halves: int) -> int:
    """What is left of an action's cost after their talents."""
    for trait in own.traits:
        halves = trait.cost(action, halves)
    return halves


class Use(NamedTuple):
    """One action's claim on a turn."""

    name: str
    halves: int
    types: Type


def use_of(own: Profile, action: object, play: Play | None = None) -> Use:
    """What an action would claim: with a `play`, here and now."""
    actor = own.fighter
    if isinstance(action, UseSpecial):
        action.check_unprompted(actor)
        special = action.special(actor)
        return Use(action.name, HALVES[special.takes], Type.ATTACK if special.attack else Type.NONE)
    if isinstance(action, Drop):
        return Use(action.tag, FREE, Type.NONE)
    if not isinstance(action, TurnAction):
        raise Refused("reaction_only", case="declare", action=cast(Action, action).tag)
    if action.talented and not own.knows(type(action)):
        raise Refused("no_talent", actor=actor.name, action=action.tag)
    return Use(action.tag, action.halves_here(play, own) if play else action.halves(own), action.types_for(actor))


def used(own: Profile) -> list[Use]:
    """What this round's turn has gone on so far."""
    uses = []
    for acted in own.fighter.taken:
        try:
            uses.append(use_of(own, acted.action)._replace(halves=acted.cost))
        except Refused:  # a ruling has since taken the power, special, talent or weapon away
            uses.append(Use(acted.action.tag, acted.cost, getattr(acted.action, "types", Type.NONE) & Type.ATTACK))
    return uses


def allowance(actor: Fighter) -> int:
    """The half actions in their turn."""
    return HALF if actor.effects and actor.has(PINNED) else FULL


def time_left(actor: Fighter) -> int:
    """The half actions that they have not spent."""
    return allowance(actor) - sum([acted.cost for acted in actor.taken]) if actor.taken else allowance(actor)


def check_fits(play: Play, actor: Fighter, use: Use, before: Sequence[Use], *, held: bool = False) -> None:
    """Forbid an action for which the turn has no room after those `before` it."""
    if refusal := _no_room(actor, use, allowance(actor) - sum([each.halves for each in before]), held):
        play.forbid(refusal)
    for other in before if use.halves else ():
        if refusal := _clash(actor, use, other):
            play.forbid(refusal)


def _no_room(actor: Fighter, use: Use, left: int, held: bool) -> Refused | None:
    if held and use.halves > HALF:
        case = "held"
    elif use.halves <= left:
        return None
    elif actor.has(PINNED):
        case = "pinned"
    elif left > 0:
        case = "half"
    else:
        case = "spent"
    return Refused("no_time", case=case, actor=actor.name, action=use.name)


def _clash(actor: Fighter, use: Use, other: Use) -> Refused | None:
    details = {"actor": actor.name, "action": other.name}
    if Type.ATTACK in use.types & other.types:
        return Refused("second_attack", **details)
    if other.name == use.name and other.halves:
        return Refused("same_action", **details)
    if Type.CONCENTRATION in use.types & other.types:
        return Refused("second_concentration", **details)
    return None
