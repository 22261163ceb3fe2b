"""The traits of creatures."""

import pytest

from support.d100 import MISS, attack, contest, fight, gunner, having, needed, rule, swordsman, terms
from support.ground import among
from turnlog.table import preview


def creature(*traits, **fields):
    return {"traits": list(traits)} | fields


@pytest.mark.parametrize(
    ("size", "needs", "pace"), [("size 4", 50, 4), ("enormous", 70, 6), ("size 2", 30, 2), ("size 0", 10, 1)]
)
def test_size_changes_how_easily_one_is_hit_and_how_far_one_moves(size, needs, pace):
    table = fight(swordsman(), creature(size))
    attack(table, MISS, needs=needs, end=True)
    table.refuses("too_far", "act", "bo", action="disengage", metres=pace + 1)
    table.act("bo", "disengage", metres=pace)


def test_a_foes_size_is_plain_to_see_and_its_other_traits_are_not():
    table = fight(swordsman(player="ann"), creature("hulking", "fear 1", "daemonic 3", talents=["combat_master"]))
    table.roll("ada", "fear", 1)
    ann = table.fight.seat("ann")
    assert ann.snapshot().state.combatants["bo"].sheet.traits == ("size 5", "fear 1")
    assert (
        preview(ann, {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"})["roll"]["threshold"]
        == 60
    )


def test_fear_is_tested_once_for_the_worst_foe_in_sight():
    others = {"cy": creature("fear 2"), "di": creature("fear 4", hidden=True), "ann": creature("fear 4", "fearless")}
    table = fight(
        {}, creature("fear 1", "fearless"), **{id: each | {"talents": ["fearless"]} for id, each in others.items()}
    )
    table.roll("ada", "fear", 30, needs=30)
    table.next_round()
    assert (table.waiting, table["ada"]["conditions"]) == ([("turn", "ada")], [])


def test_a_worse_fear_that_appears_is_tested_anew():
    table = fight({}, creature("fear 1"), cy=creature("fear 3", hidden=True))
    table.roll("ada", "fear", 1, needs=40)
    rule(table, "cy", set={"hidden": False})
    table.next_round()
    table.roll("ada", "fear", 1, needs=20)


@pytest.mark.parametrize(("roll", "conditions"), [(20, []), (21, ["shaken"])])
def test_the_shaken_are_at_minus_10_until_they_pass_as_a_turn_ends(roll, conditions):
    table = fight(gunner(), creature("fear 2"))
    table.roll("ada", "fear", 31)
    attack(table, MISS, needs=40, end=True)
    table.roll("ada", "fear", roll, needs=40 - 10 - 10)
    assert table["ada"]["conditions"] == conditions


@pytest.mark.parametrize("trait", ["fearless", "from_beyond"])
def test_the_fearless_and_those_from_beyond_test_against_neither_fear_nor_pinning(trait):
    table = fight(gunner() | creature("fear 4"), creature(trait))
    table.act("ada", "suppressing_fire", mode="full", targets=["bo"])
    table.roll("ada", "attack", MISS)
    assert table.waiting == [("turn", "bo")]


@pytest.mark.parametrize("trait", ["daemonic", "natural_armour", "machine"])
def test_daemonic_natural_armour_and_machine_each_take_their_rating_off(trait):
    table = fight(gunner(), creature(f"{trait} 3", armour=1))
    attack(table, 50, 9)
    assert (terms(table, "damaged")[trait], table["bo"]["damage"]) == (-3, 9 + 3 - 1 - 3 - 4)


@pytest.mark.parametrize(("trait", "taken"), [("daemonic 3", 5), ("natural_armour 3", 8)])
def test_penetration_goes_through_a_hide_but_not_through_a_daemons_toughness(trait, taken):
    table = fight({"weapons": {"gun": {"class": "basic", "damage": "12", "pen": 5}}}, creature(trait))
    attack(table, 45)
    assert table["bo"]["damage"] == taken


def test_a_power_ignores_daemonic():
    table = fight({"psy_rating": 1, "powers": {"bolt": {"damage": "9"}}}, creature("daemonic 3"))
    table.act("ada", "focus_power", power="bolt", target="bo")
    table.roll("ada", "focus", 45)
    assert table["bo"]["damage"] == 5


@pytest.mark.parametrize(("die", "taken"), [(6, 6), (9, 7)])
def test_natural_weapons_deal_a_primitive_d10(die, taken):
    table = fight(creature("natural_weapons"))
    attack(table, 45, die)
    assert table["bo"]["damage"] == taken


@pytest.mark.parametrize(("action", "taken"), [("charge", 10), ("standard_attack", 7)])
def test_brutal_charge_adds_to_a_charges_damage(action, taken):
    table = fight(swordsman() | creature("brutal_charge 3"))
    attack(table, 45, 5, action=action)
    assert table["bo"]["damage"] == taken


@pytest.mark.parametrize(("action", "needs"), [("knock_down", 60), ("feint", 40)])
def test_the_sturdy_resist_a_knock_down_at_plus_20(action, needs):
    table = fight({}, creature("sturdy"))
    contest(table, action, 50, 99)
    assert table.events("rolled")[-1]["threshold"] == needs


def test_the_sturdy_resist_a_hold_at_plus_20():
    table = fight({}, creature("sturdy"))
    attack(table, 20, grab=True)
    table.next_round()
    table.act("ada", "grapple", move="throw")
    table.roll("ada", "grapple", 50)
    assert needed(table, "bo") == 60


@pytest.mark.parametrize(("before", "roll", "after"), [(5, 40, 2), (5, 41, 5), (1, 40, 0)])
def test_regeneration_heals_on_a_toughness_test_as_the_turn_begins(before, roll, after):
    table = fight(creature("regeneration 3", state={"damage": before}))
    table.roll("ada", "regenerate", roll, needs=40)
    assert table["ada"]["damage"] == after


def test_the_unhurt_do_not_roll_to_regenerate():
    assert fight(creature("regeneration 3")).waiting == [("turn", "ada")]


@pytest.mark.parametrize(("traits", "needs"), [([], 20), (["dark_sight"], 50), (["Photo-Visor"], 50)])
def test_dark_sight_takes_away_the_penalty_for_the_dark(traits, needs):
    table = among([], (0, 0), (2, 0), own=gunner(traits=traits), light="dark")
    table.act("ada", "standard_attack", target="bo")
    assert needed(table) == needs + 30  # at point blank


def test_bleeding_tires_as_each_turn_begins():
    table = fight(having("bleeding"))
    table.next_round()
    assert table["ada"]["fatigue"] == 2
