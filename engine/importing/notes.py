"""Notes on what an import assumed or left behind. They are worded last, once the game is known."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from turnlog.events.wording.messages import Catalogue
from turnlog.events.wording.naming import tamed

_EMPTY_PARTS = ("characteristics", "value")  # of a path in an export


class Key(NamedTuple):
    """A name or a dotted path that a program uses, which a note gives in plain words."""

    path: str

    def worded(self, words: Catalogue) -> str:
        """Each part by its word in that language, or else with its own words set apart."""
        parts = [part for part in self.path.split(".") if part not in _EMPTY_PARTS] or [self.path]
        spaced = (re.sub("(?<=[a-z])(?=[A-Z])", "_", part).lower() for part in parts)
        return " ".join(words.label(f"note-key-{part}", tamed(words.plain(part))) for part in spaced)


class Note:
    """The message `note-ID`, and its values. A value may be a `Key`, another note, or a list of such."""

    def __init__(self, id: str, /, **values: object) -> None:
        self._id, self._values = id, values

    def worded(self, words: Catalogue) -> str:
        """In that language."""
        return words.say(f"note-{self._id}", **{name: _worded(each, words) for name, each in self._values.items()})


def _worded(value: object, words: Catalogue) -> object:
    if isinstance(value, Key | Note):
        return value.worded(words)
    if isinstance(value, list):
        return ", ".join(str(_worded(each, words)) for each in value)
    return words.translated(value)


class Notes:
    """The notes of one import, in the order in which they were made."""

    def __init__(self) -> None:
        self._made: list[Note] = []
        self._owners: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Note]:
        return iter(self._made)

    def add(self, id: str, /, **values: object) -> None:
        """Make a `Note`."""
        self._keep(Note(id, **values))

    def about(self, owner: str) -> "Notes":
        """The same notes, to which those on one combatant or weapon are added under its name."""
        within = Notes()
        within._made, within._owners = self._made, (*self._owners, owner)
        return within

    def take(self, others: "Notes") -> None:
        """Add those that were made apart."""
        for note in others:
            self._keep(note)

    def worded(self, words: Catalogue) -> list[str]:
        """Each of them once, in that language."""
        return list(dict.fromkeys(note.worded(words) for note in self))

    def _keep(self, note: Note) -> None:
        for owner in reversed(self._owners):
            note = Note("about", owner=owner, note=note)
        self._made.append(note)
