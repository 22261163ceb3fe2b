"""When a bot that sees no foe searches or lies in wait, and which place it watches."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from turnlog.engine.bots.leads import beyond
from turnlog.engine.deciding.autopilot import temperament
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.action import Action
from turnlog.engine.play.execution import Execution
from turnlog.engine.space.charting import known_to
from turnlog.engine.space.geometry import REACH, Spot, distance
from turnlog.engine.space.terrain import NEAR, Terrain
from turnlog.events.errors import Refused

# In rounds: for a foe who has been seen, and on guard before any has.
_PATIENCE = {"cautious": (3, 8), "steady": (2, 5), "reckless": (0, 0)}
_DOORS = 3  # that a bot thinks of
_GUARDED = 12  # metres, to a door
_SEARCH, _FRESH = "search", 3  # a game's action, and for how many rounds a vanished foe is looked for


def searches(play: Execution, actor: AnyCombatant) -> Iterator[Action]:
    """The game's own `search`, if it has one, when they see no foe and have cause to think that one is hiding."""
    kind = next((each for each in play.rules.actions if each.tag == _SEARCH), None)
    if kind and not play.foes(actor) and _suspects(play, actor):
        with suppress(Refused):  # a plug-in's may need arguments
            yield play.rules.codec.load({}, kind, _SEARCH)


def _suspects(play: Execution, actor: AnyCombatant) -> bool:
    """Among walls, a foe has vanished with nowhere to step out of sight. On a plain, nobody seen hurt their side."""
    state, everybody = play.state, play.state.combatants.all()
    if not play.space.matters:
        return all(each.side == actor.side for each in everybody) and any(each.status.damage for each in everybody)
    marks = [each.at for each in state.last_seen.get(actor.side, {}).values() if state.round - each.round < _FRESH]
    around = list(product(range(-NEAR, NEAR + 1, NEAR), repeat=2))

    def is_in_view(spot: Spot) -> bool:
        return play.space.is_clear(actor.at, spot) and play.space.light(actor, spot) != "dark"

    return any(all(is_in_view((x + dx, y + dy)) for dx, dy in around) for x, y in marks)


def awaited_spot(play: Execution, actor: AnyCombatant) -> Spot | None:
    """None if they should go looking: their patience has run out, or a friend is hurt or at blows."""
    (patience, on_guard), foes, state = _PATIENCE[temperament(play, actor)], play.foes(actor), play.state
    friends = [each for each in state.combatants.all() if each.side == actor.side and each.fights]
    if not (foes or state.last_seen.get(actor.side)):
        # Players' sides explore, and so does whoever is alone. Those who know the ground hold it.
        holds = friends[1:] and not state.ground.is_partial and not any(each.status.damage for each in friends)
        return _guarded(play, actor) if holds and state.round < actor.first_round + on_guard else None
    is_needed = any(each.status.damage or (play.metres(each, foe) or 0) <= REACH for each in friends for foe in foes)
    if is_needed or (foes and state.round % (patience + 1) == 0):  # or two who are patient would wait for ever
        return None
    return _watched(play, actor, patience)


def _watched(play: Execution, actor: AnyCombatant, rounds: int) -> Spot | None:
    """Where a foe would show whom a friend sees, or who was lost within so many rounds: a door, or their place."""
    here, known, now = actor.at, known_to(play.state.ground, actor.side), play.state.round
    marks = sorted(play.state.last_seen.get(actor.side, {}).values(), key=lambda mark: -mark.round)
    places = [*(each.at for each in play.foes(actor)), *(each.at for each in marks if now - each.round < rounds)]
    if not (here and (last := next(filter(None, places), None))):
        return None
    terrain = Terrain.of(known, "closed", "locked")
    doors = [beyond(known.masonry.walls[id], last, 1) for id in known.doors]
    spots = sorted((*doors, last), key=lambda spot: distance(spot, last) + 2 * (spot == last))
    return next((each for each in spots[:_DOORS] if each != here and terrain.is_clear(here, each)), None)


def _guarded(play: Execution, actor: AnyCombatant) -> Spot | None:
    """Just inside the nearest door in their sight."""
    here, known = actor.at, known_to(play.state.ground, actor.side)
    if here is None:
        return None
    terrain, doors = Terrain.of(known), (known.masonry.walls[id] for id in known.doors)
    inside = (beyond(door, beyond(door, here), 1) for door in doors if not door.secret)
    near = (each for each in inside if distance(here, each) <= _GUARDED and terrain.is_clear(here, each))
    return min(near, key=lambda each: distance(here, each), default=None)
