"""A campaign: its people, its fights and its scenes."""

import logging
import re
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from hmac import compare_digest
from pathlib import Path
from typing import Any, NamedTuple

from PIL.Image import Image

from turnlog.engine import Encounter, StoreError, TurnlogError
from turnlog.events.errors import quoted
from turnlog.events.stores.places import LEDGER
from turnlog.events.wording.phrases import Phrase, fault_of
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.ledger import Books, Ledger, Record, hashed
from turnlog.table.campaign.open_fights import OpenFights
from turnlog.table.campaign.recent import Recent
from turnlog.table.campaign.storage import storage_at
from turnlog.table.campaign.witnessing import Witnessing
from turnlog.table.language.words import fold

_LOOK_EVERY = 1  # seconds


class Asker(NamedTuple):
    """The GM, a player, or with neither somebody who has only the table's invitation."""

    gm: bool = False
    player: str | None = None


class Campaign:
    """It is safe to share between threads."""

    def __init__(self, folder: Path, store: str | None, *, idle: float = 600) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(Phrase("error-campaign_folder", folder=str(folder), fault=fault_of(error))) from None
        self.folder, self.storage = folder, storage_at(folder, store)
        self.nobody = f"spectator {secrets.token_hex(8)}"  # the seat of a shared screen
        self.shown, self.wholes, self.tiles = Recent[Image](2), Recent[bytes](4), Recent[bytes](512)  # of pictures
        self._sleepers: set[Callable[[], object]] = set()
        self._closed, self.beginning = threading.Event(), threading.Lock()
        self.ledger = Ledger(self.storage.store(LEDGER), self._wake)
        self.witnessing = Witnessing(self.storage, hashed(self.ledger.books.gm)[:16])
        self.fights = OpenFights(self.storage.store, self.witnessing, idle)
        self.storage.make_private([LEDGER, *self.ledger.books.fights])
        if gone := [id for id in self.ledger.books.fights if self.storage.lacks(id)]:
            logging.getLogger("turnlog").warning("%s", Phrase("error-fights_gone", names=", ".join(gone)))
            self.ledger.books = self.ledger.books.without(gone)
        self.storage.listen(self._heard)
        threading.Thread(target=self._tidy, args=(idle,), name="turnlog tidying", daemon=True).start()

    @property
    def closed(self) -> bool:
        """Whether it has been closed."""
        return self._closed.is_set()

    def stop_waiting(self) -> None:
        """Answer whoever waits, as the server is about to stop."""
        self._closed.set()
        self.witnessing.stop_waiting()
        self._wake()

    def close(self) -> None:
        """Let go of every store."""
        self.stop_waiting()
        self.fights.close()
        self.ledger.close()
        self.storage.close()

    def asker(self, token: str) -> Asker:
        """Whose token that is, as of the ledger's last refresh."""
        books, digest = self.ledger.books, hashed(token)
        if compare_digest(digest, hashed(books.gm)):
            return Asker(gm=True)
        if compare_digest(digest, hashed(books.invitation)):
            return Asker()
        if name := next((name for name, own in books.players.items() if own == digest), None):
            return Asker(player=name)
        raise Denied("no_such_token")

    def write(self, decide: Callable[[Books], Sequence[Record]]) -> Books:
        """Add to the ledger, and tell the other servers."""
        books = self.ledger.write(decide)
        self.storage.announce(LEDGER)
        return books

    def shelf(self, shelf: str) -> Mapping[str, Any]:
        """What the GM has saved there, by name."""
        return self.ledger.books.saved.get(shelf, {})

    def save(self, *records: Record) -> None:
        """Write `saved` records together. The ledger grows only by those that change something."""
        self.write(
            lambda books: [
                each for each in records if books.saved.get(each["shelf"], {}).get(each["name"]) != each["value"]
            ]
        )

    def require(self, fight: str) -> None:
        """Refuse an id that the ledger lacks, so that no request ever names a path or a store."""
        if fight not in self.ledger.books.fights:
            raise Denied("no_such_fight", name=quoted(fight))

    def new_id(self, title: str) -> str:
        """For the next fight."""
        words = ("".join(re.findall("[a-z0-9]", fold(word))) for word in re.split(r"[\s_-]+", title))
        slug = "-".join(filter(None, words))[:40]
        return "-".join(filter(None, (str(len(self.ledger.books.fights) + 1), slug, secrets.token_hex(2))))

    def add(self, id: str, fight: Encounter, title: str, also: Callable[[str], list[Record]] = lambda id: []) -> str:
        """Store a fight that was set up in memory and put it on the table, with what `also` makes of its id."""
        with closing(self.storage.store(id)) as store:
            store.append(0, fight.lines())
        self.write(lambda _: [{"kind": "fight", "fight": id, "title": title, "rules": fight.state.rules}, *also(id)])
        return id

    @contextmanager
    def waking(self, wake: Callable[[], object]) -> Iterator[None]:
        """Within the block, call `wake`, from any thread, whenever the ledger grows or the campaign is closed."""
        self._sleepers.add(wake)
        try:
            yield
        finally:
            self._sleepers.discard(wake)

    def _wake(self) -> None:
        for wake in self._sleepers.copy():
            with suppress(RuntimeError):  # its event loop has gone
                wake()

    def _heard(self, name: str | None) -> None:
        if name in (None, LEDGER):
            with suppress(TurnlogError):  # the next request will be told
                self.ledger.refresh()
        self.fights.refresh(name)

    def _tidy(self, idle: float) -> None:
        while not self._closed.wait(min(idle / 4, _LOOK_EVERY)):
            if self._sleepers:  # another server on the same files announces nothing
                self._heard(LEDGER)
            self.fights.close(only_idle=True)
