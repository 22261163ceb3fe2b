"""The example game of initiative passes, and through it the hooks that it stands on."""

import shutil
import subprocess
import sys

import pytest
from turnlog_fuse import Fuse

from support.scenes import ROOT
from support.table import Table
from turnlog.replays import audit, explain, narrate


def fuse(sheets=None, **initiatives):
    """A fight at its first turn. Ids that begin with `a` are one side."""
    table = Table(Fuse, descriptions=False)
    for id, initiative in initiatives.items():
        table.join(id, id[0], (sheets or {}).get(id), initiative=initiative, player=id)
    table.give("start")
    return table


def turns_of_the_round(table):
    round, turns = table.view["round"], []
    while table.view["round"] == round:
        turns.append((table.view["pass"], table.view["turn"]))
        table.give("end_turn", table.view["turn"])
    return turns


def felled(table, id, damage=8):
    table.give("apply", targets=[id], reason="a fall", damage=damage)
    return table


def test_everybody_goes_again_while_initiative_is_left_and_it_is_whole_in_the_next_round():
    table = fuse(ada=11, bo=6, cy=5)
    assert turns_of_the_round(table) == [(1, "ada"), (1, "bo"), (1, "cy"), (2, "ada"), (2, "bo"), (3, "ada")]
    assert [table[id]["initiative"] for id in table.view["order"]] == [11, 6, 5]


def test_a_wound_moves_its_bearer_down_the_order_and_nobody_is_skipped_or_goes_twice():
    table = fuse(ada=9, bo=8, cy=6)
    table.act("ada", "strike", target="bo")
    table.roll("ada", "attack", 5, needs=5)
    assert (table["bo"]["damage"], table["bo"]["initiative"]) == (3, 5)
    assert turns_of_the_round(table) == [(1, "cy"), (1, "bo"), (2, "ada"), (2, "cy")]
    assert table.view["order"] == ["ada", "bo", "cy"]


def test_the_order_is_told_only_when_it_changes_with_turns_to_come():
    table = fuse(ada=9, bo=8)
    turns_of_the_round(table)
    assert len(table.events("ordered")) == 1


def test_a_ruling_on_damage_is_not_damage_taken_and_apply_is():
    table = fuse(ada=9, bo=8)
    table.give("ruling", "bo", reason="an old wound", set={"damage": 2})
    assert table["bo"]["initiative"] == 8
    assert felled(table, "bo", 2)["bo"]["initiative"] == 6


def test_a_six_brings_another_die_and_all_count_together():
    table = fuse({"bo": {"health": 30}}, ada=9, bo=1)
    table.act("ada", "strike", target="bo")
    for face in (6, 6, 1):
        last = table.roll("ada", "attack", face)
    assert table["bo"]["damage"] == 1 + (6 + 6 + 1 + 2) - 5
    assert [each.get("earlier") for each in table.events("rolled")] == [None, [6], [6, 6]]
    said = explain(table.fight, last.seq)
    assert "rolls [1] for attack: 15, a success.\n      counts with the [6 6] before it" in said
    assert said.count("needs 5") == 1 and "chance" not in said
    assert audit(table.fight).ok


def test_real_dice_explode_for_initiative_too():
    table = fuse(ada=None, bo=None)
    table.roll("ada", "initiative", 6)
    table.roll("ada", "initiative", 2)
    table.roll("bo", "initiative", 5)
    assert (table["ada"]["initiative"], table["bo"]["initiative"], table.view["turn"]) == (11, 8, "ada")
    assert audit(table.fight).ok


def test_seeded_dice_that_explode_can_each_be_verified():
    table = Table(Fuse, rolls="seeded", descriptions=False)
    for number in range(20):
        table.join(f"a{number}", "a")
    table.give("start")
    further = [each for each in table.events("rolled") if "earlier" in each]
    assert further and all(set(each["earlier"]) == {6} and each["nth"] == len(each["earlier"]) + 1 for each in further)
    assert audit(table.fight).ok


def test_the_dying_are_asked_as_their_turn_begins_and_may_get_up_and_act():
    table = felled(fuse(ada=3, bo=2), "bo", 10)
    table.give("end_turn", "ada")
    assert table.prompt("react", "bo")["purpose"] == "dying"
    table.react("bo", "rally", by="bo")
    assert (table["bo"]["damage"], table["bo"]["grit"], table.waiting) == (7, 0, [("turn", "bo")])


def test_the_dying_roll_their_own_dice_and_the_dead_are_passed_over():
    table = felled(fuse({"bo": {"grit": 0}}, ada=3, bo=2), "bo")
    for _ in range(2):
        table.give("end_turn", "ada")
        table.roll("bo", "hold_on", 3, needs=4)
    table.give("end_turn", "ada")
    assert (table.view["round"], table.waiting) == (4, [("turn", "ada")])
    assert "Bo is slipping away." in narrate(table.fight, 1) and "Bo is dead." in narrate(table.fight, 2)


def test_healing_raises_the_dying_and_stops_at_unhurt():
    table = felled(fuse(ada=3, al=2, bo=1), "al")
    table.refuses("not_an_ally", "act", "ada", action="patch", target="bo")
    table.act("ada", "patch", target="al")
    table.roll("ada", "heal", 6)
    table.roll("ada", "heal", 4)
    assert [term["value"] for term in table.events("healed")[0]["terms"]] == [10, -2]
    assert (table["al"]["damage"], table["al"]["conditions"]) == (0, [])
    assert turns_of_the_round(table) == [(1, "bo"), (1, "al")]


@pytest.mark.slow
def test_pip_installs_it_with_its_entry_point_and_its_wording(tmp_path):
    shutil.copytree(ROOT / "docs" / "examples" / "fuse", tmp_path / "source")
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", tmp_path / "site", tmp_path / "source"]
    subprocess.run(install, check=True, capture_output=True)
    program = "from turnlog.engine import find_ruleset; print('act-patch' in find_ruleset('fuse').wording('fr'))"
    found = subprocess.run([sys.executable, "-c", program], cwd=tmp_path / "site", capture_output=True, text=True)
    assert found.stdout == "True\n", found.stderr
