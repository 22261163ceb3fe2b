"""A command without a salt gets one from a player, once it is fixed and before its dice fall."""

import threading
from hashlib import sha256

import pytest

from support.logs import canonical, lines_of
from support.salting import SWING, faces, facing, watched
from turnlog.engine import Refused, Witnesses
from turnlog.events import MemoryStore
from turnlog.replays import audit, explain
from turnlog.table import preview


def among(fight, show, *players, missed=None):
    witnesses = Witnesses(show, missed)
    for player in players:
        witnesses.wake(player)
    fight.witnessed_by(witnesses)
    return witnesses


@pytest.mark.parametrize("command", [SWING, {"do": "auto", "actor": "ada"}])
def test_the_hash_fixes_the_log_the_command_and_all_that_it_did_before_its_first_die(command):
    fight = facing(store=(store := MemoryStore()))
    shown = watched(fight, "ben")
    fight.submit(command)
    *_, previous, line = lines_of(store)
    before = line["events"][: [event["type"] for event in line["events"]].index("rolled")]
    assert "acted" in [event["type"] for event in before]
    assert shown == [sha256(canonical([line["nonce"], previous["hash"], line["command"], before]).encode()).hexdigest()]
    verdict = audit(fight)
    assert (verdict.ok, verdict.witnessed, verdict.unwitnessed) == (True, len(faces(fight)), 0)
    assert "witnessed by ben's phone" in explain(fight.seat("ann"), fight.seq)
    assert line["salt"] not in str(fight.seat("ann").feed()) and line["nonce"] not in str(fight.seat("ben").feed())


def test_the_same_command_never_shows_the_same_hash():
    fights = facing(), facing()
    shown = [watched(fight) for fight in fights]
    for fight in fights:
        fight.submit(SWING)
    assert shown[0] != shown[1] and faces(fights[0]) == faces(fights[1])


def test_nobody_is_asked_where_no_seeded_die_falls_or_the_command_has_its_salt():
    fight, real = facing(), facing(rolls="table")
    shown = watched(fight), watched(real)
    real.submit(SWING)
    real.submit({"do": "roll", "actor": "ada", "faces": [99]})
    preview(fight, SWING)
    fight.fork().submit(SWING)
    fight.amend(fight.submit({"do": "act", "actor": "ada", "action": "aim"}).seq, SWING, dry_run=True)
    with pytest.raises(Refused):
        fight.submit(SWING | {"target": "nobody"})
    fight.seat("ann").submit(SWING, salt="mine")
    assert shown == ([], [])


def test_the_first_salt_is_taken_from_whichever_thread_it_comes(monkeypatch):
    monkeypatch.setattr(Witnesses, "PATIENCE", 60)
    fight, taken = facing(), []

    def answer(hash):
        taken.extend(witnesses.give(*each) for each in (("ann", "stale", "a"), ("ben", hash, "b"), ("ann", hash, "c")))

    threads = []

    def show(hash, players):
        threads.append(threading.Thread(target=answer, args=(hash,)))
        threads[0].start()

    witnesses = among(fight, show, "ann", "ben")
    entry = fight.submit(SWING)
    threads[0].join()
    assert (entry.witness, entry.salt, taken, witnesses.awake()) == ("ben", "b", [False, True, False], ["ann", "ben"])


def test_a_player_who_missed_is_not_waited_for_again_until_they_wake():
    fight, shown, missed = facing(), [], []
    witnesses = among(fight, lambda hash, players: shown.append(hash), "ann", missed=missed.append)
    entry = fight.submit(SWING)
    assert (entry.salt, bool(entry.nonce), missed) == (None, True, [["ann"]])
    assert not witnesses.give("ann", shown[0], "late")
    fight.submit({"do": "end_turn", "actor": "ada"})
    assert fight.submit({"do": "auto", "actor": "orc"}).nonce is None and faces(fight) and len(shown) == 1
    assert (audit(fight).ok, audit(fight).witnessed) == (True, 0)
    witnesses.wake("ann")
    witnesses.wake("ben", 0)
    assert witnesses.awake() == ["ann"]


def test_a_command_lands_though_its_witnesses_cannot_be_reached(caplog, monkeypatch):
    monkeypatch.setattr(Witnesses, "PATIENCE", 0)
    among(fight := facing(), lambda hash, players: 1 / 0, "ann")
    assert fight.submit(SWING).witness is None and "could not be reached" in caplog.text


@pytest.mark.parametrize("answer", [("", "h", "s"), ("ann", [], "s"), ("ann", "h", ""), ("ann", "h", None)])
def test_what_is_no_answer_is_refused(answer):
    with pytest.raises(Refused):
        Witnesses(print).give(*answer)
