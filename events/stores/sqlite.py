"""A store in an SQLite file, which holds any number of fights."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

from turnlog.events.errors import StoreError
from turnlog.events.stores.disk import private
from turnlog.events.stores.sqlite_files import connect, is_protected, read_protected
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
        self._connection: sqlite3.Connection | None = None
        self._file: os.stat_result
        self._utf8 = True
        self._threads = Lock()

    def __str__(self) -> str:
        return self._shown

    def fights(self) -> list[str]:
        """The names of all the fights in this database."""
        names = self._column("fight FROM turnlog_lines WHERE seq = 0")
        return sorted(name.decode(errors="replace") for name in names)

    def read(self, start: int = 0) -> list[bytes]:
        lines = self._column("line FROM turnlog_lines WHERE fight = ? AND seq >= ? ORDER BY seq", self._name, start)
        if start == 0 and not lines:
            raise StoreError(failed(self, "read", Phrase("error-unknown_fight")))
        return lines

    def append(self, start: int, lines: Sequence[bytes]) -> None:
        with self._guarded("written"):
            if self._is_protected():
                protected = Phrase("error-read_only")
                raise StoreError(failed(self, "written", protected))
            database = self._connected(create=start == 0)
            if start == 0:
                self._use_wal(database)
            with database:  # commits, or rolls back
                database.execute("BEGIN IMMEDIATE")
                if start == 0:
                    database.execute(_TABLE)
                count, last = database.execute(_LAST, (self._name,)).fetchone() or (0, None)
                self.check_place(start, count)
                self.check_chain(last, lines)
                # Text is easier on whoever looks inside, but SQLite's UTF-16 would change U+FFFF, and so the hash.
                rows = [
                    (self._name, seq, line.decode() if self._utf8 else line) for seq, line in enumerate(lines, start)
                ]
                database.executemany("INSERT INTO turnlog_lines VALUES (?, ?, ?)", rows)
            self._empty_wal(database)

    def read_checkpoint(self) -> bytes | None:
        query = "checkpoint FROM turnlog_checkpoints WHERE fight = ?"
        return next(iter(self._column(query, self._name, table="turnlog_checkpoints")), None)

    def write_checkpoint(self, checkpoint: bytes) -> None:
        with self._guarded("written"):
            with self._connected() as database:
                database.execute("BEGIN IMMEDIATE")
                database.execute(_CHECKPOINTS)
                database.execute("INSERT OR REPLACE INTO turnlog_checkpoints VALUES (?, ?)", (self._name, checkpoint))
            self._empty_wal(database)

    def close(self) -> None:
        with self._threads:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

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
            return _select(self._connected(), table, query, values)

    @contextmanager
    def _guarded(self, verb: str) -> Iterator[None]:
        try:
            with self._threads:
                yield
        except (sqlite3.Error, OSError, ValueError) as error:
            raise StoreError(failed(self, verb, fault_of(error))) from error

    def _is_protected(self) -> bool:
        return self._connection is None and is_protected(self._path)

    def _connected(self, *, create: bool = False) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = self._connect(create)
        # SQLite would go on committing to a file that has been deleted, where nobody will ever look.
        if not (self._path.exists() and os.path.samestat(self._file, self._path.stat())):
            raise self.replaced()
        return self._connection

    def _connect(self, create: bool) -> sqlite3.Connection:
        if create:
            with _making, suppress(FileExistsError):  # SQLite gives the files beside it the same mode
                os.close(private(self._path, os.O_CREAT | os.O_EXCL | os.O_WRONLY))
        database = connect(self._path, "mode=rwc" if create else "mode=rw", self._timeout)
        try:
            # Both hold for one connection only. Without the second, macOS leaves a commit in the drive's cache.
            database.execute("PRAGMA synchronous = FULL")
            database.execute("PRAGMA fullfsync = ON")
            self._utf8 = database.execute("PRAGMA encoding").fetchall() == [(b"UTF-8",)]
            self._file = self._path.stat()
        except BaseException:
            database.close()
            raise
        return database


def _select(database: sqlite3.Connection, table: str, query: str, values: Sequence[object]) -> list[bytes]:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchall():
        return []
    return [value for (value,) in database.execute(f"SELECT {query}", values)]


__all__ = ["SqliteStore"]
