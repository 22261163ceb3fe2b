"""Revision 2, as its differences from revision 3."""

from turnlog.engine.rules.d100 import arms, fate, fear, restraints
from turnlog.engine.rules.d100.actions import driving, handling, movement, powers
from turnlog.engine.rules.d100.actions.doors import DOORS
from turnlog.engine.rules.d100.actions.fated import SpendFate
from turnlog.engine.rules.d100.actions.hiding import Hide, Search
from turnlog.engine.rules.d100.actions.struggles import Staunch
from turnlog.engine.rules.d100.actions.talented import FuriousAssault
from turnlog.engine.rules.d100.actions.wings import Burrow, Fly
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.events import Swerved
from turnlog.engine.rules.d100.options import Options
from turnlog.engine.rules.d100.other_names import CONDITIONS, SKILLS
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import LOSSES, SHARED_PARTS, Fighter, Play, Power, Sheet, Status, Weapon
from turnlog.engine.rules.d100.striking import damage, pipeline
from turnlog.engine.rules.d100.striking.evasion import Dodge, Parry
from turnlog.engine.rules.d100.striking.strike import UNROLLED, Strike
from turnlog.engine.rules.d100.tables import VEHICLE_PARTS, Row
from turnlog.engine.rules.d100.traits import creatures, talents
from turnlog.engine.rules.d100.traits.afflictions import AFFLICTIONS
from turnlog.engine.rules.d100.traits.compendium import Compendium, read_plain
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.rules.d100.traits.qualities import QUALITIES
from turnlog.engine.rules.d100.traits.qualities.exotic import EXOTIC
from turnlog.engine.ruleset import (
    EMPTY,
    Edge,
    Names,
    Passed,
    Procedure,
    Refused,
    Special,
    Term,
    Vintage,
    always,
    length,
)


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


def _rows_of_creatures(options: Options) -> list[Special]:
    for row in options.criticals:
        if row.location in VEHICLE_PARTS:
            raise Refused("malformed", case="vehicle_row", location=row.location)
    return [row.as_special() for row in (*options.criticals, *options.phenomena)]


_COMPENDIUM = Compendium(
    qualities=tuple(each for each in QUALITIES if each not in EXOTIC),
    talents=talents.TALENTS,
    traits=tuple(each for each in creatures.TRAITS if each is not creatures.DarkSight),
    conditions=AFFLICTIONS,
    reader=read_plain,
)
VINTAGE = Vintage(
    engine=2,
    without=(
        *DOORS,
        Hide,
        Search,
        Staunch,
        Fly,
        Burrow,
        SpendFate,
        FuriousAssault,
        *fate.OFFERS,
        *driving.ACTIONS,
        Swerved,
    ),
    lacks={
        Sheet: ("psyker_class", "pace", "magnitude", "vehicle"),
        Weapon: ("arc", "facing"),
        Status: ("insanity", "corruption", *LOSSES),
        Dodge: ("plus_ten",),
        Parry: ("plus_ten",),
        Power: ("type", "hits", "against", *(name.rstrip("_") for name in SHARED_PARTS)),
        Options: ("perils", "shock", "fate_offers", "explosive_hits"),
        Row: ("change", "test", "outcomes", "radius"),
        powers.FocusPower: ("rating", "at", "spread"),
    },
    attributes={
        "compendium": _COMPENDIUM,
        "known_names": Names(traits=SKILLS, conditions=CONDITIONS),
        "makeovers": always(EMPTY),
        "optional_specials": _rows_of_creatures,
    },
    procedures={
        powers.is_dh2: always(False),
        fate.takes: always(False),
        fear.snaps_out_at: always(Edge.TURN_END),
        restraints.check_frenzied: always(None),
        damage.is_at_mercy: lambda later, play, target: play.rules.is_helpless(target),
        handling.own_reload: lambda later, own, gun: gun.weapon.reload,
        powers.unleash: _one_bolt,
        damage.adds_strength: _strength_behind_all_but_blasts,
        damage.hide: _every_hide,
        damage.against_fire: always(()),
        damage.hurts_daemons: always(False),
        handling.is_slow_to_draw: always(False),
        movement.metres_along: lambda later, own, points: length(points),
    },
)
