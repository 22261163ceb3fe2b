"""Fights in an SQLite file."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from turnlog.engine import CorruptLog, Encounter, StoreError
from turnlog.events import list_fights
from turnlog.events.stores.sqlite import SqliteStore
from turnlog.events.stores.sqlite_files import connect

NOTE = {"do": "note", "text": "hello"}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "fights.db"


@pytest.fixture
def other(file):
    """Another program's connection to the file."""
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        yield connection


def test_every_connection_syncs_fully_to_a_write_ahead_log(sqlite):
    sqlite.create()
    store = sqlite.store()
    store.read()
    pragmas = ("journal_mode", "synchronous", "fullfsync")
    with store._pool.lent() as database:
        assert [database.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == [b"wal", 2, 1]


def test_opening_or_listing_does_not_make_a_database(sqlite, tmp_path):
    with pytest.raises(StoreError):
        sqlite.open()
    with pytest.raises(StoreError):
        list_fights(sqlite.home)
    assert list(tmp_path.iterdir()) == []


def test_opening_leaves_the_file_as_it_was(sqlite, file):
    sqlite.create().close()
    before = file.read_bytes()
    sqlite.open().close()
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_a_hosts_own_tables_are_left_alone(sqlite, other):
    other.execute("CREATE TABLE players AS SELECT 'ann' AS name")
    assert list_fights(sqlite.home) == []
    sqlite.create()
    assert other.execute("SELECT name FROM players").fetchall() == [("ann",)]


def test_a_file_that_is_not_a_database_is_left_alone(sqlite, file):
    file.write_bytes(b"shopping list\n" * 100)
    with pytest.raises(StoreError, match="not a database"):
        sqlite.create()
    assert file.read_bytes() == b"shopping list\n" * 100


def test_a_path_may_hold_what_a_uri_would_misread(tmp_path):
    path = tmp_path / "100% #1 café&mode=ro.db"
    with closing(SqliteStore(path, "crypt")) as store:
        Encounter.create("pool", store=store)
    assert list(tmp_path.iterdir()) == [path]


def test_a_lock_held_too_long_stops_writers_but_not_readers(sqlite, file, other):
    fight = sqlite.create()
    other.execute("BEGIN IMMEDIATE")
    with closing(SqliteStore(file, "crypt", timeout=0.02)) as store:
        impatient = Encounter.open(store)
        with pytest.raises(StoreError, match="locked"):
            impatient.submit(NOTE)
        assert impatient.entries == fight.entries
        other.execute("ROLLBACK")
        assert impatient.submit(NOTE).seq == 2


def test_an_amend_that_fills_the_disk_stores_none_of_its_entries(sqlite):
    store = sqlite.store()
    fight = sqlite.create(store=store)
    fight.submit({"do": "ruling", "actor": "ada", "reason": "mistake"})
    long = {"do": "ruling", "actor": "ada", "reason": "long " * 1000}
    [database] = store._pool._idle
    database.execute("PRAGMA max_page_count = 1")  # which means: no more than it has
    with pytest.raises(StoreError, match="full"):
        fight.amend(2, long)
    assert (fight.seq, fight.entries) == (2, sqlite.open().entries)
    database.execute("PRAGMA max_page_count = 1000")
    fight.amend(2, long)
    assert (fight.seq, fight.entries) == (4, sqlite.open().entries)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open database be deleted")
@pytest.mark.parametrize("replaced", [False, True], ids=["deleted", "replaced"])
def test_nothing_is_acknowledged_into_a_file_that_has_gone(sqlite, file, replaced):
    fight = sqlite.create()
    file.unlink()
    if replaced:
        file.touch()
    with pytest.raises(StoreError, match="replaced"):
        fight.submit(NOTE)
    assert fight.seq == 1


@pytest.mark.parametrize("edit", ["UPDATE turnlog_lines SET line = x'ff'", "DELETE FROM turnlog_lines"])
def test_an_edited_or_missing_row_is_named(sqlite, other, edit):
    sqlite.create().submit(NOTE)
    other.execute(f"{edit} WHERE seq = 1")
    with pytest.raises(CorruptLog) as caught:
        sqlite.open()
    assert caught.value.seq == 1


@pytest.mark.parametrize("encoding", ["UTF-16le", "UTF-16be"])
def test_a_hosts_utf16_database_gives_back_every_character(sqlite, other, encoding):
    other.executescript(f"PRAGMA encoding = '{encoding}'; CREATE TABLE players (name)")
    fight = sqlite.create("żółć")
    fight.submit({"do": "note", "text": "gęś \U0001f987 \uffff"})
    assert sqlite.open("żółć").entries == fight.entries
    assert list_fights(sqlite.home) == [sqlite.place("żółć")]


def test_lines_stored_as_utf16_text_are_read_and_written_after(sqlite, memory, other):
    other.executescript("PRAGMA encoding = 'UTF-16le'; CREATE TABLE turnlog_lines (fight TEXT, seq INTEGER, line TEXT)")
    memory.create()
    rows = [(seq, line.decode()) for seq, line in enumerate(memory.store().read())]
    other.executemany("INSERT INTO turnlog_lines VALUES ('crypt', ?, ?)", rows)
    assert sqlite.open().submit(NOTE).seq == sqlite.open().seq == 2


@pytest.mark.parametrize("path", [":memory:", "fights.db?mode=ro", "fights.db?a=1&b=2", "file::memory:", "file:f.db"])
def test_what_sqlite_reads_as_more_than_a_file_name_makes_no_file(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for use in (lambda url: Encounter.create("pool", store=url), Encounter.open, list_fights):
        with pytest.raises(StoreError, match="only a file's path"):
            use(f"sqlite:///{path}#crypt")
    with pytest.raises(StoreError, match="only a file's path"):
        Encounter.create("pool", store=SqliteStore(path, "crypt"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such file names")
def test_a_file_that_already_has_such_a_name_still_opens(sqlite, file, monkeypatch):
    sqlite.create().close()
    monkeypatch.chdir(file.parent)
    file.rename(":memory:")
    with Encounter.open("sqlite:///:memory:#crypt") as fight:
        assert fight.seq == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it needs //tmp/x to be /tmp/x")
def test_a_windows_network_path_reaches_sqlite_as_a_path(file):
    share = PureWindowsPath(f"/{file}")
    assert share.drive.startswith("\\\\")
    with closing(connect(share, "mode=rwc", 1)) as database:
        database.execute("CREATE TABLE players (name)")
    assert file.exists()


def test_a_copy_of_the_open_file_has_every_acknowledged_entry(sqlite, file):
    fight, reader = sqlite.create(), sqlite.open()
    for number in range(5):
        fight.submit({"do": "note", "text": "long " * 1000})
        reader.refresh()
        copy = shutil.copy(file, file.with_name(f"copy{number}.db"))
        with Encounter.open(f"sqlite:///{copy}#crypt") as backup:
            assert backup.entries == fight.entries


def test_another_programs_long_reading_stops_no_writer(sqlite, other):
    fight = sqlite.create()
    other.execute("BEGIN")
    other.execute("SELECT * FROM turnlog_lines").fetchall()
    assert fight.submit(NOTE).seq == sqlite.open().seq == 2


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="it counts descriptors as Linux shows them")
def test_the_fights_of_one_file_share_their_descriptors(tmp_path):
    def held():
        return sum(str(tmp_path) in str(each.resolve()) for each in Path("/proc/self/fd").iterdir())

    fights = [Encounter.create("pool", store=f"sqlite:///{tmp_path}/many.db#{nth}") for nth in range(200)]
    assert held() == 3
    for fight in fights[1:]:
        fight.close()
    assert fights[0].submit({"do": "start"}).seq == 1
    fights[0].close()
    assert held() == 0
