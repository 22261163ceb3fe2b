"""The options that the live table plays a scene under, and their form."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from turnlog.engine import Encounter, Field, Option
from turnlog.events.forms import form_of
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.campaign.cards import Data
from turnlog.table.campaign.party import Party
from turnlog.table.scenes.reading import with_defaults
from turnlog.table.screens.forms import Path, capital, worded
from turnlog.table.screens.shapes import MenuField, MenuOption

TABLE_OPTIONS = {"latecomers": "this_round"}


def as_played(options: Mapping[str, Any], party: Party) -> Data:
    """A scene's own, and for the rest the table's and the party's."""
    return with_defaults(dict(options), TABLE_OPTIONS | party.options, party.rules, None)


def options_form(party: Party, edition: str | None, lang: str) -> list[MenuField]:
    """Every option of the party's game. Each default is what a scene of that edition gets by leaving it out."""
    fight = Encounter.create(party.rules, options=as_played({"edition": edition} if edition else {}, party))
    rules, usual = fight.ruleset, fight.state.options
    words = catalogue(rules, lang)
    kind: type = rules.options

    def label(path: Path) -> str:
        return words.label(f"setting-{path[-1]}", words.label(f"sheet-{path[-1]}", words.plain(path[-1])))

    def option(field: Field, each: Option) -> MenuOption:
        word = words.label(f"sheet-{field.name}-{each.value}", words.plain(str(each.value)))
        word = words.label(f"setting-{field.name}-{each.value}", word)
        return {"value": each.value, "label": capital(word), "open": True, "why": None}

    return [
        worded(evolve(each, default=rules.codec.dump(getattr(usual, each.name))), label, option)
        for each in form_of(kind, rules.codec, whole=True)
    ]
