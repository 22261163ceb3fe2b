"""Powers, and whatever else a game's own prospects leave out: which of them are better than a plain turn."""

from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from attrs import evolve

from turnlog.engine.bots.appraisal import OTHER, OWN, Part, Stage, Worth, appraise
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import FLEEING, AnyCombatant
from turnlog.engine.play.action import IN_VAIN, KEPT, Action, UseSpecial
from turnlog.engine.play.execution import Execution, Suspended
from turnlog.events.frozen import copy_with, replace
from turnlog.events.marks import fields_of
from turnlog.events.mentions import mentioned
from turnlog.events.powers import Special, Upkeep
from turnlog.events.values import Effect, Step

_FOES, _SPECIALS = 2, 24  # that are weighed
_STAGED = (1, 2, 5, 8)  # metres: a target is staged at the furthest of these that it is beyond
_WOUNDS = (0, 1, 2, 3, 5, 8, 13, 21, 34)  # likewise for the damage of a patient who is up
_A_SIDELINE = 35  # in 100 of a turn's harm: what it costs to spend part of a turn on anything but an attack
_FRIEND = 2  # harm to one counts so many times


class Gambit(NamedTuple):
    """An action, by how much it beats what it displaces, and whether it takes no time."""

    action: Action
    edge: int
    is_free: bool


