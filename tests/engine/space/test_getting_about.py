"""Ways, doors and stairs, in both games and in a plug-in's."""

import pytest

from support import d100, pool
from support.ground import among, room, seen, two_rooms, wall
from support.table import Table
from turnlog.engine.space import planner
from turnlog.replays import audit, narrate, simulate
from turnlog.table import menu, preview

SCREEN = [wall("screen", (150, -150), (150, 150))]


def test_a_move_goes_round_a_wall_and_a_preview_shows_the_way():
    table = among(SCREEN, (0, 0), (30, 9))
    told = preview(table.fight.seat("ann"), {"do": "act", "actor": "ada", "action": "move", "to": [3, 0]})
    assert (told["way"][0], told["way"][-1], told["metres"], told["cost"]) == ([0, 0], [3, 0], 5, "full action")
    table.refuses("wall_in_the_way", "act", "ada", action="move", to=[3, 0], path=[[1, 0]])


def test_the_audit_takes_the_logged_way_whatever_the_planner_would_choose(tmp_path, monkeypatch):
    table = among(SCREEN, (0, 0), (30, 9), options={"store": tmp_path / "f.jsonl"})
    table.act("ada", "move", to=[3, 0])
    monkeypatch.setattr(planner, "plan", lambda *given: [])
    assert audit(tmp_path / "f.jsonl").ok


def test_the_audit_finds_a_logged_way_that_was_not_legal(tmp_path, monkeypatch):
    table = among(SCREEN, (0, 0), (30, 9), options={"store": tmp_path / "f.jsonl"})
    with monkeypatch.context() as cheating:
        cheating.setattr("turnlog.engine.space.ways.on_foot", lambda *given: 10**9)
        cheating.setattr(planner, "plan", lambda *given: [(0, 0), (3, 0)])
        table.act("ada", "move", to=[3, 0])
    assert not audit(tmp_path / "f.jsonl").ok


@pytest.mark.parametrize(("kind", "metres"), [("low", 5), ("curtain", 3)])
def test_a_low_wall_costs_two_metres_and_a_curtain_nothing(kind, metres):
    table = among(
        [wall("a", (150, -900), (150, 0), kind=kind), wall("b", (150, 0), (150, 900), kind=kind)], (0, 0), (30, 0)
    )
    table.act("ada", "move", to=[3, 0])
    assert table.events("moved")[-1]["metres"] == metres


def test_a_wall_that_was_not_known_stops_the_mover_who_then_knows_it():
    table = among([wall("unseen", (550, 0), (900, 0))], (0, 0), (30, 9), light="dark")
    table.act("ada", "move", to=[8, 0], by="ann")
    assert table["ada"]["at"] == [5, 0] and "stopped by something" in narrate(table.fight.seat("ann"))
    assert table.fight.seat("ann").ground()["walls"] == [{"kind": "wall", "cm": [[550, 0], [700, 0]]}]


def test_stairs_are_taken_both_ways_and_only_once_they_are_known():
    stairs = [{"id": "up", "at": [0, 0], "to": [20, 0], "metres": 2}]
    table = among([room("top", 1850, -150, 2150, 150)], (21, 1), (40, 0), stairs=stairs)
    table.act("ada", "move", to=[1, 0])
    assert (table["ada"]["at"], table.events("moved")[-1]["metres"]) == ([1, 0], 4)
    unlit = among([room("top", 1850, -150, 2150, 150)], (5, 0), (40, 0), stairs=stairs, light="dark")
    unlit.refuses("too_far", "act", "ada", action="move", to=[20, 0])


def test_a_locked_door_is_forced_by_strength_and_does_not_shut_on_somebody():
    table = among([wall("door", (400, -50), (400, 50), kind="door", state="locked")], (3, 0), (9, 0))
    assert [each["name"] for each in menu(table.fight, "ada") if "door" in each["name"]] == ["open_door", "force_door"]
    table.act("ada", "force_door", door="door")
    table.roll("ada", "force_door", 40, needs=40)
    table.act("bo", "run", to=[4, 0])
    table.give("describe")
    table.refuses("door_blocked", "act", "ada", action="close_door", door="door")
    table.refuses("door_as_it_is", "act", "ada", action="open_door", door="door")


