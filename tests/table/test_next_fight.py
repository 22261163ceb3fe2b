"""The party comes along from an earlier fight."""

import pytest

from support.shell import turnlog
from turnlog.engine import Encounter
from turnlog.engine.ruleset import distance
from turnlog.table.cli.play import loop

SCENE = """rules = "d100"
[[combatants]]
id = "ada"
side = "acolytes"
at = [3, 4]
cover = 2
sheet.ws = 1
state.fatigue = 2
[[combatants]]
id = "orc"
side = "orcs"
"""


@pytest.fixture(autouse=True)
def an_earlier_fight(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(loop, "play", lambda *_: None)
    (tmp_path / "next.toml").write_text(SCENE)
    with Encounter.create("d100", store="first.jsonl") as fight:
        for id, player, state in (("ada", "ann", {"damage": 4}), ("bo", "ben", {}), ("rat", None, {})):
            about = {"player": player, "state": state, "at": [9, 9]}
            fight.submit({"do": "join", "id": id, "side": "us", "sheet": {"ws": 44}, **about})


def joined():
    with Encounter.open("second.jsonl") as fight:
        return fight.state.combatants


def test_the_scene_gives_the_place_and_the_party_the_sheet_and_the_wounds():
    assert turnlog("play", "next.toml", "second.jsonl", "--after", "first.jsonl").status == 0
    ada = joined()["ada"]
    assert (ada.at, ada.cover, ada.player, ada.sheet.ws) == ((3, 4), 2, "ann", 44)
    assert (ada.status.damage, ada.status.fatigue) == (4, 0)


def test_one_whom_the_scene_does_not_name_stays_on_their_companions_side():
    turnlog("play", "next.toml", "second.jsonl", "--after", "first.jsonl")
    assert {each.id: each.side for each in joined().all()} == {"ada": "acolytes", "bo": "acolytes", "orc": "orcs"}
    assert distance(joined()["bo"].at, joined()["ada"].at) == 1


def test_without_a_scene_the_party_waits_in_an_empty_fight():
    assert turnlog("play", "second.jsonl", "--after", "first.jsonl").status == 0
    assert list(joined()) == ["ada", "bo"]


def test_a_party_of_another_game_is_refused_and_leaves_no_log(tmp_path):
    (tmp_path / "next.toml").write_text("rules = 'pool'")
    result = turnlog("play", "next.toml", "second.jsonl", "--after", "first.jsonl")
    assert result.status == 2 and "under the d100 rules" in result.err and not (tmp_path / "second.jsonl").exists()
