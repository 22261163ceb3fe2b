"""Events that befall a combatant."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import frozen

from turnlog.events.event import Event, PublicEvent
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import Audience, Who
from turnlog.events.sheets import Sheet, Status
from turnlog.events.values import Deed, Effect, Moment, Orders, Term
from turnlog.events.wording.naming import Case


@frozen
class Joined(PublicEvent):
    """A combatant enters the fight, and plays from the next round on, or from `this_round`."""

    tag = "joined"
    actor: Who
    name: str
    side: str
    sheet: Annotated[Sheet, Audience.SIDE]
    status: Annotated[Status, Audience.SIDE]
    rolls: Literal["seeded", "table"]
    player: str | None = None
    group: Annotated[str | None, Audience.SIDE] = None
    at: tuple[int, int] | None = None
    cover: int = 0
    initiative: int | None = None
    hidden: bool = False
    this_round: bool = False
    name_forms: Mapping[Case, str] = EMPTY
    in_sight_of: Annotated[tuple[str, ...] | None, Audience.GM] = None


@frozen
class Left(PublicEvent):
    """A combatant is gone."""

    tag = "left"
    actor: Who


@frozen
class Revealed(PublicEvent):
    """A hidden combatant comes into view."""

    tag = "revealed"
    actor: Who
    name: str
    side: str
    at: tuple[int, int] | None = None


@frozen
class Concealed(PublicEvent):
    """A combatant drops out of view."""

    tag = "concealed"
    actor: Who


@frozen
class Instructed(Event):
    """A combatant's standing orders, as they now are."""

    tag = "instructed"
    seen_by = Audience.SIDE
    actor: Who
    orders: Orders


@frozen
class Posted(Event):
    """The actions that a combatant will take unasked when their turn comes. None at all withdraws them."""

    tag = "posted"
    seen_by = Audience.SIDE
    actor: Who
    actions: tuple[Deed, ...] = ()


@frozen
class Unposted(Event):
    """A posted turn has come. It is taken as far as it `fits`, and then they are asked after all."""

    tag = "unposted"
    seen_by = Audience.SIDE
    actor: Who
    fits: bool = True


@frozen
class Moved(PublicEvent):
    """A combatant's place and cover, after going `metres`, or being `carried` by their vehicle."""

    tag = "moved"
    actor: Who
    at: tuple[int, int] | None = None
    metres: int = 0
    cover: int = 0
    carried: bool = False


@frozen
class Damaged(PublicEvent):
    """A blow lands for `amount`, which `terms` add up to. `total` is the actor's damage in all."""

    tag = "damaged"
    actor: Who
    amount: int
    total: Annotated[int, Audience.SIDE]
    terms: tuple[Term, ...]
    location: str | None = None
    kind: str | None = None


@frozen
class Healed(Event):
    """Damage is undone, by `amount`, which `terms` add up to."""

    tag = "healed"
    seen_by = Audience.SIDE
    actor: Who
    amount: int
    terms: tuple[Term, ...]
    kind: str | None = None


@frozen
class Adjusted(Event):
    """A combatant's counters, and perhaps sheet, as they now are. `changes` says by how much the numbers moved."""

    tag = "adjusted"
    seen_by = Audience.SIDE
    actor: Who
    status: Status
    changes: tuple[Term, ...] = ()
    sheet: Sheet | None = None


@frozen
class _EffectEvent(PublicEvent):
    actor: Who
    effect: Effect

    def audience(self, field: str | None = None) -> Audience:
        return Audience.EVERYBODY if self.effect.condition else Audience.SIDE


@frozen
class EffectStarted(_EffectEvent):
    """A combatant gains a condition or another effect."""

    tag = "effect_started"


@frozen
class EffectEnded(_EffectEvent):
    """An effect runs out, is used up or is removed."""

    tag = "effect_ended"


@frozen
class EffectRetimed(Event):
    """An effect that was to end with the turn of somebody who left gets the same moment by another name."""

    tag = "effect_retimed"
    quiet = True
    seen_by = Audience.SIDE
    actor: Who
    effect: Effect
    until: Moment


@frozen
class Recurred(PublicEvent):
    """An effect's `each_turn` is carried out on its bearer. The events after it say how."""

    tag = "recurred"
    actor: Who
    name: str
    condition: bool = True

    def audience(self, field: str | None = None) -> Audience:
        return Audience.EVERYBODY if self.condition or field != "name" else Audience.SIDE


@frozen
class Ruled(PublicEvent):
    """The GM makes a ruling. The events after it say what changed."""

    tag = "ruled"
    actor: Who
    reason: str


@frozen
class Readjusted(PublicEvent):
    """The GM corrects entry `about`, which leaves a combatant with `damage` more. The events after it say what else."""

    tag = "readjusted"
    actor: Who
    about: int
    damage: int = 0


@frozen
class Reranked(PublicEvent):
    """The GM changed an initiative."""

    tag = "reranked"
    actor: Who
    initiative: int


@frozen
class Applied(PublicEvent):
    """The GM applies something that the rules lack."""

    tag = "applied"
    reason: str
    targets: tuple[Who, ...]
    user: Who | None = None
    hazard: str | None = None
    cause: str | None = None


@frozen
class Triggered(Event):
    """A house rule that somebody bears goes off."""

    tag = "triggered"
    seen_by = Audience.SIDE
    actor: Who
    name: str


@frozen
class Spared(PublicEvent):
    """A power has no hold on somebody."""

    tag = "spared"
    actor: Who
    name: str


@frozen
class Readied(PublicEvent):
    """Somebody has made one of a power's steps, and has so many `left`."""

    tag = "readied"
    actor: Who
    name: str
    left: int
