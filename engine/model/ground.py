"""The ground as the state holds it, and what each side knows of it. No geometry is done here."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from attrs import evolve, frozen

from turnlog.events.frozen import EMPTY, FrozenDict
from turnlog.events.ground import Built, Charted, DoorState, Lamp, Light, Stairs, Wall, WallKind

Spot = tuple[int, int]
Spans = tuple[tuple[int, int], ...]
Course = tuple[WallKind, int | None, tuple[int, int, int]]  # of `Stretches`: the kind, the cover and the line
Thing = TypeVar("Thing", Wall, Lamp, Stairs)

_TRAIL = 40  # places


@frozen(slots=False)
class Masonry:
    """The walls, without the states of the doors. It changes seldom, so what is worked out from it is kept."""

    walls: Mapping[str, Wall] = EMPTY

    @cached_property
    def memo(self) -> dict[str, Any]:
        """What `space` has worked out."""
        return {}


@frozen(kw_only=True, slots=False)
class Chart:
    """The ground as one side last saw it."""

    stretches: Mapping[Course, Spans] = EMPTY
    doors: Mapping[str, Wall] = EMPTY
    lamps: Mapping[str, Lamp] = EMPTY
    stairs: Mapping[str, Stairs] = EMPTY
    spots: frozenset[Spot] = frozenset()

    @cached_property
    def memo(self) -> dict[str, Any]:
        """What `space` has worked out."""
        return {}

    def after(self, event: Charted) -> "Chart":
        """With what the side has learnt."""
        learnt = {(each.kind, each.cover, each.line): each.spans for each in event.stretches}
        return Chart(
            stretches=FrozenDict({**self.stretches, **learnt}) if learnt else self.stretches,
            doors=_with(self.doors, event.doors, event.gone),
            lamps=_with(self.lamps, event.lamps, event.gone),
            stairs=_with(self.stairs, event.stairs, event.gone),
            spots=self.spots.union(event.spots),
        )


@frozen
class LastSeen:
    """Where and when a side last saw a foe."""

    name: str
    side: str
    at: Spot
    round: int


@frozen(kw_only=True)
class Belief:
    """What a side can tell without knowing why: the light where they see somebody, and which of them sees whom."""

    light: Mapping[Spot, Light] = EMPTY
    sight: Mapping[tuple[Spot, Spot], bool] = EMPTY


@frozen(kw_only=True)
class Ground:
    """Walls, doors, lamps and stairs. It `matters` once it can stop a move or hide somebody.

    A side with a player has a chart, and any other knows it all. One made from a chart `is_partial`, and may
    have a `belief`. It is `altered` once something has been taken away. `trails` are where each side has stood.
    """

    matters: bool = False
    masonry: Masonry = Masonry()
    doors: Mapping[str, DoorState] = EMPTY
    lamps: Mapping[str, Lamp] = EMPTY
    stairs: Mapping[str, Stairs] = EMPTY
    light: Light = "bright"
    altered: bool = False
    is_partial: bool = False
    charts: Mapping[str, Chart] = EMPTY
    trails: Mapping[str, tuple[Spot, ...]] = EMPTY
    belief: Belief | None = None

    def has(self, id: str) -> bool:
        """Whether that is the id of a wall, a lamp or stairs."""
        return id in self.masonry.walls or id in self.lamps or id in self.stairs

    def after(self, event: Built) -> "Ground":
        """As the GM has changed it. A known id replaces that thing, whatever it was."""
        shapes = [evolve(each, state=None) if each.state else each for each in event.walls]
        given = [*event.walls, *event.lamps, *event.stairs]
        gone = {*event.remove, *(each.id for each in given)}  # type: ignore[attr-defined]
        old = self.masonry.walls
        walls = _with(old, shapes, gone)
        lamps, stairs = _with(self.lamps, event.lamps, gone), _with(self.stairs, event.stairs, gone)
        doors = {id: state for id, state in self.doors.items() if id not in gone}
        doors |= {each.id: each.state or "closed" for each in event.walls if each.kind == "door"}
        light = event.light or self.light
        return evolve(
            self,
            matters=bool(walls or stairs or light != "bright" or any(each.dark for each in lamps.values())),
            masonry=self.masonry if walls == old else Masonry(walls),
            doors=FrozenDict(doors),
            lamps=lamps,
            stairs=stairs,
            light=light,
            altered=self.altered or any(id in old and old[id] != walls.get(id) for id in gone),
        )

    def with_door(self, id: str, state: DoorState) -> "Ground":
        """With a door in another state."""
        return evolve(self, doors=FrozenDict({**self.doors, id: state}))

    def with_unseen(self, spots: set[Spot]) -> "Ground":
        """With something new at those places, which every side has yet to see."""
        charts = ((side, evolve(chart, spots=chart.spots - spots)) for side, chart in self.charts.items())
        return evolve(self, charts=FrozenDict(charts))

    def with_chart(self, event: Charted) -> "Ground":
        """With what a side has learnt."""
        chart = self.charts.get(event.side, Chart()).after(event)
        return evolve(self, charts=FrozenDict({**self.charts, event.side: chart}))

    def trodden(self, side: str, spot: Spot) -> "Ground":
        """With one more place on a side's trail."""
        trail = (*self.trails.get(side, ())[1 - _TRAIL :], spot)
        return evolve(self, trails=FrozenDict({**self.trails, side: trail}))


def _with(things: Mapping[str, Thing], new: Iterable[Thing], gone: Collection[str]) -> Mapping[str, Thing]:
    if not (new or gone):
        return things
    return FrozenDict({id: each for id, each in things.items() if id not in gone} | {each.id: each for each in new})
