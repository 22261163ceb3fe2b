"""`Space`: what a rule asks about where people are and who sees whom. On a bare plain every answer is quick."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

from attrs import evolve

from turnlog.engine.model.ground import Ground
from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space import bulk, planner, ways
from turnlog.engine.space.charting import known_to
from turnlog.engine.space.geometry import Spot, distance, steps, true_length
from turnlog.engine.space.shapes import Circle, Cone
from turnlog.engine.space.sight import Senses, Survey, is_blind, is_known
from turnlog.engine.space.terrain import NEAR, Cover, Terrain
from turnlog.engine.space.ways import Trail, Way
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.frozen import copy_with
from turnlog.events.ground import GaveAway, Heard, Light, LinedUp, Sound

FURTHEST = 300  # metres, of a planned way
_SPARE = 10  # metres that are planned past a limit, so that a refusal can say how far it is


class Host(Protocol):
    """The play that a space belongs to."""

    state: State
    anyway: bool

    @property
    def rules(self) -> Senses:
        """The ruleset."""

    def emit(self, event: Event) -> None:
        """Record a fact."""

    def forbid(self, refusal: Refused) -> None:
        """Refuse, unless the GM insists."""

    def foretell(self, **facts: Any) -> None:
        """Tell a preview."""

    def routed(self, mover: AnyCombatant, goal: Spot, plan: Callable[[], Sequence[Spot]]) -> Sequence[Spot]:
        """The way that the log has, or else the planner's, which is then logged."""


class Shot(NamedTuple):
    """What the ground does to one attack: the light as the attacker has it, and the target's cover."""

    light: Light
    cover: int


