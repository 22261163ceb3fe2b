"""Effects that last so many turns, and those that work on their bearer each turn."""

from support.scenes import FEAT, in_passes, in_turns
from support.table import Table
from turnlog.replays import audit, narrate

BLEED = {"add": ["bleeding"], "each_turn": {"damage": {"amount": 1, "direct": True}}}


def test_a_stun_of_one_turn_costs_one_turn_before_or_after_its_bearer_has_acted():
    table = in_turns("abc", revision=3)
    table.give("end_turn", "a")
    table.give("apply", targets=["a", "c"], reason="a flash", effect={"add": ["stunned"], "turns": 1})
    table.give("end_turn", "b")
    assert (table.waiting, table["c"]["conditions"]) == ([("describe", None)], [])
    table.give("describe")
    assert (table.waiting, table["a"]["conditions"]) == ([("turn", "b")], [])


def test_an_effect_has_one_end():
    in_turns(revision=3).refuses("two_durations", "ruling", "a", reason="", add=["wet"], turns=1, rounds=1)


def test_bleeding_works_as_each_turn_begins_until_it_is_removed():
    table = in_turns(revision=3)
    table.give("apply", targets=["b"], reason="a cut", effect=BLEED)
    table.next_round()
    table.give("end_turn", "a")
    table.give("ruling", "b", reason="bandaged", remove=["bleeding"])
    table.next_round()
    table.give("end_turn", "a")
    assert table["b"]["damage"] == 2 and "“bleeding” works on b." in narrate(table.fight)


def test_in_passes_it_works_as_the_resolution_opens_as_often_as_it_has_turns():
    table = in_passes(revision=3)
    damage = []
    for round in range(4):
        table.declare("a", FEAT)
        table.declare("b", FEAT)
        if round == 0:
            table.give("apply", targets=["b"], reason="a cut", effect=BLEED | {"turns": 2})
        damage.append(table["b"]["damage"])
        table.next_round()
    assert damage == [0, 1, 2, 2]


def test_its_test_is_asked_for_before_the_turn_and_spares_whoever_passes():
    table = in_turns(revision=3)
    table.give(
        "ruling", "b", reason="venom", each_turn={"test": {"traits": ["ag"]}, "damage": {"amount": 3, "direct": True}}
    )
    table.give("end_turn", "a")
    table.roll("b", "test", 40, needs=40)
    assert (table.waiting, table["b"]["damage"]) == ([("turn", "b")], 0) and audit(table.fight).ok
    assert "“venom” works" not in narrate(table.fight.seat("a-player"))


def test_one_without_an_end_goes_along_to_the_next_fight():
    table, later = in_turns(revision=3), Table("d100", revision=2)
    table.give("apply", targets=["a"], reason="a cut", effect=BLEED)
    for join in table.fight.roster():
        later.fight.submit(join)
    assert (later.open()["a"]["conditions"], later["a"]["damage"]) == (["bleeding"], 1)


def test_the_cap_counts_only_removals_that_remove_something():
    table, names = in_turns(revision=3), [f"c{n}" for n in range(200)]
    table.give("ruling", "a", reason="", add=names[:100])
    table.refuses("limit", "apply", targets=["a"], reason="", effect={"add": names[100:], "remove": names[100:]})
    table.give("apply", targets=["a"], reason="", effect={"add": names[100:], "remove": names[:100]})
    assert Table("d100", revision=3).fight.submit(table.fight.roster()[0])
