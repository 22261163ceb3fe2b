"""Playing a fight many times by `auto`, to see how it tends to go."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import ExitStack
from functools import lru_cache
from math import sqrt
from typing import Annotated, Any, NamedTuple
from uuid import UUID, uuid4

from attrs import field, frozen

from turnlog.engine import Auto, Command, Cut, Describe, Encounter, End, Goto, Phase, Refused, Start, State
from turnlog.engine.ruleset import AnyRuleset, is_beaten
from turnlog.events import Event, MemoryStore
from turnlog.events.frozen import FrozenDict
from turnlog.events.intake import plain
from turnlog.events.marks import Range, Seq
from turnlog.events.stores.places import Place, borrowed
from turnlog.replays.outlay import outlay
from turnlog.replays.snapshots import snapshot_of

_Z = 1.959964  # 95%
_BATCHES = 50


@frozen
class Chance:
    """How often something happened, with Wilson's 95% interval from `low` to `high`."""

    count: int
    share: float
    low: float
    high: float


@frozen
class Forecast:
    """Chances to win by side and to go down by combatant, and the number of runs by their length in rounds.

    `costs` has what a win of their side takes from each, on average: `damage`, `ammo`, and points such as `blood`.
    """

    runs: int
    wins: Mapping[str, Chance]
    undecided: Chance
    down: Mapping[str, Chance]
    rounds: Mapping[int, int]
    costs: Mapping[str, Mapping[str, float]]


@frozen
class _Settings:
    runs: Annotated[int, Range(1, 10_000_000)]
    seed: Annotated[str, Range(0, 1_000)]
    at: Seq | None
    max_rounds: Annotated[int, Range(1, 10_000)]
    workers: Annotated[int, Range(1, 1_000)] | None = None


@frozen
class _Job:
    """All that a worker needs. Its `id` tells it again, when each batch brings a copy."""

    lines: list[bytes] = field(eq=False)
    rules: AnyRuleset = field(eq=False)
    opening: list[Command | dict[str, Any]] = field(eq=False)
    settings: _Settings = field(eq=False)
    id: UUID = field(factory=uuid4)

    def fight(self) -> Encounter:
        store = MemoryStore()
        store.append(0, self.lines)
        return Encounter.open(store, rules=self.rules)


# What is worked out from a fight's sheets and walls stays with them, so a worker opens it once for all its batches.
_opened = lru_cache(maxsize=2)(_Job.fight)


class _Outcome(NamedTuple):
    winner: str | None
    down: tuple[str, ...]
    rounds: int
    costs: tuple[tuple[tuple[str, str], int], ...]


