import pytest

from support.scenes import BRAWLER, GUARD, in_passes, in_turns
from support.table import Table


def test_apply_tests_each_target_and_rolls_damage_once_for_those_who_fail():
    table = in_turns("abc")
    table.give(
        "apply",
        targets=["a", "b", "c"],
        reason="blast",
        test={"traits": ["ag"]},
        damage="1d10+2",
        effect={"add": ["deaf"]},
    )
    for id, roll in (("a", 40), ("b", 41), ("c", 90)):
        table.roll(id, "test", roll, needs=40)
    table.roll("b", "damage", 6)
    assert [(table[id]["damage"], table[id]["conditions"]) for id in "abc"] == [(0, []), (5, ["deaf"]), (5, ["deaf"])]
    assert table.waiting == [("turn", "a")]


@pytest.mark.parametrize(("user", "roller"), [({"actor": "a"}, "a"), ({}, "b")])
@pytest.mark.parametrize(("roll", "left"), [(30, 0), (31, 2)])
def test_healing_needs_a_success_and_never_goes_below_unhurt(user, roller, roll, left):
    table = in_turns()
    table.give("ruling", "b", reason="cut", set={"damage": 2})
    table.give("apply", targets=["b"], reason="bandage", test={"traits": ["int"]}, heal=5, **user)
    table.roll(roller, "test", roll)
    assert table["b"]["damage"] == left


def test_somebody_who_is_down_is_never_asked_for_dice():
    table = in_turns()
    table.give("ruling", "b", reason="shot", set={"damage": 30})
    table.give("apply", targets=["b"], reason="fire", test={"traits": ["ag"]}, damage="1d5+9")
    assert table.waiting == [("turn", "a")] and table["b"]["damage"] > 30


def test_apply_in_the_declaration_phase_gives_the_prompts_back():
    table = in_passes()
    table.give("apply", targets=["a"], reason="fire", damage="2d10")
    table.roll("a", "damage", 2, 2)
    assert table.waiting == [("declare", "a"), ("declare", "b")]


def test_a_cost_is_paid_by_the_targets_or_refused():
    table = in_passes()
    table.give("apply", targets=["a"], reason="feed the curse", cost={"blood": 4})
    assert "costs 4 blood, and a has 1" in table.refuses(
        "cannot_pay", "apply", targets=["b", "a"], reason="again", cost={"blood": 4}
    )
    table.refuses("unknown_counter", "apply", targets=["a"], reason="odd", cost={"damage": 1})


def test_a_special_answers_to_its_own_name_and_a_free_one_keeps_the_slot():
    table = Table("pool", rolls="seeded")
    table.join(
        "a", "a", BRAWLER | {"specials": {"mend": {"cost": {"blood": 1}, "heal": 1}}}, initiative=1, state={"damage": 2}
    )
    table.open().declare("a", {"action": "mend"}, {"action": "stand"})
    table.act("a")
    table.act("a", "mend", target="a")
    assert (table["a"]["damage"], table["a"]["blood"], table["a"]["plan"]) == (0, 3, [{"action": "stand"}])
    table.refuses("unknown_special", "act", "a", action="special", name="mnd")


def test_choices_aim_a_special_at_foes_or_at_hurt_friends():
    specials = {
        "bomb": {"takes": "half", "attack": True, "damage": 9},
        "aid": {"takes": "full", "test": {"traits": ["int"]}, "heal": 1},
    }
    table = Table("d100")
    table.join("a", "us", GUARD | {"specials": specials}, initiative=3)
    table.join("b", "us", GUARD, initiative=2, state={"damage": 1})
    table.join("c", "them", GUARD, initiative=1)
    table.open().refuses("bad_target", "act", "a", action="bomb")
    offered = [
        (each["name"], each.get("targets")) for each in table.fight.choices("a") if each.get("action") == "special"
    ]
    assert all(each in offered for each in [("aid", None), ("aid", ["b"]), ("bomb", ["c"])])
    assert ("bomb", None) not in offered


def test_a_special_whose_user_tests_takes_its_share_of_a_split():
    gaze = {"takes": "full", "test": {"traits": ["charisma", "wits"], "by": "user"}, "effect": {"add": ["cowed"]}}
    table = Table("pool")
    table.join("a", "a", BRAWLER | {"specials": {"gaze": gaze}}, initiative=1)
    table.open().declare("a", {"action": "gaze"}, {"action": "dodge"})
    table.act("a")
    table.roll("a", "test", 6, 2)
    assert table["a"]["conditions"] == ["cowed"]


def test_a_thrower_caught_in_the_blast_keeps_their_damage_bonus():
    table = in_turns()
    table.give("ruling", "a", reason="expert", modifiers=[{"label": "expert", "applies": "damage", "bonus": 2}])
    table.give("apply", actor="a", targets=["a", "b"], reason="fumbled frag", damage=5)
    assert (table["a"]["damage"], table["b"]["damage"]) == (4, 4)


def test_fatigue_is_no_currency():
    assert "fate" in in_turns().refuses("unknown_counter", "apply", targets=["a"], reason="", cost={"fatigue": 1})
