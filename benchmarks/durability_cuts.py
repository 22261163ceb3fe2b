"""A JSON Lines log cut at every byte."""

from collections import Counter
from itertools import accumulate
from pathlib import Path

from turnlog.engine import CorruptLog, Encounter
from turnlog.events import JsonlStore


def cuts(place, *, rounds):
    """Cut a log at every byte: it opens at its last whole entry and plays on, or names the damage."""
    entries = record(place("whole"), rounds)
    data, outcomes = Path(place("whole")).read_bytes(), Counter()
    ends = list(accumulate(map(len, data.splitlines(keepends=True))))
    for size in range(len(data) + 1):
        # A line is whole without its newline, and an amend only with its last line.
        whole = [entry.seq for entry, end in zip(entries, ends, strict=True) if end - 1 <= size and not entry.more]
        log = Path(place("cut"))
        log.write_bytes(data[:size])
        outcomes[outcome(log, entries[: whole[-1] + 1], data[ends[whole[-1]] : size]) if whole else damage(log)] += 1
        for leftover in log.parent.glob(f"{log.name}.torn-*"):
            leftover.unlink()
    wrong = outcomes.pop("wrong", 0)
    figures = {"lines": len(entries), "bytes": len(data), "cuts": len(data) + 1, **outcomes}
    return figures, {"cuts with a wrong outcome": wrong}


def record(place, rounds):
    """A fight with dice, an undo, an amend and characters of several bytes."""
    with Encounter.create("pool", seed="durability", store=place) as fight:
        for id, name in (("ada", "Żaneta"), ("bo", "Bénédicte 🎲")):
            fight.submit({"do": "join", "id": id, "name": name, "side": id, "sheet": {}})
        fight.submit({"do": "start"})
        while fight.state.round <= rounds:
            actor = fight.view()["waiting"][0]["actor"]
            fight.submit({"do": "auto", "actor": actor} if actor else {"do": "describe"})
        mistake = fight.submit({"do": "ruling", "actor": "ada", "reason": "a mistake"})
        fight.submit({"do": "describe"})
        fight.amend(mistake.seq, {"do": "ruling", "actor": "bo", "reason": "put right"})
        fight.undo()
        return fight.entries


def damage(log):
    try:
        Encounter.open(log).close()
    except CorruptLog as error:
        return "named the damaged header" if error.seq == 0 else "wrong"
    return "wrong"


def outcome(log, entries, torn):
    before = log.read_bytes()
    with Encounter.open(log) as fight:
        if fight.entries != entries or log.read_bytes() != before:
            return "wrong"
        note = fight.submit({"do": "note", "text": "after the crash"})
    with Encounter.open(log) as fight:
        if fight.entries != (*entries, note) or JsonlStore(log).torn() != ([torn] if torn else []):
            return "wrong"
    return "opened at the last whole entry, and played on"
