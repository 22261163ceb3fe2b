"""The first look at anything a caller hands over: it is copied to plain JSON data, within limits."""

from collections.abc import Container, Mapping
from enum import Enum
from typing import Any

import attrs

from turnlog.events.errors import quoted
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import MAX_COMMAND_TEXT, MAX_DEPTH, MAX_INTEGER, MAX_VALUES, fields_of
from turnlog.events.strict import Fault
from turnlog.events.values import Deed


def plain(value: object, subject: str, stated: Mapping[type, Container[str]] = EMPTY, most: int = MAX_VALUES) -> Any:
    """Copy dicts, lists and typed objects to JSON data, or refuse them with a sentence about `subject`.

    A field at its class's default is left out, unless it is among the `stated`.
    """
    try:
        return _Intake(stated, most).copy(value, 0)
    except Fault as fault:
        raise fault.refusal(subject) from None


class _Intake:
    def __init__(self, stated: Mapping[type, Container[str]], most: int) -> None:
        self.stated, self.most = stated, most
        self.values = self.characters = 0

    def copy(self, value: object, depth: int) -> Any:
        self.values += 1
        if self.values > self.most:
            raise Fault("values", most=self.most)
        if isinstance(value, str):
            return self.text(value)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int):
            if abs(value) > MAX_INTEGER:
                raise Fault("huge")
            return int(value)
        if depth == MAX_DEPTH:
            raise Fault("depth", most=MAX_DEPTH)
        if isinstance(value, list | tuple):
            return [self.item(index, item, depth) for index, item in enumerate(value)]
        if value.__class__ is not dict and attrs.has(type(value)):
            value = _given_fields(value, self.stated.get(type(value), ()))
        if isinstance(value, Mapping):
            return {self.key(key): self.item(key, item, depth) for key, item in value.items()}
        if isinstance(value, float):
            raise Fault("fraction", given=quoted(value))
        raise Fault("type", type=type(value).__name__)

    def item(self, key: str | int, value: object, depth: int) -> Any:
        try:
            return self.copy(value, depth + 1)
        except Fault as fault:
            raise fault.within(key) from None

    def key(self, key: object) -> str:
        if not isinstance(key, str):
            raise Fault("key")
        return self.text(key)

    def text(self, value: str) -> str:
        self.characters += len(value)
        if self.characters > MAX_COMMAND_TEXT:
            raise Fault("characters", most=MAX_COMMAND_TEXT)
        if not value.isascii():
            try:
                value.encode()
            except UnicodeEncodeError:
                raise Fault("surrogate") from None
        return value if value.__class__ is str else str(value.value if isinstance(value, Enum) else value)[:]


def _given_fields(value: object, stated: Container[str]) -> dict[str, object]:
    fields: dict[str, object] = {"action": value.tag} if isinstance(value, Deed) else {}
    for key, field in fields_of(type(value)).items():
        if (item := getattr(value, field.name)) is not field.default or key in stated:
            fields[key] = item
    return fields
