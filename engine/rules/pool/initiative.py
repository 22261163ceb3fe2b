"""Initiative: a pool of Wits and Alertness, or a die plus Dexterity, Wits and the dots of Celerity that are idle."""

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.conditions import penalty, sheet_now
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import Term, Throw, revisable, total


def throw(play: Play, fighter: Fighter) -> Throw:
    """The roll."""
    if play.options.initiative == "successes":
        pool = rolls.own_pool(play, fighter, ("wits", "alertness"))
        modifiers = play.modifiers(fighter, "initiative", "wits", "alertness")
        return rolls.throw(play, "initiative", pool, [Term("difficulty", 4)], modifiers)
    bonus = [*_rating(play, fighter), Term("wounds", -penalty(play, fighter))]
    bonus += play.bonuses(fighter, "initiative", "dexterity", "wits")
    return Throw("initiative", 1, 10, bonus=rolls.nonzero(bonus))


def tiebreak(play: Play, fighter: Fighter) -> int:
    """What the roll was made with."""
    if play.options.initiative == "successes":
        return sum(map(sheet_now(fighter).dots, ("wits", "alertness")))
    return total(_rating(play, fighter))


def slow_down(play: Play, fighter: Fighter) -> None:
    """As declarations close, an initiative that was rolled before them loses the dots that went on actions."""
    if play.options.initiative == "total" and not fighter.fixed:
        play.shift_initiative(fighter, -busy_celerity(play, fighter))


@revisable
def busy_celerity(play: Play, fighter: Fighter) -> int:
    """The dots that buy extra actions this round, and so do nothing for speed."""
    return fighter.status.reserve.celerity if fighter.status.reserve else 0


def _rating(play: Play, fighter: Fighter) -> list[Term]:
    dots = sheet_now(fighter).dots
    idle = max(0, dots("celerity") - busy_celerity(play, fighter))
    return [Term("dexterity", dots("dexterity")), Term("wits", dots("wits")), Term("celerity", idle)]
