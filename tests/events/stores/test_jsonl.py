"""A log in a file, as editors, crashes and full disks leave it."""

import codecs
import errno
import os
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

import pytest
from filelock import FileLock

from turnlog.engine import Conflict, CorruptLog, Encounter, StoreError
from turnlog.events import JsonlStore, copy_fight
from turnlog.events.stores import jsonl as module

NOTE = {"do": "note", "text": "Żółć"}
RESAVES = {
    "BOM": lambda data: codecs.BOM_UTF8 + data,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n \t\n\n"),
    "no last newline": lambda data: data[:-1],
    "half a CRLF": lambda data: data.replace(b"\n", b"\r\n")[:-1],
    "all at once": lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n\r\n").rstrip(),
}
resaved = pytest.mark.parametrize("resave", RESAVES.values(), ids=RESAVES)


@pytest.fixture
def log(jsonl):
    return Path(jsonl.place("crypt"))


@pytest.fixture
def fight(jsonl):
    """At entry 2, which can be amended."""
    fight = jsonl.create()
    fight.submit({"do": "ruling", "actor": "ada", "reason": "Żółć"})
    return fight


def amend(fight):
    return fight.amend(2, {"do": "ruling", "actor": "ada", "reason": "right"})


def files(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def fail_to_sync(descriptor):
    raise OSError(errno.EIO, "Input/output error")


def fill_the_disk(file, data):
    file.write(data[:-20])
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(params=[(os, "fsync", fail_to_sync), (module, "_write", fill_the_disk)], ids=["fsync", "full disk"])
def break_the_disk(request, monkeypatch):
    return lambda: monkeypatch.setattr(*request.param)


@resaved
def test_a_log_that_an_editor_saved_opens_and_plays_on(fight, log, resave):
    log.write_bytes(resave(log.read_bytes()))
    again = Encounter.open(log)
    assert again.entries == fight.entries
    again.submit(NOTE)
    assert Encounter.open(log).entries == again.entries
    assert sum(b'"hash"' in line for line in log.read_bytes().split(b"\n")) == 4
    assert JsonlStore(log).torn() == []


@resaved
def test_a_log_that_an_editor_saves_while_it_is_open_plays_on(fight, log, resave):
    draft = log.with_name("draft")
    draft.write_bytes(resave(log.read_bytes()))
    draft.replace(log)
    assert fight.submit(NOTE).seq == 3
    assert Encounter.open(log).entries == fight.entries


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_log_in_utf16_is_read_but_not_written(fight, log, encoding):
    data = ("\ufeff" + log.read_text(encoding="utf-8")).encode(encoding)
    log.write_bytes(data)
    again = Encounter.open(log)
    with pytest.raises(StoreError, match="save it as UTF-8"):
        again.submit(NOTE)
    assert (again.entries, log.read_bytes()) == (fight.entries, data)


def test_opening_writes_nothing_even_to_a_torn_log(fight, log):
    Path(f"{log}.lock").unlink(missing_ok=True)
    log.write_bytes(log.read_bytes() + b'{"by":nu')
    before = files(log.parent)
    with Encounter.open(log) as again:
        assert (again.refresh(), again.entries) == (0, fight.entries)
    assert files(log.parent) == before


@pytest.mark.parametrize("tail", [b'{"by":nu', b'{"text":"\xc5', b"\0" * 64], ids=["line", "character", "zeros"])
def test_a_torn_line_is_kept_aside_before_the_next_write(fight, log, tail):
    log.write_bytes(log.read_bytes() + tail)
    assert JsonlStore(log).torn() == [tail]
    fight.submit(NOTE)
    assert [path.read_bytes() for path in log.parent.glob("crypt.jsonl.torn-*")] == JsonlStore(log).torn() == [tail]
    assert Encounter.open(log).entries == fight.entries


def test_an_unfinished_amend_is_torn_from_its_first_entry(fight, log):
    fight.submit({"do": "start"})
    entries, whole = fight.entries, log.read_bytes()
    assert [entry.more for entry in amend(fight).entries] == [True, True, False]
    unfinished = b"".join(log.read_bytes().splitlines(keepends=True)[4:6])
    log.write_bytes(whole + unfinished)
    again = Encounter.open(log)
    assert again.entries == entries
    again.submit(NOTE)
    assert (Encounter.open(log).seq, JsonlStore(log).torn()) == (4, [unfinished])


def test_a_reader_takes_in_an_amend_only_once_all_of_it_is_there(fight, log):
    reader = Encounter.open(log)
    amend(fight)
    data = log.read_bytes()
    log.write_bytes(data[:-5])
    assert reader.refresh() == 0
    log.write_bytes(data)
    assert (reader.refresh(), reader.entries) == (2, fight.entries)


def test_a_broken_line_that_has_its_newline_is_damage(fight, log):
    log.write_bytes(log.read_bytes() + b'{"by":nu\n')
    with pytest.raises(CorruptLog) as caught:
        Encounter.open(log)
    assert caught.value.seq == 3


def test_a_log_cut_at_any_byte_opens_at_its_last_whole_entry_or_names_the_header(fight, log, monkeypatch):
    amend(fight)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    data = log.read_bytes()
    ends = list(accumulate(map(len, data.splitlines(keepends=True))))
    for size in range(len(data), -1, -1):
        os.truncate(log, size)
        whole = [entry.seq for entry in fight.entries if ends[entry.seq] - 1 <= size and not entry.more]
        if whole:
            assert Encounter.open(log).entries == fight.entries[: whole[-1] + 1]
        else:
            with pytest.raises(CorruptLog) as caught:
                Encounter.open(log)
            assert caught.value.seq == 0


@pytest.mark.parametrize("how", ["cut short", "another fight", "emptied"])
def test_a_file_replaced_while_open_is_never_written_to(fight, log, jsonl, how):
    jsonl.create("other", seed="another").submit(NOTE)
    data = {
        "cut short": b"".join(log.read_bytes().splitlines(keepends=True)[:2]),
        "another fight": Path(jsonl.place("other")).read_bytes(),
        "emptied": b"",
    }[how]
    log.write_bytes(data)
    for _ in range(2):
        with pytest.raises(StoreError, match="cut short or replaced"):
            fight.submit(NOTE)
    assert (log.read_bytes(), fight.seq) == (data, 2)


def test_a_file_replaced_before_its_first_entry_is_never_written_to(log):
    first = Encounter.create("pool", seed="first", store=log)
    log.unlink()
    second = Encounter.create("pool", seed="second", store=log)
    with pytest.raises(StoreError, match="replaced"):
        first.submit(NOTE)
    assert Encounter.open(log).entries == second.entries


def test_a_store_writes_to_a_replaced_file_only_after_it_is_closed(jsonl, log):
    store, other = jsonl.store(), jsonl.create("other", seed="another")
    fight = jsonl.create(store=store)
    Path(jsonl.place("other")).replace(log)
    store.read()  # as an audit does
    with pytest.raises(StoreError, match="replaced"):
        fight.submit(NOTE)
    store.close()
    assert Encounter.open(store).entries == other.entries
    assert Encounter.open(store).submit(NOTE).seq == 2


def test_a_file_deleted_while_open_is_not_made_again(fight, log):
    log.unlink()
    with pytest.raises(StoreError):
        fight.submit(NOTE)
    assert not log.exists()


@pytest.mark.parametrize("data", [b"", b"shopping list"])
def test_create_spares_a_file_that_is_not_a_log(log, data):
    log.write_bytes(data)
    with pytest.raises(StoreError, match="already exists"):
        Encounter.create("pool", store=log)
    assert log.read_bytes() == data


def test_a_new_log_appears_only_when_it_is_whole(fight, log, monkeypatch):
    copy, write, visible = log.with_name("copy.jsonl"), module._write, []
    monkeypatch.setattr(module, "_write", lambda file, data: (visible.append(copy.exists()), write(file, data)))
    copy_fight(log, copy)
    assert (visible, copy.read_bytes()) == ([False], log.read_bytes())


def test_an_entry_is_synced_before_it_is_returned(fight, log, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_size))
    fight.submit(NOTE)
    assert synced == [log.stat().st_size]


