"""A preview tells all that a command spends, and its percentage is the chance of what its actor is trying to do."""

import pytest

from support.scenes import BRAWLER, GUARD, in_passes, in_turns, punch, swing
from support.table import Table
from turnlog.replays import explain
from turnlog.table import menu, preview, situation

GUN = {"class": "basic", "damage": "1d10", "range": 100, "clip": 9, "semi": 3}
DODGE = {"do": "react", "actor": "b", "action": "dodge"}


def spends(who, command):
    return {each["label"].lower(): each["value"] for each in preview(who, command)["spends"]}


def armed(weapon):
    table = Table("d100")
    table.join("a", "a", GUARD | {"bs": 32, "weapons": {"gun": weapon}}, at=[0, 0], initiative=9, player="a-player")
    table.join("b", "b", GUARD, at=[9, 0], initiative=1, player="b-player")
    return table.open()


def punched(successes, *declared):
    """`b`, who has 3 dice to dodge with, is asked to defend."""
    table = in_passes(abort_willpower=1)
    table.declare("b", *declared)
    table.declare("a", punch("b"))
    table.act("a")
    table.give("roll", "a", successes=successes)
    return table


def test_a_dodge_that_was_not_declared_says_that_it_takes_an_action_and_a_willpower():
    assert spends(punched(1, punch("a")).fight.seat("b-player"), DODGE) == {"action": 1, "willpower": 1}
    assert spends(punched(1, {"action": "dodge"}).fight.seat("b-player"), DODGE) == {}


@pytest.mark.parametrize("last", [False, True])
def test_a_declaration_adds_up_its_blood_and_willpower_once_though_it_closes_the_phase(last):
    table = in_passes()
    sheet = {"kind": "vampire", "generation": 8, "traits": BRAWLER["traits"] | {"celerity": 1}}
    table.give("ruling", "a", reason="", sheet=sheet)
    if last:
        table.declare("b")
    actions = [punch("b", willpower=True), punch("b")]
    command = {"do": "declare", "actor": "a", "actions": actions, "celerity": 1, "blood": {"strength": 2}}
    assert spends(table.fight.seat("a-player"), command) == {"blood": 3, "willpower": 1}


def test_a_burst_says_its_rounds_and_a_reroll_its_fate():
    table = armed(GUN)
    burst = {"do": "act", "actor": "a", "action": "semi_auto", "target": "b"}
    assert spends(table.fight.seat("a-player"), burst) == {"ammunition": 3}
    table.give("ruling", "a", reason="", sheet={"fate": 1}, set={"fate": 1})
    table.fight.submit(burst)
    table.roll("a", "attack", 80)
    assert spends(table.fight.seat("a-player"), {"do": "react", "actor": "a", "action": "reroll"}) == {"fate": 1}


def test_a_declared_action_has_its_share_of_dice_apart_from_the_pool_that_modifiers_leave():
    table = in_passes()
    table.give("ruling", "a", reason="", modifiers=[{"label": "mud", "bonus": -2}])
    seen = preview(table.fight, {"do": "declare", "actor": "a", "actions": [punch("b")]})
    assert (seen["shares"], seen["pools"]) == ([3], [1])


@pytest.mark.parametrize(("successes", "percent"), [(1, 74), (2, 43), (3, 13)])
def test_a_dodge_shows_the_chance_of_stopping_that_blow_on_its_tile_and_at_its_dice(successes, percent):
    table = punched(successes, {"action": "dodge"})
    seat = table.fight.seat("b-player")
    assert preview(seat, DODGE)["roll"]["percent"] == percent
    seat.submit(DODGE)
    assert preview(seat, {"do": "roll", "actor": "b"})["roll"]["percent"] == percent


def test_a_dodge_of_a_burst_shows_the_chance_of_evading_every_hit():
    table = armed(GUN)
    table.act("a", "semi_auto", target="b")
    table.roll("a", "attack", 20)
    assert table.prompt("react", "b")["cause"]["hits"] == 2
    assert preview(table.fight.seat("b-player"), DODGE)["roll"]["percent"] == 30


def test_a_flamer_shows_the_chance_that_its_victim_fails_to_get_clear():
    table = armed(GUN | {"range": 20, "qualities": ["spray"]})
    roll = preview(table.fight, {"do": "act", "actor": "a", **swing("b")})["roll"]
    assert (roll["actor"], roll["threshold"], roll["percent"]) == ("b", 40, 60)


def test_an_opposed_test_has_no_percentage_as_its_own_roll_does_not_settle_it():
    roll = preview(in_turns().fight, {"do": "act", "actor": "a", "action": "feint", "target": "b"})["roll"]
    assert (roll["threshold"], roll["percent"]) == (40, None)


@pytest.mark.parametrize(("against", "percent"), [("wp", None), (None, 40)])
def test_neither_has_a_psychic_power_that_is_resisted(against, percent):
    table = in_turns()
    power = {"against": against, "effect": {"add": ["prone"]}}
    table.give("ruling", "a", reason="", sheet={"wp": 30, "psy_rating": 2, "powers": {"fell": power}})
    roll = preview(table.fight, {"do": "act", "actor": "a", "action": "focus_power", "power": "fell", "target": "b"})[
        "roll"
    ]
    assert (roll["threshold"], roll["percent"]) == (40, percent)


def test_a_psyker_of_dark_heresy_chooses_among_the_ratings_within_reach_and_sees_the_odds_of_each():
    table = in_turns(edition="dh2")
    table.give("ruling", "a", reason="", sheet={"wp": 50, "psy_rating": 2, "powers": {"ward": {}}})
    offer = next(each for each in menu(table.fight, "a") if each["name"] == "focus_power")
    ratings = [option["value"] for each in offer["fields"] if each["name"] == "rating" for option in each["options"]]
    odds = {each: preview(table.fight, offer["example"] | {"rating": each})["roll"]["percent"] for each in ratings}
    assert odds == {1: 60, 2: 50, 3: 40, 4: 30}


def crewed():
    table = Table("d100")
    table.join("truck", "a", {"vehicle": {"integrity": 9, "seats": 2}, "weapons": {"gun": GUN}}, at=[0, 0])
    table.join("a", "a", GUARD, aboard="truck", seat="driver", initiative=9, player="a-player")
    table.join("b", "b", GUARD, at=[9, 0], initiative=1, player="b-player")
    return table.open()


def test_a_burst_from_a_vehicles_gun_says_its_rounds():
    burst = {"do": "act", "actor": "a", "action": "semi_auto", "target": "b", "weapon": "gun"}
    assert spends(crewed().fight.seat("a-player"), burst) == {"gun": 3}


def test_the_scene_in_words_puts_a_rider_in_the_vehicle_and_measures_to_its_edge():
    told = situation(crewed().fight.seat("b-player"), "b").lower().splitlines()
    assert told == ["you see truck, 8 m to the west, in the open.", "a is at the wheel of truck."]


def test_a_player_sees_every_term_of_their_own_roll_and_a_foe_sees_the_gms_bonus():
    table = armed(GUN)
    table.act("a", **swing("b"), modifiers=[{"label": "GM", "bonus": 10}])
    table.roll("a", "attack", 90)
    own, foes = (explain(table.fight.seat(f"{id}-player"), table.fight.seq) for id in "ab")
    assert "62 = BS 32, standard attack +10, short range +10, GM +10" in own
    assert "GM +10" in foes and "BS" not in foes
