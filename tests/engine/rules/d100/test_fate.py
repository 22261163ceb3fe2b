"""What a Fate point buys, beyond a reroll."""

import pytest

from support.d100 import MISS, attack, enlist, fight, gunner, having, hits, rule, swordsman, talented, wary
from support.table import Table
from turnlog.replays import audit, narrate
from turnlog.table import menu

ALL = {"fate_offers": "all"}
DYING = {"fate": 2, "wounds": 5, "state": {"damage": 10, "fate": 0}}


def offers(table, actor):
    return {each["name"]: each for each in menu(table.fight, actor)}


def test_plus_ten_helps_one_test_and_keeps_an_aim():
    table = fight(gunner(fate=2))
    table.act("ada", "aim")
    table.act("ada", "spend_fate", buys="plus_ten")
    table.refuses("no_fate", "act", "ada", action="spend_fate", buys="plus_ten")
    attack(table, 5, 1, needs=40 + 10 + 10 + 10)
    table.next_round()
    attack(table, 5, 1, needs=50)
    assert table["ada"]["fate"] == 1


def test_plus_ten_stays_for_the_reroll():
    table = fight(gunner(fate=2))
    table.act("ada", "spend_fate", buys="plus_ten")
    attack(table, MISS)
    table.react("ada", "reroll")
    table.roll("ada", "attack", MISS, needs=60)
    assert table["ada"]["fate"] == 0


def test_a_dodge_may_buy_plus_ten_if_there_is_a_point():
    table = fight(gunner(), wary(fate=1), cy=wary())
    attack(table, 5)
    table.react("bo", "dodge", plus_ten=True)
    table.roll("bo", "dodge", 50, needs=50)
    table.next_round()
    attack(table, 5, target="cy")
    table.refuses("no_fate", "react", "cy", action="dodge", plus_ten=True)
    assert (table["bo"]["fate"], table["bo"]["damage"]) == (0, 0)


@pytest.mark.parametrize(("roll", "scored", "left"), [(30, [("bo", 2)], 0), (MISS, [], 1)])
def test_a_degree_asked_for_beforehand_is_paid_for_only_by_a_success(roll, scored, left):
    table = fight(gunner(fate=1))
    table.act("ada", "spend_fate", buys="degree")
    attack(table, roll, action="full_auto")
    assert (hits(table), table["ada"]["fate"]) == (scored, left)


def test_a_degree_is_offered_after_a_success_only_under_the_option():
    quiet, table = fight(gunner(fate=1)), fight(gunner(fate=1), options=ALL)
    attack(quiet, 30, action="full_auto")
    attack(table, 30, action="full_auto")
    assert quiet.waiting == [("roll", "ada")]
    table.react("ada", "add_degree")
    assert (hits(table), table["ada"]["fate"]) == ([("bo", 2)], 0)


def test_a_recovery_gives_1d5_wounds_back_and_is_refused_to_the_unhurt():
    table = fight({"fate": 2, "state": {"damage": 3}})
    table.act("ada", "spend_fate", buys="recovery")
    table.roll("ada", "heal", 4)
    table.refuses("no_fate", "act", "ada", action="spend_fate", buys="recovery")
    assert (table["ada"]["damage"], table["ada"]["fate"], table["ada"]["halves"]) == (0, 1, 2)


@pytest.mark.parametrize(("order", "asked"), [("turns", "turn"), ("passes", "declare")])
def test_the_stunned_are_offered_their_turn_back(order, asked):
    table = fight({"fate": 1} | having("stunned"), options={"order": order})
    table.react("ada", "shake_off")
    assert (asked, "ada") in table.waiting
    assert (table["ada"]["conditions"], table["ada"]["fate"]) == ([], 0)


def test_a_ten_stands_in_for_the_initiative_die():
    table = Table("d100", **ALL)
    enlist(table, "ada", {"fate": 1})
    enlist(table, "bo", {})
    table.give("start")
    table.react("ada", "seize_initiative")
    table.roll("bo", "initiative", 9)
    table.give("describe")
    assert (table["ada"]["initiative"], table["ada"]["fate"], table.waiting) == (14, 0, [("turn", "ada")])
    assert audit(table.fight).ok


def test_a_spent_point_can_be_burnt_and_the_spared_are_out_until_the_next_scene():
    table = fight(gunner(), DYING, cy={})
    attack(table, 45, 9)
    table.react("bo", "burn_fate")
    bo = table["bo"]
    assert (sorted(bo["conditions"]), bo["damage"], bo["sheet"]["fate"]) == (["down", "spared"], 4, 1)
    assert table.events("critical") == []
    assert "burns a Fate point" in narrate(table.fight)
    assert audit(table.fight).ok
    rule(table, "bo", remove=["spared"])
    assert table["bo"]["conditions"] == []


def test_whoever_will_not_burn_takes_the_critical():
    table = fight(gunner(), DYING, cy={})
    attack(table, 45, 9)
    table.give("decline", "bo")
    assert (table["bo"]["conditions"], table["bo"]["sheet"]["fate"], len(table.events("critical"))) == (["down"], 2, 1)


def test_a_row_that_kills_can_be_cheated_too():
    rows = [{"row": 1, "to": 7, "effect": {"add": ["down"]}}]
    table = fight(gunner(), {"fate": 1, "wounds": 5}, cy={}, options={"criticals": rows})
    attack(table, 45, 9)
    table.react("bo", "burn_fate")
    rule(table, "bo", remove=["spared"])
    assert table["bo"]["conditions"] == []


@pytest.mark.parametrize(("orders", "options"), [({"reroll": "never"}, {}), ({}, {"revision": 2})])
def test_nothing_is_offered_against_orders_or_in_revision_2(orders, options):
    table = fight(gunner(), DYING | {"orders": {"react": "never"} | orders}, cy={}, options=options)
    attack(table, 45, 9)
    assert table.waiting == [("turn", "ada")]


def test_killing_strike_buys_a_round_of_blows_that_cannot_be_evaded():
    fight(swordsman(fate=1)).refuses("no_talent", "act", "ada", action="spend_fate", buys="killing_strike")
    table = fight(talented("killing_strike", fate=1), wary())
    table.act("ada", "spend_fate", buys="killing_strike")
    attack(table, 45, 5)
    assert table["bo"]["damage"] == 7


def test_the_menus_show_what_fate_buys_to_those_who_have_it():
    table = fight(gunner(fate=1), DYING, cy={})
    assert offers(table, "ada")["spend_fate"]["open"]
    assert "spend_fate" not in offers(fight(), "ada")
    attack(table, 45, 9)
    assert offers(table, "bo")["burn_fate"]["open"]
