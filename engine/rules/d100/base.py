"""What the actions made with a weapon have in common."""

from typing import ClassVar

from attrs import field, frozen

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.economy import TurnAction, Type
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.ruleset import Metres, Name, Who

ANY_WEAPON, MELEE_ONLY = Need(melee=True, ranged=True), Need(melee=True, ranged=False)


class Armed(TurnAction):
    """An action whose weapon is settled before it is announced."""

    __slots__ = ()
    attack, types = True, Type.ATTACK

    def arm(self, play: Round, actor: Fighter) -> Arm:
        """The weapon to use. Refuses if none fits."""
        raise NotImplementedError

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        """Carry it out."""
        raise NotImplementedError


@frozen(kw_only=True)
class Attack(Armed):
    """An attack on one `target`. Without positions, `metres` is the distance."""

    uses_aim = True
    needs: ClassVar[Need] = ANY_WEAPON
    target: Who = field(kw_only=False)
    weapon: Name | None = None
    metres: Metres | None = None

    def arm(self, play: Round, actor: Fighter) -> Arm:
        return arms.choose(play, actor, self.weapon, self.needs, play.target(actor, self.target), self.metres)
