"""What a quality, talent, trait or condition can change. Each overrides the hooks that it needs.

Hooks that give a number are pure, so previews use them as they are. Only those that act are handed `play`. Whoever
calls a hook makes the term, names it by the `tag`, and marks whose sheet it comes from.
"""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from attrs import frozen

from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.sheet import Fighter, Play, Weapon
from turnlog.engine.ruleset import EMPTY, Action, Dealt, Term

if TYPE_CHECKING:
    from turnlog.engine.rules.d100.arms import Arm
    from turnlog.engine.rules.d100.profile import Profile
    from turnlog.engine.rules.d100.striking.damage import Blow
    from turnlog.engine.rules.d100.striking.strike import Manner, Strike


class Rating(Enum):
    """Whether a number follows the name."""

    NONE = auto()
    NEEDED = auto()
    OPTIONAL = auto()  # 0 if it is left out


class Quirk(Enum):
    """What a trait makes plainly true, of a weapon or of a fighter."""

    CANNOT_PARRY = auto()
    CANNOT_BE_PARRIED = auto()
    CLUMSY = auto()
    LOBBED = auto()  # it is aimed at a spot, and lands somewhere even on a miss
    SPRAYS = auto()
    NEVER_JAMS = auto()
    NEVER_CLOGS = auto()  # a spray's damage dice do not jam it
    OVERCHARGES = auto()
    IGNORES_ARMOUR = auto()
    HOLY = auto()
    UNBREAKABLE = auto()
    DARK_SIGHT = auto()
    PAIRS_BLADES = auto()
    PAIRS_GUNS = auto()
    EXTRA_REACTION = auto()
    CANNOT_ACT = auto()
    CANNOT_REACT = auto()
    BOUND = auto()
    FEARLESS = auto()  # immune to fear and to pinning
    UNSTUNNABLE = auto()
    UNPOISONABLE = auto()
    TIRELESS = auto()
    FIREPROOF = auto()  # its armour counts against burning
    TWO_HANDED = auto()
    NEVER_FAILS = auto()  # no roll makes the gun misfire
    SHODDY = auto()
    MAKES_IT_WORK = auto()  # what is `SHODDY` is not, for them
    RAGING = auto()
    PARRIES_IN_RAGE = auto()
    KILLING = auto()
    SLIPS_AWAY = auto()
    CANNOT_SHOOT = auto()
    UNBLINDABLE = auto()
    UNPINNABLE = auto()
    JADED = auto()
    STEADIES = auto()  # friends who see them roll again against fear and pinning
    CLOSED_MIND = auto()
    OF_THE_HIVE = auto()
    SHADOWS_THE_WARP = auto()
    SHAPELESS = auto()
    NIGHTMARISH = auto()
    DIES_HARD = auto()
    NO_RIGHT_ARM = auto()
    NO_LEFT_ARM = auto()
    LAME = auto()
    OUT = auto()
    BULKY = auto()  # no spray misses it, nobody wrestles it, and a hit does nothing to it but damage
    LEGION = auto()  # it has no locations or criticals, and its blows cannot be evaded
    LIFELESS = auto()  # it has no Toughness
    MOTION = auto()  # what it does to attacks on a vehicle, it does to those on its riders
    RAMS = auto()
    BURNS = auto()
    CLEAVES = auto()
    PURGES = auto()
    DISCIPLINED = auto()
    BLOOD_MAD = auto()
    WITHDRAWS = auto()
    FIXED = auto()  # the weapon needs no bracing, and cannot be knocked away


class Wound(NamedTuple):
    """A hit that has been dealt: on whom, where, how much got through, and who rolls for the attacker."""

    victim: Fighter
    location: str
    taken: int
    roller: Fighter


