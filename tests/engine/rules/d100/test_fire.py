"""Sprays, flame, and being on fire."""

import pytest

from support.d100 import FLAMER, attack, fight, gunner, having, locations, rule, wary
from turnlog.table import preview

SPRAYER = gunner("spray", gun=FLAMER, at=[0, 0])


def test_spray_has_all_in_its_cone_test_agility_at_once_and_hits_the_rest_past_cover():
    others = {"ann": {"at": [5, 1]}, "cy": {"at": [20, 0]}, "di": {"at": [10, 3]}, "ed": {"at": [21, 0]}}
    table = fight(SPRAYER, wary(at=[10, 0], cover=8), **others)
    table.act("ada", "standard_attack", target="bo")
    assert table.waiting == [("roll", "bo"), ("roll", "ann"), ("roll", "cy")]
    for id, roll in (("cy", 40), ("ann", 41), ("bo", 99)):
        table.roll(id, "avoid", roll, needs=40)
    table.roll("ada", "damage", 3)
    assert [table[id]["damage"] for id in ("bo", *others)] == [3, 3, 0, 0, 0]
    assert (locations(table), table["ada"]["ammo"], table["ada"]["jammed"]) == (["body"] * 2, {"gun": 5}, [])


def test_without_positions_a_spray_catches_the_target_and_spread():
    table = fight(gunner("spray", gun=FLAMER), cy={}, di={})
    table.act("ada", "standard_attack", target="bo", spread=["cy"])
    assert table.waiting == [("roll", "bo"), ("roll", "cy")]


def test_a_9_on_its_damage_jams_it_afterwards():
    table = fight(SPRAYER, {"at": [10, 0]})
    table.act("ada", "standard_attack", at=[5, 0])
    table.roll("bo", "avoid", 90)
    table.roll("ada", "damage", 9)
    assert (table["bo"]["damage"], table["ada"]["jammed"]) == (9, ["gun"])


def test_a_spray_reaches_its_range_and_no_further():
    table = fight(SPRAYER, {"at": [21, 0]})
    table.refuses("out_of_range", "act", "ada", action="standard_attack", target="bo")
    table.refuses("no_zone", "act", "ada", action="standard_attack", at=[0, 0])


def test_a_preview_draws_the_cone():
    table = fight(SPRAYER, {"at": [10, 0]}, cy={"at": [15, 1]})
    seen = preview(table.fight, {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"})
    assert seen["area"] == {"shape": "cone", "at": [0, 0], "toward": [10, 0], "degrees": 30, "radius": 20}
    assert (seen["caught"], seen["warnings"]) == (["bo", "cy"], [])


@pytest.mark.parametrize(("roll", "conditions"), [(40, []), (41, ["burning"])])
def test_flame_sets_whoever_is_hit_on_fire_even_unharmed(roll, conditions):
    table = fight(gunner("flame"), {"armour": 20})
    attack(table, 45, 5)
    table.roll("bo", "ignite", roll, needs=40)
    assert table["bo"]["conditions"] == conditions


def test_those_whom_a_flamer_hits_test_against_the_fire_together():
    table = fight(gunner("spray", "flame", gun=FLAMER), cy={})
    table.act("ada", "standard_attack", target="bo", spread=["cy"])
    for id, purpose, face in (("bo", "avoid", 90), ("cy", "avoid", 90), ("ada", "damage", 2)):
        table.roll(id, purpose, face)
    assert [(each["actor"], each["purpose"]) for each in table.view["waiting"]] == [("bo", "ignite"), ("cy", "ignite")]


@pytest.mark.parametrize(("roll", "next"), [(30, "ada"), (31, "bo")])
def test_burning_hurts_past_armour_tires_and_may_cost_the_turn(roll, next):
    table = fight(having("burning") | {"armour": 8})
    table.roll("ada", "burn", 7)
    table.roll("ada", "panic", roll, needs=40 - 10)
    assert (table["ada"]["damage"], table["ada"]["fatigue"], table["ada"]["conditions"]) == (3, 1, ["burning"])
    assert table.waiting == [("turn", next)]


def test_panicking_costs_the_turn():
    assert fight(having("panicking")).waiting == [("turn", "bo")]


@pytest.mark.parametrize(("roll", "conditions"), [(20, ["prone"]), (21, ["burning", "prone"])])
def test_extinguish_takes_the_turn_and_leaves_one_prone(roll, conditions):
    table = fight()
    table.refuses("not_burning", "act", "ada", action="extinguish")
    rule(table, "ada", add=["burning"])
    table.act("ada", "extinguish")
    table.roll("ada", "extinguish", roll, needs=20)
    assert (table["ada"]["conditions"], table.waiting) == (conditions, [("turn", "bo")])


def test_auto_puts_the_fire_out_first():
    table = fight()
    rule(table, "ada", add=["burning"])
    table.give("auto", "ada")
    assert [each["action"]["action"] for each in table.events("acted")] == ["extinguish"]
