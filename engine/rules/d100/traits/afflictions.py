"""The conditions that qualities, talents and traits bring. The GM can add any of them by name."""

from turnlog.engine.rules.d100 import conditions, fear
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.economy import FULL
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.rules.d100.striking.damage import Blow
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import Edge, Effect, Term, Throw


class Burning(Trait):
    """As each turn begins: 1d10 less TB, 1 fatigue, and a Willpower test or `panicking`. `extinguish` ends it."""

    tag = conditions.BURNING

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        heat = Term(self.tag, play.roll(fighter, Throw("burn", 1, 10)).result)
        plating = damage.against_fire(profile(play, fighter))
        damage.suffer(play, fighter, Blow(fighter, [heat, *plating], "energy", meets_armour=False))
        if not play[fighter.id].down:
            damage.tire(play, fighter)
        if play.rules.can_act(play[fighter.id]) and fails(play, fighter, "panic", "wp"):
            play.afflict(fighter, Effect(conditions.PANICKING, until=play.next_turn(fighter, Edge.TURN_END)))


class Panicking(Trait):
    """The turn is lost."""

    tag, quirks = conditions.PANICKING, (Quirk.CANNOT_ACT,)


class Snared(Trait):
    """No reactions, and no action but `escape`. In melee they are hit as the `helpless` are."""

    tag, quirks = conditions.SNARED, (Quirk.BOUND, Quirk.CANNOT_REACT)


class Crippled(Trait):
    """The weapon's N in damage, unreduced, in each turn in which they spend both halves."""

    tag = conditions.CRIPPLED

    def after_action(self, play: Play, fighter: Fighter, halves: int) -> None:
        spent = sum(acted.cost for acted in fighter.taken)
        if self.n and spent - halves < FULL <= spent:
            damage.lose(play, fighter, [Term(self.tag, self.n)], kind="rending")


class Shaken(Trait):
    """−10 to every test, until they pass against fear as a turn ends; in `dh2` or with `shock`, as one begins."""

    tag = conditions.SHAKEN

    def to_tests(self) -> int:
        return -10

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        fear.snap_out(play, fighter, self.n, Edge.TURN_START)

    def turn_ending(self, play: Play, fighter: Fighter) -> None:
        fear.snap_out(play, fighter, self.n, Edge.TURN_END)


class Frenzied(Trait):
    """+10 WS, S, T and WP; −20 BS, Int and Fel. No parry, retreat or power. Heeds no fear, pin, stun or fatigue."""

    tag, quirks = conditions.FRENZIED, (Quirk.RAGING, Quirk.FEARLESS, Quirk.UNSTUNNABLE, Quirk.TIRELESS)

    def shift(self, characteristic: Characteristic) -> int:
        return {"ws": 10, "s": 10, "t": 10, "wp": 10, "bs": -20, "int": -20, "fel": -20}.get(characteristic, 0)


AFFLICTIONS = (Burning, Panicking, Snared, Crippled, Shaken, Frenzied)
