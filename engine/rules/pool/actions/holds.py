"""The clinch, and what can be done in one: squeeze, bite, feed, escape and let go."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve, frozen

from turnlog.engine.rules.pool import rolls, veins
from turnlog.engine.rules.pool.actions.attacks import Blow, land
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.conditions import BODILESS, CLINCHED, FANGS, HOLDER, clinches, holders, is_under
from turnlog.engine.rules.pool.damage import hurt
from turnlog.engine.rules.pool.events import Fed
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import PUNCH, Fighter, Play, Weapon
from turnlog.engine.ruleset import (
    HELPLESS,
    REACH,
    Action,
    Deed,
    Effect,
    Mark,
    Moment,
    Range,
    Refused,
    Who,
    revisable,
)

TEETH = Weapon(ability="brawl", damage=1, kind="aggravated", accuracy=1)
_WRESTLING = ("strength", "brawl")
_DRAUGHT = 3  # points of blood a round


def partners(fighter: Fighter) -> list[str]:
    """Whom they are in a clinch with."""
    return [effect.other or "" for effect in clinches(fighter)]


def bitten(play: Play, fighter: Fighter) -> list[str]:
    """Whom they can feed on: those whom their bite has wounded, and who are still in the clinch or fallen."""
    ids = [each.other for each in fighter.effects if each.name == FANGS and each.other in play.state.combatants]
    return [id for id in ids if id and (id in partners(fighter) or play[id].down)]


def part(play: Play, one: Fighter, other: str) -> None:
    """End the clinch between two. Fangs stay in somebody who has fallen."""
    for bearer, tied in ((one.id, other), (other, one.id)):
        play.relieve(play[bearer], CLINCHED, other=tied)
        if not play[tied].down:
            play.relieve(play[bearer], FANGS, other=tied)


def mind_clinches(play: Play, before: Fighter) -> None:
    """End the clinches that a ruling has removed on one side, carried out of reach or hidden."""
    now = play[before.id]
    for other in partners(before):
        carried_off = now.at != before.at and (play.metres(now, play[other]) or 0) > REACH
        if other not in partners(now) or carried_off or now.hidden:
            part(play, now, other)


@frozen(kw_only=True)
class Clinch(Blow):
    """Seize and crush. Both are then `clinched`. Done `gently`, it does no harm."""

    tag, in_a_clinch = "clinch", True
    gently: bool = False

    def arm(self, fighter: Fighter) -> Weapon:
        return PUNCH

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return _WRESTLING

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        self.check(play, fighter)
        if not any(isinstance(each, Escape | Release) for each in earlier):
            self._check_hands(fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self._check_hands(fighter)
        super().check_ready(play, fighter)

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        if (target := play[self.target]).body or target.aboard != fighter.aboard:
            raise Refused("bad_target", target=target.name, case="clinch")

    def _check_hands(self, fighter: Fighter) -> None:
        if clinches(fighter) and (self.target not in partners(fighter) or self.moving or self.approach):
            raise Refused("clinched", actor=fighter.name, case="already")

    def perform(self, play: Play, actor: Fighter) -> None:
        pool = self.lunge(play, actor)
        attacker, target = play[actor.id], play[self.target]
        if not self.connects(play, attacker):
            return
        successes = 1 if self.is_sure(play, attacker) else self.roll(play, attacker, pool, [self.base()]).result
        if (net := land(play, attacker, target, PUNCH, successes, grips=True)) and not is_under(play, target, BODILESS):
            if target.id not in partners(attacker):
                play.reveal(target)
                play.afflict(attacker, Effect(CLINCHED, other=target.id, item=HOLDER))
                play.afflict(target, Effect(CLINCHED, other=attacker.id))
            if not self.gently:
                hurt(play, attacker, target, PUNCH, net)


@frozen(kw_only=True)
class Bite(Pooled):
    """In a clinch, sink fangs into the other, for aggravated damage; or `gently`, only to feed."""

    tag, attack, in_a_clinch = "bite", True, True
    target: Who | None = None
    gently: bool = False

    @property
    def purpose(self) -> str:
        return "attack"

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", "brawl"

    def accuracy(self, fighter: Fighter) -> int:
        return TEETH.accuracy

    def tags(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "melee", *self.rolls_on(play, fighter)

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        self.check(play, fighter)
        _check_fangs(fighter)
        _chosen(fighter, self.target, _seized(fighter, earlier), "bite")

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        self.check_declared(play, fighter, ())

    def perform(self, play: Play, actor: Fighter) -> None:
        target = play[self.target or partners(actor)[0]]
        is_sure = target.down or play.rules.is_helpless(target)
        with play.attacking(actor, (), target):
            successes = 1 if is_sure else self.roll(play, actor, self.set_off(play, actor), [self.base()]).result
        net = land(play, actor, target, TEETH, successes)
        if net and (self.gently or hurt(play, actor, target, TEETH, net)):
            play.afflict(actor, Effect(FANGS, condition=False, other=target.id))


@frozen(kw_only=True)
class Feed(Planned):
    """Drink from somebody whom one's bite has wounded: so many `points` of blood, and up to 3 a round."""

    tag, in_a_clinch = "feed", True
    target: Who | None = None
    points: Annotated[int, Range(1, _DRAUGHT), Mark.BARE] = _DRAUGHT

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        _check_fangs(fighter)
        coming = _seized(fighter, earlier) if any(isinstance(each, Bite) for each in earlier) else []
        _chosen(fighter, self.target, [*bitten(play, fighter), *coming], "feed")
        self._check_draught(play, earlier)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        _check_fangs(fighter)
        victim = play[_chosen(fighter, self.target, bitten(play, fighter), "feed")]
        self._check_draught(play, [acted.action for acted in fighter.taken])
        if (metres := play.metres(fighter, victim) or 0) > REACH:
            play.forbid(Refused("out_of_reach", target=victim.name, metres=metres, case="feed"))

    def _check_draught(self, play: Play, before: Sequence[Deed]) -> None:
        if self.points + sum(each.points for each in before if isinstance(each, Feed)) > _DRAUGHT:
            play.forbid(Refused("fed_enough", most=_DRAUGHT))

    def perform(self, play: Play, actor: Fighter) -> None:
        victim = play[self.target or bitten(play, actor)[0]]
        points = min(self.points, veins.left(victim), veins.room(play, actor))
        play.emit(Fed(actor.id, victim.id, points))
        if points:
            swoon(play, victim)
            veins.bleed(play, victim, points)


