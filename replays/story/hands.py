"""A raised hand: the note with which a player who holds an action asks the foes to wait. It is in no language."""

from collections.abc import Mapping
from typing import Any

_HANDS = {"✋": True, "👍": False}


def raised(event: Mapping[str, Any]) -> bool | None:
    """Whether an event raises a hand or lowers it; None if it is no such note."""
    return _HANDS.get(event.get("text", "")) if event["type"] == "noted" else None
