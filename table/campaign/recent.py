"""Things that are slow to make, of which the last few are kept."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Each is made once, even when every phone asks for it at the same moment."""

    def __init__(self, most: int) -> None:
        self._most, self._kept = most, dict[Hashable, T]()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """What is kept under that key, or else what `make` gives."""
        with self._lock:
            found = self._kept[key] = self._kept.pop(key) if key in self._kept else make()
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
            return found
