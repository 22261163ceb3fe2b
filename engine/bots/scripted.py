"""Choosers that give what was given before: exactly, for the audit, or as far as it still fits, for a correction."""

from collections.abc import Iterator, Sequence

from turnlog.engine.bots.tactics import bot
from turnlog.engine.model.commands import Command, Decline, React
from turnlog.engine.play.execution import Chooser, Dilemma, Execution
from turnlog.events.values import Ask


def as_logged(commands: Sequence[Command]) -> Chooser:
    """Those commands, one after the other, and then no more."""
    return lambda run, dilemma: commands[len(run.chosen) : len(run.chosen) + 1]


def preferring(commands: Sequence[Command], insisted: Command | None = None, finishing: str | None = None) -> Chooser:
    """Each combatant's own of those commands, with the bot's in the place of one that is refused and not `insisted` on.

    Where theirs run out `auto` stops, unless it is a reaction that is asked for, or they are `finishing` their turn.
    """

    def choose(run: Execution, dilemma: Dilemma) -> Iterator[Command]:
        def is_alike(command: Command) -> bool:
            reacts = isinstance(command, React | Decline)
            return getattr(command, "actor", None) == dilemma.actor.id and reacts == (dilemma.kind is Ask.REACT)

        given = sum(map(is_alike, run.chosen))
        yield from (wished := list(filter(is_alike, commands))[given : given + 1])
        is_open = dilemma.kind is Ask.REACT or dilemma.actor.id == finishing
        if wished[0] is not insisted if wished else is_open:
            yield from bot(run, dilemma)

    return choose
