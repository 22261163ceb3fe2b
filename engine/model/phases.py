"""The phase machine: the one definition of the chart, and of the events that each phase admits."""

import logging
from enum import StrEnum

from transitions import Machine, MachineError
from transitions import State as MachineState

from turnlog.events.errors import Refused
from turnlog.events.event import Scope


class Phase(StrEnum):
    """Where a fight is in its round."""

    SETUP = "setup"
    DESCRIPTION = "description"
    DECLARATION = "declaration"
    RESOLUTION = "resolution"
    ENDED = "ended"


class _Admitting(MachineState):
    def __init__(self, phase: Phase, *admits: Scope) -> None:
        super().__init__(phase.value)
        self.admits = frozenset(admits)


_STATES = [
    _Admitting(Phase.SETUP, Scope.FIGHT),
    _Admitting(Phase.DESCRIPTION, Scope.FIGHT),
    _Admitting(Phase.DECLARATION, Scope.FIGHT, Scope.DECLARATION),
    _Admitting(Phase.RESOLUTION, Scope.FIGHT, Scope.RESOLUTION),
    _Admitting(Phase.ENDED),
]
# Each trigger is named for the event that fires it.
_MACHINE = Machine(
    model=None,
    name="turnlog",
    states=_STATES,
    initial="setup",
    auto_transitions=False,
    transitions=[
        {"trigger": "round_started", "source": ["setup", "resolution"], "dest": "description"},
        {"trigger": "declaration_opened", "source": "description", "dest": "declaration"},
        {"trigger": "resolution_opened", "source": "declaration", "dest": "resolution"},
        {"trigger": "pass_started", "source": "resolution", "dest": "resolution"},
        {"trigger": "fight_ended", "source": ["setup", "description", "declaration", "resolution"], "dest": "ended"},
    ],
)

# transitions reports each step at INFO, which would flood a host's log. Only this machine's reports are dropped.
logging.getLogger("transitions.core").addFilter(lambda record: _MACHINE.name not in (record.args or ()))

ADMITS = {Phase(state.name): state.admits for state in _STATES}


class _Model:
    """Stands in for a fight during one trigger, so that all fights and threads can share the machine."""

    def __init__(self, phase: Phase) -> None:
        self.state = phase.value


def fire(phase: Phase, trigger: str) -> Phase:
    """The phase that a trigger leads to."""
    model = _Model(phase)
    try:
        _MACHINE.events[trigger].trigger(model)
    except MachineError:
        raise out_of_phase(phase, trigger) from None
    return Phase(model.state)


def out_of_phase(phase: Phase, tag: str) -> Refused:
    """The refusal of an event that the phase does not admit."""
    return Refused("out_of_phase", phase=phase.value, event=tag)


def diagram() -> str:
    """The chart, in Mermaid."""
    arrows = [
        f"    {source} --> {transition.dest}: {name}"
        for name, event in _MACHINE.events.items()
        for source, transitions in event.transitions.items()
        for transition in transitions
    ]
    return "\n".join(["stateDiagram-v2", f"    [*] --> {Phase.SETUP}", *arrows])
