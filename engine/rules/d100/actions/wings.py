"""Going through the air, or under the ground."""

from attrs import frozen

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.actions.movement import Going
from turnlog.engine.rules.d100.conditions import ENGAGED
from turnlog.engine.rules.d100.economy import FULL, HALF, TurnAction, Type
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.travel import Route, break_away
from turnlog.engine.ruleset import Refused


@frozen
class Fly(TurnAction):
    """Take off, which draws free attacks, or land. Those `aloft` and those below cannot reach each other in melee."""

    tag, takes, types, talented = "fly", HALF, Type.MOVEMENT, True

    def perform(self, play: Play, actor: Fighter) -> None:
        if melee.is_aloft(actor):
            melee.land(play, actor)
        elif break_away(play, actor, None):
            melee.untie(play, actor, ENGAGED)
            play.afflict(actor, melee.FLIGHT)


@frozen(kw_only=True)
class Burrow(Going):
    """Up to twice the trait's rating underground, past free attacks and overwatch. Walls still stop it."""

    tag, takes, pace, talented = "burrow", FULL, 2, True

    @classmethod
    def most(cls, own: Profile) -> int:
        return cls.pace * next((trait.n for trait in own.traits if trait.teaches is cls and trait.n), own.pace)

    def route(self, own: Profile) -> Route:
        route = super().route(own)
        return route if route.points or self.metres is not None else route._replace(metres=self.most(own))

    def perform(self, play: Play, actor: Fighter) -> None:
        if melee.is_aloft(actor):
            raise Refused("aloft", case="burrow", actor=actor.name)
        route = self.checked_route(play, actor)
        to = play.space.trail(route.way) if route.way else route.points[-1] if route.points else route.to
        melee.relocate(play, actor, to, route.metres, self.cover)
