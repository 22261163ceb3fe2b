"""Automatic fire at chosen targets."""

from itertools import combinations

from attrs import frozen

from turnlog.engine.rules.d100.actions.armed import MayPair, MayShoot, named_targets
from turnlog.engine.rules.d100.arms import Arm, a_gun
from turnlog.engine.rules.d100.economy import HALF
from turnlog.engine.rules.d100.profile import Profile
from turnlog.engine.rules.d100.sheet import Play
from turnlog.engine.rules.d100.striking import pipeline
from turnlog.engine.rules.d100.striking.strike import FULL_AUTO, SEMI, Strike
from turnlog.engine.rules.d100.traits.hooks import Quirk
from turnlog.engine.ruleset import Refused, Who, replace

_SPREAD = 2


@frozen(kw_only=True)
class Burst(MayPair, MayShoot):
    """Hits are dealt round the `target` and those in `spread`, who all stand within 2 m of one another."""

    takes = HALF
    spread: tuple[Who, ...] = ()

    def strike(self, play: Play, own: Profile, arm: Arm) -> Strike:
        targets = named_targets(play, own.fighter, self.target, self.spread)
        if own.has(Quirk.LEGION) and targets[1:]:
            return pipeline.shared_out(play, super().strike(play, own, arm), targets[1:])
        for a, b in combinations(targets, 2):
            if (metres := play.metres(a, b) or 0) > _SPREAD:
                play.forbid(Refused("too_spread", one=a.name, other=b.name, metres=metres))
        return replace(super().strike(play, own, arm), targets=targets)


@frozen(kw_only=True)
class SemiAuto(Burst):
    """BS +0. One hit, and one more for every two degrees. Jams on 94+."""

    tag, needs, manner = "semi_auto", a_gun("semi"), SEMI


@frozen(kw_only=True)
class FullAuto(Burst):
    """BS −10. A hit for every degree. Jams on 94+."""

    tag, needs, manner = "full_auto", a_gun("full"), FULL_AUTO
