"""Several processes on one fight, with the server up or restarting."""

import random
import subprocess
import time
from collections import Counter
from contextlib import ExitStack

from durability_writer import Writer, new_fight

from turnlog.engine import Encounter


def races(place, *, writers, commands):
    """Race processes on one fight: each command lands exactly once."""
    fight = place("race")
    new_fight(fight)
    with ExitStack() as stack:
        racers = [stack.enter_context(Writer("racing", fight, number, commands)) for number in range(writers)]
        for racer in racers:
            racer.wait_for("ready")
        finish(racers, "go")
    figures, faults = reckon(fight, racers)
    return figures, faults | {"commands never sent": (writers + 1) * commands - figures["different commands"]}


def restarts(place, *, writers, times, seed, program):
    """Restart PostgreSQL under load, cleanly and as in a crash: nothing acknowledged may be lost."""
    fight, moments = place("restarts"), random.Random(seed)
    modes = [("immediate", "fast")[number % 2] for number in range(times)]
    new_fight(fight)
    with ExitStack() as stack:
        load = [stack.enter_context(Writer("persisting", fight, n, ("url", "pool")[n % 2])) for n in range(writers)]
        for mode in modes:
            see_all_write(load)
            time.sleep(moments.uniform(0, 0.5))
            subprocess.run([program, mode], check=True)
        see_all_write(load)
        finish(load, "stop")
    figures, faults = reckon(fight, load)
    return {f"{mode} restarts": count for mode, count in Counter(modes).items()} | figures, faults


def see_all_write(writers):
    for writer in writers:
        writer.wait_for("acknowledged", len(writer.said("acknowledged")) + 2)


def finish(writers, order):
    for writer in writers:
        writer.tell(order)
    for writer in writers:
        writer.wait_for("done")


def reckon(place, writers):
    """Compare what the writers were told with what the store holds."""
    told = [(receipt, key) for writer in writers for receipt, key in writer.said("acknowledged")]
    with Encounter.open(place) as fight:
        stored = [(entry.receipt, entry.key) for entry in fight.entries[2:]]
    figures = {
        "processes": len(writers),
        "acknowledgements": len(told),
        "different commands": len({key for _, key in told}),
        "entries stored": len(stored),
        "conflicts retried": sum(len(writer.said("Conflict")) for writer in writers),
        "store errors retried": sum(len(writer.said("StoreError")) for writer in writers),
    }
    return figures, {
        "acknowledged entries lost": len(set(told) - set(stored)),
        "commands stored twice": len(stored) - len({key for _, key in stored}),
        "entries that nobody was told of": len(set(stored) - set(told)),
    }
