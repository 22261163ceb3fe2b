"""Checking a feed that a player saved.

What a seat is told changes between releases, so a saved entry need not equal today's. It must have the entry's
receipt and every event that the seat is told today, and all that it says must be in the log.
"""

from collections.abc import Mapping
from typing import Any

from turnlog.engine import Snapshot

_MISSING = object()


def is_true(shown: Mapping[str, Any], entry: Snapshot, player: str) -> bool:
    """Whether a player could truthfully have been shown that of an entry, which is given as the GM's snapshot."""
    due, events = entry.seen_by(player).told(), shown.get("events")
    if shown.get("receipt") != due["receipt"] or not isinstance(events, list):
        return False
    if events == due["events"]:
        return True
    kinds = iter([event.get("type") for event in events if isinstance(event, dict)])
    if not all(event["type"] in kinds for event in due["events"]):
        return False
    veils, facts = entry.rules.veiled_purposes, entry.told()["events"]
    versions = ((fact, fact | {"purpose": veils.get(fact.get("purpose"))}) for fact in facts)
    return all(any(_is_part(event, fact) or _is_part(event, veiled) for fact, veiled in versions) for event in events)


def _is_part(shown: Any, whole: Any) -> bool:
    """A seat may lack keys and items, have null for a hidden id, and have several terms as their sum."""
    if isinstance(shown, dict) and isinstance(whole, dict):
        return all(_is_part(value, whole.get(key, _MISSING)) for key, value in shown.items())
    if isinstance(shown, list) and isinstance(whole, list):
        if _are_terms(shown) and _are_terms(whole):
            named = all(any(_is_part(term, each) for each in whole) for term in shown if term["label"] != "unseen")
            return named and _sum(shown) == _sum(whole)
        rest = iter(whole)
        may_lack = not any(isinstance(item, int) for item in whole)  # no die or coordinate is ever left out
        return all(any(_is_part(item, each) for each in rest) for item in shown) if may_lack else shown == whole
    return bool(shown == whole) or (shown is None and isinstance(whole, str))


def _are_terms(items: list[Any]) -> bool:
    return all(isinstance(each, dict) and "label" in each and type(each.get("value")) is int for each in items)


def _sum(terms: list[dict[str, int]]) -> int:
    return sum(term["value"] for term in terms)
