"""The ground in the replay page's data."""

import json

from support.houses import ADA, OPEN, ORC, WALLS
from turnlog.engine import Encounter
from turnlog.replays import replay_page


def boards(who):
    """The doors, the easternmost wall and the marks after each moment."""
    page = replay_page(who)
    data, standing, marks = json.JSONDecoder().raw_decode(page, page.index('{"moments"'))[0], set(), []
    for moment in data["moments"]:
        standing, marks = standing - {*moment.get("off", ())} | {*moment.get("on", ())}, moment.get("marks", marks)
        walls = [data["things"][place]["wall"] for place in standing]
        east = max((x for wall in walls for x, _ in wall["cm"]), default=None)
        yield [wall["state"] for wall in walls if "state" in wall], east, marks


def test_each_moment_has_the_ground_and_the_marks_as_the_reader_knew_them():
    fight = Encounter.create("d100", seed="s", options={"descriptions": False})
    joins = ({"do": "join", **each} for each in (ADA, ORC | {"at": [8, 0]}))
    shut, razed = {"do": "build", "walls": [WALLS[2]]}, {"do": "build", "remove": [each["id"] for each in WALLS]}
    for command in ({"do": "build", "walls": WALLS}, *joins, {"do": "start"}, OPEN, shut, razed):
        fight.submit(command)
    mark = {"id": "orc", "name": "Orc", "at": [8, 0], "round": 1}
    assert list(boards(fight.seat("ann")))[-4:] == [
        (["closed"], 450, []),
        (["open"], 950, []),
        (["closed"], 950, [mark]),
        ([], None, []),
    ]
    assert next(boards(fight)) == (["closed"], 950, [])
