"""Powers that meet each other, a ruling, a vehicle, a secret or the end of the fight."""

import json

import pytest

from support import d100, pool
from support.table import Table
from turnlog.engine import Encounter
from turnlog.table import preview, read_line, story

IMP = {"name": "imp"}


def caster(ada=None, bo=None, **special):
    """Ada has the special `it`."""
    return d100.fight(
        {"at": [0, 0], "specials": {"it": special}, "player": "ann"} | (ada or {}), {"at": [5, 0]} | (bo or {})
    )


def sheet(table, id="ada"):
    return table.fight.state.combatants[id].sheet


@pytest.mark.parametrize(
    ("special", "said"),
    [
        ({"range": "successes"}, "before its test"),
        ({"area": {"blast": "successes"}}, "before its test"),
        ({"spares": "successes"}, "before its test"),
        ({"outcomes": [{"from": 3, "to": 1}]}, "from 3 successes back to 1"),
        ({"needs": "target.damage"}, "use `spares`"),
        ({"summon": IMP | {"count": "target.wpb"}}, "use `spares`"),
        ({"summon": IMP | {"sheet": {"specials": {"bite": {"damage": "zork"}}}}}, "'zork'"),
        ({"effect": {"grants": {"specials": {"bite": {"damage": "zork"}}}}}, "'zork'"),
    ],
)
def test_a_name_that_could_not_be_worked_out_is_refused_with_the_sheet(special, said):
    assert said in Table("d100").refuses("malformed", "join", id="a", side="a", sheet={"specials": {"it": special}})


def test_in_what_befalls_the_user_the_target_is_still_the_target():
    table = caster({"state": {"damage": 9}}, {"t": 70}, push=1, self={"heal": "target.tb"})
    table.act("ada", "it", target="bo")
    assert table["ada"]["damage"] == 2


def test_a_power_aimed_at_a_place_still_has_its_outcomes_for_the_user():
    outcomes = [{"to": 0, "self": {"change": {"fatigue": 1}}}, {"from": 1, "self": {"change": {"fatigue": 2}}}]
    table = caster(ground={"bright": 3}, test={"traits": ["wp"], "by": "user"}, outcomes=outcomes)
    table.act("ada", "it", at=[3, 3])
    table.roll("ada", "test", d100.MISS)
    assert table["ada"]["fatigue"] == 1


def test_what_a_ruling_changes_outlasts_a_grant_and_points_are_not_refilled():
    grants = {"talents": ["frenzy"], "ws": 60, "bs": 60, "fate": 3, "armour": 4}
    table = caster({"fate": 2, "state": {"fate": 0}}, sustain={}, effect={"grants": grants})
    before = sheet(table)
    table.act("ada", "it")
    assert table["ada"]["fate"] == 1
    table.give("ruling", "ada", reason="", sheet={"talents": ["frenzy", "marksman"], "ws": 45})
    table.act("ada", "drop")
    now = sheet(table)
    assert (now.talents, now.ws, now.bs, now.armour, table["ada"]["fate"]) == (("marksman",), 45, 40, before.armour, 0)


def test_granted_and_summoned_dots_bring_their_powers():
    dots = {"traits": {"dominate": 1}}
    it = {"sustain": {}, "effect": {"grants": dots}, "summon": IMP | {"sheet": dots}}
    table = pool.declare(pool.scene({"specials": {"it": it}}), {"action": "special", "name": "it"})
    table.act("ada")
    assert "command" in sheet(table).specials and "command" in sheet(table, "ada_imp1").specials
    assert list(table.fight.roster()[0]["sheet"]["specials"]) == ["it"]
    table.give("describe")
    (command,) = read_line(table.fight, "ada drop")
    table.fight.submit(command)
    assert list(sheet(table).specials) == ["it"] and ("declare", "ada") in table.waiting


def test_a_sustained_power_ends_when_a_ruling_takes_it_off_the_sheet():
    table = caster(sustain={"takes": "half"}, effect={"add": ["held"]})
    table.act("ada", "it", target="bo")
    table.give("ruling", "ada", reason="", sheet={"specials": {"it": None}})
    assert table["bo"]["conditions"] == []


