"""What a GM would think stupid, a bot does not do."""

import pytest

from support import d100, pool
from support.ground import wall
from support.table import Table
from turnlog.replays import narrate

SEEDED = {"rolls": "seeded", "descriptions": False}
V20 = SEEDED | {"edition": "v20", "declare_order": "free"}
FOLK = {"side": "folk", "orders": {"tactics": "bystanders"}}
TRUCK = {"vehicle": {"armour": 14, "integrity": 20, "speed": 10, "seats": 2}}
MEND = {"specials": {"mend": {"takes": "half", "range": 10, "heal": "2d10"}}}
DOORWAY = [
    wall("north", (1050, -2050), (1050, -50)),
    wall("door", (1050, -50), (1050, 50), kind="door", state="open"),
    wall("south", (1050, 50), (1050, 2050)),
]


def deeds(table, actor="ada"):
    return [event["action"] for event in table.events("acted") if event["actor"] == actor]


def played(table, actor="ada"):
    table.give("auto", actor)
    return deeds(table, actor)


def among(walls, **who):
    table = Table("d100", **SEEDED)
    table.give("build", walls=walls)
    for place, (id, each) in enumerate(who.items()):
        d100.enlist(table, id, each, 20 - place)
    table.give("start")
    return table


def as_auto_declares(table):
    table.give("auto", "ada")
    return pool.declare(table)


def test_a_power_meant_for_one_who_has_fallen_goes_to_another():
    ada = pool.VAMPIRE | {"flames": 3, "willpower": 9, "weapons": {}}
    table = as_auto_declares(pool.scene(ada, cy={}, options=V20))
    assert table["ada"]["declared"][0]["targets"] == ["bo"]
    pool.rule(table, "bo", set={"damage": 7})
    assert played(table)[0]["targets"] == ["cy"]


def test_an_attack_that_wounds_have_left_no_dice_is_given_up():
    table = as_auto_declares(pool.scene({"at": [0, 0]}, {"at": [1, 0]}, options=V20))
    pool.rule(table, "ada", set={"damage": 6})
    assert played(table) == []


def test_claws_are_kept_under_a_foes_majesty():
    bo = pool.VAMPIRE | {"presence": 5, "charisma": 10, "intimidation": 10}
    table = pool.scene(pool.VAMPIRE | {"protean": 2, "courage": 1}, bo, options=V20)
    pool.declare(table, {"action": "claws"}, bo=[{"action": "majesty", "targets": ["ada"]}]).act("ada")
    table.act("bo")
    assert "awed" in table["ada"]["conditions"]
    table.give("auto", "ada")
    assert "drop" not in [each["action"] for each in table["ada"]["declared"]]


def test_a_rider_is_shot_at_before_the_open_car():
    table = pool.scene({"at": [0, 0]}, {"at": [60, 0], "side": "kindred"}, options=V20)
    table.give("join", id="car", side="hunters", at=[12, 0], sheet={"vehicle": {"open": True}})
    table.give("join", id="cy", side="hunters", aboard="car", seat="driver", sheet={})
    pool.rule(table, "car", set={"damage": 1})
    table.give("auto", "ada")
    assert table["ada"]["declared"][0]["target"] == "cy"


def test_what_two_summon_bears_no_name_twice():
    call = {"specials": {"call": {"takes": "full", "summon": {"name": "Dog", "count": 2, "sheet": {}}}}}
    table = d100.fight(call, call, options=SEEDED)
    for id in ("ada", "bo"):
        table.act(id, "special", name="call")
    assert [each["name"] for each in table.events("joined")[2:]] == ["Dog 1", "Dog 2", "Dog 3", "Dog 4"]


