"""Two fights that differ only in what a side has not seen look the same to it."""

import json
import random

import pytest

from support import d100
from support.ground import all_told, among, room, seen, two_rooms, wall
from support.table import Table
from turnlog.engine import Refused
from turnlog.replays import audit, explain, narrate
from turnlog.table import preview, situation


def known(table):
    return [(each["kind"], each["cm"]) for each in table.fight.seat("ann").ground()["walls"]]


def tried(table, **fields):
    command, seat = {"do": "act", "actor": "ada", **fields}, table.fight.seat("ann")
    try:
        table.fight.fork().seat("ann").submit(command)
    except Refused as refusal:
        return preview(seat, command), str(refusal)
    return preview(seat, command), None


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_behind_a_shut_door_and_however_the_walls_are_cut(seed):
    def told(luck):
        def somewhere():
            return luck.randrange(510, 940, 20), luck.randrange(-530, 540, 20)

        cut, secret = luck.randrange(-40, 940), luck.randrange(100, 400)
        walls = [
            wall("top", (-50, -550), (cut, -550)),
            wall("rest", (cut, -550), (950, -550), (950, 550), (-50, 550), (-50, -550)),
            *two_rooms(state=luck.choice(["closed", "locked"]))[1:3],
            wall("south", (450, 50), (450, secret)),
            wall("panel", (450, secret), (450, secret + 90), kind="door", secret=True),
            wall("further", (450, 550), (450, secret + 90)),
            *(
                wall(f"w{n}", (x, y), (x + 7, y), kind=luck.choice(["wall", "low"]))
                for n in range(4)
                for x, y in [somewhere()]
            ),
        ]
        lamps = [{"id": "theirs", "at": [7, luck.randint(-4, 4)], "bright": 9}, {"id": "ours", "on": "ada", "dim": 4}]
        table = among(walls, (2, 0), (luck.randint(5, 9), 0), foe_first=True, lamps=lamps, light="dark")
        table.give("describe", features=[{"label": "idol", "at": [luck.randint(5, 9), 3], "cover": 4}])
        table.act("bo", "move", to=[table["bo"]["at"][0], luck.randint(-3, 3)], end=True)
        moves = [tried(table, action="move", to=[x, 3], cover=cover) for x in (1, 6, 7) for cover in (0, 4)]
        return all_told(table), moves[0], [each[0] for each in moves], tried(table, action="open_door", door="panel")

    assert told(random.Random(seed)) == told(random.Random(f"twin {seed}"))


def test_a_wall_is_known_only_as_far_as_it_was_seen():
    table = among(two_rooms(), (3, 0), (8, 0))
    assert known(table) == [
        ("wall", [[-50, -550], [-50, 550]]),
        ("wall", [[-50, -550], [450, -550]]),
        ("wall", [[-50, 550], [450, 550]]),
        ("wall", [[450, -550], [450, -50]]),
        ("door", [[450, -50], [450, 50]]),
        ("wall", [[450, 50], [450, 550]]),
    ]
    before = table.fight.seat("ann").view()["ground"]
    table.act("ada", "open_door", door="door")
    assert ("wall", [[950, -217], [950, 217]]) in known(table)
    assert table.fight.seat("ann").view()["ground"] != before
    table.give("undo")
    assert table.fight.seat("ann").view()["ground"] == before


def test_in_the_dark_a_wall_is_known_where_it_is_near_or_lit_on_this_side():
    lamps = [{"id": "beyond", "at": [2, 3], "bright": 9}, {"id": "here", "at": [20, 0], "bright": 1}]
    table = among([wall("long", (-5000, 100), (5000, 100))], (0, 0), (90, 0), light="dark", lamps=lamps)
    assert known(table) == [("wall", [[-173, 100], [173, 100]]), ("wall", [[1889, 100], [2111, 100]])]


