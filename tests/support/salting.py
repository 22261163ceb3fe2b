"""A fight with seeded dice, and a phone that witnesses it."""

from turnlog.engine import Encounter, Witnesses

SHEET = {"ws": 60, "wounds": 200, "weapons": {"sword": {"damage": "1d10"}}}
SWING = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "orc"}
BLOW = SWING | {"actor": "orc", "target": "ada"}
SETUP = [
    {"do": "join", "side": id, "id": id, "sheet": SHEET, "orders": {"react": "never"}, **rest}
    for id, rest in (
        ("ada", {"player": "ann", "initiative": 3}),
        ("orc", {"initiative": 2}),
        ("bo", {"player": "ben", "initiative": 1}),
    )
]


def facing(seed="known", **settings):
    """Ann's Ada is to act, then the GM's orc, then Ben's Bo."""
    fight = Encounter.create("d100", seed=seed, options={"descriptions": False}, **settings)
    for command in (*SETUP, {"do": "start"}):
        fight.submit(command)
    return fight


def faces(fight, seq=None):
    """Of each roll of an entry, or of the last."""
    return [roll.faces for _, roll in fight.snapshot(seq).rolls()]


def watched(fight, player="ann", salt="salt"):
    """Has a player answer every hash at once. Returns the list of those that they are shown."""
    shown = []

    def show(hash, players):
        shown.append(hash)
        witnesses.give(player, hash, f"{salt} {len(shown)}")

    witnesses = Witnesses(show)
    witnesses.wake(player)
    fight.witnessed_by(witnesses)
    return shown
