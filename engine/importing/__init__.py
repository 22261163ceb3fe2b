"""All that a game's importers are written with. `Ruleset.importers` gives them."""

from turnlog.engine.importing.dialect import NAMES, Dialect, is_date, key_of, misread
from turnlog.engine.importing.exports import FoundrySystem, Part
from turnlog.engine.importing.importers import Importers
from turnlog.engine.importing.notation import (
    DICE,
    Data,
    is_blank,
    listed,
    metres,
    plain_dashes,
    synonyms,
    unique,
    weapons_of,
    whole,
    worked_out,
)
from turnlog.engine.importing.notes import Key, Note, Notes
from turnlog.events.marks import MAX_NAME
from turnlog.events.names import folded
from turnlog.events.patches import merged

__all__ = [
    "DICE",
    "MAX_NAME",
    "NAMES",
    "Data",
    "Dialect",
    "FoundrySystem",
    "Importers",
    "Key",
    "Note",
    "Notes",
    "Part",
    "folded",
    "is_blank",
    "is_date",
    "key_of",
    "listed",
    "merged",
    "metres",
    "misread",
    "plain_dashes",
    "synonyms",
    "unique",
    "weapons_of",
    "whole",
    "worked_out",
]
