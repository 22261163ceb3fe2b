"""The `build` command."""

import pytest

from support import d100
from support.ground import among, seen, two_rooms, wall
from support.table import Table
from turnlog.engine import Encounter
from turnlog.replays import audit

LINE = (50, 50), (90, 50)


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("bad_ground", {"walls": [wall("it", (0, 50))]}),
        ("bad_ground", {"walls": [wall("it", (0, 50), (0, 50))]}),
        ("bad_ground", {"walls": [wall("it", *LINE, state="open")]}),
        ("bad_ground", {"walls": [wall("it", *LINE)], "lamps": [{"id": "it", "at": [0, 0], "dim": 1}]}),
        ("bad_ground", {"lamps": [{"id": "it", "bright": 3}]}),
        ("bad_ground", {"lamps": [{"id": "it", "at": [0, 0]}]}),
        ("bad_ground", {"stairs": [{"id": "it", "at": [1, 1], "to": [1, 1]}]}),
        ("on_a_wall", {"walls": [wall("it", (300, -100), (300, 0))]}),
        (
            "on_a_wall",
            {"walls": [wall("it", (100, 0), (100, 200))], "stairs": [{"id": "s", "at": [1, 1], "to": [8, 1]}]},
        ),
        ("unknown_thing", {"remove": ["it"]}),
    ],
)
def test_bad_geometry_is_refused_with_its_id(code, fields):
    assert "'it'" in among(two_rooms(), (3, 0), (8, 0)).refuses(code, "build", **fields)


def test_nobody_joins_or_is_put_on_a_wall():
    table = among([wall("it", (100, -100), (100, 100))], (0, 0), (8, 0))
    table.refuses("on_a_wall", "join", id="cy", side="cult", sheet={}, at=[1, 0])
    table.refuses("on_a_wall", "ruling", "bo", reason="", set={"at": [1, 1]})
    table.refuses("on_a_wall", "act", "ada", action="move", to=[1, 0])


def test_whoever_has_no_place_is_put_in_the_room_of_their_side():
    table = among(two_rooms(), (4, 5), (8, 0), others={f"a{n}": {} for n in range(6)})
    assert all(0 <= x <= 4 and -5 <= y <= 5 for x, y in (table[f"a{n}"]["at"] for n in range(6)))


@pytest.mark.slow
def test_the_limits_hold_for_the_whole_ground(tmp_path):
    table = Table("d100", store=tmp_path / "big.jsonl")
    table.give("build", walls=[wall(f"w{n}", (9 * n, 10), (9 * n, 20)) for n in range(10_000)])
    assert "10,000" in table.refuses("limit", "build", walls=[wall("more", *LINE)])
    table.refuses("limit", "build", lamps=[{"id": "far", "at": [0, 1001], "dim": 1}])
    assert audit(tmp_path / "big.jsonl").ok


def test_a_known_id_replaces_that_thing_and_a_cleared_ground_hides_nobody():
    table = among(two_rooms(), (3, 0), (8, 0))
    table.give("build", walls=[wall("door", (450, -50), (450, 50), kind="window")])
    assert seen(table) == {"ada", "bo"}
    table.act("ada", "move", to=[3, 4])
    assert seen(table) == {"ada"}
    table.give("build", remove=["hall", "north", "door", "south"])
    assert seen(table) == {"ada", "bo"} and "last_seen" not in table.fight.seat("ann").view()


def test_a_fight_of_an_earlier_revision_has_no_ground():
    d100.earliest().refuses("no_ground", "build", light="dark")


def test_the_ground_and_what_is_known_of_it_are_there_again_when_the_log_is_opened(tmp_path):
    table = among(two_rooms(), (3, 0), (8, 0), options={"store": tmp_path / "f.jsonl"})
    table.act("ada", "open_door", door="door")
    table.act("ada", "move", to=[3, 4])
    table.fight.close()
    with Encounter.open(tmp_path / "f.jsonl") as again:
        assert again.state == table.fight.state
