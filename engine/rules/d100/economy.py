"""A turn is one full action or two different half actions, with at most one attack and one concentration."""

from collections.abc import Sequence
from enum import Flag, auto
from typing import ClassVar, NamedTuple, cast

from turnlog.engine.rules.d100.conditions import PINNED
from turnlog.engine.rules.d100.sheet import Fighter
from turnlog.engine.ruleset import Action, Refused, UseSpecial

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

    def halves(self, actor: Fighter) -> int:
        """Its cost, in half actions."""
        return self.takes or FREE

    def types_for(self, actor: Fighter) -> Type:
        """Its types, in this actor's hands."""
        return self.types


class Use(NamedTuple):
    """One action's claim on a turn."""

    name: str
    halves: int
    types: Type


def use_of(actor: Fighter, action: object) -> Use:
    """What an action would claim."""
    if isinstance(action, UseSpecial):
        special = action.special(actor)
        return Use(action.name, HALVES[special.takes], Type.ATTACK if special.attack else Type.NONE)
    if not isinstance(action, TurnAction):
        raise Refused("reaction_only", f"{cast(Action, action).tag} is a reaction, which needs no declaring.")
    return Use(action.tag, action.halves(actor), action.types_for(actor))


def used(actor: Fighter) -> list[Use]:
    """What this round's turn has gone on so far."""
    uses = []
    for acted in actor.taken:
        try:
            uses.append(use_of(actor, acted.action)._replace(halves=acted.cost))
        except Refused:  # a ruling has since taken the power, special or weapon away
            uses.append(Use(acted.action.tag, acted.cost, Type.NONE))
    return uses


def allowance(actor: Fighter) -> int:
    """The half actions in their turn."""
    return HALF if actor.has(PINNED) else FULL


def check_fits(actor: Fighter, use: Use, before: Sequence[Use], *, held: bool = False) -> None:
    """Refuse an action for which the turn has no room after those `before` it."""
    left, name = allowance(actor) - sum(each.halves for each in before), actor.name
    if held and use.halves > HALF:
        raise Refused("no_time", f"{name} holds a half action, and {_words(use)} is a full one.")
    if use.halves > left:
        why = (
            "is pinned, and has one half action a turn"
            if actor.has(PINNED)
            else f"has {'only a' if left else 'no'} half action left"
        )
        raise Refused("no_time", f"{name} {why}: there is no room for {_words(use)}.")
    way_out = "The other half action must be something else, such as move, ready or stand."
    for other in before if use.halves else ():
        if Type.ATTACK in use.types & other.types:
            raise Refused("second_attack", f"{name} has already attacked this turn ({_words(other)}). {way_out}")
        if other.name == use.name and other.halves:
            raise Refused("same_action", f"{name} cannot take the same half action twice in a turn ({_words(use)}).")
        if Type.CONCENTRATION in use.types & other.types:
            cause = f"{name} has already concentrated this turn ({_words(other)}). {way_out}"
            raise Refused("second_concentration", cause)


def _words(use: Use) -> str:
    return use.name.replace("_", " ")
