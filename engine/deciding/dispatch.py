"""From a command to its events: who may give it, when, and what follows."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from turnlog.engine.deciding import autopilot, building, claims, declarations, posts, roster, rounds, rulings, turns
from turnlog.engine.deciding.prompts import awaited, unable
from turnlog.engine.model import commands as c
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import State
from turnlog.engine.play import applying, keeping
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.execution import Execution, Suspended
from turnlog.engine.space.visibility import Viewer
from turnlog.events.combatants import Applied, Joined, Moved, Revealed
from turnlog.events.errors import Refused
from turnlog.events.flow import Asked, CutShort
from turnlog.events.frozen import FrozenDict
from turnlog.events.ground import Built
from turnlog.events.marks import Mark, marked
from turnlog.events.powers import Uses
from turnlog.events.values import Ask

_MOST_CUTS = 20  # a hook that always rolls and then refuses would be cut short for ever
_ANSWERS: dict[Ask, tuple[type[c.Command], ...]] = {
    Ask.ROLL: (c.Roll, c.Auto),
    Ask.REACT: (c.React, c.Decline, c.Auto),
    Ask.DECLARE: (c.Declare, c.Auto),
    Ask.TURN: (c.Act, c.Delay, c.EndTurn, c.Auto),
    Ask.HELD: (c.Act, c.Delay, c.EndTurn, c.Auto),
}


def authorise(state: State, command: c.Command, by: str | None) -> None:
    """Refuse a command that names an unknown combatant, or that its sender may not give."""
    viewer = Viewer(state, by)
    if by is not None:
        if not viewer.sides:
            raise Refused("spectator")
        if command.gm_only:
            raise Refused("gm_only", command=command.tag, case="command")
        if getattr(command, "modifiers", ()):
            raise Refused("gm_only", case="modifiers")
        if getattr(command, "anyway", False):
            raise Refused("gm_only", case="anyway")
    if not isinstance(command, c.Join):  # its orders may name somebody who is still to join
        viewer.require(command)
    if by is not None and (actor := getattr(command, "actor", None)):
        require_owner(viewer, actor)
        if isinstance(command, c.SetOrders) and any(each.player != by for each in state.members(actor)):
            raise Refused("not_yours", actor=viewer.name_of(actor), case="orders")  # they would outlast the control
        for key in _gm_arguments(state, command):
            raise Refused("gm_only", field=key, case="argument")


def _gm_arguments(state: State, command: c.Command) -> Iterator[str]:
    for action in getattr(command, "actions", None) or filter(None, [getattr(command, "action", None)]):
        yield from (key for key in marked(action.__class__, Mark.GM) if getattr(action, key) is not None)
    if isinstance(command, c.Act) and command.changes:
        for step in (step for member in state.members(command.actor) for step in member.plan[:1]):
            yield from (key for key in marked(step.action.__class__, Mark.GM) if key in command.changes)


def require_owner(viewer: Viewer, actor: str) -> None:
    """Refuse a player who does not play that combatant, or all of that group."""
    seen = viewer.find(actor)
    if any(viewer.state.player_of(member) != viewer.player for member in viewer.state.members(actor)):
        raise Refused("not_yours", actor=seen[0].name if len(seen) == 1 else actor, case="combatant")


def answers(state: State, command: c.Command, prompt: Asked) -> bool:
    """Whether a command is of the kind that a prompt waits for, and is for its combatant."""
    members = state.members(getattr(command, "actor", None) or "")
    return isinstance(command, _ANSWERS.get(prompt.kind, ())) and any(each.id == prompt.actor for each in members)


def check_answer(run: Execution, command: c.Command) -> None:
    """While an action is open, refuse everything but orders, a post, or an answer to one of its prompts."""
    is_answer = any(answers(run.state, command, prompt) for prompt in run.state.waiting)
    if not (is_answer or isinstance(command, c.AT_ANY_TIME)):
        raise Refused("action_open", waiting=awaited(run), case="answer")
    claims.check(run, command)


def carry_out(run: Execution, command: c.Command, *, advance: bool = True) -> None:
    """Carry out a command, and all that follows from it until somebody is needed."""
    handler = (_AFTERWARDS if run.state.phase is Phase.ENDED else HANDLERS).get(command.tag, _too_late)
    claims.check(run, command)
    with suppress(Suspended):
        _never_refused_by_dice(run, handler, command)
        run.moved_on = True
        if run.state.phase is not Phase.SETUP:
            _settle_in(run, command)
        if advance:
            _advance(run)


def _settle_in(run: Execution, command: c.Command) -> None:
    """Give a place to those who lack one, and the scene's cover to those who have only just come to it."""
    starting = isinstance(command, c.Start)
    if starting or not {Joined, Moved, Revealed, Built}.isdisjoint(map(type, run.events)):
        roster.place_the_placeless(run)
    if starting or (isinstance(command, c.Describe) and _is_yet_to_begin(run.state)):
        roster.take_the_scenes_cover(run, run.state.combatants)
    elif isinstance(command, c.Join):
        roster.take_the_scenes_cover(run, [each.id for each in run.state.members(command.id)])


