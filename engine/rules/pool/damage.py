"""Damage and soak."""

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.sheet import Fighter, Round, Weapon
from turnlog.engine.ruleset import Term, total


def roll_damage(play: Round, attacker: Fighter, weapon: Weapon, net: int) -> int:
    """The successes of a hit's damage roll."""
    options, sheet = play.options, attacker.sheet
    pool, automatic = [Term("weapon", weapon.damage)], list[Term]()
    if not weapon.is_firearm:
        pool.insert(0, Term("strength", sheet.dots("strength")))
        (pool if options.potence == "dice" else automatic).append(Term("potence", sheet.dots("potence")))
        if options.wounds_on_damage:
            pool.append(Term("wounds", -attacker.status.penalty))
    if options.extra_damage == "all":
        pool.append(Term("successes", net - 1))
    elif weapon.is_firearm:
        pool.append(Term("successes", net))
    tags = ["damage"] if weapon.is_firearm else ["damage", "strength", "potence"]
    return rolls.tally(play, attacker, "damage", pool, tags, automatic)


def suffer(play: Round, target: Fighter, damage: Term, kind: str, *, bullet: bool = False, pierce: int = 0) -> int:
    """Soak what can be soaked, take the rest as levels, and return them."""
    undead = play.options.soak == "by_kind" and target.sheet.kind == "vampire"
    if undead and bullet and kind == "lethal":
        kind = "bashing"
    terms = [damage]
    if damage.value > 0:
        pool = _soak_pool(play, target, kind, pierce)
        soaked = rolls.tally(play, target, "soak", pool, ["soak", *(term.label for term in pool)])
        terms.append(Term("soak", -min(soaked, damage.value)))
        if undead and kind == "bashing":
            terms.append(Term("halved", total(terms) // 2 - total(terms)))
    return play.wound(target, [damage, *rolls.nonzero(terms[1:])], kind=kind)


def _soak_pool(play: Round, target: Fighter, kind: str, pierce: int) -> list[Term]:
    sheet = target.sheet
    fortitude, armour = Term("fortitude", sheet.dots("fortitude")), Term("armour", max(0, sheet.armour - pierce))
    if kind == "aggravated":
        return [fortitude]
    if kind == "lethal" and play.options.soak == "by_kind" and sheet.kind == "mortal":
        return [armour]
    return [Term("stamina", sheet.dots("stamina")), fortitude, armour]
