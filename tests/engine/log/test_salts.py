"""A salt changes the dice to come, and never a roll that has fallen."""

import random
from contextlib import suppress

import pytest

from support.logs import lines_of, rechained, stored
from support.salting import BLOW, SETUP, SWING, faces, facing
from turnlog.engine import Conflict, Encounter, Refused
from turnlog.engine.hosting import checkpointing
from turnlog.events import MemoryStore
from turnlog.replays import audit, explain
from turnlog.table import updates

DONE = {"do": "end_turn", "actor": "ada"}


def swung(fight, salt):
    fight.seat("ann").submit(SWING, salt=salt)
    return faces(fight)


def counts(fight):
    verdict = audit(fight)
    assert verdict.ok, verdict.findings
    return verdict.witnessed, verdict.unwitnessed


def test_a_salt_changes_the_dice_of_later_entries_even_from_a_note():
    def after(salt):
        fight = facing()
        fight.seat("ben").submit({"do": "note", "text": "hm"}, salt=salt)
        return tuple(swung(fight, None))

    assert len({after(str(number)) for number in range(8)}) > 5
    assert after("one") == after("one")


@pytest.mark.parametrize("back", [{"do": "undo"}, {"do": "undo", "to": "turn"}, {"do": "goto", "seq": 4}])
def test_a_roll_that_was_taken_back_falls_the_same_under_any_salt_and_counts_once(back):
    fight = facing()
    first = swung(fight, "first")
    for salt in ("second", None, "third"):
        fight.submit(back, salt="the GM's")
        assert swung(fight, salt) == first
    assert counts(fight) == (len(first), 0)


def test_a_roll_that_fell_unwitnessed_is_not_made_witnessed_by_falling_again():
    fight = facing()
    first = swung(fight, None)
    fight.undo()
    assert (swung(fight, "late"), counts(fight)) == (first, (0, len(first)))
    assert "witnessed" not in explain(fight, fight.seq)


def test_a_larger_pool_extends_the_faces_that_fell():
    fight = Encounter.create("pool", seed="known")
    fight.submit({"do": "join", "id": "a", "side": "a", "sheet": {"traits": {"dexterity": 3}}})

    def pool(bonus, salt):
        test = {"traits": ["dexterity"], "bonus": bonus}
        fight.submit({"do": "apply", "targets": ["a"], "reason": "ice", "test": test}, salt=salt)
        return faces(fight)[0]

    fight.submit({"do": "start"})
    small = pool(2, "one")
    fight.undo()
    large = pool(6, "two")
    assert (large[: len(small)], len(large)) == (small, len(small) + 4)


def test_only_the_gms_cut_frees_a_fallen_roll_and_the_audit_lists_it_though_a_player_salts_the_next():
    fight = Encounter.create("d100", seed="known")
    for join in SETUP:
        fight.submit(join | {"initiative": None})

    def started():
        fight.submit({"do": "start"})
        fight.submit({"do": "describe"})
        rolled = faces(fight, fight.seq - 1) + faces(fight)
        fight.submit({"do": "goto", "seq": 3})
        return rolled

    first = started()
    fight.seat("ann").submit({"do": "cut", "text": "mine"})
    assert first and started() == first
    cut = fight.submit({"do": "cut", "text": "the GM's"})
    fight.seat("ann").submit({"do": "note", "text": "hm"}, salt="s")
    assert started() != first
    assert (cut.seq, "freeing") in [(each.seq, each.kind) for each in audit(fight).on_trust]


@pytest.mark.parametrize("cut", [False, True])
def test_an_amendment_gives_commands_again_with_their_old_salts_and_dice(cut):
    fight = facing()
    swung(fight, "taken back")
    fight.undo()
    first, seq = swung(fight, "kept"), fight.seq
    fight.seat("ann").submit(DONE, salt="done")
    fight.submit(BLOW)
    second, before = faces(fight), counts(fight)
    if cut:
        fight.submit({"do": "cut", "text": "later"})
    _, swing, done, blow = fight.amend(seq, SWING | {"modifiers": [{"label": "luck", "bonus": 1}]}).entries
    assert (swing.salt, done.salt, blow.salt) == ("kept", "done", None)
    assert (faces(fight, swing.seq), faces(fight, blow.seq), counts(fight)) == (first, second, before)
    assert "witnessed by ann's phone" in explain(fight.seat("ben"), swing.seq)


