"""`help`, written from the command types."""

import inspect
import textwrap
from collections.abc import Iterator
from typing import Literal, get_args, get_origin

import attrs

from turnlog.engine import Refused, SetOrders, first_state
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.errors import quoted, suggestion
from turnlog.events.marks import fields_of, unwrap
from turnlog.events.values import Orders
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.table.language.building import ground_word
from turnlog.table.language.translations import local_hint, local_key, local_value, local_verb, prompt_word
from turnlog.table.language.values import Reader
from turnlog.table.language.vocabulary import Verb, verbs
from turnlog.table.language.words import Item, fold
from turnlog.table.scripting.session import Session

_COLUMN = 40


def prompt_words(*, can_quit: bool) -> list[str]:
    """The words that the prompt has besides a game's commands. A page's command line has nothing to quit."""
    return [
        "why",
        "look",
        "situation",
        "story",
        "amend",
        "resume",
        "adjust",
        "as",
        "help",
        *(["quit"] if can_quit else []),
    ]


def asks_for_help(session: Session, word: str) -> bool:
    """Whether a line's first word is `help`, in any language."""
    return word.lower() in ("help", "?") or session.own_word([Item(None, word)]) == "help"


def manual(rules: AnyRuleset, word: str = "", lang: str = "en", *, can_quit: bool = True) -> Iterator[str]:
    """The overview, or the help on one word."""
    words, extras = catalogue(rules, lang), prompt_words(can_quit=can_quit)
    if not word:
        yield from _overview(rules, words, extras)
    elif (extra := prompt_word(rules, word)) in extras and fold(word) not in verbs(rules):
        yield words.say(f"usage-{extra}")
    elif (verb := verbs(rules).get(fold(word))) and verb.tag != "build":
        yield from _usage(rules, words, verb)
    elif verb or ground_word(rules, word):
        yield words.say("manual-build")
        yield from (
            "  " + words.say(f"building-{each}") for each in ("wall", "door", "lamp", "stairs", "light", "remove")
        )
    else:
        known = [local_verb(words, tag) for tag in (*rules.commands, *rules.codec.actions, *extras)]
        raise Refused("unknown_word", name=quoted(word), hint=suggestion(word, known), case="help")


def _overview(rules: AnyRuleset, words: Catalogue, extras: list[str]) -> Iterator[str]:
    examples = {n: "  " * (n != "1") + text for n, text in words.labels("manual-").items() if n.isdigit()}
    for number, example in examples.items():
        means = words.attribute(f"manual-{number}", "means")
        yield f"{example:{_COLUMN}}  {means}" if len(example) <= _COLUMN else f"{example}\n{'':{_COLUMN}}  {means}"
    yield from ("  " + words.say(f"usage-{extra}") for extra in extras)
    for message, tags in (("manual-actions", rules.codec.actions), ("manual-commands", rules.commands)):
        names = ", ".join(local_verb(words, tag) for tag in tags)
        yield textwrap.fill(words.say(message, names=names), 100, subsequent_indent="  ", break_on_hyphens=False)


def _usage(rules: AnyRuleset, words: Catalogue, verb: Verb) -> Iterator[str]:
    tag = verb.tag
    kind: type = rules.codec.actions[tag] if verb.is_action else rules.commands[tag]
    needed = [key for key, field in fields_of(kind).items() if field.default is attrs.NOTHING]
    hints = Reader(rules, first_state(rules.name)).hints(kind)
    if kind is SetOrders:  # its keys stand on the line itself
        needed, hints = ["actor"], []
        for key, field in fields_of(Orders).items():
            choices = get_args(bare) if get_origin(bare := unwrap(field.type)[0]) is Literal else ()
            hints.append(f"{local_key(words, key)}={'|'.join(local_value(words, each) for each in choices)}")
    else:
        hints = [local_hint(words, hint, kind) for hint in hints if hint.rstrip("=") not in (*needed, "changes")]
    names = [local_key(words, key, tag).upper() for key in needed]
    yield " ".join([local_verb(words, tag), *names, *([f"[{' '.join(hints)}]"] if hints else [])])
    told = next(filter(words.knows, (f"manual-{tag}", f"help-{tag}")), None) if words.lang != "en" else None
    yield textwrap.indent(words.say(told) if told else inspect.getdoc(kind) or "", "  ")
