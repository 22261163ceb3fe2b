"""`Play`: what a rule can see and do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

from turnlog.engine.model.dice import Throw
from turnlog.engine.model.state import DOWN, FLEEING, AnyCombatant, Combatant, Options, S, State, T
from turnlog.engine.play.riding import DRIVER, Riding
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.bulk import gap, is_enclosed
from turnlog.engine.space.doors import Doors
from turnlog.engine.space.geometry import REACH, Spot, approach, distance
from turnlog.engine.space.questions import Space
from turnlog.engine.space.sight import is_known
from turnlog.engine.space.ways import Trail, Way
from turnlog.events.bodies import Shaped
from turnlog.events.combatants import Adjusted, Concealed, Damaged, EffectEnded, EffectStarted, Healed, Moved, Revealed
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.flow import Acted, InitiativeShifted, Rolled
from turnlog.events.frozen import EMPTY
from turnlog.events.marks import MAX_COUNT
from turnlog.events.powers import Dealt, Special
from turnlog.events.sheets import counters
from turnlog.events.values import Deed, Edge, Effect, Feature, Harm, Modifier, Moment, Step, Term, total

if TYPE_CHECKING:  # a ruleset's hooks take a play, and a play has its ruleset: no move parts the two
    from turnlog.engine.play.hooks import AnyRuleset

R = TypeVar("R")
O = TypeVar("O", bound=Options)  # noqa: E741
_FALLEN = Effect(DOWN, item="damage")
_PLAINLY = nullcontext()


class Passed(NamedTuple):
    """A power's test that the rules have made: its `successes`, its `roll`, and the numbers that it is `given`."""

    successes: int
    roll: int = 0
    given: Mapping[str, int] = EMPTY


class Striking(NamedTuple):
    """An attack in hand: whose it is, the `qualities` of its weapon, and at whom."""

    attacker: str
    qualities: Sequence[str] = ()
    target: str | None = None


