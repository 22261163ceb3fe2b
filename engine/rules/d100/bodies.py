"""What anybody can see of a horde or a vehicle."""

from math import isqrt

from turnlog.engine.rules.d100.sheet import Fighter, Sheet, Sides, Status, Vehicle
from turnlog.engine.ruleset import Body, Refused, replace

USUAL_MAGNITUDE = 30
_USUAL = Vehicle(armour=Sides(front=18, side=14, rear=10), integrity=25)
_MOST_SEEN = 120  # no rule tells larger hordes apart by sight
_NARROWEST = 10  # degrees: a fixed gun must be able to point at a place on the grid


def body(sheet: Sheet, status: Status) -> Body | None:
    """A horde keeps its ground as it thins, and is counted in fives: enough for the roll to hit it, and no more."""
    if sheet.magnitude:
        left = min(_MOST_SEEN, sheet.magnitude - status.damage)
        return Body(radius=isqrt(min(_MOST_SEEN, sheet.magnitude) // 3), crowd=max(3, left - left % 5))
    if vehicle := sheet.vehicle:
        arcs = {(each.facing % 360, width(each.arc)) for each in sheet.weapons.values() if not each.is_melee}
        closed = bool(vehicle.integrity) and not vehicle.open
        return Body(radius=vehicle.radius, seats=vehicle.seats, closed=closed, inert=True, arcs=tuple(sorted(arcs)))
    return None


def width(arc: int) -> int:
    """The degrees that an arc covers."""
    return max(_NARROWEST, arc)


def magnitude_left(fighter: Fighter) -> int:
    """0 for anybody who is no horde."""
    return max(0, (fighter.sheet.magnitude or 0) - fighter.status.damage)


def figures(vehicle: Fighter) -> Vehicle:
    """The profile of what somebody is aboard."""
    return vehicle.sheet.vehicle or _USUAL


def check(sheet: Sheet) -> None:
    """Refuse a sheet of which a part would count for nothing."""
    if sheet.vehicle and sheet.magnitude:
        raise Refused("malformed", case="horde_of_vehicles")
    if sheet.vehicle and not sheet.vehicle.integrity and sheet.vehicle.armour != Sides():
        raise Refused("malformed", case="no_integrity")


def apparent(sheet: Sheet, plain: Sheet) -> Sheet:
    """A `plain` sheet, made a usual horde or vehicle of the same shape."""
    if vehicle := sheet.vehicle:
        seen = {name: getattr(vehicle, name) for name in ("seats", "open", "turret", "radius")}
        return replace(plain, vehicle=replace(_USUAL if vehicle.integrity else Vehicle(), **seen))
    return replace(plain, magnitude=USUAL_MAGNITUDE) if sheet.magnitude else plain
