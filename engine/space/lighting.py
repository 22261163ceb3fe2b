"""How well a place, or a stretch of wall, is lit."""

from collections.abc import Mapping
from typing import NamedTuple

from turnlog.engine.model.ground import Ground
from turnlog.engine.space.geometry import Spot, distance
from turnlog.engine.space.segments import Cm, Line, Segment, Span, chord, in_cm
from turnlog.engine.space.spans import shared, without
from turnlog.engine.space.terrain import Terrain, kept
from turnlog.events.ground import Lamp, Light

_RANK = {"dark": 0, "dim": 1, "bright": 2}
_KEPT = 32


class Lit(NamedTuple):
    """The light at a place, and the lamp that it is owed to."""

    light: Light
    lamp: str | None = None


class Lighting:
    """The ground's light and lamps, with those who carry one where they stand."""

    def __init__(self, terrain: Terrain, ground: Ground, bearers: Mapping[str, Spot]) -> None:
        self.terrain, self._ambient, self._given = terrain, ground.light, ground.lamps
        placed = ((each, each.at or bearers.get(each.on or "")) for each in ground.lamps.values())
        self.lamps = [(each, at, max(each.bright, each.dim, each.dark)) for each, at in placed if at]
        self.is_everywhere = ground.light != "dark" and not any(each.dark for each, _, _ in self.lamps)
        self.views: dict[object, list[tuple[Segment, list[Span]]]] = {}  # the walls that show from a place
        self._lit: dict[Spot, Lit] = {}

    @staticmethod
    def of(ground: Ground, bearers: Mapping[str, Spot]) -> "Lighting":
        """The same as last time, if nothing has changed."""
        terrain = Terrain.of(ground)
        key = ground.light, id(ground.lamps), *bearers.items()  # it holds the lamps, so their id is not used again
        memo: dict[object, Lighting] = terrain.memo.setdefault("lightings", {})
        return kept(memo, key, _KEPT, lambda: Lighting(terrain, ground, bearers))

    def at(self, spot: Spot) -> Lit:
        """The light on somebody who stands there."""
        if (found := self._lit.get(spot)) is None:
            found = self._lit[spot] = self._worked_out(spot)
        return found

    def _worked_out(self, spot: Spot) -> Lit:
        best = Lit(self._ambient)
        for lamp, at, reach in self.lamps:
            if abs(at[0] - spot[0]) <= reach and (light := _light_from(lamp, distance(at, spot))):
                if light == "dark" and self.terrain.is_clear(at, spot):
                    return Lit(light, lamp.id)
                if _RANK[light] > _RANK[best.light] and self.terrain.is_clear(at, spot):
                    best = Lit(light, lamp.id)
        return best

    def on(self, segment: Segment, eye: Cm, spans: list[Span]) -> list[Span]:
        """Of some spans of a wall, those whose face toward the eye has any light on it."""
        line = segment.course()[0]
        lit, unlit = [] if self._ambient == "dark" else list(spans), list[Span]()
        for lamp, at, reach in self.lamps:
            centre = in_cm(at)
            if abs(centre[0] - segment.ax) > 100 * reach + 50 + abs(segment.bx - segment.ax):
                continue
            if self.terrain.is_opaque(segment.wall) and _side(line, centre) != _side(line, eye):
                continue
            for found, radius in ((lit, max(lamp.bright, lamp.dim)), (unlit, lamp.dark)):
                if radius and (near := shared(spans, chord(line, centre, 100 * radius + 50))):
                    found += shared(near, self.terrain.vista(at, reach).spans(segment))
        return without(lit, unlit)


def _light_from(lamp: Lamp, metres: int) -> Light | None:
    radii: dict[Light, int] = {"dark": lamp.dark, "bright": lamp.bright, "dim": lamp.dim}
    return next((light for light, radius in radii.items() if radius and metres <= radius), None)


def _side(line: Line, point: Cm) -> bool:
    return line[0] * point[1] - line[1] * point[0] > line[2]
