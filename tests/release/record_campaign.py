"""`record_campaign.py FOLDER`: keep a campaign with all that its ledger can hold, and what this release answers of it.

`test_recorded_campaigns.py` holds later releases to what is in `campaigns/`.
"""

import json
import sys
from itertools import count
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import houses
from support.serving import InThread, encoded, png

GUN = {"class": "pistol", "damage": "1d10+2", "range": 30, "clip": 6, "qualities": ["reliable"]}
PARTIES = {
    "d100": [
        {"id": "ada", "name": "Ada", "player": "ann", "sheet": {"bs": 44, "fate": 2, "weapons": {"gun": GUN}}},
        {"id": "bo", "sheet": {"talents": ["Swift Attack"]}},
    ],
    "pool": [{"id": "zoe", "name": "Zoë", "player": "ann", "sheet": {"kind": "vampire", "blood": 9}}],
}
RAT = {"id": "rat", "name": "Rat", "sheet": {}}


def fill(table):
    """Returns Ann's token, and the routes that tell of all this."""
    ann, picture = table.player("ann"), table.ok("pictures", {"content": encoded(png())})["id"]
    table.player("ben")
    table.ok("seats/free", {"name": "ben"})
    routes = ["fights", "seats"]
    for rules, party in PARTIES.items():
        table.ok("party", {"rules": rules, "put": party})
        table.ok("bench", {"rules": rules, "put": [RAT]})
        draft = {"rules": rules, "title": f"Cellar-{rules}", "combatants": [RAT | {"side": "foes", "at": [1, 1]}]}
        draft |= {"terrain": [{"label": "Cask", "at": [1, 0], "cover": 2}], "places": {party[0]["id"]: {"at": [0, 0]}}}
        saved = table.ok(
            "scenes", {"draft": draft | {"backdrop": {"picture": picture, "left": 0, "top": 9, "width": 9}}}
        )
        fight = table.begin(saved=saved["id"], party=True, rolls="seeded", seed="recorded")
        table.give(fight, {"do": "ruling", "actor": party[0]["id"], "reason": "a trap", "set": {"damage": 2}})
        routes += [f"party?rules={rules}", f"scenes/draft?id={saved['id']}", f"{fight}/view", f"{fight}/backdrop"]
    table.ok(f"{fight}/handover", {})
    routes += among_walls(table, ann)
    table.ok("party/mend", {"rules": "d100", "who": "bo", "absent": True})
    return ann, routes


def among_walls(table, ann):
    """A scene with a painted ground, a house rule, a horde and a truck, played with a player's salt."""
    bench = {each["join"]["id"]: each["join"]["sheet"] for each in table.ok("bench?rules=d100")}
    foes = [
        {"id": "mob", "side": "foes", "sheet": bench["mob"] | {"magnitude": 10}, "at": [7, 3]},
        {"id": "truck", "side": "foes", "sheet": bench["truck"], "at": [7, -3], "facing": 90},
        RAT | {"side": "foes", "aboard": "truck", "seat": "driver"},
    ]
    draft = houses.HOUSE | {"combatants": [houses.ADA | {"id": "eve", "name": "Eve"}, *foes]}
    draft |= {"backdrop": houses.painted(table, "red", "blue")}
    draft |= {"options": {"descriptions": False, "house_rules": {"vampiric": {"on": "wound", "self": {"heal": 1}}}}}
    saved = table.ok("scenes", {"draft": draft})["id"]
    fight = table.begin(saved=saved, rolls="seeded", seed="recorded")
    for _ in range(6):
        actor = table.ok(f"{fight}/view")["waiting"][0]["actor"]
        if actor == "eve" and table.ok(f"{fight}/view")["waiting"][0]["kind"] == "turn":
            table.give(
                fight,
                {
                    "do": "act",
                    "actor": actor,
                    "action": "use_skill",
                    "skill": "awareness",
                    "characteristic": "per",
                    "end": True,
                },
                ann,
                salt="hers",
            )
        else:
            table.give(fight, {"do": "auto", "actor": actor} if actor else {"do": "start"})
    return [f"scenes/draft?id={saved}", f"{fight}/view", f"{fight}/backdrop"]


def main():
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)  # never over another
    tokens = (f"recorded-token-{number}" for number in count())
    with patch("secrets.token_urlsafe", lambda _: next(tokens)), InThread(folder) as table:
        ann, routes = fill(table)
        answers = {"gm": table.gm, "ann": ann, "routes": {route: table.ok(route) for route in routes}}
    for lock in folder.glob("*.lock"):
        lock.unlink()
    (folder / "answers.json").write_text(json.dumps(answers, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
