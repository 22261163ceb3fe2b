"""What a campaign remembers beside its fights: who may come in, which fights there are, and what the GM has saved.

It is a log of its own, in the same store, so it too only grows, and two servers cannot overwrite each other.
"""

import secrets
import threading
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any

import orjson
from attrs import evolve, frozen

from turnlog.engine import Conflict, StoreError, UnsupportedVersion
from turnlog.events import Store
from turnlog.events.chain import canonical
from turnlog.events.frozen import EMPTY
from turnlog.events.wording.phrases import Phrase

FORMAT = 1

Record = dict[str, Any]


def new_token() -> str:
    """Long enough never to be guessed, and short enough for a QR code that an old phone can read."""
    return secrets.token_urlsafe(18)


def hashed(token: str) -> str:
    """How a token is stored and compared."""
    return sha256(token.encode(errors="replace")).hexdigest()


def saved(shelf: str, name: str, value: object) -> Record:
    """The record that keeps a value under that name, or with None drops what is there."""
    return {"kind": "saved", "shelf": shelf, "name": name, "value": value}


@frozen(kw_only=True)
class FightRecord:
    """A fight of the campaign. Once it is `handed_over`, players may have its log."""

    title: str
    rules: str
    handed_over: bool = False


@frozen(kw_only=True)
class Books:
    """The ledger, folded. `players` maps a name to its token's hash, or to None while the seat is free."""

    length: int = 0
    gm: str = ""
    invitation: str = ""
    players: Mapping[str, str | None] = EMPTY
    fights: Mapping[str, FightRecord] = EMPTY
    on_table: str | None = None
    handed: tuple[str, ...] = ()  # the fights that players may have, in the order of their handing over
    saved: Mapping[str, Mapping[str, Any]] = EMPTY  # by shelf, such as `scenes`, and by name

    def after(self, record: Record) -> "Books":
        """The books with one more record."""
        return evolve(self, length=self.length + 1, **self._changes(record))

    def without(self, gone: Container[str | None]) -> "Books":
        """The books as if those fights had not begun."""
        fights = {id: each for id, each in self.fights.items() if id not in gone}
        on_table = next(reversed(fights), None) if self.on_table in gone else self.on_table
        return evolve(self, fights=fights, on_table=on_table, handed=tuple(id for id in self.handed if id in fights))

    def _changes(self, record: Record) -> dict[str, Any]:
        match record:
            case {"kind": "keys", "gm": gm, "invitation": invitation}:
                return {"gm": gm, "invitation": invitation}
            case {"kind": "seat", "name": name, "token": token}:
                return {"players": {**self.players, name: token}}
            case {"kind": "fight", "fight": id, "title": title, "rules": rules}:
                return {"fights": {**self.fights, id: FightRecord(title=title, rules=rules)}, "on_table": id}
            case {"kind": "on_table", "fight": id}:
                return {"on_table": id}
            case {"kind": "handed_over", "fight": id}:
                fights = {**self.fights, id: evolve(self.fights[id], handed_over=True)}
                return {"fights": fights, "handed": (*(each for each in self.handed if each != id), id)}
            case {"kind": "saved", "shelf": shelf, "name": name, "value": value}:
                kept = {
                    key: each for key, each in {**self.saved.get(shelf, {}), name: value}.items() if each is not None
                }
                return {"saved": {**self.saved, shelf: kept}}
        raise KeyError("kind")


class Ledger:
    """The records in a store. `changed` is called whenever there are more."""

    def __init__(self, store: Store, changed: Callable[[], object]) -> None:
        self.books = Books()
        self._store, self._changed, self._lock = store, changed, threading.RLock()
        with suppress(StoreError, Conflict):  # it is there already, or else reading it will say what is wrong
            store.append(0, [canonical({"v": FORMAT, "kind": "keys", "gm": new_token(), "invitation": new_token()})])
        self.refresh()
        if not self.books.gm:
            raise StoreError(Phrase("error-empty_ledger", store=str(store)))

    def refresh(self) -> Books:
        """Take in what other servers have written."""
        with self._lock:
            for line in (lines := self._store.read(self.books.length)):
                self.books = self._read(line)
        if lines:
            self._changed()
        return self.books

    def write(self, decide: Callable[[Books], Sequence[Record]]) -> Books:
        """Append all the records that `decide` makes, or none. It is asked again if another server got in first."""
        with self._lock:
            while True:
                books = self.refresh()
                if not (records := decide(books)):
                    return books
                # A log that ends in a line with `more` was cut short, and is read without it.
                marked = [*(each | {"more": True} for each in records[:-1]), records[-1]]
                with suppress(Conflict):
                    self._store.append(books.length, [canonical({"v": FORMAT, **each}) for each in marked])
                    return self.refresh()

    def close(self) -> None:
        """Close its store."""
        self._store.close()

    def _read(self, line: bytes) -> Books:
        try:
            record = orjson.loads(line)
            if record["v"] > FORMAT:
                raise UnsupportedVersion(Phrase("error-newer_ledger", store=str(self._store)))
            return self.books.after(record)
        except (ValueError, KeyError, TypeError):
            raise StoreError(
                Phrase("error-damaged_ledger", store=str(self._store), line=self.books.length + 1)
            ) from None
