"""Going from one place to another, past free attacks and through overwatch."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from turnlog.engine.rules.d100 import arms, melee
from turnlog.engine.rules.d100.actions import zones
from turnlog.engine.rules.d100.actions.armed import ANY_WEAPON
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.conditions import DEFENSIVE, OVERWATCH, PRONE, SNARED, STOOD_STILL, STUNNED
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import pipeline
from turnlog.engine.rules.d100.striking.strike import STANDARD, Strike
from turnlog.engine.ruleset import (
    REACH,
    Action,
    Effect,
    Moment,
    Name,
    Spot,
    Trail,
    Way,
    distance,
    replace,
    revisable,
    steps,
)


class Route(NamedTuple):
    """A move's points, from where it starts, and its length. Without positions it has only the length."""

    points: Sequence[Spot]
    metres: int
    to: Spot | None = None
    way: Way | None = None  # among walls

    @staticmethod
    def along(way: Way) -> "Route":
        """The route of a way among walls."""
        return Route(way.points, way.metres, way=way)


@frozen(kw_only=True)
class FreeAttack(Action):
    """A standard attack on a foe who leaves one's reach. It costs no reaction."""

    tag, reaction = "free_attack", True
    weapon: Name | None = None


def travel(
    play: Play, mover: Fighter, route: Route, cover: int = 0, *, careful: bool = False, covered: bool = False
) -> bool:
    """Follow a route and end in `cover`. A `careful` mover draws no free attack, and a `covered` one keeps their
    cover on the way. Says whether they arrived."""
    trail = play.space.trail(route.way) if route.way else None
    route = route._replace(points=trail.spots) if trail else route
    gone: int | None = 0
    if route.metres and not mover.hidden:
        if not careful and not break_away(play, mover, route):
            stand_still(play, mover)
            return False
        gone = _run_the_gauntlet(play, mover, route, mover.cover if covered else 0)
    if gone is None:
        return False
    rest, to = trail and Trail(trail.spots[gone:], trail.denied), route.points[-1] if route.points else route.to
    melee.relocate(play, mover, rest or to, max(0, route.metres - gone), cover)
    return not (trail and trail.denied)


@revisable
def stand_still(play: Play, mover: Fighter) -> None:
    """Note that their move came to no metres, and so counts as none."""
    play.afflict(mover, Effect(STOOD_STILL, until=Moment(play.state.round), condition=False))


def break_away(play: Play, mover: Fighter, route: Route | None) -> bool:
    """Offer a free attack to each foe left behind (with no route, all), and say whether the mover can go on."""
    left = [foe for foe in melee.engaged_with(play, mover) if route is None or _leaves(play, route, mover, foe)]
    if ready := [foe.name for foe in left if _may_strike(play, foe)]:
        play.warn("free_attack", foes=", ".join(ready))
    for foe in left:
        if _may_strike(play, play[foe.id]):
            _offer_free_attack(play, play[foe.id], play[mover.id])
        if _is_stopped(play, mover):
            return False
    return True


def _is_stopped(play: Play, mover: Fighter) -> bool:
    """Whether a hit on the way has put them down, or has newly stunned, snared or floored them."""
    now = play[mover.id]
    return now.down or any(now.has(name) and not mover.has(name) for name in (STUNNED, SNARED, PRONE))


def _leaves(play: Play, route: Route, mover: Fighter, foe: Fighter) -> bool:
    if mover.at is None or foe.at is None:
        return True
    reach = REACH + play.space.radius(mover) + play.space.radius(foe)
    return any(distance(point, foe.at) > reach for point in route.points)


def _may_strike(play: Play, foe: Fighter) -> bool:
    return profile(play, foe).can_react and not foe.has(DEFENSIVE)


def _offer_free_attack(play: Play, foe: Fighter, mover: Fighter) -> None:
    with play.reaction(foe):
        reaction = play.offer(foe, FreeAttack.tag, [FreeAttack.tag], FreeAttack())
        if isinstance(reaction, FreeAttack):
            metres = play.metres(foe, mover)
            arm = arms.choose(play, profile(play, foe), reaction.weapon, ANY_WEAPON, mover, metres)
            play.relieve(foe, OVERWATCH)
            pipeline.attack(play, Strike(profile(play, play[foe.id]), arm, STANDARD, (mover,), metres))


def _run_the_gauntlet(play: Play, mover: Fighter, route: Route, cover: int) -> int | None:
    """Offer each watcher their shot. Returns the metres gone by the last one, or None if the mover is stopped."""
    gone = 0

    def go(spot: Spot | None, metres: int) -> int:
        melee.relocate(
            play, mover, Trail(list(route.points[gone : metres + 1])) if route.way else spot, metres - gone, cover
        )
        return metres

    for metres, spot, watcher in _sightings(play, mover, route):
        watcher, there = play[watcher.id], replace(play[mover.id], at=spot)
        watch = watcher.status.watch
        arm = zones.watching_arm(play, watcher, watch, there) if watch and watcher.has(OVERWATCH) else None
        shows = not (route.way and mover.player) or play.space.knows(mover, watcher) or play.space.sees(there, watcher)
        early = shows and pauses_before_the_shot(play, watcher, arm)
        gone = go(spot, metres) if early else gone
        with play.reaction(watcher):
            if watch and arm and play.offer(watcher, "overwatch", [zones.Fire.tag], zones.Fire()):
                gone = gone if early else go(spot, metres)
                if zones.open_fire(play, watcher, watch, arm, play[mover.id]) or _is_stopped(play, mover):
                    if not gone:
                        stand_still(play, mover)
                    return None
    return gone


def _sightings(play: Play, mover: Fighter, route: Route) -> list[tuple[int, Spot | None, Fighter]]:
    """For each watching foe, the first point of the route inside their zone, nearest first."""
    side = (play.riding.driver(mover) or mover).side
    watchers = [c for c in play.state.combatants.all() if c.effects and c.side != side and c.has(OVERWATCH)]
    if not watchers or mover.is_bystander:
        return []
    way: list[Spot | None] = list(route.points if route.way else steps(route.points)) if route.points else [mover.at]
    found = []
    for watcher in watchers:
        own, watch = profile(play, watcher), watcher.status.watch
        if own.can_react and watch and watch.weapon in arms.armoury(own):
            zone = zones.zone_of(own, watch)
            inside = ((n, spot, watcher) for n, spot in enumerate(way) if zone.covers(mover.id, spot))
            seen = (each for each in inside if play.space.sees(watcher, replace(mover, at=each[1])))
            found += [first] if (first := next(seen, None)) else []
    return sorted(found, key=lambda sighting: sighting[0])


@revisable
def pauses_before_the_shot(play: Play, watcher: Fighter, arm: Arm | None) -> bool:
    """A pause shows where the zone begins. It waits for the shot, unless all can see the watcher being asked."""
    return arm is not None and not watcher.hidden and watcher.orders.react != "never"
