"""Routes about a fight's ground: its walls, and what a character has from where they stand."""

from typing import Any, TypedDict

from attrs import frozen

from turnlog.events.marks import Coordinate, Name, Seq
from turnlog.table import GroundView, situation
from turnlog.table.server.routing import Access, Call, Looking, Routes

routes = Routes()


@frozen(kw_only=True)
class Then(Looking):
    """The fight now, or just after entry `at`."""

    at: Seq | None = None


@frozen(kw_only=True)
class FromPlace(Then):
    """A combatant of the asker's side."""

    actor: Name


@frozen(kw_only=True)
class AtSpot(FromPlace):
    """A combatant of the asker's side, and a place in metres."""

    x: Coordinate
    y: Coordinate


class Shelter(TypedDict):
    """The cover at a place."""

    cover: int


@routes.get("/fights/{fight}/ground", Access.SEATED, Then, GroundView)
def ground(call: Call, given: Then) -> Any:
    """The walls, lamps, stairs and light that the asker knows of. Keep it until the view's `ground` is another."""
    return call.handle(given.seat).ground(given.at)


@routes.get("/fights/{fight}/situation", Access.SEATED, FromPlace, str)
def situation_(call: Call, given: FromPlace) -> str:
    """The scene in words, from a character's place, with a line for each sentence."""
    return situation(call.handle(given.seat), given.actor, given.lang, at=given.at)


@routes.get("/fights/{fight}/shelter", Access.SEATED, AtSpot, Shelter)
def shelter(call: Call, given: AtSpot) -> Shelter:
    """The cover that a character would have there, against the nearest foe whom they know of."""
    return {"cover": call.handle(given.seat).snapshot(given.at).shelter(given.actor, (given.x, given.y))}
