"""What tables and weapons leave behind: blood loss, useless limbs, lost characteristics, shock, snares and rage."""

import pytest

from support.d100 import MISS, PISTOL, RIFLE, SWORD, attack, fight, gunner, having, needed, swordsman, talented, wary
from turnlog.replays import explain

DH2 = {"edition": "dh2"}
OLD = {"revision": 2}


def test_bleeding_tires_until_it_is_staunched():
    table = fight(having("hémorragie") | {"skills": {"medicae": 10}})
    table.act("ada", "staunch")
    table.roll("ada", "staunch", 30, needs=40 + 10 - 10 - 10)
    assert (table["ada"]["fatigue"], table["ada"]["conditions"]) == (1, [])
    table.refuses("not_bleeding", "act", "bo", action="staunch")


def test_a_row_makes_useless_the_limb_that_was_hit():
    table = fight(gunner(), {"wounds": 1}, options={"criticals": [{"row": 1, "to": 7, "effect": {"add": ["useless"]}}]})
    attack(table, 12, 5)
    assert table["bo"]["conditions"] == ["useless_left_arm"]


@pytest.mark.parametrize(
    ("arm", "gun", "needs"),
    [("useless_right_arm", PISTOL, 30), ("useless_left_arm", PISTOL, 50), ("useless_left_arm", RIFLE, 30)],
)
def test_a_useless_arm_hinders_what_it_would_hold(arm, gun, needs):
    attack(fight(gunner(gun=gun) | having(arm)), MISS, needs=needs)


def test_one_arm_holds_no_second_weapon_and_none_holds_none():
    pair = talented("two_weapon_wielder", weapons={"a": SWORD, "b": SWORD})
    blow = {"action": "standard_attack", "target": "bo"}
    fight(pair | having("useless_left_arm")).refuses("useless_limb", "act", "ada", **blow, off_hand="b")
    armless = fight(pair | having("useless_left_arm", "useless_right_arm"))
    armless.refuses("useless_limb", "act", "ada", **blow, weapon="a")


@pytest.mark.parametrize(("legs", "most"), [(["useless_right_leg"], 4), (["useless_right_leg", "useless_left_leg"], 2)])
def test_a_useless_leg_halves_the_pace_and_cannot_run(legs, most):
    table = fight(having(*legs))
    table.refuses("useless_limb", "act", "ada", action="run", metres=1)
    table.refuses("too_far", "act", "ada", action="move", metres=most + 1)
    table.act("ada", "move", metres=most)


def test_a_lost_characteristic_lowers_its_tests_and_its_bonus():
    table = fight(gunner())
    table.give("apply", targets=["ada", "bo"], reason="a wound", change={"lost_bs": 7, "lost_t": 11})
    attack(table, 40, 5, needs=43)
    assert table["bo"]["damage"] == 5 + 3 - 2
    assert "lost_ws" not in table["bo"]


def test_losses_insanity_and_corruption_carry_over():
    state = {"lost_t": 3, "insanity": 4, "corruption": 5}
    assert fight({"state": state}).fight.roster()[0]["state"] == state


def test_the_damage_of_a_rows_outcome_brings_no_further_row():
    row = {"row": 1, "to": 999, "text": "Ouch", "outcomes": [{"damage": {"amount": 1, "direct": True}}]}
    table = fight(gunner(), {"wounds": 1}, options={"criticals": [row]})
    attack(table, 45, 5)
    assert (len(table.events("row_read")), table["bo"]["damage"]) == (1, 5)


def test_shocking_in_dh2_stuns_half_as_long_and_tires():
    table = fight(swordsman("shocking"), options=DH2)
    attack(table, 45, 5)
    table.roll("bo", "shock", 65)
    assert table["bo"]["fatigue"] == 1
    assert table.events("effect_started")[-1]["effect"]["until"]["round"] == 2


def test_snapping_out_as_a_turn_begins_ends_all_that_the_row_of_shock_brought():
    rows = [{"row": 1, "to": 100, "effect": {"add": ["shaken", "helpless"]}}]
    table = fight({}, {"traits": ["fear 2"]}, options={"shock": rows})
    table.roll("ada", "fear", 55)
    table.roll("ada", "shock", 99)
    assert (sorted(table["ada"]["conditions"]), table.waiting) == (["helpless", "shaken"], [("turn", "bo")])
    table.next_round()
    table.roll("ada", "fear", 20, needs=40 - 10 - 10)
    assert (table["ada"]["conditions"], table.waiting) == ([], [("turn", "ada")])


def test_the_blinded_parry_at_minus_30():
    table = fight(swordsman(), wary(swordsman()) | having("blinded"))
    attack(table, 5)
    table.react("bo", "parry")
    assert needed(table, "bo") == 10


def test_the_helpless_cannot_get_out_of_a_spray():
    table = fight(gunner("spray"), having("unconscious"))
    table.act("ada", "standard_attack", target="bo")
    assert table.prompt("roll", "ada")["purpose"] == "damage"


@pytest.mark.parametrize(
    ("ada", "bo", "why"), [({"hidden": True}, {}, "came from hiding"), ({}, having("unconscious"), "unconscious")]
)
def test_it_is_explained_why_the_ambushed_and_the_unconscious_do_not_dodge(ada, bo, why):
    table = fight(gunner(**ada), wary(bo))
    attack(table, 45, 5)
    text = explain(table.fight, table.fight.seq)
    assert why in text
    assert "half move" not in text


@pytest.mark.parametrize(("options", "asked"), [({}, ("damage", 2)), (OLD, ("attack", 1))])
def test_the_snared_are_hit_as_the_helpless_are(options, asked):
    table = fight(swordsman(), having("snared"), options=options)
    table.act("ada", "standard_attack", target="bo")
    prompt = table.prompt("roll", "ada")
    assert (prompt["purpose"], prompt["count"]) == asked


@pytest.mark.parametrize(("options", "left"), [({}, 0), (OLD, 1)])
def test_twin_linked_takes_twice_as_long_to_reload(options, left):
    table = fight(gunner("twin_linked", gun=PISTOL), options=options)
    table.act("ada", "reload")
    assert table["ada"]["halves"] == left


@pytest.mark.parametrize(
    "action", [{"action": "move", "to": [-2, 0]}, {"action": "defensive_stance"}, {"action": "disengage", "to": [1, 0]}]
)
def test_the_frenzied_do_not_retreat(action):
    ada, bo = having("frenzied") | {"at": [0, 0]}, {"at": [9, 0]}
    fight(ada, bo).refuses("frenzied", "act", "ada", **action)
    fight(ada, bo).act("ada", **action, anyway=True)
    fight(ada, bo, options=OLD).act("ada", **action)


def test_the_frenzied_do_not_flee():
    table = fight(having("frenzied", "fleeing") | {"at": [0, 0]}, {"at": [9, 0]})
    table.act("ada", "move", to=[4, 0])
    assert table["ada"]["at"] == [4, 0]


def test_an_effect_can_grant_a_pace():
    table = fight()
    table.give("apply", targets=["ada"], reason="wings", effect={"grants": {"pace": 9}, "rounds": 1})
    table.act("ada", "move", metres=18)
    table.next_round()
    table.refuses("too_far", "act", "ada", action="move", metres=9)
