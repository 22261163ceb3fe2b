"""Damage and soak."""

from turnlog.engine.rules.pool import health, rolls
from turnlog.engine.rules.pool.conditions import BODILESS, is_under, penalty, sheet_now
from turnlog.engine.rules.pool.sheet import Fighter, Play, Weapon
from turnlog.engine.ruleset import Term, total


def hurt(play: Play, attacker: Fighter, target: Fighter, weapon: Weapon, net: int) -> int:
    """Roll the damage of a hit with so many net successes, and return the levels that get through."""
    extra = net - 1 if play.options.extra_damage == "all" else net if weapon.is_firearm else 0
    return hurt_with(play, attacker, target, weapon, extra)


def hurt_with(play: Play, attacker: Fighter, target: Fighter, weapon: Weapon, extra: int) -> int:
    """Roll a weapon's damage with so many `extra` dice, and return the levels that get through."""
    options, sheet = play.options, sheet_now(attacker)
    pool, automatic = [Term("weapon", weapon.damage)], list[Term]()
    if not weapon.is_firearm:
        pool.insert(0, Term("strength", sheet.dots("strength")))
        (pool if options.potence == "dice" else automatic).append(Term("potence", sheet.dots("potence")))
        if options.wounds_on_damage:
            pool.append(Term("wounds", -penalty(play, attacker)))
    tags = ["damage"] if weapon.is_firearm else ["damage", "strength", "potence"]
    with play.attacking(attacker, weapon.qualities, target):
        successes = rolls.tally(play, attacker, "damage", [*pool, Term("successes", extra)], tags, automatic)
        blow = Term("damage", successes, attacker.id)
        return suffer(play, play[target.id], blow, weapon.kind, weapon=weapon, origin=attacker)


def suffer(
    play: Play,
    target: Fighter,
    damage: Term,
    kind: str,
    *,
    weapon: Weapon | None = None,
    pierce: int = 0,
    difficulty: int | None = None,
    origin: Fighter | None = None,
) -> int:
    """Soak what can be soaked, take the rest as levels, and return them. Fire and sun come with no `weapon`."""
    undead = play.options.soak == "by_kind" and target.sheet.kind == "vampire"
    if undead and weapon and weapon.is_firearm and kind == "lethal":
        kind = "bashing"
    terms = [damage]
    if target.effects and is_under(play, target, BODILESS) and (weapon or kind != "aggravated"):
        terms.append(Term(BODILESS, -damage.value))
    elif damage.value > 0:
        pool = _bodywork(play, target, origin, pierce) or _soak_pool(play, target, kind, pierce, by_weapon=bool(weapon))
        soaked = rolls.tally(
            play, target, "soak", pool, ["soak", *(term.label for term in pool)], difficulty=difficulty
        )
        terms.append(Term("soak", -min(soaked, damage.value)))
        if undead and kind == "bashing":
            terms.append(Term("halved", total(terms) // 2 - total(terms)))
    return health.wound(play, target, [damage, *rolls.nonzero(terms[1:])], kind)


def _bodywork(play: Play, target: Fighter, origin: Fighter | None, pierce: int) -> list[Term]:
    """A vehicle soaks anything with the armour of the side that is struck."""
    if not (vehicle := target.sheet.vehicle):
        return []
    side = play.riding.side_toward(target, play[origin.id].at if origin else None)
    return [Term(side, max(0, getattr(vehicle.armour, side) - pierce))]


def _soak_pool(play: Play, target: Fighter, kind: str, pierce: int, *, by_weapon: bool) -> list[Term]:
    sheet = sheet_now(target)
    fortitude, armour = Term("fortitude", sheet.dots("fortitude")), Term("armour", max(0, sheet.armour - pierce))
    if kind == "aggravated":
        return [fortitude, armour] if by_weapon and play.options.armour_soaks_aggravated else [fortitude]
    if kind == "lethal" and play.options.soak == "by_kind" and sheet.kind == "mortal":
        return [armour]
    return [Term("stamina", sheet.dots("stamina")), fortitude, armour]
