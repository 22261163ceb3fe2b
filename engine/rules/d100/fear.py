"""Facing something that causes fear."""

from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import FACED_FEAR, SHAKEN, SHOCKED
from turnlog.engine.rules.d100.profile import is_fearless, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.damage import befall
from turnlog.engine.rules.d100.tables import looked_up
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Edge, Effect, EffectEnded, Term, Throw, revisable


def face(play: Play, fighter: Fighter, foes: list[Fighter]) -> None:
    """Test once against the worst of those foes who is in sight, and again only if a worse one appears."""
    own, faced = profile(play, fighter), fighter.effect(FACED_FEAR)
    seen = (foe for foe in foes if not foe.down and play.space.knows(fighter, foe) and play.space.sees(fighter, foe))
    if own.has(Quirk.JADED):
        seen = (foe for foe in seen if profile(play, foe).has(Quirk.HOLY))
    worst = max((trait.dread() for foe in seen for trait in own.rules.compendium.of(foe)), default=0)
    if worst <= (faced.amount if faced else 0) or is_fearless(play, own):
        return
    play.relieve(fighter, FACED_FEAR)
    play.afflict(fighter, Effect(FACED_FEAR, amount=worst, condition=False))
    degrees = gives_way(play, fighter, worst)
    if degrees and play.options.shock:
        _shock(play, play[fighter.id], degrees)
    elif degrees:
        play.afflict(fighter, Effect(SHAKEN, amount=worst))


def _shock(play: Play, fighter: Fighter, degrees: int) -> None:
    """A roll past the table's end is its last row. What comes with `shaken` is marked, so as to go with it."""
    rows = play.options.shock
    number = play.roll(fighter, Throw("shock", 1, 100, bonus=(Term("failure_degrees", 10 * degrees),))).result
    befall(play, fighter, looked_up(rows, min(number, max(row.to or row.row for row in rows))))
    brought = [each.name for each in play[fighter.id].effects if each not in fighter.effects]
    for name in brought if SHAKEN in brought else ():
        if name != SHAKEN:
            play.afflict(fighter, Effect(SHOCKED, item=name, condition=False))


@revisable
def snaps_out_at(play: Play) -> Edge:
    """When in their turn the shaken test again."""
    return Edge.TURN_START if play.options.shock or play.options.edition == "dh2" else Edge.TURN_END


def snap_out(play: Play, fighter: Fighter, rating: int, now: Edge) -> None:
    """If this is the time for it, test against the fear that has shaken them."""
    if now is not snaps_out_at(play):
        return
    faced = fighter.effect(FACED_FEAR) if play.options.shock else None
    if not gives_way(play, fighter, rating or (faced.amount if faced else 1)):
        brought = [each.item for each in fighter.effects if each.name == SHOCKED and each.item]
        play.relieve(fighter, SHAKEN)
        for effect in fighter.effects if brought else ():
            if effect.name in (SHOCKED, *brought):
                play.emit(EffectEnded(fighter.id, effect))
                play.mind_down(fighter.id)


def gives_way(play: Play, fighter: Fighter, rating: int) -> int:
    """Test Willpower against a fear of that rating, and return the degrees of failure."""
    return fails(play, fighter, "fear", "wp", Term("fear", -10 * (rating - 1)))
