"""Facing something that causes fear."""

from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import FACED_FEAR, SHAKEN
from turnlog.engine.rules.d100.profile import profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.damage import befall
from turnlog.engine.rules.d100.tables import looked_up
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Effect, Term, Throw


def face(play: Play, fighter: Fighter, foes: list[Fighter]) -> None:
    """Test once against the worst of those foes who is in sight, and again only if a worse one appears."""
    own, faced = profile(play, fighter), fighter.effect(FACED_FEAR)
    seen = (foe for foe in foes if not foe.down and play.space.knows(fighter, foe) and play.space.sees(fighter, foe))
    worst = max((trait.dread() for foe in seen for trait in own.rules.compendium.of(foe)), default=0)
    if worst <= (faced.amount if faced else 0) or own.has(Quirk.FEARLESS):
        return
    play.relieve(fighter, FACED_FEAR)
    play.afflict(fighter, Effect(FACED_FEAR, amount=worst, condition=False))
    degrees = gives_way(play, fighter, worst)
    if degrees and play.options.shock:
        row = play.roll(fighter, Throw("shock", 1, 100, bonus=(Term("degrees", 10 * degrees),))).result
        befall(play, play[fighter.id], looked_up(play.options.shock, row))
    elif degrees:
        play.afflict(fighter, Effect(SHAKEN, amount=worst))


def gives_way(play: Play, fighter: Fighter, rating: int) -> int:
    """Test Willpower against a fear of that rating, and return the degrees of failure."""
    return fails(play, fighter, "fear", "wp", Term("fear", -10 * (rating - 1)))
