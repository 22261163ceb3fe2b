"""The seats and facings that the GM gives, in a `join` or a `ruling`."""

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.execution import Execution
from turnlog.events.bodies import Post
from turnlog.events.errors import Refused, quoted, suggestion


def vehicle_named(run: Execution, name: str, aboard: str | None, seat: Post | None, id: str) -> AnyCombatant | None:
    """What somebody of that name and id is to be aboard, if anything."""
    if aboard is None and seat:
        raise Refused("cannot_board", actor=name, case="seat")
    if aboard == id:
        raise Refused("cannot_board", actor=name, case="itself")
    if aboard is not None and aboard not in run.state.combatants:
        hint = suggestion(aboard, [each.id for each in run.state.combatants.all() if each.seats])
        raise Refused("cannot_board", actor=name, name=quoted(aboard), hint=hint, case="unknown")
    return None if aboard is None else run[aboard]


def settle(
    run: Execution, actor: AnyCombatant, vehicle: AnyCombatant | None, seat: Post | None, facing: int | None
) -> None:
    """Seat them there, or nowhere, and turn them."""
    if facing is not None:
        if actor.body is None and facing != actor.facing:
            raise Refused("no_facing", actor=actor.name)
        run.riding.turn(actor, facing)
    if vehicle is None:
        run.riding.alight(actor)
    elif (vehicle.id, seat) != (actor.aboard, actor.seat):
        run.riding.board(actor, vehicle, seat)
