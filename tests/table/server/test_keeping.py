"""A campaign's files: who can read them, and what a copy or a backup of them holds."""

import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from zipfile import ZipFile

import pytest

from support.serving import InThread

SWING = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"}
posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")


@pytest.fixture(params=["folder", "sqlite"])
def store(request, tmp_path):
    return f"sqlite:///{tmp_path}/campaign.db" if request.param == "sqlite" else None


def readable_by_others(folder):
    return [each.name for each in folder.iterdir() if each.stat().st_size and each.stat().st_mode & 0o077]


@posix
def test_no_other_user_can_read_a_campaign_whoever_made_its_folder(tmp_path, store):
    tmp_path.chmod(0o755)
    usual = os.umask(0o022)
    try:
        with InThread(tmp_path, store) as table:
            table.duel()
            assert readable_by_others(tmp_path) == []
    finally:
        os.umask(usual)


@posix
def test_files_that_others_could_read_are_closed_to_them_and_the_gms_own_are_left_alone(tmp_path, store):
    with InThread(tmp_path, store) as table:
        table.duel()
    (tmp_path / "notes.txt").write_text("mine")
    for each in tmp_path.iterdir():
        each.chmod(0o644)
    with InThread(tmp_path, store):
        assert readable_by_others(tmp_path) == ["notes.txt"]


def test_a_folder_that_was_copied_as_a_fight_began_opens_at_the_fight_before(tmp_path, caplog):
    with InThread(tmp_path / "own") as table:
        first = table.duel()
        shutil.copytree(tmp_path / "own", tmp_path / "copy")
        second = table.duel().removeprefix("fights/")
        shutil.copy(tmp_path / "own" / "campaign.ledger", tmp_path / "copy")
    with InThread(tmp_path / "copy") as copy:
        assert [f"fights/{each['fight']}" for each in copy.ok("fights") if each["on_table"]] == [first]
        assert copy.give(first, SWING) and second in caplog.text
    shutil.copy(tmp_path / "own" / f"{second}.jsonl", tmp_path / "copy")
    with InThread(tmp_path / "copy") as copy:
        assert copy.ok("me")["fight"] == second


def test_a_ledger_that_was_copied_in_mid_write_has_a_scene_with_its_places_or_neither(tmp_path):
    def scene(x):
        return {"rules": "d100", "title": "Yard", "text": str(x), "places": {"ada": {"at": [x, 0]}}}

    ledger = tmp_path / "campaign.ledger"
    with InThread(tmp_path) as table:
        table.ok("scenes", {"draft": scene(1)})
        before = ledger.stat().st_size
        table.ok("scenes", {"draft": scene(2)})
    whole = ledger.read_bytes()
    for end in (before + 9, whole.index(b"\n", before) + 1, len(whole) - 9):
        ledger.write_bytes(whole[:end])
        with InThread(tmp_path) as table:
            assert table.ok("scenes/draft?id=saved:Yard").items() >= scene(1).items()


def test_a_backup_is_a_folder_that_plays_on_with_its_seats_and_scenes(tmp_path, store):
    (tmp_path / "own" / "foes").mkdir(parents=True)
    files = {"yard.toml": 'rules = "d100"\n# "foes/rats.csv", "../secret.txt"', "foes/rats.csv": "Name\nRat\n"}
    for name, text in (files | {"diary.txt": "", "../secret.txt": ""}).items():
        (tmp_path / "own" / name).write_text(text)
    with InThread(tmp_path / "own", store) as table:
        path, ann = table.duel(), table.player("ann")
        assert table.ask(ann, "backup")[0] == 403
        archive = ZipFile(BytesIO(table.raw(table.gm, "api/backup")[1]))
    logs = {"campaign.ledger", f"{path.removeprefix('fights/')}.jsonl"}
    assert {name.removeprefix("campaign/") for name in archive.namelist()} == logs | files.keys()
    archive.extractall(tmp_path)
    with InThread(tmp_path / "campaign") as restored:
        assert restored.gm == table.gm and restored.give(path, SWING, ann)["seq"] == 4


@pytest.mark.parametrize(
    ("imports", "names"),
    [
        ("{side='party', file='p.csv'}", ["p.csv"]),
        ("{side='party', file='p.csv'}, {side='orcs', file='o.csv'}", ["p.csv", "o.csv"]),
        ("""{side='party', file="l'équipe.csv"}""", ["l'équipe.csv"]),
    ],
)
def test_a_backup_has_the_files_that_a_scene_names_in_either_kind_of_quotes(tmp_path, imports, names):
    (tmp_path / "yard.toml").write_text(f"rules = 'd100'\nimports = [{imports}]", encoding="utf-8")
    for name in names:
        (tmp_path / name).write_text("Name,WS\nRat,20\n")
    with InThread(tmp_path) as table:
        archive = ZipFile(BytesIO(table.raw(table.gm, "api/backup")[1]))
    assert set(archive.namelist()) == {f"campaign/{name}" for name in ("campaign.ledger", "yard.toml", *names)}


def test_two_servers_on_the_same_files_wake_each_other(tmp_path, store):
    with InThread(tmp_path, store) as first, InThread(tmp_path, store) as second, ThreadPoolExecutor() as pool:
        path = first.duel()
        news = pool.submit(second.ok, f"{path}/updates?since=3&wait=30")
        seats = pool.submit(second.ok, f"me?ledger={first.ok('me')['ledger']}&wait=30")
        time.sleep(0.2)  # for them to be asleep
        first.give(path, SWING)
        first.player("ann")
        assert news.result(timeout=20)["seq"] == 4 and seats.result(timeout=20) == first.ok("me")
