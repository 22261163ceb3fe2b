"""Opening logs that are damaged, forged, older or newer."""

import json
import pickle

import attrs
import pytest

from support.logs import lines_of, rechained, stored
from support.scenes import in_turns, swing
from turnlog.engine import CorruptLog, Encounter, Refused, UnsupportedVersion, find_ruleset
from turnlog.engine.model import dice
from turnlog.events import MemoryStore, upgrades


@pytest.fixture
def lines():
    store = MemoryStore()
    table = in_turns(store=store)
    table.give("describe", text="Żółw \u2028 « é » \x7f \x01 \U0001f987")
    table.act("a", **swing("b"))
    table.roll("a", "attack", 5)
    return lines_of(store)


def test_the_hashes_are_those_of_the_documented_chain_and_survive_reordered_keys(lines):
    assert rechained(lines) == lines
    loose = [json.dumps(dict(reversed(line.items())), indent=None).encode() for line in lines]
    assert Encounter.open(stored(loose)).entries == Encounter.open(stored(lines)).entries


def test_the_header_records_every_option(lines):
    assert set(lines[0]) == {
        "v",
        "seq",
        "rules",
        "revision",
        "engine",
        "defaults",
        "options",
        "rolls",
        "dice",
        "seed",
        "hash",
    }
    assert lines[0]["options"]["degrees"] == "margin" and set(lines[0]["options"]) == set(
        attrs.fields_dict(find_ruleset("d100").options)
    )


def test_opening_runs_no_rule_and_rolls_no_die(lines, monkeypatch):
    monkeypatch.setattr(dice, "face", None)
    for hook in ("perform", "is_down", "initiative", "can_act", "fresh"):
        monkeypatch.setattr(type(find_ruleset("d100")), hook, None)
    assert Encounter.open(stored(lines)).state.interrupted.actor == "b"


@pytest.mark.parametrize(
    ("damage", "seq"),
    [
        (lambda lines: lines[3].update(by="mallory"), 3),
        (lambda lines: lines.pop(3), 3),
        (lambda lines: lines.insert(3, lines[2]), 3),
        (lambda lines: lines[3].pop("hash"), 3),
        (lambda lines: lines[3].update(time=2**60), 3),
        (lambda lines: lines.insert(4, b"[1]"), 4),
        (lambda lines: lines.insert(0, b"name,side"), 0),
    ],
)
def test_an_edit_is_refused_by_entry(lines, damage, seq):
    damage(lines)
    with pytest.raises(CorruptLog) as error:
        Encounter.open(stored(lines))
    assert pickle.loads(pickle.dumps(error.value)).seq == seq


@pytest.mark.parametrize(
    ("forgery", "seq"),
    [
        (lambda lines: lines[0].update(options={"luck": 1}), 0),
        (lambda lines: lines[0].pop("seed"), 0),
        (lambda lines: lines[2].pop("v"), 2),
        (lambda lines: lines[2].update(parent=0), 2),
        (lambda lines: lines[2].update(key=7), 2),
        (lambda lines: lines[2].update(again=9), 2),
        (lambda lines: lines[2].update(events=lines[1]["events"]), 2),
        (lambda lines: lines[2]["events"].append({"type": "turn_started", "actor": "a"}), 2),
        (lambda lines: lines[2]["events"].append({"type": "left", "actor": "ghost"}), 2),
        (lambda lines: lines[2]["events"].append({"type": "teleported"}), 2),
        (lambda lines: lines[2]["events"].append({"type": "round_started", "round": 5}), 2),
        (lambda lines: lines[2]["events"][0].update(cover="1"), 2),
        (lambda lines: lines[7]["events"][1].update(sides=0), 7),
    ],
)
def test_a_rechained_log_that_makes_no_sense_does_not_load(lines, forgery, seq):
    forgery(lines)
    with pytest.raises(CorruptLog) as error:
        Encounter.open(stored(rechained(lines)))
    assert error.value.seq == seq


@pytest.mark.parametrize(
    ("seq", "change"),
    [
        (0, {"v": 4}),
        (3, {"v": 4}),
        (0, {"revision": 4}),
        (0, {"engine": 4}),
        (0, {"rules": "chess"}),
        (0, {"dice": "md5"}),
    ],
)
def test_a_log_from_the_future_or_another_game_is_unsupported(lines, seq, change):
    lines[seq].update(change)
    with pytest.raises(UnsupportedVersion, match=r"upgrade it|install it"):
        Encounter.open(stored(rechained(lines)))


def test_an_upgrade_runs_after_the_hash_is_checked_and_rewrites_nothing(lines, monkeypatch):
    def rename(line):
        return json.loads(json.dumps(line).replace('"club"', '"cudgel"'))

    store = stored(lines)
    monkeypatch.setattr(upgrades, "FORMAT", 4)
    monkeypatch.setitem(upgrades.UPGRADES, 3, rename)
    assert list(Encounter.open(store).state.combatants["a"].sheet.weapons) == ["cudgel"]
    assert lines_of(store) == lines


def test_an_open_action_that_these_rules_would_not_have_led_to_can_still_be_undone(lines):
    lines[7]["events"][1]["result"] += 1
    fight = Encounter.open(stored(rechained(lines)))
    with pytest.raises(Refused, match="undo action"):
        fight.submit({"do": "decline", "actor": "b"})
    fight.undo("action")
    assert fight.state.interrupted is None
