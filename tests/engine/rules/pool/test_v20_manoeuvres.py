"""The differences of `v20` that revision 2 added, each by the edition and by its own option."""

import pytest

from support.pool import (
    BLOCK,
    PARRY,
    asked,
    begin,
    blow,
    harm,
    scene,
    score,
)


def either(**option):
    return pytest.mark.parametrize("given", [{"edition": "v20", "declare_order": "free"}, option])


@either(closing_in="with_blow", metres_per_die=1)
def test_up_to_half_a_jog_goes_with_the_blow_at_the_cost_of_moving(given):
    table = begin(blow(), {"at": [0, 0], "brawl": 6}, {"at": [8, 0]}, **given)
    assert (table["ada"]["at"], table.view["pass"], asked(table)) == ([7, 0], 1, ("attack", 2, 6))
    assert begin(blow(), {"at": [0, 0]}, {"at": [9, 0]}, **given).view["pass"] == 2


@either(abort_to="any")
@pytest.mark.parametrize(("weapon", "choices"), [(None, ["dodge", "block", "parry"]), ("knife", ["dodge", "parry"])])
def test_an_action_may_be_given_up_to_block_or_parry(given, weapon, choices):
    table = begin(blow(weapon), bo={"willpower": 1, "melee": 1}, defence=[blow(target="ada")], **given)
    score(table, "ada", "attack", 1)
    assert table.prompt("react", "bo")["choices"] == choices
    table.react("bo", "parry")
    assert (asked(table), table["bo"]["plan"]) == (("parry", 4, 6), [])


@either(armour_soaks_aggravated=True)
def test_armour_soaks_a_weapons_aggravated_damage_but_never_fire(given):
    table = begin(blow("claws"), bo={"armour": 2, "fortitude": 1}, **given)
    score(table, "ada", "attack", 1)
    score(table, "ada", "damage", 1)
    table.roll("bo", "soak", 2, 2, 2)
    table.give("apply", targets=["bo"], reason="fire", damage={"amount": 1, "kind": "aggravated"})
    assert asked(table) == ("soak", 1, 6)


@either(blocking="protected")
@pytest.mark.parametrize(
    ("weapon", "bo", "next_"),
    [
        (None, {}, "react"),
        ("claws", {}, "roll"),
        ("claws", {"armour": 1}, "react"),
        ("claws", {"fortitude": 1}, "react"),
    ],
)
def test_only_fortitude_or_armour_blocks_more_than_bashing(given, weapon, bo, next_):
    table = begin(blow(weapon), bo=bo, defence=[BLOCK], **given)
    score(table, "ada", "attack", 1)
    assert table.waiting[0][0] == next_


def parried(weapon, successes, bo=None, **given):
    table = begin(blow(weapon), bo=bo, defence=[PARRY], **given)
    score(table, "ada", "attack", 1)
    table.react("bo", "parry")
    score(table, "bo", "parry", successes)
    return table


@either(parry_wounds=True)
def test_a_parry_that_beats_a_brawl_attack_deals_its_weapons_damage_and_a_die_for_each_spare_success(given):
    table = parried(None, 3, **given)
    table.roll("bo", "damage", 6, 6, 2, 2, 2)
    if ("roll", "ada") in table.waiting:
        score(table, "ada", "soak", 0)
    assert table["ada"]["lethal"] == 2


@pytest.mark.parametrize(
    ("weapon", "successes", "bo", "option"),
    [(None, 1, {}, True), ("knife", 3, {}, True), (None, 3, {"weapons": {}}, True), (None, 3, {}, False)],
)
def test_no_other_parry_wounds(weapon, successes, bo, option):
    assert parried(weapon, successes, bo, parry_wounds=option).view["round"] == 2


@either(bashing_overflow="lethal")
@pytest.mark.parametrize(("levels", "after"), [(3, [4, 3, "incapacitated"]), (8, [0, 7, "dead"])])
def test_bashing_past_the_seventh_level_turns_bashing_into_lethal(given, levels, after):
    table = scene({"state": {"bashing": 6}}, options=given)
    harm(table, "ada", levels + 1, "bashing")
    assert [table["ada"][key] for key in ("bashing", "lethal", "down_as")] == after
