"""The frozen state of a fight."""

from collections.abc import Mapping
from typing import Any, Generic, Literal, TypeVar

from attrs import frozen

from turnlog.engine.model.ground import Ground, LastSeen
from turnlog.engine.model.lineup import Lineup
from turnlog.engine.model.phases import Phase
from turnlog.events.bodies import Body, Post
from turnlog.events.flow import Acted, Asked, CloudRaised
from turnlog.events.frozen import EMPTY
from turnlog.events.house_rules import HouseRule
from turnlog.events.marks import Name, Point
from turnlog.events.sheets import Sheet, Status
from turnlog.events.values import Ask, Deed, Effect, Feature, Modifier, Orders, Step, Tactics, Temperament
from turnlog.events.wording.naming import Case

DOWN = "down"
SURPRISED = "surprised"
HELPLESS, UNCONSCIOUS, BLINDED, HELD = "helpless", "unconscious", "blinded", "held"
FLEEING, CONTROLLED = "fleeing", "controlled"
BYSTANDERS: Tactics = "bystanders"
INITIATIVE = "initiative"
TIEBREAK = "tiebreak"
RANKING = (INITIATIVE, TIEBREAK)

S = TypeVar("S", bound=Sheet)
T = TypeVar("T", bound=Status)


@frozen(kw_only=True)
class Options:
    """The options of every ruleset. A ruleset's own extend these."""

    descriptions: bool = True
    declare_order: Literal["free", "reverse"] = "free"
    latecomers: Literal["next_round", "this_round"] = "next_round"
    claims: Literal["trust", "scene"] = "scene"
    default_tactics: Temperament = "steady"
    entry: Mapping[Name, Point] = EMPTY
    house_rules: Mapping[Name, HouseRule] = EMPTY

    @property
    def in_passes(self) -> bool:
        """Whether all declare and then act once a pass, rather than take whole turns."""
        return False

    @classmethod
    def implied(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """Other defaults that the given options bring with them, as an edition does."""
        return {}


@frozen(kw_only=True, slots=False)
class Combatant(Generic[S, T]):
    """Somebody in the fight."""

    id: str
    name: str
    side: str
    player: str | None
    group: str | None
    sheet: S
    status: T
    rolls: Literal["seeded", "table"]
    first_round: int
    hidden: bool
    at: tuple[int, int] | None
    cover: int
    initiative: int | None
    fixed: bool
    rolloffs: tuple[int, ...] = ()
    orders: Orders = Orders()
    effects: tuple[Effect, ...] = ()
    # The rest lasts one round.
    declared: tuple[Deed, ...] | None = None
    secret: bool = False
    tentative: bool = False
    plan: tuple[Step, ...] = ()
    taken: tuple[Acted, ...] = ()
    last_pass: int = 0
    rolled: Mapping[str, int] = EMPTY
    shifted: int = 0
    # These last for good.
    name_forms: Mapping[Case, str] = EMPTY
    in_sight_of: tuple[str, ...] | None = None  # the other sides that see them; None where the ground hides nobody
    gave_away: int | None = None  # the round of their last attack
    body: Body | None = None
    facing: int | None = None
    aboard: str | None = None
    seat: Post | None = None
    posted: tuple[Deed, ...] = ()
    by_post: bool = False  # their latest declaration was posted, so its actions are taken unasked

    @property
    def down(self) -> bool:
        """Whether they are out of the fight."""
        for effect in self.effects:  # noqa: SIM110 - asked of everybody at every step
            if effect.name == DOWN and not effect.modifiers:
                return True
        return False

    @property
    def is_bystander(self) -> bool:
        """Whether they are one of a crowd that has no part in the fight. Anybody can tell."""
        return self.orders.tactics == BYSTANDERS

    @property
    def is_inert(self) -> bool:
        """Whether it is a thing with no turn of its own."""
        return self.body is not None and self.body.inert

    @property
    def seats(self) -> int:
        """How many it can carry."""
        return self.body.seats if self.body else 0

    @property
    def fights(self) -> bool:
        """Whether their side stands while they do."""
        return not (self.down or self.is_bystander or self.is_inert)

    @property
    def conditions(self) -> tuple[str, ...]:
        """The conditions that everybody can see, oldest first."""
        return tuple(dict.fromkeys(effect.name for effect in self.effects if effect.condition))

    def has(self, name: str) -> bool:
        """Whether they bear a condition of that name."""
        return self.effect(name) is not None if self.effects else False

    def effect(self, name: str) -> Effect | None:
        """Their oldest effect of that name. A modifier's label does not count, whatever it says."""
        for effect in self.effects:
            if effect.name == name and not effect.modifiers:
                return effect
        return None


AnyCombatant = Combatant[Any, Any]


@frozen(kw_only=True, slots=False)
class Scene:
    """The situation as the GM described it: the latest passages of text and notes, the terrain and the weather."""

    text: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    features: tuple[Feature, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    clouds: tuple[CloudRaised, ...] = ()


@frozen(kw_only=True, slots=False)
class State:
    """A fight at one moment: the fold of the events on one line of its log.

    `queue` is who has yet to go in this pass, `held` who has delayed, and `later` who has a slot in a later pass.
    """

    rules: str
    options: Options
    rolls: Literal["seeded", "table"]
    round: int = 0
    phase: Phase = Phase.SETUP
    pass_: int = 0
    described: bool = False
    waited: bool = True
    unsorted: bool = False  # an initiative has shifted since the order was set
    order: tuple[str, ...] = ()
    turn: str | None = None
    queue: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    later: tuple[str, ...] = ()
    waiting: tuple[Asked, ...] = (Asked(Ask.START),)
    departed: Mapping[str, Mapping[str, int]] = EMPTY  # what this round's leavers had rolled, in case they rejoin
    scene: Scene = Scene()
    ground: Ground = Ground()
    last_seen: Mapping[str, Mapping[str, LastSeen]] = EMPTY  # by side, the foes who have gone out of its sight
    combatants: Lineup[AnyCombatant] = Lineup()

    @property
    def interrupted(self) -> Asked | None:
        """The `react` or `roll` prompt on which an open action waits; of several rolls made together, the first."""
        if self.waiting:
            prompt = self.waiting[0]
            if prompt.kind is Ask.REACT or (
                prompt.kind is Ask.ROLL and (prompt.midway or prompt.purpose not in RANKING)
            ):
                return prompt
        return None

    def controller(self, combatant: AnyCombatant) -> AnyCombatant | None:
        """Whose power has somebody `controlled`, if that one is still up."""
        for effect in reversed(combatant.effects):
            if effect.by and effect.name == CONTROLLED and (master := self.combatants.get(effect.by)):
                return None if master.down else master
        return None

    def player_of(self, combatant: AnyCombatant) -> str | None:
        """Whose seat answers for somebody: their own player's, unless they are controlled."""
        return ((combatant.effects and self.controller(combatant)) or combatant).player

    def vehicle_of(self, rider: AnyCombatant) -> AnyCombatant | None:
        """What somebody is aboard."""
        return self.combatants.get(rider.aboard) if rider.aboard else None

    def riders(self, vehicle: AnyCombatant) -> list[AnyCombatant]:
        """Who is aboard something."""
        return [each for each in self.combatants.all() if each.aboard == vehicle.id] if vehicle.body else []

    def obeying(self, id: str) -> list[AnyCombatant]:
        """Those who follow a command to that id. One who is controlled no longer goes with their group."""
        return [each for each in self.members(id) if each.id == id or not (each.effects and self.controller(each))]

    def members(self, id: str) -> list[AnyCombatant]:
        """The combatant with that id, or all of the group with that id."""
        if id in self.combatants:
            return [self.combatants[id]]
        return [member for member in self.combatants.all() if member.group == id]
