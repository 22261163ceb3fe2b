"""Powers that answer an attack."""

from contextlib import suppress

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import specials
from turnlog.engine.play.action import UseSpecial
from turnlog.engine.play.execution import Execution, Suspended
from turnlog.events.errors import Refused


def ready(run: Execution, defender: AnyCombatant, attacker: AnyCombatant) -> list[str]:
    """The names of those that they could use now. None answers another, or two could go on for ever."""
    if run.in_an_answer:
        return []

    def could(name: str) -> bool:
        trial = run.trial()
        trial.anyway = False
        with suppress(Suspended):
            return not trial.attempt(lambda: answer(trial, defender, UseSpecial(name), attacker))
        return True

    return [name for name, special in run[defender.id].sheet.specials.items() if special.reaction and could(name)]


def answer(run: Execution, defender: AnyCombatant, action: UseSpecial, attacker: AnyCombatant) -> int:
    """Use one, and return the successes of its user's test. Without such a test it stops nothing."""
    defender = run[defender.id]
    special = action.special(defender)
    if action.at or action.targets not in ((), (attacker.id,)):
        raise Refused("bad_target", name=action.name, case="reaction")
    run.in_an_answer = True
    try:
        successes = specials.use(run, special, action.name, defender, [run[attacker.id]], None, None)
    finally:
        run.in_an_answer = False
    return successes if special.user_tests else 0
