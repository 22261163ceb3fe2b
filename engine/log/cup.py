"""The dice cup of one entry. As the first die is about to fall, it may have a witness shake it."""

import os
from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

from turnlog.engine.history.shuffling import Fallen, Shuffle, Slot
from turnlog.events.event import Event


@runtime_checkable
class Onlookers(Protocol):
    """Those who can be asked for a salt, as `Witnesses` can."""

    def awake(self) -> list[str]:
        """The players who would be asked now."""

    def ask(self, pledge: str, /) -> tuple[str, str] | None:
        """Show them that hash, and return the player and the salt of the first answer."""


class Hearing:
    """The asking for one entry's salt. `pledge` hashes a nonce with the events so far. `fields` go into the entry."""

    def __init__(self, onlookers: Onlookers, pledge: Callable[[str, Sequence[Event]], str]) -> None:
        self._onlookers, self._pledge = onlookers, pledge
        self.fields: dict[str, str] = {}

    def salt(self, events: Sequence[Event]) -> str | None:
        """The nonce is kept even if nobody answers, so that a phone that was late can tell that nothing was changed."""
        if self._onlookers.awake():
            self.fields["nonce"] = nonce = os.urandom(16).hex()
            if answer := self._onlookers.ask(self._pledge(nonce, events)):
                self.fields["witness"], self.fields["salt"] = answer
        return self.fields.get("salt")


class Cup:
    """Gives the digest that each roll of an entry is drawn under."""

    def __init__(self, shuffle: Shuffle, fallen: Fallen, hearing: Hearing | None) -> None:
        self._shuffle, self._fallen, self._hearing = shuffle, fallen, hearing

    def mix(self, before: Sequence[Event], round: int, roller: str, purpose: str, nth: int) -> str:
        """That of one roll. `before` are the entry's events so far."""
        if self._hearing:
            self._shuffle, self._hearing = self._shuffle.salted(self._hearing.salt(before)), None
        fall = self._fallen.get(Slot(self._shuffle.era, round, roller, purpose, nth))
        return (fall or self._shuffle).mix
