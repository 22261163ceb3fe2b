"""The small values that events are made of."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from attrs import field, frozen

from turnlog.events.frozen import EMPTY, replace
from turnlog.events.marks import (
    Amount,
    Audience,
    ConditionName,
    Count,
    Cover,
    Keyword,
    Metres,
    Name,
    Point,
    Range,
    Reckoning,
    Rounds,
    Signed,
    TraitName,
    Who,
    fields_of,
    marked,
)


@frozen
class Term:
    """One named part of a number. `of` is whose sheet it comes from, where that is not the event's actor."""

    label: str
    value: int
    of: Who | None = None


def total(terms: Iterable[Term]) -> int:
    """What the terms add up to."""
    return sum([term.value for term in terms])


@frozen
class Modifier:
    """Help (`bonus`) or hindrance (`difficulty`) for the rolls that `applies` names."""

    label: Name
    applies: TraitName = field(default="all", kw_only=True)
    bonus: Signed = field(default=0, kw_only=True)
    difficulty: Signed = field(default=0, kw_only=True)


Modifiers = Annotated[tuple[Modifier, ...], Range(0, 100)]


@frozen
class Feature:
    """Cover or a hiding place in the scene."""

    label: Name
    at: Point | None = field(default=None, kw_only=True)
    cover: Cover = field(default=0, kw_only=True)


Tactics = Literal["plain", "cautious", "steady", "reckless"]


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
class Dealt(Harm):
    """Harm whose formulas are worked out: its `amount` is plain dice, and `terms` say what its fixed part is made of.

    With `hits`, it comes of a test that was passed by so many `successes` on that `roll`.
    """

    pen: int = 0
    soak: int | None = None
    terms: tuple[Term, ...] = ()
    hits: str | None = None
    successes: int = 0
    roll: int = 0
    most_hits: int | None = None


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
    grants: Mapping[Name, Any] = field(default=EMPTY, hash=False)


@frozen(kw_only=True)
class Parts:
    """What a power does to somebody.

    `drain` moves counters from them to the user, `change` adds to their counters, and `push` is metres from the user.
    With `hides`, they are hidden.
    """

    damage: Harm | None = None
    heal: Amount | Healing | None = None
    effect: Lasting | None = None
    drain: Mapping[Keyword, Amount] = EMPTY
    change: Mapping[Keyword, Amount] = EMPTY
    push: Amount | None = None
    hides: bool = False

    @property
    def healing(self) -> Healing | None:
        """Its `heal` in the long form."""
        return Healing(self.heal) if isinstance(self.heal, str) else self.heal


@frozen(kw_only=True)
class Outcome(Parts):
    """What is also done, to the target and the user's `self`, if the successes are `from` one number `to` another."""

    from_: Count = 0
    to: Count | None = None
    self_: Parts | None = None


@frozen(kw_only=True)
class Area:
    """Metres: of a `blast` round a target or a place, of a `cone` toward one, or all `around` the user."""

    blast: Amount | None = None
    cone: Amount | None = None
    around: Amount | None = None

    def __attrs_post_init__(self) -> None:
        if [self.blast, self.cone, self.around].count(None) != 2:
            raise ValueError("it needs one of `blast`, `cone` and `around`.")


@frozen(kw_only=True)
class Uses:
    """How often a power may be used in one `round`, and in one `fight`."""

    round: Rounds | None = None
    fight: Rounds | None = None


@frozen(kw_only=True)
class Summons:
    """So many combatants with that `sheet`, who join beside the user. A number in it may be a formula, after a `=`."""

    name: Name
    sheet: Mapping[Name, Any] = field(default=EMPTY, hash=False)
    count: Amount = "1"


@frozen(kw_only=True)
class Conjured:
    """What a power puts on the ground where it is aimed: a light of those radii, or a `ring` of wall of that `kind`."""

    bright: Amount | None = None
    dim: Amount | None = None
    dark: Amount | None = None
    ring: Amount | None = None
    kind: Literal["wall", "window", "low", "curtain"] = "wall"


if TYPE_CHECKING:  # to a checker any word will do, so that a game's subclass of `Special` may list its own
    Share = str
else:
    Share = Literal["free", "half", "full"]


@frozen(kw_only=True)
class Upkeep:
    """What sustaining a power `takes` and `cost`s in each of its user's later turns."""

    takes: Share = "free"
    cost: Mapping[Keyword, Count] = EMPTY


@frozen(kw_only=True)
class Special(Parts):
    """A power, or any action that the rules lack, kept on a sheet. `takes` is its share of a turn.

    With a `range` its user must see the target, and with `eyes` be seen by them too. What it summons or conjures stays
    for so many `rounds`, or while it is sustained.
    """

    takes: Share = "free"
    attack: bool = False
    test: Check | None = None
    cost: Mapping[Keyword, Count] = EMPTY
    range: Metres | Reckoning | None = None
    eyes: bool = False
    area: Area | None = None
    most: Amount | None = None
    hits: Literal["bolt", "barrage", "storm"] | None = None
    outcomes: Annotated[tuple[Outcome, ...], Range(0, 20)] = ()
    self_: Parts | None = None
    sustain: Upkeep | None = None
    uses: Uses | None = None
    summon: Summons | None = None
    ground: Conjured | None = None
    rounds: Rounds | Reckoning | None = None

    @property
    def user_tests(self) -> bool:
        """Whether it has a test that is its user's, rather than each target's."""
        if self.test is None:
            return False
        return (self.test.by or ("user" if self.heal is not None or self.test.against else "target")) == "user"

    @property
    def all_parts(self) -> list[Parts]:
        """Itself, its outcomes, and what each does to the user."""
        return [each for whole in (self, *self.outcomes) for each in (whole, whole.self_) if each]  # type: ignore[attr-defined]


@frozen(kw_only=True)
class Sheet:
    """What rarely changes about a combatant. Each ruleset adds its own fields."""

    modifiers: Modifiers = ()
    specials: Mapping[Name, Special] = EMPTY


@frozen(kw_only=True, slots=False)
class Status:
    """What a fight wears down. Each ruleset adds its own counters."""

    damage: Count = 0

    def with_damage(self, damage: int, kind: str | None = None) -> Self:
        """This status with that much damage in all. The fold calls it, so it holds bookkeeping and no rule."""
        return replace(self, damage=damage)

    def refreshed(self) -> Self:
        """This status without what lasts only a round. The fold calls it as each round opens."""
        return self


@frozen
class Standing:
    """What a ruling can set in every game, beside the ruleset's counters."""

    at: Point | None = None
    initiative: Signed | None = None
    cover: Cover = 0
    hidden: bool = False


def counters(status: type[Status]) -> list[str]:
    """The fields of a status that its side can see and that a ruling can change."""
    private = marked(status, Audience.OWNER)
    return [name for name in fields_of(status) if name not in private]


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
