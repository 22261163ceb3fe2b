"""Successes counted by hand, in place of faces."""

import pytest

from support.pool import (
    begin,
    blow,
    declare,
    feat,
    last_roll,
    scene,
    story,
)
from turnlog.replays import audit, explain
from turnlog.table import menu


def count(table, **fields):
    table.give("roll", "ada", **fields)
    return last_roll(table)


@pytest.mark.parametrize(
    ("fields", "result"),
    [
        ({"successes": 3}, (3, "success")),
        ({"successes": 0}, (0, "failure")),
        ({"botch": True}, (0, "botch")),
        ({"successes": 0, "botch": True}, (0, "botch")),
    ],
)
def test_a_count_stands_for_the_faces(fields, result):
    assert count(begin(feat()), **fields) == result


@pytest.mark.parametrize(
    "fields", [{"successes": 4}, {"successes": 1, "botch": True}, {"successes": 1, "faces": [6, 2, 2]}]
)
def test_an_impossible_count_is_refused(fields):
    begin(feat()).refuses("wrong_dice", "roll", "ada", **fields)


@pytest.mark.parametrize("specialty", ["reroll", "double"])
def test_with_a_specialty_the_count_includes_what_the_10s_bring(specialty):
    table = begin(feat(specialty=True), specialty=specialty)
    assert table.prompt("roll", "ada")["most_successes"] == 6
    assert (count(table, successes=6), table.view["round"]) == ((6, "success"), 2)


def test_the_10s_of_typed_faces_may_be_counted_when_they_roll_again():
    table = begin(feat(specialty=True))
    table.roll("ada", "feat", 10, 10, 1)
    assert count(table, successes=1) == (2, "success")


def test_willpower_and_potence_are_added_to_the_count():
    table = begin(blow(willpower=True), {"willpower": 1, "potence": 2})
    assert count(table, botch=True) == (1, "success")
    table.refuses("no_botch", "roll", "ada", botch=True)
    assert count(table, successes=1) == (3, "success")


def test_initiative_may_be_counted_unless_it_is_a_total():
    table = declare(scene({"initiative": None}), feat())
    assert count(table, botch=True) == (0, "botch")
    scene({"initiative": None}, options={"edition": "v20"}).refuses("wrong_dice", "roll", "ada", successes=1)


def test_the_story_the_explanation_and_the_audit_say_that_it_was_counted_by_hand():
    table = begin(feat())
    count(table, successes=2)
    report = audit(table.fight)
    assert "Ada rolls [3 dice, counted by hand] for the feat at difficulty 6: 2 successes." in story(table)
    assert "3 dice = Dexterity 3" in explain(table.fight, table.fight.seq)
    assert report.ok
    assert "ada's [3d10 → 2] for the feat was counted by hand." in [each.message for each in report.on_trust]


@pytest.mark.parametrize(
    ("change", "carried"), [({"text": "a leap"}, True), ({"difficulty": 8}, False), ({"traits": ["wits"]}, False)]
)
def test_an_amendment_carries_a_count_only_to_the_same_dice_and_difficulty(change, carried):
    table = begin(feat())
    acted = table.fight.seq
    count(table, successes=2)
    assert (table.fight.amend(acted, {"do": "act", "actor": "ada", **change}).stopped_at is None) == carried


def test_the_menu_offers_the_count_with_its_limit():
    fields = menu(begin(feat()).fight, "ada")[0]["fields"]
    assert [(each["name"], each.get("max")) for each in fields] == [("faces", 10), ("successes", 3), ("botch", None)]
