"""The talents and traits that have no rule because a fight needs none. The sorting is model-labelled."""

import re

from turnlog.engine.rules.d100.sheet import Sheet
from turnlog.engine.rules.d100.traits.compendium import squeezed

_NAMES = {
    # The rules take everybody to be trained in what they carry.
    *("weapon training", "basic weapon training", "pistol weapon training", "melee weapon training"),
    *("heavy weapon training", "thrown weapon training", "exotic weapon training", "astartes weapon training"),
    *("legion weapon training", "formation aux armes", "wyszkolenie w broni"),
    # A profile's numbers hold it already.
    *("sound constitution", "psy rating", "armour plating", "armor plating"),
    # Talk and standing.
    *("air of authority", "demagogue", "inspire wrath", "disturbing voice", "might makes right", "grot wrangler"),
    *("master orator", "peer", "enemy", "rival", "good reputation", "contact network", "cover up", "mimic"),
    *("face in a crowd", "polyglot"),
    # Lore, craft and inquiry.
    *("total recall", "infused knowledge", "keen intuition", "clues from the crowds", "foresight"),
    *("armour monger", "warp sense", "improved warp sense"),
    # Rest and recovery.
    *("hardy", "meditation", "autosanguine", "prosanguine"),
    # The ground has no heights.
    "catfall",
}
_SQUEEZED = frozenset(map(squeezed, _NAMES))


def needs_no_rule(text: str, sheet: Sheet) -> bool:
    """Whether it is one of them, whatever follows it in brackets or as a number."""
    name = squeezed(re.split(r"[(\[\d]", text)[0])
    if name == "horde":
        return sheet.magnitude is not None
    return name in _SQUEEZED or (name == "touchedbythefates" and sheet.fate > 0)
