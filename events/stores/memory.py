"""A store that lasts as long as the process."""

from collections.abc import Sequence
from threading import Lock

from turnlog.events.chain import compact
from turnlog.events.stores.store import Store


class MemoryStore(Store):
    """Lines in a list."""

    def __init__(self) -> None:
        self._lines: list[bytes] = []
        self._lock = Lock()
        self._reused = False

    def __str__(self) -> str:
        return "The fight in memory"

    def read(self, start: int = 0) -> list[bytes]:
        with self._lock:
            return self._lines[start:]

    def delete(self) -> None:
        with self._lock:
            if not self._lines:
                raise self.missing()
            self._lines, self._reused = [], True

    def append(self, start: int, lines: Sequence[bytes]) -> None:
        with self._lock:
            self.check_place(start, len(self._lines))
            if self._reused and start:  # only then can a writer be of another fight
                self.check_chain(self._lines[-1], lines)
            self._lines.extend(map(compact, lines))
