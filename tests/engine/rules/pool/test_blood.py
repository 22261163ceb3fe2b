"""Blood: the limit of a generation, healing, and raising the body."""

import pytest

from support.pool import (
    VAMPIRE,
    asked,
    blow,
    declare,
    feat,
    scene,
    score,
)
from turnlog.table import preview

ELDER = VAMPIRE | {"generation": 8}


@pytest.mark.parametrize(
    ("sheet", "most"),
    [({"kind": "mortal"}, 0), ({"kind": "ghoul", "generation": 5}, 1), ({}, 1)]
    + [({"generation": g}, most) for g, most in ((13, 1), (10, 1), (9, 2), (8, 3), (7, 4), (6, 6), (5, 8), (4, 10))],
)
def test_a_generation_limits_the_points_of_a_round(sheet, most):
    table = scene(VAMPIRE | {"blood": 20} | sheet)
    table.refuses("blood_limit", "declare", "ada", actions=[], blood={"strength": most, "stamina": 1})
    declare(table, blood={"strength": most})
    assert table["ada"]["blood"] == 20 - most


def test_celerity_is_outside_the_limit_but_must_be_paid_for_too():
    fields = {"actions": [blow(), blow()], "celerity": 1, "blood": {"strength": 1}}
    scene(VAMPIRE | {"celerity": 1, "blood": 1}).refuses("no_blood", "declare", "ada", **fields)
    table = scene(VAMPIRE | {"celerity": 1})
    table.give("declare", "ada", **fields)
    assert table["ada"]["blood"] == 5
    table.declare("bo")
    assert table["ada"]["blood"] == 3


def test_a_dot_is_in_that_rounds_pools_and_stays_for_the_fight_but_not_the_next():
    table = declare(scene(ELDER), blow(), blow(), blood={"dexterity": 1, "strength": 1})
    table.act("ada")
    table.roll("ada", "attack", 6, 2, 2)
    table.roll("ada", "damage", 2, 2, 2)
    table.next_round()
    declare(table, blow(), blood={"dexterity": 2}).act("ada")
    assert asked(table) == ("attack", 8, 6)
    joined = table.fight.roster()[0]
    assert (joined["sheet"]["traits"]["dexterity"], joined["state"]) == (3, {"blood": 1})


def test_stamina_from_blood_soaks():
    table = declare(scene(VAMPIRE), blood={"stamina": 1}, bo=[blow(target="ada")])
    table.act("bo")
    score(table, "bo", "attack", 1)
    score(table, "bo", "damage", 1)
    assert asked(table) == ("soak", 3, 6)


def test_a_point_mends_a_level_in_time_for_that_rounds_pools():
    table = declare(scene(ELDER | {"state": {"lethal": 3, "bashing": 1}}), blow(), blood={"heal": 3})
    table.act("ada")
    assert (table["ada"]["bashing"], table["ada"]["lethal"], asked(table)) == (0, 1, ("attack", 5, 6))


def test_blood_does_not_mend_aggravated_damage():
    table = scene(ELDER | {"state": {"aggravated": 2, "lethal": 1}})
    table.refuses("nothing_to_heal", "declare", "ada", actions=[], blood={"heal": 2})


def test_a_replaced_declaration_spends_nothing():
    table = scene(VAMPIRE)
    table.declare("ada", blood={"strength": 1})
    table.declare("ada")
    table.declare("bo")
    assert (table["ada"]["blood"], table["ada"]["effects"]) == (5, [])


@pytest.mark.parametrize(("sheet", "limited"), [({"generation": 13}, True), ({}, False)])
def test_specials_count_toward_the_limit_of_a_sheet_that_gives_its_generation(sheet, limited):
    table = declare(scene(VAMPIRE | sheet | {"specials": {"flex": {"cost": {"blood": 1}}}}), blow())
    table.act("ada", "flex")
    assert preview(table.fight, {"do": "act", "actor": "ada", "action": "flex"})["ok"] != limited


@pytest.mark.parametrize(
    ("action", "accepted"), [(feat("wits"), False), ({"action": "search"}, False), (feat("wits", "stamina"), True)]
)
def test_celeritys_extra_actions_are_physical(action, accepted):
    table = scene(VAMPIRE | {"celerity": 1})
    seen = preview(table.fight, {"do": "declare", "actor": "ada", "actions": [feat("wits"), action], "celerity": 1})
    assert (seen["why"] or {}).get("code") == (None if accepted else "not_physical")


def test_an_extra_action_cannot_be_changed_into_a_mental_one():
    table = declare(scene(VAMPIRE | {"celerity": 1}), feat(), feat(), celerity=1)
    table.act("ada", "feat", traits=["wits"])
    score(table, "ada", "feat", 0)
    table.refuses("not_physical", "act", "ada", traits=["wits"])