def test_a_roll_that_first_falls_in_an_amendment_is_unwitnessed_as_a_dry_run_shows_it():
    fight = facing()
    aim = fight.seat("ann").submit({"do": "act", "actor": "ada", "action": "aim"}, salt="old")
    fight.amend(aim["seq"], SWING)
    assert counts(fight) == (0, len(faces(fight))) != (0, 0)


def test_a_fallen_roll_is_kept_by_a_second_writer_and_after_reopening_from_a_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpointing, "EVERY", 1)
    monkeypatch.setattr(checkpointing, "BEHIND", 0)
    path = tmp_path / "fight.jsonl"
    with facing(store=path) as fight, Encounter.open(path) as other:
        first = swung(fight, "first")
        fight.undo()
        with pytest.raises(Conflict):
            swung(other, "stale")
        assert swung(other, "second") == first
        other.undo()
        for _ in range(8):
            other.submit({"do": "describe", "text": "Rain."})
    with Encounter.open(path) as opened:
        assert opened._journal._past and swung(opened, "third") == first
        assert counts(opened) == (len(first), 0)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_undone_redone_or_amended_no_roll_ever_shows_two_faces(seed):
    fight, luck = facing(), random.Random(seed)
    for _ in range(70):
        seq, auto = luck.randint(4, fight.seq), {"do": "auto", "actor": fight.state.turn}
        command = luck.choice([auto, auto, auto, {"do": "undo"}, {"do": "redo"}, {"do": "goto", "seq": seq}, None])
        with suppress(Refused):
            if command:
                fight.submit(command, salt=luck.choice([None, str(luck.random())]))
            else:
                fight.amend(seq, fight.entries[seq].command)
    seen, rolls = {}, [each for entry in fight.snapshot().since(0) for each in entry.rolls()]
    for round, roll in rolls:
        assert seen.setdefault((round, roll.actor, roll.purpose, roll.nth), roll.faces) == roll.faces
    assert sum(counts(fight)) == len(seen) < len(rolls)


def test_a_fight_of_an_earlier_revision_takes_salts_too():
    fight = facing(revision=1)
    first = swung(fight, "first")
    fight.undo()
    assert swung(fight, "second") == first != swung(facing(revision=1), None)
    assert counts(fight) == (len(first), 0)


def test_a_command_that_is_sent_again_keeps_its_first_salt():
    ann = facing().seat("ann")
    assert ann.submit(SWING, key="k", salt="one") == ann.submit(SWING, key="k", salt="two")


@pytest.mark.parametrize("salt", ["", 7, b"x", "x" * 1_001, "\ud800"], ids=range(5))
def test_what_is_no_salt_is_refused_by_name(salt):
    with pytest.raises(Refused, match="salt"):
        swung(facing(), salt)


def test_a_seat_is_told_whose_phone_it_was_and_never_the_salt():
    fight = facing()
    swung(fight, "nutmeg")
    ben = fight.seat("ben")
    assert {line["dice"]["witness"] for line in updates(ben, 4)["entries"][0]["lines"] if "dice" in line} == {"ann"}
    assert "nutmeg" not in str([ben.feed(), updates(ben), ben.view(), explain(ben, 5), fight.entries])


def test_a_hidden_player_whose_command_sets_off_a_roll_in_plain_sight_is_not_named():
    fight = Encounter.create("d100", seed="known", options={"descriptions": False})
    for join in SETUP:
        fight.submit(join | {"hidden": join["id"] == "ada"})
    fight.submit({"do": "start"})
    bleeding = {"add": ["bleeding"], "each_turn": {"damage": {"amount": "1d10"}}}
    fight.submit({"do": "apply", "targets": ["orc"], "reason": "a cut", "effect": bleeding})
    seq = fight.seat("ann").submit(DONE, salt="s")["seq"]
    assert "witnessed by a player's phone" in explain(fight.seat("ben"), seq)
    assert "witnessed by ann's phone" in explain(fight, seq)


@pytest.mark.parametrize(
    ("change", "kind"), [({"salt": "other"}, "dice"), ({"salt": 7}, "rules"), ({"witness": "ben"}, "rules")]
)
def test_the_audit_finds_a_salt_or_a_witness_that_was_written_in_afterwards(change, kind):
    store = MemoryStore()
    swung(facing(store=store), "first")
    *lines, last = lines_of(store)
    assert audit(stored(rechained([*lines, last | change]))).findings[0].kind == kind
