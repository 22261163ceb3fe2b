"""An option that is a list of tables, such as a game's critical hits, read from a file of its own."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args, get_origin

import attrs

from turnlog.engine import Refused, first_state
from turnlog.engine.importing import whole
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.errors import quoted, suggestion
from turnlog.events.marks import fields_of, unwrap
from turnlog.events.patches import merged
from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import Unreadable, at_place, line_at, read_text, toml_fault
from turnlog.table.importers.rosters.grids import SEPARATORS, TITLE_ROWS, Row, rows_of
from turnlog.table.language.values import Reader
from turnlog.table.language.words import match

Data = dict[str, Any]


def with_tables_read(options: Data, rules: AnyRuleset, folder: Path | None) -> Data:
    """The options, with its rows in place of each such file's name. Without a `folder`, no file is read."""
    files = {key: folder / name for key, name in options.items() if folder and isinstance(name, str)}
    tables = {key: path for key, path in files.items() if key in _kinds_of_row(rules)}
    return options | {key: rows_in(read_text(path), str(path), key, rules) for key, path in tables.items()}


def rows_in(text: str, path: str, option: str, rules: AnyRuleset) -> list[Data]:
    """The rows of that option in the text of a file."""
    if option not in (kinds := _kinds_of_row(rules)):
        hint = suggestion(option, kinds)
        raise Refused("malformed", case="field", subject="options", path="options", name=quoted(option), hint=hint)
    return (
        _of_toml(text, path, option) if path.lower().endswith(".toml") else [*_of_csv(text, path, kinds[option], rules)]
    )


def _kinds_of_row(rules: AnyRuleset) -> dict[str, type]:
    kinds = {key: unwrap(field.type)[0] for key, field in fields_of(rules.options).items()}
    rows = {key: get_args(kind)[0] for key, kind in kinds.items() if get_origin(kind) is tuple}
    return {key: row for key, row in rows.items() if attrs.has(row)}


def _of_toml(text: str, path: str, key: str) -> Any:
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(Phrase("error-not_toml", file=path, fault=toml_fault(error))) from None
    if key not in data:
        raise Unreadable(Phrase("error-no_rows", file=path, heading=f"[[{key}]]"))
    return data[key]


def _of_csv(text: str, path: str, kind: type, rules: AnyRuleset) -> Iterator[Data]:
    """A column for each field, dotted where it is nested. An empty cell leaves its field out."""
    reader = Reader(rules, first_state(rules.name))

    def known(row: Row) -> int:
        return sum(match(title.partition(".")[0], fields_of(kind)) is not None for title in row.cells)

    with at_place(path):
        tables = [rows_of(text, separator) for separator in SEPARATORS]
    lines = max(tables, key=lambda rows: max(map(known, rows[:TITLE_ROWS]), default=0))
    head = max(lines[:TITLE_ROWS], key=known, default=Row(0, []))
    heading = head.cells
    body = [row for row in lines if row.number > head.number and row.cells != heading]
    for number, cells in body[:-1] if body and body[-1].is_total else body:
        with at_place(path, line_at(number)):
            if any(cells[len(heading) :]):
                raise Refused("malformed", case="roster_cells")
            row: Data = {}
            for title, cell in zip(heading, cells, strict=False):
                row = merged(row, _field(kind, title, cell, reader)) if cell else row
            rules.codec.load(row, kind, "row")
            yield row


def _field(kind: Any, title: str, cell: str, reader: Reader) -> Data:
    name, _, inner = title.partition(".")
    fields = fields_of(kind) if attrs.has(kind) else {}
    if (key := match(name, fields)) is None:
        hint = suggestion(name, fields)
        raise Refused("malformed", case="field", subject="row", path="row", name=quoted(name), hint=hint)
    own = fields[key].type
    if inner:
        return {key: _field(unwrap(own)[0], inner, cell, reader)}
    if unwrap(own)[0] is int and (number := whole(cell)) is not None:
        return {key: number}
    return {key: cell if unwrap(own)[0] is str else reader.cell(own, cell)}
