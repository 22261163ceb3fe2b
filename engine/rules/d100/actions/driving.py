"""At the wheel, and getting on and off."""

from typing import Annotated

from attrs import evolve, field, frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.d100 import melee, motion
from turnlog.engine.rules.d100.actions.armed import Attack
from turnlog.engine.rules.d100.actions.movement import Path, check_pace
from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.bodies import figures
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import DRIVEN, ENGAGED, EVADING, SPEEDING
from turnlog.engine.rules.d100.economy import FULL, HALF, TurnAction, Type, time_left
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play, Weapon
from turnlog.engine.rules.d100.striking import damage, pipeline, steps
from turnlog.engine.rules.d100.striking.damage import Blow
from turnlog.engine.rules.d100.striking.strike import PASSING, UNROLLED, Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.rules.d100.travel import Route, break_away, travel
from turnlog.engine.ruleset import (
    HELD,
    REACH,
    Action,
    Degrees,
    Effect,
    Mark,
    Metres,
    Moment,
    Point,
    Refused,
    Spot,
    Term,
    Throw,
    Way,
    Who,
    along,
    apart,
    approach,
    bearing,
    distance,
    replace,
    succeeded,
    true_length,
)

_A_TURN = 90  # degrees
_LOST_IN_PASSING = 3  # the degrees of failure at which a hit and run goes out of control
_A_DEGREE = 5  # metres, when flooring it


class AtTheWheel(TurnAction):
    """An action that moves the vehicle that they drive. It moves once a round, whoever drives."""

    __slots__ = ()
    types = Type.MOVEMENT

    def vehicle(self, play: Play, driver: Fighter) -> Fighter:
        """What they drive, if it can move."""
        vehicle = play.riding.driven(driver)
        if play.rules.is_under(vehicle, HELD) or not play.rules.can_act(vehicle):
            play.forbid(Refused("held", actor=vehicle.name))
        if vehicle.has(DRIVEN):
            play.forbid(Refused("driven", name=vehicle.name))
        return vehicle


def _heading(vehicle: Fighter, route: Route) -> int:
    legs = [(a, b) for a, b in zip(route.points, route.points[1:], strict=False) if a != b]
    return bearing(*legs[-1]) if legs else vehicle.facing or 0


