"""A character of the d100 game, and what a fight does to them."""

import builtins
from collections.abc import Mapping
from operator import attrgetter
from typing import Annotated, Any, Literal, Self, get_args

from attrs import field, frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.options import Options
from turnlog.engine.ruleset import (
    EMPTY,
    Amount,
    Area,
    Audience,
    Check,
    Combatant,
    Conjured,
    Count,
    Degrees,
    Dice,
    Harm,
    Keyword,
    Lasting,
    Metres,
    Name,
    Outcome,
    Parts,
    Point,
    Range,
    Reckoning,
    Special,
    Summons,
    TraitName,
    Upkeep,
    Uses,
    Who,
    replace,
)

Location = Literal["head", "right_arm", "left_arm", "body", "right_leg", "left_leg"]
Mode = Literal["single", "semi", "full"]
LOCATIONS: tuple[str, ...] = get_args(Location)
LOSSES = tuple(f"lost_{each}" for each in get_args(Characteristic))
_WEAR = attrgetter("fatigue", *LOSSES)

Score = Annotated[int, Range(0, 1_000)]
Small = Annotated[int, Range(0, 100)]
Advance = Annotated[int, Range(0, 30)]
Wounds = Annotated[int, Range(1, 100_000)]
Names = Annotated[tuple[Name, ...], Range(0, 100)]


@frozen(kw_only=True)
class Armour:
    """Armour points by location. One number stands for all six."""

    head: Score = 0
    right_arm: Score = 0
    left_arm: Score = 0
    body: Score = 0
    right_leg: Score = 0
    left_leg: Score = 0

    @staticmethod
    def expand(short: object) -> dict[str, Any]:
        """Read the short form."""
        return dict.fromkeys(LOCATIONS, short)


def _as_armour(given: Armour | int) -> Armour:
    return Armour(**Armour.expand(given)) if isinstance(given, int) else given


@frozen(kw_only=True)
class Weapon:
    """`semi` and `full` are rates of fire, and `reload` is in half actions. Without a `clip` it never runs out.

    `bonus` is added to every test to hit with it. A vehicle's covers an `arc` whose middle is `facing` from dead ahead.
    """

    class_: Literal["melee", "pistol", "basic", "heavy", "thrown"] = "melee"
    damage: Dice = "1d10"
    type: Keyword | None = None
    pen: Score = 0
    range: Metres | None = None
    semi: Small = 0
    full: Small = 0
    clip: Annotated[int, Range(1, 100_000)] | None = None
    reload: Small = 2
    qualities: Names = ()
    stowed: bool = False
    bonus: Annotated[int, Range(-100, 100)] = 0
    arc: Annotated[int, Range(0, 360)] = 360
    facing: Degrees = 0

    @property
    def is_melee(self) -> bool:
        return self.class_ == "melee"

    def rate(self, mode: Mode) -> int:
        """The shots of one attack in that mode, or 0 if it lacks the mode."""
        return 1 if mode == "single" else self.semi if mode == "semi" else self.full


UNARMED = "unarmed"
BARE_HANDS = Weapon(damage="1d5-3", type="impact")


SHARED_PARTS = (
    *("area", "most", "heal", "effect", "push", "outcomes", "self_", "sustain", "eyes", "uses", "summon", "ground"),
    *("rounds", "drain", "change", "hides", "needs", "spares"),
)


@frozen(kw_only=True)
class Power:
    """A psychic power: its `cost` in time and its `test`, and then the parts of any special. `pr` is its rating."""

    cost: Literal["free", "half", "full"] = "half"
    test: Characteristic = "wp"
    modifier: Annotated[int, Range(-100, 100)] = 0
    offensive: bool = False
    range: Metres | Reckoning | None = None
    damage: Amount | None = None
    pen: Score | Reckoning = 0
    type: Keyword | None = None
    hits: Literal["bolt", "barrage", "storm"] | None = None
    against: Characteristic | None = None
    area: Area | None = None
    most: Amount | None = None
    heal: Amount | None = None
    effect: Lasting | None = None
    push: Amount | None = None
    outcomes: Annotated[tuple[Outcome, ...], Range(0, 20)] = ()
    self_: Parts | None = None
    sustain: Upkeep | None = None
    eyes: bool = False
    uses: Uses | None = None
    summon: Summons | None = None
    ground: Conjured | None = None
    rounds: Annotated[int, Range(1, 10_000)] | Reckoning | None = None
    drain: Mapping[Keyword, Amount] = EMPTY
    change: Mapping[Keyword, Amount] = EMPTY
    hides: bool = False
    needs: Reckoning | None = None
    spares: Reckoning | None = None

    def as_special(self) -> Special:
        """It, in the language of all powers."""
        return Special(
            takes=self.cost,
            attack=self.damage is not None,
            test=Check((self.test,), by="user", against=(self.against,) if self.against else ()),
            damage=Harm(self.damage, kind=self.type, pen=self.pen) if self.damage else None,
            hits=self.hits or (None if self.area or self.against else "bolt"),
            **{name: getattr(self, name) for name in ("range", *SHARED_PARTS)},
        )


