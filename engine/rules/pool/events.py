"""The dice-pool game's own facts."""

from typing import Annotated, Literal

from attrs import field, frozen

from turnlog.engine.rules.pool.sheet import BloodUse, Fighter, Reserve
from turnlog.engine.ruleset import AmmoChanged, Audience, FrozenDict, GameEvent, Term, Who, replace


@frozen
class Reserved(GameEvent):
    """What a declaration sets aside."""

    tag, seen_by = "reserved", Audience.OWNER
    quiet = True
    actor: Who
    reserve: Reserve

    def fold(self, combatant: Fighter) -> Fighter:
        return replace(combatant, status=replace(combatant.status, reserve=self.reserve))


@frozen
class Dropped(GameEvent):
    """The step at `index` of the plan will not be taken."""

    tag, seen_by = "dropped", Audience.OWNER
    quiet = True
    actor: Who
    index: int

    def fold(self, combatant: Fighter) -> Fighter:
        return replace(combatant, plan=(*combatant.plan[: self.index], *combatant.plan[self.index + 1 :]))


@frozen
class Defended(GameEvent):
    """A defence uses the slot of pass `slot` and leaves `reserve`. It may have cost the last untaken action."""

    tag, seen_by = "defended", Audience.EVERYBODY
    actor: Who
    slot: int
    reserve: Annotated[Reserve, Audience.OWNER]
    gave_up_action: bool = False

    def fold(self, combatant: Fighter) -> Fighter:
        return replace(combatant, last_pass=self.slot, status=replace(combatant.status, reserve=self.reserve))


@frozen
class WillpowerSpent(GameEvent):
    """The round's one point for an automatic success."""

    tag, seen_by = "willpower_spent", Audience.EVERYBODY
    actor: Who

    def fold(self, combatant: Fighter) -> Fighter:
        status = combatant.status
        return replace(combatant, status=replace(status, willpower=status.willpower - 1, willed=True))


@frozen
class ClosedIn(GameEvent):
    """An attacker comes within reach, at the price of `dice`, and of a slot unless it goes with the blow."""

    tag, seen_by = "closed_in", Audience.EVERYBODY
    actor: Who
    target: Who
    metres: int
    dice: int


@frozen
class NoDice(GameEvent):
    """A pool comes to `amount` dice, which is none to roll."""

    tag, seen_by = "no_dice", Audience.EVERYBODY
    actor: Who
    purpose: str
    amount: Annotated[int, Audience.SIDE]
    terms: Annotated[tuple[Term, ...], Audience.SIDE]


@frozen
class Struck(GameEvent):
    """An attack is left with `net` successes after any defence. With none, it misses."""

    tag, seen_by = "struck", Audience.EVERYBODY
    actor: Who
    target: Who
    net: int


@frozen
class Contested(GameEvent):
    """A resisted roll is settled: the `winner`, if any, has `margin` more successes."""

    tag, seen_by = "contested", Audience.EVERYBODY
    actor: Who
    against: Who
    winner: Who | None = None
    margin: int = 0


@frozen
class Progressed(GameEvent):
    """An extended feat stands at `total` of its `goal`. Reaching the goal completes it, and clears the count."""

    tag, seen_by = "progressed", Audience.EVERYBODY
    actor: Who
    name: str
    total: int
    goal: int
    complete: bool = False

    def fold(self, combatant: Fighter) -> Fighter:
        progress = {**combatant.status.progress, self.name: 0 if self.complete else self.total}
        kept = FrozenDict(sorted((name, count) for name, count in progress.items() if count))
        return replace(combatant, status=replace(combatant.status, progress=kept))


@frozen
class _OfADeclaration(GameEvent):
    """A fact that tells something of what was declared. Of a `secret` declaration, only its maker learns it."""

    actor: Who
    secret: bool = field(default=False, kw_only=True)

    def audience(self, field: str | None = None) -> Audience:
        return Audience.OWNER if self.secret else self.seen_by


@frozen
class Quickened(_OfADeclaration):
    """Celerity buys so many extra actions."""

    tag, seen_by = "quickened", Audience.EVERYBODY
    extra: int


@frozen
class BloodSpent(_OfADeclaration):
    """Points of blood go on healing, or on a physical attribute."""

    tag, seen_by = "blood_spent", Audience.SIDE
    use: BloodUse
    points: int

    def fold(self, combatant: Fighter) -> Fighter:
        return replace(combatant, status=replace(combatant.status, blood=combatant.status.blood - self.points))


@frozen
class ActionLost(_OfADeclaration):
    """So many declared actions cannot be taken. `why` is `down`, `target_gone` or the code of a refusal."""

    tag, seen_by = "action_lost", Audience.SIDE
    why: str
    lost: int = 1

    def audience(self, field: str | None = None) -> Audience:
        plain_to_see = self.why in ("down", "target_down", "target_gone", "clinched", "fleeing", "no_clinch")
        return Audience.EVERYBODY if plain_to_see and not self.secret else super().audience(field)


@frozen
class Defenceless(_OfADeclaration):
    """An attack with successes meets no defence, and this is `why`."""

    tag, seen_by = "defenceless", Audience.SIDE
    why: str

    def audience(self, field: str | None = None) -> Audience:
        return Audience.EVERYBODY if self.why in ("clinched", "surprised", "still") else super().audience(field)


@frozen
class Riposted(GameEvent):
    """A parry beats a brawl attack, and its weapon wounds the attacker."""

    tag, seen_by = "riposted", Audience.EVERYBODY
    actor: Who
    target: Who
    weapon: str


@frozen
class Fed(GameEvent):
    """A vampire drinks so many points of blood."""

    tag, seen_by = "fed", Audience.EVERYBODY
    actor: Who
    target: Who
    points: int

    def fold(self, combatant: Fighter) -> Fighter:
        return replace(combatant, status=replace(combatant.status, blood=combatant.status.blood + self.points))


@frozen
class Searched(GameEvent):
    """A search has `found` so many, who are revealed next."""

    tag, seen_by = "searched", Audience.EVERYBODY
    actor: Who
    found: int


@frozen
class Sank(GameEvent):
    """Damage past the seventh level brings torpor or death."""

    tag, seen_by = "sank", Audience.EVERYBODY
    actor: Who
    into: Literal["torpor", "dead"]

    def fold(self, combatant: Fighter) -> Fighter:
        return replace(combatant, status=replace(combatant.status, beyond=self.into))


@frozen
class Chased(GameEvent):
    """A quarry's lead over the actor is now so many successes. With an `end`, the chase is over."""

    tag, seen_by = "chased", Audience.EVERYBODY
    actor: Who
    target: Who
    lead: int
    end: Literal["caught", "lost", "dropped"] | None = None


EVENTS = (
    *(Reserved, Dropped, Defended, WillpowerSpent, AmmoChanged, ClosedIn, NoDice, Struck, Contested, Progressed),
    *(Quickened, BloodSpent, ActionLost, Defenceless, Riposted, Fed, Searched, Sank, Chased),
)
