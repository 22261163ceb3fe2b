"""What one person at the table can know of the combatants."""

from turnlog.engine.model.ground import Chart, LastSeen
from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.sight import is_known
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.marks import Audience
from turnlog.events.mentions import mentioned

_ONLOOKER = (Audience.EVERYBODY,)
_ALLY = (*_ONLOOKER, Audience.SIDE)
_OWNER = (*_ALLY, Audience.OWNER)


class _Audiences(dict[str | None, tuple[Audience, ...]]):
    """By combatant, the audiences that a player is in. A feed asks at every field, so each is worked out once."""

    __slots__ = ("_player", "_sides", "_state")

    def __init__(self, state: State, player: str | None) -> None:
        self._state, self._player = state, player
        self._sides: set[str] | None = None

    def sides(self) -> set[str]:
        """The sides on which the player has somebody."""
        if self._sides is None:
            self._sides = {each.side for each in self._state.combatants.all() if each.player == self._player}
        return self._sides

    def has_in_sight(self, subject: AnyCombatant) -> bool:
        """Whether one of their sides sees somebody. An onlooker sees only what every side with a player does."""
        if subject.in_sight_of is None:
            return not subject.hidden
        if sides := self.sides():
            return any(is_known(side, subject) for side in sides)
        charts = self._state.ground.charts
        return bool(charts) and all(is_known(side, subject) for side in charts)

    def __missing__(self, actor: str | None) -> tuple[Audience, ...]:
        found: tuple[Audience, ...] = _ONLOOKER if actor is None else ()
        if actor is not None and actor in (lineup := self._state.combatants):
            subject = lineup[actor]
            if subject.player == self._player:
                found = _OWNER
            elif self.has_in_sight(subject):
                crew = (subject, *self._state.riders(subject)) if subject.body else (subject,)
                found = _ONLOOKER if self.sides().isdisjoint([each.side for each in crew]) else _ALLY
        self[actor] = found
        return found


class Viewer:
    """A player, or with None the GM, looking at one state."""

    def __init__(self, state: State, player: str | None) -> None:
        self.state, self.player = state, player
        self.audiences = _Audiences(state, player)

    @property
    def sides(self) -> set[str]:
        """The sides on which the player has somebody."""
        return self.audiences.sides()

    def sees(self, combatant: AnyCombatant) -> bool:
        """Whoever is hidden or out of sight is seen only by the GM and by their own player."""
        return self.player is None or combatant.player == self.player or self.audiences.has_in_sight(combatant)

    @property
    def eyes(self) -> list[str]:
        """The sides whose knowledge a player shares. An onlooker has that of the only side with players."""
        charts = self.state.ground.charts
        return sorted(self.sides) or list(charts) * (len(charts) == 1)

    @property
    def charts(self) -> list[Chart]:
        """What those sides know of the ground."""
        return [self.state.ground.charts[side] for side in self.eyes if side in self.state.ground.charts]

    @property
    def knows_the_ground(self) -> bool:
        """All of it, as the GM does, and a bot whose side has no player."""
        return self.player is None or not self.state.ground.matters or bool(self.sides and not self.charts)

    def knows_spot(self, spot: Spot | None) -> bool:
        """Whether they know of a feature or a cloud at that place."""
        return spot is None or self.knows_the_ground or any(spot in chart.spots for chart in self.charts)

    def last_seen(self) -> dict[str, LastSeen]:
        """Where a player last saw each foe who is now out of their sight."""
        marks = (pair for side in self.eyes for pair in self.state.last_seen.get(side, {}).items())
        return {id: mark for id, mark in sorted(marks, key=lambda pair: (pair[1].round, pair[0])) if not self.knows(id)}

    def knows(self, id: str) -> bool:
        """Whether a combatant or group is there to be seen. Whoever has left may have been hidden."""
        return self.player is None or bool(self.audiences[id]) or any(map(self.sees, self.state.members(id)))

    def among(self, audience: Audience, actor: str | None) -> bool:
        """Whether the viewer is in that audience of something about `actor`."""
        return self.player is None or audience in self.audiences[actor]

    def find(self, id: str) -> list[AnyCombatant]:
        """The combatant or group of that id. A hidden one is refused exactly as one that never was."""
        lineup = self.state.combatants
        if id in lineup and self.sees(one := lineup[id]):
            return [one]
        if members := [each for each in self.state.members(id) if self.sees(each)]:
            return members
        known = [each.id for each in self.state.combatants.all() if self.sees(each)]
        raise Refused("unknown_combatant", name=quoted(id), hint=suggestion(id, known))

    def name_of(self, id: str) -> str:
        """A combatant's name, for a refusal. A group has none but its id."""
        return self.state.combatants[id].name if id in self.state.combatants and self.knows(id) else id

    def require(self, value: object) -> None:
        """Refuse a command or action that names anybody whom the viewer cannot see."""
        for id in mentioned(value):
            self.find(id)
