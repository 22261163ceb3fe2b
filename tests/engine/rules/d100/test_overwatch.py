"""Overwatch. Ada stands at the origin and looks along the x axis, with a rifle that reaches 40 m."""

import pytest

from support.d100 import MISS, PISTOL, attack, fight, gunner, needed, rule, wary

pytestmark = pytest.mark.usefixtures("either_revision")


def watching(mode="single", ada=None, bo=None, **others):
    table = fight(wary(gunner(at=[0, 0])) | (ada or {}), {"at": [10, 7]} | (bo or {}), **others)
    table.act("ada", "overwatch", mode=mode, toward=[10, 0])
    return table


def crossed(mode, roll, **fields):
    """Bo crosses the zone, and Ada fires."""
    table = watching(mode, **fields)
    table.act("bo", "move", to=[10, 0])
    table.react("ada", "fire")
    table.roll("ada", "attack", roll)
    return table


@pytest.mark.parametrize(("mode", "bonus", "left"), [("single", 10, 29), ("semi", 0, 27), ("full", -10, 24)])
def test_the_shot_is_the_modes_attack_at_the_first_point_inside_the_cone(mode, bonus, left):
    table = watching(mode)
    table.act("bo", "move", to=[10, 0])
    assert table["bo"]["at"] == [10, 4]  # 10 m out, 22.5 degrees is 4.1 m off the line
    table.react("ada", "fire")
    assert (needed(table), table["ada"]["ammo"]) == (40 + bonus + 10, {"gun": left})


def test_a_single_shot_ends_the_watch_costs_no_reaction_and_pins_nobody():
    table = crossed("single", MISS)
    assert (table["bo"]["at"], table["ada"]["conditions"]) == ([10, 0], [])
    assert table.events("reaction_spent") == []


@pytest.mark.parametrize(("roll", "at", "conditions"), [(40, [10, 0], []), (41, [10, 4], ["pinned"])])
def test_after_a_burst_the_mover_tests_willpower_and_stops_if_pinned(roll, at, conditions):
    table = crossed("semi", MISS)
    table.roll("bo", "pinning", roll, needs=40)
    assert (table["bo"]["at"], table["bo"]["conditions"]) == (at, conditions)


def test_a_burst_that_jams_pins_nobody():
    assert crossed("full", 94)["bo"]["at"] == [10, 0]


def test_a_mover_who_is_shot_down_stops_there():
    table = crossed("semi", 45, bo={"minor": True, "wounds": 1})
    table.roll("ada", "damage", 5)
    assert (table["bo"]["at"], table.view["round"]) == ([10, 4], 2)


@pytest.mark.parametrize(
    ("bo", "to"),
    [
        ({}, [10, 5]),
        ({"at": [45, 0]}, [41, 0]),
        ({"at": [-9, 0]}, [-5, 0]),
        ({"hidden": True}, [10, 0]),
        ({"side": "acolytes"}, [10, 0]),
    ],
)
def test_nobody_is_shot_beside_beyond_or_behind_the_cone_nor_the_hidden_nor_friends(bo, to):
    table = watching(bo=bo)
    table.act("bo", "move", to=to)
    assert (table["bo"]["at"], table["ada"]["conditions"]) == (to, ["overwatch"])


def test_holding_fire_keeps_the_watch_for_the_next_mover():
    table = watching(cy={"at": [20, 0]})
    table.act("bo", "move", to=[10, 0])
    table.give("decline", "ada")
    table.act("cy", "move", to=[19, 0])
    assert table.prompt("react", "ada")["choices"] == ["fire"]


def test_of_two_watchers_the_one_whose_zone_is_entered_first_fires_first():
    table = watching(ann=wary(gunner(at=[0, 7], initiative=20)), bo={"initiative": 1})
    table.act("ann", "overwatch", toward=[10, 7])
    table.act("bo", "move", to=[10, 0])
    table.give("decline", "ann")
    assert (table.waiting, table["bo"]["at"]) == ([("react", "ada")], [10, 4])


def test_without_positions_a_list_of_targets_is_the_zone():
    table = fight(gunner(orders={"react": "defend"}), cy={})
    table.act("ada", "overwatch", targets=["cy"])
    table.act("bo", "move", metres=8)
    table.act("cy", "move", metres=8)
    assert needed(table) == 50


def test_the_watch_ends_with_the_next_turn():
    table = watching()
    table.next_round()
    assert table["ada"]["conditions"] == []


def test_a_reaction_ends_the_watch():
    table = watching(bo=gunner())
    attack(table, 45, by="bo", target="ada")
    table.react("ada", "dodge")
    assert table["ada"]["conditions"] == []


@pytest.mark.parametrize(
    "ruling", [{"add": ["stunned"]}, {"set": {"ammo": {"gun": 0}}}, {"sheet": {"weapons": {"gun": None}}}]
)
def test_a_watcher_who_can_no_longer_fire_is_not_asked(ruling):
    table = watching()
    rule(table, "ada", **ruling)
    table.act("bo", "move", to=[10, 0])
    assert table["bo"]["at"] == [10, 0]


def test_a_hidden_watcher_shows_only_on_firing():
    assert watching(ada={"hidden": True})["ada"]["hidden"]
    assert not crossed("single", MISS, ada={"hidden": True})["ada"]["hidden"]


@pytest.mark.parametrize(("action", "taken"), [("tactical_advance", 9 + 3 - 5 - 4), ("move", 9 + 3 - 4)])
def test_a_tactical_advance_keeps_the_old_cover_on_the_way(action, taken):
    table = watching(bo={"cover": 5})
    table.act("bo", action, to=[10, 0], cover=8)
    table.react("ada", "fire")
    table.roll("ada", "attack", 55)
    table.roll("ada", "damage", 9)
    assert (table["bo"]["damage"], table["bo"]["cover"]) == (taken, 8)


def test_a_charge_that_is_pinned_strikes_no_blow_and_loses_its_aim(either_revision):
    table = fight(wary(gunner(at=[0, 0])), {"at": [10, 0]})
    table.give("end_turn", "ada")
    table.act("bo", "aim", cost="full")
    table.give("describe")
    table.act("ada", "overwatch", mode="full", toward=[10, 0])
    table.act("bo", "charge", target="ada")
    table.react("ada", "fire")
    table.roll("ada", "attack", MISS)
    table.roll("bo", "pinning", MISS)
    assert table.prompt("roll", "bo")["purpose"] == "recover"
    assert table["bo"]["conditions"] == {1: ["pinned"], 3: ["pinned", "prone"]}[either_revision]


def test_a_charge_out_of_hiding_is_seen_and_so_draws_the_shot():
    table = watching(bo={"at": [10, 0], "hidden": True})
    table.act("bo", "charge", target="ada")
    assert table.waiting == [("react", "ada")]


@pytest.mark.parametrize(
    ("code", "ada", "fields"),
    [
        ("no_zone", gunner(), {}),
        ("no_zone", gunner(), {"toward": [5, 0]}),
        ("no_zone", gunner(at=[5, 0]), {"toward": [5, 0]}),
        ("no_zone", gunner(at=[0, 0]), {"toward": [5, 0], "targets": ["bo"]}),
        ("wrong_weapon", {}, {"targets": ["bo"]}),
        ("wrong_weapon", gunner(gun=PISTOL), {"targets": ["bo"], "mode": "full"}),
    ],
)
def test_a_watch_needs_one_zone_and_a_gun_with_the_mode(code, ada, fields):
    assert fight(ada).refuses(code, "act", "ada", action="overwatch", **fields)
