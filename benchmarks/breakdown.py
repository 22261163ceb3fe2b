"""Where the CPU time of an attack goes, and what SQLite alone takes to store its line."""

import gc
import sqlite3
from contextlib import closing
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from workload import attack, melee, peer, record

from turnlog.engine.bots.tactics import bot
from turnlog.engine.model.fold import evolve
from turnlog.events.entries import read_entry, seal

ATTACKS, ROWS = 1_000, 300
JOURNALS = [("WAL", None), ("WAL", "TRUNCATE"), ("WAL", "FULL"), ("PERSIST", None), ("DELETE", None)]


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


def commits(mode, checkpoint):
    """The seconds that a fully synced row takes. All but a bare WAL leave it in the main file."""
    line = attack(melee()).lines()[-1].decode()
    with TemporaryDirectory() as folder, closing(sqlite3.connect(f"{folder}/db", isolation_level=None)) as database:
        database.executescript(f"PRAGMA journal_mode = {mode}; PRAGMA synchronous = FULL;")
        database.execute("CREATE TABLE lines (fight, seq, line, PRIMARY KEY (fight, seq))")
        start = perf_counter()
        for seq in range(ROWS):
            database.execute("INSERT INTO lines VALUES ('fight', ?, ?)", (seq, line))
            if checkpoint:
                database.execute(f"PRAGMA wal_checkpoint({checkpoint})").fetchall()
        return (perf_counter() - start) / ROWS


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
    rounds = [[commits(*journal) for journal in JOURNALS] for _ in range(5)]
    for (mode, checkpoint), *seconds in zip(JOURNALS, *rounds, strict=True):
        print(f"{median(seconds) * 1e6:6.0f} µs  a commit, with the journal {mode} and the checkpoint {checkpoint}")


if __name__ == "__main__":
    main()
