import pytest
from jsonschema import Draft202012Validator

from support.random_fights import GAMES, played
from turnlog.engine import json_schemas


def validators(rules):
    schemas = json_schemas(rules)
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    return {name: Draft202012Validator(schema) for name, schema in schemas.items()}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["v20", "d100 in passes"])
def test_all_that_a_fight_takes_and_gives_fits_the_schemas(game):
    fight, fits = played(game, "schemas", steps=30), validators(GAMES[game][0])
    fits["options"].validate(GAMES[game][1])
    for entry in fight.feed():
        fits["command"].validate(entry["command"])
    for window in (fight, fight.seat("ann")):
        for event in (event for entry in window.feed()[::3] for event in entry["events"]):
            fits["event"].validate(event)
        for seq in range(0, fight.seq, 8):
            fits["view"].validate(window.view(at=seq))
    sheet = fight.view(at=1)["combatants"]["x"]["sheet"]
    assert fits["sheet"].is_valid(sheet) and not fits["sheet"].is_valid(sheet | {"luck": 1})


@pytest.mark.parametrize(
    ("command", "valid"),
    [
        ({"do": "act", "actor": "a", "action": "aim", "end": True}, True),
        ({"do": "act", "actor": "a", "target": "b"}, True),
        ({"do": "join", "id": "a", "side": "a", "sheet": {"armour": 3}}, True),
        ({"do": "act", "actor": "a", "action": "aim", "cost": "third"}, False),
        ({"do": "act", "actor": "a", "action": "dodge"}, False),
        ({"do": "act", "actor": "a", "action": "charge"}, False),
        ({"do": "join", "id": "a", "side": "a", "sheet": {"ws": -1}}, False),
    ],
)
def test_the_command_schema_tells_good_from_bad(command, valid):
    assert Draft202012Validator(json_schemas("d100")["command"]).is_valid(command) is valid
