"""Firearms: range, ammunition, automatic fire, aiming and reloading."""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from turnlog.engine.rules.pool.actions.movement import PoolCover, check_moving, dice_for, go, metres_to
from turnlog.engine.rules.pool.actions.pooled import more_than_declared
from turnlog.engine.rules.pool.conditions import AIM
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Fighter, Play, Weapon, weapon_of
from turnlog.engine.ruleset import AmmoChanged, Deed, Effect, Light, Metres, Name, Point, Refused, Term, Who, revisable

Mode = Literal["single", "burst", "full"]

_DICE = {"single": 0, "burst": 2, "full": 10}
_DIFFICULTY = {"single": 0, "burst": 1, "full": 2}
_BURST = 3


def check_mode(shooter: Fighter, name: str | None, mode: Mode) -> None:
    """Refuse automatic fire from a weapon that has none."""
    if mode != "single" and not ((weapon := weapon_of(shooter, name)).automatic and weapon.is_firearm):
        raise Refused("not_automatic", mode=mode)


def check_shot(play: Play, shooter: Fighter, target: Fighter, name: str, mode: Mode, metres: int) -> None:
    """Refuse a shot beyond twice the range, or without the rounds for it."""
    weapon, left = weapon_of(shooter, name), shooter.status.ammo.get(name, 0)
    if weapon.range is not None and metres > (most := 2 * weapon.range):
        play.forbid(Refused("out_of_range", target=target.name, metres=metres, weapon=name, most=most))
    if weapon.clip and not left:
        raise Refused("no_ammo", actor=shooter.name, weapon=name)
    if weapon.clip and left < (needed := {"single": 1, "burst": _BURST, "full": -(-weapon.clip // 2)}[mode]):
        raise Refused("no_ammo", needed=needed, weapon=name, left=left, case="clip")


def extra_dice(shooter: Fighter, target: Fighter, mode: Mode) -> list[Term]:
    """What automatic fire and aiming add to a shot, after any split."""
    return [Term(mode, _DICE[mode]), Term("aim", _aimed(shooter, target.id))]


def fire(play: Play, shooter: Fighter, target: Fighter, name: str, mode: Mode, metres: int) -> list[Term]:
    """Spend the rounds and any aim, and return what makes the shot harder."""
    weapon = weapon_of(shooter, name)
    if weapon.clip:
        left = shooter.status.ammo[name]
        play.emit(AmmoChanged(shooter.id, name, left - rounds_for(mode, left)))
    lose_aim(play, shooter)
    return hindrances(play, shooter, target, weapon, mode, metres)


def rounds_for(mode: Mode, left: int) -> int:
    """The rounds that one attack takes of those left."""
    return {"single": 1, "burst": _BURST, "full": left}[mode]


def hindrances(play: Play, shooter: Fighter, target: Fighter, weapon: Weapon, mode: Mode, metres: int) -> list[Term]:
    """What makes a shot harder."""
    far = weapon.range is not None and metres > weapon.range
    return [
        Term("point_blank", -2) if is_point_blank(play, shooter, target, metres) else Term("long_range", 2 * far),
        Term("cover", play.space.cover(shooter.at, target)),
        Term(mode, _DIFFICULTY[mode]),
        Term("jolting", int(bool(shooter.aboard) and _is_under_way(play, shooter))),
    ]


def _is_under_way(play: Play, rider: Fighter) -> bool:
    """Whether their driver has moved off this round, or means to."""
    vehicle = play.riding.vehicle(rider)
    driver = vehicle and play.riding.driver(vehicle)
    deeds = [each.action for each in driver.taken] + [each.action for each in driver.plan] if driver else []
    return any(each.tag in ("drive", "ram", "chase", "outrun") for each in deeds)


@revisable
def is_point_blank(play: Play, shooter: Fighter, target: Fighter, metres: int) -> bool:
    """In V20, whether a shot is known to be from within 2 m."""
    return play.options.edition == "v20" and metres <= 2 and bool(metres or (shooter.at and target.at))


def gloom(light: Light, *, shot: bool) -> list[Term]:
    """What the light on its target adds to an attack's difficulty."""
    return [Term("darkness", 2)] if light == "dark" else [Term("dim_light", 1)] * (shot and light == "dim")


def lose_aim(play: Play, shooter: Fighter) -> None:
    """End any aim."""
    if any(effect.name == AIM and effect.amount for effect in shooter.effects):
        play.relieve(shooter, AIM)


def _aimed(shooter: Fighter, target: str | None) -> int:
    return sum(each.amount for each in shooter.effects if each.name == AIM and each.other in (None, target))


@frozen(kw_only=True)
class Aim(Planned):
    """Spend the round on a die more for the next shot, up to Perception. A `target` ties the aim to them."""

    tag, whole = "aim", True
    target: Who | None = None

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        if not any(weapon.is_firearm for weapon in fighter.sheet.weapons.values()):
            raise Refused("no_firearm", actor=fighter.name)
        if self.target:
            play.target(fighter, self.target)
        if any(isinstance(each, Aim) for each in earlier):
            play.forbid(Refused("already_aimed"))
        if _aimed(fighter, self.target) >= (most := fighter.sheet.dots("perception")):
            play.warn("aim_at_most", most=most)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.check_declared(play, fighter, [acted.action for acted in fighter.taken])

    def perform(self, play: Play, actor: Fighter) -> None:
        target = self.target or next((each.other for each in actor.effects if each.name == AIM), None)
        dice = min(_aimed(actor, target) + 1, actor.sheet.dots("perception"))
        lose_aim(play, actor)
        if dice:
            play.afflict(actor, Effect(AIM, condition=False, other=target, amount=dice))


@frozen(kw_only=True)
class Reload(Planned):
    """Fill a firearm's clip; without a `weapon`, the first by name that is not full."""

    tag = "reload"
    weapon: Name | None = None
    moving: Metres | Point | None = None
    cover: PoolCover | None = None

    def dice_in_a_split(self, play: Play, fighter: Fighter) -> int:
        return 1 + dice_for(play, metres_to(play, fighter, self.moving))

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        check_moving(play, fighter, self.moving, self.cover)
        weapon_of(fighter, self.weapon)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        check_moving(play, fighter, self.moving, self.cover)
        self._clip(fighter)
        step, dice = play.step, self.dice_in_a_split(play, fighter)
        if self.moving and step and step.shared and step.dice is not None and dice > step.dice:
            play.forbid(more_than_declared(fighter, step.dice, dice))

    def perform(self, play: Play, actor: Fighter) -> None:
        go(play, actor, self.moving, self.cover)
        play.emit(AmmoChanged(actor.id, *self._clip(actor)))

    def _clip(self, fighter: Fighter) -> tuple[str, int]:
        ammo = fighter.status.ammo
        name = self.weapon or min(ammo, key=lambda each: ammo[each] == weapon_of(fighter, each).clip, default=None)
        clip = weapon_of(fighter, name).clip
        if name is None or clip is None:
            raise Refused("no_clip", actor=fighter.name, weapon=name or "weapon")
        return name, clip