@frozen(kw_only=True)
class Escape(Pooled):
    """Break out of a clinch, against the holder's Strength + Brawl. For the holder it is `release`."""

    tag, in_a_clinch, in_flight = "escape", True, True
    target: Who | None = None

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return _WRESTLING

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        _chosen(fighter, self.target, holders(fighter), "escape")

    def perform(self, play: Play, actor: Fighter) -> None:
        holder = play[self.target or holders(actor)[0]]
        play.foretell(chance=None)  # it hangs on the holder's roll too
        rolled = self.roll(play, actor, self.set_off(play, actor), [self.base()])
        if rolls.contest(play, rolled, holder, _WRESTLING) > 0:
            part(play, actor, holder.id)


@frozen
class Release(Planned):
    """Let go of whom one holds. It takes no action."""

    tag, free = "release", True

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        if partners(fighter) == holders(fighter) and not any(isinstance(each, Clinch) for each in earlier):
            raise Refused("no_clinch", actor=fighter.name, case="release")

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        if not any(step.action == self for step in fighter.plan[:1]):  # a declared one stands if the clinch is over
            self.check_declared(play, fighter, ())

    def perform(self, play: Play, actor: Fighter) -> None:
        for other in partners(actor):
            if other not in holders(actor):
                part(play, actor, other)


@revisable
def swoon(play: Play, victim: Fighter) -> None:
    """A mortal who is fed from stops struggling, until the next round is over."""
    if victim.sheet.kind != "vampire" and not victim.down:
        play.afflict(victim, Effect(HELPLESS, until=Moment(play.state.round + 1)))


def as_meant(fighter: Fighter, action: Deed) -> Deed:
    """For somebody who holds and is not held, to escape is to let go."""
    return Release() if isinstance(action, Escape) and clinches(fighter) and not holders(fighter) else action


def with_its_target(fighter: Fighter, action: Action) -> Action:
    """A bite that names nobody is logged with whom it falls on."""
    return evolve(action, target=partners(fighter)[0]) if isinstance(action, Bite) and not action.target else action


def _seized(fighter: Fighter, earlier: Sequence[Deed]) -> list[str]:
    """Whom they are in a clinch with, or may be after those actions."""
    return [*partners(fighter), *(each.target for each in earlier if isinstance(each, Clinch))]


def _check_fangs(fighter: Fighter) -> None:
    if fighter.sheet.kind != "vampire":
        raise Refused("no_fangs", actor=fighter.name)


def _chosen(fighter: Fighter, named: str | None, possible: Sequence[str], action: str) -> str:
    """The one named, or else the first of those whom the action can be taken on."""
    if possible and named in (None, *possible):
        return named or possible[0]
    if action == "feed":
        raise Refused("no_bite", actor=fighter.name)
    if action == "escape":
        raise Refused("no_clinch", actor=fighter.name, case="escape")
    raise Refused("no_clinch", actor=fighter.name)
