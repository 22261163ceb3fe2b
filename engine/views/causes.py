"""What brought a `react` prompt about. It is read off the action's events, so it serves any game and any old log."""

from typing import Any

from turnlog.engine.history.tree import Node
from turnlog.engine.play.binding import Binding
from turnlog.engine.space.visibility import Viewer
from turnlog.events.combatants import Applied
from turnlog.events.event import Event
from turnlog.events.flow import Acted, Asked, Reacted, Rolled, TurnEnded, TurnStarted


def cause_of(prompt: Asked, cursor: Node, viewer: Viewer, game: Binding) -> dict[str, Any]:
    """Who did what, and any hits that it scores. `roll` is the purpose of the latest roll, and `result` its result."""
    events = [event for node in cursor.action_so_far() for event in node.entry.events]
    cause: dict[str, Any] = {"actor": None, "action": None, "hits": None, "roll": None, "result": None}
    for event in reversed(events):
        if isinstance(event, TurnStarted | TurnEnded):
            break
        if not viewer.among(event.audience(), getattr(event, "actor", None)):
            continue
        if isinstance(event, Rolled) and cause["roll"] is None:
            cause |= {"roll": game.purpose_for(viewer, event.actor, event.purpose), "result": event.result}
        elif getattr(event, "target", None) == prompt.actor and cause["hits"] is None:
            cause["hits"] = getattr(event, "hits", None)
        elif isinstance(event, Applied):
            return cause | {"actor": event.user if event.user and viewer.knows(event.user) else None, "action": "apply"}
        elif isinstance(event, Acted | Reacted) and _begins_it(event, prompt, events):
            attacked = cause["hits"] is None and event.actor != prompt.actor and getattr(event.action, "attack", False)
            hits = 1 if attacked and prompt.purpose == "defence" else cause["hits"]
            return cause | {"actor": event.actor, "action": event.action.tag, "hits": hits}
    return cause


def _begins_it(event: Acted | Reacted, prompt: Asked, events: list[Event]) -> bool:
    """A reaction is the cause only if its own hits are in question, as a free attack's are, or its own roll."""
    if isinstance(event, Acted):
        return True
    after = events[max(place for place, each in enumerate(events) if each is event) + 1 :]
    if prompt.purpose == "reroll":
        return event.actor == prompt.actor and sum(isinstance(each, Rolled) for each in after) == 1
    struck = (each for each in after if getattr(each, "hits", None) and getattr(each, "actor", None) == event.actor)
    return (
        prompt.purpose == "defence"
        and event.purpose != "reroll"
        and any(getattr(each, "target", None) == prompt.actor for each in struck)
    )
