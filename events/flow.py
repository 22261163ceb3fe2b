"""Events of the phases, the prompts and the order of play."""

from collections.abc import Mapping
from typing import Annotated

from attrs import field, frozen

from turnlog.events.event import PublicEvent, Scope
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import Audience, Who
from turnlog.events.values import Ask, Deed, Feature, Modifier, Step, Term


@frozen
class RoundStarted(PublicEvent):
    """A round opens. Unless `described`, it waits for the GM's description."""

    tag = "round_started"
    round: int
    described: bool = False
    new_initiative: bool = False


@frozen
class Described(PublicEvent):
    """The GM set the scene, or added to it."""

    tag = "described"
    text: str = ""
    notes: Annotated[str, Audience.GM] = ""
    features: tuple[Feature, ...] | None = None
    modifiers: tuple[Modifier, ...] | None = None


@frozen
class CloudRaised(PublicEvent):
    """Smoke or the like fills a circle of the map, until `last_round` is over."""

    tag = "cloud_raised"
    at: tuple[int, int]
    radius: int
    last_round: int


@frozen
class DeclarationOpened(PublicEvent):
    """The declaration phase begins."""

    tag = "declaration_opened"
    quiet = True


@frozen
class ResolutionOpened(PublicEvent):
    """Declarations are closed."""

    tag = "resolution_opened"
    quiet = True


@frozen
class PassStarted(PublicEvent):
    """An initiative pass begins. In a round of whole turns, a later one gives each of `again` a fresh turn."""

    tag = "pass_started"
    number: int
    again: tuple[Who, ...] = ()


@frozen
class FightEnded(PublicEvent):
    """The GM ended the fight."""

    tag = "fight_ended"


@frozen
class Asked(PublicEvent):
    """A prompt opens. The state keeps this event for as long as it is open.

    `midway` marks a roll for initiative that an open action waits on. A roll with `most_successes` may be counted.
    """

    tag = "asked"
    quiet = True
    kind: Ask
    actor: Who | None = None
    purpose: str | None = None
    choices: Annotated[tuple[str, ...], Audience.OWNER] = ()
    count: int = 0
    sides: int = 0
    threshold: int | None = None
    midway: bool = False
    most_successes: int | None = None


@frozen
class Closed(PublicEvent):
    """A prompt was answered or withdrawn."""

    tag = "closed"
    quiet = True
    kind: Ask
    actor: Who | None = None


@frozen
class Declared(PublicEvent):
    """A combatant's actions for the round; `plan` holds those that need a slot. Tactics make `tentative` ones."""

    tag = "declared"
    scope = Scope.DECLARATION
    actor: Who
    actions: tuple[Deed, ...] = ()
    plan: Annotated[tuple[Step, ...], Audience.SIDE] = ()
    secret: bool = False
    tentative: Annotated[bool, Audience.SIDE] = False

    def audience(self, field: str | None = None) -> Audience:
        return Audience.OWNER if self.secret and field in ("actions", "plan") else Audience.EVERYBODY


@frozen
class Ranked(PublicEvent):
    """A combatant's initiative, and any roll-offs that settle a tie."""

    tag = "ranked"
    quiet = True
    actor: Who
    initiative: int
    rolloffs: tuple[int, ...] = ()


@frozen
class InitiativeShifted(PublicEvent):
    """An initiative changes by `shift`, for the rest of the round."""

    tag = "initiative_shifted"
    actor: Who
    shift: int


@frozen
class Ordered(PublicEvent):
    """The order of play, fastest first."""

    tag = "ordered"
    order: tuple[Who, ...]


@frozen
class TurnStarted(PublicEvent):
    """A turn, or a slot in a pass, begins."""

    tag = "turn_started"
    quiet = True
    scope = Scope.RESOLUTION
    actor: Who


@frozen
class TurnEnded(PublicEvent):
    """A turn or slot is over. With `more`, the actor has another in a later pass."""

    tag = "turn_ended"
    quiet = True
    scope = Scope.RESOLUTION
    actor: Who
    more: Annotated[bool, Audience.OWNER] = False


@frozen
class Acted(PublicEvent):
    """An action begins. `cost` is its share of the turn, and `planned` says that it uses up a declared one."""

    tag = "acted"
    scope = Scope.RESOLUTION
    actor: Who
    action: Deed
    cost: int = 1
    using: Annotated[str | None, Audience.SIDE] = None
    planned: bool = False
    held: bool = False


@frozen
class Reacted(PublicEvent):
    """A combatant answers a `react` prompt, in person or by standing order."""

    tag = "reacted"
    actor: Who
    purpose: str
    action: Deed


@frozen
class Declined(PublicEvent):
    """A combatant lets a chance to react pass."""

    tag = "declined"
    actor: Who
    purpose: str


@frozen
class Delayed(PublicEvent):
    """A combatant holds an action."""

    tag = "delayed"
    scope = Scope.RESOLUTION
    actor: Who


@frozen
class Postponed(PublicEvent):
    """A slot goes on preparing the declared action, which stays, as `step`, for a later pass."""

    tag = "postponed"
    quiet = True
    scope = Scope.RESOLUTION
    actor: Who
    step: Annotated[Step, Audience.OWNER]


@frozen
class Forfeited(PublicEvent):
    """The action of this slot, or a held one, is given up or lost."""

    tag = "forfeited"
    scope = Scope.RESOLUTION
    actor: Who
    held: bool = False


@frozen
class CutShort(PublicEvent):
    """The rules refused to go on once the seed had rolled. The dice stand, or a refusal would be a look at them."""

    tag = "cut_short"
    code: Annotated[str, Audience.GM]
    reason: Annotated[str, Audience.GM] = field(eq=False)  # wording may change, so no audit compares these two
    details: Annotated[Mapping[str, str], Audience.GM] = field(default=EMPTY, eq=False)


@frozen
class Rolled(PublicEvent):
    """Dice, and what they came to.

    `terms` add up to `threshold` and `pool` to the number of dice; `bonus` is part of `result`. `quirks` and
    `fails_from` change how the faces are read. This is the roller's `nth` roll for this purpose in the round. If it
    is `judged`, the rules read the faces in a way of their own. Faces of `explodes` or more bring another roll, whose
    result counts the `earlier` faces too. So many dice were `counted` by hand, if it has no faces.
    """

    tag = "rolled"
    actor: Who
    purpose: str
    faces: tuple[int, ...]
    sides: int
    nth: int
    typed: bool
    result: int
    outcome: str | None = None
    threshold: int | None = None
    terms: tuple[Term, ...] = ()
    pool: tuple[Term, ...] = ()
    bonus: tuple[Term, ...] = ()
    quirks: tuple[str, ...] = ()
    fails_from: int | None = None
    judged: bool = False
    explodes: int | None = None
    earlier: tuple[int, ...] = ()
    counted: int = 0

    @property
    def dice(self) -> int:
        """How many dice were rolled."""
        return len(self.faces) or self.counted
