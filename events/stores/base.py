"""What a store is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from turnlog.events.errors import Conflict, StoreError, TurnlogError


class Store(ABC):
    """Keeps the lines of one fight, numbered from 0. Its failures are `StoreError`s."""

    @abstractmethod
    def read(self, start: int = 0) -> list[bytes]:
        """The lines from number `start` on. Never writes."""

    @abstractmethod
    def append(self, start: int, lines: Sequence[bytes]) -> None:
        """Store all of the lines durably, or none. Raises `misplaced(start)` unless exactly `start` are there."""

    def torn(self) -> list[bytes]:
        """What crashed writers left unfinished."""
        return []

    def close(self) -> None:  # noqa: B027 - most stores hold nothing open
        """Let go of files and connections."""

    def misplaced(self, start: int) -> TurnlogError:
        """The error for an append that does not follow the last line."""
        if start == 0:
            return StoreError(f"{self} already exists, and a fight is never overwritten: open it, or pick a new name.")
        return Conflict("Another writer got there first. Look at the fight again, then retry.")
