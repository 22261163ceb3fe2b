"""The dice-pool game's own facts."""

from typing import Annotated

from attrs import frozen

from turnlog.engine.rules.pool.sheet import Fighter, Reserve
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
    """A slot goes on coming within reach, at the price of `dice`."""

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
    """A resisted feat is settled: the `winner`, if any, has `margin` more successes."""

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


EVENTS = (Reserved, Dropped, Defended, WillpowerSpent, AmmoChanged, ClosedIn, NoDice, Struck, Contested, Progressed)
