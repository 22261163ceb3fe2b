"""Looking a ruleset over before it plays, for the mistakes that would otherwise go wrong in silence."""

import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from types import ModuleType
from typing import TYPE_CHECKING, Any

import attrs

from turnlog.engine.model.fold import GameEvent
from turnlog.engine.play.action import Action, UseSpecial
from turnlog.engine.play.later_hooks import is_default, misfits
from turnlog.events.codec import ENGINE_EVENTS
from turnlog.events.combatants import Recurred
from turnlog.events.errors import Refused
from turnlog.events.flow import CutShort, InitiativeShifted
from turnlog.events.marks import fields_of
from turnlog.events.wording.sources import LANGUAGES

if TYPE_CHECKING:
    from turnlog.engine.play.hooks import AnyRuleset

_REACT_KEYS = ("do", "actor", "action", "modifiers")
# Release 1.0.0 lacked these, so a ruleset of that time may have their tags. It keeps them, and the engine goes without.
_LATER_EVENTS = (CutShort, InitiativeShifted, Recurred)


def unlisted_events(rules: "AnyRuleset") -> list[type[GameEvent]]:
    """The events that a ruleset's modules hold and its `events` leave out, so that emitting one does no harm."""
    names = {kind.__module__ for kind in (*type(rules).__mro__, *rules.actions)}
    modules = [sys.modules[name] for name in sorted(names) if name in sys.modules]
    packages = {module.__name__.partition(".")[0] for module in modules}
    inner = [each for module in modules for each in vars(module).values() if isinstance(each, ModuleType)]
    modules += [each for each in inner if each.__name__.partition(".")[0] in packages - {"turnlog", "builtins"}]
    found = {each: None for module in modules for each in vars(module).values() if _is_event(each)}
    tags = Counter(kind.tag for kind in {*found, *rules.events, *ENGINE_EVENTS} if hasattr(kind, "tag"))
    return [kind for kind in found if kind not in rules.events and tags[kind.tag] == 1]


def _is_event(thing: object) -> bool:
    return isinstance(thing, type) and issubclass(thing, GameEvent) and attrs.has(thing) and "tag" in vars(thing)


def inspect_ruleset(rules: "AnyRuleset") -> None:
    """Refuse a ruleset that cannot work, and say why."""
    if fault := next(_faults(rules), None):
        raise Refused("bad_ruleset", rules=rules.name, fault=fault, case="fault")
    for doubt in (*misfits(rules), *_taken_tags(rules)):
        warnings.warn(f"The {rules.name} rules can be used, but {doubt}", RuntimeWarning, stacklevel=2)


def _taken_tags(rules: "AnyRuleset") -> Iterator[str]:
    later = {kind.tag: kind for kind in _LATER_EVENTS}
    for kind in rules.events:
        if other := later.get(kind.tag):
            yield f"the event {kind.__name__} has the tag {kind.tag!r}, so the engine cannot log its {other.__name__}."


def _faults(rules: "AnyRuleset") -> Iterator[str]:
    if is_default(rules, "is_down"):
        yield "it has no `is_down`, the one hook that every game must write."
    engines = {kind.tag: kind for kind in ENGINE_EVENTS if kind not in _LATER_EVENTS}
    yield from _tag_faults("event", rules.events, GameEvent, engines)
    yield from _tag_faults("action", rules.actions, Action, {UseSpecial.tag: UseSpecial})
    for event in rules.events:
        if "actor" not in fields_of(event) or "type" in fields_of(event):
            yield f"the event {event.__name__} needs a field `actor`, and cannot have one called `type`."
    for action in rules.actions:
        do, keys = ("react", _REACT_KEYS) if action.reaction else ("act", (*_REACT_KEYS, "end"))
        for key in filter(keys.__contains__, fields_of(action)):
            yield f"the action {action.__name__} has a field `{key}`, which is a key of the command `{do}`: rename it."
    if not type(rules).__module__.startswith("turnlog."):  # parsing is slow, and turnlog's tests parse its own
        yield from wording_faults(rules)


def _tag_faults(what: str, kinds: Any, base: type, engines: dict[str, Any]) -> Iterator[str]:
    taken = dict(engines)
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, base) and attrs.has(kind)):
            yield f"the {what} {kind!r} is not a frozen attrs class derived from {base.__name__}."
        elif not isinstance(tag := getattr(kind, "tag", None), str):
            yield f"the {what} {kind.__name__} has no `tag`."
        elif (other := taken.setdefault(tag, kind)) is not kind:
            owner = "the engine's own" if tag in engines else "the"
            yield f"the {what} {kind.__name__} has the tag {tag!r}, as {owner} {other.__name__} has: choose another."


def wording_faults(rules: "AnyRuleset") -> Iterator[str]:
    """Where a ruleset's Fluent does not parse."""
    from fluent.syntax import FluentParser, ast  # slow to import

    for lang in LANGUAGES:
        text = rules.wording(lang)
        for junk in FluentParser().parse(text).body:
            if isinstance(junk, ast.Junk):
                line = text.count("\n", 0, junk.span.start if junk.span else 0) + 1
                why = junk.annotations[0].message if junk.annotations else "it does not parse"
                first = (junk.content or "").strip().partition("\n")[0][:60]
                yield f"its `{lang}` wording is broken Fluent at line {line} ({first!r}): {why}."
