"""A program that reads a workbook from standard input, and prints its sheets as JSON.

It runs apart because the reader lays a sheet out in full: a few bytes that name a far corner would take all the memory
of a server, and end it.
"""

import io
import json
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from xml.etree import ElementTree

MAX_MEMORY = 1_000_000_000
MAX_CELLS = 500_000
TOO_LARGE, NOT_A_WORKBOOK = 3, 4

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Cell = tuple[int, int]  # a row and a column
Merge = tuple[Cell, Cell]  # its first cell and its last


def _text(cell: object) -> str:
    # A formula's result may be a hair off the whole number that the sheet shows.
    return f"{round(cell, 9):.15g}" if isinstance(cell, float) else str(cell)


def _ods_merges(data: bytes) -> dict[str | None, list[Merge]] | None:
    """By sheet; None for Excel's files, which alone the reader gives merged cells for."""
    with suppress(zipfile.BadZipFile, KeyError, ElementTree.ParseError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if b"-spanned" in (content := archive.read("content.xml")):
            tables = ElementTree.fromstring(content).iter(f"{_TABLE}table")
            return {table.get(f"{_TABLE}name"): list(_spans(table)) for table in tables}
        return {}
    return None


def _spans(table: ElementTree.Element) -> Iterator[Merge]:
    def count(element: ElementTree.Element, what: str) -> int:
        return int(element.get(f"{_TABLE}number-{what}", 1))

    y = 0
    for row in table.iter(f"{_TABLE}table-row"):
        x = 0
        for cell in row:
            if (last := (y + count(cell, "rows-spanned") - 1, x + count(cell, "columns-spanned") - 1)) != (y, x):
                yield (y, x), last
            x += count(cell, "columns-repeated")
        y += count(row, "rows-repeated")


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
        book, merges = CalamineWorkbook.from_filelike(io.BytesIO(data)), _ods_merges(data)
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=merges is None)
                last_row, last_column = sheet.end or (0, 0)
                if (cells := cells + (last_row + 1) * (last_column + 1)) > MAX_CELLS:
                    return TOO_LARGE
                rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
                merged = sheet.merged_cell_ranges if merges is None else merges.get(about.name)
                sheets[about.name] = rows, _covered(merged or (), rows)
    except CalamineError as error:
        return TOO_LARGE if "limit" in str(error) else NOT_A_WORKBOOK
    json.dump(sheets, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(_main())
