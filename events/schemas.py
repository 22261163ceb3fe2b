"""JSON Schemas, made from types: attrs classes as the codec reads them, and `TypedDict`s of plain data."""

import inspect
from collections.abc import Mapping
from enum import Enum
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

import attrs

from turnlog.events.codec import Codec
from turnlog.events.forms import field_defaults
from turnlog.events.marks import MAX_ITEMS, Audience, Mark, Range, alternatives, unwrap
from turnlog.events.values import Deed

Schema = dict[str, Any]

_SCALARS = {int: "integer", str: "string", bool: "boolean", NoneType: "null"}
_LIMITS = {"integer": ("minimum", "maximum"), "string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}


class SchemaMaker:
    """Each class that it meets goes into `definitions`, which will stand at `home`.

    Schemas of `output` allow for what a seat is not told, and for keys that later releases add.
    """

    def __init__(self, codec: Codec, *, output: bool, home: str = "#/$defs/") -> None:
        self._codec, self._output, self._home = codec, output, home
        self.definitions: dict[str, Schema] = {}

    def document(self, title: str, schema: Schema) -> Schema:
        """A schema that stands alone (draft 2020-12), with all that has been defined."""
        head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"turnlog {title}"}
        return head | schema | {"$defs": self.definitions}

    def of(self, kind: Any) -> Schema:
        """The schema of any type."""
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._marked(self.of(arguments[0]), arguments[1:])
        if alternatives(kind):
            return {"anyOf": [self.of(member) for member in arguments]}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Mapping, dict):
            keys, values = map(self.of, arguments)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if origin is list:
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is tuple:
            low, high = (0, MAX_ITEMS) if arguments[-1] is ... else (len(arguments),) * 2
            return {"type": "array", "items": self.of(arguments[0]), "minItems": low, "maxItems": high}
        if kind in _SCALARS:
            return {"type": _SCALARS[kind]}
        if kind is Any:
            return {}
        return {"enum": [member.value for member in kind]} if issubclass(kind, Enum) else self._reference(kind)

    def record(self, kind: Any) -> Schema:
        """The schema of a class, written out in place."""
        if is_typeddict(kind):
            hints = get_type_hints(kind)
            properties = {key: self.of(hint) for key, hint in hints.items()}
            required = [key for key in hints if key in kind.__required_keys__]
        else:
            fields, defaults = self._codec.fields(kind), field_defaults(kind, self._codec)
            properties = {
                key: self.of(field.type) | ({} if defaults.get(key) is None else {"default": defaults[key]})
                for key, field in fields.items()
            }
            required = [
                key for key, field in fields.items() if field.default is attrs.NOTHING and not self._withheld(field)
            ]
            if hasattr(kind, "with_implied_fields"):  # it fills in null for what another field makes needless
                required = [key for key in required if NoneType not in get_args(fields[key].type)]
        schema = {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": self._output,
        }
        return schema | ({"description": inspect.cleandoc(kind.__doc__)} if kind.__doc__ else {})

    def tagged(self, key: str, kind: Any) -> Schema:
        """The same, for a class whose tag stands under that key."""
        record = self.record(kind)
        return record | {
            "properties": {key: {"const": kind.tag}} | record["properties"],
            "required": [key, *record["required"]],
        }

    def _withheld(self, field: "attrs.Attribute[Any]") -> bool:
        return self._output and any(isinstance(mark, Audience) for mark in unwrap(field.type)[1])

    def _marked(self, schema: Schema, marks: tuple[Any, ...]) -> Schema:
        if Mark.DICE in marks:
            return {"type": ["string", "integer"], "description": Mark.DICE.value}
        for mark in marks:
            if isinstance(mark, Range):
                schema = schema | dict(zip(_LIMITS[schema["type"]], mark, strict=True))
        return schema | {"type": ["string", "null"]} if self._output and Mark.WHO in marks else schema

    def _reference(self, kind: type) -> Schema:
        kind = self._codec.stand_ins.get(kind, kind)
        name = "Action" if kind is Deed else kind.__name__
        if name not in self.definitions:
            self.definitions[name] = {}  # a class may hold others of its own kind
            actions = self._codec.actions.values()
            body = {"anyOf": [self.tagged("action", each) for each in actions]} if kind is Deed else self.record(kind)
            short = hasattr(kind, "expand") and not self._output
            self.definitions[name] = {"anyOf": [body, {"type": ["integer", "string"]}]} if short else body
        return {"$ref": self._home + name}
