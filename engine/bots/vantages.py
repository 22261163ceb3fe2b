"""Where a bot should stand among walls: to shoot, and to wait for a foe."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.space.charting import known_to
from turnlog.engine.space.geometry import METRE, Spot, distance
from turnlog.engine.space.planner import Course, reachable
from turnlog.engine.space.shelter import cover_at
from turnlog.engine.space.terrain import Terrain, kept
from turnlog.engine.space.ways import on_foot

_CORNER = 4  # metres within which a bot looks for a corner
_FURTHEST = 8  # and for a vantage
_KEEP_OFF = 3  # from what it looks on
_PLACES = 2_000  # whose corners are kept


class Vantage(NamedTuple):
    """A place so many `metres` of walking away, and the `cover` that it has from what it looks on."""

    spot: Spot
    metres: int
    cover: int


def vantages(play: AnyPlay, actor: AnyCombatant, marks: Sequence[Spot], metres: int) -> list[Vantage]:
    """The free places nearby, their own too, with a clear line to a mark: the best covered first, then the nearest."""
    here, known, features = actor.at, known_to(play.state.ground, actor.side), play.state.scene.features
    if here is None:
        return []
    terrain, taken, found = Terrain.of(known), play.space.taken(actor) - {here}, []
    for spot, cost in reachable(known, terrain, here, min(metres, _FURTHEST)).items():
        seen = [] if spot in taken else [each for each in marks if terrain.is_clear(spot, each)]
        if seen and min(distance(spot, each) for each in seen) >= _KEEP_OFF and not terrain.under(spot):
            walls = min(terrain.cover(each, spot, play.rules.wall_cover).value for each in seen)
            found.append(Vantage(spot, (cost + METRE // 2) // METRE, max(walls, cover_at(features, spot))))
    return sorted(found, key=lambda each: (-each.cover, each.metres, each.spot))


def corners(play: AnyPlay, actor: AnyCombatant, foe: AnyCombatant, metres: int) -> list[tuple[Spot, int]]:
    """The free places nearby from which they would see a foe with more cover against them, the best first."""
    here, there = actor.at, foe.at
    if not (play.space.matters and here and there):
        return []
    terrain, taken = Terrain.of(known_to(play.state.ground, actor.side)), play.space.taken(actor)
    now, found = play.space.cover(there, actor), []
    for spot, cost in _by_walls(terrain, here, min(metres, _CORNER)):
        if cost <= metres * METRE and spot not in taken and terrain.is_clear(spot, there):
            cover = terrain.cover(there, spot, play.rules.wall_cover).value
            found += [(-cover, cost, spot)] * (cover > now)
    return [(spot, -cover) for cover, _, spot in sorted(found)]


def _by_walls(terrain: Terrain, here: Spot, reach: int) -> Course:
    """The places nearby that are a straight walk away, and have a wall by them."""

    def found() -> Iterator[tuple[Spot, int]]:
        for x, y in product(range(-reach, reach + 1), repeat=2):
            spot = here[0] + x, here[1] + y
            if terrain.near(spot) and not terrain.under(spot) and (cost := on_foot(terrain, here, spot)):
                yield spot, cost

    return kept(terrain.memo.setdefault("by walls", {}), (here, reach), _PLACES, lambda: list(found()))
