"""Which weapon an attack is made with, and whether it can be."""

from typing import NamedTuple

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.sheet import BARE_HANDS, UNARMED, Fighter, Mode, Round, Weapon
from turnlog.engine.ruleset import AmmoChanged, Refused, quoted, suggestion


class Arm(NamedTuple):
    """A weapon and its name."""

    name: str
    weapon: Weapon


HANDS = Arm(UNARMED, BARE_HANDS)


def carried(fighter: Fighter, name: str) -> Arm:
    """The weapon of that name, stowed or not."""
    weapons = fighter.sheet.weapons
    if name in weapons:
        return Arm(name, weapons[name])
    if name == UNARMED:
        return HANDS
    hint = suggestion(name, [*weapons, UNARMED])
    raise Refused("unknown_weapon", f"{fighter.name} has no weapon {quoted(name)}.{hint}")


def in_hand(fighter: Fighter) -> list[Arm]:
    """The weapons that are not stowed, by name."""
    drawn = fighter.status.drawn
    return [Arm(name, weapon) for name, weapon in fighter.sheet.weapons.items() if not weapon.stowed or name in drawn]


def held(fighter: Fighter, name: str) -> Arm:
    """The weapon of that name, which must be in hand."""
    arm = carried(fighter, name)
    if arm.weapon.stowed and name not in fighter.status.drawn:
        raise Refused("stowed", f"{fighter.name}'s {name} is stowed: `ready` it first.")
    return arm


class Need(NamedTuple):
    """What an action asks of a weapon. With `closing`, the attacker will be within reach by the time it is used."""

    melee: bool
    ranged: bool
    mode: Mode = "single"
    closing: bool = False


def choose(
    play: Round, attacker: Fighter, name: str | None, need: Need, target: Fighter | None, metres: int | None
) -> Arm:
    """The weapon named; without a name, the first in hand that fits, or else bare hands."""
    arms = [held(attacker, name)] if name else [*in_hand(attacker), HANDS]
    arms = [arm for arm in arms if (need.melee if arm.weapon.is_melee else need.ranged and arm.weapon.rate(need.mode))]
    refusals = []
    for arm in arms:
        try:
            _check(play, attacker, arm, need, target, metres)
        except Refused as refusal:
            refusals.append((arm.weapon.is_melee, refusal))
        else:
            return arm
    if refusals:  # what is wrong with a gun says more than that a fist cannot reach
        raise min(refusals, key=lambda pair: pair[0])[1]
    gun = "a gun" if need.mode == "single" else f"a gun with {need.mode}-auto fire"
    lack = f"the {name} is not one" if name else f"{attacker.name} has none"
    raise Refused("wrong_weapon", f"That needs {gun if need.ranged else 'a melee weapon'} in hand, and {lack}.")


def _check(play: Round, attacker: Fighter, arm: Arm, need: Need, target: Fighter | None, claimed: int | None) -> None:
    name, weapon = arm
    if weapon.is_melee:
        if target and not need.closing:
            melee.check_reach(play, attacker, target, claimed)
        return
    if name in attacker.status.jammed:
        raise Refused("jammed", f"{attacker.name}'s {name} is jammed: `unjam` it.")
    if attacker.status.ammo.get(name) == 0:
        raise Refused("no_ammo", f"{attacker.name}'s {name} is empty: `reload` it.")
    metres = play.metres(attacker, target, claimed) if target else None
    if target and metres is not None and weapon.range is not None and metres > 4 * weapon.range:
        raise Refused("out_of_range", f"{target.name} is {metres} m away, and the {name} reaches {4 * weapon.range} m.")
    if weapon.class_ != "pistol" and melee.is_engaged(play, attacker, target, metres):
        raise Refused("engaged", f"{attacker.name} is engaged in melee, where only pistols fire: `disengage` first.")


def fire(play: Round, shooter: Fighter, arm: Arm, mode: Mode) -> int:
    """Spend the whole rate of fire, or what is left in the clip, and return the rounds spent."""
    rounds = arm.weapon.rate(mode) * (2 if "twin_linked" in arm.weapon.rules else 1)
    left = play[shooter.id].status.ammo.get(arm.name)
    if left is None:
        return rounds
    play.emit(AmmoChanged(shooter.id, arm.name, max(0, left - rounds)))
    return min(rounds, left)


def jams_from(weapon: Weapon, mode: Mode) -> int:
    """The lowest roll that jams it."""
    if "reliable" in weapon.rules:
        return 100
    if "unreliable" in weapon.rules:
        return 91
    return 96 if mode == "single" else 94
