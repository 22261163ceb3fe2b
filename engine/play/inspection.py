"""Looking a ruleset over before it plays, for the mistakes that would otherwise go wrong in silence."""

import inspect
from collections.abc import Iterator
from typing import Any

import attrs

from turnlog.engine.model.fold import GameEvent
from turnlog.engine.play.action import Action, UseSpecial
from turnlog.engine.play.hooks import AnyRuleset, Ruleset, is_default
from turnlog.engine.play.house_traits import HouseTrait
from turnlog.events.codec import ENGINE_EVENTS
from turnlog.events.errors import Refused
from turnlog.events.marks import fields_of
from turnlog.events.wording.sources import LANGUAGES

_REACT_KEYS = ("do", "actor", "action", "modifiers")


def inspect_ruleset(rules: AnyRuleset) -> None:
    """Refuse a ruleset that cannot work, and say why."""
    if fault := next(_faults(rules), None):
        raise Refused("bad_ruleset", rules=rules.name, fault=fault, case="fault")


def _faults(rules: AnyRuleset) -> Iterator[str]:
    if is_default(rules, "is_down"):
        yield "it has no `is_down`, the one hook that every game must write."
    yield from _misfits(rules)
    yield from _trait_faults(rules.house_traits)
    engines = {kind.tag: kind for kind in ENGINE_EVENTS}
    yield from _tag_faults("event", rules.events, GameEvent, engines)
    yield from _tag_faults("action", rules.actions, Action, {UseSpecial.tag: UseSpecial})
    for event in rules.events:
        if "actor" not in fields_of(event) or "type" in fields_of(event):
            yield f"the event {event.__name__} needs a field `actor`, and cannot have one called `type`."
    for action in rules.actions:
        do, keys = ("react", _REACT_KEYS) if action.reaction else ("act", (*_REACT_KEYS, "end", "anyway"))
        for key in filter(keys.__contains__, fields_of(action)):
            yield f"the action {action.__name__} has a field `{key}`, which is a key of the command `{do}`: rename it."
    if not type(rules).__module__.startswith("turnlog."):  # parsing is slow, and turnlog's tests parse its own
        yield from wording_faults(rules)


def _misfits(rules: AnyRuleset) -> Iterator[str]:
    for name, hook in vars(Ruleset).items():
        if inspect.isfunction(hook) and name[0] != "_" and not is_default(rules, name):
            given = inspect.signature(hook).parameters
            wanted = [name for name in given if name not in ("self", "attributes")]
            named = {name: name for name in wanted if given[name].kind is inspect.Parameter.KEYWORD_ONLY}
            try:
                inspect.signature(getattr(rules, name)).bind(*wanted[: len(wanted) - len(named)], **named)
            except TypeError:
                yield f"its `{name}` has the name of a hook, and does not take ({', '.join(wanted)})."


def _trait_faults(kinds: Any) -> Iterator[str]:
    if not isinstance(kinds, tuple | list):
        yield "its `house_traits` is not a tuple of classes."
        return
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, HouseTrait)):
            yield f"the house trait {kind!r} is not a class derived from HouseTrait."
        elif not isinstance(getattr(kind, "name", None), str):
            yield f"the house trait {kind.__name__} has no `name`."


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


def wording_faults(rules: AnyRuleset) -> Iterator[str]:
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
