"""Where a bot should go among walls: to a foe, to where one was last seen, or to what its side has not looked at."""

from itertools import pairwise, product, takewhile
from typing import NamedTuple

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.space.charting import known_to
from turnlog.engine.space.geometry import METRE, REACH, Spot, along, approach, crow, distance, steps
from turnlog.engine.space.planner import Course, is_beside, search
from turnlog.engine.space.questions import FURTHEST
from turnlog.engine.space.sight import Survey
from turnlog.engine.space.terrain import NEAR, Terrain
from turnlog.engine.space.ways import on_foot
from turnlog.events.ground import Wall

_WINDS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
_GLIMPSE = 4  # metres within which a place in the dark counts as looked at
_EXITS, _PAST = 3, 3  # how many doors one who flees thinks of, and the metres that they go past one


class Lead(NamedTuple):
    """The free places on a course, each with its cost, as far as any shut `door`."""

    course: Course
    door: str | None = None
    is_locked: bool = False

    def within(self, metres: int) -> Spot | None:
        """The furthest place that so many metres reach, if any does."""
        return next((spot for spot, cost in reversed(self.course) if 0 < cost <= metres * METRE), None)


def lead(play: AnyPlay, actor: AnyCombatant, foe: AnyCombatant | None = None) -> Lead:
    """The way to that foe; without one, to where a foe was last seen, or else to what has not been looked at."""
    here, known = actor.at, known_to(play.state.ground, actor.side)
    if here is None:
        return Lead([])
    real, taken = Terrain.of(known), play.space.taken(actor) - {here}
    rims = play.space.radius(actor) + play.space.radius(foe) if foe else 0
    if foe and foe.at and (straight := _straight_at(real, here, foe.at, rims, taken)):
        return Lead(straight)
    stood = [here, *reversed(play.state.ground.trails.get(actor.side, ()))]
    survey = Survey(play.state, play.rules)

    def is_new(spot: Spot) -> bool:
        if spot[0] % 2 or spot[1] % 2 or spot in taken or real.under(spot):
            return False
        lit = survey.makes_out(actor, spot)
        return not any((lit or distance(each, spot) <= _GLIMPSE) and real.is_clear(each, spot) for each in stood)

    marks = sorted(play.state.last_seen.get(actor.side, {}).values(), key=lambda mark: -mark.round)
    cold = [mark.at for mark in marks if not any(is_beside(real, each, mark.at) for each in stood)]
    # A locked door is the last resort, unless the way round it is only a guess.
    minds_locks = "locked" in known.doors.values() and not known.is_partial
    passes = [*[("closed",)] * minds_locks, ("closed", "locked")]
    for goal in [foe.at] if foe and foe.at else [*cold[:1], None]:

        def arrives(spot: Spot, goal: Spot | None = goal) -> bool:
            return is_new(spot) if goal is None else is_beside(real, spot, goal, rims) and spot not in taken

        for passed in passes:
            if course := search(known, Terrain.of(known, *passed), here, arrives, goal, FURTHEST):
                return _up_to_a_door(play, actor, course, taken)
    return Lead([])


def _straight_at(terrain: Terrain, here: Spot, there: Spot, rims: int, taken: set[Spot]) -> Course:
    """Where nothing is in the way, there is no need to search."""
    end = approach(here, there, FURTHEST, taken=taken, reach=REACH + rims)
    if end in taken or terrain.met(here, end) or not is_beside(terrain, end, there, rims):
        return []
    course = [(spot, crow(here, spot)) for spot in dict.fromkeys(steps((here, end))) if spot not in taken]
    return [] if any(terrain.met(here, spot) for spot, _ in course) else course


def _up_to_a_door(play: AnyPlay, actor: AnyCombatant, course: Course, taken: set[Spot]) -> Lead:
    known = known_to(play.state.ground, actor.side)
    terrain, ends = Terrain.of(known), {end for each in known.stairs.values() for end in (each.at, each.to)}
    for place, ((a, _), (b, _)) in enumerate(pairwise(course), 1):
        if not {a, b} <= ends and (door := terrain.first(a, b, terrain.bars)):
            free = [each for each in course[:place] if each[0] not in taken]
            is_at_hand = door.id in play.doors.near(actor) and distance(course[0][0], a) <= NEAR
            return Lead(free, door.id if is_at_hand else None, known.doors.get(door.id) == "locked")
    return Lead([each for each in course if each[0] not in taken])


