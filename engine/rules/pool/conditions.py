"""The conditions and effects that rules read, and what they make of a fighter."""

from typing import NamedTuple

from turnlog.engine.rules.pool.sheet import Fighter, Play, Sheet
from turnlog.engine.ruleset import Effect, FrozenDict, replace, revisable

FUMBLED, STAKED, CLINCHED = "fumbled", "staked", "clinched"
FRENZIED, FLEEING, TORPOR, DEAD = "frenzied", "fleeing", "torpor", "dead"
BODILESS, HEARTLESS, SILENT, BURNING = "bodiless", "heartless", "silent", "burning"
# Effects that only the bearer's side knows of.
BOOST, AIM, FANGS, DRAINED = "blood_boost", "steady_aim", "fangs_in", "blood_lost"
HOLDER = "holder"  # the `item` of a clinch, for the one who made it


def sheet_now(fighter: Fighter) -> Sheet:
    """Their sheet, with the dots that blood has added."""
    sheet = fighter.sheet
    boosts = {e.item: sheet.dots(e.item) + e.amount for e in fighter.effects if e.name == BOOST and e.item}
    return replace(sheet, traits=FrozenDict({**sheet.traits, **boosts})) if boosts else sheet


def penalty(play: Play, fighter: Fighter) -> int:
    """The dice that wounds take. A frenzy feels none."""
    return 0 if fighter.effects and is_under(play, fighter, FRENZIED) else fighter.status.penalty


class Pace(NamedTuple):
    """Metres in a round."""

    jog: int
    run: int


@revisable
def pace(play: Play, fighter: Fighter) -> Pace:
    """From three levels of damage, wounds slow them. A frenzy feels none."""
    sheet, levels = sheet_now(fighter), fighter.status.damage if penalty(play, fighter) else 0
    run = sheet.run if levels < 3 else {3: sheet.run // 2, 4: min(sheet.jog, sheet.run // 2), 5: 3}.get(levels, 1)
    return Pace(min(sheet.jog, run), run)


def clinches(fighter: Fighter) -> list[Effect]:
    """Their side of each clinch. The bare word, given by a ruling, ties them to nobody and has no rule."""
    return [effect for effect in fighter.effects if effect.name == CLINCHED and effect.other]


def holders(fighter: Fighter) -> list[str]:
    """Who holds them in a clinch."""
    return [effect.other or "" for effect in clinches(fighter) if effect.item != HOLDER]


def amount(fighter: Fighter, name: str) -> int:
    """What an effect of theirs has counted up to."""
    return sum(effect.amount for effect in fighter.effects if effect.name == name)


@revisable
def is_under(play: Play, fighter: Fighter, condition: str) -> bool:
    """Whether they have a condition that has a rule."""
    return fighter.has(condition)
