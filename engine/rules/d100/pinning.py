"""Being pinned by fire, and recovering."""

from turnlog.engine.rules.d100.checks import check
from turnlog.engine.rules.d100.conditions import PINNED, UNDER_FIRE
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.rules.d100.strike import note_fire
from turnlog.engine.ruleset import Effect, Term, succeeded


def try_to_pin(play: Round, target: Fighter, modifier: int) -> bool:
    """Test the target's Willpower, and say whether they failed."""
    failed = not succeeded(check(play, target, "pinning", "wp", [Term("suppression", modifier)]))
    if failed:
        play.afflict(target, Effect(PINNED))
    note_fire(play, [target])
    return failed


def recover(play: Round, fighter: Fighter) -> None:
    """The pinned test Willpower as their turn ends, at +30 if nobody has fired at them since the one before."""
    if fighter.has(PINNED) and not fighter.down:
        lull = Term("lull", 0 if fighter.has(UNDER_FIRE) else 30)
        if succeeded(check(play, fighter, "recover", "wp", [lull])):
            play.relieve(fighter, PINNED)
    play.relieve(fighter, UNDER_FIRE)
