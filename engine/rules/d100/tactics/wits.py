"""What a bot needs beyond its prospects: a measure of threat, the gambits to try, Fate, and watching a door."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from turnlog.engine.rules.d100 import arms, checks, fate, melee
from turnlog.engine.rules.d100.actions.attacks import StandardAttack, Stun
from turnlog.engine.rules.d100.actions.concentration import Aim, DefensiveStance
from turnlog.engine.rules.d100.actions.contests import KnockDown
from turnlog.engine.rules.d100.actions.fated import SpendFate
from turnlog.engine.rules.d100.actions.movement import Move
from turnlog.engine.rules.d100.actions.powers import FocusPower
from turnlog.engine.rules.d100.actions.talented import Disarm
from turnlog.engine.rules.d100.actions.zones import Overwatch, SuppressingFire
from turnlog.engine.rules.d100.arms import Arm
from turnlog.engine.rules.d100.conditions import FRENZIED, PINNED, STUNNED, in_a_hold
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking.strike import Strike
from turnlog.engine.rules.d100.tactics import estimates
from turnlog.engine.rules.d100.tactics.outlook import MOST_ARMS, bolts, half_actions
from turnlog.engine.ruleset import (
    DRIVER,
    KEPT,
    REACH,
    Action,
    Prospect,
    Rolled,
    Spot,
    Vantage,
    cover_at,
    replace,
    vantages,
)

GAMBITS = (Stun, KnockDown, Disarm, SuppressingFire, SpendFate)
_WORTH_A_POINT = {"attack": Fraction(2, 5), "focus": Fraction(2, 5)} | dict.fromkeys(
    ("dodge", "parry", "fear", "pinning", "resist"), Fraction(1, 4)
)  # the least chance at which a test is rolled again


def threat(play: Play, attacker: Fighter, target: Fighter) -> int:
    """The wounds to expect of a turn with their best weapon."""
    if attacker.has(STUNNED) or in_a_hold(attacker):
        return 0
    # The estimates take a foe to wear half of the attacker's own armour.
    armour = replace(attacker.sheet.armour, body=2 * target.sheet.armour.body)
    own = profile(play, replace(attacker, at=None, sheet=replace(attacker.sheet, armour=armour)))
    foe, held = replace(target, at=None), islice((*arms.in_hand(own), arms.hands(own)), MOST_ARMS)
    strikes = (Strike(own, arm, kind.manner, (foe,)) for arm in held for kind in half_actions(own, arm))
    best = max(estimates.harm(play, each) for each in strikes)
    return best * 3 // 4 if attacker.has(PINNED) else best  # with no time to aim


def gambits(play: Play, fighter: Fighter) -> Iterator[Action]:
    """Contests with whoever is within reach, suppression, Fate for wounds, and the powers that deal no damage."""
    own, foes = profile(play, fighter), [play[id] for id in play.priorities(fighter)]
    if fighter.status.fate and 2 * fighter.status.damage > fighter.sheet.wounds:
        yield SpendFate(buys="recovery")
    if fighter.body or not foes:
        return
    foe = foes[0]
    if (play.metres(fighter, foe) or 0) <= REACH and not (foe.body or fighter.aboard):
        yield from (kind(target=foe.id) for kind in (Stun, KnockDown, *[Disarm] * own.knows(Disarm)))
        yield StandardAttack(foe.id, grab=True)
    elif not melee.engaged_with(play, fighter) and foes[1:]:
        for arm in [each for each in arms.in_hand(own) if each.weapon.full][:1]:
            if (free := [each for each in foes if not (each.has(PINNED) or melee.engaged_with(play, each))])[1:]:
                yield SuppressingFire(
                    toward=free[0].at, targets=(free[0].id,) * (not free[0].at), weapon=arm.name, mode="full"
                )
    done = {name for name, _ in bolts(own)} | {each.name for each in fighter.effects if each.item == KEPT}
    for name, power in islice(fighter.sheet.powers.items(), 2 * MOST_ARMS if fighter.sheet.psy_rating else 0):
        if name not in done:
            yield FocusPower(name, target=foe.id if power.as_special().is_aimed else None)


def wise_reactions(fighter: Fighter, purpose: str, latest: Rolled | None) -> list[Action]:
    """Fate gives back a lost turn, and a test that matters and may well be passed. A bot burns none for good."""
    if purpose != checks.Reroll.tag:
        return [fate.ShakeOff()]
    least = _WORTH_A_POINT.get(latest.purpose) if latest and latest.actor == fighter.id else None
    return [checks.Reroll()] if latest and least and (checks.chance(latest) or 0) >= least else []


def watches(play: Play, fighter: Fighter, spot: Spot) -> Iterator[Action]:
    """Overwatch, from the best cover nearby, with a burst that may pin; or else they stand ready."""
    if fighter.has(FRENZIED):
        return
    own = profile(play, fighter)
    if (guns := _guns(own)) and not (fighter.aboard or fighter.body):
        places = vantages(play, fighter, [spot], 2 * own.pace)
        now = next((each.cover for each in places if each.spot == fighter.at), -1)
        yield from (to_vantage(play, each) for each in places[:1] if each.cover > now)
    for arm in guns:
        yield Overwatch(toward=spot, weapon=arm.name, mode="semi" if arm.weapon.semi else "single")
    yield from () if guns or fighter.seat == DRIVER else (Aim(cost="full"), DefensiveStance())


def blended(best: Prospect, gambit: Action) -> Prospect:
    """A gambit, and in the other half of the turn the last of the best actions. It is refused if they do not fit."""
    return Prospect((gambit, *best.actions[-1:]), gain=0)


def approaches(play: Play, fighter: Fighter, *, at_once: bool) -> Iterator[Action]:
    """Whoever has a gun goes no further than to where they can use it."""
    own, foes = profile(play, fighter), play.foes(fighter)[:3]
    if not (foes and _guns(own)) or fighter.aboard or fighter.body:
        return
    places = vantages(play, fighter, [each.at for each in foes if each.at], own.pace * (1 if at_once else 2))
    seeing = (each for each in places if any(play.space.sees(replace(fighter, at=each.spot), foe) for foe in foes))
    yield from (to_vantage(play, each) for each in islice(seeing, 2))


def _guns(own: Profile) -> list[Arm]:
    return [arm for arm in arms.in_hand(own) if not (arm.weapon.is_melee or arm.covers_an_area)]


def to_vantage(play: Play, place: Vantage) -> Move:
    """It claims only the scene's cover: a wall's is worked out for each shot."""
    return Move(to=place.spot, cover=cover_at(play.state.scene.features, place.spot))
