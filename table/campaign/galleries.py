"""Where a campaign's pictures lie: in files, or in a table of the database that several servers share."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import time
from typing import Any, Protocol

from turnlog.engine import StoreError
from turnlog.events.stores.disk import PRIVATE
from turnlog.events.wording.phrases import Phrase, failed, fault_of

FOLDER = "pictures"
_ID = re.compile("[0-9a-f]{32}")


class Gallery(Protocol):
    """Pictures by the hash of their content."""

    def put(self, id: str, content: bytes) -> None:
        """Keep one, as of now."""

    def get(self, id: str) -> bytes | None:
        """One, if it is there."""

    def age(self, id: str) -> None:
        """Make one as old as can be."""

    def ages(self) -> dict[str, float]:
        """The seconds since each was put."""

    def drop(self, id: str) -> None:
        """Delete one."""


class FolderGallery:
    """A file for each. Other files in the folder are left alone."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, id: str, content: bytes) -> None:
        part = self._folder / f"{id}.{secrets.token_hex(4)}.part"
        with self._failing("write"):
            self._folder.mkdir(mode=0o700, exist_ok=True)
            try:
                part.touch(PRIVATE)
                part.write_bytes(content)
                part.replace(self._folder / id)
            finally:
                part.unlink(missing_ok=True)

    def get(self, id: str) -> bytes | None:
        with self._failing("read"):
            return path.read_bytes() if _ID.fullmatch(id) and (path := self._folder / id).exists() else None

    def age(self, id: str) -> None:
        with self._failing("write"), suppress(FileNotFoundError):
            os.utime(self._folder / id, (0, 0))

    def ages(self) -> dict[str, float]:
        with self._failing("read"):
            return {
                each.name: time() - each.stat().st_mtime for each in self._folder.glob("*") if _ID.fullmatch(each.name)
            }

    def drop(self, id: str) -> None:
        with self._failing("write"):
            (self._folder / id).unlink(missing_ok=True)

    @contextmanager
    def _failing(self, deed: Any) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(failed(self._folder, deed, fault_of(error))) from None


class PostgresGallery:
    """A row for each."""

    def __init__(self, pool: Any) -> None:
        self._pool = pool

    def put(self, id: str, content: bytes) -> None:
        self._run("CREATE TABLE IF NOT EXISTS turnlog_pictures (id text PRIMARY KEY, content bytea, put timestamptz)")
        self._run(
            "INSERT INTO turnlog_pictures VALUES (%s, %b, now()) ON CONFLICT (id) DO UPDATE SET put = now()",
            id,
            content,
        )

    def get(self, id: str) -> bytes | None:
        return next((row[0] for row in self._run("SELECT content FROM turnlog_pictures WHERE id = %s", id)), None)

    def age(self, id: str) -> None:
        self._run("UPDATE turnlog_pictures SET put = 'epoch' WHERE id = %s", id)

    def ages(self) -> dict[str, float]:
        return dict(self._run("SELECT id, extract(epoch FROM now() - put)::float FROM turnlog_pictures"))

    def drop(self, id: str) -> None:
        self._run("DELETE FROM turnlog_pictures WHERE id = %s", id)

    def _run(self, statement: str, *values: object) -> list[Any]:
        import psycopg

        try:
            with self._pool.connection() as link:
                cursor = link.execute(statement, values, binary=True)
                return list(cursor) if cursor.description else []
        except psycopg.errors.UndefinedTable:
            return []
        except psycopg.Error as error:
            raise StoreError(Phrase("error-picture_table", fault=type(error).__name__)) from None