def test_the_summoned_neither_name_a_hidden_summoner_nor_stand_on_them():
    table = caster(bo={"hidden": True, "specials": {"call": {"summon": IMP}}})
    table.give("end_turn", "ada")
    table.act("bo", "call")
    ann = table.fight.seat("ann")
    assert "bo_" not in json.dumps([ann.view(), ann.feed()]) and table["imp1"]["at"] != [5, 0]


def test_a_power_used_again_does_not_fall_on_whom_it_has_just_sent_away():
    table = caster(summon=IMP, area={"around": 9}, change={"fatigue": 1})
    table.give("ruling", "ada", reason="", sheet={"specials": {"it": {"summon": {"count": 2}}}})
    table.act("ada", "it")
    table.give("ruling", "ada", reason="", sheet={"specials": {"it": {"summon": {"count": 1}}}})
    table.act("ada", "it")
    assert (table["bo"]["fatigue"], list(table.view["combatants"])) == (2, ["ada", "bo", "ada_imp1"])


def test_the_summoned_go_with_a_summoner_who_burns_down_as_the_round_opens():
    table = pool.scene({"specials": {"it": {"summon": IMP}}})
    pool.declare(table, {"action": "special", "name": "it"}).act("ada")
    for id in ("ada", "ada_imp1"):
        table.give("ruling", id, reason="fire", each_turn={"damage": {"amount": 7, "direct": True}})
    table.give("describe")
    for id in ("ada", "bo", "ada_imp1"):
        table.declare(id)
    assert "ada_imp1" not in table.view["combatants"]


def test_a_roster_without_a_granted_body_has_no_facing():
    table = caster(sustain={}, effect={"grants": {"vehicle": {"seats": 2}}})
    table.act("ada", "it")
    assert Encounter.create("d100", commands=table.fight.roster()).seq == 2


def test_a_power_that_is_used_up_is_not_begun_again_nor_used_after_the_fight():
    table = caster(heal=1, steps=2, uses={"fight": 1})
    table.act("ada", "it")
    table.act("ada", "it")
    table.refuses("used_up", "act", "ada", action="it")
    table.give("end")
    table.refuses("used_up", "act", "ada", action="it")


def test_auto_does_not_use_a_free_power_for_ever():
    table = caster({"weapons": {}}, change={"reactions": 1})
    table.give("auto", "ada")
    assert ("turn", "ada") not in table.waiting
    assert [each["action"].get("name") for each in table.events("acted")].count("it") == 1


def test_a_counter_that_a_power_cannot_change_is_named_as_a_powers():
    sheet = {"specials": {"it": {"drain": {"fait": 1}}}}
    said = Table("d100").refuses("unknown_counter", "join", id="a", side="a", sheet=sheet)
    assert said == "A power cannot change 'fait'. Did you mean 'fate'?"


def test_a_controller_gives_no_orders_that_would_outlast_the_control():
    table = caster(bo={"player": "ben"}, effect={"add": ["controlled"]})
    table.act("ada", "it", target="bo")
    assert "standing orders" in table.refuses("not_yours", "orders", "bo", orders={"react": "never"}, by="ann")


def test_a_summoner_who_is_turned_on_a_summons_that_they_cannot_hurt_dismisses_it():
    mist = {"sustain": {}, "summon": IMP, "self": {"effect": {"add": ["bodiless"]}}, "takes": "free"}
    thrall = {"takes": "full", "effect": {"add": ["controlled"]}}
    table = pool.scene({"specials": {"mist": mist}}, {"specials": {"thrall": thrall}})
    enthral = {"action": "special", "name": "thrall", "targets": ["ada"]}
    pool.declare(table, {"action": "special", "name": "mist"}, bo=[enthral])
    table.give("act", "ada")
    table.give("act", "bo")
    table.give("describe")
    table.give("auto", "ada")
    assert table["ada"]["declared"] == [{"action": "drop", "name": "mist"}]


def test_a_power_that_hides_its_target_is_not_refused_for_that():
    table = pool.scene({"player": "ann", "specials": {"it": {"attack": True, "takes": "full", "hides": True}}})
    pool.declare(table, {"action": "special", "name": "it", "targets": ["bo"]})
    table.give("act", "ada", by="ann")
    assert table["bo"]["hidden"]


