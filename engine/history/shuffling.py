"""What an entry's dice are drawn under: the cuts and salts so far, unless the same roll has fallen before."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from turnlog.engine.model.dice import after_salt


class Shuffle(NamedTuple):
    """`mix` is the digest of the cuts and salts. `era` is the last entry that freed the fallen rolls."""

    mix: str = ""
    era: int = 0

    def salted(self, salt: str | None) -> "Shuffle":
        """After an entry's salt, if it has one."""
        return self if salt is None else Shuffle(after_salt(self.mix, salt), self.era)


class Slot(NamedTuple):
    """What makes two rolls, on different lines, the same roll."""

    era: int
    round: int
    roller: str
    purpose: str
    nth: int


class Fall(NamedTuple):
    """The entry in which a roll first fell, the digest that it fell under, and the player who witnessed it."""

    seq: int
    mix: str
    witness: str | None


class Fallen:
    """The rolls that have been taken back. No line repeats a slot, so only these can come up again.

    It never changes. It is kept by round, so that one more undo copies little of it.
    """

    def __init__(self, rounds: Mapping[int, Mapping[Slot, Fall]] | None = None) -> None:
        self._rounds = rounds or {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fallen) and self._rounds == other._rounds

    def __hash__(self) -> int:
        return len(self._rounds)

    def get(self, slot: Slot) -> Fall | None:
        """How that roll first fell, if it has."""
        return self._rounds[slot.round].get(slot) if slot.round in self._rounds else None

    def items(self) -> list[tuple[Slot, Fall]]:
        """All of them."""
        return [item for falls in self._rounds.values() for item in falls.items()]

    def including(self, falls: Iterable[tuple[Slot, Fall]]) -> "Fallen":
        """With those too. A roll that is known keeps its first fall."""
        changed: dict[int, dict[Slot, Fall]] = {}
        for slot, fall in falls:
            if self.get(slot) is None:
                if slot.round not in changed:
                    changed[slot.round] = dict(self._rounds.get(slot.round, {}))
                changed[slot.round][slot] = fall
        return Fallen({**self._rounds, **changed}) if changed else self


NONE_FALLEN, UNSHUFFLED = Fallen(), Shuffle()
