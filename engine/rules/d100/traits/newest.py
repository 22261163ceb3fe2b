"""Today's compendium."""

from collections.abc import Iterable

from turnlog.engine.rules.d100.traits import killers, minds, movers
from turnlog.engine.rules.d100.traits.afflictions import AFFLICTIONS
from turnlog.engine.rules.d100.traits.compendium import Compendium
from turnlog.engine.rules.d100.traits.creatures import TRAITS
from turnlog.engine.rules.d100.traits.injuries import INJURIES
from turnlog.engine.rules.d100.traits.needless import needs_no_rule
from turnlog.engine.rules.d100.traits.qualities import QUALITIES
from turnlog.engine.rules.d100.traits.talents import TALENTS

COMPENDIUM = Compendium(
    qualities=QUALITIES,
    talents=(*TALENTS, *killers.TALENTS, *minds.TALENTS, *movers.TALENTS),
    traits=(*TRAITS, *killers.TRAITS, *minds.TRAITS, *movers.TRAITS),
    conditions=(*AFFLICTIONS, *INJURIES, minds.Ravenous),
    needs_no_rule=needs_no_rule,
)


def unapplied(names: Iterable[str], *, of_weapon: bool = True) -> list[str]:
    """The qualities, or else the talents and traits, that a new fight would leave to the GM."""
    return COMPENDIUM.unapplied(names, of_weapon=of_weapon)
