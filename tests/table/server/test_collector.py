"""The server slows Python's collector only while a crowd of screens waits."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from turnlog.table.server import collector
from turnlog.table.server.collector import CROWD, THRESHOLD, Crowd


@pytest.fixture(autouse=True)
def usual_pace():
    before = gc.get_threshold()
    gc.set_threshold(700)
    yield
    gc.set_threshold(*before)


def pace():
    return gc.get_threshold()[0]


@pytest.mark.parametrize(("hosts", "crowded"), [(700, THRESHOLD), (50_000, 50_000), (0, 0)])
def test_a_crowd_slows_it_until_the_last_has_left_unless_the_host_has_done_more(hosts, crowded):
    gc.set_threshold(hosts)
    crowd = Crowd()
    with crowd:
        for _ in range(2):
            with ExitStack() as others:
                for _ in range(CROWD):
                    others.enter_context(crowd)
            assert pace() == crowded
    assert pace() == hosts


def test_what_the_host_sets_meanwhile_stands():
    crowd = Crowd()
    with ExitStack() as screens:
        for _ in range(CROWD):
            screens.enter_context(crowd)
        gc.set_threshold(1_234)
    assert pace() == 1_234


def test_screens_that_wait_for_news_are_the_crowd(table, monkeypatch):
    monkeypatch.setattr(collector, "CROWD", 2)
    path = table.duel()
    news, deadline = f"{path}/updates?since={table.ok(f'{path}/view')['seq']}&wait=30", time.monotonic() + 20
    assert pace() == 700
    with ThreadPoolExecutor() as screens:
        for _ in range(2):
            screens.submit(table.ok, news)
        while pace() != THRESHOLD:
            assert time.monotonic() < deadline
            time.sleep(0.005)
        table.give(path, {"do": "end"})
    assert pace() == 700
