"""`Doors`: opening, closing, forcing and finding them."""

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.space.charting import Sketch, known_to
from turnlog.engine.space.questions import Host, Space
from turnlog.engine.space.segments import in_cm, is_within, segments_of
from turnlog.engine.space.terrain import NEAR, Terrain
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.ground import DoorFound, DoorState, DoorTried, Wall


class Doors:
    """`play.doors`. A door that the actor's side does not know of is refused exactly as one that never was."""

    __slots__ = ("_play",)

    def __init__(self, play: Host) -> None:
        self._play = play

    def near(self, actor: AnyCombatant, metres: int = NEAR) -> dict[str, DoorState]:
        """The doors that they know of within so many metres, as they believe them to be."""
        known = known_to(self._play.state.ground, actor.side)
        if actor.at is None or not known.doors:
            return {}
        around = Terrain.of(known).tree.around(in_cm(actor.at), 100 * (metres + _rim(actor)))
        return {id: known.doors[id] for id in sorted({each.wall.id for each in around} & known.doors.keys())}

    def state(self, actor: AnyCombatant, id: str) -> DoorState:
        """How they believe a door to be, wherever it is."""
        doors = known_to(self._play.state.ground, actor.side).doors
        if id not in doors:
            raise Refused("unknown_door", name=quoted(id), hint=suggestion(id, doors))
        return doors[id]

    def check(self, actor: AnyCombatant, id: str, *, to_open: bool) -> None:
        """Refuse a door that is out of reach, is that way already, or would shut on somebody."""
        is_open, known = self.state(actor, id) == "open", known_to(self._play.state.ground, actor.side)
        if not _is_at_hand(Terrain.of(known), known.masonry.walls[id], actor):
            self._play.forbid(Refused("door_too_far", actor=actor.name, most=NEAR))
        if is_open == to_open:
            raise Refused("door_as_it_is", case="open" if is_open else "shut")
        for each in () if to_open else self._in_the_doorway(known.masonry.walls[id]):
            if Space(self._play).knows(actor, each):
                raise Refused("door_blocked", name=each.name)

    def open(self, actor: AnyCombatant, id: str) -> None:
        """Try a door. If it is locked, their side learns that."""
        self.check(actor, id, to_open=True)
        ground = self._play.state.ground
        self._leave(actor, id, "open" if ground.doors.get(id) == "closed" else None)
        if ground.doors.get(id) == "locked":
            self._learn(actor, ground.masonry.walls[id], "locked")

    def close(self, actor: AnyCombatant, id: str) -> None:
        """Shut a door."""
        self.check(actor, id, to_open=False)
        ground = self._play.state.ground
        shuts = id in ground.doors and not self._in_the_doorway(ground.masonry.walls[id])
        self._leave(actor, id, "closed" if shuts else None)

    def force(self, actor: AnyCombatant, id: str, *, gives: bool) -> None:
        """After `check` and a test of strength: a door that `gives` is open, locked or not."""
        self._leave(actor, id, "open" if gives and id in self._play.state.ground.doors else None)

    def search(self, actor: AnyCombatant) -> None:
        """Find every secret door within their reach."""
        ground = self._play.state.ground
        if actor.at is None or actor.side not in ground.charts:
            return
        terrain, known = Terrain.of(ground), ground.charts[actor.side].doors
        for id, wall in sorted({each.wall.id: each.wall for each in terrain.near(actor.at)}.items()):
            if wall.secret and id not in known and _is_at_hand(terrain, wall, actor):
                self._play.emit(DoorFound(actor.id, id))
                self._learn(actor, wall, "closed")

    def _leave(self, actor: AnyCombatant, id: str, state: DoorState | None) -> None:
        Space(self._play).sound(actor, "door")
        self._play.emit(DoorTried(actor.id, id, state))

    def _learn(self, actor: AnyCombatant, door: Wall, state: DoorState) -> None:
        if actor.side in self._play.state.ground.charts:
            sketch = Sketch(self._play.state, actor.side)
            sketch.door(door, state)
            if charted := sketch.event():
                self._play.emit(charted)

    def _in_the_doorway(self, door: Wall) -> list[AnyCombatant]:
        placed = ((each, each.at) for each in self._play.state.combatants.all() if each.at)
        return [each for each, at in placed if any(is_within(in_cm(at), part, 0) for part in segments_of(door))]


def _rim(actor: AnyCombatant) -> int:
    return actor.body.radius if actor.body else 0


def _is_at_hand(terrain: Terrain, door: Wall, actor: AnyCombatant) -> bool:
    """Within 2 m, and not beyond another wall."""
    if actor.at is None:
        return False
    reach = NEAR + _rim(actor)
    near = [each for each in segments_of(door) if is_within(in_cm(actor.at), each, 100 * reach)]
    return any(terrain.vista(actor.at, reach).spans(each) or is_within(in_cm(actor.at), each, 0) for each in near)
