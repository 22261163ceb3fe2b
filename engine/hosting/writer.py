"""Keeps a journal and its store in agreement, for any number of threads and processes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from threading import RLock
from typing import Annotated

from attrs import frozen

from turnlog.engine.corrections.amend import Amendment, Drafted
from turnlog.engine.deciding.dispatch import answers
from turnlog.engine.history.tree import Node
from turnlog.engine.hosting import watching
from turnlog.engine.hosting.checkpointing import Checkpointer
from turnlog.engine.hosting.subscriptions import Subscriptions
from turnlog.engine.hosting.witnesses import Salt
from turnlog.engine.log.command_json import STAMP, write_command
from turnlog.engine.log.cup import Onlookers
from turnlog.engine.log.journal import Journal, Pending
from turnlog.engine.model.commands import Act, Auto, Command, Declare, Decline, Delay, EndTurn, React, Roll
from turnlog.engine.views import state_view
from turnlog.engine.views.trials import Trials
from turnlog.events.errors import Conflict, CorruptLog, Refused, StoreError, TurnlogError, quoted
from turnlog.events.flow import Asked
from turnlog.events.intake import plain
from turnlog.events.marks import Range, Seq
from turnlog.events.stores.memory import MemoryStore
from turnlog.events.stores.store import Store, guards_its_chain
from turnlog.events.wording.phrases import Phrase, failed, fault_of

_ANSWERS = (Declare, Act, Delay, EndTurn, React, Decline, Roll, Auto)
_Token = Annotated[str, Range(1, 1_000)]


@frozen
class _Envelope:
    expect: Seq | _Token | None
    key: _Token | None
    time: Seq | None
    salt: Salt | None


class Writer:
    """The part of an `Encounter` that its seats share."""

    def __init__(self, journal: Journal, store: Store, checkpointer: Checkpointer | None, *, owns_store: bool) -> None:
        self._checkpointer = checkpointer
        self.journal, self.subscriptions = journal, Subscriptions()
        self.lock = RLock()
        self.witnesses: Onlookers | None = None
        self.last = journal.tip  # moves only once all of an amendment is in, so readers need no lock
        self._sleepers: dict[object, tuple[int, Callable[[], object]]] = {}
        self._store, self._owns_store, self._closed = store, owns_store, False

    def submit(self, command: object, by: str | None, expect: object, key: object, time: object, salt: object) -> Node:
        """Decide a command, and store its entry."""
        journal = self.journal
        if expect is not None or key is not None or time is not None or salt is not None:
            given = plain({"expect": expect, "key": key, "time": time, "salt": salt}, "submit")
            journal.game.codec.load(given, _Envelope, "submit")
        with self.writing():
            typed = None
            if isinstance(command, Mapping) and STAMP in command:  # another process may have made the button
                self.catch_up()
            try:
                # A repeat is read as it was the first time, when the actor's specials may have been others.
                earlier = journal.keyed(by, key)
                if earlier is None:
                    state_view.check_stamp(journal, journal.tip, by, command)
                typed = journal.read(command, by, (earlier.parent or earlier if earlier else journal.tip).state)
                if first := self._first(typed, by, key):
                    return first
                self._check(expect, typed, by)
                asked = self.witnesses if salt is None else None
                sent = self._as_sent(command, typed) if by and salt else None
                draft = journal.draft(journal.tip, typed, by, onlookers=asked, key=key, time=time, salt=salt, sent=sent)
                self.store([draft])
                return draft.node
            except (Refused, Conflict) as error:
                # Either may come of having missed entries, and among them may be this very command.
                if not self.catch_up():
                    raise
                if typed and (first := self._first(typed, by, key)):
                    return first
                if isinstance(error, Refused) and typed is None:
                    raise
                raise self._store.misplaced(len(journal.nodes)) from None

    def correct(self, draft: Callable[[Journal], Drafted], dry_run: bool) -> Amendment:
        """Draft a correction and, unless it is a dry run, store all of its entries or none."""
        if dry_run:
            with self.lock:
                return draft(self.journal)[1]
        with self.writing():
            if self.catch_up():
                raise Conflict(Phrase("error-overtaken_amend"))
            drafts, amendment = draft(self.journal)
            try:
                if drafts:
                    self.store(drafts)
            except Conflict:
                self.catch_up()
                raise
            return amendment

    @contextmanager
    def waking(self, since: int, wake: Callable[[], object]) -> Iterator[None]:
        """Within the block, call `wake` once there is an entry after `since`, or the fight is closed."""
        token = object()
        self._sleepers[token] = since, wake
        self.watch()
        try:
            if self._closed or self.last.entry.seq > since:
                wake()
            yield
        finally:
            del self._sleepers[token]

    def watch(self) -> None:
        """Take in other processes' entries unasked, for as long as somebody waits or listens."""
        if type(self._store) is not MemoryStore:
            watching.watch(self)

    def look(self) -> bool:
        """Take them in now. Says whether anybody still waits or listens."""
        if self.lock.acquire(blocking=False):  # whoever holds it meets them anyway
            try:
                with suppress(TurnlogError, OSError):  # the next write or refresh says what is wrong
                    if not self._closed:
                        self.catch_up()
            finally:
                self.lock.release()
            self.subscriptions.set_off()
        return not self._closed and (bool(self._sleepers) or self.subscriptions.has_threads)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the lock, and afterwards tell the subscribers."""
        try:
            with self.lock:
                if self._closed:
                    raise StoreError(Phrase("error-closed"))
                yield
        finally:
            self.subscriptions.deliver()

    def store(self, drafts: list[Pending]) -> None:
        """Write entries, and only then take them into memory."""
        try:
            if not guards_its_chain(self._store):
                self._check_last_line()
            self._store.append(len(self.journal.nodes), [draft.line for draft in drafts])
        except Conflict:
            raise
        except (StoreError, OSError) as error:
            with suppress(TurnlogError, OSError):  # a commit can land and its answer be lost
                self.catch_up()
            if isinstance(error, StoreError):
                raise
            raise StoreError(failed(self._store, "written", fault_of(error))) from error
        for draft in drafts:
            self.journal.add(draft.node)
        self._publish([draft.node for draft in drafts])
        if self._checkpointer:
            self._checkpointer.saw([draft.line for draft in drafts])
            self._checkpointer.keep()

    def catch_up(self) -> int:
        """Take in what others have written, and say how many entries that was."""
        nodes = self.journal.nodes
        known, lines = len(nodes), []
        try:
            lines = self._store.read(known)
            self.journal.take_in(lines)
        except CorruptLog:
            self._check_last_line()  # the new lines may be sound, and those of another history
            raise
        finally:
            self._publish(nodes[known:])
            if self._checkpointer:
                self._checkpointer.saw(lines[: len(nodes) - known])
        return len(nodes) - known

    def torn(self) -> list[bytes]:
        """What crashed writers left unfinished in the store."""
        with self.lock:
            try:
                return self._store.torn()
            finally:
                if self._closed:
                    self.close()

    def lines(self) -> list[bytes]:
        """The stored lines of all that this handle has seen."""
        with self.lock:
            try:
                lines = self._store.read()[: len(self.journal.nodes)]
            finally:
                if self._closed:
                    self.close()
            last = self.journal.tip.entry
            if len(lines) <= last.seq or last.hash.encode() not in lines[-1]:
                raise self._store.replaced()
            return lines

    def close(self) -> None:
        """Refuse further writes, and close a store that was opened for this fight."""
        with self.lock:
            self._closed = True
            self._wake()
            if self._owns_store:
                self._store.close()

    def _publish(self, nodes: list[Node]) -> None:
        self.last = self.journal.tip
        self.subscriptions.queue(nodes)
        self._wake()

    def _wake(self) -> None:
        for since, wake in self._sleepers.copy().values():
            if self._closed or self.last.entry.seq > since:
                with suppress(RuntimeError):  # its event loop has gone
                    wake()

    def _check_last_line(self) -> None:
        last = self.journal.tip.entry
        if last.hash.encode() not in b"".join(self._store.read(last.seq)[:1]):
            raise self._store.replaced()

    def _as_sent(self, command: object, typed: Command) -> object:
        """A command in its sender's own words, if the log's differ. Their device must be able to tell it again."""
        if isinstance(command, Command):
            return None
        sent = plain(command, "command", self.journal.game.codec.pinned)
        return None if sent == write_command(typed, self.journal.game) else sent

    def _first(self, command: Command, by: str | None, key: object) -> Node | None:
        first = self.journal.keyed(by, key)
        if first and first.entry.command != write_command(command, self.journal.game):
            raise Refused("key_reused", seq=first.entry.seq)
        return first

    def _check(self, expect: object, command: Command, by: str | None) -> None:
        """It is settled before the command is decided, so that a conflict can tell nothing of a die."""
        tip = self.journal.tip
        if isinstance(expect, str):
            prompt = state_view.prompts_by_id(tip, by).get(expect, False)
            if prompt is False:
                raise Conflict(Phrase("error-prompt_closed", prompt=quoted(expect)))
            if isinstance(command, _ANSWERS) and not (
                isinstance(prompt, Asked) and answers(tip.state, command, prompt)
            ):
                refusal = Trials(self.journal, tip, by).refusal(command)
                raise refusal or Conflict(Phrase("error-other_prompt", prompt=quoted(expect)))
        elif expect is not None and expect != tip.entry.seq:
            raise Conflict(Phrase("error-moved_on", seq=str(tip.entry.seq), expected=str(expect)))
