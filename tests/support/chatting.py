"""Small fights for the tests of play by chat."""

from turnlog.engine import Encounter
from turnlog.table import read_line

SHEET = {"ws": 50, "wounds": 40, "skills": {"dodge": 0}, "weapons": {"sword": {"damage": "1d10"}}}


def duel(rules="d100", *, rolls="table", seed="chat", store=None, **orc):
    """Ann's Ada is first, and the GM's orc stands beside her."""
    sheet = SHEET if rules == "d100" else {"traits": {"brawl": 3, "dexterity": 3}}
    opening = [
        {"do": "join", "id": "ada", "side": "us", "sheet": sheet, "at": [0, 0], "initiative": 9, "player": "ann"},
        {"do": "join", "id": "orc", "side": "them", "sheet": sheet, "at": [1, 0], "initiative": 1, **orc},
        {"do": "start"},
    ]
    options = {"descriptions": False}
    return Encounter.create(rules, seed=seed, rolls=rolls, options=options, store=store, commands=opening, time=100)


def say(who, *lines, **envelope):
    for line in lines:
        for command in read_line(who, line):
            who.submit(command, **envelope)


def asked(who):
    return [(prompt["kind"], prompt["actor"]) for prompt in who.view()["waiting"]]
