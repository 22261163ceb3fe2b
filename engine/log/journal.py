"""A log in memory: it reads stored lines, and drafts new ones. It knows nothing of stores or threads."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple

from turnlog.engine.bots.scripted import as_logged
from turnlog.engine.bots.tactics import bot
from turnlog.engine.deciding import dispatch
from turnlog.engine.history import steering
from turnlog.engine.history.past import Key, Past
from turnlog.engine.history.tree import History, Node
from turnlog.engine.log.command_json import most_values, read_command, write_command
from turnlog.engine.log.cup import Cup, Hearing, Onlookers
from turnlog.engine.model import dice
from turnlog.engine.model.commands import AT_ANY_TIME, HISTORY_COMMANDS, Command, End
from turnlog.engine.model.state import State
from turnlog.engine.play.binding import Binding
from turnlog.engine.play.execution import Chooser, Execution, Source
from turnlog.engine.play.whole_play import WholePlay
from turnlog.engine.revisions.read_back import read_back
from turnlog.engine.revisions.registry import ENGINE, Rules, bind, find_ruleset
from turnlog.engine.space.visibility import Viewer
from turnlog.events.chain import canonical
from turnlog.events.codec import Codec
from turnlog.events.entries import Entry, Header, read_entry, read_header, seal, unseal
from turnlog.events.errors import CorruptLog, Refused, UnsupportedVersion, quoted
from turnlog.events.event import Event
from turnlog.events.intake import plain
from turnlog.events.marks import MAX_VALUES, Audience
from turnlog.events.wording.phrases import Phrase

MAX_GROUP_BYTES = 4_000_000
_HEADERS = Codec()


class Decision(NamedTuple):
    """A command's events, the state after them if they are on the live line, and what `auto` chose."""

    events: list[Event]
    state: State | None
    chosen: Sequence[Command] = ()


class Pending(NamedTuple):
    """An entry that is decided but not yet stored."""

    node: Node
    line: bytes


