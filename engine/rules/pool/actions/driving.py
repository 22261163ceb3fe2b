"""At the wheel, and getting on and off."""

from collections.abc import Sequence

from attrs import field, frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.pool import damage, rolls, vehicles
from turnlog.engine.rules.pool.actions.attacks import land
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Fighter, Play, Vehicle, Weapon
from turnlog.engine.ruleset import BOTCH, HELD, REACH, Deed, Metres, Point, Refused, Spot, Term, Who, bearing

DRIVING = ("dexterity", "drive")
_BUMPER = Weapon(ability="firearms", kind="bashing")  # it can only be dodged


def profile(vehicle: Fighter) -> Vehicle:
    """A vehicle's figures. One that is known only by sight has the usual ones."""
    return vehicle.sheet.vehicle or Vehicle()


def handling(play: Play, driver: Fighter) -> int:
    """The dice that their vehicle adds to their pools at the wheel."""
    vehicle = play.riding.vehicle(driver)
    return profile(vehicle).manoeuvrability if vehicle else 0


def steer(play: Play, vehicle: Fighter, to: Spot | None, metres: int) -> None:
    """Move a vehicle, which then faces the way that it came."""
    play.move(vehicle, to, metres)
    if vehicle.at and (now := play[vehicle.id].at) and now != vehicle.at:
        play.riding.turn(vehicle, bearing(vehicle.at, now))


def check_unstuck(play: Play, vehicle: Fighter) -> None:
    """Refuse to drive what is `held`."""
    if play.rules.is_under(vehicle, HELD):
        play.forbid(Refused("held", actor=vehicle.name))


def _check_speed(play: Play, driver: Fighter, vehicle: Fighter, metres: int) -> None:
    check_unstuck(play, vehicle)
    if metres > (most := profile(vehicle).speed):
        play.forbid(Refused("too_far", actor=vehicle.name, most=most, metres=metres, case="drive"))
    if any(isinstance(each.action, Drive | Ram) for each in driver.taken):
        play.forbid(Refused("driven", name=vehicle.name))


def _will_board(earlier: Sequence[Deed]) -> bool:
    return any(isinstance(each, Board) for each in earlier)


@frozen(kw_only=True)
class Drive(Planned):
    """Drive `to` a point or so many `metres`, up to its speed. It needs no roll, and takes a die of a split."""

    tag, in_flight = "drive", True
    to: Point | None = None
    metres: Metres | None = None

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        if not _will_board(earlier):
            self.check_ready(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        vehicle = play.riding.driven(fighter)
        play.foretell(reach=profile(vehicle).speed)
        if self.to is None and self.metres is None:
            raise Refused("malformed", case="move")
        _check_speed(play, fighter, vehicle, self._length(play, vehicle))

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle = play.riding.driven(actor)
        steer(play, vehicle, self.to, self._length(play, vehicle))

    def _length(self, play: Play, vehicle: Fighter) -> int:
        if self.to and vehicle.at:
            return play.space.way(vehicle, self.to, most=profile(vehicle).speed).metres
        return self.metres or 0


@frozen(kw_only=True)
class Ram(Pooled):
    """Drive into somebody or something. A driver or a walker can dodge it, and a botch is a crash."""

    tag, attack = "ram", True
    target: Who = field(kw_only=False)

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return DRIVING

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        self.check(play, fighter)
        if not _will_board(earlier):
            play.riding.driven(fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.check(play, fighter)
        vehicle, target = play.riding.driven(fighter), self._struck(play)
        if target.id == vehicle.id:
            raise Refused("bad_target", actor=fighter.name, case="self")
        play.target(fighter, target.id)
        # In a chase the other is going as fast, so only one who has been run down can be struck.
        gap, is_racing = play.metres(vehicle, target) or 0, fighter.has("chasing") or fighter.has("chased")
        if is_racing and gap > _ALONGSIDE:
            play.forbid(Refused("out_of_reach", target=target.name, metres=gap, most=_ALONGSIDE, case="ram"))
        _check_speed(play, fighter, vehicle, max(0, gap - REACH))

    def _struck(self, play: Play) -> Fighter:
        return play.riding.vehicle(play[self.target]) or play[self.target]

    def perform(self, play: Play, actor: Fighter) -> None:
        vehicle, target = play.riding.driven(actor), self._struck(play)
        if (metres := (play.metres(vehicle, target) or 0) - REACH) > 0 and vehicle.at and target.at:
            steer(play, vehicle, play.approach(vehicle.at, target.at, metres + 2), metres + 2)
        if (play.metres(vehicle := play[vehicle.id], target) or 0) > REACH and not play.anyway:
            return  # a wall has stopped it
        pool = [*self.set_off(play, actor), Term("manoeuvrability", handling(play, actor))]
        with play.attacking(actor, (), target):
            rolled = self.roll(play, actor, pool, [self.base()])
        if rolled.outcome == BOTCH:
            vehicles.crash(play, vehicle, actor)
        elif net := land(play, actor, target, _BUMPER, rolled.result):
            dice = [Term("speed", vehicles.impact(vehicle)), Term("successes", net)]
            blow = rolls.tally(play, actor, "damage", dice, [])
            with play.attacking(actor, (), target):
                damage.suffer(play, play[target.id], Term("damage", blow, actor.id), "bashing", origin=vehicle)
            if target.body:
                damage.suffer(play, vehicle, Term("damage", blow // 2, actor.id), "bashing", origin=target)


_ALONGSIDE = 10  # metres


@frozen(slots=False)
class Board(ruleset.Board, Planned):
    """Take a `seat` in a vehicle within reach, or another in one's own. It takes a die of a split."""

    in_flight = True

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        if not earlier:  # they may stand somewhere else by then
            self.check_ready(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.vehicle(play, fighter)


@frozen(slots=False)
class Alight(ruleset.Alight, Planned):
    """Get off, on the side `toward` a place. It takes a die of a split."""

    in_flight = True

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        if not _will_board(earlier):
            self.check_ready(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        if not fighter.aboard:
            raise Refused("not_aboard", actor=fighter.name)


ACTIONS = (Board, Alight, Drive, Ram)
