"""Where a campaign is kept: a folder of logs, or a database that several servers may share."""

import logging
import re
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from turnlog.engine import NoSuchFight, StoreError
from turnlog.events import JsonlStore, Store
from turnlog.events.stores.places import LEDGER, store_at
from turnlog.events.wording.phrases import Phrase
from turnlog.table.campaign.galleries import FOLDER, FolderGallery, Gallery, PostgresGallery

_CHANNEL, _WITNESSES = "turnlog", "turnlog_witnesses"


class Storage:
    """Stores by name. The ledger's is `LEDGER`."""

    gallery: Gallery

    def store(self, name: str) -> Store:
        """The store of a fight, or of the ledger."""
        raise NotImplementedError

    def lacks(self, name: str) -> bool:
        """Whether a fight's log is gone, as from a folder that was copied just as the fight began."""
        return False

    def make_private(self, names: Iterable[str]) -> None:
        """Close those stores' files to other users, however they came to be open to them."""

    def announce(self, name: str) -> None:
        """Tell the other servers that something was written."""

    def listen(self, heard: Callable[[str | None], object]) -> None:
        """Call `heard` with what the others announce, or with None when something may have been missed."""

    def relay(self, text: str) -> None:
        """Pass on a note about witnesses, in order and without waiting."""

    def overhear(self, heard: Callable[[str | None], object]) -> None:
        """As `listen`, for all that is relayed. It has a thread of its own, which no fight's lock holds up."""

    def close(self) -> None:
        """Let go of connections."""


def file_name(name: str) -> str:
    """That of a store in a campaign's folder."""
    return "campaign.ledger" if name == LEDGER else f"{name}.jsonl"


def storage_at(folder: Path, url: str | None) -> Storage:
    """A database, by its URL without a fight's name; or else the folder."""
    if url is None:
        return _Folder(folder)
    if "#" in url or "://" not in url:
        raise StoreError(Phrase("error-campaign_store"))
    return _Postgres(url) if url.startswith(("postgresql://", "postgres://")) else _Sqlite(url)


class _Folder(Storage):
    def __init__(self, folder: Path) -> None:
        self._folder, self.gallery = folder, FolderGallery(folder / FOLDER)

    def store(self, name: str) -> Store:
        return JsonlStore(self._folder / file_name(name))

    def lacks(self, name: str) -> bool:
        return not (self._folder / file_name(name)).exists()

    def make_private(self, names: Iterable[str]) -> None:
        _make_private(self._folder, tuple(map(file_name, names)))


class _Sqlite(Storage):
    def __init__(self, url: str) -> None:
        self._url, self._file = url, Path(url.removeprefix("sqlite:///")).resolve()
        self.gallery = FolderGallery(Path(f"{self._file}.{FOLDER}"))

    def store(self, name: str) -> Store:
        return store_at(f"{self._url}#{name}")

    def make_private(self, names: Iterable[str]) -> None:
        _make_private(self._file.parent, (self._file.name,))


def _make_private(folder: Path, logs: tuple[str, ...]) -> None:
    """Those files, and what a store keeps beside each."""
    for path in folder.iterdir():
        if re.sub(r"(\.checkpoint|\.torn-.*|-wal|-shm)$", "", path.name) in logs:
            with suppress(OSError):  # it is another's, or on a disk that has no owners
                path.chmod(path.stat().st_mode & 0o700)


class _Postgres(Storage):
    """All fights share a few connections, and two more listen."""

    def __init__(self, url: str) -> None:
        probe = store_at(f"{url}#{LEDGER}")  # its errors name a bad URL or a missing driver, and never the password
        try:
            with suppress(NoSuchFight):  # a new campaign
                probe.read(1)
        finally:
            probe.close()
        try:
            from psycopg_pool import ConnectionPool
        except ImportError as error:
            raise StoreError(Phrase("error-psycopg_pool")) from error
        from turnlog.events.stores.postgres import connection_settings

        self._settings, self._closed = connection_settings(url, LEDGER), threading.Event()
        self._pool: Any = ConnectionPool(min_size=1, max_size=8, timeout=10, kwargs=self._settings, open=True)
        self.gallery, self._relaying = PostgresGallery(self._pool), ThreadPoolExecutor(1, "turnlog NOTIFY")

    def store(self, name: str) -> Store:
        from turnlog.events.stores.postgres import PostgresStore

        return PostgresStore(self._pool, name)

    def announce(self, name: str) -> None:
        self._notify(_CHANNEL, name)

    def relay(self, text: str) -> None:
        with suppress(RuntimeError):  # it is closed
            self._relaying.submit(self._notify, _WITNESSES, text)

    def _notify(self, channel: str, text: str) -> None:
        import psycopg

        with suppress(psycopg.Error), self._pool.connection() as link:  # the entry has landed all the same
            link.execute("SELECT pg_notify(%s, %s)", (channel, text))

    def listen(self, heard: Callable[[str | None], object]) -> None:
        threading.Thread(target=self._listen, args=(_CHANNEL, heard), name="turnlog LISTEN", daemon=True).start()

    def overhear(self, heard: Callable[[str | None], object]) -> None:
        threading.Thread(target=self._listen, args=(_WITNESSES, heard), name="turnlog LISTEN", daemon=True).start()

    def _listen(self, channel: str, heard: Callable[[str | None], object]) -> None:
        import psycopg

        while not self._closed.is_set():
            try:
                with psycopg.connect(**self._settings) as link:
                    link.execute(f"LISTEN {channel}")
                    heard(None)
                    while not self._closed.is_set():
                        for note in link.notifies(timeout=1):
                            heard(note.payload)
            except psycopg.Error:
                logging.getLogger("turnlog").warning("The database cannot be listened to. Trying again.")
                self._closed.wait(1)

    def close(self) -> None:
        self._closed.set()
        self._relaying.shutdown(wait=False, cancel_futures=True)
        self._pool.close()
