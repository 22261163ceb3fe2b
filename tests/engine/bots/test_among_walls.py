"""How bots use the ground: they guard doors, go no further than they must to shoot, flank, and keep their cover."""

import pytest

from support import d100
from support.table import Table
from turnlog.replays import audit

ROOM = [
    {"id": "room", "cm": [[250, -50], [250, -650], [-650, -650], [-650, 650], [250, 650], [250, 50]]},
    {"id": "door", "kind": "door", "cm": [[250, -50], [250, 50]]},
]
OPEN_ROOM = [ROOM[0], ROOM[1] | {"state": "open"}]


def started(walls, ours, theirs, features=(), **options):
    """`ours` go first, in their order. Bo is the first of `theirs`."""
    table = Table("d100", rolls="seeded", descriptions=False, **options)
    if walls:
        table.give("build", walls=walls)
    for n, (id, who) in enumerate(zip(("ada", "pal"), ours, strict=False)):
        d100.enlist(table, id, who | {"side": "us"}, 20 - n)
    for n, (id, who) in enumerate(zip(("bo", "cy"), theirs, strict=False)):
        d100.enlist(table, id, who | {"side": "them"}, 10 - n)
    table.give("describe", features=list(features))
    table.give("start")
    return table


def turn_of(table, actor="ada"):
    before = len(table.events("acted"))
    table.give("auto", actor)
    return [each["action"]["action"] for each in table.events("acted")[before:]]


def guards(*, friends=1, **fields):
    ours = [d100.gunner(at=[-3, y], **fields) for y in (0, 2)][: 1 + friends]
    return started(ROOM, ours, [d100.swordsman(at=[30, 0])])


def test_guards_cover_their_door_for_five_rounds_and_then_go_looking():
    table, turns = guards(), []
    for _ in range(6):
        turns += [turn_of(table)]
        table.give("end_turn", "pal")
        table.give("end_turn", "bo")
    assert turns[:5] == [["overwatch"]] * 5 and turns[5][0] == "move"
    assert audit(table.fight).ok


def test_whoever_comes_through_a_guarded_door_is_shot_at():
    table = guards()
    table.give("auto", "ada")
    table.give("end_turn", "pal")
    d100.rule(table, "bo", set={"at": [4, 0]})
    table.give("act", "bo", action="open_door", door="door")
    table.give("orders", "ada", orders={"react": "defend"})
    table.give("act", "bo", action="move", to=[2, 0])
    assert [each["actor"] for each in table.events("rolled") if each["purpose"] == "attack"] == ["ada"]


@pytest.mark.parametrize("otherwise", [{"friends": 0}, {"player": "ann"}, {"orders": {"tactics": "reckless"}}])
def test_the_lone_the_reckless_and_a_players_side_go_looking_at_once(otherwise):
    assert turn_of(guards(**otherwise))[0] == "move"


def test_a_gunner_steps_to_where_a_foe_shows_and_fires_in_the_same_turn():
    table = started(OPEN_ROOM, [d100.gunner(at=[0, 2]), d100.gunner(at=[1, 0])], [d100.swordsman(at=[12, 0])])
    move, attack = turn_of(table)
    assert move == "move" and attack in ("standard_attack", "semi_auto", "full_auto")
    assert table["ada"]["at"][0] < 3


def test_a_gunner_who_is_needed_goes_no_further_than_to_where_a_foe_shows():
    table = started(OPEN_ROOM, [d100.gunner(at=[0, 5]), d100.gunner(at=[1, 0])], [d100.swordsman(at=[12, 0])])
    d100.rule(table, "pal", set={"damage": 1})
    assert turn_of(table) == ["move"]
    assert table["ada"]["at"][0] < 3 and abs(table["ada"]["at"][1]) <= 1


def test_a_gunner_steps_round_a_corner_that_shields_a_foe():
    wall = [{"id": "wall", "cm": [[550, 30], [550, 600]]}]
    table = started(wall, [d100.gunner(at=[0, 0])], [d100.gunner(at=[6, 0])])
    shot = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"}
    assert table.fight.snapshot().trial(shot).foretold["cover"] == 16
    assert turn_of(table)[0] == "move"
    assert not [each for each in table.events("lined_up") if each.get("cover")]


@pytest.mark.parametrize("walls", [[], [{"id": "far", "cm": [[0, 2_000], [100, 2_000]]}]])
@pytest.mark.parametrize(("cover", "first"), [(6, "move"), (1, "aim")])
def test_cover_within_a_step_is_worth_more_than_an_aim_unless_it_is_thin(walls, cover, first):
    crate = {"label": "crate", "at": [-3, 0], "cover": cover}
    table = started(walls, [d100.gunner(at=[0, 0])], [d100.gunner(at=[12, 0])], [crate])
    assert turn_of(table)[0] == first


def test_what_was_meant_for_the_rest_of_a_turn_is_weighed_again_if_a_foe_shows_on_the_way():
    wall, crate = {"id": "wall", "cm": [[550, 300], [550, 460]]}, {"label": "crate", "at": [0, 3], "cover": 8}
    table = started([wall], [d100.gunner(at=[0, 0])], [d100.gunner(at=[12, 0]), d100.gunner(at=[8, 6])], [crate])
    table.give("orders", "ada", orders={"targets": ["cy"]})
    assert turn_of(table)[0] == "move"
    assert table.events("acted")[-1]["action"]["target"] == "cy"


@pytest.mark.parametrize("crate", [[3, 0], [9, 0]])
def test_the_pinned_do_not_scramble_onto_one_spot(crate):
    ours = [d100.gunner(at=[0, 0]), d100.gunner(at=[0, 0])]
    table = started([], ours, [d100.gunner(at=[0, 30])], [{"label": "crate", "at": crate, "cover": 4}])
    for id in ("ada", "pal"):
        d100.rule(table, id, add=["pinned"])
        assert turn_of(table, id) == ["move"]
    assert table["ada"]["at"] != table["pal"]["at"]
