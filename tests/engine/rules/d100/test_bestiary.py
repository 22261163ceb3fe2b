"""The talents, traits and qualities of veterans, monsters and aliens."""

import pytest

from support.d100 import (
    MISS,
    RIFLE,
    STUBBER,
    SWORD,
    attack,
    fight,
    gunner,
    having,
    hits,
    locations,
    needed,
    swordsman,
    talented,
    terms,
    wary,
)

HORROR = {"traits": ["fear 1"]}
MIND = {"psy_rating": 1, "powers": {"sway": {"against": "wp", "effect": {"add": ["prone"]}}}}


def a(*traits, **fields):
    return {"traits": list(traits)} | fields


def test_what_needs_no_rule_is_kept_apart_from_what_lacks_one():
    names = ["Weapon Training (Las)", "Peer (Nobility)", "Resistance (Radiation)", "Touched by the Fates (2)"]
    ada = fight({"talents": names})["ada"]
    assert (ada["needs_no_rule"], ada["not_applied"]) == ({"talents": names[:2]}, {"talents": names[2:]})
    assert fight({"talents": names}, options={"revision": 2})["ada"]["not_applied"] == {"talents": names}


@pytest.mark.parametrize(
    ("ada", "bo", "needs"),
    [
        (talented("hatred (Cults)"), {}, 60),
        (talented("Hatred (Cults)", "Hatred (Orks)"), {}, 60),
        (talented("Hatred (Orks)"), {}, 50),
        (talented("blind"), {}, 20),
        (talented("blind_fighting") | having("blinded"), {}, 35),
        (talented("unnatural_senses (30m)") | having("blinded"), {}, 50),
        (gunner(gun=STUBBER, traits=["auto_stabilised"]), {}, 50),
        (gunner(gun=STUBBER, traits=["auto_stabilised", "bulging_biceps"]), {}, 50),
    ],
)
def test_what_changes_the_chance_to_hit(ada, bo, needs):
    attack(fight(ada, bo), MISS, needs=needs)


def test_the_blind_cannot_shoot():
    fight(gunner(traits=["blind"])).refuses("cannot_shoot", "act", "ada", action="semi_auto", target="bo")


@pytest.mark.parametrize(
    ("ada", "bo", "damage"),
    [
        (a("improved_natural_weapons (Talons)"), {}, 9),
        (a("natural_weapons", "Deadly Natural Weapons"), {}, 9),
        (a("unarmed_master"), {}, 9),
        (talented("crippling_strike"), {"wounds": 10}, 11 + 4),
        (talented("crippling_strike"), {"wounds": 11}, 11),
        (talented("street_fighting", weapons={"Big Knife": SWORD}), {"wounds": 10}, 11 + 2),
        (talented("street_fighting"), {"wounds": 10}, 11),
        (swordsman("graviton"), {"armour": 5}, 11),
        (swordsman("tainted", state={"corruption": 25}), {}, 13),
        (swordsman("daemonbane"), {}, 11),
    ],
)
def test_what_changes_a_9_for_damage(ada, bo, damage):
    table = fight(ada, bo)
    attack(table, 45, 9)
    assert table["bo"]["damage"] == damage


def test_daemonbane_ignores_a_daemons_toughness_and_is_vengeful():
    table = fight(swordsman("daemonbane"), a("daemonic 3"))
    attack(table, 45, 8)
    assert (table["bo"]["damage"], table.prompt("roll", "ada")["purpose"]) == (8 + 2 + 4, "critical")


def test_a_two_handed_weapon_is_not_one_of_a_pair():
    ada = talented("two_weapon_wielder", weapons={"a": SWORD, "b": SWORD | {"qualities": ["Two-Handed"]}})
    fight(ada).refuses("wrong_weapon", "act", "ada", action="standard_attack", target="bo", off_hand="b")


@pytest.mark.parametrize(
    ("ada", "roll"), [(gunner("living_ammunition"), 99), (gunner("unreliable", traits=["make_it_work"]), 93)]
)
def test_what_does_not_jam(ada, roll):
    table = fight(ada)
    attack(table, roll)
    assert table["ada"]["jammed"] == []


def test_furious_assault_spends_the_reaction_on_a_second_all_out_attack():
    table = fight(wary(talented("furious_assault")))
    attack(table, 45, 5, action="all_out_attack")
    table.react("ada", "furious_assault")
    table.roll("ada", "attack", 45, needs=70)
    table.roll("ada", "damage", 5)
    assert (table["bo"]["damage"], table["ada"]["reactions"], table.waiting) == (14, 0, [("turn", "bo")])


def test_hammer_blow_pierces_and_concusses():
    table = fight(talented("hammer_blow"), {"armour": 5})
    attack(table, 65, 5, action="all_out_attack")
    assert (table["bo"]["damage"], needed(table, "bo")) == (5 + 2 + 4 - 3 - 4, 20)


def test_thunder_charge_floors_on_a_win():
    table = fight(talented("thunder_charge"))
    attack(table, 55, 5, action="charge")
    table.roll("ada", "knock_down", 10)
    table.roll("bo", "resist", MISS)
    assert "prone" in table["bo"]["conditions"]


