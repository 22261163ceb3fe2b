"""Doors."""

from attrs import frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.economy import FULL, HALF, TurnAction
from turnlog.engine.rules.d100.sheet import Fighter, Play


@frozen
class OpenDoor(ruleset.OpenDoor, TurnAction):
    """Open a `door` within 2 m, or learn that it is locked."""

    takes = HALF


@frozen
class CloseDoor(ruleset.CloseDoor, TurnAction):
    """Shut a `door` within 2 m."""

    takes = HALF


@frozen
class ForceDoor(ruleset.ForceDoor, TurnAction):
    """A Strength test breaks open a `door` within 2 m."""

    takes = FULL

    def is_strong_enough(self, play: Play, actor: Fighter) -> bool:
        return ruleset.succeeded(check(play, actor, self.tag, "s", [], []))


DOORS = (OpenDoor, CloseDoor, ForceDoor)
