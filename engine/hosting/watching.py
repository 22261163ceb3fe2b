"""One thread that looks for other processes' entries, in every fight that somebody waits on or listens to."""

import logging
import threading
from time import monotonic, sleep
from typing import Protocol
from weakref import WeakSet

_OFTEN, _SELDOM = 0.1, 5.0  # seconds from one round of looking to the next
_REST = 20  # times as long as a round took, so that many fights do not keep a database busy


class Watched(Protocol):
    """A fight's writer."""

    def look(self) -> bool:
        """Take in what others have written. Says whether anybody still cares."""


_fights: WeakSet[Watched] = WeakSet()
_lock = threading.Lock()
_thread: threading.Thread | None = None


def watch(fight: Watched) -> None:
    """Have it look at least once more, and for as long as anybody cares."""
    global _thread
    with _lock:
        _fights.add(fight)
        if not (_thread and _thread.is_alive()):
            _thread = threading.Thread(target=_run, name="turnlog watching", daemon=True)
            _thread.start()


def _run() -> None:
    global _thread
    took = 0.0
    while True:
        sleep(min(_SELDOM, max(_OFTEN, took * _REST)))
        began = monotonic()
        _look_at_each()
        took = monotonic() - began
        with _lock:
            if not _fights:
                _thread = None
                return


def _look_at_each() -> None:
    with _lock:
        fights = list(_fights)
        _fights.clear()
    for fight in fights:
        try:
            if fight.look():
                watch(fight)
        except Exception:  # a fault in a host's own store must not deafen the other fights
            logging.getLogger("turnlog").exception("A fight's store cannot be watched")
