"""cattrs hooks that convert nothing silently, and say where a value is wrong."""

import re
from collections.abc import Callable, Mapping
from enum import Enum
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from cattrs import Converter

from turnlog.events.errors import quoted, suggestion
from turnlog.events.formulas import formula
from turnlog.events.frozen import FrozenDict
from turnlog.events.marks import MAX_ITEMS, Mark, Range, alternatives

Hook = Callable[[Any, Any], Any]

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class Fault(ValueError):
    """A value does not fit its type. `path` leads to it."""

    def __init__(self, reason: str, *path: str | int) -> None:
        super().__init__(reason)
        self.reason, self.path = reason, path

    def within(self, key: str | int) -> "Fault":
        return Fault(self.reason, key, *self.path)

    def sentence(self, subject: str) -> str:
        place = "".join(f"[{key}]" if isinstance(key, int) else f".{key[:100]}" for key in self.path)
        return f"{subject}{_CONTROL.sub('?', place)} {self.reason}"


def _exactly(kind: type, wanted: str) -> Hook:
    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is kind:
            return value
        raise Fault(f"must be {wanted}, not {quoted(value)}.")

    return hook


def _number(limits: Range) -> Hook:
    low, high = limits

    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is int and low <= value <= high:
            return value
        raise Fault(f"must be a whole number from {low:,} to {high:,}, not {quoted(value)}.")

    return hook


def _text(limits: Range, marks: tuple[Any, ...]) -> Hook:
    low, high = limits
    one_line, lower = Mark.LINE in marks, Mark.LOWER in marks

    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is not str:
            raise Fault(f"must be text, not {quoted(value)}.")
        if lower:
            value = value.lower()
        if not low <= len(value) <= high:
            raise Fault(f"must have {low} to {high:,} characters, not {len(value):,}.")
        if one_line and not value.isprintable() and _CONTROL.search(value):
            raise Fault("must not hold line breaks or other control characters.")
        return value

    return hook


def _dice(value: Any, _: Any) -> str:
    text = str(value) if value.__class__ is int else value
    try:
        if text.__class__ is str and len(text) <= 30 and formula(text):
            return text
    except ValueError:
        pass
    raise Fault(f"must be a number or up to 99 dice, such as 1d10+3, not {quoted(value)}.")


def _one_of(options: Mapping[str, Any]) -> Hook:
    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is str and value in options:
            return options[value]
        raise Fault(f"cannot be {quoted(value)}.{suggestion(value, options)}")

    return hook


def _at(key: str | int, hook: Hook, value: Any, kind: Any) -> Any:
    try:
        return hook(value, kind)
    except Fault as fault:
        raise fault.within(key) from None


def _sequence(kind: Any, converter: Converter, limits: Range | None = None) -> Hook:
    item, *rest = get_args(kind)
    low, high = limits or ((0, MAX_ITEMS) if rest == [...] else (len(rest) + 1,) * 2)
    read = converter.get_structure_hook(item)

    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is not list:
            raise Fault(f"must be a list, not {quoted(value)}.")
        if not low <= len(value) <= high:
            raise Fault(f"must have {low if low == high else f'{low} to {high:,}'} items, not {len(value):,}.")
        if converter.detailed_validation:
            return tuple([_at(index, read, each, item) for index, each in enumerate(value)])
        return tuple([read(each, item) for each in value])

    return hook


def _mapping(kind: Any, converter: Converter) -> Hook:
    key_type, item = get_args(kind)
    read_key, read = converter.get_structure_hook(key_type), converter.get_structure_hook(item)

    def hook(value: Any, _: Any) -> Any:
        if not isinstance(value, dict):
            raise Fault(f"must be a table of names and values, not {quoted(value)}.")
        if len(value) > MAX_ITEMS:
            raise Fault(f"must have at most {MAX_ITEMS:,} items, not {len(value):,}.")
        items = {_at(key, read_key, key, key_type): _at(key, read, each, item) for key, each in value.items()}
        if len(items) < len(value):
            raise Fault("gives one name twice, in different letter case.")
        return FrozenDict(sorted(items.items()))  # sorted, as canonical JSON would leave it

    return hook


def _union(kind: Any, converter: Converter) -> Hook:
    nullable = NoneType in get_args(kind)
    readers = [(converter.get_structure_hook(member), member) for member in alternatives(kind)]
    first, first_type = readers[0]

    def optional(value: Any, _: Any) -> Any:
        return None if value is None else first(value, first_type)

    def any_member(value: Any, _: Any) -> Any:
        if value is None and nullable:
            return None
        faults = []
        for read, member in readers:
            try:
                return read(value, member)
            except Fault as fault:
                faults.append(fault)
        raise max(faults, key=lambda fault: len(fault.path))

    return optional if len(readers) == 1 else any_member


def _annotated(kind: Any, converter: Converter) -> Hook:
    bare, marks = kind.__origin__, kind.__metadata__
    limits = next((mark for mark in reversed(marks) if isinstance(mark, Range)), None)
    if Mark.DICE in marks:
        return _dice
    if limits is None:
        read = converter.get_structure_hook(bare)
        return lambda value, _: read(value, bare)
    if bare is int:
        return _number(limits)
    return _text(limits, marks) if bare is str else _sequence(bare, converter, limits)


def _made_from(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


def install(converter: Converter) -> None:
    """Replace a converter's forgiving hooks for everything but classes."""
    converter.register_structure_hook(int, _exactly(int, "a whole number"))
    converter.register_structure_hook(bool, _exactly(bool, "true or false"))
    converter.register_structure_hook_func(lambda kind: kind is Any, lambda value, _: value)
    factory = converter.register_structure_hook_factory
    factory(_made_from(tuple), lambda kind: _sequence(kind, converter))
    factory(_made_from(Mapping), lambda kind: _mapping(kind, converter))
    factory(_made_from(Literal), lambda kind: _one_of({word: word for word in get_args(kind)}))
    factory(lambda kind: bool(alternatives(kind)), lambda kind: _union(kind, converter))
    factory(_made_from(Annotated), lambda kind: _annotated(kind, converter))

    # cattrs looks up classes before predicates, and a StrEnum is a str, so one hook serves both.
    text, enums = _exactly(str, "text"), dict[type, Hook]()

    def text_or_member(value: Any, kind: Any) -> Any:
        if kind is str:
            return text(value, kind)
        if kind not in enums:
            enums[kind] = _one_of({member.value: member for member in kind})
        return enums[kind](value, kind)

    converter.register_structure_hook(str, text_or_member)
    converter.register_structure_hook(Enum, text_or_member)
