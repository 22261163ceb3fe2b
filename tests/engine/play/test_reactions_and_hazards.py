"""Powers that answer an attack, take several steps, need something or spare somebody; hazards; and bystanders."""

import pytest

from support import pool
from support.ground import wall
from support.table import Table
from turnlog.engine.ruleset import LANGUAGES
from turnlog.replays import audit, narrate, simulate
from turnlog.table import menu

WARD = {"reaction": True, "cost": {"blood": 1}, "test": {"traits": ["wits", "dodge"]}}


def struck_at(special, successes=2, **bo):
    """Ada has struck at Bo, who has the special `ward`."""
    table = pool.begin(pool.blow("knife"), bo=pool.VAMPIRE | {"specials": {"ward": special}, "player": "ben"} | bo)
    pool.score(table, "ada", "attack", successes)
    return table


def using(name, ada, bo=None, edition="v20", **fields):
    table = pool.scene(pool.VAMPIRE | ada, bo, options={"edition": edition, "declare_order": "free"})
    pool.declare(table, {"action": name, **fields}).act("ada")
    return table


@pytest.mark.parametrize(("successes", "next_prompt"), [(2, ("describe", None)), (1, ("roll", "ada"))])
def test_the_successes_of_a_reaction_count_as_those_of_a_dodge(successes, next_prompt):
    table = struck_at(WARD)
    (offer,) = [each for each in menu(table.fight.seat("ben"), "bo") if each["name"] == "ward"]
    table.fight.seat("ben").submit(offer["example"])
    pool.score(table, "bo", "test", successes)
    assert (table["bo"]["blood"], table.waiting) == (4, [next_prompt]) and audit(table.fight).ok


def test_a_reaction_with_no_test_stops_nothing_and_falls_on_the_attacker():
    table = struck_at({"reaction": True, "effect": {"add": ["prone"]}})
    table.refuses("bad_target", "react", "bo", action="ward", target="bo")
    table.react("bo", "ward")
    assert table["ada"]["conditions"] == ["prone"] and pool.asked(table)[0] == "damage"


@pytest.mark.parametrize("lack", [{"blood": 0}, {"surprised": True}])
def test_a_reaction_that_cannot_be_used_is_not_offered(lack):
    assert pool.asked(struck_at(WARD, **lack))[0] == "damage"


def test_a_reaction_is_no_action_and_no_other_power_is_a_reaction():
    table = pool.scene(pool.VAMPIRE | {"specials": {"ward": WARD}})
    table.refuses("reaction_only", "declare", "ada", actions=[{"action": "ward"}])
    assert "ward" not in [each["name"] for each in menu(table.fight, "ada")]
    table = struck_at(WARD, specials={"ward": WARD, "zap": {"damage": 3}})
    table.refuses("no_such_reaction", "react", "bo", action="zap")


@pytest.mark.parametrize(("generation", "conditions"), [(9, []), (10, ["controlled"])])
def test_dominate_has_no_hold_on_a_lower_generation_which_shows_only_after_the_roll(generation, conditions):
    table = using(
        "command",
        {"dominate": 1, "generation": 10, "intimidation": 3},
        pool.VAMPIRE | {"generation": generation},
        target="bo",
    )
    pool.score(table, "ada", "test", 3)
    assert [each["effect"]["name"] for each in table.events("effect_started") if each["actor"] == "bo"] == conditions
    assert ("no hold" in narrate(table.fight)) != bool(conditions)


@pytest.mark.parametrize("name", ["Regard terrifiant", "straszliwe_spojrzenie", "Dread Gaze"])
def test_a_power_answers_to_its_name_in_each_language(name):
    table = using(name, {"présence": 2}, target="bo")
    assert table.events("acted")[-1]["action"]["name"] == "dread_gaze"


def test_a_change_of_shape_takes_three_rounds_running_and_one_point_of_blood():
    table = using("wolf_shape", {"protean": 4, "generation": 13, "at": [0, 0]})
    for skips in (True, False, False, False):
        assert table["ada"]["conditions"] == []
        table.give("describe")
        pool.declare(table, *[] if skips else [{"action": "wolf_shape"}])
        skips or table.act("ada")
    assert (table["ada"]["conditions"], table["ada"]["blood"]) == (["wolf"], 4)
    table.give("describe")
    table.declare("ada", {"action": "move", "to": [58, 0]})


def test_mist_is_passed_through_by_a_blade_but_not_by_fire_and_cannot_attack():
    table = pool.scene(None, pool.VAMPIRE | {"state": {"conditions": ["bodiless"]}})
    table.refuses("bodiless", "declare", "bo", actions=[pool.blow("knife", "ada")])
    pool.declare(table, pool.blow("claws")).act("ada")
    pool.hit(table, 3)
    assert table["bo"]["damage"] == 0
    table.give("apply", targets=["bo"], reason="", hazard="fire")
    assert table["bo"]["damage"] == 1


