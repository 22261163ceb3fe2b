"""Dodge, block and parry."""

import pytest

from support.pool import BLOCK, DODGE, PARRY, asked, begin, blow, declare, last_roll, rule, scene, score

pytestmark = pytest.mark.usefixtures("either_revision")

AT_ADA = blow(target="ada")
DEFENDS = {"orders": {"react": "defend"}}


def struck(*defence, bo=None, weapon=None, successes=2):
    table = begin(blow(weapon), {"at": [1, 0]} if "at" in (bo or {}) else None, bo=bo, defence=defence)
    score(table, "ada", "attack", successes)
    return table


@pytest.mark.parametrize(("defence", "dice"), [(DODGE, 3 + 1), (BLOCK, 3 + 3), (PARRY, 3 + 4)])
def test_each_defence_has_its_own_pool_at_difficulty_6(defence, dice):
    table = struck(defence, bo={"dodge": 1, "brawl": 3, "melee": 4})
    table.react("bo", defence["action"])
    assert asked(table) == (defence["action"], dice, 6)


@pytest.mark.parametrize(
    ("weapon", "choices"), [(None, ["dodge", "block", "parry"]), ("knife", ["dodge", "parry"]), ("pistol", ["dodge"])]
)
def test_a_block_meets_only_brawling_and_a_parry_only_close_attacks(weapon, choices):
    assert struck(DODGE, BLOCK, PARRY, weapon=weapon).prompt("react", "bo")["choices"] == choices


@pytest.mark.parametrize("defence", ["block", "parry"])
def test_a_block_or_parry_must_have_been_declared(defence):
    assert "dodge" in struck(DODGE).refuses("no_such_reaction", "react", "bo", action=defence)


def test_a_miss_asks_for_no_defence():
    assert struck(DODGE, successes=0).view["round"] == 2


@pytest.mark.parametrize(("successes", "net"), [(1, 1), (2, 0), (3, 0)])
def test_each_success_of_the_defence_cancels_one(successes, net):
    table = struck(DODGE)
    table.react("bo", "dodge")
    score(table, "bo", "dodge", successes)
    assert table.events("struck")[0]["net"] == net


def test_a_dodge_may_spend_part_of_its_dice_and_the_rest_stays():
    table = declare(scene(), blow(), blow(), bo=[DODGE])
    table.act("ada")
    score(table, "ada", "attack", 1)
    table.refuses("too_many_dice", "react", "bo", action="dodge", dice=6)
    table.react("bo", "dodge", dice=2)
    table.roll("bo", "dodge", 9, 2)
    table.act("ada")
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge")
    assert asked(table) == ("dodge", 3, 6)


def test_dodging_is_open_even_after_one_has_acted():
    table = declare(scene(), blow(), DODGE, bo=[AT_ADA])
    table.act("ada")
    score(table, "ada", "attack", 0)
    table.act("bo")
    score(table, "bo", "attack", 1)
    assert table.prompt("react", "ada")["choices"] == ["dodge"]


def test_a_defence_uses_up_an_unused_slot():
    table = struck(DODGE, AT_ADA)
    table.react("bo", "dodge")
    score(table, "bo", "dodge", 2)
    assert (table.view["pass"], table.waiting) == (2, [("turn", "bo")])


def test_declining_keeps_the_slot():
    table = struck(DODGE, AT_ADA)
    table.give("decline", "bo")
    score(table, "ada", "damage", 0)
    assert (table.view["pass"], table.waiting) == (1, [("turn", "bo")])


@pytest.mark.parametrize(
    ("bo", "actions", "dice"),
    [
        ({}, [AT_ADA | {"dice": 3}, AT_ADA], 2),
        ({"brawl": 5}, [AT_ADA], 5),
        ({}, [{"action": "move", "metres": 3}], 5),
    ],
)
def test_without_dice_the_last_action_may_be_given_up_for_the_smaller_of_its_dice_and_the_dodge_pool(bo, actions, dice):
    table = struck(*actions, bo=bo)
    table.react("bo", "dodge")
    assert (asked(table), table["bo"]["plan"]) == (("dodge", dice, 6), actions[:-1])


def test_an_action_given_up_after_closing_in_is_short_of_the_dice_spent_on_that():
    table = declare(scene(bo={"initiative": 30}), blow("pistol"), bo=[AT_ADA | {"approach": 6}])
    table.act("bo")
    table.act("ada")
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge")
    assert asked(table) == ("dodge", 5 - 2, 6)


@pytest.mark.parametrize(("declared", "answered"), [({}, {"to": [9, 0], "cover": 3}), ({"to": [9, 0], "cover": 3}, {})])
def test_a_dive_for_cover_costs_no_dice(declared, answered):
    table = struck(DODGE | declared, bo={"at": [0, 0]})
    table.refuses("too_far", "react", "bo", action="dodge", to=[16, 0])
    table.react("bo", "dodge", **answered)
    table.roll("bo", "dodge", 9, 9, 2, 2, 2)
    assert (table["bo"]["at"], table["bo"]["cover"]) == ([9, 0], 3)


def test_a_declared_dive_that_is_now_too_far_is_a_dodge_on_the_spot():
    table = declare(scene({"at": [-19, 0]}, {"at": [0, 0]}), blow("pistol"), bo=[DODGE | {"to": [9, 0]}])
    rule(table, "bo", set={"at": [-20, 0]})
    table.act("ada")
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge")
    score(table, "bo", "dodge", 1)
    assert table["bo"]["at"] == [-20, 0]


def test_willpower_declared_for_a_defence_is_spent_on_it():
    table = struck(DODGE | {"willpower": True}, bo={"willpower": 1})
    table.react("bo", "dodge")
    score(table, "bo", "dodge", 1)
    assert (last_roll(table), table["bo"]["willpower"]) == ((2, "success"), 0)


def test_the_order_to_defend_takes_the_defence_with_most_dice_and_spends_no_point():
    table = struck(DODGE | {"dice": 1}, PARRY | {"willpower": True}, bo=DEFENDS | {"willpower": 1})
    assert (asked(table), table["bo"]["willpower"]) == (("parry", 4, 6), 1)


def test_the_order_to_defend_never_gives_up_an_action():
    assert asked(struck(AT_ADA, bo=DEFENDS))[0] == "damage"


def test_a_modifier_to_close_attacks_does_not_help_a_parry():
    table = struck(PARRY, bo={"modifiers": [{"label": "frenzy", "applies": "melee", "bonus": 2}]})
    table.react("bo", "parry")
    assert asked(table) == ("parry", 5, 6)
