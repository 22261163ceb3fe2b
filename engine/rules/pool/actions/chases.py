"""The chase: each runner's successes count, and the quarry is caught when a round ends with their lead below 0."""

from collections.abc import Sequence
from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.pool import rolls, vehicles
from turnlog.engine.rules.pool.actions.driving import DRIVING, check_unstuck, handling, profile, steer
from turnlog.engine.rules.pool.actions.movement import check_unheld
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.conditions import pace
from turnlog.engine.rules.pool.events import Chased
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import (
    BOTCH,
    Deed,
    Effect,
    Metres,
    Point,
    Refused,
    Spot,
    Term,
    Who,
    along,
    distance,
    succeeded,
)

CHASING, _CHASED = "chasing", "chased"  # both bear the lead, so that each side knows it
_STUNT = 8  # its difficulty
_ON_FOOT, _ON_WHEELS = 2, 10  # metres in a success


def pursuers(play: Play, quarry: Fighter) -> list[Fighter]:
    """Who chases them."""
    ids = [each.other for each in play[quarry.id].effects if each.name == _CHASED]
    return [play[id] for id in ids if id and id in play.state.combatants]


def _stride(pursuer: Fighter, quarry: Fighter) -> int:
    return _ON_WHEELS if pursuer.aboard and quarry.aboard else _ON_FOOT


def _runner(play: Play, fighter: Fighter) -> Fighter:
    """Who runs for somebody: the driver of their vehicle, or themselves."""
    vehicle = play.riding.vehicle(fighter) or fighter
    return (play.riding.driver(vehicle) if vehicle.body else None) or fighter


def _speed(play: Play, runner: Fighter) -> int:
    vehicle = play.riding.vehicle(runner)
    return profile(vehicle).speed if vehicle else pace(play, runner).run


def _go(play: Play, runner: Fighter, to: Spot, metres: int) -> None:
    if vehicle := play.riding.vehicle(runner):
        steer(play, vehicle, to, metres)
    else:
        play.move(runner, to, metres)


def _lead(play: Play, pursuer: Fighter, quarry: Fighter, claimed: int | None = None) -> int:
    """As it stands, or else as it starts."""
    for each in play[quarry.id].effects + play[pursuer.id].effects:
        if (each.name, each.other) in ((_CHASED, pursuer.id), (CHASING, quarry.id)) and each.item:
            return each.amount
    return (play.metres(play[pursuer.id], play[quarry.id], claimed) or 0) // _stride(pursuer, quarry)


def _record(
    play: Play, pursuer: Fighter, quarry: Fighter, lead: int, end: Literal["caught", "lost", "dropped"] | None = None
) -> None:
    if (former := play[pursuer.id].effect(CHASING)) and former.other != quarry.id and former.other:
        _record(play, pursuer, play[former.other], former.amount, "dropped")
    play.relieve(pursuer, CHASING)
    play.relieve(quarry, _CHASED, other=pursuer.id)
    if not end:
        play.afflict(pursuer, Effect(CHASING, other=quarry.id, item="lead", amount=lead))
        play.afflict(quarry, Effect(_CHASED, other=pursuer.id, item="lead", amount=lead))
    play.emit(Chased(pursuer.id, quarry.id, lead, end))


@frozen(kw_only=True)
class _Running(Pooled):
    """Without positions, `metres` is the lead at the start. A `stunt` is harder, and counts double."""

    stunt: bool = False
    metres: Metres | None = None

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return DRIVING if fighter.aboard else ("dexterity", "athletics")

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        if fighter.aboard:
            check_unstuck(play, play.riding.driven(fighter))
        else:
            check_unheld(play, fighter)

    def run(self, play: Play, runner: Fighter) -> int:
        """Roll, and return the successes. A botch at the wheel is a crash."""
        pool = [*self.set_off(play, runner), Term("manoeuvrability", handling(play, runner))]
        rolled = self.roll(play, runner, pool, [self.base(Term("stunt", _STUNT) if self.stunt else rolls.STANDARD)])
        if (vehicle := play.riding.vehicle(runner)) and (rolled.outcome == BOTCH or (self.stunt and not rolled.result)):
            vehicles.crash(play, vehicle, runner)
        elif self.stunt and not rolled.result:
            play.afflict(runner, Effect("prone"))
        return rolled.result * (1 + self.stunt)


@frozen(kw_only=True)
class Chase(_Running):
    """Run after somebody. Each success takes one off their lead, which starts at one for 2 m, or 10 m by car."""

    tag = "chase"
    target: Who = field(kw_only=False)

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        quarry = play.target(fighter, _runner(play, play[self.target]).id, in_sight=False)
        if quarry.body or (quarry.aboard and quarry.aboard == fighter.aboard):
            raise Refused("bad_target", target=play[self.target].name, case="chase")
        if fighter.id not in [each.id for each in pursuers(play, quarry)]:
            play.space.require_sight(fighter, play.riding.vehicle(quarry) or quarry)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        super().check_ready(play, fighter)
        quarry = _runner(play, play[self.target])
        if quarry.hidden and any(isinstance(each.action, SlipAway) for each in quarry.taken):
            play.forbid(Refused("target_hidden", target=quarry.name))

    def perform(self, play: Play, actor: Fighter) -> None:
        quarry = _runner(play, play[self.target])
        lead, gained = _lead(play, actor, quarry, self.metres), self.run(play, actor)
        if _can_run(play, actor):
            _record(play, actor, quarry, lead - gained)
            _close_up(play, actor, quarry, gained * _stride(actor, quarry))


