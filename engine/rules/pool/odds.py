"""The exact chance of a pool."""

from collections import Counter
from fractions import Fraction

from turnlog.engine.rules.pool.options import Options
from turnlog.engine.rules.pool.rolls import ONES_IGNORED, SPECIALTY
from turnlog.engine.ruleset import Rolled, total


def chance(rolled: Rolled, options: Options, needed: int = 1) -> Fraction | None:
    """The chance of at least so many net successes, counting a specialty's second roll."""
    if rolled.threshold is None or rolled.purpose == SPECIALTY:
        return None
    if (needed := needed - total(rolled.bonus)) <= 0:
        return Fraction(1)
    die = _worth(rolled, rolled.threshold, options)
    ways = Counter({0: 1})
    for _ in range(rolled.dice):
        before, ways = ways, Counter()
        for net, count in before.items():
            for worth, weight in die.items():
                ways[net + worth] += count * weight
    return Fraction(sum(count for net, count in ways.items() if net >= needed), ways.total())


def _worth(rolled: Rolled, difficulty: int, options: Options) -> Counter[int]:
    """What one die adds to the net, in 100 equally likely pairs of its face and the face of its second roll."""
    worth: Counter[int] = Counter()
    for face in range(1, 11):
        for second in range(1, 11):
            twice = (
                face == 10 and SPECIALTY in rolled.quirks and (options.specialty == "double" or second >= difficulty)
            )
            worth[(face >= difficulty) + twice - (face == 1 and ONES_IGNORED not in rolled.quirks)] += 1
    return worth
