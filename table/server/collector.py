"""Keeping Python's collector from holding up a crowded server.

A log only grows, and a waiting screen keeps its objects for half a minute. With hundreds of screens, the collector's
usual pace stops the process for a third of a second every few seconds, and finds next to nothing.
"""

import gc
from threading import Lock

CROWD, THRESHOLD = 100, 10_000


class Crowd:
    """A `with` block for each waiting screen. From a crowd of them until none is left, the collector runs less often.

    A host that has set it slower, has turned it off, or changes it meanwhile keeps its own setting.
    """

    def __init__(self) -> None:
        self._screens, self._lock = 0, Lock()
        self._usual: int | None = None

    def __enter__(self) -> None:
        with self._lock:
            self._screens += 1
            if self._screens == CROWD and 0 < (usual := gc.get_threshold()[0]) < THRESHOLD:
                self._usual = usual
                gc.set_threshold(THRESHOLD)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._screens -= 1
            if not self._screens and self._usual:
                if gc.get_threshold()[0] == THRESHOLD:
                    gc.set_threshold(self._usual)
                self._usual = None


WAITING = Crowd()  # the collector is the process's, so all of its campaigns count together
