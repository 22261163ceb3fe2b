"""What a vehicle is to the rules: its body, its soak, and what befalls those who ride it."""

from turnlog.engine.rules.pool import damage, rolls
from turnlog.engine.rules.pool.sheet import Fighter, Play, Sheet
from turnlog.engine.ruleset import Body, Effect, Term

_JOLT = 10  # metres a round of speed for each die of a crash


def body(sheet: Sheet) -> Body | None:
    """A vehicle's."""
    if (vehicle := sheet.vehicle) is None:
        return None
    return Body(radius=vehicle.radius, seats=vehicle.seats, closed=not vehicle.open, inert=True)


def impact(vehicle: Fighter) -> int:
    """The dice of damage that its speed does."""
    return max(1, vehicle.sheet.vehicle.speed // _JOLT) if vehicle.sheet.vehicle else 0


def crash(play: Play, vehicle: Fighter, driver: Fighter) -> None:
    """One roll of bashing damage befalls it and all aboard. An open one throws them off."""
    blow = Term("damage", rolls.tally(play, driver, "crash", [Term("speed", impact(vehicle))], []), driver.id)
    for rider in play.riding.riders(vehicle):
        if not play.space.is_enclosed(rider):
            play.riding.alight(rider)
            play.afflict(rider, Effect("prone"))
        damage.suffer(play, play[rider.id], blow, "bashing")
    damage.suffer(play, play[vehicle.id], blow, "bashing")
