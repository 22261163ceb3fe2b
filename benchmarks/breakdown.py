"""Where the CPU time of an attack goes."""

import gc
from statistics import median
from time import process_time

from workload import attack, melee, peer, record

from turnlog.engine.bots.tactics import bot
from turnlog.engine.model.fold import evolve
from turnlog.events.entries import read_entry, seal

ATTACKS = 1_000


def stages():
    journal = attack(melee(), ATTACKS)._writer.journal
    nodes, game = journal.nodes[-ATTACKS:], journal.game
    given = [(node.parent, node.entry.command) for node in nodes]
    typed = [(before, journal.read(command, None, before.state)) for before, command in given]
    body = {"seq": 1, "parent": 0, "by": None, "command": given[0][1]}
    bodies = [body | {"events": game.stored(node.entry.events)} for node in nodes]

    def fold():
        state = nodes[0].parent.state
        for event in (event for node in nodes for event in node.entry.events):
            state = evolve(state, event)

    return {
        "checking the command": lambda: [journal.read(command, None, before.state) for before, command in given],
        "deciding: the rules, dice and turn order": lambda: [journal.decide(*each, None, None, bot) for each in typed],
        "  of which folding the events as they come": fold,
        "writing the events as data": lambda: [game.stored(node.entry.events) for node in nodes],
        "hashing, and reading the line back": lambda: [
            read_entry(each, seal(each, "")[1], 1, game.codec) for each in bodies
        ],
        "the whole of turnlog's attack": lambda: attack(melee(), ATTACKS),
        "the whole of the peer's": lambda: record(peer(), ATTACKS),
    }


def main():
    works = stages()
    times = {name: [] for name in works}
    for _ in range(15):
        for name, work in works.items():
            gc.collect()
            start = process_time()
            work()
            times[name].append(process_time() - start)
    for name, seconds in times.items():
        print(f"{median(seconds) / ATTACKS * 1e6:6.0f} µs  {name}")


if __name__ == "__main__":
    main()
