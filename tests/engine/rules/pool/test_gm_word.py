"""The GM's `difficulty` and `anyway`."""

import pytest

from support.pool import (
    DODGE,
    asked,
    blow,
    declare,
    feat,
    scene,
    score,
)
from turnlog.replays import audit
from turnlog.table import menu


@pytest.mark.parametrize(("cover", "difficulty"), [(0, 8), (1, 9)])
def test_the_gms_difficulty_stands_in_for_the_weapons(cover, difficulty):
    table = declare(scene(bo={"cover": cover}), blow("pistol"))
    table.act("ada", difficulty=8)
    assert asked(table) == ("attack", 5, difficulty)
    assert "The GM gave ada difficulty 8." in [each.message for each in audit(table.fight).on_trust]


def test_a_player_is_neither_offered_it_nor_allowed_it_but_may_take_what_the_gm_declared():
    table = scene({"player": "ann"})
    for who, offered in ((table.fight, True), (table.fight.seat("ann"), False)):
        assert ("difficulty" in [each["name"] for each in menu(who, "ada")[0]["fields"]]) == offered
    table.refuses("gm_only", "declare", "ada", actions=[blow(difficulty=2)], by="ann")
    declare(table, blow(difficulty=8))
    for fields in ({"difficulty": 2}, {"difficulty": None}, blow(difficulty=2)):
        table.refuses("gm_only", "act", "ada", by="ann", **fields)
    table.act("ada", by="ann")
    assert asked(table) == ("attack", 5, 8)


@pytest.mark.parametrize(
    ("code", "actions", "fields"),
    [
        ("too_far", [blow()], {}),
        ("out_of_range", [blow("pistol")], {}),
        ("too_far", [feat()], {"moving": 16}),
        ("too_far", [feat()], {"action": "move", "metres": 99}),
        ("too_many_dice", [feat(), feat()], {"dice": 3}),
        ("move_in_split", [feat(), feat()], {"action": "move", "metres": 1}),
    ],
)
def test_anyway_allows_what_the_distance_or_the_rounds_economy_forbids(code, actions, fields):
    table = declare(scene({"at": [0, 0]}, {"at": [50, 0]}), *actions)
    table.refuses(code, "act", "ada", **fields)
    table.act("ada", **fields, anyway=True)
    assert len(table.events("acted")) == 1


def test_anyway_loads_no_gun_and_is_not_for_the_defender():
    declare(scene({"state": {"ammo": {"pistol": 0}}}), blow("pistol")).refuses("no_ammo", "act", "ada", anyway=True)
    table = declare(scene(bo={"at": [0, 0]}), blow(), bo=[DODGE])
    table.act("ada", anyway=True)
    score(table, "ada", "attack", 1)
    table.refuses("too_far", "react", "bo", action="dodge", to=[40, 0])
