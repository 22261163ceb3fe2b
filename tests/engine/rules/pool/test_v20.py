"""Each difference of the 20th anniversary edition, as an option by itself and as part of the edition."""

import pytest

from support.pool import DODGE, VAMPIRE, asked, begin, blow, declare, feat, last_roll, scene, score

FAST = VAMPIRE | {"celerity": 3}


@pytest.fixture(params=["by itself", "in the edition"])
def given(request):
    return lambda **option: option if request.param == "by itself" else {"edition": "v20"}


def test_the_slowest_declares_first(given):
    assert scene(options=given(declare_order="reverse")).waiting == [("declare", "bo")]


def test_initiative_is_a_d10_and_dexterity_wits_and_celerity_less_wounds(given):
    ada = FAST | {"initiative": None, "state": {"damage": 2}}
    table = declare(scene(ada, options=given(initiative="total")), feat())
    table.roll("ada", "initiative", 1)
    assert (table["ada"]["initiative"], table["ada"]["conditions"]) == (1 + 3 + 2 + 3 - 1, [])


def test_a_tie_goes_to_the_higher_rating(given):
    ada, bo = {"initiative": None, "alertness": 5}, {"initiative": None, "dexterity": 4}
    table = declare(scene(ada, bo, options=given(initiative="total")), feat())
    table.roll("ada", "initiative", 5)
    table.roll("bo", "initiative", 4)
    assert table.view["order"] == ["bo", "ada"]


@pytest.mark.parametrize(("faces", "outcome"), [((6, 1, 1), "failure"), ((5, 2, 1), "botch"), ((5, 2, 2), "failure")])
def test_a_botch_is_a_1_with_no_success_rolled(given, faces, outcome):
    table = begin(feat(), **given(botch="no_success"))
    table.roll("ada", "feat", *faces)
    assert last_roll(table) == (0, outcome)


@pytest.mark.parametrize(("specialty", "successes"), [(True, 3), (False, 2)])
def test_a_specialtys_10_counts_twice(given, specialty, successes):
    table = begin(feat(specialty=specialty), **given(specialty="double"))
    table.roll("ada", "feat", 10, 6, 2)
    assert (last_roll(table), table.view["round"]) == ((successes, "success"), 2)


def test_celerity_costs_a_blood_an_action(given):
    table = declare(scene(FAST, options=given(celerity_blood="per_action")), *[blow()] * 3, celerity=2)
    assert table["ada"]["blood"] == 5 - 2


@pytest.mark.parametrize(("action", "used", "dice"), [(blow(), 0, 5 + 3), (blow(), 2, 5 + 1), (feat("wits"), 0, 2)])
def test_unused_celerity_adds_dice_to_dexterity_rolls(given, action, used, dice):
    table = declare(scene(FAST, options=given(celerity_dice=True)), *[action] * (used + 1), celerity=used)
    table.act("ada")
    assert asked(table)[1] == dice


def test_the_dodge_pool_is_dexterity_and_athletics(given):
    table = begin(blow(), bo={"athletics": 4}, defence=[DODGE], **given(dodge_ability="athletics"))
    score(table, "ada", "attack", 1)
    table.react("bo", "dodge")
    assert asked(table) == ("dodge", 3 + 4, 6)


def test_giving_up_an_action_to_dodge_costs_a_willpower(given):
    table = begin(blow(), bo={"willpower": 1}, defence=[blow(target="ada")], **given(abort_willpower=1))
    score(table, "ada", "attack", 1)
    table.refuses("no_willpower", "react", "bo", action="dodge", willpower=True)
    table.react("bo", "dodge")
    assert table["bo"]["willpower"] == 0


def test_without_willpower_no_action_can_be_given_up(given):
    table = begin(blow(), defence=[blow(target="ada")], **given(abort_willpower=1))
    score(table, "ada", "attack", 1)
    assert asked(table)[0] == "damage"


@pytest.mark.parametrize(("weapon", "dice"), [("knife", 2 + 1 + 2), ("pistol", 4 + 2)])
def test_every_attack_adds_its_net_successes_past_the_first_to_damage(given, weapon, dice):
    table = begin(blow(weapon), **given(extra_damage="all"))
    score(table, "ada", "attack", 3)
    assert asked(table) == ("damage", dice, 6)


def test_potence_adds_dice(given):
    table = begin(blow(), {"potence": 2}, **given(potence="dice"))
    score(table, "ada", "attack", 1)
    table.roll("ada", "damage", 2, 2, 2, 2)
    assert last_roll(table) == (0, "failure")


@pytest.mark.parametrize(("weapon", "penalty"), [("knife", 2), ("pistol", 0)])
def test_wounds_take_dice_off_strength_based_damage(given, weapon, penalty):
    dice = []
    for damage in (0, 4):
        table = begin(blow(weapon), {"state": {"damage": damage}}, **given(wounds_on_damage=True))
        score(table, "ada", "attack", 1)
        dice.append(asked(table)[1])
    assert dice[0] - dice[1] == penalty


@pytest.mark.parametrize(
    ("kind", "weapon", "dice", "levels"),
    [
        ("mortal", None, 2 + 1, {"bashing": 3}),
        ("mortal", "knife", 1, {"lethal": 3}),
        ("ghoul", "pistol", 2 + 1, {"lethal": 3}),
        ("vampire", "knife", 2 + 1, {"lethal": 3}),
        ("vampire", "pistol", 2 + 1, {"bashing": 1}),
        ("vampire", None, 2 + 1, {"bashing": 1}),
    ],
)
def test_mortals_soak_lethal_by_armour_alone_and_vampires_halve_bashing_and_bullets(given, kind, weapon, dice, levels):
    table = begin(blow(weapon), {"strength": 4}, {"kind": kind, "armour": 1}, **given(soak="by_kind"))
    score(table, "ada", "attack", 1)
    score(table, "ada", "damage", 4)
    assert asked(table) == ("soak", dice, 6)
    score(table, "bo", "soak", 1)
    assert {each: table["bo"][each] for each in ("bashing", "lethal") if table["bo"][each]} == levels


def test_moving_while_acting_costs_a_die_a_metre(given):
    assert asked(begin(blow("pistol", moving=3), **given(metres_per_die=1))) == ("attack", 5 - 3, 6)


def test_staking_is_at_difficulty_9_and_needs_one_success(given):
    table = begin(blow("knife", stake=True), bo=VAMPIRE, **given(staking="difficulty"))
    table.roll("ada", "attack", 9, 8, 8, 8, 8, needs=9)
    score(table, "ada", "damage", 3)
    score(table, "bo", "soak", 0)
    assert table["bo"]["conditions"] == ["staked", "down"]


def test_a_house_rule_wins_over_the_edition():
    assert asked(begin(blow("pistol", moving=3), edition="v20", metres_per_die=3)) == ("attack", 5 - 1, 6)
