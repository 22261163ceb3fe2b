"""The fold: from a state and a fact to the next state. No rule runs here, and no die is rolled."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from turnlog.engine.model.ground import LastSeen
from turnlog.engine.model.lineup import Lineup
from turnlog.engine.model.phases import ADMITS, PROMPTS, Phase, fire, out_of_phase
from turnlog.engine.model.state import AnyCombatant, Combatant, State
from turnlog.events import bodies, flow, ground
from turnlog.events import combatants as befell
from turnlog.events.event import Event
from turnlog.events.frozen import EMPTY, FrozenDict, copy_with
from turnlog.events.marks import MAX_INTEGER
from turnlog.events.values import Effect

_PASSAGES = 100  # of description that the state keeps; the log has them all


class GameEvent(Event):
    """An event of a ruleset's own. It befalls one combatant, its `actor`."""

    __slots__ = ()
    actor: str

    def fold(self, combatant: AnyCombatant) -> AnyCombatant:
        """The actor after this fact. Most such events only tell what happened, and change nothing."""
        return combatant


E = TypeVar("E", bound=Event)
_FOLDS: dict[type, Callable[[State, Any], State]] = {}


def evolve(state: State, event: Event) -> State:
    """The state after an event. Refuses one that the phase does not admit."""
    if event.scope not in ADMITS[state.phase]:
        raise out_of_phase(state.phase, event.tag)
    fold = _FOLDS.get(event.__class__, _game_event)
    return state if fold is _told else fold(copy_with(state), event)


def evolve_all(state: State, events: Iterable[Event]) -> State:
    """The state after several events. The folds work on one copy, which nobody sees until they are done."""
    state = copy_with(state)
    for event in events:
        if event.scope not in ADMITS[state.phase]:
            raise out_of_phase(state.phase, event.tag)
        _FOLDS.get(event.__class__, _game_event)(state, event)
    return state


if TYPE_CHECKING:
    from attrs import evolve as _set  # so that the fields' names and types are checked
else:

    def _set(state, /, **changes):
        state.__dict__.update(changes)
        return state


def _folds(*kinds: type[E]) -> Callable[[Callable[[State, E], State]], Callable[[State, E], State]]:
    def register(fold: Callable[[State, E], State]) -> Callable[[State, E], State]:
        _FOLDS.update(dict.fromkeys(kinds, fold))
        return fold

    return register


def _changed(state: State, actor: str, /, **changes: Any) -> State:
    lineup = state.combatants
    return _set(state, combatants=lineup.with_member(copy_with(lineup[actor], **changes)))


def _without(ids: tuple[str, ...], actor: str) -> tuple[str, ...]:
    if actor not in ids:
        return ids
    index = ids.index(actor)
    return ids[:index] + ids[index + 1 :]


def _present(state: State, actor: str) -> str:
    """The state's own copy of an id. An unknown id is a KeyError, which marks the log as damaged."""
    return state.combatants[actor].id


def _game_event(state: State, event: GameEvent) -> State:
    before = state.combatants[event.actor]
    after = event.fold(before)
    return state if after is before else _set(state, combatants=state.combatants.with_member(after))


@_folds(flow.Reacted, flow.Declined, flow.CutShort, befell.Ruled, befell.Readjusted, befell.Applied, befell.Recurred)
@_folds(befell.Spared, befell.Readied, befell.Triggered)
def _told(state: State, event: Event) -> State:
    return state


# Phases and prompts


@_folds(flow.RoundStarted)
def _round_started(state: State, event: flow.RoundStarted) -> State:
    if event.round != state.round + 1:
        raise ValueError("rounds are numbered in order")
    everybody = [
        _refreshed(each, event.new_initiative and each.first_round < event.round) for each in state.combatants.all()
    ]
    if clouds := state.scene.clouds:
        lasting = tuple(cloud for cloud in clouds if cloud.last_round >= event.round)
        state = _set(state, scene=copy_with(state.scene, clouds=lasting))
    unranked = event.new_initiative and any(each.initiative is None for each in everybody)
    return _set(
        state,
        phase=fire(state, event.tag),
        round=event.round,
        pass_=0,
        described=event.described,
        waited=False,
        unsorted=False,
        departed=EMPTY,
        order=() if unranked else state.order,
        combatants=state.combatants.with_members(everybody),
    )


