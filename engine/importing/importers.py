"""What a game brings to an import."""

from collections.abc import Callable, Sequence

from attrs import frozen

from turnlog.engine.importing.dialect import Dialect
from turnlog.engine.importing.exports import FoundrySystem
from turnlog.engine.importing.notation import Data
from turnlog.engine.importing.notes import Note


@frozen
class Importers:
    """How a game's rosters and stat blocks are written, and the systems of Foundry VTT that play it.

    The fields that a revision lacks are left out of a `join` unasked. `fit` takes out anything else that it lacks, and
    adds a note on each to the list.
    """

    dialect: Dialect = Dialect()
    systems: Sequence[FoundrySystem] = ()
    fit: Callable[[Data, list[Note]], Data] | None = None
