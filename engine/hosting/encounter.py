"""The GM's handle on a fight."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, Self

from turnlog.engine.corrections.amend import Amendment, amend, resume
from turnlog.engine.corrections.amend import adjust as adjusted
from turnlog.engine.deciding.roster import rejoin
from turnlog.engine.hosting.checkpointing import Checkpointer
from turnlog.engine.hosting.handle import Handle
from turnlog.engine.hosting.seat import Seat
from turnlog.engine.hosting.writer import Writer
from turnlog.engine.log.command_json import write_command
from turnlog.engine.log.cup import Onlookers
from turnlog.engine.model import dice
from turnlog.engine.model.commands import Command, Redo, Undo
from turnlog.engine.model.state import State
from turnlog.engine.play.hooks import AnyRuleset
from turnlog.engine.play.keeping import is_summoned
from turnlog.engine.revisions.registry import Rules, bind, bind_new, first_state, header_defaults
from turnlog.events.entries import Entry, seal
from turnlog.events.errors import Refused, quoted
from turnlog.events.intake import plain
from turnlog.events.marks import Name, Range
from turnlog.events.stores.memory import MemoryStore
from turnlog.events.stores.places import Place, store_at, whole_log
from turnlog.events.wording.phrases import Phrase

_SEED: Any = Annotated[str, Range(1, 1_000)]
_PLAYER: Any = Name


class Encounter(Handle):
    """A fight and its log. Make one with `create` or `open`. It may act for anybody, and is safe across threads."""

    @classmethod
    def create(
        cls,
        rules: Rules,
        *,
        seed: str | None = None,
        rolls: Literal["seeded", "table"] = "seeded",
        options: Mapping[str, Any] | None = None,
        store: Place | None = None,
        revision: int | None = None,
        commands: Iterable[Command | Mapping[str, Any]] = (),
        time: int | None = None,
    ) -> Self:
        """Begin a fight in a new log, under a ruleset or the name of one, at its newest `revision` or the one given.

        Without a `seed` it gets a secret one; without a `store` it lives in memory. Its first `commands`, given
        at `time`, are stored with it: if one is refused, there is no fight.
        """
        game = bind_new(rules, revision)
        state = first_state(game.newest, options=options, rolls=rolls, revision=revision)
        if seed is None:
            import secrets  # loads `random`, which nothing else here may use

            seed = secrets.token_hex(16)
        codec = game.codec
        header = {
            "seq": 0,
            "rules": state.rules,
            "revision": game.revision,
            "engine": game.engine,
            "rolls": rolls,
            "dice": dice.ALGORITHM,
            "seed": codec.load(plain(seed, "seed"), _SEED, "seed"),
            "defaults": header_defaults(game),
            "options": {
                key: codec.dump_whole(getattr(state.options, field.name))
                for key, field in codec.fields(game.rules.options).items()
            },
        }
        lines = [seal(header, "")[0]]
        if commands:
            lines = cls._at(MemoryStore(), lines, game.newest)._after(commands, time)  # noqa: SLF001 - of this class
        return cls._at(MemoryStore() if store is None else store, lines, game.newest)

    def _after(self, commands: Iterable[Command | Mapping[str, Any]], time: int | None) -> list[bytes]:
        for nth, command in enumerate(commands, 1):
            try:
                self.submit(command, time=time)
            except Refused as refusal:
                raise refusal.at(Phrase("place-command", nth=str(nth))) from None
        return self.lines()

    @classmethod
    def open(cls, store: Place, *, rules: Rules | None = None) -> Self:
        """Verify a log and rebuild its fight. It runs no rule, rolls no die and writes nothing.

        `rules` is the ruleset, if that is not installed.
        """
        return cls._at(store, None, rules)

    @classmethod
    def _at(cls, place: Place, new: list[bytes] | None, rules: Rules | None) -> Self:
        store = store_at(place)
        try:
            if new:
                store.append(0, new)
            opened = Checkpointer(store, new or whole_log(store), rules)
        except BaseException:
            if store is not place:
                store.close()
            raise
        return cls(Writer(opened.journal, store, opened, owns_store=store is not place), None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        state = self.state
        return f"<Encounter {state.rules}: entry {self.seq}, round {state.round}, {state.phase}>"

    def close(self) -> None:
        """Stop writing. The fight can still be looked at."""
        self._writer.close()

    @property
    def ruleset(self) -> AnyRuleset:
        """The ruleset, at its newest revision. A snapshot's `rules` are those of this fight's."""
        return self._journal.game.newest

    @property
    def state(self) -> State:
        """The fight now, at the end of the live line."""
        return self._node(None).state

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The whole log by number, from the header on, undone entries too."""
        return tuple([node.entry for node in self._journal.nodes[: self.seq + 1]])

    @property
    def live_line(self) -> tuple[Entry, ...]:
        """The entries whose events fold to `state`."""
        return tuple([node.entry for node in self._node(None).cursor.line()])

    def lines(self) -> list[bytes]:
        """The log as it is stored, secrets and all."""
        return self._writer.lines()

    def fork(self) -> Self:
        """A copy in memory that goes on by itself, for asking "what if?"."""
        with self._writer.lock:
            store = MemoryStore()
            store.append(0, self.lines())
            return type(self)(Writer(self._journal.fork(), store, None, owns_store=True), None)

    def submit(
        self,
        command: Command | Mapping[str, Any],
        *,
        expect: int | str | None = None,
        key: str | None = None,
        time: int | None = None,
        salt: str | None = None,
    ) -> Entry:
        """Give a command, and return its entry once that is stored.

        `expect` is the last entry seen or the id of the prompt answered. The same `key` and command never land
        twice. `time` is stored and never read. `salt` is mixed into its dice and all later ones.
        """
        return self._writer.submit(command, None, expect, key, time, salt).entry

    def witnessed_by(self, witnesses: Onlookers | None) -> None:
        """From now on, ask those `Witnesses` for a salt whenever a command without one rolls seeded dice."""
        if not isinstance(witnesses, Onlookers | None):  # or the mistake would show only at the next roll
            raise TypeError(f"`witnesses` is a Witnesses or None, not {quoted(witnesses)}.")
        self._writer.witnesses = witnesses

    def undo(self, to: Literal["step", "action", "turn", "round"] = "step") -> Entry:
        """Go back to just before the latest step, action, turn or round."""
        return self.submit(Undo(to=to))

    def redo(self) -> Entry:
        """Reverse the latest undo."""
        return self.submit(Redo())

    def amend(
        self,
        seq: int,
        command: Command | Mapping[str, Any],
        *,
        dry_run: bool = False,
        adjust: bool = False,
        part: int | None = None,
    ) -> Amendment:
        """Put `command` in the place of entry `seq`, and give the later commands again.

        With `adjust` the history stays, and the present becomes what that one action would have left. Of an `auto`,
        only one of the commands that it chose is replaced: number `part`, or else that combatant's likest.
        """
        draft = adjusted if adjust else amend
        return self._writer.correct(lambda journal: draft(journal, seq, command, part), dry_run)

    def resume(self, skip: bool = False, dry_run: bool = False) -> Amendment:
        """Give the commands that an amendment left behind. `skip` passes over the one that is refused."""
        return self._writer.correct(lambda journal: resume(journal, skip=skip), dry_run)

    def refresh(self) -> int:
        """Take in what other writers have appended, and return the number of new entries."""
        with self._writer.writing():
            return self._writer.catch_up()

    def subscribe(self, listener: Callable[[Entry], object], *, inline: bool = False) -> Callable[[], None]:
        """Call `listener` with each entry that this handle writes or takes in. Returns the function that ends this."""
        return self._listen(listener, lambda node: node.entry, inline)

    def seat(self, player: str) -> Seat:
        """The handle for one player. A name that plays nobody is a spectator's."""
        return Seat(self._writer, self._journal.game.codec.load(plain(player, "player"), _PLAYER, "player"))

    def roster(self, *, party: bool = False) -> list[dict[str, Any]]:
        """The `join` commands that carry everybody, as they are now, into the next fight.

        With `party`, only those who have a player and were not summoned, and without their place, cover, initiative or
        passing effects.
        """
        state, game = self.state, self._journal.game
        next_game = bind(game.newest, None)  # what is left out must be what a new fight takes for granted
        coming = [each for each in state.combatants.all() if not party or (each.player and not is_summoned(each))]
        ridden = {each.aboard for each in coming}
        coming.sort(key=lambda each: each.id not in ridden)  # a vehicle joins before its riders
        return [write_command(rejoin(game, state, each, party=party), next_game) for each in coming]
