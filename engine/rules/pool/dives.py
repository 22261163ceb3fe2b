"""A dodge's own movement: the dive to a point, or into cover."""

from turnlog.engine.rules.pool.actions.defences import Dodge
from turnlog.engine.rules.pool.actions.movement import metres_to, past_a_jog, travel
from turnlog.engine.rules.pool.conditions import clinches
from turnlog.engine.rules.pool.plans import set_aside
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import HELD, Deed, Refused, revisable


def dive(play: Play, fighter: Fighter, defence: Deed | None = None, *, caught: bool = False) -> None:
    """Move somebody who has just been attacked: as their `defence` says, or else by their next declared dive."""
    declared = next_declared(play, fighter, defence)
    chosen = defence if isinstance(defence, Dodge) and defence.is_dive else declared
    if chosen and chosen.is_dive and not (caught or fighter.down or clinches(fighter) or _is_still(play, fighter)):
        try:
            metres = metres_to(play, fighter, chosen.to)
        except Refused:  # a door has been shut since they declared it
            return
        if past_a_jog(play, fighter, metres) is None:  # they may have moved away since
            travel(play, fighter, chosen.to, metres, chosen.cover or 0)


def _is_still(play: Play, fighter: Fighter) -> bool:
    return play.rules.is_under(fighter, HELD) or play.rules.is_helpless(fighter)


@revisable
def next_declared(play: Play, fighter: Fighter, defence: Deed | None) -> Dodge | None:
    """Use up their next declared dive, which needs no dodge roll."""
    if declared := next(iter(_pending(fighter)), None):
        set_aside(play, fighter, dived=len(_declared(fighter)) - len(_pending(fighter)) + 1)
    return declared


def dive_unattacked(play: Play) -> None:
    """As the round ends, make the dives that no attack has drawn."""
    for fighter in play.state.combatants.all():
        for _ in _pending(fighter):
            dive(play, play[fighter.id])


def _declared(fighter: Fighter) -> list[Dodge]:
    return [each for each in fighter.declared or () if isinstance(each, Dodge) and each.is_dive]


def _pending(fighter: Fighter) -> list[Dodge]:
    reserve = fighter.status.reserve
    return _declared(fighter)[reserve.dived :] if reserve else []
