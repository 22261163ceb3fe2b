"""What every action of the game says of itself, and the places that actions take in a plan."""

from collections.abc import Sequence
from typing import Any, ClassVar

from attrs import evolve

from turnlog.engine.rules.pool.conditions import BODILESS, FLEEING, clinches, is_under
from turnlog.engine.rules.pool.events import Reserved
from turnlog.engine.rules.pool.sheet import Fighter, Play, Reserve
from turnlog.engine.ruleset import Action, Deed, Drop, Event, Modifier, Refused, Step, UseSpecial, revisable

EXTRA = Modifier("extra_action")  # marks a step that Celerity bought
CLOSING_IN = "closing_in"  # the label of the dice that a step has lost to it
PHYSICAL = ("strength", "dexterity", "stamina")


class Planned(Action):
    """An action of this game. Its checks change nothing, so they can be asked at any time."""

    __slots__ = ()
    free: ClassVar[bool] = False  # it takes no slot and no dice
    in_passing: ClassVar[bool] = False  # it is free in a round with a move
    whole: ClassVar[bool] = False  # it cannot be part of a split
    mental: ClassVar[bool] = False  # without a physical trait in its pool, Celerity cannot buy it
    in_a_clinch: ClassVar[bool] = False
    in_flight: ClassVar[bool] = False

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        """The traits that make up its pool, if it has one."""
        return ()

    def dice_in_a_split(self, play: Play, fighter: Fighter) -> int | None:
        """The dice that it takes of a split; None for an even share."""
        return 1

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        """Refuse what cannot come right, whatever the `earlier` actions of the declaration achieve."""

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        """Refuse what cannot be done at this moment."""


def traits_of(play: Play, fighter: Fighter, action: Deed) -> tuple[str, ...]:
    """The traits of an action's pool. A special has one if its user makes its test."""
    if isinstance(action, UseSpecial):
        special = action.special(fighter)
        return special.test.traits if special.test and special.user_tests else ()
    return action.rolls_on(play, fighter) if isinstance(action, Planned) else ()


def is_free(fighter: Fighter, action: Deed) -> bool:
    """Whether it takes no action."""
    if isinstance(action, UseSpecial):
        return action.special(fighter).takes == "free"
    if isinstance(action, Drop):
        return True
    if isinstance(action, Planned) and action.in_passing:
        return any(each.tag == "move" or getattr(each, "moving", None) for each in fighter.declared or ())
    return isinstance(action, Planned) and action.free


def actions_left(fighter: Fighter) -> list[int]:
    """The places in their plan that hold an action. What is free is none, so it cannot be traded for one."""

    def lost(action: Deed) -> bool:
        return isinstance(action, UseSpecial) and action.name not in fighter.sheet.specials

    return [place for place, step in enumerate(fighter.plan) if lost(step.action) or not is_free(fighter, step.action)]


def spent_closing_in(step: Step) -> int:
    """The dice that a step has lost by coming within reach."""
    return -sum(each.bonus for each in step.modifiers if each.label == CLOSING_IN)


def set_aside(play: Play, fighter: Fighter, **changes: Any) -> None:
    """Change what their declaration has set aside."""
    play.emit(Reserved(fighter.id, evolve(play[fighter.id].status.reserve or Reserve(), **changes)))


def check_at_liberty(play: Play, fighter: Fighter, action: Deed, *, let_go: bool = False) -> None:
    """Refuse what a clinch, flight or a shape rules out. With `let_go`, the clinch may be over by then."""
    if not fighter.effects or is_free(fighter, action):
        return
    if clinches(fighter) and not let_go and not getattr(action, "in_a_clinch", False):
        raise Refused("clinched", actor=fighter.name)
    if getattr(action, "attack", False) and is_under(play, fighter, BODILESS):
        raise Refused("bodiless", actor=fighter.name)
    if is_under(play, fighter, FLEEING) and not getattr(action, "in_flight", False):
        raise Refused("fleeing", actor=fighter.name)


@revisable
def check_physical(play: Play, fighter: Fighter, action: Deed) -> None:
    """Refuse, as an extra action of Celerity, one that speed is no help to."""
    if isinstance(action, Planned) and action.mental and not set(action.rolls_on(play, fighter)) & set(PHYSICAL):
        play.forbid(Refused("not_physical", action=action.tag))


def unsplittable(action: Deed) -> Refused:
    """The refusal of an action that takes all of a pool."""
    if action.tag == "move":
        return Refused("move_in_split")
    return Refused("whole_round", action=action.tag)


@revisable
def marks_of_celerity(play: Play) -> tuple[Modifier, ...]:
    """What a step bears that Celerity bought."""
    return (EXTRA,)


@revisable
def tell(play: Play, event: Event) -> None:
    """Log why something did or did not happen. It changes nothing."""
    play.emit(event)
