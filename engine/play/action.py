"""What an action is, and those that every game has."""

from typing import Annotated, ClassVar

from attrs import field, frozen

from turnlog.engine.model.dice import SUCCESS, Throw
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.space.geometry import REACH
from turnlog.events.bodies import Post
from turnlog.events.combatants import EffectEnded
from turnlog.events.errors import Refused, quoted, suggestion
from turnlog.events.marks import Audience, Name, Point, Who
from turnlog.events.powers import Special
from turnlog.events.values import Deed

KEPT = "kept"  # the `item` of the effect that marks a lasting power on its user
IN_VAIN = "in_vain"  # an effect that remembers whom a power had no hold on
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
class Board(Action):
    """Take a `seat` in a vehicle within reach, or another in one's own. The driver's is taken if it is free."""

    tag = "board"
    target: Who | None = None
    seat: Post | None = field(default=None, kw_only=True)

    def vehicle(self, play: AnyPlay, actor: AnyCombatant) -> AnyCombatant:
        """The one that is meant, if they can get in. Nobody gets into a closed one past a foe."""
        vehicle = play[self.target] if self.target else next(iter(play.riding.near(actor)), None)
        if vehicle is None:
            raise Refused("cannot_board", actor=actor.name, case="none_near")
        seat = play.riding.seat_for(actor, vehicle, self.seat)
        if vehicle.id == actor.aboard:
            if seat == actor.seat:
                raise Refused("cannot_board", actor=actor.name, case="already")
            return vehicle
        play.space.require_sight(actor, vehicle)
        if (metres := play.metres(actor, vehicle) or 0) > REACH:
            play.forbid(Refused("cannot_board", name=vehicle.name, metres=metres, case="too_far"))
        if any(
            each.side != actor.side and play.space.is_enclosed(each) and not each.down
            for each in play.riding.riders(vehicle)
        ):
            play.forbid(Refused("cannot_board", name=vehicle.name, case="shut"))
        return vehicle

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        play.riding.board(actor, self.vehicle(play, actor), self.seat)


@frozen(slots=False)
class Alight(Action):
    """Get off, on the side `toward` a place."""

    tag = "alight"
    toward: Point | None = field(default=None, kw_only=True)

    def perform(self, play: AnyPlay, actor: AnyCombatant) -> None:
        if not actor.aboard:
            raise Refused("not_aboard", actor=actor.name)
        play.riding.alight(actor, self.toward)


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
