from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from support.scenes import BRAWLER, swing
from support.table import Table
from turnlog.engine import Encounter, Refused
from turnlog.events import MemoryStore
from turnlog.replays import audit, simulate, simulate_one


def duel(**options):
    """Any hit fells. a goes first and hits on 40; b hits on 60; a dodges on 30, and b parries on 30."""
    table = Table("d100", **{"descriptions": False, "default_tactics": "plain"} | options)
    for id, ws, ag, initiative in (("a", 30, 30, 2), ("b", 50, 20, 1)):
        sheet = {
            "ws": ws,
            "ag": ag,
            "minor": True,
            "wounds": 1,
            "skills": {"dodge": 0},
            "weapons": {"axe": {"damage": 9}},
        }
        table.join(id, id, sheet, initiative=initiative)
    return table


@pytest.mark.slow
def test_a_duel_comes_out_at_its_exact_odds():
    a_fells, b_fells = Fraction(40, 100) * Fraction(70, 100), Fraction(60, 100) * Fraction(70, 100)
    decisive = a_fells + (1 - a_fells) * b_fells
    forecast = simulate(duel().fight, 2_000, workers=1)
    assert forecast.wins["a"].low < a_fells / decisive < forecast.wins["a"].high
    assert forecast.wins["a"].high - forecast.wins["a"].low == pytest.approx(0.0437, abs=0.001)
    assert forecast.down["b"] == forecast.wins["a"] and forecast.undecided.count == 0
    assert forecast.rounds[1] / 2_000 == pytest.approx(float(decisive), abs=0.033)  # three standard errors


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_result_is_the_same_for_any_workers_and_differs_by_seed():
    fight, done = duel().fight, []
    alone = simulate(fight, 60, workers=1, progress=done.append)
    with ThreadPoolExecutor(3) as threads:
        assert alone == simulate(fight, 60, workers=2) == simulate(fight, 60, executor=threads)
    assert alone != simulate(fight, 60, workers=1, seed="other")
    assert (done[-1], done == sorted(done), fight.seq) == (60, True, 2)


def test_the_runs_that_are_written_out_are_those_that_were_counted():
    fight, fallen = duel().fight, 0
    for run in range(1, 9):
        simulate_one(fight, run, store := MemoryStore())
        assert audit(store).ok
        fallen += Encounter.open(store).state.combatants["a"].down
    assert 0 < fallen == simulate(fight, 8, workers=1).down["a"].count < 8


def test_it_starts_from_any_entry_even_in_mid_attack():
    table = duel()
    table.give("start")
    table.act("a", **swing("b"))
    hit = table.roll("a", "attack", 1).seq
    table.give("end")
    chance = simulate(table.fight, 300, at=hit, max_rounds=1, workers=1).down["b"]
    assert chance.low < 0.7 < chance.high


def test_a_stalemate_is_undecided():
    table = Table("pool")
    for id in "ab":
        table.join(id, id, BRAWLER | {"traits": {"dexterity": 0}})
    forecast = simulate(table.fight, 3, max_rounds=4, workers=1)
    assert (forecast.undecided.share, forecast.undecided.high, forecast.rounds) == (1, 1, {4: 3})


def test_what_cannot_be_simulated_is_refused():
    ended = duel()
    ended.give("end")
    for fight, runs in ((duel().fight, 0), (duel().fight.seat("ann"), 1), (Table("pool").fight, 1), (ended.fight, 1)):
        with pytest.raises(Refused):
            simulate(fight, runs)


def test_the_cost_of_a_win_is_what_its_runs_took_reloads_included():
    table = Table("d100", descriptions=False)
    gun = {"class": "pistol", "damage": "1d10", "clip": 2, "reload": 1}
    for id, x in (("a", 0), ("b", 40)):
        table.join(
            id, id, {"bs": 60, "ag": 1, "minor": True, "wounds": 9, "fate": 1, "weapons": {"gun": gun}}, at=[x, 0]
        )
    wins = []
    for run in range(1, 9):
        simulate_one(table.fight, run, store := MemoryStore())
        played = Encounter.open(store)
        if not (a := played.state.combatants["a"]).down:
            events = [event for entry in played.feed() for event in entry["events"]]
            attacks = [each for each in events if each["type"] == "acted" and each["actor"] == "a"]
            shots = sum(each["action"].get("weapon") == "gun" and "target" in each["action"] for each in attacks)
            wins.append((a.status.damage, 1 - a.status.fate, shots))
    damage, fate, shots = (sum(each) / len(wins) for each in zip(*wins, strict=True))
    assert shots > 2
    assert simulate(table.fight, 8, workers=1).costs["a"] == {"damage": damage, "fate": fate, "ammo": shots}
