"""Paths, URLs and copies."""

from pathlib import Path

import pytest

from turnlog.engine import CorruptLog, Encounter, StoreError
from turnlog.events import copy_fight, list_fights


@pytest.mark.parametrize(
    "place",
    [
        "",
        7,
        b"crypt.jsonl",
        "nul\0.jsonl",
        "missing/crypt.jsonl",
        "mysql:///fights#crypt",
        "sqlite:///fights.db",
        "sqlite:///fights.db#",
        "sqlite:///fights.db#two\nlines",
        pytest.param("sqlite:///fights.db#" + "x" * 10_000, id="long name"),
        "sqlite:///missing/fights.db#crypt",
        "sqlite://fights.db#crypt",
        "sqlite:fights.db#crypt",
        Path("sqlite:///fights.db#crypt"),
    ],
    ids=repr,
)
def test_a_place_that_makes_no_sense_is_refused_and_nothing_is_made(place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError):
        Encounter.create("pool", store=place)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("place", ["crypt.jsonl", "sqlite:///fights.db#crypt"])
def test_a_relative_place_survives_a_change_of_folder(place, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path)
    with Encounter.create("pool", store=place) as fight:
        monkeypatch.chdir("elsewhere")
        assert fight.submit({"do": "note", "text": "moved"}).seq == 1
    assert list(Path().iterdir()) == []


def test_an_empty_folder_has_no_fights_and_a_missing_one_is_an_error(tmp_path):
    assert list_fights(tmp_path) == []
    with pytest.raises(StoreError, match="not a folder"):
        list_fights(tmp_path / "missing")


def test_an_edited_log_is_not_copied(jsonl):
    jsonl.create()
    log = Path(jsonl.place("crypt"))
    log.write_bytes(log.read_bytes().replace(b"hunters", b"ghouls"))
    with pytest.raises(CorruptLog) as caught:
        copy_fight(log, jsonl.place("copy"))
    assert (caught.value.seq, list_fights(jsonl.home)) == (1, [str(log)])
