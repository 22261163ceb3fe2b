"""Thirty combatants in a block of rooms: a move with its sightings, a seat's menu, and opening the log."""

import random
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from turnlog.engine import Encounter, Refused
from turnlog.table import menu

ROOM, MOVES = 8, 120  # metres, and how many are timed
SHEET = {
    "ws": 40,
    "bs": 40,
    "ag": 40,
    "wounds": 12,
    "weapons": {"gun": {"class": "basic", "damage": "1d10", "range": 40}},
}


def block(segments):
    """A `build` of so many segments: rooms with a doorway in each wall, a crate in each, and 20 lamps in the dark."""
    luck, walls, side = random.Random(segments), [], round((segments / 10) ** 0.5)
    for column in range(side):
        for row in range(side):
            x, y, size = 100 * ROOM * column - 50, 100 * ROOM * row - 50, 100 * ROOM
            for dx, dy in ((1, 0), (0, 1)):
                a, b, c, d = ([x + dx * n, y + dy * n] for n in (0, 300, 500, size))
                walls += [
                    {"cm": [a, b]},
                    {"cm": [c, d]},
                    {"cm": [b, c], "kind": "door", "state": luck.choice(["open", "open", "closed"])},
                ]
            x, y = x + 100 * luck.randint(1, 6), y + 100 * luck.randint(1, 6)
            walls.append(
                {
                    "cm": [[x, y], [x + 100, y], [x + 100, y + 100], [x, y + 100], [x, y]],
                    "kind": luck.choice(["low", "wall"]),
                }
            )
    lamps = [{"id": f"lamp{n}", "at": [ROOM * (n % 5) + 4, ROOM * (n // 5)], "bright": 5, "dim": 10} for n in range(19)]
    lamps.append({"id": "torch", "on": "hero0", "bright": 5, "dim": 10})
    return {
        "do": "build",
        "walls": [each | {"id": str(n)} for n, each in enumerate(walls)],
        "lamps": lamps,
        "light": "dark",
    }


def joins(players):
    """Five heroes, whom the players take in turn, and 25 foes, in the first twenty rooms."""
    for n, player in zip(range(30), cycle(players)):
        who = {"id": f"hero{n}", "side": "us", "player": player} if n < 5 else {"id": f"foe{n}", "side": "them"}
        at = [8 + n, 8] if n < 5 else [ROOM * (n % 5) + 7, ROOM * (n // 5 - 1) + 3]
        yield {"do": "join", **who, "sheet": SHEET, "at": at, "initiative": 40 - n, "orders": {"react": "never"}}


def scene(build, store=None):
    """A fight that has started, in which Ann plays all the heroes."""
    fight = Encounter.create("d100", seed="ground", options={"descriptions": False}, store=store)
    if build:
        fight.submit(build)
    for join in joins(["ann"]):
        fight.submit(join)
    fight.submit({"do": "start"})
    return fight


def timed(work, *arguments):
    start = process_time()
    work(*arguments)
    return 1_000 * (process_time() - start)


def measure(build, store):
    """The medians, in milliseconds of CPU time. Only the heroes' moves count, as they also chart what they see."""
    fight, luck, moves, menus = scene(build, store), random.Random(1), [], []
    while len(moves) < MOVES:
        actor = fight.state.combatants[fight.state.turn]
        if actor.player:
            menus.append(timed(menu, fight.seat("ann"), actor.id))
        to = [max(0, axis + luck.randint(-5, 5)) for axis in actor.at]
        with suppress(Refused):
            took = timed(fight.submit, {"do": "act", "actor": actor.id, "action": "move", "to": to, "end": True})
            moves += [took] * bool(actor.player)
    fight.close()
    return median(moves), median(menus), median(timed(lambda: Encounter.open(store).close()) for _ in range(5))


def main():
    print("| segments | a move, ms | a seat's menu, ms | opening, ms |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for segments in (0, 1_000, 9_610):
            times = measure(segments and block(segments), Path(folder) / f"{segments}.jsonl")
            print(f"| {segments:,} | " + " | ".join(f"{each:.1f}" for each in times) + " |")


if __name__ == "__main__":
    main()