def _refreshed(combatant: AnyCombatant, new_initiative: bool) -> AnyCombatant:
    status = combatant.status.refreshed()
    if combatant.declared is not None:
        combatant = copy_with(combatant, declared=None, secret=False, tentative=False, plan=())
    if combatant.shifted:
        combatant = copy_with(combatant, initiative=(combatant.initiative or 0) - combatant.shifted, shifted=0)
    if new_initiative and not combatant.fixed:
        combatant = copy_with(combatant, initiative=None, rolloffs=())
    return copy_with(combatant, status=status, taken=(), last_pass=0, rolled=EMPTY)


@_folds(flow.DeclarationOpened, flow.ResolutionOpened)
def _phase_opened(state: State, event: Event) -> State:
    return _set(state, phase=fire(state, event.tag))


@_folds(flow.PassStarted)
def _pass_started(state: State, event: flow.PassStarted) -> State:
    queue = state.order if event.number == 1 else _in_order(event.again or state.later, state.order)
    for actor in event.again:
        state = _changed(state, actor, taken=())
    return _set(state, phase=fire(state, event.tag), pass_=event.number, queue=queue, later=())


@_folds(flow.FightEnded)
def _fight_ended(state: State, event: flow.FightEnded) -> State:
    return _set(state, phase=fire(state, event.tag), turn=None, queue=(), held=(), later=())


@_folds(flow.Described)
def _described(state: State, event: flow.Described) -> State:
    scene, opens = state.scene, state.phase is Phase.DESCRIPTION

    def told(before: tuple[str, ...], text: str) -> tuple[str, ...]:
        if not text:
            return before
        return (text,) if opens else (*before[1 - _PASSAGES :], text)

    if state.ground.charts and (new := {each.at for each in {*(event.features or ())} - {*scene.features} if each.at}):
        state = _set(state, ground=state.ground.with_unseen(new))
    scene = copy_with(
        scene,
        text=told(scene.text, event.text),
        notes=told(scene.notes, event.notes),
        features=scene.features if event.features is None else event.features,
        modifiers=scene.modifiers if event.modifiers is None else event.modifiers,
    )
    return _set(state, scene=scene, described=True)


@_folds(flow.CloudRaised)
def _cloud_raised(state: State, event: flow.CloudRaised) -> State:
    if state.ground.charts and event.at:
        state = _set(state, ground=state.ground.with_unseen({event.at}))
    return _set(state, scene=copy_with(state.scene, clouds=(*state.scene.clouds, event)))


@_folds(flow.Asked)
def _asked(state: State, event: flow.Asked) -> State:
    if event.kind not in PROMPTS[state.phase]:
        raise out_of_phase(state.phase, event.tag)
    if event.actor is not None:
        _present(state, event.actor)
    return _set(state, waiting=(*state.waiting, event), waited=True)


@_folds(flow.Closed)
def _closed(state: State, event: flow.Closed) -> State:
    actor, kind = event.actor, event.kind
    return _set(state, waiting=tuple([p for p in state.waiting if p.actor != actor or p.kind is not kind]))


# The order of play


def _in_order(ids: tuple[str, ...], order: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(set(ids).__contains__, order))


@_folds(flow.Declared)
def _declared(state: State, event: flow.Declared) -> State:
    return _changed(
        state,
        event.actor,
        declared=event.actions,
        plan=event.plan,
        secret=event.secret,
        tentative=event.tentative,
        by_post=False,
    )


@_folds(flow.Ranked)
def _ranked(state: State, event: flow.Ranked) -> State:
    return _changed(state, event.actor, initiative=event.initiative, rolloffs=event.rolloffs)


@_folds(befell.Reranked)
def _reranked(state: State, event: befell.Reranked) -> State:
    return _changed(state, event.actor, initiative=event.initiative, rolloffs=(), shifted=0)


@_folds(flow.InitiativeShifted)
def _initiative_shifted(state: State, event: flow.InitiativeShifted) -> State:
    each, state = state.combatants[event.actor], _set(state, unsorted=True)
    return _changed(state, each.id, initiative=(each.initiative or 0) + event.shift, shifted=each.shifted + event.shift)


@_folds(flow.Ordered)
def _ordered(state: State, event: flow.Ordered) -> State:
    order = tuple([_present(state, actor) for actor in event.order])
    return _set(state, order=order, queue=_in_order(state.queue, order), unsorted=False)


