"""A whole attack, whatever it is made with. Actions, reactions, zones and powers all come through here."""

from collections.abc import Sequence

from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import areas, steps
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk


def attack(play: Play, strike: Strike) -> Strike:
    """Test, and deal the hits round the targets, the first of them first. Returns it with what the test came to."""
    if strike.arm.qualities and strike.arm.covers_an_area:
        return (areas.spray if strike.arm.has(Quirk.SPRAYS) else areas.lob)(play, strike)
    strike, targets = steps.roll_attack(play, strike), strike.targets
    hits = steps.count_hits(strike)
    deliver(play, strike, (targets * hits)[:hits])
    for trait in strike.wielder.traits:
        trait.after_attack(play, strike)
    return strike


def touch(play: Play, strike: Strike) -> bool:
    """An attack that deals no damage: says whether it landed."""
    strike = steps.roll_attack(play, strike)
    return bool(steps.land(play, strike, strike.targets if strike.degrees else ()))


def deliver(play: Play, strike: Strike, victims: Sequence[Fighter]) -> None:
    """Finish an attack whose test is made: one hit on each of `victims`, who may be named more than once."""
    if victims and strike.arm.qualities and areas.blast_radius(strike) is not None:
        fooled = steps.spend_feint(play, play[strike.attacker.id])
        for number, victim in enumerate(victims):
            areas.burst(play, strike, victim.at, [victim], fooled, first=number == 0)
    elif landed := steps.land(play, strike, victims):
        steps.deal(play, strike, landed)
