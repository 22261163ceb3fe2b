"""When a checkpoint is kept, and when one is used. Whatever goes wrong with one only costs time."""

from contextlib import suppress
from functools import lru_cache

from turnlog.engine.log.checkpoint import Checkpoints, Trail
from turnlog.engine.log.journal import Journal
from turnlog.engine.play.binding import Binding
from turnlog.engine.revisions.registry import Rules
from turnlog.events.stores.store import Store, keeps_checkpoints

EVERY = 100  # entries, and one more for each combatant, as a crowd takes longer to write
BEHIND = 25  # entries are left to fold, so that an undo or the latest news needs nothing older


class Checkpointer:
    """Opens one store's `journal`, from its checkpoint if it can, and keeps that up as lines are added."""

    def __init__(self, store: Store, lines: list[bytes], rules: Rules | None) -> None:
        self.journal = Journal.of(lines[:1], rules)
        self._store, self._trail = store, Trail()
        self._form = _form(self.journal.game) if keeps_checkpoints(store) else None
        if self._form and len(lines) > EVERY:
            with suppress(Exception):  # if the fault is the log's, the whole fold names it
                self._restore(self._form, lines)
        self._kept = self._trail.count
        self.journal.take_in(lines[len(self.journal.nodes) :])
        self.saw(lines[self._trail.count :])

    def saw(self, lines: list[bytes]) -> None:
        """Note the lines that the journal has just taken in."""
        if self._form:
            self._trail.extend(lines)

    def keep(self) -> None:
        """Store a checkpoint if one is due. It never fails, as the entry before it has landed."""
        count, tip = self._trail.count, self.journal.tip
        if self._form and count - self._kept >= EVERY + len(tip.state.combatants):
            self._kept = count
            with suppress(Exception):  # the store and the state's classes may both be a host's own
                node = self.journal.nodes[max(0, count - 1 - BEHIND)]
                while node.parent is None and node.entry.seq:
                    node = self.journal.nodes[node.entry.seq - 1]
                if node.parent:
                    self._store.write_checkpoint(self._form.write(node, self._trail))

    def _restore(self, form: Checkpoints, lines: list[bytes]) -> None:
        if checkpoint := self._store.read_checkpoint():
            seq, known, trail = form.read(checkpoint, lines)
            journal = self.journal.skipping(lines[: seq + 1], known)
            journal.take_in(lines[seq + 1 :])
            self.journal, self._trail = journal, trail


@lru_cache(maxsize=256)
def _form(game: Binding) -> Checkpoints | None:
    """It is made as a fight opens, while the files on disk are still the code that runs."""
    with suppress(Exception):
        return Checkpoints(game)
    return None
