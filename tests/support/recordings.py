"""Recorded fights: a log with what its release showed of it, one JSON object to a line of an xz file."""

import json
import lzma
from importlib.metadata import version
from pathlib import Path

from turnlog.engine import Encounter
from turnlog.events import MemoryStore
from turnlog.replays import audit

RECORDED = Path(__file__).parents[1] / "release" / "recorded"


def recording(name, store):
    """All that is kept of a fight."""
    fight = Encounter.open(store)
    return {
        "name": name,
        "release": version("turnlog"),
        "log": [line.decode() for line in store.read()],
        "receipt": fight.entries[-1].receipt,
        "view": fight.view(),
    }


def write(path, recordings):
    """Never over another file: what a release recorded is the only witness of what it decided."""
    with lzma.open(path, "xt", encoding="utf-8", newline="\n") as file:
        for each in recordings:
            file.write(json.dumps(each, ensure_ascii=False, separators=(",", ":"), sort_keys=True) + "\n")


def read(folder=RECORDED):
    for path in sorted(Path(folder).glob("*.xz")):
        with lzma.open(path, "rt", encoding="utf-8", newline="\n") as file:
            yield from map(json.loads, file)


def stored(recorded):
    store = MemoryStore()
    store.append(0, [line.encode() for line in recorded["log"]])
    return store


def differences(recorded):
    """How the installed turnlog departs from the release that recorded a fight."""
    store = stored(recorded)
    yield from (f"entry {each.seq}: {each.message}" for each in audit(store, receipts=[recorded["receipt"]]).findings)
    fight = Encounter.open(store)
    yield from lost(recorded["view"], fight.view())


def lost(recorded, now, place="view"):
    """Views may gain keys, and must keep those that they had."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        for key, value in recorded.items():
            yield from lost(value, now[key], f"{place}.{key}") if key in now else [f"{place}.{key} is gone"]
    elif isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        for index, pair in enumerate(zip(recorded, now, strict=True)):
            yield from lost(*pair, f"{place}[{index}]")
    elif recorded != now:
        yield f"{place} was {recorded!r}, and is {now!r}"
