"""Patches to JSON data."""

from collections.abc import Callable, Mapping
from typing import Any

from turnlog.events.marks import Mark
from turnlog.events.names import NO_NAMES, Names


def merged(
    base: Mapping[str, Any], patch: Mapping[str, Any], *, any_case: bool = False, names: Names = NO_NAMES
) -> dict[str, Any]:
    """Merge by key at every depth. None removes. With `any_case`, a key also finds the one that differs only so.

    A trait is then found by its other `names` too.
    """
    result = dict(base)
    for given, value in patch.items():
        key = _known_as(given, result, names) if any_case else given
        if value is None:
            result.pop(key, None)
        elif isinstance(value, Mapping):
            inner = result.get(key)
            result[key] = merged(inner if isinstance(inner, Mapping) else {}, value, any_case=any_case, names=names)
        else:
            result[key] = value
    return result


def respelt(patch: Mapping[str, Any], data: Mapping[str, Any], names: Names) -> dict[str, Any]:
    """A patch with its keys as some data has them, in case and among the other `names` of a trait."""
    found = {}
    for given, value in patch.items():
        inner = data.get(key := _known_as(given, data, names))
        found[key] = (
            respelt(value, inner, names) if isinstance(value, Mapping) and isinstance(inner, Mapping) else value
        )
    return dict(sorted(found.items()))


def _known_as(key: str, known: Mapping[str, Any], names: Names) -> str:
    alike = [] if key in known else [each for each in known if each.casefold() == key.casefold()]
    if not alike and key not in known and (trait := names.meant(Mark.TRAIT, key)) in known:
        return trait
    return alike[0] if len(alike) == 1 else key


def mapped(data: Mapping[str, Any], change: Callable[[Any], Any]) -> dict[str, Any]:
    """With each value that is no table changed, at every depth."""
    return {
        key: mapped(each, change) if isinstance(each, Mapping) else change(each) for key, each in sorted(data.items())
    }
