"""The clinch, the bite, feeding, and getting out."""

import pytest

from support.pool import (
    DODGE,
    VAMPIRE,
    asked,
    begin,
    blow,
    declare,
    feat,
    hit,
    rule,
    scene,
    score,
    story,
)

CLINCH, BITE, FEED = {"action": "clinch", "target": "bo"}, {"action": "bite"}, {"action": "feed"}
ESCAPE, RELEASE = {"action": "escape"}, {"action": "release"}


def clinched(ada=None, bo=None, **others):
    """Round 2, with Ada, a vampire, holding Bo."""
    table = declare(scene(VAMPIRE | (ada or {}), bo, **others), CLINCH)
    table.act("ada")
    hit(table, 0)
    table.next_round()
    return table


def bitten(bo=None, levels=1):
    table = declare(clinched(bo=bo), BITE)
    table.act("ada")
    hit(table, levels)
    table.next_round()
    return table


def feed(table, **fields):
    declare(table, FEED | fields).act("ada")
    table.next_round()


def test_a_clinch_is_strength_and_brawl_and_deals_strength_as_bashing():
    table = begin(CLINCH, {"strength": 4})
    table.roll("ada", "attack", 6, 2, 2, 2, 2, 2, needs=6)
    table.roll("ada", "damage", 6, 6, 2, 2)
    table.roll("bo", "soak", 2, 2)
    assert (table["bo"]["bashing"], table["ada"]["conditions"], table["bo"]["conditions"]) == (2, *[["clinched"]] * 2)


def test_a_clinch_that_is_dodged_holds_nobody():
    table = begin(CLINCH, defence=[DODGE])
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge")
    score(table, "bo", "dodge", 1)
    assert table["bo"]["conditions"] == []


@pytest.mark.parametrize("actor", ["ada", "bo"])
@pytest.mark.parametrize(
    "action", [blow(target="cy"), DODGE, feat(), {"action": "move", "metres": 1}, CLINCH | {"target": "cy"}]
)
def test_neither_may_do_anything_else(actor, action):
    clinched(cy={}).refuses("clinched", "declare", actor, actions=[action])


def test_whoever_is_clinched_after_declaring_must_change_the_action_and_cannot_dodge():
    table = declare(scene(cy={}), CLINCH, bo=[blow(target="ada", dice=2)], cy=[blow()])
    table.act("ada")
    hit(table, 0)
    table.refuses("clinched", "act", "bo")
    table.give("end_turn", "bo")
    table.act("cy")
    score(table, "cy", "attack", 1)
    assert asked(table)[0] == "damage"


@pytest.mark.parametrize(("ours", "theirs", "free"), [(2, 1, True), (1, 1, False)])
def test_an_escape_is_resisted_strength_and_brawl(ours, theirs, free):
    table = declare(clinched({"strength": 3}), bo=[ESCAPE])
    table.act("bo")
    table.roll("bo", "escape", *[6] * ours, *[2] * (4 - ours))
    table.roll("ada", "resist", *[6] * theirs, *[2] * (5 - theirs))
    assert table["ada"]["conditions"] == table["bo"]["conditions"] == ([] if free else ["clinched"])


@pytest.mark.parametrize("action", [RELEASE, ESCAPE])
@pytest.mark.parametrize("by_name", [False, True])
def test_the_holder_lets_go_for_nothing(action, by_name):
    table = declare(clinched(), action, blow())
    table.act("ada", action["action"] if by_name else None)
    table.act("ada")
    assert (table["bo"]["conditions"], asked(table), table.view["pass"]) == ([], ("attack", 5, 6), 1)


def test_the_held_cannot_just_let_go():
    clinched().refuses("no_clinch", "declare", "bo", actions=[RELEASE])


@pytest.mark.parametrize(
    "command",
    [
        {"do": "leave"},
        {"do": "ruling", "reason": "parted", "remove": ["clinched"]},
        {"do": "ruling", "reason": "thrown", "set": {"at": [9, 9]}},
        {"do": "ruling", "reason": "felled", "set": {"damage": 7}},
    ],
)
def test_a_clinch_ends_for_both(command):
    table = clinched({"at": [0, 0]}, {"at": [1, 0]})
    table.fight.submit(command | {"actor": "bo"})
    assert table["ada"]["conditions"] == []


def test_a_bite_needs_a_clinch_and_a_vampire():
    scene(VAMPIRE).refuses("no_clinch", "declare", "ada", actions=[BITE])
    clinched().refuses("no_fangs", "declare", "bo", actions=[BITE])


def test_a_bite_declared_after_a_clinch_that_misses_is_refused():
    table = declare(scene(VAMPIRE), CLINCH, BITE)
    table.act("ada")
    score(table, "ada", "attack", 0)
    table.refuses("no_clinch", "act", "ada")


def test_a_bite_has_a_die_more_and_deals_strength_and_1_as_aggravated():
    table = declare(clinched(), BITE)
    table.act("ada")
    table.roll("ada", "attack", 6, 2, 2, 2, 2, 2, needs=6)
    table.roll("ada", "damage", 6, 6, 2)
    assert (table["bo"]["aggravated"], "Ada tries to bite bo." in story(table)) == (2, True)


def test_feeding_needs_a_bite_that_wounded():
    bitten(levels=0).refuses("no_bite", "declare", "ada", actions=[FEED])


def test_feeding_takes_up_to_3_blood_a_round_and_no_more_than_there_is():
    table = bitten(VAMPIRE)
    table.refuses("fed_enough", "declare", "ada", actions=[FEED, FEED | {"points": 1}])
    for blood in ((8, 2), (10, 0)):
        feed(table)
        assert (table["ada"]["blood"], table["bo"]["blood"]) == blood
    assert table["bo"]["conditions"] == ["clinched"]


def test_a_mortal_holds_10_points_and_dies_without_them():
    table = bitten()
    for _ in range(4):
        assert table["bo"]["down_as"] is None
        feed(table)
    assert (table["ada"]["blood"], table["bo"]["down_as"]) == (15, "dead")


def test_one_may_feed_on_whom_the_bite_has_felled_but_not_on_who_got_away():
    table = bitten({"state": {"lethal": 6}})
    feed(table, points=2)
    assert table["ada"]["blood"] == 7
    table = bitten()
    rule(table, "bo", remove=["clinched"])
    table.refuses("no_bite", "declare", "ada", actions=[FEED])


def test_auto_bites_if_it_can_and_otherwise_struggles():
    table = clinched()
    for id in ("ada", "bo"):
        table.give("auto", id)
    assert (table["ada"]["declared"], table["bo"]["declared"]) == ([BITE], [ESCAPE])


def test_a_sheets_own_bite_keeps_its_name():
    table = begin({"action": "bite", "target": "bo"}, {"specials": {"bite": {"takes": "full", "damage": "3d10"}}})
    assert asked(table) == ("damage", 3, 6)
