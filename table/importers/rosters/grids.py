"""Finding the roster in rows of cells: under titles, with any separator, and either way round."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from turnlog.engine import Refused
from turnlog.engine.importing import NAMES, Notes, key_of
from turnlog.events.errors import quoted
from turnlog.events.wording.phrases import Phrase
from turnlog.table.importers.games import Games
from turnlog.table.importers.rosters.fields import is_heading
from turnlog.table.importers.rosters.workbooks import Sheet

MAX_COLUMNS = 1_100  # on its side, a roster has a column for each combatant
MAX_ROWS = 5_000
MAX_CELLS = 500_000
SEPARATORS = ",;\t|"
TITLE_ROWS = 50
_TELLING_ROWS = 10
_LONGEST_HEADING = 120
_TOTALS = ("total", "totals", "sum", "totaux", "somme", "suma", "razem", "average", "moyenne", "srednia")


class Row(NamedTuple):
    """Cells, and their number in the file."""

    number: int
    cells: list[str]

    @property
    def is_total(self) -> bool:
        """Whether it sums up the rows above."""
        return key_of(next(filter(None, self.cells), "")) in _TOTALS


class Grid(NamedTuple):
    """A heading, and the rows under it. In one that is `turned`, these were the file's columns."""

    heading: list[str]
    rows: list[Row]
    turned: bool = False
    sheet: str = ""

    def game(self, games: Games) -> str | None:
        """The game that its headings show, or its first rows."""
        cells = (pair for row in self.rows[:_TELLING_ROWS] for pair in zip(self.heading, row.cells, strict=False))
        return games.shown_by(self.heading, cells)

    def place(self, row: Row) -> str:
        """Where a row is in the file."""
        place = Phrase("place-column" if self.turned else "place-row", number=row.number)
        if self.sheet:
            return Phrase("place-sheet", name=quoted(self.sheet), place=place)
        return place


def of_text(text: str, games: Games) -> Grid | None:
    """The roster in CSV, under whichever separator gives the widest heading."""
    found = {separator: grid for separator in SEPARATORS if (grid := _grid(rows_of(text, separator), games))}
    if not found:
        return None
    separator = max(found, key=lambda each: sum(map(bool, found[each].heading)))
    if found[separator].heading[1:]:  # or else it may be a stat block, with prose
        check_quotes(text, separator)
    return found[separator]


def is_nameless_roster(text: str, games: Games) -> bool:
    """Whether it has headings over a row of words and numbers. A stat block has only numbers under its headings."""

    def are_columns(heading: list[str], cells: list[str]) -> bool:
        kinds = {cell[:1].isalpha() for cell in cells if cell[:1].isalnum()}
        known = (is_heading(title, games) for title in heading[:MAX_COLUMNS])
        return len(heading) == len(cells) and len(kinds) > 1 and sum(known) > 2

    pairs = (pair for separator in SEPARATORS for pair in pairwise(rows_of(text, separator)[:TITLE_ROWS]))
    return any(are_columns(above.cells, below.cells) for above, below in pairs)


def of_workbook(sheets: dict[str, Sheet], games: Games, notes: Notes) -> list[Grid]:
    """The sheets whose headings show a game; with none such, the first that has a heading."""
    filled = [name for name, sheet in sheets.items() if _tidied(enumerate(sheet.rows, 1))]
    found = {name: grid for name in filled if (grid := _of_sheet(sheets[name], games))}
    chosen = [name for name, grid in found.items() if grid.game(games)] or list(found)[:1]
    for name in filled:
        if name not in chosen:
            notes.add("other-sheet", name=quoted(name))
    return [found[name]._replace(sheet=name if len(filled) > 1 else "") for name in chosen]


def _of_sheet(sheet: Sheet, games: Games) -> Grid | None:
    """A cell that is merged over several combatants, such as their side, is the cell of each."""
    grid = _grid(_tidied(enumerate(_filled_down(sheet.rows, sheet.covered), 1)), games)
    if not (grid and grid.turned):
        return grid
    columns = _filled_down(_turned(sheet.rows), [[x, y, left, top] for y, x, top, left in sheet.covered])
    return _grid(_tidied(enumerate(_turned(columns), 1)), games)


