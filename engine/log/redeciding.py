"""Deciding a recorded entry again, and saying where the record differs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile, zip_longest
from typing import Any, Literal

from attrs import field, frozen

from turnlog.engine.bots.tactics import bot
from turnlog.engine.history.fairness import derived
from turnlog.engine.history.tree import Node
from turnlog.engine.log.command_json import read_command
from turnlog.engine.log.journal import Journal
from turnlog.events.chain import canonical
from turnlog.events.entries import Entry
from turnlog.events.errors import Refused, quoted
from turnlog.events.flow import CutShort
from turnlog.events.frozen import EMPTY
from turnlog.events.wording.phrases import Phrase

Kind = Literal["chain", "dice", "rules", "receipt", "unverified"]


@frozen
class Finding:
    """Something wrong at entry `seq`. `details` has its `case` and the values in its message, for other languages."""

    seq: int
    kind: Kind
    message: str
    details: Mapping[str, Any] = field(default=EMPTY, eq=False, repr=False, kw_only=True)


def finding(seq: int, kind: Kind, case: str, **details: Any) -> Finding:
    """The finding that the wording has as `audit-found-CASE`."""
    return Finding(seq, kind, str(Phrase(f"audit-found-{case}", **details)), details={"case": case, **details})


def check_dice(journal: Journal, node: Node) -> Iterator[Finding]:
    """Derive each seeded die of an entry again."""
    for round, roll in node.rolls():
        if not roll.typed and (fair := derived(journal.header.seed, node, round, roll)) != roll.faces:
            faces = {"recorded": list(roll.faces), "due": list(fair)}
            yield finding(node.entry.seq, "dice", "dice", actor=roll.actor, purpose=roll.purpose, **faces)


def check_rules(journal: Journal, data: dict[str, Any], node: Node | None) -> Finding | None:
    """Compare an entry's events, as stored, with those that its command leads to after the journal's tip.

    What `auto` chose need only have been legal. Without its `node`, as when it cannot be loaded, the bot chooses.
    """
    seq = data["seq"]
    try:
        command = read_command(data["command"], journal.game)
        if "sent" in data and journal.read(data["sent"], data["by"], journal.tip.state) != command:
            return finding(seq, "rules", "sent")
        chooser = journal.chooser_of(node) if node else bot
        had = node.entry.events if node else ()
        again, salt = data.get("again"), data.get("salt")
        events, _, chosen = journal.decide(journal.tip, command, data["by"], again, chooser, had, salt=salt)
    except Refused as refusal:
        return finding(seq, "rules", "refused", code=refusal.code, refusal=refusal.with_traceback(None))
    except Exception:  # an earlier forgery can leave a state that no rule expects
        return finding(seq, "rules", "undecidable")
    expected = journal.game.stored(events)
    alike = canonical(expected) == canonical(data["events"])
    if not alike and (found := next(_differences(seq, data["events"], expected), None)):
        return found
    unused = node is not None and len(node.entry.chosen or ()) > len(chosen)
    return finding(seq, "rules", "unused") if unused else None


def _differences(seq: int, recorded: list[Any], expected: list[Any]) -> Iterator[Finding]:
    for place, (was, due) in enumerate(zip_longest(recorded, expected), 1):
        if not isinstance(was, dict) or due is None or was.get("type") != due["type"]:
            yield finding(seq, "rules", "event", place=place, recorded=_shown(was), due=_shown(due))
            continue
        for key in ("code",) if due["type"] == CutShort.tag else was | due:  # its other fields are wording
            if key not in was or key not in due or canonical(was[key]) != canonical(due[key]):
                values = {"recorded": _shown(was.get(key)), "due": _shown(due.get(key))}
                yield finding(seq, "rules", "value", place=place, key=quoted(key), **values)


def _shown(value: Any) -> str:
    text = Phrase("audit-nothing") if value is None else canonical(value).decode()
    return text if len(text) <= 400 else text[:397] + "..."


def _is_salted_soundly(journal: Journal, entry: Entry) -> bool:
    """A witness gives a salt for a hash, and a correction has no salt but its original's."""
    if entry.again is not None:
        return entry.salt in (None, journal.at(entry.again).entry.salt) and entry.witness is entry.nonce is None
    return entry.witness is None or bool(entry.witness and entry.salt and entry.nonce)


class Envelopes:
    """Checks entries in turn: a key is used once, and only a true amendment may roll under earlier cuts."""

    def __init__(self) -> None:
        self._places: dict[int, int] = {}  # what the amendment in hand may still give again, each by its place in line
        self._latest: int | None = None  # the place reached; None before the replacement
        self._first = 0  # the entry that opened the batch

    def check(self, journal: Journal, node: Node) -> Finding | None:
        """What is wrong with the entry that follows the journal's tip."""
        entry, tip = node.entry, journal.tip
        if journal.keyed(entry.by, entry.key):
            return finding(entry.seq, "rules", "key")
        if not _is_salted_soundly(journal, entry):
            return finding(entry.seq, "rules", "salt")
        self._first = self._first if tip.entry.more else entry.seq
        if entry.again is not None:
            sound = self._amends(journal, node) and self._places.keys() >= set(entry.left or ())
        else:  # in formats 1 and 2 an adjustment is a batch of rulings, under the newest cuts
            ruling = entry.command.get("do") == "ruling" and not (entry.by or (tip.entry.more and tip.entry.again))
            sound = set(entry.left or ()) <= set(tip.left) and (ruling or not (entry.more or tip.entry.more))
        if entry.batch is not None:
            sound &= entry.batch == self._first and not (entry.by or entry.more)
        return None if sound else finding(entry.seq, "rules", "amendment")

    def _amends(self, journal: Journal, node: Node) -> bool:
        tip, entry, again = journal.tip, node.entry, node.entry.again
        if again is None or entry.by or entry.key or (tip.entry.more and tip.entry.again is None):
            return False
        if not tip.entry.more and node.parent is not None:  # it resumes one that stopped
            self._line_up(tip.left, reached=-1)
        elif not tip.entry.more:
            line = list(takewhile(again.__le__, (each.entry.seq for each, _ in tip.cursor.steps())))
            self._line_up([*reversed(line), *tip.left], reached=None)
            goes_back = entry.command == {"do": "goto", "seq": journal.at(again).entry.parent}
            return again in line and entry.more and goes_back
        if again not in self._places or node.parent is None:
            return False
        place, original = self._places[again], journal.at(again).entry.command
        if plays_on := original.get("do") == "auto":  # it may take several entries
            self._latest = place - 1 if self._latest == place else self._latest
        else:
            del self._places[again]
        if self._latest is None:  # the replacement
            self._latest = place
            return again == tip.entry.again
        # The answers of one action may come in another order. Nothing else may.
        in_order, answers = place > self._latest, node.parent.state.interrupted is not None
        self._latest = self._latest if answers else place
        worked_out_anew = entry.command.get("do") == original.get("do") == "adjust"
        return (in_order or (plays_on and answers)) and (worked_out_anew or entry.command == original)

    def _line_up(self, seqs: Sequence[int], reached: int | None) -> None:
        self._places, self._latest = {seq: place for place, seq in enumerate(seqs)}, reached
