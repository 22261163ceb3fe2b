"""What `auto` does, and what `choices` offers."""

import pytest

from support.pool import DODGE, VAMPIRE, WEAPONS, begin, blow, declare, rule, scene, score

EMPTY = {"state": {"ammo": {"pistol": 0}}}
KNIFE = {"weapons": {"knife": WEAPONS["knife"]}}


@pytest.mark.parametrize(
    ("ada", "metres", "action"),
    [
        ({}, 10, blow("pistol")),
        (KNIFE, 10, blow("knife")),
        (KNIFE | {"brawl": 5}, 1, blow()),
        (EMPTY, 30, {"action": "reload"}),
        (KNIFE, 50, {"action": "move", "to": [29, 0]}),
    ],
)
def test_auto_declares_its_best_attack_or_else_reloads_or_runs_at_the_foe(ada, metres, action):
    table = scene(ada | {"at": [0, 0]}, {"at": [metres, 0]}, options={"default_tactics": "plain"})
    table.give("auto", "ada")
    assert table["ada"]["declared"] == [action]


def test_auto_declares_nothing_with_no_foe_in_sight():
    table = scene(bo={"hidden": True})
    table.give("auto", "ada")
    assert table["ada"]["declared"] == []


def test_auto_replaces_a_fallen_target_and_rolls_by_seed():
    table = declare(scene(cy={}), blow())
    rule(table, "bo", set={"damage": 7})
    table.give("auto", "ada")
    assert (table.events("struck")[0]["target"], table.events("rolled")[0]["typed"]) == ("cy", False)


def test_auto_answers_an_attack_with_the_declared_defence():
    table = begin(blow(), defence=[DODGE])
    score(table, "ada", "attack", 1)
    table.give("auto", "bo")
    assert table.events("reacted")[0]["action"] == DODGE


def test_the_declarations_on_offer_cover_every_action_and_celerity():
    state = {"ammo": {"pistol": 1}, "conditions": ["prone"]}
    table = scene(VAMPIRE | {"celerity": 2, "state": state, "at": [0, 0]}, {"at": [5, 0]})
    table.give("describe", features=[{"label": "tomb", "at": [0, 3], "cover": 2}])
    choices = table.fight.choices("ada")
    actions = {action["action"] for choice in choices for action in choice["actions"]}
    assert actions >= {"aim", "attack", "dodge", "block", "parry", "move", "reload", "stand", "feat"}
    assert {choice.get("celerity", 0) for choice in choices} == {0, 1, 2}


def test_a_slot_offers_the_declared_action_another_target_and_another_action():
    choices = declare(scene(cy={}), blow()).fight.choices("ada")
    act = {"do": "act", "actor": "ada"}
    assert all(each in choices for each in (act, act | {"target": "cy"}, act | blow("knife")))
