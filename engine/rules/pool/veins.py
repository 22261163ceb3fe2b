"""How much blood a body holds, and losing it."""

from turnlog.engine.rules.pool.conditions import DEAD, DRAINED, amount
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import Effect, replace, revisable

_IN_A_MORTAL = 10
MOST = 1_000  # that a sheet can hold
_BY_GENERATION = {12: 11, 11: 12, 10: 13, 9: 14, 8: 15, 7: 20, 6: 30, 5: 40, 4: 50}


def _is_counted(fighter: Fighter) -> bool:
    return fighter.sheet.kind == "vampire" or fighter.sheet.blood > 0 or fighter.status.blood > 0


def left(fighter: Fighter) -> int:
    """The points in them. A mortal whose sheet does not say began with ten, and a vehicle has none."""
    if fighter.sheet.vehicle:
        return 0
    return fighter.status.blood if _is_counted(fighter) else max(0, _IN_A_MORTAL - amount(fighter, DRAINED))


@revisable
def room(play: Play, fighter: Fighter) -> int:
    """The points that they can still take in. Only a sheet that names a generation sets a limit."""
    sheet = fighter.sheet
    most = max(sheet.blood, _BY_GENERATION.get(sheet.generation, _IN_A_MORTAL)) if sheet.generation else MOST
    return max(0, most - fighter.status.blood)


def bleed(play: Play, victim: Fighter, points: int) -> int:
    """Take up to so many points out of them, and return how many. A mortal dies of the last."""
    has, counted = left(victim), _is_counted(victim)
    if not (points := min(points, has)):
        return 0
    if counted:
        play.adjust(victim, replace(victim.status, blood=has - points))
    else:
        play.relieve(victim, DRAINED)
        play.afflict(victim, Effect(DRAINED, condition=False, amount=amount(victim, DRAINED) + points))
    if points == has and (victim.sheet.kind == "mortal" or not counted):
        play.afflict(victim, Effect(DEAD))
    return points
