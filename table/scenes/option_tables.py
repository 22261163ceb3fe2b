"""An option that is a list of tables, such as a game's critical hits, read from a file of its own."""

import tomllib
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import attrs

from turnlog.engine import Refused, first_state
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.errors import quoted, suggestion
from turnlog.events.marks import Mark, fields_of, unwrap
from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import Unreadable, at_place, line_at, read_text, toml_fault
from turnlog.table.importers.rosters.grids import MAX_ROWS, SEPARATORS, TITLE_ROWS, Row, check_quotes, rows_of
from turnlog.table.scenes.table_cells import Cells

Data = dict[str, Any]


def with_tables_read(options: Data, rules: AnyRuleset, folder: Path | None) -> Data:
    """The options, with its rows in place of each such file's name. Without a `folder`, no file is read."""
    files = {key: folder / name for key, name in options.items() if folder and isinstance(name, str)}
    tables = {key: path for key, path in files.items() if key in _kinds_of_row(rules)}
    return options | {key: rows_in(read_text(path), str(path), key, rules) for key, path in tables.items()}


def rows_in(text: str, path: str, option: str, rules: AnyRuleset) -> list[Data]:
    """The rows of that option in the text of a file."""
    if option not in (kinds := _kinds_of_row(rules)):
        raise _no_option(option, kinds)
    if path.lower().endswith(".toml"):
        return _of_toml(text, path, option, kinds)
    if not (by_line := dict(_of_csv(text, path, kinds[option], rules))):
        required = (key for key, field in fields_of(kinds[option]).items() if field.default is attrs.NOTHING)
        raise Unreadable(Phrase("error-no_table", file=path, heading=", ".join(required)))
    _check(by_line, path, option, rules)
    return list(by_line.values())


def _no_option(name: str, kinds: Iterable[str]) -> Refused:
    hint = suggestion(name, kinds)
    return Refused("malformed", case="field", subject="options", path="options", name=quoted(name), hint=hint)


def _kinds_of_row(rules: AnyRuleset) -> dict[str, type]:
    kinds = {key: unwrap(field.type)[0] for key, field in fields_of(rules.options).items()}
    rows = {key: get_args(kind)[0] for key, kind in kinds.items() if get_origin(kind) is tuple}
    return {key: row for key, row in rows.items() if attrs.has(row)}


def _of_toml(text: str, path: str, key: str, kinds: dict[str, type]) -> list[Data]:
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(Phrase("error-not_toml", file=path, fault=toml_fault(error))) from None
    if key not in data:
        raise Unreadable(Phrase("error-no_rows", file=path, heading=f"[[{key}]]"))
    for other in data:
        if other not in kinds and get_close_matches(other.lower()[:100], [key], 1, 0.8):  # its row would be lost
            raise _no_option(other, kinds).at(path)
    rows: list[Data] = data[key]
    return rows


def _of_csv(text: str, path: str, kind: type, rules: AnyRuleset) -> Iterator[tuple[int, Data]]:
    """Each row with its line. There is a column for each field, dotted where it is nested."""
    reader = Cells(kind, rules)

    def known(row: Row) -> int:
        return sum(map(reader.is_heading, row.cells))

    with at_place(path):
        tables = {separator: rows_of(text, separator) for separator in SEPARATORS}
        separator = max(tables, key=lambda each: max(map(known, tables[each][:TITLE_ROWS]), default=0))
        check_quotes(text, separator)
        if len(lines := tables[separator]) > MAX_ROWS:
            raise Refused("limit", case="table_size", most=MAX_ROWS)
    if not known(head := max(lines[:TITLE_ROWS], key=known, default=Row(0, []))):
        return
    body = [row for row in lines if row.number > head.number and row.cells != head.cells]
    body = body[:-1] if body and body[-1].is_total else body
    filled = {place for row in body for place, cell in enumerate(row.cells) if cell}
    with at_place(path, line_at(head.number)):
        paths = {place: reader.path(title) for place, title in enumerate(head.cells) if title and place in filled}
    chosen: dict[tuple[Any, ...], tuple[int, Data]] = {}
    for number, cells in body:
        with at_place(path, line_at(number)):
            if any(cell and place not in paths for place, cell in enumerate(cells)):
                raise Refused("malformed", case="roster_cells")
            row = reader.row((way, cell) for place, cell in enumerate(cells) if (way := paths.get(place)))
            key = _chosen_by(rules.codec.load(row, kind, "row"))
            first, other = chosen.setdefault(key, (number, row))
            if key and other != row:  # as when a cell that was merged over several rows is saved in only the first
                raise Refused("malformed", case="table_twice", line=first)
            yield number, row


def _chosen_by(row: Any) -> tuple[Any, ...]:
    """The numbers and words by which a row is looked up, if it has a `row`."""
    kinds = {key: unwrap(field.type) for key, field in fields_of(type(row)).items()}
    words = [key for key, (bare, marks) in kinds.items() if get_origin(bare) is Literal or Mark.LOWER in marks]
    return tuple(getattr(row, key, None) for key in ("row", "to", *words)) if "row" in kinds else ()


def _check(by_line: dict[int, Data], path: str, option: str, rules: AnyRuleset) -> None:
    """Name the line of a row that no fight would take."""
    try:
        first_state(rules.name, options={option: list(by_line.values())})
    except Refused as refusal:
        for number, row in by_line.items() if refusal.details.get("path") != f"options.{option}" else ():
            with at_place(path, line_at(number)):
                first_state(rules.name, options={option: [row]})
        raise refusal.at(path) from None
