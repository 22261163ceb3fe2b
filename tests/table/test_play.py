"""`turnlog play`: its panel, its completions and its loop."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.cells import cell_len

from support.scenes import EXAMPLES, GUARD, in_passes, in_turns, punch
from support.shell import turnlog
from support.table import Table
from turnlog.engine import Encounter
from turnlog.events import MemoryStore
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.cli.play import loop
from turnlog.table.cli.play.completion import Completions
from turnlog.table.cli.play.panel import panel
from turnlog.table.scenes.reading import open_scene
from turnlog.table.scripting.session import Session


def shown(table, width=80, height=6, lang="en"):
    state = table.fight.state
    fragments = panel(table.view, catalogue(table.fight.ruleset, lang), state.options.in_passes, width, height)
    return [line.rstrip() for line in "".join(text for _, text in fragments).splitlines()]


def test_the_panel_shows_round_phase_pass_wounds_conditions_and_who_is_awaited():
    table = in_passes()
    assert shown(table)[-1] == "Waiting for a, b to declare"
    table.give("ruling", "b", reason="", set={"damage": 2, "at": [1, 2], "cover": 1}, add=["prone"])
    table.declare("a", punch("b"))
    table.declare("b", punch("a"))
    table.give("delay", "a")
    title, *rest = shown(table)
    assert title.startswith("── Round 1 · resolution · Pass 1 · #8 ─")
    assert rest == [
        "· a 0/7 @11,2 blood 5, Willpower 2",
        "▶ b 2/7 @1,2 prone, cover 1, blood 5, Willpower 2",
        "Waiting for b to `act`: attack a; a to use or end a held action",
    ]


def test_a_crowd_is_cut_to_the_screen_round_whoever_has_the_turn():
    table = Table("d100")
    table.join("農夫", "mob", GUARD, count=60, initiative=1)
    table.open()
    for n in range(1, 50):
        table.give("end_turn", f"農夫{n}")
    lines = shown(table, width=50)
    assert max(map(cell_len, lines)) < 50 and len(lines) == 9 and "▶ 農夫50" in "".join(lines) and "more" in lines[-2]


def test_what_most_of_a_mob_have_is_said_once_and_the_rest_beside_each():
    table = Table("d100")
    table.join("rat", "x", {"weapons": {"gun": {"class": "pistol", "damage": "1d10", "clip": 6}}}, count=3)
    table.give("ruling", "rat2", reason="", set={"ammo": {"gun": 1}})
    assert shown(table)[1:5] == ["  rat1 0/10", "  rat2 0/10 ammo 1", "  rat3 0/10", "  rat, unless shown: ammo 6"]


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_places_go_before_anybody_does_so_the_chapel_fits_80_columns(lang):
    table = Table("d100")
    table.fight = open_scene(EXAMPLES / "chapel.toml", None)
    for height, placed in ((9, True), (8, False)):
        text = "\n".join(shown(table, height=height, lang=lang))
        assert [id for id in table.view["combatants"] if f" {id} " not in text] == [] and ("@" in text) is placed


def test_the_panel_says_when_the_fight_is_decided_and_when_it_is_over():
    table = in_turns()
    table.give("ruling", "b", reason="", set={"damage": 99})
    assert "Only one side stands" in shown(table)[-1]
    table.give("end")
    assert "The fight is over" in shown(table)[-1]


def completions(table, typed):
    return [each.text for each in Completions(Session(table.fight, list)).get_completions(Document(typed), None)]


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("", ["standard_attack", "attack", "done", "b", "undo", "why"], ["semi_auto", "dodge", "unjam"]),
        ("AL", ["all_out_attack"], ["aim"]),
        ("a ", ["aim", "auto", "ruling"], ["undo"]),
        ("b ", ["ruling"], ["aim", "auto"]),
        ("attack ", ["b", "club", "grab", "weapon="], ["a", "c"]),
        ("attack b weapon=", ["club"], ["b"]),
        ("called shot b location=", ["head"], ["body"]),
        ("aim cost=h", ["half"], ["full"]),
        ("overwatch mode=", ["semi"], []),
        ("leave ", ["a", "c"], []),
        ("apply targets=", ["a", "c"], []),
        ("undo to=", ["round"], []),
        ("help ch", ["charge"], []),
        ('describe "fo', [], ["fog"]),
    ],
)
def test_completions_come_from_what_is_legal_now(typed, offered, not_offered):
    table = in_turns("abc")
    table.give("ruling", "c", reason="", set={"damage": 99})
    words = completions(table, typed)
    assert set(offered) <= set(words) and not set(not_offered) & set(words)


def test_completion_goes_on_after_a_comma_in_a_declaration():
    assert completions(in_passes(), "declare attack b, do") == ["dodge"]


def test_quitting_in_mid_attack_resumes_there(tmp_path):
    log = tmp_path / "f.jsonl"
    open_scene(EXAMPLES / "chapel.toml", str(log), seed="vespers").close()
    first = turnlog("play", log, typed="help\nhelp charge\nhelp why\nhelp zz\n9 6 8 3 24\n")
    assert all(
        text in first.out for text in ("Actions: standard_attack", "charge TARGET", "why [ENTRY]", "no help on 'zz'")
    )
    lines = "zaneta aim\nattack cultist1\nquit\nend\n"
    assert "`done` ends that turn" in turnlog("play", log, typed=lines).out
    resumed = turnlog("play", EXAMPLES / "chapel.toml", log, typed="")
    assert resumed.status == 0 and "Resuming" in resumed.out
    assert resumed.out.endswith("Waiting for ada to roll 1d100 for attack against 65\n")


def test_a_fight_begins_without_a_scene_in_any_store_and_a_scene_is_no_log(tmp_path):
    url = f"sqlite:///{tmp_path}/fights.db#one"
    for _ in range(2):
        turnlog("play", "--rules", "pool", url, typed="note hello")
    assert Encounter.open(url).seq == 2
    assert turnlog("play", EXAMPLES / "chapel.toml").status == 2


def test_a_line_is_held_back_if_another_writer_got_in_first(capsys):
    store = MemoryStore()
    session = Session(in_turns(store=store).fight, list)
    Encounter.open(store).submit({"do": "end_turn", "actor": "a"})
    assert not loop._carry_out(session, "done")
    assert session.fight.state.turn == "b" and "Another writer" in capsys.readouterr().out


def test_the_terminal_prompt_remembers_lines_from_last_time(tmp_path):
    session, log = Session(in_turns().fight, list), str(tmp_path / "f.jsonl")
    with create_pipe_input() as keys, create_app_session(input=keys, output=DummyOutput()):
        keys.send_text("aim full\r")
        assert loop._at_terminal(session, list, log)() == "aim full"
    assert "+aim full" in (tmp_path / "f.jsonl.history").read_text()
