"""What a menu and a preview say."""

import subprocess
import sys

import pytest

from support.pool import VAMPIRE, declare, scene
from support.scenes import FEAT, GUARD, in_passes, in_turns, punch, swing
from support.table import Table
from turnlog.engine import Refused, json_schemas
from turnlog.table import menu, preview, updates
from turnlog.table.scripting.groups import play_group


def offers(who, actor, lang="en"):
    return {offer["name"]: offer for offer in menu(who, actor, lang)}


def field(offer, name):
    return next(each for each in offer["fields"] if each["name"] == name)


@pytest.fixture
def crowd():
    table = Table("d100", revision=3, rolls="seeded")
    table.join("ada", "us", GUARD, at=[0, 0], initiative=9, player="ann")
    table.join("orc", "them", GUARD, count=12, at=[[5 * n, 0] for n in range(1, 13)], initiative=1)
    return table.open()


def test_every_target_is_listed_nearest_first_and_a_closed_one_names_the_rule(crowd):
    targets = field(offers(crowd.fight.seat("ann"), "ada")["charge"], "target")["options"]
    assert [each["value"] for each in targets] == [*(f"orc{n}" for n in range(1, 13)), "ada"]
    assert [each["open"] for each in targets[:3]] == [True, True, False]
    assert (targets[2]["why"]["code"], targets[0]["label"]) == ("too_far", "orc 1")


def test_what_no_command_can_do_without_is_required(crowd):
    move = offers(crowd.fight, "ada")["move"]
    assert [(each["name"], each["kind"]) for each in move["fields"] if each["required"]] == [("to", "point")]


def test_a_seat_gets_no_menu_of_anothers_and_none_of_the_gms_commands(crowd):
    with pytest.raises(Refused, match="not yours"):
        menu(crowd.fight.seat("ann"), "orc1")
    assert list(offers(crowd.fight.seat("ann"), None)) == ["undo", "redo", "cut", "note"]
    assert "auto" in offers(crowd.fight, "ada") and "auto" not in offers(crowd.fight.seat("ann"), "ada")


def test_the_declared_action_comes_first_and_needs_a_new_target_once_its_own_is_down():
    table = in_passes("abc", revision=3)
    for id, actions in (("a", [punch("b")]), ("b", []), ("c", [FEAT])):
        table.declare(id, *actions)
    declared = menu(table.fight, "a")[0]
    assert (declared["name"], declared["example"]) == ("act", {"do": "act", "actor": "a"})
    assert (field(declared, "target")["default"], field(declared, "target")["required"]) == ("b", False)
    table.give("ruling", "b", reason="", set={"damage": 7})
    declared = menu(table.fight, "a")[0]
    assert (declared["example"]["target"], field(declared, "target")["required"]) == ("c", True)


def test_a_declaration_offers_its_own_fields_beside_each_actions():
    table = in_passes(revision=3)

    def own_fields(**sheet):
        table.give("ruling", "a", reason="embraced", sheet=sheet)
        return {each["name"] for each in offers(table.fight, "a")["attack"]["declaration"]}

    assert offers(table.fight, "a")["attack"]["command"]["actions"] == [{"action": "attack"}]
    assert own_fields(kind="mortal") == {"secret"}
    assert own_fields(kind="ghoul") == {"secret", "blood"}
    assert own_fields(traits={"celerity": 1}) == {"secret", "blood", "celerity"}


def test_a_plug_in_gets_all_three_calls_with_no_code_of_its_own(d20):
    table = Table("d20", descriptions=False)
    table.join("a", "a", {"specials": {"quaff": {"heal": 2}}}, initiative=2, player="ann")
    table.join("b", "b", {"ac": 15}, initiative=1)
    table.give("start")
    ann, strike = table.fight.seat("ann"), {"do": "act", "actor": "a", "action": "strike", "target": "b"}
    assert list(offers(ann, "a")) == ["strike", "taunt", "quaff", "delay", "end_turn"]
    assert offers(ann, "a")["strike"]["help"] == "d20 + skill against armour class, for the weapon's dice."
    odds = [
        (roll["threshold"], roll["percent"]) for who in (table.fight, ann) for roll in [preview(who, strike)["roll"]]
    ]
    assert odds == [(15, 45), (None, None)]
    ann.submit(strike)
    table.roll("a", "attack", 19)
    assert table.prompt("react", "b")["cause"]["action"] == "strike"
    assert [line["text"] for line in updates(ann, table.fight.seq - 2)["entries"][0]["lines"]] == ["A strikes at b."]


def test_the_preview_of_an_undo_says_what_it_would_take_back():
    table = in_turns(revision=3)
    table.act("a", **swing("b"))
    table.roll("a", "attack", 90)
    assert preview(table.fight, {"do": "undo", "to": "action"})["text"] == "Taken back: A attacks b with the club."


def test_a_malformed_command_is_previewed_as_its_refusal():
    assert preview(in_turns().fight, {"do": "acct"})["why"]["code"] == "unknown_command"


def test_the_views_schema_marks_and_labels_each_games_counters():
    properties = json_schemas("d100")["view"]["$defs"]["CombatantView"]["properties"]
    counters = {name: each["title"] for name, each in properties.items() if each.get("x-counter")}
    assert (
        counters.items() >= {"damage": "Damage", "fatigue": "Fatigue", "ammo": "Ammo"}.items()
        and "watch" not in counters
    )


def test_a_group_is_played_one_entry_a_member_to_the_same_end(crowd):
    crowd.give("orders", "ada", orders={"react": "never"})
    crowd.give("end_turn", "ada")
    whole = crowd.fight.fork()
    whole.submit({"do": "auto", "actor": "orc"})
    entries = list(play_group(crowd.fight, "orc"))
    assert [entry.command["actor"] for entry in entries] == [f"orc{n}" for n in range(1, 13)]
    assert crowd.fight.state == whole.state


def test_importing_the_table_loads_no_server_and_no_command_line():
    code = "import sys, turnlog.table; print([n for n in 'starlette uvicorn typer rich'.split() if n in sys.modules])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_a_preview_says_when_its_roll_only_follows_the_command():
    fight = in_turns(revision=3).fight
    each_turn = {"damage": "1d10"}
    fight.submit({"do": "ruling", "actor": "b", "reason": "acid", "add": ["sizzling"], "each_turn": each_turn})
    assert preview(fight, {"do": "act", "actor": "a", **swing("b")})["roll"]["follows"] is False
    assert preview(fight, {"do": "end_turn", "actor": "a"})["roll"]["follows"] is True


def test_each_target_says_how_far_off_it_is(crowd):
    targets = field(offers(crowd.fight.seat("ann"), "ada")["standard_attack"], "target")["options"]
    assert {each["value"]: each["metres"] for each in targets}.items() >= {"orc1": 5, "orc12": 60}.items()


def test_a_declared_power_goes_by_its_own_name():
    table = declare(scene(VAMPIRE | {"protean": 2}), {"action": "special", "name": "claws"})
    assert offers(table.fight, "ada", "fr")["act"]["label"] == "Griffes"
