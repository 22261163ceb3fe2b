"""Over HTTP, the phones that are awake salt the rolls of the GM and of bots."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from unittest.mock import ANY
from urllib.parse import urlsplit

import pytest

from support.salting import BLOW, SETUP, SWING
from support.serving import InThread
from turnlog.engine import Witnesses
from turnlog.table.campaign import witnessing


@pytest.fixture
def patient(monkeypatch):
    """A busy machine must not make a phone miss."""
    monkeypatch.setattr(Witnesses, "PATIENCE", 30)


def facing(table):
    return table.begin(*SETUP, {"do": "start"}, rules="d100", options={"descriptions": False})


def answering(table, token, salt):
    """Wait for one hash, answer it, and go."""
    asked = table.ok("witness", {"wait": 30}, token)
    table.ok("witness", {"hash": asked["hash"], "salt": salt}, token)
    return asked


@pytest.mark.parametrize(
    ("route", "body"),
    [("commands", {"command": BLOW}), ("auto", {"actor": "orc"}), ("line", {"line": "auto orc"})],
)
def test_however_the_gm_gives_a_command_a_phone_witnesses_it(table, patient, route, body):
    path, ben = facing(table), table.player("ben")
    table.give(path, SWING | {"end": True}, table.player("ann"), salt="her own")
    with ThreadPoolExecutor() as pool:
        phone = pool.submit(answering, table, ben, "nutmeg")
        table.until_awake("ben")
        table.ok(f"{path}/{route}", body)
    assert phone.result() == {"hash": ANY, "fight": path.removeprefix("fights/")}
    verdict, news = table.ok(f"{path}/audit"), table.ok(f"{path}/updates?since=4", token=table.player("ann"))
    assert (verdict["ok"], verdict["witnessed"] > 1, verdict["unwitnessed"]) == (True, True, 0)
    marks = [{line["dice"]["witness"] for line in entry["lines"] if "dice" in line} for entry in news["entries"]]
    assert marks == [{"ann"}, {"ben"}] and "nutmeg" not in str(news)


def test_the_rolls_with_which_a_scene_opens_are_witnessed(table, patient):
    with ThreadPoolExecutor() as pool:
        phone = pool.submit(answering, table, table.player("ann"), "nutmeg")
        table.until_awake("ann")
        path = table.begin(saved="example:chapel.toml", rolls="seeded")
    verdict = table.ok(f"{path}/audit")
    assert (path, verdict["witnessed"] > 4, verdict["unwitnessed"]) == (f"fights/{phone.result()['fight']}", True, 0)


def test_a_phone_that_missed_is_asked_again_only_once_it_has_answered_a_trial_in_time(table, monkeypatch):
    monkeypatch.setattr(witnessing, "_RESTS", (0,))
    path, ben = facing(table), table.player("ben")
    with ThreadPoolExecutor() as pool:
        phone = pool.submit(table.ok, "witness", {"wait": 30}, ben)
        table.until_awake("ben")
        assert "witness" not in table.give(path, SWING | {"end": True})
        trial = table.ok("witness", {"hash": phone.result()["hash"], "salt": "late", "wait": 30}, ben)
        time.sleep(Witnesses.PATIENCE)
        monkeypatch.setattr(Witnesses, "PATIENCE", 30)
        again = table.ok("witness", {"hash": trial["hash"], "salt": "slow", "wait": 30}, ben)
        assert trial["fight"] is again["fight"] is None
        table.give(path, BLOW | {"end": True})
        assert "nonce" not in json.loads(table.raw(table.gm, f"api/{path}/log")[1].splitlines()[-1])

        def mended():
            asked = table.ok("witness", {"hash": again["hash"], "salt": "quick", "wait": 30}, ben)
            table.ok("witness", {"hash": asked["hash"], "salt": "back"}, ben)

        pool.submit(mended)
        table.until_awake("ben")
        assert table.give(path, SWING | {"actor": "bo"})["salt"] == "back"


def test_a_phone_that_hangs_up_is_not_waited_for(table):
    path, link = facing(table), HTTPConnection(urlsplit(table.url).netloc)
    link.request("POST", "/api/witness", '{"wait": 30}', {"Authorization": f"Bearer {table.player('ben')}"})
    table.until_awake("ben")
    link.close()
    table.until_awake()
    table.give(path, SWING)
    assert b"nonce" not in table.raw(table.gm, f"api/{path}/log")[1]


def test_only_a_player_is_a_witness_and_an_answer_has_both_its_parts(table):
    ann = table.player("ann")
    for token in (table.gm, table.ok("invitation")["url"].partition("#")[2]):
        assert table.ask(token, "witness", {})[1]["error"]["code"] == "players_only"
    for body in ({"salt": "s"}, {"hash": "h"}, {"hash": "h", "salt": ""}, {"hash": "h", "salt": "s" * 1_001}):
        assert table.ask(ann, "witness", body)[0] == 400
    assert table.ok("witness", {"hash": "of nothing", "salt": "s"}, ann) == {"hash": None, "fight": None}


def test_a_phone_witnesses_the_rolls_of_another_server_even_one_that_started_later(tmp_path, database, patient):
    with InThread(tmp_path / "a", database) as first, ThreadPoolExecutor() as pool:
        path = facing(first)
        phone = pool.submit(answering, first, first.player("ben"), "\x01" * 1_000)
        first.until_awake("ben")
        with InThread(tmp_path / "b", database) as second:
            second.until_awake("ben")
            assert second.give(path, SWING)["witness"] == "ben" and phone.result()["hash"]
            second.until_awake()
        assert first.ok(f"{path}/audit")["unwitnessed"] == 0
