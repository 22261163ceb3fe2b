"""Which weapon an attack is made with, and whether it can be."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from attrs import frozen

from turnlog.engine.rules.d100 import bodies, melee
from turnlog.engine.rules.d100.conditions import FIRED, RECHARGING
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.sheet import BARE_HANDS, UNARMED, Fighter, Mode, Play, Power, Weapon
from turnlog.engine.rules.d100.traits.hooks import Quirk, Traits, has
from turnlog.engine.ruleset import Effect, Moment, Refused, Spot, Term, quoted, replace, sample, suggestion

_DISTANCES = ("out_of_reach", "out_of_range", "aloft", "out_of_arc")
_GRENADE = re.compile(r"(?<![a-z])(grenade|granat)", re.IGNORECASE)


@frozen(slots=False)
class Arm:
    """A weapon in somebody's hands: its name, the qualities that have a rule, and its range for them."""

    name: str
    weapon: Weapon
    qualities: Traits = ()
    range: int | None = None
    overcharged: bool = False
    psychic: bool = False
    terms: tuple[Term, ...] = ()  # what the fixed part of a power's damage is made of
    mount: Fighter | None = None  # the vehicle whose weapon it is

    def keeper(self, wielder: Fighter) -> Fighter:
        """On whose sheet it is, and who has its ammunition and its jams."""
        return self.mount or wielder

    @property
    def needs_bracing(self) -> bool:
        """Whether it is heavy, and nothing holds it steady."""
        return self.weapon.class_ == "heavy" and not (self.mount or self.has(Quirk.FIXED))

    def has(self, quirk: Quirk) -> bool:
        """Whether a quality makes that true."""
        return bool(self.qualities) and has(self.qualities, quirk)

    @property
    def covers_an_area(self) -> bool:
        """Whether it is aimed at a spot as readily as at a foe."""
        return not self.weapon.is_melee and (self.has(Quirk.LOBBED) or self.has(Quirk.SPRAYS))

    @property
    def is_a_grenade(self) -> bool:
        """Whether it goes off when thrown. A krak grenade has no blast, and is known by its type or its name."""
        return self.has(Quirk.LOBBED) or self.weapon.type == "explosive" or bool(_GRENADE.search(self.name))

    @property
    def reach(self) -> int | None:
        """How far it can be fired at all."""
        return self.range and self.range * (1 if self.has(Quirk.SPRAYS) else 4)

    @property
    def is_one_handed(self) -> bool:
        """Whether it can be one of a pair."""
        return self.weapon.class_ in ("melee", "pistol") and not (self.mount or self.has(Quirk.TWO_HANDED))

    @property
    def drain(self) -> int:
        """The rounds that one shot takes."""
        return max([trait.drain(self.overcharged) for trait in self.qualities]) if self.qualities else 1


def wielded(own: Profile, name: str, weapon: Weapon, overcharged: bool = False) -> Arm:
    """A weapon as it is in their hands."""
    qualities = own.rules.compendium.of_weapon(weapon.qualities) if weapon.qualities else ()
    metres = 3 * own.bonus("s") if weapon.range is None and weapon.class_ == "thrown" else weapon.range
    for trait in qualities:
        metres = None if metres is None else trait.range(metres, overcharged)
    mount = own.vehicle if own.vehicle and name in _mounted(own) else None
    return Arm(name, weapon, qualities, metres, overcharged, mount=mount)


def _mounted(own: Profile) -> dict[str, Weapon]:
    weapons = own.vehicle.sheet.weapons.items() if own.vehicle and not own.vehicle.down else ()
    return {name: replace(weapon, stowed=False) for name, weapon in weapons if not weapon.is_melee}


def armoury(own: Profile) -> Mapping[str, Weapon]:
    """Their weapons and their vehicle's guns, which come first for a gunner, and take any name that both have."""
    if own.vehicle is None:
        return own.fighter.sheet.weapons
    guns = _mounted(own)
    return {**(guns if own.fighter.seat == "gunner" else {}), **own.fighter.sheet.weapons, **guns}


def may_pair(own: Profile, arm: Arm) -> bool:
    """Whether a talent lets them use it as one of two."""
    talent = Quirk.PAIRS_BLADES if arm.weapon.is_melee else Quirk.PAIRS_GUNS
    return arm.is_one_handed and own.has(talent) and own.arms_left == 2


