"""History: a tree kept in a list. Each node holds its state, so going back or forth folds nothing."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from turnlog.engine.history.shuffling import NONE_FALLEN, UNSHUFFLED, Fall, Shuffle, Slot
from turnlog.engine.model.commands import AT_ANY_TIME
from turnlog.engine.model.dice import after_cut
from turnlog.engine.model.fold import evolve_all
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import State
from turnlog.events.entries import Entry
from turnlog.events.errors import CorruptLog, Refused, quoted
from turnlog.events.event import Scope
from turnlog.events.flow import Rolled, RoundStarted
from turnlog.events.history import CursorMoved, DiceCut, Redone, Undone
from turnlog.events.wording.phrases import Phrase

_UNPLAYED = (Phase.DESCRIPTION, Phase.ENDED)


class Undoing(NamedTuple):
    """An undo that can be redone: the entry that it left, who undid, and the undos beneath it."""

    left: int
    by: str | None
    below: "Undoing | None"


class Node:
    """An entry, and the fight as it stood once that entry was in the log."""

    __slots__ = (
        "asked_in",
        "depth",
        "entry",
        "fallen",
        "jump",
        "left",
        "moved_to",
        "parent",
        "played",
        "rolled_under",
        "shuffle",
        "skipped",
        "state",
        "undone",
        "went_back",
    )

    def __init__(self, entry: Entry, state: State) -> None:
        self.entry, self.state = entry, state
        self.parent: Node | None = None  # the entry before it on its line
        self.jump: Node | None = None  # an ancestor further back, for finding a round in log time
        self.depth = 0
        self.asked_in: Node | None = None  # if it left the prompts as they were, the ancestor that last changed them
        self.moved_to: Node | None = None  # where an entry that is on no line left the cursor
        self.shuffle = self.rolled_under = UNSHUFFLED  # after it, and for its own dice
        self.fallen = NONE_FALLEN
        self.undone: Undoing | None = None
        self.played = 0  # the last round that any line so far has taken past its description
        self.left: tuple[int, ...] = ()  # the entries that an amendment has yet to give again
        self.skipped: tuple[int, ...] = ()  # those that were passed over for good, with nothing given in their place
        self.went_back = 0  # the last entry that moved the cursor

    @property
    def cursor(self) -> "Node":
        """The end of the live line, just after this entry."""
        return self.moved_to or self

    @property
    def is_in_passing(self) -> bool:
        """Whether it came while an action was open, and is no answer to that: orders, or a post."""
        if self.parent is None or self.parent.state.interrupted is None:
            return False
        return self.entry.command.get("do") in [kind.tag for kind in AT_ANY_TIME]

    def rolls(self) -> Iterator[tuple[int, Rolled]]:
        """The entry's rolls, each with the round in which it was made."""
        round = (self.parent or self).state.round
        for event in self.entry.events:
            if isinstance(event, RoundStarted):
                round = event.round
            elif isinstance(event, Rolled):
                yield round, event

    def fall_of(self, round: int, roll: Rolled) -> Fall:
        """How one of its seeded rolls first fell: here, or on a line that was left."""
        first = self.fallen.get(self._slot(round, roll))
        return first or Fall(self.entry.seq, self.rolled_under.mix, self.entry.salted_by)

    def falls(self) -> Iterator[tuple[Slot, Fall]]:
        """The same for each of them."""
        return ((self._slot(round, roll), self.fall_of(round, roll)) for round, roll in self.rolls() if not roll.typed)

    def _slot(self, round: int, roll: Rolled) -> Slot:
        return Slot(self.rolled_under.era, round, roll.actor, roll.purpose, roll.nth)

    def steps(self) -> Iterator[tuple["Node", "Node"]]:
        """Each entry on the line that ends here, latest first, with the one before it."""
        node = self
        while node.parent is not None:
            yield node, node.parent
            node = node.parent

    def line(self) -> list["Node"]:
        """The entries on the line that ends here, earliest first, without the header."""
        return [node for node, _ in self.steps()][::-1]

    def first_in_round(self, round: int) -> "Node":
        """The earliest node on this line whose state is in that round or a later one. This one's must be."""
        node = self
        while node.parent is not None and node.parent.state.round >= round:
            node = node.jump if node.jump is not None and node.jump.state.round >= round else node.parent
        return node

    def in_round(self, round: int) -> tuple["Node", list["Node"]]:
        """The node in whose entry a round opened, on the line that ends here, and the nodes submitted during it."""
        if type(round) is not int or not 0 <= round <= self.state.round:
            raise Refused("no_such_round", round=quoted(round), last=self.state.round)
        last = self if round == self.state.round else self.first_in_round(round + 1)
        nodes = [node for node, _ in takewhile(lambda step: step[1].state.round == round, last.steps())][::-1]
        return (nodes[0].parent or last) if nodes else last, nodes

    def beyond(self, other: "Node") -> Iterator["Node"]:
        """The entries on this line that are not on the other's, latest first."""
        for node, _ in self.steps():
            while other.depth > node.depth and other.parent:
                other = other.parent
            if node is other:
                return
            yield node

    def action_so_far(self) -> list["Node"]:
        """This entry, preceded by those of the open action that it answered, from the one that began it."""
        nodes = []
        for node, before in self.steps():
            nodes.append(node)
            if before.state.interrupted is None:
                break
        return nodes[::-1]


def steers(entry: Entry) -> bool:
    """Whether an entry acts on history itself, and so is on no line."""
    return len(entry.events) == 1 and entry.events[0].scope is Scope.HISTORY


