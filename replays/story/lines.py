"""A line of the story."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from turnlog.events import Rolled

Kind = Literal["round", "pass", "scene", "action", "detail", "aside"]
Data = Mapping[str, Any]

FACES = "\x01"  # marks where a roll's dice stand in its line; no name can hold it
_INDENT = {"round": "", "pass": " ", "detail": "    "}
_NOTHING: Data = MappingProxyType({})


class Line(NamedTuple):
    """One sentence of a fight, with the sums behind its numbers.

    It tells `event`, of entry `seq`, as its reader may know it. `values` are what its message was given.
    """

    kind: Kind
    text: str
    round: int
    sums: tuple[str, ...] = ()
    roll: Rolled | None = None
    seq: int = 0
    event: Data = _NOTHING
    values: Data = _NOTHING
    witness: str | None = None  # of its roll, as `Snapshot.witness` gives them

    @property
    def tag(self) -> str:
        """The type of its event, if it has one."""
        return str(self.event.get("type", ""))

    @property
    def plain(self) -> str:
        """The sentence, with any dice written out."""
        return self.text.replace(FACES, f"[{' '.join(map(str, self.roll.faces))}]") if self.roll else self.text

    @property
    def indented(self) -> str:
        """The same, set in by its kind."""
        margin = _INDENT.get(self.kind, "  ")
        return margin + self.plain.replace("\n", "\n" + margin)
