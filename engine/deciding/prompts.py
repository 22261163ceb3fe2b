"""Keeping the open prompts in step with the state, and saying what they wait for."""

from collections.abc import Sequence

from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play.execution import Execution
from turnlog.events.errors import Refused
from turnlog.events.flow import Asked, Closed
from turnlog.events.marks import Audience
from turnlog.events.values import Ask
from turnlog.events.wording.phrases import Phrase


def wait_for(run: Execution, wanted: Sequence[tuple[Ask, str | None]], rolls: Sequence[Asked] = ()) -> None:
    """Leave exactly these prompts open. Those that already are keep their ids."""
    missing = dict.fromkeys(wanted)
    throws = dict.fromkeys(rolls)
    for prompt in run.state.waiting:
        if prompt.kind is Ask.ROLL and prompt in throws:
            del throws[prompt]
        elif missing.pop((prompt.kind, prompt.actor), True):
            run.emit(Closed(prompt.kind, prompt.actor))
    for prompt in (*throws, *(Asked(*key) for key in missing)):
        run.emit(prompt)


def awaited(run: Execution) -> str:
    """A sentence on what the fight waits for, as far as the sender may know."""
    viewer, waits = run.viewer, {}
    for prompt in run.state.waiting:
        if prompt.actor is None or viewer.knows(prompt.actor):
            name = run[prompt.actor].name if prompt.actor else ""
            choices = ", ".join(prompt.choices) if viewer.among(Audience.OWNER, prompt.actor) else Ask.REACT.value
            purpose = run.game.purpose_for(viewer, prompt.actor, prompt.purpose)
            waits[Phrase("awaited", kind=prompt.kind.value, name=name, purpose=purpose, choices=choices)] = True
    shown = list(waits) or [Phrase("awaited", kind="gm")]
    return Phrase("waiting", whom=", ".join(shown[:3]), others=len(shown[3:]))


def unable(run: Execution, combatant: AnyCombatant) -> Refused:
    """The refusal of somebody who has no part in this round."""
    if combatant.is_inert:
        return Refused("cannot_act", actor=combatant.name, case="inert")
    if combatant.first_round > run.state.round:
        return Refused("cannot_act", actor=combatant.name, case="joined")
    conditions = ", ".join(combatant.conditions)
    return Refused("cannot_act", actor=combatant.name, conditions=conditions, case="conditions")
