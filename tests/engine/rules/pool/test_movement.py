"""Moving, moving while acting, and closing in. With Dexterity 3 a jog is 15 m and a run 29 m."""

import pytest

from support import pool
from support.pool import asked, begin, blow, declare, feat, rule, scene

pytestmark = pytest.mark.usefixtures("either_revision")

HERE = {"at": [0, 0]}


def test_a_move_rolls_nothing_and_ends_in_the_cover_given():
    table = begin({"action": "move", "to": [29, 0], "cover": 2}, HERE)
    assert (table["ada"]["at"], table["ada"]["cover"], table.events("rolled")) == ([29, 0], 2, [])


def test_a_move_in_metres_leaves_cover_and_leaves_a_position_as_it_is():
    table = begin({"action": "move", "metres": 5}, HERE | {"cover": 3})
    assert (table["ada"]["at"], table["ada"]["cover"]) == ([0, 0], 0)


@pytest.mark.parametrize(
    ("code", "action"),
    [
        ("too_far", {"action": "move", "to": [30, 0]}),
        ("too_far", {"action": "move", "metres": 30}),
        ("malformed", {"action": "move"}),
        ("too_far", blow(moving=16)),
        ("too_far", feat(moving=[16, 0])),
        ("too_far", blow(approach=16)),
        ("no_approach", blow("pistol", approach=2)),
    ],
)
def test_a_run_is_the_limit_of_a_move_and_a_jog_of_anything_else(code, action):
    assert scene(HERE).refuses(code, "declare", "ada", actions=[action])


def test_standing_gets_up():
    assert begin({"action": "stand"}, {"state": {"conditions": ["prone"]}})["ada"]["conditions"] == []


@pytest.mark.parametrize(("metres", "cost"), [(1, 1), (3, 1), (4, 2), (15, 5)])
def test_moving_while_acting_costs_a_die_for_3_metres_or_part_of_it(metres, cost):
    assert asked(begin(blow("pistol", moving=metres), {"firearms": 5})) == ("attack", 8 - cost, 6)


def test_a_shot_on_the_move_is_measured_from_where_it_ends():
    table = begin(blow("pistol", moving=[5, 0]), HERE, {"at": [25, 0]})
    assert (asked(table), table["ada"]["at"]) == (("attack", 5 - 2, 6), [5, 0])


@pytest.mark.parametrize(("away", "cost"), [(2, 1), (4, 1), (5, 2), (16, 5)])
def test_closing_in_spends_a_slot_and_dice_and_the_blow_falls_in_the_next_pass(away, cost):
    table = begin(blow(), HERE | {"brawl": 5}, {"at": [away, 0]})
    assert (table["ada"]["at"], table.view["pass"]) == ([away - 1, 0], 2)
    table.act("ada")
    assert asked(table) == ("attack", 8 - cost, 6)


@pytest.mark.parametrize("fields", [{"approach": 4}, {"metres": 5}])
def test_without_positions_the_distance_to_close_is_declared(fields):
    table = begin(blow(**fields))
    table.act("ada")
    assert (table.view["pass"], asked(table)) == (2, ("attack", 5 - 2, 6))


def test_closing_in_is_refused_beyond_a_jog():
    assert "15 m" in declare(scene(HERE, {"at": [17, 0]}), blow()).refuses("too_far", "act", "ada")


def test_the_attacker_may_pick_a_spot_within_reach_to_close_to():
    table = declare(scene(HERE, {"at": [3, 0]}), blow())
    table.refuses("out_of_reach", "act", "ada", moving=[1, 0])
    table.act("ada", moving=[4, 0])
    table.act("ada")
    assert (table["ada"]["at"], asked(table)) == ([4, 0], ("attack", 5 - 2, 6))


def test_moving_out_of_reach_while_striking_is_refused():
    assert declare(scene(HERE, {"at": [1, 0]}), blow(moving=[-3, 0])).refuses("out_of_reach", "act", "ada")


def test_a_target_who_has_moved_on_must_be_closed_on_again():
    table = begin(blow(), HERE, {"at": [3, 0]})
    rule(table, "bo", set={"at": [6, 0]})
    table.act("ada")
    table.act("ada")
    assert (table.view["pass"], asked(table)) == (3, ("attack", 5 - 1 - 1, 6))


def test_dice_spent_on_closing_in_stay_spent_when_the_action_is_changed():
    table = begin(blow(approach=2))
    table.act("ada", "feat", traits=["dexterity", "brawl"])
    assert asked(table) == ("feat", 5 - 1, 7)


def test_from_revision_2_closing_in_ends_beside_whoever_stands_in_the_way_and_costs_no_more():
    table = declare(scene(HERE, {"at": [4, 0]}, cy={"at": [3, 0]}), blow())
    table.act("ada")
    assert table["ada"]["at"] == {1: [3, 0], 3: [3, -1]}[pool.REVISION]
    assert table.events("closed_in")[-1]["dice"] == 1
