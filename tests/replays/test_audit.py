import copy
import json
import random

import pytest

from support.logs import canonical, leaves, lines_of, rechained, stored
from support.random_fights import GAMES, played
from support.scenes import BRAWLER, FEAT, in_passes, in_turns, swing
from support.table import Table
from turnlog.engine import Encounter, TurnlogError
from turnlog.events import MemoryStore
from turnlog.replays import audit


def other_than(value):
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int) else value + "x" if isinstance(value, str) else 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_an_honest_random_fight_passes(game, seed):
    assert audit(played(game, seed)).findings == ()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_any_one_changed_value_of_any_event_fails_at_its_entry_under_a_rebuilt_chain(game):
    store, rng = MemoryStore(), random.Random(game)
    played(game, "forgery", steps=25, store=store)
    honest = lines_of(store)
    places = [(seq, n) for seq, line in enumerate(honest[1:], 1) for n, _ in enumerate(leaves(line["events"]))]
    for seq, n in rng.sample(places, 80):
        lines = [*honest[:seq], copy.deepcopy(honest[seq]), *honest[seq + 1 :]]
        holder, key = list(leaves(lines[seq]["events"]))[n]
        holder[key] = other_than(holder[key])
        report = audit(stored(rechained(lines)))
        assert (report.findings[0].seq, report.findings[0].kind in ("dice", "rules")) == (seq, True), (key, holder)


@pytest.fixture
def fight():
    """Entry 7 is a seeded feat, which 8 undoes and 9 takes again."""
    table = in_passes(rolls="seeded", store=MemoryStore())
    table.declare("a", FEAT, by="a-player")
    table.declare("b", FEAT)
    table.act("a")
    table.fight.undo()
    table.fight.submit({"do": "act", "actor": "a"}, key="once")
    return table.fight


@pytest.fixture
def lines(fight):
    return lines_of(fight._writer._store)


def found(lines, **arguments):
    return [(finding.seq, finding.kind) for finding in audit(stored(lines), **arguments).findings]


def test_a_forged_die_on_an_abandoned_line_is_named_beside_the_fair_one(lines):
    roll = next(event for event in lines[7]["events"] if event["type"] == "rolled")
    fair, roll["faces"] = roll["faces"], [11, 11]
    (finding,) = audit(stored(rechained(lines))).findings
    assert (finding.seq, finding.kind) == (7, "dice") and f"[11, 11], and the seed gives {fair}" in finding.message


def test_a_forged_result_says_what_was_recorded_and_what_should_have_been(lines):
    next(event for event in lines[9]["events"] if event["type"] == "rolled")["threshold"] = 2
    assert "'threshold' is recorded as 2, and should have been 6" in audit(stored(rechained(lines))).findings[0].message


@pytest.mark.parametrize(
    ("forgery", "seq"),
    [
        (lambda lines: lines[5].update(by="b-player"), 5),
        (lambda lines: lines[8].update(by="a-player"), 8),
        (lambda lines: lines[7].update(key="once"), 9),
        (lambda lines: lines[9].update(again=7), 9),
        (lambda lines: lines[6].update(more=True), 6),
        (lambda lines: lines[9]["events"].pop(), 9),
        (lambda lines: lines[9].update(command={"do": "fly"}), 9),
        (lambda lines: lines[9].pop("by"), 9),
    ],
)
def test_a_sender_or_a_mark_that_the_rules_do_not_allow_is_found(lines, forgery, seq):
    forgery(lines)
    assert found(rechained(lines))[0] == (seq, "rules")


def test_each_broken_link_is_found_and_a_gap_only_once(lines):
    edited = copy.deepcopy(lines)
    edited[2]["time"] = edited[6]["time"] = 1
    assert found(edited) == [(2, "chain"), (6, "chain")]
    assert found(lines[:4] + lines[5:]) == found([*lines[:4], b"{", *lines[5:]]) == [(4, "chain")]


def test_a_line_that_shows_one_value_and_hashes_another_is_found(lines):
    lines[5] = canonical(lines[5]).replace('{"by":', '{"by":"nobody","by":').encode()
    assert found(lines) == [(5, "chain")]


@pytest.mark.parametrize("change", [{"revision": 0}, {"revision": 9}, {"rules": "chess"}, {"v": 4}])
def test_rules_that_are_not_installed_are_never_an_excuse(lines, change):
    lines[0].update(change)
    assert found(rechained(lines)) == [(0, "unverified")]


def test_receipts_catch_a_rewrite_that_is_legal_in_itself(fight, lines):
    receipts = [fight.entries[n].receipt for n in (3, 9)]
    assert found(lines, receipts=[receipt.upper() for receipt in receipts]) == []
    lines[6]["time"] = 1
    assert found(rechained(lines), receipts=[*receipts, "nonsense"]) == [(0, "receipt"), (9, "receipt")]
    assert found(lines[:5], receipts=receipts[1]) == [(9, "receipt")]


def test_a_saved_feed_must_match_what_the_log_now_gives(fight, lines):
    feed = fight.seat("a-player").feed()
    assert found(lines, feeds={"a-player": feed}) == []
    feed[6]["events"].pop()
    assert found(lines[:9], feeds={"a-player": [*feed, "junk"]}) == [(0, "receipt"), (7, "receipt"), (9, "receipt")]


def trusted(fight, *kinds):
    return [(item.seq, item.message) for item in audit(fight).on_trust if item.kind in kinds]


