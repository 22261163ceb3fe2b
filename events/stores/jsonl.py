"""A store in a JSON Lines file."""

import codecs
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import FileIO
from pathlib import Path
from threading import Lock
from typing import Any

import orjson

from turnlog.events.errors import StoreError
from turnlog.events.stores.base import Store

_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class JsonlStore(Store):
    """One fight a file. Writers take turns by a lock on `FILE.lock`, waiting up to `timeout` seconds."""

    def __init__(self, path: str | os.PathLike[str], *, timeout: float = 10) -> None:
        self._shown = os.fspath(path)
        self._path = Path(path).absolute()
        self._timeout = timeout
        self._threads = Lock()
        # The whole lines seen so far: how many, where they end, and the last one's bytes.
        self._count, self._end, self._last = 0, 0, b""

    def __str__(self) -> str:
        return self._shown

    def read(self, start: int = 0) -> list[bytes]:
        with self._guarded("read"), FileIO(self._path) as file:
            if start < self._count:
                self._count, self._end, self._last = 0, 0, b""
            lines, _ = self._catch_up(file)
            return lines[max(0, len(lines) - (self._count - start)) :]

    def append(self, start: int, lines: Sequence[bytes]) -> None:
        if start == 0 and os.path.lexists(self._path):
            raise self.misplaced(start)
        from filelock import FileLock  # slow to import, and readers never need it

        with self._guarded("written"):
            if not self._path.parent.is_dir():
                raise StoreError(f"{self} cannot be written: its folder does not exist.")
            lock = FileLock(f"{os.path.realpath(self._path)}.lock", timeout=self._timeout)
            with lock.acquire(poll_interval=0.005):
                if start == 0:
                    self._create(lines)
                else:
                    self._extend(start, lines)

    def torn(self) -> list[bytes]:
        with self._guarded("read"), FileIO(self._path) as file:
            aside = sorted(path for path in self._path.parent.iterdir() if path.name.startswith(self._aside))
            tail = self._catch_up(file)[1]
            return [path.read_bytes() for path in aside] + ([tail] if tail.strip() else [])

    @property
    def _aside(self) -> str:
        return f"{self._path.name}.torn-"

    @contextmanager
    def _guarded(self, verb: str) -> Iterator[None]:
        try:
            with self._threads:
                yield
        except TimeoutError:
            raise StoreError(f"{self} cannot be {verb}: another writer has held its lock too long.") from None
        except (OSError, ValueError) as error:
            raise StoreError(f"{self} cannot be {verb}: {getattr(error, 'strerror', None) or error}.") from error

    def _catch_up(self, file: FileIO) -> tuple[list[bytes], bytes]:
        """Read past what was seen before: the new whole lines, and the torn rest."""
        known, last = self._count, self._last
        file.seek(self._end - len(last))
        data = file.readall()
        if known and data.startswith(last):
            return self._take(data[len(last) :], self._count, self._end)
        # A first reading, or an editor has saved the file again, perhaps with other line ends.
        file.seek(0)
        data = file.readall() if known else data
        if data.startswith(_UTF16):
            data = data.decode("utf-16", errors="replace").encode()
        body = data.removeprefix(codecs.BOM_UTF8)
        before = _split(body)[0][known - 1 : known] if known else []
        if known and [_parsed(line) for line in before] != [_parsed(last)]:
            raise StoreError(f"{self} was cut short or replaced while it was open: open it again.")
        lines, tail = self._take(body, 0, len(data) - len(body))
        return lines[known:], tail

    def _take(self, data: bytes, count: int, offset: int) -> tuple[list[bytes], bytes]:
        lines, used = _split(data, has_header=count == 0)
        if lines:
            self._count, self._end, self._last = count + len(lines), offset + used, lines[-1]
        return [line.strip() for line in lines], data[used:]

    def _create(self, lines: Sequence[bytes]) -> None:
        try:
            _write_new(self._path, b"\n".join(lines) + b"\n")
        except FileExistsError:
            raise self.misplaced(0) from None

    def _extend(self, start: int, lines: Sequence[bytes]) -> None:
        with FileIO(self._path, "r+") as file:
            if file.read(2) in _UTF16:
                raise StoreError(f"{self} was saved as UTF-16. It can be read; save it as UTF-8 to play on.")
            _, tail = self._catch_up(file)
            if start != self._count:
                raise self.misplaced(start)
            if tail.strip():
                self._set_aside(tail, start)
            data = (b"" if self._last.endswith((b"\n", b"\r")) else b"\n") + b"\n".join(lines) + b"\n"
            try:
                if tail:
                    file.truncate(self._end)
                file.seek(self._end)
                _write(file, data)
            except BaseException:
                with suppress(OSError):
                    file.truncate(self._end)
                raise
            self._count, self._end, self._last = start + len(lines), self._end + len(data), lines[-1] + b"\n"

    def _set_aside(self, tail: bytes, seq: int) -> None:
        path = self._path.with_name(f"{self._aside}{seq}-{sha256(tail).hexdigest()[:8]}")
        path.unlink(missing_ok=True)  # left by a crash at this very point, while the log still holds the bytes
        _write_new(path, tail)


def _split(data: bytes, *, has_header: bool = True) -> tuple[list[bytes], int]:
    """The whole lines, with their ends, and how many bytes they span. The rest is blank or torn."""
    pieces, used = data.splitlines(keepends=True), len(data)
    if pieces and not pieces[-1].endswith((b"\n", b"\r")) and _parsed(pieces[-1]) is None:
        if has_header and len(pieces) == 1:
            return pieces if pieces[0].strip() else [], used  # not torn but foreign, and reported as such
        used -= len(pieces.pop())
    while pieces and (pieces[-1].isspace() or _awaits_more(pieces[-1])):
        used -= len(pieces.pop())
    return [piece for piece in pieces if not piece.isspace()], used


def _parsed(line: bytes) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        return None


def _awaits_more(line: bytes) -> bool:
    data = _parsed(line)
    return isinstance(data, dict) and data.get("more") is True


def _write(file: FileIO, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[file.write(rest) :]
    os.fsync(file.fileno())


def _write_new(path: Path, data: bytes) -> None:
    file = FileIO(path, "x")
    try:
        with file:
            _write(file, data)
    except BaseException:
        path.unlink()
        raise
    # A new name lasts only once its folder is synced. Windows cannot open a folder, and has no such need.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
