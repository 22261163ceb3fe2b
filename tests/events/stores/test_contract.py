"""What holds for every store."""

import errno
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from turnlog.engine import Conflict, Encounter, NoSuchFight, Refused, StoreError, TurnlogError
from turnlog.engine.hosting import checkpointing
from turnlog.events import JsonlStore, MemoryStore, Store, copy_fight, delete_fight, list_fights
from turnlog.events.stores.sqlite import SqliteStore


def ruling(reason):
    return {"do": "ruling", "actor": "ada", "reason": reason}


def test_a_reopened_fight_has_the_same_entries_and_state(site):
    fight = site.create()
    fight.submit(ruling('Żółć, 🎲, "quotes", a \\ and 100%'), key="k", time=1_700_000_000_000)
    fight.submit({"do": "note", "text": "two\r\nlines\u2028or three"})
    fight.submit({"do": "start"})
    fight.undo()
    fight.amend(2, ruling("put right"))
    again = site.open()
    assert (again.entries, again.state) == (fight.entries, fight.state)


def test_lines_come_back_as_they_went_in_from_any_number_on(site):
    lines = [b'{"n":%d}' % number for number in range(12)]
    store = site.store()
    store.append(0, lines[:2])
    store.append(2, lines[2:])
    assert [store.read(start) for start in (12, 5, 0, 99, 11)] == [[], lines[5:], lines, [], lines[11:]]
    assert store.torn() == []


def test_a_long_fight_reopens_from_the_checkpoint_that_its_store_kept(site, monkeypatch):
    monkeypatch.setattr(checkpointing, "EVERY", 3)
    monkeypatch.setattr(checkpointing, "BEHIND", 1)
    fight = site.create()
    assert site.store().read_checkpoint() is None
    for number in range(12):
        fight.submit(ruling(f"Żółć {number}") | {"change": {"damage": 1}})
    again = site.open()
    assert (again._journal._past is not None) == (not isinstance(site.store(), MemoryStore))
    assert (again.entries, again.state) == (fight.entries, fight.state)
    site.store().write_checkpoint(b"\0\xff damaged")
    assert site.open().state == fight.state


def test_create_never_overwrites(site):
    fight = site.create()
    with pytest.raises(StoreError, match="already exists"):
        site.create(seed="another")
    assert site.open().entries == fight.entries


def test_of_simultaneous_creators_exactly_one_wins(site, at_once):
    def create(number):
        try:
            return site.create(seed=str(number)).entries
        except StoreError as error:
            return str(error)

    results = at_once(4, create)
    results.remove(site.open().entries)
    assert ["already exists" in result for result in results] == [True] * 3


def test_different_fights_can_be_created_at_once_in_an_empty_place(site, at_once):
    made = at_once(4, lambda number: site.create(f"table{number}", seed=str(number)).entries)
    assert [site.open(f"table{number}").entries for number in range(4)] == made


def test_opening_a_missing_fight_fails_and_leaves_its_name_free(site):
    with pytest.raises(TurnlogError):
        site.open()
    site.create("other")
    with pytest.raises(TurnlogError):
        site.open()
    assert site.create().seq == 1


def test_a_stale_writer_gets_a_conflict_and_can_retry(site):
    first, second = site.create(), site.open()
    first.submit(ruling("first"))
    with pytest.raises(Conflict):
        second.submit(ruling("second"))
    assert second.entries == first.entries
    assert second.submit(ruling("second")).seq == 3
    assert (first.refresh(), first.entries) == (1, second.entries)


def test_a_stale_amend_stores_none_of_its_entries(site):
    first = site.create()
    first.submit(ruling("mistake"))
    second = site.open()
    first.submit(ruling("later"))
    with pytest.raises(Conflict):
        second.amend(2, ruling("put right"))
    assert site.open().entries == second.entries == first.entries
    assert len(second.amend(2, ruling("put right")).entries) == 3


def test_a_double_click_on_two_hosts_undoes_once(site):
    first = site.create()
    first.submit(ruling("one"))
    second = site.open()
    first.submit({"do": "undo"}, expect=2)
    for _ in range(2):
        with pytest.raises(Conflict):
            second.submit({"do": "undo"}, expect=2)
    assert site.open().seq == 3


