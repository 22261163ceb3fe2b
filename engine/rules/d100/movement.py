"""The movement actions. A half move is AB metres; a full move, a charge and a run are 2, 3 and 6 times that."""

from typing import Annotated, ClassVar, Literal

from attrs import frozen

from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.attacks import MayGrab
from turnlog.engine.rules.d100.checks import check, skill
from turnlog.engine.rules.d100.conditions import AIMING, MOUNTED, PRONE, RUNNING
from turnlog.engine.rules.d100.economy import FREE, FULL, HALF, TurnAction, Type
from turnlog.engine.rules.d100.events import Leapt
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.rules.d100.travel import Route, travel
from turnlog.engine.ruleset import (
    REACH,
    Cover,
    Effect,
    Mark,
    Metres,
    Point,
    Range,
    Refused,
    Term,
    along,
    distance,
    length,
    succeeded,
)

Path = Annotated[tuple[Point, ...], Range(0, 100)]
_RUN_UP = 4


@frozen(kw_only=True)
class Going(TurnAction):
    """Goes `to` a point, by any waypoints in `path`, or else so many `metres`. It ends in `cover`, or in the open."""

    types = Type.MOVEMENT
    pace: ClassVar[int]  # in half moves
    to: Point | None = None
    path: Path = ()
    metres: Annotated[Metres, Mark.BARE] | None = None
    cover: Cover = 0

    def route(self, mover: Fighter) -> Route:
        """The way that it takes, whatever its length."""
        if self.to and mover.at:
            points = (mover.at, *self.path, self.to)
            return Route(points, length(points))
        if self.metres is None and (mover.at or self.path):
            raise Refused("malformed", f"{self.tag} needs `to`, a point, or else `metres`.")
        return Route((), mover.sheet.bonus("ag") if self.metres is None else self.metres, self.to)

    def checked_route(self, mover: Fighter) -> Route:
        """The way that it takes. Refuses one that is too long."""
        route = self.route(mover)
        _check_pace(mover, self.tag, route.metres, self.pace)
        return route


def _check_pace(mover: Fighter, tag: str, metres: int, pace: int) -> None:
    if metres > (most := pace * mover.sheet.bonus("ag")):
        raise Refused("too_far", f"{mover.name} covers up to {most} m with {tag.replace('_', ' ')}, not {metres} m.")


@frozen(kw_only=True)
class Move(Going):
    """A half move or a full one, whichever is the cheaper that covers the distance."""

    tag, takes, pace = "move", None, 2

    def halves(self, actor: Fighter) -> int:
        return HALF if self.route(actor).metres <= actor.sheet.bonus("ag") else FULL

    def perform(self, play: Round, actor: Fighter) -> None:
        travel(play, actor, self.checked_route(actor), self.cover)


@frozen(kw_only=True)
class Run(Going):
    """Up to six half moves. Until the next turn, attacks on the runner are WS +20 and BS −20."""

    tag, takes, pace = "run", FULL, 6

    def perform(self, play: Round, actor: Fighter) -> None:
        route = self.checked_route(actor)
        play.afflict(actor, Effect(RUNNING, until=play.next_turn(actor)))
        travel(play, actor, route, self.cover)


@frozen(kw_only=True)
class TacticalAdvance(Going):
    """Up to a full move from cover to `cover`, keeping the old cover on the way."""

    tag, takes, pace = "tactical_advance", FULL, 2

    def perform(self, play: Round, actor: Fighter) -> None:
        if not actor.cover:
            raise Refused("no_cover", f"{actor.name} is not in cover, and a tactical advance starts from it: `move`.")
        if not self.cover:
            raise Refused("no_cover", "A tactical advance ends in cover: give its armour points as `cover`.")
        travel(play, actor, self.checked_route(actor), self.cover, covered=True)


@frozen(kw_only=True)
class Disengage(Going):
    """A half move out of melee that draws no free attack."""

    tag, takes, pace = "disengage", FULL, 1

    def perform(self, play: Round, actor: Fighter) -> None:
        travel(play, actor, self.checked_route(actor), self.cover, careful=True)


@frozen(kw_only=True)
class Charge(MayGrab):
    """Up to three half moves, the last 4 m straight at the target, ending 1 m short. Then WS +20."""

    tag, takes, types = "charge", FULL, Type.ATTACK | Type.MOVEMENT
    needs = Need(melee=True, ranged=False, closing=True)
    path: Path = ()

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        target = play[self.target]
        if actor.at and target.at:
            points = (actor.at, *self.path)
            straight = distance(points[-1], target.at)
            route = Route((*points, along(target.at, points[-1], REACH)), length(points) + straight - REACH)
        else:
            straight = _RUN_UP if self.metres is None else self.metres
            route = Route((), straight - REACH)
        if straight < _RUN_UP:
            raise Refused("no_run_up", f"A charge needs its last 4 m straight at {target.name}, and has {straight} m.")
        _check_pace(actor, self.tag, route.metres, 3)
        if travel(play, actor, route):
            self.hit(play, play[actor.id], arm, Term(self.tag, 20))
        else:
            play.relieve(actor, AIMING)


@frozen(kw_only=True)
class Jump(TurnAction):
    """Strength and Athletics: SB metres `long`, toward `to`, or SB × 20 cm `high`. Half of that on a failure."""

    tag, takes, types = "jump", FULL, Type.MOVEMENT
    direction: Literal["long", "high"] = "long"
    to: Point | None = None

    def perform(self, play: Round, actor: Fighter) -> None:
        strength, long = actor.sheet.bonus("s"), self.direction == "long"
        if self.to and not long:
            raise Refused("malformed", "A high jump lands where it began: leave `to` out.")
        if self.to and actor.at and (wanted := distance(actor.at, self.to)) > strength:
            raise Refused("too_far", f"{actor.name} can jump {strength} m, not {wanted} m.")
        made = succeeded(check(play, actor, "jump", "s", [skill(actor, "athletics")], ["athletics"]))
        centimetres = strength * (100 if long else 20) // (1 if made else 2)
        play.emit(Leapt(actor.id, self.direction, centimetres))
        if actor.at and self.to:
            fell_short = distance(actor.at, self.to) * 100 > centimetres
            points = (actor.at, along(actor.at, self.to, centimetres // 100) if fell_short else self.to)
            travel(play, actor, Route(points, length(points)))
        elif long:
            travel(play, actor, Route((), centimetres // 100, self.to))


@frozen(kw_only=True)
class Stand(TurnAction):
    """Get `up`, `mount` or `dismount`."""

    tag, takes, types = "stand", HALF, Type.MOVEMENT
    how: Literal["up", "mount", "dismount"] = "up"

    def perform(self, play: Round, actor: Fighter) -> None:
        if self.how == "up":
            play.relieve(actor, PRONE)
        elif self.how == "dismount":
            play.relieve(actor, MOUNTED)
        elif actor.has(PRONE) or actor.has(MOUNTED):
            raise Refused("cannot_mount", f"{actor.name} is {'prone' if actor.has(PRONE) else 'already mounted'}.")
        else:
            play.afflict(actor, Effect(MOUNTED))


@frozen
class DropProne(TurnAction):
    """Lie flat."""

    tag, takes = "drop_prone", FREE

    def perform(self, play: Round, actor: Fighter) -> None:
        if actor.has(PRONE):
            raise Refused("already_prone", f"{actor.name} is already prone.")
        play.afflict(actor, Effect(PRONE))
