"""Where two rules meet."""

import json

import pytest

from support.d100 import FLAMER, MISS, attack, earliest, fight, gunner, having, rule, swordsman, talented, wary
from turnlog.replays import explain, narrate
from turnlog.table import preview, updates


def test_letting_go_leaves_a_declared_turn_its_attack():
    table, punch = fight(options={"order": "passes"}), {"action": "standard_attack", "target": "bo"}
    table.declare("ada", punch | {"grab": True})
    table.declare("bo")
    table.act("ada")
    table.roll("ada", "attack", 20)
    table.next_round()
    table.declare("ada", {"action": "grapple", "move": "release"}, punch)
    table.declare("bo")
    table.act("ada")
    table.act("ada")
    table.roll("ada", "attack", 20)
    table.roll("ada", "damage", 5)
    assert table["bo"]["damage"] == 2


@pytest.mark.parametrize(("qualities", "jammed"), [(["spray"], ["gun"]), (["spray", "reliable"], [])])
def test_a_reliable_spray_never_jams(qualities, jammed):
    table = fight(gunner(*qualities, gun=FLAMER))
    table.act("ada", "standard_attack", target="bo")
    table.roll("bo", "avoid", MISS)
    table.roll("ada", "damage", 9)
    assert table["ada"]["jammed"] == jammed


@pytest.mark.parametrize(("fatigue", "bears"), [("flat", 5), ("threshold", 10)])
def test_a_frenzy_raises_the_fatigue_that_one_can_bear(fatigue, bears):
    table = fight(None, having("frenzied"), options={"fatigue": fatigue})
    rule(table, "bo", set={"fatigue": bears})
    assert "down" not in table["bo"]["conditions"]
    rule(table, "bo", set={"fatigue": bears + 1})
    assert "down" in table["bo"]["conditions"]


@pytest.mark.parametrize(("rules", "needs"), [(earliest, 40), (fight, 30)])
def test_a_modifier_given_with_a_condition_adds_to_the_conditions_own_rule(rules, needs):
    table = rules()
    rule(table, "ada", add=["shaken"], modifiers=[{"label": "fear", "bonus": -10}], rounds=2)
    attack(table, MISS, needs=needs)


@pytest.mark.parametrize(("start", "conditions"), [([10, 3], ["pinned", "prone"]), ([10, 7], ["pinned"])])
def test_whoever_is_pinned_before_their_first_step_has_not_moved(start, conditions):
    table = fight(wary(gunner(at=[0, 0])), {"at": start})
    table.act("ada", "overwatch", mode="semi", toward=[10, 0])
    table.act("bo", "move", to=[10, 0])
    table.react("ada", "fire")
    table.roll("ada", "attack", MISS)
    table.roll("bo", "pinning", MISS)
    table.roll("bo", "recover", MISS)
    assert table["bo"]["conditions"] == conditions


def test_a_move_that_a_free_attack_stops_earns_no_momentum():
    table = fight({"at": [0, 0]}, wary(swordsman("concussive", at=[1, 0])))
    table.act("ada", "move", to=[-3, 0])
    table.react("bo", "free_attack")
    table.roll("bo", "attack", 45)
    table.roll("bo", "damage", 8)
    table.roll("ada", "concussion", 5)
    table.act("ada", "knock_down", target="bo")
    table.roll("ada", "knock_down", MISS, needs=40)
    assert table["ada"]["at"] == [0, 0]


def test_a_roll_that_a_talent_brings_does_not_name_it_to_foes():
    table = fight(swordsman(player="ana"), talented("iron_jaw"))
    attack(table, 10, action="stun")
    table.roll("ada", "stun", 9)
    table.roll("bo", "resist", 1)
    seat = table.fight.seat("ana")
    waiting = [seat.view(), seat.snapshot().awaited, preview(seat, {"do": "end_turn", "actor": "ada"})]
    assert table.prompt("roll", "bo")["purpose"] == "iron_jaw"
    seq = table.give("roll", "bo").seq
    told = json.dumps([waiting, seat.feed(), narrate(seat), explain(seat, seq), updates(seat)])
    assert "jaw" not in told and "shrug_off" in told
    assert explain(seat, seq).count("seeded dice, verified") == 1


@pytest.mark.parametrize(
    ("rules", "bystander", "spot"),
    [
        (fight, {}, [9, -1]),
        (fight, {"hidden": True}, [9, 0]),
        (fight, having("down"), [9, 0]),
        (earliest, {}, [9, 0]),
    ],
)
def test_a_charge_ends_beside_whoever_is_seen_to_stand_in_its_way(rules, bystander, spot):
    table = rules({"at": [0, 0]}, {"at": [10, 0]}, ann={"at": [9, 0]} | bystander)
    attack(table, MISS, action="charge")
    assert (table["ada"]["at"], table.events("moved")[-1]["metres"]) == (spot, 9)


@pytest.mark.parametrize("tactics", ["plain", "reckless"])
@pytest.mark.parametrize("metres", [3, 10, 40])
def test_a_mob_that_auto_sends_at_one_foe_spreads_out(tactics, metres):
    mob = {id: swordsman(at=[metres, 0], orders={"tactics": tactics}) for id in ("bo", "cy", "di")}
    table = fight({"at": [0, 0], "wounds": 500}, options={"rolls": "seeded"}, **mob)
    table.give("end_turn", "ada")
    while table.view["phase"] == "resolution":
        table.give("auto", table.waiting[0][1])
    assert len({tuple(table[id]["at"]) for id in mob}) == 3
