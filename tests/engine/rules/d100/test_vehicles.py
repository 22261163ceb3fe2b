"""Vehicles and mounts. The truck stands at the origin and faces +x."""

import pytest

from support.d100 import (
    MISS,
    STUBBER,
    attack,
    enlist,
    fight,
    gunner,
    hits,
    locations,
    needed,
    rule,
    swordsman,
    terms,
    wary,
)
from support.ground import wall
from support.scenes import EXAMPLES
from support.table import Table
from turnlog.engine import Refused
from turnlog.events import MemoryStore
from turnlog.replays import audit
from turnlog.table import menu, preview, situation
from turnlog.table.scenes.reading import open_scene

PROFILE = {"armour": {"front": 12, "side": 8, "rear": 4}, "integrity": 20, "speed": 10, "seats": 4}
DRIVER = {"aboard": "a_truck", "seat": "driver", "skills": {"operate": 0}}
GUNNER = {"aboard": "a_truck", "seat": "gunner"}
ARMED = {"weapons": {"stubber": STUBBER | {"arc": 90}}}


def truck(sheet=None, **profile):
    return {"vehicle": PROFILE | profile, "at": [0, 0], "facing": 0} | (sheet or {})


def driving(bo=None, *, ada=None, vehicle=None, **others):
    """Ada is at the wheel."""
    return fight(DRIVER | (ada or {}), bo or gunner(at=[50, 0]), a_truck=vehicle or truck(), **others)


def under_fire(*, to=(10, 0), **given):
    table = driving(**given)
    table.act("ada", "drive", to=list(to))
    if ("turn", "ada") in table.waiting:
        table.give("end_turn", "ada")
    return table


@pytest.mark.parametrize(
    ("roll", "vehicle", "location", "taken"),
    [
        (1, truck(), "motive", 8),
        (4, truck(), "hull", 8),
        (7, truck(), "hull", 8),
        (7, truck(ARMED), "weapon", 8),
        (9, truck(), "hull", 8),
        (9, truck(turret=True), "turret", 0),
    ],
)
def test_a_hit_from_behind_lands_on_a_part_that_it_has(roll, vehicle, location, taken):
    table = under_fire(bo=gunner(at=[-50, 0]), vehicle=vehicle)
    attack(table, roll, 9, by="bo", target="a_truck")
    assert (locations(table), table["a_truck"]["integrity"]) == ([location], 20 - taken)


def test_a_blast_aimed_at_it_meets_the_side_that_faces_the_attacker_and_spares_those_inside():
    table = under_fire(bo=gunner("blast 2", at=[10, 30]))
    attack(table, 40, 9, by="bo", target="a_truck")
    assert (terms(table, "damaged")["side_armour"], table["a_truck"]["damage"], table["ada"]["damage"]) == (-8, 4, 0)


def test_damage_past_its_integrity_is_read_in_the_tables_and_a_held_vehicle_stays_put():
    rows = [{"location": "motive", "row": 2, "text": "An axle goes.", "effect": {"add": ["held"]}}]
    table = under_fire(bo=gunner(at=[-50, 0]), vehicle=truck(integrity=6), options={"criticals": rows})
    attack(table, 1, 9, by="bo", target="a_truck")
    table.next_round()
    assert table.events("row_read")[0]["text"] == "An axle goes."
    table.refuses("held", "act", "ada", action="drive", to=[20, 0])


def test_driving_is_a_half_action_up_to_its_speed_and_a_full_one_to_twice_that():
    table = driving()
    table.refuses("too_far", "act", "ada", action="drive", to=[21, 0])
    table.refuses("too_sharp", "act", "ada", action="drive", to=[-2, 0])
    table.refuses("aboard", "act", "ada", action="move", to=[2, 0])
    table.act("ada", "drive", to=[0, 10])
    assert (table["ada"]["halves"], table["ada"]["at"], table["a_truck"]["facing"]) == (1, [0, 10], 90)
    table.give("undo")
    table.act("ada", "drive", to=[11, 0])
    assert table.waiting == [("turn", "bo")]


@pytest.mark.parametrize(("to", "needs"), [((9, 0), 50), ((10, 0), 40), ((20, 0), 30)])
def test_a_gunner_fires_the_vehicles_gun_unbraced_and_worse_the_faster_it_is_under_way(to, needs):
    table = under_fire(to=to, vehicle=truck(ARMED), ann=GUNNER)
    table.give("end_turn", "bo")
    attack(table, MISS, by="ann", needs=needs)
    assert table["a_truck"]["ammo"] == {"stubber": 39}


