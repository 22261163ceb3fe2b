"""Rebuilding a round."""

from attrs import frozen

from turnlog.engine import Encounter, Refused, State
from turnlog.events import Entry, Event
from turnlog.replays.snapshots import snapshot_of


@frozen
class Replay:
    """One round: folding `events` over `before` gives `after`."""

    round: int
    before: State
    after: State
    entries: tuple[Entry, ...]

    @property
    def events(self) -> tuple[Event, ...]:
        """The events of all its entries."""
        return tuple([event for entry in self.entries for event in entry.events])


def replay(fight: Encounter, round: int, at: int | None = None) -> Replay:
    """The entries submitted during a round, on the line that ends at entry `at` (default: the live line)."""
    end = snapshot_of(fight, at)
    if end.player is not None:
        raise Refused("gm_only", case="replay")
    if round == 0:
        raise Refused("no_such_round", case="zero")
    start, during = end.in_round(round)
    return Replay(round, start.state, (during[-1] if during else start).state, tuple([each.entry for each in during]))
