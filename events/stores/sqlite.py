"""A store in an SQLite file, which holds any number of fights."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from errno import ENOENT
from pathlib import Path
from threading import Lock

from turnlog.events.errors import NoSuchFight, StoreError
from turnlog.events.stores.disk import private
from turnlog.events.stores.sqlite_files import is_protected, read_protected
from turnlog.events.stores.sqlite_pool import Pool
from turnlog.events.stores.store import Store
from turnlog.events.wording.phrases import Phrase, failed, fault_of

_TABLE = """CREATE TABLE IF NOT EXISTS turnlog_lines (
    fight TEXT NOT NULL, seq INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (fight, seq))"""
_CHECKPOINTS = "CREATE TABLE IF NOT EXISTS turnlog_checkpoints (fight TEXT PRIMARY KEY, checkpoint BLOB NOT NULL)"
_LAST = "SELECT seq + 1, line FROM turnlog_lines WHERE fight = ? ORDER BY seq DESC LIMIT 1"
_READERS_GRACE = 100  # milliseconds
_making = Lock()  # closing a file drops all of this process's locks on it, so nobody may connect meanwhile
_MORE_THAN_A_PATH = re.compile(r"^:memory:$|^file:|\?\w+=")


class SqliteStore(Store):
    """The fight `name` in the database at `path`. A writer waits up to `timeout` seconds for another."""

    def __init__(self, path: str | os.PathLike[str], name: str, *, timeout: float = 10) -> None:
        if _MORE_THAN_A_PATH.search(os.fspath(path)) and not os.path.lexists(path):
            raise StoreError(Phrase("error-sqlite_path", path=repr(os.fspath(path))))
        self._shown = f"sqlite:///{os.fspath(path)}#{name}"
        self._path, self._name, self._timeout = Path(path).absolute(), name, timeout
        self._pool: Pool | None = None
        self._threads = Lock()

    def __str__(self) -> str:
        return self._shown

    def fights(self) -> list[str]:
        """The names of all the fights in this database."""
        names = self._column("fight FROM turnlog_lines WHERE seq = 0")
        return sorted(name.decode(errors="replace") for name in names)

    def read(self, start: int = 0) -> list[bytes]:
        lines = self._column("line FROM turnlog_lines WHERE fight = ? AND seq >= ? ORDER BY seq", self._name, start)
        if not (lines or self._column("seq FROM turnlog_lines WHERE fight = ? AND seq = 0", self._name)):
            raise self.missing()
        return lines

    def append(self, start: int, lines: Sequence[bytes]) -> None:
        with self._writing(create=start == 0) as database:
            if start == 0:
                database.execute(_TABLE)
            count, last = database.execute(_LAST, (self._name,)).fetchone() or (0, None)
            self.check_place(start, count)
            self.check_chain(last, lines)
            # Text is easier on whoever looks inside, but SQLite's UTF-16 would change U+FFFF, and so the hash.
            utf8 = database.execute("PRAGMA encoding").fetchall() == [(b"UTF-8",)]
            rows = [(self._name, seq, line.decode() if utf8 else line) for seq, line in enumerate(lines, start)]
            database.executemany("INSERT INTO turnlog_lines VALUES (?, ?, ?)", rows)

    def delete(self) -> None:
        with self._writing() as database:
            if not _select(database, "turnlog_lines", "seq FROM turnlog_lines WHERE fight = ? LIMIT 1", [self._name]):
                raise self.missing()
            database.execute(_CHECKPOINTS)
            for table in ("turnlog_lines", "turnlog_checkpoints"):
                database.execute(f"DELETE FROM {table} WHERE fight = ?", (self._name,))

    def read_checkpoint(self) -> bytes | None:
        query = "checkpoint FROM turnlog_checkpoints WHERE fight = ?"
        return next(iter(self._column(query, self._name, table="turnlog_checkpoints")), None)

    def write_checkpoint(self, checkpoint: bytes) -> None:
        with self._writing() as database:
            database.execute(_CHECKPOINTS)
            database.execute("INSERT OR REPLACE INTO turnlog_checkpoints VALUES (?, ?)", (self._name, checkpoint))

    def close(self) -> None:
        with self._threads:
            if self._pool is not None:
                self._pool.leave(self)
                self._pool = None

    @contextmanager
    def _writing(self, *, create: bool = False) -> Iterator[sqlite3.Connection]:
        with self._guarded("written"):
            if self._is_protected():
                raise StoreError(failed(self, "written", Phrase("error-read_only")))
            with self._joined(create=create).lent() as database:
                if create:
                    self._use_wal(database)
                with database:  # commits, or rolls back
                    database.execute("BEGIN IMMEDIATE")
                    yield database
                self._empty_wal(database)

    def _empty_wal(self, database: sqlite3.Connection) -> None:
        """People back a database up by copying its file, so each commit is moved there at once.

        The commit is safe either way. If another program's long reading is in the way, a later one moves it.
        """
        with suppress(sqlite3.Error):
            database.execute(f"PRAGMA busy_timeout = {_READERS_GRACE}")
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        database.execute(f"PRAGMA busy_timeout = {int(self._timeout * 1000)}")

    def _use_wal(self, database: sqlite3.Connection) -> None:
        # Changing the journal mode can report a busy database at once, without the usual wait.
        deadline = time.monotonic() + self._timeout
        while True:
            try:
                database.execute("PRAGMA journal_mode = WAL").fetchall()
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.005)

    def _column(self, query: str, *values: object, table: str = "turnlog_lines") -> list[bytes]:
        with self._guarded("read"):
            if self._is_protected():
                return read_protected(
                    self._path, self._timeout, lambda database: _select(database, table, query, values)
                )
            with self._joined().lent() as database:
                return _select(database, table, query, values)

    @contextmanager
    def _guarded(self, verb: str) -> Iterator[None]:
        try:
            with self._threads:
                yield
        except (sqlite3.Error, OSError, ValueError) as error:
            raise StoreError(failed(self, verb, fault_of(error))) from error

    def _is_protected(self) -> bool:
        return self._pool is None and is_protected(self._path)

    def _joined(self, *, create: bool = False) -> Pool:
        if self._pool is None:
            if create:
                with _making, suppress(FileExistsError):  # SQLite gives the files beside it the same mode
                    os.close(private(self._path.resolve(), os.O_CREAT | os.O_EXCL | os.O_WRONLY))
            elif not self._path.exists():
                raise NoSuchFight(failed(self, "read", fault_of(FileNotFoundError(ENOENT, os.strerror(ENOENT)))))
            self._pool = Pool.joined(self, self._path, self._timeout)
        if not self._pool.is_current:
            raise self.replaced()
        return self._pool


def _select(database: sqlite3.Connection, table: str, query: str, values: Sequence[object]) -> list[bytes]:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchall():
        return []
    return [value for (value,) in database.execute(f"SELECT {query}", values)]


__all__ = ["SqliteStore"]
