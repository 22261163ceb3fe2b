"""Today's `steady` against that of release 2.0.0, with equal sheets and ground; and its time for a mob of twelve.

python benchmarks/tactics.py [FIGHTS [SEED [LINE-UP]]]

The old bot is the game's prospects and its plain policy, which finds its way among walls, with nothing else.
"""

import sys
from functools import cache
from itertools import takewhile
from statistics import median
from time import process_time

from turnlog.engine import Act, Encounter
from turnlog.engine.bots import tactics
from turnlog.engine.bots.sight import as_known_to
from turnlog.events import Ask
from turnlog.replays import simulate

SOLDIER = dict.fromkeys(("ws", "bs", "s", "t", "ag", "wp", "per"), 38) | {
    "wounds": 12,
    "fate": 3,
    "minor": True,
    "armour": 3,
    "skills": {"dodge": 0, "parry": 0},
    "talents": ["swift attack", "mighty shot", "takedown"],
    "weapons": {
        "autogun": {"class": "basic", "damage": "1d10+3", "range": 100, "semi": 3, "full": 10, "clip": 30},
        "sword": {"damage": "1d10+2"},
    },
}
TRAITS = dict.fromkeys(("strength", "dexterity", "stamina", "charisma", "manipulation", "courage"), 3) | dict.fromkeys(
    ("alertness", "athletics", "brawl", "dodge", "firearms", "melee", "intimidation", "leadership"), 2
)
VAMPIRE = {"kind": "vampire", "blood": 10, "willpower": 5, "weapons": {"knife": {"damage": 1}}}

# The rules, their options, everybody's sheet, and the cover that each side has 3 m behind it.
LINE_UPS = {
    "d100 soldiers": ("d100", {}, SOLDIER, 4),
    "d100 soldiers without Fate": ("d100", {}, SOLDIER | {"fate": 0}, 4),
    "V20, Protean and Celerity": (
        *("pool", {"edition": "v20"}),
        *(VAMPIRE | {"traits": TRAITS | {"protean": 2, "celerity": 1}}, 2),
    ),
    "V20, Dominate and Presence": (
        *("pool", {"edition": "v20"}),
        *(VAMPIRE | {"traits": TRAITS | {"dominate": 1, "presence": 2}}, 2),
    ),
}
# Two rooms, with a yard between them and a door to each.
WALLS = [
    {"id": "outer", "cm": [[-450, -350], [1650, -350], [1650, 750], [-450, 750], [-450, -350]]},
    *({"id": f"{x} north", "cm": [[x, -350], [x, y]]} for x, y in ((250, 50), (950, 250))),
    *({"id": f"{x} door", "kind": "door", "cm": [[x, y], [x, y + 100]]} for x, y in ((250, 50), (950, 250))),
    *({"id": f"{x} south", "cm": [[x, y + 100], [x, 750]]} for x, y in ((250, 50), (950, 250))),
]


@cache
def witless(rules):
    return rules.differing(has_wits=False)


def as_in_2_0_0(run, dilemma, today=tactics._with_wits):
    if dilemma.actor.side != "old":
        yield from today(run, dilemma)
    elif dilemma.kind is not Ask.REACT:
        play, id = as_known_to(run, dilemma.actor), dilemma.actor.id
        play.rules = witless(run.rules)
        ranked = sorted(run.rules.prospects(play, play[id]), key=lambda each: 3 * each.risk - 4 * each.gain)
        if dilemma.kind is Ask.DECLARE:
            yield from (run.rules.declare(id, each.actions, **each.declaring) for each in ranked)
            yield from run.rules.declarations(play, play[id])
        elif ranked:
            yield from (Act(id, each.actions[0]) for each in takewhile(lambda each: each.actions, ranked))
        else:
            yield from [Act(id)] * bool(play[id].plan)
            yield from (Act(id, action) for action in run.rules.policy(play, play[id]))


def skirmish(line_up, *, walls, ours=3, theirs=3, swapped=False, seed="tactics"):
    """Two ranks, 12 m apart, and the commands that open their fight. Swapping changes places and who joins first."""
    rules, options, sheet, cover = LINE_UPS[line_up]
    fight = Encounter.create(rules, seed=seed, options=options)
    if walls:
        fight.submit({"do": "build", "walls": WALLS})
    for x, (side, count) in zip((0, 12), [("new", ours), ("old", theirs)][:: -1 if swapped else 1], strict=True):
        for n in range(count):
            place = {"id": f"{side}{n}", "at": [x + n // 4 * (1 if x else -1), 2 * (n % 4)], "group": side}
            fight.submit({"do": "join", "side": side, "sheet": sheet, **place})
    features = [{"label": f"crate {x} {y}", "at": [x, y], "cover": cover} for x in (-3, 15) for y in (0, 2, 4)]
    return fight, [{"do": "start"}, {"do": "describe", "features": features}]


def wins(line_up, walls, fights, seed):
    """The share won."""
    halves = (skirmish(line_up, walls=walls, swapped=swapped) for swapped in (False, True))
    forecasts = [
        simulate(fight, fights // 2, opening=opening, seed=f"{seed} {n}", workers=1)
        for n, (fight, opening) in enumerate(halves)
    ]
    return sum(each.wins["new"].count for each in forecasts) / sum(each.runs for each in forecasts)


def mob_ms(line_up, seed):
    """The processor's time for all that twelve do in the first round of a new fight, against four."""
    (fight, opening), spent = skirmish(line_up, walls=False, ours=12, theirs=4, seed=seed), 0
    for command in opening:
        fight.submit(command)
    while actor := fight.state.waiting[0].actor:
        start = process_time()
        fight.submit({"do": "auto", "actor": actor})
        spent += (process_time() - start) * actor.startswith("new")
    return spent * 1_000


def main(fights="1000", seed="report", only=""):
    tactics._with_wits = as_in_2_0_0
    print(f"| wins of {int(fights):,} | in the open | among walls | a round of twelve, ms |\n|---|---|---|---|")
    for line_up in (name for name in LINE_UPS if name.endswith(only)):
        ms = median(mob_ms(line_up, f"{seed} {n}") for n in range(5))
        shares = " | ".join(f"{wins(line_up, walls, int(fights), seed):.1%}" for walls in (False, True))
        print(f"| {line_up} | {shares} | {ms:.0f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