def hands(own: Profile) -> Arm:
    """What they have when they have nothing."""
    weapon = BARE_HANDS
    for trait in own.traits:
        weapon = trait.bare_hands(weapon)
    return wielded(own, UNARMED, weapon)


def bolt(name: str, power: Power) -> Arm | None:
    """A power as a weapon, if it deals damage to one target. What a formula would add to its dice is left out."""
    if not power.damage or power.area or power.against:
        return None
    pen = power.pen if isinstance(power.pen, int) else 0
    return Arm(name, Weapon(class_="basic", damage=sample(power.damage), pen=pen), psychic=True)


def carried(own: Profile, name: str) -> Arm:
    """The weapon of that name, stowed or not."""
    weapons = armoury(own)
    if name in weapons:
        return wielded(own, name, weapons[name])
    if name == UNARMED:
        return hands(own)
    hint = suggestion(name, [*weapons, UNARMED])
    raise Refused("unknown_weapon", actor=own.fighter.name, weapon=quoted(name), hint=hint)


def in_hand(own: Profile) -> list[Arm]:
    """The weapons that are not stowed, by name."""
    weapons, drawn = armoury(own), own.fighter.status.drawn
    return [wielded(own, name, weapons[name]) for name in weapons if not weapons[name].stowed or name in drawn]


def held(own: Profile, name: str) -> Arm:
    """The weapon of that name, which must be in hand."""
    arm, fighter = carried(own, name), own.fighter
    if arm.weapon.stowed and name not in fighter.status.drawn:
        raise Refused("stowed", actor=fighter.name, weapon=name)
    return arm


class Need(NamedTuple):
    """What an action asks of a weapon."""

    melee: bool
    ranged: bool
    mode: Mode = "single"
    closing: bool = False  # the attacker will be within reach by the time it is used
    nimble: bool = False
    area: bool = False
    overcharged: bool = False
    paired: bool = False
    but: str | None = None  # the other of the pair


def a_gun(mode: Mode) -> Need:
    """The need of a gun that fires in that mode."""
    return Need(melee=False, ranged=True, mode=mode)


def choose(play: Play, own: Profile, name: str | None, need: Need, target: Fighter | None, metres: int | None) -> Arm:
    """The weapon named; without a name, the first in hand that fits, a thrown one last, or else bare hands."""
    faults: list[tuple[Arm, Refused]] = []
    for arm in [held(own, name)] if name else _in_turn(own):
        if need.melee if arm.weapon.class_ == "melee" else need.ranged and arm.weapon.rate(need.mode):
            arm = wielded(own, arm.name, arm.weapon, True) if need.overcharged else arm
            if (refusal := fault(play, own, arm, need, target, metres)) is None:
                return arm
            faults.append((arm, refusal))
    # What is wrong with a gun says more than that a fist cannot reach, or that another weapon is of the wrong kind.
    faults.sort(key=lambda each: (each[1].code == "wrong_weapon", each[0].weapon.is_melee))
    for arm, refusal in faults if play.anyway else ():
        if refusal.code in _DISTANCES and not fault(play, own, arm, need, None, None):
            return arm
    raise faults[0][1] if faults else _none_fits(own.fighter, name, need)


def at_hand(own: Profile) -> list[Arm]:
    """All that they could attack with, in the order in which it is chosen for them."""
    return list(_in_turn(own))


def _in_turn(own: Profile) -> Iterator[Arm]:
    weapons, drawn, thrown = armoury(own), own.fighter.status.drawn, []
    for name, weapon in weapons.items():
        if weapon.stowed and name not in drawn:
            continue
        if weapon.class_ == "thrown":
            thrown.append(name)
        else:
            yield wielded(own, name, weapon)
    yield from (wielded(own, name, weapons[name]) for name in thrown)
    yield hands(own)


def _none_fits(attacker: Fighter, name: str | None, need: Need) -> Refused:
    kind = need.mode if need.ranged else "melee"
    if name:
        return Refused("wrong_weapon", case="named", needs=kind, weapon=name)
    return Refused("wrong_weapon", case="none", needs=kind, actor=attacker.name)


