"""Completing names, actions and arguments from what is legal now."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Literal, get_args, get_origin

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from turnlog.engine import Refused
from turnlog.events.marks import fields_of, unwrap
from turnlog.events.mentions import names_combatant
from turnlog.table.cli.play.manual import prompt_words
from turnlog.table.cli.terminal import harmless
from turnlog.table.language import building
from turnlog.table.language.lines import awaited
from turnlog.table.language.spelling import spell
from turnlog.table.language.translations import in_english, local_hint, local_verb, prompt_word
from turnlog.table.language.values import Reader
from turnlog.table.language.vocabulary import leading_verb, short_names
from turnlog.table.language.words import Item, cut, fold
from turnlog.table.scripting.session import Session

_ALWAYS = ("undo", "redo", "ruling", "apply", "orders", "join", "leave", "describe", "note", "cut", "goto", "end")
_ABOUT_SOMEBODY = ("ruling", "orders", "leave")


class Completions(Completer):
    """Offers what `choices` holds first, and the commands that are always open after it."""

    def __init__(self, session: Session, *, can_quit: bool = True) -> None:
        self._session, self._extras = session, prompt_words(can_quit=can_quit)
        self._choices: dict[tuple[int, str | None], list[dict[str, Any]]] = {}

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for word, replaces in self.after(document.text_before_cursor):
            yield Completion(harmless(word), -replaces)

    def after(self, text: str) -> Iterator[tuple[str, int]]:
        """Each word that could end a line, with how many of its characters are typed already."""
        head, _, typed = text.rpartition(" ")
        key, equals, value = typed.rpartition("=")
        with suppress(Refused):
            words = list(dict.fromkeys(self._words(cut(head), key if equals else None)))
            start = fold(value.strip('"'))
            for spellings in ([self._local(word, head) for word in words], words):  # English, if nothing else fits
                if found := [word for word in dict.fromkeys(spellings) if fold(word.strip('"')).startswith(start)]:
                    yield from ((word, len(value)) for word in found if word != value and not value.isdigit())
                    return

    def _local(self, word: str, head: str) -> str:
        """A word in the prompt's language. Names, and weapons that are named like anything else, stay as they are."""
        session, items = self._session, cut(head)
        words, state = session.words, session.fight.state
        if words.lang == "en" or state.members(word):
            return word
        if (bare := word.removesuffix("=")) in (
            words.labels("ground-") if _building(session, items) else building.WORDS
        ):
            return words.say(f"ground-{bare}") + word[len(bare) :]
        found = (leading_verb(items[place:], session.rules, ())[0] for place in reversed(range(len(items))))
        verb = next(filter(None, found), None)
        if verb is None or items[-1].pause or (verb.tag == "declare" and word in session.rules.codec.actions):
            return local_verb(words, short_names(session.rules).get(word, word))
        if any(word in getattr(each.sheet, "weapons", ()) for each in state.combatants.all()):
            return word
        return local_hint(
            words, word, (session.rules.codec.actions if verb.is_action else session.rules.commands)[verb.tag]
        )

    def _legal(self, actor: str | None) -> list[dict[str, Any]]:
        """The open commands, with each declared action standing as one of its own."""
        fight = self._session.fight
        if (fight.seq, actor) not in self._choices:
            found = [each for choice in fight.choices(actor) for each in (choice, *choice.get("actions", ()))]
            self._choices = {(fight.seq, actor): found}
        return self._choices[fight.seq, actor]

    def _words(self, items: list[Item], key: str | None) -> Iterable[str]:
        state, rules = self._session.fight.state, self._session.rules
        reader = Reader(rules, state)
        named = reader.who(str(items[0].value)) if items else None
        actor, items = named or awaited(state), items[bool(named) :]
        reader.actor = state.members(actor)[0] if actor else None
        pauses = [place + 1 for place, item in enumerate(items) if item.pause]
        items = items[max(pauses, default=int(bool(items) and items[0].word == "declare")) :]
        if not items:
            return self._verbs(actor, first=not named and not pauses)
        verb, rest = leading_verb(items, rules, list(reader.actor.sheet.specials) if reader.actor else [])
        if verb and verb.tag == "build" and not rest:
            return building.WORDS
        if word := _building(self._session, items):
            return [] if key else [each if each.endswith("=") else spell(each) for each in building.hints(word, reader)]
        if verb is None:
            after = {"help": [*rules.commands, *rules.codec.actions], "look": self._ids(), "situation": self._ids()}
            return after.get(prompt_word(rules, items[0].word), [])
        kind: type = rules.codec.actions[verb.tag] if verb.is_action else rules.commands[verb.tag]
        legal = [each for each in self._legal(actor) if each.get("action", each.get("do")) == verb.tag]
        if key is not None:
            return self._values(
                kind, key if key in fields_of(kind) else in_english(rules, key, fields_of(kind)) or key, legal
            )
        said = {str(item.value) for item in rest} | {f"{item.key}=" for item in rest}
        values = [
            word
            for each in legal
            for name, value in each.items()
            if name not in ("do", "actor", "action", "name")
            for word in _bare(value)
        ]
        wants_name = (
            not legal and not named and not rest and any(names_combatant(f.type) for f in fields_of(kind).values())
        )
        hints = [hint for hint in reader.hints(kind) if hint not in ("actor=", "action=", "actions=", "changes=")]
        usable = [hint for hint in hints if not legal or hint.endswith("=") or hint in fields_of(kind)]
        return [word for word in (*values, *(self._ids() if wants_name else ()), *usable) if word not in said]

    def _verbs(self, actor: str | None, *, first: bool) -> list[str]:
        legal = [
            each.get("name") if each.get("action") == "special" else each.get("action", each.get("do"))
            for each in self._legal(actor)
        ]
        words = [spell(word) for word in legal if word]
        words += [short for short, tag in short_names(self._session.rules).items() if tag in legal]
        if not first:
            return [*words, *(["auto"] if legal else []), *_ABOUT_SOMEBODY]
        return [*words, *(["auto"] if actor else []), *self._ids(), *_ALWAYS, *self._extras, "build", *building.WORDS]

    def _ids(self) -> list[str]:
        return [spell(id) for each in self._session.fight.state.combatants.all() for id in (each.group, each.id) if id]

    def _values(self, kind: type, key: str, legal: list[dict[str, Any]]) -> list[str]:
        if key not in fields_of(kind):
            return []
        field, default = fields_of(kind)[key].type, fields_of(kind)[key].default
        if known := [word for each in legal for word in _bare(each.get(key, default))]:
            return known
        bare = unwrap(field)[0]
        return self._ids() if names_combatant(field) else list(get_args(bare)) if get_origin(bare) is Literal else []


def _building(session: Session, items: list[Item]) -> str | None:
    """The word such as `wall` with which a line builds, if it does."""
    verb, rest = leading_verb(items, session.rules, ())
    return building.ground_word(session.rules, rest[0].word) if rest and (not verb or verb.tag == "build") else None


def _bare(value: Any) -> list[str]:
    """The words for a value that a line may give without its key."""
    if isinstance(value, list) and value and isinstance(value[0], str):
        return [spell(item) for item in value]
    is_point = isinstance(value, list) and len(value) == 2 and isinstance(value[0], int)
    return [spell(value)] if is_point or isinstance(value, str) else []
