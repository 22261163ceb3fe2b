"""Down is not dead: incapacity, torpor, death, rising again, and what healing mends."""

import pytest

from support.pool import (
    VAMPIRE,
    blow,
    declare,
    feat,
    harm,
    rule,
    scene,
    story,
)


def fallen(*blows, who=VAMPIRE, **options):
    table = scene(who, options=options)
    for levels, kind in blows:
        harm(table, "ada", levels, kind)
    return table


@pytest.mark.parametrize(
    ("who", "blows", "down_as"),
    [
        (VAMPIRE, [(6, "lethal")], None),
        (VAMPIRE, [(7, "lethal")], "incapacitated"),
        (VAMPIRE, [(7, "lethal"), (3, "bashing")], "incapacitated"),
        (VAMPIRE, [(8, "lethal")], "torpor"),
        (VAMPIRE, [(7, "bashing"), (1, "lethal")], "torpor"),
        (VAMPIRE | {"blood": 0}, [(7, "bashing")], "torpor"),
        (VAMPIRE, [(8, "lethal"), (1, "aggravated")], "dead"),
        (VAMPIRE, [(7, "aggravated")], "dead"),
        ({}, [(7, "lethal")], "incapacitated"),
        ({}, [(7, "lethal"), (1, "lethal")], "dead"),
    ],
)
def test_the_view_says_in_what_way_somebody_is_down(who, blows, down_as):
    assert fallen(*blows, who=who)["ada"]["down_as"] == down_as


@pytest.mark.parametrize("condition", ["staked", "torpor", "dead"])
def test_the_gm_may_say_so_with_a_condition(condition):
    table = scene(VAMPIRE)
    rule(table, "ada", add=[condition])
    assert (table["ada"]["down_as"], table.waiting) == (condition, [("declare", "bo")])


def test_an_incapacitated_vampire_is_asked_to_declare_may_only_heal_and_rises():
    table = fallen((7, "lethal"))
    table.refuses("incapacitated", "declare", "ada", actions=[blow()], blood={"heal": 1})
    table.refuses("incapacitated", "declare", "ada", actions=[], blood={"strength": 1})
    declare(table, blood={"heal": 1})
    assert [table["ada"][key] for key in ("damage", "blood", "conditions", "down_as")] == [6, 4, [], None]


def test_auto_heals_them():
    table = fallen((7, "lethal"), who=VAMPIRE | {"generation": 8})
    table.give("auto", "ada")
    table.declare("bo")
    assert table["ada"]["damage"] == 4


@pytest.mark.parametrize(
    ("who", "levels"), [(VAMPIRE, 8), (VAMPIRE | {"blood": 0}, 7), (VAMPIRE | {"kind": "ghoul"}, 7)]
)
def test_nobody_else_who_is_down_is_asked(who, levels):
    assert fallen((levels, "lethal"), who=who).waiting == [("declare", "bo")]


def test_a_vampire_who_falls_takes_no_more_actions_that_round():
    table = declare(scene(VAMPIRE), blow(), blow(), bo=[feat()])
    harm(table, "ada", 7, "lethal")
    assert (table.waiting, "Ada is down, and loses 2 actions." in story(table)) == ([("turn", "bo")], True)


def test_nothing_heals_the_dead_but_a_ruling_brings_them_back():
    table = fallen((8, "lethal"), who={})
    table.give("apply", targets=["ada"], reason="first aid", heal=3)
    assert (table["ada"]["damage"], table.fight.roster()[0]["state"]["beyond"]) == (7, "dead")
    rule(table, "ada", set={"damage": 6})
    assert (table["ada"]["down_as"], table["ada"]["conditions"]) == (None, [])


@pytest.mark.parametrize(
    ("heal", "left"),
    [
        (1, [0, 1, 2]),
        (9, [0, 0, 2]),
        ({"amount": 1, "kind": "aggravated"}, [1, 1, 1]),
        ({"amount": 3, "kind": "aggravated"}, [0, 1, 0]),
        ({"amount": 9, "kind": "bashing"}, [0, 1, 2]),
    ],
)
def test_healing_mends_bashing_and_then_lethal_and_aggravated_only_by_name(heal, left):
    table = fallen((1, "bashing"), (1, "lethal"), (2, "aggravated"))
    table.give("apply", targets=["ada"], reason="rest", heal=heal)
    assert [table["ada"][kind] for kind in ("bashing", "lethal", "aggravated")] == left


def test_healing_is_of_a_kind_that_exists():
    scene().refuses("malformed", "apply", targets=["ada"], reason="rest", heal={"amount": 1, "kind": "holy"})
