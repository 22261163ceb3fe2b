"""What an import says of talents, and what it makes of a missile."""

import json

from turnlog.table.importers import import_bytes


def imported(*items):
    actor = {"name": "Ada", "system": {"characteristics": {"weaponSkill": {"base": 30}}}, "items": list(items)}
    return import_bytes(json.dumps(actor).encode(), "ada.json", system="dark-heresy-2nd")


def test_the_notes_keep_what_needs_no_rule_apart_from_what_lacks_one():
    notes = imported(*({"name": name, "type": "talent", "system": {}} for name in ("Peer (Navy)", "Guardian"))).notes
    assert [note for note in notes if "Peer" in note or "Guardian" in note] == [
        "Ada: talents: kept, but left to the GM: Guardian.",
        "Ada: talents: kept, and no rule is needed in a fight: Peer (Navy).",
    ]


def test_a_missile_is_fired_as_its_launcher_is():
    tube = {"class": "Heavy", "range": 300, "clip": {"max": 1, "value": 1}, "reload": "Full"}
    missile = {"name": "Krak Missile", "type": "weapon", "system": {"damage": "3d10+8", "penetration": 8}}
    join = imported(missile, {"name": "Missile Launcher", "type": "weapon", "system": tube}).joins[0]
    assert join["sheet"]["weapons"] == {
        "Krak Missile": {"class": "heavy", "damage": "3d10+8", "pen": 8, "range": 300, "clip": 1}
    }
    assert not imported(missile).joins[0]["sheet"].get("weapons")
