"""Workbooks of Excel and LibreOffice, as rows of text."""

import io
import re
import subprocess
import sys
import zipfile
import zlib
from contextlib import suppress
from typing import NamedTuple

import orjson

from turnlog.engine.importing import Notes
from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import ZIP, Unreadable
from turnlog.table.importers.rosters import workbook_cells

MAX_UNPACKED = 50_000_000
MAX_SECONDS = 20

_NO_RESULT = re.compile(
    rb'<c r="([A-Z]{1,3}[0-9]{1,7})"(?:[^<>]* t="e"'
    rb'|(?![^<>]* t="str")[^<>]*><f[^<>]*(?:/>|>[^<>]*</f>)(?:<v ?/>|<v></v>)?</c>)'
    rb'|calcext:value-type="error"'
)


class Sheet(NamedTuple):
    """Its rows, and each cell that a merged one covers: its row and column, and then the merged one's."""

    rows: list[list[str]]
    covered: list[list[int]]


def sheets(data: bytes, name: str, notes: Notes) -> dict[str, Sheet]:
    """The visible sheets, by their names. A formula gives the result that was saved with it."""
    damaged = Unreadable(Phrase("error-damaged_workbook", file=name))
    large = Unreadable(Phrase("error-large_workbook", file=name))
    if data.startswith(ZIP):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise damaged from None
        if unpacked > MAX_UNPACKED:
            raise large
    program = [sys.executable, "-P", workbook_cells.__file__]
    try:
        done = subprocess.run(program, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise large from None
    if (
        done.returncode == workbook_cells.TOO_LARGE
        or b"memory" in done.stderr.lower()
        or len(done.stdout) > MAX_UNPACKED
    ):
        raise large
    if done.returncode:
        raise damaged
    if data.startswith(ZIP) and (cells := _without_results(data)):
        named = list(filter(None, cells[:10]))
        notes.add("formulas-in" if named else "formulas", cells=named)
    return {title: Sheet(*each) for title, each in orjson.loads(done.stdout).items()}


def _without_results(data: bytes) -> list[str]:
    """The cells that the reader gives as empty though they are not. A LibreOffice file does not name them."""
    cells = list[str]()
    with suppress(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            if member.filename == "content.xml" or member.filename.startswith("xl/worksheets/"):
                with archive.open(member) as file:
                    cells += [cell.decode() for cell in _NO_RESULT.findall(file.read(member.file_size))]
    return cells
