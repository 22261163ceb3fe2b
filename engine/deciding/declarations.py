"""The declaration phase of a fight in passes."""

from turnlog.engine.deciding.prompts import awaited, unable
from turnlog.engine.model.commands import Declare
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.execution import Execution
from turnlog.events.errors import Refused
from turnlog.events.flow import Declared
from turnlog.events.values import Ask


def takes_part(run: Execution, combatant: AnyCombatant) -> bool:
    """Whether they may declare in this round."""
    return combatant.first_round <= run.state.round and not combatant.is_inert and run.rules.can_act(combatant)


def undeclared(run: Execution) -> list[str]:
    """Who is asked to declare now."""
    state = run.state
    if not state.options.in_passes:
        return []
    ids = [each.id for each in state.combatants.all() if each.declared is None and takes_part(run, each)]
    if state.options.declare_order == "reverse":
        return [id for id in reversed(state.order) if id in ids][:1]
    return ids


def declare(run: Execution, command: Declare) -> None:
    """The `declare` command. Every member of a group declares the same."""
    state = run.state
    if not state.options.in_passes:
        raise Refused("no_declarations")
    if state.phase is not Phase.DECLARATION:
        raise Refused("wrong_phase", waiting=awaited(run), case="declare")
    members = run.everybody([command.actor])
    able = [each for each in members if takes_part(run, each) and each in state.obeying(command.actor)]
    if not able:
        raise unable(run, members[0])
    asked = {prompt.actor for prompt in state.waiting if prompt.kind is Ask.DECLARE}
    if not any(each.id in asked or each.declared is not None for each in able):
        raise Refused("not_yet", actor=able[0].name, waiting=awaited(run))
    for member in able:
        declare_for(run, member, command)


def declare_for(run: Execution, actor: AnyCombatant, command: Declare, *, tentative: bool = False) -> None:
    """Check and log one combatant's declaration."""
    run.close(Ask.DECLARE, actor.id)
    for action in command.actions:
        if isinstance(action, UseSpecial) and action.name in actor.sheet.specials:
            action.check_unprompted(actor)
    plan = run.rules.plan(run, actor, command)
    for step in plan:
        if step.action.reaction:  # type: ignore[attr-defined]
            raise Refused("reaction_only", action=step.action.tag, case="declare")
    run.emit(Declared(actor.id, command.actions, plan, command.secret, tentative))
