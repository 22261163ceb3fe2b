"""What an action is, and the one that every game has."""

from typing import ClassVar

from attrs import field, frozen

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.marks import Name, Who
from turnlog.events.values import Deed, Special


class Action(Deed):
    """An action: its fields are its arguments, and `perform` is its rule."""

    __slots__ = ()
    attack: ClassVar[bool] = False  # it shows a hidden actor, and `auto` favours it
    reaction: ClassVar[bool] = False  # it answers a `react` prompt, and is never taken as a turn

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        """Refuse, before any roll or offer, or else carry it out."""
        raise NotImplementedError


@frozen
class UseSpecial(Action):
    """Use one of the sheet's `specials`; without `targets`, on oneself."""

    tag = "special"
    name: Name
    targets: tuple[Who, ...] = field(default=(), kw_only=True)

    def special(self, actor: AnyCombatant) -> Special:
        """The sheet's entry for it."""
        known = actor.sheet.specials
        if self.name not in known:
            hint = suggestion(self.name, known)
            raise Refused("unknown_special", actor=actor.name, name=quoted(self.name), hint=hint)
        special: Special = known[self.name]
        return special

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        special = self.special(actor)
        if special.attack and not self.targets:
            raise Refused("bad_target", name=self.name, case="special")
        play.resolve(special, self.name, actor, play.everybody(self.targets) or [actor])
