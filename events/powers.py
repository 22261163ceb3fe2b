"""The language of powers."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from attrs import field, frozen

from turnlog.events.errors import Refused
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import (
    Amount,
    Count,
    Keyword,
    Mark,
    Metres,
    Name,
    Range,
    Reckoning,
    Rounds,
)
from turnlog.events.values import Check, Harm, Healing, Lasting, Term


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
    in_area: bool = False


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

    def __attrs_post_init__(self) -> None:
        if self.to is not None and self.to < self.from_:
            raise Refused("malformed", first=self.from_, last=self.to, case="outcome")


@frozen(kw_only=True)
class Area:
    """Metres: of a `blast` round a target or a place, of a `cone` toward one, or all `around` the user."""

    blast: Amount | None = None
    cone: Amount | None = None
    around: Amount | None = None

    def __attrs_post_init__(self) -> None:
        if [self.blast, self.cone, self.around].count(None) != 2:
            raise Refused("malformed", case="shape")


@frozen(kw_only=True)
class Uses:
    """How often a power may be used in one `round`, and in one `fight`."""

    round: Rounds | None = None
    fight: Rounds | None = None


@frozen(kw_only=True)
class Summons:
    """So many combatants with that `sheet`, who join beside the user. A number in it may be a formula, after a `=`."""

    name: Name
    sheet: Annotated[Mapping[Name, Any], Mark.PATCH] = field(default=EMPTY, hash=False)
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
    for so many `rounds`, or while it is sustained. A `reaction` answers an attack, and is aimed at the attacker.
    It cannot be used unless its `needs` come to more than 0, and has no hold on one for whom `spares` does.
    One of several `steps` is paid for at each, and acts at the last.
    """

    takes: Share = "free"
    attack: bool = False
    reaction: bool = False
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
    needs: Reckoning | None = None
    spares: Reckoning | None = None
    steps: Annotated[int, Range(1, 20)] = 1

    @property
    def user_tests(self) -> bool:
        """Whether it has a test that is its user's, rather than each target's."""
        if self.test is None:
            return False
        is_own = self.heal is not None or self.test.against or self.reaction
        return (self.test.by or ("user" if is_own else "target")) == "user"

    @property
    def is_aimed(self) -> bool:
        """Whether it is meant for somebody else."""
        return bool(self.attack or self.range is not None or self.damage or self.drain or self.push)

    @property
    def all_parts(self) -> list[Parts]:
        """Itself, its outcomes, and what each does to the user."""
        return [each for whole in (self, *self.outcomes) for each in (whole, whole.self_) if each]  # type: ignore[attr-defined]


@frozen(kw_only=True)
class Hazard:
    """A power that the GM starts by name. It is `given` numbers, and each of its `causes` gives it others.

    Given a `goal`, its test is an extended one: each success holds it off for a turn, and that many end it.
    """

    power: Special
    given: Mapping[Keyword, Count] = EMPTY
    causes: Mapping[Keyword, Mapping[Keyword, Count]] = EMPTY
