"""Handling weapons: drawing, bracing, reloading and clearing jams."""

from collections.abc import Callable

from attrs import frozen

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.conditions import BRACED
from turnlog.engine.rules.d100.economy import FULL, HALF, TurnAction
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.ruleset import AmmoChanged, Effect, FrozenDict, Name, Refused, replace, succeeded


def _pick(fighter: Fighter, name: str | None, fits: Callable[[Arm], object], lack: str) -> Arm:
    """The weapon named, or else the first in hand that fits."""
    for arm in [arms.held(fighter, name)] if name else arms.in_hand(fighter):
        if fits(arm):
            return arm
    raise Refused("wrong_weapon", f"The {name} is not {lack}." if name else f"{fighter.name} does not hold {lack}.")


@frozen(kw_only=True)
class Ready(TurnAction):
    """Draw a stowed `weapon`, or take out an `item`."""

    tag, takes = "ready", HALF
    weapon: Name | None = None
    item: Name | None = None

    def perform(self, play: Round, actor: Fighter) -> None:
        if (self.weapon is None) == (self.item is None):
            raise Refused("malformed", "ready takes either a `weapon` or an `item`.")
        if self.weapon:
            if not arms.carried(actor, self.weapon).weapon.stowed or self.weapon in actor.status.drawn:
                raise Refused("in_hand", f"{actor.name}'s {self.weapon} is already in hand.")
            status = play[actor.id].status
            play.adjust(actor, replace(status, drawn=(*status.drawn, self.weapon)))


@frozen(kw_only=True)
class Brace(TurnAction):
    """Brace a heavy `weapon`, which is otherwise −30, until one moves."""

    tag, takes = "brace", HALF
    weapon: Name | None = None

    def perform(self, play: Round, actor: Fighter) -> None:
        arm = _pick(actor, self.weapon, lambda arm: arm.weapon.class_ == "heavy", "a heavy weapon")
        play.afflict(actor, Effect(BRACED, item=arm.name))


@frozen(kw_only=True)
class Reload(TurnAction):
    """Fill the clip, at the weapon's cost. A long reload takes whole turns, and keeps its progress."""

    tag, takes = "reload", None
    weapon: Name | None = None

    def _gun(self, actor: Fighter) -> Arm:
        low = (name for name, gun in arms.in_hand(actor) if actor.status.ammo.get(name, 0) < (gun.clip or 0))
        name = self.weapon or next((name for name in low if name not in actor.status.jammed), None)
        return _pick(actor, name, lambda arm: arm.weapon.clip, "a weapon with a clip")

    def halves(self, actor: Fighter) -> int:
        weapon = arms.carried(actor, self.weapon) if self.weapon else self._gun(actor)
        return min(weapon.weapon.reload, FULL)

    def perform(self, play: Round, actor: Fighter) -> None:
        (name, gun), status = self._gun(actor), play[actor.id].status
        if name in status.jammed:
            raise Refused("jammed", f"{actor.name}'s {name} is jammed: `unjam` it first.")
        progress = {**status.reloading, name: status.reloading.get(name, 0) + FULL}
        if progress[name] >= gun.reload:
            del progress[name]
        if progress != status.reloading:
            play.adjust(actor, replace(status, reloading=FrozenDict(sorted(progress.items()))))
        if name not in progress:
            play.emit(AmmoChanged(actor.id, name, gun.clip or 0))


@frozen(kw_only=True)
class Unjam(TurnAction):
    """A BS test clears a jam, and empties the clip."""

    tag, takes = "unjam", FULL
    weapon: Name | None = None

    def perform(self, play: Round, actor: Fighter) -> None:
        name, gun = _pick(actor, self.weapon, lambda arm: arm.name in actor.status.jammed, "a jammed weapon")
        if succeeded(check(play, actor, "unjam", "bs")):
            status = play[actor.id].status
            play.adjust(actor, replace(status, jammed=tuple(each for each in status.jammed if each != name)))
            if gun.clip:
                play.emit(AmmoChanged(actor.id, name, 0))
