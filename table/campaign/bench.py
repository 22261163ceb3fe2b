"""Foes to draw on: those in `bench.toml` beside a ruleset's module, and those that the GM has kept."""

import sys
import tomllib
from pathlib import Path

from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.wording.catalogue import Catalogue
from turnlog.table.campaign.cards import Data, card, only
from turnlog.table.files import read_text


def shelf(rules: str) -> str:
    """Where the ledger has the GM's own."""
    return f"bench of {rules}"


def shipped(rules: AnyRuleset, words: Catalogue) -> list[Data]:
    """A game's own foes. They and their gear are named by its messages `bench-NAME`."""
    path = Path(getattr(sys.modules.get(type(rules).__module__), "__file__", None) or __file__).with_name("bench.toml")

    def name(key: str) -> str:
        return words.label(f"bench-{key}", key.replace("_", " "))

    def worded(sheet: Data) -> Data:
        gear = only(sheet, "weapons", "powers", "specials")
        return sheet | {table: {name(key): each for key, each in gear[table].items()} for table in gear}

    sheets = tomllib.loads(read_text(path)) if path.is_file() else {}
    joins = ({"id": id, "name": name(id), "sheet": worded(sheet)} for id, sheet in sheets.items())
    # A form needs short forms, such as one number for all of the armour, written out.
    return [join | only(card(rules.name, join)["join"], "sheet") for join in joins]
