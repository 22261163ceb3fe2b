"""What the ground is built of, and the events of building it, seeing it and getting about on it."""

from typing import Annotated, Literal

from attrs import field, frozen

from turnlog.events.event import Event, PublicEvent
from turnlog.events.marks import Audience, Cover, Name, Point, Range, Who

MAX_SEGMENTS, MAX_LAMPS, MAX_STAIRS, MAX_ACROSS = 10_000, 500, 500, 1_000

WallKind = Literal["wall", "door", "window", "low", "curtain"]
DoorState = Literal["closed", "open", "locked"]
Light = Literal["bright", "dim", "dark"]
Sound = Literal["shot", "fight", "door"]
Centimetres = Annotated[int, Range(-10_000_000, 10_000_000)]
Radius = Annotated[int, Range(0, MAX_ACROSS)]
_MANY = Range(0, 100 * MAX_SEGMENTS)
Spots = Annotated[tuple[tuple[int, int], ...], _MANY]
Sides = Annotated[tuple[str, ...], Audience.GM]


@frozen(kw_only=True)
class Wall:
    """A line through the points `cm`. `cover` overrides its kind's. Only a door has a `state`, or is `secret`."""

    id: Name = field(kw_only=False)
    cm: Annotated[tuple[tuple[Centimetres, Centimetres], ...], Range(0, MAX_SEGMENTS + 1)] = field(kw_only=False)
    kind: WallKind = "wall"
    cover: Cover | None = None
    state: DoorState | None = None
    secret: bool = False


@frozen(kw_only=True)
class Lamp:
    """A light `at` a place or `on` a combatant, with its radii in metres. Within `dark` it puts light out."""

    id: Name = field(kw_only=False)
    at: Point | None = None
    on: Name | None = None
    bright: Radius = 0
    dim: Radius = 0
    dark: Radius = 0


@frozen
class Stairs:
    """A way between two places that costs so many `metres`, in either direction."""

    id: Name
    at: Point
    to: Point
    metres: Annotated[int, Range(1, MAX_ACROSS)] = 3


Walls = Annotated[tuple[Wall, ...], Range(0, MAX_SEGMENTS)]
Lamps = Annotated[tuple[Lamp, ...], Range(0, MAX_LAMPS)]
Flights = Annotated[tuple[Stairs, ...], Range(0, MAX_STAIRS)]
Ids = Annotated[tuple[Name, ...], Range(0, MAX_SEGMENTS + MAX_LAMPS + MAX_STAIRS)]


@frozen
class Stretches:
    """What is known of the walls of one kind on one endless line, which is `dx * y - dy * x = c`.

    Each span runs between two values of x, or of y if the line is steep. So nothing shows how the GM cut the walls.
    """

    kind: WallKind
    line: tuple[int, int, int]
    spans: Spots
    cover: int | None = None


@frozen(kw_only=True)
class Built(Event):
    """The GM changes the ground, or a power does and it is `conjured`."""

    tag = "built"
    walls: Walls = ()
    lamps: Lamps = ()
    stairs: Flights = ()
    light: Light | None = None
    remove: Ids = ()
    conjured: bool = False


@frozen(kw_only=True)
class Charted(Event):
    """A side learns of the ground. `spots` are those of features and clouds, and `gone` what is no longer there."""

    tag, quiet = "charted", True
    side: str
    stretches: Annotated[tuple[Stretches, ...], _MANY] = ()
    doors: Walls = ()
    lamps: Lamps = ()
    stairs: Flights = ()
    spots: Spots = ()
    gone: Ids = ()


@frozen
class Sighted(PublicEvent):
    """Some `sides` catch sight of somebody, who is now seen `by` those sides, or with None by all."""

    tag = "sighted"
    actor: Who
    name: str
    side: str
    at: tuple[int, int] | None = None
    sides: Sides = ()
    by: Annotated[tuple[str, ...] | None, Audience.GM] = None


@frozen
class LostToSight(PublicEvent):
    """Some `sides` lose sight of somebody, whom they last saw `at` a place."""

    tag = "lost_to_sight"
    actor: Who
    name: str
    at: tuple[int, int] | None = None
    sides: Sides = ()
    by: Sides = ()


@frozen
class GaveAway(Event):
    """Somebody attacks, and so shows in the dark in this round and the next."""

    tag, quiet = "gave_away", True
    actor: Who


@frozen
class Heard(PublicEvent):
    """Some `sides` hear what they do not see."""

    tag = "heard"
    sound: Sound
    sides: Sides


@frozen
class DoorTried(PublicEvent):
    """Somebody has had a hand on a door, which is left in that `state`. With None, it did not move."""

    tag = "door_tried"
    actor: Who
    door: Annotated[str, Audience.SIDE]
    state: DoorState | None = None


@frozen
class DoorFound(Event):
    """Somebody finds a secret door."""

    tag = "door_found"
    seen_by = Audience.SIDE
    actor: Who
    door: str


@frozen
class Balked(PublicEvent):
    """A move ends at something that was not known to be there."""

    tag = "balked"
    actor: Who


@frozen
class Routed(Event):
    """The way that the planner chose toward a `goal`, from its first point."""

    tag, quiet = "routed", True
    actor: Who
    goal: tuple[int, int]
    points: Spots


@frozen(kw_only=True)
class LinedUp(Event):
    """What the ground does to an attack: the `light` on the target and its `lamp`; the `cover` and its `wall`."""

    tag, quiet = "lined_up", True
    actor: Who
    target: Who
    light: Light = "bright"
    lamp: str | None = None
    cover: int = 0
    wall: str | None = None
    kind: WallKind | None = None
