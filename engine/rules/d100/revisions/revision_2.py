"""Revision 2, as its differences from revision 3."""

from attrs import evolve

from turnlog.engine.rules.d100 import arms
from turnlog.engine.rules.d100.actions import handling, movement, powers
from turnlog.engine.rules.d100.actions.doors import DOORS
from turnlog.engine.rules.d100.actions.hiding import Hide, Search
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.options import Options
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play, Power, Sheet, Status
from turnlog.engine.rules.d100.striking import damage, pipeline
from turnlog.engine.rules.d100.striking.strike import UNROLLED, Strike
from turnlog.engine.rules.d100.tables import Row
from turnlog.engine.rules.d100.traits.compendium import read_plain
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM
from turnlog.engine.ruleset import Passed, Procedure, Special, Term, Vintage, always, length


def _strength_behind_all_but_blasts(later: Procedure, own: Profile, arm: Arm) -> bool:
    return arm.weapon.is_melee or (arm.weapon.class_ == "thrown" and not arm.has(Quirk.LOBBED))


def _every_hide(later: Procedure, own: Profile) -> list[Term]:
    return [Term(trait.tag, points) for trait in own.traits if (points := trait.armour())]


def _one_bolt(
    later: Procedure, play: Play, special: Special, focus: powers.FocusPower, everybody: list[Fighter], passed: Passed
) -> None:
    psyker, *named = everybody
    if named and (bolt := arms.bolt(focus.power, focus.known(psyker))):
        strike = Strike(profile(play, psyker), bolt, UNROLLED, (*named,), roll=passed.roll, degrees=passed.successes)
        pipeline.deliver(play, strike, named if passed.successes else [])


_COMPENDIUM = evolve(
    COMPENDIUM,
    reader=read_plain,
    traits=tuple(each for each in COMPENDIUM.traits if each.tag != "dark_sight"),
    conditions=tuple(each for each in COMPENDIUM.conditions if each.tag != "bleeding"),
)
VINTAGE = Vintage(
    engine=2,
    without=(*DOORS, Hide, Search),
    lacks={
        Sheet: ("psyker_class",),
        Status: ("insanity", "corruption"),
        Power: ("type", "hits", "against", "area", "most", "heal", "effect", "push", "outcomes", "self", "sustain"),
        Options: ("perils", "shock"),
        Row: ("change", "test", "outcomes", "radius"),
        powers.FocusPower: ("rating", "at", "spread"),
    },
    attributes={"compendium": _COMPENDIUM},
    procedures={
        powers.is_dh2: always(False),
        powers.unleash: _one_bolt,
        damage.adds_strength: _strength_behind_all_but_blasts,
        damage.hide: _every_hide,
        damage.against_fire: always(()),
        damage.hurts_daemons: always(False),
        handling.is_slow_to_draw: always(False),
        movement.metres_along: lambda later, own, points: length(points),
    },
)
