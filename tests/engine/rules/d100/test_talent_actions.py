"""The talents that open an action, or change what one costs."""

import pytest

from support.d100 import (
    MISS,
    PISTOL,
    RIFLE,
    SWORD,
    attack,
    contest,
    fight,
    gunner,
    having,
    hits,
    needed,
    rule,
    swordsman,
    talented,
    terms,
    wary,
)

PAIR = {"weapons": {"axe": SWORD, "knife": {"damage": "1d5"}, "pistol": PISTOL, "rifle": RIFLE}}


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        *((action, {"target": "bo"}) for action in ("swift_attack", "lightning_attack", "disarm")),
        ("frenzy", {}),
        ("standard_attack", {"target": "bo", "off_hand": "knife"}),
    ],
)
def test_each_needs_its_talent(action, fields):
    fight(PAIR).refuses("no_talent", "act", "ada", action=action, **fields)


@pytest.mark.parametrize(("roll", "scored"), [(40, 1), (30, 1), (20, 2), (1, 2)])
def test_swift_attack_scores_one_more_hit_for_two_degrees_past_the_first(roll, scored):
    table = fight(talented("swift_attack"))
    attack(table, roll, action="swift_attack", needs=40)
    assert (hits(table), table["ada"]["halves"]) == ([("bo", scored)], 1)


@pytest.mark.parametrize(("roll", "scored"), [(60, 1), (40, 3), (1, 4)])
def test_lightning_attack_scores_a_hit_a_degree_up_to_the_weapon_skill_bonus(roll, scored):
    table = fight(talented("lightning_attack"))
    attack(table, roll, action="lightning_attack", modifiers=[{"label": "luck", "bonus": 30}], needs=60)
    assert hits(table) == [("bo", scored)]


@pytest.mark.parametrize("quality", ["unbalanced", "unwieldy"])
def test_a_clumsy_weapon_makes_no_lightning_attack(quality):
    table = fight(talented("lightning_attack", who=swordsman(quality)))
    table.refuses("wrong_weapon", "act", "ada", action="lightning_attack", target="bo", weapon="sword")


@pytest.mark.parametrize("defence", ["dodge", "parry"])
def test_each_degree_of_a_defence_cancels_one_hit_of_a_flurry(defence):
    table = fight(talented("lightning_attack"), wary(swordsman()))
    attack(table, 10, action="lightning_attack")
    table.react("bo", defence)
    table.roll("bo", defence, 30)
    assert [(each["cancelled"], each["left"]) for each in table.events("evaded")] == [(2, 1)]


def test_two_weapon_wielder_makes_one_action_of_two_attacks_the_main_weapon_first():
    table = fight(talented("two_weapon_wielder", who=PAIR))
    table.act("ada", "aim")
    attack(table, 35, 8, weapon="axe", off_hand="pistol", needs=40 + 10 - 20 + 10)
    table.roll("ada", "attack", 25, needs=40 + 10 - 20)
    table.roll("ada", "damage", 8)
    assert ([each["amount"] for each in table.events("damaged")], table["ada"]["ammo"]["pistol"]) == ([10, 6], 5)


def test_ambidextrous_halves_that_penalty_and_adds_nothing_else():
    table = fight(talented("two_weapon_wielder", "ambidextrous", "swift_attack", who=PAIR))
    attack(table, MISS, action="swift_attack", off_hand="axe", needs=30)
    table.roll("ada", "attack", MISS, needs=30)
    assert table.events("acted")[-1]["using"] == "knife"
    table.next_round()
    attack(table, MISS, needs=50)


@pytest.mark.parametrize(("weapon", "off_hand"), [("rifle", "knife"), ("knife", "rifle"), ("knife", "knife")])
def test_the_two_are_different_and_each_is_a_melee_weapon_or_a_pistol(weapon, off_hand):
    table = fight(talented("two_weapon_wielder", who=PAIR))
    table.refuses("wrong_weapon", "act", "ada", action="standard_attack", target="bo", weapon=weapon, off_hand=off_hand)


@pytest.mark.parametrize(
    ("talent", "own", "other"),
    [("two_weapon_wielder_melee", "knife", "pistol"), ("two_weapon_wielder_ranged", "pistol", "knife")],
)
def test_a_specialised_wielder_pairs_only_their_own_kind(talent, own, other):
    table = fight(talented(talent, who={"weapons": PAIR["weapons"] | {"sidearm": PISTOL}}))
    table.refuses("wrong_weapon", "act", "ada", action="standard_attack", target="bo", off_hand=other)
    attack(table, MISS, off_hand=own, needs=30)
    assert table.events("acted")[-1]["using"] == {"knife": "axe", "pistol": "sidearm"}[own]


def test_the_second_attack_is_not_made_on_the_fallen():
    table = fight(talented("two_weapon_wielder", who=PAIR), {"wounds": 1, "minor": True})
    attack(table, 25, 8, off_hand="knife")
    assert table.waiting == [("turn", "ada")]


