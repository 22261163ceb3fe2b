"""Hordes. The mob has TB 4 and no armour, and reaches 3 m beyond its place."""

import pytest

from support.d100 import (
    FLAMER,
    FRAG,
    MISS,
    attack,
    enlist,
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
from support.table import Table
from turnlog.engine import Refused, find_ruleset
from turnlog.replays import explain, narrate
from turnlog.table import menu, preview

MOB = {"magnitude": 40}
HERE = {"at": [0, 0]}


def damage(table, *faces, by="ada"):
    for face in faces:
        table.roll(by, "damage", *face if isinstance(face, tuple) else (face,))


@pytest.mark.parametrize(("magnitude", "bonus"), [(29, 0), (30, 30), (59, 30), (60, 40), (90, 50), (500, 60)])
def test_a_larger_horde_is_easier_to_hit(magnitude, bonus):
    table = fight(gunner(), {"magnitude": magnitude})
    table.act("ada", "semi_auto", target="bo")
    assert needed(table) == 40 + bonus


def test_only_a_hit_that_gets_through_costs_one_and_none_is_critical():
    table = fight(gunner(), wary(MOB, armour=9))
    attack(table, 60, 10, action="full_auto")
    assert (table["bo"]["magnitude"], table.events("critical")) == (40, [])
    table = fight(gunner(), wary(MOB))
    attack(table, 50, 10, 1, action="full_auto")
    assert (table["bo"]["magnitude"], table["bo"]["capacity"], table.events("critical")) == (39, 40, [])


def test_a_horde_is_down_at_no_magnitude():
    table = fight(gunner(), {"magnitude": 1})
    attack(table, 50, 9)
    assert (table["bo"]["magnitude"], table["bo"]["conditions"]) == (0, ["down"])


@pytest.mark.parametrize(("roll", "qualities", "scored"), [(80, (), 1), (45, (), 2), (25, ("power field",), 4)])
def test_melee_scores_a_hit_for_every_two_degrees(roll, qualities, scored):
    table = fight(swordsman(*qualities), MOB)
    attack(table, roll)
    assert hits(table) == [("bo", scored)]


@pytest.mark.parametrize(("option", "scored"), [("attack", 4), ("hit", 6)])
def test_explosive_damage_scores_more(option, scored):
    gun = {"class": "basic", "type": "explosive", "full": 6}
    table = fight(gunner(gun=gun), MOB, options={"explosive_hits": option})
    attack(table, 40, action="full_auto")
    assert hits(table) == [("bo", scored)]


def test_a_blast_that_touches_its_edge_scores_its_radius():
    table = fight(gunner("blast 3", gun=FRAG, **HERE), MOB | {"at": [16, 0]})
    table.act("ada", "standard_attack", at=[10, 0])
    table.roll("ada", "attack", 20)
    damage(table, (5, 5), (1, 1), (4, 4))
    assert (hits(table), table["bo"]["magnitude"]) == ([("bo", 3)], 38)


def test_the_hits_on_a_horde_are_explained_and_a_foe_is_not_told_the_weapon():
    table = fight(gunner("blast 3", gun=FRAG | {"type": "explosive"}), MOB | {"player": "ben"})
    attack(table, 20)
    assert "4 = scored 1, blast +2, explosive +1" in explain(table.fight, table.fight.seq)
    assert "4 = scored 1, unseen terms +3" in explain(table.fight.seat("ben"), table.fight.seq)


@pytest.mark.parametrize(("talents", "dice"), [((), (2,)), (("cleanse_and_purify",), (1, 1))])
def test_a_flamer_needs_no_test_and_sets_no_horde_alight(talents, dice):
    table = fight(talented(*talents, who=gunner("spray", "flame", gun=FLAMER, **HERE)), MOB | {"at": [15, 0]})
    table.act("ada", "standard_attack", target="bo")
    table.roll("ada", "hits", *dice)
    damage(table, *[5] * 7)
    assert (table["bo"]["magnitude"], table["bo"]["conditions"]) == (33, [])


@pytest.mark.parametrize(
    ("ada", "action", "lost"),
    [
        (gunner("devastating 2"), "standard_attack", 3),
        (talented("storm_of_iron", who=gunner("devastating 2")), "semi_auto", 6),
        (talented("storm_of_iron", who=gunner()), "standard_attack", 1),
        (talented("whirlwind_of_death"), "standard_attack", 2),
    ],
)
def test_devastating_weapons_and_talents_cost_it_more(ada, action, lost):
    table = fight(ada, MOB)
    attack(table, 70, 8, action=action)
    assert table["bo"]["damage"] == sum(terms(table, "damaged").values()) == lost


@pytest.mark.parametrize(("more", "dice", "lost"), [({}, (), 3), ({"area": {"blast": 2}}, (2,), 5)])
def test_a_power_scores_its_rating_and_more_with_an_area(more, dice, lost):
    table = fight({"psy_rating": 3, "powers": {"smite": {"damage": "1d10"} | more}} | HERE, MOB | {"at": [20, 0]})
    table.act("ada", "focus_power", power="smite", target="bo")
    table.roll("ada", "focus", 45)
    damage(table, 9)
    for face in dice:
        table.roll("ada", "hits", face)
    damage(table, *[9] * (lost - 1))
    assert table["bo"]["damage"] == lost


@pytest.mark.parametrize(
    ("magnitude", "traits", "dice"), [(9, [], 1), (10, [], 2), (90, [], 3), (20, ["overwhelming"], 4)]
)
def test_its_damage_grows_with_what_is_left_of_it(magnitude, traits, dice):
    table = fight(swordsman(magnitude=magnitude + 1, traits=traits, state={"damage": 1}), wary())
    attack(table, 20)
    assert table.prompt("roll", "ada")["count"] == dice


def test_it_strikes_every_foe_at_its_edge():
    table = fight(swordsman(**MOB, **HERE), {"at": [4, 0]}, cy={"at": [0, -4]}, di={"at": [5, 0]})
    attack(table, MISS)
    table.roll("ada", "attack", 20)
    damage(table, (1, 1, 1))
    assert (hits(table), table.waiting) == ([("cy", 1)], [("turn", "ada")])


def test_it_charges_from_its_edge_to_the_foe():
    table = fight(swordsman(**MOB, **HERE, traits=["brutal charge 3"]), {"at": [16, 0]})
    attack(table, 20, action="charge")
    assert (table["ada"]["at"], table.prompt("roll", "ada")["count"]) == ([12, 0], 4)


@pytest.mark.parametrize(("magnitude", "traits", "shots"), [(5, [], 1), (39, [], 3), (20, ["fire_drill"], 3)])
def test_it_shoots_once_for_each_ten_and_never_jams(magnitude, traits, shots):
    table = fight(gunner(magnitude=magnitude, traits=traits))
    table.act("ada", "standard_attack", target="bo")
    for _ in range(shots):
        table.roll("ada", "attack", 99)
    assert (table.waiting, table["ada"]["ammo"], table["ada"]["jammed"]) == ([("turn", "ada")], {}, [])


def test_shots_that_a_fallen_target_leaves_go_to_the_next_foe():
    table = fight(gunner(magnitude=20), {"wounds": 1, "minor": True}, cy={})
    attack(table, 20)
    damage(table, (5, 5, 5))
    table.roll("ada", "attack", 20)
    assert hits(table) == [("bo", 1), ("cy", 1)]


def losing(lost, before=0, **fields):
    table = fight(None, MOB | {"state": {"damage": before}} | fields)
    rule(table, "bo", change={"damage": lost})
    table.give("end_turn", "ada")
    return table


@pytest.mark.parametrize(
    ("lost", "before", "traits", "needs"), [(10, 0, [], 40), (10, 11, [], 30), (31, 0, ["disciplined"], 40)]
)
def test_losing_a_quarter_tests_its_nerve_once(lost, before, traits, needs):
    table = losing(lost, before, traits=traits)
    table.roll("bo", "break", 5, needs=needs)
    table.next_round()
    table.give("end_turn", "ada")
    assert table.waiting == [("turn", "bo")]


@pytest.mark.parametrize(
    ("lost", "before", "traits", "conditions"),
    [
        (9, 20, [], []),
        (1, 30, [], ["fleeing"]),
        (35, 0, ["fearless"], []),
        (35, 0, ["blood_soaked_tide"], ["frenzied"]),
    ],
)
def test_some_losses_need_no_test(lost, before, traits, conditions):
    table = losing(lost, before, traits=traits)
    assert (table["bo"]["conditions"], table.waiting) == (conditions, [("turn", "bo")])


def test_a_broken_horde_is_scattered_after_three_turns():
    table = losing(35)
    for _ in range(3):
        assert "down" not in table["bo"]["conditions"]
        table.next_round()
        table.give("end_turn", "ada")
    assert table["bo"]["conditions"] == ["fleeing", "scattered", "down"]


def test_the_fleeing_go_at_top_speed():
    table = fight(having("fleeing") | HERE, {"at": [5, 0]})
    table.refuses("fleeing", "act", "ada", action="move", to=[-8, 0])
    assert "20 m" in table.refuses("fleeing", "act", "ada", action="run", to=[-10, 0])
    assert [
        each["name"] for each in menu(table.fight, "ada") if each["name"] in ("run", "move") and not each.get("why")
    ] == ["run"]
    table.give("auto", "ada")
    assert table["ada"]["at"] == [-23, 0]


def test_fighting_withdrawal_gives_ground_and_shoots():
    table = fight(gunner(**MOB, **HERE, **having("fleeing"), traits=["Fighting Withdrawal (Horde)"]), {"at": [30, 0]})
    table.act("ada", "move", to=[-2, 0])
    table.act("ada", "standard_attack", target="bo")
    assert table.prompt("roll", "ada")["purpose"] == "attack"


@pytest.mark.parametrize(
    "fields", [{"action": "stun"}, {"action": "knock_down"}, {"action": "standard_attack", "grab": True}]
)
def test_nobody_wrestles_a_horde_and_it_wrestles_nobody(fields):
    fight(None, MOB).refuses("bad_target", "act", "ada", target="bo", **fields)
    fight(MOB).refuses("barred", "act", "ada", target="bo", **fields)


def test_foes_cannot_tell_hordes_of_about_one_size_apart():
    def seen(**fields):
        table = fight(gunner(player="ann", **HERE), {"at": [30, 0]} | fields)
        ann, shot = table.fight.seat("ann"), {"do": "act", "actor": "ada", "action": "semi_auto", "target": "bo"}
        return ann.view()["combatants"], menu(ann, "ada"), preview(ann, shot)

    assert seen(magnitude=61, armour=5, traits=["disciplined"]) == seen(magnitude=64)
    assert seen(magnitude=61)[2]["roll"]["threshold"] == 80


def test_a_ruling_makes_somebody_a_horde_and_undo_unmakes_it():
    table = fight(None, gunner())
    rule(table, "bo", sheet=find_ruleset("d100").makeovers()["horde"])
    assert (table["bo"]["magnitude"], table["bo"]["body"]["crowd"], table["bo"]["ammo"]) == (30, 30, {})
    table.give("undo")
    assert "body" not in table["bo"]


@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize("sheet", [MOB, {"vehicle": {}}, {"weapons": {"gun": {"arc": 90}}}])
def test_earlier_revisions_have_no_hordes_or_vehicles(revision, sheet):
    table = Table("d100", revision=revision)
    table.refuses("malformed", "join", id="bo", side="cult", sheet=sheet)
    enlist(table, "bo", {})
    assert not {"drive", "board", "jink"} & set(table.fight.snapshot().rules.codec.actions)


def firing_line(**cy):
    return fight(gunner(**MOB, **HERE), {"at": [30, 0]}, cy={"at": [0, 30]} | cy, di={"at": [0, -40]})


@pytest.mark.parametrize("action", ["standard_attack", "semi_auto"])
def test_it_shares_its_shots_out_in_turn_however_far_apart_they_stand(action):
    table = firing_line()
    table.act("ada", action, target="bo", spread=["cy", "di"])
    for _ in range(4):
        table.roll("ada", "attack", 39)
        damage(table, (1, 1, 1))
    assert hits(table) == [("bo", 1), ("cy", 1), ("di", 1), ("bo", 1)]
    assert "with the gun, and cy, di too." in narrate(table.fight)


def test_a_shot_at_one_who_has_fallen_goes_to_the_target():
    table = firing_line(wounds=1, minor=True)
    table.act("ada", "standard_attack", target="bo", spread=["cy"])
    for _ in range(4):
        table.roll("ada", "attack", 49)
        damage(table, (1, 1, 1))
    assert [id for id, _ in hits(table)] == ["bo", "cy", "bo", "bo"]


def test_it_is_refused_a_target_that_it_has_no_shot_for():
    shot = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo", "spread": ["cy", "di"]}
    with pytest.raises(Refused, match="cy is 497 m"):
        firing_line(at=[0, 500]).fight.submit(shot)
    table = firing_line()
    rule(table, "ada", set={"damage": 11})
    with pytest.raises(Refused, match="no more targets than 2"):
        table.fight.submit(shot)


def test_its_menu_offers_further_targets():
    (offer,) = (each for each in menu(firing_line().fight, "ada") if each["name"] == "standard_attack")
    (spread,) = (each for each in offer["fields"] if each["name"] == "spread")
    assert [each["value"] for each in spread["options"] if not each.get("why")] == ["bo", "cy", "di"]
