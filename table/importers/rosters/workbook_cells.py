"""A program that reads a workbook from standard input, and prints its sheets as JSON.

It runs apart because the reader lays a sheet out in full: a few bytes that name a far corner would take all the memory
of a server, and end it. The reader gives a formula that has no result as empty or as 0, and gives no merged cells for
LibreOffice's files, so those two are looked up in the XML.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from xml.etree import ElementTree

MAX_MEMORY = 1_000_000_000
MAX_CELLS = 500_000
TOO_LARGE, NOT_A_WORKBOOK = 3, 4
NO_RESULT = "#NO RESULT "  # and then the cell's sheet and reference

Cell = tuple[int, int]  # a row and a column
Merge = tuple[Cell, Cell]  # its first cell and its last


def _text(cell: object) -> str:
    # A formula's result may be a hair off the whole number that the sheet shows.
    return f"{round(cell, 9):.15g}" if isinstance(cell, float) else str(cell)


def _attribute(element: ElementTree.Element, name: str) -> list[str]:
    """Its values under that name, in any namespace."""
    return [value for key, value in element.items() if key.rpartition("}")[2] == name]


def _count(element: ElementTree.Element, what: str) -> int:
    return int(next(iter(_attribute(element, f"number-{what}")), 1))


def _ods_cells(table: ElementTree.Element) -> Iterator[tuple[int, int, ElementTree.Element]]:
    y = 0
    for row in table.iterfind(".//{*}table-row"):
        x = 0
        for cell in row:
            yield y, x, cell
            x += _count(cell, "columns-repeated")
        y += _count(row, "rows-repeated")


def _ods_details(archive: zipfile.ZipFile) -> tuple[dict[str, list[Merge]], dict[str, list[Cell]]]:
    """The merges, and the formulas without a result, by sheet."""
    merges, failed = dict[str, list[Merge]](), dict[str, list[Cell]]()
    for table in ElementTree.fromstring(archive.read("content.xml")).iterfind(".//{*}table"):
        name = "".join(_attribute(table, "name"))
        for y, x, cell in _ods_cells(table):
            if (last := (y + _count(cell, "rows-spanned") - 1, x + _count(cell, "columns-spanned") - 1)) != (y, x):
                merges.setdefault(name, []).append(((y, x), last))
            types = _attribute(cell, "value-type")
            if "error" in types or (_attribute(cell, "formula") and not types and not len(cell)):
                failed.setdefault(name, []).append((y, x))
    return merges, failed


def _xlsx_failed(archive: zipfile.ZipFile) -> dict[str, list[Cell]]:
    """The formulas without a result, by sheet."""
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    members = {link.get("Id"): link.get("Target", "").removeprefix("/").removeprefix("xl/") for link in links}
    # A program that cannot calculate writes 0 for each result, and asks that all be calculated on opening.
    is_stale = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iterfind("{*}calcPr"))
    failed = dict[str, list[Cell]]()
    for sheet in book.iterfind(".//{*}sheet"):
        content = archive.read(f"xl/{members[''.join(_attribute(sheet, 'id'))]}")
        has_any = re.search(rb'[<:]f[ />]|t="e"', content)
        for cell in ElementTree.fromstring(content).iterfind(".//{*}c") if has_any else ():
            result = cell.findtext("{*}v") or ""
            is_missing = result in ("", "0") if is_stale else not result and cell.get("t") != "str"
            place = re.fullmatch("([A-Z]{1,3})([0-9]+)", cell.get("r", ""))
            if place and (cell.get("t") == "e" or (is_missing and cell.find("{*}f") is not None)):
                column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(place[1])))
                failed.setdefault(sheet.get("name", ""), []).append((int(place[2]) - 1, column - 1))
    return failed


def _details(data: bytes) -> tuple[dict[str, list[Merge]] | None, dict[str, list[Cell]]]:
    """The merges that the reader lacks, and the formulas without a result."""
    members = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if members and "content.xml" in members.namelist():
        return _ods_details(members)
    return None, _xlsx_failed(members) if members and "xl/workbook.xml" in members.namelist() else {}


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _covered(merges: Iterable[Merge], rows: list[list[str]]) -> list[tuple[int, ...]]:
    """Each cell under or beside the first of a merge: its row and column, and then the first one's."""
    found, height, width = dict[Cell, Cell](), len(rows), len(rows[0]) if rows else 0
    for (top, left), (bottom, right) in merges:
        if top < height and left < width:
            found |= {(y, left): (top, left) for y in range(top + 1, min(bottom + 1, height))}
            found |= {(top, x): (top, left) for x in range(left + 1, min(right + 1, width))}
    return [(*cell, *first) for cell, first in found.items()]


def _main() -> int:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    sheets, cells, data = {}, 0, sys.stdin.buffer.read()
    try:
        book, (merges, failed) = CalamineWorkbook.from_filelike(io.BytesIO(data)), _details(data)
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=merges is None)
                last_row, last_column = sheet.end or (0, 0)
                if (cells := cells + (last_row + 1) * (last_column + 1)) > MAX_CELLS:
                    return TOO_LARGE
                rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
                for y, x in failed.get(about.name, ()):
                    if y < len(rows) and x < len(rows[y]):  # any other has neither a name nor a heading
                        rows[y][x] = f"{NO_RESULT}{about.name}!{_letters(x)}{y + 1}"
                merged = sheet.merged_cell_ranges if merges is None else merges.get(about.name)
                sheets[about.name] = rows, _covered(merged or (), rows)
    except CalamineError as error:
        return TOO_LARGE if "limit" in str(error) else NOT_A_WORKBOOK
    json.dump(sheets, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(_main())
