"""The actions that roll nothing."""

from typing import Annotated

from attrs import frozen

from turnlog.engine.rules.pool.base import metres_to
from turnlog.engine.rules.pool.defences import PoolCover
from turnlog.engine.rules.pool.sheet import Fighter, Round, weapon_of
from turnlog.engine.ruleset import Action, AmmoChanged, Mark, Metres, Name, Point, Refused


@frozen(kw_only=True)
class Move(Action):
    """Jog or run, `to` a point or so many `metres`, and end in `cover` or in the open."""

    tag = "move"
    to: Point | None = None
    metres: Annotated[Metres, Mark.BARE] | None = None
    cover: PoolCover = 0

    def length(self, mover: Fighter) -> int:
        """The metres that it covers. Refuses more than a run."""
        if self.to is None and self.metres is None:
            raise Refused("malformed", "move needs `to` or `metres`.")
        metres = metres_to(mover, self.to if self.to and mover.at else self.metres)
        if metres > mover.sheet.run:
            raise Refused("too_far", f"{mover.name} can run {mover.sheet.run} m, not {metres}.")
        return metres

    def perform(self, play: Round, actor: Fighter) -> None:
        play.move(actor, self.to, self.length(actor), self.cover)


@frozen(kw_only=True)
class Reload(Action):
    """Fill a firearm's clip; without a `weapon`, the first by name that is not full."""

    tag = "reload"
    weapon: Name | None = None

    def perform(self, play: Round, actor: Fighter) -> None:
        ammo = actor.status.ammo
        name = self.weapon or min(ammo, key=lambda each: ammo[each] == weapon_of(actor, each).clip, default=None)
        clip = weapon_of(actor, name).clip
        if name is None or clip is None:
            raise Refused("no_clip", f"{actor.name} has no {name or 'weapon'} with a clip to reload.")
        play.emit(AmmoChanged(actor.id, name, clip))


@frozen
class Stand(Action):
    """Get up."""

    tag = "stand"

    def perform(self, play: Round, actor: Fighter) -> None:
        play.relieve(actor, "prone")
