"""What a store is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from turnlog.events import chain
from turnlog.events.errors import Conflict, FightExists, NoSuchFight, StoreError, TurnlogError
from turnlog.events.wording.phrases import Phrase, failed


class Store(ABC):
    """Keeps the lines of one fight, numbered from 0. Its failures are `StoreError`s."""

    @abstractmethod
    def read(self, start: int = 0) -> list[bytes]:
        """The lines from number `start` on. Never writes."""

    @abstractmethod
    def append(self, start: int, lines: Sequence[bytes]) -> None:
        """Store all of the lines durably, or none. Exactly `start` must be there: see `check_place`."""

    def torn(self) -> list[bytes]:
        """What crashed writers left unfinished."""
        return []

    def read_checkpoint(self) -> bytes | None:
        """What `write_checkpoint` was last given, if the store still has it. Never writes."""
        return None

    def write_checkpoint(self, checkpoint: bytes) -> None:  # noqa: B027 - a store need not keep any
        """Keep these bytes in place of the last. They are as secret as the log, and losing them only costs time."""

    def delete(self) -> None:
        """Remove the fight for good, with its checkpoint. If there is none, raise `missing()`."""
        raise StoreError(Phrase("error-undeletable", store=str(self)))

    def close(self) -> None:  # noqa: B027 - most stores hold nothing open
        """Let go of files and connections."""

    def check_place(self, start: int, count: int) -> None:
        """Refuse an append at `start` to a store of `count` lines, unless it follows the last."""
        if count > start:
            raise self.misplaced(start)
        if count < start:  # no conflict, because no retry can succeed
            raise self.replaced() if count else self.missing()

    def check_chain(self, last: bytes | None, lines: Sequence[bytes]) -> None:
        """Refuse lines that were made to follow another line than the `last` one stored, as after a restored backup."""
        if last is not None and lines and not chain.may_follow(last, lines[0]):
            raise self.replaced()

    def replaced(self) -> StoreError:
        """The error for a store that no longer holds what was read from it."""
        return StoreError(Phrase("error-replaced", store=str(self)))

    def missing(self) -> StoreError:
        """The error for a fight that is not there."""
        return NoSuchFight(failed(self, "read", Phrase("error-unknown_fight")))

    def misplaced(self, start: int) -> TurnlogError:
        """The error for an append to a place that is taken."""
        if start == 0:
            return FightExists(Phrase("error-exists", store=str(self)))
        return Conflict(Phrase("error-overtaken"))


def keeps_checkpoints(store: Store) -> bool:
    """Whether it has a `write_checkpoint` made for the way it keeps lines, which a subclass may encrypt or move."""
    for kind in type(store).__mro__:
        if vars(kind).keys() & {"write_checkpoint", "append", "read"}:
            return kind is not Store and "write_checkpoint" in vars(kind)
    return False


def guards_its_chain(store: Store) -> bool:
    """Whether its `append` is one of ours, which checks the last line as it writes. For any other, the writer does."""
    return type(store).append.__module__.startswith(f"{__package__}.")
