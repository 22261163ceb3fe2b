"""Powers that take several actions."""

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import keeping
from turnlog.engine.play.execution import Execution
from turnlog.events.combatants import EffectEnded, Readied
from turnlog.events.powers import Special
from turnlog.events.values import Effect, Moment

_READIED = "readied"


def take_one(run: Execution, user: AnyCombatant, special: Special, label: str) -> bool:
    """Make one more step, and say whether it is the last. A round without one loses those that were made."""
    before = [each for each in run[user.id].effects if (each.name, each.item) == (_READIED, label)]
    made = 1 + sum(each.amount for each in before)
    for each in before:
        run.emit(EffectEnded(user.id, each))
    if made >= special.steps:
        return True
    keeping.count_use(run, user, special.uses, label, counts=False)
    if special.cost:
        keeping.pay(run, run[user.id], special.cost, label)
    run.emit(Readied(user.id, label, special.steps - made))
    run.afflict(user, Effect(_READIED, condition=False, item=label, amount=made, until=Moment(run.state.round + 1)))
    return False
