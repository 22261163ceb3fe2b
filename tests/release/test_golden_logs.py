"""Logs as released. They must open, whole, to the same states, and pass their audit, for ever."""

import json
from pathlib import Path

import pytest

from turnlog.engine import Encounter, find_ruleset
from turnlog.events.codec import ENGINE_EVENTS
from turnlog.replays import audit

LOGS = sorted(Path(__file__).with_name("golden").glob("*.jsonl"))
SINCE_FORMAT_1 = {"cut_short", "initiative_shifted", "recurred", "cloud_raised", "readjusted"}
SINCE_FORMAT_1 |= {"build", *(kind.tag for kind in ENGINE_EVENTS if kind.__module__.endswith((".ground", ".bodies")))}
SINCE_FORMAT_1 |= {"row_read", "strayed", "overheated", "weapon_lost", "readied", "spared", "triggered"}
SINCE_FORMAT_1 |= {"post", "posted", "unposted"}


def within(recorded, now):
    """Views may gain keys, and must keep those that they had."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        return all(key in now and within(value, now[key]) for key, value in recorded.items())
    if isinstance(recorded, list) and isinstance(now, list):
        return len(recorded) == len(now) and all(map(within, recorded, now))
    return recorded == now


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
def test_a_released_log_opens_to_its_states_and_passes_its_audit(log, d20):
    released = json.loads(log.with_suffix(".json").read_text(encoding="utf-8"))
    with Encounter.open(log) as fight:
        assert [view["seq"] for view in released["views"] if not within(view, fight.view(at=view["seq"]))] == []
    assert audit(log, receipts=[released["receipt"]]).findings == ()


def test_between_them_the_logs_hold_every_type_of_event_command_and_action():
    held = {}
    for log in LOGS:
        header, *entries = map(json.loads, log.read_bytes().splitlines())
        events = [event for entry in entries for event in entry["events"]]
        tags = {event["type"] for event in events} | {entry["command"]["do"] for entry in entries}
        held.setdefault(header["rules"], set()).update(tags, (e["action"]["action"] for e in events if "action" in e))
    anywhere = set().union(*held.values())
    for name in ("pool", "d100"):
        rules = find_ruleset(name).at(1)
        assert {kind.tag for kind in (*rules.events, *rules.actions)} - held[name] - SINCE_FORMAT_1 == set()
        assert {*rules.codec.events, *rules.commands} - anywhere - SINCE_FORMAT_1 == set()
