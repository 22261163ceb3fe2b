"""What a bot needs beyond its prospects: a measure of threat, the gambits to try, and when to give an action up."""

from collections.abc import Iterator

from attrs import evolve

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.actions import holds
from turnlog.engine.rules.pool.actions.defences import Dodge
from turnlog.engine.rules.pool.actions.guns import Aim
from turnlog.engine.rules.pool.conditions import BODILESS, FRENZIED, holders, is_under, sheet_now
from turnlog.engine.rules.pool.sheet import PUNCH, Fighter, Play, Weapon
from turnlog.engine.rules.pool.tactics import estimates
from turnlog.engine.ruleset import BLINDED, HELD, REACH, Action, FrozenDict, Prospect, Rolled, total


def threat(play: Play, attacker: Fighter, target: Fighter) -> int:
    """The levels to expect of one attack with their best weapon."""
    if any(is_under(play, each, BODILESS) for each in (attacker, target)):
        return 0
    arms = [PUNCH, *attacker.sheet.weapons.values()]
    if holds.partners(attacker):
        arms = [PUNCH, *[holds.TEETH] * (attacker.sheet.kind == "vampire")]
    best = max(_harm(play, attacker, target, each) for each in arms)
    if holders(attacker):  # whoever has been seized may well have no fangs
        best = (best + _harm(play, attacker, target, PUNCH)) // 2
    return best * 2 // 3 if play.rules.is_under(attacker, HELD) else best


def _harm(play: Play, attacker: Fighter, target: Fighter, weapon: Weapon) -> int:
    traits, dots = ("dexterity", weapon.ability), sheet_now(target).dots
    given = play.modifiers(attacker, "all", "attack", "ranged" if weapon.is_firearm else "melee", *traits)
    dice = total(rolls.own_pool(play, attacker, traits, 0)) + weapon.accuracy + sum(each.bonus for each in given)
    difficulty = weapon.difficulty + sum(each.difficulty for each in given) + 2 * play.rules.is_under(attacker, BLINDED)
    soak = dots("fortitude") + (0 if weapon.kind == "aggravated" else dots("stamina") + target.sheet.armour)
    soak += sum(each.bonus - each.difficulty for each in play.modifiers(target, "soak", "stamina"))
    hit = estimates.impact(play, attacker, weapon)._replace(soak=max(0, soak))
    return estimates.harm(dice, difficulty, hit, sure=int(play.rules.is_helpless(target)))


def gambits(play: Play, fighter: Fighter) -> Iterator[Action]:
    """A clinch on whoever is within reach."""
    for foe in [] if holds.partners(fighter) else play.foes(fighter)[:2]:
        if (play.metres(fighter, foe) or 0) <= REACH and not holds.partners(foe):
            yield holds.Clinch(foe.id)


def blended(best: Prospect, gambit: Action) -> Prospect:
    """A gambit in the place of a round's first action, with Celerity's after it."""
    celerity = best.declaring.get("celerity", 0)
    extra = best.actions[len(best.actions) - celerity :]
    return evolve(best, actions=(gambit, *extra), declaring=FrozenDict({"celerity": celerity}))


def wise_reactions(fighter: Fighter, attack: Rolled | None) -> list[Action]:
    """An action is given up only for a blow that may well fell them, when it would be lost anyway."""
    return [Dodge()] if attack and attack.result >= fighter.sheet.levels - fighter.status.damage else []


def watches(fighter: Fighter) -> list[Action]:
    """Whoever has a gun waits with it levelled, and anybody else on their guard. The frenzied do not wait."""
    if fighter.has(FRENZIED):
        return []
    return [Aim()] if any(each.is_firearm for each in fighter.sheet.weapons.values()) else [Dodge()]
