"""The fields of a form, read off the types of a command, an action or a sheet."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache
from typing import Any, Literal, get_args, get_origin

import attrs
from attrs import evolve, frozen

from turnlog.events.codec import Codec
from turnlog.events.errors import Refused
from turnlog.events.marks import MAX_INTEGER, Mark, Range, alternatives, unwrap
from turnlog.events.stored_forms import class_defaults

Kind = Literal["combatant", "choice", "number", "flag", "point", "text", "faces", "table"]

_DEPTH = 6


@frozen
class Option:
    """One value of a field: `why` no command with it would be accepted, or else what else one `needs`."""

    value: Any
    why: Refused | None = None
    needs: Mapping[str, Any] | None = None


@frozen(kw_only=True, slots=False)
class Field:
    """One argument of an offer. With `many` it takes a list; a `table` has `fields` of its own.

    On a sheet, a table with free keys has an `entry` for each, and a field that takes two kinds of value an `other`.
    A `patch` is a table with any of the sheet's own fields.
    """

    name: str
    kind: Kind
    required: bool = False
    many: bool = False
    default: Any = None
    low: int | None = None
    high: int | None = None
    options: tuple[Option, ...] = ()
    fields: "tuple[Field, ...]" = ()
    dice: bool = False
    patch: bool = False
    entry: "Field | None" = None
    other: "Field | None" = None


@lru_cache(maxsize=2048)
def form_of(kind: type, codec: Codec, depth: int = 0, *, whole: bool = False) -> tuple[Field, ...]:
    """A class's fields. Unless the form is `whole`, those that cannot be filled in by tapping are left out."""
    defaults, found = field_defaults(kind, codec), []
    for key, field in codec.fields(kind).items():
        if shape := _shape(key, field.type, codec, depth, whole):
            found.append(evolve(shape, required=field.default is attrs.NOTHING, default=defaults.get(key)))
    return tuple(found)


def _shape(name: str, kind: Any, codec: Codec, depth: int, whole: bool) -> Field | None:
    def inner(kind: Any) -> Field | None:
        return _shape(name, kind, codec, depth, whole)

    bare, marks = unwrap(kind)
    origin, arguments = get_origin(bare), get_args(bare)
    if members := alternatives(bare):  # of a point or a distance, a screen wants the point
        shapes = sorted(filter(None, map(inner, members)), key=lambda shape: shape.kind != "point")
        return evolve(shapes[0], other=shapes[1]) if whole and shapes[1:] else next(iter(shapes), None)
    if origin is tuple and (whole or arguments[-1] is ...):
        item = inner(arguments[0])
        return evolve(item, many=True) if item and not item.many else None
    if origin is tuple:
        return Field(name=name, kind="point") if len(arguments) == 2 else None
    if origin is Literal or (isinstance(bare, type) and issubclass(bare, Enum)):
        return Field(name=name, kind="choice", options=as_options(arguments or [member.value for member in bare]))
    if whole and Mark.PATCH in marks:
        return Field(name=name, kind="table", patch=True)
    if origin is Mapping and (entry := inner(arguments[1])):
        if get_origin(keys := unwrap(arguments[0])[0]) is Literal:
            return Field(name=name, kind="table", fields=tuple(evolve(entry, name=key) for key in get_args(keys)))
        return Field(name=name, kind="table", entry=entry) if whole else None
    if isinstance(bare, type) and attrs.has(bare) and depth < _DEPTH:
        return Field(name=name, kind="table", fields=form_of(bare, codec, depth + 1, whole=whole))
    return _scalar(name, bare, marks)


def _scalar(name: str, bare: Any, marks: tuple[Any, ...]) -> Field | None:
    if bare is bool:
        return Field(name=name, kind="flag")
    if bare is int:
        low, high = next((mark for mark in reversed(marks) if isinstance(mark, Range)), (-MAX_INTEGER, MAX_INTEGER))
        return Field(name=name, kind="number", low=low, high=high)
    if bare is str:
        is_dice = Mark.DICE in marks and Mark.FORMULA not in marks
        return Field(name=name, kind="combatant" if Mark.WHO in marks else "text", dice=is_dice)
    return None


def field_defaults(kind: type, codec: Codec) -> dict[str, Any]:
    """What each optional field of a class is in that codec's fight when it is left out, as JSON data."""
    return {key: codec.dump(value) for key, value in class_defaults(kind)} | dict(codec.pinned.get(kind, {}))


def as_options(values: Sequence[Any]) -> tuple[Option, ...]:
    """Options that have not been tried."""
    return tuple(map(Option, values))
