"""Sheets and set-ups for the dice-pool game.

Everybody has Dexterity 3 and 2 dots in each fighting ability, so attacks and defences have 5 dice; Strength and
Stamina are 2. A combatant is one dict of traits, sheet fields and `join` fields together.
"""

from support.table import Table
from turnlog.replays import narrate

REVISION = 3  # the fixture `either_revision` changes it
WEAPONS = {
    "knife": {"damage": 1},
    "claws": {"ability": "brawl", "damage": 1, "kind": "aggravated"},
    "pistol": {"ability": "firearms", "damage": 4, "range": 20, "clip": 2},
}
VAMPIRE = {"kind": "vampire", "blood": 5, "willpower": 3}
DODGE, BLOCK, PARRY = {"action": "dodge"}, {"action": "block"}, {"action": "parry"}

_JOIN_FIELDS = ("side", "at", "cover", "hidden", "initiative", "orders", "state", "surprised", "player")
_SHEET_FIELDS = (
    "kind",
    "willpower",
    "blood",
    "armour",
    "weapons",
    "specials",
    "modifiers",
    "generation",
    "armour_penalty",
)
_TRAITS = {"dexterity": 3} | dict.fromkeys(("brawl", "melee", "firearms", "dodge"), 2)


def blow(weapon=None, target="bo", **fields):
    """An attack, to declare; without a weapon, a punch."""
    weapon = weapon or ("unarmed" if REVISION >= 3 else None)
    return {"action": "attack", "target": target, **({"weapon": weapon} if weapon else {}), **fields}


def feat(*traits, **fields):
    return {"action": "feat", "traits": list(traits or ["dexterity"]), **fields}


def scene(ada=None, bo=None, *, options=None, **others):
    """Round 1, ready for declarations. Unless their `initiative` is None, they go in the order given."""
    table = Table("pool", **{"revision": REVISION} | (options or {}))
    for place, (id, who) in enumerate({"ada": ada, "bo": bo, **others}.items()):
        traits = _TRAITS | (who or {})
        fields = {"side": "kindred" if id == "ada" else "hunters", "initiative": 20 - place}
        fields |= {key: traits.pop(key) for key in _JOIN_FIELDS if key in traits}
        sheet = {"weapons": WEAPONS} | {key: traits.pop(key) for key in _SHEET_FIELDS if key in traits}
        given = {key: value for key, value in fields.items() if value is not None}
        table.give("join", id=id, sheet=sheet | {"traits": traits}, **given)
    return table.open()


def declare(table, *actions, celerity=0, blood=None, **others):
    """Ada declares these, and the others what is given by their names, or else nothing."""
    while table.waiting[0][0] == "declare":
        id = table.waiting[0][1]
        if id == "ada":
            table.declare(id, *actions, celerity=celerity, **{"blood": blood} if blood else {})
        else:
            table.declare(id, *others.get(id, ()))
    return table


def begin(action, ada=None, bo=None, *, defence=(), **options):
    """Ada declares one action and takes it, against Bo, who has declared his `defence`."""
    table = declare(scene(ada, bo, options=options), action, bo=defence)
    table.act("ada")
    return table


def asked(table):
    """The one roll that is asked for, as (purpose, dice, difficulty)."""
    (prompt,) = table.view["waiting"]
    assert prompt["kind"] == "roll", prompt
    return prompt["purpose"], prompt["count"], prompt["threshold"]


def score(table, actor, purpose, successes):
    """Type in a roll of that many 9s, with 2s for the rest of its dice."""
    dice = table.prompt("roll", actor)["count"]
    table.roll(actor, purpose, *[9] * successes, *[2] * (dice - successes))


def last_roll(table):
    rolled = table.events("rolled")[-1]
    return rolled["result"], rolled["outcome"]


def rule(table, actor, **fields):
    table.give("ruling", actor, reason="the GM says so", **fields)


def hit(table, damage, soaked=0, *, by="ada", at="bo"):
    """Type in an attack of one success that nobody defends against, its damage and any soak."""
    score(table, by, "attack", 1)
    if ("react", at) in table.waiting:
        table.give("decline", at)
    score(table, by, "damage", damage)
    if ("roll", at) in table.waiting:
        score(table, at, "soak", soaked)


def harm(table, actor, levels, kind):
    table.give("apply", targets=[actor], reason="harm", damage={"amount": levels, "kind": kind, "direct": True})


def story(table, player=None):
    return narrate(table.fight if player is None else table.fight.seat(player))
