"""Nobody is without a place among those who have one, and first aid follows the last shot."""

import pytest

from support.table import Table
from turnlog.replays import audit

AID = {"aid": {"takes": "full", "test": {"traits": ["int"]}, "heal": 3}, "bomb": {"attack": True, "damage": 3}}


def places(table):
    return {id: each["at"] for id, each in table.view["combatants"].items()}


def test_whoever_has_no_place_is_put_beside_their_side_as_the_fight_starts():
    table = Table("d100")
    table.join("ada", "us", initiative=3)
    table.join("bo", "us", at=[0, 0], initiative=2)
    table.join("orc", "them", at=[60, 0], initiative=1)
    assert places(table.open())["ada"] == [-1, 0]


def test_latecomers_are_put_at_their_sides_entry_each_on_a_spot_of_their_own():
    table = Table("d100", entry={"them": [30, 5]})
    table.join("ada", "us", at=[0, 0], initiative=3)
    table.open().join("orc", "them", count=9, initiative=1)
    spots = [tuple(at) for id, at in places(table).items() if id != "ada"]
    assert spots[0] == (30, 5) and sorted(spots) == [(x, y) for x in (29, 30, 31) for y in (4, 5, 6)]


def test_a_side_with_nobody_on_the_map_is_put_well_apart():
    table = Table("d100")
    table.join("ada", "us", at=[4, 2], initiative=3)
    table.join("orc", "them", initiative=1)
    assert places(table.open())["orc"] == [14, 2]


def test_the_hidden_neither_make_a_map_nor_take_a_spot():
    table = Table("d100")
    table.join("ada", "us", initiative=3)
    table.join("ghost", "us", at=[0, 0], hidden=True, initiative=1)
    assert places(table.open())["ada"] is None


@pytest.mark.parametrize("rules", ["d100", "pool"])
def test_a_player_claims_no_cover_that_the_scene_lacks_unless_the_host_trusts_them(rules):
    def moving(**options):
        table = Table(rules, **options)
        table.join("ada", "us", at=[0, 0], initiative=3, player="ann")
        move = {"action": "move", "to": [1, 0], "cover": 2}
        command = {"do": "act", **move} if rules == "d100" else {"do": "declare", "actions": [move]}
        return table.open().fight.seat("ann").snapshot().trial(command | {"actor": "ada"}).refusal

    assert moving().code == "no_such_cover" and moving(claims="trust") is None


def test_waypoints_do_not_shorten_a_move():
    table = Table("d100")
    table.join("ada", "us", {"ag": 40}, at=[0, 0], initiative=3)
    said = table.open().refuses("too_far", "act", "ada", action="move", to=[8, 8], path=[[n, n] for n in range(1, 8)])
    assert "11 m" in said


def ended():
    table = Table("d100")
    table.join("ada", "us", {"specials": AID}, initiative=3, player="ann")
    table.join("bo", "us", initiative=2, player="ben", state={"damage": 7})
    table.open().give("end")
    return table


def test_an_ended_fight_takes_first_aid_and_rulings_and_the_party_keeps_what_they_change():
    table = ended()
    table.give("act", "ada", by="ann", action="aid", target="bo")
    table.roll("ada", "test", 5)
    table.give("apply", targets=["bo"], reason="a bandage", heal=1)
    table.give("ruling", "bo", reason="a limp", add=["lame"])
    assert table.view["phase"] == "ended" and table.waiting == [] and audit(table.fight).ok
    assert table.fight.roster(party=True)[1]["state"] == {"damage": 3, "conditions": ["lame"]}


def test_an_ended_fight_takes_no_other_action_and_a_second_end_only_drops_an_open_roll():
    table = ended()
    table.refuses("ended", "act", "ada", action="bomb", target="bo")
    table.refuses("ended", "end")
    table.give("act", "ada", action="aid", target="bo")
    table.give("end")
    assert (table.waiting, table["bo"]["damage"]) == ([], 7)


@pytest.mark.parametrize("descriptions", [True, False])
def test_whoever_comes_to_stand_by_a_feature_has_its_cover_unless_given_another(descriptions):
    table, crates = Table("d100", descriptions=descriptions), [{"label": "crates", "at": [0, 1], "cover": 4}]
    table.join("placed", "us", initiative=4)
    table.join("near", "us", at=[0, 0], initiative=3)
    table.join("given", "us", at=[1, 1], cover=8, initiative=2)
    table.join("far", "them", at=[0, 4], initiative=1)
    for do, fields in sorted([("start", {}), ("describe", {"features": crates})], reverse=descriptions):
        table.give(do, **fields)
    table.join("late", "them", at=[0, 3], initiative=0)
    covers = {id: each["cover"] for id, each in table.view["combatants"].items()}
    assert covers == {"placed": 4, "near": 4, "given": 8, "far": 0, "late": 4}