def test_a_door_is_out_of_reach_beyond_two_metres_or_another_wall():
    among(two_rooms(), (2, 0), (8, 0)).refuses("door_too_far", "act", "ada", action="open_door", door="door")
    table = among(two_rooms(), (3, 0), (8, 0))
    table.give("build", walls=[wall("between", (350, -200), (350, 200))])
    table.refuses("door_too_far", "act", "ada", action="open_door", door="door")


def test_awareness_finds_a_secret_door_and_so_does_seeing_it_open():
    table = among(two_rooms(secret=True), (3, 0), (6, 0))
    table.refuses("unknown_door", "act", "ada", action="open_door", door="door", by="ann")
    table.act("ada", "use_skill", skill="awareness", characteristic="per")
    table.roll("ada", "skill", 1)
    table.act("ada", "open_door", door="door", by="ann")
    assert seen(table) == {"ada", "bo"}
    other = among(two_rooms(secret=True), (0, 0), (6, 0), foe_first=True)
    other.act("bo", "open_door", door="door")
    other.act("bo", "close_door", door="door")
    assert other.fight.seat("ann").ground() == table_with_a_plain_door_once_opened().fight.seat("ann").ground()


def table_with_a_plain_door_once_opened():
    table = among(two_rooms(), (0, 0), (6, 0), foe_first=True)
    table.act("bo", "open_door", door="door")
    table.act("bo", "close_door", door="door")
    return table


def test_overwatch_fires_where_the_mover_first_shows():
    table = among(two_rooms(state="open"), (0, 0), (8, -3), own=d100.wary(d100.gunner()))
    table.act("ada", "overwatch", toward=[8, 0])
    table.act("bo", "move", to=[8, 3])
    assert (table.waiting, table["bo"]["at"], seen(table)) == ([("react", "ada")], [8, 0], {"ada", "bo"})
    table.give("decline", "ada", by="ann")
    assert (table["bo"]["at"], seen(table)) == ([8, 3], {"ada"})


def test_cover_from_a_wall_takes_off_damage_and_does_not_wear():
    table = among([wall("bags", (950, -150), (950, 150), kind="low", cover=3)], (0, 0), (10, 0))
    d100.attack(table, 15, 9)
    assert (d100.terms(table, "damaged")["cover"], table["bo"]["cover"]) == (-3, 0)


def test_nobody_is_shoved_charges_or_throws_through_a_wall():
    table = among(two_rooms(), (3, 3), (4, 3), own={"weapons": {"frag": d100.FRAG, "sword": d100.SWORD}})
    d100.contest(table, "manoeuvre", 1, 99)
    assert table["bo"]["at"] == [4, 3]
    d100.rule(table, "bo", set={"at": [0, 0]})
    table.refuses("wall_in_the_way", "act", "ada", action="standard_attack", weapon="frag", at=[7, 3])
    glass = among([wall("glass", (250, -900), (250, 900), kind="window")], (0, 0), (6, 0), own=d100.swordsman())
    glass.refuses("wall_in_the_way", "act", "ada", action="charge", target="bo")


def crypt(walls, ada, bo, **ground):
    table = Table("pool")
    table.give("build", walls=walls, **ground)
    sheet = {"traits": {"dexterity": 3, "firearms": 2, "brawl": 2}, "weapons": pool.WEAPONS}
    table.join("ada", "kindred", sheet, at=list(ada), initiative=9, player="ann")
    table.join("bo", "hunters", sheet, at=list(bo), initiative=1, orders={"react": "never"})
    return table.open()


def test_in_the_pool_game_a_door_goes_with_a_move_or_takes_a_die():
    door = {"action": "open_door", "door": "door"}
    table = pool.declare(crypt(two_rooms(), (3, 0), (8, 4)), door, {"action": "move", "to": [6, 0]})
    table.act("ada")
    table.act("ada")
    assert table["ada"]["at"] == [6, 0]
    table = pool.declare(crypt(two_rooms(), (3, 0), (8, 4)), door, pool.feat("dexterity", "brawl"))
    table.act("ada")
    table.act("ada")
    assert pool.asked(table) == ("feat", 4, 6)


@pytest.mark.parametrize(
    ("light", "weapon", "needs"), [("dim", "pistol", 7), ("dim", "unarmed", 6), ("dark", "unarmed", 8)]
)
def test_in_the_pool_game_poor_light_raises_the_difficulty(light, weapon, needs):
    table = pool.declare(crypt([], (0, 0), (1, 0), light=light), pool.blow(weapon))
    table.act("ada")
    assert pool.asked(table)[2] == needs