def test_each_undone_roll_stands_beside_what_replaced_it():
    table = in_turns()
    table.act("a", **swing("b"))
    table.roll("a", "attack", 99)
    table.fight.undo()
    table.roll("a", "attack", 1)
    table.react("b", "dodge")
    table.roll("b", "dodge", 2)
    table.give("goto", seq=8)
    assert trusted(table.fight, "undo", "goto", "undone_roll") == [
        (7, "The GM went back to entry 5."),
        (7, "The GM took back a's [99] for attack (entry 6); entry 8 rolled [1] instead."),
        (11, "The GM went to entry 8."),
        (11, "The GM took back b's [2] for dodge (entry 10); nothing took its place."),
    ]


def test_all_that_rested_on_somebodys_word_is_listed_and_none_of_it_fails(tmp_path):
    table = Table("pool", store=tmp_path / "f.jsonl", claims="trust")
    table.join("a", "a", BRAWLER, player="ann", initiative=2)
    table.give("cut", text="mine", by="ann")
    table.join("b", "b", BRAWLER, initiative=1)
    table.give("cut", text="theirs")
    table.open().give("apply", targets=["b"], reason="curse", cost={"blood": 1})
    table.give("ruling", "b", reason="slips", add=["prone"])
    table.declare("a", {"action": "move", "metres": 3, "cover": 2}, by="ann")
    table.declare("b", FEAT)
    table.act("a")
    seq = table.act("b", modifiers=[{"label": "luck", "bonus": 1}]).seq
    table.roll("b", "feat", 1, 2, 3)
    table.give("note", text="luck?", by="ann")
    table.fight.amend(seq, {"do": "end_turn", "actor": "b"})
    with (tmp_path / "f.jsonl").open("ab") as file:
        file.write(b'{"torn')
    report = audit(tmp_path / "f.jsonl")
    kinds = "join cut apply ruling claim for_player modifiers typed_dice note amend undone_roll torn"
    assert (report.ok, [item.kind for item in report.on_trust]) == (True, kinds.split())


@pytest.mark.parametrize(
    "forged",
    [
        [(1, {"do": "goto", "seq": 0}), (1, {"do": "goto", "seq": 9}), (1, {"do": "act", "actor": "b"})],
        [(7, {"do": "goto", "seq": 6}), (7, {"do": "act", "actor": "a"})],
        [
            (6, {"do": "goto", "seq": 5}),
            (6, {"do": "declare", "actor": "b", "actions": []}),
            (7, {"do": "act", "actor": "a"}),
        ],
    ],
)
def test_an_amendment_is_no_way_to_roll_under_older_cuts(fight, lines, forged):
    journal = fight._writer.journal
    tip = journal.tip
    for place, (again, command) in enumerate(forged, 1):
        tip, line = journal.draft(
            tip, journal.read(command, None, tip.state), None, again=again, more=place < len(forged)
        )
        lines.append(line)
    assert {kind for _, kind in found(lines)} == {"rules"}


@pytest.mark.parametrize("value", [b"1152921504606846976", b"[" * 300 + b"]" * 300])
def test_a_line_that_cannot_be_hashed_is_reported_and_not_raised(lines, value):
    lines[5] = canonical(lines[5]).encode().replace(b'"declare"', value, 1)
    assert found(lines) == [(5, "chain")]


def test_a_gms_cut_stays_listed_once_dice_have_fallen_under_it():
    table = in_passes("a", rolls="seeded")
    steering = table.give("cut", text="steer").seq
    table.declare("a", FEAT)
    table.act("a")
    table.give("cut", text="answered")
    table.give("cut", text="mine", by="a-player")
    assert [seq for seq, _ in trusted(table.fight, "cut")] == [steering]


def test_amending_a_players_command_is_acting_for_them():
    table = in_turns()
    seq = table.act("a", "aim", by="a-player")["seq"]
    table.give("end_turn", "a", by="a-player")
    table.fight.amend(seq, {"do": "act", "actor": "a", "action": "drop_prone"})
    assert [seq for seq, _ in trusted(table.fight, "for_player")] == [8]


@pytest.mark.parametrize("odd", [True, "x", ["x"], {"x": 1}, None])
def test_a_command_with_a_field_of_any_shape_is_a_finding_and_no_crash(odd):
    table = in_passes(revision=3)
    table.give("ruling", "a", reason="r", set={"cover": 1}, modifiers=[{"label": "wind", "bonus": 1}])
    table.give("apply", targets=["a"], reason="r", effect={"add": ["prone"]})
    table.declare("a", FEAT)
    honest = [json.loads(line) for line in table.fight.lines()]
    for seq, key in [(line["seq"], key) for line in honest[-3:] for key in line["command"] if key != "reason"]:
        lines = copy.deepcopy(honest)
        lines[seq]["command"][key] = odd
        assert [each.seq for each in audit(stored(rechained(lines))).findings] == [seq], key


@pytest.mark.parametrize(
    ("kind", "key", "error"), [("rolled", "nth", "is damaged"), ("damaged", "total", "is too large a number")]
)
def test_a_forged_number_that_would_outgrow_the_log_stops_play_with_an_error_of_ours(kind, key, error, monkeypatch):
    table = in_turns(revision=3, rolls="seeded")
    monkeypatch.setattr(type(table.fight.ruleset), "most_damage", 2**60)
    table.give("apply", targets=["a"], reason="r", damage="1d5+5")
    lines = [json.loads(line) for line in table.fight.lines()]
    next(each for each in lines[-1]["events"] if each["type"] == kind)[key] = 2**53 - 1
    with pytest.raises(TurnlogError, match=error):
        Encounter.open(stored(rechained(lines))).submit(lines[-1]["command"])