def _turned(rows: list[list[str]]) -> list[list[str]]:
    return [list(column) for column in zip(*rows, strict=True)]


def _filled_down(rows: list[list[str]], covered: list[list[int]]) -> list[list[str]]:
    """A row that is empty, or under a merged name, is nobody new, and stays as it is."""
    below = [(y, x, rows[top][x]) for y, x, top, _ in covered if y > top]
    names = {x for row in rows[:TITLE_ROWS] for x, cell in enumerate(row) if _is_name(cell)} if below else ()
    kept = {y for y, x, cell in below if x in names and not _is_name(cell)}
    kept |= {y for y, row in enumerate(rows) if not any(row)}
    filled = [list(row) for row in rows]
    for y, x, cell in below:
        if y not in kept:
            filled[y][x] = cell
    return filled


def _grid(rows: list[Row], games: Games) -> Grid | None:
    heads = [n for n, row in enumerate(rows[:TITLE_ROWS]) if any(_is_name(cell) for cell in row.cells)]
    if not heads:
        return None
    head = max(heads, key=lambda n: (sum(map(bool, rows[n].cells)), -n))
    heading, body = rows[head].cells, rows[head + 1 :]
    if any(heading[MAX_COLUMNS:]):
        raise Refused("limit", case="roster_columns", most=MAX_COLUMNS)
    heading = [title[:_LONGEST_HEADING] for title in heading[:MAX_COLUMNS]]
    if len(rows) > MAX_ROWS or len(rows) * len(heading) > MAX_CELLS:
        raise Refused("limit", case="roster_size", rows=MAX_ROWS, cells=MAX_CELLS)
    first = next(place for place, cell in enumerate(heading) if _is_name(cell))
    lines = rows[head : head + MAX_COLUMNS]
    down = [_cell(row, first)[:_LONGEST_HEADING] for row in lines]
    known_down, known_across = ({title for title in each if is_heading(title, games)} for each in (down, heading))
    if len(known_down) <= len(known_across):
        return Grid(heading, body)
    width = min(MAX_COLUMNS, max(len(row.cells) for row in lines))
    columns = [Row(place + 1, [_cell(row, place) for row in lines]) for place in range(first + 1, width)]
    return Grid(down, [column for column in columns if any(column.cells)], turned=True)


def _is_name(cell: str) -> bool:
    return 0 < len(cell) < 40 and key_of(cell) in NAMES


def _cell(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def rows_of(text: str, separator: str) -> list[Row]:
    """The rows of CSV that hold anything, with tidy cells."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return _tidied((reader.line_num, row) for row in reader)
    except csv.Error as error:
        raise Refused("malformed", case="roster_csv", line=reader.line_num, fault=str(error)) from None


def check_quotes(text: str, separator: str) -> None:
    """Refuse a quotation mark that is left open at the end of its line, and so would swallow the rows after it."""
    lines = io.StringIO(text).readlines()
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    for _ in islice(reader, 2 * MAX_ROWS):
        if sum(bool(line.strip()) for line in lines[start : reader.line_num]) > 1:
            padded = re.sub(f'" +(?=[{separator}\n]|$)', '"', "".join(lines[start : reader.line_num]))
            try:
                next(csv.reader(io.StringIO(padded), delimiter=separator, skipinitialspace=True, strict=True))
            except csv.Error:
                raise Refused("malformed", case="open_quote", line=start + 1) from None
        start = reader.line_num


def _tidied(rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
    tidy = (Row(number, [cell and _clean(cell) for cell in cells]) for number, cells in rows)
    # A row of dashes is the rule under a heading in Markdown.
    return list(islice((row for row in tidy if any(cell.strip("-:= ") for cell in row.cells)), MAX_ROWS + 1))


def _clean(cell: str) -> str:
    lines = (" ".join(line.split()) for line in cell.replace("\u200b", "").splitlines())
    cell = "\n".join(filter(None, lines))
    wrapped = re.fullmatch(r"""[“„]([^“”„]*)[”“]|="(.*)"|'([0-9+-].*)""", cell)
    return next(filter(None, wrapped.groups()), "") if wrapped else cell
