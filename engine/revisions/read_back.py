"""What `auto` chose in an entry of format 1 or 2, which does not say. It is read back from the entry's events."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import cast

from turnlog.engine.model.commands import Act, Command, Declare, Decline, EndTurn, React
from turnlog.engine.play.execution import Chooser, Dilemma, Execution, Suspended
from turnlog.events.errors import Refused
from turnlog.events.event import Event
from turnlog.events.flow import Acted, Declared, Postponed, Reacted
from turnlog.events.marks import fields_of
from turnlog.events.values import Ask


def read_back(recorded: Sequence[Event]) -> Chooser:
    """The command that leads to the next of the `recorded` events, which are those of the whole action."""

    def choose(run: Execution, dilemma: Dilemma) -> list[Command]:
        coming = [each for each in recorded[len(run.events) :] if getattr(each, "actor", None) == dilemma.actor.id]
        guesses = list(_guesses(run, dilemma, coming))
        return [next((each for each in guesses[:-1] if _fits(run, dilemma, each, recorded)), guesses[-1])]

    return choose


def _guesses(run: Execution, dilemma: Dilemma, coming: list[Event]) -> Iterator[Command]:
    """The last is taken untried."""
    actor, first = dilemma.actor, next(iter(coming), None)
    if dilemma.kind is Ask.REACT:
        yield React(actor.id, first.action) if isinstance(first, Reacted) else Decline(actor.id)
    elif dilemma.kind is Ask.DECLARE:
        ends = next((place + 1 for place, each in enumerate(coming) if isinstance(each, Declared)), 0)
        yield from _declarations(run, coming[:ends]) if ends else [run.rules.declare(actor.id, ())]
    else:
        yield from [Act(actor.id)] * bool(actor.plan)
        if begun := next((each for each in coming if isinstance(each, Acted | Postponed)), None):
            yield Act(actor.id, begun.action if isinstance(begun, Acted) else begun.step.action)
        yield EndTurn(actor.id)


def _declarations(run: Execution, events: list[Event]) -> Iterator[Declare]:
    """`Declared` lacks a game's own fields. They are sought in the events before it, and then in the game's policy."""
    declared, own = cast(Declared, events[-1]), fields_of(run.rules.declare).keys() - fields_of(Declare).keys()
    parts = [getattr(event, field.name) for event in events for field in fields_of(type(event)).values()]
    found = {name: getattr(part, name) for part in (*events, *parts) for name in sorted(own) if hasattr(part, name)}
    yield run.rules.declare(declared.actor, declared.actions, **found)
    if found.keys() != own:
        yield from run.rules.declarations(run, run[declared.actor])


def _fits(run: Execution, dilemma: Dilemma, command: Command, recorded: Sequence[Event]) -> bool:
    other, start = run.fork(), len(run.events)
    try:
        with suppress(Suspended):
            dilemma.obey(other, command)
    except Refused:
        return other.waited and _agree(other.events[start:], recorded[start:])  # a later answer is at fault
    return _agree(other.events[start:], recorded[start:])


def _agree(made: Sequence[Event], recorded: Sequence[Event]) -> bool:
    return all(one == other for one, other in zip(made, recorded, strict=False))
