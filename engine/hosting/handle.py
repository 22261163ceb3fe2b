"""What the GM's handle and a player's have in common."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import Any, cast

from turnlog.engine.history.tree import Node
from turnlog.engine.hosting.verification import verify
from turnlog.engine.hosting.writer import Writer
from turnlog.engine.model.commands import Command
from turnlog.engine.views.snapshot import Snapshot
from turnlog.engine.views.view_types import View
from turnlog.events.errors import Refused, quoted


class Handle(ABC):
    """The protocol that `Encounter` and `Seat` share. Each gets only what its holder may know."""

    def __init__(self, writer: Writer, player: str | None) -> None:
        self._writer, self._journal, self._player = writer, writer.journal, player

    @property
    def seq(self) -> int:
        """The number of the last entry. The header is 0."""
        return self._node(None).entry.seq

    def snapshot(self, at: int | None = None) -> Snapshot:
        """The fight now, or just after entry `at`, to be read at leisure."""
        return Snapshot(self._journal, self._node(at), self._player)

    def view(self, at: int | None = None) -> View:
        """The fight as plain JSON data: now, or just after entry `at`."""
        return cast(View, self.snapshot(at).view())

    def ground(self, at: int | None = None) -> dict[str, Any]:
        """The walls, lamps, stairs and light that its holder knows of: now, or just after entry `at`."""
        return self.snapshot(at).ground()

    def feed(self, since: int = 0) -> list[dict[str, Any]]:
        """The entries after entry `since`, as plain JSON data."""
        _check_since(since)
        now = self.snapshot()
        return [each.told() for each in now.since(min(since, now.seq))]

    def choices(self, actor: str | None) -> list[dict[str, Any]]:
        """A sample of the commands that answer a combatant's prompts, or with None the GM's. Each is accepted."""
        return self.snapshot().choices(actor)

    def torn(self) -> list[int]:
        """The size in bytes of each line that a crashed writer left unfinished, and the log opened without."""
        return [len(each) for each in self._writer.torn()]

    def verdict(self) -> dict[str, Any]:
        """What anybody may know of the log's audit: whether it is `ok`, its `entries`, and the `first` at fault."""
        lines = self._writer.lines()
        faults = [each.seq for each in verify(lines, rules=self._journal.game.newest).findings]
        return {"ok": not faults, "entries": len(lines) - 1, "first": min(faults, default=None)}

    @abstractmethod
    def submit(
        self,
        command: Command | Mapping[str, Any],
        *,
        expect: int | str | None = None,
        key: str | None = None,
        time: int | None = None,
        salt: str | None = None,
    ) -> Any:
        """Give a command, and return its entry once that is stored."""

    @abstractmethod
    def subscribe(self, listener: Callable[[Any], object], *, inline: bool = False) -> Callable[[], None]:
        """Call `listener` with each new entry, in a thread of its own unless `inline`."""

    def wait(self, since: int, timeout: float | None = None) -> bool:
        """Block until there is an entry after `since`, the time is up or the fight is closed. Says if there is one."""
        _check_wait(since, timeout)
        if self.seq <= since:
            self._writer.look()
        woken = threading.Event()
        with self._writer.waking(since, woken.set):
            woken.wait(timeout and min(timeout, threading.TIMEOUT_MAX))
        return self.seq > since

    async def wait_async(self, since: int, timeout: float | None = None) -> bool:
        """`wait`, for asyncio. It holds no thread of its own."""
        import asyncio  # slow to import

        _check_wait(since, timeout)
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        with self._writer.waking(since, lambda: loop.call_soon_threadsafe(woken.set)), suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await woken.wait()
        return self.seq > since

    def waking(self, since: int, wake: Callable[[], object]) -> AbstractContextManager[None]:
        """A `with` block in which any thread calls `wake` once `wait` would return: for an event loop of one's own."""
        _check_since(since)
        return self._writer.waking(since, wake)

    def _listen(
        self, listener: Callable[[Any], object], told: Callable[[Node], Any], inline: bool
    ) -> Callable[[], None]:
        if not callable(listener):  # or the mistake would show only in the log of some later write
            raise TypeError(f"A listener is a function that takes an entry, not {quoted(listener)}.")
        cancel = self._writer.subscriptions.add(lambda node: listener(told(node)), inline=inline)
        if not inline:
            self._writer.watch()
        return cancel

    def _node(self, seq: int | None) -> Node:
        return self._journal.at(seq, self._writer.last)


def _check_since(since: object) -> None:
    if type(since) is not int or since < 0:
        raise Refused("no_such_entry", seq=quoted(since), case="since")


def _check_wait(since: object, timeout: object) -> None:
    _check_since(since)
    if not isinstance(timeout, int | float | None):
        raise TypeError(f"`timeout` is a number of seconds or None, not {quoted(timeout)}.")
