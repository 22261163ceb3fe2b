"""Fluent messages: turnlog's own, overlaid by the ruleset's, falling back to English."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message

from turnlog.engine.ruleset import LANGUAGES, AnyRuleset, Ruleset
from turnlog.events.errors import CHOICES, NEAREST, Refused, TurnlogError, quoted
from turnlog.events.phrases import Phrase
from turnlog.events.wording.naming import Verbatim, tamed, with_names_isolated

_WORDING = Path(__file__).parents[2] / "replays" / "wording"
_NO_GAME: Any = Ruleset()
_LONG = 1_000  # Fluent refuses to place much longer values
_VOWEL = re.compile("[aeiouàâéèêëîïôûœ]|y[^aeiouàâéèê]", re.IGNORECASE)  # as in Yves, but not in Yann
_TOKEN = re.compile("\x00([0-9]+)\x00")


class Catalogue:
    """The wording of one ruleset in one language."""

    def __init__(self, rules: AnyRuleset, lang: str, faults: list[str] | None = None) -> None:
        """With `faults`, it lists there each message that it could not fill in."""
        self.lang, self._faults = lang, faults
        self._labels: dict[str, str] = {}
        self._ids: list[list[str]] = []
        self._recent = lru_cache(maxsize=1_024)(self._first)  # each screen of a table is told much the same
        self._bundles = [self._bundle(rules, each) for each in dict.fromkeys((lang, "en"))]

    def _bundle(self, rules: AnyRuleset, lang: str) -> FluentBundle:
        functions: dict[str, Any] = {"WORD": self.word, "WORDS": self._words, "FIELD": self._field}
        functions["ACTION"] = lambda tag: self.action(str(tag))
        functions["COMMAND"] = lambda tag: self.label(f"command-{tag}", str(tag))
        functions["DE"] = lambda name: f"d’{name}" if _VOWEL.match(str(name)) else f"de {name}"
        bundle = FluentBundle([lang], functions=functions, use_isolating=False)
        for resource in (*_own(lang), _parsed(rules.wording(lang))):
            bundle.add_resource(resource, allow_overrides=True)
            self._ids.append([each.id.name for each in resource.body if isinstance(each, Message)])
        return bundle

    def find(self, ids: Iterable[str], values: Mapping[str, Any] | None = None) -> str | None:
        """The first of those messages that there is, filled in."""
        given = tuple((name, type(value), value) for name, value in (values or {}).items())
        plain = self._faults is None and all(issubclass(kind, str | int) for _, kind, _ in given)
        return (self._recent if plain else self._first)(tuple(ids), given)

    def _first(self, ids: tuple[str, ...], given: tuple[tuple[str, type, Any], ...]) -> str | None:
        for id in ids:
            for bundle in self._bundles:
                if bundle.has_message(id) and (pattern := bundle.get_message(id).value):
                    return self._filled(bundle, id, pattern, {name: value for name, _, value in given})[0]
        return None

    def say(self, id: str, /, **values: Any) -> str:
        """A message that turnlog's own catalogue has."""
        return self.find([id], values) or ""

    def refusal(self, refusal: Refused, kind: str = "refused") -> str:
        """A refusal, or a `warning`, by its code, any `case` and its details. Untranslated, it is as it was raised."""
        return with_names_isolated(self._refusal(refusal, kind))

    def _refusal(self, refusal: Refused, kind: str) -> str:
        bundle, details = self._bundles[0], refusal.details
        id = f"{kind}-{refusal.code}" + (f"-{details['case']}" if "case" in details else "")
        if not (bundle.has_message(id) and (pattern := bundle.get_message(id).value)):
            return str(refusal)
        text, errors = self._filled(
            bundle, id, pattern, {name: self.translated(each) for name, each in details.items()}
        )
        if errors:
            return str(refusal)
        text += self._hint(str(details.get("hint", "")))
        if "place" not in details:
            return text
        return self.say("refusal-at", place=self.translated(details["place"]), refusal=text)

    def error(self, error: TurnlogError) -> str:
        """The sentence of any error."""
        if isinstance(error, Refused):
            return self.refusal(error)
        return with_names_isolated(str(self.translated(error.args[0]) if len(error.args) == 1 else error))

    def translated(self, value: object) -> object:
        """A `Phrase` or an error in this language. Any other value stays as it is."""
        if isinstance(value, TurnlogError):
            return self.error(value)
        if not (isinstance(value, Phrase) and self.knows(value.id)):
            return value
        return self.say(value.id, **{name: self.translated(each) for name, each in value.values.items()})

    def _hint(self, hint: str) -> str:
        if hint.startswith(NEAREST):
            return " " + self.say("hint-nearest", name=hint.removeprefix(NEAREST).removesuffix("?"))
        if hint.startswith(CHOICES):
            return " " + self.say("hint-choices", names=hint.removeprefix(CHOICES))
        return ""

    def in_turn(self, parts: Iterable[str]) -> str:
        """Parts of a sentence, with semicolons."""
        return f"{self.label('semicolon', ';')} ".join(parts)

    def knows(self, id: str) -> bool:
        """Whether there is such a message in this very language."""
        return self._bundles[0].has_message(id)

    def attribute(self, id: str, name: str) -> str:
        """What a message has under that name, in the first language where it has it, or else nothing."""
        for bundle in self._bundles:
            if bundle.has_message(id) and (pattern := bundle.get_message(id).attributes.get(name)):
                return self._filled(bundle, id, pattern, {})[0]
        return ""

    def _words(self, words: object) -> str:
        return ", ".join(map(self.word, str(words).split(", ")))

    def _field(self, path: object) -> str:
        """A command's or its action's argument, by its label in a menu. Anything deeper is known by its path."""
        first, *rest = str(path).replace(".action.", ".", 1).split(".")
        if len(rest) > 1:
            return str(path)
        if rest:
            return self.label(f"field-{first}-{rest[0]}", self.label(f"field-{rest[0]}", str(path)))
        return self.label(f"field-{first}", str(path))

    def word(self, word: object) -> str:
        """A term, purpose, condition or place in this language. Words of the table's own stay as they are."""
        text = str(word)
        return self.label(f"word-{text}", "") or (text if _TOKEN.fullmatch(text) else tamed(text))

    def plain(self, word: str) -> str:
        """The same, with spaces for underscores in one that has no message."""
        return self.label(f"word-{word}", word.replace("_", " "))

    def label(self, id: str, otherwise: str) -> str:
        """A message without values, which is remembered, as a menu asks for hundreds."""
        if id not in self._labels:
            if not any(bundle.has_message(id) for bundle in self._bundles):
                return otherwise
            self._labels[id] = self.find([id]) or ""
        return self._labels[id] or otherwise

    def labels(self, prefix: str) -> dict[str, str]:
        """All the messages whose id begins so, by the rest of it."""
        ids = sorted({id for ids in self._ids for id in ids if id.startswith(prefix)})
        return {id.removeprefix(prefix): self.label(id, "") for id in ids}

    def action(self, tag: str) -> str:
        """The name of an action."""
        return self.label(f"name-{tag}", tag.replace("_", " "))

    def aliases(self, tag: str) -> Iterator[str]:
        """All that a script may call an action in this language. One may carry arguments, after a colon."""
        yield self.action(tag)
        bundle, id = self._bundles[0], f"name-{tag}"
        if bundle.has_message(id) and (also := bundle.get_message(id).attributes.get("also")):
            yield from (alias.strip() for alias in self._filled(bundle, id, also, {})[0].split(";"))

    def _filled(self, bundle: FluentBundle, id: str, pattern: Any, values: Mapping[str, Any]) -> tuple[str, bool]:
        text, errors = _formatted(bundle, pattern, values)
        if errors and self._faults is not None:
            self._faults.append(f"the `{bundle.locales[0]}` message `{id}` cannot be filled in: {errors[0]}")
        return text, bool(errors)