def test_a_gun_fires_within_its_arc_and_once_a_round():
    table = driving(vehicle=truck(ARMED), ann=GUNNER, cy={"at": [0, 30]})
    table.refuses("out_of_arc", "act", "ada", action="standard_attack", target="cy", weapon="stubber")
    table.refuses("out_of_arc", "act", "ada", action="suppressing_fire", toward=[0, 30], mode="full")
    attack(table, MISS, weapon="stubber")
    table.give("end_turn", "ada")
    table.give("end_turn", "bo")
    assert "already been fired" in table.refuses("recharging", "act", "ann", action="standard_attack", target="bo")


def test_a_rider_clears_and_reloads_the_vehicles_gun():
    table = driving(vehicle=truck({"weapons": {"stubber": STUBBER | {"reload": 2}}}))
    attack(table, 99)
    assert table["a_truck"]["jammed"] == ["stubber"]
    table.next_round()
    table.act("ada", "unjam")
    table.roll("ada", "unjam", 5)
    table.next_round()
    table.act("ada", "reload")
    assert (table["a_truck"]["ammo"], table["a_truck"]["jammed"], table["ada"]["ammo"]) == ({"stubber": 40}, [], {})


def test_evading_shields_the_vehicle_and_its_riders_until_the_drivers_turn():
    table = driving(vehicle=truck(open=True, manoeuvrability=10))
    table.act("ada", "evade", to=[10, 0])
    table.roll("ada", "evade", 30, needs=50)
    attack(table, MISS, by="bo", target="ada", needs=20)
    table.next_round()
    assert table["a_truck"]["conditions"] == []


def test_flooring_it_is_speeding_and_goes_five_metres_more_a_degree():
    table = driving(gunner(at=[70, 0]))
    table.act("ada", "floor_it")
    table.roll("ada", "floor_it", 20, needs=30)
    table.act("bo", "standard_attack", target="a_truck")
    assert (table["ada"]["at"], needed(table, "bo")) == ([30, 0], 30)


def test_losing_control_is_a_skid_or_a_crash_that_throws_the_riders_of_an_open_vehicle():
    table = driving(vehicle=truck(open=True))
    table.act("ada", "floor_it")
    table.roll("ada", "floor_it", 70)
    table.roll("ada", "lost_control", 5)
    assert (table["a_truck"]["facing"], table["a_truck"]["conditions"]) == (90, [])
    table = driving(vehicle=truck(open=True))
    table.act("ada", "floor_it")
    table.roll("ada", "floor_it", 70)
    table.roll("ada", "lost_control", 6)
    table.roll("ada", "crash", 4, 5)
    ada = table["ada"]
    assert (table["a_truck"]["damage"], ada["damage"], ada["conditions"], "aboard" in ada) == (9, 5, ["prone"], False)


def test_flooring_it_into_a_wall_is_a_crash():
    table = driving()
    table.give("build", walls=[{"id": "wall", "cm": [[1250, -900], [1250, 900]]}])
    table.act("ada", "floor_it")
    table.roll("ada", "floor_it", 35)
    table.roll("ada", "crash", 1, 2)
    assert (table["ada"]["at"], table["ada"]["aboard"], table["a_truck"]["damage"]) == ([12, 0], "a_truck", 3)


def test_a_ram_deals_the_front_armour_and_throws_a_person_back():
    table = driving(wary(swordsman(at=[12, 0])), cy={"at": [5, 0]})
    table.refuses("no_run_up", "act", "ada", action="ram", target="cy")
    table.act("ada", "ram", target="bo")
    table.roll("ada", "ram", 40)
    assert table.prompt("react", "bo")["choices"] == ["dodge"]
    table.give("decline", "bo")
    table.roll("ada", "damage", 2)
    assert (table["bo"]["damage"], table["bo"]["at"], table["a_truck"]["at"]) == (10, [22, 0], [10, 0])


def test_ramming_a_vehicle_from_twice_as_far_hurts_more_and_hurts_both():
    table = driving(truck({"at": [20, 0], "facing": 180}))
    table.act("ada", "ram", target="bo")
    table.roll("ada", "ram", 40)
    table.roll("ada", "damage", 3, 4)
    table.roll("ada", "recoil", 5)
    assert (table["bo"]["damage"], table["a_truck"]["damage"]) == (7, 5)


def test_the_driver_of_a_moving_vehicle_may_jink_less_its_size():
    table = under_fire(ada=wary(), vehicle=truck({"traits": ["size 5"]}))
    attack(table, 20, by="bo", target="a_truck", action="full_auto")
    table.react("ada", "jink")
    table.roll("ada", "jink", 20, needs=30)
    assert (hits(table), table.events("evaded")[0]["left"], table["ada"]["reactions"]) == ([("a_truck", 3)], 1, 0)