def fault(play: Play, own: Profile, arm: Arm, need: Need, target: Fighter | None, metres: int | None) -> Refused | None:
    """Why a weapon of the right class cannot be used on a target, or on a spot, so many metres away."""
    attacker = own.fighter
    if (need.nimble or need.area or need.overcharged or need.paired) and (refusal := _unsuited(own, arm, need)):
        return refusal
    if own.traits and arm.name != UNARMED and not own.arms_left:
        return Refused("useless_limb", case="arms", actor=attacker.name)
    if not arm.weapon.is_melee and own.has(Quirk.CANNOT_SHOOT):
        return Refused("cannot_shoot", actor=attacker.name)
    if arm.weapon.class_ == "melee":
        if target and own.vehicle and (refusal := melee.shut_in(play, attacker, target)):
            return refusal
        return melee.out_of_reach(attacker, target, metres) if target and not need.closing else None
    if refusal := _unready(arm.keeper(attacker), arm) or _out_of_range(arm, target, metres):
        return refusal
    if arm.mount:
        if target and arm.mount.id in (target.id, target.aboard):
            return Refused("out_of_arc", case="own", weapon=arm.name, name=arm.mount.name)
        return out_of_arc(play, arm, target.at if target else None)
    if arm.weapon.class_ != "pistol" and melee.is_engaged(play, attacker, target, metres):
        return Refused("engaged", actor=attacker.name)
    return None


def out_of_arc(play: Play, arm: Arm, spot: Spot | None) -> Refused | None:
    """The refusal of a place on which a vehicle's gun cannot be brought to bear."""
    if arm.mount and not play.riding.is_in_arc(arm.mount, spot, arm.weapon.facing, bodies.width(arm.weapon.arc)):
        return Refused("out_of_arc", weapon=arm.name, name=arm.mount.name, degrees=bodies.width(arm.weapon.arc))
    return None


def _unsuited(own: Profile, arm: Arm, need: Need) -> Refused | None:
    if need.nimble and arm.has(Quirk.CLUMSY):
        case = "clumsy"
    elif need.area and not arm.covers_an_area:
        case = "no_area"
    elif need.overcharged and (arm.weapon.is_melee or not arm.has(Quirk.OVERCHARGES)):
        case = "no_maximal"
    elif need.paired and not arm.is_one_handed:
        case = "two_handed"
    elif need.paired and own.arms_left < 2:
        return Refused("useless_limb", case="arm", actor=own.fighter.name)
    elif need.paired and not may_pair(own, arm):
        case = "untrained"
    elif arm.name == need.but:
        case = "same_hand"
    else:
        return None
    return Refused("wrong_weapon", case=case, weapon=arm.name)


def _unready(shooter: Fighter, arm: Arm) -> Refused | None:
    left, details = shooter.status.ammo.get(arm.name), {"actor": shooter.name, "weapon": arm.name}
    if arm.name in shooter.status.jammed:
        return Refused("jammed", **details)
    if left == 0 and arm.weapon.class_ == "thrown":
        return Refused("no_ammo", case="thrown", **details)
    if left == 0:
        return Refused("no_ammo", **details)
    if left is not None and left < arm.drain:
        return Refused("no_ammo", case="low", rounds=arm.drain, left=left, **details)
    if any(effect.name == RECHARGING and effect.item == arm.name for effect in shooter.effects):
        return Refused("recharging", **details)
    if any(effect.name == FIRED and effect.item == arm.name for effect in shooter.effects):
        return Refused("recharging", case="fired", **details)
    return None


def _out_of_range(arm: Arm, target: Fighter | None, metres: int | None) -> Refused | None:
    if metres is None or (most := arm.reach) is None or metres <= most:
        return None
    details = {"weapon": arm.name, "metres": metres, "most": most}
    if target is None:
        return Refused("out_of_range", case="spot", **details)
    return Refused("out_of_range", target=target.name, **details)


def rest(play: Play, shooter: Fighter, arm: Arm) -> None:
    """Keep a weapon from firing until the next round is over."""
    play.afflict(
        arm.keeper(shooter), Effect(RECHARGING, item=arm.name, until=Moment(play.state.round + 1), condition=False)
    )
