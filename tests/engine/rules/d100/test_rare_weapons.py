"""The qualities of Deathwatch's weapons, and the rarer parts of powers."""

import pytest

from support.d100 import STUBBER, attack, fight, gunner, needed, swordsman
from turnlog.engine import find_ruleset


def test_armour_counts_twice_against_a_crude_weapon():
    table = fight(swordsman("crude"), {"armour": 3})
    attack(table, 50, 9)
    assert table["bo"]["damage"] == 9 + 2 + 4 - 6 - 4


@pytest.mark.parametrize(
    ("quality", "talents", "metres", "needs"),
    [
        ("gyro_stabilised", [], 40, 30),
        ("gyro_stabilised", [], 150, 20),
        ("gyro_stabilised", ["marksman", "bulging biceps"], 150, 50),
        ("hardpoint", [], 40, 50),
        ("mounted", [], 40, 50),
    ],
)
def test_a_steadied_heavy_weapon_is_easier_to_fire(quality, talents, metres, needs):
    table = fight(gunner(quality, gun=STUBBER, talents=talents))
    table.act("ada", "standard_attack", target="bo", metres=metres)
    assert needed(table) == needs


def test_a_deadly_snare_hurts_again_until_one_escapes():
    table = fight(gunner("deadly snare"))
    attack(table, 50, 5)
    table.roll("bo", "snare", 90)
    table.give("end_turn", "ada")
    table.roll("bo", "damage", 6)
    table.act("bo", "escape")
    table.roll("bo", "escape", 5)
    table.next_round()
    table.give("end_turn", "ada")
    assert (table["bo"]["damage"], table.waiting) == (4 + 5, [("turn", "bo")])


def test_drain_life_adds_a_die_for_each_degree_of_a_win():
    table = fight(swordsman("drain-life"))
    attack(table, 50, 1)
    table.roll("ada", "drain_life", 30)
    table.roll("bo", "resist", 90)
    table.roll("ada", "damage", 2, 3)
    assert table["bo"]["damage"] == 3 + 5


def psyker(**power):
    return {"psy_rating": 2, "powers": {"gift": power}}


def test_a_power_is_refused_before_its_test_for_its_needs_or_its_uses():
    fight(psyker(needs="pr-2")).refuses("power_needs", "act", "ada", action="focus_power", power="gift")
    table = fight(psyker(uses={"fight": 1}))
    table.act("ada", "focus_power", power="gift")
    table.roll("ada", "focus", 90)
    table.next_round()
    table.refuses("used_up", "act", "ada", action="focus_power", power="gift")


def test_a_power_drains_changes_and_summons():
    parts = {"drain": {"fate": 1}, "change": {"insanity": "pr"}, "summon": {"name": "imp"}, "uses": {"fight": 1}}
    table = fight(psyker(**parts), {"fate": 2})
    table.act("ada", "focus_power", power="gift", target="bo")
    table.roll("ada", "focus", 12)
    assert (table["ada"]["fate"], table["bo"]["insanity"], len(table.view["combatants"])) == (1, 2, 3)


def test_a_controller_knows_only_the_kind_of_what_a_thrall_holds():
    rules = find_ruleset("d100")
    table = fight(None, {"weapons": {"gun": STUBBER, "knife": {"stowed": True}}})
    known = rules.commanded_sheet(table.fight.state.combatants["bo"], rules.sheet())
    assert rules.codec.dump(known) == {"weapons": {"gun": {"class": "heavy"}}}