def gambits(play: Execution, actor: AnyCombatant, *, can_attack: bool, thrift: int) -> list[Gambit]:
    """Those that pay, the best first. `thrift` is what spending weighs, in 100."""
    found = []
    for action in (*_specials(play, actor), *play.rules.gambits(play, actor)):
        if (worth := _weighed(play, actor, action)) is None:
            continue
        attack = (action.special(actor) if isinstance(action, UseSpecial) else action).attack
        displaced = 0 if not worth.time else 100 if attack or worth.time >= 100 else _A_SIDELINE
        price = worth.spends * thrift // 100 + worth.turn * max(10, displaced if can_attack else displaced // 4) // 100
        delay = worth.turns * _use_of_time(play, actor) // 100 if worth.turns > 0 else worth.turns
        if max(worth.harm + delay, 0) * 4 + worth.own > price and (caught := _caught(play, actor, action)) is not None:
            edge = worth.harm * caught + delay * min(caught, (1 + caught) // 2) + worth.own - price
            found += [Gambit(action, edge, not worth.time)] * (edge > 0)
    return sorted(found, key=lambda each: -each.edge)


def _use_of_time(play: Execution, actor: AnyCombatant) -> int:
    """What a foe's lost turn is worth, in 100. Delay wins nothing, unless friends strike meanwhile."""
    friends = [each for each in play.state.combatants.all() if each.side == actor.side and each.id != actor.id]
    strikers = sum(each.fights and not _is_at_a_gambit(play, each) for each in friends)
    return max(25, min(200, 60 * strikers // max(1, len(play.foes(actor)))))


def _is_at_a_gambit(play: Execution, friend: AnyCombatant) -> bool:
    deeds = [*(each.action for each in friend.taken), *(each.action for each in friend.plan)]
    return not all(map(play.rules.is_weighed, deeds))


def _specials(play: Execution, actor: AnyCombatant) -> Iterator[UseSpecial]:
    if not actor.sheet.specials:
        return
    kept = {each.name for each in actor.effects if each.item == KEPT}
    vain = {(each.item, each.other) for each in actor.effects if each.name == IN_VAIN}
    foes = [play[id] for id in play.priorities(actor)]
    able = [each.id for each in foes if play.rules.can_act(each) and not play.controller(each)]
    friends = [each for each in play.state.combatants.all() if _is_worth_healing(play, actor, each)]
    for name, special in list(actor.sheet.specials.items())[:_SPECIALS]:
        if special.reaction or name in kept:
            continue
        if special.healing and not special.attack:
            patients = [each for each in friends if play.rules.healable(each, special.healing.kind)]
            patients.sort(key=lambda each: (not _is_within(play, actor, each, special), -each.status.damage))
            yield UseSpecial(name, targets=(next(iter(patients), actor).id,))
        elif special.is_aimed and not (special.area and special.area.around):
            targets = [id for id in able or [each.id for each in foes] if (name, id) not in vain]
            yield from (UseSpecial(name, targets=(id,)) for id in targets[:_FOES])
        elif foes or _lasts(special):
            yield UseSpecial(name)


def _is_worth_healing(play: Execution, actor: AnyCombatant, other: AnyCombatant) -> bool:
    """A hurt friend, but no wreck, nor a horde that has broken."""
    is_lost = other.body and (other.down or play.rules.is_under(other, FLEEING))
    return other.side == actor.side and other.status.damage > 0 and not is_lost


def _is_within(play: Execution, actor: AnyCombatant, other: AnyCombatant, special: Special) -> bool:
    return special.range is None or (play.metres(actor, other) or 0) <= play.reckon(special.range, actor)


def _lasts(special: Special) -> bool:
    """Whether it is kept up at no cost, and so may be made ready before any foe shows."""
    return special.sustain == Upkeep() and not special.rounds


def _weighed(play: Execution, actor: AnyCombatant, action: Action) -> Worth | None:
    """On a stage with only what bears on the choice, so that many moments share one."""
    special = action.special(actor) if isinstance(action, UseSpecial) else None
    named = [play[id] for id in mentioned(action) if id != actor.id and id in play.state.combatants]
    is_inward = special is not None and not (special.is_aimed or special.area)
    other = next(iter(named or ([] if is_inward else play.foes(actor))), None) or _imagined(actor)
    is_friend, ids = other.side == actor.side, {actor.id: OWN, other.id: OTHER}
    # A foe is taken to be one's match, unless it is plainly something else.
    sheet = other.sheet if is_friend or other.body or actor.body else actor.sheet
    status = _in_outline(play, other, is_patient=True) if is_friend else play.rules.fresh(sheet)
    is_patient = special is not None and not is_friend and any(each.healing for each in special.all_parts)
    own = Part(actor.sheet, _in_outline(play, actor, is_patient=is_patient), _staged(actor.effects, ids))
    metres = 1 if is_friend else _rounded(play.metres(actor, other) or 1, _STAGED)
    stage = Stage(play.game, play.options, own, Part(sheet, status, _staged(other.effects, ids)), metres, is_friend)
    return appraise(stage, _renamed(action, ids, (metres, 0)))


def _rounded(number: int, marks: tuple[int, ...]) -> int:
    return marks[max(0, bisect(marks, number) - 1)]


def _imagined(actor: AnyCombatant) -> AnyCombatant:
    """The foe for whom they make ready, whoever that may be."""
    return copy_with(actor, id="", side="", at=None, effects=(), body=None)


def _in_outline(play: Execution, actor: AnyCombatant, *, is_patient: bool) -> Any:
    fresh, status = play.rules.fresh(actor.sheet), actor.status
    counters = {name: min(getattr(status, name), getattr(fresh, name) or 1, 3) for name in play.rules.spendable}
    kept = {name: value if value < 3 else max(value, getattr(fresh, name)) for name, value in counters.items()}
    damage = status.damage if actor.down else _rounded(status.damage, _WOUNDS if is_patient else (0, 3))
    return replace(fresh, **kept).with_damage(damage).refreshed()


def _staged(effects: tuple[Effect, ...], ids: dict[str, str]) -> tuple[Effect, ...]:
    """With no end, and with nobody else in them."""
    return tuple(
        copy_with(
            each,
            until=None,
            other=ids.get(each.other or ""),
            by=ids.get(each.by or ""),
            tied=None,
            amount=0 if each.item == KEPT else each.amount,
        )
        for each in effects
        if each.name != IN_VAIN and (each.other is None or each.other in ids)
    )


def _renamed(action: Action, ids: dict[str, str], spot: tuple[int, int]) -> Action:
    changes: dict[str, Any] = {}
    for field in fields_of(type(action)).values():
        value = getattr(action, field.name)
        if isinstance(value, str) and value in ids and value in mentioned(action) and field.name != "name":
            changes[field.name] = ids[value]
        elif field.name in ("toward", "at") and value:
            changes[field.name] = spot
        elif isinstance(value, tuple) and value and all(each in ids for each in value):
            changes[field.name] = tuple(ids[each] for each in value)
    untyped: Any = action  # every action is an attrs class, though their base is not
    renamed: Action = evolve(untyped, **changes)
    return renamed


def _caught(play: Execution, actor: AnyCombatant, action: Action) -> int | None:
    """How many foes it would fall on, less any friends, or 0 if on its user too; None if it cannot be done now."""
    state = copy_with(play.state, phase=Phase.RESOLUTION, turn=actor.id)
    if play.options.in_passes and actor.declared is None:
        state = copy_with(state, combatants=state.combatants.with_member(copy_with(actor, plan=(Step(action),))))
    trial = play.trial(state)
    with suppress(Suspended):
        if trial.attempt(lambda: play.rules.perform(trial, trial[actor.id], action)):
            return None
    if (ids := trial.foretold.get("caught")) is None:
        return 1
    caught = sum(-_FRIEND if play[id].side == actor.side or play[id].is_bystander else 1 for id in ids)
    return min(0, caught) if actor.id in ids else caught
