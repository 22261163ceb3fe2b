"""The audit: the chain, the receipts, the dice and the rules, on every line of the log."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import asdict, frozen

from turnlog.engine import Encounter, Finding, Rules, Snapshot, verify
from turnlog.events import chain
from turnlog.events.errors import quoted
from turnlog.events.stores.places import Place, borrowed
from turnlog.replays.auditing.discretion import Concern, Discretion, Reliance, reliances

RECEIPT = re.compile(r"([0-9]{1,16}):[0-9a-f]{32}")
Feeds = Mapping[str, Sequence[Mapping[str, Any]]]


@frozen
class Audit:
    """The verdict on a log: `findings`, earliest first, and what was `on_trust`."""

    findings: tuple[Finding, ...]
    on_trust: tuple[Discretion, ...]
    entries: int
    seeded_dice: int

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
    log: Place | Encounter,
    *,
    receipts: Iterable[str] = (),
    feeds: Feeds | None = None,
    rules: Rules | None = None,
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
        findings += _check_feed(last and last.seen_by(player), player, feed)
    relied = list(reliances(last, {each.seq for each in checked.findings})) if last else []
    for size in torn:
        relied += [
            Reliance(len(lines), "torn", f"A writer left {size:,} bytes unfinished.", Concern.TORN, {"bytes": size})
        ]
    trusted = tuple(Discretion(each.seq, each.kind, each.message) for each in relied)
    rolls = (roll for each in (last.since(0) if last else ()) for _, roll in each.rolls())
    dice = sum(len(roll.faces) for roll in rolls if not roll.typed)
    verdict = Audit(tuple(sorted(findings, key=lambda each: each.seq)), trusted, max(0, len(lines) - 1), dice)
    return Examination(verdict, relied, last)


def audit_data(verdict: Audit) -> dict[str, Any]:
    """An audit as JSON data, which is English and lists everything."""
    return {"ok": verdict.ok} | asdict(verdict, filter=lambda field, _: field.name != "details")


def _unproven(seq: int, case: str, message: str, **details: Any) -> Finding:
    return Finding(seq, "receipt", message.format_map(details | {"seq": seq}), details={"case": case, **details})


def _check_receipts(receipts: Iterable[str], hashes: Sequence[str | None]) -> Iterator[Finding]:
    for receipt in receipts:
        found = RECEIPT.fullmatch(str(receipt).strip().lower())
        seq = int(found[1]) if found else 0
        if not found:
            yield _unproven(
                0, "no_receipt", "{text} is not a receipt: a number, a colon and 32 hex digits.", text=quoted(receipt)
            )
        elif seq >= len(hashes):
            yield _unproven(
                seq,
                "cut_off",
                "There is a receipt for entry {seq}, but the log ends at {last}.",
                last=str(len(hashes) - 1),
            )
        elif chain.receipt(seq, hashes[seq] or "") != found[0]:
            yield _unproven(
                seq, "rewritten", "The receipt {text} does not match: the log up to there was rewritten.", text=found[0]
            )


def _check_feed(last: Snapshot | None, player: str, feed: Sequence[Mapping[str, Any]]) -> Iterator[Finding]:
    for shown in feed:
        seq = shown.get("seq") if isinstance(shown, Mapping) else None
        if type(seq) is not int or seq < 0:
            yield _unproven(0, "no_feed", "{player}'s feed holds something that is not an entry.", player=player)
        elif last is None or seq > last.seq:
            yield _unproven(seq, "not_in_log", "{player} was shown entry {seq}, which this log lacks.", player=player)
        elif differing := _unlike(shown, last.at(seq).told()):
            said = "{player} was shown entry {seq} with other {differing} than this log gives."
            yield _unproven(seq, "shown_otherwise", said, player=player, differing=differing)


def _unlike(shown: Mapping[str, Any], due: dict[str, Any]) -> str:
    return " and ".join(key for key in ("events", "receipt") if shown.get(key) != due[key])
