"""The single attacks."""

from typing import Any, Literal

from attrs import field, frozen

from turnlog.engine.rules.d100 import arms, melee
from turnlog.engine.rules.d100.actions import grappling
from turnlog.engine.rules.d100.actions.armed import MELEE_ONLY, Attack, MayPair, MayShoot, named_targets
from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.conditions import ALL_OUT, GUARDED
from turnlog.engine.rules.d100.economy import FULL, HALF, Type
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import UNARMED, Play
from turnlog.engine.rules.d100.striking import damage, pipeline
from turnlog.engine.rules.d100.striking import strike as manners
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Effect, Point, Refused, Throw, Who, replace


@frozen(kw_only=True, slots=False)
class MayGrab(Attack):
    """An attack that, made unarmed with `grab`, takes a hold instead of dealing damage."""

    grab: bool = False

    def arm(self, play: Play, own: Profile) -> Arm:
        if not self.grab:
            return super().arm(play, own)
        if self.weapon not in (None, UNARMED) or getattr(self, "off_hand", None):
            raise Refused("wrong_weapon", case="grab")
        if own.fighter.body:
            raise Refused("barred", actor=own.fighter.name, action="grapple")
        if self.target:
            melee.check_a_person(play[self.target])
            grappling.check_free(play.target(own.fighter, self.target))
        return self.choose(play, own, UNARMED, self.need())

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        if not self.grab:
            super().use(play, own, arm)
        elif pipeline.touch(play, self.strike(play, own, arm)):
            grappling.take_hold(play, own.fighter, play[self.target])


def _target_first(kind: type, fields: list[Any]) -> list[Any]:
    """A field that is defined anew goes last, and forms list them in this order."""
    return sorted(fields, key=lambda each: each.name != "target")


@frozen(kw_only=True, field_transformer=_target_first)
class StandardAttack(MayGrab, MayPair, MayShoot):
    """WS or BS +10. A blast, spray or smoke may go `at` a point instead; without positions it catches `spread`."""

    tag, takes, manner = "standard_attack", HALF, manners.STANDARD
    target: Who | None = field(kw_only=False)  # type: ignore[assignment]
    at: Point | None = None
    spread: tuple[Who, ...] = ()

    @staticmethod
    def with_implied_fields(given: dict[str, Any]) -> dict[str, Any]:
        """With a point to aim at, the target may be left out."""
        return {"target": None} | given if "at" in given else given

    def __attrs_post_init__(self) -> None:
        if self.target is None and self.at is None:
            raise ValueError("it needs a `target`.")

    def need(self) -> Need:
        return super().need()._replace(area=True) if self.at or self.spread else super().need()

    def choose(self, play: Play, own: Profile, name: str | None, need: Need) -> Arm:
        if self.at is None:
            is_shared = self.spread and own.has(Quirk.LEGION)
            return super().choose(play, own, name, need._replace(area=False, melee=False) if is_shared else need)
        arm = arms.choose(play, own, name, need._replace(area=True), None, self._metres_to(play, own, self.at))
        if refusal := arms.out_of_arc(play, arm, self.at):
            play.forbid(refusal)
        if arm.has(Quirk.SPRAYS) and own.fighter.at in (None, self.at):
            raise Refused("no_zone", case="position", actor=own.fighter.name)
        return arm

    def _metres_to(self, play: Play, own: Profile, spot: Point) -> int | None:
        return play.space.metres_to(own.fighter, spot) if own.fighter.at else self.metres

    def strike(self, play: Play, own: Profile, arm: Arm) -> Strike:
        if self.at:
            targets = named_targets(play, own.fighter, None, self.spread)
            spot = self.at if arm.has(Quirk.SPRAYS) else play.space.landing(own.fighter, self.at)
            return Strike(own, arm, self.manner, targets, self._metres_to(play, own, self.at), spot)
        strike = super().strike(play, own, arm)
        if not self.spread:
            return strike
        targets = named_targets(play, own.fighter, self.target, self.spread)
        return (
            replace(strike, targets=targets) if arm.covers_an_area else pipeline.shared_out(play, strike, targets[1:])
        )


@frozen(kw_only=True)
class AllOutAttack(Attack):
    """WS +30. No dodge or parry until the next turn."""

    tag, takes, needs, manner = "all_out_attack", FULL, MELEE_ONLY, manners.ALL_OUT

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        play.afflict(own.fighter, Effect(ALL_OUT, until=play.next_turn(own.fighter)))
        super().use(play, own, arm)


@frozen(kw_only=True)
class CalledShot(MayShoot):
    """WS or BS −20. Hits the chosen `location`: the head, an arm or a leg."""

    tag, takes, types, manner = "called_shot", FULL, Type.ATTACK | Type.CONCENTRATION, manners.CALLED
    location: Literal["head", "right_arm", "left_arm", "right_leg", "left_leg"] = field(kw_only=False)

    def strike(self, play: Play, own: Profile, arm: Arm) -> Strike:
        return replace(super().strike(play, own, arm), location=self.location)


@frozen(kw_only=True)
class GuardedAttack(MayShoot):
    """WS or BS +0. +10 to dodge and parry until the next turn."""

    tag, takes, types, manner = "guarded_attack", FULL, Type.ATTACK | Type.CONCENTRATION, manners.GUARDED

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        play.afflict(own.fighter, Effect(GUARDED, until=play.next_turn(own.fighter)))
        super().use(play, own, arm)


@frozen(kw_only=True)
class Stun(Attack):
    """WS −20, then 1d10 + SB against 1d10 + TB + head armour. The target loses a turn a point, and takes 1 fatigue."""

    tag, takes, needs, manner = "stun", FULL, MELEE_ONLY, manners.STUNNING

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        melee.check_a_person(play[self.target])
        if not pipeline.touch(play, self.strike(play, own, arm)):
            return
        foe = profile(play, play[self.target])
        hardness = (*foe.bonus_terms("t", "tb"), *damage.armour_terms(foe, "head"))
        force = play.roll(own.fighter, Throw("stun", 1, 10, bonus=tuple(own.bonus_terms("s", "sb")))).result
        guard = play.roll(foe.fighter, Throw("resist", 1, 10, bonus=hardness)).result
        if force > guard:
            damage.stun(play, foe.fighter, force - guard)
            damage.tire(play, foe.fighter)
