"""From a path or URL to its store, and from one store to another."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from turnlog.events.entries import unseal
from turnlog.events.errors import CorruptLog, StoreError
from turnlog.events.marks import MAX_NAME
from turnlog.events.stores.jsonl import JsonlStore
from turnlog.events.stores.store import Store
from turnlog.events.wording.phrases import Phrase

if TYPE_CHECKING:
    from turnlog.events.stores.postgres import PostgresStore
    from turnlog.events.stores.sqlite import SqliteStore

Place = Store | str | os.PathLike[str]

LEDGER = "turnlog campaign"  # the lines in which a server keeps its players, beside its fights
_SCHEMES = ("sqlite:", "postgresql:", "postgres:")


def store_at(place: Place) -> Store:
    """The store that a path or URL names. A store stands for itself."""
    if isinstance(place, Store):
        return place
    if not isinstance(place, str | os.PathLike) or not os.fspath(place):
        raise StoreError(Phrase("error-no_store"))
    _refuse_broken_scheme(place)
    if not isinstance(place, str) or "://" not in place:
        return JsonlStore(place)
    address, _, name = place.partition("#")
    store = _database(address, name)
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        raise StoreError(Phrase("error-fight_name", most=MAX_NAME))
    return store


def _refuse_broken_scheme(place: str | os.PathLike[str]) -> None:
    if os.fspath(place).startswith(_SCHEMES) and "://" not in os.fspath(place):  # mistyped, or passed through Path
        raise StoreError(Phrase("error-scheme"))


def _database(address: str, name: str) -> "SqliteStore | PostgresStore":
    if address.startswith("sqlite:///"):
        from turnlog.events.stores.sqlite import SqliteStore

        return SqliteStore(address.removeprefix("sqlite:///"), name)
    if address.startswith(("postgresql://", "postgres://")):
        from turnlog.events.stores.postgres import PostgresStore

        return PostgresStore(address, name)
    raise StoreError(Phrase("error-scheme"))


@contextmanager
def borrowed(place: Place) -> Iterator[Store]:
    """The store at a place, closed afterwards unless the caller made it."""
    store = store_at(place)
    try:
        yield store
    finally:
        if store is not place:
            store.close()


def whole_log(store: Store) -> list[bytes]:
    """Every line in a store, of which there is at least one."""
    if lines := store.read():
        return lines
    raise CorruptLog(0, Phrase("error-empty_log", store=str(store)))


def list_fights(place: str | os.PathLike[str]) -> list[str]:
    """The fights in a database (its URL) or in a folder of `.jsonl` files, each as `Encounter.open` takes it."""
    if isinstance(place, str) and "://" in place:
        address, _, rest = place.partition("#")
        with closing(_database(address, rest)) as store:
            return [f"{address}#{name}" for name in store.fights() if name != LEDGER]
    if not Path(place).is_dir():
        _refuse_broken_scheme(place)
        raise StoreError(Phrase("error-not_a_folder", path=os.fspath(place)))
    return sorted(str(path) for path in Path(place).glob("*.jsonl"))


def delete_fight(place: Place) -> None:
    """Remove a fight for good. A handle that still has it open gets `NoSuchFight` when it next writes."""
    with borrowed(place) as store:
        store.delete()


def copy_fight(source: Place, target: Place) -> None:
    """Copy a fight to a new place, line for line, once its chain has been verified."""
    with borrowed(source) as origin, borrowed(target) as destination:
        lines, digest = whole_log(origin), ""
        for seq, line in enumerate(lines):
            _, digest = unseal(line, seq, digest)
        destination.append(0, lines)
