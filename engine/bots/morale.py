"""When a bot breaks off."""

from turnlog.engine.model.state import AnyCombatant, State
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.space.sight import is_known

_ODDS = {"cautious": 2, "steady": 3}  # to one, against them


def is_beaten(rules: AnyRuleset, state: State, fighter: AnyCombatant) -> bool:
    """Whether `auto` breaks off: they are half spent, half their side is down, and foes far outnumber the rest."""
    odds = _ODDS.get(fighter.orders.tactics or state.options.default_tactics)
    if not (odds and fighter.status.damage and rules.has_wits) or fighter.body or state.controller(fighter):
        return False
    own = [each.down for each in state.combatants.all() if each.side == fighter.side and not each.is_inert]
    foes = sum(
        each.side != fighter.side and each.fights and is_known(fighter.side, each) for each in state.combatants.all()
    )
    if 2 * sum(own) < len(own) or foes < odds * own.count(False) or rules.is_dauntless(fighter):
        return False
    capacity: int | None = rules.shown(fighter).get("capacity")
    return capacity is not None and 2 * fighter.status.damage >= capacity
