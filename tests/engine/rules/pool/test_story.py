"""What the story tells of Celerity, of lost actions and of missing defences."""

import pytest

from support.pool import (
    DODGE,
    PARRY,
    VAMPIRE,
    begin,
    blow,
    declare,
    feat,
    rule,
    scene,
    score,
    story,
)


def test_a_round_is_three_seconds():
    table = scene()
    assert (table.view["seconds"], declare(table).view["seconds"]) == (0, 3)


@pytest.mark.parametrize("secret", [False, True])
def test_celerity_is_told_to_all_unless_the_declaration_is_secret(secret):
    table = scene(VAMPIRE | {"celerity": 1}, {"player": "ben"})
    table.declare("ada", blow(), DODGE, celerity=1, secret=secret)
    table.declare("bo")
    assert ["Celerity buys ada an extra action." in story(table, who) for who in (None, "ben")] == [True, not secret]


@pytest.mark.parametrize("secret", [False, True])
def test_the_action_that_celerity_bought_is_told_as_such(secret):
    table, told = scene(VAMPIRE | {"celerity": 1}, {"player": "ben"}), "one of Celerity's extra actions"
    table.declare("ada", blow(), blow(), celerity=1, secret=secret)
    table.declare("bo")
    table.act("ada")
    score(table, "ada", "attack", 0)
    assert told not in story(table)
    table.act("ada")
    assert [told in story(table, who) for who in (None, "ben")] == [True, not secret]


@pytest.mark.parametrize(
    ("change", "why", "public"),
    [
        ({"actor": "bo", "set": {"damage": 7}}, "the target is down", True),
        ({"actor": "ada", "set": {"ammo": {"pistol": 0}}}, "the clip has too few rounds", False),
        ({"actor": "ada", "add": ["fleeing"]}, "fear has taken over", True),
    ],
)
def test_an_action_that_is_given_up_says_what_stood_in_its_way(change, why, public):
    table = declare(scene(bo={"player": "ben"}), blow("pistol"))
    rule(table, **change)
    table.give("end_turn", "ada")
    assert [f"Ada cannot do as declared: {why}." in story(table, who) for who in (None, "ben")] == [True, public]


@pytest.mark.parametrize(
    ("why", "bo", "defence"),
    [
        ("no_dice", {}, []),
        ("surprised", {"surprised": True}, []),
        ("unfit", {}, [PARRY]),
        ("willpower", {}, [feat()]),
        ("orders", {"willpower": 1, "orders": {"react": "defend"}}, [feat()]),
        ("empty_pool", {"willpower": 1, "armour_penalty": 5}, [feat("wits")]),
    ],
)
def test_it_says_why_somebody_could_not_dodge(why, bo, defence):
    table = begin(blow("pistol"), bo=bo, defence=defence, abort_willpower=1)
    score(table, "ada", "attack", 1)
    assert [each["why"] for each in table.events("defenceless")] == [why]


def test_auto_runs_at_a_foe_rather_than_close_in_with_no_dice_left():
    table = scene({"at": [0, 0], "weapons": {}}, {"at": [6, 0]}, options={"metres_per_die": 1})
    table.give("auto", "ada")
    assert table["ada"]["declared"] == [{"action": "move", "to": [5, 0]}]


def test_each_round_opens_with_a_description_whose_notes_stay_the_gms_and_which_can_be_added_to():
    table = declare(scene({"player": "ann"}))
    assert table.waiting == [("describe", None)]
    table.give("describe", text="They edge toward the door.", notes="They mean to bolt it.")
    table.give("describe", text="A third is behind them.")
    told = story(table, "ann")
    assert "toward the door" in told and "A third" in told and "bolt" not in told