def test_a_vehicle_wrecked_on_the_move_crashes_and_shields_nobody():
    table = under_fire(bo=gunner(at=[-50, 0]), vehicle=truck({"minor": True}, integrity=5))
    attack(table, 4, 9, by="bo", target="a_truck")
    table.roll("ada", "crash", 7)
    table.next_round()
    assert (table["a_truck"]["conditions"], table["ada"]["damage"]) == (["down"], 3)
    table.refuses("not_driving", "act", "ada", action="drive", to=[20, 0])


def test_with_its_driver_down_it_runs_on_unless_somebody_takes_the_wheel():
    def next_round(*, rescued):
        table = under_fire(ann=GUNNER)
        rule(table, "ada", add=["down"])
        table.give("end_turn", "bo")
        if rescued:
            table.act("ann", "board", seat="driver")
            table.refuses("driven", "act", "ann", action="drive", to=[12, 0])
        table.next_round()
        return table["ann"]["at"]

    assert (next_round(rescued=False), next_round(rescued=True)) == ([20, 0], [10, 0])


def test_getting_off_a_moving_vehicle_risks_a_fall():
    table = under_fire(ann=GUNNER)
    table.give("end_turn", "bo")
    table.act("ann", "alight")
    table.roll("ann", "leap", 31, needs=30)
    table.roll("ann", "fall", 6)
    assert (table["ann"]["damage"], table["ann"]["conditions"], table["ann"]["halves"]) == (2, ["prone"], 1)


def test_a_closed_vehicle_keeps_its_riders_out_of_a_melee():
    table = driving(swordsman(at=[2, 0]), ada=swordsman())
    table.refuses("enclosed", "act", "ada", action="standard_attack", target="bo")
    table = driving(swordsman(at=[2, 0]), ada=swordsman(), vehicle=truck(open=True))
    attack(table, 50, 5)
    assert table["bo"]["damage"] == 7


def test_a_mount_is_open_and_has_wounds_and_toughness():
    horse = {"vehicle": {"speed": 10}, "at": [0, 0], "wounds": 12, "armour": 1}
    table = under_fire(vehicle=horse)
    attack(table, 1, 9, by="bo", target="a_truck")
    assert (locations(table), table["a_truck"]["damage"], table["a_truck"]["body"].get("closed", False)) == (
        ["head"],
        7,
        False,
    )


@pytest.mark.parametrize("sheet", [{"vehicle": {"armour": 9}}, {"vehicle": PROFILE, "magnitude": 30}])
def test_a_sheet_that_is_half_a_vehicle_is_refused(sheet):
    assert "`vehicle`" in Table("d100").refuses("malformed", "join", id="truck", side="cult", sheet=sheet)


def test_menus_offer_what_the_seat_allows():
    table = driving(gunner(at=[15, 0]), vehicle=truck(ARMED), ada={"player": "ann"})
    offered = {each["name"] for each in menu(table.fight.seat("ann"), "ada") if not each.get("why")}
    assert {"drive", "evade", "floor_it", "ram", "alight", "full_auto"} <= offered
    assert not {"move", "run", "charge", "brace"} & offered


def test_foes_learn_nothing_of_its_figures():
    def seen(**profile):
        table = under_fire(to=(5, 0), bo=gunner(at=[50, 0], player="ben"), vehicle=truck(**profile))
        ben, shot = table.fight.seat("ben"), {"do": "act", "actor": "bo", "action": "semi_auto", "target": "a_truck"}
        return ben.view()["combatants"], menu(ben, "bo"), preview(ben, shot)

    assert seen() == seen(armour=30, integrity=50, speed=20, manoeuvrability=5)


@pytest.mark.parametrize("tactics", ["plain", "steady"])
def test_bots_close_in_and_ram_and_man_the_guns(tactics):
    orders = {"orders": {"react": "never", "tactics": tactics}, "rolls": "seeded"}
    foe = {"at": [35, 0], "wounds": 500, "rolls": "seeded"}
    table = driving(foe, ada=orders, vehicle=truck(ARMED), ann=GUNNER | orders)
    for _ in range(2):
        table.give("auto", "ada")
        table.give("end_turn", "bo")
        table.give("auto", "ann")
        table.next_round()
    done = [(each["actor"], each["action"]["action"], each.get("using")) for each in table.events("acted")]
    assert [action for actor, action, _ in done if actor == "ada"] == ["drive", "ram"]
    assert [using for actor, _, using in done if actor == "ann" and using] == ["stubber"] * 2


