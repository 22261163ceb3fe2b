"""What the actions that roll a pool have in common."""

from collections.abc import Sequence
from typing import Annotated

from attrs import frozen

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.sheet import Fighter, Round
from turnlog.engine.ruleset import (
    Action,
    Audience,
    Mark,
    Metres,
    Point,
    Range,
    Refused,
    Rolled,
    Step,
    Term,
    UseSpecial,
    distance,
)

Share = Annotated[int, Range(1, 1_000), Mark.BARE]


@frozen(kw_only=True)
class Pooled(Action):
    """`dice` is its share of a split. `willpower` buys one sure success, and `specialty` makes 10s count more."""

    dice: Annotated[Share | None, Audience.SIDE] = None
    willpower: bool = False
    specialty: bool = False

    def rolls_on(self, play: Round, fighter: Fighter) -> tuple[str, ...]:
        """The traits that make up its pool."""
        raise NotImplementedError

    def check(self, play: Round, fighter: Fighter) -> None:
        """Refuse what is wrong however the round goes. It runs on declaring, and again on acting."""
        if self.willpower:
            rolls.check_willpower(fighter)


@frozen(kw_only=True)
class OnTheMove(Pooled):
    """An action that can be taken while `moving`: so many metres, or to a point."""

    moving: Metres | Point | None = None

    def check(self, play: Round, fighter: Fighter) -> None:
        super().check(play, fighter)
        check_jog(fighter, metres_to(fighter, self.moving))

    def set_off(self, play: Round, fighter: Fighter) -> list[Term]:
        """Make the move, and return the pool that is left for the action."""
        step = play.step or Step(self)
        if self.dice and step.dice is not None and self.dice > step.dice:
            raise Refused("too_many_dice", f"{fighter.name} declared {step.dice} dice for this slot, not {self.dice}.")
        pool = rolls.share_of(play, fighter, self.rolls_on(play, fighter), self.dice or step.dice)
        metres = metres_to(fighter, self.moving)
        if metres or isinstance(self.moving, tuple):
            play.move(fighter, self.moving if isinstance(self.moving, tuple) else None, metres)
        return [*pool, Term("moving", -dice_for(play, metres))]

    def roll(
        self, play: Round, fighter: Fighter, pool: Sequence[Term], difficulty: Sequence[Term], *tags: str
    ) -> Rolled:
        """Roll for it, with what its slot carries."""
        return rolls.attempt(
            *(play, fighter, self.tag, pool, difficulty, tags),
            carried=play.step.modifiers if play.step else (),
            willpower=self.willpower,
            specialty=self.specialty,
        )


def actions_left(fighter: Fighter) -> list[int]:
    """The places in their plan that hold an action. A free special is none, so it cannot be traded for one."""
    free = [name for name, special in fighter.sheet.specials.items() if special.takes == "free"]
    steps = enumerate(fighter.plan)
    return [index for index, step in steps if not (isinstance(step.action, UseSpecial) and step.action.name in free)]


def metres_to(fighter: Fighter, way: int | tuple[int, int] | None) -> int:
    """The length of a move that is given in metres or as a point."""
    if isinstance(way, tuple):
        return distance(fighter.at, way) if fighter.at else 0
    return way or 0


def dice_for(play: Round, metres: int) -> int:
    """What moving costs an action: a die for every few metres, or part of them."""
    return -(-metres // play.options.metres_per_die)


def check_jog(fighter: Fighter, metres: int) -> None:
    """Refuse more than can be covered while doing something else."""
    if metres > fighter.sheet.jog:
        cause = f"{fighter.name} can cover {fighter.sheet.jog} m at a jog, not {metres}. Use `move` to run."
        raise Refused("too_far", cause)
