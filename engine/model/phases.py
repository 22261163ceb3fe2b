"""The phase machine: the chart, its guards, and the events and prompts that each phase admits."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from functools import cache
from typing import Protocol

from transitions import Machine, MachineError
from transitions import State as MachineState

from turnlog.events.errors import Refused
from turnlog.events.event import Scope
from turnlog.events.values import Ask


class Phase(StrEnum):
    """Where a fight is in its round."""

    SETUP = "setup"
    DESCRIPTION = "description"
    DECLARATION = "declaration"
    RESOLUTION = "resolution"
    ENDED = "ended"


class Progress(Protocol):
    """What the guards read of a fight's state."""

    @property
    def phase(self) -> Phase: ...
    @property
    def described(self) -> bool: ...
    @property
    def waiting(self) -> tuple[object, ...]: ...
    @property
    def turn(self) -> str | None: ...
    @property
    def queue(self) -> tuple[str, ...]: ...


class _Phase(MachineState):
    """An action may ask for a reaction or a roll in any phase, so `waits_for` lists only the other prompts."""

    def __init__(self, phase: Phase, admits: Iterable[Scope], waits_for: Iterable[Ask]) -> None:
        super().__init__(phase.value)
        self.admits, self.waits_for = frozenset(admits), tuple(waits_for)


class _Model:
    """Stands in for a fight during one trigger, so that all fights and threads can share the machine."""

    def __init__(self, phase: Phase, is_described: bool, nobody_is_awaited: bool, all_have_gone: bool) -> None:
        self.state = phase.value
        self.is_described, self.nobody_is_awaited, self.all_have_gone = is_described, nobody_is_awaited, all_have_gone


_PHASES = [
    _Phase(Phase.SETUP, [Scope.FIGHT], [Ask.START]),
    _Phase(Phase.DESCRIPTION, [Scope.FIGHT], [Ask.DESCRIBE]),
    _Phase(Phase.DECLARATION, [Scope.FIGHT, Scope.DECLARATION], [Ask.DECLARE]),
    _Phase(Phase.RESOLUTION, [Scope.FIGHT, Scope.RESOLUTION], [Ask.TURN, Ask.HELD]),
    _Phase(Phase.ENDED, [Scope.FIGHT], []),
]

# Each trigger is named for the event that fires it. Then come its source, its destination and its guard.
_MACHINE = Machine(
    model=None,
    name="turnlog",
    states=_PHASES,
    initial="setup",
    auto_transitions=False,
    transitions=[
        ["round_started", "setup", "description"],
        ["declaration_opened", "description", "declaration", "is_described"],
        ["resolution_opened", "declaration", "resolution", "nobody_is_awaited"],
        ["pass_started", "resolution", "resolution", "all_have_gone"],
        ["round_started", "resolution", "description", "all_have_gone"],
        ["fight_ended", ["setup", "description", "declaration", "resolution"], "ended"],
    ],
)
# transitions reports each step at INFO, which would flood a host's log. Only this machine's reports are dropped.
logging.getLogger("transitions.core").addFilter(lambda record: _MACHINE.name not in (record.args or ()))

ADMITS = {Phase(each.name): each.admits for each in _PHASES}
PROMPTS = {Phase(each.name): frozenset([*each.waits_for, Ask.REACT, Ask.ROLL]) for each in _PHASES}


def fire(fight: Progress, trigger: str) -> Phase:
    """The phase that a trigger leads to. Refuses one that the phase lacks, or whose guard fails."""
    return _fired(trigger, fight.phase, fight.described, not fight.waiting, fight.turn is None and not fight.queue)


@cache  # the machine is slow, and has few cases
def _fired(trigger: str, phase: Phase, *guards: bool) -> Phase:
    model = _Model(phase, *guards)
    with suppress(MachineError):
        if _MACHINE.events[trigger].trigger(model):
            return Phase(model.state)
    raise out_of_phase(phase, trigger)


def out_of_phase(phase: Phase, tag: str) -> Refused:
    """The refusal of an event that the phase does not admit."""
    return Refused("out_of_phase", phase=phase.value, event=tag)


def diagram() -> str:
    """The chart, in Mermaid."""
    arrows = [
        f"    {source} --> {each.dest}: {name}" + "".join(f" [{guard.func}]" for guard in each.conditions)
        for name, event in _MACHINE.events.items()
        for source, transitions in event.transitions.items()
        for each in transitions
    ]
    waits = [
        f"    {each.name}: {each.name}, waits for {' or '.join(each.waits_for)}" for each in _PHASES if each.waits_for
    ]
    return "\n".join(["stateDiagram-v2", *waits, f"    [*] --> {Phase.SETUP}", *arrows])
