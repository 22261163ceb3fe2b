"""A turn, or a slot in a pass: acting, delaying and ending it."""

from typing import cast

from turnlog.engine.deciding.prompts import awaited, unable
from turnlog.engine.model.commands import Act, Delay, EndTurn
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import effects
from turnlog.engine.play.action import Action, Drop
from turnlog.engine.play.execution import Execution
from turnlog.engine.space.visibility import Viewer
from turnlog.events.errors import Refused
from turnlog.events.flow import Delayed, Forfeited, TurnEnded
from turnlog.events.mentions import mentioned
from turnlog.events.patches import merged
from turnlog.events.values import Ask, Deed, Edge

TurnCommand = Act | Delay | EndTurn


def take(run: Execution, command: TurnCommand) -> None:
    """The `act`, `delay` and `end_turn` commands. In a group, each member does the same as their turn comes."""
    members = run.viewer.find(command.actor)
    state = run.state
    ready = [each for each in members if each.id == state.turn] or [each for each in members if each.id in state.held]
    if not ready and isinstance(command, Act) and isinstance(command.action, Drop):
        command.action.perform(run, members[0])  # one may let go at any time
        return
    if not ready:
        if members[0].is_inert or (state.phase is Phase.RESOLUTION and not run.rules.can_act(members[0])):
            raise unable(run, members[0])
        raise Refused("not_your_turn", actor=members[0].name, waiting=awaited(run))
    if command.actor in state.combatants:
        carry_out(run, ready[0], command)
    elif ready[0].id == state.turn:
        run.march(command, command.actor)
        carry_out(run, ready[0], run.marching.pop(ready[0].id), whole_turn=True)  # type: ignore[arg-type]
    else:
        carry_out(run, ready[0], command)
        for holder in ready[1:]:
            if run.rules.can_act(run[holder.id]):
                run.attempt(lambda: carry_out(run, run[holder.id], command))  # noqa: B023 - called at once


def carry_out(run: Execution, actor: AnyCombatant, command: TurnCommand, *, whole_turn: bool = False) -> None:
    """Do as the command says for somebody whose turn it is, or who holds an action."""
    holding = actor.id in run.state.held
    run.close(Ask.HELD if holding else Ask.TURN, actor.id)
    if isinstance(command, Delay):
        if holding:
            raise Refused("already_held", actor=actor.name)
        run.rules.check_delay(run, actor)
        run.emit(Delayed(actor.id))
        return
    if isinstance(command, Act):
        act(run, actor, command, holding=holding)
        used_up = actor.id not in run.state.held if holding else not has_slot(run, run[actor.id])
        if used_up or not (command.end or whole_turn):
            return
    if holding or run.state.options.in_passes:
        run.rules.forfeiting(run, run[actor.id])
        run.emit(Forfeited(actor.id, holding))
    if not holding:
        finish(run, run[actor.id])


def act(run: Execution, actor: AnyCombatant, command: Act, *, holding: bool) -> None:
    """Take the action, and leave the turn as it is."""
    action = cast(Action, command.action or declared_action(run, actor, command))
    if action.reaction:
        raise Refused("reaction_only", action=action.tag, case="act")
    run.step, run.holding = actor.plan[0] if actor.plan else None, holding
    run.as_declared, run.extra = command.action is None, {actor.id: command.modifiers}
    run.reacting, run.anyway = {}, command.anyway
    try:
        if isinstance(action, Drop):
            run.announce(actor, action, cost=0)
            action.perform(run, actor)
        else:
            run.rules.perform(run, actor, action)
    finally:
        run.step, run.acting, run.holding, run.extra, run.ambusher = None, None, False, {}, None
        run.reacting, run.anyway = {}, False


def declared_action(run: Execution, actor: AnyCombatant, command: Act) -> Deed:
    """Their next declared action, with the command's changes."""
    if not actor.plan:
        raise Refused("nothing_declared", actor=actor.name)
    action, codec = actor.plan[0].action, run.game.codec
    if command.changes:
        action = codec.load(merged(codec.dump(action), command.changes), Deed, "act")
    # Whom it names may have left, or hidden, since it was declared.
    viewer, declared = Viewer(run.state, run.sender), set(mentioned(actor.plan[0].action))
    if any(id in declared and not viewer.knows(id) for id in mentioned(action)):  # the GM may have declared it
        raise Refused("unknown_combatant", actor=actor.name, case="declared")
    viewer.require(action)
    return action


def has_action(run: Execution, combatant: AnyCombatant) -> bool:
    """Whether they could still do something this round."""
    rules = run.rules
    planned = bool(combatant.plan) or not run.state.options.in_passes
    return planned and not combatant.is_inert and rules.can_act(combatant) and rules.time_left(combatant) > 0


def has_slot(run: Execution, combatant: AnyCombatant) -> bool:
    """Whether they could still do it in their place in this pass."""
    state = run.state
    if combatant.id in state.held or (state.options.in_passes and combatant.last_pass == state.pass_):
        return False
    return has_action(run, combatant)


def finish(run: Execution, combatant: AnyCombatant) -> None:
    """End a turn or slot, taken or lost. Only after the last slot is it the end of their turn."""
    run.close(Ask.TURN, combatant.id)
    run.moved_on = True
    more = run.state.options.in_passes and has_action(run, combatant)
    if not more:
        run.rules.turn_ending(run, combatant)
        effects.expire(run, Edge.TURN_END, combatant.id)
    run.emit(TurnEnded(combatant.id, more))
    run.marching.pop(combatant.id, None)
