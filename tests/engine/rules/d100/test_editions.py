"""The options that tell Dark Heresy 2 from Black Crusade."""

import pytest

from support.d100 import MISS, attack, fight, gunner, rule, swordsman, terms

WEARS, THRESHOLD = {"cover_wears": True}, {"fatigue": "threshold"}


@pytest.mark.parametrize(
    ("options", "roll", "die", "cover"), [(WEARS, 45, 3, 4), (WEARS, 45, 2, 5), (WEARS, 50, 9, 5), ({}, 45, 9, 5)]
)
def test_a_hit_on_cover_whose_damage_exceeds_it_takes_a_point_off(options, roll, die, cover):
    table = fight(gunner(), {"cover": 5}, options=options)
    attack(table, roll, die)
    assert table["bo"]["cover"] == cover


@pytest.mark.parametrize(("fatigue", "needs"), [(1, 55), (4, 55), (5, 23 + 10)])
def test_by_threshold_a_characteristic_whose_bonus_is_below_the_fatigue_counts_half(fatigue, needs):
    attack(fight(swordsman(ws=45, state={"fatigue": fatigue}), options=THRESHOLD), MISS, needs=needs)


def test_the_halving_lowers_the_bonus_too():
    table = fight(swordsman(ws=60, state={"fatigue": 5}), options=THRESHOLD)
    attack(table, 70, 6)
    assert terms(table, "damaged") == {"dice": 6, "weapon": 2, "sb": 4, "fatigue": -2, "tb": -4}


def test_by_threshold_one_is_down_above_the_toughness_and_willpower_bonuses():
    table = fight(bo={"wp": 30}, options=THRESHOLD)
    for fatigue, conditions in ((7, []), (8, ["down"])):
        rule(table, "bo", set={"fatigue": fatigue})
        assert table["bo"]["conditions"] == conditions


def test_dh2_sets_four_options_and_each_can_still_be_given():
    options = fight(options={"edition": "dh2", "semi_auto": "literal"}).fight.state.options
    assert (options.degrees, options.semi_auto, options.fatigue) == ("tens", "literal", "threshold")
    assert options.cover_wears and fight(options={"edition": "dh2"}).fight.state.options.semi_auto == "book"


@pytest.mark.parametrize(("kept", "bonus"), [(1, 0), (2, 10), (3, 20)])
def test_each_sustained_power_after_the_first_adds_to_phenomena(kept, bonus):
    powers = {name: {"cost": "free", "sustain": {}} for name in "abc"} | {"flash": {}}
    table = fight({"psy_rating": 3, "powers": powers}, options={"edition": "dh2"})
    for name in "abc"[:kept]:
        table.act("ada", "focus_power", power=name)
        table.roll("ada", "focus", 1)
    table.act("ada", "focus_power", power="flash")
    table.roll("ada", "focus", 22)
    table.roll("ada", "phenomena", 5)
    assert table.events("phenomena")[0]["row"] == 5 + bonus
