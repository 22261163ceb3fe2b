"""Giving old commands again on a new line, each action with the dice and reactions that it had."""

from typing import Any, NamedTuple

from turnlog.engine.deciding.dispatch import answers
from turnlog.engine.deciding.prompts import awaited
from turnlog.engine.history.tree import Node
from turnlog.engine.log.command_json import read_command
from turnlog.engine.log.journal import Draft, Journal
from turnlog.engine.model.commands import Command, End, Roll
from turnlog.engine.model.state import State
from turnlog.events.errors import Refused
from turnlog.events.flow import Acted, Asked
from turnlog.events.values import Ask


class Question(NamedTuple):
    """A prompt of an open action, and which of a command's actions that is: whose, and their nth."""

    prompt: Asked
    action: tuple[str, int] | None

    @property
    def gist(self) -> tuple[object, ...]:
        """What makes it the same question on another line."""
        return self.action, self.prompt.kind, self.prompt.actor, self.prompt.purpose


def questions(node: Node) -> list[Question]:
    """What an open action waits on after that entry."""
    if node.state.interrupted is None:
        return []
    actors = [event.actor for each in node.action_so_far() for event in each.entry.events if isinstance(event, Acted)]
    action = (actors[-1], actors.count(actors[-1])) if actors else None
    return [Question(prompt, action) for prompt in node.state.waiting]


class Original(NamedTuple):
    """An entry to give again, and the question of an open action that it answered."""

    seq: int
    command: Command
    answered: Question | None
    counted: Asked | None = None  # the prompt, if it was answered with a count

    @classmethod
    def of(cls, journal: Journal, node: Node) -> "Original":
        """The original in an entry that is on a line."""
        command, before = read_command(node.entry.command, journal.game), node.parent or node
        answered = (each for each in questions(before) if answers(before.state, command, each.prompt))
        return cls(node.entry.seq, command, next(answered, None), _counted(before.state, command))


def _counted(state: State, command: Command) -> Asked | None:
    prompts = state.waiting if isinstance(command, Roll) and command.is_counted else ()
    return next((prompt for prompt in prompts if answers(state, command, prompt)), None)


class Stop(Exception):
    """The commands cannot be given any further. `seq` is the first that was not, if there is one."""

    def __init__(self, seq: int | None, refusal: Refused, *, refused: bool = False) -> None:
        self.seq, self.refusal, self.refused = seq, refusal, refused


class Regiving:
    """Entries drafted after the journal's tip. None is stored."""

    def __init__(self, journal: Journal) -> None:
        self.journal, self.tip = journal, journal.tip
        self.passed_over: list[int] = []
        self._drafts: list[Draft] = []
        self._last: tuple[Node, Command, int | None]

    def submit(self, command: Command, again: int | None) -> None:
        """Draft a command, in the place of entry `again` and under its cuts."""
        self._drafts.append(self.journal.draft(self.tip, command, None, again=again, more=True))
        self._last, self.tip = (self.tip, command, again), self._drafts[-1].node

    def not_given(self, originals: list[Original]) -> list[int]:
        """Those that were neither given again nor passed over."""
        done = {*self.passed_over, *(draft.node.entry.again for draft in self._drafts)}
        return [each.seq for each in originals if each.seq not in done]

    def finished(self, **extras: Any) -> list[Draft]:
        """The drafts, the last of them sealed again without `more`."""
        if not self._drafts:
            return []
        tip, command, again = self._last
        return [*self._drafts[:-1], self.journal.draft(tip, command, None, again=again, **extras)]

    def replay(self, originals: list[Original]) -> Stop | None:
        """Give them all, and say why not if that fails."""
        had: list[Original] = []
        try:
            for item in originals:
                if item.answered:
                    had.append(item)
                    continue
                self._answer(had, item)
                had = []
                if isinstance(item.command, Roll) and not self._is_asked(item.command):
                    self.passed_over.append(item.seq)
                else:
                    self._resubmit(item)
            self._answer(had, None)
        except Stop as stop:
            return stop
        return None

    def give_answers(self, had: list[Original]) -> list[Question]:
        """Give the open action those of its old answers that it asks for. Returns the questions that are new."""
        while asked := questions(self.tip.cursor):
            gists = {question.gist: question for question in asked}
            match = next((each for each in had if each.answered and each.answered.gist in gists), None)
            if match is None or match.answered is None:
                break
            had.remove(match)
            typed = isinstance(match.command, Roll) and match.command.faces is not None
            if typed and (prompt := gists[match.answered.gist].prompt).sides != match.answered.prompt.sides:
                raise Stop(match.seq, Refused("cannot_amend", purpose=prompt.purpose, case="other_dice"), refused=True)
            self._resubmit(match)
        return asked

    def _answer(self, had: list[Original], following: Original | None) -> None:
        new = self.give_answers(had)
        if new and not (following and isinstance(following.command, End)):
            still_open = {each.gist for each in questions(self.journal.tip.cursor)}
            if following or had or any(each.gist not in still_open for each in new):
                unused = had[0] if had else following
                waiting = awaited(self.journal.execution(self.tip.state, None))
                reason = Refused("cannot_amend", waiting=waiting, case="question")
                raise Stop(unused.seq if unused else None, reason)
        self.passed_over += [each.seq for each in had]

    def _is_asked(self, roll: Roll) -> bool:
        state = self.tip.state
        return any(prompt.kind is Ask.ROLL and answers(state, roll, prompt) for prompt in state.waiting)

    def _resubmit(self, item: Original) -> None:
        # Faces can be read again at another difficulty. A count cannot.
        if item.counted and _counted(self.tip.state, item.command) not in (None, item.counted):
            reason = Refused("cannot_amend", purpose=item.counted.purpose, case="counted")
            raise Stop(item.seq, reason, refused=True)
        try:
            self.submit(item.command, item.seq)
        except Refused as refusal:
            raise Stop(item.seq, refusal, refused=True) from None
