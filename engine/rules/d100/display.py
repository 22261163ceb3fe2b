"""What the view, a foe and the sheet editor are shown of a sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnlog.engine.rules.d100 import bodies, conditions, economy
from turnlog.engine.rules.d100.characteristics import CHARACTERISTICS
from turnlog.engine.rules.d100.sheet import Fighter, Sheet, Weapon
from turnlog.engine.rules.d100.traits.compendium import Compendium, spellings
from turnlog.engine.ruleset import FrozenDict, replace

_SKILLS = ("athletics", "awareness", "dodge", "parry", "medicae", "operate")


def shown(compendium: Compendium, fighter: Fighter) -> dict[str, Any]:
    """What the view adds to their counters, with the names on their sheet that lack a rule or need none."""
    sheet = fighter.sheet
    lists = [(name, weapon.qualities, True) for name, weapon in sheet.weapons.items() if weapon.qualities]
    left_to_gm: dict[str, list[str]] = {}
    needless: dict[str, list[str]] = {}
    slips: dict[str, str] = {}
    for key, names, of_weapon in (*lists, ("talents", sheet.talents, False), ("traits", sheet.traits, False)):
        left = compendium.unapplied(names, of_weapon=of_weapon)
        if not of_weapon and (idle := [name for name in left if compendium.needs_no_rule(name, sheet)]):
            needless[key], left = idle, [name for name in left if name not in idle]
        if left:
            left_to_gm.setdefault(key, []).extend(left)
            slips |= compendium.slips(left, of_weapon=of_weapon)
    is_a_machine = sheet.vehicle and sheet.vehicle.integrity
    warnings = [{"name": name, "suggestion": meant} for name, meant in slips.items()]
    return {
        "capacity": sheet.capacity,
        **({"magnitude": bodies.magnitude_left(fighter)} if sheet.magnitude else {}),
        **({"integrity": max(0, sheet.capacity - fighter.status.damage)} if is_a_machine else {}),
        "reactions": conditions.reactions_left(fighter, compendium.of(fighter)),
        "halves": 0 if fighter.is_inert else max(0, economy.time_left(fighter)),
        "not_applied": left_to_gm,
        **({"needs_no_rule": needless} if needless else {}),
        **({"warnings": warnings} if warnings else {}),
    }


def apparent_sheet(compendium: Compendium, sheet: Sheet, plain: Sheet) -> Sheet:
    """A `plain` sheet, with those of their traits that anybody can see."""
    traits = compendium.of_sheet(sheet.talents + sheet.traits)
    seen = tuple(f"{trait.tag} {trait.n}" for trait in traits if trait.plain)
    return bodies.apparent(sheet, replace(plain, traits=seen) if seen else plain)


def commanded_sheet(thrall: Fighter, apparent: Sheet) -> Sheet:
    """An `apparent` sheet, with the name and the class of each weapon in their hands."""
    held = {name: each for name, each in thrall.sheet.weapons.items() if not each.stowed or name in thrall.status.drawn}
    return replace(apparent, weapons=FrozenDict((name, Weapon(class_=each.class_)) for name, each in held.items()))


def completions(compendium: Compendium) -> Mapping[str, Sequence[str]]:
    """The words to suggest, by the path of a sheet's field."""
    return {
        "skills": _SKILLS,
        "talents": spellings(compendium.talents),
        "traits": spellings(compendium.traits),
        "weapons.qualities": spellings(compendium.qualities),
        **dict.fromkeys(("weapons.type", "*.type", "*.damage.kind"), ("impact", "rending", "energy", "explosive")),
        "specials.test.traits": (*CHARACTERISTICS, *_SKILLS),
    }
