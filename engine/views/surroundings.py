"""The scene from one character's place, as plain data. It is worked out on the state as the asker knows it."""

from collections.abc import Iterator
from itertools import product
from math import atan2, tau
from typing import Any

from turnlog.engine.model.ground import Ground
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.space.charting import known_to
from turnlog.engine.space.geometry import Spot, distance
from turnlog.engine.space.sight import Survey
from turnlog.engine.space.terrain import Terrain
from turnlog.events.ground import Wall

Data = dict[str, Any]

_COMPASS = ("east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east")
_AROUND, _FEW = 12, 3  # metres within which cover and the dark are looked for, and how many doors are told


def surroundings(play: AnyPlay, actor: AnyCombatant) -> Data:
    """Each thing has its `metres` and its `bearing`, with north toward lesser y; both are None without places."""
    state, space, here = play.state, play.space, actor.at
    known = known_to(state.ground, actor.side)
    others = [each for each in state.combatants.all() if each.id != actor.id and space.knows(actor, each)]
    people = [
        {"id": each.id, "name": each.name, "foe": _is_a_foe(play, actor, each), "down": each.down}
        | {"in_sight": space.sees(actor, each), "cover": space.cover(here, each), **_from(here, each.at)}
        | {"light": space.light(actor, each.at)}
        | _of_big_things(play, actor, each)
        for each in others
    ]
    marks = state.last_seen.get(actor.side, {}).items()
    doors = [
        {"id": id, "state": known.doors[id], **_from(here, _middle(known.masonry.walls[id]))}
        for id in _doors_in_line(known, here)
    ]
    stairs = [
        _from(here, end) for each in known.stairs.values() for end in (each.at, each.to) if _leads_to(known, here, end)
    ]
    return {
        "light": Survey(state, play.rules).light(here).light,
        "people": _nearest_first(people),
        "last_seen": _nearest_first(
            [{"id": id, "name": m.name, "round": m.round, **_from(here, m.at)} for id, m in marks]
        ),
        "cover": _nearest_first(list(_covers(play, actor, known)))[:1],
        "doors": _nearest_first(doors)[:_FEW],
        "stairs": _nearest_first(stairs)[:1],
        "dark": _nearest_first(list(_darkness(play, actor, known)))[:1],
    }


def _is_a_foe(play: AnyPlay, actor: AnyCombatant, other: AnyCombatant) -> bool:
    """A vehicle that is ridden goes by its riders."""
    return any(each.side != actor.side for each in (other.body and play.state.riders(other)) or [other])


def _of_big_things(play: AnyPlay, actor: AnyCombatant, other: AnyCombatant) -> Data:
    """Distances go by their edges, as in the rules, and a rider has their vehicle's name."""
    is_big = any(each.body or each.aboard for each in (actor, other))
    told: Data = {"metres": play.metres(actor, other)} if is_big and actor.at and other.at else {}
    vehicle = play.state.combatants.get(other.aboard or "")
    return told | ({"aboard": vehicle.name, "seat": other.seat} if vehicle else {})


def _covers(play: AnyPlay, actor: AnyCombatant, known: Ground) -> Iterator[Data]:
    here = actor.at
    for each in play.state.scene.features:
        if each.cover and play.space.knows_of(actor, each.at):
            yield {"label": each.label, "cover": each.cover, **_from(here, each.at)}
    for spot in _in_view(known, here) if play.foes(actor) else ():
        if cover := play.space.shelter(actor, spot):
            yield {"label": None, "cover": cover, **_from(here, spot)}
            return


def _darkness(play: AnyPlay, actor: AnyCombatant, known: Ground) -> Iterator[Data]:
    survey = Survey(play.state, play.rules)
    if not survey.lighting.is_everywhere and survey.light(actor.at).light != "dark":
        dark = (spot for spot in _in_view(known, actor.at) if survey.light(spot).light == "dark")
        yield from [_from(actor.at, spot)] if (spot := next(dark, None)) else []


def _in_view(known: Ground, here: Spot | None) -> Iterator[Spot]:
    """The places nearby that one could walk straight to, nearest first."""
    if here and known.matters:
        terrain, steps = Terrain.of(known), product(range(-_AROUND, _AROUND + 1), repeat=2)
        spots = ((here[0] + x, here[1] + y) for x, y in sorted(steps, key=lambda step: step[0] ** 2 + step[1] ** 2))
        yield from (spot for spot in spots if not (terrain.is_barred(here, spot) or terrain.under(spot)))


def _doors_in_line(known: Ground, here: Spot | None) -> set[str]:
    """A door beyond a wall is no way out of here, and may be on another floor."""
    if here is None or not known.doors:
        return set(known.doors)
    terrain = Terrain.of(known)
    segments = (*(each for each, _ in terrain.vista(here).seen), *terrain.met(here, here))
    return {each.wall.id for each in segments} & known.doors.keys()


def _leads_to(known: Ground, here: Spot | None, end: Spot) -> bool:
    return here is not None and not Terrain.of(known).is_parted(here, end)


def _middle(door: Wall) -> Spot:
    (ax, ay), (bx, by) = door.cm[0], door.cm[-1]
    return (ax + bx + 100) // 200, (ay + by + 100) // 200


def _from(here: Spot | None, there: Spot | None) -> Data:
    if here is None or there is None:
        return {"metres": None, "bearing": None}
    eighth = round(8 * atan2(there[1] - here[1], there[0] - here[0]) / tau) % 8
    return {"metres": distance(here, there), "bearing": None if here == there else _COMPASS[eighth]}


def _nearest_first(things: list[Data]) -> list[Data]:
    return sorted(things, key=lambda each: (each["metres"] or 0, each.get("id", "")))
