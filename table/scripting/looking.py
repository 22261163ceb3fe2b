"""The words of the prompt that only look: `why`, `story` and `look`."""

from collections.abc import Iterator
from typing import Any

from turnlog.engine import Encounter, Refused
from turnlog.events.errors import quoted, suggestion
from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import quotable
from turnlog.replays import explain
from turnlog.replays.story.lines import Line
from turnlog.replays.story.narration import story
from turnlog.replays.story.summaries import passages
from turnlog.table.language.spelling import pairs
from turnlog.table.language.translations import localised, prompt_word, shown_key
from turnlog.table.language.values import Reader
from turnlog.table.language.words import Item, entry_number, number


def why(fight: Encounter, words: Catalogue, items: list[Item]) -> list[Line]:
    """`why [ENTRY]`: the arithmetic of that entry's action, or of the last with a roll."""
    cursor = fight.snapshot().cursor
    rolled = (node for node in cursor.beyond(cursor.at(0)) if any(node.rolls()))
    seq = entry_number(items[0], "why") if items else next(rolled, cursor).seq
    return [Line("action", explain(fight, seq, lang=words.lang), 0)]


def story_of_round(fight: Encounter, words: Catalogue, items: list[Item]) -> list[Line]:
    """`story [full] [ROUND]`, with each entry's number after its first line."""
    rounds = [item for item in items if prompt_word(fight.snapshot().rules, item.word) != "full"]
    if (round := number(rounds[0].word) if rounds else fight.state.round) is None:
        raise Refused("syntax", given=quoted(rounds[0].source), case="round")
    lines = list(story(fight, round, None, 0, words.lang, fold_joinings=False))
    if rounds == items:
        lines = [passage.summary for passage in passages(words, lines)]
    seqs_before = [0, *(line.seq for line in lines)]
    return [
        line if line.seq == before else line._replace(text=f"{line.text}  #{line.seq}")
        for line, before in zip(lines, seqs_before, strict=False)
    ]


def look(fight: Encounter, words: Catalogue, items: list[Item]) -> list[Line]:
    """`look [NAME]`: the scene, or somebody's counters and sheet."""
    name = " ".join(str(item.value) for item in items)
    return [Line("aside", text, 0) for text in (_person(fight, words, name) if items else _scene(fight, words))]


def _scene(fight: Encounter, words: Catalogue) -> Iterator[str]:
    scene = fight.view()["scene"]
    for text in filter(str.strip, f"{scene['text']}\n{scene['notes']}".split("\n")):
        yield words.say("described-text", text=quotable(text))
    for thing in (*scene["features"], *scene["modifiers"]):
        yield _facts(words, thing["label"], thing, "label")


def _person(fight: Encounter, words: Catalogue, name: str) -> Iterator[str]:
    state, everybody = fight.state, fight.view()["combatants"]
    members = state.members(Reader(fight.snapshot().rules, state).who(name) or name)
    if not members:
        hint = suggestion(name, state.combatants)
        raise Refused("unknown_combatant", name=quoted(name), hint=hint)
    for member in members:
        yield _facts(words, member.id, everybody[member.id], "sheet", "effects", "hurt", "declared")
    sheet = pairs(localised(words, everybody[members[0].id]["sheet"]))
    yield words.say("said-facts", name=shown_key(words, "sheet"), facts=sheet)


def _facts(words: Catalogue, name: str, data: dict[str, Any], *left_out: str) -> str:
    told = {key: value for key, value in data.items() if value and key not in left_out}
    return words.say("said-facts", name=name, facts=pairs(localised(words, told)))
