"""What the rules lack, through this game's own pools and soak: fire, blood, a Discipline."""

import pytest

from support.pool import VAMPIRE, asked, begin, blow, declare, rule, scene, score

SPECIALS = {
    "heal": {"cost": {"blood": 1}, "heal": 1},
    "surge": {"cost": {"blood": 1}, "effect": {"modifiers": [{"label": "surge", "applies": "strength", "bonus": 1}]}},
    "gaze": {
        "takes": "full",
        "attack": True,
        "test": {"traits": ["charisma", "intimidation"], "by": "user", "difficulty": 7},
        "effect": {"add": ["cowed"], "modifiers": [{"label": "dread", "bonus": -3}], "rounds": 1},
    },
    "firebomb": {"takes": "full", "attack": True, "damage": {"amount": "3d10", "kind": "aggravated"}},
}
KINDRED = VAMPIRE | {"specials": SPECIALS, "intimidation": 1}
HEAL = {"action": "special", "name": "heal"}
AT_ADA = blow(target="ada")
VICIOUS = {"modifiers": [{"label": "vicious", "applies": "damage", "bonus": 2}]}


def test_fire_is_rolled_once_and_soaked_by_fortitude_alone():
    table = scene({"fortitude": 1, "armour": 3})
    table.give("apply", targets=["ada", "bo"], reason="fire", damage={"amount": "3d10", "kind": "aggravated"})
    table.roll("ada", "damage", 6, 7, 1, needs=6)
    table.roll("ada", "soak", 8)
    assert (table["ada"]["aggravated"], table["bo"]["aggravated"]) == (1, 2)


def test_a_victims_own_bonus_to_damage_does_not_hurt_them():
    table = scene(VICIOUS)
    table.give("apply", targets=["ada"], reason="fire", damage="3d10")
    assert asked(table) == ("damage", 3, 6)


def test_a_throwers_bonus_to_damage_counts():
    table = begin({"action": "special", "name": "firebomb", "targets": ["bo"]}, KINDRED | VICIOUS)
    assert asked(table) == ("damage", 3 + 2, 6)


def test_fixed_levels_are_soaked_by_the_armour_that_is_not_pierced():
    table = scene({"armour": 3})
    table.give("apply", targets=["ada"], reason="a spike", damage={"amount": "2", "pen": 2})
    table.roll("ada", "soak", 6, 2, 2)
    assert table["ada"]["lethal"] == 1


def test_direct_damage_is_not_soaked():
    table = scene()
    table.give("apply", targets=["ada"], reason="sunlight", damage={"amount": "2", "direct": True})
    assert table["ada"]["damage"] == 2


@pytest.mark.parametrize("damage", ["2d6", "3d10-1", {"amount": "2", "kind": "letal"}])
def test_damage_is_d10s_or_levels_of_a_known_kind(damage):
    assert scene().refuses("malformed", "apply", targets=["ada"], reason="fire", damage=damage)


def test_a_target_who_passes_the_test_is_spared():
    table = scene({"willpower": 3}, {"willpower": 1})
    test = {"traits": ["willpower"], "bonus": 1}
    table.give("apply", targets=["ada", "bo"], reason="terror", test=test, effect={"add": ["afraid"]})
    table.roll("ada", "test", 6, 2, 2, 2, needs=6)
    table.roll("bo", "test", 6, 1)
    assert (table["ada"]["conditions"], table["bo"]["conditions"]) == ([], ["afraid"])


def test_blood_heals_without_taking_the_slot_or_a_die():
    table = declare(scene(KINDRED | {"blood": 1, "state": {"damage": 1}}), blow())
    table.act("ada", "special", name="heal")
    table.refuses("cannot_pay", "act", "ada", **HEAL)
    table.act("ada")
    assert (table["ada"]["damage"], table["ada"]["blood"], asked(table)) == (0, 0, ("attack", 5, 6))


def test_blood_spent_on_strength_adds_to_damage():
    table = declare(scene(KINDRED), {"action": "special", "name": "surge"}, blow())
    table.act("ada")
    table.act("ada")
    table.roll("ada", "attack", 9, 2, 2, 2, 2)
    assert (table.view["pass"], table["ada"]["blood"], asked(table)) == (1, 4, ("damage", 2 + 1, 6))


@pytest.mark.parametrize(("face", "dice"), [(7, 5 - 3), (6, 5)])
def test_a_discipline_that_the_rules_lack_takes_the_slot_and_lasts_its_rounds(face, dice):
    table = begin({"action": "special", "name": "gaze", "targets": ["bo"]}, KINDRED, defence=[AT_ADA])
    table.roll("ada", "test", face, 2, 2, needs=7)
    table.act("bo")
    assert asked(table) == ("attack", dice, 6)
    score(table, "bo", "attack", 0)
    assert table["bo"]["effects"] == []


def test_a_free_special_cannot_be_changed_into_an_extra_action():
    assert declare(scene(KINDRED), HEAL).refuses("no_time", "act", "ada", **blow())


def test_naming_an_action_passes_over_the_free_specials_declared_before_it():
    table = declare(scene(KINDRED), HEAL, blow(dice=2))
    table.act("ada", "attack", target="bo")
    assert (asked(table), table["ada"]["plan"], table["ada"]["blood"]) == (("attack", 2, 6), [], 5)


def test_a_free_special_cannot_be_given_up_to_dodge():
    table = begin(blow(), bo=KINDRED, defence=[HEAL])
    score(table, "ada", "attack", 1)
    assert asked(table)[0] == "damage"


def test_a_dodge_costs_the_last_real_action_and_leaves_a_free_special_after_it():
    table = begin(blow(), bo=KINDRED, defence=[AT_ADA, HEAL])
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge")
    assert table["bo"]["plan"] == [HEAL]


def test_a_special_taken_off_the_sheet_after_it_was_declared_is_refused():
    table = declare(scene(KINDRED), HEAL)
    rule(table, "ada", sheet={"specials": {"heal": None}})
    assert "heal" in table.refuses("unknown_special", "act", "ada")
