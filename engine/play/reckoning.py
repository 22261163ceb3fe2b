"""Working out a power's formulas. Each name becomes a term, as secret as the sheet that it comes from."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from math import prod
from typing import Any

from attrs import evolve, field, frozen

from turnlog.engine.model.dice import Throw
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.expressions import MOST_DICE, Node, expression
from turnlog.events.formulas import formula
from turnlog.events.frozen import EMPTY, FrozenDict
from turnlog.events.marks import Mark
from turnlog.events.patches import mapped
from turnlog.events.powers import Dealt
from turnlog.events.values import Harm, Term, total

SUCCESSES = "successes"
_LARGEST = 9_999
_OPERATIONS: dict[str, Callable[[list[int]], int]] = {
    "+": sum,
    "-": lambda pair: pair[0] - pair[1],
    "*": prod,
    "/": lambda pair: (2 * pair[0] + pair[1]) // (2 * pair[1]) if pair[1] else 0,
    "min": min,
    "max": max,
}


@frozen
class Scope:
    """Whose traits a formula's names mean, and the numbers that are `given` it, such as `successes`."""

    play: AnyPlay
    user: AnyCombatant
    target: AnyCombatant | None = None
    given: Mapping[str, int] = field(default=EMPTY)

    def at(self, target: AnyCombatant, **given: int) -> "Scope":
        """With a target, and perhaps more numbers."""
        return evolve(self, target=target, given=FrozenDict({**self.given, **given}))

    def number(self, amount: int | str, least: int = 0) -> int:
        """What a formula comes to. Its dice are rolled by the user."""
        value = amount if isinstance(amount, int) else self._value(expression(amount))
        return value if isinstance(amount, int) else max(least, min(_LARGEST, value))

    def filled(self, sheet: Mapping[str, Any]) -> dict[str, Any]:
        """Data for a sheet, in which a text that begins with `=` is a formula."""
        return mapped(sheet, lambda each: self.number(each[1:]) if isinstance(each, str) and each[:1] == "=" else each)

    def dice(self, amount: str) -> tuple[str, tuple[Term, ...]]:
        """A formula as plain dice that are yet to be rolled, and the terms of their fixed part if it names anything."""
        if is_plain_dice(amount):
            return amount, ()
        dice, terms = Counter[int](), list[Term]()
        for sign, node in expression(amount).addends():
            if node.kind == "dice" and sign > 0:
                dice[node.value] += max(0, min(MOST_DICE - dice.total(), self._value(node.parts[0])))
            else:
                label = node.text if any(node.names()) else "fixed"
                terms.append(Term(label, sign * self._value(node), self._owner(node).id))
        fixed = max(-_LARGEST if dice.total() else 0, min(_LARGEST, total(terms)))
        terms.append(Term("limit", fixed - total(terms), self.user.id))
        rolled = "+".join(f"{count}d{sides}" for sides, count in dice.items() if count)
        return f"{rolled}{fixed:+}" if rolled else str(fixed), tuple(term for term in terms if term.value)

    def harm(self, harm: Harm, hits: str | None = None, roll: int = 0, *, in_area: bool = False) -> Dealt:
        """Harm, ready for the rules."""
        amount, terms = self.dice(harm.amount)
        soak = None if harm.soak is None else min(10, self.number(harm.soak, 2))
        worked_out = {"pen": self.number(harm.pen), "successes": self.given.get(SUCCESSES, 0), "roll": roll}
        return Dealt(
            amount,
            kind=harm.kind,
            direct=harm.direct,
            soak=soak,
            terms=terms,
            hits=hits,
            most_hits=self.given.get("pr"),
            in_area=in_area,
            **worked_out,
        )

    def _owner(self, node: Node) -> AnyCombatant:
        return self.target if self.target and any(name.startswith("target.") for name in node.names()) else self.user

    def _value(self, node: Node) -> int:
        if node.kind == "number":
            return node.value
        if node.kind == "name":
            name, owner = node.text.removeprefix("target."), self.play[self._owner(node).id]
            if name == node.text and name in self.given:
                return self.given[name]
            return self.play.rules.value_of(self.play, owner, self.play.rules.known_names.meant(Mark.TRAIT, name))
        parts = [self._value(part) for part in node.parts]
        if node.kind == "dice":
            return self.play.roll(self.user, Throw("amount", max(0, min(MOST_DICE, parts[0])), node.value)).result
        return max(-(10**9), min(10**9, _OPERATIONS[node.kind](parts)))


def is_plain_dice(amount: str) -> bool:
    """Whether it is no more than dice and a number."""
    try:
        return bool(formula(amount))
    except ValueError:
        return False


def sample(amount: str) -> str:
    """Plain dice with the kinds of die that a formula adds up, for a game to accept or refuse."""
    if is_plain_dice(amount):
        return amount
    kinds = {node.value for sign, node in expression(amount).addends() if node.kind == "dice" and sign > 0}
    return "+".join(f"1d{sides}" for sides in sorted(kinds)) or "1"


def check_names(rules: AnyRuleset, amount: int | str | None, given: Collection[str] = (SUCCESSES,)) -> None:
    """Refuse a formula with a name that the game cannot have."""
    known = rules.formula_names()
    for written in names_in(amount):
        name = written.removeprefix("target.")
        if written not in given and rules.known_names.meant(Mark.TRAIT, name) not in known:
            hint = suggestion(name, [*known, *given])
            raise Refused("malformed", given=quoted(amount), name=quoted(written), hint=hint, case="formula_name")


def names_in(amount: int | str | None) -> Iterator[str]:
    """Those that a formula has, as they are written."""
    if isinstance(amount, str) and not is_plain_dice(amount):
        yield from expression(amount).names()
