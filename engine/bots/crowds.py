"""Running off, as bystanders and the beaten do: they make for the doors, defend themselves, and attack nobody."""

from collections.abc import Iterator

from turnlog.engine.bots.leads import way_out
from turnlog.engine.bots.sight import as_known_to
from turnlog.engine.model.commands import Act, Command, Decline
from turnlog.engine.model.state import FLEEING, AnyCombatant
from turnlog.engine.play.action import OpenDoor
from turnlog.engine.play.execution import Dilemma, Execution, by_default
from turnlog.engine.space.geometry import distance
from turnlog.events.combatants import EffectStarted
from turnlog.events.values import Ask, Deed, Effect

_SAFE = 30  # metres


def bystander(run: Execution, dilemma: Dilemma) -> Iterator[Command]:
    """The chooser for a bystander."""
    if dilemma.kind is Ask.REACT:
        yield from [] if dilemma.purpose == "defence" else [Decline(dilemma.actor.id)]
    else:
        yield from flight(run, dilemma)


def flight(run: Execution, dilemma: Dilemma) -> Iterator[Command]:
    """The commands by which somebody runs off. One who is far enough already, or sees no danger, does nothing."""
    actor, id = run[dilemma.actor.id], dilemma.actor.id
    if actor.at and (not (danger := run.dreaded(actor)) or distance(actor.at, danger) > _SAFE):
        yield from by_default(run, dilemma)
    for action in _flight(run, dilemma.actor):
        yield run.rules.declare(id, (action,)) if dilemma.kind is Ask.DECLARE else Act(id, action)


def _flight(run: Execution, actor: AnyCombatant) -> Iterator[Deed]:
    """What the game's own policy would have them do if they were `fleeing`, once a door in their way is open."""
    play = as_known_to(run, actor)
    if (door := way_out(play, play[actor.id]).door) and OpenDoor.tag in run.game.codec.actions:
        yield run.game.codec.load({"action": OpenDoor.tag, "door": door}, Deed, OpenDoor.tag)
    play.record(EffectStarted(actor.id, Effect(FLEEING)))
    yield from (action for action in play.rules.policy(play, play[actor.id]) if not action.attack)
