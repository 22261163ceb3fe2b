"""What a menu lists, and what a preview foretells."""

import pytest

from support.pool import (
    DODGE,
    VAMPIRE,
    WEAPONS,
    blow,
    declare,
    feat,
    scene,
)
from turnlog.table import menu, preview


def offers(table):
    return {offer["name"]: offer for offer in menu(table.fight, "ada")}


def fields(offer):
    return {field["name"]: field for field in offer["fields"]}


def foreseen(table, *actions, **more):
    return preview(table.fight, {"do": "declare", "actor": "ada", "actions": list(actions), **more})


def test_what_a_sheet_can_never_take_is_not_listed():
    everything, plain = offers(scene(VAMPIRE)), offers(scene({"weapons": {}}))
    assert set(everything) - set(plain) == {"bite", "feed", "aim", "reload"}
    assert {offer["group"] for offer in plain.values()} == {"attack", "move", "defence", "other", "command"}


def test_the_best_weapon_comes_first_and_is_chosen_beforehand():
    attack = offers(scene())["attack"]
    assert [option["value"] for option in fields(attack)["weapon"]["options"]] == [
        "pistol",
        "claws",
        "knife",
        "unarmed",
    ]
    assert attack["example"]["actions"] == [blow("pistol")]


@pytest.mark.parametrize(("at", "listed"), [({}, True), ({"at": [0, 0]}, False)])
def test_metres_are_asked_for_only_without_positions(at, listed):
    found = offers(scene(at, at))
    assert ["approach" in fields(found["attack"]), "metres" in fields(found["move"])] == [listed] * 2


@pytest.mark.parametrize(
    ("weapons", "at", "is_open"),
    [
        (WEAPONS, [40, 0], True),
        (WEAPONS, [55, 0], True),
        (WEAPONS, [56, 0], False),
        ({}, [16, 0], True),
        ({}, [17, 0], False),
    ],
)
def test_a_target_is_open_as_far_as_any_attack_reaches(weapons, at, is_open):
    table = declare(scene({"at": [0, 0], "weapons": weapons}, {"at": at}), blow())
    assert offers(table)["attack"]["open"] == is_open


def test_hiding_is_open_if_a_place_is_within_a_jog():
    table = scene({"at": [0, 0]})
    for x, is_open in ((16, True), (17, False)):
        table.give("describe", features=[{"label": "niche", "at": [x, 0]}])
        assert offers(table)["hide"]["open"] == is_open


@pytest.mark.parametrize(
    ("actions", "more", "pools"),
    [
        ([DODGE, {"action": "reload"}, blow("pistol")], {}, [2, None, 2]),
        ([blow("knife"), blow("knife")], {}, [3 - 2, 2]),
        ([blow("pistol", moving=3), DODGE], {"celerity": 1, "blood": {"dexterity": 1}}, [6 - 1, 6]),
    ],
)
def test_a_declaration_foretells_the_dice_that_each_action_will_roll(actions, more, pools):
    table = scene(VAMPIRE | {"celerity": 1, "at": [0, 0]}, {"at": [6, 0]})
    assert foreseen(table, *actions, **more)["pools"] == pools


def test_a_declaration_foretells_which_actions_are_celeritys():
    seen = foreseen(scene(VAMPIRE | {"celerity": 2}), blow(), blow(), blow(), DODGE, celerity=2)
    assert seen["marks"] == [None, None, "extra_action", "extra_action"]


def test_it_warns_of_an_empty_pool():
    def codes(table, action):
        return [each["code"] for each in foreseen(table, action)["warnings"]]

    assert codes(scene(), blow("pistol", moving=15)) == ["empty_pool"]


@pytest.mark.parametrize(("action", "reach"), [({"action": "move", "metres": 1}, 29), (feat(moving=1), 15)])
def test_a_move_foretells_how_far_it_could_go(action, reach):
    assert foreseen(scene(), action)["reach"] == reach
