"""What makes a way legal, how long it is, and how far along it the ground lets somebody go."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from turnlog.engine.model.ground import Ground
from turnlog.engine.space.geometry import METRE, Spot, crow, steps
from turnlog.engine.space.segments import Segment, in_cm, touch
from turnlog.engine.space.terrain import Terrain

CLIMB = 2 * METRE  # over a low wall


class Way(NamedTuple):
    """A move's points, from where it starts, and its length. The legs in `stairs` are taken by stairs."""

    points: tuple[Spot, ...]
    metres: int
    stairs: frozenset[int] = frozenset()


def flights(ground: Ground) -> dict[Spot, dict[Spot, int]]:
    """From each end of any stairs, the places that they lead to and what that costs."""
    found: dict[Spot, dict[Spot, int]] = {}
    for each in sorted(ground.stairs.values(), key=lambda each: -each.metres):
        found.setdefault(each.at, {})[each.to] = found.setdefault(each.to, {})[each.at] = each.metres * METRE
    return found


def climbs(a: Spot, b: Spot, met: Sequence[Segment]) -> int:
    """What the low walls on a leg add. Two that are met at one point are one, and none counts where the leg begins."""
    p, q = in_cm(a), in_cm(b)
    places = (touch(p, q, each) for each in met if each.wall.kind == "low")
    return CLIMB * len({(where[0] << 64) // where[1] for where in places if where and where[0]})


def on_foot(terrain: Terrain, a: Spot, b: Spot) -> int | None:
    """What a straight leg costs, if it can be walked."""
    met = terrain.met(a, b)
    return None if any(terrain.bars(each.wall) for each in met) else crow(a, b) + (climbs(a, b, met) if met else 0)


def measured(ground: Ground, points: Sequence[Spot]) -> Way | int:
    """The way through some points; or else the number of the first leg that a wall stops."""
    terrain, stairs, length, taken = Terrain.of(ground), flights(ground), 0, set()
    for leg, (a, b) in enumerate(pairwise(points)):
        walk, climb = on_foot(terrain, a, b) if a != b else 0, stairs.get(a, {}).get(b)
        if climb is not None and (walk is None or climb < walk):
            walk = climb
            taken.add(leg)
        if walk is None:
            return leg
        length += walk
    return Way(tuple(points), (length + METRE // 2) // METRE, frozenset(taken))


class Trail(NamedTuple):
    """The places on a way, about a metre apart and from its first. If it is cut short, the one that was `denied`."""

    spots: list[Spot]
    denied: Spot | None = None


def trail(ground: Ground, way: Way) -> Trail:
    """Go along a way until something stops it. A place that rounding puts across a wall is passed over."""
    terrain, spots = Terrain.of(ground), [way.points[0]]
    for leg, (a, b) in enumerate(pairwise(way.points)):
        if leg in way.stairs and b in flights(ground).get(a, ()):
            spots.append(b)
            continue
        is_open = leg not in way.stairs and not terrain.is_barred(a, b)
        for spot in [] if leg in way.stairs else list(steps((a, b)))[1:]:
            if not terrain.is_barred(a, spot):
                spots += [] if terrain.under(spot) else [spot]
            elif not is_open:
                return Trail(spots, spot)
        if not is_open:
            return Trail(spots, b)
    return Trail(spots, None if spots[-1] == way.points[-1] else way.points[-1])
