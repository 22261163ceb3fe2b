"""The traits and hides of creatures, as the books of each edition write them."""

import pytest

from support.importing import imported, item, sheet_of

BRUTE = "Brute\nWS BS S T\n35 25 44 41\nWounds: 30\n"
PARTS = ("head", "body", "left_arm", "right_arm", "left_leg", "right_leg")


@pytest.mark.parametrize(
    ("trait", "unnatural"),
    [
        ("Unnatural Toughness (3)", {"t": 3}),
        ("Unnatural Toughness (+3)", {"t": 3}),
        ("Unnatural Toughness (x2), Unnatural Strength ×3", {"t": 4, "s": 8}),
        ("Unnatural Toughness", {"t": 4}),
        ("Unnatural Characteristic (Strength +2, Toughness +3)", {"s": 2, "t": 3}),
        ("Unnatural Characteristic (Weapon Skill) (2)", {"ws": 2}),
        ("Unnatural Strength and Toughness (x2)", {"s": 4, "t": 4}),
        ("Endurance surnaturelle (2)", {"t": 2}),
        ("Nadnaturalna Wytrzymałość (x2)", {"t": 4}),
    ],
)
def test_an_unnatural_characteristic_becomes_a_number(trait, unnatural):
    sheet = sheet_of(f"{BRUTE}Traits: {trait}, Unnatural Senses (30m)")
    assert (sheet["unnatural"], sheet["traits"]) == (unnatural, ["Unnatural Senses (30m)"])


@pytest.mark.parametrize(
    ("score", "traits", "more"),
    [
        ("(7)41", "Unnatural Toughness (3)", 3),
        ("(9)41", "Daemonic (2), Unnatural Toughness (3)", 3),
        ("(8)41", "Daemonic (4)", 0),
    ],
)
def test_a_bonus_that_is_both_printed_and_a_trait_counts_once(score, traits, more):
    assert sheet_of(f"{BRUTE.replace('41', score)}Traits: {traits}").get("unnatural", {}).get("t", 0) == more


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Fear 2 (Frightening)", "Fear (2)"),
        ("Fear (Horrifying)", "Fear (3)"),
        ("Daemonic (TB 8)", "Daemonic (4)"),
        ("Daemonic", "Daemonic (4)"),
        ("Brutal Charge", "Brutal Charge (3)"),
        ("Natural Weapons (Bite)", "Natural Weapons"),
    ],
)
def test_a_trait_gets_the_form_that_has_a_rule(written, plain):
    (join,), notes = imported(f"{BRUTE}Traits: {written}")
    assert join["sheet"]["traits"] == [plain] and "left to the GM" not in notes


@pytest.mark.parametrize(
    ("armour", "body", "head"),
    [
        ("Natural Armour (3) All", 0, 0),
        ("Natural Armour (3) (All 3)", 0, 0),
        ("Chitin (All 3)", 0, 0),
        ("3", 0, 0),
        ("All 3", 0, 0),
        ("Head 3, Arms 3, Body 7, Legs 3", 4, 0),
        ("Thick hide (All 3), flak vest (Body 4)", 4, 0),
        ("Flak (All 3)", 3, 3),
        ("Carapace (All 6)", 6, 6),
    ],
)
def test_a_hide_under_both_traits_and_armour_counts_once_and_worn_armour_stays(armour, body, head):
    worn = sheet_of(f"{BRUTE}Armour: {armour}\nTraits: Natural Armour (3)").get("armour", {})
    assert (worn.get("body", 0), worn.get("head", 0)) == (body, head)


def test_the_same_holds_for_an_export_whose_qualities_are_a_list():
    hide = item("armour", "Hide", isAdditive=True, part=dict.fromkeys(("head", "body"), 3))
    keys = [{"key": "razorSharp", "value": None}, {"key": "proven", "value": 3}]
    gun = item(
        "weapon", "Gun", damage="1d10", special="Proven (3), Tearing", specialQualities=keys, **{"class": "basic"}
    )
    items = [hide, gun, item("trait", "Natural Armour (3)"), item("trait", "Unnatural Toughness (2)")]
    sheet = sheet_of(
        {"name": "Vey", "system": {"wounds": {"max": 9}}, "items": items, "_stats": {"systemId": "dark-heresy"}}
    )
    assert sheet["weapons"]["Gun"]["qualities"] == ["razor sharp", "proven 3", "Tearing"]
    assert "armour" not in sheet and sheet["unnatural"] == {"t": 2}


def modifier(kind, amount, affected=""):
    return {"effectType": kind, "modifier": amount, "valueAffected": affected, "enabled": True}


def test_a_deathwatch_actor_comes_with_the_totals_that_its_modifiers_make():
    scores = {
        "str": {"base": 42, "advances": {"simple": True, "trained": False}},
        "tg": {"base": 45},
        "wil": {"base": 50},
    }
    system = {"characteristics": scores, "wounds": {"base": 20, "value": 4}, "fatePoints": {"value": 1, "max": 3}}
    system["skills"] = {"dodge": {"trained": True, "mastered": True}, "swim": {"trained": False}}
    bolter = {
        "class": "Basic",
        "dmg": "1d10+9",
        "dmgType": "Explosive",
        "penetration": "4",
        "range": "100",
        "rof": "S/3/–",
    }
    bolter |= {
        "clip": "28",
        "reload": "Full",
        "attachedQualities": [{"id": "tearing"}, {"id": "felling", "value": "1"}],
    }
    servos = [modifier("characteristic-post-multiplier", 20, "str")]
    items = [
        item("trait", "Unnatural Strength", modifiers=[modifier("characteristic-bonus", "x2", "str")]),
        item("trait", "Natural Armour (2)", modifiers=[modifier("armor", "2")]),
        item("talent", "Sound Constitution", modifiers=[modifier("wounds", 1)]),
        item("armor", "Plate", equipped=True, modifiers=servos, **dict.fromkeys(PARTS, 8)),
        item("armor", "Spare", equipped=False, modifiers=servos, body=12),
        item("weapon", "Bolter", equipped=True, jammed=True, **bolter),
    ]
    (join,), notes = imported({"name": "Kyr", "type": "character", "system": system, "items": items})
    gun = {"class": "basic", "damage": "1d10+9", "type": "explosive", "pen": 4, "range": 100, "semi": 3, "clip": 28}
    assert join["sheet"] == {"s": 67, "t": 45, "wp": 50, "unnatural": {"s": 4}, "wounds": 21, "fate": 3} | {
        "skills": {"dodge": 10},
        "armour": dict.fromkeys(PARTS, 8),
        "talents": ["Sound Constitution"],
        "traits": ["Natural Armour (2)"],
        "weapons": {"Bolter": gun | {"qualities": ["tearing", "felling 1"]}},
    }
    assert join["state"] == {"damage": 4, "fate": 1, "jammed": ["Bolter"]} and "Spare is not equipped" in notes
