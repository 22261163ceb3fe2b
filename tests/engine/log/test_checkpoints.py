"""Opening from a checkpoint gives the fight that the whole log folds to, and a bad checkpoint only costs time."""

import importlib
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support import random_fights
from turnlog.engine import CorruptLog, Encounter, Refused, StoreError
from turnlog.engine.history.tree import History, Node
from turnlog.engine.hosting import checkpointing
from turnlog.events import JsonlStore, MemoryStore
from turnlog.replays import audit

GOLDEN = sorted((Path(__file__).parents[2] / "release" / "golden").glob("*.jsonl"))


class Keeping(MemoryStore):
    def __init__(self, lines=(), checkpoint=None):
        super().__init__()
        self.append(0, lines)
        self.checkpoint, self.reads = checkpoint, 0

    def read_checkpoint(self):
        self.reads += 1
        return self.checkpoint

    def write_checkpoint(self, checkpoint):
        self.checkpoint = checkpoint


@pytest.fixture
def often(monkeypatch):
    monkeypatch.setattr(checkpointing, "EVERY", 1)
    monkeypatch.setattr(checkpointing, "BEHIND", 0)


@pytest.fixture
def folded(monkeypatch):
    """The numbers of the entries that have been folded."""
    seqs, follow = [], History.follow
    monkeypatch.setattr(History, "follow", lambda *given: seqs.append(given[2].seq) or follow(*given))
    return seqs


def whole(fight, rules=None):
    return Encounter.open(Keeping(fight.lines()), rules=rules)


def restored(fight):
    return fight._journal._past is not None


def facts(node):
    """All that a node holds but its jump, which only shortens a search."""
    held = {name: getattr(node, name) for name in Node.__slots__ if name != "jump"}
    return {name: value.entry.seq if isinstance(value, Node) else value for name, value in held.items()}


def wounding(store, entries=130, **fields):
    fight = Encounter.create("d100", seed="s", store=store)
    fight.submit({"do": "join", "id": "ada", "side": "a", "player": "ann", "sheet": {"wounds": 500}, **fields})
    for number in range(entries):
        fight.submit(wound(), key=f"k{number}")
    return fight


def wound():
    return {"do": "ruling", "actor": "ada", "reason": "a cut", "change": {"damage": 1}}


def move(fight, seed):
    """A random step, or one that reaches far back. Returns what came of it."""
    rng = random.Random(seed)
    luck, seq = rng.random(), rng.randint(1, fight.seq)
    try:
        if luck < 0.05:
            return fight.submit({"do": "goto", "seq": max(seq, 4)})
        if luck < 0.15:
            return fight.submit({"do": "cut", "text": "again"}, key=f"key{rng.randint(0, 3)}")
        if luck < 0.2:
            return fight.seat("ann").submit({"do": rng.choice(["undo", "redo"])})
        if luck < 0.25:
            return fight.amend(max(seq, 5), random_fights.meddling(fight, rng))
        if luck < 0.28:
            return fight.resume(skip=True)
        return random_fights.step(fight, rng)
    except Refused as refusal:
        return str(refusal)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "behind"), list(zip(random_fights.GAMES, [3, 0, 0, 3], strict=True)))
def test_a_fight_reopened_before_every_move_plays_as_one_that_stays_open(game, behind, often, monkeypatch):
    monkeypatch.setattr(checkpointing, "BEHIND", behind)
    store, rng, restorations = Keeping(), random.Random(f"{game} {behind}"), 0
    steady = whole(random_fights.begin(game, rng, store))
    for _ in range(45):
        fight, seed = Encounter.open(store), rng.random()
        restorations += restored(fight)
        assert fight.state == steady.state
        assert move(fight, seed) == move(steady, seed)
        assert fight.lines() == steady.lines()
        fight, at = Encounter.open(store), rng.randint(0, fight.seq)
        assert fight.view() == steady.view()
        assert fight.seat("ann").view() == steady.seat("ann").view()
        assert fight.seat("ben").view(at) == steady.seat("ben").view(at)
    assert restorations > 30
    fight, plain = Encounter.open(store), whole(steady)
    assert fight.seat("ann").feed() == plain.seat("ann").feed()
    assert [*map(facts, fight._journal.nodes)] == [*map(facts, plain._journal.nodes)]
    assert audit(store).ok


@pytest.mark.parametrize("log", GOLDEN, ids=lambda path: path.stem)
def test_every_released_log_takes_a_checkpoint_and_opens_from_it(log, often, d20, fuse):
    store = Keeping(log.read_bytes().splitlines())
    Encounter.open(store).submit({"do": "note", "text": "kept"})
    fight = Encounter.open(store)
    assert restored(fight)
    assert repr(fight.state) == repr(whole(fight).state)
    assert fight.entries == whole(fight).entries


def test_opening_playing_and_undoing_fold_nothing_old_until_it_is_asked_for(folded):
    store = Keeping()
    wounding(store)
    folded.clear()
    fight = Encounter.open(store)
    fight.submit(wound(), key="new")
    fight.undo()
    assert fight.seat("ann").view()["combatants"]["ada"]["damage"] == 130
    assert fight.submit(wound(), key="k100").seq == 102
    assert len(fight.entries) == 134
    assert min(folded) == 76
    assert fight.view(at=11)["combatants"]["ada"]["damage"] == 10
    assert folded[-11:] == list(range(1, 12))