@_folds(flow.TurnStarted)
def _turn_started(state: State, event: flow.TurnStarted) -> State:
    return _set(state, turn=_present(state, event.actor), queue=_without(state.queue, event.actor))


@_folds(flow.TurnEnded)
def _turn_ended(state: State, event: flow.TurnEnded) -> State:
    actor = event.actor
    if state.turn == actor and not event.more:
        return _set(state, turn=None)
    later = (*state.later, _present(state, actor)) if event.more else _without(state.later, actor)
    return _set(state, turn=None, queue=_without(state.queue, actor), later=later)


def _slot_used(state: State, actor: str, /, **changes: Any) -> State:
    if state.held:
        state = _set(state, held=_without(state.held, actor))
    return _changed(state, actor, last_pass=state.pass_, **changes)


@_folds(flow.Acted)
def _acted(state: State, event: flow.Acted) -> State:
    actor = state.combatants[event.actor]
    plan = actor.plan[1:] if event.planned else actor.plan
    if not event.cost:
        return _changed(state, actor.id, plan=plan)
    return _slot_used(state, actor.id, plan=plan, taken=(*actor.taken, event))


@_folds(flow.Postponed)
def _postponed(state: State, event: flow.Postponed) -> State:
    return _slot_used(state, event.actor, plan=(event.step, *state.combatants[event.actor].plan[1:]))


@_folds(flow.Forfeited)
def _forfeited(state: State, event: flow.Forfeited) -> State:
    return _slot_used(state, event.actor, plan=state.combatants[event.actor].plan[1:])


@_folds(flow.Delayed)
def _delayed(state: State, event: flow.Delayed) -> State:
    state = _slot_used(state, event.actor)
    return _set(state, held=(*state.held, event.actor))


@_folds(flow.Rolled)
def _rolled(state: State, event: flow.Rolled) -> State:
    lineup = state.combatants
    roller = lineup[event.actor]
    if event.sides < 2 or event.nth > MAX_INTEGER // 2:
        raise ValueError("a die has sides, and the next roll needs a number")
    rolled = FrozenDict(roller.rolled | {event.purpose: event.nth})  # type: ignore[operator]
    return _set(state, combatants=lineup.with_member(copy_with(roller, rolled=rolled)))


# Combatants


@_folds(befell.Joined)
def _joined(state: State, event: befell.Joined) -> State:
    if event.actor in state.combatants:
        raise ValueError("an id joins once")
    everybody = state.combatants.all()
    # A mob shares one sheet, and so all that is worked out from it.
    sheet = everybody[-1].sheet if everybody and everybody[-1].sheet == event.sheet else event.sheet
    newcomer = Combatant(
        id=event.actor,
        name=event.name,
        side=event.side,
        player=event.player,
        group=event.group,
        sheet=sheet,
        status=event.status,
        rolls=event.rolls,
        first_round=state.round + (not event.this_round),
        hidden=event.hidden,
        at=event.at,
        cover=event.cover,
        initiative=event.initiative,
        fixed=event.initiative is not None,
        rolled=state.departed.get(event.actor, EMPTY),
        name_forms=event.name_forms,
        in_sight_of=event.in_sight_of,
    )
    return _set(state, combatants=Lineup([*everybody, newcomer]))


@_folds(befell.Left)
def _left(state: State, event: befell.Left) -> State:
    actor = _present(state, event.actor)
    return _set(
        state,
        combatants=Lineup([each for each in state.combatants.all() if each.id != actor]),
        departed=FrozenDict({**state.departed, actor: state.combatants[actor].rolled}),
        turn=None if state.turn == actor else state.turn,
        order=_without(state.order, actor),
        queue=_without(state.queue, actor),
        held=_without(state.held, actor),
        later=_without(state.later, actor),
        waiting=tuple(prompt for prompt in state.waiting if prompt.actor != actor),
    )


@_folds(befell.Revealed)
def _revealed(state: State, event: befell.Revealed) -> State:
    return _changed(state, event.actor, hidden=False)


@_folds(befell.Concealed)
def _concealed(state: State, event: befell.Concealed) -> State:
    return _changed(state, event.actor, hidden=True)


@_folds(befell.Instructed)
def _instructed(state: State, event: befell.Instructed) -> State:
    return _changed(state, event.actor, orders=event.orders)