def test_a_wall_that_is_taken_away_and_a_door_are_remembered_until_the_place_is_seen_again():
    table = among([*two_rooms(state="open"), wall("crate", (750, -30), (750, 30))], (0, 0), (9, 5))
    table.act("ada", "move", to=[0, 4])
    table.give("build", remove=["crate"])
    assert ("wall", [[750, -30], [750, 30]]) in known(table)
    d100.rule(table, "ada", set={"at": [0, 0]})
    assert not [cm for _, cm in known(table) if cm[0][0] == 750]
    d100.rule(table, "ada", set={"at": [-5, 0]})
    table.give("build", walls=two_rooms()[2:3])
    assert [each["state"] for each in table.fight.seat("ann").ground()["walls"] if "id" in each] == ["open"]


def test_a_foe_who_crosses_a_doorway_is_seen_there_and_nowhere_else():
    table = among(two_rooms(state="open"), (0, 0), (8, -3), foe_first=True)
    table.act("bo", "move", to=[8, 4])
    seat = table.fight.seat("ann")
    assert seen(table) == {"ada"} and seat.view()["last_seen"] == {"bo": {"at": [8, 0], "round": 1}}
    assert "Bo comes into sight at (8, 0)." in narrate(seat) and "Bo goes out of sight." in narrate(seat)
    assert not any(place in json.dumps(all_told(table)) for place in ("[8, -3]", "[8, 4]"))
    assert "Bo was last seen in round 1, 8 m to the east." in situation(seat, "ada")
    table.give("leave", "bo")
    assert "bo" in seat.view()["last_seen"]


def test_being_glimpsed_by_an_unseen_foe_changes_nothing_that_the_mover_is_told():
    def told(traits):
        table = among([], (0, 0), (20, 0), foe=d100.gunner(traits=traits), light="dark")
        table.act("ada", "move", to=[0, 4])
        return table.fight.state.combatants["ada"].in_sight_of, all_told(table)

    (watched, one), (unwatched, other) = told(["dark_sight"]), told([])
    assert (watched, unwatched) == (("cult",), ()) and one == other


def test_what_is_heard_has_no_name_and_no_place():
    others = {"al": {"at": [8, 3], "side": "beasts"}}
    table = among(two_rooms(), (0, 0), (8, 0), foe_first=True, others=others)
    table.act("bo", "standard_attack", target="al")
    assert table.fight.seat("ann").feed()[-1]["events"] == [{"type": "heard", "sound": "shot"}]


def test_an_onlooker_sees_what_the_players_see():
    table = among(two_rooms(), (3, 0), (8, 0))
    assert seen(table, "television") == {"ada"}
    table.act("ada", "open_door", door="door")
    assert seen(table, "television") == {"ada", "bo"}
    assert table.fight.seat("television").ground() == table.fight.seat("ann").ground()


def test_a_player_cannot_peek_and_undo():
    table = among(two_rooms(), (3, 0), (8, 0))
    table.act("ada", "open_door", door="door", by="ann")
    table.refuses("seen_too_much", "undo", by="ann")


def test_a_correction_that_leaves_a_door_shut_takes_back_the_view_and_shows_nothing_more(tmp_path):
    for keep in (False, True):
        table = among(two_rooms(), (3, 0), (8, 0), options={"store": tmp_path / f"{keep}.jsonl"})
        seq = table.act("ada", "open_door", door="door").seq
        table.give("end_turn", "ada")
        table.act("bo", "move", to=[9, 0])
        instead = {"do": "act", "actor": "ada", "action": "aim"}
        table.fight.amend(seq, instead, adjust=keep)
        assert seen(table) == {"ada"} and table.fight.state.ground.doors == {"door": "closed"}
        assert table["bo"]["at"] == [9, 0] and audit(tmp_path / f"{keep}.jsonl").ok
        assert keep or "[9, 0]" not in json.dumps(table.fight.seat("ann").feed(since=seq + 2))


def test_an_explanation_names_the_wall_and_the_lamp_to_the_gm():
    lamps = [{"id": "bulb", "at": [10, 2], "dim": 3}]
    table = among([wall("sandbags", (950, -150), (950, 150), kind="low")], (0, 0), (10, 0), light="dark", lamps=lamps)
    seq = table.act("ada", "standard_attack", target="bo").seq
    assert "has cover 8 from a low wall (“sandbags”)" in explain(table.fight, seq)
    told = explain(table.fight.seat("ann"), seq)
    assert "has cover 8 from a low wall." in told and "dim light, because of the lamp “bulb”" in told


