"""The tutorial's game on a phone, with what it has and the built-in games lack."""

import pytest

from support.importing import imported
from support.screens import PHONE

pytestmark = pytest.mark.slow


def test_a_bonus_action_and_a_fire_with_a_saving_throw_are_played_on_the_phones(table, screen, d20):
    (ada, bo), _ = imported("Name,Side,Player,AC,Hit Points,Dex save\nAda,us,ann,15,30,0\nBo,them,ben,12,30,2")
    fire = {"takes": "bonus", "attack": True, "test": {"traits": ["dex"], "difficulty": 15}, "damage": "1d8+2d6"}
    ada["sheet"]["specials"] = {"fire": fire}
    joins = [ada | {"initiative": 9, "at": [0, 0]}, bo | {"initiative": 1, "at": [4, 0]}, {"do": "start"}]
    path = table.begin(*joins, rules="d20", rolls="table", options={"descriptions": False})
    ann, ben = (screen(table, table.player(name), PHONE) for name in ("ann", "ben"))
    ann.sees_panel("turn")
    ann.sees("bonus action")
    ann.token("bo")
    ann.offer("fire")
    ann.tap("Do it")
    for phone, faces in ((ben, [12]), (ann, [5]), (ann, [3, 4])):
        seq = table.ok(f"{path}/view")["seq"]
        phone.sees_panel("roll")
        phone.type_dice(*faces)
        assert table.ok(f"{path}/updates?since={seq}&wait=30")["seq"] > seq
    ann.sees_panel("turn")
    view = table.ok(f"{path}/view")["combatants"]
    assert (view["bo"]["damage"], view["ada"]["bonus_actions"]) == (12, 0) and table.ok(f"{path}/audit")["ok"]
