"""Being pinned by fire, and recovering."""

from collections.abc import Sequence

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.checks import fails
from turnlog.engine.rules.d100.conditions import PINNED, UNDER_FIRE
from turnlog.engine.rules.d100.profile import is_fearless, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Effect, Term, revisable

PINNING = "pinning"


def try_to_pin(play: Play, shooter: Fighter, targets: Sequence[Fighter], modifier: int) -> list[str]:
    """Test the targets' Willpower, all at once, and return the ids of those who failed."""

    def is_pinned(play: Play, target: Fighter) -> bool:
        own = profile(play, target)
        if is_fearless(play, own) or own.has(Quirk.UNPINNABLE) or is_too_busy(play, target):
            return False
        if failed := fails(play, target, PINNING, "wp", Term("suppression", modifier)):
            pin(play, target, shooter)
        note_fire(play, [target])
        return failed > 0

    return [target.id for target, failed in zip(targets, play.together(targets, is_pinned), strict=True) if failed]


def note_fire(play: Play, targets: Sequence[Fighter]) -> None:
    """Being shot at makes it harder for the pinned to recover."""
    for target in targets:
        if play[target.id].has(PINNED):
            play.afflict(target, Effect(UNDER_FIRE, condition=False))


def recover(play: Play, fighter: Fighter) -> None:
    """The pinned test Willpower as their turn ends, at +30 if nobody has fired at them since the one before."""
    if fighter.has(PINNED) and not fighter.down:
        lull = Term("lull", 0 if fighter.has(UNDER_FIRE) else 30)
        if not fails(play, fighter, "recover", "wp", lull):
            play.relieve(fighter, PINNED)
    play.relieve(fighter, UNDER_FIRE)


@revisable
def is_too_busy(play: Play, target: Fighter) -> bool:
    """Nobody is pinned in a melee."""
    return bool(melee.engaged_with(play, target))


@revisable
def pin(play: Play, target: Fighter, shooter: Fighter) -> None:
    """The pinned remember whom to get away from."""
    play.afflict(target, Effect(PINNED, other=shooter.id))
