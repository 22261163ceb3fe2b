"""Thrown weapons, blasts and smoke."""

import pytest
from jsonschema import validate

from support.d100 import FRAG, MISS, RIFLE, attack, fight, gunner, hits, locations, rule, terms, wary
from turnlog.engine import json_schemas
from turnlog.table import preview

KNIFE = {"class": "thrown", "damage": "1d5", "clip": 1}
SMOKE = {"class": "thrown", "damage": "0", "qualities": ["smoke 3"]}


def thrower(weapon=FRAG, **fields):
    return {"weapons": {"frag": weapon}} | fields


def damage(table, *ids):
    return [table[id]["damage"] for id in ids]


@pytest.mark.parametrize(
    ("weapon", "metres", "needs"), [(KNIFE, 6, 60), (KNIFE, 25, 40), (KNIFE | {"range": 50}, 25, 60)]
)
def test_a_thrown_weapon_tests_bs_and_reaches_three_times_the_strength_bonus(weapon, metres, needs):
    attack(fight(thrower(weapon, ws=10)), MISS, metres=metres, needs=needs)


@pytest.mark.parametrize(("qualities", "taken"), [([], 5 + 4 - 4), (["blast 1"], 5 - 4)])
def test_it_adds_strength_unless_it_bursts(qualities, taken):
    table = fight(thrower(KNIFE | {"qualities": qualities}))
    attack(table, 45, 5)
    assert table["bo"]["damage"] == taken


def test_it_never_jams_or_reloads_and_runs_out():
    table = fight(thrower(KNIFE, bs=90))
    attack(table, 99, 1)
    table.next_round()
    table.refuses("wrong_weapon", "act", "ada", action="reload", weapon="frag")
    assert "no frag left" in table.refuses(
        "no_ammo", "act", "ada", action="standard_attack", target="bo", weapon="frag"
    )


def test_unnamed_it_is_the_last_choice():
    table = fight({"weapons": {"frag": FRAG, "rifle": RIFLE}})
    attack(table, MISS)
    assert table["ada"]["ammo"] == {"frag": 2, "rifle": 29}


def test_blast_hits_all_within_it_in_the_body_with_one_roll_that_degrees_do_not_raise():
    table = fight(thrower(at=[0, 0]), {"at": [10, 0]}, ann={"at": [13, 0], "cover": 2}, cy={"at": [14, 0]})
    table.act("ada", "standard_attack", at=[10, 0])
    table.roll("ada", "attack", 1, needs=50)
    table.roll("ada", "damage", 1, 8)
    assert (damage(table, "bo", "ann", "cy"), locations(table)) == ([5, 3, 0], ["body", "body"])


def test_only_whom_a_half_move_would_take_out_of_it_may_dodge():
    table = fight(thrower(at=[0, 0]), wary(at=[10, 0], ag=30), cy=wary(at=[11, 0], ag=30))
    attack(table, 20)
    assert table.prompt("react", "cy")["choices"] == ["dodge"]
    table.react("cy", "dodge")
    table.roll("cy", "dodge", 30)
    table.roll("ada", "damage", 5, 5)
    assert damage(table, "bo", "cy") == [6, 0]


@pytest.mark.parametrize(("direction", "spot"), [(1, [14, 0]), (2, [13, 3]), (3, [10, 4]), (5, [6, 0]), (8, [13, -3])])
def test_a_miss_comes_down_elsewhere_and_bursts_there(direction, spot):
    table = fight(thrower(at=[0, 0]), {"at": [10, 0]}, cy={"at": spot})
    attack(table, MISS)
    table.roll("ada", "scatter", 4)
    table.roll("ada", "direction", direction)
    table.roll("ada", "damage", 5, 5)
    assert (table.events("strayed")[0]["at"], damage(table, "bo", "cy")) == (spot, [0, 6])


def test_without_positions_it_catches_the_target_and_spread_and_a_miss_is_harmless():
    table = fight(thrower(), cy={}, di={})
    attack(table, MISS, spread=["cy"])
    assert table.waiting == [("turn", "ada")]
    table.next_round()
    attack(table, 20, spread=["cy"])
    table.roll("ada", "damage", 5, 5)
    assert damage(table, "bo", "cy", "di") == [6, 6, 0]


def test_a_launcher_that_jams_bursts_nowhere():
    table = fight(gunner("blast 3", at=[0, 0]), {"at": [10, 0]})
    attack(table, 96)
    assert (table.waiting, table["ada"]["jammed"]) == ([("turn", "ada")], ["gun"])


