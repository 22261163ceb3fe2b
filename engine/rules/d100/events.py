"""The d100 game's own facts."""

from typing import Annotated, Any

from attrs import frozen

from turnlog.engine.rules.d100.sheet import Fighter, Watch
from turnlog.engine.ruleset import AmmoChanged, Audience, GameEvent, Term, Who, replace


def _with(fighter: Fighter, **counters: Any) -> Fighter:
    return replace(fighter, status=replace(fighter.status, **counters))


@frozen
class Hit(GameEvent):
    """An attack scores `hits` on a target, before any evasion. `terms` add up to them, if the target changes them."""

    tag, seen_by = "hit", Audience.EVERYBODY
    actor: Who
    target: Who
    hits: int = 1
    terms: tuple[Term, ...] = ()


@frozen
class Evaded(GameEvent):
    """A dodge or parry cancels some hits, and leaves others."""

    tag, seen_by = "evaded", Audience.EVERYBODY
    actor: Who
    cancelled: int
    left: int


@frozen
class ReactionSpent(GameEvent):
    """The round's reaction is used."""

    tag, seen_by = "reaction_spent", Audience.SIDE
    quiet = True
    actor: Who

    def fold(self, combatant: Fighter) -> Fighter:
        return _with(combatant, reactions=combatant.status.reactions - 1)


@frozen
class Jammed(GameEvent):
    """A weapon jams."""

    tag, seen_by = "jammed", Audience.EVERYBODY
    actor: Who
    weapon: Annotated[str, Audience.SIDE]

    def fold(self, combatant: Fighter) -> Fighter:
        return _with(combatant, jammed=(*combatant.status.jammed, self.weapon))


@frozen
class Critical(GameEvent):
    """The actor suffers a row of a critical table. `natural` is one from a 10 on a damage die."""

    tag, seen_by = "critical", Audience.EVERYBODY
    actor: Who
    location: str
    row: Annotated[int, Audience.SIDE]
    kind: str | None = None
    natural: bool = False


@frozen
class Opposed(GameEvent):
    """An opposed test is settled. Without a `winner`, nothing happens."""

    tag, seen_by = "opposed", Audience.EVERYBODY
    actor: Who
    target: Who
    winner: Who | None = None


@frozen
class Watching(GameEvent):
    """The zone of an overwatch is set."""

    tag, seen_by = "watching", Audience.OWNER
    quiet = True
    actor: Who
    watch: Watch

    def fold(self, combatant: Fighter) -> Fighter:
        return _with(combatant, watch=self.watch)


@frozen
class Leapt(GameEvent):
    """How far or high a jump went."""

    tag, seen_by = "leapt", Audience.EVERYBODY
    actor: Who
    direction: str
    centimetres: int


@frozen
class Phenomena(GameEvent):
    """A power stirs up a row of the table of psychic phenomena."""

    tag, seen_by = "phenomena", Audience.EVERYBODY
    actor: Who
    row: int


@frozen
class RowRead(GameEvent):
    """The text of the row that befalls the actor, from the GM's own tables."""

    tag, seen_by = "row_read", Audience.EVERYBODY
    actor: Who
    text: str


@frozen
class Strayed(GameEvent):
    """What was aimed at a spot has missed, and comes down `at` another."""

    tag, seen_by = "strayed", Audience.EVERYBODY
    actor: Who
    at: tuple[int, int]


@frozen
class Overheated(GameEvent):
    """A weapon overheats in its wielder's hands."""

    tag, seen_by = "overheated", Audience.EVERYBODY
    actor: Who
    weapon: Annotated[str, Audience.SIDE]


@frozen
class WeaponLost(GameEvent):
    """A weapon is knocked out of the actor's hand, or `destroyed`."""

    tag, seen_by = "weapon_lost", Audience.EVERYBODY
    actor: Who
    weapon: Annotated[str, Audience.SIDE]
    destroyed: bool = False


@frozen
class Swerved(GameEvent):
    """A vehicle is out of control: it is a `skid`, a `crash` or a `runaway`."""

    tag, seen_by = "swerved", Audience.EVERYBODY
    actor: Who
    how: str


EVENTS = (
    *(AmmoChanged, Hit, Evaded, ReactionSpent, Jammed, Critical, Opposed, Watching, Leapt, Phenomena),
    *(RowRead, Strayed, Overheated, WeaponLost, Swerved),
)
