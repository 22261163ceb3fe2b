"""The conditions that critical hits and rare weapons leave. Each class's first line is its row in the docs."""

from collections.abc import Collection, Sequence

from turnlog.engine.rules.d100 import conditions
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk, Trait
from turnlog.engine.ruleset import Edge, Effect, Moment, Term


class Bleeding(Trait):
    """1 fatigue as each turn begins, until somebody can `staunch` it."""

    tag = conditions.BLEEDING

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        own = profile(play, fighter)
        if own.has(Quirk.NIGHTMARISH):
            return
        if not own.has(Quirk.DIES_HARD) or fails(play, fighter, self.tag, "wp"):
            damage.tire(play, fighter)


class UselessRightArm(Trait):
    """−20 to attack, and no second weapon. With both arms useless, no weapon at all."""

    tag, quirks = "useless_right_arm", (Quirk.NO_RIGHT_ARM,)

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -20


class UselessLeftArm(Trait):
    """−20 to attack with what takes two hands, and no second weapon."""

    tag, quirks = "useless_left_arm", (Quirk.NO_LEFT_ARM,)

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        return -20 * (not strike.arm.is_one_handed and strike.arm.weapon.class_ != "thrown")


class UselessRightLeg(Trait):
    """Half pace, rounded down, and no charge, run or jump."""

    tag, quirks = "useless_right_leg", (Quirk.LAME,)

    def pace(self, metres: int) -> int:
        return max(min(metres, 1), metres // 2)


class UselessLeftLeg(UselessRightLeg):
    """As the right one. With both, the pace is halved twice."""

    tag = "useless_left_leg"


class Hallucinating(Trait):
    """As each turn begins, a Willpower test or `panicking`."""

    tag = conditions.HALLUCINATING

    def turn_starting(self, play: Play, fighter: Fighter) -> None:
        if play.rules.can_act(fighter) and fails(play, fighter, "panic", "wp"):
            play.afflict(
                fighter, Effect(conditions.PANICKING, until=Moment(play.state.round, Edge.TURN_END, fighter.id))
            )


class Disrupted(Trait):
    """−10 × N to attack with a gun that is not `primitive` or with a `power_field`; for a `machine`, to every test."""

    tag = conditions.DISRUPTED

    def to_hit(self, strike: Strike, terms: Sequence[Term]) -> int:
        tags = {each.tag for each in strike.arm.qualities}
        is_a_gun = strike.arm.weapon.class_ not in ("melee", "thrown") and "primitive" not in tags
        is_powered = (is_a_gun or "power_field" in tags) and not strike.wielder.has(Quirk.FIREPROOF)
        return -10 * max(1, self.n) * is_powered

    def to_test(self, play: Play, fighter: Fighter, tags: Collection[str]) -> int:
        return -10 * max(1, self.n) * profile(play, fighter).has(Quirk.FIREPROOF)


class Spared(Trait):
    """Alive by a burnt Fate point, with a wound left, and `down` until it is removed or the scene is over."""

    tag, quirks = conditions.SPARED, (Quirk.OUT,)


INJURIES = (
    Bleeding,
    UselessRightArm,
    UselessLeftArm,
    UselessRightLeg,
    UselessLeftLeg,
    Hallucinating,
    Disrupted,
    Spared,
)
