"""What goes wrong on an evening, and loses nothing."""

import errno
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.serving import Command, InThread
from turnlog.engine import Encounter
from turnlog.replays import audit
from turnlog.table.campaign.campaign import Campaign

SWING = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"}
HIT = {"do": "roll", "actor": "ada", "faces": [10]}


def test_a_command_that_is_sent_twice_lands_once(table):
    path, ann = table.duel(), table.player("ann")
    with ThreadPoolExecutor(4) as pool:
        entries = list(pool.map(lambda _: table.give(path, SWING, ann, key="one tap"), range(4)))
    assert {each["seq"] for each in entries} == {4} == {table.ok(f"{path}/view")["seq"]}


def test_of_two_who_answer_one_prompt_the_second_is_told_that_it_has_gone(table):
    path, ann = table.duel(), table.player("ann")
    body = {"command": {"do": "end_turn", "actor": "ada"}, "expect": table.ok(f"{path}/view")["waiting"][0]["id"]}
    with ThreadPoolExecutor(2) as pool:
        statuses = pool.map(lambda token: table.ask(token, f"{path}/commands", body)[0], (ann, table.gm))
    assert sorted(statuses) == [200, 409]


def test_a_full_disk_is_said_plainly_and_the_same_tap_lands_once_there_is_room(table, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path, ann = table.duel(), table.player("ann")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        status, answer = table.ask(ann, f"{path}/commands", {"command": SWING, "key": "tap"})
        assert status == 503 and "disk is full" in answer["error"]["message"]
        assert str(tmp_path) not in str(answer)
        assert table.ask(table.gm, "players", {"name": "ben"})[0] == 503
    assert table.give(path, SWING, ann, key="tap")["seq"] == 4
    assert table.ok(f"{path}/audit")["ok"] and table.player("ben")


def test_a_damaged_fight_stops_neither_the_campaign_nor_the_next_fight(tmp_path):
    with InThread(tmp_path) as table:
        path = table.duel()
    (log,) = tmp_path.glob("*.jsonl")
    log.write_bytes(log.read_bytes().replace(b'"Bo"', b'"Bu"'))
    with InThread(tmp_path) as table:
        status, answer = table.ask(table.gm, f"{path}/view")
        assert status == 503 and "2" in answer["error"]["message"]
        assert table.ok("seats") == [] and table.give(table.duel(), SWING)


def test_a_fight_that_nobody_uses_is_closed_and_opens_again(tmp_path):
    campaign = Campaign(tmp_path, None, idle=0)
    try:
        id = campaign.add(campaign.new_id("Idle"), Encounter.create("d100"), "Idle")
        with campaign.fights.using(id) as held:
            first = held.fight
            campaign.fights.close(only_idle=True)
            assert len(campaign.fights) == 1
        campaign.fights.close(only_idle=True)
        assert len(campaign.fights) == 0
        with campaign.fights.using(id) as held:
            assert held.fight is not first and held.fight.lines() == first.lines()
    finally:
        campaign.close()


def test_a_campaign_can_live_in_sqlite(tmp_path):
    store = f"sqlite:///{tmp_path}/campaign.db"
    with InThread(tmp_path, store) as table:
        path, ann = table.duel(), table.player("ann")
    with InThread(tmp_path / "elsewhere", store) as table:
        assert table.give(path, SWING, ann)["seq"] == 4
    assert audit(Encounter.open(f"{store}#{path.removeprefix('fights/')}")).ok


def test_two_servers_on_one_postgresql_share_seats_and_wake_each_other(tmp_path, database):
    with InThread(tmp_path / "a", database) as first, InThread(tmp_path / "b", database) as second:
        path, ann, ben = first.duel(), first.player("ann"), second.player("ben")
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(second.ok, f"{path}/updates?since=3&wait=30", token=ben)
            time.sleep(0.3)  # for it to be asleep
            first.give(path, SWING, ann)
            assert [each["seq"] for each in waiting.result(timeout=20)["entries"]] == [4]
            body = {"command": HIT, "expect": 4}
            statuses = pool.map(lambda table: table.ask(ann, f"{path}/commands", body)[0], (first, second))
        assert sorted(statuses) == [200, 409]
        second.ok("seats/free", {"name": "ann"})
        assert first.ask(ann, f"{path}/view")[0] == 401
        assert first.ok(f"{path}/view") == second.ok(f"{path}/view")


@pytest.mark.slow
def test_a_server_that_is_killed_in_mid_attack_goes_on_from_the_same_question(tmp_path):
    with Command(tmp_path) as table:
        path, ann, gm = table.duel(), table.player("ann"), table.gm
        table.give(path, SWING, ann)
        entry, before = table.give(path, HIT, ann, key="die"), table.ok(f"{path}/view")
        table.stop()
        table.start()
        assert table.gm == gm and table.ok(f"{path}/view") == before
        assert before["waiting"][0]["kind"] == "react"
        assert table.give(path, HIT, ann, key="die") == entry
