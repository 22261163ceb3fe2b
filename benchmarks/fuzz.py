"""Seeded mutation fuzzing: `fuzz.py commands|lines|scripts SECONDS [SEED]`. Only a TurnlogError may be raised."""

import copy
import random
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support import random_fights
from support.logs import canonical, lines_of, rechained, stored
from support.scenes import EXAMPLES
from turnlog.engine import Encounter, TurnlogError
from turnlog.events import MemoryStore
from turnlog.replays import audit, explain, narrate, replay, replay_page
from turnlog.table.language.spelling import pairs
from turnlog.table.scripting.session import Session

ODD = [None, True, False, 0, 1, -1, 2, 7, 101, 1_000, 100_000, 2**53 - 1, 1.5, "", "x", "y", "mob", "mob1", "none"]
ODD += ["gun", "down", "99d999", "Ż\u2028", "\x00", "turn", "roll", [], [0, 0], [[1, 1]], ["x"], [None], {}, {"x": 1}]
PUNCTUATION = [*"()[]=,;.\"'“”«#+-:{}\\ ", "roll", "none", "amend", "dry", "as ann", "look", "why", "story", "²", "٣"]


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def mutated(data, donor, rng):
    """A copy with a few values changed, dropped, doubled, or grafted from another."""
    data = copy.deepcopy(data)
    for _ in range(rng.randint(1, 2)):
        holder, key = rng.choice(list(places(data)) or [({"": 0}, "")])
        source, name = rng.choice(list(places(donor)))
        graft, luck = copy.deepcopy(source[name]), rng.random()
        if luck < 0.55:
            holder[key] = copy.deepcopy(rng.choice(ODD))
        elif luck < 0.7:
            del holder[key]
        elif isinstance(holder, list):
            holder.insert(key, graft)
        else:
            holder[name if isinstance(name, str) else key] = graft
    return data


def plausible(fight, rng):
    make = rng.choice([random_fights.meddling, random_fights.steering, *[random_fights.answer] * 2])
    return make(fight, rng) if fight.state.waiting else {"do": "undo"}


def commands(rng):
    store = MemoryStore()
    fight = random_fights.begin(rng.choice(list(random_fights.GAMES)), rng, store)
    for _ in range(30):
        command, donor = plausible(fight, rng), plausible(fight, rng)
        for sender in rng.choices([fight, fight.seat("ann")], [3, 1], k=8):
            yield lambda: sender.submit(mutated(command, donor, rng))  # noqa: B023 - called at once
        yield lambda: fight.submit(command)  # noqa: B023
    assert audit(fight).ok and Encounter.open(store).state == fight.state
    narrate(fight.seat("ann"))


def lines(rng):
    store = MemoryStore()
    random_fights.played(rng.choice(list(random_fights.GAMES)), rng.random(), 15, store)
    honest = lines_of(store)
    for _ in range(60):
        seq = rng.randrange(len(honest))
        forged = rechained([*honest[:seq], mutated(honest[seq], rng.choice(honest), rng)])
        if rng.random() < 0.2:
            raw = bytearray(canonical(forged[-1]).encode())
            raw[rng.randrange(len(raw))] = rng.randrange(256)
            forged[-1] = bytes(raw)
        yield lambda: read_every_way(stored(forged), rng)  # noqa: B023


def read_every_way(store, rng):
    try:
        audit(store)
    except TurnlogError as error:
        raise AssertionError("the audit raised") from error
    fight = Encounter.open(store)
    for window in (fight, fight.seat("ann")):
        window.view(), window.feed(), narrate(window), explain(window, fight.seq)
    replay(fight, fight.state.round), fight.roster()
    if rng.random() < 0.05:
        replay_page(fight)
    for prompt in fight.view()["waiting"][:1]:
        fight.submit(rng.choice(fight.choices(prompt["actor"]) or [{"do": "undo"}]))


def scripts(rng):
    fight = random_fights.begin(rng.choice(list(random_fights.GAMES)), rng)
    session = Session(fight, list)
    written = [line for path in sorted(EXAMPLES.glob("*.txt")) for line in path.read_text("utf-8").splitlines()]
    for _ in range(30):
        command = plausible(fight, rng)
        rest = {key: value for key, value in command.items() if key not in ("do", "action")}
        for _ in range(10):
            words = rng.choice(
                [f"{command['do']} {command.get('action', '')} {pairs(rest)}", rng.choice(written)]
            ).split()
            for _ in range(rng.randint(0, 3)):
                place, extra = rng.randint(0, len(words)), rng.choice([*PUNCTUATION, *map(str, ODD), *words])
                words[place : place + rng.randint(0, 1)] = [extra + rng.choice(["", "", *words[place : place + 1]])]
            yield lambda: session.do(" ".join(words))  # noqa: B023
        yield lambda: fight.submit(command)  # noqa: B023


def fuzz(target, seeds, more=lambda: True):
    """Count the outcomes, and print each kind of crash once."""
    outcomes, crashes = Counter(), set()
    for seed in seeds:
        for attempt in target(random.Random(seed)):
            try:
                attempt()
                outcomes["accepted"] += 1
            except TurnlogError:
                outcomes["refused"] += 1
            except Exception as error:
                outcomes["crashed"] += 1
                if (where := traceback.extract_tb(error.__traceback__)[-1][:2]) not in crashes:
                    crashes.add(where)
                    print(f"seed {seed}", *traceback.format_exc().splitlines()[-8:], sep="\n")
        if not more():
            break
    return outcomes


if __name__ == "__main__":
    name, seconds, first = (*sys.argv[1:], 0)[:3]
    deadline = time.monotonic() + float(seconds)
    target = {"commands": commands, "lines": lines, "scripts": scripts}[name]
    counts = fuzz(target, range(int(first), 10**9), lambda: time.monotonic() < deadline)
    print(
        f"{name}: {counts.total():,} inputs; "
        + ", ".join(f"{counts[key]:,} {key}" for key in ("accepted", "refused", "crashed"))
    )
    sys.exit(bool(counts["crashed"]))
