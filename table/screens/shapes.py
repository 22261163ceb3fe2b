"""The shapes of what `menu`, `preview`, `updates` and `ground` return. Their JSON Schemas are made from these."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict

from turnlog.events.ground import DoorState, Light, WallKind

if TYPE_CHECKING:
    from turnlog.engine import View
else:
    View = Mapping[str, Any]  # its schema is each game's own


class Reason(TypedDict):
    """A refusal or a warning: its stable code, its sentence, and the values in that."""

    code: str
    message: str
    details: Mapping[str, Any]


class MenuOption(TypedDict):
    """One value of a field. `needs` are further arguments without which it would be refused.

    A combatant is so many `metres` from the actor, if both are on the map. A `power` has `help`, and says if it `aims`.
    """

    value: Any
    label: str
    open: bool
    why: Reason | None
    needs: NotRequired[Mapping[str, Any]]
    metres: NotRequired[int]
    help: NotRequired[str]
    aims: NotRequired[bool]


class MenuField(TypedDict):
    """One argument. With `many` it takes a list; a `table` has `fields` of its own; a text may be `dice`.

    On a sheet, a table with free keys has an `entry` for each, and a field that takes two kinds of value an `other`.
    A `patch` is a table with any of the sheet's own fields.
    """

    name: str
    label: str
    kind: Literal["combatant", "choice", "number", "flag", "point", "text", "faces", "table"]
    required: bool
    many: bool
    default: Any
    options: list[MenuOption]
    min: NotRequired[int]
    max: NotRequired[int]
    fields: NotRequired[list["MenuField"]]
    dice: NotRequired[bool]
    patch: NotRequired[bool]
    entry: NotRequired["MenuField"]
    other: NotRequired["MenuField"]


class MenuOffer(TypedDict):
    """Something that could be sent: `command` with its required fields filled in, as in `example`."""

    name: str
    label: str
    help: str
    group: str
    cost: str | None
    command: dict[str, Any]
    prompt: str | None
    open: bool
    why: Reason | None
    fields: list[MenuField]
    example: dict[str, Any] | None
    declaration: NotRequired[list[MenuField]]


class Part(TypedDict):
    """One named part of a number."""

    label: str
    value: int


class PreviewRoll(TypedDict):
    """The first roll. `terms` add up to `threshold` and `pool` to `count`.

    `percent` is the chance of what the command's actor is trying to do, such as stopping the whole of a blow, if this
    roll settles that. One that `follows` is not the command's own, but comes next.
    """

    actor: str
    purpose: str
    label: str
    count: int
    sides: int
    threshold: int | None
    terms: list[Part]
    pool: list[Part]
    bonus: list[Part]
    percent: int | None
    follows: bool


class Preview(TypedDict):
    """What a command would do, up to its first die. The rules may add keys, such as a move's `reach`.

    `cost` is its share of a turn, and `spends` all else that it takes from its actor. The `roll` of a power that is
    declared alone is the one that it would make as things stand.
    """

    ok: bool
    why: Reason | None
    cost: str | None
    spends: list[Part]
    roll: PreviewRoll | None
    warnings: list[Reason]
    text: str
    pools: NotRequired[list[int | None]]
    shares: NotRequired[list[int | None]]
    marks: NotRequired[list[str | None]]
    reach: NotRequired[int]
    range: NotRequired[int]
    area: NotRequired[Mapping[str, Any]]
    caught: NotRequired[list[str]]
    way: NotRequired[list[tuple[int, int]]]
    metres: NotRequired[int]
    cover: NotRequired[int]


class StoryDice(TypedDict):
    """The dice of a line, which stand in its text at `at`, in `length` characters.

    `witness` is the player whose salt they fell under. The name of one who is out of sight is empty.
    """

    faces: list[int]
    sides: int
    marks: list[Literal["good", "bad", "plain"]]
    typed: bool
    at: int
    length: int
    witness: NotRequired[str]


class MobShare(TypedDict):
    """What an action adds to the one line of its `mob`: a `deed`, which may be empty, and its `toll` on anybody."""

    mob: str
    deed: str
    toll: list[str]


class Hand(TypedDict):
    """A player who holds an action asks the foes to wait, or lets them go on."""

    player: str | None
    raised: bool


class StoryLine(TypedDict):
    """One sentence of the story. A `summary` stands for this line and those before it, `folded` in all."""

    kind: Literal["round", "pass", "scene", "action", "detail", "aside"]
    text: str
    round: int
    dice: NotRequired[StoryDice]
    summary: NotRequired[str]
    folded: NotRequired[int]
    share: NotRequired[MobShare]


class StoryEntry(TypedDict):
    """One entry. An undo, redo, goto, cut or note is on no line, so it is never `live`: `aside` says which.

    One that `answers` goes on with the action before it. The GM is told if `more` landed with it, as in a correction,
    and of the commands `chosen` in it by `auto`. A note is `about` an entry, and an adjustment `adjusts` one.
    A step through history has `recalled` what it took back and restored.
    """

    seq: int
    receipt: str
    live: bool
    parent: int
    aside: Literal["undone", "redone", "rewound", "dice_cut", "noted"] | None
    answers: bool
    lines: list[StoryLine]
    about: NotRequired[int]
    command: NotRequired[Mapping[str, Any]]
    chosen: NotRequired[list[Mapping[str, Any]]]
    more: NotRequired[bool]
    adjusts: NotRequired[int]
    hand: NotRequired[Hand]
    recalled: NotRequired[list[str]]


class Updates(TypedDict):
    """All that a screen needs to catch up. `undone` and `restored` are among the entries that it already has.

    If `seq` is short of `latest`, this is one page, and there is more to ask for.
    """

    seq: int
    latest: int
    view: View
    entries: list[StoryEntry]
    undone: list[int]
    restored: list[int]


class WallView(TypedDict):
    """A line through points in centimetres. A player is told only the ids of doors, and of none that it is `secret`."""

    kind: WallKind
    cm: list[tuple[int, int]]
    id: NotRequired[str]
    cover: NotRequired[int]
    state: NotRequired[DoorState]
    secret: NotRequired[bool]


class LampView(TypedDict):
    """A light `at` a place or `on` a combatant, with its radii in metres."""

    id: str
    at: NotRequired[tuple[int, int]]
    on: NotRequired[str]
    bright: NotRequired[int]
    dim: NotRequired[int]
    dark: NotRequired[int]


class StairsView(TypedDict):
    """A way between two places, and the `metres` that it costs."""

    id: str
    at: tuple[int, int]
    to: tuple[int, int]
    metres: int


class GroundView(TypedDict):
    """The ground as its asker knows it. Its `version` is the view's `ground`."""

    version: str
    walls: list[WallView]
    lamps: list[LampView]
    stairs: list[StairsView]
    light: Light
