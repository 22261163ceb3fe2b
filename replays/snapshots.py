"""From what a caller hands over to its snapshot."""

from turnlog.engine import Handle, Refused, Snapshot
from turnlog.events.errors import quoted


def snapshot_of(who: Handle, at: int | None = None) -> Snapshot:
    """The snapshot of an Encounter or a seat. Anything else is refused."""
    if not isinstance(who, Handle):
        raise Refused("malformed", given=quoted(who), case="handle")
    return who.snapshot(at)
