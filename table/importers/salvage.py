"""Keeping what the rules accept of an actor. An export cannot be mended by hand as a roster can."""

from collections.abc import Callable
from functools import partial
from typing import Any

from turnlog.engine import Encounter, Refused
from turnlog.engine.importing import Data, Key, Notes
from turnlog.events.errors import quoted


def salvaged(join: Data, rules: str, notes: Notes) -> Data:
    """Its `sheet` and `state` without the values that would have it refused, each of which gets a note."""

    def accepts(**parts: Any) -> bool:
        try:
            Encounter.create(rules).submit({"do": "join", "id": "actor", "side": "actors", **parts})
        except Refused:
            return False
        return True

    if accepts(**join):
        return join
    sheet = _kept(join["sheet"], lambda part: accepts(sheet=part), "", notes)
    if not accepts(sheet=sheet):  # no one value is at fault, and the refusal will say what is
        return join | {"sheet": sheet}
    state = _kept(join.get("state", {}), lambda part: accepts(sheet=sheet, state=part), "", notes)
    return join | {"sheet": sheet, "state": state}


def _kept(value: Any, accepts: Callable[[Any], bool], path: str, notes: Notes) -> Any:
    """Each member of a refused table or list is tried alone. None stands for what is left out."""
    if accepts(value):
        return value
    if isinstance(value, dict) and accepts({}):

        def alone(key: str, each: Any) -> bool:
            return accepts({key: each})

        kept = {key: _kept(each, partial(alone, key), f"{path}.{key}", notes) for key, each in value.items()}
        return {key: each for key, each in kept.items() if each is not None}
    if isinstance(value, list) and accepts([]):
        members = (_kept(each, lambda member: accepts([member]), path, notes) for each in value)
        return [each for each in members if each is not None]
    notes.add("odd", place=Key(path.lstrip(".")), given=quoted(value))
    return None
