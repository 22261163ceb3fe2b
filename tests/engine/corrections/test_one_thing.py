"""A correction is one thing: one undo, one redo, and a later one of the same entry replaces it."""

import pytest

from support.logs import stored
from support.table import Table
from turnlog.engine import Encounter, Refused
from turnlog.replays import audit, narrate

GUN = {"class": "basic", "damage": "1d10+20", "range": 100}
HERO = {"wounds": 500, "ws": 200, "t": 0, "wp": 50}
CULTIST = {"bs": 50, "wounds": 10, "minor": True, "t": 0, "weapons": {"gun": GUN}}


def mob(ada="never", bo="never"):
    """Three cultists have all aimed and shot at Ada, and she has ended her turn."""
    table = Table("d100", rolls="seeded", default_tactics="steady")
    table.join("cultist", "cult", CULTIST, count=3, at=[[20, 0], [20, 2], [20, 4]], initiative=9)
    table.join("ada", "us", HERO, at=[0, 0], initiative=2, orders={"react": ada})
    table.join("bo", "us", HERO, at=[0, 30], initiative=1, orders={"react": bo})
    table.give("orders", "cultist", orders={"targets": ["ada"], "react": "never"})
    seq = table.open().give("auto", "cultist").seq
    while table.view["turn"] != "ada":
        prompt = table.view["waiting"][0]
        table.give("decline", prompt["actor"]) if prompt["kind"] == "react" else table.give("auto", "cultist")
    table.give("end_turn", "ada")
    return table, seq


def shot(shooter, target):
    return {"do": "act", "actor": shooter, "action": "standard_attack", "target": target}


def deeds(table):
    events = [event for entry in table.fight.live_line for event in entry.events if event.tag == "acted"]
    return [(each.actor[-1], each.action.tag, getattr(each.action, "target", None)) for each in events]


def expected(*targets):
    pairs = ([(n, "aim", None), (n, "standard_attack", id)] for n, id in zip("123", targets, strict=True))
    return [deed for pair in pairs for deed in pair]


def fall(amount, *targets):
    return {"do": "apply", "targets": targets, "reason": "a fall", "damage": {"amount": amount, "direct": True}}


def duel(**ada):
    table = Table("d100")
    table.join("ada", "us", HERO | ada, at=[0, 0], initiative=9)
    table.join("orc", "them", HERO, at=[1, 0], count=2, initiative=1, orders={"react": "never"})
    return table.open()


def damage(table):
    return [each["damage"] for each in table.view["combatants"].values()]


@pytest.mark.parametrize("ada", ["never", "ask"])
def test_a_bots_attack_is_changed_alone_and_the_rest_is_played_again(ada):
    table, seq = mob(ada)
    assert deeds(table) == expected("ada", "ada", "ada")
    done = table.fight.amend(seq, shot("cultist1", "bo"))
    assert (done.stopped_at, deeds(table), table.view["turn"]) == (None, expected("bo", "ada", "ada"), "bo")
    assert table["bo"]["damage"] > 20 and audit(table.fight).ok


def test_the_rest_of_a_mob_waits_while_the_new_target_is_asked():
    table, seq = mob(bo="ask")
    table.fight.amend(seq, shot("cultist1", "bo"))
    assert table.view["waiting"][0]["actor"] == "bo" and table.view["left_behind"] == 2
    assert table.fight.resume(skip=True).passed_over == ()
    table.give("decline", "bo")
    table.fight.resume()
    assert (deeds(table), table.view["turn"], table.view["left_behind"]) == (expected("bo", "ada", "ada"), "bo", 0)
    assert audit(table.fight).ok


def test_a_part_may_be_named_and_a_bot_finishes_the_turn_that_it_leaves_open():
    table, seq = mob()
    table.fight.amend(seq, {"do": "act", "actor": "cultist1", "action": "drop_prone"}, part=0)
    assert deeds(table)[0] == ("1", "drop_prone", None) and deeds(table)[-4:] == expected("ada", "ada", "ada")[2:]
    assert table.view["turn"] == "bo" and audit(table.fight).ok


@pytest.mark.parametrize("adjust", [False, True])
def test_a_part_that_the_rules_refuse_changes_nothing(adjust):
    table, seq = mob()
    before = table.fight.seq
    with pytest.raises(Refused, match="own target"):
        table.fight.amend(seq, shot("cultist3", "cultist3"), adjust=adjust)
    with pytest.raises(Refused, match="no part 6"):
        table.fight.amend(seq, shot("cultist3", "bo"), part=6, adjust=adjust)
    assert table.fight.seq == before


def test_two_parts_of_one_auto_are_corrected_one_after_the_other():
    table, seq = mob()
    table.fight.amend(seq, shot("cultist3", "bo"))
    table.fight.amend(seq, shot("cultist1", "bo"))
    assert deeds(table) == expected("bo", "ada", "bo") and audit(table.fight).ok


def test_adjusting_a_part_gives_what_replaying_it_does():
    (one, seq), (other, _) = mob(), mob()
    for shooter in ("cultist2", "cultist1"):
        one.fight.amend(seq, shot(shooter, "bo"), adjust=True)
        other.fight.amend(seq, shot(shooter, "bo"))
    assert damage(one) == damage(other) and one["bo"]["damage"] > 20 and audit(one.fight).ok


