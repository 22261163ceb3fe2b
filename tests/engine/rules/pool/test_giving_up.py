"""Giving up an action for a defence, held ones too, and the full defence."""

import pytest

from support.pool import (
    DODGE,
    VAMPIRE,
    asked,
    begin,
    blow,
    declare,
    scene,
    score,
)

FULL = {"action": "full_defence"}


def delayer_attacked(*actions, ada=None, **options):
    table = declare(scene(ada, options=options), *actions, bo=[blow(target="ada")])
    table.give("delay", "ada")
    table.act("bo")
    score(table, "bo", "attack", 1)
    return table


def test_a_delayer_with_no_other_dice_gives_up_the_held_action_to_dodge():
    table = delayer_attacked(blow())
    table.react("ada", "dodge")
    table.roll("ada", "dodge", 6, 2, 2, 2, 2)
    assert (table.view["round"], table.events("forfeited")) == (2, [])


def test_a_delayer_gives_up_a_later_action_first_and_keeps_the_held_one():
    table = delayer_attacked(blow(dice=3), blow(dice=2))
    table.react("ada", "dodge")
    table.roll("ada", "dodge", 6, 2)
    assert table.waiting == [("held", "ada")]


@pytest.mark.parametrize(("willpower", "left"), [(2, 1), (0, 0)])
def test_where_giving_up_costs_willpower_a_delayer_pays_what_they_have(willpower, left):
    table = delayer_attacked(blow(), ada={"willpower": willpower}, abort_willpower=1)
    table.react("ada", "dodge")
    assert (asked(table)[0], table["ada"]["willpower"]) == ("dodge", left)


def test_in_revision_1_a_defence_cannot_be_made_of_a_held_action():
    assert asked(delayer_attacked(blow(), revision=1))[0] == "damage"


def test_a_full_defence_dodges_every_attack_with_a_die_fewer_each_time():
    table = declare(scene({"celerity": 2} | VAMPIRE), blow(), blow(), blow(), celerity=2, bo=[FULL])
    for dice in (5, 4, 3):
        table.act("ada")
        score(table, "ada", "attack", 1)
        table.react("bo", "dodge")
        table.roll("bo", "dodge", 6, *[2] * (dice - 1))
    assert (table["bo"]["damage"], table.view["round"]) == (0, 2)


@pytest.mark.parametrize("celerity", [0, 1])
def test_a_full_defence_is_the_rounds_only_action(celerity):
    scene({"celerity": 1} | VAMPIRE).refuses("only_action", "declare", "ada", actions=[FULL, blow()], celerity=celerity)


def test_the_gms_modifier_on_a_dodge_ends_with_it():
    table = begin(blow(), defence=[DODGE])
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge", modifiers=[{"label": "luck", "applies": "stamina", "bonus": 3}])
    score(table, "bo", "dodge", 0)
    score(table, "ada", "damage", 1)
    assert asked(table) == ("soak", 2, 6)