def test_a_key_from_before_the_checkpoint_is_still_known_and_a_fork_shares_the_past():
    store = Keeping()
    wounding(store)
    for fight in (Encounter.open(store), Encounter.open(store).fork()):
        assert fight.submit(wound(), key="k3").seq == 5
        with pytest.raises(Refused, match="already used"):
            fight.submit({"do": "start"}, key="k3")


def test_threads_that_ask_for_the_past_at_once_all_get_it():
    store = Keeping()
    expected = [each.view() for each in wounding(store).snapshot().since(0)]
    fight, interval = Encounter.open(store), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(fight.view, range(131, 0, -1))) == expected[::-1]
    finally:
        sys.setswitchinterval(interval)


def test_a_checkpoint_that_is_cut_changed_or_another_fights_is_passed_over():
    store, other, rng = Keeping(), Keeping(), random.Random(1)
    state, good = wounding(store).state, store.checkpoint
    wounding(other, name="Another")
    places = [rng.randrange(len(good)) for _ in range(8)]
    changed = [good[:n] + bytes([good[n] ^ 1]) + good[n + 1 :] for n in places]
    assert restored(Encounter.open(store))
    for bad in [None, b"", b"\n[]", "text", good[:-1], good.replace(b",74", b",75"), other.checkpoint, *changed]:
        assert bad != good
        fight = Encounter.open(Keeping(store.read(), bad))
        assert (restored(fight), fight.state) == (False, state)


def test_a_log_restored_from_a_backup_opens_as_the_backup():
    store = Keeping()
    wounding(store, 220)
    assert Encounter.open(Keeping(store.read()[:190], store.checkpoint)).state.combatants["ada"].status.damage == 188


@pytest.mark.parametrize("seq", [2, 75, 90, 131])
def test_an_edit_before_at_or_after_the_checkpoint_is_still_found_on_opening(seq):
    store = Keeping()
    lines = wounding(store).lines()
    lines[seq] = lines[seq].replace(b"a cut", b"a cat")
    with pytest.raises(CorruptLog) as damage:
        Encounter.open(Keeping(lines, store.checkpoint))
    assert damage.value.seq == seq


def test_opening_writes_none_and_the_next_command_does():
    store = Keeping(wounding(None).lines())
    fight = Encounter.open(store)
    assert store.checkpoint is None
    fight.submit(wound())
    assert restored(Encounter.open(store))


def test_writers_that_take_turns_keep_a_sound_one():
    store = Keeping()
    writers = wounding(store, 0), Encounter.open(store)
    for number in range(120):
        writers[number % 2].refresh()
        writers[number % 2].submit(wound())
    fight = Encounter.open(store)
    assert restored(fight) and fight.state == whole(fight).state


def test_the_audit_never_reads_one():
    store = Keeping()
    fight = wounding(store)
    assert audit(store).ok and fight.verdict()["ok"]
    assert store.checkpoint and store.reads == 0


@pytest.mark.parametrize("error", [StoreError, RuntimeError])
def test_a_store_that_fails_at_checkpoints_loses_no_command(error):
    class Failing(MemoryStore):
        def read_checkpoint(self):
            raise error

        def write_checkpoint(self, checkpoint):
            raise error

    store = Failing()
    assert wounding(store).state == Encounter.open(store).state


def test_a_subclass_that_keeps_its_lines_its_own_way_gets_none(tmp_path):
    class Own(JsonlStore):
        def append(self, start, lines):
            super().append(start, lines)

    assert wounding(Own(tmp_path / "a.jsonl")).state == Encounter.open(Own(tmp_path / "a.jsonl")).state
    assert not list(tmp_path.glob("*.checkpoint"))


def test_a_files_checkpoint_is_as_private_as_the_file(tmp_path, often):
    fight = wounding(log := tmp_path / "a.jsonl", 0)
    log.chmod(0o600)
    fight.submit(wound())
    fight.submit(wound())
    assert (tmp_path / "a.jsonl.checkpoint").stat().st_mode & 0o777 == 0o600


PLUG_IN = """
from enum import Enum
from attrs import field, frozen
from turnlog_d20 import *
import turnlog_d20

class Mood(Enum):
    CALM = "calm"
    SORE = "sore"

@frozen(kw_only=True)
class Scars(turnlog_d20.D20.status):
    mood: Mood = Mood.CALM
    scars: tuple[int, ...] = ()

    def with_damage(self, damage, kind=None):
        return Scars(damage=damage, mood=Mood.SORE, scars=(*self.scars, {scar}))

class Scarring(turnlog_d20.D20):
    name = "scarring"
    status = Scars

    def fresh(self, sheet):
        return Scars()
"""


def test_a_plug_ins_own_state_is_kept_until_its_code_changes(tmp_path, monkeypatch, often):
    def rules(scar):
        (tmp_path / "scarring.py").write_text(PLUG_IN.format(scar=scar))
        monkeypatch.delitem(sys.modules, "scarring", raising=False)
        importlib.invalidate_caches()
        return importlib.import_module("scarring").Scarring

    monkeypatch.syspath_prepend(tmp_path)
    store, first = Keeping(), rules("damage")
    fight = Encounter.create(first, store=store)
    fight.submit({"do": "join", "id": "ada", "side": "a", "sheet": {}})
    for _ in range(4):
        fight.submit({"do": "apply", "targets": ["ada"], "reason": "a cut", "damage": 1})
    again = Encounter.open(store, rules=first)
    assert restored(again) and again.state == fight.state
    assert again.state.combatants["ada"].status.scars == (1, 2, 3, 4)
    again = Encounter.open(store, rules=rules("damage * 10"))
    assert again.state.combatants["ada"].status.scars == (10, 20, 30, 40)
