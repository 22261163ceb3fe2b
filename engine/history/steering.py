"""The commands that act on history itself: `undo`, `redo`, `goto`, `cut` and `note`."""

from collections.abc import Hashable

from turnlog.engine.history.tree import History, Node
from turnlog.engine.model.commands import Command, Cut, Goto, Note, Undo
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import INITIATIVE, State
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.sight import is_secret
from turnlog.engine.space.visibility import Viewer
from turnlog.events.combatants import Revealed, Unposted
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.flow import Acted, Asked, Postponed, Rolled
from turnlog.events.ground import Charted, Sighted
from turnlog.events.history import DiceCut, Noted, Redone, Rewound, Undone
from turnlog.events.values import Ask

_ACTIONS = ("act", "auto", "apply", "delay", "end_turn")


def steer(history: History, game: Binding, tip: Node, command: Command, by: str | None) -> Event:
    """The one event of such a command."""
    if isinstance(command, Undo):
        return Undone(_undo(history, tip, command, by).entry.seq)
    if isinstance(command, Goto):
        return Rewound(history.at(command.seq).cursor.entry.seq)
    if isinstance(command, Cut):
        _check_cut(tip, by, game)
        return DiceCut(command.text)
    if isinstance(command, Note):
        return Noted(command.text, (tip.cursor if command.seq is None else history.at(command.seq)).entry.seq)
    if tip.undone is None:
        raise Refused("nothing_to_redo")
    if by is not None and tip.undone.by != by:
        raise Refused("not_yours", case="redo")
    return Redone(tip.undone.left)


def _undo(history: History, tip: Node, command: Undo, by: str | None) -> Node:
    here = tip.cursor
    if here.parent is None:
        raise Refused("nothing_to_undo")
    if by is not None:
        _check_players_undo(tip, here.parent.state, command, by)
    target: Node | None = here.parent
    if here.entry.batch and command.to != "round":  # a correction is taken back whole
        target = history.at(here.entry.batch - 1).cursor
    elif command.to == "action":
        target = next((before for node, before in here.steps() if node.entry.command.get("do") in _ACTIONS), None)
    elif command.to == "turn":
        target = _before_latest_turn(here)
    elif command.to == "round":
        target = here.first_in_round(here.parent.state.round) if here.parent.state.round else None
    if target is None:
        raise Refused("nothing_to_undo", unit=command.to, case="unit")
    return target


def _turn_of(state: State) -> Hashable:
    return (state.round, state.pass_, state.turn) if state.pass_ and state.phase is Phase.RESOLUTION else None


def _before_latest_turn(here: Node) -> Node | None:
    """The node just before the first command of the latest turn. A turn taken unasked belongs to what set it off."""
    target = None
    for node, before in here.steps():
        if target is not None and _turn_of(before.state) != _turn_of(target.state):
            break
        if _turn_of(before.state) is not None:
            target = before
        elif any(isinstance(event, Acted) for event in node.entry.events):
            return before
    return target


def _check_players_undo(tip: Node, before: State, command: Undo, by: str) -> None:
    entry = tip.cursor.entry
    if command.to != "step" or entry.by != by or (tip.undone is not None and tip.undone.by == by):
        raise Refused("not_yours", case="undo")
    if any(_teaches(event, before, by) for event in entry.events):
        raise Refused("seen_too_much", case="undo")


def _teaches(event: Event, before: State, player: str) -> bool:
    if isinstance(event, Sighted | Charted):
        return not Viewer(before, player).sides.isdisjoint(event.sides if isinstance(event, Sighted) else [event.side])
    if isinstance(event, Rolled | Revealed):
        return True
    other = before.combatants.get(getattr(event, "actor", None) or "")
    if other is None or other.player == player:
        return False
    if isinstance(event, Asked):
        return event.kind is Ask.REACT or (
            event.kind is Ask.ROLL and is_secret(before, other) and event.purpose != INITIATIVE
        )
    is_foes_post = isinstance(event, Unposted) and other.side not in Viewer(before, player).sides
    return is_foes_post or (other.secret and isinstance(event, Acted | Postponed))


def _check_cut(tip: Node, by: str | None, game: Binding) -> None:
    state = tip.state
    if state.interrupted:
        raise Refused("action_open", case="cut")
    if by is None or state.phase is Phase.SETUP:
        return
    if state.phase is not Phase.DESCRIPTION:
        raise Refused("wrong_phase", case="cut")
    check_unplayed(game, tip)


@revisable
def check_unplayed(game: Binding, tip: Node) -> None:
    """Refuse a player's cut in a round that some line has played into, as they may have seen its dice there."""
    if tip.played >= tip.state.round:
        raise Refused("seen_too_much", case="played")
