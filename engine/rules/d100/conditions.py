"""The names of the lasting effects, and what they forbid."""

from turnlog.engine.rules.d100.sheet import Fighter

AIMING = "aiming"
ALL_OUT = "all_out"
BRACED = "braced"
DEFENSIVE = "defensive_stance"
ENGAGED = "engaged"
FEINTING = "feinting"
GRAPPLED = "grappled"
GRAPPLING = "grappling"
GUARDED = "guarded"
MOUNTED = "mounted"
OVERWATCH = "overwatch"
PINNED = "pinned"
PRONE = "prone"
RUNNING = "running"
STUNNED = "stunned"
SURPRISED = "surprised"
# These two are bookkeeping, and not shown as conditions.
EXTRA_REACTION = "extra_reaction"
UNDER_FIRE = "under_fire"


def in_a_hold(fighter: Fighter) -> bool:
    """Whether they hold somebody, or are held."""
    return fighter.has(GRAPPLING) or fighter.has(GRAPPLED)


def can_react(fighter: Fighter) -> bool:
    """Whether anything at all is open to them outside their turn."""
    return not fighter.effects or not (
        fighter.down or fighter.has(STUNNED) or fighter.has(SURPRISED) or in_a_hold(fighter)
    )


def reactions_left(fighter: Fighter) -> int:
    """The round's own, and the one of a defensive stance."""
    return 0 if fighter.has(SURPRISED) else fighter.status.reactions + fighter.has(EXTRA_REACTION)
