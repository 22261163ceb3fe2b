"""A state as one seat knows it. Whatever is worked out on such a state can give no secret away."""

from collections.abc import Callable
from functools import cache
from typing import Any

import attrs

from turnlog.engine.model.ground import Belief, Ground
from turnlog.engine.model.lineup import Lineup
from turnlog.engine.model.state import BYSTANDERS, AnyCombatant, State
from turnlog.engine.space.charting import charted
from turnlog.engine.space.sight import Senses, Survey
from turnlog.engine.space.visibility import Viewer
from turnlog.events.flow import CloudRaised
from turnlog.events.frozen import EMPTY, FrozenDict, copy_with, replace
from turnlog.events.marks import Audience, fields_of, marked
from turnlog.events.sheets import Sheet, Status
from turnlog.events.values import Effect, Feature, Orders, Step

# From a foe, the sheet and the status that they seem to have.
Guess = Callable[[AnyCombatant], tuple[Sheet, Status]]
_BARE = Ground()
_NO_ORDERS, _OF_A_BYSTANDER = Orders(), Orders(tactics=BYSTANDERS)


def plain_sheet(kind: type, own: Sheet | None) -> Sheet:
    """A sheet with its defaults. What has none is borrowed from one's `own`, or left empty."""
    values: dict[str, Any] = {alias: getattr(own, name, 0) for name, alias in _needed(kind)}
    sheet: Sheet = kind(**values) if values else _blank(kind)
    return sheet


@cache
def _needed(kind: type) -> list[tuple[str, str]]:
    return [(field.name, field.alias) for field in attrs.fields(kind) if field.default is attrs.NOTHING]


@cache
def _blank(kind: type) -> Any:
    return kind()


def known_state(viewer: Viewer, guess: Guess, senses: Senses) -> State:
    """The viewer's state without the unseen, the GM's notes, others' secret declarations and foes' sheets."""
    state = viewer.state
    if viewer.player is None:
        return state
    seen = Lineup([known_combatant(each, viewer, guess) for each in state.combatants.all() if viewer.sees(each)])
    return copy_with(
        state,
        combatants=seen,
        turn=state.turn if state.turn in seen else None,
        order=tuple(filter(seen.__contains__, state.order)),
        queue=tuple(filter(seen.__contains__, state.queue)),
        held=tuple(filter(seen.__contains__, state.held)),
        later=tuple(id for id in state.later if viewer.among(Audience.OWNER, id)),
        waiting=tuple(
            prompt if viewer.among(Audience.OWNER, prompt.actor) else replace(prompt, choices=())
            for prompt in state.waiting
            if prompt.actor is None or prompt.actor in seen
        ),
        waited=True,
        departed=EMPTY,
        scene=copy_with(state.scene, notes=(), features=known_features(viewer), clouds=known_clouds(viewer)),
        ground=_believed(viewer, senses) if state.ground.matters else _BARE,
        last_seen=FrozenDict(
            (side, FrozenDict(viewer.last_seen())) for side in (viewer.eyes if state.last_seen else ())
        ),
    )


def known_features(viewer: Viewer) -> tuple[Feature, ...]:
    """The scene's features that they have seen."""
    return tuple(each for each in viewer.state.scene.features if viewer.knows_spot(each.at))


def known_clouds(viewer: Viewer) -> tuple[CloudRaised, ...]:
    """The clouds that they have seen."""
    return tuple(each for each in viewer.state.scene.clouds if viewer.knows_spot(each.at))


def known_ground(viewer: Viewer) -> Ground:
    """The ground as they know it. A lamp that is carried is known while its bearer is in sight."""
    state, ground = viewer.state, viewer.state.ground
    if viewer.player is None:
        return ground
    known = ground if viewer.knows_the_ground else charted(viewer.charts)
    lamps = {id: each for id, each in known.lamps.items() if each.at}
    lamps |= {
        id: each for id, each in ground.lamps.items() if each.on in state.combatants and viewer.knows(each.on or "")
    }
    trails = FrozenDict((side, trail) for side, trail in ground.trails.items() if side in viewer.sides)
    same = known.lamps if lamps == known.lamps else FrozenDict(lamps)
    return attrs.evolve(known, lamps=same, light=ground.light, charts=EMPTY, trails=trails, altered=False)


def _believed(viewer: Viewer, senses: Senses) -> Ground:
    survey = Survey(viewer.state, senses)
    seen = [(each.at, each) for each in survey.everybody if each.at and viewer.sees(each)]
    own = [(at, each) for at, each in seen if each.side in viewer.sides]
    belief = Belief(
        light=FrozenDict((at, survey.light(at).light) for at, _ in seen),
        sight=FrozenDict(
            ((here, there), survey.sees(a, b)) for here, a in own for there, b in seen if a.side != b.side
        ),
    )
    return attrs.evolve(known_ground(viewer), belief=belief)


def known_combatant(each: AnyCombatant, viewer: Viewer, guess: Guess) -> AnyCombatant:
    """Somebody whom the viewer sees."""
    friend = viewer.among(Audience.SIDE, each.id)
    veil: dict[str, Any] = {"in_sight_of": None}
    if each.effects:
        veil["effects"] = tuple(
            _known_effect(effect, viewer, friend=friend)
            for effect in each.effects
            if (friend or effect.condition) and (effect.other is None or effect.condition or viewer.knows(effect.other))
        )
    if viewer.among(Audience.OWNER, each.id):
        return copy_with(each, **veil)
    plan = tuple(Step(step.action) for step in each.plan) if each.plan and not each.secret else ()
    veil |= {"declared": None if each.declared is None else (), "plan": plan, "rolled": EMPTY}
    sheet, status = guess(each)
    if friend:
        kind: type = type(status)
        private = ((name, getattr(status, name)) for name in _private(kind))
        if secrets := {name: value for name, value in private if value != getattr(each.status, name)}:
            veil["status"] = replace(each.status, **secrets)
        return copy_with(each, **veil)
    orders = _OF_A_BYSTANDER if each.is_bystander else _NO_ORDERS
    veil |= {"sheet": sheet, "status": status, "group": None, "orders": orders, "posted": (), "by_post": False}
    if viewer.state.player_of(each) != viewer.player:  # or else what they have done, and mean to, is needed
        veil |= {"plan": (), "taken": (), "rolls": "seeded"}
    return copy_with(each, **veil)


@cache
def _private(status: type) -> list[str]:
    return [fields_of(status)[key].name for key in marked(status, Audience.OWNER)]


def _known_effect(effect: Effect, viewer: Viewer, *, friend: bool) -> Effect:
    if effect.other is not None and not viewer.knows(effect.other):
        effect = copy_with(effect, other=None)
    if effect.by is not None and not viewer.knows(effect.by):
        effect = copy_with(effect, by=None, tied=None)
    if effect.until and effect.until.actor is not None and not viewer.knows(effect.until.actor):
        effect = copy_with(effect, until=replace(effect.until, actor=None))
    return effect if friend else Effect(effect.name, until=effect.until, other=effect.other, by=effect.by)
