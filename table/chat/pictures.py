"""`picture`: the map as a PNG. It is drawn only from what its asker is told, so it can show no secret."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import pairwise
from math import ceil, cos, floor, radians, sin, sqrt
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFont

from turnlog.engine import Handle
from turnlog.replays.snapshots import snapshot_of

Data = Mapping[str, Any]
Point = tuple[float, float]

_FINE = 2  # it is drawn so many times too large, and shrunk, for smooth edges
_LONGEST, _MARGIN, _LEAST = 900, 3, (16, 10)  # pixels; metres round what is shown; metres across and down
_TOKEN, _MOST_FIGURES = 11, 150
_FLOORS = {"bright": "#efe9dc", "dim": "#cfc9bd", "dark": "#9b9ca6"}
_INK, _FOG, _LAMP, _DOWN = "#1d1c22", "#5b5c68", "#e9a820", "#8a8a8a"
_WALLS = {
    "wall": (_INK, 4),
    "door": ("#b3591b", 6),
    "window": ("#2f9fd0", 4),
    "low": ("#7d705c", 3),
    "curtain": ("#8d4fb0", 3),
}
_SIDES = ("#1f63b5", "#b8322a", "#27793f", "#7b44a8", "#9a6200", "#0f7580")
_LETTERS = str.maketrans({"ł": "l", "Ł": "L", "œ": "oe", "Œ": "OE", "æ": "ae", "ø": "o", "ß": "ss", "’": "'"})


def picture(who: Handle, *, at: int | None = None) -> bytes:
    """A PNG of the map as its holder knows it: now, or just after entry `at`."""
    now = snapshot_of(who, at)
    view, ground = now.view(), now.ground()
    canvas = _Canvas(list(_extent(view, ground)), _FLOORS[ground["light"]])
    fields = now.known_fields_of_view()
    canvas.light(fields, fog=now.player is not None and "ground" in view and fields["matters"])
    canvas.grid()
    canvas.ground(ground, view["scene"])
    canvas.combatants(view, now.player)
    return canvas.png()


def _extent(view: Data, ground: Data) -> Iterator[Point]:
    yield from ((x / 100, y / 100) for wall in ground["walls"] for x, y in wall["cm"])
    things = (*view["scene"]["features"], *view.get("last_seen", {}).values(), *ground["stairs"], *ground["lamps"])
    for each in (*view["combatants"].values(), *things):
        if at := each.get("at"):
            reach = each.get("body", {}).get("radius", 0)
            yield from ((at[0] - reach, at[1] - reach), (at[0] + reach, at[1] + reach))


def _legible(name: str, otherwise: str = "?") -> str:
    """Pillow's own font has only the plain Latin letters."""
    plain = unicodedata.normalize("NFKD", name.translate(_LETTERS)).encode("ascii", "ignore").decode().strip()
    return plain[:16] if any(map(str.isalnum, plain)) else otherwise


