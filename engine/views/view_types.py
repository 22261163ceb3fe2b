"""The shape of a view, for its JSON Schema. A test holds real views to it."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from turnlog.engine.model.phases import Phase
from turnlog.events.bodies import Body, Post
from turnlog.events.sheets import Sheet
from turnlog.events.values import Deed, Effect, Modifier, Orders


class CauseView(TypedDict):
    """What brought a `react` prompt about: who, with what action, how many hits, and the latest roll."""

    actor: str | None
    action: str | None
    hits: int | None
    roll: str | None
    result: int | None


class PromptView(TypedDict):
    """An open prompt."""

    id: str
    kind: Literal["start", "describe", "declare", "turn", "held", "react", "roll", "gm"]
    actor: str | None
    purpose: NotRequired[str]
    choices: NotRequired[tuple[str, ...]]
    cause: NotRequired[CauseView]
    count: NotRequired[int]
    sides: NotRequired[int]
    threshold: NotRequired[int | None]
    most_successes: NotRequired[int]


class FeatureView(TypedDict):
    """Cover or a hiding place, with its distance from each combatant."""

    label: str
    at: tuple[int, int] | None
    cover: int
    distances: Mapping[str, int]


class CloudView(TypedDict):
    """Smoke or the like, on the map."""

    at: tuple[int, int]
    radius: int


class SceneView(TypedDict):
    """The description."""

    text: str
    notes: NotRequired[str]
    features: tuple[FeatureView, ...]
    clouds: NotRequired[tuple[CloudView, ...]]
    modifiers: tuple[Modifier, ...]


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
    at: tuple[int, int] | None
    cover: int
    initiative: int | None
    hidden: bool
    hurt: bool
    conditions: tuple[str, ...]
    declared: NotRequired[tuple[Deed, ...]]
    plan: NotRequired[tuple[Deed, ...]]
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
    effects: NotRequired[tuple[Effect, ...]]
    sheet: NotRequired[Sheet]
    warnings: NotRequired[tuple[SlipView, ...]]


class LastSeenView(TypedDict):
    """Where and when a foe who is out of sight was last seen."""

    at: tuple[int, int]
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
        "order": tuple[str, ...],
        "waiting": tuple[PromptView, ...],
        "scene": SceneView,
        "combatants": Mapping[str, CombatantView],
        "ground": NotRequired[str],
        "last_seen": NotRequired[Mapping[str, LastSeenView]],
        "lost": NotRequired[Mapping[str, LostView]],
        "left_behind": NotRequired[int],
    },
)
