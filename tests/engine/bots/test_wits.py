"""What a bot does beyond attacking: powers, Fate, lying in wait, and breaking off."""

import pytest

from support import d100, pool
from support.table import Table
from turnlog.replays import audit, simulate

SEEDED = {"rolls": "seeded", "descriptions": False}
DOOR = [
    {"id": "north", "cm": [[250, -900], [250, -50]]},
    {"id": "door", "kind": "door", "state": "open", "cm": [[250, -50], [250, 50]]},
    {"id": "south", "cm": [[250, 50], [250, 900]]},
]


def first_action(table, actor="ada"):
    table.give("auto", actor)
    return next(event["action"] for event in table.events("acted") if event["actor"] == actor)


def armed_with(special, **others):
    ada = d100.swordsman(at=[0, 0], specials={"trick": {"takes": "full", "range": 20} | special})
    return d100.fight(ada, d100.swordsman(at=[1, 0]), options=SEEDED, **others)


@pytest.mark.parametrize(("damage", "is_used"), [("3d10+10", True), ("1", False)])
def test_a_power_of_the_gms_own_is_used_if_it_beats_the_sword(damage, is_used):
    assert (first_action(armed_with({"damage": damage})).get("name") == "trick") == is_used


@pytest.mark.parametrize(("friends", "is_used"), [(0, True), (2, False)])
def test_a_blast_is_not_let_off_among_friends(friends, is_used):
    near = {f"pal{n}": d100.swordsman(at=[10, 1 + n]) for n in range(friends)}
    blast = {"takes": "full", "range": 20, "damage": "3d10+10", "area": {"blast": 3}}
    table = Table("d100", **SEEDED)
    d100.enlist(table, "ada", d100.swordsman(at=[0, 0], side="us", specials={"trick": blast}), 20)
    d100.enlist(table, "bo", d100.swordsman(at=[10, 0], side="them"), 10)
    for id, who in near.items():
        d100.enlist(table, id, who | {"side": "us"}, 1)
    table.give("start")
    assert (first_action(table).get("name") == "trick") == is_used


def test_a_weighed_power_leaves_no_trace_but_its_use():
    table = armed_with({"damage": "3d10+10"})
    table.give("auto", "ada")
    assert {event["actor"] for event in table.events("rolled")} <= {"ada", "bo"}
    assert len([each for each in table.events("acted") if each["actor"] == "ada"]) == 1
    assert audit(table.fight).ok


def vampire(**fields):
    options = SEEDED | {"edition": "v20", "declare_order": "free"}
    ada = pool.VAMPIRE | {"blood": 10, "weapons": {}, "at": [0, 0]} | fields
    return pool.scene(ada, pool.VAMPIRE | {"at": [40, 0], "stamina": 4}, options=options)


@pytest.mark.parametrize(("blood", "names"), [(10, ["claws"]), (0, [None])])
def test_claws_are_grown_on_the_way_to_a_foe_while_there_is_blood(blood, names):
    table = vampire(protean=2, blood=blood)
    table.give("auto", "ada")
    assert [each.get("name") for each in table["ada"]["declared"]] == names


def test_a_power_that_keeps_them_from_fighting_is_dropped():
    table = vampire(protean=3)
    pool.declare(table, {"action": "special", "name": "earth_meld"})
    table.act("ada")
    assert "bodiless" in table["ada"]["conditions"]
    for _ in range(4):
        table.give("auto", table.waiting[0][1])
    assert "bodiless" not in table["ada"]["conditions"]


def test_fate_is_spent_on_wounds_when_half_are_gone():
    table = d100.fight(d100.swordsman(at=[0, 0], fate=2, wounds=12), {"at": [1, 0]}, options=SEEDED)
    d100.rule(table, "ada", set={"damage": 10})
    table.give("auto", "ada")
    assert table["ada"]["fate"] < 2 and table["ada"]["damage"] < 10


