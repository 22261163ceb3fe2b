"""Sheets and set-ups for the d100 game.

Everybody has 40 in every characteristic, so every bonus is 4: a half move is 4 m, and Toughness takes 4 off a hit.
A combatant is one dict of sheet fields and `join` fields together, and never reacts unless made `wary`.
"""

from support.table import Table

REVISION = 3  # the fixture `either_revision` changes it
SWORD = {"damage": "1d10+2", "type": "rending"}
RIFLE = {"class": "basic", "damage": "1d10+3", "range": 40, "semi": 3, "full": 6, "clip": 30}
PISTOL = {"class": "pistol", "damage": "1d10+2", "range": 20, "clip": 6, "reload": 1}
STUBBER = {"class": "heavy", "damage": "1d10+4", "range": 40, "full": 8, "clip": 40, "reload": 5}

FRAG = {"class": "thrown", "damage": "2d10", "clip": 2, "qualities": ["blast 3"]}
FLAMER = {"class": "basic", "damage": "1d10+4", "range": 20, "clip": 6}

MISS = 90  # fails the tests of these sheets, and jams nothing
_JOIN_FIELDS = (
    "side",
    "at",
    "cover",
    "hidden",
    "initiative",
    "orders",
    "rolls",
    "state",
    "surprised",
    "count",
    "player",
    "facing",
    "aboard",
    "seat",
)
_SHEET = dict.fromkeys(("ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel"), 40) | {
    "wounds": 30,
    "skills": {"dodge": 0, "parry": 0},
}


def swordsman(*qualities, **fields):
    return {"weapons": {"sword": SWORD | {"qualities": list(qualities)}}} | fields


def gunner(*qualities, gun=RIFLE, **fields):
    return {"weapons": {"gun": gun | {"qualities": list(qualities)}}} | fields


def wary(who=None, /, **fields):
    """The same, but asked for reactions."""
    return (who or {}) | {"orders": {"react": "ask"}} | fields


def enlist(table, id, who, initiative=None):
    """Ada and Ann are on one side, and the rest on the other."""
    usual = {"side": "acolytes" if id.startswith("a") else "cult", "initiative": initiative}
    fields = usual | {"orders": {"react": "never"}} | {key: who[key] for key in _JOIN_FIELDS if key in who}
    sheet = _SHEET | {key: value for key, value in who.items() if key not in _JOIN_FIELDS}
    table.give("join", id=id, sheet=sheet, **{key: value for key, value in fields.items() if value is not None})


def fight(ada=None, bo=None, *, options=None, **others):
    """Round 1, at Ada's turn. Bo goes second, and the others in the order given."""
    table = Table("d100", **{"revision": REVISION} | (options or {}))
    places = enumerate({"ada": ada, "bo": bo, **others}.items())
    for place, (id, who) in sorted(places, key=lambda each: "aboard" in (each[1][1] or {})):
        enlist(table, id, who or {}, initiative=20 - place)
    return table.open()


def earliest(ada=None, bo=None, *, options=None, **others):
    """The same, under revision 1."""
    return fight(ada, bo, options={"revision": 1} | (options or {}), **others)


def talented(*talents, who=None, **fields):
    """A swordsman, or whoever is given, with those talents or traits."""
    return (swordsman() if who is None else who) | {"talents": list(talents)} | fields


def having(*conditions):
    return {"state": {"conditions": list(conditions)}}


def terms(table, kind="rolled"):
    """The terms of the latest roll that has any, or of the latest event of another type, by label."""
    event = [each for each in table.events(kind) if each.get("terms")][-1]
    return {term["label"]: term["value"] for term in event["terms"]}


def needed(table, actor="ada"):
    """The target number of the test that they are asked for."""
    return table.prompt("roll", actor)["threshold"]


def attack(table, roll, *damage, by="ada", target="bo", action="standard_attack", needs=None, **fields):
    """An attack that nobody evades, with one damage die for each hit."""
    table.act(by, action, target=target, **fields)
    table.roll(by, "attack", roll, needs=needs)
    for face in damage:
        table.roll(by, "damage", face)


def contest(table, action, ours, theirs, *, by="ada", against="bo", **fields):
    """An opposed test."""
    table.act(by, action, target=against, **fields)
    table.roll(by, action, ours)
    table.roll(against, "resist", theirs)


def rule(table, actor, **fields):
    table.give("ruling", actor, reason="the GM says so", **fields)


def locations(table):
    """Where each hit so far landed."""
    return [event["location"] for event in table.events("damaged")]


def hits(table):
    """The hits scored so far, before evasion, as (target, number)."""
    return [(event["target"], event.get("hits", 1)) for event in table.events("hit")]
