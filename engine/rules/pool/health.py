"""The seventh level and what lies past it: incapacity, torpor and death."""

from collections.abc import Sequence

from turnlog.engine.rules.pool.conditions import DEAD, STAKED, TORPOR, is_under
from turnlog.engine.rules.pool.events import Sank
from turnlog.engine.rules.pool.sheet import KINDS, LEVELS, Fighter, Play
from turnlog.engine.ruleset import Term, replace, revisable

INCAPACITATED = "incapacitated"


def wound(play: Play, target: Fighter, terms: Sequence[Term], kind: str) -> int:
    """Deal levels of damage, and return them."""
    before = play[target.id].status
    if target.sheet.vehicle:
        return play.wound(target, terms, kind="lethal")
    levels = play.wound(target, terms, kind=kind)
    if levels and before.damage + levels >= LEVELS:
        past_the_seventh(play, play[target.id], before.damage + levels - LEVELS, kind)
    return levels


@revisable
def past_the_seventh(play: Play, target: Fighter, levels: int, kind: str) -> None:
    """Levels beyond incapacity turn bashing to lethal, and then bring torpor or death."""
    status, vampire = target.status, target.sheet.kind == "vampire"
    if kind == "bashing" and play.options.bashing_overflow == "lost":
        return
    if kind == "bashing" and (turned := min(levels, status.bashing)):
        play.adjust(target, replace(status, bashing=status.bashing - turned, lethal=status.lethal + turned))
        levels -= turned
    if status.beyond == "dead" or not (levels or (vampire and status.aggravated == LEVELS)):
        return
    if not vampire or kind == "aggravated":
        play.emit(Sank(target.id, "dead"))
    elif status.beyond is None:
        play.emit(Sank(target.id, "torpor"))


def is_down(play: Play, fighter: Fighter) -> bool:
    """Whether wounds, a stake, torpor or death put them out of the fight."""
    if fighter.status.damage >= fighter.sheet.levels or fighter.has(STAKED):
        return True
    return bool(fighter.effects) and (is_under(play, fighter, TORPOR) or is_under(play, fighter, DEAD))


def down_as(fighter: Fighter) -> str | None:
    """In what way they are down, if they are."""
    if not fighter.down:
        return None
    if fighter.sheet.vehicle:
        return "wrecked"
    status, spent = fighter.status, fighter.sheet.kind == "vampire" and fighter.status.damage >= LEVELS
    if status.beyond == DEAD or fighter.has(DEAD) or (spent and status.aggravated == LEVELS):
        return DEAD
    if fighter.has(STAKED):
        return STAKED
    return TORPOR if status.beyond or fighter.has(TORPOR) or (spent and not status.blood) else INCAPACITATED


def can_rise(fighter: Fighter) -> bool:
    """Whether they are an incapacitated vampire, whom blood can bring back. The GM's own `down` is for good."""
    by_wounds = fighter.status.damage >= LEVELS and all(e.item for e in fighter.effects if e.name == "down")
    return by_wounds and fighter.sheet.kind == "vampire" and down_as(fighter) == INCAPACITATED


def healable(fighter: Fighter, kind: str | None) -> int:
    """The levels of that kind and of lighter ones; with no kind, all but the aggravated. The dead have none."""
    kinds = KINDS[: KINDS.index(kind or "lethal") + 1]
    return 0 if down_as(fighter) == DEAD else sum(getattr(fighter.status, each) for each in kinds)