@frozen(kw_only=True)
class Sides:
    """Armour points by the side that is struck. One number stands for all three."""

    front: Score = 0
    side: Score = 0
    rear: Score = 0

    @staticmethod
    def expand(short: object) -> dict[str, Any]:
        """Read the short form."""
        return dict.fromkeys(("front", "side", "rear"), short)


def _as_sides(given: Sides | int) -> Sides:
    return Sides(**Sides.expand(given)) if isinstance(given, int) else given


@frozen(kw_only=True)
class Vehicle:
    """`speed` is the metres of a half action, and `seats` count the driver's. Without `integrity` it is a mount."""

    armour: Sides = field(default=Sides(), converter=_as_sides)
    integrity: Wounds | None = None
    speed: Score = 10
    manoeuvrability: Annotated[int, Range(-100, 100)] = 0
    seats: Annotated[int, Range(1, 100)] = 1
    open: bool = False
    turret: bool = False
    radius: Annotated[int, Range(0, 10)] = 1


@frozen(kw_only=True)
class Sheet(ruleset.Sheet):
    """`skills` maps a trained skill to its advance. `unnatural` adds to a bonus, and `pace` replaces AB in moving.

    One with a `magnitude` is a horde.
    """

    ws: Score = 30
    bs: Score = 30
    s: Score = 30
    t: Score = 30
    ag: Score = 30
    int: Score = 30
    per: Score = 30
    wp: Score = 30
    fel: Score = 30
    unnatural: Mapping[Characteristic, Small] = EMPTY
    wounds: Wounds = 10
    pace: Small | None = None
    minor: bool = False
    fate: Small = 0
    skills: Mapping[TraitName, Advance] = EMPTY
    armour: Armour = field(default=Armour(), converter=_as_armour)
    psy_rating: Small = 0
    psyker_class: Literal["bound", "unbound", "daemonic"] = "bound"
    powers: Mapping[Name, Power] = EMPTY
    weapons: Mapping[Name, Weapon] = EMPTY
    talents: Names = ()
    traits: Names = ()
    magnitude: Annotated[builtins.int, Range(1, 1_000)] | None = None
    vehicle: Vehicle | None = None

    @property
    def capacity(self) -> builtins.int:
        """What damage comes off: magnitude, integrity or wounds."""
        return self.magnitude or (self.vehicle and self.vehicle.integrity) or self.wounds

    def bonus(self, characteristic: Characteristic) -> builtins.int:
        """The tens digit, plus anything unnatural."""
        score: builtins.int = getattr(self, characteristic)
        return score // 10 + self.unnatural.get(characteristic, 0)


@frozen(kw_only=True)
class Watch:
    """The zone of an overwatch, and how it will be fired into."""

    weapon: Name
    mode: Mode
    toward: Point | None = None
    targets: tuple[Who, ...] = ()


@frozen(kw_only=True, slots=False)
class Status(ruleset.Status):
    """`drawn` are stowed weapons now in hand, and `reloading` the half actions spent so far on a long reload.

    `lost_t` and its like come off a characteristic.
    """

    fatigue: Count = 0
    fate: Count = 0
    insanity: Count = 0
    corruption: Count = 0
    lost_ws: Count = 0
    lost_bs: Count = 0
    lost_s: Count = 0
    lost_t: Count = 0
    lost_ag: Count = 0
    lost_int: Count = 0
    lost_per: Count = 0
    lost_wp: Count = 0
    lost_fel: Count = 0
    reactions: Count = 1
    ammo: Mapping[Name, Count] = EMPTY
    jammed: tuple[Name, ...] = ()
    drawn: tuple[Name, ...] = ()
    reloading: Mapping[Name, Count] = EMPTY
    watch: Annotated[Watch | None, Audience.OWNER] = None

    @property
    def is_worn(self) -> bool:
        """Whether fatigue or a loss may lower a characteristic."""
        return any(_WEAR(self))

    def refreshed(self) -> Self:
        return self if self.reactions == 1 else replace(self, reactions=1)


Fighter = Combatant[Sheet, Status]
Play = ruleset.Play[Sheet, Status, Options]