def toward(play: AnyPlay, actor: AnyCombatant, foe: AnyCombatant, metres: int) -> Spot | None:
    """Where so many metres toward a foe end, round any walls. None if that is where they stand."""
    if actor.at is None or foe.at is None:
        return None
    if play.space.matters:
        leads, key = play.once(_no_leads, actor.id), (actor.at, foe.id, foe.at)
        leads[key] = leads.get(key) or lead(play, actor, foe)
        spot = leads[key].within(metres)
    else:
        spot = play.approach(actor.at, foe.at, metres)
        if play.rules.has_wits and spot != actor.at and spot in (taken := play.space.taken(actor)):  # stop short
            spot = next((each for each in reversed([*steps((actor.at, spot))]) if each not in taken), actor.at)
    return None if spot == actor.at else spot


def _no_leads(play: AnyPlay, id: str) -> dict[object, Lead]:
    """Somebody weighs several paces along each way."""
    return {}


def way_out(play: AnyPlay, actor: AnyCombatant) -> Lead:
    """The way to just beyond the door that best parts them from what they fear, if they are not beyond one yet.

    They take none behind which a foe has been seen, nor leave a hiding place to run past the foe.
    """
    here, source, known = actor.at, play.dreaded(actor), known_to(play.state.ground, actor.side)
    if not (here and source and known.doors):
        return Lead([])
    shut, ajar = Terrain(known.masonry, frozenset()), Terrain.of(known, "closed")
    if any(each.kind == "door" for each in (part.wall for part in shut.met(source, here))):
        return Lead([])
    exits = [beyond(known.masonry.walls[id], source) for id, state in known.doors.items() if state != "locked"]
    marks = play.state.last_seen.get(actor.side, {}).values()
    dangers = [*(each.at for each in play.foes(actor) if each.at), *(each.at for each in marks)]
    exits = [goal for goal in exits if not any(each != source and shut.is_clear(each, goal) for each in dangers)]
    taken, berth = play.space.taken(actor) - {here}, 0 if shut.is_clear(source, here) else distance(source, here) // 2
    for goal in sorted(exits, key=lambda spot: 2 * distance(here, spot) - distance(source, spot))[:_EXITS]:

        def arrives(spot: Spot, goal: Spot = goal) -> bool:
            return distance(spot, goal) <= NEAR and spot not in taken and shut.is_clear(spot, goal)

        course = search(known, ajar, here, arrives, None, FURTHEST)
        if course and all(distance(spot, source) >= berth for spot, _ in course):
            return _up_to_a_door(play, actor, course, taken)
    return Lead([])


def beyond(door: Wall, source: Spot, metres: int = _PAST) -> Spot:
    """A place a few metres past a door, on the side that is away from a point."""
    (ax, ay), (bx, by) = door.cm[0], door.cm[-1]
    middle = (ax + bx + 100) // 200, (ay + by + 100) // 200
    sides = (along(middle, (middle[0] + way * (ay - by), middle[1] + way * (bx - ax)), metres) for way in (1, -1))
    return max(sides, key=lambda spot: crow(source, spot))


def refuges(play: AnyPlay, actor: AnyCombatant, metres: int) -> list[Spot]:
    """The free places that somebody who flees could reach: toward a way out, and then the furthest straight off."""
    here, source = actor.at, play.dreaded(actor)
    if not (here and source and metres > 1):
        return []
    out = way_out(play, actor).within(metres - 1)
    terrain, taken = Terrain.of(known_to(play.state.ground, actor.side)), play.space.taken(actor)
    ways = [(2 * here[0] - source[0], 2 * here[1] - source[1]), *((here[0] + x, here[1] + y) for x, y in _WINDS)]
    trails = (steps((here, along(here, way, metres - 1))) for way in ways)  # a metre short, as rounding can add one
    reached = (takewhile(lambda spot: on_foot(terrain, here, spot) == crow(here, spot), each) for each in trails)
    spots = {spot for each in reached for spot in each if spot not in taken and not terrain.under(spot)}
    straight_off = along(here, ways[0], metres - 1)
    further = [spot for spot in spots if distance(spot, source) > distance(here, source)]
    further.sort(key=lambda spot: (-distance(spot, source), crow(spot, straight_off), spot))
    return [out, *further] if out else further
