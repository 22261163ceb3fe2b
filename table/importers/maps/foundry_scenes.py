"""Foundry VTT scenes, of any version: old files state none, so each value is looked for wherever it has been."""

from collections.abc import Callable
from math import ceil, sqrt

from turnlog.engine.importing import Note
from turnlog.table.importers.maps.tracing import Point, Tracing
from turnlog.table.importers.maps.values import Part
from turnlog.table.language.words import fold

_CENTIMETRES = {
    **dict.fromkeys(("ft", "feet", "foot", "'", "pi", "pied", "pieds", "stop", "stopy"), 30.48),
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters", "metr", "metry", "metrow"), 100),
    **dict.fromkeys(("yd", "yds", "yard", "yards"), 91.44),
}
_OLD_SIGHT = {1: 20, 2: 10}
# By whether it stops a move, and its `sight`: 10 stops it at the second crossed, 20 always, 30 and 40 by distance.
_KINDS = {(True, 10): "low", (True, 20): "wall", (True, 40): "wall", (False, 20): "curtain", (False, 40): "curtain"}
_LOW, _ONE_WAY, _IDLE, _ELSEWHERE = Note("map-low"), Note("map-one-way"), Note("map-idle"), Note("map-levels")
_STATES = {1: "open", 2: "locked"}


def trace(scene: Part, begin: Callable[[Point, float | None], Tracing]) -> Tracing:
    """Its walls and lights. `begin` takes the size in squares, and the centimetres of one if the file says."""
    is_new = isinstance(scene["grid"].value, dict)
    side, shape, distance, units = (
        (scene["grid"][key] for key in ("size", "type", "distance", "units"))
        if is_new
        else (scene[key] for key in ("grid", "gridType", "gridDistance", "gridUnits"))
    )
    pixels, span, unit = side.size(), (distance | Part(5)).size(), _CENTIMETRES.get(fold(str(units.value)).rstrip("."))
    tracing = begin((scene["width"].size() / pixels, scene["height"].size() / pixels), unit and unit * span)
    left, top = _corner(scene, pixels, shape.number(1))
    if shape.number(1) > 1:
        tracing.notes.add("map-hexes")

    def point(x: Part, y: Part) -> Point:
        return (x.number() - left) / pixels, (y.number() - top) / pixels

    for wall in _on_first_level(scene, "walls", tracing):
        if len(ends := wall["c"].items()) != 4:
            raise wall["c"].amiss("ends")
        _wall(tracing, wall, point(ends[0], ends[1]), point(ends[2], ends[3]))
    darkness = (scene["environment"]["darknessLevel"] | scene["darkness"]).number(0)
    for light in _on_first_level(scene, "lights", tracing):
        own = light["config"] | light
        bright, dim = (own[key].number(0) / span for key in ("bright", "dim"))
        radii = (
            {"dark": max(abs(bright), abs(dim))}
            if own["negative"].value or min(bright, dim) < 0
            else {"bright": bright, "dim": dim}
        )
        is_lit = own["darkness"]["min"].number(0) <= darkness <= own["darkness"]["max"].number(1)
        tracing.lamp(point(light["x"], light["y"]), **radii if is_lit and not light["hidden"].value else {})
    if not (scene["environment"]["globalLight"]["enabled"] | scene["globalLight"]).value:
        tracing.darken(darkness)
    return tracing


def _corner(scene: Part, pixels: float, shape: float) -> Point:
    """Where the picture begins on the padded canvas."""
    padding, corner = scene["padding"].number(0.25), []
    for axis, extent in (("X", "width"), ("Y", "height")):
        is_hexes, is_packed = shape > 1, (shape > 3) == (axis == "X")
        stride = pixels * sqrt(3) / 2 if is_hexes and is_packed else pixels
        pad = ceil(padding * scene[extent].size() * (1 / stride)) * stride  # as Foundry rounds it; a division differs
        pad -= stride / 2 if pad and is_hexes and not is_packed else 0
        corner.append(pad - (scene["background"][f"offset{axis}"] | scene[f"shift{axis}"]).number(0))
    return corner[0], corner[1]


def _on_first_level(scene: Part, key: str, tracing: Tracing) -> list[Part]:
    levels, things = [each["_id"].value for each in scene["levels"].items()], scene[key].items()
    if len(levels) < 2:
        return things
    level = scene["initialLevel"].value if scene["initialLevel"].value in levels else levels[0]
    kept = [each for each in things if level in ([own.value for own in each["levels"].items()] or [level])]
    tracing.counts.update([_ELSEWHERE] * (len(things) - len(kept)))
    return kept


def _wall(tracing: Tracing, wall: Part, a: Point, b: Point) -> None:
    stops, old = bool(wall["move"].number(20)), int(wall["sense"].number(1))
    sight, door = int(wall["sight"].number(_OLD_SIGHT.get(old, 0))), wall["door"].number(0)
    if door:
        state = _STATES.get(int(wall["ds"].number(0)), "closed")
        tracing.opening(a, b, kind="door", state=state, **{"secret": True} if door == 2 else {})
    elif kind := _KINDS.get((stops, sight), "window" if stops else None):
        tracing.wall(a, b, kind, *[_LOW] * (kind == "low"), *[_ONE_WAY] * bool(wall["dir"].number(0)))
    else:
        tracing.counts[_IDLE] += 1
