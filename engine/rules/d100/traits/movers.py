"""The talents and traits that change how one gets about. Each class's first line is its row in the docs."""

from turnlog.engine.rules.d100.actions.movement import Move, Run
from turnlog.engine.rules.d100.actions.wings import Burrow, Fly
from turnlog.engine.rules.d100.conditions import SPRINTED
from turnlog.engine.rules.d100.profile import Profile, half
from turnlog.engine.rules.d100.sheet import Fighter, Play
from turnlog.engine.rules.d100.striking import damage
from turnlog.engine.rules.d100.traits.hooks import Quirk, Rating, Trait
from turnlog.engine.ruleset import Action, Effect, Moment


class Crawler(Trait):
    """Half the pace."""

    tag = "crawler"

    def pace(self, metres: int) -> int:
        return half(metres)


class Quadruped(Trait):
    """Twice the pace."""

    tag = "quadruped"

    def pace(self, metres: int) -> int:
        return 2 * metres


class UnnaturalSpeed(Quadruped):
    """Twice the pace."""

    tag = "unnatural_speed"


class Hoverer(Trait):
    """A half move is at least N metres."""

    tag, rating = "hoverer", Rating.NEEDED

    def pace(self, metres: int) -> int:
        return max(metres, self.n)


class Flyer(Hoverer):
    """As `hoverer`, and opens the action `fly`. They land to charge those below, or when they cannot act."""

    tag, teaches, also = "flyer", Fly, ("flier",)


class Burrower(Trait):
    """Opens the action `burrow`. Without N, it goes at their pace."""

    tag, rating, teaches = "burrower", Rating.OPTIONAL, Burrow


class Sprint(Trait):
    """A full move is AB longer, and a run twice as long. Using it two rounds running costs 1 fatigue."""

    tag = "sprint"

    def stride(self, own: Profile, action: type[Action], metres: int) -> int:
        return 2 * metres if action is Run else metres + own.bonus("ag") * (action is Move)

    def overreached(self, play: Play, fighter: Fighter) -> None:
        if fighter.has(SPRINTED):
            damage.tire(play, fighter)
        play.afflict(fighter, Effect(SPRINTED, until=Moment(play.state.round + 1), condition=False))


class AssassinStrike(Trait):
    """After an attack, `disengage` is a half action."""

    tag, quirks = "assassin_strike", (Quirk.SLIPS_AWAY,)


TALENTS = (Sprint, AssassinStrike)
TRAITS = (Crawler, Quadruped, UnnaturalSpeed, Hoverer, Flyer, Burrower)
