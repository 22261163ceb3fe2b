"""What a side learns of the ground by looking, and the ground that it believes in.

A chart holds stretches of endless lines, and never the GM's own pieces. So it depends on what was seen alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from attrs import evolve

from turnlog.engine.model.ground import Chart, Course, Ground, Masonry, Spans
from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.segments import Segment, Span, chord, in_cm, point_on, segments_of
from turnlog.engine.space.sight import Survey
from turnlog.engine.space.spans import shared, united, without
from turnlog.engine.space.terrain import NEAR, Terrain, kept
from turnlog.engine.space.vista import Vista
from turnlog.events.frozen import FrozenDict
from turnlog.events.ground import Charted, DoorState, Lamp, Stairs, Stretches, Wall

_VIEWS = 100  # that are kept for one lighting


class Sketch:
    """What one side is about to add to its chart."""

    def __init__(self, state: State, side: str) -> None:
        self._state, self._ground, self._side = state, state.ground, side
        self._chart = self._ground.charts.get(side, Chart())
        self._seen, self._absent = defaultdict[Course, list[Span]](list), defaultdict[Course, list[Span]](list)
        self._things: dict[str, Wall | Lamp | Stairs | None] = {}
        self._spots: set[Spot] = set()

    def look(self, survey: Survey, viewer: AnyCombatant) -> None:
        """Add all that one of them sees from where they stand."""
        if viewer.at is None:
            return
        vista, eye = survey.terrain.vista(viewer.at), in_cm(viewer.at)
        needs_light = not (survey.lighting.is_everywhere or survey.has_dark_sight(viewer))

        def made_out(segment: Segment, spans: list[Span]) -> list[Span]:
            if not (needs_light and spans):
                return spans
            near = shared(spans, chord(segment.course()[0], eye, 100 * NEAR))
            return near + survey.lighting.on(segment, eye, spans)

        for course, segment in self._phantoms():
            if spans := made_out(segment, vista.spans(segment)):
                self._absent[course] += spans
                self._things |= {segment.wall.id: None} if course[0] == "door" else {}
        # Somebody who stays put looks again at each of their attacks.
        views, key = survey.lighting.views, (viewer.at, needs_light)
        for segment, spans in kept(views, key, _VIEWS, lambda: [(each[0], made_out(*each)) for each in vista.seen]):
            self._note(segment, spans)
        for segment in survey.terrain.met(viewer.at, viewer.at):  # a doorway, which is seen edge on from within it
            self._note(segment, [segment.course()[1]])
        self._notice(vista, lambda spot: vista.holds(in_cm(spot)) and survey.makes_out(viewer, spot))

    def _notice(self, vista: Vista, shows: Callable[[Spot], bool]) -> None:
        """What stands at a place: lamps, stairs, features and clouds."""
        for id, lamp in (*self._chart.lamps.items(), *self._ground.lamps.items()):
            if lamp.at and vista.holds(in_cm(lamp.at)):
                self._things[id] = lamp if self._ground.lamps.get(id) == lamp else self._things.get(id)
        for id, flight in (*self._chart.stairs.items(), *self._ground.stairs.items()):
            if shows(flight.at) or shows(flight.to):
                self._things[id] = flight if self._ground.stairs.get(id) == flight else self._things.get(id)
        scene = self._state.scene
        spots = {*(each.at for each in scene.features), *(each.at for each in scene.clouds)} - self._chart.spots
        self._spots |= {spot for spot in spots if spot and shows(spot)}

    def feel(self, terrain: Terrain, here: Spot, onward: Spot) -> None:
        """Add what has stopped one of them, as far as it is within reach."""
        for segment in terrain.near(here):
            if segment.wall is terrain.first(here, onward, terrain.bars):
                line, span = segment.course()
                self._note(segment, shared([span], chord(line, in_cm(here), 100 * NEAR)))

    def door(self, wall: Wall, state: DoorState) -> None:
        """Add a door in that state. If it was taken for wall, it no longer is."""
        self._things[wall.id] = evolve(wall, state=state)
        for segment in segments_of(wall) if wall.secret and wall.id not in self._chart.doors else ():
            line, span = segment.course()
            self._absent["wall", wall.cover, line].append(span)

    def event(self) -> Charted | None:
        """What is news, if anything is. That a side has a chart at all is news too."""
        chart, stretches = self._chart, []
        for course in sorted({*self._seen, *self._absent}, key=repr):
            old = chart.stretches.get(course, ())
            new = united(without([*old, *self._seen.get(course, ())], self._absent.get(course, ())))
            stretches += [Stretches(course[0], course[2], new, course[1])] * (new != old)
        known = {**chart.doors, **chart.lamps, **chart.stairs}
        news = {id: thing for id, thing in sorted(self._things.items()) if thing != known.get(id)}
        if not (stretches or news or self._spots) and self._side in self._ground.charts:
            return None
        return Charted(
            side=self._side,
            stretches=tuple(stretches),
            doors=tuple(each for each in news.values() if isinstance(each, Wall)),
            lamps=tuple(each for each in news.values() if isinstance(each, Lamp)),
            stairs=tuple(each for each in news.values() if isinstance(each, Stairs)),
            spots=tuple(sorted(self._spots)),
            gone=tuple(id for id in news if id in known and type(news[id]) is not type(known[id])),
        )

    def _note(self, segment: Segment, spans: list[Span]) -> None:
        wall = segment.wall
        if not spans:
            return
        known, is_open = self._chart.doors.get(wall.id), self._ground.doors.get(wall.id) == "open"
        if wall.kind != "door" or (wall.secret and not is_open and known is None):
            self._seen[_course_of(segment)] += spans
        else:
            self.door(wall, "open" if is_open else "locked" if known and known.state == "locked" else "closed")

    def _phantoms(self) -> list[tuple[Course, Segment]]:
        """What the chart has and the ground no longer does."""
        masonry, memo = self._ground.masonry, self._chart.memo
        if not self._ground.altered:
            return []
        if memo.get("phantoms", (None,))[0] is not masonry:
            memo["phantoms"] = masonry, list(_phantoms(self._chart, masonry))
        found: list[tuple[Course, Segment]] = memo["phantoms"][1]
        return found


def _course_of(segment: Segment) -> Course:
    wall = segment.wall
    return "wall" if wall.secret else wall.kind, wall.cover, segment.course()[0]


def _phantoms(chart: Chart, masonry: Masonry) -> Iterator[tuple[Course, Segment]]:
    if "courses" not in masonry.memo:
        courses = defaultdict[Course, list[Span]](list)
        for segment in (each for wall in masonry.walls.values() for each in segments_of(wall)):
            courses[_course_of(segment)].append(segment.course()[1])
        masonry.memo["courses"] = dict(courses)
    for course, spans in chart.stretches.items():
        for wall in _walls_on(course, without(spans, masonry.memo["courses"].get(course, ()))):
            yield from ((course, each) for each in segments_of(wall))
    for id, door in chart.doors.items():
        if (real := masonry.walls.get(id)) is None or (real.kind, real.cm) != (door.kind, door.cm):
            yield from ((("door", None, each.course()[0]), each) for each in segments_of(door))


def _walls_on(course: Course, spans: Iterable[Span]) -> Iterator[Wall]:
    kind, cover, line = course
    for low, high in spans:  # no id of the GM's has a line break
        yield Wall(f"\n{course}{low}", (point_on(line, low), point_on(line, high)), kind=kind, cover=cover)


def charted(charts: list[Chart]) -> Ground:
    """The ground that some charts show between them, in full light."""
    if len(charts) == 1 and "ground" in charts[0].memo:
        return charts[0].memo["ground"]  # type: ignore[no-any-return]
    stretches = defaultdict[Course, list[Span]](list)
    for chart in charts:
        for course, spans in chart.stretches.items():
            stretches[course] += spans
    seen = tuple((course, united(spans)) for course, spans in stretches.items())
    doors = {id: door for chart in charts for id, door in chart.doors.items()}
    ground = Ground(
        matters=True,
        is_partial=True,
        masonry=_masonry(seen, tuple(doors.values())),
        doors=FrozenDict((id, door.state or "closed") for id, door in doors.items()),
        lamps=FrozenDict(pair for chart in charts for pair in chart.lamps.items()),
        stairs=FrozenDict(pair for chart in charts for pair in chart.stairs.items()),
    )
    if len(charts) == 1:
        charts[0].memo["ground"] = ground
    return ground


@lru_cache(maxsize=16)
def _masonry(seen: tuple[tuple[Course, Spans], ...], doors: tuple[Wall, ...]) -> Masonry:
    """A side that has seen the same walls before, as in the last run of a simulation, keeps all that was worked out."""
    walls = [wall for course, spans in seen for wall in _walls_on(course, spans)]
    return Masonry(FrozenDict((each.id, each) for each in (*walls, *doors)))


def known_to(ground: Ground, side: str) -> Ground:
    """The walls, doors and stairs that a side goes by."""
    return charted([ground.charts[side]]) if side in ground.charts else ground
