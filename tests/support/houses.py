"""A hall of two rooms, parted at x = 4.5 by a wall with a door at y = 0."""

import json
from io import BytesIO

from PIL import Image

from support.scenes import GUARD

WALLS = [
    {"id": "hall", "cm": [[-50, -550], [950, -550], [950, 550], [-50, 550], [-50, -550]]},
    {"id": "north", "cm": [[450, -550], [450, -50]]},
    {"id": "gate", "kind": "door", "cm": [[450, -50], [450, 50]]},
    {"id": "south", "cm": [[450, 50], [450, 550]]},
]
ADA = {"id": "ada", "name": "Ada", "side": "heroes", "sheet": GUARD, "player": "ann", "at": [3, 0], "initiative": 9}
ORC = {"id": "orc", "name": "Orc", "side": "orcs", "sheet": GUARD, "at": [8, 3], "initiative": 1}
HOUSE = {
    "rules": "d100",
    "title": "House",
    "options": {"descriptions": False},
    "ground": {"walls": WALLS},
    "combatants": [ADA, ORC],
}
OPEN = {"do": "act", "actor": "ada", "action": "open_door", "door": "gate"}


def two_colours(left, right, size):
    """A PNG whose halves have those colours."""
    image, saved = Image.new("RGB", size, left), BytesIO()
    image.paste(right, (size[0] // 2, 0, *size))
    image.save(saved, "PNG")
    return saved.getvalue()


def painted(table, west, east):
    """A backdrop that gives each room a colour."""
    picture = json.loads(table.raw(table.gm, "api/maps?name=house.png", two_colours(west, east, (200, 220)))[1])
    return {"picture": picture["picture"], "left": 0, "top": -5, "width": 10, "cm": [-50, -550, 1000, 1100]}


def begun(table, **changes):
    """The path of a fight in the house, at its first turn."""
    path = table.begin(saved=table.ok("scenes", {"draft": HOUSE | changes})["id"], seed="house", rolls="seeded")
    if table.ok(f"{path}/view")["phase"] == "setup":
        table.give(path, {"do": "start"})
    return path