@frozen(kw_only=True)
class Outrun(_Running):
    """Run from those who chase one, or from a `target`, straight away or toward a place. Each success is more lead."""

    tag, in_flight = "outrun", True
    target: Who | None = None
    toward: Point | None = None

    def _from(self, play: Play, quarry: Fighter) -> list[Fighter]:
        chasers = {each.id: each for each in pursuers(play, quarry)}
        named = [play.target(quarry, self.target, in_sight=False)] if self.target else []
        others = [_runner(play, each) for each in named or ([] if chasers else play.foes(quarry)[:1])]
        others = [each for each in others if each.id != quarry.id and not (each.body or each.down)]
        # A seat knows that it is chased even by somebody whom it does not see.
        is_stalked = any((each.name, each.item, each.other) == (_CHASED, "lead", None) for each in quarry.effects)
        if not ((found := [*(chasers | {each.id: each for each in others}).values()]) or is_stalked):
            raise Refused("not_chased", actor=quarry.name)
        return sorted(found, key=lambda each: _lead(play, each, quarry, self.metres))

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        self._from(play, fighter)

    def perform(self, play: Play, actor: Fighter) -> None:
        chasers = self._from(play, actor)
        leads, gained = [_lead(play, each, actor, self.metres) for each in chasers], self.run(play, actor)
        for each, lead in zip(chasers, leads, strict=True) if _can_run(play, actor) else ():
            _record(play, each, actor, lead + gained)
        metres = gained * _stride(chasers[0], actor) if chasers else 0
        if metres and actor.at and (mark := self.toward or chasers[0].at):
            _go(play, actor, along(actor.at, mark, metres if self.toward else -metres), metres)


@frozen
class SlipAway(Planned):
    """Try to lose those over whom one has a lead. Each tests Perception and Alertness, at +1 for each success of it."""

    tag, in_flight = "slip_away", True

    def check_declared(self, play: Play, fighter: Fighter, earlier: Sequence[Deed]) -> None:
        if not any(isinstance(each, Outrun) for each in earlier):
            self.check_ready(play, fighter)

    def check_ready(self, play: Play, fighter: Fighter) -> None:
        if not any(_lead(play, each, fighter) > 0 for each in pursuers(play, fighter)):
            raise Refused("not_chased", actor=fighter.name, case="lead")
        if any(isinstance(each.action, SlipAway) for each in fighter.taken):
            play.forbid(Refused("not_chased", actor=fighter.name, case="again"))

    def perform(self, play: Play, actor: Fighter) -> None:
        def keeps_the_trail(play: Play, pursuer: Fighter) -> bool:
            traits, lead = ("perception", "alertness"), Term("lead", _lead(play, pursuer, actor))
            pool = rolls.own_pool(play, pursuer, traits)
            return succeeded(rolls.attempt(play, pursuer, "resist", pool, [rolls.STANDARD, lead], traits))

        behind = [each for each in pursuers(play, actor) if _lead(play, each, actor) > 0]
        for pursuer, keeps in zip(behind, play.together(behind, keeps_the_trail), strict=True):
            if not keeps:
                _record(play, pursuer, actor, _lead(play, pursuer, actor), "lost")
        if not pursuers(play, actor):
            vehicle = play.riding.vehicle(actor)
            for each in (*play.riding.riders(vehicle), vehicle) if vehicle else (actor,):
                play.conceal(each)


def _close_up(play: Play, pursuer: Fighter, quarry: Fighter, metres: int) -> None:
    here, there = play[pursuer.id].at, play[quarry.id].at
    if metres and here and there and (spot := play.approach(here, there, metres)) != here:
        _go(play, play[pursuer.id], spot, distance(here, spot))


def _can_run(play: Play, runner: Fighter) -> bool:
    """Whether a crash has left them on their way."""
    now = play[runner.id]
    return not (now.down or now.aboard != runner.aboard or ((vehicle := play.riding.vehicle(now)) and vehicle.down))


def settle(play: Play) -> None:
    """As a round ends. One who runs at twice the other's pace wins outright, and a chase that nobody ran in is over."""
    for pursuer in [each for each in play.state.combatants.all() if each.effects]:
        if not ((chase := play[pursuer.id].effect(CHASING)) and chase.item and chase.other):
            continue
        quarry = play[chase.other]
        own, theirs = (
            _speed(play, each) * any(isinstance(acted.action, _Running) for acted in each.taken)
            for each in (pursuer, quarry)
        )
        is_a_race = own and theirs
        if (own and chase.amount < 0) or (is_a_race and own >= 2 * theirs):
            _record(play, pursuer, quarry, min(chase.amount, -1), "caught")
            _close_up(play, pursuer, quarry, play.metres(pursuer, quarry) or 0)
        elif not (own or theirs) or (is_a_race and theirs >= 2 * own):
            _record(play, pursuer, quarry, chase.amount, "lost" if own else "dropped")


def call_off(play: Play, fighter: Fighter) -> None:
    """End the chases of somebody who is down or about to leave, or of the driver of such a vehicle."""
    fighter = _runner(play, fighter) if fighter.body else fighter
    chase = play[fighter.id].effect(CHASING)
    pairs = [(each, fighter) for each in pursuers(play, fighter)]
    for pursuer, quarry in [*pairs, (fighter, play[chase.other])] if chase and chase.other else pairs:
        _record(play, pursuer, quarry, _lead(play, pursuer, quarry), "dropped")


ACTIONS = (Chase, Outrun, SlipAway)
