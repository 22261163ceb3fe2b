"""From data back to the language."""

import re
from collections.abc import Mapping
from typing import Any

_PLAIN = re.compile(r"[^\W\d_][\w-]*|[0-9]*d[0-9]+(?:[+-][0-9]+)?")
_RESERVED = ("none", "null", "yes", "no", "true", "false")


def spell(value: Any) -> str:
    """A value as a line would give it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return f"({pairs(value)})"
    if isinstance(value, list):
        numbers = value and all(type(item) is int for item in value)
        return ",".join(map(str, value)) if numbers else f"({' '.join(map(spell, value))})"
    if isinstance(value, str) and (not _PLAIN.fullmatch(value) or value.lower() in _RESERVED):
        return '"' + re.sub(r'["\\]', r"\\\g<0>", value).replace("\n", "\\n") + '"'
    return "none" if value is None else str(value)


def pairs(data: Mapping[str, Any]) -> str:
    """Keys and values. A list of tables repeats its key."""
    parts = []
    for key, value in data.items():
        several = isinstance(value, list) and value and isinstance(value[0], Mapping)
        parts += [f"{spell(key)}={spell(each)}" for each in (value if several else [value])]
    return " ".join(parts)


def join_line(join: Mapping[str, Any]) -> str:
    """A `join` command as a line."""
    rest = {key: value for key, value in join.items() if key not in ("do", "id", "side", "sheet")}
    return f"join {spell(join['id'])} {spell(join['side'])} {pairs(rest | dict(join['sheet']))}".strip()