def test_auto_uses_a_flurry_and_both_blades():
    table = fight(talented("two_weapon_wielder", "swift_attack", who=PAIR), options={"default_tactics": "plain"})
    table.give("auto", "ada")
    assert table.events("acted")[0]["action"] == {"action": "swift_attack", "target": "bo", "off_hand": "knife"}


@pytest.mark.parametrize(
    ("named", "ours", "lost"), [("pistol", 10, ["pistol"]), (None, 10, ["axe"]), ("x", 10, ["axe"]), (None, 90, [])]
)
def test_disarm_stows_the_weapon_named_or_else_the_first(named, ours, lost):
    table = fight(talented("disarm"), PAIR)
    contest(table, "disarm", ours, 90, weapon=named)
    assert [name for name, each in table.fight.state.combatants["bo"].sheet.weapons.items() if each.stowed] == lost
    assert table.waiting == [("turn", "bo")]


def test_the_disarmed_can_ready_the_weapon_and_lose_it_again():
    table = fight(talented("disarm"), swordsman())
    for _ in range(2):
        contest(table, "disarm", 10, 90)
        table.refuses("stowed", "act", "bo", action="standard_attack", target="ada", weapon="sword")
        table.act("bo", "ready", weapon="sword")
        table.next_round()


def test_frenzy_takes_a_turn_and_is_entered_once():
    table = fight(talented("frenzy"))
    table.act("ada", "frenzy")
    assert (table["ada"]["conditions"], table.waiting) == (["frenzied"], [("turn", "bo")])
    table.next_round()
    table.refuses("already_frenzied", "act", "ada", action="frenzy")


@pytest.mark.parametrize(
    ("characteristic", "shift"),
    [("ws", 10), ("s", 10), ("t", 10), ("wp", 10), ("bs", -20), ("int", -20), ("fel", -20), ("ag", 0), ("per", 0)],
)
def test_the_frenzied_have_other_characteristics_and_feel_no_fatigue(characteristic, shift):
    table = fight({"state": {"conditions": ["frenzied"], "fatigue": 2}})
    table.act("ada", "use_skill", skill="dodge", characteristic=characteristic)
    assert needed(table) == 40 + shift


def test_the_frenzied_hit_harder_take_less_and_do_not_parry():
    table = fight(swordsman() | having("frenzied"), wary(swordsman() | having("frenzied")))
    attack(table, 55)
    assert table.prompt("react", "bo")["choices"] == ["dodge"]
    table.give("decline", "bo")
    table.roll("ada", "damage", 5)
    assert [each["value"] for each in table.events("damaged")[0]["terms"] if each["label"] == "frenzied"] == [1, -1]


def test_the_frenzied_are_neither_afraid_nor_stunned_nor_pinned():
    table = fight(gunner("concussive", traits=["fear 4"]), having("frenzied"))
    attack(table, 45, 3, end=True)
    assert table.waiting == [("turn", "bo")]
    table.next_round()
    table.act("ada", "suppressing_fire", mode="full", targets=["bo"])
    assert (table.waiting, table["bo"]["conditions"]) == ([("roll", "ada")], ["frenzied"])


@pytest.mark.parametrize(
    ("talent", "action", "fields"), [("quick_draw", "ready", {"item": "torch"}), ("leap_up", "stand", {})]
)
def test_quick_draw_and_leap_up_make_a_half_action_free(talent, action, fields):
    for talents, left in (([talent], 2), (["paranoia"], 1)):
        table = fight(talented(*talents) | having("prone"))
        table.act("ada", action, **fields)
        assert table["ada"]["halves"] == left


@pytest.mark.parametrize(("reload", "left", "ammo"), [(1, 2, 6), (2, 1, 6), (3, 1, 6), (4, 0, 6), (6, 0, 0)])
def test_rapid_reload_halves_the_time_rounded_down(reload, left, ammo):
    table = fight(talented("rapid_reload", who=gunner(gun=PISTOL | {"reload": reload})))
    rule(table, "ada", set={"ammo": {"gun": 0}})
    table.act("ada", "reload")
    assert (table["ada"]["halves"], table["ada"]["ammo"]) == (left, {"gun": ammo})


def parry(table, roll=10):
    attack(table, 45)
    table.react("bo", "parry")
    table.roll("bo", "parry", roll)


def test_counter_attack_follows_a_parry_at_minus_20_and_costs_no_reaction_once_a_round():
    table = fight(swordsman(), wary(talented("counter_attack", "step_aside")), ann=swordsman())
    parry(table)
    table.react("bo", "counter_attack")
    table.roll("bo", "attack", 25, needs=40 + 10 - 20)
    assert terms(table)["counter_attack"] == -20
    table.roll("bo", "damage", 5)
    assert (table["ada"]["damage"], table["bo"]["reactions"]) == (7, 1)
    table.give("end_turn", "ada")
    table.give("end_turn", "bo")
    attack(table, 45, by="ann")
    table.react("bo", "parry")
    table.roll("bo", "parry", 10)
    assert table.waiting == [("turn", "ann")]


def test_a_failed_parry_offers_no_counter_attack():
    table = fight(swordsman(), wary(talented("counter_attack")))
    parry(table, MISS)
    assert table.prompt("roll", "ada")["purpose"] == "damage"
