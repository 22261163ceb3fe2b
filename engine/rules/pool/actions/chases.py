"""The chase: each runner's successes count, and the quarry is caught when a round ends with their lead below 0."""

from collections.abc import Sequence
from typing import Literal

from attrs import field, frozen

from turnlog.engine.rules.pool import rolls
from turnlog.engine.rules.pool.actions.movement import check_unheld
from turnlog.engine.rules.pool.actions.pooled import Pooled
from turnlog.engine.rules.pool.conditions import pace
from turnlog.engine.rules.pool.events import Chased
from turnlog.engine.rules.pool.plans import Planned
from turnlog.engine.rules.pool.sheet import Fighter, Play
from turnlog.engine.ruleset import Deed, Effect, Metres, Point, Refused, Term, Who, along, succeeded

CHASING, _CHASED = "chasing", "chased"  # both bear the lead, so that each side knows it
_STRIDE = 2  # metres in a success


def pursuers(play: Play, quarry: Fighter) -> list[Fighter]:
    """Who chases them."""
    ids = [each.other for each in play[quarry.id].effects if each.name == _CHASED]
    return [play[id] for id in ids if id and id in play.state.combatants]


def _lead(play: Play, pursuer: Fighter, quarry: Fighter, claimed: int | None = None) -> int:
    """As it stands, or else as it starts."""
    for each in play[quarry.id].effects + play[pursuer.id].effects:
        if (each.name, each.other) in ((_CHASED, pursuer.id), (CHASING, quarry.id)) and each.item:
            return each.amount
    return (play.metres(play[pursuer.id], play[quarry.id], claimed) or 0) // _STRIDE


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
    """Without positions, `metres` is the lead at the start."""

    metres: Metres | None = None

    def rolls_on(self, play: Play, fighter: Fighter) -> tuple[str, ...]:
        return "dexterity", "athletics"

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        check_unheld(play, fighter)

    def run(self, play: Play, runner: Fighter) -> int:
        """Roll, and return the successes."""
        return self.roll(play, runner, self.set_off(play, runner), [self.base()]).result


@frozen(kw_only=True)
class Chase(_Running):
    """Run after somebody. Each success takes one off their lead, which starts at one for every 2 m."""

    tag = "chase"
    target: Who = field(kw_only=False)

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        is_under_way = fighter.id in [each.id for each in pursuers(play, play[self.target])]
        play.target(fighter, self.target, in_sight=not is_under_way)

    def perform(self, play: Play, actor: Fighter) -> None:
        quarry = play[self.target]
        lead, gained = _lead(play, actor, quarry, self.metres), self.run(play, actor)
        _record(play, actor, quarry, lead - gained)
        _close_up(play, actor, quarry, gained * _STRIDE)


@frozen(kw_only=True)
class Outrun(_Running):
    """Run from those who chase one, or from a `target`, straight away or toward a place. Each success is more lead."""

    tag, in_flight = "outrun", True
    target: Who | None = None
    toward: Point | None = None

    def _from(self, play: Play, quarry: Fighter) -> list[Fighter]:
        chasers = {each.id: each for each in pursuers(play, quarry)}
        named = [play.target(quarry, self.target, in_sight=False)] if self.target else []
        if not (found := [*(chasers | {each.id: each for each in named}).values()] or play.foes(quarry)[:1]):
            raise Refused("not_chased", actor=quarry.name)
        return sorted(found, key=lambda each: _lead(play, each, quarry, self.metres))

    def check(self, play: Play, fighter: Fighter) -> None:
        super().check(play, fighter)
        self._from(play, fighter)

    def perform(self, play: Play, actor: Fighter) -> None:
        chasers = self._from(play, actor)
        leads, gained = [_lead(play, each, actor, self.metres) for each in chasers], self.run(play, actor)
        for each, lead in zip(chasers, leads, strict=True):
            _record(play, each, actor, lead + gained)
        if (metres := gained * _STRIDE) and actor.at and (mark := self.toward or chasers[0].at):
            play.move(actor, along(actor.at, mark, metres if self.toward else -metres), metres)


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


def _close_up(play: Play, pursuer: Fighter, quarry: Fighter, metres: int) -> None:
    here, there = play[pursuer.id].at, play[quarry.id].at
    if metres and here and there and (spot := play.approach(here, there, metres)) != here:
        play.move(pursuer, spot, min(metres, play.metres(play[pursuer.id], play[quarry.id]) or 0))


def settle(play: Play) -> None:
    """As a round ends. One who runs at twice the other's pace wins outright, and a chase that nobody ran in is over."""
    for pursuer in [each for each in play.state.combatants.all() if each.effects]:
        if not ((chase := play[pursuer.id].effect(CHASING)) and chase.item and chase.other):
            continue
        quarry = play[chase.other]
        own, theirs = (
            pace(play, each).run * any(isinstance(acted.action, _Running) for acted in each.taken)
            for each in (pursuer, quarry)
        )
        is_a_race = own and theirs
        if (own and chase.amount < 0) or (is_a_race and own >= 2 * theirs):
            _record(play, pursuer, quarry, min(chase.amount, -1), "caught")
            _close_up(play, pursuer, quarry, play.metres(pursuer, quarry) or 0)
        elif not (own or theirs) or (is_a_race and theirs >= 2 * own):
            _record(play, pursuer, quarry, chase.amount, "lost" if own else "dropped")


def call_off(play: Play, fighter: Fighter) -> None:
    """End the chases of somebody who is down, or about to leave."""
    chase = play[fighter.id].effect(CHASING)
    pairs = [(each, fighter) for each in pursuers(play, fighter)]
    for pursuer, quarry in [*pairs, (fighter, play[chase.other])] if chase and chase.other else pairs:
        _record(play, pursuer, quarry, _lead(play, pursuer, quarry), "dropped")


ACTIONS = (Chase, Outrun, SlipAway)
