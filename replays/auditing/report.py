"""An audit for a reader: the verdict, the few things worth a look, ranked, and the rest counted."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from attrs import frozen

from turnlog.engine import Finding, Refused, Snapshot
from turnlog.events import Rolled
from turnlog.events.wording.catalogue import Catalogue, catalogue, own_words
from turnlog.events.wording.naming import quotable, tamed
from turnlog.replays.auditing.checks import Examination
from turnlog.replays.auditing.discretion import Reliance, named
from turnlog.replays.story.arithmetic import signed
from turnlog.replays.story.corrections import adjusted

LEADS = 6
_LONGEST = 200  # characters of a reason or a note


@frozen
class Remark:
    """A sentence about entry `seq`."""

    seq: int
    text: str


@frozen
class Section:
    """Remarks under a heading."""

    heading: str
    remarks: tuple[Remark, ...]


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
    findings = tuple(Remark(each.seq, _finding(words, each, examined.last)) for each in audit.findings)
    leads, rest = _ranked(examined.reliances)

    def remarks(items: list[Reliance]) -> tuple[Remark, ...]:
        return tuple(Remark(each.seq, _reliance(words, each)) for each in items)

    def section(kind: str, items: list[Reliance]) -> Section:
        notable = sum(bool(each.concern) for each in items)
        heading = words.say("audit-count", kind=words.say(f"audit-kind-{kind}"), count=len(items), notable=notable)
        return Section(heading, remarks(items))

    return Report(
        ok=audit.ok,
        verdict=words.say("audit-failed", seq=str(findings[0].seq)) if findings else words.say("audit-passed"),
        checked=words.say("audit-checked", entries=audit.entries, dice=audit.seeded_dice),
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
    facts = {**finding.details, "message": finding.message}
    values: dict[str, Any] = {key: tamed(each) if isinstance(each, str) else each for key, each in facts.items()}
    if values["case"] == "dice" and last:
        values |= {key: _faces(values[key]) for key in ("recorded", "due")}
        values |= named(last.at(finding.seq), [finding.details["actor"]])
    elif values["case"] == "refused":
        refusal = Refused(values["code"], values["refusal"])
        refusal.details = values["values"]
        values["refusal"] = words.refusal(refusal)
    elif values["case"] in ("event", "value"):
        values |= {key: values[key] or words.say("audit-nothing") for key in ("recorded", "due")}
    return words.say(f"audit-found-{values['case']}", **values)


def _reliance(words: Catalogue, item: Reliance) -> str:
    values = dict(item.facts)
    for key, value in item.facts.items():
        if isinstance(value, Rolled):
            values[key] = _roll(words, value)
        elif key in ("reason", "text"):
            values[key] = quotable(text if len(text := str(value)) <= _LONGEST else text[:_LONGEST] + "…")
        elif key == "player":
            values[key] = tamed(value)
    given = [_argument(words, key, value) for key, value in values.get("given", ())]
    values["what"] = ", ".join([*_modifiers(words, values.get("modifiers", ())), *given])
    if "ruling" in values:
        values["what"] = ", ".join(_ruled(words, values["ruling"])) or words.say("audit-no-numbers")
        if seq := adjusted(item.facts["reason"]):
            return words.say("audit-trust-adjustment", **values, to=str(seq))
    return words.say(f"audit-trust-{item.kind}", **values)


def _faces(faces: Iterable[int]) -> str:
    return f"[{' '.join(map(str, faces))}]"


def _roll(words: Catalogue, roll: Rolled) -> str:
    if not roll.counted:
        return _faces(roll.faces)
    result = words.say("audit-botch") if roll.outcome == "botch" else roll.result
    return f"[{roll.counted}d{roll.sides} → {result}]"


def _argument(words: Catalogue, key: str, value: object) -> str:
    name = words.label(f"audit-word-{key}", words.label(f"field-{key}", tamed(words.plain(key))).lower())
    return name if value is True or isinstance(value, Mapping | list) else f"{name} {words.word(value)}"


def _modifiers(words: Catalogue, modifiers: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    for each in modifiers:
        bonus = [signed(each["bonus"])] if each.get("bonus") else []
        harder = (
            [f"{words.say('audit-word-difficulty')} {signed(each['difficulty'])}"] if each.get("difficulty") else []
        )
        yield " ".join([words.say("audit-label", label=quotable(each["label"])), *bonus, *harder])


def _ruled(words: Catalogue, ruling: Mapping[str, Any]) -> Iterator[str]:
    """What a ruling or an `apply` did, in a few words."""
    for key, value in ruling.get("change", {}).items():
        yield _argument(words, key, signed(value) if type(value) is int else value)
    for key, value in ruling.get("set", {}).items():
        if key == "hidden" and not value:
            yield words.say("audit-revealed")
        else:
            yield _argument(words, key, f"→ {value}" if type(value) is int else value)
    yield from (_argument(words, key, signed(-value)) for key, value in ruling.get("cost", {}).items())
    yield from (f"+ {words.word(name)}" for name in ruling.get("add", ()))
    yield from (f"− {words.word(name)}" for name in ruling.get("remove", ()))
    yield from _modifiers(words, ruling.get("modifiers", ()))
    yield from (_argument(words, key, True) for key in ("sheet", "damage", "heal", "effect") if key in ruling)
