"""Choosers that give what was given before: exactly, for the audit, or as far as it still fits, for a correction."""

from collections.abc import Iterator, Sequence

from turnlog.engine.bots.tactics import bot
from turnlog.engine.model.commands import Command, Decline, React
from turnlog.engine.play.execution import Chooser, Dilemma, Execution
from turnlog.events.values import Ask


def as_logged(commands: Sequence[Command]) -> Chooser:
    """Those commands, one after the other, and then no more."""
    return lambda run, dilemma: commands[len(run.chosen) : len(run.chosen) + 1]


def preferring(commands: Sequence[Command], insisted: Command | None = None) -> Chooser:
    """Each combatant's own of those commands, and the bot's where they run out or are refused.

    It takes no turn for somebody who has none among them, and has no second thought about the one that is `insisted`.
    """

    def choose(run: Execution, dilemma: Dilemma) -> Iterator[Command]:
        def is_alike(command: Command) -> bool:
            reacts = isinstance(command, React | Decline)
            return getattr(command, "actor", None) == dilemma.actor.id and reacts == (dilemma.kind is Ask.REACT)

        own, given = list(filter(is_alike, commands)), sum(map(is_alike, run.chosen))
        yield from (wished := own[given : given + 1])
        if (own or dilemma.kind is Ask.REACT) and not any(each is insisted for each in wished):
            yield from bot(run, dilemma)

    return choose