def test_a_bot_takes_the_wheel_of_a_moving_vehicle_from_the_fallen():
    table = under_fire(vehicle=truck(ARMED), ann=GUNNER | {"rolls": "seeded"})
    rule(table, "ada", add=["down"])
    table.give("end_turn", "bo")
    table.give("auto", "ann")
    assert (table["ann"]["seat"], table["a_truck"]["ammo"]) == ("driver", {"stubber": 32})


def test_a_stolen_vehicle_draws_the_overwatch_of_its_owners():
    table = driving(wary(gunner(at=[30, 0])), vehicle=truck({"side": "cult"}))
    table.give("end_turn", "ada")
    table.act("bo", "overwatch", toward=[0, 0])
    table.next_round()
    table.act("ada", "drive", to=[10, 0])
    assert table.prompt("react", "bo")["purpose"] == "overwatch"


def test_the_convoy_is_fought_by_bots_and_passes_its_audit():
    store = MemoryStore()
    convoy = open_scene(EXAMPLES / "convoy.toml", store, seed="dust")
    while convoy.state.round < 3:
        convoy.submit({"do": "auto", "actor": convoy.state.waiting[0].actor})
    everybody = convoy.view()["combatants"]
    assert everybody["truck"]["at"] != [48, 2] and everybody["zealots"]["magnitude"] < 40
    assert audit(store).ok


def biker(bo=None, *, walls=(), **profile):
    table = Table("d100")
    if walls:
        table.give("build", walls=walls)
    enlist(table, "a_truck", truck(open=True, **profile))
    enlist(table, "ada", swordsman(**DRIVER), 9)
    enlist(table, "bo", bo or wary(swordsman(at=[8, 0])), 1)
    return table.open()


def test_a_hit_and_run_strikes_in_passing_and_draws_no_free_attack():
    table = biker()
    table.act("ada", "hit_and_run", target="bo", to=[6, 9])
    assert table["a_truck"]["at"] == [6, 0]
    table.roll("ada", "attack", MISS, needs=30)
    table.roll("ada", "handling", 59)
    assert (table["ada"]["at"], table["a_truck"]["facing"], table.waiting) == ([6, 9], 90, [("turn", "bo")])
    assert not table.events("swerved") and audit(table.fight).ok


def test_a_hit_and_run_goes_out_of_control_at_three_degrees():
    table = biker()
    table.act("ada", "hit_and_run", target="bo")
    table.roll("ada", "attack", MISS)
    table.roll("ada", "handling", 60)
    table.roll("ada", "lost_control", 2)
    assert (table["a_truck"]["at"], table.events("swerved")[0]["how"]) == ([16, 0], "skid")


def test_a_hit_and_run_with_no_goal_stops_short_of_a_wall():
    table = biker(walls=[wall("end", (1250, -900), (1250, 900))])
    table.act("ada", "hit_and_run", target="bo")
    table.roll("ada", "attack", MISS)
    table.roll("ada", "handling", 1)
    assert (table["a_truck"]["at"], table["a_truck"]["damage"]) == ([12, 0], 0)


@pytest.mark.parametrize(
    ("table", "fields", "code"),
    [
        (lambda: biker({"at": [13, 0]}), {}, "too_far"),
        (biker, {"to": [17, 0]}, "too_far"),
        (lambda: biker(walls=[wall("end", (1250, -900), (1250, 900))]), {"to": [14, 0]}, "wall_in_the_way"),
        (biker, {"target": "a_truck"}, "out_of_arc"),
        (lambda: driving({"at": [8, 0]}), {}, "enclosed"),
    ],
)
def test_a_hit_and_run_is_refused_before_any_die(table, fields, code):
    command = {"do": "act", "actor": "ada", "action": "hit_and_run", "target": "bo"} | fields
    with pytest.raises(Refused) as refusal:
        table().fight.submit(command)
    assert refusal.value.code == code


def test_only_the_driver_of_an_open_vehicle_is_offered_a_hit_and_run():
    offered = [
        "hit_and_run" in [each["name"] for each in menu(table.fight, "ada")] for table in (biker(), driving(), fight())
    ]
    assert offered == [True, False, False]


def test_a_bot_with_a_blade_and_no_run_up_hits_and_runs():
    table = biker()
    table.give("auto", "ada")
    assert table.events("acted")[0]["action"]["action"] == "hit_and_run"


def test_a_truck_that_was_taken_from_the_foe_is_no_foe():
    own, taken = (driving({"hidden": True}, vehicle=truck({"side": side})) for side in ("acolytes", "cult"))
    assert situation(taken.fight, "ada") == situation(own.fight, "ada")
