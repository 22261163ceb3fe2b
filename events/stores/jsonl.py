"""A store in a JSON Lines file."""

import codecs
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import FileIO
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import orjson

from turnlog.events.errors import NoSuchFight, StoreError
from turnlog.events.stores.disk import private, sync, sync_folder
from turnlog.events.stores.store import Store
from turnlog.events.wording.phrases import Phrase, failed, fault_of

_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class _Seen(NamedTuple):
    """The whole lines read so far: how many, where they end, and the last one's bytes."""

    lines: int = 0
    end: int = 0
    last: bytes = b""

    def is_among(self, log: list[bytes]) -> bool:
        """Whether a whole log still holds these lines. The last one's hash stands for them all."""
        return not self.lines or (len(log) >= self.lines and _parsed(log[self.lines - 1]) == _parsed(self.last))


class JsonlStore(Store):
    """One fight a file. Writers take turns by a lock on `FILE.lock`, waiting up to `timeout` seconds."""

    def __init__(self, path: str | os.PathLike[str], *, timeout: float = 10) -> None:
        self._shown = os.fspath(path)
        self._path = Path(path).absolute()
        self._timeout = timeout
        self._threads = Lock()
        self._seen = _Seen()

    def __str__(self) -> str:
        return self._shown

    def read(self, start: int = 0) -> list[bytes]:
        with self._guarded("read"), FileIO(self._path) as file:
            seen = self._seen if start >= self._seen.lines else _Seen()
            lines, _, now = self._read_on(file, seen)
            # Reading a replaced file from the top, as an audit does, must not let the old fight write to it.
            if seen is self._seen or self._seen.is_among(lines):
                self._seen = now
            if lines:
                # Their writer may have died before syncing them, and a repeated key is about to acknowledge one.
                with suppress(OSError):  # Windows syncs only a file that is open for writing
                    sync(file.fileno())
            return lines[start - seen.lines :]

    def append(self, start: int, lines: Sequence[bytes]) -> None:
        if start == 0 and os.path.lexists(self._path):
            raise self.misplaced(start)
        with self._guarded("written"):
            if not self._path.parent.is_dir():
                raise StoreError(failed(self, "written", Phrase("error-no_folder")))
            with self._locked():
                if start == 0:
                    self._create(lines)
                else:
                    self._extend(start, lines)

    def delete(self) -> None:
        with self._guarded("written"):
            with FileIO(self._path) as file:
                header = _parsed(next(iter(self._read_on(file, _Seen())[0]), b""))
            if not (isinstance(header, dict) and header.keys() >= {"seq", "rules", "hash"}):
                raise NoSuchFight(Phrase("error-undeletable_file", store=str(self)))
            with self._locked():  # its file stays, as another writer may be waiting on it
                aside = [path for path in self._path.parent.iterdir() if path.name.startswith(self._aside)]
                for path in (self._checkpoint, *aside, self._path.resolve(), self._path):
                    path.unlink(missing_ok=True)
                sync_folder(self._path.parent)

    def torn(self) -> list[bytes]:
        with self._guarded("read"), FileIO(self._path) as file:
            aside = sorted(path for path in self._path.parent.iterdir() if path.name.startswith(self._aside))
            kept, tail = [path.read_bytes() for path in aside], self._read_on(file, self._seen)[1]
            return [*kept, tail] if tail.strip() and tail not in kept else kept

    def read_checkpoint(self) -> bytes | None:
        with self._guarded("read"):
            return self._checkpoint.read_bytes() if self._checkpoint.is_file() else None

    def write_checkpoint(self, checkpoint: bytes) -> None:
        with self._guarded("written"):
            mode = self._path.stat().st_mode & 0o666  # it holds the log's secrets
            self._checkpoint.unlink(missing_ok=True)
            with open(self._checkpoint, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
                file.write(checkpoint)

    def close(self) -> None:
        with self._threads:
            self._seen = _Seen()

    @property
    def _checkpoint(self) -> Path:
        return Path(f"{os.path.realpath(self._path)}.checkpoint")

    @property
    def _aside(self) -> str:
        return f"{self._path.name}.torn-"

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock  # slow to import, and readers never need it

        with FileLock(f"{os.path.realpath(self._path)}.lock", timeout=self._timeout).acquire(poll_interval=0.005):
            yield

    @contextmanager
    def _guarded(self, verb: str) -> Iterator[None]:
        try:
            with self._threads:
                yield
        except TimeoutError:
            locked = Phrase("error-locked")
            raise StoreError(failed(self, verb, locked)) from None
        except (OSError, ValueError) as error:
            kind = NoSuchFight if isinstance(error, FileNotFoundError) else StoreError
            raise kind(failed(self, verb, fault_of(error))) from error

    def _read_on(self, file: FileIO, seen: _Seen) -> tuple[list[bytes], bytes, _Seen]:
        """Read past what was seen: the new whole lines, the torn rest, and what has been seen by then."""
        file.seek(seen.end - len(seen.last))
        data = file.readall()
        if seen.lines and data.startswith(seen.last):
            return _take(data[len(seen.last) :], seen)
        # A first reading, or an editor has saved the file again, perhaps with other line ends.
        file.seek(0)
        data = file.readall() if seen.lines else data
        if data.startswith(_UTF16):
            data = data.decode("utf-16", errors="replace").encode()
        body = data.removeprefix(codecs.BOM_UTF8)
        lines, tail, now = _take(body, _Seen(end=len(data) - len(body)))
        if not seen.is_among(lines):
            raise self.replaced()
        return lines[seen.lines :], tail, now

    def _create(self, lines: Sequence[bytes]) -> None:
        if os.path.lexists(self._path):  # made while this writer waited for the lock
            raise self.misplaced(0)
        data = b"\n".join(lines) + b"\n"
        _write_whole(self._path, data)
        self._seen = _Seen(len(lines), len(data), lines[-1] + b"\n")

    def _extend(self, start: int, lines: Sequence[bytes]) -> None:
        with FileIO(self._path, "r+") as file:
            if file.read(2) in _UTF16:
                raise StoreError(Phrase("error-utf16", store=str(self)))
            _, tail, seen = self._read_on(file, self._seen)
            self.check_place(start, seen.lines)
            self.check_chain(seen.last, lines)
            if tail.strip():
                _write_whole(self._path.with_name(f"{self._aside}{start}-{sha256(tail).hexdigest()[:8]}"), tail)
            data = (b"" if seen.last.endswith(b"\n") else b"\n") + b"\n".join(lines) + b"\n"
            try:
                if tail:
                    file.truncate(seen.end)
                file.seek(seen.end)
                _write(file, data)
            except BaseException:
                with suppress(OSError):
                    file.truncate(seen.end)
                raise
            self._seen = _Seen(start + len(lines), seen.end + len(data), lines[-1] + b"\n")


def _take(data: bytes, seen: _Seen) -> tuple[list[bytes], bytes, _Seen]:
    lines, used = _split(data, has_header=seen.lines == 0)
    if lines:
        seen = _Seen(seen.lines + len(lines), seen.end + used, lines[-1])
    return [line.strip() for line in lines], data[used:], seen


def _split(data: bytes, *, has_header: bool) -> tuple[list[bytes], int]:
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
    sync(file.fileno())


def _write_whole(path: Path, data: bytes) -> None:
    """Make a file that no reader or crash can find half written. The log's lock must be held."""
    draft = path.with_name(f".{path.name}.unfinished")
    draft.unlink(missing_ok=True)
    try:
        with FileIO(draft, "x", opener=private) as file:
            _write(file, data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)
