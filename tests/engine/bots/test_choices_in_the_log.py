"""`auto` gives ordinary commands, and the audit checks only that they were legal."""

import pytest

from support.logs import lines_of, rechained, stored
from support.table import Table
from turnlog.engine import Encounter
from turnlog.engine.bots import tactics
from turnlog.replays import audit

GUNMAN = {"bs": 40, "ws": 40, "wounds": 30, "weapons": {"gun": {"class": "basic", "range": 60, "semi": 2, "clip": 30}}}


def skirmish(rules="d100", sheet=GUNMAN, commands=14):
    table = Table(rules, rolls="seeded", default_tactics="steady", descriptions=False)
    table.join("red", "red", sheet, count=2, at=[[0, 0], [0, 3]])
    table.join("blue", "blue", sheet, count=2, at=[[3, 0], [9, 3]])
    table.give("start")
    for _ in range(commands):
        actor = table.view["waiting"][0]["actor"]
        table.give("auto", actor) if actor else table.give("describe")
    return table


def chosen(table):
    return [each.chosen for each in table.fight.entries]


@pytest.mark.parametrize(("rules", "sheet"), [("d100", GUNMAN), ("pool", {"traits": {"brawl": 3, "dodge": 3}})])
def test_a_fight_passes_its_audit_after_the_bots_weights_have_changed(rules, sheet, monkeypatch):
    earlier = skirmish(rules, sheet)
    monkeypatch.setattr(tactics, "GAIN", 1)
    monkeypatch.setitem(tactics.RISK, "steady", 50)
    assert chosen(skirmish(rules, sheet)) != chosen(earlier), "the weights must matter"
    assert earlier.view["revision"] == 3 and audit(earlier.fight).ok


def test_an_action_that_a_bot_left_open_is_finished_under_other_weights(monkeypatch):
    table = skirmish(commands=0)
    while not table.fight.state.interrupted:
        table.give("auto", table.view["waiting"][0]["actor"])
    monkeypatch.setattr(tactics, "GAIN", -1)
    fight = Encounter.open(stored(table.fight.lines()))
    fight.submit({"do": "decline", "actor": fight.state.interrupted.actor})
    assert audit(fight).ok


def test_the_gm_is_told_what_auto_chose_and_a_player_is_not():
    table = skirmish(commands=1)
    (command, *_) = table.fight.feed()[-1]["chosen"]
    assert command["do"] == "act" and "chosen" not in table.fight.seat("ann").feed()[-1]


def test_one_undo_takes_back_all_that_one_auto_did():
    table = skirmish(commands=0)
    table.give("orders", "blue", orders={"react": "never"})
    table.give("orders", "red", orders={"react": "never"})
    before = table.fight.state
    entry = table.give("auto", before.combatants[before.turn].group)
    table.fight.undo()
    assert len({each["actor"] for each in entry.chosen}) == 2 and table.fight.state == before


@pytest.mark.parametrize(
    "forge",
    [
        lambda chosen: chosen[0].update(actor="nobody"),
        lambda chosen: chosen.insert(0, {"do": "ruling", "actor": chosen[0]["actor"], "reason": ""}),
        lambda chosen: chosen.insert(0, {"do": "act", "actor": chosen[0]["actor"], "action": "run", "to": [999, 0]}),
        lambda chosen: chosen.extend([{"do": "end_turn", "actor": chosen[0]["actor"]}] * 3),
        lambda chosen: chosen.append(7),
        list.clear,
    ],
)
def test_a_choice_that_was_illegal_or_never_made_is_found(forge):
    lines = lines_of(stored(skirmish(commands=1).fight.lines()))
    forge(lines[-1]["chosen"])
    assert [(each.seq, each.kind) for each in audit(stored(rechained(lines))).findings] == [(len(lines) - 1, "rules")]
