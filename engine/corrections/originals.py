"""An entry as something to give again: its command, what that answered, and when."""

from typing import NamedTuple

from turnlog.engine.deciding.dispatch import answers
from turnlog.engine.history.tree import Node
from turnlog.engine.log.command_json import read_command
from turnlog.engine.log.journal import Journal
from turnlog.engine.model.commands import Act, Auto, Command, Roll
from turnlog.engine.model.phases import Phase
from turnlog.engine.model.state import State
from turnlog.events.errors import Refused, quoted
from turnlog.events.flow import Acted, Asked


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


def moment(state: State) -> tuple[int, int, int]:
    """How far a fight has come: its round, phase and pass."""
    return state.round, list(Phase).index(state.phase), state.pass_


def counted(state: State, command: Command) -> Asked | None:
    """The prompt that a command answers with a count of successes, if it does."""
    prompts = state.waiting if isinstance(command, Roll) and command.is_counted else ()
    return next((prompt for prompt in prompts if answers(state, command, prompt)), None)


class Original(NamedTuple):
    """An entry to give again. `chosen` are the commands of an `auto`; the one `insisted` on is the GM's own."""

    seq: int
    command: Command
    before: State
    answered: Question | None
    chosen: tuple[Command, ...] = ()
    insisted: Command | None = None
    in_passing: bool = False  # given while an action was open, and no answer to it

    @classmethod
    def of(cls, journal: Journal, node: Node) -> "Original":
        """The original in an entry that is on a line."""
        command, before = read_command(node.entry.command, journal.game), node.parent or node
        answered = (each for each in questions(before) if answers(before.state, command, each.prompt))
        chosen = journal.chosen_in(node) if isinstance(command, Auto) or node.entry.chosen else ()
        return cls(node.entry.seq, command, before.state, next(answered, None), tuple(chosen), None, node.is_in_passing)

    def part_for(self, command: Command, part: int | None) -> int | None:
        """Which of an `auto`'s commands is meant: as given, or else that combatant's likest one."""
        if part is not None:
            if type(part) is not int or not 0 <= part < len(self.chosen):
                raise Refused("cannot_amend", seq=self.seq, part=quoted(part), count=len(self.chosen), case="part")
            return part

        def likeness(place: int) -> tuple[bool, ...]:
            ours, theirs = (getattr(each, "action", None) for each in (command, self.chosen[place]))
            alike = isinstance(command, Act) and isinstance(self.chosen[place], Act)
            attacks = [getattr(each, "attack", True) for each in (ours, theirs)]  # a declared action may be either
            return alike and type(ours) is type(theirs), alike and attacks[0] == attacks[1], alike

        actor = None if isinstance(command, Auto | Roll) else getattr(command, "actor", None)
        own = [place for place, each in enumerate(self.chosen) if getattr(each, "actor", "") == actor]
        return max(own, key=likeness, default=None)

    def replaced_by(self, command: Command, part: int | None) -> "Original":
        """The same with another command, or with another in the place of one of its `auto`'s."""
        if part is None:
            return self._replace(command=command, chosen=(), insisted=command)
        return self._replace(chosen=(*self.chosen[:part], command, *self.chosen[part + 1 :]), insisted=command)
