"""What `updates` tells of corrections, mobs and spending, and how it is paged."""

import pytest

from support.scenes import GUARD, in_passes, in_turns, punch, swing
from support.table import Table
from turnlog.engine import Refused
from turnlog.replays import replay_page
from turnlog.table import menu, preview, updates
from turnlog.table.rpc.methods import Methods
from turnlog.table.screens.news import earlier
from turnlog.table.screens.parts import before_part

RPC = Methods(notify=print)


def lines(who, since, lang="en"):
    return [line for entry in updates(who, since, lang)["entries"] for line in entry["lines"]]


@pytest.fixture
def mob():
    """Four orcs are about to act, round Ada and Bo, who never defend."""
    table = Table("d100", rolls="seeded", descriptions=False)
    for id, x in (("ada", 0), ("bo", 1)):
        table.join(id, "us", GUARD | {"wounds": 200}, at=[x, 0], initiative=1, player=id, orders={"react": "never"})
    places = [[0, 1], [1, 1], [0, -1], [1, -1]]
    table.join("orc", "them", GUARD, name="Orc", count=4, at=places, initiative=9, orders={"tactics": "steady"})
    table.give("start")
    return table


def test_each_command_of_an_auto_has_the_form_and_the_odds_that_it_had_then(mob):
    seq = mob.give("auto", orc := mob.view["turn"]).seq
    aim, attack = updates(mob.fight, seq - 1)["entries"][0]["chosen"]
    assert "chosen" not in updates(mob.fight.seat("ada"), seq - 1)["entries"][0]
    then = before_part(mob.fight, seq, 1)
    assert {"label": "aim", "value": 10} in preview(then, attack)["roll"]["terms"]
    assert any(offer["name"] == attack["action"] and offer["open"] for offer in menu(then, orc))
    other = attack | {"target": "bo" if attack["target"] == "ada" else "ada"}
    RPC.amend(mob.fight, seq, other, part=1)
    assert updates(mob.fight)["entries"][-1]["chosen"] == [aim, other]
    with pytest.raises(Refused, match="2"):
        before_part(mob.fight, seq, 2)


def test_what_waits_for_somebody_cannot_be_skipped_and_what_is_refused_can():
    table = in_turns("abc", rolls="seeded")
    first = table.give("end_turn", "a").seq
    table.give("end_turn", "b")
    waits = RPC.amend(table.fight, first, {"do": "act", "actor": "a", "action": "aim"}, dry_run=True)
    assert (waits["stopped_at"], waits["can_skip"]) == (first + 1, False)
    refused = RPC.amend(table.fight, first, {"do": "leave", "actor": "b"}, dry_run=True)
    assert (refused["stopped_at"], refused["can_skip"]) == (first + 1, True)


def test_an_adjusted_entry_is_marked_with_the_amounts_until_that_is_undone():
    table = in_turns()
    table.act("a", **swing("b"))
    table.roll("a", "attack", 10)
    table.give("decline", "b")
    seq = table.roll("a", "damage", 9).seq
    table.fight.amend(seq, {"do": "roll", "actor": "a", "faces": [6]}, adjust=True)
    (entry,) = updates(table.fight, seq)["entries"]
    told = f"The GM adjusts entry {seq} for b: −3 damage."
    assert (entry["adjusts"], entry["lines"][-1]["summary"]) == (seq, told)
    assert f"Adjusted by entry {seq + 1}. {told}" in replay_page(table.fight.seat("b-player"))
    table.give("undo")
    assert "Adjusted by" not in replay_page(table.fight)


def test_a_mobs_round_is_one_line_with_all_the_wounds_that_it_dealt(mob):
    since = mob.fight.seq
    for _ in range(4):
        mob.give("auto", mob.view["turn"])
    shares = [line["share"] for line in lines(mob.fight.seat("ada"), since) if "share" in line]
    assert [(each["mob"], each["deed"]) for each in shares] == [("Orc", "aim"), ("Orc", "standard attack")] * 4
    toll = [loss for each in shares for loss in each["toll"]]
    assert sum(int(loss.split()[1]) for loss in toll) == mob["ada"]["damage"] + mob["bo"]["damage"] > 0
    assert f"<summary>Orc: aim × 4, standard attack × 4 — {'; '.join(toll)}.</summary>" in replay_page(mob.fight)


def test_a_summary_keeps_what_was_spent():
    table = in_passes(abort_willpower=1)
    table.declare("b", punch("a"))
    since = table.declare("a", punch("b", willpower=True)).seq
    table.act("a")
    table.give("roll", "a", successes=0)
    table.react("b", "dodge")
    table.give("roll", "b", successes=3)
    summary = [line["summary"] for line in lines(table.fight, since) if "summary" in line][-1]
    assert summary.count("Willpower −1") == 2 and "an action given up" in summary


def test_a_grenade_at_a_spot_names_its_first_victim_too():
    table = Table("d100")
    frag = {"class": "thrown", "damage": "1d10", "clip": 2, "range": 9, "qualities": ["blast (3)"]}
    table.join("a", "a", {"bs": 50, "weapons": {"frag": frag}}, at=[0, 0], initiative=9)
    for id, x in (("bo", 8), ("cy", 9)):
        table.join(id, "b", {"wounds": 30}, at=[x, 0], initiative=1, orders={"react": "never"})
    table.open().act("a", "standard_attack", at=[8, 0], weapon="frag")
    table.roll("a", "attack", 10)
    seq = table.roll("a", "damage", 9).seq
    assert " — bo, cy: " in lines(table.fight, seq - 1)[-1]["summary"]


@pytest.mark.parametrize(
    ("lang", "told"), [("en", "The GM rules on b — damage +2."), ("fr", "Décision du MJ pour b — dommages +2.")]
)
def test_a_ruling_without_a_reason_says_which_number_in_the_readers_language(lang, told):
    table = in_turns()
    seq = table.give("ruling", "b", reason="", set={"damage": 2}).seq
    assert lines(table.fight, seq - 1, lang)[-1]["summary"] == told
    assert "“”" not in replay_page(table.fight)


def test_a_raised_hand_is_told_in_words_and_is_no_objection():
    table = in_turns()
    seq = table.give("delay", "a").seq
    table.give("note", by="a-player", text="✋", seq=seq)
    (entry,) = updates(table.fight, seq)["entries"]
    assert entry["hand"] == {"player": "a-player", "raised": True} and "about" not in entry
    assert entry["lines"][0]["text"] == "A-player wants to cut in, and the foes wait."


def test_pages_of_the_story_add_up_to_the_whole_forwards_and_backwards():
    table = in_turns()
    for do, actor in [("end_turn", "a"), ("end_turn", "b"), ("undo", None), ("undo", None), ("end_turn", "a")]:
        table.give(do, actor)
    fight, whole = table.fight, updates(table.fight)
    page = updates(fight, 2, most=3)
    assert (page["seq"], page["view"]["seq"], page["latest"], len(page["entries"])) == (5, 5, fight.seq, 3)
    story = []
    while (before := story[0]["seq"] if story else fight.seq + 1) > 1:
        story[:0] = earlier(fight, before, "en", most=2, at=None)
    assert story == whole["entries"]
