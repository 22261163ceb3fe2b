"""The exceptions that the books make to qualities, talents and traits. Revision 2 makes none of them."""

import pytest

from support.d100 import STUBBER, attack, fight, having, swordsman, talented


def under(revision, ada=None, bo=None):
    return fight(ada, bo, options={"revision": revision})


@pytest.mark.parametrize(
    ("revision", "name", "kind", "strength"),
    [
        (3, "charge", "explosive", 0),
        (3, "Grenade", "energy", 0),
        (3, "axe", "rending", 4),
        (2, "grenade", None, 4),
    ],
)
def test_strength_adds_to_a_thrown_axe_and_not_to_a_grenade(revision, name, kind, strength):
    table = under(revision, {"weapons": {name: {"class": "thrown", "damage": "1d10+3", "type": kind}}})
    attack(table, 45, 6, weapon=name)
    assert table["bo"]["damage"] == 6 + 3 + strength - 4


@pytest.mark.parametrize(("revision", "hide"), [(3, 3), (2, 2 + 3)])
def test_only_the_better_of_machine_and_natural_armour_adds_to_what_is_worn(revision, hide):
    table = under(revision, swordsman(), {"traits": ["machine 2", "natural armour 3"], "armour": 1})
    attack(table, 45, 9)
    assert table["bo"]["damage"] == 9 + 2 + 4 - 4 - 1 - hide


@pytest.mark.parametrize(("revision", "trait", "less"), [(3, "machine", 3), (3, "natural armor", 0), (2, "machine", 0)])
def test_a_machines_armour_counts_against_burning(revision, trait, less):
    table = under(revision, {"traits": [f"{trait} 3"], "armour": 5} | having("burning"))
    table.roll("ada", "burn", 9)
    assert table["ada"]["damage"] == 9 - 4 - less


@pytest.mark.parametrize(("revision", "less"), [(3, 0), (2, 3)])
def test_a_daemon_wounds_a_daemon_as_it_would_anybody(revision, less):
    table = under(revision, talented("daemonic 1"), {"traits": ["daemonic 3"]})
    attack(table, 45, 9)
    assert table["bo"]["damage"] == 9 + 2 + 4 - 4 - less


def test_quick_draw_does_not_hasten_a_heavy_weapon():
    gunner = talented("quick draw", who={"weapons": {"gun": STUBBER | {"stowed": True}}})
    today, before = under(3, gunner), under(2, gunner)
    for table in (today, before):
        table.act("ada", "ready", weapon="gun")
        table.act("ada", "brace")
    assert (today.waiting, before.waiting) == ([("turn", "bo")], [("turn", "ada")])


@pytest.mark.parametrize("fear", ["Fear 2 (Frightening)", "Fear (Frightening)", "Fear (2) (by night)"])
def test_a_rating_may_be_followed_or_given_by_words(fear):
    under(3, {}, {"traits": [fear]}).roll("ada", "fear", 1, needs=30)
    assert under(2, {}, {"traits": [fear]}).waiting == [("turn", "ada")]