@_folds(befell.Posted)
def _posted(state: State, event: befell.Posted) -> State:
    return _changed(state, event.actor, posted=event.actions)


@_folds(befell.Unposted)
def _unposted(state: State, event: befell.Unposted) -> State:
    return _changed(state, event.actor, posted=(), by_post=event.fits and state.options.in_passes)


@_folds(befell.Moved)
def _moved(state: State, event: befell.Moved) -> State:
    if state.ground.matters and (mover := state.combatants[event.actor]).at not in (None, event.at):
        state = _set(state, ground=state.ground.trodden(mover.side, mover.at or (0, 0)))
    return _changed(state, event.actor, at=event.at, cover=event.cover)


@_folds(befell.Damaged)
def _damaged(state: State, event: befell.Damaged) -> State:
    status = state.combatants[event.actor].status
    if event.total == status.damage:
        return state
    return _changed(state, event.actor, status=status.with_damage(event.total, event.kind))


@_folds(befell.Healed)
def _healed(state: State, event: befell.Healed) -> State:
    status = state.combatants[event.actor].status
    left = status.damage - event.amount
    return _changed(
        state, event.actor, status=status.with_damage(left, event.kind) if event.kind else status.with_damage(left)
    )


@_folds(befell.Adjusted)
def _adjusted(state: State, event: befell.Adjusted) -> State:
    return _changed(state, event.actor, status=event.status, sheet=event.sheet or state.combatants[event.actor].sheet)


@_folds(befell.EffectStarted)
def _effect_started(state: State, event: befell.EffectStarted) -> State:
    return _changed(state, event.actor, effects=(*state.combatants[event.actor].effects, event.effect))


def _swapped(state: State, actor: str, old: Effect, *new: Effect) -> State:
    effects = state.combatants[actor].effects
    index = effects.index(old)
    return _changed(state, actor, effects=(*effects[:index], *new, *effects[index + 1 :]))


@_folds(befell.EffectEnded)
def _effect_ended(state: State, event: befell.EffectEnded) -> State:
    return _swapped(state, event.actor, event.effect)


@_folds(befell.EffectRetimed)
def _effect_retimed(state: State, event: befell.EffectRetimed) -> State:
    return _swapped(state, event.actor, event.effect, copy_with(event.effect, until=event.until))


@_folds(bodies.Shaped)
def _shaped(state: State, event: bodies.Shaped) -> State:
    return _changed(state, event.actor, body=event.body)


@_folds(bodies.Turned)
def _turned(state: State, event: bodies.Turned) -> State:
    return _changed(state, event.actor, facing=event.facing)


@_folds(bodies.Boarded)
def _boarded(state: State, event: bodies.Boarded) -> State:
    return _changed(state, event.actor, aboard=_present(state, event.vehicle), seat=event.seat)


@_folds(bodies.Alighted)
def _alighted(state: State, event: bodies.Alighted) -> State:
    return _changed(state, event.actor, aboard=None, seat=None)


# The ground

_FOLDS.update(dict.fromkeys((ground.Heard, ground.DoorFound, ground.Balked, ground.Routed, ground.LinedUp), _told))


@_folds(ground.Built)
def _built(state: State, event: ground.Built) -> State:
    return _set(state, ground=state.ground.after(event))


@_folds(ground.Charted)
def _charted(state: State, event: ground.Charted) -> State:
    return _set(state, ground=state.ground.with_chart(event))


@_folds(ground.DoorTried)
def _door_tried(state: State, event: ground.DoorTried) -> State:
    return _set(state, ground=state.ground.with_door(event.door, event.state)) if event.state else state


@_folds(ground.GaveAway)
def _gave_away(state: State, event: ground.GaveAway) -> State:
    return _changed(state, event.actor, gave_away=state.round)


@_folds(ground.Sighted, ground.LostToSight)
def _sight_changed(state: State, event: Any) -> State:
    is_lost = isinstance(event, ground.LostToSight) and event.at
    mark = (
        {event.actor: LastSeen(event.name, state.combatants[event.actor].side, event.at, state.round)}
        if is_lost
        else {}
    )
    marks = dict(state.last_seen)
    for side in event.sides:
        marks[side] = FrozenDict({id: each for id, each in marks.get(side, EMPTY).items() if id != event.actor} | mark)
    return _changed(_set(state, last_seen=FrozenDict(marks)), event.actor, in_sight_of=event.by)
