"""Reading text files as people really save them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson

from turnlog.engine import Refused, TurnlogError
from turnlog.events.wording.phrases import Phrase, failed, fault_of

MAX_BYTES = 20_000_000
ZIP = b"PK\x03\x04"

# Unicode, and what Excel saves English, French and Polish in, as CSV for Windows, for the Macintosh and for MS-DOS.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "cp1250", "mac-roman", "cp850", "cp852")
# The detector knows prose. Among numbers and capitals it takes "Hélène" for Slovak, so it is shown only words.
_AS_PROSE = bytes(byte if not 0 < byte < 128 else byte | 32 if chr(byte).isalpha() else 32 for byte in range(256))
_FENCED = re.compile(r"(?s)(\s*+)```\w*(\n.*\n)```\s*+")  # as text comes out of a chat


class Unreadable(TurnlogError):
    """A file cannot be read, or is not of the kind that was asked for."""

    code = "unreadable"


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    """A file's content, or as much of it as shows that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(failed(path, "read", fault_of(error))) from None


def read_text(path: Path, *, compose: bool = True) -> str:
    """A file's text, as `text_of` gives it."""
    return text_of(read_bytes(path), str(path), compose=compose)


def check_size(data: bytes, name: str, most: int = MAX_BYTES) -> None:
    """Refuse what is larger than any file of its kind."""
    if len(data) > most:
        raise Unreadable(Phrase("error-large_file", file=name, most=most // 1_000_000))


def is_archive(data: bytes) -> bool:
    """Whether it is packed as workbooks are, new or old."""
    return data.startswith((ZIP, b"\xd0\xcf\x11\xe0"))


def text_of(data: bytes, name: str, *, compose: bool = True) -> str:
    """Text in any of the usual encodings, with plain line ends and composed accents."""
    check_size(data, name)
    if is_archive(data):
        raise Unreadable(Phrase("error-archive", file=name))
    text = _decoded(data, name).lstrip("\ufeff").rstrip("\x1a")
    if "\x00" in text:
        raise Unreadable(Phrase("error-not_text", file=name))
    if not text.strip():
        raise Unreadable(Phrase("error-empty_file", file=name))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    return unicodedata.normalize("NFC", text) if compose else text


def _decoded(data: bytes, name: str) -> str:
    import chardet  # slow to import

    words = data.translate(_AS_PROSE)
    found = chardet.detect(words, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES, no_match_encoding="utf-8")
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        raise Unreadable(Phrase("error-encoding", file=name, line=data.count(b"\n", 0, error.start) + 1)) from None


def parse_json(line: str) -> Any:
    """The data on a line of JSON."""
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError as error:
        if "“" in line:
            raise Refused("syntax", error=error.msg, column=error.colno, case="json_quotes") from None
        raise Refused("syntax", error=error.msg, column=error.colno, case="json") from None


def json_in(text: str, name: str, most: int, too_large: str) -> Any:
    """A file's one value, or one on each line, as in the compendium of an older Foundry.

    More values than the `most` are refused with the message `too_large`.
    """
    if sum(map(text.count, ",[{")) > most:  # counted first, as each takes far more memory than its text
        raise Unreadable(Phrase(too_large, file=name, most=most))
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        with suppress(orjson.JSONDecodeError):
            return [orjson.loads(line) for line in text.split("\n") if line.strip()]
        fault = Phrase("error-not_json", file=name, fault=error.msg, line=error.lineno, column=error.colno)
        raise Unreadable(fault) from None


def toml_fault(error: Exception) -> Phrase:
    """What `tomllib` found, with its line and whether it is a key given twice, for the other languages."""
    line = re.search(r"\(at line ([0-9]+)", text := str(error))
    twice = "yes" if text.startswith(("Cannot", "Duplicate")) else "no"
    return Phrase("error-toml", text=text, line=line[1] if line else "end", twice=twice)


def line_at(number: int) -> Phrase:
    """A line, as a place in a file."""
    return Phrase("place-line", number=number)


@contextmanager
def at_place(place: str, part: str | None = None) -> Iterator[None]:
    """Say where a refusal arose: in which file, say, and in which `part` of it."""
    try:
        yield
    except Refused as refusal:
        raise refusal.at(Phrase("place-part", whole=place, part=part) if part else place) from None
