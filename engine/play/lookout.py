"""Keeping sight up to date: the sightings, and what is charted, that go with each event."""

from collections.abc import Iterable, Sequence

import attrs

from turnlog.engine.model.fold import evolve
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.execution import Execution
from turnlog.engine.space.charting import Sketch
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.sight import Survey, in_plain_sight, is_blind, sightings, standing_at
from turnlog.events.combatants import Joined, Left, Moved
from turnlog.events.event import Event
from turnlog.events.flow import CloudRaised, Described, RoundStarted
from turnlog.events.ground import Built, DoorTried, GaveAway

_SEEN_BY_ALL = (Built, DoorTried, Joined, Left, Described, CloudRaised)
_GLANCE = 3  # a mover takes in the walls at every third step


def emit(run: Execution, event: Event) -> None:
    """Record an event on a ground that matters, or may now."""
    if isinstance(event, Joined):
        after = evolve(run.state, event)
        sides = Survey(after, run.rules).watchers(after.combatants[event.actor])
        event = attrs.evolve(event, in_sight_of=tuple(sorted(sides)))
    id = getattr(event, "actor", None) or ""
    before = run.state.combatants.get(id)
    run.record(event)
    if not run.state.ground.matters:
        for sighted in in_plain_sight(run.state):
            run.record(sighted)
    elif isinstance(event, (*_SEEN_BY_ALL, RoundStarted)):
        survey = _look(run)
        _chart(run, survey, () if isinstance(event, RoundStarted) else survey.everybody)
    elif isinstance(event, GaveAway):
        _look(run, [run[id]])
    elif before and (now := run[id]) is not before and _senses_differ(run, before, now):
        _chart(run, _look(run), [now])


def _senses_differ(run: Execution, before: AnyCombatant, now: AnyCombatant) -> bool:
    """In anything that bears on seeing and being seen."""
    if (before.at, before.hidden) != (now.at, now.hidden):
        return True
    if before.effects is now.effects and before.sheet is now.sheet and before.status is now.status:
        return False
    was, has = ((each.down, is_blind(run.rules, each), run.rules.sees_in_the_dark(each)) for each in (before, now))
    return was != has


def move(run: Execution, event: Moved, through: Sequence[Spot]) -> None:
    """Record a move, after the sightings on its way and at its end. So nobody is told where the unseen went."""
    mover = run[event.actor]
    if mover.at == event.at and not through[2:]:
        run.record(event)
        return
    has_a_lamp = any(lamp.on == mover.id for lamp in run.state.ground.lamps.values())
    others = [each for each in run.state.combatants.all() if each.id != mover.id]
    start, last, spots = Survey(run.state, run.rules), mover.at, [*through[1:-1], event.at]
    without_them = None if has_a_lamp else {each.id: start.watchers(each, others) for each in others}
    for number, spot in enumerate(spots, 1):
        walker = standing_at(run[mover.id], spot)
        survey = Survey(run.state, run.rules, walker)
        for each in survey.everybody:
            if without_them is None or each is walker:
                sides = survey.watchers(each)
            else:
                sides = without_them[each.id] | survey.watchers(each, [walker])
            for sighting in sightings(run.state, each, sides, last if each is walker else each.at):
                run.record(sighting)
        if number == len(spots) or number % _GLANCE == 0:
            _chart(run, survey, survey.everybody if has_a_lamp and number == len(spots) else [walker])
        last = spot
    run.record(event)


def _look(run: Execution, at: Sequence[AnyCombatant] = ()) -> Survey:
    survey = Survey(run.state, run.rules)
    for each in at or survey.everybody:
        for sighting in sightings(run.state, each, survey.watchers(each), each.at):
            run.record(sighting)
    return survey


def _chart(run: Execution, survey: Survey, viewers: Iterable[AnyCombatant]) -> None:
    played = {*run.state.ground.charts, *(each.side for each in survey.everybody if each.player)}
    sketches: dict[str, Sketch] = {}
    for viewer in viewers:
        if viewer.side in played:
            sketch = sketches.setdefault(viewer.side, Sketch(run.state, viewer.side))
            if not (viewer.down or is_blind(run.rules, viewer)):
                sketch.look(survey, viewer)
    for charted in [each for sketch in sketches.values() if (each := sketch.event())]:
        run.record(charted)
