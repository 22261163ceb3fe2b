"""Answering for a combatant: `auto`, commands to a group, and the standing order to take declared actions."""

from collections.abc import Iterable
from functools import partial
from itertools import chain, takewhile

from turnlog.engine.deciding import declarations, initiative, tactics, turns
from turnlog.engine.deciding.prompts import awaited
from turnlog.engine.model.commands import Act, Auto, Delay, EndTurn
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.action import Action
from turnlog.engine.play.execution import Execution
from turnlog.engine.space.visibility import Viewer
from turnlog.events.errors import Refused
from turnlog.events.values import Ask


def auto(run: Execution, command: Auto) -> None:
    """The `auto` command. A turn itself is played by `answer_turn`, as the round goes on."""
    members = {member.id: member for member in run.play.everybody([command.actor])}
    prompts = [(prompt.kind, prompt.actor) for prompt in run.state.waiting if prompt.actor in members]
    if not prompts:
        raise Refused("not_awaited", actor=run.viewer.name_of(command.actor), waiting=awaited(run), case="auto")
    run.march(command, command.actor)
    if run.state.turn in members:
        return
    if prompts[0][0] is Ask.DECLARE:
        for member in members.values():
            if member.declared is None and declarations.takes_part(run, member):
                _declare(run, member)
    for kind, id in prompts:
        if kind is Ask.ROLL and id:
            initiative.answer(run, id, None)
        elif kind is Ask.HELD and id and not run.waited and turns.has_action(run, run[id]):
            _play_on(run, run[id])
    run.marching = {}


def answer_turn(run: Execution, actor: AnyCombatant) -> bool:
    """Do one thing in somebody's turn without asking, if they have been told to. Says whether it did."""
    order = run.marching.get(actor.id)
    if isinstance(order, Auto):
        if not run.waited:
            _play_on(run, actor)
            return True
        run.marching = {}
    elif isinstance(order, Act | Delay | EndTurn):
        del run.marching[actor.id]
        if run.attempt(partial(turns.carry_out, run, actor, order, whole_turn=True)):
            return True
        run.marching = {}
    return actor.orders.turn == "declared" and bool(actor.plan) and _as_declared(run, actor)


def _as_declared(run: Execution, actor: AnyCombatant) -> bool:
    """Take the declared action as its own player would, whoever's command led here."""
    sender, run.sender = run.sender, actor.player
    try:
        return run.attempt(partial(turns.carry_out, run, actor, Act(actor.id)))
    finally:
        run.sender = sender


def _declare(run: Execution, actor: AnyCombatant) -> None:
    weighs = tactics.has_tactics(run, actor)
    commands = tactics.declarations(run, actor) if weighs else run.rules.declarations(run.play, actor)
    for command in chain(commands, [run.rules.declare(actor.id, ())]):
        if run.attempt(partial(declarations.declare_for, run, actor, command, tentative=weighs)):
            return


def _play_on(run: Execution, actor: AnyCombatant) -> None:
    if not (_by_tactics if tactics.has_tactics(run, actor) else _by_policy)(run, actor):
        turns.carry_out(run, actor, EndTurn(actor.id))


def _by_policy(run: Execution, actor: AnyCombatant) -> bool:
    return _keeps_to_plan(run, actor) or _takes_one(run, actor, run.rules.policy(run.play, actor))


def _by_tactics(run: Execution, actor: AnyCombatant) -> bool:
    """What a person declared for them stands. What they declared by `auto` is weighed again, as the fight has moved."""
    if not actor.tentative and _keeps_to_plan(run, actor):
        return True
    play = tactics.as_known_to(run, actor)
    if ranked := tactics.ranked(run, play, actor):
        wanted = takewhile(lambda prospect: prospect.actions, ranked)
        return _takes_one(run, actor, (prospect.actions[0] for prospect in wanted))
    return _keeps_to_plan(run, actor) or _takes_one(run, actor, run.rules.policy(play, play[actor.id]))


def _keeps_to_plan(run: Execution, actor: AnyCombatant) -> bool:
    return bool(actor.plan) and _as_declared(run, actor)


def _takes_one(run: Execution, actor: AnyCombatant, actions: Iterable[Action]) -> bool:
    return any(run.attempt(partial(_with_progress, run, actor, Act(actor.id, action))) for action in actions)


def _with_progress(run: Execution, actor: AnyCombatant, command: Act) -> None:
    """A policy's free action that changes nothing would be chosen for ever."""
    Viewer(run.state, None).require(command)
    turns.carry_out(run, actor, command)
    after = run[actor.id]
    if (after.taken, after.last_pass, after.effects, after.status) == (
        actor.taken,
        actor.last_pass,
        actor.effects,
        actor.status,
    ) and not run.waited:
        raise Refused("no_progress")