@pytest.mark.parametrize("own", [{}, {"strength": 3}])
def test_a_trait_that_is_granted_by_another_of_its_names_is_taken_back(own):
    table = pool.scene(
        own | {"specials": {"iron arm": {"sustain": {}, "effect": {"grants": {"traits": {"Force": 5}}}}}}
    )
    before = sheet(table)
    pool.declare(table, {"action": "special", "name": "iron arm"}).act("ada")
    assert sheet(table).traits["strength"] == 5
    (command,) = read_line(table.fight, "ada drop Iron Arm")
    table.fight.submit(command)
    assert sheet(table) == before


def test_one_who_declares_nothing_has_the_round_to_keep_a_power_up():
    table = pool.scene({"specials": {"it": {"sustain": {"takes": "full"}, "effect": {"add": ["held"]}}}})
    pool.declare(table, {"action": "special", "name": "it", "targets": ["bo"]}).act("ada")
    table.give("describe")
    pool.declare(table)
    assert table["bo"]["conditions"] == ["held"]
    table.give("describe")
    pool.declare(table, {"action": "full_defence"})
    assert table["bo"]["conditions"] == []


def test_a_post_may_hold_a_defence_where_defences_are_declared():
    table = pool.scene()
    table.give("post", "ada", actions=[pool.blow(), pool.DODGE])
    assert [each.tag for each in table.fight.state.combatants["ada"].declared] == ["attack", "dodge"]


def driving(**options):
    table = Table("pool", **options)
    table.join("car", "us", {"vehicle": {"seats": 2, "speed": 10}}, at=[0, 0])
    table.join("ada", "us", {"traits": {"spiky": 1}}, aboard="car", initiative=2)
    thief = {"kind": "vampire", "specials": {"sip": {"drain": {"blood": 2}}}}
    table.join("bo", "them", thief, at=[5, 0], initiative=1, orders={"react": "never"})
    return table.open()


def test_a_ram_sets_off_house_rules():
    table = driving(house_rules={"spiky": {"on": "hit", "effect": {"add": ["prone"]}}})
    pool.declare(table, {"action": "ram", "target": "bo"}).act("ada")
    table.give("roll", "ada", successes=1)
    table.give("roll", "ada", successes=0)
    assert table["bo"]["conditions"] == ["prone"]


def test_a_car_can_be_held_and_has_no_blood():
    table = driving()
    table.give("ruling", "car", reason="tar", add=["held"])
    for action in ({"action": "drive", "to": [0, 5]}, {"action": "chase", "target": "bo"}):
        table.refuses("held", "declare", "ada", actions=[action])
    table.declare("ada")
    table.declare("bo", {"action": "special", "name": "sip", "targets": ["car"]})
    table.act("bo")
    assert table["bo"]["blood"] == 0


def test_an_onlooker_is_not_told_that_a_blow_which_was_stopped_had_no_force():
    table = caster(damage=1)
    table.act("ada", "it", target="bo")
    assert "Bo is unharmed." in [each["text"] for each in story(table.fight) if each["to"] == "everybody"]


def test_no_power_answers_one_that_answers():
    riposte = {"specials": {"riposte": {"reaction": True, "hits": "bolt", "damage": {"amount": 1, "direct": True}}}}
    table = pool.declare(pool.scene(riposte, riposte), pool.blow())
    table.act("ada")
    pool.score(table, "ada", "attack", 1)
    table.react("bo", "riposte")
    assert table["ada"]["damage"] == 1


def test_the_summoned_are_no_part_of_the_party():
    table = caster(summon=IMP)
    table.act("ada", "it")
    assert [each["id"] for each in table.fight.roster(party=True)] == ["ada"]


def test_a_preview_has_the_area_of_the_power_and_not_of_a_house_rule_that_it_sets_off():
    it = {"area": {"blast": 1}, "damage": {"amount": 1, "direct": True}}
    rules = {"house_rules": {"echo": {"on": "hit", "area": {"blast": 9}, "change": {"fatigue": 1}}}}
    table = d100.fight({"at": [0, 0], "specials": {"it": it}, "traits": ["echo"]}, {"at": [5, 0]}, options=rules)
    assert preview(table.fight, {"do": "act", "actor": "ada", "action": "it", "target": "bo"})["caught"] == ["bo"]
