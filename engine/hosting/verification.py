"""Verifying stored lines: the chain, the dice and the rules, going on past damage for as long as that makes sense."""

import json
from collections.abc import Sequence
from typing import Any

from attrs import frozen

from turnlog.engine.log.journal import Journal
from turnlog.engine.log.redeciding import Envelopes, Finding, check_dice, check_rules, finding
from turnlog.engine.revisions.registry import Rules
from turnlog.engine.views.snapshot import Snapshot
from turnlog.events import chain
from turnlog.events.entries import read_entry
from turnlog.events.errors import CorruptLog, UnsupportedVersion
from turnlog.events.upgrades import refuse_newer, upgrade


@frozen
class Verification:
    """The `findings` on some lines, the hash that each claims, and the GM's snapshot of the `last` that was folded."""

    findings: tuple[Finding, ...]
    hashes: tuple[str | None, ...]
    last: Snapshot | None


def verify(lines: Sequence[bytes], *, rules: Rules | None = None) -> Verification:
    """Check a log's chain, derive its dice again and decide its commands again. `audit` is built on it."""
    reading = _Reading(lines, rules)
    last = Snapshot(reading.journal, reading.journal.tip, None) if reading.journal else None
    return Verification(tuple(reading.findings), tuple(reading.hashes), last)


class _Reading:
    """Goes on past a broken link, and decides again for as long as the entries can be folded."""

    def __init__(self, lines: Sequence[bytes], rules: Rules | None) -> None:
        self.journal: Journal | None = None
        self._rules = rules
        self.findings = [] if lines else [finding(0, "chain", "empty")]
        self.hashes: list[str | None] = []
        self._folding, self._envelopes = True, Envelopes()
        for seq, line in enumerate(lines):
            try:
                self._read(seq, line)
            except (CorruptLog, UnsupportedVersion) as error:
                whole = len(self.hashes) > seq
                kind = "unverified" if isinstance(error, UnsupportedVersion) else "rules" if whole else "chain"
                case = "unverified" if kind == "unverified" else "damaged" if seq else "header"
                self.findings.append(finding(seq, kind, case, error=str(error)))  # type: ignore[arg-type]
                self._folding = False
                if not whole:
                    self.hashes.append(None)
                    if seq == 0:
                        break

    def _read(self, seq: int, line: bytes) -> None:
        data = chain.parse(line, seq)
        if seq == 0:
            refuse_newer(data)
        previous, claimed = self.hashes[-1] if seq else "", data.get("hash")
        self.hashes.append(claimed if isinstance(claimed, str) else None)
        if _repeats_a_key(line, data):
            self.findings.append(finding(seq, "chain", "repeated"))
        try:
            chain.verify(data, seq, previous or "")
        except CorruptLog as error:
            placed = data.get("seq") == seq
            if previous is not None and (placed or self._folding):  # after a gap, all later lines are out of place
                self.findings.append(finding(seq, "chain", "changed" if placed else "missing", error=str(error)))
            self._folding &= placed and _has_canonical_form(data)
        if self._folding:
            self._fold(seq, upgrade(data, seq), self.hashes[-1] or "")

    def _fold(self, seq: int, data: dict[str, Any], digest: str) -> None:
        if self.journal is None:
            self.journal = Journal(data, digest, self._rules)
            return
        journal = self.journal
        try:
            entry = read_entry(data, digest, seq, journal.game.codec)
            node = journal.follow(journal.tip, entry)
        except CorruptLog:
            # Saying what should have been there tells more than that it cannot be loaded.
            comparable = {"by", "command"} <= data.keys() and isinstance(data.get("events"), list)
            if not (comparable and (fault := check_rules(journal, data, None))):
                raise
            self.findings.append(fault)
            self._folding = False
            return
        if bad_dice := list(check_dice(journal, node)):
            self.findings += bad_dice
        elif fault := self._envelopes.check(journal, node) or check_rules(journal, data, node):
            self.findings.append(fault)
        journal.add(node)


def _has_canonical_form(data: dict[str, Any]) -> bool:
    try:
        return bool(chain.canonical(data))
    except TypeError:
        return False


def _repeats_a_key(line: bytes, data: dict[str, Any]) -> bool:
    repeated = False

    def note(pairs: list[tuple[str, Any]]) -> None:
        nonlocal repeated
        repeated |= len(dict(pairs)) < len(pairs)

    try:
        if line != chain.canonical(data):
            json.loads(line, object_pairs_hook=note)
    except (TypeError, ValueError, RecursionError):  # it cannot be hashed either, which is reported
        return False
    return repeated
