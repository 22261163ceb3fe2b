"""Foes to draw on: those in `bench.toml` beside a ruleset's module, and those that the GM has kept."""

import tomllib
from collections.abc import Container, Iterable, Mapping
from itertools import chain, count
from typing import Any

from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.wording.catalogue import Catalogue
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.cards import Data, card, only
from turnlog.table.campaign.ledger import Books, Record, saved
from turnlog.table.files import read_text
from turnlog.table.importers.dispatch import id_for


def shelf(rules: str) -> str:
    """Where the ledger has the GM's own."""
    return f"bench of {rules}"


def change(campaign: Campaign, rules: str, put: Iterable[Mapping[str, Any]], drop: Iterable[str]) -> None:
    """Keep some of the GM's own, and drop others."""

    def decide(books: Books) -> list[Record]:
        own, changes = books.saved.get(shelf(rules), {}), dict[str, Any].fromkeys(drop)
        for join in put:
            id = join["id"] if "id" in join else _place_for(str(join.get("name", "")), own, changes)
            kept = only(card(rules, {**join, "id": id})["join"], "id", "name", "name_forms", "sheet")
            changes[kept["id"]] = kept
        return [saved(shelf(rules), id, join) for id, join in changes.items() if own.get(id) != join]

    campaign.write(decide)


def _place_for(name: str, own: Mapping[str, Data], used: Container[str]) -> str:
    namesakes = (id for id, join in own.items() if join.get("name", id) == name)
    stem = id_for(name)[:80]
    free = (id for n in count(1) if (id := f"{stem}-{n}" if n > 1 else stem) not in own)
    return next(id for id in chain(namesakes, free) if id not in used)


def shipped(rules: AnyRuleset, words: Catalogue) -> list[Data]:
    """A game's own foes. They and their gear are named by its messages `bench-NAME`."""
    paths = [path for folder in rules.folders() if (path := folder / "bench.toml").is_file()]

    def name(key: str) -> str:
        return words.label(f"bench-{key}", key.replace("_", " "))

    def worded(sheet: Data) -> Data:
        gear = only(sheet, "weapons", "powers", "specials")
        return sheet | {table: {name(key): each for key, each in gear[table].items()} for table in gear}

    sheets = {id: sheet for path in paths for id, sheet in tomllib.loads(read_text(path)).items()}
    joins = ({"id": id, "name": name(id), "sheet": worded(sheet)} for id, sheet in sheets.items())
    # A form needs short forms, such as one number for all of the armour, written out.
    return [join | only(card(rules.name, join)["join"], "sheet") for join in joins]
