"""Campaigns as releases stored them, with `record_campaign.py`. Each opens whole, and can be played on."""

import json
import shutil
from pathlib import Path

import pytest

from support.recordings import lost
from support.serving import InThread, png

FOLDERS = sorted(Path(__file__).with_name("campaigns").iterdir())


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def reopened(request, tmp_path):
    with InThread(shutil.copytree(request.param, tmp_path / "campaign")) as table:
        yield table, json.loads((request.param / "answers.json").read_text(encoding="utf-8"))


def test_its_links_still_work_and_all_that_it_held_is_there(reopened):
    table, then = reopened
    assert (table.gm, table.ok("me", token=then["ann"])["player"]) == (then["gm"], "ann")
    assert [fault for route, answer in then["routes"].items() for fault in lost(answer, table.ok(route), route)] == []
    assert [each["join"]["id"] for each in table.ok("bench?rules=pool") if each["own"]] == ["rat"]


def test_its_fights_keep_their_pictures_play_on_and_pass_their_audits(reopened):
    table, then = reopened
    fights = [route.removesuffix("/view") for route in then["routes"] if route.endswith("/view")]
    assert [table.raw(then["ann"], f"api/{fight}/picture")[1] for fight in fights[:2]] == [png()] * 2
    for fight in fights:
        assert table.raw(table.gm, f"api/{fight}/picture")[0] == 200
        table.give(fight, {"do": "note", "text": "again"}, then["ann"])
        assert table.ok(f"{fight}/audit")["ok"]
    assert [table.raw(then["ann"], f"api/{fight}/log")[0] for fight in fights[:2]] == [403, 200]


def test_its_party_comes_to_a_saved_scene_with_the_very_sheets_that_it_had(reopened):
    table, then = reopened

    def sheets(fight):
        entries = map(json.loads, table.raw(table.gm, f"api/{fight}/log")[1].splitlines()[1:])
        return {each["actor"]: each["sheet"] for entry in entries for each in entry["events"] if "sheet" in each}

    scenes = [route.partition("=")[2] for route in then["routes"] if route.startswith("scenes/draft")]
    fights = [route.removesuffix("/view") for route in then["routes"] if route.endswith("/view")]
    for scene, fight, member in zip(scenes[:2], fights[:2], ("ada", "zoe"), strict=True):
        again = table.begin(saved=scene, party=True)
        assert table.ok(f"{again}/view")["combatants"][member]["damage"] == 2
        assert list(lost({id: sheets(fight)[id] for id in (member, "rat")}, sheets(again))) == []
