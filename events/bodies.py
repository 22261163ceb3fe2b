"""Things that are bigger than a person, and riding in them."""

from typing import Annotated, Literal

from attrs import frozen

from turnlog.events.event import PublicEvent
from turnlog.events.marks import Range, Who

Degrees = Annotated[int, Range(-360, 360)]  # 0 is +x, and 90 is +y
Post = Literal["driver", "gunner", "passenger"]


@frozen(kw_only=True)
class Body:
    """What all can see of something big. It reaches `radius` metres beyond its own place.

    One with `seats` carries riders, and shields them if it is `closed`. One that is `inert` has no turn. A `crowd` of
    about so many passes any door. `arcs` are its weapons', each as degrees from straight ahead and degrees of width.
    """

    radius: int = 0
    seats: int = 0
    closed: bool = False
    inert: bool = False
    crowd: int = 0
    arcs: tuple[tuple[int, int], ...] = ()


@frozen
class Shaped(PublicEvent):
    """A combatant's body, as it now is."""

    tag, quiet = "shaped", True
    actor: Who
    body: Body | None = None


@frozen
class Turned(PublicEvent):
    """Something faces another way."""

    tag, quiet = "turned", True
    actor: Who
    facing: int


@frozen
class Boarded(PublicEvent):
    """Somebody takes a seat in a vehicle."""

    tag = "boarded"
    actor: Who
    vehicle: Who
    seat: Post


@frozen
class Alighted(PublicEvent):
    """Somebody is no longer aboard."""

    tag = "alighted"
    actor: Who
    vehicle: Who
