"""A hall of two rooms, parted at x = 4.5 by a wall with a door at y = 0."""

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
