"""Getting about: by itself, and while doing something else."""

from collections.abc import Sequence
from typing import Annotated

from attrs import frozen

from turnlog.engine.rules.pool.conditions import pace
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import HELD, AtADoor, Deed, Mark, Metres, Point, Range, Refused, Spot, distance, replace

PoolCover = Annotated[int, Range(0, 4)]
Way = int | Spot | None


def metres_to(play: Play, fighter: Fighter, way: Way) -> int:
    """The length of a move that is given in metres or as a point. A door that is declared may yet make it straight."""
    if not isinstance(way, tuple):
        return way or 0
    if fighter.at is None:
        return 0
    opens_a_door = play.state.phase == "declaration" and any(
        isinstance(each, AtADoor) for each in fighter.declared or ()
    )
    if not play.space.matters or opens_a_door:
        return distance(fighter.at, way)
    return play.space.way(fighter, way, most=pace(play, fighter).run).metres


def travel(play: Play, fighter: Fighter, to: Spot | None, metres: int, cover: int) -> None:
    """Make a move whose length has been checked."""
    if play.space.matters and to and fighter.at:
        play.follow(fighter, play.space.way(fighter, to, most=pace(play, fighter).run), cover)
    else:
        play.move(fighter, to, metres, cover)


def arrived(fighter: Fighter, way: Way) -> Fighter:
    """The fighter as they would stand after such a move."""
    return replace(fighter, at=way) if isinstance(way, tuple) else fighter


def dice_for(play: Play, metres: int) -> int:
    """What moving costs an action: a die for every few metres, or part of them."""
    return -(-metres // play.options.metres_per_die)


def past_a_jog(play: Play, fighter: Fighter, metres: int) -> Refused | None:
    """The refusal of more than can be covered while doing something else."""
    if not metres or metres <= (jog := pace(play, fighter).jog):
        return None
    return Refused("too_far", actor=fighter.name, most=jog, metres=metres, case="jog")


def check_jog(play: Play, fighter: Fighter, metres: int) -> None:
    """Refuse more than a jog, in the action in hand."""
    if refusal := past_a_jog(play, fighter, metres):
        play.forbid(refusal)


def check_unheld(play: Play, fighter: Fighter) -> None:
    """Refuse a move by somebody who is `held`, or rides."""
    if fighter.aboard and not any(each.tag == "alight" for each in fighter.declared or ()):
        raise Refused("aboard", actor=fighter.name)
    if play.rules.is_under(fighter, HELD):
        play.forbid(Refused("held", actor=fighter.name))


def check_moving(play: Play, fighter: Fighter, moving: Way, cover: int | None) -> None:
    """Refuse the move that goes with an action."""
    if moving is not None:
        check_unheld(play, fighter)
        play.foretell(reach=pace(play, fighter).jog)
    check_jog(play, fighter, metres_to(play, fighter, moving))
    if cover is not None and moving is None:
        raise Refused("cover_needs_moving")


def go(play: Play, fighter: Fighter, moving: Way, cover: int | None) -> int:
    """Make the move that goes with an action, and return the dice that it costs."""
    metres = metres_to(play, fighter, moving)
    if metres or isinstance(moving, tuple) or cover is not None:
        travel(play, play[fighter.id], moving if isinstance(moving, tuple) else None, metres, cover or 0)
    return dice_for(play, metres)


@frozen(kw_only=True)
class Move(Planned):
    """Jog or run, `to` a point or so many `metres`, and end in `cover` or in the open."""

    tag, whole, in_flight = "move", True, True
    to: Point | None = None
    metres: Annotated[Metres, Mark.BARE] | None = None
    cover: PoolCover = 0

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        play.foretell(reach=pace(play, fighter).run)
        if not earlier:  # a later one starts from somewhere else
            self.check_ready(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        play.foretell(reach=pace(play, fighter).run)
        check_unheld(play, fighter)
        if self.to is None and self.metres is None:
            raise Refused("malformed", case="move")
        if (metres := self._length(play, fighter)) > (most := pace(play, fighter).run):
            play.forbid(Refused("too_far", actor=fighter.name, most=most, metres=metres, case="run"))

    def perform(self, play: Play, actor: Fighter) -> None:
        travel(play, actor, self.to, self._length(play, actor), self.cover)

    def _length(self, play: Play, mover: Fighter) -> int:
        return metres_to(play, mover, self.to if self.to and mover.at else self.metres)


@frozen
class Stand(Planned):
    """Get up."""

    tag, in_flight = "stand", True

    def perform(self, play: Play, actor: Fighter) -> None:
        play.relieve(actor, "prone")
