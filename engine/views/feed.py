"""The one projection: everything that a player is told passes through here, and is left out unless marked known."""

from collections.abc import Iterator
from functools import partial
from itertools import repeat
from typing import Any

from turnlog.engine.history.tree import Node
from turnlog.engine.model.fold import evolve
from turnlog.engine.play.binding import Binding
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.redaction import Guarded, Public, guarded, redact_fields
from turnlog.events.bodies import Alighted, Boarded
from turnlog.events.combatants import Concealed, Joined, Left, Moved, Revealed
from turnlog.events.event import Event
from turnlog.events.flow import Asked, CloudRaised, Described, Ordered, Rolled, RoundStarted
from turnlog.events.frozen import copy_with
from turnlog.events.ground import Heard, LostToSight, Sighted
from turnlog.events.marks import Audience
from turnlog.events.mentions import mentioned
from turnlog.events.values import Term

Witnessed = Iterator[tuple[Event, Viewer]]

_COMINGS_AND_GOINGS = (Joined, Left, Revealed, Concealed, Sighted, LostToSight, Boarded, Alighted)
_ROLLING = (Asked, Rolled)
_GUARDS: dict[type, tuple[bool, list[Guarded]]] = {}


def entry_data(node: Node, game: Binding, player: str | None, *, public_terms: bool) -> dict[str, Any]:
    """An entry as plain data. It depends only on the fight as it was then."""
    entry = node.entry
    witnessed = _witnessed(node, player)
    public = partial(_is_public, node, game) if public_terms else None
    events = [data for event, viewer in witnessed if (data := event_data(event, game, viewer, public))]
    data = {"seq": entry.seq, "parent": entry.parent, "events": events, "receipt": entry.receipt}
    extras: dict[str, Any] = {"time": entry.time, "again": entry.again}
    if player is None:
        data |= {"by": entry.by, "command": entry.command}
        extras |= {"key": entry.key, "chosen": entry.chosen or None, "salt": entry.salt, "witness": entry.witness}
    elif events and (entry.by in (None, player) or _is_seen(Viewer(node.state, player), entry.by)):
        data["by"] = entry.by
    return data | {name: value for name, value in extras.items() if value is not None}


def witness_told(node: Node, witness: str | None, player: str | None) -> str | None:
    """A roll's witness as a viewer may know them. A player whose combatants are all out of sight has no name."""
    if witness is None or player in (None, witness) or witness == node.entry.witness:
        return witness
    viewer = Viewer(node.state, player)
    is_hidden = any(each.player == witness for each in node.state.combatants.all()) and not _is_seen(viewer, witness)
    return "" if is_hidden else witness


def _is_public(node: Node, game: Binding, term: Term) -> bool:
    """Whether a term comes from what all can see: the scene, or what the ruleset names."""
    for each in node.state.scene.modifiers:
        if each.label == term.label and term.value in (each.bonus, each.difficulty):
            return True
    return term.label in game.rules.public_terms


def _is_seen(viewer: Viewer, player: str | None) -> bool:
    return any(each.player == player and viewer.sees(each) for each in viewer.state.combatants.all())


def _witnessed(node: Node, player: str | None) -> Witnessed:
    """Each event that is news, with the viewer at that moment."""
    events = node.entry.events
    witnessed: Witnessed = zip(events, repeat(Viewer(node.state, player)))
    if player is not None:
        kinds = set(map(type, events))
        if node.parent is not None and not kinds.isdisjoint(_COMINGS_AND_GOINGS):
            witnessed = _step_by_step(events, Viewer(copy_with(node.parent.state, ground=node.state.ground), player))
        if Ordered in kinds:
            witnessed = _without_idle_orders(node, witnessed)
    return witnessed


def _step_by_step(events: tuple[Event, ...], viewer: Viewer) -> Witnessed:
    """Somebody is seen to leave or hide, and seen to arrive."""
    for event in events:
        before = viewer
        if isinstance(event, _COMINGS_AND_GOINGS):
            viewer = Viewer(evolve(viewer.state, event), viewer.player)
        if not isinstance(event, Sighted | LostToSight) or before.knows(event.actor) != viewer.knows(event.actor):
            yield event, before if isinstance(event, Left | Concealed | LostToSight) else viewer


def _without_idle_orders(node: Node, witnessed: Witnessed) -> Witnessed:
    """An order of play that is new only in those who are hidden is no news."""
    order = (node.parent or node).state.order
    for event, viewer in witnessed:
        if isinstance(event, RoundStarted) and event.new_initiative and viewer.state.round == event.round:
            order = () if any(not each.fixed for each in viewer.state.combatants.all() if viewer.sees(each)) else order
        if isinstance(event, Ordered):
            same, order = [*filter(viewer.knows, order)] == [*filter(viewer.knows, event.order)], event.order
            if same:
                continue
        yield event, viewer


def event_data(event: Event, game: Binding, viewer: Viewer, public: Public = None) -> dict[str, Any] | None:
    """An event as plain data, or None if the viewer may not know of it."""
    if viewer.player is None:
        data: dict[str, Any] = game.codec.dump(event)
        return data
    actor, (varies, fields) = getattr(event, "actor", None), _GUARDS.get(event.__class__) or _guards(event.__class__)
    audiences = viewer.audiences[actor]
    if (event.audience() if varies else event.seen_by) not in audiences:
        return None
    if actor is None and (named := list(mentioned(event))) and not any(map(viewer.knows, named)):
        return None
    data = game.codec.dump(event)
    if varies:
        data = {key: value for key, value in data.items() if event.audience(key) in audiences}
    if fields:
        redact_fields(event, fields, data, viewer, actor, public)
    if isinstance(event, _ROLLING) and event.purpose in game.rules.veiled_purposes:
        data["purpose"] = game.purpose_for(viewer, actor, event.purpose)
    return _on_the_ground(event, data, viewer) if viewer.state.ground.matters else data


def _on_the_ground(event: Event, data: dict[str, Any], viewer: Viewer) -> dict[str, Any] | None:
    """Without what tells of places that the viewer has not seen."""
    if isinstance(event, Heard) and set(viewer.eyes).isdisjoint(event.sides):
        return None
    if isinstance(event, CloudRaised) and not viewer.knows_spot(event.at):
        return None
    if isinstance(event, Described) and event.features:
        data["features"] = [
            told for each, told in zip(event.features, data["features"], strict=True) if viewer.knows_spot(each.at)
        ]
    if isinstance(event, Moved) and not viewer.among(Audience.SIDE, event.actor):
        data.pop("metres", None)
    return data


def _guards(kind: Any) -> tuple[bool, list[Guarded]]:
    """Whether such an event works out its own audience, and what to look at once its actor is known to be in sight."""
    fields = [field for field in guarded(kind) if field.name != "actor" or field.audiences]
    return _GUARDS.setdefault(kind, (kind.audience is not Event.audience, fields))
