"""What a bot does aboard a vehicle, other than shoot."""

from collections.abc import Iterator

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.actions.armed import ANY_WEAPON
from turnlog.engine.rules.d100.actions.attacks import StandardAttack
from turnlog.engine.rules.d100.actions.bursts import FullAuto
from turnlog.engine.rules.d100.actions.driving import Alight, Board, Drive, HitAndRun, Ram
from turnlog.engine.rules.d100.actions.handling import Reload, Unjam
from turnlog.engine.rules.d100.bodies import figures
from turnlog.engine.rules.d100.motion import gear
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import DRIVER, FLEEING, HELD, Action, ahead, bearing, distance, toward

_NEAR = 3  # half moves, from which a rider with no gun goes in on foot


def duties(play: Play, own: Profile) -> Iterator[Action]:
    """Leave a wreck; take the wheel from the fallen; drive; see to the guns; or get out to fight."""
    rider, vehicle = own.fighter, own.vehicle
    if vehicle is None:
        return
    driver, foes = play.riding.driver(vehicle), play.foes(rider)
    is_stuck = play.rules.is_under(vehicle, HELD) or not figures(vehicle).speed
    if vehicle.down:
        yield Alight()
    elif rider.seat == DRIVER and not (is_stuck or figures(vehicle).integrity or play.rules.is_under(rider, FLEEING)):
        yield from _ride(play, own, vehicle, foes)
    elif rider.seat == DRIVER and not is_stuck:
        yield from _drive(play, own, vehicle, foes)
    elif play.rules.is_under(rider, FLEEING):
        yield Alight()
    elif (driver is None or driver.down) and not is_stuck and (gear(vehicle) or not _targets(play, own, foes)):
        yield Board(seat=DRIVER)
    elif foes and not _targets(play, own, foes):
        yield from _see_to_the_guns(own)
        is_armed = any(not arm.weapon.is_melee for arm in arms.in_hand(own))
        if is_stuck or (not is_armed and (play.metres(rider, foes[0]) or 0) <= _NEAR * own.pace):
            yield Alight(toward=foes[0].at)


def _targets(play: Play, own: Profile, foes: list[Fighter]) -> list[Fighter]:
    """The foes whom they could attack from their seat."""
    rider, held = own.fighter, arms.in_hand(own)
    seen = (foe for foe in foes if play.space.sees(rider, foe))
    return [
        foe
        for foe in seen
        if any(not arms.fault(play, own, arm, ANY_WEAPON, foe, play.metres(rider, foe)) for arm in held)
    ]


def shots(play: Play, own: Profile) -> Iterator[Action]:
    """The vehicle's guns, at the first foe on whom one bears. One that covers an area is left to the usual care."""
    guns = [arm for arm in arms.in_hand(own) if arm.mount and not arm.covers_an_area]
    for foe in _targets(play, own, play.foes(own.fighter)) if guns else ():
        for arm in guns:
            yield (FullAuto if arm.weapon.full else StandardAttack)(foe.id, weapon=arm.name)


def _see_to_the_guns(own: Profile) -> Iterator[Action]:
    for arm in arms.in_hand(own):
        status = arm.keeper(own.fighter).status
        if arm.name in status.jammed:
            yield Unjam(weapon=arm.name)
        elif status.ammo.get(arm.name) == 0 and arm.weapon.class_ != "thrown":
            yield Reload(weapon=arm.name)


def _ride(play: Play, own: Profile, mount: Fighter, foes: list[Fighter]) -> Iterator[Action]:
    """A mount takes its rider to where their weapons reach. One who has none rides foes down."""
    if not arms.in_hand(own) or not (foes and mount.at):
        yield from () if arms.in_hand(own) else _drive(play, own, mount, foes)
    elif not _targets(play, own, foes):
        yield from _see_to_the_guns(own)
        for metres in (2 * figures(mount).speed, figures(mount).speed):
            yield from [Drive(to=spot)] if (spot := toward(play, mount, foes[0], metres)) else []


def _drive(play: Play, own: Profile, vehicle: Fighter, foes: list[Fighter]) -> Iterator[Action]:
    """Ram, or strike in passing; else close to a run-up, or pull away to gain one. One who cannot move gets out."""
    speed, here = figures(vehicle).speed, vehicle.at
    is_fleeing = play.rules.is_under(own.fighter, FLEEING)
    if not foes:
        return
    near = [] if is_fleeing else foes[:3]
    yield from (Ram(foe.id) for foe in near)
    if any(arm.weapon.is_melee for arm in arms.in_hand(own)):
        yield from (HitAndRun(foe.id) for foe in near if not foe.is_inert)
    if not (here and (there := foes[0].at)):
        yield from [Drive(metres=2 * speed)] if is_fleeing else []
        return
    gap = distance(here, there)
    if gap > 2 * speed and not is_fleeing:
        for metres in (min(2 * speed, gap - speed - 1), speed, speed // 2):
            yield from [Drive(to=spot)] if (spot := toward(play, vehicle, foes[0], metres)) else []
    else:
        away, taken = bearing(there, here), play.space.taken(vehicle)
        for metres in (2 * speed - 1, speed - 1) if is_fleeing else (speed,):
            spots = (ahead(here, away + turn, metres - less) for turn in (0, 60, -60) for less in (0, 1))
            for spot in (each for each in spots if each not in taken):
                yield from [] if is_fleeing else [Drive(to=spot, facing=bearing(spot, there))]  # so that guns bear
                yield Drive(to=spot)
    if not own.fighter.taken and not _targets(play, own, foes):
        yield Alight(toward=there)
