"""`play_for`: playing for somebody who is away."""

from collections.abc import Collection

from turnlog.engine import Auto, Conflict, Encounter, Refused, State
from turnlog.events import Ask, Entry
from turnlog.replays.snapshots import snapshot_of

_MOST = 100  # entries, as a ruleset's hook could ask for ever


def play_for(
    fight: Encounter,
    actor: str,
    *,
    expect: int | str | None = None,
    time: int | None = None,
    present: Collection[str] = (),
) -> list[Entry]:
    """Play a combatant by `auto` to the end of their turn, with anybody's reactions and rolls on the way.

    It stops at a question for one of the players who are `present`, and if somebody else writes meanwhile.
    """
    if snapshot_of(fight).player is not None:
        raise Refused("gm_only", command=Auto.tag, case="command")
    before, present = fight.state, [present] if isinstance(present, str) else present
    own = {each.id for each in before.members(actor)}
    entries = [fight.submit(Auto(actor), expect=expect, time=time)]
    while len(entries) < _MOST:
        state = fight.snapshot(entries[-1].seq).state
        if state == before or not (asked := _next(state, own, before.round, present)):
            break
        try:
            entries.append(fight.submit(Auto(asked), expect=entries[-1].seq, time=time))
        except Conflict:
            break
    return entries


def _next(state: State, own: set[str], round: int, present: Collection[str]) -> str | None:
    """Who is to be answered for now. An action that they hold is theirs to keep."""
    if state.interrupted:
        theirs = state.round == round and state.turn in own
        for each in (state.combatants[prompt.actor] for prompt in state.waiting if prompt.actor):
            if each.id in own or (theirs and state.player_of(each) not in present):
                return each.id
        return None
    asked = (prompt.actor for prompt in state.waiting if prompt.actor in own and prompt.kind is not Ask.HELD)
    return next(asked, None) if state.round == round else None
