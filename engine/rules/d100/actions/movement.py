"""Going somewhere. A half move is AB metres, a full move twice that, and a run six times."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from attrs import frozen

from turnlog.engine.rules.d100.conditions import RUNNING, STOOD_STILL
from turnlog.engine.rules.d100.economy import FULL, HALF, TurnAction, Type, time_left
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.rules.d100.travel import Route, stand_still, travel
from turnlog.engine.ruleset import (
    Cover,
    Effect,
    Mark,
    Metres,
    Point,
    Range,
    Refused,
    Spot,
    revisable,
    true_length,
)

Path = Annotated[tuple[Point, ...], Range(0, 100)]


@frozen(kw_only=True)
class Going(TurnAction):
    """Goes `to` a point, by any waypoints in `path`, or else so many `metres`. It ends in `cover`, or in the open."""

    types = Type.MOVEMENT
    pace: ClassVar[int]  # in half moves
    to: Point | None = None
    path: Path = ()
    metres: Annotated[Metres, Mark.BARE] | None = None
    cover: Cover = 0

    @classmethod
    def most(cls, own: Profile) -> int:
        """The metres that it covers."""
        metres = cls.pace * own.pace
        for trait in own.traits:
            metres = trait.stride(own, cls, metres)
        return metres

    def route(self, own: Profile) -> Route:
        """The way that it takes, whatever its length."""
        here = own.fighter.at
        if self.to and here:
            points = (here, *self.path, self.to)
            return Route(points, metres_along(own, points))
        if self.metres is None and (here or self.path):
            raise Refused("malformed", case="route", action=self.tag)
        return Route((), own.pace if self.metres is None else self.metres, self.to)

    def route_here(self, play: Play, own: Profile) -> Route:
        """The way that it takes round the walls."""
        if not (play.space.matters and self.to and own.fighter.at):
            return self.route(own)
        return Route.along(play.space.way(own.fighter, self.to, self.path, most=self.most(own)))

    def checked_route(self, play: Play, mover: Fighter) -> Route:
        """The way that it takes. Forbids one that is too long."""
        own = profile(play, mover)
        route = self.route_here(play, own)
        check_pace(play, own, self.tag, route.metres, self.most(own))
        for trait in own.traits if route.metres > self.pace * own.pace else ():
            trait.overreached(play, mover)
        return route


def check_pace(play: Play, own: Profile, tag: str, metres: int, most: int) -> None:
    """Forbid more metres than an action covers."""
    play.foretell(reach=most)
    if metres > most:
        details = {"actor": own.fighter.name, "action": tag, "most": most, "metres": metres}
        play.forbid(Refused("too_far", case="pace", **details))


def has_moved(fighter: Fighter) -> bool:
    """Whether they have gone anywhere this turn."""
    return not fighter.has(STOOD_STILL) and any(isinstance(acted.action, Move) for acted in fighter.taken)


@frozen(kw_only=True)
class Move(Going):
    """A half move or a full one, whichever is the cheaper that covers the distance."""

    tag, takes, pace = "move", None, 2

    def halves(self, own: Profile) -> int:
        return HALF if self.route(own).metres <= own.pace else FULL

    def halves_here(self, play: Play, own: Profile) -> int:
        return HALF if self.route_here(play, own).metres <= own.pace else FULL

    def perform(self, play: Play, actor: Fighter) -> None:
        own, route = profile(play, actor), self.checked_route(play, actor)
        if play.holding or time_left(actor) + self.halves_here(play, own) < FULL:
            play.foretell(reach=own.pace)
        if not route.metres:
            stand_still(play, actor)
        travel(play, actor, route, self.cover)


@frozen(kw_only=True)
class Run(Going):
    """Up to six half moves. Until the next turn, attacks on the runner are WS +20 and BS −20."""

    tag, takes, pace = "run", FULL, 6

    def perform(self, play: Play, actor: Fighter) -> None:
        own, route = profile(play, actor), self.checked_route(play, actor)
        if is_a_run(play, route):
            play.afflict(actor, Effect(RUNNING, until=play.next_turn(actor)))
            for trait in own.traits:
                trait.dashing(play, actor)
        travel(play, actor, route, self.cover)


@frozen(kw_only=True)
class TacticalAdvance(Going):
    """Up to a full move from cover to `cover`, keeping the old cover on the way."""

    tag, takes, pace = "tactical_advance", FULL, 2

    def perform(self, play: Play, actor: Fighter) -> None:
        if not play.space.shelter(actor):
            raise Refused("no_cover", case="start", actor=actor.name)
        if not (self.cover or (play.space.matters and self.to and play.space.shelter(actor, self.to))):
            raise Refused("no_cover", case="end")
        travel(play, actor, self.checked_route(play, actor), self.cover, covered=True)


@frozen(kw_only=True)
class Disengage(Going):
    """A half move out of melee that draws no free attack."""

    tag, takes, pace = "disengage", FULL, 1

    def halves(self, own: Profile) -> int:
        has_struck = any(getattr(acted.action, "attack", False) for acted in own.fighter.taken)
        return HALF if has_struck and own.has(Quirk.SLIPS_AWAY) else FULL

    def perform(self, play: Play, actor: Fighter) -> None:
        travel(play, actor, self.checked_route(play, actor), self.cover, careful=True)


@revisable
def is_a_run(play: Play, route: Route) -> bool:
    """Running on the spot earns nothing."""
    return route.metres > 0


@revisable
def metres_along(own: Profile, points: Sequence[Spot]) -> int:
    """How long a way is."""
    return true_length(points)
