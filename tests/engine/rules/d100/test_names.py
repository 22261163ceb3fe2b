"""How the words on a sheet are read, and what revision 1 makes of those that came later."""

import pytest

from support.d100 import FRAG, attack, earliest, fight, gunner, having, swordsman
from support.table import Table
from turnlog.engine import Refused
from turnlog.engine.rules.d100.traits.compendium import read
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events.wording.catalogue import catalogue

SHEETS = (*COMPENDIUM.talents, *COMPENDIUM.traits)


@pytest.mark.parametrize(
    ("text", "tag", "rating"),
    [
        *((text, "razor_sharp", 0) for text in ("RazorSharp", "razor-sharp", " RAZOR  SHARP ", "Tranchante")),
        *((text, "blast", 3) for text in ("Blast (3)", "blast 3", "Blast[3]", "blast3", "Wybuch (3)")),
        *((text, text.lower(), 0) for text in ("Toxic", "Concussive", "Snare")),
        *((text, "size", 5) for text in ("Size (5)", "Hulking", "Size (Hulking)", "Size 5 (Hulking)")),
        ("Two-Weapon Wielder (Melee)", "two_weapon_wielder_melee", 0),
        ("dechirante", "tearing", 0),
    ],
)
def test_a_name_is_read_whatever_its_case_spaces_brackets_or_language(text, tag, rating):
    trait = read(text, (*COMPENDIUM.qualities, *SHEETS))
    assert (trait.tag, trait.n) == (tag, rating)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kinds", [COMPENDIUM.qualities, SHEETS], ids=["qualities", "talents and traits"])
def test_each_is_read_by_the_name_that_it_is_told_by(kinds, lang):
    words = catalogue(Table("d100", revision=3).fight.snapshot().rules, lang)
    for kind in kinds:
        name = words.find([f"word-{kind.tag}"])
        assert type(read(name, kinds) or read(f"{name} ({next(iter(kind.subjects), 2)})", kinds)) is kind


def test_what_has_no_rule_is_kept_and_listed_and_a_slip_is_warned_of():
    ada = swordsman("Ornate (2)", "Blast", "Tearng", "tearing", talents=["Basket Weaving"], traits=["Fear", "sturdy"])
    shown = fight(ada)["ada"]
    assert shown["not_applied"] == {
        "sword": ["Ornate (2)", "Blast", "Tearng"],
        "talents": ["Basket Weaving"],
        "traits": ["Fear"],
    }
    meant = {each["name"]: each["suggestion"] for each in shown["warnings"]}
    assert meant == {"Blast": "blast N", "Tearng": "tearing", "Fear": "fear N"}


@pytest.mark.parametrize("qualities", [("melta", "force"), ("force", "melta")])
def test_rules_apply_in_the_catalogues_order_and_not_the_sheets(qualities):
    table = fight(gunner(*qualities, psy_rating=2), {"armour": 9})
    attack(table, 45, 9, metres=10)
    assert table["bo"]["damage"] == 9 + 3 + 2 - (9 - 2 * 2) - 4


def test_in_revision_1_later_words_have_no_rule():
    table = earliest(gunner("RazorSharp", "storm") | having("burning", "snared", "frenzied", "shaken"))
    assert table["ada"]["not_applied"] == {"gun": ["RazorSharp", "storm"]}
    attack(table, 45, 5, needs=50)
    assert (table["bo"]["damage"], table["ada"]["ammo"]) == (4, {"gun": 29})


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "swift_attack", "target": "bo"},
        {"action": "standard_attack", "at": [1, 1]},
        {"action": "standard_attack", "target": None},
        {"action": "standard_attack", "target": "bo", "spread": ["bo"]},
        {"action": "semi_auto", "target": "bo", "off_hand": "gun"},
        {"action": "guarded_attack", "target": "bo", "maximal": True},
    ],
)
def test_revision_1_refuses_later_actions_and_arguments(fields):
    earliest(gunner()).refuses("malformed", "act", "ada", **fields)


@pytest.mark.parametrize("sheet", [{"talents": []}, {"traits": []}, {"weapons": {"frag": FRAG}}])
def test_revision_1_refuses_later_sheets(sheet):
    Table("d100", revision=1).refuses("malformed", "join", id="a", side="a", sheet=sheet)


@pytest.mark.parametrize("option", [{"edition": "bc"}, {"fatigue": "flat"}, {"cover_wears": False}, {"criticals": []}])
def test_revision_1_refuses_later_options(option):
    with pytest.raises(Refused, match="has no field"):
        Table("d100", revision=1, **option)
