"""What the actions that roll a pool have in common."""

from collections.abc import Sequence
from typing import Annotated

from attrs import frozen

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.actions.movement import PoolCover, check_moving, go
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Difficulty, Fighter, Play
from turnlog.engine.ruleset import Audience, Deed, Mark, Metres, Point, Range, Refused, Rolled, Step, Term

Share = Annotated[int, Range(1, 1_000), Mark.BARE]


@frozen(kw_only=True)
class Pooled(Planned):
    """`dice` is its share of a split. `willpower` buys one sure success, and `specialty` makes 10s count more.

    The GM's `difficulty` stands in for the usual one, before range, cover and modifiers.
    """

    dice: Annotated[Share | None, Audience.SIDE] = None
    willpower: bool = False
    specialty: bool = False
    difficulty: Annotated[Difficulty, Mark.GM] | None = None

    @property
    def purpose(self) -> str:
        """What its roll is called."""
        return self.tag

    def dice_in_a_split(self, play: Play, fighter: Fighter) -> int | None:
        return self.dice

    def accuracy(self, fighter: Fighter) -> int:
        """The dice that its pool has beyond its traits, before any split."""
        return 0

    def tags(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        """What a modifier may name to apply to it, beside `all` and its purpose."""
        return self.rolls_on(play, fighter)

    def check(self, play: Play, fighter: Fighter) -> None:
        """Refuse what is wrong however the round goes. It runs on declaring, and again on acting."""
        if self.willpower:
            rolls.check_willpower(play, fighter, reacting=self.reaction)

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        self.check(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.check(play, fighter)

    def base(self, usual: Term = rolls.STANDARD) -> Term:
        """The difficulty that it starts from."""
        return usual if self.difficulty is None else Term("difficulty", self.difficulty)

    def set_off(self, play: Play, fighter: Fighter) -> list[Term]:
        """Begin, and return the pool that its slot leaves it."""
        step = play.step or Step(self)
        if self.dice and step.dice is not None and self.dice > step.dice:
            play.forbid(more_than_declared(fighter, step.dice, self.dice))
        traits = self.rolls_on(play, fighter)
        return rolls.share_of(play, fighter, traits, self.dice or step.dice, self.accuracy(fighter))

    def roll(self, play: Play, fighter: Fighter, pool: Sequence[Term], difficulty: Sequence[Term]) -> Rolled:
        """Roll for it, with what its slot carries."""
        return rolls.attempt(
            *(play, fighter, self.purpose, pool, difficulty, self.tags(play, fighter)),
            carried=play.step.modifiers if play.step and not self.reaction else (),
            willpower=self.willpower,
            specialty=self.specialty,
        )


@frozen(kw_only=True)
class OnTheMove(Pooled):
    """An action that can be taken while `moving`, so many metres or to a point, and so end in `cover`."""

    moving: Metres | Point | None = None
    cover: PoolCover | None = None

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        check_moving(play, fighter, self.moving, self.cover)

    def set_off(self, play: Play, fighter: Fighter) -> list[Term]:
        return [*super().set_off(play, fighter), Term("moving", -go(play, fighter, self.moving, self.cover))]


def more_than_declared(fighter: Fighter, declared: int, dice: int) -> Refused:
    """The refusal of more dice than a slot has."""
    return Refused("too_many_dice", actor=fighter.name, most=declared, dice=dice, case="slot")
