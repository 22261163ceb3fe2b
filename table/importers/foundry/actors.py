"""Foundry VTT actor exports: which system wrote one."""

import re
from collections import defaultdict
from itertools import islice
from typing import Any

from turnlog.engine import Refused
from turnlog.events.errors import quoted
from turnlog.events.marks import MAX_NAME
from turnlog.table.files import at_place
from turnlog.table.importers.foundry import dark_heresy, world_of_darkness
from turnlog.table.importers.foundry.exports import Part
from turnlog.table.importers.notation import Placed
from turnlog.table.importers.notes import Key, Note, Notes

_DARKNESS = "worldofdarkness"
SYSTEMS = (dark_heresy.FIRST, dark_heresy.SECOND, _DARKNESS)
_MOST_NAMED, _MOST_ITEMS = 50, 10_000


def read(data: Any, system: str | None, notes: Notes) -> tuple[str, list[Placed]]:
    """The ruleset, and the `join` of each actor in an export, or in a list of them."""
    rules, joins = set(), []
    actors = [Part(each.value) for each in Part(data).members()] if isinstance(data, list) else [Part(data)]
    if sum(len(actor.items()) for actor in actors) > _MOST_ITEMS:
        raise Refused("limit", case="export_items", most=_MOST_ITEMS)
    for actor in actors:
        name = actor["name"].text
        if not name or not actor.system:
            raise Refused("not_an_actor")
        found, own = _system_of(actor, system, notes), notes.about(name)
        with at_place(name[:MAX_NAME]):
            if found == _DARKNESS:
                join = world_of_darkness.convert(actor, own)
                _note_the_rest(actor, world_of_darkness.CARRIED, world_of_darkness.INERT, own)
            else:
                join = dark_heresy.convert(actor, found, own)
                _note_the_rest(actor, dark_heresy.CARRIED, dark_heresy.INERT, own)
        rules.add("pool" if found == _DARKNESS else "d100")
        joins.append((name, {"name": name, **join}))
    if len(rules) != 1:
        raise Refused("not_an_actor", case="list")
    return rules.pop(), joins


def _system_of(actor: Part, asked: str | None, notes: Notes) -> str:
    stated = actor["_stats.systemId"].text or actor["flags.exportSource.system"].text
    if asked and stated and asked != stated:
        raise Refused("wrong_system", case="stated", stated=quoted(stated), asked=quoted(asked))
    if system := stated or asked:
        if system not in SYSTEMS:
            raise Refused("wrong_system", case="unknown", system=quoted(system), systems=", ".join(SYSTEMS))
        return system
    if actor.system["attributes.dexterity"] and actor.system["health.damage"]:
        notes.add("system-by-shape", system=_DARKNESS)
        return _DARKNESS
    if actor.system["characteristics"]:
        raise Refused("wrong_system", case="either", first=dark_heresy.FIRST, second=dark_heresy.SECOND)
    raise Refused("wrong_system", case="shape")


def _note_the_rest(actor: Part, carried: tuple[str, ...], inert: re.Pattern[str], notes: Notes) -> None:
    """Whatever has been neither read nor spoken of."""
    names, items = defaultdict(list), [item for item in actor.items() if not item.is_settled]
    for item in items:
        if item["type"].text not in carried:
            names[item["type"].text].append(item["name"].text)
    for kind, found in names.items():
        notes.add("items-left", kind=Key(kind), names=found)
    owners = [(notes.about(item["name"].text), item) for item in items if item["type"].text in carried]
    for own, owner in [(notes, actor), *owners]:
        unread = islice(owner.system.unread(inert), _MOST_NAMED + 1)
        if figures := [Note("figure", key=Key(path), value=value) for path, value in unread]:
            figures[_MOST_NAMED:] = [Note("and-more")] * (len(figures) > _MOST_NAMED)
            own.add("left", what=figures)
    if any(each["effects"] for each in (actor, *actor.items())):
        notes.add("active-effects")
