"""The option `claims: scene`: a seat claims no more cover than the scene has where it ends."""

from functools import reduce

from turnlog.engine.deciding.turns import declared_action
from turnlog.engine.model.commands import Act, Command, Declare, React
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.vintages import revisable
from turnlog.engine.space.geometry import Spot
from turnlog.engine.space.knowledge import known_features
from turnlog.engine.space.shelter import cover_at
from turnlog.events.errors import Refused
from turnlog.events.values import Deed

_DESTINATIONS = ("to", "moving")


@revisable
def check(run: Execution, command: Command) -> None:
    """Refuse a player's action whose `cover` no feature gives."""
    if run.sender is None or run.state.options.claims != "scene" or not isinstance(command, Act | React | Declare):
        return
    for member in run.state.members(command.actor):
        if isinstance(command, Declare):
            actions = command.actions
        elif command.action:
            actions = (command.action,)
        else:
            actions = (declared_action(run, member, command),) if isinstance(command, Act) and command.changes else ()
        for nth, action in enumerate(actions, 1):
            if claimed := getattr(action, "cover", None):
                _check_cover(run, member.name, claimed, reduce(_end_of, actions[:nth], member.at))


def _end_of(start: Spot | None, action: Deed) -> Spot | None:
    return next((spot for key in _DESTINATIONS if isinstance(spot := getattr(action, key, None), tuple)), start)


def _check_cover(run: Execution, name: str, claimed: object, at: Spot | None) -> None:
    if isinstance(claimed, int) and claimed > (most := cover_at(known_features(run.viewer), at)):
        raise Refused("no_such_cover", actor=name, most=most, claimed=claimed)