def test_a_key_lands_once_across_handles(site):
    first, stale = site.create(), site.open()
    entry = first.submit(ruling("once"), key="click")
    assert stale.submit(ruling("once"), key="click") == site.open().submit(ruling("once"), key="click") == entry
    assert site.open().seq == 2


def test_a_key_that_another_handle_used_for_another_command_is_refused(site):
    first, stale = site.create(), site.open()
    first.submit(ruling("one"), key="click")
    with pytest.raises(Refused) as caught:
        stale.submit(ruling("two"), key="click")
    assert (caught.value.code, site.open().seq) == ("key_reused", 2)


def test_threads_that_share_a_handle_never_conflict(site, at_once):
    fight = site.create()
    at_once(4, lambda thread: [fight.submit(ruling(f"{thread}-{number}")) for number in range(5)])
    assert fight.seq == 21
    assert site.open().entries == fight.entries


@pytest.mark.parametrize("one_store", [False, True], ids=["a store each", "one store object"])
def test_threads_with_a_handle_each_land_every_command_once(site, at_once, one_store, caplog):
    site.create()
    store = site.store()

    def play(thread):
        fight = Encounter.open(store) if one_store else site.open()
        for key in (f"{thread}-0", "shared", f"{thread}-1"):
            entry = None
            while entry is None:
                with suppress(Conflict):
                    entry = fight.submit(ruling(key), key=key)

    at_once(4, play)
    expected = [f"{thread}-{number}" for thread in range(4) for number in range(2)]
    assert sorted(entry.key for entry in site.open().entries[2:]) == [*expected, "shared"]
    assert caplog.messages == []


def test_writers_of_different_fights_never_disturb_each_other(site, at_once):
    fights = [site.create(f"table{number}") for number in range(4)]
    at_once(4, lambda number: [fights[number].submit(ruling("mine")) for _ in range(5)])
    assert [site.open(f"table{number}").seq for number in range(4)] == [6] * 4


def restore(site, name, lines):
    """Put a backup in the place of a fight, behind its writers' backs."""
    store = site.store(name)
    if isinstance(store, JsonlStore):
        Path(site.place(name)).write_bytes(b"".join(line + b"\n" for line in lines))
    elif isinstance(store, SqliteStore):
        with closing(sqlite3.connect(site.home.removeprefix("sqlite:///"))) as database, database:
            database.execute("DELETE FROM turnlog_lines WHERE seq >= ?", (len(lines),))
    else:
        import psycopg

        with psycopg.connect(site.home) as database:
            database.execute("DELETE FROM turnlog_lines WHERE seq >= %s", (len(lines),))


@pytest.mark.parametrize("written_since", [1, 2], ids=["as long", "longer"])
def test_nothing_is_appended_onto_a_line_that_the_writer_never_saw(durable, written_since):
    first = durable.create()
    backup = first.lines()
    first.submit(ruling("lost with the restore"))
    restore(durable, "crypt", backup)
    second = durable.open()
    for _ in range(written_since):
        second.submit(ruling("another history"))
    with pytest.raises(StoreError, match="replaced"):
        first.submit(ruling("stale"))
    assert durable.open().entries == second.entries


def test_a_hosts_own_store_of_two_methods_gets_the_same_guard():
    class Own(Store):
        def __init__(self):
            self.lines = []

        def read(self, start=0):
            return self.lines[start:]

        def append(self, start, lines):
            self.check_place(start, len(self.lines))
            self.lines += lines

    store = Own()
    first = Encounter.create("pool", store=store)
    first.submit({"do": "note", "text": "lost"})
    del store.lines[1:]
    Encounter.open(store).submit({"do": "note", "text": "another history"})
    with pytest.raises(StoreError, match="replaced"):
        first.submit({"do": "note", "text": "stale"})
    assert Encounter.open(store).seq == 1