def simulate(
    fight: Encounter,
    runs: int = 1_000,
    *,
    at: int | None = None,
    opening: Sequence[Command | Mapping[str, Any]] = (),
    seed: str = "",
    max_rounds: int = 50,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Forecast:
    """Play on from now, or from entry `at`, `runs` times. The fight itself is not touched.

    Each run cuts the dice, gives the `opening` commands, and answers every prompt by `auto` until all sides but one
    are down or beaten. Runs go to `executor`, or else to `workers` processes (default: one a core); the result is
    the same. `progress` is told the number of runs done.
    """
    job = _job(fight, opening, runs=runs, seed=seed, at=at, max_rounds=max_rounds, workers=workers)
    size = -(-runs // _BATCHES)
    batches = [range(first, min(first + size, runs + 1)) for first in range(1, runs + 1, size)]
    outcomes: Counter[_Outcome] = Counter()
    for batch in _results(job, batches, executor):
        outcomes += batch
        if progress:
            progress(outcomes.total())
    return _forecast(fight.snapshot(at).state, outcomes)


def simulate_one(
    fight: Encounter,
    run: int,
    store: Place,
    *,
    at: int | None = None,
    opening: Sequence[Command | Mapping[str, Any]] = (),
    seed: str = "",
    max_rounds: int = 50,
) -> None:
    """Write one run of `simulate`, counting from 1, as a new log."""
    job = _job(fight, opening, runs=run, seed=seed, at=at, max_rounds=max_rounds)
    played = _Run(job.fight(), job, run).fight
    with borrowed(store) as target:
        target.append(0, played.lines())


def _job(fight: Encounter, opening: Sequence[Command | Mapping[str, Any]], **given: Any) -> _Job:
    now = snapshot_of(fight)
    if now.player is not None:
        raise Refused("gm_only", case="simulate")
    settings = now.rules.codec.load(plain(given, "simulate"), _Settings, "simulate")
    state = now.at(settings.at).state
    if state.phase is Phase.ENDED:
        raise Refused("ended", case="simulate")
    if len({each.side for each in state.combatants.all() if each.fights}) < 2:
        raise Refused("no_fight")
    commands = [each if isinstance(each, Command) else plain(each, "command") for each in opening]
    return _Job(fight.lines(), fight.ruleset, commands, settings)


def _results(job: _Job, batches: list[range], executor: Executor | None) -> Iterator[Counter[_Outcome]]:
    workers = min(job.settings.workers or os.cpu_count() or 1, len(batches))
    if executor is None and workers == 1:
        yield from (_play(job, batch) for batch in batches)
        return
    with ExitStack() as stack:
        pool = executor or stack.enter_context(ProcessPoolExecutor(workers))
        futures = [pool.submit(_play, job, batch) for batch in batches]
        try:
            yield from (future.result() for future in as_completed(futures))
        finally:
            for future in futures:
                future.cancel()


def _play(job: _Job, batch: range) -> Counter[_Outcome]:
    fight = _opened(job)
    return Counter(_Run(fight.fork(), job, number).outcome for number in batch)


def _standing(rules: AnyRuleset, state: State) -> set[str]:
    return {each.side for each in state.combatants.all() if each.fights and not is_beaten(rules, state, each)}


class _Run:
    """One run, on a copy of the fight."""

    def __init__(self, fight: Encounter, job: _Job, number: int) -> None:
        self.fight, self._events = fight, list[Event]()
        self._cut(job.settings, number)
        start = fight.state
        for command in job.opening:
            # With these dice, an earlier one may have led straight to a question.
            while isinstance(command, dict) and command.get("do") == "describe" and fight.snapshot().action_open:
                self._give(_answer(fight.state))
            self._give(command)
        state = fight.state
        first = last = max(1, state.round)
        while len(sides := _standing(job.rules, state)) > 1 and state.round < first + job.settings.max_rounds:
            last = max(1, state.round)
            state = self._give(_answer(state))
        down = tuple(each.id for each in state.combatants.all() if each.down)
        winner, spent = sides.pop() if len(sides) == 1 else None, outlay(job.rules, start, self._events, state)
        costs = tuple((key, amount) for key, amount in spent.items() if start.combatants[key[0]].side == winner)
        self.outcome = _Outcome(winner, down, last - first + 1, costs)
        self._give(End())

    def _cut(self, settings: _Settings, number: int) -> None:
        """Nobody may cut during an action, so step out of one to do it."""
        start = self.fight.snapshot(settings.at).cursor
        calm = (start.action_so_far()[0].parent or start) if start.action_open else start
        if calm != self.fight.snapshot().cursor:
            self._give(Goto(calm.seq))
        self._give(Cut(f"simulation {settings.seed} {number}"))
        if calm != start:
            self._give(Goto(start.seq))

    def _give(self, command: Command | dict[str, Any]) -> State:
        self._events += self.fight.submit(command).events
        return self.fight.state


def _answer(state: State) -> Command:
    if actor := state.waiting[0].actor:
        return Auto(actor)
    return Start() if state.phase is Phase.SETUP else Describe()


def _forecast(start: State, outcomes: Counter[_Outcome]) -> Forecast:
    runs = outcomes.total()
    winners, fallen, lengths = Counter[str | None](), Counter[str](), Counter[int]()
    spent = defaultdict[str, Counter[str]](Counter)

    def means(id: str, side: str) -> FrozenDict[str, float]:
        kinds = sorted(spent[id], key=lambda kind: (kind != "damage", kind == "ammo", kind))
        return FrozenDict((kind, spent[id][kind] / winners[side]) for kind in kinds)

    for outcome, count in outcomes.items():
        for (id, kind), amount in outcome.costs:
            spent[id][kind] += amount * count
        winners[outcome.winner] += count
        lengths[outcome.rounds] += count
        fallen.update(dict.fromkeys(outcome.down, count))
    sides = [*(each.side for each in start.combatants.all()), *sorted(filter(None, winners))]
    return Forecast(
        runs,
        FrozenDict((side, _chance(winners[side], runs)) for side in sides),
        _chance(winners[None], runs),
        FrozenDict((id, _chance(fallen[id], runs)) for id in (*start.combatants, *sorted(fallen))),
        FrozenDict(sorted(lengths.items())),
        FrozenDict((each.id, means(each.id, each.side)) for each in start.combatants.all() if winners[each.side]),
    )


def _chance(count: int, runs: int) -> Chance:
    middle = (count + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * sqrt(count * (runs - count) / runs + _Z**2 / 4) / (runs + _Z**2)
    return Chance(count, count / runs, middle - half if count else 0.0, middle + half if count < runs else 1.0)