def test_a_repeated_key_syncs_an_entry_whose_writer_died_before_syncing_it(fight, log, monkeypatch):
    stale, synced = Encounter.open(log), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    entry = fight.submit(NOTE, key="click")
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_size))
    assert (stale.submit(NOTE, key="click"), synced) == (entry, [log.stat().st_size])


def test_a_conflict_does_not_read_the_whole_file_again(fight, log, monkeypatch):
    stale, split, sizes = Encounter.open(log), module._split, []
    before = log.stat().st_size
    fight.submit(NOTE)
    monkeypatch.setattr(module, "_split", lambda data, **how: (sizes.append(len(data)), split(data, **how))[1])
    with pytest.raises(Conflict):
        stale.submit(NOTE)
    assert max(sizes) == log.stat().st_size - before


@pytest.mark.parametrize("write", [lambda fight: fight.submit(NOTE), amend], ids=["submit", "amend"])
def test_a_failed_write_changes_neither_file_nor_fight(fight, log, break_the_disk, monkeypatch, write):
    data, entries = log.read_bytes(), fight.entries
    break_the_disk()
    with pytest.raises(StoreError, match="cannot be written"):
        write(fight)
    assert (log.read_bytes(), fight.entries) == (data, entries)
    monkeypatch.undo()
    write(fight)
    assert Encounter.open(log).entries == fight.entries != entries


def test_a_failed_create_leaves_no_file(log, break_the_disk):
    break_the_disk()
    with pytest.raises(StoreError, match="cannot be written"):
        Encounter.create("pool", store=log)
    assert set(files(log.parent)) <= {"crypt.jsonl.lock"}


def test_torn_bytes_stay_in_the_log_if_they_cannot_be_kept_aside(fight, log, break_the_disk):
    data = log.read_bytes() + b'{"by":nu'
    log.write_bytes(data)
    break_the_disk()
    with pytest.raises(StoreError):
        fight.submit(NOTE)
    assert (log.read_bytes(), JsonlStore(log).torn()) == (data, [b'{"by":nu'])


def test_a_lock_held_too_long_stops_writers_but_not_readers(fight, log):
    with FileLock(f"{log}.lock"):
        impatient = Encounter.open(JsonlStore(log, timeout=0.02))
        with pytest.raises(StoreError, match="lock too long"):
            impatient.submit(NOTE)
    assert impatient.entries == fight.entries
    assert impatient.submit(NOTE).seq == 3


def test_a_link_to_a_log_shares_its_lock(fight, log):
    link = log.with_name("tonight.jsonl")
    with suppress(OSError):
        link.symlink_to(log)
    if not link.exists():
        pytest.skip("this account may not make symbolic links")
    with FileLock(f"{log}.lock"), pytest.raises(StoreError, match="lock too long"):
        Encounter.open(JsonlStore(link, timeout=0.02)).submit(NOTE)
    assert Encounter.open(log).seq == 2
