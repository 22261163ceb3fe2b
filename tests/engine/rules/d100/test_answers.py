"""Powers that answer an attack, and bystanders, who answer none."""

import pytest

from support.d100 import MISS, attack, fight, gunner, having, swordsman, wary
from turnlog.replays import audit
from turnlog.table import menu

WARD = {"reaction": True, "test": {"traits": ["wp"]}}
CROWD = {"orders": {"tactics": "bystanders"}}


def warded(**fields):
    return wary(specials={"ward": WARD | fields})


@pytest.mark.parametrize(("roll", "left"), [(MISS, 3), (25, 1), (1, 0)])
def test_each_degree_of_a_reaction_power_cancels_a_hit_and_it_spends_the_reaction(roll, left):
    table = fight(gunner(), warded())
    attack(table, 5, action="full_auto")
    assert [each["name"] for each in menu(table.fight, "bo")][:2] == ["dodge", "ward"]
    table.react("bo", "special", name="ward")
    table.roll("bo", "test", roll)
    for _ in range(left):
        table.roll("ada", "damage", 5)
    assert (table["bo"]["damage"], table["bo"]["reactions"], table.waiting) == (4 * left, 0, [("turn", "ada")])
    assert audit(table.fight).ok


def test_it_falls_on_the_attacker():
    table = fight(gunner(), warded(effect={"add": ["prone"]}))
    attack(table, 45)
    table.react("bo", "special", name="ward")
    table.roll("bo", "test", 5)
    assert table["ada"]["conditions"] == ["prone"]


def test_the_held_may_use_it_and_by_standing_order_do_nothing():
    table = fight(gunner(), warded() | having("held"))
    attack(table, 45)
    assert table.prompt("react", "bo")["choices"] == ["ward"]
    table = fight(gunner(), warded() | having("held") | {"orders": {"react": "defend"}})
    attack(table, 45, 5)
    assert table["bo"]["reactions"] == 1


@pytest.mark.parametrize(("ada", "bo"), [(gunner(hidden=True), warded()), (gunner(), warded() | having("stunned"))])
def test_it_is_not_offered_when_a_dodge_would_not_be(ada, bo):
    table = fight(ada, bo)
    attack(table, 45)
    assert table.waiting == [("roll", "ada")]


def test_it_is_no_action_to_take_or_declare():
    fight(warded()).refuses("reaction_only", "act", "ada", action="special", name="ward")
    table = fight(warded(), options={"order": "passes"})
    table.refuses("reaction_only", "declare", "ada", actions=[{"action": "special", "name": "ward"}])


def test_a_psychic_power_cannot_be_one():
    sheet = {"psy_rating": 1, "powers": {"ward": {"reaction": True}}}
    assert "reaction" in fight().refuses("malformed", "join", id="cy", side="cult", sheet=sheet)


def test_a_bystander_engages_nobody_and_draws_no_fire():
    table = fight(gunner(at=[0, 0]) | wary(), {"at": [9, 0]}, cy=swordsman(at=[1, 0]) | CROWD)
    table.act("ada", "overwatch", toward=[9, 0], mode="single")
    table.give("end_turn", "bo")
    table.act("cy", "move", to=[5, 0])
    assert (table["cy"]["at"], table.events("reacted"), table.waiting) == ([5, 0], [], [("turn", "cy")])
