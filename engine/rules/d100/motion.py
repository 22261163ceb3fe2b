"""A vehicle under way: its speed, its driver's tests, skids and crashes."""

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.bodies import figures
from turnlog.engine.rules.d100.checks import check, skill
from turnlog.engine.rules.d100.conditions import EVADING, PRONE, SPEEDING, UNDER_WAY
from turnlog.engine.rules.d100.events import Swerved
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.rules.d100.striking.damage import Blow
from turnlog.engine.ruleset import Effect, Rolled, Term, Throw, Way, ahead, succeeded

_OUT_OF_CONTROL = 5  # degrees of failure
_CRASHES_FROM = 6  # on 1d10
_OF_MACHINES, _OF_MOUNTS = ("operate", "drive", "pilot"), ("ride", "survival", "operate")


def gear(vehicle: Fighter) -> int:
    """How many times its speed it last went: 0, 1 or 2."""
    moving = vehicle.effect(UNDER_WAY)
    return min(2, max(1, moving.amount)) if moving else 0


def set_going(play: Play, vehicle: Fighter, metres: int) -> None:
    """Note how fast a move of so many metres is."""
    play.relieve(vehicle, UNDER_WAY)
    if times := min(2, metres // max(1, figures(vehicle).speed)):
        play.afflict(vehicle, Effect(UNDER_WAY, amount=times))


def halt(play: Play, vehicle: Fighter) -> None:
    """End all that its last move brought."""
    for name in (UNDER_WAY, SPEEDING, EVADING):
        play.relieve(vehicle, name)


def operate(play: Play, driver: Fighter, vehicle: Fighter, purpose: str, *modifiers: Term) -> Rolled:
    """Agility, their best skill for such a vehicle, and its manoeuvrability."""
    profile = figures(vehicle)
    known = [name for name in driver.sheet.skills if name.startswith(_OF_MACHINES if profile.integrity else _OF_MOUNTS)]
    name = max(known, key=driver.sheet.skills.__getitem__, default="operate")
    terms = [skill(driver, name), Term("manoeuvrability", profile.manoeuvrability, vehicle.id), *modifiers]
    return check(play, driver, purpose, "ag", terms, ["operate"])


def mind_control(play: Play, driver: Fighter, vehicle: Fighter, rolled: Rolled, degrees: int = _OUT_OF_CONTROL) -> None:
    """After a test that has failed by so many degrees, it skids side-on to a stop, or crashes."""
    if succeeded(rolled) or rolled.result < degrees or play[vehicle.id].down:
        return
    face = play.roll(driver, Throw("lost_control", 1, 10)).result
    if face >= _CRASHES_FROM:
        crash(play, play[vehicle.id], driver)
    else:
        play.emit(Swerved(vehicle.id, "skid"))
        play.riding.turn(vehicle, (play[vehicle.id].facing or 0) + (90 if face % 2 else -90))
        halt(play, vehicle)


def crash(play: Play, vehicle: Fighter, roller: Fighter) -> None:
    """1d10, or 2d10 at twice its speed, befalls it unreduced, and each rider. An open one throws them off."""
    play.emit(Swerved(vehicle.id, "crash"))
    force = [Term("crash", play.roll(roller, Throw("crash", max(1, gear(vehicle)), 10)).result)]
    halt(play, vehicle)
    with play.attacking(None):
        for rider in play.riding.riders(vehicle):
            if not (vehicle.body and vehicle.body.closed):
                throw_off(play, rider)
            if not play[rider.id].down:
                damage.suffer(play, rider, Blow(rider, force, "impact"))
        if not play[vehicle.id].down:
            damage.suffer(play, vehicle, Blow(roller, force, "impact", direct=True))


def throw_off(play: Play, rider: Fighter) -> None:
    """Leave a rider lying beside their vehicle."""
    play.riding.alight(rider)
    play.afflict(rider, Effect(PRONE))
    melee.release(play, rider)


def run_away(play: Play, vehicle: Fighter) -> None:
    """With nobody to steer, it goes straight on for its speed. It crashes at a wall, or if it was going twice that."""
    play.emit(Swerved(vehicle.id, "runaway"))
    metres, is_stopped = figures(vehicle).speed, False
    if vehicle.at:
        way = Way((vehicle.at, ahead(vehicle.at, vehicle.facing or 0, metres)), metres)
        is_stopped = not play.follow(vehicle, way)
    if is_stopped or gear(vehicle) > 1:
        crash(play, play[vehicle.id], vehicle)
    halt(play, vehicle)
