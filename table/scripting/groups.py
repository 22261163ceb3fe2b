"""Playing a group by `auto`, one entry a member, so that each member's turn has its own link and its own undo."""

from collections.abc import Iterator

from turnlog.engine import Auto, Conflict, Encounter, State
from turnlog.events import Ask, Entry

_OWN = (Ask.TURN, Ask.DECLARE)


def play_group(
    fight: Encounter, group: str, *, expect: int | str | None = None, key: str | None = None
) -> Iterator[Entry]:
    """Answer for each member as they come up, until somebody else is needed or the round or pass moves on."""
    state = fight.state
    member, began = _awaited(state, group), (state.round, state.phase, state.pass_)
    entry = fight.submit(Auto(member or group), expect=expect, key=key)
    yield entry
    while member and entry.seq == fight.seq:  # a repeated key returns an old entry, and must not play on
        state = fight.state
        if (state.round, state.phase, state.pass_) != began or not (member := _awaited(state, group)):
            return
        try:
            entry = fight.submit(Auto(member), expect=entry.seq)
        except Conflict:
            return
        yield entry


def _awaited(state: State, group: str) -> str | None:
    members = {each.id for each in state.obeying(group)} - {group}
    return next((each.actor for each in state.waiting if each.kind in _OWN and each.actor in members), None)
