"""`turnlog audit`: the feed that a player brings, and the report as the terminal shows it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from turnlog.engine import Refused
from turnlog.replays.auditing.checks import Examination
from turnlog.replays.auditing.report import LEADS, Citation, report, words_of
from turnlog.table.cli.terminal import say
from turnlog.table.files import at_place, parse_json, read_text

_SCREEN = 15  # lines of a report, after which its verdict is out of sight


def show_audit(examined: Examination, lang: str, *, in_full: bool) -> None:
    """The verdict first, then what is worth a look. The rest is counted, unless it is wanted `in_full`."""
    told, words, found = report(examined, lang), words_of(examined, lang), examined.audit.findings
    findings = told.findings.remarks
    if found and found[0].seq == 0 and found[0].kind != "receipt":
        say(findings[0].text, "bold red")  # without a sound header there is no more to say
        return
    say(told.verdict, "bold green" if told.ok else "bold red")
    if told.ok:
        say(told.checked)
    _show_remarks(findings if in_full else findings[:LEADS])
    if more := 0 if in_full else len(findings[LEADS:]):
        say(words.say("audit-more-findings", count=more))
    if told.ok or told.leads.remarks:
        say(f"\n{told.leads.heading}", "bold")
    _show_remarks(told.leads.remarks)
    if told.rest:
        say(f"\n{told.rest_heading}", "bold")
    for section in told.rest:
        say(f"  {section.heading}")
        _show_remarks(section.remarks if in_full else ())
    if in_full and len(examined.reliances) > _SCREEN:
        say(f"\n{told.verdict}", "bold green" if told.ok else "bold red")
    elif not in_full and (told.rest or more):
        say(words.say("audit-list-all"), "dim")


def _show_remarks(remarks: Iterable[Citation]) -> None:
    if lines := [f"{each.seq:>6}  {each.text}" for each in remarks]:
        say("\n".join(lines))


def saved_feed(path: Path) -> list[Any]:
    """A list of entries, one entry a line, or what `replay --json` printed."""
    text = read_text(path, compose=False)
    try:
        data = parse_json(text)
    except Refused:
        with at_place(str(path)):
            data = [parse_json(line) for line in text.split("\n") if line.strip()]
    entries = data.get("entries", [data]) if isinstance(data, dict) else data
    return entries if isinstance(entries, list) else [entries]