def test_each_hit_of_a_burst_is_a_blast():
    table = fight(gunner("blast 1", at=[0, 0]), {"at": [30, 0]}, cy={"at": [31, 0]})
    attack(table, 30, 5, 6, action="semi_auto")
    assert damage(table, "bo", "cy") == [9, 9]


@pytest.mark.parametrize("fields", [{"at": [9, 0]}, {"target": "bo", "spread": ["bo"]}])
def test_an_ordinary_gun_takes_one_target(fields):
    fight(gunner(at=[0, 0])).refuses("wrong_weapon", "act", "ada", action="standard_attack", **fields)


def test_the_schema_lets_a_point_stand_for_the_target():
    command = {"do": "act", "actor": "ada", "action": "standard_attack", "at": [9, 0]}
    validate(command, json_schemas("d100")["command"])


def test_a_spot_beyond_four_times_the_range_is_refused():
    fight(thrower(at=[0, 0])).refuses("out_of_range", "act", "ada", action="standard_attack", at=[49, 0])


@pytest.mark.parametrize("others", [{}, {"cy": {"at": [11, 0], "rolls": "seeded"}}], ids=["alone", "in company"])
def test_the_hidden_are_hurt_and_leave_no_trace(others):
    def seen(at):
        frag = FRAG | {"damage": "20", "qualities": ["blast 3", "corrosive", "flame"]}
        lurker = {"at": at, "hidden": True, "rolls": "seeded", "wounds": 90}
        table = fight(
            thrower(frag, at=[0, 0], player="ann", rolls="seeded", bs=99), {"at": [0, 50]}, di=lurker, **others
        )
        entry = table.give("act", "ada", by="ann", action="standard_attack", at=[10, 0])
        return entry["events"], table["di"]["damage"] > 0

    (events, hurt), (same, spared) = seen([10, 1]), seen([50, 50])
    assert (events, hurt, spared) == (same, True, False)


def test_a_preview_draws_the_blast_and_warns_of_a_friend():
    table = fight(thrower(at=[0, 0]), {"at": [10, 0]}, ann={"at": [12, 0]})
    seen = preview(table.fight, {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"}, "fr")
    assert (seen["area"], seen["caught"]) == ({"shape": "circle", "at": [10, 0], "radius": 3}, ["bo", "ann"])
    assert [each["message"] for each in seen["warnings"]] == ["La zone touche aussi ann."]


def test_auto_throws_no_grenade_that_would_catch_a_friend():
    for ann, left in (([12, 0], 2), ([0, 9], 1)):
        table = fight({"weapons": {"frag": FRAG}, "at": [0, 0]}, {"at": [10, 0], "rolls": "seeded"}, ann={"at": ann})
        table.give("auto", "ada")
        assert table["ada"]["ammo"] == {"frag": left}


def smoked(bo, shooter=(0, 0)):
    """At the turn of Bo, a gunner, with a cloud of 3 m round (20, 0)."""
    table = fight(thrower(SMOKE, at=[0, 0]), gunner(at=bo, gun=RIFLE | {"range": None}))
    table.act("ada", "standard_attack", at=[20, 0], end=True)
    table.roll("ada", "attack", 20)
    rule(table, "ada", set={"at": list(shooter)})
    return table


@pytest.mark.parametrize(
    ("bo", "ada", "needs"),
    [
        ([40, 0], [0, 0], 30),
        ([22, 0], [40, 9], 30),
        ([40, 9], [18, 0], 30),
        ([40, 3], [0, 3], 30),
        ([40, 4], [0, 4], 50),
        ([12, 0], [0, 0], 50),
    ],
    ids=["through", "out of", "into", "grazing", "beside", "short of"],
)
def test_smoke_costs_20_to_shots_into_out_of_or_through_it(bo, ada, needs):
    attack(smoked(bo, ada), MISS, by="bo", target="ada", needs=needs)


def test_smoke_is_on_everybodys_map_for_ten_rounds_whoever_leaves():
    table = smoked([40, 0])
    table.give("leave", "ada")
    for _ in range(10):
        assert table.fight.seat("anybody").view()["scene"]["clouds"] == [{"at": [20, 0], "radius": 3}]
        table.next_round()
    assert "clouds" not in table.view["scene"]


def test_smoke_that_misses_drifts_and_hits_nobody():
    table = fight(thrower(SMOKE, at=[0, 0]), wary(at=[10, 0]))
    attack(table, MISS)
    table.roll("ada", "scatter", 2)
    table.roll("ada", "direction", 3)
    table.next_round()
    attack(table, 5)
    assert terms(table)["smoke"] == -20
    assert ([each["at"] for each in table.view["scene"]["clouds"]], hits(table)) == ([[10, 2], [10, 0]], [])
