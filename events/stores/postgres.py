"""A store in PostgreSQL, which any number of hosts can share."""

import inspect
import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from threading import Lock
from typing import Any, Protocol

from turnlog.events.errors import StoreError
from turnlog.events.stores.store import Store
from turnlog.events.wording.phrases import Phrase, failed

try:
    import psycopg
    from psycopg.conninfo import conninfo_to_dict
    from psycopg.rows import tuple_row
except ImportError as error:
    raise StoreError(Phrase("error-psycopg")) from error

# bytea, so that the database's encoding cannot touch what was hashed.
_TABLE = """CREATE TABLE IF NOT EXISTS turnlog_lines (
    fight text NOT NULL, seq bigint NOT NULL, line bytea NOT NULL, PRIMARY KEY (fight, seq))"""
# Both last for this transaction only, so a pooled connection goes back as it came.
_SETTINGS = """SELECT set_config('lock_timeout', %s, true), set_config('synchronous_commit',
    replace(current_setting('synchronous_commit'), 'off', 'on'), true)"""
# Or a line that is added meanwhile would outlive its fight, and keep the name taken.
_NOT_BEING_DELETED = "SELECT pg_advisory_xact_lock_shared(hashtext('turnlog_fight'), hashtext(%s))"
_LAST = "SELECT seq + 1, line FROM turnlog_lines WHERE fight = %s ORDER BY seq DESC LIMIT 1"
# One statement, as `executemany` makes psycopg log a warning when several lines lose a race.
_INSERT = """INSERT INTO turnlog_lines
    SELECT %s, %s + place - 1, line FROM unnest(%s::bytea[]) WITH ORDINALITY AS given (line, place)"""
_CHECKPOINTS = "CREATE TABLE IF NOT EXISTS turnlog_checkpoints (fight text PRIMARY KEY, checkpoint bytea NOT NULL)"
_KEEP = """INSERT INTO turnlog_checkpoints VALUES (%s, %s)
    ON CONFLICT (fight) DO UPDATE SET checkpoint = excluded.checkpoint"""
# Names neither the URL nor the fight: either may hold a piece of the password.
_ESCAPES = Phrase("error-escapes")
_BAD_URL = Phrase("error-postgres_url", advice=_ESCAPES)
_NO_ANSWER = Phrase("error-postgres_silent", advice=_ESCAPES)


class Connections(Protocol):
    """What lends connections, as a `psycopg_pool.ConnectionPool` does."""

    def connection(self) -> AbstractContextManager[psycopg.Connection[Any]]: ...


class PostgresStore(Store):
    """The fight `name` in a database, given by its URL or by the host's `psycopg_pool.ConnectionPool`."""

    def __init__(self, database: str | Connections, name: str, *, timeout: float = 10) -> None:
        self._database, self._name, self._timeout = database, name, timeout
        self._own: psycopg.Connection[Any] | None = None
        self._threads = Lock()

    def __str__(self) -> str:
        # Never the URL, which may hold a password. Until a login succeeds, the name may be that password's tail.
        url = self._database if isinstance(self._database, str) and self._own is None else ""
        if "password=" in url or _may_spill(url, self._name):
            return "The PostgreSQL fight"
        return f"The PostgreSQL fight {self._name!r}"

    def fights(self) -> list[str]:
        """The names of all the fights in this database."""
        return sorted(self._column("SELECT fight FROM turnlog_lines WHERE seq = 0"))

    def read(self, start: int = 0) -> list[bytes]:
        lines = self._column(
            "SELECT line FROM turnlog_lines WHERE fight = %s AND seq >= %s ORDER BY seq", self._name, start
        )
        if not (lines or self._column("SELECT seq FROM turnlog_lines WHERE fight = %s AND seq = 0", self._name)):
            raise self.missing()
        return lines

    def append(self, start: int, lines: Sequence[bytes]) -> None:
        with self._transaction("written") as cursor:
            if start == 0 and not _has_table(cursor):
                # IF NOT EXISTS alone still fails when two hosts create the table at the same moment.
                cursor.execute("SELECT pg_advisory_xact_lock(hashtext('turnlog_lines'))")
                cursor.execute(_TABLE)
            cursor.execute(_NOT_BEING_DELETED, (self._name,))
            count, last = cursor.execute(_LAST, (self._name,)).fetchone() or (0, None)
            self.check_place(start, count)
            self.check_chain(last, lines)
            try:
                cursor.execute(_INSERT, (self._name, start, list(lines)))
            except psycopg.errors.UniqueViolation:
                raise self.misplaced(start) from None

    def delete(self) -> None:
        with self._transaction("written") as cursor:
            cursor.execute(_NOT_BEING_DELETED.replace("_shared", ""), (self._name,))
            lines = "DELETE FROM turnlog_lines WHERE fight = %s"
            if not (_has_table(cursor) and cursor.execute(lines, (self._name,)).rowcount):
                raise self.missing()
            if _has_table(cursor, "turnlog_checkpoints"):
                cursor.execute("DELETE FROM turnlog_checkpoints WHERE fight = %s", (self._name,))

    def read_checkpoint(self) -> bytes | None:
        query = "SELECT checkpoint FROM turnlog_checkpoints WHERE fight = %s"
        return next(iter(self._column(query, self._name, table="turnlog_checkpoints")), None)

    def write_checkpoint(self, checkpoint: bytes) -> None:
        with self._transaction("written") as cursor:
            if not _has_table(cursor, "turnlog_checkpoints"):
                cursor.execute(_CHECKPOINTS)
            cursor.execute(_KEEP, (self._name, checkpoint))

    def close(self) -> None:
        with self._threads:
            if self._own is not None:
                self._own.close()

    def _column(self, query: str, *values: object, table: str = "turnlog_lines") -> list[Any]:
        with self._transaction("read") as cursor:
            return [row[0] for row in cursor.execute(query, values)] if _has_table(cursor, table) else []

    @contextmanager
    def _transaction(self, verb: str) -> Iterator[psycopg.Cursor[Any]]:
        try:
            with self._connection() as link:
                with link.transaction(), _cursor(link) as cursor:
                    # The primary key keeps writers apart. A host's stricter level would make strangers collide.
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
                    cursor.execute(_SETTINGS, (str(max(1, int(self._timeout * 1000))),))
                    yield cursor
                if link.closed:  # psycopg then leaves the block without a commit, and without an error
                    raise psycopg.OperationalError("the connection was lost")
        except (psycopg.Error, UnicodeError) as error:
            raise StoreError(failed(self, verb, str(error).strip().partition("\n")[0].removesuffix("."))) from error

    @contextmanager
    def _connection(self) -> Iterator[psycopg.Connection[Any]]:
        if not isinstance(self._database, str):
            with _borrow(self._database, self._timeout) as link:
                yield link
            return
        with self._threads:
            if self._own is None or self._own.closed:  # a dropped connection counts as closed
                self._own = self._connect(self._database)
            yield self._own

    def _connect(self, url: str) -> psycopg.Connection[Any]:
        settings = connection_settings(url, self._name, self._timeout)
        try:
            return psycopg.connect(**settings)
        except (psycopg.Error, UnicodeError):
            if self._own is None and _may_spill(url, self._name):
                raise StoreError(_NO_ANSWER) from None
            raise


