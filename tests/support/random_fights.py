"""Fights played at random, in every game and order, with everything that a GM and the players can do."""

import random
from contextlib import suppress

from turnlog.engine import Encounter, Refused

GAMES = {
    "pool": ("pool", {}),
    "v20": ("pool", {"edition": "v20"}),
    "d100": ("d100", {}),
    "d100 in passes": ("d100", {"order": "passes"}),
}
_SHEETS = {
    "pool": {
        "kind": "vampire",
        "blood": 8,
        "willpower": 4,
        "traits": {"dexterity": 4, "brawl": 2, "melee": 3, "firearms": 2, "dodge": 2, "celerity": 2, "potence": 1},
        "weapons": {"gun": {"ability": "firearms", "damage": 3, "range": 10, "clip": 2}, "stake": {"damage": 1}},
        "specials": {
            "mend": {"cost": {"blood": 1}, "heal": 1},
            "flame": {"takes": "full", "attack": True, "damage": "3d10"},
        },
    },
    "d100": {
        "ws": 55,
        "bs": 55,
        "ag": 40,
        "wounds": 25,
        "fate": 1,
        "psy_rating": 2,
        "skills": {"dodge": 0, "parry": 0},
        "powers": {"bolt": {"offensive": True, "damage": "1d10"}},
        "weapons": {
            "axe": {"damage": "1d10", "qualities": ["tearing"]},
            "cannon": {"class": "heavy", "damage": "2d10", "range": 60, "clip": 1, "reload": 4, "stowed": True},
            "gun": {"class": "pistol", "range": 30, "semi": 2, "full": 3, "clip": 7, "qualities": ["unreliable"]},
        },
        "specials": {"aid": {"takes": "full", "test": {"traits": ["int"]}, "heal": "1d5"}},
    },
}
_TESTS = {"pool": ["wits", "dodge"], "d100": ["wp"]}


def joining(rules, rng, id, **fields):
    join = {"do": "join", "id": id, "side": rng.choice("ab"), "sheet": _SHEETS[rules]}
    join |= {"rolls": rng.choice(["seeded", "seeded", "table"]), "surprised": rng.random() < 0.1}
    join |= {"at": [rng.randint(0, 7), rng.randint(0, 4)]} if rng.random() < 0.85 else {}
    return join | fields


def begin(game, rng, store=None):
    rules, options = GAMES[game]
    options = options | {"descriptions": rng.random() < 0.5}
    fight = Encounter.create(rules, seed=f"seed-{rng.random()}", options=options, store=store)
    fight.submit(joining(rules, rng, "x", side="a", player="ann"))
    fight.submit(joining(rules, rng, "y", side="b", player="ben"))
    fight.submit(joining(rules, rng, "mob", side="b", count=2))
    fight.submit({"do": "start"})
    return fight


def answer(fight, rng):
    """A command that answers an open prompt, and so is accepted."""
    prompt = rng.choice(fight.view()["waiting"])
    if prompt["kind"] == "roll" and rng.random() < 0.7:
        faces = [rng.randint(1, prompt["sides"]) for _ in range(prompt["count"])]
        return {"do": "roll", "actor": prompt["actor"], "faces": faces}
    if prompt["kind"] == "describe":
        return {"do": "describe", "text": "Dusk.", "features": [{"label": "wall", "at": [3, 3], "cover": 2}]}
    if prompt["actor"] and rng.random() < 0.3:
        return {"do": "auto", "actor": fight.state.combatants[prompt["actor"]].group or prompt["actor"]}
    return rng.choice(fight.choices(prompt["actor"]))


def meddling(fight, rng):
    """Something off the script, which may well be refused."""
    rules, who = fight.state.rules, rng.choice([*fight.state.combatants, "mob"])
    ruling = {"do": "ruling", "actor": who, "reason": "because"}
    effect = {"add": ["dazed"], "modifiers": [{"label": "dazed", "bonus": -1}], "rounds": rng.randint(1, 2)}
    orders = {"react": rng.choice(["ask", "defend", "never"]), "turn": rng.choice(["ask", "declared"])}
    return rng.choice(
        [
            ruling | {"set": {"initiative": rng.randint(-2, 12)}},
            ruling | {"set": {"hidden": rng.random() < 0.5, "at": rng.choice([None, [rng.randint(0, 7), 0]])}},
            ruling | {"set": {"damage": rng.choice([0, 3, 50]), "cover": rng.randint(0, 3)}},
            ruling | {"add": [rng.choice(["prone", "stunned", "pinned", "down", "grappled"])], "rounds": 1},
            ruling | {"remove": [rng.choice(["prone", "grappling", "engaged", "down"])]},
            ruling | {"sheet": {"weapons": {"gun": rng.choice([None, {"clip": 1}])}}},
            {
                "do": "apply",
                "targets": [who],
                "reason": "blast",
                "test": {"traits": _TESTS[rules]},
                "damage": "1d10",
                "effect": effect,
            },
            {"do": "orders", "actor": who, "orders": orders},
            joining(rules, rng, f"late{rng.randint(1, 3)}", hidden=rng.random() < 0.3),
            {"do": "leave", "actor": who},
            {"do": rng.choice(["end_turn", "delay", "act", "decline", "roll"]), "actor": rng.choice([who, "mob"])},
            {"do": "cut", "text": "shuffle"},
            {"do": "note", "text": "really?"},
        ]
    )


def steering(fight, rng):
    undo = {"do": "undo", "to": rng.choice(["step", "step", "action", "turn", "round"])}
    return rng.choice(
        [undo, undo, {"do": "redo"}, {"do": "goto", "seq": rng.randint(max(0, fight.seq - 9), fight.seq)}]
    )


def step(fight, rng):
    """One random move by the GM or a player."""
    luck = rng.random()
    if luck < 0.75:
        command = answer(fight, rng)
        owner = getattr(fight.state.combatants.get(command.get("actor")), "player", None)
        if owner and command["do"] != "auto" and command in fight.seat(owner).choices(command["actor"]):
            fight.seat(owner).submit(command)
        else:
            fight.submit(command)
        return
    with suppress(Refused):
        if luck < 0.77 and fight.live_line:
            entry = rng.choice(fight.live_line[-8:])
            fight.amend(entry.seq, rng.choice([entry.command, meddling(fight, rng)]))
        else:
            fight.submit(meddling(fight, rng) if luck < 0.93 else steering(fight, rng))


def played(game, seed, steps=60, store=None):
    rng = random.Random(f"{game} {seed}")
    fight = begin(game, rng, store)
    for _ in range(steps):
        step(fight, rng)
    return fight
