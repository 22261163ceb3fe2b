"""The shape of a view, for type checkers and for its JSON Schema. A test holds real views to it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict

from turnlog.events.bodies import Post

if TYPE_CHECKING:  # a view holds the JSON form of each, and a schema is made from the class
    Phase = Literal["setup", "description", "declaration", "resolution", "ended"]
    Spot = list[int]
    Body = dict[str, Any]
    Deed = dict[str, Any]
    Effect = dict[str, Any]
    Modifier = dict[str, Any]
    Orders = dict[str, Any]
    Sheet = dict[str, Any]
else:
    from turnlog.engine.model.phases import Phase
    from turnlog.events.bodies import Body
    from turnlog.events.sheets import Sheet
    from turnlog.events.values import Deed, Effect, Modifier, Orders

    Spot = tuple[int, int]


class CauseView(TypedDict):
    """What brought a `react` prompt about: who, with what action, how many hits, and the latest roll."""

    actor: str | None
    action: str | None
    hits: int | None
    roll: str | None
    result: int | None


class PromptView(TypedDict):
    """An open prompt. It was `asked` at the `time` of the entry that opened it, if that has one."""

    id: str
    kind: Literal["start", "describe", "declare", "turn", "held", "react", "roll", "gm"]
    actor: str | None
    asked: NotRequired[int]
    purpose: NotRequired[str]
    choices: NotRequired[list[str]]
    cause: NotRequired[CauseView]
    count: NotRequired[int]
    sides: NotRequired[int]
    threshold: NotRequired[int | None]
    most_successes: NotRequired[int]


class FeatureView(TypedDict):
    """Cover or a hiding place, with its distance from each combatant."""

    label: str
    at: Spot | None
    cover: int
    distances: Mapping[str, int]


class CloudView(TypedDict):
    """Smoke or the like, on the map."""

    at: Spot
    radius: int


class SceneView(TypedDict):
    """The description."""

    text: str
    notes: NotRequired[str]
    features: list[FeatureView]
    clouds: NotRequired[list[CloudView]]
    modifiers: list[Modifier]


class SlipView(TypedDict):
    """A name that has no rule, and the one that was probably meant."""

    name: str
    suggestion: str


class ChaseView(TypedDict):
    """Whom somebody chases, and that one's lead."""

    quarry: str
    lead: int


class CombatantView(TypedDict):
    """A combatant. Their own side also sees the optional keys, and the ruleset's counters."""

    name: str
    side: str
    player: str | None
    at: Spot | None
    cover: int
    initiative: int | None
    hidden: bool
    hurt: bool
    conditions: list[str]
    declared: NotRequired[list[Deed]]
    plan: NotRequired[list[Deed]]
    posted: NotRequired[list[Deed]]
    controller: NotRequired[str | None]
    body: NotRequired[Body]
    facing: NotRequired[int]
    aboard: NotRequired[str]
    seat: NotRequired[Post]
    bystander: NotRequired[bool]
    chase: NotRequired[ChaseView]
    dying: NotRequired[bool]
    group: NotRequired[str | None]
    rolls: NotRequired[Literal["seeded", "table"]]
    damage: NotRequired[int]
    capacity: NotRequired[int]
    orders: NotRequired[Orders]
    effects: NotRequired[list[Effect]]
    sheet: NotRequired[Sheet]
    warnings: NotRequired[list[SlipView]]


class LastSeenView(TypedDict):
    """Where and when a foe who is out of sight was last seen."""

    at: Spot
    round: int


class LostView(TypedDict):
    """Who one of those in `last_seen` is."""

    name: str
    side: str


View = TypedDict(
    "View",
    {
        "seq": int,
        "rules": str,
        "revision": int,
        "round": int,
        "seconds": int | None,
        "phase": Phase,
        "pass": int,
        "turn": str | None,
        "order": list[str],
        "waiting": list[PromptView],
        "scene": SceneView,
        "combatants": Mapping[str, CombatantView],
        "ground": NotRequired[str],
        "last_seen": NotRequired[Mapping[str, LastSeenView]],
        "lost": NotRequired[Mapping[str, LostView]],
        "left_behind": NotRequired[int],
    },
)
View.__doc__ = "The fight as plain JSON data, as its holder may know it."
