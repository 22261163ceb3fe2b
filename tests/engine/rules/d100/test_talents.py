"""The talents that change a number, or give a second chance."""

import pytest

from support.d100 import MISS, STUBBER, attack, enlist, fight, gunner, swordsman, talented, terms, wary
from support.table import Table

HEAD = {"action": "called_shot", "location": "head"}


@pytest.mark.parametrize(
    ("talents", "who", "fields", "needs"),
    [
        (["berserk_charge"], swordsman(), {"action": "charge"}, 70),
        (["berserk_charge"], swordsman(), {}, 50),
        (["marksman"], gunner(), {"metres": 100}, 50),
        (["marksman"], gunner(), {"metres": 160}, 50),
        (["marksman"], gunner(), {"metres": 10}, 60),
        (["deadeye_shot"], gunner(), HEAD, 30),
        (["deadeye_shot"], swordsman(), HEAD, 20),
        (["sure_strike"], swordsman(), HEAD, 30),
        (["sure_strike"], gunner(), HEAD, 20),
        (["precision_killer"], gunner(), HEAD, 40),
        (["precision_killer", "sure_strike", "deadeye_shot"], swordsman(), HEAD, 40),
        (["precision_killer", "deadeye_shot", "takedown"], gunner(), {}, 50),
        (["precision_killer_melee"], swordsman(), HEAD, 40),
        (["precision_killer_melee"], gunner(), HEAD, 20),
        (["precision_killer_ranged", "precision_killer"], gunner(), HEAD, 40),
        (["precision_killer_ranged"], swordsman(), HEAD, 20),
        (["takedown"], swordsman(), {"action": "stun"}, 40),
        (["bulging_biceps"], gunner(gun=STUBBER), {}, 50),
        (["bulging_biceps"], gunner(), {}, 50),
    ],
)
def test_a_talent_eases_its_own_kind_of_attack_and_no_other(talents, who, fields, needs):
    attack(fight(talented(*talents, who=who)), MISS, needs=needs, **fields)


@pytest.mark.parametrize(
    ("ada", "bo", "friends", "needs"),
    [
        (["double_team"], [], 0, 50),
        (["double_team"], [], 1, 70),
        (["double_team"], [], 2, 80),
        ([], ["combat_master"], 2, 50),
        (["double_team"], ["combat_master"], 1, 50),
    ],
)
def test_double_team_adds_to_outnumbering_and_combat_master_cancels_all_of_it(ada, bo, friends, needs):
    others = {f"a{n}": {"at": [2, n]} for n in range(friends)}
    attack(fight(talented(*ada, at=[0, 0]), talented(*bo, at=[1, 0]), **others), MISS, needs=needs)


@pytest.mark.parametrize(("who", "talent", "more"), [(swordsman(), "crushing_blow", 3), (gunner(), "mighty_shot", 2)])
def test_crushing_blow_and_mighty_shot_add_half_a_bonus_rounded_up(who, talent, more):
    table = fight(talented("crushing_blow", "mighty_shot", who=who, ws=50, bs=40))
    attack(table, 45, 5)
    assert {label: n for label, n in terms(table, "damaged").items() if "_" in label} == {talent: more}


def test_mighty_shot_adds_nothing_to_a_power():
    table = fight(talented("mighty_shot", psy_rating=1, powers={"bolt": {"damage": "9"}}))
    table.act("ada", "focus_power", power="bolt", target="bo")
    table.roll("ada", "focus", 45)
    assert table["bo"]["damage"] == 5


@pytest.mark.parametrize(
    ("action", "fields", "needs"),
    [("run", {"metres": 9}, 10), ("charge", {"target": "cy"}, 10), ("move", {"metres": 8}, 50)],
)
def test_hard_target_is_20_harder_to_shoot_after_a_charge_or_run_until_the_next_turn(action, fields, needs):
    table = fight(talented("hard_target", rolls="seeded", ws=0), gunner(), cy={})
    table.act("ada", action, **fields)
    attack(table, MISS, by="bo", target="ada", needs=needs)
    table.next_round()
    assert "weaving" not in [effect["name"] for effect in table["ada"]["effects"]]


def test_step_aside_gives_one_more_reaction_each_round():
    table = fight(
        talented("step_aside", orders={"react": "defend"}, rolls="seeded"), gunner(), cy=gunner(), di=gunner()
    )
    table.give("end_turn", "ada")
    for id, left in (("bo", 1), ("cy", 0), ("di", 0)):
        attack(table, 45, by=id, target="ada")
        assert table["ada"]["reactions"] == left
        while table.waiting[0][0] == "roll":
            table.give("roll", id)
        table.give("end_turn", id)
    assert (len(table.events("reacted")), table["ada"]["reactions"]) == (2, 2)


@pytest.mark.parametrize(("roll", "stunned"), [(40, False), (41, True)])
def test_iron_jaw_shrugs_off_a_stun_on_a_toughness_test(roll, stunned):
    table = fight(swordsman(), talented("iron_jaw"))
    attack(table, 10, action="stun")
    for id, purpose, face in (("ada", "stun", 9), ("bo", "resist", 1), ("bo", "iron_jaw", roll)):
        table.roll(id, purpose, face)
    assert ("stunned" in table["bo"]["conditions"], table["bo"]["fatigue"]) == (stunned, 1)


@pytest.mark.parametrize(("before", "after"), [(0, 8), (22, 30), (23, 31), (25, 31), (28, 32), (31, 35)])
def test_true_grit_takes_the_toughness_bonus_off_damage_past_wounds_but_leaves_1(before, after):
    table = fight(gunner(), talented("true_grit", state={"damage": before}))
    attack(table, 45, 9)
    assert table["bo"]["damage"] == after


@pytest.mark.parametrize(("rolls", "conditions"), [([20], []), ([21, 20], []), ([21, 21], ["pinned"])])
def test_nerves_of_steel_rolls_a_failed_pinning_test_again_once(rolls, conditions):
    table = fight(gunner(), talented("nerves_of_steel"))
    table.act("ada", "suppressing_fire", mode="full", targets=["bo"])
    for roll in rolls:
        table.roll("bo", "pinning", roll, needs=20)
    assert (table.waiting, table["bo"]["conditions"]) == ([("roll", "ada")], conditions)


@pytest.mark.parametrize(
    ("talent", "faces", "initiative"),
    [("paranoia", [3], 9), ("lightning_reflexes", [3, 8], 12), ("lightning_reflexes", [8, 3], 12)],
)
def test_paranoia_and_lightning_reflexes_help_initiative(talent, faces, initiative):
    table = Table("d100", revision=3)
    enlist(table, "ada", talented(talent))
    table.give("start")
    table.roll("ada", "initiative", *faces)
    assert table["ada"]["initiative"] == initiative


@pytest.mark.parametrize(("order", "kind"), [("turns", "turn"), ("passes", "declare")])
@pytest.mark.parametrize(("roll", "alert"), [(40, True), (41, False)])
def test_rapid_reaction_cancels_surprise_before_anybody_acts_or_declares(order, kind, roll, alert):
    table = fight(wary(talented("rapid_reaction", surprised=True)), options={"order": order})
    table.roll("ada", "alert", roll, needs=40)
    assert ((kind, "ada") in table.waiting, table["ada"]["reactions"]) == (alert, int(alert))
