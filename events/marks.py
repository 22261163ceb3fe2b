"""Field types that carry their own limits and meaning.

The codec, the JSON Schemas, the players' projection and the script language all read these marks, so a field
states each fact once.
"""

from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

import attrs

MAX_INTEGER = 2**53 - 1
MAX_ITEMS = 1_000
MAX_TEXT = 100_000
MAX_NAME = 100
MAX_COUNT = 1_000_000
MAX_DEPTH = 16
MAX_VALUES = 50_000
MAX_COMMAND_TEXT = 1_000_000


class Range(NamedTuple):
    """The least and the greatest value of a number, or length of a text or list."""

    low: int
    high: int


class Audience(Enum):
    """Who may know an event, or one field of it. Side and owner are those of the event's `actor`."""

    EVERYBODY = "everybody"
    SIDE = "side"
    OWNER = "owner"
    GM = "gm"


class Mark(Enum):
    """What a field means, beyond its type."""

    WHO = "the id of a combatant or group"
    LINE = "text without line breaks or other control characters"
    LOWER = "text that is folded to lower case"
    DICE = "a dice expression such as 1d10+3"
    FORMULA = "a formula such as 1d5+2*pr"
    BARE = "an optional number that a script may give without its name"
    TRAIT = "a trait or skill, which may be given by another of its names"
    CONDITION = "a condition, which may be given by another of its names"
    PATCH = "some of the fields of a sheet"
    GM = "an optional argument of an action that only the GM may give"


Name = Annotated[str, Range(1, MAX_NAME), Mark.LINE]
Keyword = Annotated[Name, Mark.LOWER]
TraitName = Annotated[Keyword, Mark.TRAIT]
ConditionName = Annotated[Keyword, Mark.CONDITION]
Who = Annotated[Name, Mark.WHO]
Text = Annotated[str, Range(0, MAX_TEXT)]
Dice = Annotated[Name, Mark.DICE]
Amount = Annotated[Name, Mark.DICE, Mark.FORMULA]  # a number, dice or a formula
Reckoning = Annotated[Name, Mark.FORMULA]  # beside a type of number, for all but numbers
Count = Annotated[int, Range(0, MAX_COUNT)]
Signed = Annotated[int, Range(-1_000, 1_000)]
Seq = Annotated[int, Range(0, MAX_INTEGER)]
Metres = Annotated[int, Range(0, 100_000)]
Cover = Annotated[int, Range(0, 100)]
Rounds = Annotated[int, Range(1, 10_000)]
Coordinate = Annotated[int, Range(-100_000, 100_000)]
Point = tuple[Coordinate, Coordinate]


def unwrap(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    """Split a field's type into the bare type and its marks, looking through `| None`."""
    marks: tuple[Any, ...] = ()
    while True:
        if get_origin(kind) is Annotated:
            kind, marks = kind.__origin__, marks + kind.__metadata__
        elif len(members := alternatives(kind)) == 1:
            kind = members[0]
        else:
            return kind, marks


def alternatives(kind: Any) -> tuple[Any, ...]:
    """The members of a union other than None; nothing for any other type."""
    if get_origin(kind) in (Union, UnionType):
        return tuple(member for member in get_args(kind) if member is not NoneType)
    return ()


_MARKED: dict[tuple[type, Mark | Audience], list[str]] = {}


def marked(cls: type, mark: Mark | Audience) -> list[str]:
    """The keys of a class's fields that bear a mark."""
    if (cls, mark) not in _MARKED:
        _MARKED[cls, mark] = [key for key, field in fields_of(cls).items() if mark in unwrap(field.type)[1]]
    return _MARKED[cls, mark]


_FIELDS: "dict[type, dict[str, attrs.Attribute[Any]]]" = {}


def fields_of(cls: type) -> "dict[str, attrs.Attribute[Any]]":
    """A class's fields by their JSON keys. A trailing underscore, as in `class_`, is not part of the key."""
    if cls not in _FIELDS:
        fields = attrs.fields(attrs.resolve_types(cls, include_extras=True))
        _FIELDS[cls] = {field.name.rstrip("_"): field for field in fields}
    return _FIELDS[cls]
