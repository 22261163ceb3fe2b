"""Exports of Foundry's two Dark Heresy systems. The fixtures are written to the shapes of their data."""

import json

import pytest

from support.importing import fault_in, imported, item, sheet_of, unsaid
from support.shell import turnlog
from turnlog.table.scenes.reading import Settings, scene_of
from turnlog.table.scripting.scripts import run_script

FIRST, SECOND = "dark-heresy", "dark-heresy-2nd"


def acolyte(system, *items, advance=0):
    data = {
        "characteristics": {
            "weaponSkill": {"base": "30", "advance": 2, "modifier": 1},
            "toughness": {"base": 40, "unnatural": 2},
        },
        "wounds": {"max": 12, "value": 9, "critical": 0},
        "skills": {"dodge": {"advance": advance}, "techUse": {"advance": ""}},
        "fate": {"value": 2},
    }
    return {"name": "Frère Éloi", "system": data, "items": list(items)} | (
        {"_stats": {"systemId": system}} if system else {}
    )


@pytest.mark.parametrize(
    ("system", "ws", "damage", "skills"), [("dark-heresy", 32, 9, {"dodge": 0}), ("dark-heresy-2nd", 41, 3, None)]
)
def test_the_same_keys_mean_other_things_in_the_two_dark_heresy_systems(system, ws, damage, skills):
    (join,), notes = imported(acolyte(system))
    sheet = join["sheet"]
    assert (join["id"], sheet["ws"], join["state"]["damage"], sheet.get("skills")) == ("frere-eloi", ws, damage, skills)
    assert (sheet["unnatural"], sheet["fate"]) == ({"t": 2}, 2) and "Agility is missing" in notes


def test_armour_adds_or_takes_the_highest_in_the_first_and_must_be_equipped_in_the_second():
    first = [
        item("armour", name, part={"leftArm": points}, isAdditive=adds)
        for name, points, adds in (("a", 3, False), ("b", "4", False), ("c", 1, True))
    ]
    assert sheet_of(acolyte("dark-heresy", *first))["armour"] == {"left_arm": 5}
    second = [
        item("armour", name, armourPoints={"head": points}, equipped=worn)
        for name, points, worn in (("cap", 2, True), ("helm", 6, False))
    ]
    (join,), notes = imported(acolyte("dark-heresy-2nd", *second, advance=3))
    assert (join["sheet"]["armour"], join["sheet"]["skills"]) == (
        {"head": 2},
        {"dodge": 20},
    ) and "helm is not equipped" in notes


def test_weapons_come_with_their_rates_reload_ammunition_and_qualities():
    gun = {"class": "Basic", "range": "90m", "damage": "1d10+5", "penetration": "4", "reload": "2 Full"}
    gun |= {"rateOfFire": {"single": 1, "burst": 2, "full": -1}, "clip": {"value": 5, "max": 24}}
    (join,), notes = imported(
        acolyte("dark-heresy", *[item("weapon", "Bolter", **gun, special="Tearing, Ornate (3)")] * 2)
    )
    expected = {"class": "basic", "damage": "1d10+5", "pen": 4, "range": 90, "semi": 2, "clip": 24, "reload": 4}
    assert join["sheet"]["weapons"]["Bolter 2"] == expected | {"qualities": ["Tearing", "Ornate (3)"]}
    assert join["state"]["ammo"]["Bolter"] == 5 and "left to the GM: Ornate (3)" in notes
    nested = item("weapon", "Bolter", **gun) | {"items": [item("attackSpecial", "Proven", level=3)]}
    assert sheet_of(acolyte("dark-heresy-2nd", nested))["weapons"]["Bolter"]["qualities"] == ["Proven 3"]


def test_what_a_dark_heresy_export_cannot_give_is_said():
    odd = item(
        "weapon",
        "Odd",
        **{"class": "pistol"},
        damage="1d10",
        range="far",
        reload="slow",
        rateOfFire={"single": 0},
        clip={"max": 1},
    )
    weapons = [
        item("weapon", "Frag", **{"class": "siege"}),
        item("weapon", "Staff", **{"class": "melee"}, damage="1d10*PR"),
        odd,
    ]
    _, notes = imported(acolyte("dark-heresy", *weapons, item("gear", "Rope")) | {"effects": [{}]})
    said = (
        "no class 'siege'",
        "not plain dice",
        "'far' is not a number",
        "'slow' is not understood",
        "no single shot",
        "Odd: it is empty",
        "(gear): Rope",
        "active effects",
    )
    assert unsaid(notes, *said) == []


