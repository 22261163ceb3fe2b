"""What the actions made with a weapon have in common."""

from typing import ClassVar

from attrs import field, frozen

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.economy import TurnAction, Type
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import pipeline
from turnlog.engine.rules.d100.striking.strike import Manner, Strike
from turnlog.engine.rules.d100.striking.to_hit import TWO_WEAPONS
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Metres, Name, Refused, Who, replace

ANY_WEAPON, MELEE_ONLY = Need(melee=True, ranged=True), Need(melee=True, ranged=False)


class Armed(TurnAction):
    """An action whose weapon is settled before it is announced."""

    __slots__ = ()
    attack, types = True, Type.ATTACK

    def arm(self, play: Play, own: Profile) -> Arm:
        """The weapon to use. Refuses if none fits."""
        raise NotImplementedError

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        """Carry it out."""
        raise NotImplementedError


@frozen(kw_only=True)
class Attack(Armed):
    """An attack on one `target`. Without positions, `metres` is the distance."""

    uses_aim = True
    needs: ClassVar[Need] = ANY_WEAPON
    manner: ClassVar[Manner]
    target: Who = field(kw_only=False)
    weapon: Name | None = None
    metres: Metres | None = None

    def need(self) -> Need:
        """What it asks of a weapon, with these arguments."""
        return self.needs

    def arm(self, play: Play, own: Profile) -> Arm:
        return self.choose(play, own, self.weapon, self.need())

    def choose(self, play: Play, own: Profile, name: str | None, need: Need) -> Arm:
        """A weapon that can be used on the target."""
        target = play.target(own.fighter, self.target, in_sight=not need.closing)
        return arms.choose(play, own, name, need, target, play.metres(own.fighter, target, self.metres))

    def strike(self, play: Play, own: Profile, arm: Arm) -> Strike:
        """The attack, ready to be rolled."""
        target = play[self.target]
        return Strike(own, arm, self.manner, (target,), play.metres(own.fighter, target, self.metres))

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        pipeline.volley(play, self.strike(play, own, arm))


@frozen(kw_only=True, slots=False)
class MayShoot(Attack):
    """An attack that a gun may make at its `maximal` setting."""

    maximal: bool = False

    def need(self) -> Need:
        return super().need()._replace(overcharged=True) if self.maximal else super().need()


@frozen(kw_only=True, slots=False)
class MayPair(Attack):
    """A half-action attack, which a talent lets one make again with an `off_hand` weapon."""

    off_hand: Name | None = None

    def arm(self, play: Play, own: Profile) -> Arm:
        if not self.off_hand:
            return super().arm(play, own)
        if not (own.has(Quirk.PAIRS_BLADES) or own.has(Quirk.PAIRS_GUNS)):
            raise Refused("no_talent", actor=own.fighter.name, action="two_weapon_wielder")
        self._second(play, own)
        return self.choose(play, own, self.weapon, self.need()._replace(paired=True, but=self.off_hand))

    def _second(self, play: Play, own: Profile) -> Arm:
        return self.choose(play, own, self.off_hand, self.needs._replace(paired=True))

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        if not self.off_hand:
            super().use(play, own, arm)
            return
        second, strike = self._second(play, own), replace(self.strike(play, own, arm), penalties=(TWO_WEAPONS,))
        pipeline.volley(play, strike)
        own, targets = profile(play, play[own.fighter.id]), _standing(play, strike.targets)
        if play.rules.can_act(own.fighter) and (strike.at or strike.targets[0].id in [each.id for each in targets]):
            pipeline.volley(play, replace(strike, wielder=own, arm=second, targets=targets, off_hand=True))


def _standing(play: Play, fighters: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
    return tuple(now for each in fighters if not (now := play[each.id]).down)


def named_targets(play: Play, actor: Fighter, target: str | None, spread: tuple[str, ...]) -> tuple[Fighter, ...]:
    """A target and those in `spread`. Of a group, only those still standing are meant."""
    named = play.everybody([*filter(None, [target]), *spread])
    return tuple(play.target(actor, each.id) for each in named if each.id in spread or not each.down)
