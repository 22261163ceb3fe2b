"""A scene's combatant who has the id of one of the party, and is somebody else."""

from collections.abc import Sequence
from itertools import count

from turnlog.table.campaign.cards import Data


def other_ids(others: Sequence[Data], party: Sequence[Data], side: str | None) -> dict[str, str]:
    """New ids and group names for them. One is the member only if a player has them, or they stand on `side`.

    With no `side`, it cannot be told, and a lone combatant is taken for the member.
    """
    members = {join["id"] for join in party}
    taken = {join[key] for join in (*others, *party) for key in ("id", "group") if key in join}
    found: dict[str, str] = {}
    for join in others:
        is_member = "group" not in join and ("player" in join or side in (None, join["side"]))
        names = [join[key] for key in ("id", "group") if key in join]
        for name in names if members.intersection(names) and not is_member else ():
            tries = (f"{name[:80]}-{'b' * length}" for length in count(1))
            found.setdefault(name, next(each for each in tries if not any(id.startswith(each) for id in taken)))
    return found
