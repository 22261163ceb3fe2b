"""Traits and conditions in French and Polish, and names that look misspelt."""

import pytest

from support.pool import (
    asked,
    declare,
    feat,
    rule,
    scene,
)
from support.table import Table
from turnlog.engine import find_ruleset
from turnlog.events.marks import Mark
from turnlog.events.wording.catalogue import catalogue


@pytest.mark.parametrize("name", ["Zręczność", "ZRECZNOSC", "dextérité", "Dexterite"])
def test_a_trait_answers_to_its_other_names_on_a_sheet_in_a_patch_and_in_a_feat(name):
    table = scene()
    table.join("cy", "x", {"traits": {name: 5}})
    rule(table, "ada", sheet={"traits": {name: 4}}, modifiers=[{"label": "grace", "applies": name, "bonus": 2}])
    declare(table, feat(name)).act("ada")
    assert (asked(table)[1], table["cy"]["sheet"]["traits"]) == (6, {"dexterity": 5})


def test_one_trait_under_two_names_is_refused():
    said = scene().refuses("malformed", "join", id="cy", side="x", sheet={"traits": {"siła": 4, "strength": 2}})
    assert "two of its names" in said


def test_a_condition_is_given_and_taken_by_its_other_names():
    table = scene()
    rule(table, "ada", add=["Szał"])
    assert table["ada"]["conditions"] == ["frenzied"]
    rule(table, "ada", remove=["en frenesie"])
    assert table["ada"]["conditions"] == []


def test_a_near_miss_is_kept_and_pointed_out_to_its_own_side_only():
    table = scene({"strenght": 4, "occult": 2, "state": {"conditions": ["frenzed", "cowed"]}}, {"player": "ben"})
    assert table["ada"]["warnings"] == [
        {"name": "strenght", "suggestion": "strength"},
        {"name": "frenzed", "suggestion": "frenzied"},
    ]
    assert "warnings" not in table.fight.seat("ben").view()["combatants"]["ada"]


def test_the_d100_games_skills_and_conditions_do_the_same():
    table = Table("d100", revision=3)
    table.join("ada", "x", {"skills": {"Esquive": 10, "parr": 0}}, state={"conditions": ["sonné"]})
    ada = table["ada"]
    assert (ada["sheet"]["skills"], ada["conditions"]) == ({"dodge": 10, "parr": 0}, ["stunned"])
    assert ada["warnings"] == [{"name": "parr", "suggestion": "parry"}]


@pytest.mark.parametrize("game", ["pool", "d100"])
@pytest.mark.parametrize("lang", ["fr", "pl"])
def test_a_name_that_the_story_prints_can_be_typed_back(game, lang):
    rules = find_ruleset(game)
    words, names = catalogue(rules, lang), rules.known_names
    pairs = {(mark, name) for mark in (Mark.TRAIT, Mark.CONDITION) for name in names.spellings(mark).values()}
    assert len(pairs) > 20
    assert sorted(words.word(name) for mark, name in pairs if names.meant(mark, words.word(name)) != name) == []
