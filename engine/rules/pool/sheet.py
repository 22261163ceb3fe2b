"""A character of the dice-pool game, and what a fight does to them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from attrs import field, frozen

from turnlog.engine import ruleset
from turnlog.engine.rules.pool.options import Options
from turnlog.engine.ruleset import (
    EMPTY,
    Audience,
    Combatant,
    Count,
    Metres,
    Name,
    Range,
    Refused,
    TraitName,
    quoted,
    replace,
    suggestion,
)

Dots = Annotated[int, Range(0, 100)]
Difficulty = Annotated[int, Range(2, 10)]
Points = Annotated[int, Range(0, 1_000)]
BloodUse = Literal["heal", "strength", "dexterity", "stamina"]

ATTRIBUTES = (
    *("strength", "dexterity", "stamina"),
    *("charisma", "manipulation", "appearance"),
    *("perception", "intelligence", "wits"),
)
ABILITIES = ("alertness", "athletics", "brawl", "dodge", "firearms", "melee", "stealth")
KINDS = ("bashing", "lethal", "aggravated")
LEVELS = 7
PENALTIES = (0, 0, 1, 1, 2, 2, 5, 5)  # by levels of damage


@frozen(kw_only=True)
class Weapon:
    """`damage` is dice, added to Strength except for firearms. `accuracy` is dice for its pool.

    `rate` is the most attacks in a round, and only an `automatic` firearm fires bursts. `qualities` are house rules.
    """

    ability: Literal["melee", "brawl", "firearms"] = "melee"
    difficulty: Difficulty = 6
    damage: Dots = 0
    kind: Literal["bashing", "lethal", "aggravated"] = "lethal"
    range: Metres | None = None
    clip: Annotated[int, Range(1, 10_000)] | None = None
    accuracy: Annotated[int, Range(-100, 100)] = 0
    rate: Annotated[int, Range(1, 100)] | None = None
    automatic: bool = False
    qualities: tuple[Name, ...] = ()

    @property
    def is_firearm(self) -> bool:
        return self.ability == "firearms"


@frozen(kw_only=True)
class Sides:
    """Soak dice, by the side that is struck. One number stands for all."""

    front: Dots = 0
    side: Dots = 0
    rear: Dots = 0

    @staticmethod
    def expand(short: object) -> dict[str, Any]:
        """Read the short form."""
        return dict.fromkeys(("front", "side", "rear"), short)


def _as_sides(given: Sides | int) -> Sides:
    return Sides(**Sides.expand(given)) if isinstance(given, int) else given


@frozen(kw_only=True)
class Vehicle:
    """`integrity` is its levels, `speed` its metres a round, and `manoeuvrability` dice for its driver.

    It reaches `radius` metres beyond its place. The riders of an `open` one can be attacked.
    """

    armour: Sides = field(default=Sides(front=4, side=4, rear=4), converter=_as_sides)
    integrity: Annotated[int, Range(1, 1_000)] = 10
    speed: Annotated[int, Range(0, 1_000)] = 60
    manoeuvrability: Annotated[int, Range(-100, 100)] = 0
    seats: Annotated[int, Range(1, 100)] = 4
    open: bool = False
    radius: Annotated[int, Range(0, 10)] = 1


UNARMED = "unarmed"
PUNCH = Weapon(ability="brawl", kind="bashing")


@frozen(kw_only=True)
class Sheet(ruleset.Sheet):
    """The nine attributes default to 2 dots, `willpower` as a trait to its points, and the rest to none.

    A vampire without a `generation` is of the 13th. `pace` is their speed, in hundredths of the usual.
    """

    kind: Literal["mortal", "ghoul", "vampire"] = "mortal"
    traits: Mapping[TraitName, Dots] = EMPTY
    willpower: Points = 0
    blood: Points = 0
    armour: Dots = 0
    weapons: Mapping[Name, Weapon] = EMPTY
    generation: Annotated[int, Range(4, 20)] | None = None
    armour_penalty: Dots = 0
    pace: Annotated[int, Range(1, 1_000)] = 100
    vehicle: Vehicle | None = None

    @property
    def levels(self) -> int:
        """The damage that puts them out of the fight."""
        return self.vehicle.integrity if self.vehicle else LEVELS

    def dots(self, trait: str) -> int:
        return self.traits.get(trait, self.willpower if trait == "willpower" else 2 if trait in ATTRIBUTES else 0)

    @property
    def jog(self) -> int:
        return (12 + self.dots("dexterity")) * self.pace // 100

    @property
    def run(self) -> int:
        return (20 + 3 * self.dots("dexterity")) * self.pace // 100


@frozen(kw_only=True)
class Reserve:
    """What a declaration set aside: dice for each defence, and the Celerity and wound penalty it was made with.

    `blood` is spent as the phase closes, and `on_specials` counts what specials have cost since. `dived` is how many of
    the declared dives are made, and `full` says that the dodge is a full defence.
    """

    dodge: int = 0
    block: int = 0
    parry: int = 0
    celerity: int = 0
    penalty: int = 0
    blood: Mapping[BloodUse, int] = EMPTY
    on_specials: int = 0
    dived: int = 0
    full: bool = False


@frozen(kw_only=True, slots=False)
class Status(ruleset.Status):
    """`damage` is the three kinds together. `progress` is by extended feat.

    `beyond` is what damage past the seventh level has brought.
    """

    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0
    blood: Count = 0
    willpower: Count = 0
    ammo: Mapping[Name, Count] = EMPTY
    progress: Mapping[Name, Count] = EMPTY
    beyond: Literal["torpor", "dead"] | None = None
    # These last a round, and would give a secret declaration away.
    reserve: Annotated[Reserve | None, Audience.OWNER] = None
    willed: Annotated[bool, Audience.OWNER] = False

    @property
    def penalty(self) -> int:
        """The dice that wounds take off actions, defences and initiative."""
        return PENALTIES[max(0, min(self.damage, LEVELS))]

    def with_damage(self, damage: int, kind: str | None = None) -> Self:
        levels = {each: getattr(self, each) for each in KINDS}
        change = damage - sum(levels.values())
        if change > 0:
            levels[kind or "lethal"] += change
        for each in sorted(KINDS, key=lambda each: each != kind):  # after the kind named, the lightest heals first
            levels[each], change = levels[each] - min(levels[each], max(0, -change)), min(0, change + levels[each])
        return replace(self, damage=damage, beyond=self.beyond if damage >= LEVELS else None, **levels)

    def refreshed(self) -> Self:
        return replace(self, reserve=None, willed=False) if self.reserve or self.willed else self


Fighter = Combatant[Sheet, Status]
Play = ruleset.Play[Sheet, Status, Options]


def weapon_of(fighter: Fighter, name: str | None) -> Weapon:
    """The weapon of that name; with none, or `unarmed`, a punch."""
    weapons = fighter.sheet.weapons
    if name is None or (name == UNARMED and name not in weapons):
        return PUNCH
    if name not in weapons:
        details = {"actor": fighter.name, "weapon": quoted(name), "hint": suggestion(name, [*weapons, UNARMED])}
        raise Refused("unknown_weapon", case="sheet", **details)
    return weapons[name]


def fists(fighter: Fighter) -> str | None:
    """What an attack names for a punch. Somebody with no weapon need name nothing."""
    return UNARMED if fighter.sheet.weapons else None
