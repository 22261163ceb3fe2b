"""What effects and a game's own powers add to a sheet, and taking it off again."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from turnlog.engine.model.state import AnyCombatant, Options
from turnlog.engine.play.binding import Binding
from turnlog.events.frozen import FrozenDict
from turnlog.events.patches import merged
from turnlog.events.sheets import Sheet
from turnlog.events.values import Effect

Data = Mapping[str, Any]


def with_implied(game: Binding, options: Options, sheet: Sheet) -> Sheet:
    """With the powers that the game gives such a sheet, under any of its own of the same name."""
    implied = game.rules.implied_specials(sheet, options)
    return evolve(sheet, specials=FrozenDict(sorted({**implied, **sheet.specials}.items()))) if implied else sheet


def without_implied(game: Binding, options: Options, sheet: Sheet) -> Sheet:
    """As it was given."""
    if not (implied := game.rules.implied_specials(sheet, options)):
        return sheet
    return evolve(
        sheet, specials=FrozenDict(pair for pair in sheet.specials.items() if pair[1] != implied.get(pair[0]))
    )


def granted(game: Binding, sheet: Sheet, effects: Iterable[Effect]) -> Sheet:
    """With what those effects grant."""
    data = game.codec.dump_whole(sheet)
    for effect in effects:
        data = merged(data, _added_to(data, effect.grants))
    return game.codec.load(data, Sheet, "grants")


def ungranted(game: Binding, bearer: AnyCombatant, ended: Iterable[Effect] = ()) -> Sheet:
    """Their sheet without what their effects grant, nor what those granted that have just `ended`."""
    patches = [each.reverts for each in (*ended, *bearer.effects) if each.grants]
    data = game.codec.dump_whole(bearer.sheet) if patches else {}
    for patch in patches:
        data = merged(data, patch)
    return game.codec.load(data, Sheet, "grants") if patches else bearer.sheet


def undoing(base: Data, patch: Data) -> dict[str, Any]:
    """The patch that puts back whatever one changes."""
    return {
        key: undoing(base[key], value)
        if isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        else base.get(key)
        for key, value in patch.items()
    }


def _added_to(base: Data, patch: Data) -> dict[str, Any]:
    """A patch whose lists go on from those of the base."""
    found = dict(patch)
    for key, value in patch.items():
        if isinstance(value, list) and isinstance(old := base.get(key), list):
            found[key] = [*old, *(each for each in value if each not in old)]
        elif isinstance(value, Mapping) and isinstance(old := base.get(key), Mapping):
            found[key] = _added_to(old, value)
    return found
