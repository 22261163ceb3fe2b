"""Today's compendium."""

from collections.abc import Iterable

from turnlog.engine.rules.d100.sheet import Fighter
from turnlog.engine.rules.d100.traits import hordes, killers, minds, movers, vehicles
from turnlog.engine.rules.d100.traits.afflictions import AFFLICTIONS
from turnlog.engine.rules.d100.traits.compendium import Compendium
from turnlog.engine.rules.d100.traits.creatures import TRAITS
from turnlog.engine.rules.d100.traits.hooks import Traits
from turnlog.engine.rules.d100.traits.injuries import INJURIES
from turnlog.engine.rules.d100.traits.needless import needs_no_rule
from turnlog.engine.rules.d100.traits.qualities import QUALITIES
from turnlog.engine.rules.d100.traits.talents import TALENTS


def _of_body(fighter: Fighter) -> Traits:
    if fighter.aboard:
        return (vehicles.Rider(),)
    if vehicle := fighter.sheet.vehicle:
        return (vehicles.Carrier(vehicle.speed), *[vehicles.Hull()] * bool(vehicle.integrity))
    return (hordes.Horde(fighter.body.crowd),) if fighter.body else ()


COMPENDIUM = Compendium(
    qualities=QUALITIES,
    talents=(*TALENTS, *killers.TALENTS, *minds.TALENTS, *movers.TALENTS, *hordes.TALENTS),
    traits=(*TRAITS, *killers.TRAITS, *minds.TRAITS, *movers.TRAITS, *hordes.TRAITS),
    conditions=(*AFFLICTIONS, *INJURIES, minds.Ravenous, hordes.Scattered, *vehicles.CONDITIONS),
    of_body=_of_body,
    needs_no_rule=needs_no_rule,
)


def unapplied(names: Iterable[str], *, of_weapon: bool = True) -> list[str]:
    """The qualities, or else the talents and traits, that a new fight would leave to the GM."""
    return COMPENDIUM.unapplied(names, of_weapon=of_weapon)
