"""turnlog beside `eventsourcing`, in one run. Prints a Markdown table; `speed.py opening attacks` runs only those."""

import gc
import os
import platform
import random
import sys
import tracemalloc
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from workload import FACTS, SnapshottingPeer, attack, blast, melee, peer, record, skirmish

from turnlog.engine import Encounter
from turnlog.engine.hosting import checkpointing
from turnlog.engine.revisions import registry
from turnlog.events.stores.places import borrowed
from turnlog.replays import audit, replay

ATTACKS = 3_000


def seconds(work, clock=process_time):
    start = clock()
    work()
    return clock() - start


def race(*rivals, repeats=5, clock=process_time):
    """The median CPU seconds of each. They take turns, so that a slow moment of the machine falls on all."""
    times = [[] for _ in rivals]
    for _ in range(repeats):
        for own, rival in zip(times, rivals, strict=True):
            gc.collect()
            own.append(seconds(rival, clock))
    return [median(own) for own in times]


def peak_bytes(work):
    gc.collect()
    tracemalloc.start()
    kept = work()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return kept, held, peak


def stored(folder, attacks):
    """With no checkpoint, so that opening it folds it whole."""
    return copied(attack(melee(), attacks), folder, attacks, checkpoint=False)


def copied(fight, folder, name, checkpoint=True):
    """The fight in SQLite, with the checkpoint at its stalest, as it is just before the writer keeps another."""
    lines, url = fight.lines(), f"sqlite:///{folder}/turnlog.db#{name}"
    since = checkpointing.EVERY + len(fight.state.combatants) if checkpoint else 0
    with borrowed(url) as store:
        store.append(0, lines[: len(lines) - since])
        if checkpoint:
            checkpointing.Checkpointer(store, store.read(), None).keep()
            store.append(len(lines) - since, lines[-since:])
            assert store.read_checkpoint()
    return url


def reopen(url):
    registry._bound.clear()  # as in a new process: no converter is built, no event is known, and no code is hashed
    with Encounter.open(url) as fight:
        fight.view()
        return fight


def opening(folder):
    app = peer(folder / "peer.db")
    id = record(app, ATTACKS)
    for name, fight in ((f"{ATTACKS:,} attacks", attack(melee(), ATTACKS)), ("a varied fight", varied())):
        kept, bare = copied(fight, folder, name), copied(fight, folder, f"{name}, bare", checkpoint=False)
        assert reopen(kept).state == reopen(bare).state == fight.state
        ours, slow, theirs = race(
            partial(reopen, kept), partial(reopen, bare), lambda: app.repository.get(id), repeats=7
        )
        events = sum(len(entry.events) for entry in fight.entries)
        detail = f"{ours * 1e3:.0f} ms for {events:,} events; peer {theirs * 1e3:.0f} ms for {ATTACKS * FACTS:,}"
        yield f"opening {name} from SQLite, chain verified", "≥", 10, theirs / ours, detail
        yield "the same without its checkpoint", "≥", 1, theirs / slow, f"{slow * 1e3:.0f} ms"


@cache
def varied():
    return skirmish(5_000)


def feeds(folder):
    for name, fight in ((f"{ATTACKS:,} attacks", attack(melee(), ATTACKS)), ("a varied fight", varied())):
        seat, gm = race(fight.seat("ann").feed, fight.feed, repeats=15)
        detail = f"{seat * 1e3:.0f} ms against {gm * 1e3:.0f}"
        yield f"a seat's whole feed of {name}, against the GM's", "≤", 2, seat / gm, detail


def rolls(folder):
    for name, together in (("one by one", False), ("at once", True)):
        actions = [blast(34, together=together) for _ in range(9)]
        each = median(map(seconds, actions)) / 34
        yield f"an answer in an action with 34 typed rolls, asked for {name}, in ms", "≤", 5, each * 1e3, ""


