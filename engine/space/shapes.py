"""Circles and cones on the map, in whole numbers."""

from typing import Any

from attrs import frozen

from turnlog.engine.space.geometry import Spot, distance

# The squared cosine of half the cone's angle, in billionths.
_CONES = {45: 853_553_390, 30: 933_012_701}


@frozen
class Circle:
    """All within `radius` of a spot."""

    at: Spot
    radius: int

    def holds(self, spot: Spot) -> bool:
        """Whether that spot is in it."""
        return distance(self.at, spot) <= self.radius

    def drawn(self) -> dict[str, Any]:
        """As a preview tells it to a map."""
        return {"shape": "circle", "at": list(self.at), "radius": self.radius}


@frozen
class Cone:
    """So many `degrees` wide, from a spot `toward` another. Without a `radius` it has no end."""

    at: Spot
    toward: Spot
    degrees: int
    radius: int | None

    def holds(self, spot: Spot) -> bool:
        """Whether that spot is in it."""
        if self.radius is not None and distance(self.at, spot) > self.radius:
            return False
        (ax, ay), (bx, by) = _from(self.at, self.toward), _from(self.at, spot)
        dot = ax * bx + ay * by
        return dot > 0 and dot * dot * 10**9 >= _CONES[self.degrees] * (ax * ax + ay * ay) * (bx * bx + by * by)

    def drawn(self) -> dict[str, Any]:
        """As a preview tells it to a map. An endless one is drawn as far as the point that it was aimed at."""
        radius = distance(self.at, self.toward) if self.radius is None else self.radius
        return {
            "shape": "cone",
            "at": list(self.at),
            "toward": list(self.toward),
            "degrees": self.degrees,
            "radius": radius,
        }


def crosses(start: Spot, end: Spot, centre: Spot, radius: int) -> bool:
    """Whether a straight line begins in a circle, ends in it or passes through it."""
    if distance(start, centre) <= radius or distance(end, centre) <= radius:
        return True
    (ax, ay), (bx, by) = _from(start, end), _from(start, centre)
    span, across = ax * ax + ay * ay, ax * by - ay * bx
    return 0 < ax * bx + ay * by < span and 4 * across * across < (2 * radius + 1) ** 2 * span


def _from(origin: Spot, spot: Spot) -> Spot:
    return spot[0] - origin[0], spot[1] - origin[1]
