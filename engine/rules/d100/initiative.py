"""The roll for initiative."""

from functools import partial

from turnlog.engine.rules.d100 import fate
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.ruleset import Term, Throw, total


def throw(play: Play, fighter: Fighter) -> Throw:
    """1d10 + AB. A talent may add to it, or bring more dice, of which the best counts."""
    own, dice = profile(play, fighter), 1
    keenness = [Term(trait.tag, more) for trait in own.traits if (more := trait.initiative(own))]
    bonus = (*own.bonus_terms("ag", "ab"), *keenness, *play.bonuses(fighter, "initiative"))
    if fate.seizes_initiative(play, fighter):
        return Throw("initiative", 0, 10, bonus=(Term("fate", 10), *bonus))
    for trait in own.traits:
        dice = trait.initiative_dice(dice)
    return Throw("initiative", dice, 10, bonus=bonus, judge=partial(_best_of, total(bonus)) if dice > 1 else None)


def _best_of(bonus: int, faces: tuple[int, ...]) -> tuple[int, None]:
    return max(faces) + bonus, None
