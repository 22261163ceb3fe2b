"""Telling what a file is, and checking that what comes of it would be accepted."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from turnlog.engine import Encounter, Refused, Rules, find_ruleset
from turnlog.engine.importing import Data, Notes
from turnlog.events.wording.catalogue import catalogue
from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import Unreadable, at_place, check_size, is_archive, json_in, read_bytes, text_of
from turnlog.table.importers import foundry
from turnlog.table.importers.fitting import fitted, note_ruleless, slips
from turnlog.table.importers.games import Found, Games, schemas_of
from turnlog.table.importers.rosters import grids, spreadsheet, stat_blocks, workbooks
from turnlog.table.language.spelling import pairs
from turnlog.table.language.words import fold

MAX_TYPED = 1_000_000  # characters of a roster or of stat blocks; exports, with their prose, may be longer
MAX_VALUES = 500_000  # of an export; a character has a few thousand
_SIDE = "imported"
_FENCE = re.compile(r"(?m)^```\w*$")  # around each of several blocks from a chat
_JSON = re.compile(r"\s*(?:{|\[\s*[]{[])")  # and not a title in brackets


class Imported(NamedTuple):
    """`join` commands for a ruleset, notes on what was left behind or assumed, and the options of their edition."""

    rules: str
    joins: list[dict[str, Any]]
    notes: list[str]
    options: dict[str, Any]


def import_file(
    path: str | os.PathLike[str],
    *,
    rules: Rules | None = None,
    side: str | None = None,
    system: str | None = None,
    revision: int | None = None,
    lang: str = "en",
) -> Imported:
    """`import_bytes`, for a file."""
    return import_bytes(
        read_bytes(Path(path)), str(path), rules=rules, side=side, system=system, revision=revision, lang=lang
    )


def import_bytes(
    data: bytes,
    filename: str,
    *,
    rules: Rules | None = None,
    side: str | None = None,
    system: str | None = None,
    revision: int | None = None,
    lang: str = "en",
) -> Imported:
    """Read a roster (CSV or a workbook), stat blocks, or Foundry VTT actors. No file is opened.

    `filename` is for messages. `side` is for those whom the file gives none. What `revision` of the rules lacks is
    left out, with a note. The notes are in `lang`. Raises `Unreadable` for what is none of these, and `Refused` for a
    fault in one.
    """
    notes, asked = Notes(), None if rules is None else find_ruleset(rules).name
    with at_place(filename):
        found, placed, options = _read(data, filename, Games(asked, revision), system, notes)
        if asked not in (None, found):
            raise Refused("wrong_rules", found=found, rules=asked)
    if side is None and any("side" not in join for _, join in placed):
        notes.add("side-assumed", side=_SIDE)
    if options:
        known = schemas_of(found, revision)["options"]["properties"]
        options = {key: value for key, value in options.items() if key in known}
    if options:
        notes.add("edition", options=pairs(options))
    trial, joins = Encounter.create(found, revision=revision, options=options), []
    game = trial.snapshot().rules
    for place, join in placed:
        with at_place(filename, place):
            join = fitted(join, game, revision, notes)
            id = join.get("id") or id_for(str(join.get("name", "")))
            joins.append(trial.submit({"do": "join", "side": side or _SIDE, **join, "id": id}).command)
    note_ruleless(trial, notes)
    return Imported(found, joins, [*notes.worded(catalogue(game, lang)), *slips(trial, lang)], options)


def _read(data: bytes, filename: str, games: Games, system: str | None, notes: Notes) -> Found:
    check_size(data, filename)
    if is_archive(data):
        sheets = workbooks.sheets(data, filename)
        return spreadsheet.read(grids.of_workbook(sheets, games, notes), games, notes)
    text = _FENCE.sub("", text_of(data, filename))
    if _JSON.match(text):
        return foundry.read(_json(text, filename), system, games, notes)
    if len(text) > MAX_TYPED:
        raise Unreadable(Phrase("error-long_roster", file=filename, most=MAX_TYPED))
    grid = grids.of_text(text, games)
    is_roster = grid.game(games) if grid else grids.is_nameless_roster(text, games)
    if not is_roster and (blocks := stat_blocks.read(text, games, notes)):
        return blocks
    if grid is None and filename.lower().endswith(".json"):
        return foundry.read(_json(text, filename), system, games, notes)
    return spreadsheet.read([grid] if grid else [], games, notes)


def id_for(name: str) -> str:
    """`Frère Éloi` is typed as `frere-eloi`."""
    words = ("".join(filter(str.isalnum, fold(word))) for word in name.replace("-", " ").split())
    return "-".join(filter(None, words)) or name


def _json(text: str, filename: str) -> Data | list[Any]:
    whole: Data | list[Any] = json_in(text, filename, MAX_VALUES, "error-large_export")
    return whole
