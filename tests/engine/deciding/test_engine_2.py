"""What the engine decides otherwise from its second number on. Engine 1 keeps the old way."""

import pytest

from support.scenes import BRAWLER, FEAT, GUARD, in_passes, in_turns, swing
from support.table import Table
from turnlog.engine import Conflict
from turnlog.replays import audit

GAS = {"targets": ["a", "b", "c"], "reason": "gas", "test": {"traits": ["ag"]}, "effect": {"add": ["choking"]}}


@pytest.mark.parametrize(("latecomers", "declaring"), [("next_round", "ab"), ("this_round", "abz")])
def test_a_latecomer_may_play_in_a_round_whose_resolution_has_not_opened(latecomers, declaring):
    table = in_passes(revision=2, latecomers=latecomers)
    table.join("z", "z", BRAWLER, initiative=99)
    assert table.waiting == [("declare", id) for id in declaring]


def test_who_joins_during_the_resolution_always_waits():
    table = in_turns(revision=2, latecomers="this_round")
    table.join("z", "z", GUARD, initiative=0)
    table.give("end_turn", "a")
    table.give("end_turn", "b")
    assert table.waiting == [("describe", None)]


@pytest.mark.parametrize("order", ["abc", "cab", "bca"])
def test_several_who_test_at_once_may_answer_in_any_order(order):
    table = in_turns("abc", revision=2)
    table.give("apply", **GAS)
    ids = {prompt["actor"]: prompt["id"] for prompt in table.view["waiting"]}
    for id in order:
        table.refuses("action_open", "end_turn", "a")
        faces = [{"a": 90, "b": 10, "c": 41}[id]]
        table.fight.seat(f"{id}-player").submit({"do": "roll", "actor": id, "faces": faces}, expect=ids[id])
    assert [table[id]["conditions"] for id in "abc"] == [["choking"], [], ["choking"]]
    assert table.waiting == [("turn", "a")] and audit(table.fight).ok


def test_a_fate_point_is_offered_once_all_have_rolled_and_an_amendment_keeps_each_ones_dice():
    table = in_turns("abc", revision=2)
    table.give("ruling", "a", reason="", set={"fate": 1})
    seq = table.give("apply", **GAS).seq
    for id, face in (("c", 45), ("a", 90), ("b", 10)):
        table.roll(id, "test", face)
    table.react("a", "reroll")
    table.roll("a", "test", 5)
    assert [table[id]["conditions"] for id in "abc"] == [[], [], ["choking"]]
    kinder = {"do": "apply", **GAS, "test": {"traits": ["ag"], "bonus": 10}}
    assert table.fight.amend(seq, kinder).reason is None
    assert [table[id]["conditions"] for id in "abc"] == [[], [], []] and audit(table.fight).ok


def test_engine_1_asks_one_after_another():
    table = in_turns("abc", revision=1)
    table.give("apply", **GAS)
    assert table.waiting == [("roll", "a")]


def test_a_patch_finds_a_name_whatever_its_case():
    table = in_turns(revision=2)
    table.give("ruling", "a", reason="", sheet={"Weapons": {"CLUB": {"pen": 3}}, "skills": {"Dodge": None}, "T": 50})
    sheet = table.fight.state.combatants["a"].sheet
    assert ({name: each.pen for name, each in sheet.weapons.items()}, sheet.skills, sheet.t) == ({"club": 3}, {}, 50)


def test_a_player_may_cut_unless_some_line_has_played_into_the_round():
    table = in_turns(revision=2)
    table.give("end_turn", "a")
    opening = table.give("end_turn", "b").seq
    table.give("ruling", "a", reason="a slip", add=["wet"])
    table.fight.undo()
    table.give("cut", text="mine", by="a-player")
    table.give("describe")
    table.give("goto", seq=opening - 1)
    table.give("end_turn", "b")
    table.refuses("seen_too_much", "cut", text="again", by="a-player")


def test_only_the_gm_says_anyway_and_the_audit_lists_it():
    table = in_turns(revision=2)
    table.refuses("gm_only", "act", "a", action="aim", anyway=True, by="a-player")
    seq = table.act("a", "aim", anyway=True).seq
    assert (seq, "anyway") in [(each.seq, each.kind) for each in audit(table.fight).on_trust]


@pytest.mark.parametrize(
    ("to", "cover", "allowed"), [([3, 0], 4, True), ([1, 0], 3, True), ([3, 0], 5, False), ([0, 1], 1, False)]
)
def test_a_seat_claims_only_the_cover_of_a_feature_within_2_m(to, cover, allowed):
    table = Table("d100", revision=2, claims="scene")
    table.join("a", "a", GUARD, at=[0, 0], initiative=1, player="ann")
    table.open().give("describe", features=[{"label": "crate", "at": [3, 0], "cover": 4}])
    if not allowed:
        table.refuses("no_such_cover", "act", "a", action="move", to=to, cover=cover, by="ann")
    table.act("a", "move", to=to, cover=cover, by="ann" if allowed else None)
    assert table["a"]["cover"] == cover


def test_claims_are_checked_in_a_declaration_and_in_a_change_to_it():
    table = in_passes(revision=2, claims="scene")
    table.give("describe", features=[{"label": "tomb", "cover": 2}])
    table.refuses("no_such_cover", "declare", "a", actions=[FEAT, {"action": "dodge", "cover": 3}], by="a-player")
    table.declare("a", {"action": "move", "metres": 1, "cover": 2}, by="a-player")
    table.declare("b")
    table.refuses("no_such_cover", "act", "a", cover=4, by="a-player")


def test_the_party_leaves_the_scene_behind():
    table = in_turns(revision=2)
    table.join("foe", "foes", GUARD)
    table.give("orders", "a", orders={"react": "defend", "targets": ["foe"]})
    table.give(
        "ruling", "a", reason="", set={"at": [1, 1], "cover": 3, "hidden": True, "damage": 4}, add=["prone", "cursed"]
    )
    first, second = table.fight.roster(party=True)
    kept = {"player": "a-player", "orders": {"react": "defend"}, "state": {"damage": 4, "conditions": ["cursed"]}}
    assert ({key: first[key] for key in first.keys() - {"do", "id", "side", "sheet"}}, second["id"]) == (kept, "b")


def test_an_answer_that_expects_anothers_prompt_is_a_conflict_whatever_the_dice():
    for seed in range(12):
        table = in_turns("abc", revision=2, rolls="seeded", seed=str(seed))
        table.give("delay", "a")
        for actor, other in (("b", ("held", "a")), ("a", ("turn", "b"))):
            with pytest.raises(Conflict):
                seat = table.fight.seat(f"{actor}-player")
                seat.submit({"do": "act", "actor": actor, **swing("c")}, expect=table.prompt(*other)["id"])


def test_a_react_prompt_says_what_caused_it():
    table = in_turns(revision=2)
    table.give("ruling", "a", reason="", set={"fate": 1})
    table.act("a", **swing("b"))
    table.roll("a", "attack", 90)
    assert table.prompt("react", "a")["cause"].items() >= {"actor": "a", "roll": "attack", "hits": None}.items()
    table.react("a", "reroll")
    table.roll("a", "attack", 45)
    cause = {"actor": "a", "action": "standard_attack", "hits": 1, "roll": "attack", "result": 1}
    assert table.fight.seat("b-player").view()["waiting"][0]["cause"] == cause
