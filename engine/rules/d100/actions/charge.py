"""The charge: a move and a blow in one."""

from attrs import frozen

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.actions.attacks import MayGrab
from turnlog.engine.rules.d100.actions.movement import Path, check_pace, metres_along
from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.conditions import AIMING
from turnlog.engine.rules.d100.economy import FULL, Type
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import pipeline
from turnlog.engine.rules.d100.striking.strike import CHARGE
from turnlog.engine.rules.d100.travel import Route, travel
from turnlog.engine.ruleset import REACH, Refused, approach, distance, replace, revisable

RUN_UP = 4


@frozen(kw_only=True)
class Charge(MayGrab):
    """Up to three half moves, the last 4 m straight at the target, ending 1 m short. Then WS +20."""

    tag, takes, types, manner = "charge", FULL, Type.ATTACK | Type.MOVEMENT, CHARGE
    needs = Need(melee=True, ranged=False, closing=True)
    path: Path = ()

    def use(self, play: Play, own: Profile, arm: Arm) -> None:
        actor = own.fighter
        route = self._route(play, own, play[self.target])
        swoops = melee.is_aloft(actor) and not melee.is_aloft(play[self.target])
        if melee.is_aloft(play[self.target]) and not melee.is_aloft(actor):
            play.forbid(Refused("aloft", actor=actor.name, target=play[self.target].name))
        play.accept()
        for trait in own.traits:
            trait.dashing(play, actor)
        if not travel(play, actor, route):
            play.relieve(actor, AIMING)
            return
        if swoops:
            melee.land(play, actor)
        own = profile(play, play[actor.id])
        if swoops and not self.grab:
            pipeline.volley(play, replace(self.strike(play, own, arm), swoops=True))
        else:
            super().use(play, own, arm)

    def _route(self, play: Play, own: Profile, target: Fighter) -> Route:
        actor = own.fighter
        if actor.at and target.at:
            points = (actor.at, *self.path)
            apart, rims = distance(points[-1], target.at), play.space.radius(actor) + play.space.radius(target)
            straight, beside = max(0, apart - rims), play.approach(points[-1], target.at, apart + 2 * REACH)
            if actor.body and self.path:
                beside = approach(points[-1], target.at, apart, reach=REACH + rims)
            route = Route((*points, beside), metres_along(own, (*points, target.at)) - min(apart, REACH + rims))
            if play.space.matters:
                play.space.require_sight(replace(actor, at=points[-1]), target)
                way = play.space.way(actor, beside, self.path) if self.path else play.space.straight(actor, beside)
                route = Route.along(way)
        else:
            straight = RUN_UP if self.metres is None else self.metres
            route = Route((), max(0, straight - REACH))
        if straight < RUN_UP:
            play.forbid(Refused("no_run_up", target=target.name, metres=straight))
        check_unengaged(play, actor, target)
        check_pace(play, own, self.tag, route.metres, 3 * own.pace)
        return route


@revisable
def check_unengaged(play: Play, actor: Fighter, target: Fighter) -> None:
    """Forbid a charge at a foe with whom one is engaged."""
    if any(foe.id == target.id for foe in melee.engaged_with(play, actor)):
        play.forbid(Refused("no_run_up", case="engaged", actor=actor.name, target=target.name))
