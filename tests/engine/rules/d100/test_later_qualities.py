"""The qualities of revision 2 that change a shot or a blow itself."""

import pytest

from support.d100 import MISS, PISTOL, RIFLE, attack, fight, gunner, hits, locations, swordsman, terms, wary

PIERCING = RIFLE | {"pen": 2}


def shot(ada, bo=None, roll=45, die=9, **fields):
    """The damage of a hit on the body: 12 before defences, against TB 4."""
    table = fight(ada, bo)
    attack(table, roll, die, **fields)
    return table["bo"]["damage"]


@pytest.mark.parametrize(("unnatural", "taken"), [(0, 8), (1, 8), (2, 8), (3, 7)])
def test_felling_ignores_unnatural_toughness_and_no_other(unnatural, taken):
    assert shot(gunner("felling 2"), {"unnatural": {"t": unnatural}}) == taken


@pytest.mark.parametrize(("metres", "pen"), [(20, 4), (21, 2), (None, 2)])
def test_melta_doubles_penetration_within_half_range(metres, pen):
    assert shot(gunner("melta", gun=PIERCING), {"armour": 6}, metres=metres) == 8 - (6 - pen)


@pytest.mark.parametrize(("roll", "pen"), [(45, 4), (35, 6), (5, 8)])
def test_lance_adds_its_penetration_again_for_each_degree(roll, pen):
    assert shot(gunner("lance", gun=PIERCING), {"armour": 8}, roll) == 8 - (8 - pen)


def test_extra_penetration_is_named_and_what_is_spare_is_taken_back():
    table = fight(gunner("melta", gun=PIERCING), {"armour": 3})
    attack(table, 45, 9, metres=10)
    assert terms(table, "damaged") == {
        "dice": 9,
        "weapon": 3,
        "armour": -3,
        "pen": 2,
        "melta": 2,
        "spare_pen": -1,
        "tb": -4,
    }


@pytest.mark.parametrize("rating", [0, 3])
def test_force_adds_the_psy_rating_to_damage_and_penetration(rating):
    assert shot(gunner("force", psy_rating=rating), {"armour": 5}) == 8 + rating - (5 - rating)


def test_warp_weapon_ignores_armour_of_every_kind_and_cover():
    assert shot(gunner("warp_weapon"), {"armour": 9, "cover": 9, "traits": ["machine 3"]}) == 8


@pytest.mark.parametrize(("quality", "taken"), [("sanctified", 8), ("force", 8), ("warp_weapon", 8), ("melta", 5)])
def test_sanctified_and_its_kin_ignore_daemonic(quality, taken):
    assert shot(gunner(quality), {"traits": ["daemonic 3"]}) == taken


def parried(*qualities, weapon="sword"):
    table = fight(swordsman(*qualities), wary(swordsman("power_field")))
    attack(table, 45, weapon=weapon)
    table.react("bo", "parry")
    table.roll("bo", "parry", 10)
    return table


@pytest.mark.parametrize(("roll", "weapons"), [(25, ["sword"]), (26, [])])
def test_power_field_may_destroy_what_it_parries(roll, weapons):
    table = parried()
    table.roll("bo", "shatter", roll)
    assert list(table.fight.state.combatants["ada"].sheet.weapons) == weapons


@pytest.mark.parametrize("quality", ["power_field", "force", "warp_weapon", None])
def test_a_power_field_spares_its_like_and_bare_hands(quality):
    assert (parried(quality) if quality else parried(weapon="unarmed")).waiting == [("turn", "ada")]


@pytest.mark.parametrize(("metres", "needs", "more"), [(2, 90, 3), (20, 70, 0), (40, 50, 0), (41, 50, -3)])
def test_scatter_is_deadly_up_close_and_weak_beyond_its_range(metres, needs, more):
    assert shot(gunner("scatter"), metres=metres, needs=needs) == 8 + more


@pytest.mark.parametrize(
    ("action", "clip", "scored", "left"),
    [("standard_attack", 30, 2, 28), ("semi_auto", 30, 4, 24), ("semi_auto", 3, 3, 0)],
)
def test_storm_doubles_hits_and_ammunition(action, clip, scored, left):
    table = fight(gunner("storm", gun=RIFLE | {"clip": clip}))
    attack(table, 30, action=action)
    assert (hits(table), table["ada"]["ammo"]) == ([("bo", scored)], {"gun": left})


def test_inaccurate_gains_nothing_by_aiming():
    table = fight(gunner("inaccurate"))
    table.act("ada", "aim")
    attack(table, MISS, needs=50)
    assert terms(table)["inaccurate"] == -10


@pytest.mark.parametrize(("die", "asked"), [(7, "turn"), (8, "roll")])
def test_vengeful_brings_a_critical_on_a_lower_die(die, asked):
    table = fight(gunner("vengeful 8"))
    attack(table, 45, die)
    assert table.waiting == [(asked, "ada")]


def rests_a_round(table):
    table.next_round()
    table.refuses("recharging", "act", "ada", action="standard_attack", target="bo", weapon="gun")
    table.next_round()
    table.act("ada", "standard_attack", target="bo", weapon="gun")


def test_recharge_cannot_fire_in_the_next_round():
    table = fight(gunner("recharge"))
    attack(table, MISS)
    rests_a_round(table)


def test_maximal_adds_range_a_die_and_penetration_for_three_rounds_and_a_rest():
    table = fight(gunner("maximal"), {"armour": 5})
    attack(table, 45, maximal=True, metres=25, needs=60)
    table.roll("ada", "damage", 6, 7)
    assert terms(table, "damaged") == {"dice": 6, "maximal": 2, "weapon": 3, "armour": -5, "tb": -4}
    assert (table["bo"]["damage"], table["ada"]["ammo"]) == (6 + 7 + 3 - (5 - 2) - 4, {"gun": 27})
    rests_a_round(table)


def test_maximal_widens_a_blast():
    table = fight(gunner("maximal", "blast 1", at=[0, 0]), {"at": [30, 0]}, cy={"at": [33, 0]}, di={"at": [34, 0]})
    attack(table, 45, maximal=True)
    assert hits(table) == [("bo", 1), ("cy", 1)]


def test_maximal_is_a_choice_and_needs_the_quality_and_the_rounds():
    table = fight(gunner("maximal", gun=PISTOL | {"clip": 2}), gunner())
    table.refuses("no_ammo", "act", "ada", action="standard_attack", target="bo", maximal=True)
    attack(table, 45, 5, end=True)
    assert (table["ada"]["ammo"], table["ada"]["effects"]) == ({"gun": 1}, [])
    table.refuses("wrong_weapon", "act", "bo", action="standard_attack", target="ada", maximal=True)


def test_overheats_burns_its_wielders_arm_in_place_of_jamming():
    table = fight(gunner("overheats", "reliable", gun=PIERCING, bs=90, armour=3, cover=5, talents=["mighty_shot"]))
    attack(table, 91, 8)
    assert (table["ada"]["damage"], locations(table), table["ada"]["jammed"]) == (8 + 3 - 3 - 4, ["right_arm"], [])
    assert hits(table) == []
    rests_a_round(table)


def test_overheats_does_nothing_on_90():
    assert shot(gunner("overheats", bs=90), roll=90) == 8


def test_the_dice_of_accurate_are_named():
    table = fight(gunner("accurate", "tearing"))
    table.act("ada", "aim")
    attack(table, 45)
    table.roll("ada", "damage", 5, 4, 8)
    assert terms(table, "damaged") == {"dice": 9, "tearing": -4, "accurate": 8, "weapon": 3, "tb": -4}
