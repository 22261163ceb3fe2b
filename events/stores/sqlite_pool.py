"""The connections to one SQLite file, which all of a process's fights in it borrow in turn."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from weakref import WeakSet, WeakValueDictionary

from turnlog.events.stores.sqlite_files import connect

_pools: WeakValueDictionary[object, "Pool"] = WeakValueDictionary()
_lock = Lock()


class Pool:
    """It has as many connections as have been needed at one moment, until its last user leaves."""

    def __init__(self, path: Path, file: os.stat_result, timeout: float) -> None:
        self._path, self._file, self._timeout = path, file, timeout
        self._idle: list[sqlite3.Connection] = []
        self.users: WeakSet[object] = WeakSet()

    @classmethod
    def joined(cls, user: object, path: Path, timeout: float) -> "Pool":
        """That of the file which is now at the path. A forked process has its own."""
        file = path.stat()
        with _lock:
            pool = _pools.setdefault((os.getpid(), path, file.st_dev, file.st_ino, timeout), cls(path, file, timeout))
            pool.users.add(user)
            return pool

    def leave(self, user: object) -> None:
        """Close the connections, if nobody else uses them."""
        with _lock:
            self.users.discard(user)
            while self._idle and not self.users:
                self._idle.pop().close()

    @property
    def is_current(self) -> bool:
        """SQLite would go on committing to a file that has been deleted, where nobody will ever look."""
        try:
            return os.path.samestat(self._file, self._path.stat())
        except (FileNotFoundError, NotADirectoryError):
            return False

    @contextmanager
    def lent(self) -> Iterator[sqlite3.Connection]:
        """A connection that nobody else has meanwhile."""
        try:
            database = self._idle.pop()
        except IndexError:
            database = self._connect()
        try:
            yield database
        finally:
            self._idle.append(database)

    def _connect(self) -> sqlite3.Connection:
        database = connect(self._path, "mode=rw", self._timeout)
        try:
            # Both hold for one connection only. Without the second, macOS leaves a commit in the drive's cache.
            database.execute("PRAGMA synchronous = FULL")
            database.execute("PRAGMA fullfsync = ON")
        except BaseException:
            database.close()
            raise
        return database
