"""The words of the prompt that only look: `why`, `story`, `look` and `situation`."""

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
from turnlog.table import situation
from turnlog.table.language.lines import awaited
from turnlog.table.language.spelling import pairs, spell
from turnlog.table.language.translations import localised, prompt_word, shown_key
from turnlog.table.language.values import Reader
from turnlog.table.language.words import Item, entry_number, number

_MOST_POINTS = 120  # of walls that are listed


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


def situation_of(fight: Encounter, words: Catalogue, items: list[Item]) -> list[Line]:
    """`situation [NAME]`: the scene from their place, or from that of whoever is awaited."""
    name = " ".join(str(item.value) for item in items) or awaited(fight.state)
    if name is None:
        raise Refused("not_awaited", case="nobody")
    told = situation(fight, Reader(fight.snapshot().rules, fight.state).who(name) or name, words.lang)
    return [Line("aside", text, 0) for text in told.split("\n")]


def _ground(fight: Encounter, words: Catalogue) -> Iterator[str]:
    """As the lines that would build it. Of a great many walls, only the doors."""
    ground = fight.ground()

    def local(word: str) -> str:
        return words.label(f"ground-{word}", word)

    def line(kind: str, thing: dict[str, Any]) -> str:
        points = [[each / 100 for each in point] for point in thing.get("cm", ())]
        points += [thing[key] for key in ("at", "to") if key in thing]
        parts = [local(kind), spell(thing["id"]), *(f"{x:.8g},{y:.8g}" for x, y in points)]
        parts += [local(flag) for flag in (thing.get("state"), thing.get("secret") and "secret") if flag]
        parts += [spell(thing["on"])] if "on" in thing else []
        return " ".join(parts + [f"{local(key)}={value}" for key, value in thing.items() if type(value) is int])

    is_few = sum(len(each["cm"]) for each in ground["walls"]) <= _MOST_POINTS
    shown = [each for each in ground["walls"] if is_few or each["kind"] == "door"]
    yield from [f"{local('light')} {local(ground['light'])}"] * (ground["light"] != "bright")
    yield from (line(each["kind"], each) for each in shown)
    yield from (line(kind, each) for key, kind in (("lamps", "lamp"), ("stairs", "stairs")) for each in ground[key])
    yield from [] if is_few else [words.say("said-walls", count=len(ground["walls"]) - len(shown))]


def _scene(fight: Encounter, words: Catalogue) -> Iterator[str]:
    scene = fight.snapshot().view()["scene"]
    for text in filter(str.strip, f"{scene['text']}\n{scene['notes']}".split("\n")):
        yield words.say("described-text", text=quotable(text))
    for thing in (*scene["features"], *scene["modifiers"]):
        yield _facts(words, thing["label"], thing, "label")
    yield from _ground(fight, words)


def _person(fight: Encounter, words: Catalogue, name: str) -> Iterator[str]:
    state, everybody = fight.state, fight.snapshot().view()["combatants"]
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
