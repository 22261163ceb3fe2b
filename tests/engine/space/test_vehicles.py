"""Size, riding and facing, as any game has them, and driving in `pool`. Ada drives a car that reaches 1 m."""

import pytest

from support import pool
from support.ground import wall
from support.table import Table
from turnlog.engine import Encounter
from turnlog.engine.ruleset import LANGUAGES, ahead, bearing
from turnlog.replays import audit, narrate, simulate
from turnlog.table import menu

CAR = {"armour": {"front": 3, "side": 2, "rear": 1}, "speed": 30, "seats": 2}
ABLE = {"traits": {"dexterity": 3, "drive": 2, "firearms": 2}, "weapons": pool.WEAPONS}
CHASE, OUTRUN = {"action": "chase", "target": "van"}, {"action": "outrun"}


def parked(bo=(20, 0), walls=(), van=None, rolls="table", **car):
    table = Table("pool", declare_order="free", rolls=rolls)
    walls and table.give("build", walls=list(walls))
    table.join("car", "kindred", {"vehicle": CAR | car}, at=[0, 0])
    table.join("ada", "kindred", ABLE, aboard="car", initiative=9, player="ann")
    table.join("cy", "kindred", ABLE, aboard="car", initiative=8)
    van and table.join("van", "hunters", {"vehicle": CAR}, at=van)
    table.join("bo", "hunters", ABLE, initiative=1, player="ben", **{"aboard": "van"} if van else {"at": list(bo)})
    return table.open()


def places(table, *ids):
    return [table[id]["at"] for id in ids]


@pytest.mark.parametrize("degrees", [0, 1, 30, 45, 90, 133, 180, 225, 270, 359])
def test_a_bearing_leads_back_to_its_place(degrees):
    assert bearing((5, -7), ahead((5, -7), degrees, 1_000)) == degrees


def test_riders_go_with_their_vehicle_which_has_no_turn_and_faces_the_way_it_went():
    table = parked()
    assert [(table[id]["seat"], table[id]["at"]) for id in ("ada", "cy")] == [("driver", [0, 0]), ("passenger", [0, 0])]
    table.refuses("cannot_act", "declare", "car", actions=[])
    table.refuses("not_driving", "declare", "cy", actions=[{"action": "drive", "to": [0, 9]}])
    table.refuses("aboard", "declare", "cy", actions=[{"action": "move", "to": [0, 9]}])
    table.refuses("too_far", "declare", "ada", actions=[{"action": "drive", "to": [0, 31]}])
    pool.declare(table, {"action": "drive", "to": [0, 30]}).act("ada")
    assert (places(table, "car", "ada", "cy"), table["car"]["facing"]) == ([[0, 30]] * 3, 90)
    assert "car" not in table.view["order"] and audit(table.fight).ok
    table.give("undo")
    assert (places(table, "car", "cy"), table["car"]["facing"]) == ([[0, 0]] * 2, 0)


@pytest.mark.parametrize(
    ("fields", "sheet", "told"),
    [
        ({"aboard": "car"}, {}, "is full"),
        ({"aboard": "cat"}, {}, "no such vehicle"),
        ({"aboard": "bo"}, {}, "no vehicle"),
        ({"seat": "driver"}, {}, "aboard` nothing"),
        ({"aboard": "new"}, {"vehicle": {}}, "aboard itself"),
        ({"aboard": "car"}, {"vehicle": {}}, "too big"),
    ],
)
def test_a_seat_that_cannot_be_is_refused_with_its_reason(fields, sheet, told):
    assert told in parked().refuses("cannot_board", "join", id="new", side="kindred", sheet=sheet, **fields)


@pytest.mark.parametrize(("bo", "dice"), [((9, 0), 3), ((0, -9), 2), ((-9, 2), 1)])
def test_a_shot_meets_the_side_that_faces_it_and_the_driver_dodges_with_drive(bo, dice):
    table = pool.declare(parked(bo), pool.DODGE, bo=[pool.blow("pistol", "car")])
    table.act("bo")
    pool.score(table, "bo", "attack", 2)
    table.react("ada", "dodge")
    table.roll("ada", "dodge", 9, 2, 2, 2, 2)
    pool.score(table, "bo", "damage", 4)
    assert pool.asked(table) == ("soak", dice, 6)


def test_a_closed_vehicle_shields_its_riders_from_shots_and_blasts_until_it_is_a_wreck():
    table = pool.declare(parked((3, 0)), bo=[pool.blow("pistol", "ada")])
    table.refuses("enclosed", "act", "bo")
    pool.rule(table, "bo", sheet={"specials": {"bang": {"area": {"around": 2}, "effect": {"add": ["deaf"]}}}})
    table.act("bo", "bang")
    assert [id for id, each in table.view["combatants"].items() if each["conditions"]] == ["car"]
    pool.rule(table, "car", set={"damage": 10})
    table.act("bo")
    assert table["car"]["down_as"] == "wrecked"


def test_a_blow_reaches_a_vehicle_by_its_edge():
    table = pool.declare(parked((9, 0), radius=2), bo=[pool.blow("knife", "car")])
    table.act("bo")
    assert table["bo"]["at"] == [3, 0]


