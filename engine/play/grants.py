"""What effects and a game's own powers add to a sheet, and taking it off again."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from turnlog.engine.model.state import AnyCombatant, Options
from turnlog.engine.play.binding import Binding
from turnlog.events.frozen import FrozenDict
from turnlog.events.patches import merged, respelt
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


def ungranted(game: Binding, options: Options, bearer: AnyCombatant, ended: Iterable[Effect] = ()) -> Sheet:
    """Their sheet as it was given: without what their effects grant, nor what those granted that have just `ended`.

    What a ruling or a rule has changed meanwhile stays changed.
    """
    sheet, dump = without_implied(game, options, bearer.sheet), game.codec.dump_whole
    if not (effects := [each for each in (*ended, *bearer.effects) if each.grants]):
        return sheet
    before = now = dump(sheet)
    for effect in effects:
        before = merged(before, effect.reverts)
    base = game.codec.load(before, Sheet, "grants")
    lent = [dump(granted(game, base, [each])) for each in effects]
    return game.codec.load(_as_changed(before, now, lent), Sheet, "grants")


def _as_changed(before: Any, now: Any, lent: list[Any]) -> Any:
    """A value as it was `before`, with whatever it has `now` that is none of those that were `lent`."""
    if isinstance(before, Mapping) and isinstance(now, Mapping):
        inner = [each for each in lent if isinstance(each, Mapping)]
        return {key: _as_changed(old, now.get(key), [each.get(key) for each in inner]) for key, old in before.items()}
    if isinstance(before, list) and isinstance(now, list):
        return [item for item in now if item in before or not any(item in each for each in lent if each)]
    return before if now is None or now in lent else now


def as_kept(game: Binding, base: Data, patch: Data) -> dict[str, Any]:
    """A patch for that sheet with its names as the sheet will keep them, or it could not be taken off again."""
    codec = game.codec
    patch = respelt(patch, base, codec.names)
    return respelt(patch, codec.dump_whole(codec.load(merged(base, patch), Sheet, "grants")), codec.names)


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
