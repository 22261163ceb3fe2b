"""How the players of a game write a sheet down. A game that says nothing has this plain way."""

import re
from collections.abc import Mapping
from typing import ClassVar, NoReturn

from turnlog.engine.importing.notation import Data, synonyms
from turnlog.engine.importing.notes import Notes
from turnlog.events.errors import Refused, quoted
from turnlog.events.names import folded

NAMES = synonyms(id="", name="character, character name, nom, personnage, nom du personnage, imię, nazwa, postać")


def key_of(title: str) -> str:
    """A heading, folded, and without a remark in brackets, a colon or the full stop of an abbreviation."""
    return folded(re.sub(r"\([^()]*\)", "", title).strip(" :.*\n").replace("\n", " "))


class Dialect:
    """Headings are folded words. Those of a sheet lead to a dotted path, and those of a weapon to its field."""

    headings: ClassVar[Mapping[str, str]] = NAMES | synonyms(
        side="team, faction, camp, équipe, strona, drużyna",
        player="player name, joueur, joueuse, gracz",
        at="position, pozycja",
        count="nombre, liczba",
        cover="couvert, osłona",
        armour="armor, armure, pancerz, zbroja",
        weapons="armes, bronie, uzbrojenie",
    )
    weapon_headings: ClassVar[Mapping[str, str]] = synonyms(
        damage="dam, dmg, dégâts, dégât, dég, dommages, obrażenia, obr",
        range="rng, portée, zasięg",
        clip="magazine, chargeur, autonomie, magazynek, mag",
    )
    tells: ClassVar[frozenset[str]] = frozenset()  # headings that only this game has
    lists: ClassVar[frozenset[str]] = frozenset()  # fields that several columns or lines may add to
    shorthands: ClassVar[frozenset[str]] = frozenset()  # no fields, but read here: `armour.arms`, or a weapon's `rof`

    def claims(self, key: str, cell: str) -> bool:
        """Whether a cell under that folded heading looks like this game's. It settles what `tells` do not."""
        return False

    def sheet_cell(self, path: tuple[str, ...], cell: str, notes: Notes) -> Data | None:
        """A patch to the `join`, where a field of the sheet is given in the game's own notation."""
        return None

    def is_rating(self, path: tuple[str, ...]) -> bool:
        """Whether a dash for that field of the sheet means 0, as books print what a creature lacks."""
        return False

    def profile(self, text: str) -> tuple[str, dict[str, str]]:
        """A weapon's name and the cells of its fields, from all of it in one text."""
        return text, {}

    def is_weapon(self, text: str) -> bool:
        """Whether a line is a weapon's profile though nothing says so, and not prose or other figures."""
        return False

    def weapon(self, name: str, cells: dict[str, str], sheet: Data, notes: Notes) -> Data:
        """A weapon's fields. Those still in text are then read by their types."""
        return dict(cells)

    def sort_out(self, join: Data) -> None:
        """Move what was read into the wrong field, because its heading has two meanings."""

    def complete(self, sheet: Data, cells: Mapping[tuple[str, ...], str], notes: Notes) -> None:
        """Settle what depends on several fields, before the weapons are read. `cells` are as typed, by their paths."""

    def caution(self, sheet: Data, text: str, notes: Notes) -> None:
        """Note what a stat block leaves in doubt."""


def is_date(cell: str) -> bool:
    """Whether it is what a spreadsheet makes of `9/12`."""
    return bool(re.match(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", cell))


def misread(cell: str, example: str) -> NoReturn:
    """Refuse a cell, and show how such a one is written."""
    if is_date(cell):
        raise Refused("bad_cell", case="date", cell=cell[:10], example=quoted(example))
    raise Refused("bad_cell", cell=quoted(cell), example=quoted(example))
