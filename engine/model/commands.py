"""The commands, typed. Each also has a dict form, `{"do": tag, ...}`."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from attrs import field, frozen

from turnlog.events.bodies import Degrees, Post
from turnlog.events.frozen import EMPTY
from turnlog.events.ground import DoorState, Flights, Ids, Lamps, Light, Walls
from turnlog.events.marks import (
    MAX_ITEMS,
    Amount,
    ConditionName,
    Count,
    Cover,
    Keyword,
    Mark,
    Name,
    Point,
    Range,
    Rounds,
    Seq,
    Signed,
    Text,
    Who,
)
from turnlog.events.powers import Outcome
from turnlog.events.sheets import Sheet
from turnlog.events.values import Check, Deed, Effect, Feature, Harm, Healing, Lasting, Modifiers, Orders, Recurring
from turnlog.events.wording.naming import Case


class Command:
    """Something asked of a fight."""

    __slots__ = ()
    tag: ClassVar[str]
    gm_only: ClassVar[bool] = False


@frozen(kw_only=True)
class Join(Command):
    """Bring a combatant, or a group of `count`, into the fight. `name_forms` declines the name, for Polish.

    A vehicle has a `facing`, and a rider is `aboard` one that has joined, in a `seat`.
    """

    tag, gm_only = "join", True
    id: Name = field(kw_only=False)
    side: Name = field(kw_only=False)
    sheet: Sheet = field(kw_only=False)
    name: Name | None = None
    player: Name | None = None
    at: Point | tuple[Point, ...] | None = None
    initiative: Signed | None = None
    rolls: Literal["seeded", "table"] | None = None
    hidden: bool = False
    orders: Orders | None = None
    cover: Cover = 0
    surprised: bool = False
    state: Mapping[Name, Any] = EMPTY
    count: Annotated[int, Range(1, MAX_ITEMS)] | None = None
    group: Name | None = None
    name_forms: Mapping[Case, Name] = EMPTY
    facing: Degrees | None = None
    aboard: Name | None = None
    seat: Post | None = None


@frozen
class Leave(Command):
    """Take a combatant out of the fight."""

    tag, gm_only = "leave", True
    actor: Who


@frozen
class Start(Command):
    """End setup and open round 1."""

    tag, gm_only = "start", True


@frozen(kw_only=True)
class Describe(Command):
    """Set the scene and end the description phase, or add to it later."""

    tag, gm_only = "describe", True
    text: Text = ""
    notes: Text = ""
    features: tuple[Feature, ...] | None = None
    modifiers: Modifiers | None = None


@frozen(kw_only=True)
class Build(Command):
    """Add walls, lamps and stairs, or replace those of the same ids; `remove` others; set the `light`."""

    tag, gm_only = "build", True
    walls: Walls = ()
    lamps: Lamps = ()
    stairs: Flights = ()
    light: Light | None = None
    remove: Ids = ()


@frozen
class Declare(Command):
    """List a combatant's actions for the round."""

    tag = "declare"
    actor: Who
    actions: Annotated[tuple[Deed, ...], Range(0, 200)]
    secret: bool = field(default=False, kw_only=True)


@frozen
class Act(Command):
    """Take an action; without one, the next declared action, with `changes` to its arguments.

    With `anyway`, the GM allows what the turn's economy or the distance forbids.
    """

    tag = "act"
    actor: Who
    action: Deed | None = None
    changes: Mapping[Name, Any] = field(default=EMPTY, kw_only=True)
    modifiers: Modifiers = field(default=(), kw_only=True)
    end: bool = field(default=False, kw_only=True)
    anyway: bool = field(default=False, kw_only=True)


@frozen
class Delay(Command):
    """Hold an action, to take it between others."""

    tag = "delay"
    actor: Who


@frozen
class EndTurn(Command):
    """Give up the rest of a turn, this slot's action, or a held action."""

    tag = "end_turn"
    actor: Who


@frozen
class React(Command):
    """Answer a `react` prompt with an action."""

    tag = "react"
    actor: Who
    action: Deed
    modifiers: Modifiers = field(default=(), kw_only=True)


@frozen
class Decline(Command):
    """Let a `react` prompt pass."""

    tag = "decline"
    actor: Who


@frozen
class Roll(Command):
    """Answer a `roll` prompt with the faces of real dice; without them, the seed rolls.

    Where the prompt has `most_successes`, the `successes` or a `botch` may be given instead, as counted by hand.
    """

    tag = "roll"
    actor: Who
    faces: tuple[Annotated[int, Range(0, 1_000)], ...] | None = field(default=None, kw_only=True)
    successes: Annotated[int, Range(0, 10_000)] | None = field(default=None, kw_only=True)
    botch: bool = field(default=False, kw_only=True)

    @property
    def is_counted(self) -> bool:
        """Whether it gives a count, not faces."""
        return self.successes is not None or self.botch