def attacks(folder):
    names, count = iter(range(100)), 1_000

    def durable():
        with melee(store=f"sqlite:///{folder}/{next(names)}.db#fight") as fight:
            attack(fight, count)

    for where, clock, *rivals in (
        ("in memory", process_time, lambda: attack(melee(), count), lambda: record(peer(), count)),
        ("to SQLite, fully synced", perf_counter, durable, lambda: record(peer(folder / f"{next(names)}.db"), count)),
    ):
        ours, theirs = race(*rivals, repeats=9, clock=clock)  # waiting for the disk takes no CPU
        yield f"attacks a second {where}", "≥", 1, theirs / ours, f"{count / ours:,.0f}; peer {count / theirs:,.0f}"


def past(folder):
    fight, app = attack(melee(), ATTACKS), peer(folder / "snapshots.db", SnapshottingPeer)
    id, rounds = record(app, ATTACKS), random.Random(1).sample(range(1, fight.state.round), 200)
    ours, theirs = race(
        lambda: [replay(fight, round=n).events for n in rounds],
        lambda: [app.repository.get(id, version=n * 8 * FACTS) for n in rounds],
    )
    yield "any past round", "≥", 10, theirs / ours, f"{ours / 200 * 1e6:.0f} µs; peer {theirs / 200 * 1e6:,.0f} µs"


def length(folder):
    fights = attack(melee(), 1_000), attack(melee(), 100_000)
    times = {(step, n): [] for step in ("a command", "an undo", "a redo") for n in range(2)}
    for _ in range(200):
        for n, fight in enumerate(fights):
            times["a command", n].append(seconds(lambda fight=fight: attack(fight, 2)) / 2)
            times["an undo", n].append(seconds(fight.undo))
            times["a redo", n].append(seconds(fight.redo))
    for step in ("a command", "an undo", "a redo"):
        short, long = median(times[step, 0]), median(times[step, 1])
        detail = f"{long * 1e6:.0f} µs against {short * 1e6:.0f}"
        yield f"{step} at 100,000 entries, against 1,000", "≤", 1.25, long / short, detail


def growth(folder):
    urls = stored(folder, 1_000), stored(folder, 10_000)
    for name, work in (("opening", reopen), ("auditing", audit)):
        small, large = race(*(lambda url=url, work=work: work(url) for url in urls))
        yield f"{name} ten times the log: time", "≤", 12, large / small, f"{large:.2f} s against {small:.3f}"
        small, large = (peak_bytes(lambda url=url, work=work: work(url))[2] for url in urls)
        yield (
            f"{name} ten times the log: memory",
            "≤",
            12,
            large / small,
            f"{large / 1e6:.0f} MB against {small / 1e6:.1f}",
        )


def memory(folder):
    url = stored(folder, ATTACKS)
    fight, held, _ = peak_bytes(lambda: reopen(url))
    each = held / sum(len(entry.events) for entry in fight.entries)
    yield "an open fight's memory, in KB an event", "≤", 1, each / 1_000, f"{each:.0f} bytes"


def crowd(folder):
    few, many = melee(8), melee(500)
    small, large = race(lambda: attack(few, 1_000), lambda: attack(many, 1_000))
    yield (
        "a command among 500 combatants, against 8",
        "≤",
        3,
        large / small,
        f"{large * 1e3:.0f} µs against {small * 1e3:.0f}",
    )


def main():
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"{machine}, eventsourcing {version('eventsourcing')}\n")
    print("| measure | goal | ratio | met | measured |\n|---|---|---|---|---|")
    for measure in (opening, attacks, feeds, rolls, past, growth, memory, crowd, length):
        if measure.__name__ in (sys.argv[1:] or [measure.__name__]):
            with TemporaryDirectory() as folder:
                for name, sign, goal, ratio, detail in measure(Path(folder)):
                    met = ratio >= goal if sign == "≥" else ratio <= goal
                    print(
                        f"| {name} | {sign} {goal} | {ratio:.2f} | {'yes' if met else '**no**'} | {detail} |",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
