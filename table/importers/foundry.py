"""Foundry VTT actor exports: which system wrote one."""

from collections import defaultdict
from itertools import islice
from typing import Any

from turnlog.engine import Refused
from turnlog.engine.importing import Data, FoundrySystem, Key, Note, Notes, Part
from turnlog.events.errors import quoted
from turnlog.events.marks import MAX_NAME
from turnlog.table.files import at_place
from turnlog.table.importers.games import Found, Games
from turnlog.table.importers.salvage import salvaged

_MOST_NAMED, _MOST_ITEMS = 50, 10_000


def read(data: Any, asked: str | None, games: Games, notes: Notes) -> Found:
    """The actor of an export, or those of a list of them."""
    systems = {each.id: (name, each) for name, own in sorted(games.importers.items()) for each in own.systems}
    rules, joins, options = set(), [], Data()
    actors = [Part(each.value) for each in Part(data).members()] if isinstance(data, list) else [Part(data)]
    if sum(len(actor.items()) for actor in actors) > _MOST_ITEMS:
        raise Refused("limit", case="export_items", most=_MOST_ITEMS)
    for actor in actors:
        name = actor["name"].text
        if not name or not actor.system:
            raise Refused("not_an_actor")
        game, system = systems[_system_of(actor, asked, [each for _, each in systems.values()], notes)]
        with at_place(name[:MAX_NAME]):
            join = system.convert(actor, own := notes.about(name))
            _note_the_rest(actor, system, own)
        rules.add(game)
        options |= system.options
        joins.append((name, {"name": name[:MAX_NAME], **salvaged(join, game, own)}))
    if len(rules) != 1:
        raise Refused("not_an_actor", case="list")
    return Found(rules.pop(), joins, options)


def _system_of(actor: Part, asked: str | None, systems: list[FoundrySystem], notes: Notes) -> str:
    stated = actor["_stats.systemId"].text or actor["flags.exportSource.system"].text
    if asked and stated and asked != stated:
        raise Refused("wrong_system", case="stated", stated=quoted(stated), asked=quoted(asked))
    known = [each.id for each in systems]
    if system := stated or asked:
        if system not in known:
            raise Refused("wrong_system", case="unknown", system=quoted(system), systems=", ".join(known))
        if not stated and not systems[known.index(system)].looks_like(actor):
            raise Refused("wrong_system", case="unlike", system=quoted(system), systems=", ".join(known))
        return system
    alike = [each.id for each in systems if each.looks_like(actor)]
    if len(alike) > 1:
        raise Refused("wrong_system", case="either", first=alike[0], second=alike[1])
    if not alike:
        raise Refused("wrong_system", case="shape", systems=", ".join(known))
    notes.add("system-by-shape", system=alike[0])
    return alike[0]


def _note_the_rest(actor: Part, system: FoundrySystem, notes: Notes) -> None:
    """Whatever has been neither read nor spoken of."""
    for part in actor.rejected()[:_MOST_NAMED]:
        notes.add("odd", place=part.place, given=quoted(part.value))
    names, items = defaultdict(list), [item for item in actor.items() if not item.is_settled]
    for item in items:
        if item["type"].text not in system.carried:
            names[item["type"].text].append(item["name"].text)
    for kind, found in names.items():
        notes.add("items-left", kind=Key(kind), names=found)
    owners = [(notes.about(item["name"].text), item) for item in items if item["type"].text in system.carried]
    for own, owner in [(notes, actor), *owners]:
        unread = islice(owner.system.unread(system.inert), _MOST_NAMED + 1)
        if figures := [Note("figure", key=Key(path), value=value) for path, value in unread]:
            figures[_MOST_NAMED:] = [Note("and-more")] * (len(figures) > _MOST_NAMED)
            own.add("left", what=figures)
    if any(each["effects"] for each in (actor, *actor.items())):
        notes.add("active-effects")
