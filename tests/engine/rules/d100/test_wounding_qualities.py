"""Qualities that do something more to whoever is hit."""

import pytest

from support.d100 import MISS, attack, fight, gunner, swordsman, terms, wary

UNHURT = {"armour": 20}


def shot(quality, die=5, bo=None):
    """A hit on the body, for the die less 1."""
    table = fight(gunner(quality), bo)
    attack(table, 45, die)
    return table


def turns_lost(table):
    lost = 0
    while True:
        table.give("end_turn", "ada")
        if table.waiting == [("turn", "bo")]:
            return lost
        lost += 1
        table.give("describe")


def test_toxic_tests_toughness_after_a_wound_and_adds_a_d10_that_nothing_reduces():
    table = shot("toxic 2", bo={"armour": 2})
    table.roll("bo", "toxin", 21, needs=20)
    table.roll("bo", "poison", 3)
    assert table["bo"]["damage"] == 2 + 3


@pytest.mark.parametrize(
    ("quality", "bo"),
    [
        *((quality, UNHURT) for quality in ("toxic", "shocking", "crippling 2")),
        *(("toxic", {"traits": [trait]}) for trait in ("daemonic 1", "machine 1")),
    ],
)
def test_some_need_a_wound_and_poison_needs_flesh(quality, bo):
    table = shot(quality, bo=bo)
    assert (table.waiting, table["bo"]["conditions"]) == ([("turn", "ada")], [])


@pytest.mark.parametrize(("roll", "turns"), [(40, 0), (41, 1), (60, 3)])
def test_shocking_stuns_a_turn_per_degree_of_failure(roll, turns):
    table = shot("shocking")
    table.roll("bo", "shock", roll, needs=40)
    assert turns_lost(table) == turns


def test_concussive_stuns_even_the_unharmed():
    table = shot("concussive 1", bo=UNHURT)
    table.roll("bo", "concussion", 45, needs=30)
    assert (table["bo"]["conditions"], turns_lost(table)) == (["stunned"], 2)


@pytest.mark.parametrize(("die", "conditions"), [(5, []), (6, ["prone"])])
def test_concussive_damage_above_the_strength_bonus_floors(die, conditions):
    table = shot("concussive", die)
    table.roll("bo", "concussion", 1, needs=40)
    assert table["bo"]["conditions"] == conditions


def snared(**bo):
    table = fight(gunner("snare 1"), wary(**bo))
    attack(table, 45, end=True)
    table.give("decline", "bo")
    table.roll("ada", "damage", 1)
    table.roll("bo", "snare", 90, needs=bo.get("ag", 40) - 10)
    return table


def test_snare_leaves_the_snared_no_reaction_and_nothing_but_escape():
    table = snared()
    table.refuses("snared", "act", "bo", action="aim")
    table.refuses("snared", "delay", "bo")
    table.next_round()
    attack(table, 45)
    assert table.prompt("roll", "ada")["purpose"] == "damage"


@pytest.mark.parametrize(("sheet", "roll", "conditions"), [({"s": 55}, 45, []), ({"ag": 55}, 46, ["snared"])])
def test_escape_tests_the_better_of_strength_and_agility_at_the_same_penalty(sheet, roll, conditions):
    table = snared(**sheet)
    table.act("bo", "escape")
    table.roll("bo", "escape", roll, needs=45)
    assert (table["bo"]["conditions"], table.view["round"]) == (conditions, 2)


def test_nobody_escapes_from_nothing():
    fight().refuses("not_snared", "act", "ada", action="escape")


def test_crippling_leaves_the_crippled_hurt_by_each_turn_in_which_they_spend_both_halves():
    table = shot("crippling 3")
    table.give("end_turn", "ada")
    table.act("bo", "aim")
    assert table["bo"]["damage"] == 4
    table.act("bo", "move", metres=1)
    assert table["bo"]["damage"] == 4 + 3


@pytest.mark.parametrize(("roll", "left", "taken"), [(3, 2, 0), (5, 0, 0), (8, 0, 3)])
def test_corrosive_eats_the_armour_where_it_hits_and_then_the_flesh(roll, left, taken):
    table = shot("corrosive", bo={"armour": 5})
    table.roll("ada", "corrode", roll)
    armour = table.fight.state.combatants["bo"].sheet.armour
    assert (armour.body, armour.head, table["bo"]["damage"]) == (left, 5, taken)


def test_each_hit_brings_its_test_after_its_own_damage():
    table = fight(gunner("toxic"))
    attack(table, 30, 5, action="semi_auto")
    table.roll("bo", "toxin", 1)
    table.roll("ada", "damage", 5)
    table.roll("bo", "toxin", 1)


def test_the_down_test_nothing():
    assert shot("toxic", bo={"wounds": 1, "minor": True}).events("rolled")[-1]["purpose"] == "damage"


def test_a_free_attack_that_snares_stops_the_mover():
    table = fight({"at": [0, 0]}, wary(swordsman("snare"), at=[1, 0]))
    table.act("ada", "move", to=[-4, 0])
    table.react("bo", "free_attack")
    for id, purpose, face in (("bo", "attack", 45), ("bo", "damage", 1), ("ada", "snare", MISS)):
        table.roll(id, purpose, face)
    assert table["ada"]["at"] == [0, 0]


def test_the_penalty_is_the_attackers_secret():
    table = shot("toxic 2", bo={"player": "ben"})
    table.roll("bo", "toxin", 1)
    assert terms(table) == {"t": 40, "toxic": -20}
    (roll,) = (each for each in table.fight.seat("ben").feed()[-1]["events"] if each["type"] == "rolled")
    assert [term["label"] for term in roll["terms"]] == ["t", "unseen"]
