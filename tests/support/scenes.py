"""Small fights that many tests begin from."""

from pathlib import Path

from support.table import Table

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "replays" / "examples"

GUARD = {"ws": 40, "ag": 40, "wounds": 20, "skills": {"dodge": 0}, "weapons": {"club": {"damage": "1d10"}}}
BRAWLER = {"blood": 5, "willpower": 2, "traits": {"dexterity": 2, "brawl": 1, "dodge": 1, "strength": 2}}
FEAT = {"action": "feat", "traits": ["wits"]}


def lined_up(rules, sheet, ids, options):
    """Those ids, each a side of their own and played by `ID-player`, in that order of initiative."""
    table = Table(rules, **options)
    for place, id in enumerate(ids):
        table.join(id, id, sheet, initiative=10 - place, player=f"{id}-player")
    return table.open()


def in_turns(ids="ab", **options):
    """A d100 fight without positions, at the first turn. An attack needs 50, and a dodge 40."""
    return lined_up("d100", GUARD, ids, options)


def in_passes(ids="ab", **options):
    """A pool fight without positions, at the first declaration. An attack has 3 dice."""
    return lined_up("pool", BRAWLER, ids, options)


def swing(target, **fields):
    return {"action": "standard_attack", "target": target, **fields}


def punch(target, **fields):
    return {"action": "attack", "target": target, **fields}
