"""The traits of creatures. Each class's first line is its row in the docs."""

from collections.abc import Sequence

from turnlog.engine.rules.d100.actions.contests import KnockDown
from turnlog.engine.rules.d100.actions.grappling import Grapple
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.sheet import Fighter, Play, Weapon
from turnlog.engine.rules.d100.striking.damage import Blow
from turnlog.engine.rules.d100.striking.strike import CHARGE, Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Rating, Trait
from turnlog.engine.ruleset import Action, FrozenDict, Term

_HUMAN = 4
_SIZES = "minuscule puny scrawny average hulking enormous massive immense monumental titanic"
_CLAWS = Weapon(damage="1d10", type="rending", qualities=("primitive 7",))


class Size(Trait):
    """4 is a human. Each step is ±10 to be hit, and ±1 m on a half move. `hulking` is 5, `enormous` 6, and so on."""

    tag, rating, plain = "size", Rating.NEEDED, True
    words = FrozenDict({word: n for n, word in enumerate(_SIZES.split(), 1)} | {"miniscule": 1, "weedy": 3})

    def to_be_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return 10 * (self.n - _HUMAN)

    def pace(self, metres: int) -> int:
        return max(min(metres, 1), metres + self.n - _HUMAN)


class Fear(Trait):
    """Each foe tests Willpower at −10 × (N − 1) as their first turn in its sight begins, or is `shaken`."""

    tag, rating, plain = "fear", Rating.NEEDED, True
    glosses = ("disturbing", "frightening", "horrifying", "terrifying")

    def dread(self) -> int:
        return self.n


class Fearless(Trait):
    """Immune to fear and pinning."""

    tag, quirks = "fearless", (Quirk.FEARLESS,)


class FromBeyond(Trait):
    """Immune to fear, pinning, and powers that Willpower resists."""

    tag, quirks = "from_beyond", (Quirk.FEARLESS, Quirk.CLOSED_MIND)


class Daemonic(Trait):
    """N more TB against damage, save from `force`, `sanctified`, `warp_weapon`, powers or daemons. Never poisoned."""

    tag, rating, quirks = "daemonic", Rating.NEEDED, (Quirk.UNPOISONABLE, Quirk.HOLY)

    def toughness(self, blow: Blow) -> int:
        return 0 if blow.is_holy else self.n


class NaturalArmour(Trait):
    """N more armour everywhere. With `machine`, only the higher counts."""

    tag, rating, also = "natural_armour", Rating.NEEDED, ("natural_armor",)

    def armour(self) -> int:
        return self.n


class Machine(Trait):
    """N more armour everywhere, which counts against `burning` too. Immune to `toxic`."""

    tag, rating, quirks = "machine", Rating.NEEDED, (Quirk.UNPOISONABLE, Quirk.FIREPROOF)

    def armour(self) -> int:
        return self.n


class NaturalWeapons(Trait):
    """Bare hands deal 1d10 + SB, `primitive 7`."""

    tag, also = "natural_weapons", ("natural_weapon",)

    def bare_hands(self, weapon: Weapon) -> Weapon:
        return _CLAWS


class BrutalCharge(Trait):
    """N more damage on a charge; for a horde, 1d10."""

    tag, rating = "brutal_charge", Rating.NEEDED

    def damage(self, strike: Strike) -> int:
        return self.n * (strike.manner is CHARGE and not strike.wielder.has(Quirk.LEGION))

    def extra_dice(self, strike: Strike, first: bool) -> int:
        return int(strike.manner is CHARGE and strike.wielder.has(Quirk.LEGION))


class Sturdy(Trait):
    """+20 to resist `grapple` and `knock_down`."""

    tag = "sturdy"

    def resists(self, contest: type[Action]) -> int:
        return 20 * (contest in (Grapple, KnockDown))


class Regeneration(Trait):
    """As each turn begins, a Toughness test heals N."""

    tag, rating = "regeneration", Rating.NEEDED

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        if fighter.status.damage and not fails(play, fighter, "regenerate", "t"):
            play.heal(fighter, [Term(self.tag, self.n)])


class DarkSight(Trait):
    """Sees without light, and takes no penalty for it. So does a `photo_visor`."""

    tag, quirks, also = "dark_sight", (Quirk.DARK_SIGHT,), ("photo_visor", "darkvision", "night_vision")


TRAITS = (
    *(Size, Fear, Fearless, FromBeyond, Daemonic, NaturalArmour, Machine),
    *(NaturalWeapons, BrutalCharge, Sturdy, Regeneration, DarkSight),
)
