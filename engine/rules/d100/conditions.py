"""The names of the lasting effects."""

from turnlog.engine.rules.d100.sheet import Fighter
from turnlog.engine.rules.d100.traits.hooks import Quirk, Traits, has

AIMING = "aiming"
ALL_OUT = "all_out"
BLEEDING = "bleeding"
BRACED = "braced"
BURNING = "burning"
CRIPPLED = "crippled"
DEFENSIVE = "defensive_stance"
DISRUPTED = "disrupted"
ENGAGED = "engaged"
EVADING = "evading"
FEINTING = "feinting"
FRENZIED = "frenzied"
GRAPPLED = "grappled"
GRAPPLING = "grappling"
GUARDED = "guarded"
HALLUCINATING = "hallucinating"
MOUNTED = "mounted"
OVERWATCH = "overwatch"
PANICKING = "panicking"
PINNED = "pinned"
PRONE = "prone"
RUNNING = "running"
SCATTERED = "scattered"
SHAKEN = "shaken"
SNARED = "snared"
SPARED = "spared"
SPEEDING = "speeding"
STUNNED = "stunned"
SURPRISED = "surprised"
UNDER_WAY = "under_way"
# These are bookkeeping, and not shown as conditions.
BROKEN = "broken"
COUNTERED = "countered"
DRIVEN = "driven"
EXTRA_REACTION = "extra_reaction"
FACED_FEAR = "faced_fear"
FATED = "fated"
FAVOURED = "favoured"
FIRED = "fired"
MUSTERED = "mustered"
RECHARGING = "recharging"
RETRIED = "retried"
SHOCKED = "shocked"
SPRINTED = "sprinted"
STARTLED = "startled"
STEPPED_ASIDE = "stepped_aside"
STOOD_STILL = "stood_still"
UNDER_FIRE = "under_fire"
UNERRING = "unerring"
UNSTABLE = "unstable"
WEAVING = "weaving"

# What a party leaves behind with the scene.
PASSING = (
    *(AIMING, ALL_OUT, BRACED, BURNING, CRIPPLED, DEFENSIVE, ENGAGED, FEINTING, FRENZIED, GRAPPLED, GRAPPLING),
    *(GUARDED, OVERWATCH, PANICKING, PINNED, PRONE, RUNNING, SHAKEN, SNARED, SPARED, STUNNED, SURPRISED),
    *(DISRUPTED, HALLUCINATING, EVADING, SPEEDING, UNDER_WAY),
)


def in_a_hold(fighter: Fighter) -> bool:
    """Whether they hold somebody, or are held."""
    return fighter.has(GRAPPLING) or fighter.has(GRAPPLED)


def may_step_aside(fighter: Fighter, traits: Traits) -> bool:
    """Whether a talent gives them a further reaction, which they have not used this round."""
    return has(traits, Quirk.EXTRA_REACTION) and not fighter.has(STEPPED_ASIDE)


def reactions_left(fighter: Fighter, traits: Traits) -> int:
    """The round's own, a talent's, and the one of a defensive stance."""
    if not fighter.effects and not traits:
        return fighter.status.reactions
    if fighter.has(SURPRISED) or fighter.body:
        return 0
    return fighter.status.reactions + may_step_aside(fighter, traits) + fighter.has(EXTRA_REACTION)
