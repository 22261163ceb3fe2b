"""Going from one place to another, past free attacks and through overwatch."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from turnlog.engine.rules.d100 import arms, melee, zones
from turnlog.engine.rules.d100.base import ANY_WEAPON
from turnlog.engine.rules.d100.conditions import DEFENSIVE, OVERWATCH, can_react
from turnlog.engine.rules.d100.melee import Spot
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.rules.d100.strike import strike
from turnlog.engine.ruleset import REACH, Action, Name, Term, distance, steps


class Route(NamedTuple):
    """A move's points, from where it starts, and its length. Without positions it has only the length."""

    points: Sequence[Spot]
    metres: int
    to: Spot | None = None


@frozen(kw_only=True)
class FreeAttack(Action):
    """A standard attack on a foe who leaves one's reach. It costs no reaction."""

    tag, reaction = "free_attack", True
    weapon: Name | None = None


def travel(
    play: Round, mover: Fighter, route: Route, cover: int = 0, *, careful: bool = False, covered: bool = False
) -> bool:
    """Follow a route and end in `cover`. A `careful` mover draws no free attack, and a `covered` one keeps their
    cover on the way. Says whether they arrived."""
    gone = 0
    if route.metres and not mover.hidden:
        for foe in [] if careful else melee.engaged_with(play, mover):
            if _leaves(route, mover, foe):
                _offer_free_attack(play, play[foe.id], mover)
            if play[mover.id].down:
                return False
        for metres, spot, watcher in _sightings(play, mover, route):
            melee.relocate(play, mover, spot, metres - gone, mover.cover if covered else 0)
            watcher, gone = play[watcher.id], metres
            watch = watcher.status.watch
            if watch and watcher.has(OVERWATCH) and zones.offer_shot(play, watcher, watch, play[mover.id]):
                return False
    melee.relocate(play, mover, route.points[-1] if route.points else route.to, max(0, route.metres - gone), cover)
    return True


def _leaves(route: Route, mover: Fighter, foe: Fighter) -> bool:
    if mover.at is None or foe.at is None:
        return True
    return any(distance(point, foe.at) > REACH for point in route.points)


def _offer_free_attack(play: Round, foe: Fighter, mover: Fighter) -> None:
    if not can_react(foe) or foe.has(DEFENSIVE):
        return
    reaction = play.offer(foe, FreeAttack.tag, [FreeAttack.tag], FreeAttack())
    if isinstance(reaction, FreeAttack):
        arm = arms.choose(play, foe, reaction.weapon, ANY_WEAPON, mover, None)
        play.relieve(foe, OVERWATCH)
        strike(play, foe, [mover], arm, Term("standard_attack", 10))


def _sightings(play: Round, mover: Fighter, route: Route) -> list[tuple[int, Spot | None, Fighter]]:
    """For each watching foe, the first point of the route inside their zone, nearest first."""
    watchers = [c for c in play.state.combatants.all() if c.effects and c.side != mover.side and c.has(OVERWATCH)]
    if not watchers:
        return []
    way: list[Spot | None] = list(steps(route.points)) if route.points else [mover.at]
    found = []
    for watcher in filter(can_react, watchers):
        watch = watcher.status.watch
        if watch and watch.weapon in watcher.sheet.weapons:
            inside = ((n, spot, watcher) for n, spot in enumerate(way) if zones.covers(watcher, watch, mover.id, spot))
            found += [first] if (first := next(inside, None)) else []
    return sorted(found, key=lambda sighting: sighting[0])
