"""The cover that a scene's features give to those near them."""

from collections.abc import Iterable
from itertools import product

from turnlog.engine.space.geometry import Spot, distance
from turnlog.events.values import Feature

_NEAR = 2  # metres


def cover_at(features: Iterable[Feature], spot: Spot | None) -> int:
    """The best cover there. Whatever has no place is near everything."""
    return max(
        (each.cover for each in features if not (spot and each.at) or distance(spot, each.at) <= _NEAR), default=0
    )


def cover_by_spot(features: Iterable[Feature]) -> dict[Spot, int]:
    """Each spot near a feature that has a place and gives cover, with the best that it has."""
    found: dict[Spot, int] = {}
    for feature in sorted(features, key=lambda each: each.cover):
        if feature.at and feature.cover:
            around = product(*(range(axis - _NEAR, axis + _NEAR + 1) for axis in feature.at))
            found |= {(x, y): feature.cover for x, y in around if distance(feature.at, (x, y)) <= _NEAR}
    return found
