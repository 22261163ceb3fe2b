"""Commands as callers give them: typed or as dicts, well formed or not."""

import pickle

import pytest

from support.scenes import in_passes, in_turns, punch, swing
from turnlog.engine import Act, Declare, Encounter, Join, Modifier, React, Refused, Start, UseSpecial
from turnlog.engine.rules import d100, pool


def nested(depth):
    return {"deeper": nested(depth - 1)} if depth else 1


def test_a_typed_command_and_its_dict_make_the_same_entry():
    typed = Act("a", d100.StandardAttack("b", weapon="club"), modifiers=(Modifier("rain", bonus=-5),), end=True)
    plain = {
        "do": "act",
        "actor": "a",
        **swing("b", weapon="club", grab=False),
        "modifiers": [{"label": "rain", "bonus": -5}],
        "end": True,
    }
    assert in_turns().fight.submit(typed) == in_turns().fight.submit(plain)


def test_typed_sheets_declarations_changes_and_reactions_are_taken():
    fight = Encounter.create("pool", seed="typed")
    sheet = pool.Sheet(blood=1, traits={"celerity": 1, "brawl": 20}, weapons={"knife": pool.Weapon(damage=1)})
    for id in "abc":
        fight.submit(Join(id, id, sheet, initiative=0))
    fight.submit(Start())
    fight.submit({"do": "describe"})
    fight.submit(pool.Declare("a", (pool.Attack("b"), pool.Dodge()), celerity=1))
    fight.submit(Declare("b", ()))
    fight.submit(Declare("c", (pool.Dodge(),)))
    fight.submit(Act("a", changes={"target": "c"}))
    assert fight.submit(React("c", pool.Dodge(dice=1))).command == {
        "do": "react",
        "actor": "c",
        "action": "dodge",
        "dice": 1,
    }


@pytest.mark.parametrize(
    ("command", "says"),
    [
        (None, "a dict such as"),
        ([], "a dict such as"),
        ({"do": ["act"]}, "no command"),
        ({"do": "declair"}, "Did you mean 'declare'?"),
        ({"do": "declare", "actor": "a"}, "declare needs 'actions'."),
        ({"do": "declare", "actor": "a", "actions": [], "secrit": True}, "no field 'secrit'. Did you mean 'secret'?"),
        ({"do": "declare", "actor": "a", "actions": [], "secret": "false"}, "declare.secret must be true or false"),
        ({"do": "declare", "actor": None, "actions": []}, "declare.actor must be text"),
        ({"do": "declare", "actor": "a", "actions": "123"}, "must be a list"),
        ({"do": "declare", "actor": "a", "actions": ["attack"]}, "declare.actions[0] must be a table"),
        ({"do": "declare", "actor": "a", "actions": [{"action": "atack"}]}, "Did you mean 'attack'?"),
        ({"do": "declare", "actor": "a", "actions": [punch("b", dice=2.0)]}, "actions[0].dice cannot be 2.0"),
        ({"do": "declare", "actor": "a", "actions": [punch("b", dice=True)]}, "whole number from 1 to 1,000"),
        ({"do": "declare", "actor": "a", "actions": [punch("b", moving=[1, 2, 3])]}, "moving"),
        ({"do": "declare", "actor": "a", "actions": [punch("bb")]}, "Did you mean 'b'?"),
        ({"do": "react", "actor": "a"}, "needs 'action'"),
        ({"do": "join", "id": "x\x1b[2J", "side": "x", "sheet": {}}, "control characters"),
        ({"do": "join", "id": "", "side": "x", "sheet": {}}, "1 to 100 characters"),
        ({"do": "join", "id": "x", "side": "x", "sheet": []}, "join.sheet must be a table"),
        ({"do": "join", "id": "x", "side": "x", "sheet": {"traits": []}}, "traits must be a table"),
        ({"do": "join", "id": "x", "side": "x", "sheet": {"traits": {"Wits": 1, "wits": 2}}}, "one name twice"),
        ({"do": "join", "id": "x", "side": "x", "sheet": {"traits": {1: 1}}}, "key that is not text"),
        ({"do": "join", "id": "x", "side": "x", "sheet": {"kind": "Vampyre"}}, "Did you mean 'vampire'?"),
        (
            {"do": "join", "id": "x", "side": "x", "sheet": {"traits": dict.fromkeys(map(str, range(1001)), 1)}},
            "at most 1,000",
        ),
        ({"do": "join", "id": "x", "side": "x", "sheet": {}, "initiative": 10**30}, "too large"),
        ({"do": "apply", "targets": ["a"], "reason": "", "damage": "100d10"}, "up to 99 dice"),
        ({"do": "apply", "targets": ["a"], "reason": "", "heal": "1d1"}, "such as 1d10+3"),
        ({"do": "describe", "text": "x" * 100_001}, "0 to 100,000 characters"),
        ({"do": "describe", "text": "x" * 1_000_001}, "1,000,000 characters in all"),
        ({"do": "describe", "text": "\udfff"}, "surrogate"),
        ({"do": "describe", "text": b"bytes"}, "cannot be a bytes"),
        ({"do": "describe", "features": [0] * 50_001}, "50,000 values"),
        ({"do": "ruling", "actor": "a", "reason": "", "sheet": nested(20)}, "nested more than 16"),
        (Act("a", "attack"), "typed action"),
        (Act("a", d100.Charge("b")), "cannot be 'charge'"),
        (Declare("a", (UseSpecial(7),)), "name must be text"),
    ],
)
def test_a_malformed_command_is_refused_with_its_place_and_cause(command, says):
    fight = in_passes().fight
    with pytest.raises(Refused) as refusal:
        fight.submit(command)
    assert says in str(refusal.value) and fight.seq == 4


