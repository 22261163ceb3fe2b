"""Telling which entries are corrections. It reads a seat's feed as well as the GM's."""

import re
from collections.abc import Mapping
from typing import Any

_ADJUSTMENT = re.compile(r"Adjustment of entry ([0-9]{1,15})")
_PASSED_OVER = re.compile(r"Passed over: ([0-9]+(?:, [0-9]+)*)\.")


def amended(entry: Mapping[str, Any]) -> int | None:
    """The entry that an amendment replaces, if this is the `goto` with which it opens."""
    return entry.get("again") if any(event["type"] == "rewound" for event in entry["events"]) else None


def readjusted(entry: Mapping[str, Any]) -> int | None:
    """The entry that this one adjusts, if it is an adjustment."""
    return next((event["about"] for event in entry["events"] if event["type"] == "readjusted"), None)


def adjusted(reason: object) -> int | None:
    """The entry that a ruling makes up for, as an adjustment is written in formats 1 and 2."""
    found = _ADJUSTMENT.fullmatch(str(reason))
    return int(found[1]) if found else None


def passed_over(entry: Mapping[str, Any], text: object) -> str | None:
    """The entries that `resume` gave up, if this is its note. A player's note of the same words is not."""
    found = _PASSED_OVER.fullmatch(str(text))
    return found[1] if found and entry.get("by", "") is None else None