@pytest.mark.parametrize(
    ("actor", "settings", "says"),
    [
        (acolyte(None), {}, "same keys for different things"),
        (acolyte("dnd5e"), {}, "no importer for 'dnd5e'"),
        (acolyte("dark-heresy"), {"system": "dark-heresy-2nd"}, "says that it is from"),
        (acolyte("dark-heresy"), {"rules": "pool"}, "for the d100 rules"),
        ({"name": "Elf", "system": {"abilities": {"str": {"value": 9}}}}, {}, "from none of those that can be read"),
        ({"name": "Elf", "system": {"hp": 9}}, {"system": FIRST}, "does not have the shape"),
        ({"title": "a journal"}, {}, "not a Foundry VTT actor"),
        ([], {}, "at least one"),
        (acolyte(FIRST, *[{}] * 1_001), {}, "as many items"),
        ([acolyte(FIRST, *[{}] * 1_000)] * 11, {}, "10,000 items in all"),
    ],
)
def test_it_refuses_to_guess(actor, settings, says):
    assert says in fault_in(actor, **settings)


def test_an_export_from_before_foundry_10_is_read_once_its_system_is_given():
    actor = acolyte(None)
    actor["data"] = actor.pop("system")
    assert sheet_of(actor, system="dark-heresy")["ws"] == 32


def arm(name="Arm", kind="basic", damage="1d10+1", **system):
    return item("weapon", name, **{"class": kind, "damage": damage, "reload": "Full"} | system)


def nesting(weapon, *items):
    return weapon | {"flags": {SECOND: {"nested": list(items)}}}


def test_the_second_systems_qualities_are_nested_items_or_else_a_table():
    table = {"razor-sharp": True, "felling": 2, "snare": 0, "reliable": False}
    rules = [item("attackSpecial", "Proven", level=3, enabled=True), item("attackSpecial", "Storm", enabled=False)]
    opened = nesting(arm("Opened", special=table), *rules, item("weaponModification", "Sight", equipped=True))
    (join,), notes = imported(acolyte(SECOND, arm("Fresh", special=table), opened))
    qualities = {name: each["qualities"] for name, each in join["sheet"]["weapons"].items()}
    assert qualities == {"Fresh": ["razor-sharp", "felling 2", "snare 0"], "Opened": ["Proven 3"]}
    assert "fitted to it is not carried over: Sight" in notes and "left to the GM" not in notes


@pytest.mark.parametrize(("system", "key"), [(FIRST, "attack"), (SECOND, "attackBonus")])
def test_a_weapons_bonus_and_a_second_strength_bonus_are_kept(system, key):
    (join,), notes = imported(acolyte(system, arm("Fist", "melee", "2d10+SB+SB", **{key: -5})))
    assert join["sheet"]["weapons"]["Fist"] == {"damage": "2d10+3", "bonus": -5} and "fixed at 2d10+3" in notes


def test_talents_traits_and_size_come_along():
    items = [item("talent", "Quick Draw"), item("trait", "Natural Armor", level=2), item("trait", "Size", level=5)]
    actor = acolyte(SECOND, *items)
    actor["system"]["size"] = "6"
    (join,), notes = imported(actor)
    assert (join["sheet"]["talents"], join["sheet"]["traits"]) == (["Quick Draw"], ["Natural Armour (2)", "Size (6)"])
    assert "left to the GM" not in notes


def test_grenades_and_knives_are_thrown():
    smoke = arm("Smoke", "Thrown", "", special={"smoke": 4}, clip={"max": 3, "value": 2}, range=0)
    (join,), notes = imported(acolyte(SECOND, smoke, arm("Knife", "thrown", "1d5", range="SBx2")))
    assert join["sheet"]["weapons"] == {
        "Smoke": {"class": "thrown", "damage": "0", "clip": 3, "qualities": ["smoke 4"]},
        "Knife": {"class": "thrown", "damage": "1d5", "range": 6},
    }
    assert join["state"]["ammo"] == {"Smoke": 2} and "Knife: the rules add the Strength bonus" in notes


