"""Who sees whom."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Protocol

from turnlog.engine.model.state import BLINDED, UNCONSCIOUS, AnyCombatant, State
from turnlog.engine.space.geometry import REACH, Spot, distance
from turnlog.engine.space.lighting import Lighting, Lit
from turnlog.engine.space.terrain import NEAR
from turnlog.events.frozen import copy_with
from turnlog.events.ground import LostToSight, Sighted, WallKind


class Senses(Protocol):
    """What the ground asks of a ruleset."""

    @property
    def wall_cover(self) -> Mapping[WallKind, int]:
        """The cover that each kind of wall gives."""

    @property
    def most_cover(self) -> int:
        """The most that the game knows."""

    def is_under(self, combatant: Any, condition: str) -> bool:
        """Whether they have a condition that has a rule."""

    def is_heard(self, combatant: Any) -> bool:
        """Whether what they do makes a sound."""

    def sees_in_the_dark(self, combatant: Any) -> bool:
        """Whether they need no light."""


def is_known(side: str, other: AnyCombatant) -> bool:
    """Whether a side has somebody in sight."""
    return not other.hidden and (other.in_sight_of is None or side == other.side or side in other.in_sight_of)


def is_blind(senses: Senses, viewer: AnyCombatant) -> bool:
    """Whether they see nobody further than 1 m."""
    return senses.is_under(viewer, BLINDED) or senses.is_under(viewer, UNCONSCIOUS)


def is_secret(state: State, combatant: AnyCombatant) -> bool:
    """Whether some player may not know of them."""
    return combatant.hidden or not all(is_known(side, combatant) for side in state.ground.charts)


class Survey:
    """Sight at one moment; perhaps with one combatant `instead` of the state's own, as on their way somewhere."""

    def __init__(self, state: State, senses: Senses, instead: AnyCombatant | None = None) -> None:
        self.state, self._senses, self._belief = state, senses, state.ground.belief
        self._instead, bearers = instead, {}
        for id in [lamp.on for lamp in state.ground.lamps.values() if lamp.on]:
            if (bearer := instead if instead and instead.id == id else state.combatants.get(id)) and bearer.at:
                bearers[id] = bearer.at
        self.lighting = Lighting.of(state.ground, bearers)
        self.terrain = self.lighting.terrain
        self._dark_sight: dict[str, bool] = {}

    @cached_property
    def everybody(self) -> list[AnyCombatant]:
        """The combatants."""
        instead = self._instead
        return [instead if instead and each.id == instead.id else each for each in self.state.combatants.all()]

    def has_dark_sight(self, combatant: AnyCombatant) -> bool:
        """Whether they need no light."""
        if combatant.id not in self._dark_sight:
            self._dark_sight[combatant.id] = self._senses.sees_in_the_dark(combatant)
        return self._dark_sight[combatant.id]

    def light(self, spot: Spot | None) -> Lit:
        """The light at a place; without one, the ground's."""
        if spot is None:
            return Lit(self.state.ground.light)
        return Lit(self._belief.light[spot]) if self._belief and spot in self._belief.light else self.lighting.at(spot)

    def makes_out(self, viewer: AnyCombatant, spot: Spot) -> bool:
        """Whether there is light enough for them at a place, if nothing is in the way."""
        if self.light(spot).light != "dark" or self.has_dark_sight(viewer):
            return True
        return viewer.at is not None and distance(viewer.at, spot) <= NEAR

    def sees(self, viewer: AnyCombatant, other: AnyCombatant) -> bool:
        """Whether the line is clear and the other shows. Hiding is another matter."""
        here, there = viewer.at, other.at
        if here is None or there is None:
            return not self.terrain.masonry.walls
        if viewer.effects and is_blind(self._senses, viewer) and distance(here, there) > REACH:
            return False
        if self._belief and (here, there) in self._belief.sight:
            return self._belief.sight[here, there]
        shows = self.lighting.is_everywhere or (other.gave_away is not None and other.gave_away + 1 >= self.state.round)
        return (shows or self.makes_out(viewer, there)) and self.terrain.is_clear(here, there)

    def watchers(self, other: AnyCombatant, among: list[AnyCombatant] | None = None) -> set[str]:
        """The other sides that see somebody: by the eyes of all who are up, or of those `among` them."""
        sides: set[str] = set()
        for each in () if other.hidden else self.everybody if among is None else among:
            if each.side != other.side and each.side not in sides and not each.down and self.sees(each, other):
                sides.add(each.side)
        return sides


def sightings(state: State, other: AnyCombatant, sides: set[str], last: Spot | None) -> Iterator[Sighted | LostToSight]:
    """The events by which just those sides come to see somebody. Whoever loses them saw them `last` at that place."""
    before = other.in_sight_of
    if before is not None and sides == set(before):
        return
    was = set(before) if before is not None else {each.side for each in state.combatants.all()} - {other.side}
    if was - sides or before is None:
        marked = last if state.round and not other.down and not (before is None and other.hidden) else None
        yield LostToSight(other.id, other.name, marked, tuple(sorted(was - sides)), tuple(sorted(was & sides)))
    if sides - was:
        yield Sighted(other.id, other.name, other.side, other.at, tuple(sorted(sides - was)), tuple(sorted(sides)))


def in_plain_sight(state: State) -> Iterator[Sighted]:
    """The events by which all see all again, on a ground that has ceased to hide anybody."""
    sides = {each.side for each in state.combatants.all()}
    for each in state.combatants.all():
        if each.in_sight_of is not None:
            gained = () if each.hidden else tuple(sorted(sides - {each.side, *each.in_sight_of}))
            yield Sighted(each.id, each.name, each.side, each.at, gained)


def standing_at(combatant: AnyCombatant, spot: Spot | None) -> AnyCombatant:
    """Them, were they at that place."""
    return copy_with(combatant, at=spot)
