"""Grounds, and d100 fights on them."""

import json

from support import d100
from support.table import Table
from turnlog.table import menu, situation, updates


def wall(id, *cm, **fields):
    return {"id": id, "cm": [list(point) for point in cm], **fields}


def room(id, left, top, right, bottom):
    return wall(id, (left, top), (right, top), (right, bottom), (left, bottom), (left, top))


def two_rooms(**door):
    """A hall from (0, -5) to (9, 5), parted at x = 4.5 by a wall with a door at y = 0."""
    return [
        room("hall", -50, -550, 950, 550),
        wall("north", (450, -550), (450, -50)),
        wall("door", (450, -50), (450, 50), kind="door", **door),
        wall("south", (450, 50), (450, 550)),
    ]


def among(walls, ada, bo, *, own=None, foe=None, foe_first=False, options=None, others=None, **ground):
    """At the first turn. Ann plays Ada, and both have a rifle unless given something else."""
    table = Table("d100", **options or {})
    table.give("build", walls=walls, **ground)
    d100.enlist(table, "ada", (own or d100.gunner()) | {"at": list(ada), "player": "ann"}, initiative=20)
    d100.enlist(table, "bo", (foe or d100.gunner()) | {"at": list(bo)}, initiative=30 if foe_first else 10)
    for id, who in (others or {}).items():
        d100.enlist(table, id, who, initiative=1)
    return table.open()


def seen(table, player="ann"):
    return set(table.fight.seat(player).view()["combatants"])


def all_told(table):
    """All that Ann can ask for, but the receipts."""

    def bare(value):
        if isinstance(value, dict):
            return {key: bare(each) for key, each in value.items() if key != "receipt"}
        return [bare(each) for each in value] if isinstance(value, list) else value

    seat = table.fight.seat("ann")
    told = [seat.view(), seat.ground(), seat.feed(), updates(seat), menu(seat, "ada"), situation(seat, "ada")]
    return bare(json.loads(json.dumps(told)))
