"""Each action in one line, and a crowd's joining in one."""

import pytest

from support import d100
from support.scenes import punch
from support.table import Table
from turnlog.replays import narrate
from turnlog.replays.story.narration import Narrator
from turnlog.replays.story.summaries import passages
from turnlog.table import updates


def told(table, since, lang="en"):
    now = table.fight.snapshot()
    narrator = Narrator(now.rules, lang)
    lines = [line for entry in now.since(since) for line in narrator.tell(entry)]
    found = list(passages(narrator.words, lines))
    assert [line for passage in found for line in passage.lines] == lines
    return [passage.summary.plain for passage in found]


def test_a_burst_over_many_entries_is_one_line_with_its_damage_added_up():
    table = d100.fight(d100.gunner(), {"wounds": 8, "minor": True})
    since = table.fight.seq
    d100.attack(table, 15, 5, 9, action="semi_auto")
    assert told(table, since)[0] == "Ada fires a semi-auto burst at bo with the gun — 12 damage, down."


def test_a_miss_says_so():
    table = d100.fight(d100.swordsman())
    since = table.fight.seq
    d100.attack(table, d100.MISS)
    assert told(table, since) == ["Ada attacks bo with the sword — a miss."]
    assert told(table, since, "pl")[0].endswith(" — pudło.")


def test_those_whom_the_same_befalls_are_named_together():
    table = d100.fight(d100.gunner(), cy={})
    since = table.fight.seq
    table.act("ada", "suppressing_fire", mode="semi", targets=["bo", "cy"])
    table.roll("bo", "pinning", 90), table.roll("cy", "pinning", 90), table.roll("ada", "attack", 80)
    assert told(table, since)[0] == "Ada lays down suppressing fire with the gun — a miss; bo, cy: pinned."


def test_a_screen_gets_the_summary_so_far_with_the_last_line_of_each_entry():
    table = d100.fight(d100.swordsman())
    d100.attack(table, 15, 5)
    *_, last = updates(table.fight, since=table.fight.seq - 1)["entries"][0]["lines"]
    assert (last["summary"], last["folded"]) == ("Ada attacks bo with the sword — 7 damage.", 6)


def test_seventeen_joinings_are_one_line_and_a_seat_counts_only_those_it_sees():
    table = Table("d100")
    table.join("ada", "acolytes", name="Ada", player="ann")
    table.join("thug", "gang", count=15, name="Thug")
    table.join("boss", "gang", name="Boss", hidden=True)
    seen = "“acolytes”: Ada; “gang”: Thug 1–15"
    assert narrate(table.fight) == f"  17 combatants join. {seen}; “gang”, unseen: Boss."
    assert narrate(table.fight.seat("ann")) == f"  16 combatants join. {seen}."


@pytest.mark.parametrize(
    ("action", "purpose", "fields"), [("standard_attack", "attack", {}), ("focus_power", "focus", {"power": "bolt"})]
)
def test_a_blow_that_may_yet_be_dodged_has_no_outcome(action, purpose, fields):
    psyker = d100.gunner(psy_rating=2, wp=50, powers={"bolt": {"damage": "1d10", "offensive": True}})
    table = d100.fight(psyker, d100.wary())
    since = table.fight.seq
    table.act("ada", action, target="bo", **fields)
    table.roll("ada", purpose, 12)
    assert table.prompt("react", "bo") and "—" not in told(table, since)[0]


def test_french_has_a_space_before_each_semicolon():
    table = d100.fight(d100.gunner(), cy={})
    since = table.fight.seq
    table.act("ada", "suppressing_fire", mode="semi", targets=["bo", "cy"])
    table.roll("bo", "pinning", 90), table.roll("cy", "pinning", 90), table.roll("ada", "attack", 80)
    assert told(table, since, "fr")[0].endswith("— manqué ; bo, cy : bloqué.")
    assert " ; « " in told(table, 0, "fr")[0]


def test_a_failed_fear_test_in_polish_names_its_result_by_another_word_than_its_cause():
    table = d100.fight({}, {"traits": ["fear 1"]})
    since = table.fight.seq
    table.roll("ada", "fear", 99)
    assert told(table, since, "pl")[0].endswith("(strach): porażka — roztrzęsienie.")


def test_initiative_is_no_part_of_what_was_paid_for_just_before_it():
    table = Table("pool", rolls="seeded", revision=3, descriptions=False)
    table.join("eva", "x", {"kind": "vampire", "blood": 5, "traits": {"celerity": 1}})
    table.join("bo", "y", initiative=1)
    table.open().declare("eva", punch("bo"), punch("bo"), celerity=1)
    table.declare("bo")
    _, paid, rolled, *_ = told(table, table.fight.seq - 1)
    assert paid == "Celerity buys eva an extra action — blood −1." and " for initiative " in rolled


@pytest.mark.parametrize(("again", "outcome"), [((15, 5), "7 damage"), ((d100.MISS,), "a miss")])
def test_only_the_second_roll_of_a_reroll_counts(again, outcome):
    table = d100.fight(d100.swordsman(fate=1))
    since = table.fight.seq
    d100.attack(table, d100.MISS)
    table.give("react", "ada", action="reroll")
    for purpose, face in zip(("attack", "damage"), again, strict=False):
        table.roll("ada", purpose, face)
    assert told(table, since) == [f"Ada attacks bo with the sword — {outcome}; ada: Fate −1."]
