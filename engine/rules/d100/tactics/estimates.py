"""What an attack should do to a foe whose sheet is unknown, in thousandths of a wound."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from turnlog.engine.rules.d100.actions.powers import FocusPower, fails_from
from turnlog.engine.rules.d100.checks import degrees_in_100, skill
from turnlog.engine.rules.d100.profile import Profile, profile
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import areas, damage, steps, to_hit
from turnlog.engine.rules.d100.striking.strike import Strike, Tally
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import formula, replace, total

WOUND = 1_000
_MOST_HARM = 15  # more than this from one hit is spent on somebody who is already down
_COVERED = 70  # in 100 hits, those on the body and legs
_SPRAYED = 65  # in 100, those who fail to get out of a spray
_OF_A_HORDE = 3 * WOUND  # what a point of magnitude is worth
_MOST_DICE = 4  # of more, the rest count as their average


def harm(play: Play, strike: Strike) -> int:
    """The damage to expect of an attack. One that would catch a friend or a bystander is worth nothing."""
    arm, target = strike.arm, strike.targets[0]
    caught: Sequence[Fighter] = (target,)
    if arm.covers_an_area or areas.blast_radius(strike) is not None:
        caught = areas.aimed_at(play, strike)[1]
        hurts = arm.has(Quirk.SPRAYS) or areas.blast_radius(strike) is not None
        if not hurts or not spares_the_innocent(strike, caught):
            return 0
    hits = _SPRAYED if arm.has(Quirk.SPRAYS) else _hits_in_100(play, strike)
    attacks = 1
    for trait in strike.wielder.traits:
        attacks = trait.attacks(strike, attacks)
    return attacks * hits * sum(_of_a_hit(strike, each) * _times(play, strike, each) for each in caught) // 100


def spares_the_innocent(strike: Strike, caught: Sequence[Fighter]) -> bool:
    """Whether there is no friend among them, and no bystander but its target."""
    side, target = strike.attacker.side, strike.targets[0].id
    return not any(each.side == side or (each.is_bystander and each.id != target) for each in caught)


def _times(play: Play, strike: Strike, target: Fighter) -> int:
    """What one hit counts as on them."""
    hits = 1
    for trait in profile(play, target).traits if target.body else ():
        hits += total(trait.hits_taken(strike, 1)) + 3 * trait.hit_dice(strike)
    return hits


def harm_of_power(play: Play, strike: Strike, focus: FocusPower) -> int:
    """The same, of the strike that a power makes."""
    power, terms = focus.known(strike.attacker), focus.terms(play, strike.attacker)
    successes = degrees_in_100(play, strike.wielder, "focus", power.test, terms, fails_from=fails_from(play))
    return sum(rolls for _, rolls in successes) * _of_a_hit(strike, strike.targets[0]) // 100


def evasion(play: Play, own: Profile, *, armed: bool) -> int:
    """Their chance in 100 to dodge or, if `armed` for it, to parry."""
    ways = [degrees_in_100(play, own, "dodge", "ag", [skill(own.fighter, "dodge")])]
    if armed and own.can_parry:
        ways.append(degrees_in_100(play, own, "parry", "ws", [skill(own.fighter, "parry")]))
    return max(sum(rolls for _, rolls in way) for way in ways)


def _hits_in_100(play: Play, strike: Strike) -> int:
    own, terms = strike.wielder, to_hit.modifiers(play, strike)
    if strike.is_melee:
        successes = degrees_in_100(play, own, "attack", "ws", terms, ["melee"])
    else:
        successes = degrees_in_100(play, own, "attack", "bs", terms, ["ranged"], steps.misfires_from(strike))
    if strike.manner.tally is Tally.ONE and not strike.arm.qualities:
        return sum(rolls for _, rolls in successes)
    shots = (
        None
        if strike.is_melee
        else steps.shots_of(strike, strike.arm.keeper(own.fighter).status.ammo.get(strike.arm.name))
    )
    return sum(rolls * steps.count_hits(replace(strike, degrees=degrees, shots=shots)) for degrees, rolls in successes)


def _of_a_hit(strike: Strike, target: Fighter) -> int:
    """A foe is taken to wear half of the attacker's own armour."""
    own, arm, weapon = strike.wielder, strike.arm, strike.arm.weapon
    dice, sides, plus = formula(weapon.damage)
    plus += sum(trait.damage(strike) for trait in arm.qualities + own.traits)
    plus += sum(11 * trait.extra_dice(strike, True) // 2 for trait in own.traits)
    machine = target.sheet.vehicle if target.sheet.vehicle and target.sheet.vehicle.integrity else None
    plus += 2 * sum(trait.spare_dice() for trait in arm.qualities) - (0 if machine else target.sheet.bonus("t"))
    if damage.adds_strength(own, arm):
        plus += own.bonus("s")
    if arm.has(Quirk.IGNORES_ARMOUR):
        return _through(dice, sides, plus)
    armour = (machine.armour.side if machine else own.fighter.sheet.armour.body // 2) - weapon.pen
    bare = _through(dice, sides, plus - max(0, armour))
    is_open = not target.cover or strike.is_melee or strike.location or arm.has(Quirk.SPRAYS)
    covered = bare if is_open else _through(dice, sides, plus - max(0, armour + target.cover))
    if target.sheet.magnitude:  # it has no head to show
        return min(covered, _OF_A_HORDE)
    return covered if arm.covers_an_area else (_COVERED * covered + (100 - _COVERED) * bare) // 100


@lru_cache(maxsize=1_024)
def _through(dice: int, sides: int, plus: int) -> int:
    """The mean of what gets through. It is never nothing, since a natural 10 always wounds."""
    counted = min(dice, _MOST_DICE) if sides <= 20 else 0
    ways = Counter({plus + (dice - counted) * (sides + 1) // 2: 1})
    for _ in range(counted):
        before, ways = ways, Counter()
        for so_far, count in before.items():
            ways.update(dict.fromkeys(range(so_far + 1, so_far + sides + 1), count))
    mean = WOUND * sum(count * max(0, min(_MOST_HARM, harm)) for harm, count in ways.items()) // ways.total()
    return max(mean, WOUND // 10)