def test_the_turns_of_others_are_never_skipped_while_somebody_new_is_awaited():
    table = duel()
    seq = table.act("ada", action="all_out_attack", target="orc1").seq
    table.roll("ada", "attack", 100)
    table.give("end_turn", "orc1")
    table.fight.amend(seq, {"do": "act", "actor": "ada", "action": "aim"})
    assert table.fight.resume(skip=True).passed_over == () and table.view["left_behind"] == 1
    table.give("end_turn", "ada")
    table.fight.resume()
    assert table.view["turn"] == "orc2" and audit(table.fight).ok


@pytest.mark.parametrize("adjust", [False, True])
def test_one_undo_takes_a_correction_back_and_one_redo_restores_it(adjust):
    table = duel()
    seq = table.fight.submit(fall(5, "orc")).seq
    table.give("end_turn", "ada")
    before = table.fight.state
    table.fight.amend(seq, fall(2, "ada", "orc1"), adjust=adjust)
    after = table.fight.state
    table.fight.undo()
    assert table.fight.state == before
    table.fight.redo()
    assert table.fight.state == after and damage(table) == [2, 2, 0] and audit(table.fight).ok


def test_a_skipped_command_does_not_come_back():
    table = duel()
    seq = table.give("join", id="imp", side="them", sheet={}).seq
    table.fight.submit(fall(1, "imp"))
    table.fight.amend(seq, {"do": "describe"})
    assert table.fight.resume(skip=True).passed_over == (seq + 1,)
    table.fight.undo()
    table.fight.redo()
    assert table.view["left_behind"] == Encounter.open(stored(table.fight.lines())).view()["left_behind"] == 0


@pytest.mark.parametrize("last_adjusts", [False, True])
@pytest.mark.parametrize("first_adjusts", [False, True])
def test_a_later_correction_of_an_entry_replaces_the_first(first_adjusts, last_adjusts):
    table = duel()
    seq = table.fight.submit(fall(5, "ada")).seq
    table.fight.submit(fall(1, "ada"))
    table.fight.amend(seq, fall(5, "orc1"), adjust=first_adjusts)
    table.fight.amend(seq, fall(5, "orc2"), adjust=last_adjusts)
    assert damage(table) == [1, 0, 5] and audit(table.fight).ok


def test_an_adjustment_is_worked_out_anew_when_an_earlier_entry_is_replayed():
    table = duel()
    armour = {"do": "ruling", "actor": "orc1", "reason": ""}
    first = table.fight.submit(armour | {"sheet": {"armour": 1}}).seq
    blow = {"do": "apply", "targets": ["orc2"], "reason": "", "damage": 9}
    table.fight.amend(table.fight.submit(blow).seq, blow | {"targets": ["orc1"]}, adjust=True)
    table.fight.amend(first, armour | {"sheet": {"armour": 4}})
    assert damage(table) == [0, 5, 0] and audit(table.fight).ok


@pytest.mark.parametrize(("was", "now", "held"), [(100, 5, True), (5, 100, False)])
def test_an_adjustment_makes_or_breaks_a_hold_at_both_ends(was, now, held):
    table = duel()
    table.act("ada", action="standard_attack", target="orc1", grab=True)
    seq = table.roll("ada", "attack", was).seq
    table.fight.amend(seq, {"do": "roll", "actor": "ada", "faces": [now]}, adjust=True)
    assert table["ada"]["conditions"] + table["orc1"]["conditions"] == ["grappling", "grappled"] * held


def test_an_adjustment_of_a_test_against_fear_leaves_its_mark():
    table = duel(traits=["fear 2"])
    table.give("end_turn", "ada")
    seq = table.roll("orc1", "fear", 5).seq
    table.fight.amend(seq, {"do": "roll", "actor": "orc1", "faces": [95]}, adjust=True)
    assert table["orc1"]["conditions"] == ["shaken"] and audit(table.fight).ok


def test_an_adjustment_moves_only_somebody_who_has_not_moved_since():
    table = duel()
    move = {"do": "act", "actor": "ada", "action": "disengage"}
    seq = table.fight.submit(move | {"to": [-2, 0]}).seq
    table.fight.amend(seq, move | {"to": [-3, 0]}, adjust=True)
    assert table["ada"]["at"] == [-3, 0]
    table.give("ruling", "ada", reason="", set={"at": [7, 7]})
    table.fight.amend(seq, move | {"to": [-1, 0]}, adjust=True)
    assert table["ada"]["at"] == [7, 7]


def test_the_story_and_the_audit_give_an_adjustments_amounts():
    table = duel()
    seq = table.fight.submit(fall(5, "ada")).seq
    table.fight.amend(seq, fall(3, "orc1"), adjust=True)
    story = narrate(table.fight.seat("ann"))
    assert f"entry {seq} for ada: −5 damage." in story and f"entry {seq} for orc 1: +3 damage." in story
    assert f"The GM corrected entry {seq} with a ruling on ada (damage −5)." in [
        each.message for each in audit(table.fight).on_trust
    ]


def test_nobody_can_submit_an_adjustment_of_their_own_making():
    duel().refuses("unknown_command", "adjust", seq=1, command={}, differences=[])
