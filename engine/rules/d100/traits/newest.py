"""Today's compendium."""

from collections.abc import Iterable

from turnlog.engine.rules.d100.traits.afflictions import AFFLICTIONS
from turnlog.engine.rules.d100.traits.compendium import Compendium
from turnlog.engine.rules.d100.traits.creatures import TRAITS
from turnlog.engine.rules.d100.traits.qualities import QUALITIES
from turnlog.engine.rules.d100.traits.talents import TALENTS

COMPENDIUM = Compendium(qualities=QUALITIES, talents=TALENTS, traits=TRAITS, conditions=AFFLICTIONS)


def unapplied(names: Iterable[str], *, of_weapon: bool = True) -> list[str]:
    """The qualities, or else the talents and traits, that a new fight would leave to the GM."""
    return COMPENDIUM.unapplied(names, of_weapon=of_weapon)
