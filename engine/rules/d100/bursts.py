"""Automatic fire at chosen targets."""

from itertools import combinations

from attrs import frozen

from turnlog.engine.rules.d100.arms import Arm, Need
from turnlog.engine.rules.d100.base import Attack
from turnlog.engine.rules.d100.economy import HALF
from turnlog.engine.rules.d100.sheet import Fighter, Round
from turnlog.engine.rules.d100.strike import MODE_MODIFIER, strike
from turnlog.engine.ruleset import Refused, Who

_SPREAD = 2


@frozen(kw_only=True)
class Burst(Attack):
    """Hits are dealt round the `target` and those in `spread`, who all stand within 2 m of one another."""

    takes = HALF
    spread: tuple[Who, ...] = ()

    def use(self, play: Round, actor: Fighter, arm: Arm) -> None:
        # Of a group, only those still standing are meant.
        named = [
            each for each in play.everybody([self.target, *self.spread]) if each.id in self.spread or not each.down
        ]
        targets = [play.target(actor, each.id) for each in named]
        for a, b in combinations(targets, 2):
            if (metres := play.metres(a, b) or 0) > _SPREAD:
                raise Refused(
                    "too_spread", f"{a.name} and {b.name} are {metres} m apart, and a burst spreads over 2 m."
                )
        mode = self.needs.mode
        strike(play, actor, targets, arm, MODE_MODIFIER[mode], mode=mode, metres=self.metres)


@frozen(kw_only=True)
class SemiAuto(Burst):
    """BS +0. One hit, and one more for every two degrees. Jams on 94+."""

    tag, needs = "semi_auto", Need(melee=False, ranged=True, mode="semi")


@frozen(kw_only=True)
class FullAuto(Burst):
    """BS −10. A hit for every degree. Jams on 94+."""

    tag, needs = "full_auto", Need(melee=False, ranged=True, mode="full")
