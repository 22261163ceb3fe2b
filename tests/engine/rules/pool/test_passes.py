"""Slots and passes, delay, and changing one's mind."""

import pytest

from support.pool import DODGE, VAMPIRE, asked, blow, declare, feat, rule, scene, score

pytestmark = pytest.mark.usefixtures("either_revision")

STAND = {"action": "stand"}
AT_ADA = blow(target="ada")


def slot(table):
    return table.view["pass"], table.waiting


def test_the_round_opens_with_the_gms_description_of_cover_and_its_distances():
    table = declare(scene({"at": [0, 0]}, {"at": [3, 0]}))
    assert table.waiting == [("describe", None)]
    table.give("describe", features=[{"label": "tomb", "at": [3, 4], "cover": 2}])
    assert table.view["scene"]["features"][0]["distances"] == {"ada": 5, "bo": 4}


def test_everybody_with_an_action_left_has_one_slot_a_pass():
    table, slots = declare(scene(cy={}), STAND, STAND, bo=[STAND], cy=[STAND] * 3), []
    while table.view["round"] == 1:
        slots.append((table.view["pass"], table.view["turn"]))
        table.act(table.view["turn"])
    assert slots == [(1, "ada"), (1, "bo"), (1, "cy"), (2, "ada"), (2, "cy"), (3, "cy")]


def test_a_defence_is_never_taken_as_a_turn():
    table = declare(scene(), DODGE, bo=[STAND])
    assert table.waiting == [("turn", "bo")]
    table.refuses("reaction_only", "act", "bo", action="dodge")


def test_a_delayer_may_act_between_any_two_actions_of_the_pass():
    table = declare(scene(cy={}), STAND, bo=[STAND], cy=[STAND])
    table.give("delay", "ada")
    table.act("bo")
    table.act("ada")
    assert slot(table) == (1, [("turn", "cy")])


def test_a_held_action_that_is_not_taken_is_lost_and_the_later_ones_stay():
    table = declare(scene(), blow(dice=4), blow(dice=1))
    table.give("delay", "ada")
    table.give("end_turn", "ada")
    table.act("ada")
    assert (table.view["pass"], asked(table)) == (2, ("attack", 1, 6))


def test_a_defence_leaves_a_held_action_alone():
    table = declare(scene(), blow(), DODGE, bo=[AT_ADA])
    table.give("delay", "ada")
    table.act("bo")
    score(table, "bo", "attack", 1)
    table.react("ada", "dodge")
    score(table, "ada", "dodge", 1)
    assert slot(table) == (1, [("held", "ada")])


def test_a_new_target_is_free_and_logged():
    table = declare(scene(cy={}), blow())
    table.act("ada", target="cy")
    assert (asked(table), table.events("acted")[0]["action"]["target"]) == (("attack", 5, 6), "cy")


@pytest.mark.parametrize(("traits", "dice"), [(["dexterity", "brawl", "wits"], 5), (["wits"], 2)])
def test_a_new_action_is_harder_and_has_the_smaller_of_the_declared_dice_and_its_own_pool(traits, dice):
    table = declare(scene(), blow())
    table.act("ada", "feat", traits=traits)
    assert asked(table) == ("feat", dice, 7)


def test_an_action_cannot_take_more_dice_than_were_declared_for_it():
    assert "3 dice" in declare(scene(), blow(), blow()).refuses("too_many_dice", "act", "ada", dice=4)


def test_part_of_a_split_cannot_be_changed_to_a_move():
    assert declare(scene(), feat(), feat()).refuses("move_in_split", "act", "ada", action="move", metres=5)


def test_a_target_who_is_down_must_be_replaced():
    table = declare(scene(cy={}), blow())
    rule(table, "bo", set={"damage": 7})
    assert "another target" in table.refuses("target_down", "act", "ada")


def test_a_target_who_is_gone_must_be_replaced():
    table = declare(scene(cy={}), blow())
    table.give("leave", "bo")
    table.refuses("unknown_combatant", "act", "ada")
    table.act("ada", target="cy")
    assert asked(table) == ("attack", 5, 6)


def test_the_sources_example_plays_out_in_three_passes():
    """Ada is Jaeger, Bo is ghoul A and Cy is ghoul B."""
    table = scene(VAMPIRE | {"celerity": 2, "potence": 4}, {"initiative": 30}, cy={})
    ghouls = {"bo": [blow("knife", "ada", approach=2)], "cy": [DODGE, blow("knife", "ada")]}
    declare(table, blow("claws", "cy"), blow("claws", "bo"), DODGE, celerity=2, **ghouls)
    table.act("bo")
    table.act("ada")
    table.roll("ada", "attack", 9, 2, 2, 2, 2)
    table.react("cy", "dodge")
    table.roll("cy", "dodge", 9, 2, 2)
    assert slot(table) == (2, [("turn", "bo")])
    table.act("bo")
    table.roll("bo", "attack", 9, 2, 2, 2)
    table.react("ada", "dodge")
    table.roll("ada", "dodge", 9, 2, 2, 2, 2)
    table.act("cy")
    table.roll("cy", "attack", 2, 2)
    assert slot(table) == (3, [("turn", "ada")])
    table.act("ada", target="cy")
    table.roll("ada", "attack", 9, 9, 2, 2, 2)
    table.roll("ada", "damage", 9, 9, 9)
    assert table["cy"]["conditions"] == ["down"]


def test_a_move_changed_to_an_attack_has_the_attacks_whole_pool():
    table = declare(scene(), {"action": "move", "metres": 5})
    table.act("ada", "attack", target="bo")
    assert asked(table) == ("attack", 5, 7)
