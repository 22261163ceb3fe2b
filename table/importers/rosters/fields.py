"""Which field a heading means."""

import re
from collections.abc import Mapping
from typing import Any, Literal, get_args, get_origin

import attrs

from turnlog.engine import Join, Refused, find_ruleset, first_state
from turnlog.engine.importing import key_of, synonyms
from turnlog.events.marks import Mark, unwrap
from turnlog.events.names import Names, folded
from turnlog.table.importers.games import Games, importers_of
from turnlog.table.language.values import Reader
from turnlog.table.language.words import match

Path = tuple[str, ...]

WEAPON = synonyms(
    weapon="weapon name, melee weapon, ranged weapon, main weapon, sidearm,"
    "arme, nom de l'arme, arme de mêlée, arme à distance, broń, nazwa broni"
)
_ANY_WEAPON = ("sheet", "weapons", "*")


def is_heading(title: str, games: Games) -> bool:
    """Whether it is a heading of any game."""
    return (key := key_of(title)) in WEAPON or games.has_heading(key)


def numbered(title: str) -> tuple[str, str]:
    """`Damage 2` is the damage of `Weapon 2`."""
    found = re.search(r"[ _#]*([0-9]{1,2})$", title)
    return (title[: found.start()], found[1]) if found else (title, "")


class Fields:
    """The fields of `join` under one revision of a game, by the names that people give them."""

    def __init__(self, rules: str | None, revision: int | None) -> None:
        if rules is None:
            raise Refused("no_rules", case="roster")
        newest = find_ruleset(rules)
        self.game = newest if revision is None else newest.at(revision)
        self.dialect = importers_of(self.game).dialect
        self.reader = Reader(self.game, first_state(newest.name))
        self.has_rated_traits = self.typed(("sheet", "traits", "*")) is not None
        self._paths: dict[str, Path | None] = {}
        names = newest.known_names
        self._traits = names.spellings(Mark.TRAIT) if isinstance(names, Names) else {}

    def has_rules_for(self, trait: str) -> bool:
        """Whether the rules know a trait of that name, in any language."""
        return folded(key_of(trait)) in self._traits

    def path(self, title: str) -> Path | None:
        """Where in a `join` a heading's cells go."""
        if title not in self._paths:
            self._paths[title] = self._path(title)
        return self._paths[title]

    def _path(self, title: str) -> Path | None:
        title = self.dialect.headings.get(key_of(title), title if "." in title.strip(".") else key_of(title))
        if "." in title and title in self.dialect.shorthands:
            return ("sheet", *title.split("."))
        parts = tuple(part.strip() for part in title.split("."))
        return next((found[0] for base in ((), ("sheet",)) if title and (found := self.typed((*base, *parts)))), None)

    def weapon_field(self, title: str) -> str | None:
        """The field of a weapon that a heading means, with or without `weapon` before it."""
        key = key_of(title).removeprefix("weapon").lstrip(".")
        key = self.dialect.weapon_headings.get(key, key)
        found = self.typed((*_ANY_WEAPON, key))
        return found[0][-1] if found else key if key in self.dialect.shorthands else None

    def typed(self, path: Path) -> tuple[Path, Any] | None:
        """A path into `join`, spelt as the types spell it, and the type at its end."""
        kind: Any = Join
        spelt = []
        for part in path:
            kind = unwrap(kind)[0]
            if get_origin(kind) is Mapping:
                keys, kind = get_args(kind)
                spelt.append(match(part, get_args(keys) if get_origin(keys) is Literal else ()) or part)
            elif attrs.has(kind) and (key := match(part, fields := self.game.codec.fields(kind))):
                kind = fields[key].type
                spelt.append(key)
            else:
                return None
        return tuple(spelt), kind

    def weapon_type(self, key: str) -> Any:
        """The type of a weapon's field."""
        return (self.typed((*_ANY_WEAPON, key)) or ((), Any))[1]

    def usual_number(self, path: Path) -> int | None:
        """The number that a field of the sheet has when it is not given, if it has one."""
        field = self.game.codec.fields(self.game.sheet).get(path[0])
        return field.default if field and not path[1:] and type(field.default) is int else None
