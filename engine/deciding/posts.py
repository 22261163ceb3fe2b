"""A turn that is posted in advance. It is checked only when it comes, and as if its player gave it then."""

from functools import partial

from turnlog.engine.deciding import claims, declarations, turns
from turnlog.engine.model.commands import Act, Declare, EndTurn, PostTurn
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import keeping
from turnlog.engine.play.execution import Execution
from turnlog.events.combatants import Posted, Unposted
from turnlog.events.errors import Refused


def post(run: Execution, command: PostTurn) -> None:
    """The `post` command."""
    for action in () if run.options.in_passes else command.actions:  # there, a game may have defences declared
        if getattr(action, "reaction", False):
            raise Refused("reaction_only", action=action.tag, case="declare")
    for member in run.everybody([command.actor]):
        if member.is_inert or run.state.controller(member):
            raise Refused("cannot_act", actor=member.name, case="inert" if member.is_inert else "post")
        run.emit(Posted(member.id, command.actions))


def take_turn(run: Execution, actor: AnyCombatant) -> None:
    """Take the posted actions in order, and end the turn. At one that is refused, leave the rest of it open."""
    id = actor.id
    if _is_overruled(run, actor):
        return
    run.emit(Unposted(id))
    for action in actor.posted:
        if not _fits(run, actor, Act(id, action)):
            run.emit(Unposted(id, fits=False))
            return
        keeping.tidy(run)
        if run.state.turn != id or not turns.has_slot(run, run[id]):
            return
    turns.carry_out(run, run[id], EndTurn(id))


def declare(run: Execution, actor: AnyCombatant) -> None:
    """Declare the posted actions, unless that is refused."""
    if not _is_overruled(run, actor):
        run.emit(Unposted(actor.id, fits=_fits(run, actor, run.rules.declare(actor.id, actor.posted))))


def _is_overruled(run: Execution, actor: AnyCombatant) -> bool:
    """Whoever has come to control them is asked instead."""
    if controlled := run.state.controller(actor) is not None:
        run.emit(Unposted(actor.id, fits=False))
    return controlled


def _fits(run: Execution, actor: AnyCombatant, command: Act | Declare) -> bool:
    sender, run.sender = run.sender, actor.player
    try:
        return run.attempt(partial(_give, run, run[actor.id], command)) is None
    finally:
        run.sender = sender


def _give(run: Execution, actor: AnyCombatant, command: Act | Declare) -> None:
    run.viewer.require(command)
    claims.check(run, command)
    if isinstance(command, Declare):
        declarations.declare_for(run, actor, command)
    else:
        turns.carry_out(run, actor, command)
