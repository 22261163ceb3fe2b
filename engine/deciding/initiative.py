"""Initiative. Many may be asked at once, so it is driven by the state rather than by straight-line code."""

from collections import defaultdict
from typing import NamedTuple

from turnlog.engine.model.commands import Roll
from turnlog.engine.model.dice import Throw
from turnlog.engine.model.state import INITIATIVE, SURPRISED, TIEBREAK, AnyCombatant
from turnlog.engine.play import rolling
from turnlog.engine.play.execution import Execution, Suspended
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.sight import is_secret
from turnlog.events.flow import Asked, Ordered, Ranked
from turnlog.events.values import Ask


class _Due(NamedTuple):
    """One roll, made by the first of those who share its result. Without a throw, its rule asks or emits."""

    sharers: list[AnyCombatant]
    throw: Throw | None


def settle(run: Execution) -> list[Asked]:
    """Make the seeded rolls that are due, and return the prompts for the rest. With none left, set the order."""
    while dues := _dues(run):
        prompts = [_prompt(run, due) for due in dues]
        if all(prompts):
            return list(filter(None, prompts))
        for due, prompt in zip(dues, prompts, strict=True):
            if prompt is None:
                _roll(run, due, None)
    reorder(run)
    return []


def _prompt(run: Execution, due: _Due) -> Asked | None:
    first, throw = due.sharers[0], due.throw
    if throw is None or throw.dice <= 0 or not rolling.uses_real_dice(run, first, even_down=True):
        return None
    return rolling.prompt_for(run, first, throw)


def answer(run: Execution, roller: str, given: Roll | None) -> None:
    """Take one combatant's initiative or roll-off."""
    for due in _dues(run):
        if due.sharers[0].id == roller:
            _roll(run, due, given)


def reorder(run: Execution) -> None:
    """Sort those who have an initiative. The sort is stable, so the last tie goes to who joined first."""
    ranked = [each for each in _present(run) if each.initiative is not None]
    ranked.sort(key=lambda each: (-(each.initiative or 0), -run.rules.tiebreak(run, each), [-n for n in each.rolloffs]))
    if (order := tuple(each.id for each in ranked)) != run.state.order:
        run.emit(Ordered(order))


def is_known(run: Execution) -> bool:
    """Whether nobody has to roll this round."""
    return not _unranked(run)


def _present(run: Execution) -> list[AnyCombatant]:
    now = run.state.round
    return [each for each in run.state.combatants.all() if each.first_round <= now and not each.is_inert]


def _unranked(run: Execution) -> list[AnyCombatant]:
    once = not run.rules.initiative_each_round
    return [c for c in _present(run) if c.initiative is None and not run.is_out(c) and (once or not c.has(SURPRISED))]


def _by_group(combatants: list[AnyCombatant]) -> list[list[AnyCombatant]]:
    groups = defaultdict(list)
    for each in combatants:
        groups[each.group or each.id].append(each)
    return list(groups.values())


def _dues(run: Execution) -> list[_Due]:
    if unranked := _unranked(run):
        return [_Due(sharers, throw_for(run, sharers[0])) for sharers in _by_group(unranked)]
    if run.rules.rolloff_die is None:
        return []
    level = defaultdict(list)
    for each in _present(run):
        if each.initiative is not None and rolls_off(run, each):
            level[each.initiative, run.rules.tiebreak(run, each)].append(each)
    throw = Throw(TIEBREAK, 1, run.rules.rolloff_die)
    return [_Due(sharers, throw) for tied in level.values() if len(tied) > 1 for sharers in _still_tied(tied)]


@revisable
def rolls_off(run: Execution, combatant: AnyCombatant) -> bool:
    """Whether a tie of theirs is settled by dice. A roll-off with the unseen would give them away."""
    return not (combatant.fixed or is_secret(run.state, combatant) or run.is_out(combatant))


def _still_tied(tied: list[AnyCombatant]) -> list[list[AnyCombatant]]:
    """Those whose roll-offs so far do not part them from everybody else. The ones who are behind roll first."""
    groups = _by_group(tied)
    rolls = [group[0].rolloffs for group in groups]
    unparted = [
        group for group, own in zip(groups, rolls, strict=True) if sum(other[: len(own)] == own for other in rolls) > 1
    ]
    fewest = min((len(group[0].rolloffs) for group in unparted), default=0)
    return [group for group in unparted if len(group[0].rolloffs) == fewest]


def _roll(run: Execution, due: _Due, given: Roll | None) -> None:
    first = due.sharers[0]
    run.close(Ask.ROLL, first.id)
    if due.throw is None:
        rolled = rolling.roll(run, first, run.rules.initiative(run, run[first.id]))
    else:
        rolled = rolling.exploded(run, first, due.throw, rolling.record(run, first, due.throw, given))
    for each in due.sharers:
        if due.throw is None or due.throw.purpose == INITIATIVE:
            run.emit(Ranked(each.id, rolled.result))
            run.rules.ranked(run, run[each.id], rolled)
        else:
            run.emit(Ranked(each.id, first.initiative or 0, (*first.rolloffs, rolled.result)))


@revisable
def throw_for(run: Execution, combatant: AnyCombatant) -> Throw | None:
    """Their throw, if working it out changes nothing: only then can it be worked out as often as it is needed."""
    trial = run.trial()
    try:
        throw = run.rules.initiative(trial, combatant)
    except Suspended:
        return None
    return None if trial.events or throw.purpose != INITIATIVE else throw