def test_a_refusal_says_why_there_is_no_shot():
    table = among([room("hut", 850, -150, 1150, 150)], (0, 0), (10, 0), others={"al": {"at": [10, 1]}})
    assert "a wall is in the way" in table.refuses("no_sight", "act", "ada", action="standard_attack", target="bo")
    table.give("build", remove=["hut"], light="dark")
    assert "stands in the dark" in table.refuses("no_sight", "act", "ada", action="standard_attack", target="bo")


def test_a_friend_and_a_door_beyond_a_wall_are_not_told_as_if_they_were_at_hand():
    walls = [*two_rooms(), room("loft", 1950, -550, 2950, 550), wall("hatch", (2450, -50), (2450, 50), kind="door")]
    table = among(walls, (3, 0), (8, 0), others={"al": {"at": [22, 0], "side": "acolytes"}})
    told = situation(table.fight.seat("ann"), "ada")
    assert "Al is out of your sight, 19 m to the east." in told
    assert [line for line in told.split("\n") if "door" in line] == ["There is a shut door, 2 m to the east."]


def test_suppressing_fire_into_the_dark_does_not_tell_whether_anybody_is_there():
    def told(at):
        table = among([], (0, 0), at, light="dark")
        table.act("ada", "suppressing_fire", toward=[8, 0], mode="full")
        return narrate(table.fight.seat("ann"))

    assert told((8, 0)) == told((0, 60)) and "Nobody is to be seen" in told((8, 0))


def test_while_a_seat_declares_it_cannot_tell_that_somebody_unseen_does_too():
    table = Table("pool")
    table.give("build", light="dark")
    table.give("join", id="eva", side="us", sheet={}, at=[0, 0], player="ann")
    table.give("join", id="rat", side="them", sheet={}, at=[9, 0])
    seat = table.open().fight.seat("ann")
    assert [each["kind"] for each in seat.view()["waiting"]] == ["declare"]
    table.give("declare", "eva", actions=[])
    assert [each["kind"] for each in seat.view()["waiting"]] == ["gm"]


def test_what_is_new_at_a_place_that_was_seen_is_unknown_until_the_place_is_seen_again():
    grenade = {"class": "thrown", "damage": "0", "range": 9, "qualities": ["smoke 1"]}
    table = among(two_rooms(state="open"), (3, 0), (9, 3), foe={"bs": 99, "weapons": {"can": grenade}})
    seat, crate, urn = table.fight.seat("ann"), {"label": "crate", "at": [7, 0]}, {"label": "urn", "at": [8, 0]}
    table.give("describe", features=[crate, urn, {"label": "rug", "at": [9, 0]}])
    table.act("ada", "close_door", door="door", end=True)
    table.give("describe", features=[crate, urn | {"label": "idol"}])
    table.act("bo", "standard_attack", weapon="can", at=[9, 0], end=True)
    table.roll("bo", "attack", 5)
    assert [each.at for each in table.fight.state.scene.clouds] == [(9, 0)]
    assert [each["label"] for each in seat.view()["scene"]["features"]] == ["crate"]
    assert not any(word in json.dumps(seat.feed()) for word in ("idol", "cloud_raised"))
    table.give("describe")
    table.act("ada", "open_door", door="door")
    assert [each["label"] for each in seat.view()["scene"]["features"]] == ["crate", "idol"]


@pytest.mark.parametrize(("end", "told"), [(-100, 0), (300, 2)])
def test_a_first_wall_tells_the_gm_of_only_those_whom_it_hides(end, told):
    table = d100.fight({"at": [0, 0], "player": "ann"}, {"at": [8, 0]})
    table.give("build", walls=[{"id": "wall", "cm": [[450, -300], [450, end]]}])
    assert narrate(table.fight).count("goes out of") == told
