"""Hiding and searching."""

import pytest

from support.pool import (
    asked,
    begin,
    blow,
    declare,
    scene,
    score,
    story,
)

HIDE, SEARCH = {"action": "hide"}, {"action": "search"}
SNEAK = {"stealth": 1, "player": "ann", "at": [0, 0]}


@pytest.mark.parametrize(("ours", "theirs", "hidden"), [(2, 1, True), (1, 1, False), (0, 0, False)])
def test_hiding_is_dexterity_and_stealth_against_the_most_watchful_foe(ours, theirs, hidden):
    table = declare(scene(SNEAK, {"player": "ben"}, cy={"perception": 3, "alertness": 2}), HIDE)
    table.act("ada")
    table.roll("ada", "hide", *[6] * ours, *[2] * (4 - ours))
    table.roll("cy", "resist", *[6] * theirs, *[2] * (5 - theirs))
    assert ("ada" not in table.fight.seat("ben").view()["combatants"]) == hidden


def test_with_no_foe_in_sight_one_success_hides():
    table = begin(HIDE, SNEAK, {"hidden": True, "alertness": 5})
    score(table, "ada", "hide", 1)
    assert table["ada"]["hidden"]


def test_where_the_scene_has_places_it_needs_one_within_a_metre_moving_counted():
    table = scene(SNEAK)
    table.give("describe", features=[{"label": "niche", "at": [4, 0]}])
    assert "niche, is 4 m away" in table.refuses("nowhere_to_hide", "declare", "ada", actions=[HIDE])
    table.refuses("nowhere_to_hide", "declare", "ada", actions=[HIDE | {"moving": [2, 0]}])
    declare(table, HIDE | {"moving": [3, 0]}).act("ada")
    assert asked(table) == ("hide", 3, 6)


def test_a_search_reveals_only_the_foes_whom_it_beats():
    table = declare(scene({"alertness": 1}, {"hidden": True}, cy={"hidden": True, "stealth": 2}), SEARCH)
    table.act("ada")
    table.roll("ada", "search", 6, 6, 2)
    table.roll("cy", "resist", 6, 6, 2, 2, 2)
    table.roll("bo", "resist", 6, 2, 2)
    assert (table["bo"]["hidden"], table["cy"]["hidden"]) == (False, True)


def test_a_search_that_finds_nobody_is_told_the_same_whether_anybody_was_there():
    def searched(**others):
        table = declare(scene({"player": "ann"}, **others), SEARCH)
        table.act("ada")
        score(table, "ada", "search", 0)
        if others:
            score(table, "cy", "resist", 1)
        return story(table, "ann").partition("Pass 1")[2]

    assert "Ada finds nobody." in searched() == searched(cy={"hidden": True})


def test_an_attack_declared_before_its_target_hid_needs_another_target():
    table = declare(scene(SNEAK), HIDE, bo=[blow("pistol", "ada")])
    table.act("ada")
    score(table, "ada", "hide", 1)
    score(table, "bo", "resist", 0)
    table.refuses("target_hidden", "act", "bo")
    table.give("auto", "bo")
    assert "Bo cannot do as declared: the target is nowhere to be seen." in story(table)


def test_an_attack_ends_hiding():
    assert not begin(blow(), {"hidden": True})["ada"]["hidden"]
