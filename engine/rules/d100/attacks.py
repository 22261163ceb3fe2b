"""The single attacks."""

from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.d100 import arms, damage, grappling
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.base import MELEE_ONLY, Attack
from turnlog.engine.rules.d100.conditions import ALL_OUT, GUARDED, STUNNED
from turnlog.engine.rules.d100.economy import FULL, HALF, Type
from turnlog.engine.rules.d100.sheet import UNARMED, Fighter, Round
from turnlog.engine.rules.d100.strike import strike, touch
from turnlog.engine.ruleset import Edge, Effect, Refused, Term, Throw


@frozen(kw_only=True)
class MayGrab(Attack):
    """An attack that, made unarmed with `grab`, takes a hold instead of dealing damage."""

    grab: bool = False

    def arm(self, play: Round, actor: Fighter) -> Arm:
        if not self.grab:
            return super().arm(play, actor)
        if self.weapon not in (None, UNARMED):
            raise Refused("wrong_weapon", "A grab is made unarmed: leave `weapon` out.")
        target = play.target(actor, self.target)
        grappling.check_free(target)
        return arms.choose(play, actor, UNARMED, self.needs, target, self.metres)

    def hit(self, play: Round, actor: Fighter, arm: Arm, modifier: Term) -> None:
        """Strike, or grab."""
        target = play[self.target]
        if not self.grab:
            strike(play, actor, [target], arm, modifier, metres=self.metres)
        elif touch(play, actor, target, arm, modifier):
            grappling.take_hold(play, actor, target)


@frozen(kw_only=True)
class StandardAttack(MayGrab):
    """WS or BS +10."""

    tag, takes = "standard_attack", HALF

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        self.hit(play, actor, arm, Term(self.tag, 10))


@frozen(kw_only=True)
class AllOutAttack(Attack):
    """WS +30. No dodge or parry until the next turn."""

    tag, takes, needs = "all_out_attack", FULL, MELEE_ONLY

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        play.afflict(actor, Effect(ALL_OUT, until=play.next_turn(actor)))
        strike(play, actor, [play[self.target]], arm, Term(self.tag, 30))


@frozen(kw_only=True)
class CalledShot(Attack):
    """WS or BS −20. Hits the chosen `location`: the head, an arm or a leg."""

    tag, takes, types = "called_shot", FULL, Type.ATTACK | Type.CONCENTRATION
    location: Literal["head", "right_arm", "left_arm", "right_leg", "left_leg"] = field(kw_only=False)

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        strike(play, actor, [play[self.target]], arm, Term(self.tag, -20), metres=self.metres, location=self.location)


@frozen(kw_only=True)
class GuardedAttack(Attack):
    """WS or BS +0. +10 to dodge and parry until the next turn."""

    tag, takes, types = "guarded_attack", FULL, Type.ATTACK | Type.CONCENTRATION

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        play.afflict(actor, Effect(GUARDED, until=play.next_turn(actor)))
        strike(play, actor, [play[self.target]], arm, Term(self.tag, 0), metres=self.metres)


@frozen(kw_only=True)
class Stun(Attack):
    """WS −20, then 1d10 + SB against 1d10 + TB + head armour. The target loses a turn a point, and takes 1 fatigue."""

    tag, takes, needs = "stun", FULL, MELEE_ONLY

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        target = play[self.target]
        if not touch(play, actor, target, arm, Term(self.tag, -20)):
            return
        strength = Term("sb", actor.sheet.bonus("s"))
        toughness, helmet = Term("tb", target.sheet.bonus("t")), Term("armour", target.sheet.armour.head)
        force = play.roll(actor, Throw("stun", 1, 10, bonus=(strength,))).result
        guard = play.roll(target, Throw("resist", 1, 10, bonus=(toughness, helmet))).result
        if force > guard:
            play.afflict(target, Effect(STUNNED, until=play.next_turn(target, Edge.TURN_END, force - guard)))
            damage.tire(play, target)
