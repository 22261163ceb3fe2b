"""A declared dive moves its maker, whether or not a dodge is rolled."""

import pytest

from support.pool import (
    DODGE,
    asked,
    begin,
    blow,
    declare,
    feat,
    harm,
    hit,
    scene,
    score,
)

DIVE = DODGE | {"to": [10, 3], "cover": 2}


def shot_at(*defence, action=None):
    return begin(action or blow("pistol"), {"at": [0, 0]}, {"at": [10, 0]}, defence=defence)


def place(table):
    return table["bo"]["at"], table["bo"]["cover"]


def test_a_miss_moves_the_diver_and_draws_no_roll():
    table = shot_at(DIVE)
    table.roll("ada", "attack", 2, 2, 2, 2, 2, needs=6)
    assert (place(table), table.events("reacted")) == (([10, 3], 2), [])


@pytest.mark.parametrize("dodges", [True, False])
def test_a_hit_moves_the_diver_before_its_damage(dodges):
    table = shot_at(DIVE)
    score(table, "ada", "attack", 2)
    table.react("bo", "dodge") if dodges else table.give("decline", "bo")
    if dodges:
        score(table, "bo", "dodge", 1)
    assert (place(table), asked(table)[0]) == (([10, 3], 2), "damage")


def test_the_cover_counts_against_the_second_shot_and_the_dive_is_made_once():
    table = declare(scene({"at": [0, 0]}, {"at": [10, 0]}), blow("pistol"), blow("pistol"), bo=[DIVE])
    for difficulty, dice in ((6, 3), (8, 2)):
        table.act("ada")
        table.roll("ada", "attack", *[2] * dice, needs=difficulty)
    assert len(table.events("moved")) == 1


def test_somebody_whom_nobody_attacks_dives_as_the_round_ends():
    table = shot_at(DIVE, action=feat())
    assert place(table) == ([10, 0], 0)
    score(table, "ada", "feat", 0)
    assert (place(table), table.view["round"]) == (([10, 3], 2), 2)


def test_a_dive_given_with_the_reaction_replaces_the_declared_one():
    table = shot_at(DIVE)
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge", to=[12, 0])
    score(table, "bo", "dodge", 1)
    assert (place(table), table.view["round"]) == (([12, 0], 0), 2)


def test_the_fallen_do_not_dive():
    table = declare(scene(bo={"at": [10, 0]}), feat(), bo=[DIVE])
    harm(table, "bo", 7, "lethal")
    table.next_round()
    assert place(table) == ([10, 0], 0)


def test_nobody_dives_out_of_a_clinch_that_lands():
    table = begin({"action": "clinch", "target": "bo"}, {"at": [9, 0]}, {"at": [10, 0]}, defence=[DIVE])
    hit(table, 0)
    assert (place(table), table["bo"]["conditions"]) == (([10, 0], 0), ["clinched"])


@pytest.mark.parametrize("action", [blow("pistol"), feat(), {"action": "reload"}])
def test_any_action_on_the_move_may_end_in_cover(action):
    table = begin(action | {"moving": [3, 0], "cover": 2}, {"at": [0, 0]})
    assert (table["ada"]["at"], table["ada"]["cover"]) == ([3, 0], 2)


def test_cover_is_reached_only_by_moving():
    scene().refuses("cover_needs_moving", "declare", "ada", actions=[blow("pistol", cover=2)])


def test_reloading_on_the_move_takes_a_die_of_the_split_for_every_3_metres():
    table = declare(scene(), {"action": "reload", "moving": 4}, blow("pistol"))
    table.refuses("too_many_dice", "act", "ada", moving=7)
    table.act("ada")
    table.act("ada")
    assert asked(table) == ("attack", 2, 6)
