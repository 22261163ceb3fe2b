"""The words of the prompt that correct an earlier entry, and their reports of what changed."""

from collections.abc import Iterator
from typing import Any

from turnlog.engine import Amendment, Encounter, Refused
from turnlog.events.wording.catalogue import Catalogue
from turnlog.table.language.lines import read_line
from turnlog.table.language.spelling import spell
from turnlog.table.language.translations import localised, prompt_word, shown_key
from turnlog.table.language.words import Item, entry_number

_ROUTINE = ("ammo", "halves", "reactions", "declared", "plan")


def amend(fight: Encounter, words: Catalogue, items: list[Item], *, adjust: bool = False) -> list[str]:
    """`amend [dry] ENTRY LINE`, and `adjust`. The line is read as it would have been then."""
    now = fight.snapshot()
    opening = [item for item in items[:2] if prompt_word(now.rules, item.word) != "dry"]
    dry, items = opening != items[:2], opening + items[2:]
    if len(items) < 2:
        raise Refused("syntax", case="amend")
    node = fight.snapshot(entry_number(items[0], "amend"))
    said = read_line(items[1:], now.rules, (node.parent or node).state)
    if said.dice and (said.command or len(said.dice) > 1):
        raise Refused("syntax", case="amend_dice")
    roll = {"do": "roll", "actor": said.roller or node.entry.command.get("actor"), "faces": next(iter(said.dice), [])}
    amendment = fight.amend(node.seq, said.command or roll, dry_run=dry, adjust=adjust)
    heading = "amended-tried" if dry else "amended-adjusted" if adjust else "amended"
    return _report(words, amendment, words.say(heading, seq=str(node.seq)), now.cursor.seq, dry=dry)


def resume(fight: Encounter, words: Catalogue, items: list[Item]) -> list[str]:
    """`resume [dry] [skip]`."""
    now = fight.snapshot()
    given = {prompt_word(now.rules, item.word) for item in items}
    if given - {"dry", "skip"}:
        raise Refused("syntax", case="resume")
    amendment = fight.resume(skip="skip" in given, dry_run="dry" in given)
    return _report(words, amendment, words.say("amended-resumed"), now.cursor.seq, dry="dry" in given)


def _report(words: Catalogue, amendment: Amendment, heading: str, last: int, *, dry: bool) -> list[str]:
    """`last` is the entry at which the live line ended before it."""
    heading = words.say("amended-heading", heading=heading, dry="yes" if dry else "no")
    return [heading, *(f"  {line}" for line in _findings(words, amendment, last, dry=dry))]


def _shown(words: Catalogue, field: str, value: Any) -> str:
    if field == "doors":  # whose ids are the GM's own words
        return spell({id: words.label(f"ground-{state}", state) for id, state in value.items()})
    return spell(localised(words, value))


def _findings(words: Catalogue, amendment: Amendment, last: int, *, dry: bool) -> Iterator[str]:
    if amendment.refusal:
        yield words.say("amended-stops", reason=words.error(amendment.refusal))
    if left := amendment.entries and amendment.entries[-1].left:
        yield words.say("amended-left", count=len(left), first=str(left[0]))
    # Shots fired and actions left differ for everybody after a stop, and would bury what matters.
    telling = [change for change in amendment.changes if change.field not in _ROUTINE]
    for change in telling or amendment.changes:
        before, after = (_shown(words, change.field, each) for each in (change.before, change.after))
        actor, field = change.actor or words.say("amended-fight"), shown_key(words, change.field)
        yield words.say("amended-change", actor=actor, field=field, before=before, after=after)
    if not amendment.changes:
        yield words.say("amended-nothing")
    if amendment.passed_over:
        yield words.say("amended-passed", entries=", ".join(map(str, amendment.passed_over)))
    if amendment.stopped_at and not dry:
        yield words.say("amended-next")
        if amendment.entries:
            yield words.say("amended-back", seq=str(last))