def test_in_the_pool_game_closing_in_goes_round_a_wall():
    table = pool.declare(crypt([wall("glass", (150, -150), (150, 150), kind="window")], (0, 0), (3, 0)), pool.blow())
    table.act("ada")
    assert table["ada"]["at"][0] >= 2 and table.events("closed_in")[-1]["metres"] > 2


def test_a_plug_in_has_walls_sight_and_doors_with_no_code_of_its_own(d20):
    table = Table("d20")
    table.give("build", walls=two_rooms())
    table.join("ada", "us", at=[3, 0], initiative=9, player="ann")
    table.join("bo", "them", at=[8, 0], initiative=1)
    table.open().refuses("no_sight", "act", "ada", action="strike", target="bo")
    table.act("ada", "open_door", door="door", by="ann")
    assert seen(table) == {"ada", "bo"}


@pytest.mark.parametrize("tactics", ["plain", "steady"])
@pytest.mark.parametrize("game", ["d100", "pool"])
def test_bots_find_each_other_past_a_locked_door_and_up_the_stairs_and_never_share_a_place(game, tactics, tmp_path):
    table = Table(game, rolls="seeded", default_tactics=tactics, descriptions=False, store=tmp_path / "f.jsonl")
    stairs = [{"id": "up", "at": [9, 5], "to": [20, 0]}]
    table.give("build", walls=[*two_rooms(state="locked"), room("loft", 1950, -50, 2850, 650)], stairs=stairs)
    sheet = {"ws": 60, "s": 50, "ag": 40, "wounds": 5, "minor": True, "weapons": {"sword": d100.SWORD}}
    sheet = (
        sheet
        if game == "d100"
        else {"traits": {"strength": 4, "dexterity": 4, "melee": 3}, "weapons": {"axe": {"damage": 3}}}
    )
    table.join("a", "us", sheet, count=2, at=[[0, -5], [0, 5]], player="ann")
    table.join("b", "them", sheet, count=2, at=[[28, 6], [27, 6]])
    odds = simulate(table.fight, 2, workers=1)
    table.give("start")
    while len({each.side for each in table.fight.state.combatants.values() if not each.down}) > 1:
        assert table.view["round"] < 40
        actor = table.waiting[0][1]
        table.give("auto", actor) if actor else table.give("describe")
        places = [each.at for each in table.fight.state.combatants.values() if not each.down]
        assert len(set(places)) == len(places)
    assert audit(tmp_path / "f.jsonl").ok and sum(each.count for each in odds.wins.values()) == 2


@pytest.mark.parametrize("way_in", [None, "door", "stairs"])
def test_a_search_gives_up_soon_on_a_goal_that_is_shut_in_and_only_then(way_in):
    cell = wall("cell", (3950, -50), (3950, -150), (4150, -150), (4150, 150), (3950, 150), (3950, 50))
    door = wall("door", (3950, -50), (3950, 50), kind="door", state="open" if way_in == "door" else "closed")
    stairs = [{"id": "hatch", "at": [0, 30], "to": [41, 0]}] * (way_in == "stairs")
    walls = [cell, door, room("yard", -4050, -4050, 5050, 4050), wall("fence", (1050, -2050), (1050, 2050))]
    ground, looked_at = among(walls, (0, 0), (0, 9), stairs=stairs).fight.state.ground, set()

    def is_goal(spot):
        looked_at.add(spot)
        return spot == (40, 0)

    assert bool(planner.search(ground, planner.Terrain.of(ground), (0, 0), is_goal, (40, 0), 300)) == bool(way_in)
    assert way_in or len(looked_at) < 400


def test_a_sighting_on_the_way_does_not_head_the_move_in_the_story():
    table = Table("pool")
    table.give("build", walls=two_rooms(state="open"))
    for id, side, at, initiative in (("eva", "us", [3, 3], 2), ("rat", "them", [8, 0], 1)):
        table.give("join", id=id, side=side, sheet={}, at=at, initiative=initiative)
    table.open()
    table.give("declare", "eva", actions=[{"action": "move", "to": [3, 0]}])
    table.give("declare", "rat", actions=[])
    table.give("act", "eva")
    assert "\n  Eva moves 3 m" in narrate(table.fight)
