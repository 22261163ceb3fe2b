"""Getting up, lying down, and mounting."""

from typing import Literal

from attrs import frozen

from turnlog.engine.rules.d100.conditions import MOUNTED, PRONE
from turnlog.engine.rules.d100.economy import FREE, HALF, TurnAction, Type
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import Effect, Refused, revisable


@frozen(kw_only=True)
class Stand(TurnAction):
    """Get `up`, `mount` or `dismount`."""

    tag, takes, types = "stand", HALF, Type.MOVEMENT
    how: Literal["up", "mount", "dismount"] = "up"

    def perform(self, play: Play, actor: Fighter) -> None:
        if self.how == "up":
            get_up(play, actor)
        elif self.how == "dismount":
            play.relieve(actor, MOUNTED)
        elif actor.has(PRONE):
            raise Refused("cannot_mount", case="prone", actor=actor.name)
        elif actor.has(MOUNTED):
            raise Refused("cannot_mount", case="mounted", actor=actor.name)
        else:
            play.afflict(actor, Effect(MOUNTED))


@frozen
class DropProne(TurnAction):
    """Lie flat."""

    tag, takes = "drop_prone", FREE

    def perform(self, play: Play, actor: Fighter) -> None:
        if actor.has(PRONE):
            raise Refused("already_prone", actor=actor.name)
        play.afflict(actor, Effect(PRONE))


@revisable
def get_up(play: Play, actor: Fighter) -> None:
    """Stop lying down."""
    if not actor.has(PRONE):
        raise Refused("already_up", actor=actor.name)
    play.relieve(actor, PRONE)
