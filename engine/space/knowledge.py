"""A state as one seat knows it. Whatever is worked out on such a state can give no secret away."""

from collections.abc import Callable
from typing import Any

import attrs

from turnlog.engine.model.lineup import Lineup
from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.space.visibility import Viewer
from turnlog.events.frozen import EMPTY, copy_with, replace
from turnlog.events.marks import Audience, fields_of, marked
from turnlog.events.values import Effect, Orders, Sheet, Status, Step

# From a foe, the sheet and the status that they seem to have.
Guess = Callable[[AnyCombatant], tuple[Sheet, Status]]


def plain_sheet(kind: type[Sheet], own: Sheet | None) -> Sheet:
    """A sheet with its defaults. What has none is borrowed from one's `own`, or left empty."""
    needed = [field for field in attrs.fields(kind) if field.default is attrs.NOTHING]
    values: dict[str, Any] = {field.alias: getattr(own, field.name, 0) for field in needed}
    return kind(**values)


def known_state(viewer: Viewer, guess: Guess) -> State:
    """The viewer's state without the hidden, the GM's notes, others' secret declarations and foes' sheets."""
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
        scene=copy_with(state.scene, notes=()),
    )


def known_combatant(each: AnyCombatant, viewer: Viewer, guess: Guess) -> AnyCombatant:
    """Somebody whom the viewer sees."""
    friend = viewer.among(Audience.SIDE, each.id)
    effects = tuple(
        _known_effect(effect, viewer, friend=friend)
        for effect in each.effects
        if (friend or effect.condition) and (effect.other is None or effect.condition or viewer.knows(effect.other))
    )
    each = copy_with(each, effects=effects) if each.effects else each
    if viewer.among(Audience.OWNER, each.id):
        return each
    plan = () if each.secret else tuple(Step(step.action) for step in each.plan)
    each = copy_with(each, declared=None if each.declared is None else (), plan=plan, rolled=EMPTY)
    sheet, status = guess(each)
    if not friend:
        return copy_with(
            each, sheet=sheet, status=status, plan=(), taken=(), group=None, orders=Orders(), rolls="seeded"
        )
    private = [fields_of(type(status))[key].name for key in marked(type(status), Audience.OWNER)]
    return copy_with(each, status=replace(each.status, **{name: getattr(status, name) for name in private}))


def _known_effect(effect: Effect, viewer: Viewer, *, friend: bool) -> Effect:
    if effect.other is not None and not viewer.knows(effect.other):
        effect = copy_with(effect, other=None)
    if effect.until and effect.until.actor is not None and not viewer.knows(effect.until.actor):
        effect = copy_with(effect, until=replace(effect.until, actor=None))
    return effect if friend else Effect(effect.name, until=effect.until, other=effect.other)
