"""The installed games, and which of them a file is for."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import entry_points
from typing import Any, NamedTuple

from turnlog.engine import find_ruleset, json_schemas
from turnlog.engine.importing import Data, Importers, key_of
from turnlog.engine.ruleset import AnyRuleset

Placed = tuple[str, Data]  # where in the file a `join` comes from, and the `join`


class Found(NamedTuple):
    """What a reader made of a file: its game, its combatants, and the options that its edition implies."""

    rules: str
    placed: list[Placed]
    options: Data


def installed() -> list[str]:
    """The names of the installed games."""
    return sorted(entry_points(group="turnlog.rulesets").names)


@lru_cache(maxsize=32)
def schemas_of(rules: str, revision: int | None) -> dict[str, dict[str, Any]]:
    """A game's schemas, which are slow to make."""
    return json_schemas(rules, revision=revision)


def importers_of(game: AnyRuleset) -> Importers:
    """A game's own, or else the plain ones."""
    own = game.importers()
    if not isinstance(own, Importers | None):
        raise TypeError(f"The `importers` of {game.name} must give an Importers, not {type(own).__name__}")
    return own or Importers()


class Games:
    """The importers of every installed game. `asked` is the game that the caller named."""

    def __init__(self, asked: str | None, revision: int | None) -> None:
        self.asked, self.revision = asked, revision
        self.importers = {asked: importers_of(find_ruleset(asked))} if asked else {}
        for name in installed():
            with suppress(Exception):  # a broken plug-in must not stop the files of other games
                self.importers[name] = importers_of(find_ruleset(name))
        # A game and one that extends it read the same files. They are the first one's, unless the other is asked for.
        kinds = {name: type(find_ruleset(name)) for name in self.importers}
        own = kinds.get(asked or "", object)
        for name, kind in kinds.items():
            extends = any(kind is not other and issubclass(kind, other) for other in kinds.values())
            if name != asked and (extends or issubclass(own, kind)):
                del self.importers[name]
        self._dialects = {name: each.dialect for name, each in self.importers.items()}

    def has_heading(self, key: str) -> bool:
        """Whether any game has that folded heading."""
        return any(key in each.headings or key in each.tells for each in self._dialects.values())

    def told(self, titles: Iterable[str]) -> dict[str, int]:
        """How many of these headings each game has to itself."""
        keys = set(map(key_of, titles))
        return {name: len(keys & each.tells) for name, each in self._dialects.items()}

    def shown_by(self, titles: Iterable[str], cells: Iterable[tuple[str, str]]) -> str | None:
        """The game that has the most of the headings to itself, or else that claims the most of the headed cells."""
        if name := _leader(self.told(titles)):
            return name
        keyed = [(key_of(title), cell) for title, cell in cells]
        return _leader({name: sum(each.claims(*pair) for pair in keyed) for name, each in self._dialects.items()})

    def is_recognisable(self, name: str) -> bool:
        """Whether a game has any headings to itself."""
        return bool(self._dialects[name].tells)

    def rules_out(self, name: str, titles: Iterable[str]) -> bool:
        """Whether they are plainly another game's: a stray heading may be the table's own."""
        told = self.told(titles)
        return self.is_recognisable(name) and not told[name] and max(told.values()) > 1


def _leader(counts: Mapping[str, int]) -> str | None:
    most = max(counts.values(), default=0)
    leaders = [name for name, count in counts.items() if count == most]
    return leaders[0] if most and len(leaders) == 1 else None
