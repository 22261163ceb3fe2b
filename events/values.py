"""The small values that events are made of."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from attrs import field, frozen

from turnlog.events.frozen import EMPTY
from turnlog.events.marks import (
    Amount,
    Audience,
    ConditionName,
    Cover,
    Keyword,
    Mark,
    Name,
    Point,
    Range,
    Reckoning,
    Rounds,
    Signed,
    TraitName,
    Who,
)


@frozen
class Term:
    """One named part of a number. `of` is whose sheet it comes from, where that is not the event's actor."""

    label: str
    value: int
    of: Who | None = None


def total(terms: Iterable[Term]) -> int:
    """What the terms add up to."""
    result = 0
    for term in terms:  # quicker than `sum`, for so few
        result += term.value
    return result


@frozen
class Modifier:
    """Help (`bonus`) or hindrance (`difficulty`) for the rolls that `applies` names."""

    label: Name
    applies: TraitName = field(default="all", kw_only=True)
    bonus: Signed = field(default=0, kw_only=True)
    difficulty: Signed = field(default=0, kw_only=True)

    def times(self, count: int) -> "Modifier":
        """It, counted so many times."""
        bonus, difficulty = (max(-1_000, min(1_000, each * count)) for each in (self.bonus, self.difficulty))
        return Modifier(self.label, applies=self.applies, bonus=bonus, difficulty=difficulty)


Modifiers = Annotated[tuple[Modifier, ...], Range(0, 100)]


@frozen
class Feature:
    """Cover or a hiding place in the scene."""

    label: Name
    at: Point | None = field(default=None, kw_only=True)
    cover: Cover = field(default=0, kw_only=True)


Temperament = Literal["plain", "cautious", "steady", "reckless"]
Tactics = Literal[Temperament, "bystanders"]


@frozen(kw_only=True)
class Orders:
    """Standing answers. What is left out stays as it was; at first everything is asked."""

    react: Literal["ask", "defend", "never"] | None = None
    reroll: Literal["ask", "never"] | None = None
    turn: Literal["ask", "declared"] | None = None
    targets: tuple[Who, ...] | None = None
    tactics: Tactics | None = None


class Edge(StrEnum):
    """A moment at which effects end."""

    TURN_START = "turn_start"
    TURN_END = "turn_end"
    ROUND_END = "round_end"


@frozen
class Moment:
    """An edge of a round, or of `actor`'s turn in that round."""

    round: int
    edge: Edge = Edge.ROUND_END
    actor: Who | None = None


class Ask(StrEnum):
    """What a prompt waits for."""

    START = "start"
    DESCRIBE = "describe"
    DECLARE = "declare"
    TURN = "turn"
    HELD = "held"
    REACT = "react"
    ROLL = "roll"


@frozen(kw_only=True)
class Check:
    """A test within `apply` or a special.

    A target who passes is spared; a user must pass for anything to happen. Without `by`, the user tests for
    healing and the targets for everything else. `difficulty` is a number, or a formula of the target's traits.
    With `against`, the user rolls once, each target resists with those traits, and the margin is what counts.
    """

    traits: Annotated[tuple[TraitName, ...], Range(1, 4)] = field(kw_only=False)
    by: Literal["target", "user"] | None = None
    bonus: Signed = 0
    difficulty: Annotated[int, Range(1, 1_000)] | TraitName | None = None
    against: Annotated[tuple[TraitName, ...], Range(0, 4)] = ()


@frozen(kw_only=True)
class Harm:
    """Damage from outside the rules. It meets the ruleset's armour unless `direct`.

    In a game that soaks damage with a roll, `soak` is that roll's difficulty.
    """

    amount: Amount = field(kw_only=False)
    kind: Keyword | None = None
    pen: Cover | Reckoning = 0
    direct: bool = False
    soak: Annotated[int, Range(2, 10)] | Reckoning | None = None

    @staticmethod
    def expand(short: object) -> dict[str, Any]:
        """Read the short form, which is the amount alone."""
        return {"amount": short}


@frozen(kw_only=True)
class Healing:
    """Healing that begins with one `kind` of damage, which plain healing may leave."""

    amount: Amount = field(kw_only=False)
    kind: Keyword | None = None


@frozen(kw_only=True)
class Recurring:
    """What an effect does to its bearer as each of their turns begins: a special's test, damage or healing."""

    test: Check | None = None
    damage: Harm | None = None
    heal: Amount | Healing | None = None


@frozen(slots=False)
class Effect:
    """Something that lasts. Everybody can see a `condition`; other effects are known to the bearer's side only.

    `by` is whose power brought it. One that is `tied` to a power of theirs ends when that does. `grants` is a patch
    to the bearer's sheet, and `reverts` takes it off again.
    """

    name: str
    until: Moment | None = field(default=None, kw_only=True)
    condition: bool = field(default=True, kw_only=True)
    other: Who | None = field(default=None, kw_only=True)
    item: Annotated[str | None, Audience.SIDE] = field(default=None, kw_only=True)
    amount: Annotated[int, Audience.SIDE] = field(default=0, kw_only=True)
    modifiers: Annotated[tuple[Modifier, ...], Audience.SIDE] = field(default=(), kw_only=True)
    each_turn: Annotated[Recurring | None, Audience.SIDE] = field(default=None, kw_only=True)
    by: Who | None = field(default=None, kw_only=True)
    tied: Annotated[str | None, Audience.SIDE] = field(default=None, kw_only=True)
    grants: Annotated[Mapping[str, Any], Audience.SIDE] = field(default=EMPTY, kw_only=True, hash=False)
    reverts: Annotated[Mapping[str, Any], Audience.GM] = field(default=EMPTY, kw_only=True, hash=False)


@frozen(kw_only=True)
class Lasting:
    """Conditions and modifiers: for `rounds` rounds counting this one, for the bearer's coming `turns`, or for good.

    The modifiers count so many `times`. `grants` is a patch to the bearer's sheet, whose lists add to the sheet's.
    """

    add: Annotated[tuple[ConditionName, ...], Range(0, 100)] = ()
    remove: tuple[Name, ...] = ()
    modifiers: Modifiers = ()
    rounds: Rounds | Reckoning | None = None
    turns: Rounds | Reckoning | None = None
    each_turn: Recurring | None = None
    times: Amount | None = None
    grants: Annotated[Mapping[Name, Any], Mark.PATCH] = field(default=EMPTY, hash=False)


class Deed:
    """An action with its arguments, as the log holds it. The engine's `Action` adds the rule."""

    __slots__ = ()
    tag: ClassVar[str]


@frozen
class Step:
    """A declared action that waits for its slot, with the dice and modifiers set aside for it."""

    action: Deed
    dice: int | None = None
    shared: bool = False
    modifiers: tuple[Modifier, ...] = ()
