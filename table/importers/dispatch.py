"""Telling what a file is, and checking that what comes of it would be accepted."""

from pathlib import Path
from typing import Any, NamedTuple

import orjson

from turnlog.engine import Encounter, Refused
from turnlog.table.files import Unreadable, at_place, read_text
from turnlog.table.importers import foundry, spreadsheet
from turnlog.table.language.words import fold

_SIDE = "imported"


class Imported(NamedTuple):
    """`join` commands for a ruleset, and notes on what was left behind or assumed."""

    rules: str
    joins: list[dict[str, Any]]
    notes: list[str]


def import_file(
    path: Path, *, rules: str | None = None, side: str | None = None, system: str | None = None
) -> Imported:
    """Read a roster in CSV, or a Foundry VTT actor export. `side` is for those whom the file gives none."""
    text, notes = read_text(path), list[str]()
    with at_place(str(path)):
        if text.lstrip().startswith(("{", "[")) or path.suffix.lower() == ".json":
            found, placed = foundry.read(_json(text, path), system, notes)
        else:
            found, placed = spreadsheet.read(text, rules, notes)
        if rules not in (None, found):
            raise Refused("wrong_rules", f"This is for the {found} rules, not for {rules}.")
    if side is None and any("side" not in join for _, join in placed):
        notes.append(f"No side is given, so “{_SIDE}” is used. Choose one with --side.")
    trial, joins = Encounter.create(found), []
    for place, join in placed:
        with at_place(f"{path}, {place}"):
            id = join.get("id") or _id_for(str(join.get("name", "")))
            joins.append(trial.submit({"do": "join", "side": side or _SIDE, **join, "id": id}).command)
    return Imported(found, joins, notes)


def _id_for(name: str) -> str:
    """`Frère Éloi` is typed as `frere-eloi`."""
    words = ("".join(filter(str.isalnum, fold(word))) for word in name.replace("-", " ").split())
    return "-".join(filter(None, words)) or name


def _json(text: str, path: Path) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Unreadable(f"{path} is not JSON: {error.msg}, at line {error.lineno}, column {error.colno}.") from None
