"""What a bot would do: by the game's plain policy, or by its prospects, weighed by temperament."""

from collections.abc import Iterator
from itertools import takewhile

from turnlog.engine.bots.crowds import bystander
from turnlog.engine.bots.sight import as_known_to
from turnlog.engine.deciding.autopilot import temperament
from turnlog.engine.model.commands import Act, Command, Declare
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.execution import Dilemma, Execution, by_default
from turnlog.engine.play.prospect import Prospect
from turnlog.events.values import Ask

# What a point of gain weighs, and by temperament a point of risk.
GAIN, RISK = 4, {"cautious": 10, "steady": 3, "reckless": 1}


def bot(run: Execution, dilemma: Dilemma) -> Iterator[Command]:
    """The chooser of a new `auto`."""
    actor = dilemma.actor
    weighs = temperament(run, actor) != "plain"
    if actor.is_bystander:
        yield from bystander(run, dilemma)
    elif weighs and dilemma.kind is not Ask.REACT:
        yield from _declarations(run, actor) if dilemma.kind is Ask.DECLARE else _by_tactics(run, actor)
    elif dilemma.kind is not Ask.REACT:
        play = as_known_to(run, actor) if run.state.ground.matters else run  # there, even weighing a move is logged
        yield from run.rules.declarations(play, actor) if dilemma.kind is Ask.DECLARE else _by_policy(play, actor)
    yield from by_default(run, dilemma)


def _by_policy(play: Execution, actor: AnyCombatant) -> Iterator[Act]:
    if actor.plan and getattr(actor.plan[0].action, "to", None) not in play.space.taken(actor) - {actor.at}:
        yield Act(actor.id)
    yield from (Act(actor.id, action) for action in play.rules.policy(play, actor))


def _by_tactics(run: Execution, actor: AnyCombatant) -> Iterator[Act]:
    """What a person declared for them stands. What they declared by `auto` is weighed again, as the fight has moved."""
    if actor.plan and not actor.tentative:
        yield Act(actor.id)
    play = as_known_to(run, actor)
    if ranked := _ranked(play, actor):
        yield from (Act(actor.id, each.actions[0]) for each in takewhile(lambda each: each.actions, ranked))
    else:
        yield from _by_policy(play, play[actor.id])


def _declarations(run: Execution, actor: AnyCombatant) -> Iterator[Declare]:
    play = as_known_to(run, actor)
    for prospect in _ranked(play, actor):
        yield run.rules.declare(actor.id, prospect.actions, **prospect.declaring)
    yield from run.rules.declarations(play, play[actor.id])


def _ranked(play: Execution, actor: AnyCombatant) -> list[Prospect]:
    """Their prospects, the best first. Of equals, the one that the ruleset gave first."""
    weight, found = RISK[temperament(play, actor)], play.rules.prospects(play, play[actor.id])
    return sorted(found, key=lambda prospect: weight * prospect.risk - GAIN * prospect.gain)
