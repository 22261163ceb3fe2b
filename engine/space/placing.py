"""Finding a place for somebody who comes to a scene with places and has none."""

from collections.abc import Container, Iterator
from itertools import chain, count, islice, product

from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space.bearings import ahead
from turnlog.engine.space.bulk import radius, spots_of
from turnlog.engine.space.geometry import Spot, distance, squared
from turnlog.engine.space.sight import is_known
from turnlog.engine.space.terrain import Terrain

_APART = 10  # metres between a side that has nobody on the map and all the rest


def place_for(
    state: State, newcomer: AnyCombatant, near: Spot | None = None, *, clear_of: str | None = None
) -> Spot | None:
    """The free spot nearest to a place, their side's `entry`, or else their side. None if the scene has no places.

    The unseen count for nothing here, as where somebody is put must not give them away; but for one to stay `clear_of`.
    """
    placed = [
        (each.at, each)
        for each in state.combatants.all()
        if each.at and (each.id == clear_of or is_known(newcomer.side, each))
    ]
    terrain = Terrain.of(state.ground)
    if not (placed or terrain.masonry.walls):
        return None
    friends = [at for at, each in placed if each.side == newcomer.side]
    foes = [at for at, each in placed if each.side != newcomer.side and not each.down]
    edge = terrain.tree.left // 100 + 2, (terrain.tree.top + terrain.tree.bottom) // 200
    beyond = (max(x for (x, _), _ in placed) + _APART, placed[0][0][1]) if placed else edge
    anchor = near or state.options.entry.get(newcomer.side) or (friends[0] if friends else beyond)
    anchor = next(spot for ring in _free_rings(anchor, ()) for spot in ring if not terrain.under(spot))
    own = radius(state, newcomer)
    taken = {spot for at, each in placed for spot in spots_of(at, own + radius(state, each))}
    rings = ([spot for spot in ring if not terrain.under(spot)] for ring in _free_rings(anchor, taken))
    in_the_room = ([spot for spot in ring if not terrain.is_barred(anchor, spot)] for ring in islice(rings, _APART))
    free = next(filter(None, chain(in_the_room, rings)))
    return min(free, key=lambda spot: (squared(spot, anchor), -min((squared(spot, foe) for foe in foes), default=0)))


def beside(state: State, rider: AnyCombatant, vehicle: AnyCombatant, toward: Spot | None) -> Spot:
    """The free place by a vehicle's edge that is nearest to another; by default, to its right."""
    at, reach, terrain = vehicle.at or (0, 0), radius(state, vehicle) + 1, Terrain.of(state.ground)
    toward = toward or ahead(at, (vehicle.facing or 0) + 90, reach)
    taken = {each.at for each in state.combatants.all() if not each.down and is_known(rider.side, each)}
    spots = [spot for spot in spots_of(at, reach) if not (terrain.under(spot) or terrain.is_barred(at, spot))]
    return min(spots, key=lambda spot: (spot in taken, -distance(at, spot), squared(spot, toward)), default=at)


def _free_rings(centre: Spot, taken: Container[Spot]) -> Iterator[list[Spot]]:
    for out in count():
        ring = (step for step in product(range(-out, out + 1), repeat=2) if max(map(abs, step)) == out)
        yield [spot for x, y in ring if (spot := (centre[0] + x, centre[1] + y)) not in taken]
