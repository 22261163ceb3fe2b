"""The room that big things take: distances go by their edges."""

from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space.geometry import Spot, along, distance
from turnlog.engine.space.shapes import Circle, Cone
from turnlog.engine.space.terrain import Terrain


def radius(state: State, combatant: AnyCombatant) -> int:
    """How far they reach beyond their place. A rider reaches as far as their vehicle."""
    body = (state.vehicle_of(combatant) or combatant).body if combatant.aboard else combatant.body
    return body.radius if body else 0


def gap(state: State, one: AnyCombatant, other: AnyCombatant) -> int | None:
    """The metres between two, if both have a place."""
    if one.at is None or other.at is None:
        return None
    metres = distance(one.at, other.at)
    if one.body or one.aboard or other.body or other.aboard:
        return max(0, metres - radius(state, one) - radius(state, other))
    return metres


def gap_to(state: State, combatant: AnyCombatant, spot: Spot | None) -> int | None:
    """The metres between somebody and a place."""
    return max(0, distance(combatant.at, spot) - radius(state, combatant)) if combatant.at and spot else None


def is_enclosed(state: State, rider: AnyCombatant) -> bool:
    """Whether a closed vehicle shields them. A wreck does not."""
    vehicle = state.vehicle_of(rider) if rider.aboard else None
    return vehicle is not None and vehicle.body is not None and vehicle.body.closed and not vehicle.down


def catches(state: State, shape: Circle | Cone, combatant: AnyCombatant) -> bool:
    """Whether an area takes in any part of somebody who is not enclosed. Walls are another matter."""
    at = combatant.at
    if at is None or is_enclosed(state, combatant):
        return False
    if not (reach := radius(state, combatant)):
        return shape.holds(at)
    if isinstance(shape, Circle):
        return distance(shape.at, at) <= shape.radius + reach
    return any(map(shape.holds, spots_of(at, reach)))


def spots_of(at: Spot, reach: int) -> list[Spot]:
    """The places that something covers."""
    span = range(-reach, reach + 1)
    return [spot for x in span for y in span if distance(at, spot := (at[0] + x, at[1] + y)) <= reach]


def fits(terrain: Terrain, start: Spot, end: Spot, reach: int) -> bool:
    """Whether something solid could go straight between two places, in a lane as wide as itself."""
    across = start[1] - end[1], end[0] - start[0]

    def is_open(offset: int) -> bool:
        x, y = along((0, 0), across, offset)
        return not terrain.is_barred((start[0] + x, start[1] + y), (end[0] + x, end[1] + y))

    lanes = "".join(" " if is_open(offset) else "#" for offset in range(-2 * reach, 2 * reach + 1))
    return start == end or " " * (2 * reach + 1) in lanes