_parsed = lru_cache(maxsize=64)(FluentParser(with_spans=False).parse)


def _own(lang: str) -> list[Any]:
    paths = [_WORDING / f"{lang}.ftl", *sorted(_WORDING.glob(f"*.{lang}.ftl"))]
    return [_parsed(path.read_text(encoding="utf-8")) for path in paths]


def _formatted(bundle: FluentBundle, pattern: Any, values: Mapping[str, Any]) -> tuple[str, list[Exception]]:
    aside: list[str] = []

    def token(value: Any) -> Any:
        is_plain = not isinstance(value, str) or (len(value) < _LONG and "\x00" not in value)
        if is_plain and not isinstance(value, Verbatim):
            return value
        aside.append(value)
        return f"\x00{len(aside) - 1}\x00"

    text, errors = bundle.format_pattern(pattern, {name: token(value) for name, value in values.items()})
    return _TOKEN.sub(lambda found: aside[int(found[1])], str(text)), errors


def catalogue(rules: AnyRuleset, lang: str) -> Catalogue:
    """The wording of a ruleset in `en`, `fr` or `pl`."""
    if lang not in LANGUAGES:
        cause = "There is no language {name}. Choose from: {choices}."
        raise Refused("unknown_language", cause, name=quoted(lang), choices=", ".join(LANGUAGES))
    with _loading:  # or each screen that asks at the same moment would parse it all for itself
        return _loaded(rules, lang)


_loaded, _loading = lru_cache(maxsize=64)(Catalogue), Lock()


def own_words(lang: str) -> Catalogue:
    """turnlog's own wording, for where no game is known."""
    return catalogue(_NO_GAME, lang)
