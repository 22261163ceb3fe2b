"""What the GM may allow `anyway`, and what a reaction's modifiers reach."""

import pytest

from support.d100 import MISS, PISTOL, RIFLE, SWORD, attack, fight, gunner, having, needed, swordsman, wary

ADA = {"at": [0, 0], "weapons": {"axe": SWORD, "gun": RIFLE}, "psy_rating": 1, "powers": {"bolt": {"range": 5}}}
LUCK = [{"label": "luck", "bonus": 7}]


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("out_of_reach", {"action": "all_out_attack", "target": "bo"}),
        ("out_of_reach", {"action": "feint", "target": "bo"}),
        ("out_of_range", {"action": "standard_attack", "target": "far"}),
        ("out_of_range", {"action": "focus_power", "power": "bolt", "target": "bo"}),
        ("too_spread", {"action": "semi_auto", "target": "bo", "spread": ["cy"]}),
        ("too_far", {"action": "move", "to": [0, 30]}),
        ("too_far", {"action": "charge", "target": "bo"}),
        ("too_far", {"action": "jump", "to": [0, 9]}),
        ("no_run_up", {"action": "charge", "target": "cy"}),
        ("no_zone", {"action": "suppressing_fire", "mode": "semi", "targets": ["bo"]}),
    ],
)
def test_a_distance_gives_way(code, fields):
    table = fight(ADA, {"at": [30, 0]}, cy={"at": [3, 0]}, far={"at": [200, 0]})
    table.refuses(code, "act", "ada", **fields)
    table.give("act", "ada", anyway=True, **fields)
    assert table.events("acted")[-1]["action"]["action"] == fields["action"]


@pytest.mark.parametrize(
    ("first", "code", "second"),
    [
        ({"action": "standard_attack", "target": "bo"}, "second_attack", {"action": "semi_auto", "target": "bo"}),
        ({"action": "move", "metres": 1}, "same_action", {"action": "move", "metres": 1}),
        ({"action": "aim"}, "second_concentration", {"action": "focus_power", "power": "bolt"}),
        ({"action": "aim"}, "no_time", {"action": "defensive_stance"}),
    ],
)
def test_the_turns_economy_gives_way(first, code, second):
    table = fight(ADA | {"rolls": "seeded"}, {"at": [30, 0]})
    table.give("act", "ada", **first)
    table.refuses(code, "act", "ada", **second)
    table.give("act", "ada", anyway=True, **second)
    assert len(table.events("acted")) == 2


@pytest.mark.parametrize(("metres", "using", "needs"), [(30, "gun", 50), (200, "gun", 20)])
def test_the_weapon_chosen_is_still_the_one_that_fits_best(metres, using, needs):
    table = fight(ADA, {"at": [metres, 0]})
    table.act("ada", "standard_attack", target="bo", anyway=True)
    assert (table.events("acted")[-1]["using"], needed(table)) == (using, needs)


@pytest.mark.parametrize(("ada", "code"), [({"state": {"jammed": ["gun"]}}, "jammed"), (having("snared"), "snared")])
def test_a_jam_or_a_snare_does_not_give_way(ada, code):
    table = fight(gunner() | ada)
    table.refuses(code, "act", "ada", action="standard_attack", target="bo", weapon="gun", anyway=True)


def test_a_dodges_modifiers_do_not_reach_the_test_that_the_hit_brings():
    table = fight(gunner("flame"), wary())
    attack(table, 45)
    table.react("bo", "dodge", modifiers=LUCK)
    table.roll("bo", "dodge", MISS, needs=47)
    table.roll("ada", "damage", 5)
    assert needed(table, "bo") == 40


def test_a_rerolls_modifiers_do_not_reach_the_second_weapon():
    ada = {"weapons": {"axe": SWORD, "gun": PISTOL}, "talents": ["two_weapon_wielder"], "fate": 1}
    table = fight(ada)
    attack(table, MISS, off_hand="gun")
    table.react("ada", "reroll", modifiers=LUCK)
    table.roll("ada", "attack", MISS, needs=37)
    assert needed(table) == 30


def test_a_free_attacks_modifiers_end_with_it():
    table = fight(
        {"at": [0, 0], "psy_rating": 1}, wary(swordsman(at=[1, 0], traits=["regeneration 1"], state={"damage": 1}))
    )
    table.act("ada", "run", to=[-9, 0])
    table.react("bo", "free_attack", modifiers=LUCK)
    table.roll("bo", "attack", MISS, needs=40 + 10 + 20 + 7)
    assert needed(table, "bo") == 40
