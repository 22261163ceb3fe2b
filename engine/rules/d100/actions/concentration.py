"""The actions that take only concentration."""

from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.d100.actions.hiding import search
from turnlog.engine.rules.d100.characteristics import Characteristic
from turnlog.engine.rules.d100.checks import check, skill
from turnlog.engine.rules.d100.conditions import AIMING, DEFENSIVE, EXTRA_REACTION
from turnlog.engine.rules.d100.economy import FULL, HALVES, TurnAction, Type
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import Effect, TraitName


@frozen(kw_only=True)
class HalfOrFull(TurnAction):
    """An action whose `cost` is the actor's choice."""

    takes, types = None, Type.CONCENTRATION
    cost: Literal["half", "full"] = "half"

    def halves(self, own: Profile) -> int:
        return HALVES[self.cost]


@frozen(kw_only=True)
class Aim(HalfOrFull):
    """+10, or +20 as a full action, to the next attack, even next turn. Any other action or reaction loses it."""

    tag = "aim"

    def perform(self, play: Play, actor: Fighter) -> None:
        play.afflict(actor, Effect(AIMING, amount=10 * HALVES[self.cost]))


@frozen(kw_only=True)
class UseSkill(HalfOrFull):
    """Test a `skill` on a `characteristic`. Untrained is −20. Among walls, Awareness is a `search`."""

    tag = "use_skill"
    skill: TraitName = field(kw_only=False)
    characteristic: Characteristic = field(kw_only=False)

    def perform(self, play: Play, actor: Fighter) -> None:
        rolled = check(play, actor, "skill", self.characteristic, [skill(actor, self.skill)], [self.skill])
        if self.skill == "awareness" and play.space.matters:
            search(play, actor, rolled)


@frozen
class DefensiveStance(TurnAction):
    """Until the next turn: one more reaction, dodges only, and attackers are WS −20."""

    tag, takes, types = "defensive_stance", FULL, Type.CONCENTRATION

    def perform(self, play: Play, actor: Fighter) -> None:
        until = play.next_turn(actor)
        play.afflict(actor, Effect(DEFENSIVE, until=until))
        play.afflict(actor, Effect(EXTRA_REACTION, until=until, condition=False))
