"""Damage: the dice, then armour, cover and Toughness, then criticals and fatigue."""

from collections.abc import Sequence
from typing import NamedTuple

from turnlog.engine.rules.d100.events import Critical
from turnlog.engine.rules.d100.locations import BEHIND_COVER
from turnlog.engine.rules.d100.sheet import BARE_HANDS, Fighter, Round, Weapon
from turnlog.engine.ruleset import Harm, Term, Throw, formula, replace, total


class Blow(NamedTuple):
    """Damage before the target's defences."""

    attacker: Fighter
    terms: Sequence[Term]
    pen: int
    kind: str | None
    natural_ten: bool
    shot: bool


def roll_damage(
    play: Round, attacker: Fighter, weapon: Weapon, *, degrees: int = 0, first: bool = False, extra_dice: int = 0
) -> Blow:
    """Roll one hit's damage. On the `first` hit the attack's degrees may replace the lowest die."""
    (dice, sides, plus), rules = formula(weapon.damage), weapon.rules
    tearing = "tearing" in rules and dice > 0
    together = extra_dice if sides == 10 else 0
    kept = sorted(play.roll(attacker, Throw("damage", dice + tearing + together, sides)).faces)
    tens = sides == 10 and 10 in kept
    parts = [("dice", sum(kept)), ("tearing", -kept.pop(0) if tearing else 0)]
    if extra_dice > together:
        more = play.roll(attacker, Throw("damage", extra_dice, 10)).faces
        parts.append(("accurate", sum(more)))
        kept, tens = sorted([*kept, *more]), 10 in more
    if first and kept and play.options.degrees_replace_die and degrees > kept[0]:
        parts.append(("degrees", degrees - kept[0]))
        kept[0] = degrees
    if "proven" in rules:
        parts.append(("proven", sum(max(0, rules["proven"] - die) for die in kept)))
    if "primitive" in rules:
        parts.append(("primitive", sum(min(0, rules["primitive"] - die) for die in kept)))
    parts += [("weapon", plus), ("sb", attacker.sheet.bonus("s") if weapon.is_melee else 0)]
    parts += [(term.label, term.value) for term in play.bonuses(attacker, "damage")]
    pen = weapon.pen * (2 if "razor_sharp" in rules and degrees >= 3 else 1)
    terms = [Term(label, value, attacker.id) for label, value in parts if value]
    return Blow(attacker, terms, pen, weapon.type, tens, shot=not weapon.is_melee)


def roll_harm(play: Round, roller: Fighter, harm: Harm, *, dealt: bool) -> Blow:
    """Roll damage from outside the rules. The roller's modifiers count only if it is `dealt` by them."""
    dice, sides, plus = formula(harm.amount)
    parts = [("dice", play.roll(roller, Throw("damage", dice, sides)).result), ("weapon", plus)]
    parts += [(term.label, term.value) for term in play.bonuses(roller, "damage") if dealt]
    terms = [Term(label, value, roller.id) for label, value in parts if value]
    return Blow(roller, terms, harm.pen, harm.kind, natural_ten=False, shot=False)


def suffer(play: Round, target: Fighter, blow: Blow, location: str, *, direct: bool = False) -> None:
    """Take a blow on a location. Penetration cancels armour and cover, and what is left of it adds nothing."""
    target = play[target.id]
    sheet, terms = target.sheet, list(blow.terms)
    if not direct:
        armour = getattr(sheet.armour, location)
        cover = target.cover if blow.shot and location in BEHIND_COVER else 0
        parts = [
            ("armour", -armour),
            ("cover", -cover),
            ("pen", min(blow.pen, armour + cover)),
            ("tb", -sheet.bonus("t")),
        ]
        terms += [Term(label, value) for label, value in parts if value]
    through = total(terms) > 0
    if blow.natural_ten and not through:
        terms.append(Term("natural_ten", 1 - total(terms)))
    taken = play.wound(target, terms, location=location, kind=blow.kind)
    if blow.natural_ten and through:
        row = play.roll(blow.attacker, Throw("critical", 1, 5)).result
        play.emit(Critical(target.id, location, row, blow.kind, natural=True))
    if taken and not sheet.minor and (row := target.status.damage + taken - sheet.wounds) > 0:
        play.emit(Critical(target.id, location, row, blow.kind))


def pummel(play: Round, attacker: Fighter, target: Fighter) -> None:
    """Deal unarmed damage to the body."""
    suffer(play, target, roll_damage(play, attacker, BARE_HANDS), "body")


def tire(play: Round, fighter: Fighter) -> None:
    """Add a level of fatigue."""
    status = play[fighter.id].status
    play.adjust(fighter, replace(status, fatigue=status.fatigue + 1))
