"""Revision 2 in the language of the prompt."""

import pytest

from support.pool import VAMPIRE, begin, feat, last_roll, scene
from turnlog.table.scripting.session import Session


def typed(table, *lines, lang="en"):
    shown = []
    session = Session(table.fight, shown.extend, lang, at_prompt=True)
    for line in lines:
        session.do(line)
    return [line.plain for line in shown]


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("attack bo pistol difficulty=8", {"action": "attack", "target": "bo", "weapon": "pistol", "difficulty": 8}),
        ("hide niche", {"action": "hide", "moving": [3, 0], "cover": 1}),
        ("se cacher niche", {"action": "hide", "moving": [3, 0], "cover": 1}),
        ("pełna obrona", {"action": "full_defence"}),
        ("feat siła+bagarre", {"action": "feat", "traits": ["strength", "brawl"]}),
    ],
)
def test_an_action_is_declared_in_plain_words(line, action):
    table = scene({"at": [0, 0]})
    table.give("describe", features=[{"label": "niche", "at": [3, 0], "cover": 1}])
    typed(table, f"ada declare {line}")
    assert table["ada"]["declared"] == [action]


@pytest.mark.parametrize("blood", ["blood.strength=1", "blood=(strength=1)"])
def test_blood_is_declared_beside_the_actions(blood):
    assert "Ada spends 1 blood on Strength." in typed(
        scene(VAMPIRE), f"ada declare dodge {blood}", "bo declare nothing"
    )


@pytest.mark.parametrize(
    ("line", "result"), [("2s", 2), ("ada 2 successes", 2), ("roll successes=1", 1), ("2 sukcesy", 2), ("botch", 0)]
)
def test_a_count_answers_a_roll(line, result):
    table = begin(feat())
    typed(table, line)
    assert last_roll(table) == (result, "success" if result else "botch")


def test_a_special_keeps_the_name_of_an_action_that_came_later():
    table = scene({"specials": {"hide": {}}})
    typed(table, "ada declare hide")
    assert table["ada"]["declared"] == [{"action": "special", "name": "hide"}]


def test_a_misspelt_trait_is_pointed_out_once():
    shown = typed(scene(), "ruling ada stronger sheet.traits.strenght=3", "ruling ada again damage=1")
    assert shown.count("ada has “strenght”, which has no rule. Did you mean “Strength”?") == 1
