"""The order `tactics`: a ruleset's prospects, weighed by temperament, in the fight as one combatant knows it."""

from collections.abc import Iterator

from turnlog.engine.model.commands import Declare
from turnlog.engine.model.lineup import Lineup
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.context import AnyPlay
from turnlog.engine.play.execution import Execution
from turnlog.engine.play.later_hooks import hook
from turnlog.engine.play.prospect import Prospect
from turnlog.engine.space.knowledge import known_state, plain_sheet
from turnlog.engine.space.visibility import Viewer
from turnlog.events.frozen import copy_with
from turnlog.events.values import Sheet, Status, Tactics

# What a point of risk weighs, where a point of gain weighs 4.
_GAIN, _RISK = 4, {"cautious": 10, "steady": 3, "reckless": 1}
_OWN_SEAT = ""  # no player has this name


def has_tactics(run: Execution, actor: AnyCombatant) -> bool:
    """Whether `auto` weighs their actions, rather than following the plain policy."""
    return _temperament(run, actor) != "plain"


def _temperament(run: Execution, actor: AnyCombatant) -> Tactics:
    return actor.orders.tactics or run.state.options.default_tactics


def as_known_to(run: Execution, actor: AnyCombatant) -> AnyPlay:
    """A trial with no seed, on what a player of that combatant alone would see. A foe who is hurt has 1 damage."""
    rules, guesses = run.rules, dict[tuple[int, bool], tuple[Sheet, Status]]()
    plain, apparent = plain_sheet(rules.sheet, actor.sheet), hook(rules, "apparent_sheet")

    def guess(other: AnyCombatant) -> tuple[Sheet, Status]:
        key = id(other.sheet), other.status.damage > 0
        if key not in guesses:
            status = rules.fresh(sheet := apparent(other.sheet, plain))
            guesses[key] = sheet, status.with_damage(1) if other.status.damage else status
        return guesses[key]

    seated = [copy_with(each, player=_OWN_SEAT) if each.id == actor.id else each for each in run.state.combatants.all()]
    viewer = Viewer(copy_with(run.state, combatants=Lineup(seated)), _OWN_SEAT)
    trial = run.rehearsal(known_state(viewer, guess))
    trial.marching = dict(run.marching)
    return trial.play


def ranked(run: Execution, play: AnyPlay, actor: AnyCombatant) -> list[Prospect]:
    """Their prospects in that trial, the best first. Of equals, the one that the ruleset gave first."""
    weight = _RISK[_temperament(run, actor)]
    found = run.game.hooks.prospects(play, play[actor.id])
    return sorted(found, key=lambda prospect: weight * prospect.risk - _GAIN * prospect.gain)


def declarations(run: Execution, actor: AnyCombatant) -> Iterator[Declare]:
    """What they would declare, the best first; and then what the plain policy would."""
    play = as_known_to(run, actor)
    for prospect in ranked(run, play, actor):
        yield run.rules.declare(actor.id, prospect.actions, **prospect.declaring)
    yield from run.rules.declarations(play, play[actor.id])
