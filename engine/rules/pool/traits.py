"""The traits that the game has, and refusing a name that would silently count for no dots."""

from collections.abc import Sequence

from turnlog.engine.rules.pool.other_names import NAMES
from turnlog.engine.rules.pool.sheet import ABILITIES, ATTRIBUTES, Fighter, Play
from turnlog.engine.ruleset import Check, Mark, Refused, expression, quoted, revisable, suggestion

DISCIPLINES = (
    *("animalism", "auspex", "celerity", "dominate", "fortitude", "obfuscate", "obtenebration", "potence"),
    *("presence", "protean", "quietus", "serpentis", "thaumaturgy", "chimerstry", "dementation", "necromancy"),
    *("vicissitude", "flames"),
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


FORMULA_NAMES = (*TRAITS, "blood", "willpower_left", "damage", "generation", "vampire", "frenzied", "sheltered")


def as_formula(named: str) -> str:
    """A difficulty, in which a trait that stands alone between plus signs may have any of its names."""
    return "+".join(NAMES.meant(Mark.TRAIT, part.strip()) for part in named.split("+"))


def check_difficulty(test: Check | None) -> None:
    """Refuse a difficulty that is no formula, or names something which is no trait."""
    if not (test and isinstance(test.difficulty, str)):
        return
    try:
        names = [
            NAMES.meant(Mark.TRAIT, name.removeprefix("target."))
            for name in expression(as_formula(test.difficulty)).names()
        ]
    except ValueError:
        names = [part for part in as_formula(test.difficulty).split("+") if part not in FORMULA_NAMES] or [""]
    for name in [name for name in names if name not in FORMULA_NAMES]:
        hint = suggestion(name, TRAITS) if name else ""
        raise Refused("unknown_trait", given=quoted(test.difficulty), name=quoted(name), hint=hint, case="difficulty")


@revisable
def check_spelling(play: Play, roller: Fighter, traits: Sequence[str]) -> None:
    """Refuse a pool with a trait that is on neither the sheet nor the game's list, and is one slip from a known one."""
    for name in traits:
        if name not in TRAITS and name not in roller.sheet.traits and (meant := NAMES.near(Mark.TRAIT, name)):
            raise Refused("unknown_trait", name=quoted(name), hint=suggestion(meant, [meant]))
