"""What an action is worth, found by playing it a few times with scratch dice, on a bare stage, against one's match.

No rule is written twice, so a GM's own power or a plug-in's action is weighed like any other. A worth is in thousandths
of a point of damage, and depends on nothing but the stage, so it can be kept.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from attrs import field, frozen

from turnlog.engine.deciding import turns
from turnlog.engine.model.commands import Act, Auto
from turnlog.engine.model.lineup import Lineup
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import CONTROLLED, FLEEING, HELD, AnyCombatant, Combatant, Options, State
from turnlog.engine.play import keeping, specials
from turnlog.engine.play.action import KEPT, Action, UseSpecial
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.execution import Execution, Source, Suspended
from turnlog.engine.play.whole_play import WholePlay
from turnlog.events.errors import Refused
from turnlog.events.flow import Acted, Rolled
from turnlog.events.frozen import copy_with
from turnlog.events.sheets import Sheet, Status
from turnlog.events.values import Effect, Orders, Step

OWN, OTHER = "own", "other"  # the ids on the stage
POINT = 1_000
_SAMPLES = 12
_HORIZON = 30  # tenths of a turn: nothing is counted as lasting longer
_LINGERING = 2  # turns
_PASSING = 15  # a condition with no end of its own is soon shaken off


@frozen
class Part:
    """Somebody on the stage. A sheet is slow to hash and seldom changes, so it goes by its identity."""

    sheet: Sheet = field(eq=id)
    status: Status
    effects: tuple[Effect, ...]


class Worth(NamedTuple):
    """The good that an action does: by its `harm` and the `turns` that it costs its target, and for its `own` user.

    It takes `time` of a turn and `spends` counters, and is to be set against the harm of a `turn` of plain attacks.
    """

    harm: int
    turns: int
    own: int
    spends: int
    time: int
    turn: int


@frozen
class Stage:
    """One who acts, and a friend or a foe so many metres off, with their `ids`."""

    game: Binding = field(eq=id)
    options: Options = field(eq=id)
    own: Part
    other: Part
    metres: int
    is_friend: bool = False
    ids: tuple[str, str] = OWN, OTHER

    def state(self, *plan: Action) -> State:
        """With the turn of the one who acts."""
        own, other = self.ids
        cast = [self._member(own, self.own, 0), self._member(other, self.other, self.metres)]
        cast[0] = copy_with(cast[0], plan=tuple(map(Step, plan)) * self.options.in_passes)
        state = State(rules=self.game.rules.name, options=self.options, rolls="seeded", combatants=Lineup(cast))
        now: dict[str, Any] = {"round": 1, "phase": Phase.RESOLUTION, "pass_": 1, "waiting": ()}
        return copy_with(state, **now, order=self.ids, turn=own, queue=(other,))

    def run(self, state: State, seed: str) -> Execution:
        """A play in which nobody is asked anything."""
        run = WholePlay(self.game, state, Source(seed, mix=lambda *_: ""), None)
        run.marching = {id: Auto(id) for id in self.ids}
        return run

    def _member(self, id: str, part: Part, x: int) -> AnyCombatant:
        about: dict[str, Any] = {"player": None, "group": None, "first_round": 1, "hidden": False, "cover": 0}
        about |= {"id": id, "name": id, "side": OWN if self.is_friend else id, "at": (x, 0), "fixed": True}
        about |= {"sheet": part.sheet, "status": part.status, "effects": part.effects, "rolls": "seeded"}
        body, orders = self.game.rules.body(part.sheet, part.status), Orders(react="defend", reroll="never")
        return Combatant(**about, initiative=2 - bool(x), body=body, orders=orders)


@lru_cache(maxsize=4_096)
def appraise(stage: Stage, action: Action) -> Worth | None:
    """The mean of a few tries; None if the rules refuse it there."""
    start = stage.state(action)
    try:
        runs = list(_tries(stage, start, action))
    except Refused:
        return None
    worths, share = map(_Judge(stage, start).of, runs), len(runs) * _steps(stage, action)
    *parts, turn = zip(*worths, strict=True)
    return Worth._make([*(sum(each) // share for each in parts), turn[0]])


@lru_cache(maxsize=4_096)
def _threat(stage: Stage) -> int:
    run = stage.run(stage.state(), "")
    return run.rules.threat(run.trial(), *(run[id] for id in stage.ids))


def _steps(stage: Stage, action: Action) -> int:
    return stage.own.sheet.specials[action.name].steps if isinstance(action, UseSpecial) else 1


def _tries(stage: Stage, start: State, action: Action) -> Iterator[Execution]:
    for seed in range(_SAMPLES):
        run = stage.run(start, str(seed))
        ready = fresh = run[OWN]
        for step in range(_steps(stage, action)):
            if step:
                ready = copy_with(run[OWN], plan=fresh.plan, taken=(), last_pass=0, status=run[OWN].status.refreshed())
                run.state = copy_with(run.state, combatants=run.state.combatants.with_member(ready))
            with suppress(Suspended):
                turns.act(run, ready, Act(OWN, action), holding=False)
        keeping.tidy(run)
        _linger(run, start)
        yield run
        if not any(isinstance(each, Rolled) for each in run.events):
            return


def _linger(run: Execution, start: State) -> None:
    """Let a fire, a poison or a cure that has just begun do its work for a turn or two."""
    for was in start.combatants.all():
        now = run.state.combatants.get(was.id, was)
        begun = [each for each in now.effects if each.each_turn]
        if begun and not any(old.name == each.name for old in was.effects for each in begun):
            turns = max(each.until.round - 1 if each.until else _LINGERING for each in begun)
            for _ in range(max(1, min(_LINGERING, turns))):
                with suppress(Suspended):
                    specials.recur(run, run[was.id])


class _Judge:
    """Sets the stage after an action against the stage before it."""

    def __init__(self, stage: Stage, start: State) -> None:
        self._stage, self._start, self._rules, self._is_friend = stage, start, stage.game.rules, stage.is_friend
        self._own, self._other = start.combatants.all()
        self._match = copy_with(self._other, side=OTHER, effects=()) if stage.is_friend else self._other
        self._capacities: dict[str, int | None] = {}
        # What a plain turn does is measured without what hinders them now, or a hindered one would value nothing.
        self.turn = max(POINT // 4, self._threat(self._own, self._match))

    def _threat(self, attacker: AnyCombatant, target: AnyCombatant) -> int:
        """Hurts count as harm already, so both are taken with the counters that they began with."""
        rules, stage, began = self._rules, self._stage, self._start.combatants
        if not rules.can_act(attacker) or rules.is_under(attacker, FLEEING):
            return 0
        own, other = (Part(each.sheet, began.get(each.id, each).status, each.effects) for each in (attacker, target))
        return _threat(Stage(stage.game, stage.options, own, other, stage.metres, ids=(attacker.id, target.id)))

    def of(self, run: Execution) -> Worth:
        was, foe, gained = self._own, self._match, 0
        own, other = (run.state.combatants.get(each.id, each) for each in (was, self._other))
        if lasting := self._lasting(was, own):
            gained = self._threat(own, foe) - self._threat(was, foe) + self._threat(foe, was) - self._threat(foe, own)
        upkeep = sum(
            self._upkeep(own, each.name) for each in own.effects if each.item == KEPT and each not in was.effects
        )
        helpers = sum(self._threat(each, foe) for each in run.state.combatants.all() if each.id not in (OWN, OTHER))
        is_unseen = own.hidden and not self._rules.is_under(own, HELD)
        good = gained * lasting // 10 + 2 * (helpers - upkeep) + self.turn * is_unseen // 2
        lost, time = self._lasting(self._other, other), sum(each.cost for each in run.events if isinstance(each, Acted))
        return Worth(
            harm=self._hurt(self._other, other) * (-1 if self._is_friend else 1),
            turns=lost and self._turns_lost(other) * lost // 10,
            own=good - self._hurt(was, own),
            spends=self._spent(was.status, own.status),
            time=100 * time // max(1, self._rules.time_left(was)),
            turn=self.turn,
        )

    def _hurt(self, before: AnyCombatant, after: AnyCombatant) -> int:
        if (after.status.damage, after.down) == (before.status.damage, before.down):
            return 0
        if before.id not in self._capacities:
            self._capacities[before.id] = self._rules.shown(before).get("capacity")
        most: int = self._capacities[before.id] or after.status.damage
        damage: int = max(most, after.status.damage) if after.down and not before.down else after.status.damage
        return POINT * (min(damage, most) - min(before.status.damage, most)) + self.turn * (after.down - before.down)

    def _turns_lost(self, other: AnyCombatant) -> int:
        """The harm a turn that a foe can no longer do, or that a friend now can."""
        if other.down:
            return 0
        if self._is_friend:
            return self._threat(other, self._foe()) - self._threat(self._other, self._foe())
        before, after = self._threat(self._other, self._own), self._threat(other, self._own)
        is_turned = self._rules.is_under(other, CONTROLLED) and not self._rules.is_under(self._other, CONTROLLED)
        opened = self._threat(self._own, other) - self._threat(self._own, self._other)
        return (2 * before if is_turned else before - after) + opened

    def _foe(self) -> AnyCombatant:
        return copy_with(self._own, side=OTHER, effects=())

    def _upkeep(self, own: AnyCombatant, power: str) -> int:
        upkeep = self._rules.upkeep_of(own, power)
        return self.turn * (upkeep is not None and upkeep.takes != "free")

    def _lasting(self, before: AnyCombatant, after: AnyCombatant) -> int:
        """For how many tenths of a turn what is new on somebody counts."""

        def tenths(effect: Effect) -> int:
            if effect.other or effect not in after.effects:  # a hold is contested each turn, and an aim serves once
                return 10
            if effect.until:
                return 10 * max(1, effect.until.round - (after.id == OWN))
            return _HORIZON if effect.tied or after.id == OWN else _PASSING

        changed = () if after.effects is before.effects else {*before.effects} ^ {*after.effects}
        return min(_HORIZON, max(map(tenths, changed), default=0))

    def _spent(self, before: Status, after: Status) -> int:
        """The fewer points they have, the dearer each is."""
        pairs = ((getattr(before, name), getattr(after, name)) for name in self._rules.spendable)
        return sum(self.turn * (had - left) // max(2, had) for had, left in pairs)
