"""Conversion between typed values and JSON data, for one ruleset's vocabulary."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cached_property
from typing import Any, TypeVar, cast

import attrs
import orjson
from cattrs import ClassValidationError, Converter
from cattrs.fns import identity
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from turnlog.events import bodies, combatants, flow, ground, history, strict
from turnlog.events.chain import compact
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.event import Event
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import fields_of, unwrap
from turnlog.events.names import NO_NAMES, Names
from turnlog.events.sheets import Sheet, Status
from turnlog.events.stored_forms import Defaults, Lacks, class_defaults, is_data, present_fields, tables_in
from turnlog.events.strict import Fault, Hook
from turnlog.events.values import Deed, Modifier, Term
from turnlog.events.wording.phrases import Phrase

T = TypeVar("T")

_TERMS = tuple[Term, ...]
_SHARED_VALUES, _SHARED_BYTES = 10_000, 1_000
_LONGEST_REASON = 1_000  # a ruleset's own validator may quote all that it was given

ENGINE_EVENTS: tuple[type[Event], ...] = tuple(
    kind
    for module in (flow, combatants, bodies, ground, history)
    for kind in vars(module).values()
    if isinstance(kind, type) and kind.__module__ == module.__name__ and hasattr(kind, "tag")
)


class Codec:
    """Reads strictly and writes compactly: a value equal to its default is left out.

    `defaults` stand in for those of the sheet's, the status's and the options' classes, so that a fight keeps the
    ones that it began with. The fields in `lacks` are refused, as they were before they existed. Traits and
    conditions are read by their `names`.
    """

    def __init__(
        self,
        events: Iterable[type[Event]] = (),
        actions: Iterable[type[Deed]] = (),
        sheet: type[Sheet] = Sheet,
        status: type[Status] = Status,
        *,
        options: type | None = None,
        difficulties: bool = True,
        defaults: Defaults = EMPTY,
        lacks: Lacks = EMPTY,
        names: Names = NO_NAMES,
    ) -> None:
        self.events = {kind.tag: kind for kind in (*ENGINE_EVENTS, *events)}
        self.actions = {kind.tag: kind for kind in actions}
        self.stand_ins: dict[type, type] = {Sheet: sheet, Status: status}
        self._difficulties, self._lacks, self.names = difficulties, lacks, names
        self._fields: dict[type, dict[str, attrs.Attribute[Any]]] = {}
        self._writers: dict[type, Callable[[Any], Any]] = {}
        self._writer = Converter()
        self._known_events: dict[bytes, Event] = {}
        roots = {"sheet": sheet, "status": status, "options": options}
        self._paths: dict[type, str] = {}
        for path, kind in (table for root in roots for table in tables_in(roots[root], root)):
            # A table goes by its first path, unless a field that was added since has put another before that.
            if kind not in self._paths or (path in defaults and self._paths[kind] not in defaults):
                self._paths[kind] = path
        # Empty while the classes' own defaults are the fight's, which is the quick way.
        self.pinned: dict[type, Mapping[str, Any]] = {}
        today = {path: self._defaults_today(kind) for kind, path in self._paths.items()}
        self.defaults: Defaults = today | {path: defaults[path] for path in today if path in defaults}
        if self.defaults != today:
            self._writers.clear()
            for kind, path in self._paths.items():
                self.pinned[kind] = {k: v for k, v in self.defaults[path].items() if k in self.fields(kind)}
        self._quick = self._reader(detailed=False)

    def fields(self, kind: type) -> "dict[str, attrs.Attribute[Any]]":
        """The fields that a class has in this fight, by their JSON keys."""
        if kind not in self._fields:
            self._fields[kind] = present_fields(self.stand_ins.get(kind, kind), self._lacks)
        return self._fields[kind]

    def load(self, data: object, kind: type[T], subject: str) -> T:
        """Build a `kind` from JSON data, or refuse it with a sentence about `subject`."""
        try:
            return self._quick.structure(data, kind)
        except Exception:  # the quick reader keeps no paths: read again, to say what is wrong and where
            try:
                return self._careful.structure(data, kind)
            except Fault as fault:
                raise fault.refusal(subject) from None

    def load_events(self, data: list[Any]) -> tuple[Event, ...]:
        """An entry's events. Most recur word for word, as a turn's start does, and are then read once and shared."""
        known = self._known_events
        return tuple([known.get(text := orjson.dumps(each)) or self._learn(text, each) for each in data])

    def _learn(self, text: bytes, data: object) -> Event:
        event = self.load(data, Event, "event")
        _remember(self._known_events, text, event)
        return event

    def dump(self, value: object) -> Any:
        """The JSON data of a typed value."""
        write = self._writers.get(value.__class__)
        if write is None:
            write = self._writers[value.__class__] = self._writer_for(value.__class__)
        return write(value)

    def dump_whole(self, value: object) -> Any:
        """The same, but with the sheets and statuses in it written in full."""
        if isinstance(value, tuple):
            return [self.dump_whole(item) for item in value]
        if isinstance(value, Mapping):
            return {key: self.dump_whole(item) for key, item in value.items()}
        data, kind = self.dump(value), value.__class__
        if attrs.has(kind):
            stated = self.defaults.get(self._paths.get(kind, ""), ())
            for key, field in self.fields(kind).items():
                if key in data or key in stated:
                    data[key] = self.dump_whole(getattr(value, field.name))
        return data

    def with_pinned_defaults(self, value: T) -> T:
        """A value that the rules built, with the fight's default wherever it has today's."""
        if not (pinned := self.pinned.get(kind := value.__class__)):
            return value
        fields, changes = self.fields(kind), dict[Any, Any]()
        for key, today in class_defaults(kind):
            if key in pinned and (field := fields[key]) and getattr(value, field.name) == today:
                kept = self.dump(today) == pinned[key]
                changes[field.alias] = today if kept else self.load(pinned[key], cast(Any, field.type), key)
        return attrs.evolve(cast(Any, value), **changes)  # type: ignore[no-any-return]

    def _defaults_today(self, kind: type) -> dict[str, Any]:
        dumped = ((key, self.dump(value)) for key, value in class_defaults(kind) if key in self.fields(kind))
        return {key: data for key, data in dumped if is_data(data)}

    @cached_property
    def _careful(self) -> Converter:
        return self._reader(detailed=True)

    def _reader(self, *, detailed: bool) -> Converter:
        converter = Converter(detailed_validation=detailed, forbid_extra_keys=True)
        converter.register_structure_hook_factory(
            attrs.has, lambda kind: self._class_reader(self.stand_ins.get(kind) or kind, converter)
        )
        strict.install(converter, self.names)
        if not detailed:
            converter.register_structure_hook_func(lambda kind: kind == _TERMS, _shared(converter, _TERMS))
        if not self._difficulties:
            converter.register_structure_hook_func(
                lambda kind: kind is Modifier, _bonus_only(self._class_reader(Modifier, converter))
            )
        converter.register_structure_hook_func(lambda kind: kind is Event, _tagged("type", self.events, converter))
        converter.register_structure_hook_func(_is_any_deed, _tagged("action", self.actions, converter))
        return converter

    def _writer_for(self, kind: type) -> Callable[[Any], Any]:
        dump = self.dump
        if issubclass(kind, Enum):
            return lambda member: member.value
        if issubclass(kind, tuple | list):
            return lambda items: [dump(item) for item in items]
        if issubclass(kind, Mapping):
            return lambda items: {key: dump(item) for key, item in items.items()}
        if not attrs.has(kind):
            return lambda value: value
        if kind in self.pinned:
            fields = {key: field for key, field in self.fields(kind).items() if field.init}
            usual = {key: self.dump(value) for key, value in class_defaults(kind)} | dict(self.pinned[kind])
            return lambda value: {
                key: data
                for key, field in fields.items()
                if (data := dump(getattr(value, field.name))) != usual.get(key, attrs.NOTHING)
            }
        overrides: dict[str, Any] = {
            field.name: override(
                rename=key,
                omit_if_default=True,
                unstruct_hook=identity if unwrap(field.type)[0] in (int, str, bool) else dump,
            )
            for key, field in fields_of(kind).items()
        }
        write = make_dict_unstructure_fn(kind, self._writer, **overrides)
        if not issubclass(kind, Event | Deed):
            return write
        label = {"type" if issubclass(kind, Event) else "action": kind.tag}
        return lambda value: label | write(value)

    def _class_reader(self, kind: type, converter: Converter) -> Hook:
        known, pinned = self.fields(kind), self.pinned.get(kind)
        overrides: dict[str, Any] = {
            field.name: override(rename=key, omit=key not in known) for key, field in fields_of(kind).items()
        }
        read: Hook = make_dict_structure_fn(kind, converter, **overrides)
        # A class may read a short form that is no table, and fill in the fields that others make needless.
        expand, complete = getattr(kind, "expand", None), getattr(kind, "with_implied_fields", None)
        # A class may have a default that it would refuse or fold as input, such as an empty name, so none is read.
        # One that holds a table is, as the fight's defaults for that table may not be today's.
        today = self._defaults_today(kind) if kind in self._paths else {}
        unread = {key: data for key, data in today.items() if not any(tables_in(known[key].type, key))}
        if not converter.detailed_validation and expand is None and pinned is None and not unread:
            return read if complete is None else lambda value, _: read(complete(value), kind)

        def hook(value: Any, _: Any) -> Any:
            if not isinstance(value, dict):
                if expand is None:
                    raise strict.not_a_table(value)
                value = expand(value)
            value = {**pinned, **value} if pinned else value
            value = complete(value) if complete else value
            _check_keys(value, known)
            value = {key: data for key, data in value.items() if not _is_same(data, unread.get(key, attrs.NOTHING))}
            try:
                return read(value, kind)
            except ClassValidationError as errors:
                raise _first_fault(errors) from None

        return hook


def _is_same(data: object, other: object) -> bool:
    return data.__class__ is other.__class__ and data == other


def _is_any_deed(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Deed) and not hasattr(kind, "tag")


def _remember(known: dict[bytes, Any], text: bytes, value: object) -> None:
    if len(text) <= _SHARED_BYTES:
        if len(known) >= _SHARED_VALUES:
            known.clear()
        known[compact(text)] = value


def _shared(converter: Converter, kind: Any) -> Hook:
    read, known = converter.get_structure_hook(kind, cache_result=False), dict[bytes, Any]()

    def hook(value: Any, _: Any) -> Any:
        found = known.get(text := orjson.dumps(value))
        if found is None:
            _remember(known, text, found := read(value, kind))
        return found

    return hook


def _bonus_only(read: Hook) -> Hook:
    def hook(value: Any, _: Any) -> Any:
        modifier = read(value, Modifier)
        if modifier.difficulty:
            raise Fault("difficulty", "difficulty")
        return modifier

    return hook


def _tagged(key: str, kinds: Mapping[str, type], converter: Converter) -> Hook:
    readers: dict[str, Hook] = {}

    def hook(value: Any, _: Any) -> Any:
        if value.__class__ is not dict or key not in value:
            raise Fault("tag", name=quoted(key), given=quoted(value))
        fields = value.copy()
        tag = fields.pop(key)
        if tag.__class__ is not str or tag not in readers:
            if tag.__class__ is not str or tag not in kinds:
                raise strict.not_among(tag, kinds)
            readers[tag] = converter.get_structure_hook(kinds[tag])
        return readers[tag](fields, None)

    return hook


def _check_keys(value: dict[str, Any], known: "dict[str, attrs.Attribute[Any]]") -> None:
    for key in value:
        if key not in known:
            raise Fault("field", name=quoted(key), hint=suggestion(key, known))
    for key, field in known.items():
        if field.default is attrs.NOTHING and key not in value:
            raise Fault("missing", name=key)


def _invalid(error: BaseException) -> Fault:
    if isinstance(error, Refused):
        return Fault("invalid", error=Phrase("error-reason", reason=error))
    return Fault("invalid", error=str(error)[:_LONGEST_REASON])


def _first_fault(errors: ClassValidationError) -> Fault:
    named, others = errors.group_exceptions()
    if not named:
        return _invalid(others[0])
    error, note = named[0]
    fault = error if isinstance(error, Fault) else _invalid(error)
    return fault.within(note.name.rstrip("_"))
