"""The opposed tests of melee."""

from attrs import field, frozen

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.actions.movement import has_moved
from turnlog.engine.rules.d100.checks import opposed
from turnlog.engine.rules.d100.conditions import DEFENSIVE, FEINTING, PRONE
from turnlog.engine.rules.d100.economy import HALF, TurnAction, Type
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.ruleset import Edge, Effect, Metres, Point, Refused, Term, Who, along, distance, revisable


@frozen(kw_only=True)
class Contest(TurnAction):
    """An opposed test against a `target` within reach."""

    takes, attack = HALF, True
    target: Who = field(kw_only=False)
    metres: Metres | None = None

    def meet(self, play: Play, actor: Fighter) -> Fighter:
        """The target, now engaged."""
        target = melee.in_reach(play, actor, self.target, self.metres)
        melee.engage(play, actor, target)
        return target

    def fence(self, play: Play, actor: Fighter, target: Fighter) -> int:
        """Opposed WS, which a defensive stance makes harder."""
        return opposed(play, actor, target, type(self), "ws", Term("target_defensive_stance", wariness(play, target)))


@frozen(kw_only=True)
class Feint(Contest):
    """Opposed WS. On a win the target cannot evade the next attack, until the feinter's next turn ends."""

    tag = "feint"

    def perform(self, play: Play, actor: Fighter) -> None:
        target = self.meet(play, actor)
        if self.fence(play, actor, target) > 0:
            play.afflict(actor, Effect(FEINTING, other=target.id, until=play.next_turn(actor, Edge.TURN_END)))


@frozen(kw_only=True)
class Manoeuvre(Contest):
    """Opposed WS. On a win the target moves 1 m, `to` a point or straight back, and draws no free attack."""

    tag, types = "manoeuvre", Type.MOVEMENT
    to: Point | None = None

    def perform(self, play: Play, actor: Fighter) -> None:
        target = self.meet(play, actor)
        metres = distance(target.at, self.to) if self.to and target.at else 1
        if metres != 1:
            play.forbid(Refused("too_far", case="manoeuvre", target=target.name, metres=metres))
        if self.fence(play, actor, target) > 0:
            back = along(target.at, actor.at, -1) if actor.at and target.at else None
            melee.release(play, target)
            melee.shove(play, target, self.to or back, metres)


@frozen(kw_only=True)
class KnockDown(Contest):
    """Opposed Strength, +10 after moving. A win floors the target, and hurts at 2 degrees; losing by 2 floors you."""

    tag, types = "knock_down", Type.ATTACK

    def perform(self, play: Play, actor: Fighter) -> None:
        target = self.meet(play, actor)
        play.relieve(actor, FEINTING)
        degrees = opposed(play, actor, target, KnockDown, "s", Term("momentum", 10 * has_moved(actor)))
        if degrees > 0:
            play.afflict(target, Effect(PRONE))
        if degrees >= 2:
            damage.pummel(play, actor, target)
        if degrees <= -2:
            play.afflict(actor, Effect(PRONE))


@revisable
def wariness(play: Play, target: Fighter) -> int:
    """What a defensive stance takes from an opposed test of WS."""
    return -20 * target.has(DEFENSIVE)
