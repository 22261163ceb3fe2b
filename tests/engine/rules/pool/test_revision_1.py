"""Revision 1 has none of what came later, even where its words are used."""

import pytest

from support.pool import DODGE, VAMPIRE, asked, begin, blow, declare, feat, harm, rule, scene, score
from support.table import Table
from turnlog.engine import Refused

pytestmark = pytest.mark.usefixtures("first_revision")


@pytest.mark.parametrize(
    "command",
    [
        {"do": "declare", "actor": "ada", "actions": [], "blood": {"heal": 1}},
        {"do": "declare", "actor": "ada", "actions": [{"action": "hide"}]},
        {"do": "declare", "actor": "ada", "actions": [blow(difficulty=8)]},
        {"do": "declare", "actor": "ada", "actions": [blow(moving=1, cover=1)]},
        {"do": "ruling", "actor": "ada", "reason": "x", "sheet": {"generation": 9}},
        {"do": "roll", "actor": "ada", "successes": 1},
        {"do": "apply", "targets": ["ada"], "reason": "x", "heal": {"amount": 1, "kind": "aggravated"}},
        {"do": "apply", "targets": ["ada"], "reason": "x", "heal": {}},
        {"do": "apply", "targets": ["ada"], "reason": "x", "test": {"traits": ["wits"], "difficulty": "wits"}},
    ],
)
def test_what_came_later_is_refused(command):
    with pytest.raises(Refused) as caught:
        scene().fight.submit(command)
    assert caught.value.code == "malformed"


def test_v20_implies_only_the_options_that_it_had():
    options = Table("pool", revision=1, edition="v20").fight.state.options
    assert (options.soak, options.closing_in, options.parry_wounds) == ("by_kind", "slot", False)


def test_its_words_have_no_rules_and_no_other_names():
    table = scene({"zręczność": 9, "state": {"lethal": 4}})
    rule(table, "ada", add=["frenzied", "fleeing", "dead"])
    declare(table, blow()).act("ada")
    assert (asked(table), "most_successes" in table.prompt("roll", "ada")) == (("attack", 3, 6), False)


def test_a_dive_needs_a_dodge_that_is_rolled():
    table = begin(blow(), defence=[DODGE | {"cover": 2}])
    score(table, "ada", "attack", 0)
    assert table["bo"]["cover"] == 0


def test_a_fallen_vampire_stays_down_until_any_healing_mends_even_aggravated_damage():
    table = scene(VAMPIRE)
    harm(table, "ada", 9, "aggravated")
    assert table.waiting == [("declare", "bo")]
    table.give("apply", targets=["ada"], reason="blood", heal=1)
    assert table["ada"]["conditions"] == []


def test_celerity_buys_any_feat():
    assert len(declare(scene(VAMPIRE | {"celerity": 1}), feat(), feat("wits"), celerity=1)["ada"]["plan"]) == 2
