"""The GM's own tables of critical hits, psychic phenomena, perils and shock."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Self, TypeVar

from attrs import evolve, frozen

from turnlog.engine.rules.d100.characteristics import check_test
from turnlog.engine.ruleset import (
    EMPTY,
    Amount,
    Area,
    Check,
    Harm,
    Keyword,
    Lasting,
    Outcome,
    Range,
    Refused,
    Special,
    Text,
)

Number = Annotated[int, Range(1, 100_000)]
Part = Literal[
    "head", "arm", "body", "leg", "right_arm", "left_arm", "right_leg", "left_leg", "motive", "hull", "weapon", "turret"
]
VEHICLE_PARTS = ("motive", "hull", "weapon", "turret")


@frozen(kw_only=True)
class Row:
    """One `row` of a table, or all from it `to` a later one: a `text` to tell, and any `damage`, `effect` and `change`.

    Its `outcomes` go by the degrees of a `test`, and befall all within `radius` metres.
    """

    row: Number
    to: Number | None = None
    text: Text = ""
    damage: Harm | None = None
    effect: Lasting | None = None
    change: Mapping[Keyword, Amount] = EMPTY
    test: Check | None = None
    outcomes: Annotated[tuple[Outcome, ...], Range(0, 20)] = ()
    radius: Amount | None = None

    def as_special(self) -> Special:
        """All of it, to be checked."""
        parts = {name: getattr(self, name) for name in ("damage", "effect", "change", "test", "outcomes")}
        return Special(**parts, area=Area(blast=self.radius) if self.radius else None)

    def at(self, location: str) -> Self:
        """With `useless` made the condition of the limb that was hit."""
        if not location.endswith(("_arm", "_leg")):
            return self

        def placed(effect: Lasting | None) -> Lasting | None:
            names = (f"useless_{location}" if name == "useless" else name for name in (effect.add if effect else ()))
            return effect and evolve(effect, add=tuple(names))

        outcomes = tuple(evolve(each, effect=placed(each.effect)) for each in self.outcomes)
        return evolve(self, effect=placed(self.effect), outcomes=outcomes)

    def __attrs_post_init__(self) -> None:
        if self.to is not None and self.to < self.row:
            raise Refused("malformed", first=self.row, last=self.to, case="backward")
        if self.effect and self.effect.rounds and self.effect.turns:
            raise Refused("two_durations")
        if self.effect and self.effect.each_turn:
            check_test(self.effect.each_turn.test)


@frozen(kw_only=True)
class CriticalRow(Row):
    """A row for one `type` of damage and one `location`. Without either, it serves for all."""

    type: Keyword | None = None
    location: Part | None = None

    def serves(self, kind: str | None, location: str) -> bool:
        """Whether it is in the table for that hit. An `arm` or a `leg` is either one."""
        return self.type in (None, kind) and self.location in (None, location, location.rpartition("_")[2])


R = TypeVar("R", bound=Row)


def looked_up(rows: Iterable[R], number: int) -> R | None:
    """The first row that holds that number."""
    return next((each for each in rows if each.row <= number <= (each.to or each.row)), None)