def _borrow(pool: Connections, timeout: float) -> AbstractContextManager[psycopg.Connection[Any]]:
    lend: Any = getattr(pool, "connection", None)
    if not callable(lend) or inspect.isasyncgenfunction(inspect.unwrap(lend)):
        raise StoreError(
            "A PostgresStore takes a URL or a synchronous pool, such as psycopg_pool.ConnectionPool, "
            f"not {type(pool).__name__}. From async code, call the fight through asyncio.to_thread."
        )
    if "timeout" not in inspect.signature(lend).parameters:
        return pool.connection()
    limit = getattr(pool, "timeout", None)  # the host's, which holds too
    lent: AbstractContextManager[psycopg.Connection[Any]] = lend(timeout=min(timeout, limit or timeout))
    return lent


def _cursor(link: psycopg.Connection[Any]) -> psycopg.Cursor[Any]:
    """The host's kind of cursor, which may trace or suit its pooler, unless it has other placeholders than ours."""
    cursor = link.cursor(row_factory=tuple_row)
    return psycopg.Cursor(link, row_factory=tuple_row) if isinstance(cursor, psycopg.RawCursor) else cursor


def _may_spill(url: str, name: str) -> bool:
    """Whether a password could run on into the database's or the fight's name, up to an @ there."""
    address = url.partition("://")[2]
    return ":" in address and "@" in address.partition("/")[2].partition("?")[0] + name


def connection_settings(url: str, name: str, timeout: float = 10) -> dict[str, Any]:
    """The arguments of `psycopg.connect`. What the URL says stands above the usual."""
    usual = {"connect_timeout": max(2, int(timeout)), "client_encoding": "utf8"}
    # Without these, a network that goes silent would hold a call for a quarter of an hour, or for ever.
    usual |= {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 4, "tcp_user_timeout": 30_000}
    # Nothing is prepared, because the URL may lead to a pooler such as PgBouncer.
    return usual | _read_url(url, name) | {"autocommit": True, "prepare_threshold": None}


def _read_url(url: str, name: str) -> dict[str, Any]:
    try:
        given: dict[str, Any] = conninfo_to_dict(url)
    except (psycopg.ProgrammingError, UnicodeError):
        raise StoreError(_BAD_URL) from None
    # An unescaped password spills into these, and the error of a failed connection would quote them.
    if (
        not re.fullmatch(r"[\d,]*", given.get("port", ""))
        or re.match(r"[^/@].*@", given.get("host", ""))
        or re.search(r"@.*[:/]", given.get("dbname", ""))
        or re.search(r"@.*[:/].*#", name)
    ):
        raise StoreError(_BAD_URL)
    return given


def _has_table(cursor: psycopg.Cursor[Any], table: str = "turnlog_lines") -> bool:
    return cursor.execute("SELECT to_regclass(%s) IS NOT NULL", (table,)).fetchall() == [(True,)]


__all__ = ["Connections", "PostgresStore"]
