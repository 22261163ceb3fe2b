"""Setting off a table's own traits, whether they are data or Python. Nothing that one does sets off another."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from turnlog.engine.model.state import AnyCombatant, Options
from turnlog.engine.play import specials
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.play.house_traits import HouseTrait, Occasion
from turnlog.engine.play.reckoning import Scope
from turnlog.events.combatants import Triggered
from turnlog.events.house_rules import HouseRule, Trigger
from turnlog.events.names import folded
from turnlog.events.values import Modifier

Own = HouseRule | HouseTrait[Any, Any]


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[str, int]:
    """A name without case or separators, and the rating after it."""
    found = re.fullmatch(r"(.*?)\(?([0-9]{1,3})\)?", word := folded(text))
    return (found[1], int(found[2])) if found else (word, 1)


def rule_for(rules: AnyRuleset, options: Options, text: str) -> tuple[str, Own, int] | None:
    """The name, the rule and the rating of a word on a sheet, if the table has a rule for it."""
    own: dict[str, Own] = {**{kind.name: kind() for kind in rules.house_traits}, **options.house_rules}
    for key, rating in ((folded(text), 1), _read(text)):
        if name := next((name for name in own if folded(name) == key), None):
            return name, own[name], rating
    return None


def _borne(run: Execution, bearer: AnyCombatant, *, armed: bool) -> list[tuple[str, Own, int]]:
    striking = run.striking
    qualities = striking.qualities if armed and striking and striking.attacker == bearer.id else ()
    found = (rule_for(run.rules, run.options, text) for text in (*run.rules.traits_of(bearer.sheet), *qualities))
    return list({each[0]: each for each in found if each}.values())


def _target(run: Execution, bearer: AnyCombatant) -> AnyCombatant | None:
    striking = run.striking
    return run.state.combatants.get(striking.target or "") if striking and striking.attacker == bearer.id else None


def modifiers(run: Execution, roller: AnyCombatant) -> Iterator[Modifier]:
    """What they add to somebody's rolls just now."""
    other = _target(run, roller)
    yield from run.boosts.get(roller.id, ())
    for _, rule, rating in _borne(run, roller, armed=True):
        if isinstance(rule, HouseTrait):
            yield from rule.modifiers(Occasion(play=run, bearer=roller, other=other, rating=rating))
            continue
        scope = Scope(run, roller, other, {"rating": rating, "dealt": 0})
        for each in rule.triggers:
            if each.on != "test" and each.modifiers and (each.on or _is_due(each, scope)):
                yield from _rated(each.modifiers, rating)


def _rated(given: Sequence[Modifier], rating: int) -> list[Modifier]:
    return [modifier.times(rating) for modifier in given]


def _is_due(trigger: Trigger, scope: Scope) -> bool:
    """What it needs of a target, it lacks where there is none."""
    return not trigger.needs or bool((scope.target or "target." not in trigger.needs) and scope.number(trigger.needs))


def set_off(
    run: Execution,
    on: str,
    bearer: AnyCombatant,
    other: AnyCombatant | None = None,
    dealt: int = 0,
    tags: Sequence[str] = (),
) -> None:
    """Let each of somebody's traits do what it does on that occasion."""
    if run.in_a_trigger:
        return
    other, striking = other or (_target(run, bearer) if on == "test" else None), run.striking
    borne = _borne(run, bearer, armed=on not in ("hurt", "turn"))
    run.in_a_trigger, run.striking = True, None
    try:
        for name, rule, rating in borne:
            if (now := run.state.combatants.get(bearer.id)) is None or now.down:
                return
            other = other and run.state.combatants.get(other.id)
            occasion = Occasion(play=run, bearer=now, other=other, rating=rating, dealt=dealt, tags=tags)
            if isinstance(rule, HouseTrait):
                _call(run, name, getattr(rule, f"on_{on}"), occasion)
            for trigger in rule.triggers if isinstance(rule, HouseRule) else ():
                if trigger.on == on and (on != "test" or trigger.applies in tags):
                    run.attempt(partial(_go_off, run, name, trigger, occasion))
    finally:
        run.in_a_trigger, run.striking = False, striking


def _call(run: Execution, name: str, hook: Any, occasion: Occasion[Any, Any]) -> None:
    """It is told only if it does something."""
    run.record(Triggered(occasion.bearer.id, name))
    told = len(run.events)
    hook(occasion)
    if len(run.events) == told:
        del run.events[-1]


def _go_off(run: Execution, name: str, trigger: Trigger, occasion: Occasion[Any, Any]) -> None:
    bearer, other, given = run[occasion.bearer.id], occasion.other, {"rating": occasion.rating, "dealt": occasion.dealt}
    if not _is_due(trigger, Scope(run, bearer, other, given)):
        return
    run.emit(Triggered(bearer.id, name))
    targets = [run[other.id]] if other else [] if trigger.on == "hurt" else [bearer]
    specials.go_off(run, trigger.as_special(), name, bearer, targets, given)
    if trigger.on == "test":
        run.boosts[bearer.id] = (*run.boosts.get(bearer.id, ()), *_rated(trigger.modifiers, occasion.rating))