class Space:
    """`play.space`. Whatever could be refused is judged on the ground as the actor's side knows it."""

    __slots__ = ("_play",)

    def __init__(self, play: Host) -> None:
        self._play = play

    @property
    def matters(self) -> bool:
        """Whether there is any wall, stairs or darkness."""
        return self._play.state.ground.matters

    # Size

    def radius(self, combatant: AnyCombatant) -> int:
        """How far they reach beyond their place: 0 for a person, unless they ride."""
        return bulk.radius(self._play.state, combatant)

    def metres_to(self, combatant: AnyCombatant, spot: Spot | None) -> int | None:
        """From their edge to a place."""
        return bulk.gap_to(self._play.state, combatant, spot)

    def catches(self, shape: Circle | Cone, combatant: AnyCombatant) -> bool:
        """Whether an area takes in any part of them, and no vehicle shields them. Walls are another matter."""
        return bulk.catches(self._play.state, shape, combatant)

    def is_enclosed(self, rider: AnyCombatant) -> bool:
        """Whether a closed vehicle shields them."""
        return bulk.is_enclosed(self._play.state, rider)

    # Seeing

    def knows(self, viewer: AnyCombatant, other: AnyCombatant) -> bool:
        """Whether the viewer's side has the other in sight: not hidden, nor out of everybody's view."""
        return is_known(viewer.side, other)

    def knows_of(self, viewer: AnyCombatant, spot: Spot | None) -> bool:
        """Whether their side knows of the feature or the cloud at a place."""
        chart = self._play.state.ground.charts.get(viewer.side)
        return not self.matters or chart is None or spot is None or spot in chart.spots

    def sees(self, viewer: AnyCombatant, other: AnyCombatant) -> bool:
        """Whether the viewer has a clear line to the other, and light enough. Hiding is left to `knows`."""
        ground = self._play.state.ground
        if not (viewer.effects and is_blind(self._play.rules, viewer)):
            if not ground.matters:
                return True
            if ground.belief and viewer.at and other.at and (viewer.at, other.at) in ground.belief.sight:
                return ground.belief.sight[viewer.at, other.at]
        return viewer.id == other.id or self._survey(viewer).sees(viewer, other)

    def faces(self, other: AnyCombatant, gazer: AnyCombatant) -> bool:
        """Whether somebody can meet a gaze: nothing is in the way, they can see, and there is light on the gazer."""
        if is_blind(self._play.rules, other) or not self.is_clear(other.at, gazer.at):
            return False
        is_near = other.at is None or gazer.at is None or distance(other.at, gazer.at) <= NEAR
        return not self.matters or is_near or self._survey(gazer).light(gazer.at).light != "dark"

    def require_sight(self, viewer: AnyCombatant, other: AnyCombatant) -> None:
        """Forbid an action on somebody whom they do not see, and say what is in the way if they know."""
        if other.aboard and other.aboard != viewer.aboard and bulk.is_enclosed(self._play.state, other):
            self._play.forbid(
                Refused("enclosed", target=other.name, name=self._play.state.combatants[other.aboard].name)
            )
        if self.sees(viewer, other):
            return
        terrain, case = Terrain.of(self._known(viewer)), "unseen"
        if is_blind(self._play.rules, viewer):
            case = "blind"
        elif viewer.at and other.at and (wall := terrain.first(viewer.at, other.at, terrain.is_opaque)):
            case = wall.kind
        elif other.at and not self._survey(viewer).makes_out(viewer, other.at):
            case = "dark"
        self._play.forbid(Refused("no_sight", actor=viewer.name, target=other.name, case=case))

    def is_parted(self, a: Spot | None, b: Spot | None) -> bool:
        """Whether a wall or a shut door is between two places. No blast, zone or fear passes one."""
        return self.matters and a is not None and b is not None and self._terrain.is_parted(a, b)

    def is_clear(self, a: Spot | None, b: Spot | None) -> bool:
        """Whether nothing that stops sight is between two places, whatever the light."""
        return not self.matters or a is None or b is None or self._terrain.is_clear(a, b)

    def is_watched(self, lurker: AnyCombatant) -> bool:
        """Whether a foe whom they know of has a clear line to them, in bright light."""
        foes = (each for each in self._foes(lurker) if self.is_clear(each.at, lurker.at))
        return self._survey(lurker).light(lurker.at).light == "bright" and any(foes)

    def light(self, viewer: AnyCombatant, spot: Spot | None) -> Light:
        """The light at a place, as it hinders them: with dark sight it is always bright."""
        if not self.matters or self._play.rules.sees_in_the_dark(viewer):
            return "bright"
        return self._survey(viewer).light(spot).light

    # Attacking

    def cover(self, origin: Spot | None, target: AnyCombatant) -> int:
        """Their cover against a shot from a place: the best of their counter and the walls by them."""
        return self._cover(origin, target).value if self.matters else target.cover

    def shelter(self, combatant: AnyCombatant, spot: Spot | None = None) -> int:
        """Their cover, where they are or at another place, against the nearest foe whom they know of."""
        there = combatant if spot in (None, combatant.at) else copy_with(combatant, at=spot, cover=0)
        if not (self.matters and (here := there.at)):
            return there.cover
        foe = min((each.at for each in self._foes(there) if each.at), key=lambda at: distance(at, here), default=None)
        terrain, by_kind = Terrain.of(self._known(there)), self._play.rules.wall_cover
        if foe is None or terrain.is_parted(foe, here):
            return max(there.cover, 0 if foe is None else by_kind.get("wall", 0))
        return max(there.cover, terrain.cover(foe, here, by_kind).value)

    def line_up(self, attacker: AnyCombatant, target: AnyCombatant, *, shot: bool) -> Shot:
        """Settle the light and, for a `shot`, the cover of an attack. A preview and `explain` are told them."""
        cover = self._cover(attacker.at, target) if shot and self.matters else Cover(target.cover * shot)
        self._play.foretell(cover=cover.value)
        if not self.matters:
            return Shot("bright", cover.value)
        light, wall = self.light(attacker, target.at), cover.wall
        lit = self._survey(attacker).light(target.at)
        if wall or lit.lamp or lit.light != "bright":
            told = LinedUp(actor=attacker.id, target=target.id, light=lit.light, lamp=lit.lamp, cover=cover.value)
            self._play.emit(evolve(told, wall=wall.id, kind="wall" if wall.secret else wall.kind) if wall else told)
        return Shot(light, cover.value)

    def give_away(self, attacker: AnyCombatant, *, shot: bool) -> None:
        """An attack shows its maker in the dark, and is heard by those who do not see them."""
        if self.matters:
            self._play.emit(GaveAway(attacker.id))
            self.sound(attacker, "shot" if shot else "fight")

    def sound(self, maker: AnyCombatant, sound: Sound) -> None:
        """Tell the sides that do not see somebody what they hear."""
        state = self._play.state
        sides = tuple([side for side in state.ground.charts if not is_known(side, state.combatants[maker.id])])
        if sides and self._play.rules.is_heard(maker):
            self._play.emit(Heard(sound, sides))

    def landing(self, thrower: AnyCombatant, spot: Spot) -> Spot:
        """Where something thrown at a place comes down. Forbids a throw through a wall that they know of."""
        if not self.matters or thrower.at is None:
            return spot
        if Terrain.of(self._known(thrower)).is_parted(thrower.at, spot):
            self._play.forbid(Refused("wall_in_the_way", actor=thrower.name, case="throw"))
            return spot
        return self.flight(thrower.at, spot)

    def flight(self, start: Spot, spot: Spot) -> Spot:
        """The last place on the way from one place to another that no wall or shut door parts from the first."""
        if not self.is_parted(start, spot):
            return spot
        last = start
        for step in steps((start, spot)):
            if self.is_parted(start, step):
                break
            last = step
        return last

    # Going

    def way(self, mover: AnyCombatant, to: Spot, via: Sequence[Spot] = (), *, most: int = FURTHEST) -> Way:
        """The way of somebody who has a place: by the points `via`, or else planned, up to about `most` metres."""
        here = mover.at or to
        if not self.matters:
            return Way(points := (here, *via, to), true_length(points))
        known = self._known(mover)
        if Terrain.of(known).under(to):
            raise Refused("on_a_wall", name=mover.name, x=to[0], y=to[1], case="move")
        if via or here == to:
            return self._legal(mover, (here, *via, to))
        most = FURTHEST if self._play.anyway else most + _SPARE
        return self._planned(mover, to, most, None)

    def way_to(self, mover: AnyCombatant, other: AnyCombatant, *, most: int = FURTHEST) -> Way:
        """A planned way to within reach of somebody, and if it can be, to where nobody is seen to stand."""
        here, there, terrain = mover.at, other.at or (0, 0), Terrain.of(self._known(mover))
        taken, rims = self.taken(mover), self.radius(mover) + self.radius(other)

        def is_beside(spot: Spot) -> bool:
            return planner.is_beside(terrain, spot, there, rims) and (spot == here or spot not in taken)

        return self._planned(mover, there, most + _SPARE, is_beside)

    def straight(self, mover: AnyCombatant, to: Spot) -> Way:
        """A way with no turn in it, as of a leap. Refuses one through a wall that they know of."""
        points = mover.at or to, to
        return self._legal(mover, points) if self.matters else Way(points, true_length(points))

    def trail(self, way: Way) -> Trail:
        """The places on a way, as far as the ground really lets it go."""
        return ways.trail(self._play.state.ground, way) if self.matters else Trail(list(steps(way.points)))

    def no_room(self, mover: AnyCombatant, by: Spot) -> set[Spot]:
        """The places that are `taken`, and those next to one that they know to be on a wall or beyond it."""
        return self.taken(mover) | Terrain.of(self._known(mover)).walled_off(by)

    def taken(self, viewer: AnyCombatant) -> set[Spot]:
        """The places at which they know that somebody stands."""
        everybody = self._play.state.combatants.all()
        up = [(each.at, each) for each in everybody if each.at and not each.down and is_known(viewer.side, each)]
        big = [(at, each.body.radius) for at, each in up if each.body and each.id not in (viewer.id, viewer.aboard)]
        return {at for at, _ in up}.union(*(bulk.spots_of(*each) for each in big))

    def _planned(self, mover: AnyCombatant, goal: Spot, most: int, ends: Callable[[Spot], bool] | None) -> Way:
        here, known = mover.at or goal, self._known(mover)
        points = self._play.routed(mover, goal, lambda: planner.plan(known, here, goal, most, ends))
        if not points or points[0] != here or not (ends(points[-1]) if ends else points[-1] == goal):
            raise Refused("no_way", actor=mover.name, most=most)
        return self._legal(mover, points)

    def _legal(self, mover: AnyCombatant, points: Sequence[Spot]) -> Way:
        way = ways.measured(self._known(mover), points)
        if isinstance(way, int):
            (x, y), (to_x, to_y) = points[way : way + 2]
            raise Refused("wall_in_the_way", actor=mover.name, x=x, y=y, to_x=to_x, to_y=to_y, case="path")
        if mover.body and mover.body.radius and not mover.body.crowd:
            terrain, legs = Terrain.of(self._known(mover)), enumerate(pairwise(way.points))
            if any(n in way.stairs or not bulk.fits(terrain, *leg, mover.body.radius) for n, leg in legs):
                self._play.forbid(Refused("too_wide", name=mover.name, metres=2 * mover.body.radius + 1))
        self._play.foretell(way=[list(each) for each in way.points], metres=way.metres)
        return way

    def _cover(self, origin: Spot | None, target: AnyCombatant) -> Cover:
        rules = self._play.rules
        walls = self._terrain.cover(origin, target.at, rules.wall_cover) if origin and target.at else Cover(0)
        return (
            Cover(min(walls.value, rules.most_cover), walls.wall) if walls.value > target.cover else Cover(target.cover)
        )

    def _foes(self, of: AnyCombatant) -> list[AnyCombatant]:
        everybody = self._play.state.combatants.all()
        return [each for each in everybody if each.side != of.side and not each.down and is_known(of.side, each)]

    def _known(self, to: AnyCombatant) -> Ground:
        return known_to(self._play.state.ground, to.side)

    def _survey(self, viewer: AnyCombatant) -> Survey:
        """With the viewer where they are said to be, and so any lamp of theirs."""
        return Survey(self._play.state, self._play.rules, viewer)

    @property
    def _terrain(self) -> Terrain:
        return Terrain.of(self._play.state.ground)
