"""The language's keys and fixed words in French and Polish. English is always read first, and always understood."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from turnlog.engine.ruleset import LANGUAGES, AnyRuleset
from turnlog.events.marks import fields_of
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.table.language.words import fold

_KINDS = ("field-", "key-", "word-")
_ASIDE = re.compile(r" \(.*\)|,.*")


@lru_cache(maxsize=64)
def _meanings(rules: AnyRuleset, kinds: tuple[str, ...]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for lang in LANGUAGES[1:]:
        for kind in kinds:
            for id, label in catalogue(rules, lang).labels(kind).items():
                found.setdefault(fold(_ASIDE.sub("", label)), set()).add(id.rpartition("-")[2])
    return found


def in_english(rules: AnyRuleset, word: str, names: Iterable[str]) -> str | None:
    """The only one of those keys or fixed words that a word translates."""
    meant = _meanings(rules, _KINDS).get(fold(word), set()).intersection(names) if word else set()
    return meant.pop() if len(meant) == 1 else None


def meaning(rules: AnyRuleset, word: str, kind: str, names: Iterable[str]) -> str | None:
    """The one of those names that a word translates, by the messages whose ids begin with `kind`."""
    return min(_meanings(rules, (kind,)).get(fold(word), set()).intersection(names), default=None)


def prompt_word(rules: AnyRuleset, word: str) -> str:
    """The English for a word of the prompt's own, such as `pourquoi`. Any other is only put in lower case."""
    return next(iter(_meanings(rules, ("prompt-",)).get(fold(word), ())), word.lower())


def local_key(words: Catalogue, key: str, tag: str = "") -> str:
    """A key of a command or action, as a line in that language would give it."""
    return _local(words, key, f"field-{tag}-{key}", f"field-{key}", f"key-{key}", f"word-{key}")


def shown_key(words: Catalogue, key: str) -> str:
    """A key of a sheet or a view. There it names what somebody has, where a menu's label says what to do with it."""
    return _local(words, key, f"key-{key}", f"field-{key}", f"word-{key}")


def local_value(words: Catalogue, value: str) -> str:
    """The same for a fixed word."""
    return _local(words, value, f"word-{value}")


def local_verb(words: Catalogue, tag: str) -> str:
    """The same for a command or an action."""
    return _local(words, tag, f"command-{tag}", f"name-{tag}", f"prompt-{tag}")


def local_hint(words: Catalogue, hint: str, kind: type) -> str:
    """One of a class's `key=`, flags and fixed words, as a line in that language would give it."""
    key = hint.removesuffix("=")
    if key in fields_of(kind):
        return local_key(words, key, getattr(kind, "tag", "")) + hint[len(key) :]
    return local_value(words, hint)


def localised(words: Catalogue, data: Any) -> Any:
    """Data to be shown, with its keys and fixed words in that language."""
    if isinstance(data, Mapping):
        keys = [shown_key(words, key) for key in data]
        keys = [local if keys.count(local) == 1 else key for key, local in zip(data, keys, strict=True)]
        return dict(zip(keys, (localised(words, value) for value in data.values()), strict=True))
    if isinstance(data, list):
        return [localised(words, each) for each in data]
    if isinstance(data, bool) and words.lang != "en":
        return words.word("yes" if data else "no")
    return _local(words, data, f"word-{data}", f"name-{data}") if isinstance(data, str) else data


def _local(words: Catalogue, english: str, *ids: str) -> str:
    id = next(filter(words.knows, ids), None) if words.lang != "en" else None
    return _ASIDE.sub("", words.label(id, english)).replace(" ", "_") if id else english
