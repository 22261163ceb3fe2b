"""Using a slot: the declared action or another in its place, and the actions that are lost."""

from collections.abc import Iterator

from attrs import evolve

from turnlog.engine.rules.pool import blood, plans
from turnlog.engine.rules.pool.actions.attacks import Blow, armed, finishing
from turnlog.engine.rules.pool.actions.holds import as_meant, with_its_target
from turnlog.engine.rules.pool.conditions import FLEEING, is_under
from turnlog.engine.rules.pool.dives import dive
from turnlog.engine.rules.pool.events import ActionLost, Dropped
from turnlog.engine.rules.pool.plans import CLOSING_IN, Planned, actions_left, is_free
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import Acted, Action, Audience, Deed, Hindsight, Modifier, Refused, Remark, Step, UseSpecial

_GONE = ("unknown_combatant", "target_hidden")


def take(play: Play, actor: Fighter, given: Action) -> None:
    """Check an action, announce it and carry it out; or spend the slot on closing in for it."""
    action, cost = armed(play, actor, finishing(play, as_meant(actor, given))), 0
    assert isinstance(action, Action)
    if not is_free(actor, action):
        play.step, cost = _step_for(play, actor, action), 1
        actor = play[actor.id]
    _check(play, actor, action)
    if isinstance(action, Blow) and play.step and action.needs_a_slot(play, actor):
        action.close_in(play, actor, play.step)
        return
    attack = action.special(actor).attack if isinstance(action, UseSpecial) else action.attack
    blood.count_special(play, actor, action)
    play.announce(
        actor,
        with_its_target(actor, action),
        cost=cost,
        attack=attack,
        shot=isinstance(action, Blow) and action.arm(actor).is_firearm,
    )
    if not cost and isinstance(action, Planned):
        _strike_off(play, actor, (given, action))
    targets = play.everybody(action.targets) if isinstance(action, UseSpecial) and attack else ()
    action.perform(play, actor)
    for target in [play[each.id] for each in targets if each.id in play.state.combatants]:  # the summoned may be gone
        dive(play, target)


def _check(play: Play, actor: Fighter, action: Deed) -> None:
    plans.check_at_liberty(play, actor, action)
    if isinstance(action, Planned):
        action.check_ready(play, actor)


def _strike_off(play: Play, actor: Fighter, names: tuple[Deed, ...]) -> None:
    """A free action that was declared next is taken off the plan, even if it was given by name."""
    if play[actor.id].plan == actor.plan and any(step.action in names for step in actor.plan[:1]):
        play.emit(Dropped(actor.id, 0))


def _step_for(play: Play, fighter: Fighter, action: Deed) -> Step | None:
    """The step whose dice an action uses. What was declared free before it, and not taken, is passed over."""
    if not (places := actions_left(fighter)):
        play.forbid(Refused("no_time", actor=fighter.name, case="free"))
        return None
    for _ in range(places[0]):
        play.emit(Dropped(fighter.id, 0))
    step = fighter.plan[places[0]]
    marks = [mark for mark in plans.marks_of_celerity(play) if mark in step.modifiers]
    if marks:
        plans.check_physical(play, fighter, action)
    if action.tag == step.action.tag:
        return step
    # Flight leaves a split nothing else to become.
    if isinstance(action, Planned) and action.whole and step.shared and not is_under(play, fighter, FLEEING):
        play.forbid(plans.unsplittable(action))
    spent = [each for each in step.modifiers if each.label == CLOSING_IN]
    return evolve(step, modifiers=(*marks, *spent, Modifier("changed_action", difficulty=1)))


def whether_extra(past: Hindsight) -> Iterator[Remark]:
    """That an action is one of Celerity's. Of a secret declaration, only its maker learns it."""
    acted = past.event
    if isinstance(acted, Acted) and acted.planned and acted.cost:
        actor = past.play[acted.actor]
        if plans.EXTRA in actor.plan[0].modifiers:
            yield Remark("extra_action", actor.id, seen_by=Audience.OWNER if actor.secret else Audience.EVERYBODY)


def tell_why_given_up(play: Play, actor: Fighter) -> None:
    """Log what stood in the way of the declared action, if anything did."""
    try:
        for step in actor.plan[:1]:
            _check(play, actor, step.action)
    except Refused as refusal:
        why = "target_gone" if refusal.code in _GONE else refusal.code
        plans.tell(play, ActionLost(actor.id, why, secret=actor.secret))


def tell_of_the_fallen(play: Play, fighter: Fighter) -> None:
    """Log the actions that somebody who has gone down will not take."""
    if fighter.down and (places := actions_left(fighter)):
        plans.tell(play, ActionLost(fighter.id, "down", len(places), secret=fighter.secret))
