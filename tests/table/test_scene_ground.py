"""The ground in scene files and blueprints."""

import json

import pytest

from support.houses import ADA, HOUSE, ORC, WALLS
from turnlog.engine import Refused
from turnlog.table.campaign.blueprints import Blueprint, loaded, scene_text, staged
from turnlog.table.scenes.reading import Settings, scene_of

SCENE = """
rules = "d100"
Light = "Dark"
[[walls]]
m = [[4.5, -5.5], [4.5, -0.55]]
[[walls]]
kind = "Door"
state = "locked"
cm = [[450, -55], [450, 550]]
[[lamps]]
at = [1, -2]
bright = 9
[[stairs]]
id = "up"
at = [0, 3]
to = [30, 3]
[[combatants]]
id = "ada"
side = "heroes"
player = "ann"
at = [3, 0]
[[combatants]]
id = "lurker"
side = "orcs"
at = [6, 0]
"""
PARTY = [{"do": "join", "id": f"p{n}", "side": "heroes", "player": "ann", "sheet": {}} for n in range(6)]


def read(text, **settings):
    return scene_of(text, "scene.toml", None, Settings(**settings)).fight


def test_a_scene_gives_walls_in_metres_and_what_has_no_id_is_named_by_its_place():
    ground = read(SCENE).ground()
    assert ground["walls"] == [
        {"id": "wall-4-n4", "kind": "wall", "cm": [[450, -550], [450, -55]]},
        {"id": "door-4-2", "kind": "door", "cm": [[450, -55], [450, 550]], "state": "locked"},
    ]
    assert (ground["light"], ground["lamps"][0]["id"], ground["stairs"][0]["to"]) == ("dark", "lamp-1-n2", [30, 3])


def test_nobody_is_seen_joining_behind_a_wall():
    assert "lurker" not in json.dumps(read(SCENE).seat("ann").feed())


@pytest.mark.parametrize("points", ["3", '[[0, "a"], [1, 1]]', "[[0, nan], [1, 1]]", "[[0, -1e308]]", "[[0, 1, 2]]"])
def test_what_is_no_point_is_refused_with_the_number_of_its_wall(points):
    with pytest.raises(Refused, match=r"scene.toml.*wall 1.*is no point"):
        read(SCENE.replace("[[4.5, -5.5], [4.5, -0.55]]", points))


def test_a_blueprint_keeps_its_ground_on_its_way_through_toml():
    ground = {"walls": [*WALLS, {"id": 'o"dd', "kind": "door", "secret": True, "cm": [[-7, 3], [33, 29]]}]}
    ground |= {"lamps": [{"id": "torch", "on": "ada", "dim": 4}], "light": "dim"}
    blueprint = loaded(HOUSE | {"ground": ground}, Blueprint)
    assert read(scene_text(blueprint)).ground() == staged(blueprint, []).fight.ground()


@pytest.mark.parametrize(("others", "room"), [([ORC | {"at": [5, 4]}], range(5, 10)), ([ADA, ORC], range(5))])
def test_the_party_is_seated_in_one_room(others, room):
    blueprint = loaded(HOUSE | {"combatants": others}, Blueprint)
    for fight in (staged(blueprint, PARTY).fight, read(scene_text(blueprint), party=PARTY)):
        spots = {fight.state.combatants[each["id"]].at for each in PARTY}
        assert len(spots) == 6 and all(x in room and abs(y) <= 5 for x, y in spots)


def test_a_member_without_a_place_begins_by_a_companion_who_is_listed_later():
    text = SCENE.replace("[[combatants]]", '[[combatants]]\nid = "p0"\n[[combatants]]', 1)
    assert read(text, party=PARTY[:1]).state.combatants["p0"].at == (2, 0)
