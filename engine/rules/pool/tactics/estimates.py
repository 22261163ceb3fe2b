"""What a pool should do to a foe whose sheet is unknown, in thousandths of a health level."""

from collections import Counter
from functools import lru_cache
from math import comb
from typing import NamedTuple

from turnlog.engine.rules.pool.conditions import penalty, sheet_now
from turnlog.engine.rules.pool.sheet import LEVELS, Fighter, Play, Weapon

LEVEL = 1_000
_MOST_DICE = 20  # more are taken for this many


class Impact(NamedTuple):
    """A hit's damage: its `dice` and `automatic` successes, and the `soak` that it meets.

    Net successes add dice if they number more than `spent`; with None, never.
    """

    dice: int
    automatic: int
    spent: int | None
    soak: int


def impact(play: Play, attacker: Fighter, weapon: Weapon) -> Impact:
    """A foe is taken to soak with two dice, and the attacker's own armour."""
    options, sheet = play.options, sheet_now(attacker)
    dice, automatic = weapon.damage, 0
    if not weapon.is_firearm:
        potence = sheet.dots("potence")
        automatic = potence if options.potence == "successes" else 0
        dice += sheet.dots("strength") + potence - automatic - penalty(play, attacker) * options.wounds_on_damage
    spent = 1 if options.extra_damage == "all" else 0 if weapon.is_firearm else None
    return Impact(dice, automatic, spent, 0 if weapon.kind == "aggravated" else 2 + sheet.armour)


@lru_cache(maxsize=4_096)
def harm(dice: int, difficulty: int, hit: Impact, *, sure: int = 0, dodged: int = 0) -> int:
    """The levels to expect of an attack with so many `sure` successes, against a dodge of so many dice."""
    if dice <= 0:
        return 0
    attack, dodge = (
        _successes(min(dice, _MOST_DICE), max(2, min(10, difficulty))),
        _successes(min(dodged, _MOST_DICE), 6),
    )
    levels = 0
    for ours, count in attack.items():
        for theirs, times in dodge.items():
            if (net := ours + sure - theirs) > 0:
                extra = 0 if hit.spent is None else net - hit.spent
                levels += count * times * _through(hit.dice + extra, hit.automatic, hit.soak)
    return levels // (attack.total() * dodge.total())


@lru_cache(maxsize=256)
def _successes(dice: int, difficulty: int) -> Counter[int]:
    """The ways to each number of successes, once the 1s have cancelled theirs."""
    ways: Counter[int] = Counter()
    for hits in range(dice + 1):
        for ones in range(dice - hits + 1):
            faces = (11 - difficulty) ** hits * (difficulty - 2) ** (dice - hits - ones)
            ways[max(0, hits - ones)] += comb(dice, hits) * comb(dice - hits, ones) * faces
    return ways


@lru_cache(maxsize=1_024)
def _through(dice: int, automatic: int, soak: int) -> int:
    """Each die of damage or of soak is an even chance, so the soak's failures count as the damage's successes."""
    dice, soak = max(0, min(dice, 2 * _MOST_DICE)), min(soak, _MOST_DICE)
    ways = (comb(dice + soak, n) * max(0, min(LEVELS, n + automatic - soak)) for n in range(dice + soak + 1))
    return LEVEL * sum(ways) >> (dice + soak)
