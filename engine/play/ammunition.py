"""Ammunition, for any game whose status has `ammo`: the rounds left, by weapon."""

from collections.abc import Mapping

from attrs import frozen

from turnlog.engine.model.fold import GameEvent
from turnlog.engine.model.state import AnyCombatant
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.frozen import FrozenDict, replace
from turnlog.events.marks import Audience, Who


@frozen
class AmmoChanged(GameEvent):
    """A weapon has `left` rounds, after a shot or a reload."""

    tag, seen_by = "ammo_changed", Audience.SIDE
    quiet = True
    actor: Who
    weapon: str
    left: int

    def fold(self, combatant: AnyCombatant) -> AnyCombatant:
        status = combatant.status
        return replace(combatant, status=replace(status, ammo=FrozenDict(status.ammo | {self.weapon: self.left})))


def restocked(ammo: Mapping[str, int], old_clips: Mapping[str, int], clips: Mapping[str, int]) -> Mapping[str, int]:
    """Ammunition for exactly the weapons that have a clip now. A new one comes loaded, and none overflows."""
    for name in ammo:
        if name not in clips and name not in old_clips:
            raise Refused("unknown_weapon", name=quoted(name), hint=suggestion(name, clips), case="clip")
    return FrozenDict((name, min(ammo.get(name, clip), clip)) for name, clip in clips.items())
