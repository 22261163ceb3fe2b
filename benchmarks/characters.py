"""How much of a public collection has rules. Needs PyYAML.

    python benchmarks/characters.py CHECKOUT

CHECKOUT is one of github.com/mrkeathley/dark-heresy-2nd-vtt, for its weapons, or of
github.com/Aleslammer/deathwatch_foundryvtt, for its enemies. Each is imported as a user's export would be, and counted
by what the view then has under `not_applied`. A missile is given its launcher.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from turnlog.engine import Encounter
from turnlog.table.importers import import_bytes


def shown(actor: dict, system: str) -> dict:
    """The view of an actor, once imported."""
    imported = import_bytes(json.dumps(actor).encode(), "actor.json", system=system)
    fight = Encounter.create(imported.rules, options=imported.options)
    fight.submit(imported.joins[0])
    return next(iter(fight.view()["combatants"].values()))


def bare(names: list[str]) -> set[str]:
    """Without their ratings and brackets."""
    return {re.split(r"[(\d]", name)[0].strip().lower() for name in names}


def listed(title: str, counts: Counter) -> None:
    print(f"{title}: {', '.join(f'{name} {n}' for name, n in sorted(counts.items(), key=lambda x: (-x[1], x[0])))}")


def weapons(path: Path) -> None:
    import yaml

    items, lacking, whole, refused = list(filter(None, yaml.safe_load_all(path.read_text("utf-8")))), Counter(), 0, []
    launchers = [item for item in items if item["name"] == "Missile Launcher"]
    for item in items:
        carried = [item, *launchers] if item["name"].endswith(" Missile") else [item]
        actor = {"name": "Bearer", "system": {"characteristics": {"weaponSkill": {"base": 30}}}, "items": carried}
        view = shown(actor, "dark-heresy-2nd")
        left = bare([name for names in view["not_applied"].values() for name in names])
        lacking.update(left)
        refused += [] if view["sheet"].get("weapons") else [item["name"]]
        whole += bool(view["sheet"].get("weapons")) and not left
    print(f"{whole} of {len(items)} weapons are imported with a rule for every quality; not imported: {refused}")
    listed("lack a rule", lacking)


def enemies(folder: Path) -> None:
    used, lacking, needless, qualities, whole = Counter(), Counter(), Counter(), Counter(), Counter()
    paths = sorted(folder.rglob("*.json"))
    for path in paths:
        view = shown(json.loads(path.read_text("utf-8")), "deathwatch")
        left = dict(view["not_applied"])
        own = bare([*left.pop("talents", ()), *left.pop("traits", ())])
        of_arms = bare([name for names in left.values() for name in names])
        used.update(bare([*view["sheet"].get("talents", ()), *view["sheet"].get("traits", ())]))
        needless.update(bare([name for names in view.get("needs_no_rule", {}).values() for name in names]))
        lacking.update(own)
        qualities.update(of_arms)
        whole["every talent and trait that needs one"] += not own
        whole["all that, and every quality of their weapons"] += not own and not of_arms
    for what, count in whole.items():
        print(f"{count} of {len(paths)} enemies have a rule for {what}")
    listed("most used", Counter(dict(used.most_common(20))))
    listed("lack a rule", lacking)
    listed("need none", needless)
    listed("qualities that lack one", qualities)


if __name__ == "__main__":
    root = Path(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__))
    if (pack := root / "src/packs/weapons/weapons.yml").exists():
        weapons(pack)
    elif (pack := root / "src/packs-source/enemies").exists():
        enemies(pack)
    else:
        sys.exit(f"{root} is a checkout of neither collection.\n\n{__doc__}")