@pytest.mark.parametrize(
    ("ada", "action", "scored"),
    [
        (talented("preternatural_speed", "lightning_attack"), "charge", 4),
        (talented("preternatural_speed"), "charge", 1),
        (talented("multiple_arms"), "swift_attack", 3),
        (talented("bolter_drill", weapons={"Boltgun": RIFLE | {"semi": 2}}), "semi_auto", 3),
        (talented("bolter_drill", weapons={"Autogun": RIFLE | {"semi": 2}}), "semi_auto", 2),
    ],
)
def test_what_scores_more_hits(ada, action, scored):
    table = fight(ada)
    attack(table, 5, action=action)
    assert hits(table) == [("bo", scored)]


def test_blademaster_rolls_a_miss_again():
    table = fight(talented("blademaster"))
    attack(table, MISS)
    table.roll("ada", "attack", MISS)
    assert table.waiting == [("turn", "ada")]


def test_battle_rage_lets_the_frenzied_parry():
    table = fight(swordsman(), wary(talented("battle_rage")) | having("frenzied"))
    attack(table, 5)
    assert table.prompt("react", "bo")["choices"] == ["dodge", "parry"]


@pytest.mark.parametrize(("bo", "waiting"), [({}, "roll"), (a("tyranid"), "turn"), (a("stuff_of_nightmares"), "turn")])
def test_a_toxic_creature_poisons_those_who_can_be(bo, waiting):
    table = fight(talented("Toxic (1d10)"), bo)
    attack(table, 45, 5)
    assert table.waiting[0][0] == waiting


def test_strange_physiology_is_all_body_and_down_at_its_wounds():
    table = fight(gunner(), a("strange_physiology", wounds=3), cy={})
    attack(table, 10, 9)
    assert (locations(table), table["bo"]["conditions"], table.events("critical")) == (["body"], ["down"], [])


@pytest.mark.parametrize(("qualities", "rows"), [((), 0), (("sanctified",), 1)])
def test_the_stuff_of_nightmares_takes_criticals_from_the_holy_only(qualities, rows):
    table = fight(gunner(*qualities), a("The Stuff of Nightmares", wounds=3))
    attack(table, 45, 5)
    assert len(table.events("critical")) == rows


def test_warp_instability_hurts_a_daemon_that_is_hurt_and_hurts_nobody():
    idle, busy = (fight(gunner(), talented("warp_instability")) for _ in range(2))
    for table in (idle, busy):
        attack(table, 45, 5, end=True)
    idle.give("end_turn", "bo")
    idle.roll("bo", "hold_together", 55)
    attack(busy, 45, 5, by="bo", target="ada", end=True)
    assert (idle["bo"]["damage"], busy["bo"]["damage"], busy.waiting) == (4 + 1 + 2, 4, [("describe", None)])


def test_the_bestial_flee_when_hurt():
    table = fight(gunner(), a("bestial"))
    attack(table, 45, 5)
    table.roll("bo", "panic", MISS)
    assert table["bo"]["conditions"] == ["fleeing"]


@pytest.mark.parametrize(
    ("trait", "skill", "needs"),
    [
        ("heightened_senses (Sight)", "awareness", 30),
        ("heightened_senses (Sight)", "stealth", 20),
        ("fieldcraft", "stealth", 30),
        ("master_chirurgeon", "medicae", 30),
    ],
)
def test_what_helps_a_skill(trait, skill, needs):
    table = fight(a(trait))
    table.act("ada", "use_skill", skill=skill, characteristic="per")
    assert needed(table) == needs


def test_combat_sense_goes_by_perception():
    table = fight()
    table.join("cy", "cult", a("combat_sense", per=70, ag=30))
    table.next_round()
    table.roll("cy", "initiative", 1)
    assert table["cy"]["initiative"] == 8


@pytest.mark.parametrize(
    ("ada", "ann", "needs"),
    [
        (a("resistance (Fear, Poisons)"), {}, 50),
        (a("Resistance (Heat)"), {}, 40),
        (a("mob_rule", at=[0, 0]), a("mob_rule", at=[10, 0]), 50),
        (a("mob_rule", at=[0, 0]), a("mob_rule", at=[11, 0]), 40),
        (a("tyranid", at=[0, 0]), a("synapse_creature", at=[41, 0]), 40),
    ],
)
def test_what_helps_against_fear(ada, ann, needs):
    assert needed(fight(ada, HORROR, ann=ann)) == needs


@pytest.mark.parametrize(
    ("ada", "ann"), [(a("jaded"), {}), (a("tyranid"), a("synapse_creature")), (a("instinctive_behaviour (Feed)"), {})]
)
def test_who_is_not_afraid(ada, ann):
    assert fight(ada, HORROR, ann=ann).waiting == [("turn", "ada")]


def test_the_jaded_still_fear_daemons():
    assert needed(fight(a("jaded"), a("fear 1", "daemonic 1"))) == 40


