"""Revision 1, as its differences from revision 2."""

import re
from typing import Any

from attrs import evolve

from turnlog.engine.rules.d100 import checks, counters, melee, pinning, restraints, travel
from turnlog.engine.rules.d100.actions import charge, contests, grappling, movement, posture, zones
from turnlog.engine.rules.d100.actions.armed import MayPair, MayShoot
from turnlog.engine.rules.d100.actions.attacks import StandardAttack
from turnlog.engine.rules.d100.actions.struggles import Escape, Extinguish
from turnlog.engine.rules.d100.actions.talented import CounterAttack, Disarm, Frenzy, LightningAttack, SwiftAttack
from turnlog.engine.rules.d100.conditions import BRACED, PINNED, PRONE
from turnlog.engine.rules.d100.economy import FULL
from turnlog.engine.rules.d100.options import Options
from turnlog.engine.rules.d100.profile import Profile, crawl
from turnlog.engine.rules.d100.sheet import Fighter, Play, Sheet, Status, Weapon
from turnlog.engine.rules.d100.striking import damage, to_hit
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.traits.compendium import Compendium, Kinds
from turnlog.engine.rules.d100.traits.hooks import Rating, Trait
from turnlog.engine.rules.d100.traits.qualities import firing, hitting, parrying, wounding
from turnlog.engine.ruleset import Action, Effect, Procedure, Refused, Vintage, always, total

_DEFAULTS: dict[str, dict[str, Any]] = {
    "sheet": {
        "modifiers": [],
        "specials": {},
        "ws": 30,
        "bs": 30,
        "s": 30,
        "t": 30,
        "ag": 30,
        "int": 30,
        "per": 30,
        "wp": 30,
        "fel": 30,
        "unnatural": {},
        "wounds": 10,
        "minor": False,
        "fate": 0,
        "skills": {},
        "armour": {},
        "psy_rating": 0,
        "powers": {},
        "weapons": {},
    },
    "sheet.armour": {"head": 0, "right_arm": 0, "left_arm": 0, "body": 0, "right_leg": 0, "left_leg": 0},
    "sheet.powers": {
        "cost": "half",
        "test": "wp",
        "modifier": 0,
        "offensive": False,
        "range": None,
        "damage": None,
        "pen": 0,
    },
    "sheet.weapons": {
        "class": "melee",
        "damage": "1d10",
        "type": None,
        "pen": 0,
        "range": None,
        "semi": 0,
        "full": 0,
        "clip": None,
        "reload": 2,
        "qualities": [],
        "stowed": False,
    },
    "status": {
        "damage": 0,
        "fatigue": 0,
        "fate": 0,
        "reactions": 1,
        "ammo": {},
        "jammed": [],
        "drawn": [],
        "reloading": {},
        "watch": None,
    },
    "status.watch": {"toward": None, "targets": []},
    "options": {
        "descriptions": True,
        "declare_order": "free",
        "order": "turns",
        "degrees": "margin",
        "semi_auto": "literal",
        "degrees_replace_die": True,
        "lethal_critical": 8,
    },
}

_LACKS = {
    Sheet: ("talents", "traits"),
    Weapon: ("bonus",),
    Options: ("edition", "fatigue", "cover_wears", "criticals", "phenomena"),
    StandardAttack: ("at", "spread"),
    MayPair: ("off_hand",),
    MayShoot: ("maximal",),
}
_LATER_ACTIONS = (SwiftAttack, LightningAttack, Disarm, Frenzy, CounterAttack, Extinguish, Escape)
_QUALITIES = (
    *(hitting.TwinLinked, hitting.Accurate),
    *(parrying.Balanced, parrying.Defensive, parrying.Unbalanced, parrying.Unwieldy, parrying.Flexible),
    *(firing.Unreliable, firing.Reliable),
    *(wounding.Tearing, wounding.Proven, wounding.Primitive, wounding.RazorSharp),
)


def _read(text: str, kinds: Kinds) -> Trait | None:
    """The words of a name had to stand apart: `Razor Sharp` had a rule, and `RazorSharp` had none."""
    found = re.fullmatch(r"([a-z_]+?)_?([0-9]{1,3})?", "_".join(re.findall(r"[^\s_()\[\]-]+", text.lower())))
    for kind in kinds:
        if found and found[1] == kind.tag and bool(found[2]) == (kind.rating is Rating.NEEDED):
            return kind(int(found[2] or 0))
    return None


def _reconcile(old_sheet: Sheet, old: Status, sheet: Sheet, status: Status) -> Status:
    for name, weapon in sheet.weapons.items():
        if weapon.class_ == "thrown":
            raise Refused("malformed", case="thrown", weapon=name)
    return counters.reconcile(old_sheet, old, sheet, status)


def _penetration_as_one_term(later: Procedure, play: Play, *given: Any, **named: Any) -> damage.Blow:
    blow: damage.Blow = later(play, *given, **named)
    return evolve(blow, pen=blow.pen + total(blow.piercing), piercing=[])


def _extra_d10s_among_the_dice(
    later: Procedure, play: Play, strike: Strike, roller: Fighter, dice: int, sides: int, first: bool
) -> Any:
    parts, faces, *rest = later(play, strike, roller, dice, sides, first)
    return [("dice", sum(faces)), *(part for part in parts if part[1] < 0)] if sides == 10 else parts, faces, *rest


def _no_scrambling(later: Procedure, play: Play, own: Profile, action: Action | None) -> None:
    if isinstance(action, movement.Move) and not action.cover and not own.fighter.cover:
        raise Refused("pinned", case="in_the_open", actor=own.fighter.name)
    later(play, own, action)


def _braced_by_any_label(later: Procedure, strike: Strike) -> bool:
    return any(each.name == BRACED and each.item in (strike.arm.name, None) for each in strike.attacker.effects)


VINTAGE = Vintage(
    engine=1,
    defaults=_DEFAULTS,
    lacks=_LACKS,
    without=_LATER_ACTIONS,
    attributes={
        "compendium": Compendium(qualities=_QUALITIES, reader=_read),
        "reconcile": _reconcile,
        "has_thrown_weapons": False,
    },
    procedures={
        damage.roll_damage: _penetration_as_one_term,
        damage.roll_dice: _extra_d10s_among_the_dice,
        checks.extra_degrees: always(0),
        # Lying prone hindered no move, and a move of no metres counted.
        crawl: lambda later, own, metres: metres,
        restraints.check_crawling: always(None),
        posture.get_up: lambda later, play, actor: play.relieve(actor, PRONE),
        travel.stand_still: always(None),
        movement.is_a_run: always(True),
        # In melee.
        charge.check_unengaged: always(None),
        contests.wariness: always(0),
        grappling.cost_of_release: always(FULL),
        to_hit.range_in_melee: lambda later, strike: to_hit.range_band(strike),
        to_hit.is_a_melee: always(True),
        to_hit.is_braced: _braced_by_any_label,
        # Under fire.
        zones.also_under_fire: always(()),
        zones.may_be_hit: lambda later, play, caught: caught,
        travel.pauses_before_the_shot: always(True),
        pinning.is_too_busy: always(False),
        pinning.pin: lambda later, play, target, shooter: play.afflict(target, Effect(PINNED)),
        melee.unpin_the_engaged: always(None),
        restraints.check_pinned: _no_scrambling,
        restraints.hit_the_dirt: always(None),
    },
)
