"""Hearing of new entries without holding the writer up."""

import asyncio
import queue
import threading

import pytest

from support.scenes import in_turns
from turnlog.engine import Encounter, Handle, Refused

NOTE = {"do": "note", "text": "hm"}


def test_a_listener_that_blocks_holds_up_neither_submit_nor_the_others_and_hears_all_in_the_end():
    fight, gate, done, slow, quick = in_turns().fight, threading.Event(), threading.Event(), [], []

    def dawdle(entry):
        gate.wait()
        slow.append(entry.seq)
        if len(slow) == 3:
            done.set()

    fight.subscribe(dawdle)
    fight.subscribe(lambda entry: quick.append(entry.seq), inline=True)
    written = [fight.submit(NOTE).seq for _ in range(3)]
    assert (slow, quick) == ([], written)
    gate.set()
    assert done.wait(30) and slow == written


def test_an_inline_listener_runs_in_the_writers_thread():
    fight, threads = in_turns().fight, []
    fight.subscribe(lambda entry: threads.append(threading.current_thread()), inline=True)
    fight.submit(NOTE)
    assert threads == [threading.current_thread()]


def test_a_thread_waits_for_the_next_entry_or_until_the_time_is_up():
    fight = in_turns().fight
    seat, seq = fight.seat("a-player"), fight.seq
    assert (seat.wait(seq - 1), seat.wait(seq, timeout=0.01)) == (True, False)
    threading.Timer(0.01, fight.submit, [NOTE]).start()
    assert seat.wait(seq, timeout=30)


def test_an_infinite_timeout_is_no_timeout():
    fight = in_turns().fight
    seq = fight.seq
    threading.Timer(0.01, fight.submit, [NOTE]).start()
    assert fight.wait(seq, timeout=float("inf"))


def test_closing_a_fight_wakes_those_who_wait():
    fight = in_turns().fight
    threading.Timer(0.01, fight.close).start()
    assert not fight.wait(fight.seq)


def test_a_task_waits_without_a_thread_for_an_entry_from_one():
    fight = in_turns().fight

    async def listen(seq):
        threads = threading.active_count()
        waits = [asyncio.create_task(fight.wait_async(seq, 30)) for _ in range(50)]
        assert not await fight.wait_async(seq, 0.01) and threading.active_count() <= threads
        await asyncio.to_thread(fight.submit, NOTE)
        return await asyncio.gather(*waits)

    assert asyncio.run(listen(fight.seq)) == [True] * 50


def test_both_handles_share_one_protocol():
    fight = in_turns().fight
    assert isinstance(fight, Handle) and isinstance(fight.seat("a-player"), Handle)


@pytest.mark.parametrize("ask", ["view", "snapshot", "feed", "wait"])
def test_an_absurd_entry_number_is_refused(ask):
    with pytest.raises(Refused) as refusal:
        getattr(in_turns().fight, ask)(-(10**5000))
    assert refusal.value.code == "no_such_entry"


def test_an_absurd_entry_number_is_refused_in_a_correction_too():
    fight = in_turns().fight
    for ask in (lambda n: fight.view(n), lambda n: fight.amend(n, NOTE), lambda n: fight.submit(NOTE, expect=n)):
        with pytest.raises(Refused):
            ask(10**5000)


def test_a_listener_or_a_timeout_of_the_wrong_kind_is_named_at_once():
    fight = in_turns().fight
    for handle in (fight, fight.seat("a-player")):
        with pytest.raises(TypeError, match="A listener is a function that takes an entry, not 3"):
            handle.subscribe(3)
        with pytest.raises(TypeError, match="`timeout` is a number of seconds or None, not '1'"):
            handle.wait(fight.seq, timeout="1")


@pytest.fixture(params=["{}/a.jsonl", "sqlite:///{}/a.db#a"])
def two_hosts(request, tmp_path):
    """Two handles that share only their store, as two processes do."""
    place = request.param.format(tmp_path)
    with Encounter.create("pool", store=place) as one, Encounter.open(place) as other:
        yield one, other


def test_waiting_hears_of_another_processs_entries(two_hosts):
    one, other = two_hosts
    other.submit(NOTE)
    assert one.wait(0, timeout=0)
    threading.Timer(0.05, other.submit, [NOTE]).start()
    assert one.seat("ann").wait(1, timeout=30)
    other.submit(NOTE)
    assert asyncio.run(one.wait_async(2, timeout=30))


def test_a_listener_hears_of_another_processs_entries_and_an_inline_one_keeps_to_its_thread(two_hosts):
    (one, other), heard, inline = two_hosts, queue.Queue(), []
    one.subscribe(lambda entry: inline.append((entry.seq, threading.current_thread())), inline=True)
    one.subscribe(lambda entry: heard.put(entry.seq))
    for seq in (1, 2):
        other.submit(NOTE)
        assert heard.get(timeout=30) == seq
    one.refresh()
    assert inline == [(seq, threading.current_thread()) for seq in (1, 2)]
