"""The phones that witness a campaign's rolls, whichever of its servers each has reached.

All that happens is a `Note`, which this server acts on at once and relays to the others. A phone attends the campaign
and not one fight, so that it is there for the rolls with which a fight opens.
"""

import asyncio
import secrets
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Literal, NamedTuple

import orjson

from turnlog.engine import Witnesses
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.storage import Storage

_BETWEEN = 2  # seconds in which a phone that was answered is back
_RESTS = (2, 6, 20, 60)  # seconds before a phone is tried again, after its first miss, its second and so on


class Note(NamedTuple):
    """What one server tells the others.

    A phone is `here` for so many `seconds`, perhaps with an answer; it has `missed`, or is `tried` again; a fight's
    hash is `shown`; or a server asks `who` is there.
    """

    kind: Literal["here", "missed", "tried", "shown", "who"]
    player: str = ""
    hash: str | None = None
    salt: str | None = None
    seconds: float = 0
    fight: str | None = None


class Shown(NamedTuple):
    """A hash, and when it is too late to answer it. One that is of no fight is a trial."""

    hash: str | None = None
    fight: str | None = None
    until: float = -inf


class _Rest(NamedTuple):
    """Of a phone that missed. It is asked again once it has answered a `trial` in time."""

    until: float
    trial: Shown


class _Poll(NamedTuple):
    player: str
    until: float
    wake: Callable[[], object]


class Witnessing:
    """It is safe across threads, and never takes a fight's lock, which the command that waits for a salt is holding.

    `campaign` tells its notes from those of another in the same database.
    """

    def __init__(self, storage: Storage, campaign: str) -> None:
        self._storage, self._campaign, self._server = storage, campaign, secrets.token_hex(8)
        self._witnesses = Witnesses(self._show, self._missed)
        self._asking: dict[str, str] = {}  # this server's fights, by the hash that each waits on
        self._shown: list[Shown] = []
        self._polls: set[_Poll] = set()
        self._misses, self._resting = Counter[str](), dict[str, _Rest]()
        self._lock, self._closed = threading.RLock(), False
        storage.overhear(self._overheard)

    def awake(self) -> list[str]:
        """The players who would be asked now."""
        return self._witnesses.awake()

    def ask(self, fight: str, hash: str) -> tuple[str, str] | None:
        """Show them a fight's hash, and return the player and the salt of the first answer."""
        self._asking[hash] = fight
        try:
            return self._witnesses.ask(hash)
        finally:
            del self._asking[hash]

    async def attend(self, player: str, hash: str | None, salt: str | None, seconds: float) -> Shown:
        """Take a phone's answer, and wait so long for its next hash."""
        loop, woken = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # its event loop has gone
                loop.call_soon_threadsafe(woken.set)

        poll = _Poll(player, monotonic() + seconds, wake)
        with self._lock:
            self._polls.add(poll)
            self._say(Note("here", player, hash, salt, self._lease(player)))
        try:
            return await self._next(poll, woken)
        except (asyncio.CancelledError, Denied):  # it has hung up, as it does when put away, or the server is stopping
            with self._lock:
                self._polls.discard(poll)
                self._say(Note("here", player, seconds=self._lease(player)))
            raise
        finally:
            with self._lock:
                self._polls.discard(poll)

    def stop_waiting(self) -> None:
        """Answer every phone, as the server is about to stop."""
        with self._lock:
            self._closed = True
            for poll in self._polls:
                poll.wake()

    async def _next(self, poll: _Poll, woken: asyncio.Event) -> Shown:
        while (now := monotonic()) < poll.until:
            woken.clear()
            if self._closed:
                raise Denied("stopping")
            rest = self._resting.get(poll.player)
            if rest is None and (shown := next((each for each in self._shown if each.until > now), None)):
                return shown
            if rest and rest.until <= now:
                self._say(Note("tried", poll.player, trial := secrets.token_hex(32)))
                return Shown(trial)
            with suppress(TimeoutError):
                async with asyncio.timeout(min(poll.until, rest.until if rest else inf) - now):
                    await woken.wait()
        return Shown()

    def _lease(self, player: str) -> float:
        return max([0, *(poll.until - monotonic() for poll in self._polls if poll.player == player)])

    def _show(self, hash: str, players: list[str]) -> None:
        self._say(Note("shown", hash=hash, fight=self._asking[hash]))

    def _missed(self, players: list[str]) -> None:
        for player in players:
            self._say(Note("missed", player))

    def _say(self, note: Note) -> None:
        with self._lock:
            self._take(note)
            self._relay(note)

    def _relay(self, note: Note) -> None:
        self._storage.relay(orjson.dumps([self._campaign, self._server, *note]).decode())

    def _overheard(self, text: str | None) -> None:
        if text is None:  # this server has only now begun to listen
            self._say(Note("who"))
            return
        campaign, server, *fields = orjson.loads(text)
        if campaign == self._campaign and server != self._server:
            with self._lock:
                self._take(Note(*fields))

    def _take(self, note: Note) -> None:
        now = monotonic()
        shown = Shown(note.hash, note.fight, now + Witnesses.PATIENCE)
        if note.kind == "here":
            self._hear(note)
        elif note.kind == "who":
            for player in {poll.player for poll in self._polls} - self._resting.keys():
                self._relay(Note("here", player, seconds=self._lease(player)))
        elif note.kind == "shown":
            self._shown = [*(each for each in self._shown if each.until > now), shown]
        else:
            self._witnesses.sleep(note.player)
            self._misses[note.player] += note.kind == "missed"
            self._resting[note.player] = _Rest(now + _RESTS[min(self._misses[note.player], len(_RESTS)) - 1], shown)
        for poll in self._polls if note.kind in ("shown", "missed") else ():
            poll.wake()

    def _hear(self, note: Note) -> None:
        if note.hash and note.salt:
            self._witnesses.give(note.player, note.hash, note.salt)
            self._shown = [each for each in self._shown if each.hash != note.hash]
            rest = self._resting.get(note.player)
            if rest and rest.trial.hash == note.hash and rest.trial.until > monotonic():
                del self._resting[note.player]
        if note.seconds and note.player not in self._resting:
            self._witnesses.wake(note.player, note.seconds + _BETWEEN)
        else:
            self._witnesses.sleep(note.player)


class FightWitnesses(NamedTuple):
    """A campaign's witnesses, as one of its fights asks them."""

    campaign: Witnessing
    fight: str

    def awake(self) -> list[str]:
        """The players who would be asked now."""
        return self.campaign.awake()

    def ask(self, pledge: str) -> tuple[str, str] | None:
        """Show them that hash, and return the player and the salt of the first answer."""
        return self.campaign.ask(self.fight, pledge)
