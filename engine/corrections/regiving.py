"""Giving old commands again on a new line, each action with the dice and reactions that it had."""

from collections import Counter
from itertools import takewhile
from typing import Any

from turnlog.engine.bots.scripted import preferring
from turnlog.engine.bots.tactics import bot
from turnlog.engine.corrections.originals import Original, Question, counted, moment, questions
from turnlog.engine.deciding.dispatch import answers
from turnlog.engine.deciding.prompts import awaited
from turnlog.engine.history.tree import Node
from turnlog.engine.log.journal import Journal, Pending
from turnlog.engine.model.commands import Auto, Command, End, Goto, Roll
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import State
from turnlog.engine.play.execution import Chooser
from turnlog.events.errors import Refused
from turnlog.events.flow import CutShort
from turnlog.events.values import Ask

_UNTIMELY = ("not_your_turn", "not_awaited", "not_yet", "wrong_phase")


class Stop(Exception):
    """The commands cannot be given any further. `seq` is the first that was not, if there is one.

    It was `refused` for good, or else only has to wait for a new question to be answered.
    """

    def __init__(self, seq: int | None, refusal: Refused, *, refused: bool = False) -> None:
        self.seq, self.refusal, self.refused = seq, refusal, refused


class Regiving:
    """Entries drafted after a journal's tip, in a fork of it. None is stored."""

    def __init__(self, journal: Journal) -> None:
        self.start, self.journal = journal.tip, journal.fork()
        self.passed_over: list[int] = []
        self._drafts: list[Pending] = []
        self._last: tuple[Node, Command, Chooser, int | None]
        self._playing: Original | None = None  # the `auto` that was given last, which may have more to play

    @property
    def state(self) -> State:
        """The fight on the new line, so far."""
        return self.journal.tip.state

    def submit(self, command: Command, again: int | None, chooser: Chooser = bot) -> None:
        """Draft a command, in the place of entry `again` and under its cuts and salts."""
        self._drafts.append(self._draft(self.journal.tip, command, chooser, again, more=True))
        self._last = self.journal.tip, command, chooser, again
        self.journal.add(self._drafts[-1].node)

    def not_given(self, originals: list[Original]) -> list[int]:
        """Those that were neither passed over nor wholly given again."""
        done = {*self.passed_over, *(draft.node.entry.again for draft in self._drafts)}
        done -= {self._playing.seq} if self._playing and self._yet_to_give(self._playing) else set()
        return [each.seq for each in originals if each.seq not in done]

    def finished(self, **extras: Any) -> list[Pending]:
        """The drafts. The last is sealed again, to say where the batch began, and that no `more` follow."""
        if not self._drafts:
            return []
        return [*self._drafts[:-1], self._draft(*self._last, batch=self.start.entry.seq + 1, **extras)]

    def _draft(self, tip: Node, command: Command, chooser: Chooser, again: int | None, **extras: Any) -> Pending:
        salt = None if again is None or isinstance(command, Goto) else self.journal.at(again).entry.salt
        return self.journal.draft(tip, command, None, chooser, again=again, salt=salt, **extras)

    def replay(self, originals: list[Original]) -> Stop | None:
        """Give them all, and say why not if that fails."""
        had: list[Original] = []
        try:
            for item in originals:
                if item.answered or item.in_passing:
                    had.append(item)
                    continue
                self._finish(had, item)
                had = []
                if isinstance(item.command, Roll) and not self._is_asked(item.command):
                    self.passed_over.append(item.seq)
                else:
                    self.give(item)
            self._finish(had, None)
        except Stop as stop:
            return stop
        return None

    def give(self, item: Original) -> None:
        """Give one again. What the GM has just put in its place must be accepted, so its refusal is raised."""
        # Faces can be read again at another difficulty. A count cannot.
        if (was := counted(item.before, item.command)) and counted(self.state, item.command) not in (None, was):
            raise Stop(item.seq, Refused("cannot_amend", purpose=was.purpose, case="counted"), refused=True)
        try:
            if item.command is item.insisted or not (item.chosen or isinstance(item.command, Auto)):
                self.submit(item.command, item.seq)
            else:
                self._give_chosen(item)
        except Refused as refusal:
            if item.insisted:
                raise
            self._stop_or_pass_over(item, refusal)

    def give_answers(self, had: list[Original]) -> list[Question]:
        """Give the open action those of its old answers that it asks for. Returns the questions that are new."""
        while asked := questions(self.journal.tip.cursor):
            gists = {question.gist: question for question in asked}
            match = next((each for each in had if each.answered and each.answered.gist in gists), None)
            if match or all(each.in_passing for each in had):
                self._give_in_passing(had, before=match)
            if match is None or match.answered is None:
                break
            had.remove(match)
            typed = isinstance(match.command, Roll) and match.command.faces is not None
            if typed and (prompt := gists[match.answered.gist].prompt).sides != match.answered.prompt.sides:
                raise Stop(match.seq, Refused("cannot_amend", purpose=prompt.purpose, case="other_dice"), refused=True)
            self.give(match)
        return asked

    def _give_in_passing(self, had: list[Original], before: Original | None = None) -> None:
        """Orders and posts stand, whatever has become of the action that they were given in."""
        for item in [each for each in takewhile(lambda each: each is not before, had) if each.in_passing]:
            had.remove(item)
            self.give(item)

    def _give_chosen(self, item: Original) -> None:
        self.submit(item.command, item.seq, preferring(self._yet_to_give(item), item.insisted))
        self._playing = item if isinstance(item.command, Auto) and item.chosen else self._playing
        entry = self.journal.tip.entry
        if item.insisted and item.insisted not in self.journal.chosen_in(self.journal.tip):
            cut = next((event for event in entry.events if isinstance(event, CutShort)), None)
            raise Refused(cut.code, cut.reason) if cut else Refused("cannot_amend", seq=item.seq, case="unreached")

    def _yet_to_give(self, item: Original) -> list[Command]:
        """What an `auto` chose, less what this line already has of it."""
        journal, given = self.journal, Counter[object]()
        recent = takewhile(lambda step: step[0].state.round >= item.before.round, journal.tip.cursor.steps())
        for node, _ in takewhile(lambda step: step[0].entry.seq > item.seq, recent):
            if item.seq in journal.originals_of(node.entry.seq):
                given.update(each["actor"] for each in node.entry.chosen or ())
        left = []
        for command in item.chosen:
            given[actor := getattr(command, "actor", None)] -= 1
            left += [command] if given[actor] < 0 else []
        return left

    def _finish(self, had: list[Original], following: Original | None) -> None:
        """Give the answers that the last command had. If it was an `auto` that they cut short, let it play on."""
        while not (new := self.give_answers(had)) and self._plays_on(following):
            pass
        if new and not (following and isinstance(following.command, End)):
            still_open = {each.gist for each in questions(self.start.cursor)}
            if following or had or any(each.gist not in still_open for each in new):
                unused = had[0] if had else following
                raise Stop(unused.seq if unused else None, self._new_question())
        self._give_in_passing(had)
        self.passed_over += [each.seq for each in had]
        self._playing = self._playing if new else None

    def _plays_on(self, following: Original | None) -> bool:
        """The turn of one whom it played for goes on, unless the old line was in that turn too."""
        item, now, then = self._playing, self.state, following.before if following else self.start.state
        if item is None or not isinstance(item.command, Auto) or moment(now) != moment(item.before):
            return False
        ours = [each.id for each in now.members(item.command.actor)]
        is_as_it_was = moment(now) == moment(then) and then.turn not in now.queue
        if now.turn is None or now.turn not in ours or is_as_it_was:
            return False
        self.submit(item.command, item.seq, preferring(self._yet_to_give(item), finishing=now.turn))
        return True

    def _stop_or_pass_over(self, item: Original, refusal: Refused) -> None:
        """A command that only comes too early waits. An `auto` that comes too late has nothing to do."""
        now, then = moment(self.state), moment(item.before)
        members = self.state.members(getattr(item.command, "actor", None) or "")
        if refusal.code in _UNTIMELY and not (members and all(each.down for each in members)):
            to_come = self.state.phase is not Phase.RESOLUTION or any(each.id in self.state.queue for each in members)
            if now < then or (now == then and to_come):
                raise Stop(item.seq, self._new_question())
        if not (isinstance(item.command, Auto) and refusal.code == "not_awaited"):
            raise Stop(item.seq, refusal, refused=True)
        self.passed_over.append(item.seq)

    def _new_question(self) -> Refused:
        return Refused("cannot_amend", waiting=awaited(self.journal.execution(self.state, None)), case="question")

    def _is_asked(self, roll: Roll) -> bool:
        return any(prompt.kind is Ask.ROLL and answers(self.state, roll, prompt) for prompt in self.state.waiting)