def test_a_command_that_contains_itself_is_refused():
    command = {"do": "describe"}
    command["features"] = [command]
    with pytest.raises(Refused, match="nested"):
        in_passes().fight.submit(command)


@pytest.mark.parametrize(
    ("rules", "arguments", "says"),
    [
        ("pol", {}, "Did you mean 'pool'?"),
        (["pool"], {}, "is a name, or a Ruleset"),
        ("pool", {"options": {"edtion": "v20"}}, "Did you mean 'edition'?"),
        ("pool", {"options": []}, "options must be a table"),
        ("pool", {"rolls": "real"}, "'seeded' or 'table'"),
        ("pool", {"seed": 7}, "seed must be text"),
    ],
)
def test_a_bad_beginning_is_refused_before_any_file_is_made(rules, arguments, says, tmp_path):
    with pytest.raises(Refused) as refusal:
        Encounter.create(rules, store=tmp_path / "f.jsonl", **arguments)
    assert says in str(refusal.value) and not list(tmp_path.iterdir())


def test_nothing_that_a_caller_holds_can_change_the_fight():
    fight, sheet = Encounter.create("pool"), {"traits": {"wits": 3}}
    entry = fight.submit({"do": "join", "id": "a", "side": "a", "sheet": sheet})
    sheet["traits"]["wits"] = 9
    entry.command["id"] = "b"
    fight.view()["combatants"]["a"]["sheet"]["traits"]["wits"] = 9
    with pytest.raises(TypeError):
        fight.state.combatants["a"].sheet.traits["wits"] = 9
    with pytest.raises(AttributeError):
        fight.state.round = 9
    assert (fight.state.combatants["a"].sheet.dots("wits"), entry.command["id"]) == (3, "a")


def test_states_hash_and_pickle_and_refusals_cross_processes():
    table = in_turns()
    table.act("a", **swing("b"))
    table.roll("a", "attack", 5)
    copy = pickle.loads(pickle.dumps(table.fight.state))
    assert copy == table.fight.state and hash(copy) == hash(table.fight.state) and "'a': Combatant" in repr(copy)
    assert pickle.loads(pickle.dumps(Refused("code", "why"))).code == "code"
    assert repr(table.fight) == "<Encounter d100: entry 6, round 1, resolution>"


def test_a_command_that_is_past_the_limits_once_written_out_is_refused():
    specials = {str(n): {"damage": 1, "effect": {"add": ["a"] * 45}} for n in range(1_000)}
    in_passes().refuses("malformed", "join", id="z", side="z", sheet={"specials": specials})
