"""Fights in PostgreSQL, by URL and through a host's pool."""

import re
import subprocess
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import pytest
from psycopg_pool import AsyncConnectionPool, ConnectionPool

from turnlog.engine import Conflict, Encounter, StoreError
from turnlog.events import list_fights
from turnlog.events.stores.postgres import PostgresStore, connection_settings

NOTE = {"do": "note", "text": "hello"}


@pytest.fixture
def other(database):
    """Another program's connection to the database."""
    with psycopg.connect(database, autocommit=True) as connection:
        yield connection


def on_insert(connection, body):
    connection.execute(f"CREATE FUNCTION trap() RETURNS trigger AS $$BEGIN {body}; RETURN NEW; END$$ LANGUAGE plpgsql")
    connection.execute("CREATE TRIGGER trap BEFORE INSERT ON turnlog_lines FOR EACH ROW EXECUTE FUNCTION trap()")


def printed(caught):
    """All that a traceback would show of the error and its causes, short of source lines."""
    return "".join(traceback.format_exception(caught.value, limit=0))


def test_opening_or_listing_makes_no_table(served, other):
    with pytest.raises(StoreError, match="no fight of that name"):
        served.open()
    assert list_fights(served.home) == []
    assert other.execute("SELECT to_regclass('turnlog_lines')").fetchone() == (None,)


def test_a_read_only_session_opens_a_fight_but_cannot_write(postgres, database):
    fight = postgres.create()
    with Encounter.open(f"{database}%20-cdefault_transaction_read_only%3Don#crypt") as reader:
        with pytest.raises(StoreError, match="read-only"):
            reader.submit(NOTE)
        assert reader.entries == fight.entries


def test_a_dropped_connection_fails_one_write_and_the_retry_reconnects(served, admin, schema):
    fight = served.create()
    admin.execute("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name = %s", [schema])
    with pytest.raises(StoreError, match="cannot be written"):
        fight.submit(NOTE)
    assert fight.entries == served.open().entries
    assert fight.submit(NOTE).seq == 2


@pytest.mark.parametrize("commits", [False, True], ids=["before the commit", "before its answer"])
def test_a_connection_lost_at_the_commit_leaves_memory_agreeing_with_the_store(served, monkeypatch, commits):
    fight, leave = served.create(), psycopg.Transaction.__exit__

    def lose(transaction, *exception):
        monkeypatch.undo()
        if commits:
            leave(transaction, *exception)
        transaction.connection.pgconn.finish()
        if commits:
            raise psycopg.OperationalError("server closed the connection unexpectedly")
        return leave(transaction, *exception)

    monkeypatch.setattr(psycopg.Transaction, "__exit__", lose)
    with pytest.raises(StoreError, match="connection"):
        fight.submit(NOTE, key="click")
    assert (fight.seq, fight.entries) == (1 + commits, served.open().entries)
    assert fight.submit(NOTE, key="click").seq == served.open().seq == 2


def test_a_writer_that_waits_for_anothers_commit_gets_a_conflict(served, memory, other, admin, caplog):
    fight, rival = served.create(), memory.create()
    rival.submit({"do": "note", "text": "first"})
    blocked = "SELECT 1 FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"
    with ThreadPoolExecutor(1) as thread:
        with other.transaction():
            other.execute("INSERT INTO turnlog_lines VALUES ('crypt', 2, %s)", memory.store().read(2))
            attempt = thread.submit(fight.submit, NOTE)
            while not attempt.done() and not admin.execute(blocked, [other.info.backend_pid]).fetchone():
                time.sleep(0.005)
        assert isinstance(attempt.exception(), Conflict)
    assert (fight.entries, caplog.messages) == (rival.entries, [])


def test_a_lock_held_too_long_stops_writers_but_not_readers(postgres, database, other):
    fight = postgres.create()
    with closing(PostgresStore(database, "crypt", timeout=0.05)) as store:
        with other.transaction():
            other.execute("LOCK turnlog_lines IN EXCLUSIVE MODE")
            impatient = Encounter.open(store)
            with pytest.raises(StoreError, match="lock timeout"):
                impatient.submit(NOTE)
        assert impatient.entries == fight.entries
        assert impatient.submit(NOTE).seq == 2


def test_an_amend_that_fills_the_disk_stores_none_of_its_entries(served, other):
    fight = served.create()
    fight.submit({"do": "ruling", "actor": "ada", "reason": "mistake"})
    on_insert(other, "IF NEW.seq = 4 THEN RAISE disk_full; END IF")
    with pytest.raises(StoreError, match="disk_full"):
        fight.amend(2, {"do": "ruling", "actor": "ada", "reason": "put right"})
    assert (fight.seq, fight.entries) == (2, served.open().entries)


def test_a_database_restored_to_an_earlier_entry_is_reported(served, other):
    fight = served.create()
    other.execute("DELETE FROM turnlog_lines WHERE seq = 1")
    with pytest.raises(StoreError, match="cut short"):
        fight.submit(NOTE)
    assert served.open().seq == 0


def test_a_commit_is_synchronous_and_the_hosts_connection_goes_back_as_it_came(postgres, database, other):
    postgres.create()
    on_insert(other, "ASSERT current_setting('synchronous_commit') = 'on'")
    with ConnectionPool(f"{database}%20-csynchronous_commit%3Doff", min_size=1, open=False) as connections:
        with closing(PostgresStore(connections, "crypt")) as store:
            assert Encounter.open(store).submit(NOTE).seq == 2
        with connections.connection() as connection:
            settings = "SELECT current_setting('synchronous_commit'), current_setting('lock_timeout')"
            assert connection.execute(settings).fetchone() == ("off", "0")