def test_an_append_beyond_the_end_is_not_a_conflict_to_retry(site):
    site.create()
    with pytest.raises(StoreError, match="cut short"):
        site.store().append(3, [b"{}"])
    assert site.open().seq == 1


@pytest.mark.parametrize("lands", [False, True], ids=["write lost", "answer lost"])
def test_after_a_failed_write_memory_agrees_with_the_store_and_a_keyed_retry_lands_once(site, monkeypatch, lands):
    store = site.store()
    fight, append = site.create(store=store), store.append

    def failing(start, lines):
        if lands:
            append(start, lines)
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch, pytest.raises(StoreError, match="Input/output"):
        patch.setattr(store, "append", failing)
        fight.submit(ruling("once"), key="click")
    assert (fight.seq, fight.entries) == (1 + lands, site.open().entries)
    assert fight.submit(ruling("once"), key="click").seq == site.open().seq == 2


def test_a_closed_fight_refuses_to_write_but_leaves_the_callers_store_usable(site):
    store = site.store()
    fight = site.create(store=store)
    fight.close()
    with pytest.raises(StoreError, match="closed"):
        fight.submit(ruling("late"))
    assert Encounter.open(store).submit(ruling("in time")).seq == 2


def test_a_copy_there_and_back_has_the_same_hashes_and_plays_on(site, jsonl):
    fight = jsonl.create("original")
    fight.submit(ruling("Żółć"), key="click")
    fight.amend(2, ruling("put right"))
    copy_fight(jsonl.place("original"), site.place("there"))
    copy_fight(site.place("there"), jsonl.place("back"))
    assert site.open("there").entries == fight.entries
    assert (jsonl.home / "back.jsonl").read_bytes() == (jsonl.home / "original.jsonl").read_bytes()
    assert site.open("there").submit(ruling("next")) == fight.submit(ruling("next"))


def test_a_copy_never_overwrites(site):
    site.create("source")
    target = site.create("target", seed="another")
    with pytest.raises(StoreError, match="already exists"):
        copy_fight(site.place("source"), site.place("target"))
    assert site.open("target").entries == target.entries


def test_fights_are_listed_in_the_form_that_opens_them(durable):
    made = {name: durable.create(name, seed=name).entries for name in ("crypt", "ann's #2 café")}
    listed = []
    for place in list_fights(durable.home):
        with Encounter.open(place) as fight:
            listed.append(fight.entries)
    assert listed == [made[name] for name in sorted(made)]


def test_a_fight_that_exists_and_one_that_does_not_have_their_own_codes(durable):
    durable.create()
    with pytest.raises(StoreError) as taken:
        durable.create()
    with pytest.raises(StoreError) as missing:
        durable.open("docks")
    assert (taken.value.code, missing.value.code) == ("fight_exists", "no_such_fight")


def test_a_deleted_fight_is_gone_for_a_handle_that_is_still_open_and_frees_its_name(site):
    old, other = site.create(), site.create("docks")
    delete_fight(site.place("crypt"))
    for again in (lambda: old.submit(ruling("late")), lambda: delete_fight(site.place("crypt"))):
        with pytest.raises(NoSuchFight):
            again()
    new = site.create(seed="another")
    with pytest.raises(StoreError, match="replaced"):
        old.submit(ruling("into the wrong fight"))
    assert (site.open().entries, site.open("docks").entries) == (new.entries, other.entries)


def test_a_file_that_is_no_log_is_not_deleted(tmp_path):
    (path := tmp_path / "notes.txt").write_text("Dear diary\n")
    with pytest.raises(NoSuchFight, match="not a fight's log"):
        delete_fight(path)
    assert path.exists()


def test_the_first_commands_are_stored_all_or_none(durable):
    join, place = {"do": "join", "id": "ada", "side": "us", "sheet": {}}, durable.place("crypt")
    with pytest.raises(Refused, match="ommand 2") as refusal:
        Encounter.create("pool", store=place, commands=[join, join])
    assert refusal.value.code == "id_taken"
    Encounter.create("pool", store=place, commands=[join, {"do": "start"}], time=7).close()
    assert [entry.time for entry in durable.open().entries] == [None, 7, 7]