def _is_yet_to_begin(state: State) -> bool:
    return state.round == 1 and not any(each.last_pass for each in state.combatants.all())


def _too_late(run: Execution, command: c.Command) -> None:
    raise Refused("ended", case="fight")


def _heal_afterwards(run: Execution, command: c.Act) -> None:
    """Of all actions, only a special that heals is left once the fight is over."""
    action, user = command.action, run[command.actor]
    if not isinstance(action, UseSpecial) or action.special(user).heal is None or action.special(user).attack:
        raise Refused("ended", case="fight")
    if user.down:
        raise unable(run, user)
    targets = run.everybody(action.targets) or [user]
    if uses := action.special(user).uses:  # there are no more rounds
        keeping.count_use(run, user, Uses(fight=uses.fight), action.name)
    run.emit(Applied(action.name, tuple(each.id for each in targets), user.id))
    run.resolve(action.special(user), action.name, user, targets)


def _end_again(run: Execution, command: c.End) -> None:
    """It gives up a roll that first aid waits on."""
    if not run.state.waiting:
        _too_late(run, command)
    run.close_all()


def _advance(run: Execution) -> None:
    for _ in range(_MOST_CUTS):
        if _never_refused_by_dice(run, rounds.advance):
            return
    rounds.advance(run)


def _never_refused_by_dice(run: Execution, work: Callable[..., object], *arguments: object) -> bool:
    """Do the work, and say whether it was done. Once the seed has rolled, a refusal only cuts it short."""
    try:
        work(run, *arguments)
    except Refused as refusal:
        if not run.drew:
            raise
        run.drew, run.marching = False, {}
        details = FrozenDict((key, str(value)) for key, value in refusal.details.items())
        run.emit(CutShort(refusal.code, str(refusal), FrozenDict(sorted(details.items()))))
        return False
    return True


def _unasked(run: Execution, command: c.React | c.Decline) -> None:
    raise Refused("not_awaited", actor=run.viewer.name_of(command.actor), waiting=awaited(run), case="react")


HANDLERS: dict[str, Callable[[Execution, Any], None]] = {
    c.Join.tag: roster.join,
    c.Leave.tag: roster.leave,
    c.SetOrders.tag: roster.set_orders,
    c.PostTurn.tag: posts.post,
    c.Start.tag: rounds.start,
    c.Describe.tag: rounds.describe,
    c.Build.tag: building.build,
    c.Roll.tag: rounds.roll_initiative,
    c.End.tag: rounds.end,
    c.Declare.tag: declarations.declare,
    c.Act.tag: turns.take,
    c.Delay.tag: turns.take,
    c.EndTurn.tag: turns.take,
    c.React.tag: _unasked,
    c.Decline.tag: _unasked,
    c.Auto.tag: autopilot.auto,
    c.Apply.tag: applying.apply,
    c.Ruling.tag: rulings.ruling,
    c.Adjust.tag: rulings.adjust,
}
_AFTERWARDS: dict[str, Callable[[Execution, Any], None]] = {
    **{kind.tag: HANDLERS[kind.tag] for kind in (c.Apply, c.Ruling, c.Adjust)},
    c.Act.tag: _heal_afterwards,
    c.End.tag: _end_again,
}
