"""Telling subscribers of new entries, in order and outside the fight's lock.

Each listener has a thread while it has entries to hear. A writer waits a moment for those that keep up, so that a quick
one has heard of an entry by the time `submit` returns, and does not wait for one that has shown itself slow.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from time import monotonic

from turnlog.engine.history.tree import Node

Listener = Callable[[Node], object]

_PATIENCE = 0.25  # seconds that a writer waits, the first time that a listener keeps it waiting
_SLOW = 0.02  # a listener that takes longer twice running is no longer waited for


class _Subscriber:
    def __init__(self, listener: Listener, *, inline: bool) -> None:
        self.listener, self.inline = listener, inline
        self.queue: deque[Node] = deque()
        self.thread: threading.Thread | None = None  # the one that is delivering
        self.strikes = 0  # for slowness

    @property
    def is_awaited(self) -> bool:
        return self.thread is not None and not self.inline and self.strikes < 2


class Subscriptions:
    """Entries are queued under the fight's lock, and each listener hears them from one thread at a time."""

    def __init__(self) -> None:
        self._subscribers: list[_Subscriber] = []
        self._changed = threading.Condition()

    def add(self, listener: Listener, *, inline: bool) -> Callable[[], None]:
        """Returns the function that ends the subscription."""
        subscriber = _Subscriber(listener, inline=inline)

        def cancel() -> None:
            with self._changed:
                self._subscribers = [each for each in self._subscribers if each is not subscriber]
                subscriber.queue.clear()

        with self._changed:
            self._subscribers = [*self._subscribers, subscriber]
        return cancel

    def queue(self, nodes: list[Node]) -> None:
        """Line entries up for everybody who is subscribed now."""
        if self._subscribers:
            with self._changed:
                for subscriber in self._subscribers:
                    subscriber.queue.extend(nodes)

    @property
    def has_threads(self) -> bool:
        """Whether anybody listens in a thread of their own, and so can hear while nobody writes."""
        return any(not each.inline for each in self._subscribers)

    def set_off(self) -> None:
        """Start the thread of each listener that has entries to hear. One that is running takes them by itself."""
        with self._changed:
            for subscriber in self._subscribers:
                if subscriber.queue and not (subscriber.inline or subscriber.thread):
                    subscriber.thread = threading.Thread(
                        target=copy_context().run, args=(self._drain, subscriber), name="turnlog listener", daemon=True
                    )
                    subscriber.thread.start()

    def deliver(self) -> None:
        """The same, and call the inline listeners. One that is hearing, as when a listener submits, takes these too."""
        if not self._subscribers:
            return
        self.set_off()
        for subscriber in self._subscribers:
            with self._changed:
                if subscriber.thread or not (subscriber.inline and subscriber.queue):
                    continue
                subscriber.thread = threading.current_thread()
            self._drain(subscriber)
        self._wait_for_the_quick()

    def _wait_for_the_quick(self) -> None:
        with self._changed:
            if any(each.thread is threading.current_thread() for each in self._subscribers):
                return
            if not self._changed.wait_for(lambda: not any(each.is_awaited for each in self._subscribers), _PATIENCE):
                for each in self._subscribers:
                    each.strikes = 2 if each.is_awaited else each.strikes

    def _drain(self, subscriber: _Subscriber) -> None:
        try:
            while node := self._next(subscriber):
                began = monotonic()
                try:
                    subscriber.listener(node)
                except Exception:  # the entry has landed, so its sender must not see a failure
                    logging.getLogger("turnlog").exception("A subscriber failed on entry %d", node.entry.seq)
                subscriber.strikes = subscriber.strikes + 1 if monotonic() - began > _SLOW else 0
        except BaseException:
            subscriber.thread = None
            raise

    def _next(self, subscriber: _Subscriber) -> Node | None:
        with self._changed:
            if subscriber.queue:
                return subscriber.queue.popleft()
            subscriber.thread = None
            self._changed.notify_all()
            return None
