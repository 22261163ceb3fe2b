"""The format version, and how older lines are read as the current one.

An upgrade runs in memory, after the hash is checked. Stored lines are never rewritten, so one log may mix versions.
"""

from collections.abc import Callable
from typing import Any

from turnlog.events.errors import CorruptLog, UnsupportedVersion
from turnlog.events.wording.phrases import Phrase

FORMAT = 3
UNSAID = object()  # stands for what an earlier format did not record


def _from_format_1(line: dict[str, Any]) -> dict[str, Any]:
    """Its header names no engine, as there was only one, and no defaults, which its revision of the rules keeps."""
    return {"engine": 1, "defaults": {}, **line} if line.get("seq") == 0 else line


def _from_format_2(line: dict[str, Any]) -> dict[str, Any]:
    """Its entries do not list the commands that `auto` chose."""
    return line if line.get("seq") == 0 else {**line, "chosen": UNSAID}


# UPGRADES[n] turns a line of format n into one of format n + 1.
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: _from_format_1, 2: _from_format_2}


def upgrade(data: dict[str, Any], seq: int) -> dict[str, Any]:
    """Bring a verified line to the current format."""
    version = data.get("v")
    if type(version) is not int or version < 1:
        raise CorruptLog(seq, Phrase("error-entry_format", seq=str(seq)))
    refuse_newer(data)
    while version < FORMAT:
        data = UPGRADES[version](data)
        data["v"] = version = version + 1
    return data


def refuse_newer(data: dict[str, Any]) -> None:
    """Stop at a line from a later format, which may even be hashed in another way."""
    version = data.get("v")
    if type(version) is int and version > FORMAT:
        raise UnsupportedVersion(Phrase("error-newer_format", given=version, most=FORMAT))
