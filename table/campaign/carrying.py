"""Carrying what happened to somebody in a fight onto a character who may have changed meanwhile."""

from collections.abc import Mapping
from typing import Any

from turnlog.table.campaign.cards import Data


def with_change(own: Any, before: Any, after: Any) -> Any:
    """`own`, changed as `before` became `after`. Where both changed one value, `after` wins. None is a missing key."""
    if before == after:
        return own
    if own == before:
        return after
    if isinstance(own, Mapping) and isinstance(after, Mapping):
        before = before or {}
        removed = [key for key in before if key not in own and isinstance(before[key], Mapping)]
        found = {key: with_change(own.get(key), before.get(key), after.get(key)) for key in {**own, **after}}
        return {key: value for key, value in found.items() if value is not None and key not in removed}
    return after


def with_counts(own: Any, before: Any, after: Any, fresh: Any) -> Any:
    """The same for counters, where two changes add up. One that is missing is as it is when `fresh`."""
    if before == after:
        return own
    if own == before:
        return after
    given = next(each for each in (own, before, after) if each is not None)
    own, before, after = (fresh if each is None else each for each in (own, before, after))
    if isinstance(given, Mapping):
        tables = [each or {} for each in (own, before, after, fresh)]
        keys = {**tables[0], **tables[2]}
        found = {key: with_counts(*(each.get(key) for each in tables)) for key in keys}
        return {key: value for key, value in found.items() if value is not None}
    if isinstance(given, list):
        own, before, after = own or [], before or [], after or []
        gained = [each for each in after if each not in before and each not in own]
        return [each for each in own if each in after or each not in before] + gained
    if type(given) is int:
        count = max(0, (own or 0) + (after or 0) - (before or 0))
        return min(count, max(fresh, own, after)) if fresh else count  # what is spent fills up no further
    return after


def renamed_gear(state: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> Any:
    """Counters that follow a weapon to its new name. It is the same weapon if at most one figure differs."""
    names: dict[str, str] = {}
    for key, table in old.items():
        if isinstance(table, Mapping) and isinstance(now := new.get(key), Mapping):
            added = {name: each for name, each in now.items() if name not in table and isinstance(each, Mapping)}
            for name in (name for name in table if name not in now and isinstance(table[name], Mapping)):
                nearest = min(((_differences(table[name], each), other) for other, each in added.items()), default=None)
                if nearest and nearest[0] <= 1:
                    names[name] = nearest[1]
                    del added[nearest[1]]
    return {counter: _renamed(value, names) for counter, value in state.items()} if names and state else state


def _differences(one: Mapping[str, Any], other: Mapping[str, Any]) -> int:
    return sum(one.get(key) != other.get(key) for key in {*one, *other})


def _renamed(value: Any, names: Data) -> Any:
    if isinstance(value, Mapping):
        return {names.get(key, key): each for key, each in value.items()}
    if isinstance(value, list):
        return [names.get(each, each) if isinstance(each, str) else each for each in value]
    return value
