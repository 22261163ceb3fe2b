"""The audit: the chain, the receipts, the dice and the rules, on every line of the log."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import asdict, frozen

from turnlog.engine import Encounter, Finding, Rules, Snapshot, verify
from turnlog.events import chain
from turnlog.events.errors import quoted
from turnlog.events.stores.places import Place, borrowed
from turnlog.events.wording.catalogue import catalogue
from turnlog.events.wording.phrases import Phrase
from turnlog.replays.auditing.discretion import Concern, Discretion, Reliance, reliances
from turnlog.replays.auditing.feeds import is_true
from turnlog.replays.auditing.trust_wording import reliance_text

RECEIPT = re.compile(r"([0-9]{1,16}):[0-9a-f]{32}")
Feeds = Mapping[str, Sequence[Mapping[str, Any]]]


@frozen
class Audit:
    """The verdict on a log: `findings`, earliest first, and what was `on_trust`.

    `witnessed` are the seeded rolls that first fell under a player's fresh salt. One that falls again counts once.
    """

    findings: tuple[Finding, ...]
    on_trust: tuple[Discretion, ...]
    entries: int
    seeded_dice: int
    witnessed: int = 0
    unwitnessed: int = 0

    @property
    def ok(self) -> bool:
        """Whether nothing is wrong."""
        return not self.findings


class Examination(NamedTuple):
    """An audit, with what its report is made from. `last` is as far as the log could be folded."""

    audit: Audit
    reliances: list[Reliance]
    last: Snapshot | None


def audit(
    log: Place | Encounter, *, receipts: Iterable[str] = (), feeds: Feeds | None = None, rules: Rules | None = None
) -> Audit:
    """Check a whole log, and against it any receipts, and any feeds that players saved, by player.

    A damaged log is reported, never raised. Only a store that cannot be read at all raises, a `StoreError`.
    `rules` is the ruleset, if that is not installed.
    """
    return examine(log, receipts=receipts, feeds=feeds, rules=rules).audit


def examine(
    log: Place | Encounter, *, receipts: Iterable[str] = (), feeds: Feeds | None = None, rules: Rules | None = None
) -> Examination:
    """The work of `audit`."""
    if isinstance(log, Encounter):
        lines, torn, rules = log.lines(), log.torn(), log.ruleset
    else:
        with borrowed(log) as store:
            lines, torn = store.read(), [len(each) for each in store.torn()]
    checked = verify(lines, rules=rules)
    last, findings = checked.last, list(checked.findings)
    findings += _check_receipts([receipts] if isinstance(receipts, str) else receipts, checked.hashes)
    for player, feed in (feeds or {}).items():
        findings += _check_feed(last, player, feed)
    relied = list(reliances(last, {each.seq for each in checked.findings})) if last else []
    relied += [Reliance(len(lines), "torn", Concern.TORN, {"bytes": size}) for size in torn]
    words = catalogue(last.rules if last else None, "en")
    trusted = tuple(Discretion(each.seq, each.kind, reliance_text(words, each)) for each in relied)
    entries = last.since(0) if last else []
    dice = sum(len(roll.faces) for each in entries for _, roll in each.rolls() if not roll.typed)
    seen = [witness is not None for each in entries for witness in each.first_falls()]
    counts = max(0, len(lines) - 1), dice, seen.count(True), seen.count(False)
    verdict = Audit(tuple(sorted(findings, key=lambda each: each.seq)), trusted, *counts)
    return Examination(verdict, relied, last)


def audit_data(verdict: Audit) -> dict[str, Any]:
    """An audit as JSON data, which is English and lists everything."""
    return {"ok": verdict.ok} | asdict(verdict, filter=lambda field, _: field.name != "details")


def _unproven(seq: int, case: str, **details: Any) -> Finding:
    return Finding(seq, "receipt", str(Phrase(f"audit-found-{case}", **details)), details={"case": case, **details})


def _check_receipts(receipts: Iterable[str], hashes: Sequence[str | None]) -> Iterator[Finding]:
    for receipt in receipts:
        found = RECEIPT.fullmatch(str(receipt).strip().lower())
        seq = int(found[1]) if found else 0
        if not found:
            yield _unproven(0, "no_receipt", text=quoted(receipt))
        elif seq >= len(hashes):
            yield _unproven(seq, "cut_off", last=str(len(hashes) - 1))
        elif chain.receipt(seq, hashes[seq] or "") != found[0]:
            yield _unproven(seq, "rewritten", text=found[0])


def _check_feed(last: Snapshot | None, player: str, feed: Sequence[Mapping[str, Any]]) -> Iterator[Finding]:
    for shown in feed:
        seq = shown.get("seq") if isinstance(shown, Mapping) else None
        if type(seq) is not int or seq < 0:
            yield _unproven(0, "no_feed", player=player)
        elif last is None or seq > last.seq:
            yield _unproven(seq, "not_in_log", player=player)
        elif not is_true(shown, last.at(seq), player):
            yield _unproven(seq, "shown_otherwise", player=player)