@frozen
class Trait:
    """A rule that a name on a sheet brings with it. `n` is its rating, and `about` what its brackets name."""

    tag: ClassVar[str]
    rating: ClassVar[Rating] = Rating.NONE
    also: ClassVar[Sequence[str]] = ()  # other spellings
    words: ClassVar[Mapping[str, int]] = EMPTY  # that stand for a rating
    glosses: ClassVar[Sequence[str]] = ()  # what the books call ratings 1, 2 and so on, in brackets after the name
    quirks: ClassVar[tuple[Quirk, ...]] = ()
    teaches: ClassVar[type[Action] | None] = None
    plain: ClassVar[bool] = False  # foes can see it
    spares: ClassVar[bool] = False  # it takes terms of the target's away, so it is named even at 0
    qualified: ClassVar[bool] = False  # words may follow it in brackets
    subjects: ClassVar[Mapping[str, str]] = EMPTY  # the only such words that it has a rule for, and their meanings
    n: int = 0
    about: tuple[str, ...] = ()

    # Of a weapon

    def range(self, metres: int, overcharged: bool) -> int:
        """The weapon's range."""
        return metres

    def drain(self, overcharged: bool) -> int:
        """The rounds that one shot takes."""
        return 1

    def shots(self, shots: int) -> int:
        """The shots that one attack fires."""
        return shots

    def reload(self, halves: int) -> int:
        """The half actions that a reload takes."""
        return halves

    def exploits(self, victim: "Profile", blow: "Blow", location: str) -> list[Term]:
        """What the victim's own sheet adds to a hit."""
        return []

    def is_critical_for(self, victim: "Profile", face: int) -> bool:
        """Whether a damage die counts as a natural 10 against them."""
        return False

    def aimed(self, aim: int) -> int:
        """What it adds to an aim of that much."""
        return 0

    def fails_from(self, roll: int) -> int:
        """The lowest roll on which a gun fails."""
        return roll

    def hits(self, strike: "Strike", hits: int) -> int:
        """The hits that an attack on target scores."""
        return hits

    def radius(self, strike: "Strike", metres: int | None) -> int | None:
        """How far round a hit bursts, if it does."""
        return metres

    def cloud(self) -> int | None:
        """The radius of the cloud that it leaves."""
        return None

    def extra_dice(self, strike: "Strike", first: bool) -> int:
        """The d10s that it adds to a hit."""
        return 0

    def spare_dice(self) -> int:
        """The damage dice rolled over, of which as many are dropped, lowest first."""
        return 0

    def die(self, face: int) -> int:
        """What a damage die counts as."""
        return face

    def is_critical(self, face: int) -> bool:
        """Whether a damage die counts as a natural 10."""
        return False

    def pen(self, strike: "Strike", pen: int) -> int:
        """The penetration."""
        return pen

    def fells(self) -> int:
        """How much of a target's unnatural Toughness it ignores."""
        return 0

    def parry(self) -> int:
        """What it adds to a parry."""
        return 0

    def misfire(self, play: Play, strike: "Strike") -> None:
        """Act when a gun that never jams fails."""

    def after_firing(self, play: Play, strike: "Strike") -> None:
        """Act once the ammunition is spent."""

    def after_hit(self, play: Play, strike: "Strike", wound: Wound) -> None:
        """Act after a hit's damage, on a victim who is still standing."""

    # Of a weapon or of its wielder

    def to_hit(self, strike: "Strike", terms: Sequence[Term]) -> int:
        """What it adds to an attack roll that has those terms so far."""
        return 0

    def damage(self, strike: "Strike") -> int:
        """What it adds to each hit."""
        return 0

    def after_parry(self, play: Play, parrier: Fighter, blade: "Arm", strike: "Strike") -> None:
        """Act after a successful parry."""

    # Of an attacker, whose `hits`, `extra_dice`, `pen` and `after_hit` count as a weapon's do

    def rate(self, strike: "Strike", shots: int) -> int:
        """The rate of fire."""
        return shots

    def counts_as(self, strike: "Strike", manner: "Manner") -> "Manner":
        """The manner by which degrees become hits."""
        return manner

    def cruelty(self, strike: "Strike") -> int:
        """What it adds to a hit that goes past the victim's wounds."""
        return 0

    def toll(self, strike: "Strike", magnitude: int) -> int:
        """What a hit that wounds costs a horde."""
        return magnitude

    def attacks(self, strike: "Strike", number: int) -> int:
        """How many times one action makes the attack."""
        return number

    def sweeps(self, play: Play, strike: "Strike") -> Sequence[Fighter]:
        """The others on whom one action makes the attack too."""
        return ()

    def tries_again(self, play: Play, strike: "Strike") -> bool:
        """Act on a miss in melee, and say whether it is rolled again."""
        return False

    def after_attack(self, play: Play, strike: "Strike") -> None:
        """Act once an attack on a target is over."""

    def drew_blood(self, play: Play, fighter: Fighter) -> None:
        """Act when they have hurt somebody else."""

    # Of a target

    def hits_taken(self, strike: "Strike", hits: int) -> list[Term]:
        """What is added to the hits that an attack scores on them."""
        return []

    def hit_dice(self, strike: "Strike") -> int:
        """The d5s of further hits that it scores."""
        return 0

    def hits_of_power(self, play: Play, roller: Fighter, harm: Dealt) -> int:
        """Act on a power that is no shot, and return its further hits."""
        return 0

    def evades(self, play: Play, fighter: Fighter, hits: int, strike: "Strike") -> int:
        """Act on some hits before they themselves may react, and return how many are left."""
        return hits

    def place(self, fighter: Fighter, location: str, roll: int | None) -> str:
        """Where a hit on that location lands, if that `roll` chose it."""
        return location

    def plate(self, play: Play, fighter: Fighter, blow: "Blow", location: str) -> Term | None:
        """The armour that a blow meets, in place of what they wear."""
        return None

    def loses(self, blow: "Blow", damage: int) -> list[Term]:
        """What turns the damage that has got through into what they lose."""
        return []

    def felled(self, play: Play, fighter: Fighter) -> None:
        """Act when a blow has put them down."""

    def hurt(self, play: Play, fighter: Fighter) -> None:
        """Act when they have taken damage, and still stand."""

    def to_be_hit(self, strike: "Strike", terms: Sequence[Term]) -> int:
        """What it adds to an attack roll against them that has those terms so far."""
        return 0

    def armour(self) -> int:
        """Armour points, everywhere."""
        return 0

    def toughness(self, blow: "Blow") -> int:
        """What it adds to the Toughness bonus against a blow."""
        return 0

    def endures(self, own: "Profile", damage: int) -> int:
        """What it takes off the damage that has got through."""
        return 0

    def resists(self, contest: type[Action]) -> int:
        """What it adds to resisting an opposed test."""
        return 0

    def shrugs_off_stun(self, play: Play, fighter: Fighter) -> bool:
        """Act as they are about to be stunned, and say whether they are spared."""
        return False

    # Of a fighter

    def bars(self, action: type[Action]) -> bool:
        """Whether they can never take an action."""
        return False

    def shift(self, characteristic: Characteristic) -> int:
        """What it adds to a characteristic itself, and so perhaps to its bonus."""
        return 0

    def to_tests(self) -> int:
        """What it adds to every test."""
        return 0

    def to_test(self, play: Play, fighter: Fighter, tags: Collection[str]) -> int:
        """What it adds to a test. The tags are its purpose, its characteristic, and any skill."""
        return 0

    def emboldens(self, play: Play, fighter: Fighter) -> bool:
        """Whether it makes them immune to fear and pinning just now."""
        return False

    def stride(self, own: "Profile", action: type[Action], metres: int) -> int:
        """The most that a way of moving covers."""
        return metres

    def overreached(self, play: Play, fighter: Fighter) -> None:
        """Act as they go further than they could without a `stride`."""

    def retries(self, tags: Collection[str]) -> bool:
        """Whether a failed test is rolled again."""
        return False

    def initiative(self, own: "Profile") -> int:
        """What it adds to initiative."""
        return 0

    def initiative_dice(self, dice: int) -> int:
        """The dice rolled for initiative, of which the best counts."""
        return dice

    def pace(self, metres: int) -> int:
        """A half move."""
        return metres

    def cost(self, action: type[Action], halves: int) -> int:
        """The half actions that an action takes in all."""
        return halves

    def bare_hands(self, weapon: Weapon) -> Weapon:
        """What they fight with when unarmed."""
        return weapon

    def dread(self) -> int:
        """The rating of the fear that they cause."""
        return 0

    def round_starting(self, play: Play, fighter: Fighter) -> None:
        """Act before anybody declares or takes a turn."""

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        """Act as their turn begins."""

    def dashing(self, play: Play, fighter: Fighter) -> None:
        """Act as they charge or run."""

    def after_action(self, play: Play, fighter: Fighter, halves: int) -> None:
        """Act after they have spent that many half actions on something."""

    def turn_ending(self, play: Play, fighter: Fighter) -> None:
        """Act as their turn ends."""


Traits = tuple[Trait, ...]


def has(traits: Traits, quirk: Quirk) -> bool:
    """Whether any of them makes that true."""
    for trait in traits:  # noqa: SIM110 - asked at every step of an attack
        if quirk in trait.quirks:
            return True
    return False
