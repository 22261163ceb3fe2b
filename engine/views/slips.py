"""Names on a combatant that have no rule, and are close to one that has."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from turnlog.engine.model.state import AnyCombatant
from turnlog.events.marks import Mark, fields_of, unwrap
from turnlog.events.names import Names


def slips(combatant: AnyCombatant, names: Names) -> list[dict[str, str]]:
    """Each such `name`, once, with its `suggestion`."""
    found = {word: near for mark, word in _named(combatant) if (near := names.near(mark, word))}
    return [{"name": word, "suggestion": near} for word, near in found.items()]


def _named(combatant: AnyCombatant) -> Iterator[tuple[Mark, str]]:
    sheet = combatant.sheet
    traits = [word for field in _trait_tables(sheet.__class__) for word in getattr(sheet, field)]
    traits += [each.applies for owner in (sheet, *combatant.effects) for each in owner.modifiers]
    conditions = list(combatant.conditions)
    for special in sheet.specials.values():
        traits += [*special.test.traits, special.test.difficulty] if special.test else ()
        conditions += special.effect.add if special.effect else ()
    yield from (
        (Mark.TRAIT, word) for word in traits if isinstance(word, str) and word.replace(" ", "_").isidentifier()
    )
    yield from ((Mark.CONDITION, word) for word in conditions)


@cache
def _trait_tables(sheet: Any) -> list[str]:
    """The fields that list traits, or are keyed by them."""
    firsts = {field.name: get_args(unwrap(field.type)[0])[:1] for field in fields_of(sheet).values()}
    return [name for name, first in firsts.items() if first and Mark.TRAIT in unwrap(first[0])[1]]