def test_a_passenger_takes_the_wheel_from_a_driver_who_is_down_but_not_from_one_who_is_up():
    table, wheel = parked(), {"action": "board", "seat": "driver"}
    table.refuses("cannot_board", "declare", "cy", actions=[wheel])
    pool.rule(table, "ada", set={"damage": 7})
    pool.declare(table, cy=[wheel, {"action": "drive", "to": [9, 0]}]).act("cy")
    table.act("cy")
    assert (table["ada"]["seat"], table["ada"]["at"]) == ("passenger", [9, 0])


def test_one_gets_off_beside_it_and_a_hijacker_learns_what_they_drive():
    table = pool.declare(parked((2, 0)), {"action": "alight"}, cy=[{"action": "alight", "toward": [-9, 0]}])
    table.act("ada")
    table.act("cy")
    assert places(table, "ada", "cy") == [[0, 2], [-2, 0]] and "aboard" not in table["ada"]
    table.give("describe")
    ben = table.fight.seat("ben")
    assert "sheet" not in ben.view()["combatants"]["car"]
    pool.declare(table, bo=next(each for each in menu(ben, "bo") if each["name"] == "board")["example"]["actions"])
    table.act("bo")
    assert ben.view()["combatants"]["car"]["sheet"]["vehicle"]["speed"] == 30


@pytest.mark.parametrize(("half", "is_refused"), [(50, True), (150, False)])
def test_a_vehicle_passes_only_a_gap_as_wide_as_itself(half, is_refused):
    walls = [wall("a", (550, -2_000), (550, -half)), wall("b", (550, half), (550, 2_000))]
    table, through = parked(walls=walls), [{"action": "drive", "to": [10, 0]}]
    if is_refused:
        table.refuses("too_wide", "declare", "ada", actions=through)
    else:
        pool.declare(table, *through).act("ada")
        assert places(table, "car", "cy") == [[10, 0]] * 2 and audit(table.fight).ok


def test_the_gm_moves_seats_and_removes_and_a_roster_puts_all_back():
    table = parked()
    pool.rule(table, "car", set={"at": [4, 4], "facing": -90})
    pool.rule(table, "cy", set={"at": [9, 9]})
    pool.rule(table, "bo", set={"aboard": "car", "seat": "gunner"})
    assert (places(table, "ada", "bo"), table["car"]["facing"], "aboard" in table["cy"]) == ([[4, 4]] * 2, 270, False)
    again = Encounter.create("pool")
    for join in table.fight.roster():
        again.submit(join)
    assert again.view()["combatants"]["bo"]["seat"] == "gunner"
    pool.rule(table, "bo", set={"aboard": None})
    table.give("leave", "car")
    assert not [each for each in table.view["combatants"].values() if "aboard" in each]


def test_a_drive_is_corrected_afterwards_with_its_riders():
    table = pool.declare(parked(), {"action": "drive", "to": [0, 9]})
    seq = table.act("ada").seq
    table.give("describe")
    table.fight.amend(seq, {"do": "act", "actor": "ada", "to": [-9, 0]}, adjust=True)
    assert (places(table, "car", "ada", "cy"), table["car"]["facing"]) == ([[-9, 0]] * 3, 180)
    assert table["cy"]["aboard"] == "car" and audit(table.fight).ok


def test_a_chase_by_car_goes_by_ten_metres_and_a_stunt_counts_double_or_crashes():
    table = parked(van=[32, 0], open=True)
    pool.declare(table, CHASE | {"stunt": True}, bo=[OUTRUN], cy=[pool.blow("pistol", "van")]).act("ada")
    table.roll("ada", "chase", 8, 7, 2, 2, 2, needs=8)
    assert (table["ada"]["chase"], table["cy"]["at"]) == ({"quarry": "bo", "lead": 1}, [20, 0])
    table.act("cy")
    table.roll("cy", "attack", 2, 2, 2, 2, 2, needs=7)
    table.act("bo")
    pool.score(table, "bo", "outrun", 1)
    table.give("describe")
    pool.declare(table, CHASE | {"stunt": True}).act("ada")
    pool.score(table, "ada", "chase", 0)
    table.roll("ada", "crash", 2, 2, 2)
    assert [("aboard" in table[id], "prone" in table[id]["conditions"]) for id in ("ada", "cy")] == [(False, True)] * 2
    assert all("_" not in narrate(table.fight, lang=lang) for lang in LANGUAGES)


def test_a_ram_hurts_both_vehicles():
    table = pool.declare(parked(van=[20, 0]), {"action": "ram", "target": "bo"})
    table.act("ada")
    for actor, purpose, successes in (("ada", "ram", 1), ("ada", "damage", 4), ("van", "soak", 0), ("car", "soak", 0)):
        pool.score(table, actor, purpose, successes)
    assert [(table[id]["damage"], table[id]["at"]) for id in ("car", "van")] == [(2, [17, 0]), (4, [20, 0])]


def test_bots_drive_and_fight_it_out_with_the_wrecks_counting_for_nothing():
    forecast = simulate(parked(van=[70, 0], rolls="seeded").fight, 4, workers=1)
    assert sum(each.count for each in forecast.wins.values()) == 4
