"""Playing a ruleset at random, and holding each fight to the engine's guarantees."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from turnlog.engine import Encounter, Rules, TurnlogError, find_ruleset, first_state
from turnlog.events import Acted, Reacted
from turnlog.replays.conformance import ground, records, secrets, wording
from turnlog.replays.conformance.random_play import Breach, RandomTable

_PAUSE = 8  # moves between the checks that try something on the fight as it stands


class Nonconformance(TurnlogError, AssertionError):
    """A ruleset failed the `check` in the fight of that `seed`. `fight` is that fight so far, if it had begun."""

    code = "nonconformance"

    def __init__(self, check: str, seed: str, cause: str, fight: Encounter | None = None) -> None:
        super().__init__(f"The check {check!r} failed with the seed {seed!r}: {cause}")
        self.check, self.seed, self.cause, self.fight = check, seed, cause, fight

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.check, self.seed, self.cause)


def check_ruleset(
    rules: Rules,
    sheets: Sequence[Mapping[str, Any]] = ({},),
    *,
    options: Mapping[str, Any] | None = None,
    revision: int | None = None,
    seeds: Iterable[str] = ("1", "2", "3", "4", "5", "6"),
    moves: int = 80,
) -> list[str]:
    """Play a random fight for each seed and one more among walls, and raise `Nonconformance` at the first fault.

    It returns the tags of the actions and events that no fight reached, and so were not checked.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line, and the cause
    seeds = [seeds] if isinstance(seeds, str) else list(seeds)
    if not seeds or not sheets or isinstance(sheets, Mapping) or moves < 1:
        raise ValueError("check_ruleset needs a list of sheets, a seed and a move, at the least.")
    with _checking("creation", seeds[0], None), warnings.catch_warnings():
        warnings.filterwarnings("error", category=RuntimeWarning)
        found = find_ruleset(rules).differing()  # a copy is looked over anew
        first_state(found, options=options, revision=revision)
    reached = set[str]()
    for seed, has_walls in [*((seed, False) for seed in seeds), (seeds[0], True)]:
        fight = Encounter.create(found, seed=seed, options=options, revision=revision)
        table = RandomTable(fight, seed, sheets)
        if not has_walls or ground.lay_out(table):
            _check_fight(table, seed, moves)
        for event in (event for entry in fight.entries for event in entry.events):
            reached.add(event.action.tag if isinstance(event, Acted | Reacted) else event.tag)
    played = fight.snapshot().rules
    tags = [kind.tag for kind in played.actions] + [kind.tag for kind in played.events]
    return [tag for tag in tags if tag not in reached]


def _check_fight(table: RandomTable, seed: str, moves: int) -> None:
    fight, pictures = table.fight, {}
    with _checking("play", seed, fight):
        table.begin()
        for move in range(moves):
            table.move()
            pictures[fight.seq] = records.picture(fight.snapshot())
            secrets.check_declaration(table)
            records.check_effects(fight)
            if move % _PAUSE == 0:
                records.check_undo(table)
                (ground if fight.state.ground.matters else secrets).check_twins(table)
    with _checking("terms", seed, fight):
        records.check_terms(fight)
    with _checking("replay", seed, fight):
        records.check_replay(fight, pictures)
    with _checking("audit", seed, fight):
        records.check_audit(fight)
    with _checking("secrets", seed, fight):
        secrets.check_unnamed(fight)
    with _checking("wording", seed, fight):
        wording.check_wording(fight, table.refusals)


@contextmanager
def _checking(check: str, seed: str, fight: Encounter | None) -> Iterator[None]:
    try:
        yield
    except Breach as breach:
        raise Nonconformance(breach.check, seed, str(breach), fight) from breach.__cause__
    except Exception as error:  # a ruleset's own code may raise anything
        raise Nonconformance(check, seed, f"{type(error).__name__}: {error}", fight) from error