def test_one_who_finds_no_room_by_a_foe_stops_short():
    ring = [[20 + x, y] for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    pals = {f"pal{n}": {"at": at, "side": "kindred"} for n, at in enumerate(ring)}
    table = pool.scene({"at": [0, 0], "weapons": {}}, {"at": [20, 0]}, options=V20, **pals)
    table.give("auto", "ada")
    assert table["ada"]["declared"][0]["to"] == [18, 0]


@pytest.mark.parametrize("tactics", ["plain", "steady"])
@pytest.mark.parametrize(("at", "is_thrown"), [([10, 9], True), ([10, 1], False)])
def test_no_grenade_is_thrown_at_a_foe_beside_a_bystander(tactics, at, is_thrown):
    ada = {"at": [0, 0], "weapons": {"frag": d100.FRAG}, "orders": {"tactics": tactics}}
    table = d100.fight(ada, {"at": [10, 0]}, cy=FOLK | {"at": at}, options=SEEDED)
    assert any(each.get("weapon") == "frag" for each in played(table)) == is_thrown


def test_nobody_stands_in_their_own_blast():
    storm = {"takes": "full", "range": 20, "damage": "3d10+10", "area": {"blast": 3}}
    foes = {f"foe{n}": {"at": [2, n]} for n in range(3)}
    table = d100.fight(d100.swordsman(at=[0, 0], specials={"storm": storm}), {"at": [1, 0]}, options=SEEDED, **foes)
    table.give("auto", "ada")
    assert table["ada"]["damage"] == 0


def test_a_healer_tends_whoever_is_in_range():
    table = d100.fight(MEND | {"at": [0, 0]}, {"at": [90, 0]}, ann={"at": [1, 0]}, abe={"at": [0, 40]}, options=SEEDED)
    d100.rule(table, "ann", set={"damage": 15})
    d100.rule(table, "abe", set={"damage": 25})
    assert played(table)[0]["targets"] == ["ann"]


def test_a_horde_that_has_scattered_is_not_healed():
    table = d100.fight(MEND | {"at": [0, 0]}, {"at": [90, 0]}, army={"at": [5, 0], "magnitude": 30}, options=SEEDED)
    d100.rule(table, "army", set={"damage": 15}, add=["scattered"])
    assert "mend" not in [each.get("name") for each in played(table)]


def test_in_passes_a_power_of_half_an_action_leaves_the_other_half_for_an_attack():
    table = d100.fight(d100.gunner(at=[0, 0]) | MEND, {"at": [20, 0]}, options=SEEDED | {"order": "passes"})
    d100.rule(table, "ada", set={"damage": 20})
    table.give("auto", "ada")
    mend, attack = table["ada"]["declared"]
    assert (mend["name"], attack["target"]) == ("mend", "bo")


def test_in_passes_a_driver_goes_for_where_the_foe_is_now():
    ada = {"aboard": "a_truck", "seat": "driver"}
    options = SEEDED | {"order": "passes"}
    table = d100.fight(ada, {"at": [50, 0]}, a_truck=TRUCK | {"at": [0, 0], "facing": 0}, options=options)
    table.give("auto", "ada")
    table.declare("bo")
    d100.rule(table, "bo", set={"at": [0, 50]})
    table.give("auto", "ada")
    assert table["a_truck"]["at"] == [0, 20]


def test_a_driver_who_pulls_away_for_a_run_up_turns_to_face_the_foe():
    ada = {"aboard": "a_truck", "seat": "driver"}
    table = d100.fight(ada, {"at": [4, 0]}, a_truck=TRUCK | {"at": [0, 0], "facing": 90}, options=SEEDED)
    assert played(table)[0] == {"action": "drive", "to": [-10, 0], "facing": 0}


def test_a_rider_brings_the_lance_to_bear():
    ada = d100.swordsman(aboard="a_horse", seat="driver")
    table = d100.fight(ada, {"at": [9, 0]}, a_horse={"vehicle": {"speed": 10}, "at": [0, 0]}, options=SEEDED)
    assert [each.get("weapon") for each in played(table)] == [None, "sword"]


def test_one_who_has_a_gun_does_not_punch_a_truck():
    bo = {"aboard": "truck", "seat": "driver"}
    table = d100.fight(d100.gunner(gun=d100.PISTOL, ws=80, traits=["size 4"]), bo, truck=TRUCK, options=SEEDED)
    assert played(table)[-1]["weapon"] == "gun"


def test_a_horde_is_reached_by_a_long_way_round():
    horde = {"at": [0, 15], "magnitude": 30}
    table = among(DOORWAY, ada=d100.swordsman(at=[30, 15]), ann={"at": [0, -10]}, bo=horde)
    table.give("ruling", "ada", reason="she will not wait", set={"damage": 1})
    table.give("auto", "ada")
    assert table["ada"]["at"][0] < 20


def test_one_who_waits_for_a_foe_does_not_aim_and_then_walk_off():
    table = among(DOORWAY, ada=d100.swordsman(at=[5, 3]), ann={"at": [5, -3]}, bo={"at": [30, 19]})
    assert played(table) == [{"action": "aim", "cost": "full"}]


def test_one_whose_charge_is_barred_goes_round():
    table = among(
        [wall("glass", (250, -550), (250, 550), kind="window")], ada=d100.swordsman(at=[2, 0]), bo={"at": [8, 0]}
    )
    table.give("auto", "ada")
    assert table["ada"]["at"] != [2, 0]


def test_a_bystander_does_not_flee_through_a_door_to_more_of_the_fight():
    table = among(DOORWAY, cy=FOLK | {"at": [8, 4]}, ada={"at": [5, 4]}, bo={"at": [16, -8]})
    table.give("auto", "cy")
    assert table["cy"]["at"][0] <= 10


def test_a_bystander_does_not_leave_a_hiding_place_to_run_past_the_fight():
    screen = wall("screen", (-350, -150), (-350, 150))
    lookout = FOLK | {"at": [0, 15]}
    table = among([*DOORWAY, screen], cy=FOLK | {"at": [-5, 0]}, ada={"at": [5, 0]}, dee=lookout)
    table.give("auto", "cy")
    assert table["cy"]["at"][0] < -5


def test_a_bystander_who_sees_no_danger_does_not_run_on_the_spot():
    table = pool.scene(FOLK | {"at": [0, 0]}, {"at": [5, 0], "hidden": True}, options=V20)
    table.give("auto", "ada")
    assert table["ada"]["declared"] == []


def test_the_fallen_are_not_said_to_end_their_turn():
    table = d100.fight({"minor": True}, {}, ann={}, options={"rolls": "seeded"})
    d100.rule(table, "ada", set={"damage": 50})
    for id in ("bo", "ann"):
        table.give("end_turn", id)
    table.give("describe")
    assert "ends the turn" in (story := narrate(table.fight)) and "Ada ends the turn" not in story


@pytest.mark.parametrize(("foe", "is_used"), [({}, True), ({"each_turn": {"damage": 1}}, False)])
def test_a_fire_is_worth_the_harm_that_it_will_do_unless_they_burn_already(foe, is_used):
    fire = {"add": ["alight"], "each_turn": {"damage": {"amount": 12, "direct": True}}}
    ada = d100.swordsman(at=[0, 0], specials={"oil": {"takes": "full", "attack": True, "range": 9, "effect": fire}})
    table = d100.fight(ada, {"at": [1, 0]}, options=SEEDED)
    d100.rule(table, "bo", add=["alight" if foe else "wet"], **foe)
    assert (played(table)[0].get("name") == "oil") == is_used


def test_a_foe_whom_a_friend_controls_is_left_for_last():
    puppet = {"takes": "half", "range": 20, "effect": {"add": ["controlled"], "rounds": 3}}
    ann = d100.gunner(at=[0, 1], initiative=19)
    ada, bo = {"at": [0, 0], "specials": {"puppet": puppet}}, {"at": [5, 0], "initiative": 1}
    table = d100.fight(ada, bo, ann=ann, cy={"at": [15, 0]}, options=SEEDED)
    table.act("ada", "special", name="puppet", targets=["bo"])
    table.give("end_turn", "ada")
    assert played(table, "ann")[-1]["target"] == "cy"


def test_the_frenzied_do_not_lie_in_wait():
    ada = d100.swordsman(at=[5, 3]) | d100.having("frenzied")
    table = among(DOORWAY, ada=ada, ann={"at": [5, -3]}, bo={"at": [30, 19]})
    assert played(table)[0]["action"] == "move"


@pytest.mark.parametrize(("damage", "done"), [(0, []), (3, ["search"])])
def test_on_a_plain_those_who_are_hurt_by_nobody_in_sight_search(damage, done):
    hurt = {"at": [0, 0], "state": {"damage": damage}}
    table = d100.fight(d100.swordsman(**hurt, per=1), {"at": [9, 0], "hidden": True, "ag": 99}, options=SEEDED)
    assert [each["action"] for each in played(table)] == done


def test_a_vampire_declares_a_search_for_who_hurt_it():
    table = pool.scene(pool.VAMPIRE | {"state": {"damage": 1}}, {"hidden": True}, options=V20)
    table.give("auto", "ada")
    assert table["ada"]["declared"][0]["action"] == "search"


@pytest.mark.parametrize(("change", "searches"), [({"hidden": True}, True), ({"at": [11, 5]}, False)])
def test_among_walls_a_foe_is_searched_for_only_if_they_vanished_in_full_view(change, searches):
    table = among(DOORWAY, ada=d100.swordsman(at=[0, 0]), bo={"at": [5 if searches else 11, 0]})
    d100.rule(table, "bo", set=change)
    assert ("search" in [each["action"] for each in played(table)]) is searches
