"""Workbooks of Excel and LibreOffice, as rows of text."""

import io
import subprocess
import sys
import zipfile
from typing import NamedTuple

import orjson

from turnlog.events.wording.phrases import Phrase
from turnlog.table.files import ZIP, Unreadable
from turnlog.table.importers.rosters import workbook_cells

MAX_UNPACKED = 50_000_000
MAX_SECONDS = 20


class Sheet(NamedTuple):
    """Its rows, and each cell that a merged one covers: its row and column, and then the merged one's."""

    rows: list[list[str]]
    covered: list[list[int]]


def sheets(data: bytes, name: str) -> dict[str, Sheet]:
    """The visible sheets, by their names. A formula gives the result that was saved with it, or `NO_RESULT`."""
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
    return {title: Sheet(*each) for title, each in orjson.loads(done.stdout).items()}
