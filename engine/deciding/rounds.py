"""The round: after any command, it runs on through the phases until it needs somebody."""

from collections.abc import Callable

from turnlog.engine.deciding import autopilot, declarations, initiative, posts, turns
from turnlog.engine.deciding.prompts import awaited, wait_for
from turnlog.engine.deciding.sheet_edits import check_cover
from turnlog.engine.model.commands import Describe, End, Roll, Start
from turnlog.engine.model.phases import Phase
from turnlog.engine.play import applying, effects, keeping
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.vintages import revisable
from turnlog.events import flow
from turnlog.events.errors import Refused
from turnlog.events.values import Ask, Edge

MAX_PASSES = 100  # so that a round ends even if `goes_again` never says no


def start(run: Execution, command: Start) -> None:
    """The `start` command."""
    if run.state.phase is not Phase.SETUP:
        raise Refused("wrong_phase", waiting=awaited(run), case="started")
    run.close(Ask.START)
    _open_round(run)


def describe(run: Execution, command: Describe) -> None:
    """The `describe` command."""
    if run.state.phase is Phase.SETUP and not may_describe_in_setup(run):
        raise Refused("wrong_phase", case="setup")
    for feature in command.features or ():
        check_cover(run.game, feature.cover)
    run.close(Ask.DESCRIBE)
    run.emit(flow.Described(command.text, command.notes, command.features, command.modifiers))


@revisable
def may_describe_in_setup(run: Execution) -> bool:
    """Where rounds do not wait to be described, setup is the only time for it."""
    return not run.options.descriptions


def roll_initiative(run: Execution, command: Roll) -> None:
    """The `roll` command while no action is open."""
    members = {member.id for member in run.everybody([command.actor])}
    for prompt in run.state.waiting:
        if prompt.kind is Ask.ROLL and prompt.actor in members:
            initiative.answer(run, prompt.actor, command)
            return
    raise Refused("not_awaited", actor=run.viewer.name_of(command.actor), waiting=awaited(run), case="roll")


def end(run: Execution, command: End) -> None:
    """The `end` command."""
    run.close_all()
    run.emit(flow.FightEnded())


def advance(run: Execution) -> None:
    """Run on. Each phase's function takes one step and says so, or else leaves its prompts open."""
    keeping.tidy(run)
    while _STEPS[run.state.phase](run):
        keeping.tidy(run)


def _open_round(run: Execution) -> None:
    state = run.state
    # After a round that waited for nobody the GM is always asked, or rounds would turn over for ever.
    described = not state.options.descriptions and state.waited
    run.emit(flow.RoundStarted(state.round + 1, described, run.rules.initiative_each_round))


def _in_setup(run: Execution) -> bool:
    wait_for(run, [(Ask.START, None)])
    return False


def _in_description(run: Execution) -> bool:
    if run.state.described:
        run.emit(flow.DeclarationOpened())
        run.rules.round_starting(run)
        return True
    early = not run.rules.initiative_each_round or initiative.is_known(run)
    wait_for(run, [(Ask.DESCRIBE, None)], initiative.settle(run) if early else [])
    return False


def _in_declaration(run: Execution) -> bool:
    first = not run.rules.initiative_each_round or run.state.options.declare_order == "reverse"
    rolls = initiative.settle(run) if first else []
    ids = [] if rolls else declarations.undeclared(run)
    if poster := next((run[id] for id in ids if run[id].posted), None):
        posts.declare(run, poster)
        return True
    if rolls or ids:
        wait_for(run, [] if rolls else [(Ask.DECLARE, id) for id in ids], rolls)
        return False
    run.close_all()
    run.rules.declarations_closed(run)
    run.emit(flow.ResolutionOpened())
    for each in run.state.combatants.all():
        if (
            (each.effects or run.has_house_rules)
            and (run.state.options.in_passes or each.is_inert)
            and each.id in run.state.combatants
        ):
            applying.recur(run, run[each.id])
    return True


def _in_resolution(run: Execution) -> bool:
    state = run.state
    if state.pass_ == 0:
        if run.rules.initiative_each_round and (rolls := initiative.settle(run)):
            wait_for(run, [], rolls)
            return False
        run.emit(flow.PassStarted(1))
        return True
    for holder in state.held:
        if not turns.has_action(run, run[holder]):
            run.close(Ask.HELD, holder)
            run.emit(flow.Forfeited(holder, held=True))
            return True
    if state.turn is not None:
        return _in_turn(run, state.turn)
    if state.queue:
        _follow_shifts(run)
        _next_in_line(run, run.state.queue[0])
    elif state.held:
        wait_for(run, [(Ask.HELD, id) for id in state.held])
        return False
    else:
        _close_pass(run)
    return True


def _in_turn(run: Execution, id: str) -> bool:
    actor = run[id]
    if not turns.has_slot(run, actor):
        turns.finish(run, actor)
    elif not autopilot.answer_turn(run, actor):
        wait_for(run, [(Ask.TURN, id), *((Ask.HELD, holder) for holder in run.state.held)])
        return False
    return True


def _next_in_line(run: Execution, id: str) -> None:
    first, in_passes = run.state.pass_ == 1, run.state.options.in_passes
    if first:
        effects.expire(run, Edge.TURN_START, id)
        keeping.tidy(run)
    if id not in run.state.combatants:  # their summoning has just run out
        return
    if first and not in_passes and (run[id].effects or run.has_house_rules):
        applying.recur(run, run[id])
    if (first or not in_passes) and not run.is_out(run[id]):
        run.rules.turn_starting(run, run[id])
    if turns.has_slot(run, run[id]):
        run.emit(flow.TurnStarted(id))
    else:
        turns.finish(run, run[id])


def _close_pass(run: Execution) -> None:
    state = run.state
    run.marching = {}
    if state.later and not any(turns.has_action(run, run[id]) for id in state.later):
        turns.finish(run, run[state.later[0]])
        return
    run.rules.pass_ending(run)
    again = _going_again(run)
    if state.later or again:
        _follow_shifts(run)
        run.emit(flow.PassStarted(state.pass_ + 1, again))
    else:
        effects.expire(run, Edge.ROUND_END)
        _open_round(run)


def _follow_shifts(run: Execution) -> None:
    if run.state.unsorted:
        initiative.reorder(run)


def _going_again(run: Execution) -> tuple[str, ...]:
    state = run.state
    if state.options.in_passes or state.pass_ >= MAX_PASSES:
        return ()
    return tuple(id for id in state.order if not run.is_out(run[id]) and run.rules.goes_again(run, run[id]))


_STEPS: dict[Phase, Callable[[Execution], bool]] = {
    Phase.SETUP: _in_setup,
    Phase.DESCRIPTION: _in_description,
    Phase.DECLARATION: _in_declaration,
    Phase.RESOLUTION: _in_resolution,
    Phase.ENDED: lambda run: False,
}