def test_a_cloak_needs_cover_and_its_bearer_shows_when_it_is_dropped_and_moves_when_shown():
    table = pool.declare(pool.scene(pool.VAMPIRE | {"obfuscate": 1}), {"action": "cloak_of_shadows"})
    table.refuses("power_needs", "act", "ada")
    for way_out in ({"action": "drop"}, pool.blow("pistol")):
        table = using("cloak_of_shadows", {"obfuscate": 1, "cover": 1})
        assert (table["ada"]["hidden"], table["ada"]["conditions"]) == (True, ["held"])
        table.give("describe")
        pool.declare(table, way_out, pool.blow("pistol")).act("ada")
        while table.waiting[0][0] == "roll":
            pool.score(table, "ada", "attack", 0)
        assert (table["ada"]["hidden"], table["ada"]["conditions"]) == (False, [])


@pytest.mark.parametrize(("auspex", "found"), [(1, False), (2, True), (3, True)])
def test_obfuscate_yields_only_to_as_much_auspex(auspex, found):
    table = using("search", {"auspex": auspex}, {"obfuscate": 2, "hidden": True})
    pool.score(table, "ada", "search", 2)
    if auspex == 2:
        table.roll("bo", "resist", 6, 7, needs=7)
    assert table["bo"]["hidden"] != found


def test_stolen_blood_stops_at_what_a_generation_holds_and_a_mortal_has_ten():
    table = using("theft_of_vitae", {"thaumaturgy": 4, "generation": 12, "blood": 10, "willpower": 5}, target="bo")
    pool.score(table, "ada", "test", 4)
    assert table["ada"]["blood"] == 11 and table["bo"]["effects"][0]["amount"] == 4


def test_each_success_holds_a_frenzy_off_for_a_turn_and_five_in_all_end_it():
    table, asked = pool.scene(pool.VAMPIRE | {"self_control": 4}), []
    table.give("apply", targets=["ada"], reason="", hazard="frenzy", cause="humiliated")
    table.roll("ada", "test", 8, 9, 2, 2, needs=8)
    for _ in range(6):
        pool.declare(table)
        if table.waiting == [("roll", "ada")]:
            asked.append(table.view["round"])
            table.roll("ada", "test", 8, 9, 8, 2, needs=8)
        table.next_round()
    assert (asked, table["ada"]["effects"]) == ([3], []) and audit(table.fight).ok
    assert all("humiliated" not in narrate(table.fight, lang=lang) for lang in LANGUAGES)


def test_a_frenzy_knows_no_fear_and_a_second_fire_replaces_the_first():
    table = pool.scene(pool.VAMPIRE | {"state": {"conditions": ["frenzied"]}})
    table.give("apply", targets=["ada"], reason="", hazard="rotschreck", cause="torch")
    assert table["ada"]["conditions"] == ["frenzied"]
    for _ in range(2):
        table.give("apply", targets=["ada"], reason="", hazard="fire")
    pool.declare(table)
    assert table["ada"]["damage"] == 3
    table.refuses("unknown_hazard", "apply", targets=["ada"], reason="", hazard="fire", cause="taunted")


@pytest.mark.parametrize("rules", ["pool", "d100"])
def test_bystanders_leave_by_the_door_attack_nobody_and_are_nobodys_foe(rules):
    table = Table(rules, rolls="seeded", descriptions=False)
    room = [(1050, 150), (1050, 550), (-550, 550), (-550, -550), (1050, -550), (1050, -50)]
    table.give("build", walls=[wall("room", *room), wall("way", (1050, -50), (1050, 150), kind="door")])
    table.join("crowd", "mortals", count=3, at=[[3, 3], [4, 2], [5, 1]], orders={"tactics": "bystanders"})
    table.join("ada", "heroes", at=[0, 0])
    table.join("bo", "villains", at=[-4, -4])
    table.give("start")
    assert simulate(table.fight, 2, workers=1, max_rounds=3).wins["mortals"].count == 0
    while table.view["round"] < 5:
        table.give("auto", table.waiting[0][1])
    crowd = [each for each in table.view["combatants"].values() if each.get("bystander")]
    assert [(each["at"][0] > 10, each["damage"]) for each in crowd] == [(True, 0)] * 3
    assert not [each for each in table.events("acted") if "crowd" in each["actor"] and "target" in each["action"]]
    assert audit(table.fight).ok
