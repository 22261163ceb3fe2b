"""Health levels and their penalties."""

import pytest

from support.pool import DODGE, asked, begin, blow, declare, rule, scene, score


@pytest.mark.parametrize(("levels", "penalty"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2), (5, 2), (6, 5)])
def test_wounds_take_dice_off_an_action(levels, penalty):
    table = begin(blow(), {"brawl": 5, "state": {"damage": levels}})
    assert asked(table) == ("attack", 8 - penalty, 6)


def test_wounds_take_dice_off_a_defence_but_not_off_damage_or_soak():
    hurt = {"state": {"damage": 4}}
    table = begin(blow(), hurt, hurt, defence=[DODGE])
    table.roll("ada", "attack", 9, 9, 9)
    table.react("bo", "dodge")
    table.roll("bo", "dodge", 2, 2, 2)
    table.roll("ada", "damage", 9, 9)
    assert asked(table) == ("soak", 2, 6)


def test_the_seventh_level_is_down_and_there_is_no_eighth():
    table = begin(blow("pistol"), bo={"state": {"damage": 6}})
    score(table, "ada", "attack", 1)
    score(table, "ada", "damage", 5)
    score(table, "bo", "soak", 0)
    assert (table["bo"]["damage"], table["bo"]["conditions"]) == (7, ["down"])


def test_a_later_wound_takes_only_the_added_penalty_off_each_action():
    table = declare(scene({"brawl": 5, "state": {"damage": 2}}), blow(dice=4), blow(dice=3))
    rule(table, "ada", set={"damage": 4})
    table.act("ada")
    table.roll("ada", "attack", 2, 2, 2)
    table.act("ada")
    assert asked(table) == ("attack", 2, 6)


def test_a_later_wound_takes_the_added_penalty_off_a_defence():
    table = declare(scene(), blow(), bo=[DODGE])
    rule(table, "bo", set={"damage": 4})
    table.act("ada")
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge")
    assert asked(table) == ("dodge", 5 - 2, 6)


def test_a_defence_that_wounds_have_left_no_dice_is_not_offered():
    table = declare(scene(), blow(), bo=[DODGE | {"dice": 5}])
    rule(table, "bo", set={"damage": 6})
    table.act("ada")
    score(table, "ada", "attack", 1)
    assert asked(table)[0] == "damage"


def test_levels_are_kept_by_kind_and_the_lightest_heal_first():
    table = scene(bo={"state": {"bashing": 1, "lethal": 2, "aggravated": 1}})
    assert table["bo"]["damage"] == 4
    rule(table, "bo", change={"damage": -2})
    assert [table["bo"][kind] for kind in ("bashing", "lethal", "aggravated")] == [0, 1, 1]


def test_new_points_on_the_sheet_are_points_to_spend():
    table = scene()
    rule(table, "ada", sheet={"blood": 8, "willpower": 4})
    assert (table["ada"]["blood"], table["ada"]["willpower"]) == (8, 4)
