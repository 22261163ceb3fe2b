"""An audit for a reader: the verdict, the few things worth a look, ranked, and the rest counted."""

from typing import Any

from attrs import frozen

from turnlog.engine import Finding, Snapshot
from turnlog.events.wording.catalogue import Catalogue, catalogue, own_words
from turnlog.events.wording.naming import tamed
from turnlog.replays.auditing.checks import Examination
from turnlog.replays.auditing.discretion import Reliance, named
from turnlog.replays.auditing.trust_wording import faces_text, reliance_text

LEADS = 6


@frozen
class Citation:
    """A sentence about entry `seq`."""

    seq: int
    text: str


@frozen
class Section:
    """Remarks under a heading."""

    heading: str
    remarks: tuple[Citation, ...]


@frozen
class Report:
    """An audit in one language. Each thing taken on trust is among the `leads`, or else in one of the `rest`."""

    ok: bool
    verdict: str
    checked: str
    findings: Section
    leads: Section
    rest_heading: str
    rest: tuple[Section, ...]


def words_of(examined: Examination, lang: str) -> Catalogue:
    """The wording of the log's game, or turnlog's own where the header names none that is installed."""
    return catalogue(examined.last.rules, lang) if examined.last else own_words(lang)


def report(examined: Examination, lang: str = "en") -> Report:
    """Word and rank an audit."""
    audit, words = examined.audit, words_of(examined, lang)
    findings = tuple(Citation(each.seq, _finding(words, each, examined.last)) for each in audit.findings)
    leads, rest = _ranked(examined.reliances)

    def remarks(items: list[Reliance]) -> tuple[Citation, ...]:
        return tuple(Citation(each.seq, reliance_text(words, each)) for each in items)

    def section(kind: str, items: list[Reliance]) -> Section:
        notable = sum(bool(each.concern) for each in items)
        heading = words.say("audit-count", kind=words.say(f"audit-kind-{kind}"), count=len(items), notable=notable)
        return Section(heading, remarks(items))

    checked = [words.say("audit-checked", entries=audit.entries, dice=audit.seeded_dice)]
    if audit.witnessed:
        checked += [words.say("audit-witnessed", witnessed=audit.witnessed, rolls=audit.witnessed + audit.unwitnessed)]
    return Report(
        ok=audit.ok,
        verdict=words.say("audit-failed", seq=str(findings[0].seq)) if findings else words.say("audit-passed"),
        checked=" ".join(checked),
        findings=Section(words.say("audit-findings"), findings),
        leads=Section(words.say("audit-leads" if leads else "audit-no-leads"), remarks(leads)),
        rest_heading=words.say("audit-rest"),
        rest=tuple(section(kind, items) for kind, items in rest.items()),
    )


def _ranked(reliances: list[Reliance]) -> tuple[list[Reliance], dict[str, list[Reliance]]]:
    """The leads, and the rest by kind. An entry leads once, and every kind has its turn before any has a third."""
    by_concern = sorted(reliances, key=lambda each: -each.concern)
    gravest: dict[int, Reliance] = {}
    for each in filter(lambda each: each.concern, by_concern):
        gravest.setdefault(each.seq, each)
    of_kind: dict[str, list[Reliance]] = {}
    for each in gravest.values():
        of_kind.setdefault(each.kind, []).append(each)
    first_two = {each.seq for items in of_kind.values() for each in items[:2]}
    chosen = {id(each) for each in sorted(gravest.values(), key=lambda each: each.seq not in first_two)[:LEADS]}
    rest: dict[str, list[Reliance]] = {each.kind: [] for each in by_concern if id(each) not in chosen}
    for each in reliances:
        if id(each) not in chosen:
            rest[each.kind].append(each)
    return [each for each in by_concern if id(each) in chosen], rest


def _finding(words: Catalogue, finding: Finding, last: Snapshot | None) -> str:
    facts = {key: words.translated(each) for key, each in finding.details.items()}
    values: dict[str, Any] = {key: tamed(each) if isinstance(each, str) else each for key, each in facts.items()}
    if values["case"] == "dice" and last:
        values |= {key: faces_text(values[key]) for key in ("recorded", "due")}
        values |= named(last.at(finding.seq), [finding.details["actor"]])
    return words.say(f"audit-found-{values['case']}", **values)
