"""Answering for a combatant: `auto`, commands to a group, and the standing order to take declared actions.

`auto` gives ordinary commands. What they are is up to the run's chooser, and here they are only carried out.
"""

from functools import partial

from turnlog.engine.deciding import declarations, initiative, posts, turns
from turnlog.engine.deciding.prompts import awaited
from turnlog.engine.model.commands import Act, Auto, Command, Declare, Delay, EndTurn
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.execution import Dilemma, Execution
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.visibility import Viewer
from turnlog.events.errors import Refused
from turnlog.events.values import Ask, Tactics

_MOST_ACTS = 12  # in a turn: a free power that always changes something would be chosen for ever


@revisable
def temperament(run: Execution, actor: AnyCombatant) -> Tactics:
    """How `auto` is to fight for them."""
    return actor.orders.tactics or run.state.options.default_tactics


def auto(run: Execution, command: Auto) -> None:
    """The `auto` command. A turn itself is played by `answer_turn`, as the round goes on."""
    obeying = {member.id for member in run.state.obeying(command.actor)}
    members = {member.id: member for member in run.everybody([command.actor]) if member.id in obeying}
    prompts = [(prompt.kind, prompt.actor) for prompt in run.state.waiting if prompt.actor in members]
    if not prompts:
        raise Refused("not_awaited", actor=run.viewer.name_of(command.actor), waiting=awaited(run), case="auto")
    run.march(command, command.actor)
    if run.state.turn in members:
        return
    if prompts[0][0] is Ask.DECLARE:
        for member in members.values():
            if member.declared is None and declarations.takes_part(run, member):
                run.choose(Dilemma(member, Ask.DECLARE, partial(_declare, member)))
    for kind, id in prompts:
        if kind is Ask.ROLL and id:
            initiative.answer(run, id, None)
        elif kind is Ask.HELD and id and not run.waited and turns.has_action(run, run[id]):
            run.choose(Dilemma(run[id], kind, partial(_act, run[id])))
    run.marching = {}


def answer_turn(run: Execution, actor: AnyCombatant) -> bool:
    """Do one thing in somebody's turn without asking, if they have been told to. Says whether it did."""
    if actor.posted and not run.options.in_passes:
        posts.take_turn(run, actor)
        return True
    order = run.marching.get(actor.id)
    if isinstance(order, Auto):
        if not run.waited and run.choose(Dilemma(actor, Ask.TURN, partial(_act, actor))):
            return True
        run.marching = {}
    elif isinstance(order, Act | Delay | EndTurn):
        del run.marching[actor.id]
        if not run.attempt(partial(turns.carry_out, run, actor, order, whole_turn=True)):
            return True
        run.marching = {}
    unasked = (actor.by_post or actor.orders.turn == "declared") and bool(actor.plan)
    return unasked and not run.attempt(partial(_as_declared, run, actor, Act(actor.id)))


def _as_declared(run: Execution, actor: AnyCombatant, command: Act) -> None:
    """Take the declared action as its own player would, whoever's command led here."""
    sender, run.sender = run.sender, actor.player
    try:
        turns.carry_out(run, actor, command)
    finally:
        run.sender = sender


def _declare(actor: AnyCombatant, run: Execution, command: Command) -> None:
    if not isinstance(command, Declare) or command.actor != actor.id:
        raise Refused("bad_choice", actor=actor.name)
    Viewer(run.state, None).require(command)
    declarations.declare_for(run, actor, command, tentative=temperament(run, actor) != "plain")


def _act(actor: AnyCombatant, run: Execution, command: Command) -> None:
    if not isinstance(command, Act | Delay | EndTurn) or command.actor != actor.id:
        raise Refused("bad_choice", actor=actor.name)
    if isinstance(command, Act) and command.action is None:
        _as_declared(run, actor, command)
        return
    acts = sum(isinstance(each, Act) and each.actor == actor.id for each in run.chosen)
    if isinstance(command, Act) and acts > _MOST_ACTS:
        raise Refused("no_progress")
    Viewer(run.state, None).require(command)
    turns.carry_out(run, actor, command)
    if isinstance(command, Act) and not command.end and not run.waited and _marks(run[actor.id]) == _marks(actor):
        raise Refused("no_progress")  # a free action that changes nothing would be chosen for ever


def _marks(actor: AnyCombatant) -> object:
    return actor.taken, actor.last_pass, actor.effects, actor.status
