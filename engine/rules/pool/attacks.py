"""The attack: closing in, the roll, the defence, the damage and the stake."""

from attrs import evolve, field, frozen

from turnlog.engine.rules.pool.base import OnTheMove, check_jog, dice_for, metres_to
from turnlog.engine.rules.pool.damage import roll_damage, suffer
from turnlog.engine.rules.pool.defences import defend
from turnlog.engine.rules.pool.events import ClosedIn, Struck
from turnlog.engine.rules.pool.sheet import Fighter, Round, Weapon, weapon_of
from turnlog.engine.ruleset import (
    REACH,
    AmmoChanged,
    Effect,
    Metres,
    Modifier,
    Name,
    Postponed,
    Refused,
    Step,
    Term,
    Who,
    approach,
    distance,
)

STAKED = "staked"
_HEART_SUCCESSES, _HEART_DIFFICULTY, _HEART_LEVELS = 5, 9, 3


@frozen(kw_only=True)
class Attack(OnTheMove):
    """Strike or shoot; without a `weapon`, punch. `stake` aims at the heart.

    Without positions, `metres` is the distance to the target and `approach` the distance to close first.
    """

    tag, attack = "attack", True
    target: Who = field(kw_only=False)
    weapon: Name | None = None
    stake: bool = False
    approach: Metres | None = None
    metres: Metres | None = None

    def rolls_on(self, play: Round, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", weapon_of(fighter, self.weapon).ability

    def check(self, play: Round, fighter: Fighter) -> None:
        super().check(play, fighter)
        play.target(fighter, self.target)
        check_jog(fighter, self.approach or 0)
        if weapon_of(fighter, self.weapon).is_firearm and self.approach:
            raise Refused("no_approach", "A shot needs no `approach`: use `moving` to move while firing.")

    def gap(self, play: Round, attacker: Fighter) -> int:
        """The metres to cover before a close attack can fall."""
        if weapon_of(attacker, self.weapon).is_firearm:
            return 0
        return max(0, (play.metres(attacker, play[self.target], self.metres) or 0) - REACH) or self.approach or 0

    def close_in(self, play: Round, attacker: Fighter, step: Step) -> None:
        """Spend the slot, and dice, on coming within reach. The blow falls in a later pass."""
        target, metres, spot, moving = play[self.target], self.gap(play, attacker), None, self.moving
        if attacker.at and target.at:
            spot = approach(attacker.at, target.at, metres + 2 * REACH)
            if isinstance(moving, tuple):  # the player has picked the spot
                spot, metres, moving = moving, metres_to(attacker, moving), None
                _check_reach(attacker, target, distance(spot, target.at))
        check_jog(attacker, metres)
        dice = dice_for(play, metres)
        blow = evolve(self, approach=None, metres=None, moving=moving)
        modifiers = (*step.modifiers, *play.action_modifiers(attacker), Modifier("closing_in", bonus=-dice))
        play.emit(ClosedIn(attacker.id, target.id, metres, dice))
        play.move(attacker, spot, metres)
        play.emit(Postponed(attacker.id, evolve(step, action=blow, modifiers=modifiers)))

    def perform(self, play: Round, actor: Fighter) -> None:
        weapon, pool = weapon_of(actor, self.weapon), self.set_off(play, actor)
        attacker, target = play[actor.id], play[self.target]
        metres = play.metres(attacker, target, self.metres) or 0
        if weapon.is_firearm:
            terms = [*self._aim(play, weapon), *self._fire(play, attacker, target, weapon, metres)]
        else:
            _check_reach(attacker, target, metres)
            terms = self._aim(play, weapon)
        manner = "ranged" if weapon.is_firearm else "melee"
        successes = self.roll(play, attacker, pool, terms, manner, *self.rolls_on(play, attacker)).result
        net = max(0, successes - defend(play, target, weapon)) if successes else 0
        play.emit(Struck(attacker.id, target.id, net))
        if net:
            damage = Term("damage", roll_damage(play, attacker, weapon, net), attacker.id)
            levels = suffer(play, play[target.id], damage, weapon.kind, bullet=weapon.is_firearm)
            in_the_heart = net >= _HEART_SUCCESSES or play.options.staking == "difficulty"
            if self.stake and in_the_heart and levels >= _HEART_LEVELS and target.sheet.kind == "vampire":
                play.afflict(target, Effect(STAKED))

    def _aim(self, play: Round, weapon: Weapon) -> list[Term]:
        if self.stake and play.options.staking == "difficulty":
            return [Term("heart", _HEART_DIFFICULTY)]
        return [Term("difficulty", weapon.difficulty)]

    def _fire(self, play: Round, shooter: Fighter, target: Fighter, weapon: Weapon, metres: int) -> list[Term]:
        if weapon.range is not None and metres > 2 * weapon.range:
            cause = f"{target.name} is {metres} m away, and the {self.weapon} reaches {2 * weapon.range} m."
            raise Refused("out_of_range", cause)
        if self.weapon and weapon.clip:
            if not (left := shooter.status.ammo.get(self.weapon, 0)):
                raise Refused("no_ammo", f"{shooter.name}'s {self.weapon} is empty: `reload` it.")
            play.emit(AmmoChanged(shooter.id, self.weapon, left - 1))
        far = weapon.range is not None and metres > weapon.range
        return [Term("long_range", 2 * far), Term("cover", target.cover)]


def _check_reach(attacker: Fighter, target: Fighter, metres: int) -> None:
    if metres > REACH:
        raise Refused(
            "out_of_reach", f"`moving` there leaves {attacker.name} {metres} m from {target.name}, out of reach."
        )
