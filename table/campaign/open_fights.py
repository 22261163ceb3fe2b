"""The fights that a server has in memory. One is opened when it is asked for, and closed when it has been idle."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic

from turnlog.engine import Encounter, TurnlogError
from turnlog.events import Store
from turnlog.table.campaign.witnessing import FightWitnesses, Witnessing
from turnlog.table.fog.sight import Memory
from turnlog.table.scripting.session import Session


class OpenFight:
    """A fight, and the GM's command line on it, which remembers dice that were typed ahead."""

    def __init__(self, store: Store, witnesses: FightWitnesses) -> None:
        self.store, self._witnesses, self.lock = store, witnesses, threading.Lock()
        self.users, self.used = 0, monotonic()
        self.written = -inf  # when this server last added to it
        self.plays: set[Future[None]] = set()  # one for each group that is being played
        self.sessions: dict[str, Session] = {}
        self.memory = Memory()
        self._fight: Encounter | None = None

    @property
    def fight(self) -> Encounter:
        """The fight, opened on first use. A long one then holds up only those who ask for it."""
        if self._fight is None:
            with self.lock:
                fight = self._fight or Encounter.open(self.store)
                fight.witnessed_by(self._witnesses)
                self._fight = fight
        return self._fight

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Screens wait a little for the end of the block, as each would otherwise fetch and draw every entry alone."""
        play = Future[None]()
        play.set_running_or_notify_cancel()  # so that a screen that stops waiting does not cancel it
        self.plays.add(play)
        try:
            yield
        finally:
            self.plays.discard(play)
            play.set_result(None)

    def close(self) -> None:
        """Wake whoever waits on it, and let go of its store."""
        if self._fight:
            self._fight.close()
        self.store.close()


class OpenFights:
    """By id. `idle` is in seconds."""

    def __init__(self, store_of: Callable[[str], Store], witnessing: Witnessing, idle: float) -> None:
        self._store_of, self._witnessing, self._idle = store_of, witnessing, idle
        self._open: dict[str, OpenFight] = {}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._open)

    @contextmanager
    def using(self, id: str) -> Iterator[OpenFight]:
        """A fight, which stays open within the block."""
        with self._lock:
            held = self._open[id] = self._open.get(id) or OpenFight(
                self._store_of(id), FightWitnesses(self._witnessing, id)
            )
            held.users += 1
        try:
            yield held
        finally:
            with self._lock:
                held.users, held.used = held.users - 1, monotonic()

    def refresh(self, id: str | None) -> None:
        """Take in what another server has written to a fight, if it is open; with None, to any."""
        for name, held in self._open.copy().items():
            if id in (None, name):
                with suppress(TurnlogError):  # its next request will be told
                    held.fight.refresh()

    def forget(self, id: str) -> None:
        """Close a fight whose store has failed, so that the next request reads it anew."""
        with self._lock:
            held = self._open.pop(id, None)
        if held:
            held.close()

    def close(self, *, only_idle: bool = False) -> None:
        """Close them all, or those that nobody has used for a while."""
        with self._lock:
            idle = [id for id, each in self._open.items() if not each.users and monotonic() - each.used >= self._idle]
            closing = [self._open.pop(id) for id in (idle if only_idle else list(self._open))]
        for held in closing:
            held.close()
