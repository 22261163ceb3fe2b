"""The traits that the game has, and refusing a name that would silently count for no dots."""

from collections.abc import Sequence

from turnlog.engine.rules.pool.other_names import NAMES
from turnlog.engine.rules.pool.sheet import ABILITIES, ATTRIBUTES, Fighter, Play
from turnlog.engine.ruleset import Check, Mark, Refused, quoted, revisable, suggestion

DISCIPLINES = (
    *("animalism", "auspex", "celerity", "dominate", "fortitude", "obfuscate", "obtenebration", "potence"),
    *("presence", "protean", "quietus", "serpentis", "thaumaturgy", "chimerstry", "dementation", "necromancy"),
    "vicissitude",
)
TRAITS = (
    *(*ATTRIBUTES, *ABILITIES, *DISCIPLINES),
    *("acting", "awareness", "empathy", "expression", "intimidation", "leadership", "streetwise", "subterfuge"),
    *(
        "animal_ken",
        "crafts",
        "drive",
        "etiquette",
        "larceny",
        "music",
        "performance",
        "repair",
        "security",
        "survival",
    ),
    *("academics", "bureaucracy", "computer", "finance", "investigation", "law", "linguistics"),
    *("medicine", "occult", "politics", "science", "technology"),
    *("conscience", "conviction", "self_control", "instinct", "courage", "humanity", "path", "willpower"),
)


def difficulty_parts(named: str) -> list[str]:
    """The traits and numbers that a difficulty such as `wits+courage` adds up."""
    return [NAMES.meant(Mark.TRAIT, part.strip()) for part in named.split("+")]


def check_difficulty(test: Check | None) -> None:
    """Refuse a difficulty that names something which is no trait."""
    for part in difficulty_parts(test.difficulty) if test and isinstance(test.difficulty, str) else ():
        if part not in TRAITS and not (part.isdecimal() and len(part) < 3):
            given, hint = quoted(test and test.difficulty), suggestion(part, TRAITS) if part else ""
            raise Refused("unknown_trait", given=given, name=quoted(part), hint=hint, case="difficulty")


@revisable
def check_spelling(play: Play, roller: Fighter, traits: Sequence[str]) -> None:
    """Refuse a pool with a trait that is on neither the sheet nor the game's list, and is one slip from a known one."""
    for name in traits:
        if name not in TRAITS and name not in roller.sheet.traits and (meant := NAMES.near(Mark.TRAIT, name)):
            raise Refused("unknown_trait", name=quoted(name), hint=suggestion(meant, [meant]))
