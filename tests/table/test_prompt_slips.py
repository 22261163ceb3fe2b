"""What the prompt does about a GM's likely slips, while scripts mean what they always did."""

import pytest

from support import d100
from support.scenes import BRAWLER, in_turns
from support.table import Table
from turnlog.engine import Refused
from turnlog.table.cli.play.manual import manual
from turnlog.table.cli.play.panel import panel
from turnlog.table.scripting.session import Session


def typed(table, *lines, script=False):
    shown = []
    session = Session(table.fight, shown.extend, at_prompt=not script)
    for line in lines:
        session.do(line)
    return session, [line.plain for line in shown]


def test_the_panel_shows_blood_willpower_ammunition_and_fate_even_when_they_run_out():
    def shown(table):
        return "".join(text for _, text in panel(table.view, typed(table)[0].words, False, 100, 6))

    table = Table("pool")
    table.join("eva", "x", BRAWLER | {"weapons": {"gun": {"ability": "firearms", "damage": 4, "clip": 6}}})
    assert "eva 0/7 blood 5, Willpower 2, ammo 6" in shown(table)
    table = d100.fight(d100.gunner(fate=2, state={"fate": 0}))
    assert "ada 0/30 Fate 0, ammo 30" in shown(table) and shown(table).count("Fate") == 1


def test_done_after_a_turn_that_ended_by_itself_is_held_back_once():
    table = in_turns("abc")
    session, _ = typed(table, "aim full")
    with pytest.raises(Refused, match="already ended by itself, and it is b's now"):
        session.do("done")
    assert table.view["turn"] == "b"
    session.do("done")
    assert table.view["turn"] == "c"


@pytest.mark.parametrize(
    ("lines", "script"),
    [(["aim full", "done"], True), (["aim full", "b done"], False), (["aim", "done", "done"], False)],
)
def test_a_script_a_name_or_a_turn_ended_by_hand_ends_the_next_at_once(lines, script):
    table = in_turns("abc")
    typed(table, *lines, script=script)
    assert table.view["turn"] == "c"


@pytest.mark.parametrize(
    "lines", [["attack bo", "90 7", "fate", "15"], ["attack bo 90 7", "fate", "15"], ["attack bo 90 7", "fate 15"]]
)
def test_dice_typed_ahead_outlast_a_fate_prompt_and_are_not_its_reroll(lines):
    table = d100.fight(d100.swordsman(fate=1))
    _, told = typed(table, *lines)
    assert "Kept for the rolls to come: 7." in told and table["bo"]["damage"] == 9


def test_a_script_still_drops_bare_dice_at_a_fate_prompt():
    table = d100.fight(d100.swordsman(fate=1))
    typed(table, "attack bo", "90 7", "fate", "15", "6", script=True)
    assert table["bo"]["damage"] == 8


def belfry(*lines):
    table = Table("pool", revision=3)
    armed = BRAWLER | {"weapons": {"bat": {"damage": 1}}}
    table.join("eva", "x", armed, initiative=9)
    table.join("bat", "y", armed, count=2, initiative=1)
    session, _ = typed(table.open(), "eva declare attack bat1", "bat declare attack eva", *lines)
    return table, session


def test_act_takes_a_mobs_id_for_the_weapon_of_that_name():
    table, _ = belfry("act bat")
    assert table.events("acted")[-1]["action"] == {"action": "attack", "target": "bat1", "weapon": "bat"}


@pytest.mark.parametrize(("before", "hint"), [("eva done", "weapon=bat or target=bat"), ("eva delay", "weapon=bat")])
def test_where_it_could_be_either_the_prompt_asks_which(before, hint):
    table, session = belfry(before)
    with pytest.raises(Refused, match=hint):
        session.do("act bat")
    typed(table, "act bat", script=True)
    assert table.events("acted")[-1]["actor"] == "bat1"


@pytest.mark.parametrize("given", ["prone", "prone,wet", "(prone wet)"])
def test_one_word_or_several_are_the_conditions_of_a_state(given):
    table = Table("d100", revision=3)
    typed(table, f"join a x state=(conditions={given} modifiers=+10:blessed)")
    assert table["a"]["conditions"] == ["prone", "wet"][: 1 + ("wet" in given)]
    assert "join.state.conditions" in table.refuses(
        "malformed", "join", id="b", side="x", sheet={}, state={"conditions": 3}
    )


def test_help_shows_the_orders_that_save_typing():
    rules = in_turns().fight.ruleset
    assert all(order in "".join(manual(rules)) for order in ("turn=declared", "reroll=never", "react=defend"))
    assert "react=ask|defend|never reroll=ask|never turn=ask|declared" in next(manual(rules, "orders"))


def test_story_gives_an_action_a_line_and_full_opens_it():
    table = d100.fight(d100.swordsman())
    d100.attack(table, d100.MISS)
    assert typed(table, "story")[1][-1] == "Ada attacks bo with the sword — a miss.  #5"
    assert typed(table, "story full")[1][-1] == "Ada rolls [90] against 50: a miss.  #6"
