"""Frenzy, flight, and the tests that bring them on."""

import pytest

from support.pool import (
    DODGE,
    PARRY,
    asked,
    blow,
    declare,
    feat,
    harm,
    rule,
    scene,
)
from turnlog.table import preview

MAULED = {"state": {"lethal": 4}}


@pytest.mark.parametrize(
    ("traits", "dice"),
    [
        (["willpower"], 3),
        (["conscience"], 3),
        (["self_control"], 3),
        (["courage"], 3),
        (["courage", "wits"], 3),
        (["wits"], 1),
    ],
)
def test_wounds_take_no_dice_off_willpower_and_the_virtues(traits, dice):
    table = scene(
        MAULED | {"willpower": 3, "conscience": 3, "self_control": 3, "courage": 3, "wits": 3 - 2 * (len(traits) - 1)}
    )
    table.give("apply", targets=["ada"], reason="the Beast", test={"traits": traits})
    assert asked(table) == ("test", dice, 6)


def test_a_wound_after_declaring_leaves_a_virtues_share_alone():
    table = declare(scene({"courage": 4}), feat("courage"))
    harm(table, "ada", 4, "lethal")
    table.act("ada")
    assert asked(table)[1] == 4


@pytest.mark.parametrize("before_declaring", [True, False])
def test_the_frenzied_have_no_wound_penalty_on_actions_or_damage(before_declaring):
    table = scene(MAULED, options={"wounds_on_damage": True})
    if before_declaring:
        rule(table, "ada", add=["frenzied"])
    declare(table, blow())
    rule(table, "ada", add=["frenzied"])
    table.act("ada")
    table.roll("ada", "attack", 6, 2, 2, 2, 2)
    assert asked(table) == ("damage", 2, 6)


def test_the_fleeing_may_only_move_and_dodge():
    table = scene({"state": {"conditions": ["fleeing"]}})
    for action in (blow(), feat(), PARRY, {"action": "reload"}):
        table.refuses("fleeing", "declare", "ada", actions=[action])
    table.declare("ada", DODGE)
    table.declare("ada", {"action": "move", "metres": 20})


def test_somebody_who_takes_flight_may_turn_part_of_a_split_into_a_move():
    table = declare(scene({"at": [5, 0]}, {"at": [4, 0]}), blow(), PARRY)
    rule(table, "ada", add=["fleeing"])
    table.refuses("fleeing", "act", "ada")
    table.give("auto", "ada")
    assert table["ada"]["at"] == [33, 0]


@pytest.mark.parametrize(("willpowers", "difficulty"), [((7, 4), 7), ((0, 0), 2), ((3, 12), 10)])
def test_a_users_difficulty_may_be_the_highest_of_a_trait_among_the_targets(willpowers, difficulty):
    gaze = {"takes": "full", "test": {"traits": ["charisma"], "by": "user", "difficulty": "willpower"}}
    table = scene(
        {"specials": {"gaze": gaze}, "player": "ann"}, {"willpower": willpowers[0]}, cy={"willpower": willpowers[1]}
    )
    declare(table, {"action": "gaze", "targets": ["bo", "cy"]})
    assert preview(table.fight.seat("ann"), {"do": "act", "actor": "ada"})["roll"]["threshold"] is None
    table.act("ada")
    assert asked(table) == ("test", 2, difficulty)


def test_a_target_who_tests_does_so_against_their_own_trait():
    table = scene({"strength": 4})
    table.give("apply", targets=["ada", "bo"], reason="cramp", test={"traits": ["wits"], "difficulty": "strength"})
    assert [prompt["threshold"] for prompt in table.view["waiting"]] == [4, 2]


def test_a_number_in_quotes_is_no_trait():
    scene().refuses("malformed", "apply", targets=["ada"], reason="x", test={"traits": ["wits"], "difficulty": "7"})
