"""From the engine's fields of view to the floor that is seen: now, and along the live line."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from turnlog.engine import Encounter, Snapshot
from turnlog.table.fog.patches import Patch, Point, disc, polygon, shared, union, without
from turnlog.table.scenes.grounds import plan_of

Data = Mapping[str, Any]
Outline = tuple[Point, ...]

HORIZON = 10_000  # centimetres, to which the floor is shown on open ground
_KEPT = 24  # moments of one player


class Seen(NamedTuple):
    """What a player sees `now`, and has `ever` seen on the way here."""

    now: Patch
    ever: Patch


class Memory:
    """What each player of one fight has seen. It is safe to share between threads."""

    def __init__(self) -> None:
        self._moments: dict[str, dict[Snapshot, Seen]] = {}
        self._lock = threading.Lock()

    def of(self, latest: Snapshot, player: str) -> Seen | None:
        """By the GM's snapshot. None if the ground hides nothing. Before anybody has joined, it hides everything."""
        if latest.state.combatants and not latest.state.ground.matters:
            return None
        with self._lock:
            known, moment, new = self._moments.setdefault(player, {}), latest.cursor, []
            while moment not in known and moment.parent:
                new.append(moment)
                moment = moment.parent
            seen = known.get(moment, Seen({}, {}))
            for each in reversed(new):
                if _vantage(each) != _vantage(moment):
                    now = floor_in(each.fields_of_view(player))
                    seen = seen if now == seen.now else Seen(now, union([seen.ever, now]))
                known[moment := each] = seen
                if len(known) > _KEPT:
                    del known[next(iter(known))]
            return seen


def _vantage(moment: Snapshot) -> object:
    """All that any player's fields of view go by. Most of a foe's turn leaves it alone."""
    ground, everybody = moment.state.ground, moment.state.combatants.all()
    sides, bearers = {each.side for each in everybody if each.player}, {lamp.on for lamp in ground.lamps.values()}
    people = [each for each in everybody if each.side in sides or each.id in bearers]
    return ground.matters, ground.masonry, ground.doors, ground.lamps, ground.light, list(ground.charts), people


def floor_seen_by(fight: Encounter, actor: str) -> Patch | None:
    """What any combatant sees with their own eyes, by a fight in which only they have a player."""
    state = fight.state
    if not state.ground.matters:
        return None
    alone = Encounter.create(state.rules, seed="sight", options=fight.ruleset.codec.dump(state.options))
    alone.submit({"do": "build", **plan_of(fight.ground())})
    for join in fight.roster():
        if join["id"] == actor or any(lamp.on == join["id"] for lamp in state.ground.lamps.values()):
            join.pop("group", None)
            alone.submit(
                join | ({"side": "own", "player": "own"} if join["id"] == actor else {"side": "other", "player": None})
            )
    return floor_in(alone.snapshot().fields_of_view("own"))


def floor_in(fields: Data) -> Patch:
    """The floor that some fields of view take in."""
    if not (fields["matters"] and fields["eyes"]):
        return {}

    def under(radius: str) -> Patch:
        lamps = (each for each in fields["lamps"] if each[radius])
        return _shed_by_all(tuple((each["outline"], each["at"], min(each[radius], HORIZON)) for each in lamps))

    lit, unlit, parts = under("lit") if fields["light"] == "dark" else None, under("dark"), []
    for eye in fields["eyes"]:
        view = _view(eye["outline"], eye["at"])
        if eye["dark_sight"] or (lit is None and not unlit):
            parts.append(view)
        else:
            parts += [
                shared(view, disc(eye["at"], eye["near"])),
                without(view if lit is None else shared(view, lit), unlit),
            ]
    return union(parts)


@lru_cache(maxsize=32)
def _view(outline: Outline, eye: tuple[int, int]) -> Patch:
    return polygon(outline, eye, HORIZON)


@lru_cache(maxsize=8)
def _shed_by_all(lamps: tuple[tuple[Outline, tuple[int, int], int], ...]) -> Patch:
    return union(_shed(*each) for each in lamps)


@lru_cache(maxsize=512)
def _shed(outline: Outline, lamp: tuple[int, int], radius: int) -> Patch:
    return shared(polygon(outline, lamp, radius), disc(lamp, radius))