def _lengths(vehicle: Fighter, metres: int) -> int:
    """How many of its own lengths so many metres are, rounded up."""
    return -(-metres // (2 * figures(vehicle).radius + 1))


def _check_turn(play: Play, vehicle: Fighter, facing: int, most: int) -> None:
    if (degrees := apart(vehicle.facing or 0, facing)) > most:
        play.forbid(Refused("too_sharp", name=vehicle.name, degrees=degrees, most=most))


def _straight(play: Play, vehicle: Fighter, to: Spot | None, metres: int) -> Route:
    if not (vehicle.at and to):
        return Route((), metres, to)
    points = (vehicle.at, to)
    return Route(points, metres, way=Way(points, metres) if play.space.matters else None)


def _go(play: Play, vehicle: Fighter, route: Route, facing: int, pace: int | None = None) -> bool:
    """Take it along a route, which is as fast as `pace` metres, and say whether it got there in one piece."""
    play.afflict(vehicle, Effect(DRIVEN, until=Moment(play.state.round), condition=False))
    play.riding.turn(vehicle, facing)
    motion.set_going(play, vehicle, route.metres if pace is None else pace)
    riders, is_barred = play.riding.riders(vehicle), route.way and play.space.trail(route.way).denied
    arrived = travel(play, play[vehicle.id], route, careful=True)
    for rider in riders if route.metres else ():
        melee.untie(play, rider, ENGAGED)
        play.rules.ruled(play, rider)
    if is_barred and motion.gear(now := play[vehicle.id]):
        motion.crash(play, now, play.riding.driver(now) or now)
    return arrived and not play[vehicle.id].down


@frozen(kw_only=True)
class Steered(AtTheWheel):
    """Goes `to` a point, by any waypoints in `path`, or else so many `metres`. It ends `facing` the way it came."""

    to: Point | None = None
    path: Path = ()
    metres: Annotated[Metres, Mark.BARE] | None = None
    facing: Degrees | None = None

    def route(self, vehicle: Fighter) -> Route:
        """The way that it takes, walls aside."""
        if self.to and vehicle.at:
            return Route(points := (vehicle.at, *self.path, self.to), true_length(points))
        if self.metres is None and (vehicle.at or self.path):
            raise Refused("malformed", case="route", action=self.tag)
        return Route((), figures(vehicle).speed if self.metres is None else self.metres, self.to)

    def route_here(self, play: Play, vehicle: Fighter) -> Route:
        """The way that it takes round the walls."""
        if not (play.space.matters and self.to and vehicle.at):
            return self.route(vehicle)
        return Route.along(play.space.way(vehicle, self.to, self.path, most=2 * figures(vehicle).speed))

    def course(self, play: Play, vehicle: Fighter, most: int) -> tuple[Route, int]:
        """Its route and its last facing. Forbids what is too far, or over a right angle for each of its lengths."""
        route = self.route_here(play, vehicle)
        check_pace(play, profile(play, vehicle), self.tag, route.metres, most)
        facing = _heading(vehicle, route) if self.facing is None else self.facing
        _check_turn(play, vehicle, facing, _A_TURN * _lengths(vehicle, route.metres))
        return route, facing


@frozen(kw_only=True)
class Drive(Steered):
    """Up to the vehicle's speed as a half action, or twice that as a full one. It needs no test."""

    tag, takes = "drive", None

    def halves(self, own: Profile) -> int:
        return FULL if own.vehicle and self.route(own.vehicle).metres > figures(own.vehicle).speed else HALF

    def halves_here(self, play: Play, own: Profile) -> int:
        vehicle = self.vehicle(play, own.fighter)
        return FULL if self.route_here(play, vehicle).metres > figures(vehicle).speed else HALF

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle = self.vehicle(play, actor)
        course = self.course(play, vehicle, 2 * figures(vehicle).speed)
        if play.holding or time_left(actor) + self.halves_here(play, profile(play, actor)) < FULL:
            play.foretell(reach=figures(vehicle).speed)
        _go(play, vehicle, *course)


@frozen(kw_only=True)
class Evade(Steered):
    """Weave for up to the vehicle's speed. Operate: attacks on it are −10 a degree until the driver's next turn."""

    tag, takes = "evade", FULL

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle = self.vehicle(play, actor)
        speed = figures(vehicle).speed
        course = self.course(play, vehicle, speed)
        rolled = motion.operate(play, actor, vehicle, self.tag)
        if succeeded(rolled):
            play.afflict(vehicle, Effect(EVADING, amount=rolled.result))
        if _go(play, vehicle, *course, speed):
            motion.mind_control(play, actor, vehicle, rolled)


@frozen(kw_only=True)
class FloorIt(AtTheWheel):
    """Straight toward `to` at twice the speed, and 5 m more a degree of Operate −10. Shots at it or from it are −20."""

    tag, takes = "floor_it", FULL
    to: Point | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle = self.vehicle(play, actor)
        here, metres, facing = vehicle.at, 2 * figures(vehicle).speed, vehicle.facing or 0
        play.foretell(reach=metres)
        toward = self.to if self.to != here else None
        if here:
            facing = bearing(here, toward) if toward else facing
            _check_turn(play, vehicle, facing, _A_TURN)
        rolled = motion.operate(play, actor, vehicle, self.tag, Term(self.tag, -10))
        metres += _A_DEGREE * rolled.result * succeeded(rolled)
        end = here and (along(here, toward, metres) if toward else ruleset.ahead(here, facing, metres))
        play.afflict(vehicle, Effect(SPEEDING))
        if _go(play, vehicle, _straight(play, vehicle, end, metres), facing):
            motion.mind_control(play, actor, vehicle, rolled)


def _up_to(play: Play, vehicle: Fighter, target: Fighter, metres: int | None) -> Route:
    """Straight to within reach of somebody. Without places it is so many `metres`, or else the vehicle's speed."""
    if not (vehicle.at and target.at):
        return Route((), figures(vehicle).speed if metres is None else metres)
    rims = play.space.radius(vehicle) + play.space.radius(target)
    beside = approach(vehicle.at, target.at, distance(vehicle.at, target.at), reach=REACH + rims)
    if play.space.matters:
        return Route.along(play.space.straight(vehicle, beside))
    return Route((vehicle.at, beside), distance(vehicle.at, beside))


def _turned_to(play: Play, vehicle: Fighter, spot: Spot | None, metres: int) -> int:
    """The facing toward a place. Forbids a turn that is too sharp for a run of so many metres."""
    facing = bearing(vehicle.at, spot) if vehicle.at and spot and spot != vehicle.at else vehicle.facing or 0
    _check_turn(play, vehicle, facing, _A_TURN * max(1, _lengths(vehicle, metres)))
    return facing


@frozen(kw_only=True)
class HitAndRun(Attack, AtTheWheel):
    """In an open vehicle: up to its speed, WS −10, and as far again, `to` a point or straight on. Then Operate."""

    tag, takes, types, manner = "hit_and_run", FULL, Type.ATTACK | Type.MOVEMENT, PASSING
    needs = Need(melee=True, ranged=False, closing=True)
    to: Point | None = None

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        driver, target = own.fighter, play[self.target]
        vehicle = self.vehicle(play, driver)
        if vehicle.id in (target.id, target.aboard):
            raise Refused("out_of_arc", case="own", weapon=arm.name, name=vehicle.name)
        play.space.require_sight(driver, target)
        if melee.is_aloft(target):
            play.forbid(Refused("aloft", actor=vehicle.name, target=target.name))
        way_in = _up_to(play, vehicle, target, self.metres)
        check_pace(play, profile(play, vehicle), self.tag, way_in.metres, figures(vehicle).speed)
        facing = _turned_to(play, vehicle, target.at, way_in.metres)
        beside = replace(vehicle, at=way_in.points[-1] if way_in.points else vehicle.at, facing=facing)
        way_out, onward = self._away(play, beside)
        if not _go(play, vehicle, way_in, facing):
            return
        if play.rules.can_act(play[driver.id]) and not play[target.id].down:
            now = profile(play, play[driver.id])
            pipeline.volley(play, replace(self.strike(play, now, arm), metres=REACH))
        if play.rules.can_act(now_driving := play[driver.id]) and now_driving.aboard and not play[vehicle.id].down:
            rolled = motion.operate(play, now_driving, play[vehicle.id], "handling")
            if _go(play, play[vehicle.id], way_out, onward, way_in.metres + way_out.metres):
                motion.mind_control(play, now_driving, vehicle, rolled, _LOST_IN_PASSING)

    def _away(self, play: Play, vehicle: Fighter) -> tuple[Route, int]:
        """The way on from beside the target, and its facing. With no `to`, it stops short of any wall."""
        speed, facing, here = figures(vehicle).speed, vehicle.facing or 0, vehicle.at
        if here is None:
            return Route((), speed, self.to), facing
        if self.to:
            way = play.space.straight(vehicle, self.to)
            check_pace(play, profile(play, vehicle), self.tag, way.metres, speed)
            return _straight(play, vehicle, self.to, way.metres), _turned_to(play, vehicle, self.to, way.metres)
        end = play.space.trail(Way((here, ruleset.ahead(here, facing, speed)), speed)).spots[-1]
        return _straight(play, vehicle, end, min(speed, distance(here, end))), facing


class _Ramming(Trait):
    tag, quirks = "ram", (Quirk.RAMS,)


@frozen(kw_only=True)
class Ram(AtTheWheel):
    """Operate, after a run of the vehicle's speed: its front armour + 1d10, or 2d10 from twice as far. No parry."""

    tag, takes, types, attack = "ram", FULL, Type.ATTACK | Type.MOVEMENT, True
    target: Who = field(kw_only=False)
    metres: Metres | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle, named = self.vehicle(play, actor), play[self.target]
        target = play.target(vehicle, named.aboard or named.id, in_sight=False)
        play.space.require_sight(actor, target)
        if melee.is_aloft(target):
            play.forbid(Refused("aloft", actor=vehicle.name, target=target.name))
        route, run_up = self._run(play, vehicle, target)
        if not _go(play, vehicle, route, _turned_to(play, vehicle, target.at, route.metres), run_up):
            return
        rolled = motion.operate(play, actor, vehicle, self.tag)
        if succeeded(rolled):
            _collide(play, play[actor.id], play[vehicle.id], play[target.id], rolled)

    def _run(self, play: Play, vehicle: Fighter, target: Fighter) -> tuple[Route, int]:
        """The way up to the target, and the run-up, which goes from middle to middle."""
        speed, route = figures(vehicle).speed, _up_to(play, vehicle, target, self.metres)
        run_up = distance(vehicle.at, target.at) if vehicle.at and target.at else route.metres
        if run_up < max(1, speed):
            play.forbid(Refused("no_run_up", case="ram", target=target.name, metres=run_up, least=max(1, speed)))
        check_pace(play, profile(play, vehicle), self.tag, route.metres, 2 * speed)
        return route, run_up


def _collide(play: Play, driver: Fighter, vehicle: Fighter, target: Fighter, rolled: ruleset.Rolled) -> None:
    """A person is thrown back a metre for each wound, and another vehicle hits back with the side that is struck."""
    bulk = figures(vehicle).armour.front
    weapon = Weapon(class_="basic", damage=f"{max(1, motion.gear(vehicle))}d10+{bulk}", type="impact")
    arm = Arm(Ram.tag, weapon, (_Ramming(),), terms=(Term("front_armour", bulk, vehicle.id),))
    own = evolve(profile(play, driver), traits=())
    strike = Strike(own, arm, UNROLLED, (target,), roll=rolled.faces[0], degrees=rolled.result)
    if not (landed := steps.land(play, strike, [target])):
        return
    with play.attacking(driver, (), target):
        steps.deal(play, strike, landed)
    if (struck := target.sheet.vehicle) and struck.integrity:
        side = play.riding.side_toward(target, vehicle.at)
        jolt = Term("dice", play.roll(driver, Throw("recoil", 1, 5)).result)
        terms = [jolt, Term(f"{side}_armour", getattr(struck.armour, side), target.id)]
        damage.suffer(play, vehicle, Blow(driver, terms, "impact", dealer=target.id))
    elif not target.body and (metres := play[target.id].status.damage - target.status.damage) > 0:
        melee.release(play, target)
        melee.shove(play, target, along(target.at, vehicle.at, -metres) if target.at and vehicle.at else None, metres)


@frozen
class Jink(Action):
    """Operate less the size of a vehicle that is `under_way`. Each degree cancels one hit on it."""

    tag, reaction = "jink", True


@frozen(slots=False)
class Board(ruleset.Board, TurnAction):
    """Take a `seat` in a vehicle within reach, or another in one's own. One `under_way` takes an Agility test."""

    takes, types = HALF, Type.MOVEMENT

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle = self.vehicle(play, actor)
        if vehicle.id != actor.aboard:
            if not actor.aboard and not break_away(play, actor, None):
                return
            if motion.gear(vehicle) and fails(play, actor, "leap", "ag", _speed(vehicle)):
                return
            melee.untie(play, actor, ENGAGED)
        play.riding.board(play[actor.id], vehicle, self.seat)


@frozen(slots=False)
class Alight(ruleset.Alight, TurnAction):
    """Get off, on the side `toward` a place. From a vehicle `under_way`, test Agility or fall, for 1d10."""

    takes, types = HALF, Type.MOVEMENT

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle = play.riding.vehicle(actor)
        super().perform(play, actor)
        if vehicle and motion.gear(vehicle) and fails(play, actor, "leap", "ag", _speed(vehicle)):
            motion.throw_off(play, actor)
            fall = Term("fall", play.roll(actor, Throw("fall", 1, 10)).result)
            damage.suffer(play, actor, Blow(actor, [fall], "impact"))
        melee.unpin_the_engaged(play)


def _speed(vehicle: Fighter) -> Term:
    return Term("jolting", -10 * motion.gear(vehicle))


ACTIONS = (Drive, Evade, FloorIt, HitAndRun, Ram, Board, Alight, Jink)
