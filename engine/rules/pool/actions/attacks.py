"""The attack: closing in, the roll, the defence, the damage and the stake."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Self

from attrs import evolve, field, frozen

from turnlog.engine.rules.pool.actions import guns
from turnlog.engine.rules.pool.actions.defences import Defence, Parry, defend
from turnlog.engine.rules.pool.actions.movement import (
    Way,
    arrived,
    check_jog,
    check_unheld,
    dice_for,
    metres_to,
    travel,
)
from turnlog.engine.rules.pool.actions.pooled import OnTheMove
from turnlog.engine.rules.pool.conditions import BODILESS, HEARTLESS, STAKED, is_under, pace, sheet_now
from turnlog.engine.rules.pool.damage import hurt
from turnlog.engine.rules.pool.dives import dive
from turnlog.engine.rules.pool.events import ClosedIn, Struck
from turnlog.engine.rules.pool.plans import CLOSING_IN
from turnlog.engine.rules.pool.sheet import UNARMED, Fighter, Play, Weapon, weapon_of
from turnlog.engine.ruleset import (
    BLINDED,
    REACH,
    Deed,
    Effect,
    Metres,
    Modifier,
    Name,
    Postponed,
    Refused,
    Rolled,
    Spot,
    Step,
    Term,
    Who,
    revisable,
)

_HEART_SUCCESSES, _HEART_DIFFICULTY, _HEART_LEVELS = 5, 9, 3
_SWERVED = Weapon(ability="firearms")  # a driver can only dodge what is aimed at their vehicle


class _Fit(IntEnum):
    """How well a weapon suits an attack. A gun's refusal tells a player more than a walk to punch would."""

    NOT_AT_ALL, A_WALK_TO_PUNCH, A_GUN_THAT_CANNOT_FIRE, BARE_HANDS, A_WALK, READY, MEANT = range(7)


class WayIn(NamedTuple):
    """Where closing in ends and how far that is, and the `moving` that is left for the blow itself."""

    spot: Spot | None
    metres: int
    moving: Way