def test_iron_discipline_gives_friends_a_second_roll():
    table = fight({}, HORROR, ann=a("iron_discipline"))
    table.roll("ada", "fear", MISS)
    table.roll("ada", "fear", 5)
    assert table["ada"]["conditions"] == []


@pytest.mark.parametrize(
    ("instinct", "ann", "conditions"),
    [("Feed", {}, ["ravenous"]), ("Lurk", {}, ["fleeing"]), ("Lurk", a("synapse_creature"), [])],
)
def test_instinct_takes_over_without_a_synapse(instinct, ann, conditions):
    assert fight(a(f"Instinctive Behaviour ({instinct})"), ann=ann)["ada"]["conditions"] == conditions


def test_die_hard_may_spare_the_fatigue_of_bleeding():
    table = fight(a("die_hard") | having("bleeding"))
    table.roll("ada", "bleeding", 40)
    assert table["ada"]["fatigue"] == 0


def test_the_strong_minded_resist_twice_and_a_closed_mind_need_not():
    strong, closed = fight(MIND, a("strong_minded", "Resistance (Psychic Powers)")), fight(MIND, a("from_beyond"))
    for table in (strong, closed):
        table.act("ada", "focus_power", power="sway", target="bo")
        table.roll("ada", "focus", 40)
    strong.roll("bo", "resist", MISS, needs=50)
    strong.roll("bo", "resist", 5)
    assert strong["bo"]["conditions"] == closed["bo"]["conditions"] == []
    assert closed.waiting == [("turn", "ada")]


@pytest.mark.parametrize(("x", "needs"), [(40, 25), (41, 45)])
def test_the_shadow_in_the_warp_reaches_as_far_as_its_willpower(x, needs):
    table = fight(MIND | {"at": [0, 0]}, a("shadow_in_the_warp", at=[x, 0]))
    table.act("ada", "focus_power", power="sway", target="bo")
    assert needed(table) == needs


@pytest.mark.parametrize(
    ("trait", "action", "most"),
    [
        ("crawler", "move", 4),
        ("quadruped", "move", 16),
        ("unnatural_speed", "run", 48),
        ("hoverer 6", "move", 12),
        ("flyer 2", "move", 8),
        ("sprint", "move", 12),
        ("sprint", "run", 48),
        ("burrower 3", "burrow", 6),
    ],
)
def test_how_far_they_go(trait, action, most):
    table = fight(a(trait))
    table.refuses("too_far", "act", "ada", action=action, metres=most + 1)
    table.act("ada", action, metres=most)


def test_a_second_sprint_running_tires():
    table = fight(a("sprint"))
    for fatigue in (0, 1):
        table.act("ada", "run", metres=25)
        assert table["ada"]["fatigue"] == fatigue
        table.next_round()


def test_a_burrower_draws_no_free_attack():
    table = fight(a("burrower 3", at=[0, 0]), wary(swordsman(at=[1, 0])))
    table.act("ada", "burrow", to=[-6, 0])
    assert (table["ada"]["at"], table.waiting) == ([-6, 0], [("turn", "bo")])


def test_assassin_strike_leaves_time_to_disengage():
    table = fight(talented("assassin_strike"))
    attack(table, MISS)
    table.act("ada", "disengage", metres=4)
    assert table["ada"]["conditions"] == []


def test_a_flyer_is_out_of_reach_until_it_swoops_with_death_from_above():
    table = fight(talented("flyer 5", "death_from_above", at=[0, 0]), swordsman(at=[6, 0]))
    table.act("ada", "fly", end=True)
    table.refuses("aloft", "act", "bo", action="charge", target="ada")
    table.next_round()
    attack(table, 45, action="charge")
    table.roll("ada", "damage", 5, 6)
    assert (terms(table, "damaged")["death_from_above"], table["ada"]["conditions"]) == (6, [])


def test_taking_off_draws_a_free_attack():
    table = fight(a("flyer 5", at=[0, 0]), wary(swordsman(at=[1, 0])))
    table.act("ada", "fly")
    table.give("decline", "bo")
    table.refuses("aloft", "act", "ada", action="standard_attack", target="bo")


def test_hallucinogenic_costs_its_victim_turns():
    table = fight(swordsman("hallucinogenic 2"))
    attack(table, 45, 1, end=True)
    table.roll("bo", "toxin", 21, needs=20)
    table.roll("bo", "panic", MISS)
    assert (table["bo"]["conditions"][-1], table.waiting) == ("hallucinating", [("describe", None)])


@pytest.mark.parametrize(
    ("bo", "face", "needs"),
    [(gunner(), 2, 50), (gunner(), 5, 30), (swordsman(), 9, 50), (talented("machine 1"), 9, 20)],
)
def test_haywire_leaves_guns_and_machines_disrupted(bo, face, needs):
    table = fight(gunner("haywire 2"), bo)
    attack(table, 45, 1, end=True)
    table.roll("ada", "disruption", face)
    attack(table, MISS, by="bo", target="ada", needs=needs)
    assert ("disrupted" in table["bo"]["conditions"]) == (face > 2)
