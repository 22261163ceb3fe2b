"""Revision 2, as its differences from revision 3."""

from attrs import evolve

from turnlog.engine.rules.d100.actions import handling, movement
from turnlog.engine.rules.d100.actions.doors import DOORS
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.rules.d100.traits.compendium import read_plain
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM
from turnlog.engine.ruleset import Procedure, Term, Vintage, always, length


def _strength_behind_all_but_blasts(later: Procedure, own: Profile, arm: Arm) -> bool:
    return arm.weapon.is_melee or (arm.weapon.class_ == "thrown" and not arm.has(Quirk.LOBBED))


def _every_hide(later: Procedure, own: Profile) -> list[Term]:
    return [Term(trait.tag, points) for trait in own.traits if (points := trait.armour())]


VINTAGE = Vintage(
    engine=2,
    without=DOORS,
    attributes={"compendium": evolve(COMPENDIUM, reader=read_plain)},
    procedures={
        damage.adds_strength: _strength_behind_all_but_blasts,
        damage.hide: _every_hide,
        damage.against_fire: always(()),
        damage.hurts_daemons: always(False),
        handling.is_slow_to_draw: always(False),
        movement.metres_along: lambda later, own, points: length(points),
    },
)
