"""Refusing, as it is given, a power that the game could not carry out."""

from collections.abc import Collection, Iterator
from typing import Any

from attrs import evolve

from turnlog.engine.play.binding import Binding
from turnlog.engine.play.grants import granted
from turnlog.engine.play.hooks import is_default
from turnlog.engine.play.reckoning import SUCCESSES, check_names, names_in, sample
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.knowledge import plain_sheet
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.expressions import expression
from turnlog.events.patches import mapped
from turnlog.events.powers import Parts, Special
from turnlog.events.sheets import Sheet
from turnlog.events.values import Check, Effect, Lasting, Recurring

_BEFORE_THE_TEST = ("range", "most", "needs", "spares", "area")


def check_sheet(game: Binding, sheet: Sheet) -> None:
    """Refuse a sheet whose specials this game could not carry out."""
    for special in (*sheet.specials.values(), *game.rules.other_specials(sheet).values()):
        check_special(game, special)


def check_special(game: Binding, special: Special, given: Collection[str] = (), *, is_aimed: bool = False) -> None:
    """`given` are the further names that its formulas may use. If it `is_aimed` already, `needs` has a target."""
    rules, names = game.rules, (SUCCESSES, *given)
    for name in (*special.cost, *(special.sustain.cost if special.sustain else ())):
        if name not in rules.spendable:
            raise Refused("unknown_counter", name=quoted(name), hint=suggestion(name, rules.spendable), case="cost")
    for part, amount in _amounts(special):
        check_formula(game, amount, names)
        for name in names_in(amount):
            if name == SUCCESSES and part in _BEFORE_THE_TEST:
                raise Refused("malformed", part=part, given=quoted(amount), case="no_successes")
            if name.startswith("target.") and not (part == "spares" or (part == "needs" and is_aimed)):
                raise Refused("malformed", part=part, given=quoted(amount), case="no_target")
    for amount in [
        each for each in (special.range, special.most, special.needs, special.spares) if isinstance(each, str)
    ]:
        if expression(amount).has_dice:  # whom it may be aimed at must be known beforehand
            raise Refused("malformed", given=quoted(amount), case="no_dice")
    for parts in special.all_parts:
        _check_parts(game, parts, special.test, names)
    if special.test and special.test.against:
        rules.check_special(Special(test=Check(special.test.against)))
    if special.summon:
        sheet = mapped(special.summon.sheet, lambda value: _tried(game, value, names, "summon.sheet"))
        check_sheet(game, game.codec.load(sheet, Sheet, "summon.sheet"))


def check_lasting(game: Binding, lasting: Lasting, names: Collection[str] = ()) -> None:
    """Refuse an effect with two ends, or whose `each_turn` or `grants` this game could not carry out."""
    if lasting.rounds and lasting.turns:
        raise Refused("two_durations")
    for amount in (lasting.rounds, lasting.turns, lasting.times):
        check_formula(game, amount, names)
    if lasting.each_turn:
        _check_parts(game, as_special(lasting.each_turn), lasting.each_turn.test, names)
    if lasting.grants:
        grants = mapped(lasting.grants, lambda value: _tried(game, value, names, "grants"))
        check_sheet(game, granted(game, plain_sheet(game.rules.sheet, None), [Effect("", grants=grants)]))


def as_special(recurring: Recurring) -> Special:
    """What an effect does each turn."""
    return Special(test=recurring.test, damage=recurring.damage, heal=recurring.heal)


@revisable
def check_formula(game: Binding, amount: int | str | None, names: Collection[str]) -> None:
    """Refuse a formula with a name that the game cannot have."""
    check_names(game.rules, amount, names)


def _check_parts(game: Binding, parts: Parts, test: Check | None, names: Collection[str]) -> None:
    rules, harm, healing = game.rules, parts.damage, parts.healing
    amounts = [*parts.drain.values(), *parts.change.values(), parts.push, healing.amount if healing else None]
    for amount in (*amounts, *((harm.amount, harm.pen, harm.soak) if harm else ())):
        check_formula(game, amount, names)
    counted = [name for name in game.counters if name != "damage" and game.is_number(name)]
    for name in [name for name in (*parts.drain, *parts.change) if name not in counted]:
        raise Refused("unknown_counter", name=quoted(name), hint=suggestion(name, counted), case="power")
    harm = harm and evolve(harm, amount=sample(harm.amount), pen=harm.pen if isinstance(harm.pen, int) else 0)
    healing = healing and evolve(healing, amount=sample(healing.amount))
    heal = healing.amount if healing and isinstance(parts.heal, str) else healing
    own = parts if isinstance(parts, Special) else Special(test=test, effect=parts.effect)
    rules.check_special(evolve(own, damage=harm, heal=heal))
    if test and isinstance(test.difficulty, str) and is_default(rules, "passes_against"):
        raise Refused("malformed", case="trait")
    if parts.effect:
        check_lasting(game, parts.effect, names)


def _amounts(special: Special) -> Iterator[tuple[str, int | str | None]]:
    """The numbers that hold for the whole of a use, each with its part."""
    yield from ((part, getattr(special, part)) for part in ("range", "most", "rounds", "needs", "spares"))
    if special.summon:
        yield "summon", special.summon.count
    if area := special.area:
        yield from (("area", each) for each in (area.blast, area.cone, area.around))
    if ground := special.ground:
        yield from (("ground", each) for each in (ground.bright, ground.dim, ground.dark, ground.ring))


def _tried(game: Binding, value: Any, names: Collection[str], path: str) -> Any:
    """A value for a sheet, with a number for a formula."""
    if not (isinstance(value, str) and value.startswith("=")):
        return value
    try:
        expression(value[1:])
    except ValueError:
        raise Refused(
            "malformed", subject=path.partition(".")[0], path=path, given=quoted(value), case="formula"
        ) from None
    check_formula(game, value[1:], names)
    return 4  # which every number on the sheets of the built-in games can be
