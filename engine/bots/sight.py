"""The fight as one combatant knows it, which is all that a bot with tactics may go by."""

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.execution import Execution
from turnlog.engine.space.knowledge import known_state, plain_sheet
from turnlog.engine.space.visibility import Viewer
from turnlog.events.frozen import copy_with
from turnlog.events.sheets import Sheet, Status

_OWN_SEAT = ""  # no player has this name


def as_known_to(run: Execution, actor: AnyCombatant) -> Execution:
    """A trial on what a player of that combatant alone would see. A foe who is hurt has 1 damage."""
    rules, lineup, guesses = run.rules, run.state.combatants, dict[tuple[int, bool], tuple[Sheet, Status]]()
    plain = plain_sheet(rules.sheet, actor.sheet)

    def guess(other: AnyCombatant) -> tuple[Sheet, Status]:
        key = id(other.sheet), other.status.damage > 0
        if key not in guesses:
            status = rules.fresh(sheet := rules.apparent_sheet(other.sheet, plain))
            guesses[key] = sheet, status.with_damage(1) if other.status.damage else status
        return guesses[key]

    seated = lineup.with_member(copy_with(lineup[actor.id], player=_OWN_SEAT))
    viewer = Viewer(copy_with(run.state, combatants=seated), _OWN_SEAT)
    trial = run.trial(known_state(viewer, guess, rules))
    trial.marching = dict(run.marching)
    return trial
