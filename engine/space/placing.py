"""Finding a place for somebody who comes to a scene with places and has none."""

from collections.abc import Container, Iterator
from itertools import chain, count, islice, product

from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space.geometry import Spot, squared
from turnlog.engine.space.sight import is_known
from turnlog.engine.space.terrain import Terrain

_APART = 10  # metres between a side that has nobody on the map and all the rest


def place_for(state: State, newcomer: AnyCombatant, near: Spot | None = None) -> Spot | None:
    """The free spot nearest to a place, their side's `entry`, or else their side. None if the scene has no places.

    The unseen count for nothing here, as where somebody is put must not give them away.
    """
    placed = [(each.at, each) for each in state.combatants.all() if each.at and is_known(newcomer.side, each)]
    terrain = Terrain.of(state.ground)
    if not (placed or terrain.masonry.walls):
        return None
    friends = [at for at, each in placed if each.side == newcomer.side]
    foes = [at for at, each in placed if each.side != newcomer.side and not each.down]
    edge = terrain.tree.left // 100 + 2, (terrain.tree.top + terrain.tree.bottom) // 200
    beyond = (max(x for (x, _), _ in placed) + _APART, placed[0][0][1]) if placed else edge
    anchor = near or state.options.entry.get(newcomer.side) or (friends[0] if friends else beyond)
    anchor = next(spot for ring in _free_rings(anchor, ()) for spot in ring if not terrain.under(spot))
    rings = (
        [spot for spot in ring if not terrain.under(spot)] for ring in _free_rings(anchor, {at for at, _ in placed})
    )
    in_the_room = ([spot for spot in ring if not terrain.is_barred(anchor, spot)] for ring in islice(rings, _APART))
    free = next(filter(None, chain(in_the_room, rings)))
    return min(free, key=lambda spot: (squared(spot, anchor), -min((squared(spot, foe) for foe in foes), default=0)))


def _free_rings(centre: Spot, taken: Container[Spot]) -> Iterator[list[Spot]]:
    for radius in count():
        ring = (step for step in product(range(-radius, radius + 1), repeat=2) if max(map(abs, step)) == radius)
        yield [spot for x, y in ring if (spot := (centre[0] + x, centre[1] + y)) not in taken]
