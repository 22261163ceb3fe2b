"""One attack: who, at whom, with what, how, and how far."""

from enum import Enum, auto

from attrs import frozen

from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.profile import Game, Profile
from turnlog.engine.rules.d100.sheet import Fighter, Mode
from turnlog.engine.rules.d100.traits.hooks import Traits
from turnlog.engine.ruleset import Spot, Term


class Tally(Enum):
    """How degrees become hits."""

    ONE = auto()
    EACH_DEGREE = auto()
    EVERY_OTHER = auto()  # one, and one more for every two past the first
    SEMI_AUTO = auto()  # as the option says


@frozen(eq=False)
class Manner:
    """A way of attacking. A `flurry` scores up to the WS bonus in hits, which a parry cancels one by one."""

    term: Term
    mode: Mode = "single"
    tally: Tally = Tally.ONE
    flurry: bool = False


STANDARD = Manner(Term("standard_attack", 10))
ALL_OUT = Manner(Term("all_out_attack", 30))
CALLED = Manner(Term("called_shot", -20))
GUARDED = Manner(Term("guarded_attack", 0))
STUNNING = Manner(Term("stun", -20))
CHARGE = Manner(Term("charge", 20))
PASSING = Manner(Term("hit_and_run", -10))
SWIFT = Manner(Term("swift_attack", 0), tally=Tally.EVERY_OTHER, flurry=True)
LIGHTNING = Manner(Term("lightning_attack", -10), tally=Tally.EACH_DEGREE, flurry=True)
SEMI = Manner(Term("semi_auto", 0), "semi", Tally.SEMI_AUTO)
FULL_AUTO = Manner(Term("full_auto", -10), "full", Tally.EACH_DEGREE)
BY_MODE = {manner.mode: manner for manner in (STANDARD, SEMI, FULL_AUTO)}
SUPPRESSING = {
    each.mode: Manner(Term("suppressing_fire", -20), each.mode, Tally.EVERY_OTHER) for each in (SEMI, FULL_AUTO)
}
UNROLLED = Manner(Term("attack", 0))  # a power or a hold, whose own test has been made


@frozen(slots=False)
class Strike:
    """It is made against the first of `targets`, or `at` a spot. Hits are dealt round them all."""

    wielder: Profile
    arm: Arm
    manner: Manner
    targets: tuple[Fighter, ...] = ()
    metres: int | None = None
    at: Spot | None = None
    location: str | None = None
    penalties: tuple[Term, ...] = ()
    off_hand: bool = False
    swoops: bool = False  # a charge from the air
    next_up: tuple[Fighter, ...] = ()  # at whom the same action's further shots go, in turn with its target
    follows: bool = False  # a later blast of the same attack
    rating: int = 0  # of the power that it is
    # What the test came to. `degrees` is 0 on a miss, and `shots` the most hits that a gun can score.
    roll: int = 0
    degrees: int = 0
    aimed: bool = False
    shots: int | None = None
    misfired: bool = False

    @property
    def attacker(self) -> Fighter:
        """Who makes it."""
        return self.wielder.fighter

    @property
    def rules(self) -> Game:
        """The rules that it is made under."""
        return self.wielder.rules

    @property
    def traits(self) -> Traits:
        """The weapon's qualities and then, unless it is a power, the wielder's talents and traits."""
        return self.arm.qualities if self.arm.psychic else self.arm.qualities + self.wielder.traits

    @property
    def tallied_as(self) -> Manner:
        """The manner by which its degrees become hits."""
        manner = self.manner
        for trait in self.wielder.traits:
            manner = trait.counts_as(self, manner)
        return manner

    @property
    def rate(self) -> int:
        """Its rate of fire."""
        shots = self.arm.weapon.rate(self.manner.mode)
        for trait in self.wielder.traits:
            shots = trait.rate(self, shots)
        return shots

    @property
    def is_melee(self) -> bool:
        """Whether it is made hand to hand."""
        return self.arm.weapon.class_ == "melee"

    @property
    def is_shot(self) -> bool:
        """Whether it is made at range with a weapon, rather than a power."""
        return not self.is_melee and not self.arm.psychic

    @property
    def is_at_short_range(self) -> bool:
        """Whether it is known to be within half the weapon's range."""
        return self.metres is not None and self.arm.range is not None and 2 * self.metres <= self.arm.range
