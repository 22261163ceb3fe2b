"""What makes an attack easier or harder. Every standard attack here starts from 40 + 10."""

import pytest

from support.d100 import MISS, PISTOL, attack, fight, gunner, needed, swordsman
from turnlog.engine import Refused

pytestmark = pytest.mark.usefixtures("either_revision")

PRONE = {"state": {"conditions": ["prone"]}}


def to_hit(table, **fields):
    table.act("ada", "standard_attack", target="bo", **fields)
    return needed(table) - 50


@pytest.mark.parametrize(
    ("metres", "modifier"),
    [(2, 30), (3, 10), (20, 10), (21, 0), (80, 0), (81, -10), (120, -10), (121, -30), (160, -30)],
)
def test_range_modifies_a_shot_whether_measured_or_claimed(metres, modifier):
    assert to_hit(fight(gunner(at=[0, 0]), {"at": [metres, 0]})) == modifier
    assert to_hit(fight(gunner()), metres=metres) == modifier


def test_a_shot_beyond_four_times_the_range_is_refused():
    table = fight(gunner(at=[0, 0]), {"at": [161, 0]})
    assert "160 m" in table.refuses("out_of_range", "act", "ada", action="standard_attack", target="bo")


def test_an_unknown_distance_is_normal_range():
    assert to_hit(fight(gunner())) == 0


def test_positions_win_over_a_claimed_distance():
    assert to_hit(fight(gunner(at=[0, 0]), {"at": [100, 0]}), metres=2) == -10


def test_a_pistol_is_not_at_point_blank_against_the_foe_it_is_engaged_with(either_revision):
    assert to_hit(fight(gunner(gun=PISTOL, at=[0, 0]), {"at": [1, 0]})) == {1: 10, 3: 0}[either_revision]


@pytest.mark.parametrize(("ada", "modifier"), [(swordsman(), 10), (gunner(), -10)])
def test_a_prone_target_is_easier_to_strike_and_harder_to_shoot(ada, modifier):
    assert to_hit(fight(ada, PRONE)) == modifier


@pytest.mark.parametrize(("ada", "modifier"), [(swordsman(), -10), (gunner(), 0)])
def test_being_prone_hinders_only_melee(ada, modifier):
    assert to_hit(fight(ada | PRONE)) == modifier


def test_shooting_into_a_melee_that_one_is_not_in_costs_20():
    assert to_hit(fight(gunner(at=[0, 0]), {"at": [30, 0]}, ann={"at": [31, 1]})) == -20


def test_a_melee_without_positions_hinders_a_shot_too():
    table = fight(gunner(), ann=swordsman(initiative=30))
    attack(table, MISS, by="ann")
    table.give("end_turn", "ann")
    assert to_hit(table) == -20


@pytest.mark.parametrize(("helpers", "modifier"), [(0, 0), (1, 10), (2, 20), (3, 20)])
def test_outnumbering_gives_10_for_two_on_one_and_20_for_more(helpers, modifier):
    allies = {f"ally{n}": {"at": [2, n - 1]} for n in range(helpers)}
    assert to_hit(fight(swordsman(at=[0, 0]), {"at": [1, 0]}, **allies)) == modifier


@pytest.mark.parametrize("ann", [{"hidden": True}, {"state": {"damage": 40}}])
def test_the_hidden_and_the_down_do_not_help_to_outnumber(ann):
    assert to_hit(fight(swordsman(at=[0, 0]), {"at": [1, 0]}, ann=ann | {"at": [2, 0]})) == 0


@pytest.mark.parametrize(("ada", "modifier"), [(swordsman(), 0), (gunner(), -20)])
def test_fog_on_the_scene_hinders_only_what_it_names(ada, modifier):
    table = fight(ada)
    table.give("describe", modifiers=[{"label": "fog", "applies": "ranged", "bonus": -20}])
    assert to_hit(table) == modifier


def test_a_weapons_own_bonus_counts_and_revision_1_has_none():
    sighted = gunner(gun=PISTOL | {"bonus": 15})
    assert to_hit(fight(sighted, options={"revision": 2})) == 15
    with pytest.raises(Refused, match="no field 'bonus'"):
        fight(sighted, options={"revision": 1})
