"""The `build` command."""

from collections import Counter

from turnlog.engine.deciding.sheet_edits import check_cover
from turnlog.engine.model.commands import Build
from turnlog.engine.model.ground import Ground
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.terrain import Terrain
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.ground import MAX_ACROSS, MAX_LAMPS, MAX_SEGMENTS, MAX_STAIRS, Built


@revisable
def build(run: Execution, command: Build) -> None:
    """Change the ground, unless that would leave it unsound."""
    before = run.state.ground
    _check_things(run, command)
    for id in command.remove:
        if not before.has(id):
            hint = suggestion(id, [*before.masonry.walls, *before.lamps, *before.stairs])
            raise Refused("unknown_thing", name=quoted(id), hint=hint)
    event = Built(
        walls=command.walls, lamps=command.lamps, stairs=command.stairs, light=command.light, remove=command.remove
    )
    after = before.after(event)
    _check_limits(after)
    for flight in after.stairs.values():
        for end in (flight.at, flight.to):
            check_place(after, flight.id, end, "stairs")
    for each in run.state.combatants.all():
        check_place(after, each.name, each.at)
    run.emit(event)


def check_place(ground: Ground, name: str, spot: Spot | None, case: str = "combatant") -> None:
    """Refuse somebody, or an end of stairs, on a wall."""
    if spot and ground.matters and (wall := Terrain.of(ground).under(spot)):
        raise Refused("on_a_wall", name=name, wall=quoted(wall.id), x=spot[0], y=spot[1], case=case)


def _check_things(run: Execution, command: Build) -> None:
    def refuse(id: str, case: str) -> Refused:
        return Refused("bad_ground", name=quoted(id), case=case)

    ids = Counter(each.id for things in (command.walls, command.lamps, command.stairs) for each in things)
    for id in [id for id, times in ids.items() if times > 1]:
        raise refuse(id, "twice")
    for wall in command.walls:
        if len(set(wall.cm)) < 2:
            raise refuse(wall.id, "one_point")
        if wall.kind != "door" and (wall.state or wall.secret):
            raise refuse(wall.id, "no_door")
        check_cover(run.game, wall.cover or 0)
    for lamp in command.lamps:
        if (lamp.at is None) == (lamp.on is None):
            raise refuse(lamp.id, "lamp_place")
        if not (lamp.bright or lamp.dim or lamp.dark):
            raise refuse(lamp.id, "lamp_radius")
    for flight in command.stairs:
        if flight.at == flight.to:
            raise refuse(flight.id, "stairs")


def _check_limits(ground: Ground) -> None:
    walls = ground.masonry.walls.values()
    for case, count, most in (
        ("segments", sum(len(wall.cm) - 1 for wall in walls), MAX_SEGMENTS),
        ("lamps", len(ground.lamps), MAX_LAMPS),
        ("stairs", len(ground.stairs), MAX_STAIRS),
    ):
        if count > most:
            raise Refused("limit", most=most, count=count, case=case)
    spots = [each.at for each in ground.lamps.values() if each.at]
    spots += [end for each in ground.stairs.values() for end in (each.at, each.to)]
    points = [*(point for wall in walls for point in wall.cm), *((100 * x, 100 * y) for x, y in spots)]
    if any(max(axis) - min(axis) > 100 * MAX_ACROSS for axis in zip(*points, strict=True)):
        raise Refused("limit", most=MAX_ACROSS, case="across")