@frozen(kw_only=True)
class Blow(OnTheMove):
    """An attack on a `target`, who may first have to be closed in on.

    Without positions, `metres` is the distance to the target and `approach` the distance to close first.
    One that is meant for somebody who is down is to `finish` them; any other is lost if its target falls.
    """

    attack = True
    target: Who = field(kw_only=False)
    approach: Metres | None = None
    metres: Metres | None = None
    finish: bool = False

    @property
    def purpose(self) -> str:
        return "attack"

    def arm(self, fighter: Fighter) -> Weapon:
        """What it is made with."""
        raise NotImplementedError

    def accuracy(self, fighter: Fighter) -> int:
        return self.arm(fighter).accuracy

    def tags(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "ranged" if self.arm(fighter).is_firearm else "melee", *self.rolls_on(play, fighter)

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        if not (self.finish and play[self.target].down):
            play.target(fighter, self.target, in_sight=False)  # they may move first
        check_jog(play, fighter, self.approach or 0)
        if self.arm(fighter).is_firearm and self.approach:
            raise Refused("no_approach")

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.check(play, fighter)
        target = play[self.target]
        if target.hidden and has_lost_sight(play, fighter, target):
            play.forbid(Refused("target_hidden", target=target.name))
        if way := self.way_in(play, fighter):
            _check_reach(play, fighter, target, (play.metres(arrived(fighter, way.spot), target) or 0) * bool(way.spot))
            check_jog(play, fighter, way.metres)
            check_unheld(play, fighter)
        elif not self.arm(fighter).is_firearm:
            _check_reach(play, fighter, target, self.distance(play, fighter))
        play.space.require_sight(arrived(fighter, way.spot if way else self.moving), target)

    def connects(self, play: Play, attacker: Fighter) -> bool:
        """Whether it can be made, once they have moved. A wall that they did not know of may have stopped them."""
        attacker, target = play[attacker.id], play[self.target]
        if play.anyway or not play.space.matters:
            return True
        is_near = self.arm(attacker).is_firearm or (play.metres(attacker, target) or 0) <= REACH
        return is_near and play.space.sees(attacker, target)

    def roll(self, play: Play, fighter: Fighter, pool: Sequence[Term], difficulty: Sequence[Term]) -> Rolled:
        shot = self.arm(fighter).is_firearm
        light = play.space.line_up(fighter, play[self.target], shot=shot).light
        hindered = [Term(BLINDED, 2)] if play.rules.is_under(fighter, BLINDED) else guns.gloom(light, shot=shot)
        with play.attacking(fighter, self.arm(fighter).qualities, play[self.target]):
            return super().roll(play, fighter, pool, [*difficulty, *hindered])

    def is_sure(self, play: Play, attacker: Fighter) -> bool:
        """Whether it needs no roll: it is made up close, on somebody who is down or helpless."""
        target = play[self.target]
        return not self.arm(attacker).is_firearm and (target.down or play.rules.is_helpless(target))

    def distance(self, play: Play, attacker: Fighter) -> int:
        """The metres to the target once any `moving` is done."""
        return play.metres(arrived(attacker, self.moving), play[self.target], self.metres) or 0

    def way_in(self, play: Play, attacker: Fighter) -> WayIn | None:
        """How they come within reach, if they have to. With the GM's `anyway` the blow falls from where they are."""
        target = play[self.target]
        gap = max(0, (play.metres(attacker, target, self.metres) or 0) - REACH) or self.approach or 0
        gap = gap or int(not play.space.is_clear(attacker.at, target.at))
        if not gap or play.anyway or self.arm(attacker).is_firearm:
            return None
        if not (attacker.at and target.at):
            return WayIn(None, gap, self.moving)
        if isinstance(self.moving, tuple):  # the player has picked the spot
            return WayIn(self.moving, metres_to(play, attacker, self.moving), None)
        if play.space.matters:
            way = play.space.way_to(attacker, target, most=pace(play, attacker).jog)
            return WayIn(way.points[-1], way.metres, self.moving)
        return WayIn(play.approach(attacker.at, target.at, gap + 2 * REACH), gap, self.moving)

    def needs_a_slot(self, play: Play, attacker: Fighter) -> bool:
        """Whether closing in takes a slot of its own."""
        way = self.way_in(play, attacker)
        with_the_blow = pace(play, attacker).jog // 2 if play.options.closing_in == "with_blow" else -1
        return way is not None and way.metres > with_the_blow

    def close_in(self, play: Play, attacker: Fighter, step: Step) -> None:
        """Spend the slot, and dice, on coming within reach. The blow falls in a later pass."""
        blow, dice = self._come_near(play, attacker)
        modifiers = (*step.modifiers, *play.action_modifiers(attacker), Modifier(CLOSING_IN, bonus=-dice))
        play.emit(Postponed(attacker.id, evolve(step, action=blow, modifiers=modifiers)))

    def lunge(self, play: Play, attacker: Fighter) -> list[Term]:
        """Make the moves that go with the blow, and return the pool that is left for it."""
        blow, dice = self._come_near(play, attacker)
        return [*blow.set_off(play, play[attacker.id]), Term(CLOSING_IN, -dice)]

    def _come_near(self, play: Play, attacker: Fighter) -> tuple[Self, int]:
        if (way := self.way_in(play, attacker)) is None:
            return self, 0
        dice, moves_on = dice_for(play, way.metres), way.moving is not None
        play.emit(ClosedIn(attacker.id, self.target, way.metres, dice))
        travel(play, attacker, way.spot, way.metres, 0 if moves_on else self.cover or 0)
        return evolve(self, approach=None, metres=None, moving=way.moving, cover=self.cover if moves_on else None), dice


@frozen(kw_only=True)
class Attack(Blow):
    """Strike or shoot, by default with the `weapon` that fits. `stake` aims at the heart; `mode` is for bursts."""

    tag = "attack"
    weapon: Name | None = None
    stake: bool = False
    mode: guns.Mode = "single"

    def arm(self, fighter: Fighter) -> Weapon:
        return weapon_of(fighter, self.weapon)

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", self.arm(fighter).ability

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        guns.check_mode(fighter, self.weapon, self.mode)

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        self.check(play, fighter)
        self._check_rate(play, fighter, earlier)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        super().check_ready(play, fighter)
        self._check_rate(play, fighter, [acted.action for acted in fighter.taken])
        if self.weapon and self.arm(fighter).is_firearm:
            guns.check_shot(play, fighter, play[self.target], self.weapon, self.mode, self.distance(play, fighter))

    def _check_rate(self, play: Play, fighter: Fighter, before: Sequence[Deed]) -> None:
        rate = self.arm(fighter).rate
        if rate and sum(isinstance(each, Attack) and each.weapon == self.weapon for each in before) >= rate:
            play.forbid(Refused("over_rate", weapon=self.weapon, rate=rate))

    def perform(self, play: Play, actor: Fighter) -> None:
        weapon, metres, pool = self.arm(actor), self.distance(play, actor), self.lunge(play, actor)
        attacker, target = play[actor.id], play[self.target]
        if not self.connects(play, attacker):
            return
        at_the_heart = self.stake and play.options.staking == "difficulty"
        terms = [self.base(Term("heart", _HEART_DIFFICULTY) if at_the_heart else Term("difficulty", weapon.difficulty))]
        if self.weapon and weapon.is_firearm:
            pool += guns.extra_dice(attacker, target, self.mode)
            terms += guns.fire(play, attacker, target, self.weapon, self.mode, metres)
        sure = self.is_sure(play, attacker)
        if net := land(play, attacker, target, weapon, 1 if sure else self.roll(play, attacker, pool, terms).result):
            levels = hurt(play, attacker, target, weapon, net)
            pierced = self.stake and (sure or ((net >= _HEART_SUCCESSES or at_the_heart) and levels >= _HEART_LEVELS))
            if pierced and has_a_heart(play, target):
                play.afflict(target, Effect(STAKED))


def has_a_heart(play: Play, fighter: Fighter) -> bool:
    """Whether a stake can still them."""
    return fighter.sheet.kind == "vampire" and not any(is_under(play, fighter, each) for each in (HEARTLESS, BODILESS))


def dice_with(fighter: Fighter, name: str | None) -> int:
    """The dice that a weapon gives them to hit and to hurt, together."""
    weapon, dots = weapon_of(fighter, name), sheet_now(fighter).dots
    return dots(weapon.ability) + weapon.accuracy + weapon.damage + (0 if weapon.is_firearm else dots("strength"))


@revisable
def armed(play: Play, fighter: Fighter, action: Deed) -> Deed:
    """An attack that names no weapon gets the one that fits best, and of equals the one with the most dice."""
    if not (isinstance(action, Attack) and action.weapon is None and fighter.sheet.weapons):
        return action
    metres = action.distance(play, fighter)

    def merit(name: str) -> tuple[int, int]:
        return _fit(action, fighter, name, metres), dice_with(fighter, name)

    return evolve(action, weapon=max((*fighter.sheet.weapons, UNARMED), key=merit))


@revisable
def finishing(play: Play, action: Deed) -> Deed:
    """A blow that is freshly chosen against somebody who is down is meant for them as they lie."""
    is_fresh = isinstance(action, Blow) and not play.as_declared and play[action.target].down
    return evolve(action, finish=True) if is_fresh and isinstance(action, Blow) else action


def _fit(attack: Attack, fighter: Fighter, name: str, metres: int) -> _Fit:
    weapon, is_bare = weapon_of(fighter, name), name not in fighter.sheet.weapons
    if attack.mode != "single":
        return _Fit.READY if weapon.automatic else _Fit.NOT_AT_ALL
    if attack.stake and name == "stake":
        return _Fit.MEANT
    if not weapon.is_firearm and metres <= REACH:
        return _Fit.BARE_HANDS if is_bare else _Fit.READY
    if not weapon.is_firearm:
        return _Fit.A_WALK_TO_PUNCH if is_bare else _Fit.A_WALK
    if attack.stake or attack.approach:
        return _Fit.NOT_AT_ALL
    in_range = weapon.range is None or metres <= 2 * weapon.range
    return _Fit.READY if in_range and fighter.status.ammo.get(name, 1) else _Fit.A_GUN_THAT_CANNOT_FIRE


def land(play: Play, attacker: Fighter, target: Fighter, weapon: Weapon, successes: int, *, grips: bool = False) -> int:
    """Let the target defend and dive, and return the net successes. Nobody dives out of a blow that `grips`."""
    defender = (play.riding.driver(target) if target.body and not target.down else None) or target
    is_defended = successes and not (defender.body or (defender.down and target.body))
    defence = (
        defend(play, attacker, defender, _SWERVED if target.body else weapon, successes) if is_defended else Defence()
    )
    net = max(0, successes - defence.successes)
    if not defender.aboard:
        dive(play, play[target.id], defence.taken, caught=grips and net > 0)
    play.emit(Struck(attacker.id, target.id, net))
    spare = defence.successes - successes
    if isinstance(defence.taken, Parry) and spare > 0 and weapon.ability == "brawl" and play.options.parry_wounds:
        defence.taken.riposte(play, play[target.id], attacker, spare)
    return net


@revisable
def has_lost_sight(play: Play, attacker: Fighter, target: Fighter) -> bool:
    """The GM sees the hidden, and may mean to attack them; not so with what was declared before they hid."""
    return play.is_automatic(attacker) or any(acted.action.tag in ("hide", "slip_away") for acted in target.taken)


def _check_reach(play: Play, attacker: Fighter, target: Fighter, metres: int) -> None:
    if metres > REACH:
        play.forbid(Refused("out_of_reach", actor=attacker.name, metres=metres, target=target.name, case="moving"))
