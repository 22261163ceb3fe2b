"""The modifiers of an attack roll."""

from turnlog.engine.rules.d100 import melee
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.conditions import AIMING, BRACED, DEFENSIVE, PRONE, RUNNING, STUNNED, SURPRISED
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.ruleset import REACH, Term

# A target's condition: what it adds in melee, and at range.
_TARGET = {PRONE: (10, -10), RUNNING: (20, -20), STUNNED: (20, 20), SURPRISED: (30, 30), DEFENSIVE: (-20, 0)}
_QUALITIES = {"twin_linked": 20, "defensive": -10}


def from_attacker(attacker: Fighter, arm: Arm) -> list[Term]:
    """Aim, bracing and the weapon's qualities."""
    rules = arm.weapon.rules
    terms = [Term(quality, bonus) for quality, bonus in _QUALITIES.items() if quality in rules]
    if aim := attacker.effect(AIMING):
        terms += [Term("aim", aim.amount), Term("accurate", 10 * ("accurate" in rules))]
    braced = any(effect.name == BRACED and effect.item in (arm.name, None) for effect in attacker.effects)
    if arm.weapon.class_ == "heavy" and not braced:
        terms.append(Term("unbraced", -30))
    return terms


def from_target(play: Round, attacker: Fighter, target: Fighter, arm: Arm, claimed: int | None) -> list[Term]:
    """The target's conditions, the range, and the melee round the target."""
    close = arm.weapon.is_melee
    terms = [Term(f"target_{name}", _TARGET[name][not close]) for name in target.conditions if name in _TARGET]
    around = melee.engaged_with(play, target)
    if close:
        gang = 1 + sum(other.side == attacker.side and other.id != attacker.id for other in around)
        return [*terms, Term("outnumbering", 10 * min(gang - 1, 2))]
    metres = play.metres(attacker, target, claimed)
    in_it = any(other.id == attacker.id for other in around) or (metres is not None and metres <= REACH)
    if around and not in_it:
        terms.append(Term("into_melee", -20))
    return [_range(metres, arm.weapon.range, in_it and attacker.side != target.side), *terms]


def _range(metres: int | None, reach: int | None, engaged: bool) -> Term:
    if metres is not None and metres <= 2 and not engaged:
        return Term("point_blank", 30)
    if metres is None or reach is None:
        return Term("normal_range", 0)
    if 2 * metres <= reach:
        return Term("short_range", 10)
    if metres <= 2 * reach:
        return Term("normal_range", 0)
    return Term("long_range", -10) if metres <= 3 * reach else Term("extreme_range", -30)
