"""What an action is, and those that every game has."""

from typing import Annotated, ClassVar

from attrs import field, frozen

from turnlog.engine.model.dice import SUCCESS, Throw
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.events.combatants import EffectEnded
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.marks import Audience, Name, Point, Who
from turnlog.events.powers import Special
from turnlog.events.values import Deed

KEPT = "kept"  # the `item` of the effect that marks a lasting power on its user
WITHSTOOD, RESPITE = (
    "withstood",
    "respite",
)  # of an extended test: the `item` of its count, and the turns until the next


class Action(Deed):
    """An action: its fields are its arguments, and `perform` is its rule."""

    __slots__ = ()
    attack: ClassVar[bool] = False  # it shows a hidden actor, and `auto` favours it
    reaction: ClassVar[bool] = False  # it answers a `react` prompt, and is never taken as a turn

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        """Refuse, before any roll or offer, or else carry it out."""
        raise NotImplementedError


@frozen
class UseSpecial(Action):
    """Use one of the sheet's `specials`: on `targets`, `at` a place, or else on oneself."""

    tag = "special"
    name: Name
    targets: tuple[Who, ...] = field(default=(), kw_only=True)
    at: Point | None = field(default=None, kw_only=True)

    def special(self, actor: AnyCombatant) -> Special:
        """The sheet's entry for it."""
        known = actor.sheet.specials
        if self.name not in known:
            hint = suggestion(self.name, known)
            raise Refused("unknown_special", actor=actor.name, name=quoted(self.name), hint=hint)
        special: Special = known[self.name]
        return special

    def check_unprompted(self, actor: AnyCombatant) -> None:
        """Refuse, as an action, a power that only answers attacks."""
        if self.special(actor).reaction:
            raise Refused("reaction_only", action=self.name, case="act")

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        self.check_unprompted(actor)
        play.use(self.special(actor), self.name, actor, play.everybody(self.targets), self.at)


@frozen
class Drop(Action):
    """End a power that one keeps up; without a `name`, the latest. It takes no time, and needs no turn."""

    tag = "drop"
    name: Name | None = None

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        kept = [each for each in actor.effects if each.item == KEPT and self.name in (None, each.name)]
        if not kept:
            raise Refused("nothing_to_drop", actor=actor.name)
        play.emit(EffectEnded(actor.id, kept[-1]))


@frozen(slots=False)
class AtADoor(Action):
    """An action on a `door` within 2 m. A menu lists it only where there is a door to take it on."""

    opens: ClassVar[bool] = True
    door: Annotated[Name, Audience.SIDE]


@frozen(slots=False)
class OpenDoor(AtADoor):
    """Open a `door` within 2 m, or learn that it is locked."""

    tag = "open_door"

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        play.doors.open(actor, self.door)


@frozen(slots=False)
class CloseDoor(AtADoor):
    """Shut a `door` within 2 m."""

    tag, opens = "close_door", False

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        play.doors.close(actor, self.door)


@frozen(slots=False)
class ForceDoor(AtADoor):
    """Break open a `door` within 2 m, by a test of strength."""

    tag = "force_door"

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        play.doors.check(actor, self.door, to_open=True)
        play.doors.force(actor, self.door, gives=self.is_strong_enough(play, actor))

    def is_strong_enough(self, play: AnyPlay, actor: AnyCombatant) -> bool:
        """Roll the test. In a game that has none of its own, it is 15 or more on a d20."""
        return play.roll(actor, Throw(self.tag, 1, 20, threshold=15)).outcome == SUCCESS
