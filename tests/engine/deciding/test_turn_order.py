import pytest

from support.scenes import BRAWLER, FEAT, GUARD, in_passes, in_turns, swing
from support.table import Table
from turnlog.engine import Leave
from turnlog.engine.deciding import roster
from turnlog.engine.play.effects import expire
from turnlog.engine.ruleset import Edge, Effect, Moment


def turns_left(table):
    """End turns to the end of the round, and say whose they were."""
    taken = []
    while table.view["phase"] == "resolution":
        taken.append(table.waiting[0][1])
        table.give("end_turn", taken[-1])
    return "".join(taken)


@pytest.mark.parametrize(
    ("who", "initiative", "rest"), [("a", -5, "bcd"), ("d", 99, "bdc"), ("b", -5, "bcd"), ("c", -5, "bdc")]
)
def test_a_changed_initiative_skips_nobody_and_lets_nobody_act_twice(who, initiative, rest):
    table = in_turns("abcd")
    table.give("end_turn", "a")
    table.give("ruling", who, reason="haste", set={"initiative": initiative})
    assert turns_left(table) == rest


@pytest.mark.parametrize(("who", "rest"), [("a", "bc"), ("b", "c"), ("c", "b")])
@pytest.mark.parametrize("how", [{"do": "leave"}, {"do": "ruling", "reason": "shot", "set": {"damage": 99}}])
def test_leaving_or_falling_skips_nobody(who, rest, how):
    table = in_turns("abc")
    table.give("end_turn", "a")
    table.fight.submit(how | {"actor": who})
    assert turns_left(table) == rest


def test_a_latecomer_rolls_as_the_next_round_opens_and_acts_in_it():
    table = in_turns()
    table.join("z", "z", GUARD)
    assert turns_left(table) == "ab"
    table.roll("z", "initiative", 10)
    table.give("describe")
    assert turns_left(table) == "zab"


def test_a_latecomer_and_the_fallen_are_told_why_they_cannot_declare():
    table = in_passes("abc")
    table.join("z", "z", BRAWLER)
    table.give("ruling", "a", reason="shot", set={"damage": 7})
    assert "next round" in table.refuses("cannot_act", "declare", "z", actions=[])
    assert "(down)" in table.refuses("cannot_act", "declare", "a", actions=[])
    assert table.waiting == [("declare", "b"), ("declare", "c")]


def test_whoever_falls_loses_a_held_action_and_the_round_goes_on():
    table = in_turns()
    table.give("delay", "a")
    table.refuses("already_held", "delay", "a")
    table.give("end_turn", "b")
    assert table.waiting == [("held", "a")]
    table.give("ruling", "a", reason="shot", set={"damage": 99})
    assert table.waiting == [("describe", None)]


def test_an_open_action_takes_only_its_own_answer():
    table = in_turns()
    table.act("a", **swing("b"))
    for do, actor, fields in (
        ("end_turn", "a", {}),
        ("roll", "b", {}),
        ("decline", "a", {}),
        ("leave", "b", {}),
        ("cut", None, {"text": "x"}),
    ):
        table.refuses("action_open", do, actor, **fields)
    assert "counts as 100" in table.refuses("wrong_dice", "roll", "a", faces=[0])
    table.roll("a", "attack", 10)
    assert "Choose from: dodge, parry" in table.refuses("no_such_reaction", "react", "b", action="fire")


def test_a_reaction_is_no_turn_and_nothing_declared_cannot_be_taken():
    table = in_turns()
    table.refuses("reaction_only", "act", "a", action="dodge")
    table.refuses("nothing_declared", "act", "a")


def test_declared_actions_are_taken_unasked_unless_they_would_be_refused():
    table = in_passes("abc", rolls="seeded")
    for id in "ab":
        table.give("orders", id, orders={"turn": "declared"})
    table.declare("a", FEAT)
    table.declare("b", {"action": "attack", "target": "c"})
    table.give("leave", "c")
    assert ([event["actor"] for event in table.events("acted")], table.waiting) == (["a"], [("turn", "b")])
    table.refuses("unknown_combatant", "act", "b")


def test_orders_change_only_what_they_name():
    table = in_turns()
    table.give("orders", "a", orders={"react": "never", "targets": ["b"]})
    table.give("orders", "a", orders={"react": "defend"})
    assert table["a"]["orders"] == {"react": "defend", "targets": ["b"]}


def test_an_effect_ends_on_time_when_its_bearer_is_down():
    table = in_turns("abc")
    table.give("end_turn", "a")
    table.act("b", "defensive_stance")
    table.give("ruling", "b", reason="shot", set={"damage": 99})
    table.next_round()
    assert "defensive_stance" in table["b"]["conditions"]
    table.give("end_turn", "a")
    assert table["b"]["conditions"] == ["down"]


@pytest.mark.parametrize(("leaver", "until"), [("b", Moment(2, Edge.TURN_START, "c")), ("c", Moment(2))])
def test_an_effect_timed_by_a_leavers_turn_keeps_its_moment(leaver, until):
    fight = in_turns("abc").fight
    run = fight._writer.journal.execution(fight.state, None)
    run.afflict(run["a"], Effect("marked", until=Moment(2, Edge.TURN_END, leaver)))
    roster.leave(run, Leave(leaver))
    expire(run, Edge.ROUND_END)
    assert run["a"].effects == (Effect("marked", until=until),)


def test_roll_offs_go_on_until_the_tie_is_broken():
    table = Table("d100")
    for id in "abc":
        table.join(id, id, GUARD)
    table.give("start")
    for purpose, faces in (("initiative", (5, 5, 5)), ("tiebreak", (2, 7, 7))):
        for id, face in zip("abc", faces, strict=True):
            table.roll(id, purpose, face)
    table.roll("b", "tiebreak", 1)
    table.roll("c", "tiebreak", 2)
    assert table.view["order"] == ["c", "b", "a"]


def test_a_ruling_during_initiative_asks_for_the_new_pool():
    table = Table("pool")
    table.join("a", "a")
    table.open().declare("a")
    old = table.prompt("roll", "a")
    table.give("ruling", "a", reason="alert", sheet={"traits": {"alertness": 2}})
    new = table.prompt("roll", "a")
    assert (old["count"], new["count"], old["id"] == new["id"]) == (2, 4, False)


def test_a_surprised_latecomer_loses_their_own_first_round():
    table = in_turns()
    table.join("z", "z", GUARD, initiative=99, surprised=True)
    for order in ("ab", "ab", "zab"):
        assert turns_left(table) == order
        table.give("describe")
