"""The chase. Ada chases Bo, who is 6 m off, and each has 3 dice."""

import pytest

from support import pool
from turnlog.engine.ruleset import LANGUAGES
from turnlog.replays import audit, narrate

CHASE, OUTRUN = {"action": "chase", "target": "bo"}, {"action": "outrun"}


def started(ada=None, bo=None, **others):
    ada, bo = {"at": [0, 0], "player": "ann"} | (ada or {}), {"at": [6, 0], "player": "ben"} | (bo or {})
    return pool.scene(ada, bo, options={"declare_order": "free"}, **others)


def race(table, own, theirs):
    pool.declare(table, CHASE, bo=[OUTRUN])
    table.act("ada")
    pool.score(table, "ada", "chase", own)
    table.act("bo")
    pool.score(table, "bo", "outrun", theirs)
    table.give("describe")


def test_the_lead_starts_at_one_for_two_metres_both_runners_count_and_all_see_it():
    table = started()
    race(table, 1, 3)
    for seat in ("ann", "ben"):
        assert table.fight.seat(seat).view()["combatants"]["ada"]["chase"] == {"quarry": "bo", "lead": 5}
    assert (table["ada"]["at"], table["bo"]["at"]) == ([2, 0], [12, 0])
    assert all("_" not in narrate(table.fight, lang=lang) for lang in LANGUAGES) and audit(table.fight).ok


def test_the_quarry_is_caught_only_if_the_pursuer_is_ahead_when_both_have_run():
    table = started(bo={"at": [4, 0]})
    race(table, 3, 1)
    assert table["ada"]["chase"]["lead"] == 0
    race(table, 2, 1)
    assert table.events("chased")[-1]["end"] == "caught" and table["bo"]["conditions"] == []
    assert table["bo"]["at"][0] - table["ada"]["at"][0] == 1


@pytest.mark.parametrize(("face", "is_lost"), [(8, True), (9, False)])
def test_each_success_of_lead_makes_the_trail_harder_to_keep(face, is_lost):
    table = started()
    table.refuses("not_chased", "declare", "bo", actions=[{"action": "slip_away"}])
    race(table, 1, 1)
    pool.declare(table, bo=[{"action": "slip_away"}]).act("bo")
    table.roll("ada", "resist", face, 2, needs=9)
    assert (table.events("chased")[-1]["end"] == "lost") == table["bo"]["hidden"] == is_lost


@pytest.mark.parametrize("action", [CHASE, pool.blow("pistol")])
def test_what_was_declared_against_a_quarry_is_lost_once_they_have_slipped_away(action):
    table = started()
    race(table, 1, 1)
    pool.rule(table, "bo", set={"initiative": 30})
    pool.declare(table, action, bo=[{"action": "slip_away"}]).act("bo")
    table.roll("ada", "resist", 2, 2)
    table.refuses("target_hidden", "act", "ada")


def test_a_shot_is_split_from_the_run_and_a_quarry_who_falls_is_chased_no_more():
    table = started({"athletics": 2})
    race(table, 1, 1)
    pool.declare(table, CHASE, pool.blow("pistol"))
    pool.rule(table, "bo", set={"damage": 7})
    assert "chase" not in table["ada"] and table["ada"]["conditions"] == []


def test_twice_the_pace_wins_whatever_the_dice_say():
    table = started(bo={"state": {"damage": 3}})
    race(table, 0, 2)
    assert table.events("chased")[-1]["end"] == "caught"


def test_turning_on_another_quarry_drops_the_first_and_a_leaver_ends_the_chase():
    table = started(cy={"at": [0, 8]})
    race(table, 1, 1)
    pool.declare(table, CHASE | {"target": "cy"}).act("ada")
    pool.score(table, "ada", "chase", 1)
    assert (table["ada"]["chase"], table["bo"]["conditions"]) == ({"quarry": "cy", "lead": 3}, [])
    table.give("leave", "cy")
    assert table["ada"]["conditions"] == []