@pytest.mark.parametrize(
    ("system", "power"),
    [
        (FIRST, {"focusPower": {"difficulty": -10, "test": "Perception"}, "range": "20 metres x PR"}),
        (SECOND, {"target": {"bonus": -10, "characteristic": "perception"}, "range": "20*@pr"}),
    ],
)
def test_a_power_comes_with_its_test_and_keeps_its_formulas(system, power):
    first = {"damage": {"formula": "1d10+2*PR", "penetration": "PR", "special": "Flame"}}
    second = {"damage": "1d10+(2*@pr)", "penetration": "@pr", "special": {"Flame": True}}
    actor = acolyte(
        system, item("psychicPower", "Spark", action="Full Action", **power, **(first if system == FIRST else second))
    )
    actor["system"]["psy"] = {"rating": 3}
    (join,), notes = imported(actor)
    numbers = {"range": "20*pr", "damage": "1d10+2*pr" if system == FIRST else "1d10+(2*pr)", "pen": "pr"}
    assert (
        join["sheet"]["powers"]["Spark"]
        == {"cost": "full", "test": "per", "modifier": -10, "offensive": True} | numbers
    )
    assert unsaid(notes, "left to the GM: Flame") == []


def test_a_power_keeps_its_upkeep_its_opposed_test_its_hits_and_its_blast():
    target = {"characteristic": "willpower", "isOpposed": True, "opposed": "toughness"}
    storm = item("psychicPower", "A", action="Free Action", damage="@pr", attackType="Psychic Storm", target=target)
    blast = item("psychicPower", "B", action="Half Action", sustained="Half Action", special={"blast": "@pr"})
    (join,), _ = imported(acolyte(SECOND, storm, blast))
    assert join["sheet"]["powers"] == {
        "A": {"cost": "free", "offensive": True, "damage": "pr", "hits": "storm", "against": "t"},
        "B": {"area": {"blast": "pr"}, "sustain": {"takes": "half"}},
    }


def test_a_tired_character_brings_the_edition_under_which_they_still_stand(tmp_path):
    actor = acolyte(FIRST)
    actor["system"] |= {"fatigue": {"value": 4}, "fate": {"value": 0, "max": 3}}
    (tmp_path / "eloi.json").write_text(json.dumps(actor))
    (tmp_path / "eloi.txt").write_text(turnlog("import", tmp_path / "eloi.json").out)
    scene = "rules = 'd100'\n[[imports]]\nfile = 'eloi.json'\n"
    fights = [run_script(tmp_path / "eloi.txt", None, list), scene_of(scene, "s", tmp_path, Settings()).fight]
    for fight in fights:
        eloi = fight.state.combatants["frere-eloi"]
        assert (eloi.down, eloi.status.fatigue, eloi.status.fate, eloi.sheet.fate) == (False, 4, 0, 3)
    chosen = scene_of(scene + "[options]\nedition = 'bc'", "s", tmp_path, Settings()).fight
    assert chosen.state.options.edition == "bc"


@pytest.mark.parametrize(
    ("odd", "says"),
    [
        (acolyte(FIRST, arm(), advance=3), "dodge.advance is 3"),
        (acolyte(FIRST, arm(), advance="lots"), "dodge.advance is 'lots'"),
        (acolyte(FIRST, arm(attack="+1d5")), "attack is '+1d5'"),
        (acolyte(FIRST, arm(penetration=5_000)), "is 5000"),
        (acolyte(FIRST, arm(damageType="a very long and odd kind " * 9)), "odd kind"),
    ],
)
def test_one_odd_field_costs_a_note_and_not_the_actor(odd, says):
    (join,), notes = imported(odd)
    assert join["sheet"]["weapons"]["Arm"]["damage"] == "1d10+1" and says in notes and "is left out" in notes


def test_revision_1_gets_what_it_had_and_a_note_of_the_rest():
    items = [
        arm(attack=5, special="Blast (3)"),
        arm("Frag", "thrown", clip={"max": 2, "value": 1}),
        item("talent", "Frenzy"),
    ]
    (join,), notes = imported(acolyte(FIRST, *items), revision=1)
    assert join["sheet"]["weapons"] == {"Arm": {"class": "basic", "damage": "1d10+1", "qualities": ["Blast (3)"]}}
    assert "talents" not in join["sheet"] and join["state"] == {"damage": 9}
    assert unsaid(notes, "revision 1", "talents (Frenzy)", "Arm's bonus 5", "Frag", "left to the GM: Blast (3)") == []


def test_a_characteristic_whose_base_is_null_is_missing_and_not_its_advance_alone():
    actor = acolyte(FIRST)
    actor["system"]["characteristics"]["weaponSkill"] = {"base": None, "advance": 5}
    (join,), notes = imported(actor)
    assert "ws" not in join["sheet"] and "WS is missing" in notes
