"""Weapon qualities, read from the words on a sheet."""

import re
from collections.abc import Mapping
from functools import lru_cache

PLAIN = (
    *("accurate", "balanced", "defensive", "unbalanced", "unwieldy", "flexible"),
    *("tearing", "razor_sharp", "reliable", "unreliable", "twin_linked"),
)
RATED = ("proven", "primitive")


def _read(quality: str) -> tuple[str, int] | None:
    """`Proven (3)` is ("proven", 3) and `Twin-linked` ("twin_linked", 0). None for what these rules do not apply."""
    found = re.fullmatch(r"([a-z_]+?)_?([0-9]{1,3})?", "_".join(re.findall(r"[^\s_()\[\]-]+", quality.lower())))
    if found and found[1] in (RATED if found[2] else PLAIN):
        return found[1], int(found[2] or 0)
    return None


@lru_cache(maxsize=1024)
def applied(qualities: tuple[str, ...]) -> Mapping[str, int]:
    """The qualities that have a rule, with their ratings."""
    return dict(filter(None, map(_read, qualities)))


def unapplied(qualities: tuple[str, ...]) -> list[str]:
    """The others, which are left to the GM."""
    return [quality for quality in qualities if _read(quality) is None]