class History:
    """All the nodes of a log, by number. Under engines 1 and 2, `any_cut_frees` the fallen rolls: a player's too."""

    def __init__(self, root: Node, *, any_cut_frees: bool) -> None:
        self.nodes, self.any_cut_frees = [root], any_cut_frees

    @property
    def tip(self) -> Node:
        """The last entry written."""
        return self.nodes[-1]

    def at(self, seq: int | None, last: Node | None = None) -> Node:
        """The node of an entry that a caller named, in the log up to `last`; None is the last."""
        last = last or self.tip
        if seq is None:
            return last
        if type(seq) is not int or not 0 <= seq <= last.entry.seq:
            raise Refused("no_such_entry", seq=quoted(seq), last=last.entry.seq)
        return self.nodes[seq]

    def originals_of(self, seq: int) -> list[int]:
        """That entry, the one that a correction gave it in the place of, and so on back to the first."""
        found = [seq]
        while (again := self.at(found[-1]).entry.again) is not None and again < found[-1]:
            found.append(again)
        return found

    def on_the_line(self, seq: int) -> Node:
        """The command of the live line that is that entry, or that a correction has put in its place."""
        first = self.originals_of(self.at(seq).entry.seq)[-1]
        line = [node for node, _ in takewhile(lambda step: step[0].entry.seq >= first, self.tip.cursor.steps())]
        found = [node for node in line if self.originals_of(node.entry.seq)[-1] == first]
        if not found or self.at(seq).parent is None:
            raise Refused("cannot_amend", seq=seq)
        return next((node for node in found if node.entry.seq == seq), found[-1])

    def shuffle_for(self, tip: Node, again: int | None, salt: str | None) -> Shuffle:
        """What the entry after `tip` rolls under. One that is given again has its original's cuts and salts."""
        return tip.shuffle.salted(salt) if again is None else self.at(again).rolled_under

    def follow(self, tip: Node, entry: Entry, folded: State | None = None) -> Node:
        """The node that an entry makes after `tip`, not yet added. `folded` is its state, if that is known."""
        try:
            return self._follow(tip, entry, folded)
        except Refused as refusal:
            raise CorruptLog(entry.seq, Phrase("error-refused_entry", seq=str(entry.seq), fault=refusal)) from None
        except (LookupError, ValueError) as error:
            raise CorruptLog(entry.seq, Phrase("error-misfit", seq=str(entry.seq))) from error

    def _follow(self, tip: Node, entry: Entry, folded: State | None) -> Node:
        here, events = tip.cursor, entry.events
        if entry.parent != here.entry.seq:
            raise ValueError("its parent is not the entry that was current")
        node = Node(entry, here.state)
        node.fallen, node.went_back, node.played, node.skipped = tip.fallen, tip.went_back, tip.played, tip.skipped
        node.rolled_under = self.shuffle_for(tip, entry.again, entry.salt)
        node.shuffle = node.rolled_under if entry.again is None else tip.shuffle
        if steers(entry):
            self._steer(node, tip)
            left = (tip if node.cursor is here else node.cursor).left if entry.left is None else self._stated(entry)
            node.skipped += tuple(seq for seq in tip.left if seq not in left) if entry.batch else ()
            node.left = tuple(seq for seq in left if seq not in node.skipped)
            return node
        if entry.left is not None or (tip.left and entry.again is None and self._is_new_question(tip, entry)):
            node.left = tip.left if entry.left is None else self._stated(entry)
        state = folded or evolve_all(here.state, events)
        node.state, node.parent, node.depth = state, here, here.depth + 1
        node.asked_in = (here.asked_in or here) if state.waiting is here.state.waiting else None
        node.played = max(tip.played, state.round - (state.phase in _UNPLAYED))
        # Skew-binary jumps: two of equal length merge into one.
        hop = here.jump
        even = hop is not None and hop.jump is not None and here.depth - hop.depth == hop.depth - hop.jump.depth
        node.jump = hop.jump if hop and even else here
        return node

    def _stated(self, entry: Entry) -> tuple[int, ...]:
        if any(self.at(seq).parent is None for seq in entry.left or ()):
            raise ValueError("only commands on a line are given again")
        return entry.left or ()

    def _is_new_question(self, tip: Node, entry: Entry) -> bool:
        """Whether an entry answers what an amendment brought up: a reaction, a roll, or somebody else's turn."""
        command, first = entry.command, self.nodes[tip.left[0]]
        then = (first.parent or tip).state
        if command.get("do") in ("roll", "react", "decline") or tip.state.interrupted:
            return command.get("do") != "end"
        members = [each.id for each in tip.state.members(str(command.get("actor")))]
        asked = [prompt.actor for prompt in tip.state.waiting if prompt.actor in members]
        theirs = [each.id for each in then.members(str(first.entry.command.get("actor"))) if not each.down]
        is_new = any(id not in theirs for id in asked)
        return is_new and command.get("do") in ("declare", "act", "delay", "end_turn", "auto")

    def _steer(self, node: Node, tip: Node) -> None:
        event = node.entry.events[0]
        node.moved_to, node.undone = tip.cursor, tip.undone
        if isinstance(event, DiceCut):
            frees = node.entry.by is None or self.any_cut_frees
            node.shuffle = Shuffle(
                after_cut(node.shuffle.mix, event.text), node.entry.seq if frees else tip.shuffle.era
            )
        elif isinstance(event, CursorMoved):
            node.moved_to = self.at(event.to).cursor
            node.state, node.went_back = node.moved_to.state, node.entry.seq
            node.fallen = tip.fallen.including(fall for each in tip.cursor.beyond(node.cursor) for fall in each.falls())
            if isinstance(event, Undone):
                node.undone = Undoing(tip.cursor.entry.seq, node.entry.by, tip.undone)
            else:
                node.undone = tip.undone.below if tip.undone and isinstance(event, Redone) else None
