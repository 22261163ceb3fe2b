"""What an action is worth, found by playing it a few times with scratch dice, on a bare stage, against one's match.

No rule is written twice, so a GM's own power or a plug-in's action is weighed like any other. A worth is in thousandths
of a point of damage, and depends on nothing but the stage, so it can be kept.
"""

from collections import Counter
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
from turnlog.engine.play import keeping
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
    """One who acts, and a friend or a foe so many metres off."""

    game: Binding = field(eq=id)
    options: Options = field(eq=id)
    own: Part
    other: Part
    metres: int
    is_friend: bool = False

    def run(self, action: Action, seed: str) -> Execution:
        """A play in which it is their turn, and nobody is asked anything."""
        cast = [self._member(OWN, self.own, 0), self._member(OTHER, self.other, self.metres)]
        cast[0] = copy_with(cast[0], plan=(Step(action),) * self.options.in_passes)
        state = State(rules=self.game.rules.name, options=self.options, rolls="seeded", combatants=Lineup(cast))
        state = copy_with(state, round=1, phase=Phase.RESOLUTION, pass_=1, waiting=())
        state = copy_with(state, order=(OWN, OTHER), turn=OWN, queue=(OTHER,))
        run = WholePlay(self.game, state, Source(seed, mix=lambda *_: ""), None)
        run.marching = {id: Auto(id) for id in (OWN, OTHER)}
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
    start = stage.run(action, "")
    judge, sums, tries = _Judge(start, stage), Counter[str](), 0
    try:
        for run in _tries(stage, action):
            sums.update(judge.of(run))
            tries += 1
    except Refused:
        return None
    steps = _steps(stage, action)
    harm, lost, own, spends = (sums[key] // tries // steps for key in ("harm", "turns", "own", "spends"))
    return Worth(harm, lost, own, spends, sums["time"] // tries // steps, judge.turn)


def _steps(stage: Stage, action: Action) -> int:
    return stage.own.sheet.specials[action.name].steps if isinstance(action, UseSpecial) else 1


def _tries(stage: Stage, action: Action) -> Iterator[Execution]:
    for seed in range(_SAMPLES):
        run = stage.run(action, str(seed))
        fresh = run[OWN]
        for _ in range(_steps(stage, action)):
            now = run[OWN]
            ready = copy_with(now, plan=fresh.plan, taken=(), last_pass=0, status=now.status.refreshed())
            run.state = copy_with(run.state, combatants=run.state.combatants.with_member(ready))
            with suppress(Suspended):
                turns.act(run, ready, Act(OWN, action), holding=False)
        keeping.tidy(run)
        yield run
        if not any(isinstance(each, Rolled) for each in run.events):
            return


class _Judge:
    """Sets the stage after an action against the stage before it."""

    def __init__(self, start: Execution, stage: Stage) -> None:
        self._start, self._rules, self._is_friend = start, start.rules, stage.is_friend
        self._own, self._other = start[OWN], start[OTHER]
        self._match = copy_with(self._other, side=OTHER, effects=()) if stage.is_friend else self._other
        self._threats: dict[object, tuple[int, object]] = {}  # each with its sheets, so that their ids stay taken
        # What a plain turn does is measured without what hinders them now, or a hindered one would value nothing.
        self.turn = max(POINT // 4, self._threat(self._own, self._match))

    def _threat(self, attacker: AnyCombatant, target: AnyCombatant) -> int:
        """Hurts count as harm already, so both are taken with the counters that they began with."""
        rules, start = self._rules, self._start
        if not rules.can_act(attacker) or rules.is_under(attacker, FLEEING):
            return 0
        key = tuple((each.id, id(each.sheet), each.effects) for each in (attacker, target))
        if key not in self._threats:
            both = [
                copy_with(each, status=start.state.combatants.get(each.id, each).status) for each in (attacker, target)
            ]
            play = start.trial(copy_with(start.state, combatants=Lineup(both)))
            self._threats[key] = rules.threat(play, *both), both
        return self._threats[key][0]

    def of(self, run: Execution) -> dict[str, int]:
        was, foe = self._own, self._match
        own, other = (run.state.combatants.get(each.id, each) for each in (was, self._other))
        gained = self._threat(own, foe) - self._threat(was, foe) + self._threat(foe, was) - self._threat(foe, own)
        upkeep = sum(
            self._upkeep(own, each.name) for each in own.effects if each.item == KEPT and each not in was.effects
        )
        helpers = sum(self._threat(each, foe) for each in run.state.combatants.all() if each.id not in (OWN, OTHER))
        is_unseen = own.hidden and not self._rules.is_under(own, HELD)
        good = gained * self._lasting(was, own) // 10 + 2 * (helpers - upkeep) + self.turn * is_unseen // 2
        return {
            "harm": self._hurt(self._other, other) * (-1 if self._is_friend else 1),
            "turns": self._turns_lost(other) * self._lasting(self._other, other) // 10,
            "own": good - self._hurt(was, own),
            "spends": self._spent(was.status, own.status),
            "time": 100
            * sum(each.cost for each in run.events if isinstance(each, Acted))
            // max(1, self._rules.time_left(was)),
        }

    def _hurt(self, before: AnyCombatant, after: AnyCombatant) -> int:
        most: int = self._rules.shown(before).get("capacity") or after.status.damage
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

        changed = {*before.effects} ^ {*after.effects}
        return min(_HORIZON, max(map(tenths, changed), default=0))

    def _spent(self, before: Status, after: Status) -> int:
        """The fewer points they have, the dearer each is."""
        pairs = ((getattr(before, name), getattr(after, name)) for name in self._rules.spendable)
        return sum(self.turn * (had - left) // max(2, had) for had, left in pairs)