def test_an_exhausted_pool_is_a_store_error(postgres, database):
    postgres.create()
    with ConnectionPool(database, min_size=1, open=False) as connections:
        fight = Encounter.open(PostgresStore(connections, "crypt"))
        with connections.connection(), pytest.raises(StoreError, match="cannot be written"):
            connections.timeout = 0.02
            fight.submit(NOTE)
        assert fight.seq == postgres.open().seq == 1


def test_a_refused_login_does_not_show_the_password(server):
    url = urlsplit(server)
    stranger = url._replace(netloc=f"nobody_of_that_name:swordfish@{url.netloc.rpartition('@')[2]}").geturl()
    with pytest.raises(StoreError, match="nobody_of_that_name") as caught:
        Encounter.open(f"{stranger}#crypt")
    assert "swordfish" not in printed(caught)


@pytest.mark.parametrize("use", [Encounter.open, list_fights])
@pytest.mark.parametrize("password", ["sword#fish", "sword/fish", "sword@fish", "sword%fish", "12/fish", "fish\udc80"])
def test_an_unescaped_password_is_neither_shown_nor_sent(monkeypatch, use, password):
    monkeypatch.setattr(psycopg, "connect", lambda **settings: pytest.fail("tried to connect"))
    with pytest.raises(StoreError, match="%23") as caught:
        use(f"postgresql://ann:{password}@db.invalid/fights#crypt")
    assert "fish" not in printed(caught)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:12#fish@db.invalid/fights#crypt",
        "postgresql://ann:fish@db.invalid/fights",
        "postgresql:/ann:fish@db.invalid/fights#crypt",
        "postgresql+psycopg://ann:fish@db.invalid/fights#crypt",
    ],
)
def test_a_mistyped_url_does_not_show_the_password(monkeypatch, url):
    monkeypatch.setattr(psycopg, "connect", lambda **settings: pytest.fail("tried to connect"))
    with pytest.raises(StoreError) as caught:
        Encounter.open(url)
    assert "fish" not in printed(caught)


def test_a_fight_may_be_named_after_a_chat_channel(postgres):
    fight = postgres.create("ann@guild#general")
    assert postgres.open("ann@guild#general").entries == fight.entries


def test_without_psycopg_the_error_names_the_extra():
    script = "import sys; sys.modules['psycopg'] = None; import turnlog.events.stores.postgres"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert "StoreError: PostgreSQL needs psycopg: install turnlog with its extra, `postgres`." in result.stderr


@pytest.mark.parametrize("use", [Encounter.open, list_fights, lambda url: Encounter.create("pool", store=url)])
@pytest.mark.parametrize("rest", ["", "#crypt", "/fights", "/fights#crypt"])
@pytest.mark.parametrize("password", ["#fish", "4711#fish", "a@cat#fish", "4711/fish"])
def test_a_password_that_reads_as_another_url_is_not_shown(monkeypatch, use, rest, password):
    def fail(**settings):
        raise psycopg.OperationalError(f"no answer from {settings.get('host')}, port {settings.get('port')}")

    monkeypatch.setattr(psycopg, "connect", fail)
    with pytest.raises(StoreError) as caught:
        use(f"postgresql://ann:{password}@db.invalid{rest}")
    assert not re.search("4711|cat|fish", printed(caught))


def test_a_password_cut_short_in_the_query_is_not_shown(server):
    host = urlsplit(server).netloc.rpartition("@")[2]
    with pytest.raises(StoreError, match="authentication failed") as caught:
        Encounter.open(f"postgresql://{host}/postgres?user=ann&password=sword#fish#crypt")
    assert "fish" not in printed(caught)


def test_listing_a_mistyped_url_does_not_show_the_password():
    with pytest.raises(StoreError, match="postgresql://") as caught:
        list_fights("postgresql:/ann:fish@db.invalid/fights")
    assert "fish" not in printed(caught)


def test_a_name_is_shown_once_the_url_has_proved_good(postgres):
    with pytest.raises(StoreError, match="'ann@guild' cannot be read"):
        postgres.open("ann@guild")


@pytest.mark.parametrize("cursors", [psycopg.RawCursor, psycopg.ClientCursor])
def test_a_pool_may_have_any_kind_of_cursor(postgres, database, cursors):
    with ConnectionPool(database, min_size=1, kwargs={"cursor_factory": cursors}, open=False) as connections:
        fight = postgres.create(store=PostgresStore(connections, "crypt"))
        assert Encounter.open(PostgresStore(connections, "crypt")).entries == fight.entries


def test_the_stores_timeout_bounds_the_wait_for_a_pool(database):
    with ConnectionPool(database, min_size=1, open=False) as connections, connections.connection():
        store = PostgresStore(connections, "crypt", timeout=0.02)
        with pytest.raises(StoreError, match=r"after 0\.02 sec"):
            store.read()


def test_a_lender_of_connections_need_not_take_a_timeout(postgres, database):
    lender = SimpleNamespace(connection=lambda: psycopg.connect(database))
    assert postgres.create(store=PostgresStore(lender, "crypt")).entries == postgres.open().entries


@pytest.mark.parametrize(
    "given", [AsyncConnectionPool(open=False), None, b"postgresql://"], ids=["async", "None", "bytes"]
)
def test_what_is_not_a_url_or_a_synchronous_pool_is_named(given):
    with pytest.raises(StoreError, match=f"synchronous pool.*not {type(given).__name__}"):
        Encounter.create("pool", store=PostgresStore(given, "crypt"))


def test_a_connection_gives_up_on_a_silent_network_unless_its_url_says_otherwise():
    settings = connection_settings("postgresql://host/db?keepalives_idle=99", "crypt")
    assert (settings["tcp_user_timeout"], settings["keepalives_idle"]) == (30_000, "99")
