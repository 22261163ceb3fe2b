"""cattrs hooks that convert nothing silently, and say where a value is wrong."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

import attrs
from cattrs import Converter

from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.expressions import expression
from turnlog.events.formulas import formula
from turnlog.events.frozen import FrozenDict
from turnlog.events.marks import MAX_ITEMS, Mark, Range, alternatives
from turnlog.events.names import Names

Hook = Callable[[Any, Any], Any]

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class Fault(ValueError):
    """A value does not fit its type. `path` leads to it, and `case` and `details` are those of its refusal."""

    def __init__(self, case: str, *path: str | int, **details: Any) -> None:
        self.case, self.path, self.details = case, path, details

    def within(self, key: str | int) -> "Fault":
        return Fault(self.case, key, *self.path, **self.details)

    def refusal(self, subject: str) -> Refused:
        """The refusal of a `subject` that holds the value. Its `path` begins with that subject."""
        steps = "".join(f"[{key}]" if isinstance(key, int) else f".{key[:100]}" for key in self.path)
        path = subject + _CONTROL.sub("?", steps)
        return Refused("malformed", subject=subject, path=path, **self.details, case=self.case)


def not_a_table(value: object) -> Fault:
    """The fault of anything else where a table belongs."""
    return Fault("table", given=quoted(value))


def not_among(value: object, known: Iterable[str]) -> Fault:
    """The fault of a word that is not one of those known."""
    return Fault("choice", given=quoted(value), hint=suggestion(value, known))


def _not_text(value: object) -> Fault:
    return Fault("text", given=quoted(value))


def _exactly(kind: type) -> Hook:
    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is kind:
            return value
        if kind is int:
            raise Fault("number", given=quoted(value))
        if kind is bool:
            raise Fault("flag", given=quoted(value))
        raise _not_text(value)

    return hook


def _number(limits: Range) -> Hook:
    low, high = limits

    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is int and low <= value <= high:
            return value
        raise Fault("range", least=low, most=high, given=quoted(value))

    return hook


def _text(limits: Range, marks: tuple[Any, ...], names: Names) -> Hook:
    low, high = limits
    named = next((mark for mark in (Mark.TRAIT, Mark.CONDITION) if mark in marks), None) if names else None
    one_line, lower = Mark.LINE in marks, Mark.LOWER in marks

    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is not str:
            raise _not_text(value)
        if lower:
            value = value.lower()
        if not low <= len(value) <= high:
            raise Fault("length", least=low, most=high, given=len(value))
        if one_line and not value.isprintable() and _CONTROL.search(value):
            raise Fault("line")
        return names.meant(named, value) if named else value

    return hook


def _dice(value: Any, _: Any) -> str:
    text = str(value) if value.__class__ is int else value
    try:
        if text.__class__ is str and len(text) <= 30 and formula(text):
            return text
    except ValueError:
        pass
    raise Fault("dice", given=quoted(value))


def _amount(value: Any, kind: Any) -> str:
    try:
        return _dice(value, kind)
    except Fault:
        return _reckoning(value, kind, "dice")


def _reckoning(value: Any, _: Any, case: str = "formula") -> str:
    with suppress(ValueError):
        if value.__class__ is str and value.isprintable() and expression(value).kind != "number":
            return value
    raise Fault(case, given=quoted(value))


def _one_of(options: Mapping[str, Any]) -> Hook:
    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is str and value in options:
            return options[value]
        raise not_among(value, options)

    return hook


def _at(key: str | int, hook: Hook, value: Any, kind: Any) -> Any:
    try:
        return hook(value, kind)
    except Fault as fault:
        raise fault.within(key) from None


def _when_needed(kind: Any, converter: Converter) -> Hook:
    """A class's reader takes a millisecond to make, and most fights never meet most of the classes."""
    if not attrs.has(kind):
        return converter.get_structure_hook(kind)
    reader = cache(lambda: converter.get_structure_hook(kind))
    return lambda value, _: reader()(value, kind)


def _sequence(kind: Any, converter: Converter, limits: Range | None = None) -> Hook:
    item, *rest = get_args(kind)
    low, high = limits or ((0, MAX_ITEMS) if rest == [...] else (len(rest) + 1,) * 2)
    read = _when_needed(item, converter)

    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is not list:
            raise Fault("list", given=quoted(value))
        if not low <= len(value) <= high:
            if low == high:
                raise Fault("count", count=low, given=len(value))
            raise Fault("items", least=low, most=high, given=len(value))
        if converter.detailed_validation:
            return tuple([_at(index, read, each, item) for index, each in enumerate(value)])
        return tuple([read(each, item) for each in value])

    return hook


def _mapping(kind: Any, converter: Converter) -> Hook:
    key_type, item = get_args(kind)
    read_key, read = converter.get_structure_hook(key_type), _when_needed(item, converter)

    def hook(value: Any, _: Any) -> Any:
        if not isinstance(value, dict):
            raise not_a_table(value)
        if len(value) > MAX_ITEMS:
            raise Fault("names", most=MAX_ITEMS, given=len(value))
        items = {_at(key, read_key, key, key_type): _at(key, read, each, item) for key, each in value.items()}
        if len(items) < len({key.lower() for key in value}):
            raise Fault("alias")
        if len(items) < len(value):
            raise Fault("twice")
        return FrozenDict(sorted(items.items()))  # sorted, as canonical JSON would leave it

    return hook


def _union(kind: Any, converter: Converter) -> Hook:
    nullable = NoneType in get_args(kind)
    readers = [(_when_needed(member, converter), member) for member in alternatives(kind)]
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


def _annotated(kind: Any, converter: Converter, names: Names) -> Hook:
    bare, marks = kind.__origin__, kind.__metadata__
    limits = next((mark for mark in reversed(marks) if isinstance(mark, Range)), None)
    if Mark.FORMULA in marks:
        return _amount if Mark.DICE in marks else _reckoning
    if Mark.DICE in marks:
        return _dice
    if limits is None:
        read = converter.get_structure_hook(bare)
        return lambda value, _: read(value, bare)
    if bare is int:
        return _number(limits)
    return _text(limits, marks, names) if bare is str else _sequence(bare, converter, limits)


def _made_from(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


def install(converter: Converter, names: Names) -> None:
    """Replace a converter's forgiving hooks for everything but classes."""
    converter.register_structure_hook(int, _exactly(int))
    converter.register_structure_hook(bool, _exactly(bool))
    converter.register_structure_hook_func(lambda kind: kind is Any, lambda value, _: value)
    factory = converter.register_structure_hook_factory
    factory(_made_from(tuple), lambda kind: _sequence(kind, converter))
    factory(_made_from(Mapping), lambda kind: _mapping(kind, converter))
    factory(_made_from(Literal), lambda kind: _one_of({word: word for word in get_args(kind)}))
    factory(lambda kind: bool(alternatives(kind)), lambda kind: _union(kind, converter))
    factory(_made_from(Annotated), lambda kind: _annotated(kind, converter, names))

    # cattrs looks up classes before predicates, and a StrEnum is a str, so one hook serves both.
    text, enums = _exactly(str), dict[type, Hook]()

    def text_or_member(value: Any, kind: Any) -> Any:
        if kind is str:
            return text(value, kind)
        if kind not in enums:
            enums[kind] = _one_of({member.value: member for member in kind})
        return enums[kind](value, kind)

    converter.register_structure_hook(str, text_or_member)
    converter.register_structure_hook(Enum, text_or_member)