class Play(ABC, Generic[S, T, O]):
    """A command being decided. Combatants are snapshots: after an event, `play[id]` gives the current one."""

    state: State
    """The fight, with all that has been emitted so far."""
    options: O
    """The fight's options."""
    rules: "AnyRuleset"
    """The ruleset, at the fight's revision."""
    revision: int
    """The revision that the fight's header pins."""
    step: Step | None = None
    """The declared action whose slot is being used. `Ruleset.perform` may set it."""
    acting: str | None = None
    """Whose action is in hand, once it has been announced at a cost."""
    holding: bool = False
    """Whether the action in hand is a held one."""
    as_declared: bool = False
    """Whether the action in hand was taken as it was declared, without being named."""
    ambusher: str | None = None
    """Whose attack in hand came from hiding. Nobody is offered a `defence` against it."""
    striking: Striking | None = None
    """The attack in hand, for house rules. A game sets it while it rolls and deals one."""
    has_house_rules: bool = False
    """Whether the fight has any. If it does, a game sets `striking`, and calls `before_test`."""
    anyway: bool = False
    """Whether the GM allows the action in hand, whatever the turn's economy or the distance says."""

    # Looking

    @abstractmethod
    def __getitem__(self, id: str) -> Combatant[S, T]: ...

    @property
    def space(self) -> Space:
        """Where people are and who sees whom: sight, light, cover and ways."""
        return Space(self)

    @property
    def doors(self) -> Doors:
        """The ground's doors."""
        return Doors(self)

    @property
    def riding(self) -> Riding:
        """Vehicles and their riders."""
        return Riding(self)

    def target(self, actor: AnyCombatant, id: str, *, in_sight: bool = True) -> Combatant[S, T]:
        """Somebody else who is still in the fight, and whom the actor has `in_sight`."""
        target = self[id]
        if id == actor.id:
            raise Refused("bad_target", actor=actor.name, case="self")
        if target.down:
            raise Refused("target_down", target=target.name)
        if in_sight and (self.state.ground.matters or actor.effects or target.aboard):
            self.space.require_sight(actor, target)
        return target

    @abstractmethod
    def once(self, work: Callable[[Self, str], R], id: str) -> R:
        """`work(play, id)`, worked out once until the next event: for what the listings of a menu have in common."""

    @abstractmethod
    def everybody(self, ids: Iterable[str]) -> list[Combatant[S, T]]:
        """The combatants named, once each, with groups spelt out."""

    def foes(self, actor: AnyCombatant) -> list[Combatant[S, T]]:
        """The foes whom their side sees: preferred targets first, then those in their own sight, nearest first.

        A bystander is nobody's foe, unless preferred. A vehicle is one while foes ride it, and may shield them.
        """
        wishes, space = actor.orders.targets or (), self.space if self.state.ground.matters else None

        def rank(foe: AnyCombatant) -> tuple[int, bool, int]:
            wish = next((n for n, id in enumerate(wishes) if id in (foe.id, foe.group)), len(wishes))
            return wish, space is not None and not space.sees(actor, foe), self.metres(actor, foe) or 0

        others, master = self.state.combatants.all(), self.controller(actor)
        side = master.side if master else actor.side
        foes = (c for c in others if c.side != side and is_known(side, c) and not c.down and c.id != actor.id)
        found = [c for c in foes if not (c.is_bystander or c.is_inert) or c.id in wishes or c.group in wishes]
        if ridden := {c.aboard for c in found if c.aboard} - {actor.aboard}:
            found = [c for c in found if c.id not in ridden and not (c.aboard in ridden and is_enclosed(self.state, c))]
            found += [c for c in others if c.id in ridden and is_known(side, c) and not c.down]
        return sorted(found, key=rank)

    def controller(self, combatant: AnyCombatant) -> Combatant[S, T] | None:
        """Whose power has them `controlled`."""
        return self.state.controller(combatant)

    def dreaded(self, combatant: AnyCombatant) -> Spot | None:
        """Where whoever put them to flight is seen to stand, or else the nearest foe."""
        foes = sorted(self.foes(combatant), key=lambda foe: self.metres(combatant, foe) or 0)
        sources = {each.by for each in combatant.effects if each.name == FLEEING}
        return next((foe.at for foe in (*(foe for foe in foes if foe.id in sources), *foes)), None)

    def priorities(self, actor: AnyCombatant) -> dict[str, int]:
        """The few `foes` worth weighing, in that order, each with what harm to them is worth in 100.

        A foe hits back until they are down, so the wounded count for more, and so does one on whom friends will agree.
        """
        foes, wishes = self.foes(actor), actor.orders.targets or ()
        if self.state.ground.matters:
            foes = [foe for foe in foes if self.space.sees(actor, foe)]
        wished = bool(foes) and (foes[0].id in wishes or foes[0].group in wishes)
        if not wished:  # one whom a friend controls is left for last
            foes = [foe for foe in foes if (self.controller(foe) or foe).side != actor.side] or foes
        few = foes[:1] if wished else [*foes[:3], *[foe for foe in foes[3:] if foe.status.damage][:1]]
        worths = {foe.id: 125 if foe.status.damage else 100 for foe in few}
        first = next((id for id in self.state.combatants if id in worths), None)
        return {id: worth * (108 if id == first else 100) // 100 for id, worth in worths.items()}

    def shelters(self, actor: AnyCombatant, metres: int) -> list[Feature]:
        """The scene's cover within so many metres that is better than theirs, best first, unless a foe is nearer it."""
        here, foes = actor.at, [foe.at for foe in self.foes(actor) if foe.at]

        def is_theirs(spot: Spot | None) -> bool:
            return not (here and spot) or distance(here, spot) <= min([metres, *(distance(foe, spot) for foe in foes)])

        found = [each for each in self.state.scene.features if each.cover > actor.cover and is_theirs(each.at)]
        return sorted(found, key=lambda each: (-each.cover, distance(here, each.at) if here and each.at else 0))

    def metres(self, a: AnyCombatant, b: AnyCombatant, claimed: int | None = None) -> int | None:
        """How far apart two are, edge to edge: measured if both have a position, else as claimed, else unknown."""
        return claimed if a.at is None or b.at is None else gap(self.state, a, b)

    @revisable
    def approach(self, start: Spot, foe: Spot, metres: int) -> Spot:
        """Where so many metres straight toward a foe end: if it can be helped, not where somebody is seen to stand."""
        everybody = self.state.combatants.all()
        if self.state.ground.matters and (mover := next((each for each in everybody if each.at == start), None)):
            taken = self.space.no_room(mover, foe)
        else:
            taken = {each.at for each in everybody if each.at and not each.hidden and not each.down}
        rims = {each.at: each.body.radius for each in everybody if each.body and not (each.down or each.hidden)}
        return approach(start, foe, metres, taken=taken, reach=REACH + rims.get(start, 0) + rims.get(foe, 0))

    @abstractmethod
    def routed(self, mover: AnyCombatant, goal: Spot, plan: Callable[[], Sequence[Spot]]) -> Sequence[Spot]:
        """For `space`: the way that the log has, or else the planner's, which is then logged."""

    def modifiers(self, roller: AnyCombatant, *tags: str) -> list[Modifier]:
        """The scene's, the sheet's, the effects' and this action's modifiers that apply to any of the tags."""
        roller = self.state.combatants[roller.id]
        found = self.state.scene.modifiers + roller.sheet.modifiers + self.action_modifiers(roller)
        for effect in roller.effects:
            found += effect.modifiers
        if self.has_house_rules:
            found += tuple(self.house_modifiers(roller))
        return [modifier for modifier in found if modifier.applies in tags] if found else []

    @abstractmethod
    def house_modifiers(self, roller: AnyCombatant) -> Iterable[Modifier]:
        """The part of `modifiers` that comes of house rules."""

    @abstractmethod
    def before_test(self, tester: AnyCombatant, *tags: str) -> None:
        """Set off the house rules that go with a test of those tags, before its modifiers are gathered."""

    def attacking(
        self, attacker: AnyCombatant | None, qualities: Sequence[str] = (), target: AnyCombatant | None = None
    ) -> AbstractContextManager[None]:
        """A `with` block that sets `striking`. Each `wound` in it is a hit of that attacker's."""
        if not self.has_house_rules:
            return _PLAINLY
        return self._striking(Striking(attacker.id, qualities, target.id if target else None) if attacker else None)

    @contextmanager
    def _striking(self, striking: Striking | None) -> Iterator[None]:
        before, self.striking = self.striking, striking
        try:
            yield
        finally:
            self.striking = before

    def bonuses(self, roller: AnyCombatant, *tags: str) -> list[Term]:
        """The bonuses of the modifiers that apply to any of the tags, as terms."""
        found = self.modifiers(roller, *tags)
        return [Term(each.label, each.bonus) for each in found if each.bonus] if found else []

    def in_own_turn(self, combatant: AnyCombatant) -> bool:
        """Whether it is their turn. A held action is outside everybody's."""
        return self.state.turn == combatant.id and not self.holding

    def next_turn(self, combatant: AnyCombatant, edge: Edge = Edge.TURN_START, nth: int = 1) -> Moment:
        """The start or end of the nth turn of theirs that has not yet begun."""
        state = self.state
        begun = state.pass_ > 1 or (state.pass_ == 1 and combatant.id not in state.queue)
        return Moment(max(state.round + begun, combatant.first_round) + nth - 1, edge, combatant.id)

    @abstractmethod
    def could(self, actor: AnyCombatant, action: Deed) -> bool:
        """Whether the rules would accept the action if it were their turn now. Nothing is rolled or logged."""

    @abstractmethod
    def is_automatic(self, combatant: AnyCombatant) -> bool:
        """Whether `auto` is answering for them."""

    @abstractmethod
    def action_modifiers(self, combatant: AnyCombatant) -> tuple[Modifier, ...]:
        """What the GM has added to their action or reaction."""

    # Asking

    @abstractmethod
    def roll(self, roller: AnyCombatant, throw: Throw) -> Rolled:
        """Roll, from the seed or by asking for real dice. No dice at all are judged, but not rolled or logged."""

    @abstractmethod
    def together(self, testers: Sequence[AnyCombatant], test: Callable[[Self, Combatant[S, T]], R]) -> list[R]:
        """Call `test(play, tester)` for each, in order. Those with real dice are asked for their first roll at once."""

    @abstractmethod
    def offer(self, actor: AnyCombatant, purpose: str, choices: Sequence[str], usual: Deed | None) -> Deed | None:
        """Offer reactions by name, and return the one taken. `usual` is what `defend` and `auto` take."""

    @abstractmethod
    def reaction(self, actor: AnyCombatant) -> AbstractContextManager[None]:
        """A `with` block round an offer and what comes of it. The GM's modifiers on that reaction end with it."""

    # Telling beforehand

    def forbid(self, refusal: Refused) -> None:
        """Raise a refusal of the turn's economy or of distance, unless the GM has said `anyway`."""
        if not self.anyway:
            raise refusal

    @abstractmethod
    def accept(self) -> None:
        """Say that nothing is refused between here and the first die. A menu's trial needs no more, and stops."""

    @abstractmethod
    def warn(self, code: str, message: str | None = None, **details: Any) -> None:
        """Tell a preview of something that is legal and unwise, worded as a refusal is. Real play ignores it."""

    @abstractmethod
    def foretell(self, **facts: Any) -> None:
        """Add JSON data to a preview, such as `pools`. `spends` is by counter; `chance` is a function of the roll."""

    # Doing

    @abstractmethod
    def emit(self, event: Event) -> None:
        """Record a fact. `state` shows it at once."""

    def announce(
        self,
        actor: AnyCombatant,
        action: Deed,
        *,
        cost: int = 1,
        using: str | None = None,
        attack: bool = False,
        shot: bool = False,
    ) -> None:
        """Log that an action begins, and spend its `cost`. An attack gives its maker away, and sounds like a `shot`."""
        if attack:
            self.ambusher = actor.id if self[actor.id].hidden and self.rules.has_ambushes else None
            self.reveal(actor)
            if self.state.ground.matters:
                self.space.give_away(actor, shot=shot)
        planned = self.step is not None and (cost > 0 or self.as_declared)
        self.acting = actor.id if cost else None
        self.emit(Acted(actor.id, action, cost, using, planned, self.holding))

    def reveal(self, combatant: AnyCombatant) -> None:
        """Bring a combatant out of hiding, and any vehicle that they ride, with all aboard."""
        if (combatant := self[combatant.id]).hidden:
            vehicle = self.state.vehicle_of(combatant) or combatant
            for each in (vehicle, *self.state.riders(vehicle)) if vehicle.hidden else (combatant,):
                if each.hidden:
                    self.emit(Revealed(each.id, each.name, each.side, each.at))

    def conceal(self, combatant: AnyCombatant) -> None:
        """Put a combatant out of sight of all but the GM and their own player."""
        if not self[combatant.id].hidden:
            self.emit(Concealed(combatant.id))

    def move(self, mover: AnyCombatant, to: Spot | None, metres: int, cover: int = 0) -> None:
        """Put a combatant at a point, or with None leave them where they are, and in that cover.

        Among walls they go by a planned way, for no more than those `metres`.
        """
        mover = self[mover.id]
        if not (self.state.ground.matters and to and mover.at and to != mover.at):
            self.emit(Moved(mover.id, mover.at if to is None else to, metres, cover))
            return
        try:
            way = self.space.way(mover, to, most=metres)
        except Refused:
            way = Way((mover.at, to), metres)
        trail = self.space.trail(way)
        if way.metres > (most := max(metres, distance(mover.at, to))):
            trail, cover = Trail(trail.spots[: max(1, (len(trail.spots) - 1) * most // way.metres + 1)]), 0
        self.walk(mover, trail, min(way.metres, most), cover)

    def follow(self, mover: AnyCombatant, way: Way, cover: int = 0) -> bool:
        """Go along a way of `space`'s, end in that cover, and say whether they arrived."""
        if not self.state.ground.matters:
            self.move(mover, way.points[-1], way.metres, cover)
            return True
        self.walk(mover, trail := self.space.trail(way), way.metres, cover)
        return trail.denied is None

    @abstractmethod
    def walk(self, mover: AnyCombatant, trail: Trail, metres: int, cover: int = 0) -> None:
        """Go along some of a `space.trail`, seeing and being seen at each place."""

    def afflict(self, bearer: AnyCombatant, effect: Effect) -> None:
        """Start an effect, unless they already bear that very condition."""
        if effect.modifiers or effect not in self[bearer.id].effects:
            self.emit(EffectStarted(bearer.id, effect))
            self.mind_down(bearer.id)  # a condition, too, may put somebody down

    def relieve(self, bearer: AnyCombatant, name: str, *, other: str | None = None) -> None:
        """End their effects of that name; with `other`, only those tied to that combatant."""
        for effect in self.state.combatants[bearer.id].effects:
            if self.is_named(effect, name) and other in (None, effect.other):
                self.emit(EffectEnded(bearer.id, effect))

    @revisable
    def is_named(self, effect: Effect, name: str) -> bool:
        """Whether `relieve` takes an effect to have that name."""
        return effect.name == name

    def wound(
        self, target: AnyCombatant, terms: Iterable[Term], *, location: str | None = None, kind: str | None = None
    ) -> int:
        """Deal what the terms add up to, at least 0, and return it."""
        before, parts = self[target.id], tuple(terms)
        amount = total(parts)
        if amount < 0:
            parts, amount = (*parts, Term("at_least_0", -amount)), 0
        damage = min(before.status.damage + amount, self.rules.damage_limit(before))
        self.emit(damaged := Damaged(target.id, amount, damage, parts, location, kind))
        self.mind_down(before.id)
        if amount:
            self.rules.damage_taken(self, self[before.id], damaged)
        return amount

    def heal(self, patient: AnyCombatant, terms: Iterable[Term], *, kind: str | None = None) -> int:
        """Undo as much damage as the terms add up to, as far as it is `healable`, and return it."""
        parts = tuple(terms)
        amount = max(0, min(total(parts), self.rules.healable(self[patient.id], kind)))
        if amount != total(parts):
            parts = (*parts, Term("limit", amount - total(parts)))
        self.emit(Healed(patient.id, amount, parts, kind))
        self.mind_down(patient.id)
        return amount

    def shift_initiative(self, combatant: AnyCombatant, by: int) -> None:
        """Change an initiative for the rest of the round. The order of play follows before the next turn."""
        if by and self[combatant.id].initiative is not None:
            self.emit(InitiativeShifted(combatant.id, by))

    def adjust(self, combatant: AnyCombatant, status: T, sheet: S | None = None) -> None:
        """Give a combatant these counters, and perhaps this sheet."""
        before = self[combatant.id]
        changes = tuple(
            Term(name, getattr(status, name) - old)
            for name in counters(type(status))
            if type(old := getattr(before.status, name)) is int and getattr(status, name) != old
        )
        if any(getattr(status, change.label) > MAX_COUNT for change in changes):
            raise Refused("limit", most=MAX_COUNT, case="counter")
        self.emit(Adjusted(before.id, status, changes, sheet))
        if sheet:
            self.mind_body(before.id)
        self.mind_down(before.id)

    def mind_body(self, id: str) -> None:
        """Let their `body` follow their sheet and status. Whoever no longer has a seat in it gets off."""
        combatant = self.state.combatants[id]
        if (body := self.rules.body(combatant.sheet, combatant.status)) == combatant.body:
            return
        riders = sorted(self.state.riders(combatant), key=lambda each: each.seat != DRIVER)
        for rider in [*riders[body.seats if body else 0 :], *[combatant] * bool(body and (body.seats or body.crowd))]:
            self.riding.alight(rider)
        self.emit(Shaped(id, body))
        if body and body.seats and combatant.facing is None:
            self.riding.turn(combatant, 0)

    def mind_down(self, id: str) -> None:
        """Let `down` follow `is_down`, after an event of your own. A `down` that the GM gave stays until removed."""
        if self.state.combatants[id].body:
            self.mind_body(id)
        combatant = self.state.combatants[id]
        fallen = _FALLEN in combatant.effects
        if self.rules.is_down(self, combatant) != fallen:
            self.emit(EffectEnded(id, _FALLEN) if fallen else EffectStarted(id, _FALLEN))
            if not fallen:
                self.rules.dropped_out(self, self[id])

    @abstractmethod
    def resolve(self, special: Special, label: str, user: AnyCombatant | None, targets: Iterable[AnyCombatant]) -> None:
        """Carry out a special, as `apply` does: pay, test, then damage, heal and leave effects."""

    @abstractmethod
    def aim(
        self,
        special: Special,
        label: str,
        user: AnyCombatant,
        named: Sequence[AnyCombatant],
        at: Spot | None = None,
        given: Mapping[str, int] = EMPTY,
    ) -> list[Combatant[S, T]]:
        """Whom a power would fall on. Refuses what is out of its range or sight."""

    @abstractmethod
    def use(
        self,
        special: Special,
        label: str,
        user: AnyCombatant,
        named: Sequence[AnyCombatant],
        at: Spot | None = None,
        passed: Passed | None = None,
    ) -> None:
        """Aim a power and carry it out; if it has been `passed`, without its user's test."""

    @abstractmethod
    def answers(self, defender: AnyCombatant, attacker: AnyCombatant) -> list[str]:
        """The names of the `reaction` powers that they could use against that attacker: more choices for `offer`."""

    @abstractmethod
    def answer(self, defender: AnyCombatant, reaction: Deed, attacker: AnyCombatant) -> int:
        """Carry out the `UseSpecial` that was chosen so, and return the successes that count as a dodge's do."""

    @abstractmethod
    def worked_out(self, harm: Harm, user: AnyCombatant) -> Dealt:
        """Harm with its formulas worked out for somebody."""

    @abstractmethod
    def reckon(self, amount: int | str, user: AnyCombatant, given: Mapping[str, int] = EMPTY) -> int:
        """What a formula comes to for somebody, at least 0."""


AnyPlay = Play[Any, Any, Any]