@pytest.mark.parametrize(("tactics", "waits"), [("steady", True), ("reckless", False)])
def test_a_gunner_covers_the_door_through_which_a_friend_sees_a_foe(tactics, waits):
    table = Table("d100", **SEEDED, default_tactics=tactics)
    table.give("build", walls=DOOR)
    d100.enlist(table, "ada", d100.gunner(at=[0, 5], side="us"), 20)
    d100.enlist(table, "pal", d100.gunner(at=[1, 0], side="us"), 15)
    d100.enlist(table, "bo", d100.swordsman(at=[12, 0], side="them"), 10)
    table.give("start")
    assert (first_action(table)["action"] == "overwatch") == waits


def last_stand(**ada):
    """Ada is badly hurt, her friend is down, and three foes are near."""
    foes = {f"foe{n}": d100.swordsman(at=[9, n]) for n in range(2)}
    table = d100.fight(d100.swordsman(at=[0, 0], wounds=10, **ada), d100.swordsman(at=[9, 3]), options=SEEDED, **foes)
    d100.enlist(table, "pal", d100.swordsman(at=[0, 1], side=table["ada"]["side"], minor=True), 1)
    d100.rule(table, "pal", set={"damage": 50})
    d100.rule(table, "ada", set={"damage": 10})
    return table


@pytest.mark.parametrize(
    ("ada", "flees"), [({}, True), ({"talents": ["fearless"]}, False), ({"orders": {"tactics": "reckless"}}, False)]
)
def test_the_beaten_break_off_unless_they_know_no_fear(ada, flees):
    table = last_stand(**ada)
    table.give("auto", "ada")
    assert (table["ada"]["at"][0] < 0) == flees


def test_a_forecast_ends_when_a_side_is_beaten():
    forecast = simulate((table := last_stand()).fight, 3, workers=1)
    assert (forecast.wins[table["bo"]["side"]].count, forecast.down["ada"].count) == (3, 0)


@pytest.mark.parametrize(("condition", "is_staked"), [("helpless", True), ("prone", False)])
def test_a_hunter_leaves_a_better_weapon_to_stake_the_helpless(condition, is_staked):
    weapons = {"axe": {"damage": 3}, "wooden stake": {"damage": 1}}
    hunter = pool.VAMPIRE | {"kind": "mortal", "weapons": weapons, "at": [0, 0]}
    table = pool.scene(hunter, pool.VAMPIRE | {"at": [1, 0]}, options=SEEDED | {"declare_order": "free"})
    table.give("ruling", "bo", reason="mesmerised", add=[condition])
    while "ada" not in [each["actor"] for each in table.events("acted")]:
        table.give("auto", table.waiting[0][1])
    assert ("staked" in table["bo"]["conditions"]) == is_staked


def test_a_foe_within_reach_is_clinched_by_one_whose_fangs_are_the_better_weapon():
    ada = pool.VAMPIRE | {"weapons": {}, "at": [0, 0], "strength": 5, "brawl": 5}
    table = pool.scene(ada, pool.VAMPIRE | {"at": [1, 0], "weapons": {}}, options=SEEDED | {"declare_order": "free"})
    table.give("auto", "ada")
    assert [each["action"] for each in table["ada"]["declared"]] == ["clinch"]


@pytest.mark.parametrize(("friends_at", "is_suppressed"), [(0, True), (14, False)])
def test_a_crowd_of_gunners_is_suppressed_unless_it_is_in_a_melee(friends_at, is_suppressed):
    foes = {f"foe{n}": d100.gunner(at=[15, n - 2]) for n in range(5)}
    friends = {f"ally{n}": d100.gunner(at=[friends_at, 2 * n - 1]) for n in range(3)}
    table = d100.fight(d100.gunner(at=[0, 0]), d100.gunner(at=[15, 3]), options=SEEDED, **foes, **friends)
    assert (first_action(table)["action"] == "suppressing_fire") == is_suppressed