class Journal(History):
    """A history with its header and its rules."""

    def __init__(self, data: dict[str, Any], digest: str, rules: Rules | None = None) -> None:
        self.header = header = read_header(data, _HEADERS)
        self.game = game = _pinned(header, rules)
        try:
            options = game.codec.load(dict(header.options), game.rules.options, "options")
        except Refused as fault:
            raise CorruptLog(0, Phrase("error-header", fault=fault)) from None
        state = State(rules=header.rules, options=options, rolls=header.rolls)
        super().__init__(Node(Entry(0, None, None, b"{}", (), digest), state), any_cut_frees=header.engine < 3)
        self._keys: dict[Key, Node] = {}
        self._past: Past | None = None

    @classmethod
    def of(cls, lines: list[bytes], rules: Rules | None = None) -> "Journal":
        """Verify and fold a whole log."""
        journal = cls(*unseal(lines[0], 0, ""), rules)
        journal.take_in(lines[1:])
        return journal

    def fork(self) -> "Journal":
        """A copy that goes on by itself. The nodes so far are shared."""
        other = copy(self)
        vars(other).update(nodes=self.nodes.copy(), _keys=self._keys.copy())
        return other

    def skipping(self, lines: list[bytes], known: dict[str, Any]) -> "Journal":
        """A journal of verified lines, this one's header first. None is folded: the last one's node is `known`."""
        other, past = copy(self), Past(self, lines, self.game.codec, known)
        vars(other).update(nodes=past.nodes.copy(), _keys={}, _past=past)
        return other

    def keyed(self, by: str | None, key: object) -> Node | None:
        """The first entry that a sender gave with that key."""
        if not isinstance(key, str):
            return None
        return (self._past.keys.get((by, key)) if self._past else None) or self._keys.get((by, key))

    def take_in(self, lines: Iterable[bytes]) -> None:
        """Verify and fold the lines that follow the last."""
        tip, codec = self.tip, self.game.codec
        for seq, line in enumerate(lines, len(self.nodes)):
            data, digest = unseal(line, seq, tip.entry.hash)
            tip = self.follow(tip, read_entry(data, digest, seq, codec))
            self.add(tip)

    def add(self, node: Node) -> None:
        """Make a node the tip."""
        self.nodes.append(node)
        if node.entry.key is not None:
            self._keys.setdefault((node.entry.by, node.entry.key), node)

    def read(self, command: object, by: str | None, state: State) -> Command:
        """Check a caller's command, and return it typed."""

        def specials(actor: str) -> Collection[str]:
            members = state.members(actor)
            return (
                members[0].sheet.specials if members and Viewer(state, by).among(Audience.SIDE, members[0].id) else ()
            )

        return read_command(command, self.game, specials)

    def draft(
        self,
        tip: Node,
        command: Command,
        by: str | None,
        chooser: Chooser = bot,
        onlookers: Onlookers | None = None,
        **extras: Any,
    ) -> Pending:
        """Decide a command after `tip`, and seal its line. `extras` are the entry's optional fields.

        If it comes to seeded dice, the `onlookers` are asked for its salt.
        """
        codec, seq = self.game.codec, tip.entry.seq + 1
        body: dict[str, Any] = {"seq": seq, "parent": tip.cursor.entry.seq, "by": by}
        body["command"] = write_command(command, self.game)

        def pledge(nonce: str, before: Sequence[Event]) -> str:
            return dice.pledge(nonce, tip.entry.hash, body["command"], self.game.stored(before))

        hearing = Hearing(onlookers, pledge) if onlookers else None
        again, salt = extras.get("again"), extras.get("salt")
        events, state, chosen = self.decide(tip, command, by, again, chooser, salt=salt, hearing=hearing)
        extras |= hearing.fields if hearing else {}
        body["events"] = self.game.stored(events)
        if chosen:
            body["chosen"] = [write_command(each, self.game) for each in chosen]
        body.update((name, value) for name, value in extras.items() if value is not None and value is not False)
        try:
            line, digest = seal(body, tip.entry.hash)
        except TypeError:  # an event holds what no log can, such as a number that has outgrown JSON
            plain(body["events"], "events")
            raise
        if len(line) > MAX_VALUES:  # with its short forms written out, the audit must still be able to read it
            plain(body["command"], command.tag, most=most_values(command.tag))
        # Read back as a reader will, so that no line is stored which could not be opened, or would fold otherwise.
        entry = read_entry(body, digest, seq, codec)
        return Pending(self.follow(tip, entry, state if entry.events == tuple(events) else None), line)

    def decide(
        self,
        tip: Node,
        command: Command,
        by: str | None,
        again: int | None,
        chooser: Chooser,
        had: Sequence[Event] = (),
        *,
        salt: str | None = None,
        hearing: Hearing | None = None,
    ) -> Decision:
        """What a command leads to after `tip`. Where it `had` events, the ways among them are not planned again."""
        here, sight = tip.cursor, self._sight(command, by, again)
        self.admit(here.state, command, by)
        if sight != by:
            Viewer(here.state, sight).require(command)
        if isinstance(command, HISTORY_COMMANDS):
            return Decision([steering.steer(self, self.game, tip, command, by)], None)
        cup = Cup(self.shuffle_for(tip, again, salt), tip.fallen, hearing)
        source = Source(self.header.seed, cup.mix, chooser, audited=had)
        run, logged = self.execute(here, command, sight, source)
        return Decision(run.events[logged:], run.state, run.chosen)

    def admit(self, state: State, command: Command, by: str | None) -> None:
        """Refuse a command that its sender may not give, or that is too large, as it is logged for each of a group."""
        dispatch.authorise(state, command, by)
        actor = getattr(command, "actor", None)
        copies = len(state.members(actor)) if actor else getattr(command, "count", None) or 1
        if copies > 1 and copies * len(canonical(write_command(command, self.game))) > MAX_GROUP_BYTES:
            raise Refused("limit", count=copies, most=MAX_GROUP_BYTES, case="group")

    def execute(self, here: Node, command: Command, sight: str | None, source: Source) -> tuple[Execution, int]:
        """Carry out a command, or go on with the action that it answers. Also says how many events were old ones."""
        run = self.execution(source.veil(here.state) if source.veil else here.state, sight, source)
        if here.state.interrupted is None or isinstance(command, End):
            dispatch.carry_out(run, command)
            return run, 0
        if isinstance(command, AT_ANY_TIME):
            dispatch.HANDLERS[command.tag](run, command)
            return run, 0
        dispatch.check_answer(run, command)
        nodes, logged, meanwhile = list[Node](), list[Event](), list[list[Event]]()
        for node in here.action_so_far():
            logged += node.entry.events
            if node.is_in_passing:
                meanwhile[-1] += node.entry.events
            else:
                nodes.append(node)
                meanwhile.append([])
        first, *answers = [read_command(node.entry.command, self.game) for node in nodes]
        start = self.nodes[0] if nodes[0].parent is None else nodes[0].parent
        sight = self._sight(first, nodes[0].entry.by, nodes[0].entry.again)
        earlier = [self.chooser_of(node) for node in nodes]
        source = source._replace(answers=[*answers, command], logged=logged, earlier=earlier, meanwhile=meanwhile)
        run = self.execution(start.state, sight, source)
        if first.tag in dispatch.HANDLERS:
            dispatch.carry_out(run, first)
        if run.events[: len(logged)] != logged or len(run.events) == len(logged):
            raise Refused("cannot_resume")
        return run, len(logged)

    def execution(self, state: State, by: str | None, source: Source = Source(None)) -> Execution:  # noqa: B008
        """A command's execution, from that state."""
        return WholePlay(self.game, state, source, by)

    def chooser_of(self, node: Node) -> Chooser:
        """What gives `auto` the commands that it gave in an entry."""
        if node.entry.chosen is not None:
            return as_logged(self.chosen_in(node))
        return lambda *asked: read_back([e for each in node.action_so_far() for e in each.entry.events])(*asked)

    def chosen_in(self, node: Node) -> Sequence[Command]:
        """The commands that `auto` gave in an entry that is on a line."""
        entry = node.entry
        if (chosen := entry.chosen) is not None:
            return [read_command(each, self.game) for each in chosen]
        command = read_command(entry.command, self.game)
        tip = self.nodes[entry.seq - 1]
        return self.decide(tip, command, entry.by, entry.again, self.chooser_of(node), salt=entry.salt).chosen

    def _sight(self, command: Command, by: str | None, again: int | None) -> str | None:
        """Whose eyes a command is given with. One that an amendment gives again keeps those of its first sender."""
        while again is not None and (original := self.at(again).entry).command == write_command(command, self.game):
            by, again = original.by, original.again
        return by


def _pinned(header: Header, rules: Rules | None) -> Binding:
    """The rules that a header names, from those given or else those installed."""
    newest = None if rules is None else find_ruleset(rules)
    if newest is not None and header.rules not in (rules, newest.name):
        raise UnsupportedVersion(Phrase("error-other_rules", name=quoted(header.rules), given=quoted(newest.name)))
    try:
        newest = newest or find_ruleset(header.rules)
    except Refused:
        raise UnsupportedVersion(Phrase("error-missing_rules", name=quoted(header.rules))) from None
    if not 1 <= header.revision <= newest.revision or not 1 <= header.engine <= ENGINE or header.dice != dice.ALGORITHM:
        needs = {"revision": header.revision, "rules": header.rules, "engine": header.engine}
        raise UnsupportedVersion(Phrase("error-newer_rules", **needs, dice=quoted(header.dice)))
    return bind(newest, header.revision, header.engine, header.defaults)