@frozen
class SetOrders(Command):
    """Change a combatant's standing answers."""

    tag = "orders"
    actor: Who
    orders: Orders


@frozen
class PostTurn(Command):
    """Give a combatant's next turn, or declaration, in advance. With no `actions`, withdraw it."""

    tag = "post"
    actor: Who
    actions: Annotated[tuple[Deed, ...], Range(0, 20)]


@frozen
class Auto(Command):
    """Answer for a combatant or group, by their orders and tactics."""

    tag, gm_only = "auto", True
    actor: Who


@frozen(kw_only=True)
class Apply(Command):
    """Do what the rules lack, through the ruleset's own rolls and armour. `actor` is who does it, if anybody.

    A `hazard` is one of the game's own, such as `fire`, with one of its causes, or the numbers that it is `given`.
    """

    tag, gm_only = "apply", True
    targets: Annotated[tuple[Who, ...], Range(1, MAX_ITEMS)] = field(kw_only=False)
    reason: Text = field(kw_only=False)
    actor: Who | None = None
    test: Check | None = None
    cost: Mapping[Keyword, Count] = EMPTY
    damage: Harm | None = None
    heal: Amount | Healing | None = None
    effect: Lasting | None = None
    change: Mapping[Keyword, Amount] = EMPTY
    outcomes: Annotated[tuple[Outcome, ...], Range(0, 20)] = ()
    hazard: Keyword | None = None
    given: Mapping[Keyword, Count] = EMPTY
    cause: Keyword | None = None


@frozen(kw_only=True)
class Ruling(Command):
    """Change a combatant by the GM's word."""

    tag, gm_only = "ruling", True
    actor: Who = field(kw_only=False)
    reason: Text = field(kw_only=False)
    set: Mapping[Name, Any] = EMPTY
    change: Mapping[Name, Any] = EMPTY
    sheet: Mapping[Name, Any] = EMPTY
    add: Annotated[tuple[ConditionName, ...], Range(0, 100)] = ()
    remove: tuple[Name, ...] = ()
    modifiers: Modifiers = ()
    rounds: Rounds | None = None
    turns: Rounds | None = None
    each_turn: Recurring | None = None


@frozen
class End(Command):
    """End the fight."""

    tag, gm_only = "end", True


@frozen(kw_only=True)
class Undo(Command):
    """Go back to just before the latest step, action, turn or round."""

    tag = "undo"
    to: Literal["step", "action", "turn", "round"] = "step"


@frozen
class Redo(Command):
    """Reverse the latest undo."""

    tag = "redo"


@frozen
class Goto(Command):
    """Go to the state just after an entry, on any line."""

    tag, gm_only = "goto", True
    seq: Seq


@frozen
class Cut(Command):
    """Mix text into every later seeded roll."""

    tag = "cut"
    text: Text


@frozen
class Note(Command):
    """Pin an objection, or its answer, to an entry; without `seq`, to the current one."""

    tag = "note"
    text: Text
    seq: Annotated[Seq, Mark.BARE] | None = field(default=None, kw_only=True)


@frozen
class Difference:
    """What an adjustment does to one combatant. `change` and `set` are as in a ruling."""

    actor: Who
    change: Mapping[Name, Any] = EMPTY
    set: Mapping[Name, Any] = EMPTY
    ended: tuple[Effect, ...] = ()
    started: tuple[Effect, ...] = ()


@frozen
class Adjust(Command):
    """Make the present as if entry `seq` had held `command`. Only `amend` gives it, having found the `differences`."""

    tag, gm_only = "adjust", True
    seq: Seq
    command: Mapping[Name, Any]
    differences: tuple[Difference, ...]
    part: Seq | None = field(default=None, kw_only=True)
    doors: Mapping[Name, DoorState] = field(default=EMPTY, kw_only=True)


AT_ANY_TIME = (SetOrders, PostTurn)  # even while an action is open
HISTORY_COMMANDS = (Undo, Redo, Goto, Cut, Note)
COMMANDS: tuple[type[Command], ...] = (
    *(Join, Leave, Start, Describe, Build, Declare, Act, Delay, EndTurn, React, Decline, Roll),
    *(SetOrders, PostTurn, Auto, Apply, Ruling, End, *HISTORY_COMMANDS),
)
