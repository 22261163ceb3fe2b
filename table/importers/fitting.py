"""Fitting what was read to a revision of the rules, and saying what the rules will make nothing of."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args, get_origin

import attrs

from turnlog.engine import Encounter
from turnlog.engine.importing import Data, Key, Note, Notes
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.marks import fields_of, unwrap
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.table.importers.games import importers_of
from turnlog.table.language.spelling import spell


def fitted(join: Data, game: AnyRuleset, revision: int | None, notes: Notes) -> Data:
    """A `join` without what later revisions brought."""
    lost = list[Note]()
    join = join | {"sheet": _without_lacking(join.get("sheet", {}), game.sheet, game, "", lost)}
    if fit := importers_of(game).fit:
        join = fit(join, lost)
    if lost:
        notes.about(str(join.get("name") or join.get("id"))).add("later-revision", revision=revision, lost=lost)
    return join


def _without_lacking(data: Any, kind: Any, game: AnyRuleset, owner: str, lost: list[Note]) -> Any:
    kind = unwrap(kind)[0]
    if not isinstance(data, dict):
        return data
    if get_origin(kind) is Mapping:
        return {key: _without_lacking(each, get_args(kind)[1], game, key, lost) for key, each in data.items()}
    if not attrs.has(kind):
        return data
    present = game.codec.fields(kind)
    lacking = [key for key in data if key in fields_of(kind) and key not in present]
    figures = [Note("figure", key=Key(key), value=spell(data[key])) for key in lacking if data[key]]
    lost += [Note("owned", owner=owner, figure=each) if owner else each for each in figures]
    return {
        key: _without_lacking(each, present[key].type, game, owner, lost) if key in present else each
        for key, each in data.items()
        if key not in lacking
    }


def note_ruleless(fight: Encounter, notes: Notes) -> None:
    """Note what is on the sheets and has no rule: what lacks one, and what needs none."""
    for each in fight.snapshot().view()["combatants"].values():
        own = notes.about(each["name"])
        for owner, names in each.get("not_applied", {}).items():
            own.add("no-rule", place=_place(owner), names=list(names))
        for owner, names in each.get("needs_no_rule", {}).items():
            own.add("needs-no-rule", place=_place(owner), names=list(names))


def _place(owner: str) -> Key | str:
    return Key(owner) if owner in ("talents", "traits") else owner


def slips(fight: Encounter, lang: str) -> Iterator[str]:
    """The names that look like a slip for one that has a rule."""
    for each in fight.snapshot().view()["combatants"].values():
        for slip in each.get("warnings", ()):
            yield slip_told(catalogue(fight.ruleset, lang), each["name"], **slip)


def slip_told(words: Catalogue, actor: str, name: str, suggestion: str) -> str:
    """A slip in words. What was meant is an id, perhaps with a rating after it."""
    id, space, rating = suggestion.partition(" ")
    return words.say("slip", actor=actor, name=name, suggestion=words.plain(id) + space + rating)
