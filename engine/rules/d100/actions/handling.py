"""Handling weapons: drawing, bracing, reloading, clearing jams, and losing one."""

from collections.abc import Callable

from attrs import frozen

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import BRACED
from turnlog.engine.rules.d100.economy import FULL, HALF, TurnAction, hastened
from turnlog.engine.rules.d100.events import WeaponLost
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play, Weapon
from turnlog.engine.ruleset import AmmoChanged, Effect, FrozenDict, Name, Refused, replace, revisable

_KINDS = {"heavy": "a heavy weapon", "clip": "a weapon with a clip", "jammed": "a jammed weapon"}


def _pick(own: Profile, name: str | None, fits: Callable[[Arm], object], kind: str) -> Arm:
    """The weapon named, or else the first in hand that fits."""
    for arm in [arms.held(own, name)] if name else arms.in_hand(own):
        if fits(arm):
            return arm
    details = {"needs": kind, "words": _KINDS[kind]}
    if name:
        raise Refused("wrong_weapon", case="named", weapon=name, **details)
    raise Refused("wrong_weapon", case="none", actor=own.fighter.name, **details)


def reloads(weapon: Weapon) -> bool:
    """Whether it has a clip to fill. A thrown weapon's is only how many are carried."""
    return weapon.clip is not None and weapon.class_ != "thrown"


def reload_time(own: Profile, gun: Arm) -> int:
    """The half actions that it takes them to fill a gun."""
    return hastened(own, Reload, own_reload(own, gun))


@revisable
def own_reload(own: Profile, gun: Arm) -> int:
    """The same, before any talent."""
    halves = gun.weapon.reload
    for trait in gun.qualities:
        halves = trait.reload(halves)
    return halves


@revisable
def is_slow_to_draw(own: Profile, weapon: Weapon) -> bool:
    """Whether no talent hastens it."""
    return weapon.class_ == "heavy"


def lose_weapon(play: Play, fighter: Fighter, name: str, *, destroyed: bool = False) -> None:
    """Take a weapon out of somebody's hand: stowed, to be readied again, or gone for good."""
    fighter = play[fighter.id]
    old, status = fighter.sheet, replace(fighter.status, drawn=tuple(n for n in fighter.status.drawn if n != name))
    weapons = {**old.weapons, name: replace(old.weapons[name], stowed=True)}
    sheet = replace(old, weapons=FrozenDict(pair for pair in weapons.items() if not (destroyed and pair[0] == name)))
    play.emit(WeaponLost(fighter.id, name, destroyed))
    play.adjust(fighter, play.rules.reconcile(old, fighter.status, sheet, status), sheet)


@frozen(kw_only=True)
class Ready(TurnAction):
    """Draw a stowed `weapon`, or take out an `item`."""

    tag, takes = "ready", HALF
    weapon: Name | None = None
    item: Name | None = None

    def halves(self, own: Profile) -> int:
        weapon = own.fighter.sheet.weapons.get(self.weapon or "")
        return HALF if weapon and is_slow_to_draw(own, weapon) else super().halves(own)

    def perform(self, play: Play, actor: Fighter) -> None:
        if (self.weapon is None) == (self.item is None):
            raise Refused("malformed", case="ready")
        if self.weapon:
            if not arms.carried(profile(play, actor), self.weapon).weapon.stowed or self.weapon in actor.status.drawn:
                raise Refused("in_hand", actor=actor.name, weapon=self.weapon)
            status = play[actor.id].status
            play.adjust(actor, replace(status, drawn=(*status.drawn, self.weapon)))


@frozen(kw_only=True)
class Brace(TurnAction):
    """Brace a heavy `weapon`, which is otherwise −30, until one moves."""

    tag, takes = "brace", HALF
    weapon: Name | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        arm = _pick(profile(play, actor), self.weapon, lambda arm: arm.needs_bracing, "heavy")
        play.afflict(actor, Effect(BRACED, item=arm.name))


@frozen(kw_only=True)
class Reload(TurnAction):
    """Fill the clip, at the weapon's cost. A long reload takes whole turns, and keeps its progress."""

    tag, takes = "reload", None
    weapon: Name | None = None

    def _gun(self, own: Profile) -> Arm:
        guns = ((arm, arm.keeper(own.fighter).status) for arm in arms.in_hand(own) if reloads(arm.weapon))
        low = ((gun.name, status) for gun, status in guns if status.ammo.get(gun.name, 0) < (gun.weapon.clip or 0))
        name = self.weapon or next((name for name, status in low if name not in status.jammed), None)
        return _pick(own, name, lambda arm: reloads(arm.weapon), "clip")

    def halves(self, own: Profile) -> int:
        gun = arms.carried(own, self.weapon) if self.weapon else self._gun(own)
        return min(reload_time(own, gun), FULL)

    def perform(self, play: Play, actor: Fighter) -> None:
        own = profile(play, actor)
        gun = self._gun(own)
        actor = play[gun.keeper(actor).id]
        status = actor.status
        if gun.name in status.jammed:
            raise Refused("jammed", actor=actor.name, weapon=gun.name)
        progress = {**status.reloading, gun.name: status.reloading.get(gun.name, 0) + FULL}
        if progress[gun.name] >= reload_time(own, gun):
            del progress[gun.name]
        if progress != status.reloading:
            play.adjust(actor, replace(status, reloading=FrozenDict(sorted(progress.items()))))
        if gun.name not in progress:
            play.emit(AmmoChanged(actor.id, gun.name, gun.weapon.clip or 0))


@frozen(kw_only=True)
class Unjam(TurnAction):
    """A BS test clears a jam, and empties the clip."""

    tag, takes = "unjam", FULL
    weapon: Name | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        gun = _pick(
            profile(play, actor), self.weapon, lambda arm: arm.name in arm.keeper(actor).status.jammed, "jammed"
        )
        if not fails(play, actor, "unjam", "bs"):
            actor = gun.keeper(actor)
            status = play[actor.id].status
            play.adjust(actor, replace(status, jammed=tuple(each for each in status.jammed if each != gun.name)))
            if gun.weapon.clip:
                play.emit(AmmoChanged(actor.id, gun.name, 0))
