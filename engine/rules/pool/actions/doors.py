"""Doors."""

from collections.abc import Sequence

from attrs import frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Fighter, Play


@frozen(slots=False)
class _Planned(ruleset.AtADoor, Planned):
    in_flight = True

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[ruleset.Deed]) -> None:
        play.doors.state(fighter, self.door)
        if not earlier:  # they may stand somewhere else by then
            self.check_ready(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        play.doors.check(fighter, self.door, to_open=self.opens)


@frozen(slots=False)
class OpenDoor(ruleset.OpenDoor, _Planned):
    """Open a `door` within 2 m, or learn that it is locked. It is free in a round with a move, or else takes a die."""

    in_passing = True


@frozen(slots=False)
class CloseDoor(ruleset.CloseDoor, _Planned):
    """Shut a `door` within 2 m. It is free in a round with a move, or else takes a die."""

    in_passing = True


@frozen(slots=False)
class ForceDoor(ruleset.ForceDoor, _Planned, Pooled):
    """Strength and Athletics break open a `door` within 2 m."""

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "strength", "athletics"

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.check(play, fighter)
        super().check_ready(play, fighter)

    def is_strong_enough(self, play: Play, actor: Fighter) -> bool:
        return ruleset.succeeded(self.roll(play, actor, self.set_off(play, actor), [self.base()]))


DOORS = (OpenDoor, CloseDoor, ForceDoor)
