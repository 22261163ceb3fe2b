"""`menu`, `preview` and `updates` in the 17-combatant chapel fight, as it begins and after 30,000 entries."""

from importlib.resources import as_file, files
from statistics import median
from time import perf_counter

from turnlog.table import menu, preview, updates
from turnlog.table.scenes.reading import open_scene

ENTRIES = 30_000
GOALS = {"a menu": 5, "a preview": 2, "updates for one new entry": 3}


def chapel(entries=0):
    """At Ada's turn, just after the cultists' attacks, with so many entries before it."""
    with as_file(files("turnlog.replays") / "examples" / "chapel.toml") as scene:
        fight = open_scene(scene, None, seed="vespers")
    while fight.state.waiting[0].kind == "roll":
        fight.submit({"do": "roll", "actor": fight.state.waiting[0].actor})
    while fight.seq < entries:
        fight.submit({"do": "ruling", "actor": "daemon", "reason": "padding", "set": {"cover": 8}})
    while (prompt := fight.state.waiting[0]).actor != "ada" or prompt.kind != "turn":
        fight.submit({"do": "end_turn" if prompt.kind == "turn" else "auto", "actor": prompt.actor})
    return fight


def calls(fight):
    ann, attack = fight.seat("ann"), {"do": "act", "actor": "ada", "action": "standard_attack", "target": "cultist1"}
    assert preview(ann, attack)["roll"]
    after = fight.fork()
    after.submit(attack)
    while after.state.interrupted:
        after.submit({"do": "auto", "actor": after.state.interrupted.actor})
    watcher, seq = after.seat("ann"), after.seq - 1
    return [lambda: menu(ann, "ada"), lambda: preview(ann, attack), lambda: updates(watcher, seq)]


def main():
    print(f"| call, for a seat | goal, ms | ms | at {ENTRIES:,} entries | ratio |\n|---|---|---|---|---|")
    for (name, goal), *rivals in zip(GOALS.items(), calls(chapel()), calls(chapel(ENTRIES)), strict=True):
        times = [[], []]
        for _ in range(101):  # in turns, so that a slow moment of the machine falls on both
            for own, rival in zip(times, rivals, strict=True):
                start = perf_counter()
                rival()
                own.append((perf_counter() - start) * 1_000)
        early, late = map(median, times)
        print(f"| {name} | {goal} | {early:.2f} | {late:.2f} | {late / early:.2f} |")


if __name__ == "__main__":
    main()