class _Canvas:
    """Places are in metres, and sizes in pixels of the finished picture."""

    def __init__(self, points: Sequence[Point], colour: str) -> None:
        spans = [(min(axis), max(axis)) for axis in zip(*points or [(0, 0)], strict=True)]
        self._size = [max(high - low + 2 * _MARGIN, least) for (low, high), least in zip(spans, _LEAST, strict=True)]
        self._size = [max(each, max(self._size) / 3) for each in self._size]
        self._corner = [(low + high - size) / 2 for (low, high), size in zip(spans, self._size, strict=True)]
        self._scale = _LONGEST / max(self._size)
        across, down = (_FINE * round(each * self._scale) for each in self._size)
        self._image = Image.new("RGB", (across, down), colour)
        self._pen, self._font = ImageDraw.Draw(self._image, "RGBA"), ImageFont.load_default(13 * _FINE)
        self._names: list[tuple[Point, float, str]] = []
        self._taken: list[Sequence[float]] = []

    def png(self) -> bytes:
        for name in self._names:
            self._write(*name)
        file = BytesIO()
        self._image.reduce(_FINE).save(file, "PNG")
        return file.getvalue()

    def light(self, fields: Data, *, fog: bool) -> None:
        lit, unlit, seen = (Image.new("1", self._image.size) for _ in range(3))
        for lamp in fields["lamps"]:
            lit = ImageChops.logical_or(lit, self._within(lamp, lamp["lit"])) if lamp["lit"] else lit
            unlit = ImageChops.logical_or(unlit, self._within(lamp, lamp["dark"])) if lamp["dark"] else unlit
        self._image.paste("#f8edc4", mask=lit)
        self._image.paste(_FLOORS["dark"], mask=unlit)
        visible = ImageChops.subtract(lit if fields["light"] == "dark" else Image.new("1", lit.size, 255), unlit)
        for eye in fields["eyes"] if fog else ():
            ahead = self._within(eye, None)
            if not eye["dark_sight"]:
                ahead = ImageChops.logical_or(ImageChops.logical_and(ahead, visible), self._within(eye, eye["near"]))
            seen = ImageChops.logical_or(seen, ahead)
        if fog:
            self._image.paste(_FOG, mask=ImageChops.invert(seen))

    def grid(self) -> None:
        step = next(each for power in range(8) for each in (10**power, 5 * 10**power) if each * self._scale >= 14)
        (left, top), (across, down) = self._corner, self._size
        columns, rows = (
            range(ceil(low / step), floor((low + size) / step) + 1)
            for low, size in zip(self._corner, self._size, strict=True)
        )
        for x in columns:
            self._line([(x * step, top), (x * step, top + down)], "#00000016", 1)
        for y in rows:
            self._line([(left, y * step), (left + across, y * step)], "#00000016", 1)
        for x in (each * step for each in columns if each % 5 == 0):
            self._text((self._px((x, 0))[0], 9 * _FINE), str(x))
        for y in (each * step for each in rows if each % 5 == 0):
            self._text((14 * _FINE, self._px((0, y))[1]), str(y))

    def ground(self, ground: Data, scene: Data) -> None:
        for cloud in scene.get("clouds", ()):
            self._disc(cloud["at"], (cloud["radius"] + 0.5) * self._scale, "#77777799")
        for wall in ground["walls"]:
            points, (colour, width) = [(x / 100, y / 100) for x, y in wall["cm"]], _WALLS[wall["kind"]]
            if wall.get("state") == "open":  # only its two ends
                for one, other in (*pairwise(points), *pairwise(points[::-1])):
                    self._line([one, (0.8 * one[0] + 0.2 * other[0], 0.8 * one[1] + 0.2 * other[1])], colour, width)
            else:
                self._line(points, colour, width)
            if wall.get("state") == "locked":
                self._disc([(a + b) / 2 for a, b in zip(points[0], points[-1], strict=True)], 4, _INK, "white")
        for at in (each[end] for each in ground["stairs"] for end in ("at", "to")):
            for step in (-1, 0, 1):
                self._line([self._beside(at, 4 * step, side * (7 + 2 * step), 0) for side in (-1, 1)], _INK, 2)
        for lamp in (each for each in ground["lamps"] if "at" in each):
            self._disc(lamp["at"], 4, _INK if "dark" in lamp else _LAMP, _INK)
        for feature in (each for each in scene["features"] if each["at"]):
            self._pen.rectangle(self._box(feature["at"], 7), "#a39478", _INK, _FINE)
            self._names.append((feature["at"], 7, _legible(feature["label"])))

    def combatants(self, view: Data, player: str | None) -> None:
        placed = {id: each for id, each in view["combatants"].items() if each["at"]}
        first = sorted(placed.values(), key=lambda each: (each["player"] != player or not player, not each["player"]))
        sides = list(dict.fromkeys(each["side"] for each in first))
        colours = {side: _SIDES[nth % len(_SIDES)] for nth, side in enumerate(sides)}
        for id, mark in view.get("last_seen", {}).items():
            self._disc(mark["at"], _TOKEN, "#ffffff55", "white")
            self._names.append((mark["at"], _TOKEN, _legible(view["lost"][id]["name"], "") + "?"))
        spots: dict[str, Point] = {id: each["at"] for id, each in placed.items()}
        for id, each in placed.items():
            if "body" in each:
                riders = [rider for rider, other in placed.items() if other.get("aboard") == id]
                riders.sort(key=lambda rider: placed[rider]["seat"])  # the driver first
                seats = self._body(each, _DOWN if "down" in each["conditions"] else colours[each["side"]], len(riders))
                spots |= dict(zip(riders, seats, strict=True))
        for id, each in sorted(placed.items(), key=lambda pair: "down" not in pair[1]["conditions"]):
            name = _legible(each["name"], _legible(id))
            if not each.get("body", {}).get("seats"):
                self._token(spots[id], each, name, colours[each["side"]], has_turn=view["turn"] == id)

    def _token(self, at: Point, each: Data, name: str, colour: str, *, has_turn: bool) -> None:
        down = "down" in each["conditions"]
        if has_turn:
            self._disc(at, _TOKEN + 4, _LAMP, _INK)
        self._disc(at, _TOKEN, _DOWN if down else colour + "88" * each["hidden"], "white")
        number = name.rpartition(" ")[2].rpartition("-")[2]
        mark = "X" if down else number[:2] if number.isdigit() else name[0].upper()
        self._pen.text(self._px(at), mark, "white", self._font, "mm")
        if each["hurt"] and not down:
            self._disc(self._beside(at, _TOKEN, 0, -45), 3.5, "#e01010", "white")
        self._taken.append(self._box(at, _TOKEN))
        self._names.insert(0, (at, _TOKEN + 2, name))

    def _body(self, each: Data, colour: str, riders: int) -> list[Point]:
        """Draw a crowd or a vehicle, and return where its riders sit."""
        at, body, facing = each["at"], each["body"], each.get("facing", 0)
        reach = max((body.get("radius", 0) + 0.5) * self._scale, 2 * _TOKEN)
        if not body.get("seats"):
            self._disc(at, reach, colour + "33", colour)
            figures = min(body.get("crowd", 0), _MOST_FIGURES)
            for nth in range(figures):
                out = sqrt(_TOKEN**2 * 1.7 + ((reach - 4) ** 2 - _TOKEN**2 * 1.7) * (nth + 0.5) / figures)
                self._disc(self._beside(at, out, 0, 137.5 * nth), 2.2, colour)
            return [at] * riders
        abreast = 1 if riders < 3 else ceil(sqrt(riders / 2))
        rows = ceil(riders / abreast)
        front, half = max(reach, (rows + 0.8) * _TOKEN), max(0.7 * reach, (abreast + 0.4) * _TOKEN)
        for middle, width in body.get("arcs", ()):
            self._pen.pieslice(
                self._box(at, front + 18), facing + middle - width / 2, facing + middle + width / 2, colour + "2a"
            )
        hull = [(-front, -half), (0.7 * front, -half), (front + 5, 0), (0.7 * front, half), (-front, half)]
        corners = [self._px(self._beside(at, *corner, facing)) for corner in hull]
        self._pen.polygon(corners, colour + ("aa" if body.get("closed") else "44"), colour, 2 * _FINE)
        self._names.append((at, front, _legible(each["name"])))
        places = ((rows - 1 - 2 * (nth // abreast), 2 * (nth % abreast) - abreast + 1) for nth in range(riders))
        return [self._beside(at, ahead * _TOKEN, aside * _TOKEN, facing) for ahead, aside in places]

    def _write(self, at: Point, clear: float, name: str) -> None:
        """Below, above or beside, wherever there is room. With none, it is left out."""
        (x, y), half = self._px(at), self._font.getlength(name) / 2
        down, aside = (clear + 9) * _FINE, (clear + 4) * _FINE + half
        for spot in ((x, y + down), (x, y - down), (x + aside, y), (x - aside, y)):
            box = spot[0] - half, spot[1] - 6 * _FINE, spot[0] + half, spot[1] + 6 * _FINE
            if not any(box[0] < b[2] and b[0] < box[2] and box[1] < b[3] and b[1] < box[3] for b in self._taken):
                self._taken.append(box)
                self._text(spot, name)
                return

    def _within(self, source: Data, radius: int | None) -> Image.Image:
        """What lies open to an eye or a lamp, up to so many centimetres from it."""
        outline, disc = Image.new("1", self._image.size), Image.new("1", self._image.size, 255 * (radius is None))
        if len(source["outline"]) > 2:
            ImageDraw.Draw(outline).polygon([self._px((x / 100, y / 100)) for x, y in source["outline"]], 255)
        if radius is not None:
            centre = [each / 100 for each in source["at"]]
            ImageDraw.Draw(disc).ellipse(self._box(centre, min(radius / 100 * self._scale, 2 * _LONGEST)), 255)
        return ImageChops.logical_and(outline, disc)

    def _px(self, at: Sequence[float]) -> Point:
        return (at[0] - self._corner[0]) * self._scale * _FINE, (at[1] - self._corner[1]) * self._scale * _FINE

    def _beside(self, at: Sequence[float], ahead: float, aside: float, degrees: float) -> Point:
        x, y = cos(radians(degrees)) / self._scale, sin(radians(degrees)) / self._scale
        return at[0] + ahead * x - aside * y, at[1] + ahead * y + aside * x

    def _box(self, at: Sequence[float], radius: float) -> tuple[float, float, float, float]:
        (x, y), reach = self._px(at), radius * _FINE
        return x - reach, y - reach, x + reach, y + reach

    def _disc(self, at: Sequence[float], radius: float, fill: str, edge: str | None = None) -> None:
        self._pen.ellipse(self._box(at, radius), fill, edge, _FINE)

    def _line(self, points: Sequence[Point], colour: str, width: int) -> None:
        self._pen.line([self._px(each) for each in points], colour, width * _FINE, "curve")

    def _text(self, spot: Point, text: str) -> None:
        self._pen.text(spot, text, _INK, self._font, "mm", stroke_width=2 * _FINE, stroke_fill="#f6f2e8")
