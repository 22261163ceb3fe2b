"""A mob's round in one line. Whatever it cost anybody stays in that line."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from turnlog.events.wording.catalogue import Catalogue
from turnlog.events.wording.naming import tamed
from turnlog.replays.story.lines import Line
from turnlog.replays.story.summaries import Passage, toll

FEWEST = 3  # actions that are worth a line in common

_NUMBERED = re.compile("\u2068?(.+) [0-9]+\u2069?")


class Share(NamedTuple):
    """What a passage adds to the line of its `mob`: a `deed`, which may be empty, and its `toll` on anybody."""

    mob: str
    deed: str
    toll: list[str]


def share(words: Catalogue, passage: Passage) -> Share | None:
    """None unless it is about one of several who differ only in their number, and not the GM's doing."""
    head = passage.lines[0]
    numbered = _NUMBERED.fullmatch(str(head.values.get("actor", "")))
    if not numbered or head.kind != "action" or head.tag in ("ruled", "readjusted", "left"):
        return None
    return Share(tamed(numbered[1]), _deed(words, head), toll(words, passage))


def mob_of(shares: Sequence[Share | None]) -> str | None:
    """The mob that all of them are about, if there is one."""
    mobs = {each and each.mob for each in shares}
    return mobs.pop() if len(mobs) == 1 else None


def told(words: Catalogue, shares: Sequence[Share]) -> str:
    """Their one line."""
    deeds = ", ".join(f"{deed} × {count}" for deed, count in Counter(each.deed for each in shares).items() if deed)
    line = words.say("gist-of", names=shares[0].mob, gist=deeds or "…")
    outcome = words.in_turn([loss for each in shares for loss in each.toll])
    return words.say("summary", deed=line, outcome=outcome) if outcome else line


def _deed(words: Catalogue, head: Line) -> str:
    if head.tag == "acted":
        action = head.event["action"]
        return tamed(action["name"]) if action["action"] == "special" else words.action(action["action"])
    return words.word(head.roll.purpose) if head.roll else words.word("declaration") if head.tag == "declared" else ""
