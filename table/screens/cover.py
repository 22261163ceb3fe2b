"""The cover that a scene gives, for screens, which work nothing out themselves."""

from collections.abc import Iterable
from itertools import product

from turnlog.engine import Feature
from turnlog.engine.ruleset import Spot, distance

_NEAR = 2  # metres within which a feature gives its cover


def cover_by_spot(features: Iterable[Feature]) -> dict[Spot, int]:
    """Each spot that has any, with the best that it has."""
    found: dict[Spot, int] = {}
    for feature in sorted(features, key=lambda each: each.cover):
        if feature.at and feature.cover:
            around = product(*(range(axis - _NEAR, axis + _NEAR + 1) for axis in feature.at))
            found |= {(x, y): feature.cover for x, y in around if distance(feature.at, (x, y)) <= _NEAR}
    return found
