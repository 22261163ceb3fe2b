"""The catalogue of Fluent messages: turnlog's own, overlaid by a game's, falling back to English."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from turnlog.events.wording import sources
from turnlog.events.wording.bundles import Bundle, by_id
from turnlog.events.wording.naming import Verbatim, tamed, with_names_isolated
from turnlog.events.wording.sources import Game

_LONG = 1_000  # Fluent refuses to place much longer values
_VOWEL = re.compile("[aeiouàâéèêëîïôûœ]|y[^aeiouàâéèê]", re.IGNORECASE)  # as in Yves, but not in Yann
_TOKEN = re.compile("\x00([0-9]+)\x00")


class Wordable:
    """Something that can be said in any language."""

    __slots__ = ()

    def worded(self, words: "Catalogue") -> str:
        """It, in the language of that catalogue."""
        raise NotImplementedError


class Catalogue:
    """The wording of one game, or of none, in one language."""

    def __init__(self, game: Game | None, lang: str, faults: list[str] | None = None) -> None:
        """With `faults`, it lists there each message that it could not fill in."""
        self.lang, self._faults = lang, faults
        self._labels: dict[str, str] = {}
        self._ids: set[str] = set()
        self._games_ids: set[str] = set()
        self._recent = lru_cache(maxsize=1_024)(self._first)  # each screen of a table is told much the same
        self._recent_whole = lru_cache(maxsize=1_024)(self._whole)
        self._bundles = [self._bundle(game, each) for each in dict.fromkeys((lang, "en"))]

    def _bundle(self, game: Game | None, lang: str) -> Bundle:
        functions: dict[str, Any] = {"WORD": self.word, "WORDS": self._words, "FIELD": self._field}
        functions["ACTION"] = lambda tag: self.action(str(tag))
        functions["COMMAND"] = lambda tag: self.label(f"command-{tag}", str(tag))
        functions["POWER"] = lambda name: self.label(f"power-{name}", str(name))
        functions["DE"] = lambda name: f"d’{name}" if _VOWEL.match(str(name)) else f"de {name}"
        functions["DIGITS"] = str
        functions["SIGNED"] = lambda number: f"{int(number):+}".replace("-", "−")
        games = by_id(game.wording(lang) if game else "")
        found = {id: text for folder in sources.folders for id, text in _own(folder, lang).items()} | games
        self._ids.update(found)
        self._games_ids.update(games)
        return Bundle(lang, found, functions)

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

    def error(self, error: Exception) -> str:
        """The sentence of any error or warning."""
        return with_names_isolated(str(self.translated(error)))

    def translated(self, value: object) -> object:
        """A `Phrase` or an error in this language. Any other value stays as it is."""
        return value.worded(self) if isinstance(value, Wordable) else value

    def filled(self, id: str, values: Mapping[str, Any]) -> str | None:
        """A message of this very language, its values translated too; None unless they fill all of it."""
        given = tuple([(name, _placeable(self.translated(each))) for name, each in values.items()])
        return (self._recent_whole if self._faults is None else self._whole)(id, given)

    def _whole(self, id: str, given: tuple[tuple[str, str | int], ...]) -> str | None:
        bundle = self._bundles[0]
        if not (bundle.has_message(id) and (pattern := bundle.get_message(id).value)):
            return None
        text, faulty = self._filled(bundle, id, pattern, dict(given))
        return None if faulty else text

    def is_the_games(self, id: str) -> bool:
        """Whether the game itself has such a message."""
        return id in self._games_ids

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
            if id not in self._ids:
                return otherwise
            self._labels[id] = self.find([id]) or ""
        return self._labels[id] or otherwise

    def labels(self, prefix: str) -> dict[str, str]:
        """All the messages whose id begins so, by the rest of it."""
        ids = sorted(id for id in self._ids if id.startswith(prefix))
        return {id.removeprefix(prefix): self.label(id, "") for id in ids}

    def templates(self, prefix: str) -> dict[str, str]:
        """The same with `{name}` for each value, to be filled in by a page. Such a message can choose no plural."""
        text = "".join(sources.messages_in(folder, "en") for folder in sources.folders)
        blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", text)}
        return {id.removeprefix(prefix): self.say(id, **blanks) for id in sorted(self._ids) if id.startswith(prefix)}

    def action(self, tag: str) -> str:
        """The name of an action."""
        return self.label(f"name-{tag}", tag.replace("_", " "))

    def aliases(self, tag: str) -> Iterator[str]:
        """All that a script may call an action in this language. One may carry arguments, after a colon."""
        yield self.action(tag)
        bundle, id = self._bundles[0], f"name-{tag}"
        if bundle.has_message(id) and (also := bundle.get_message(id).attributes.get("also")):
            yield from (alias.strip() for alias in self._filled(bundle, id, also, {})[0].split(";"))

    def _filled(self, bundle: Bundle, id: str, pattern: Any, values: Mapping[str, Any]) -> tuple[str, bool]:
        text, errors = _formatted(bundle, pattern, values)
        if errors and self._faults is not None:
            self._faults.append(f"the `{bundle.lang}` message `{id}` cannot be filled in: {errors[0]}")
        return text, bool(errors)


def _placeable(value: object) -> str | int:
    return value if type(value) is int or isinstance(value, str) else str(value)


@lru_cache(maxsize=64)
def _own(folder: Path, lang: str) -> dict[str, str]:
    return by_id(sources.messages_in(folder, lang))


def _formatted(bundle: Bundle, pattern: Any, values: Mapping[str, Any]) -> tuple[str, list[Exception]]:
    aside: list[str] = []

    def token(value: Any) -> Any:
        is_plain = not isinstance(value, str) or (len(value) < _LONG and "\x00" not in value)
        if is_plain and not isinstance(value, Verbatim):
            return value
        aside.append(value)
        return f"\x00{len(aside) - 1}\x00"

    text, errors = bundle.format_pattern(pattern, {name: token(value) for name, value in values.items()})
    return _TOKEN.sub(lambda found: aside[int(found[1])], str(text)), errors


def loaded(game: Game | None, lang: str) -> Catalogue:
    """The wording of a game in one of the `LANGUAGES`."""
    with _loading:  # or each screen that asks at the same moment would parse it all for itself
        return _loaded(game, lang, len(sources.folders))


_loading = Lock()


@lru_cache(maxsize=64)
def _loaded(game: Game | None, lang: str, folders: int) -> Catalogue:
    return Catalogue(game, lang)
