"""The attack roll, firearms, damage, soak and the stake."""

import pytest

from support.pool import VAMPIRE, WEAPONS, asked, begin, blow, declare, last_roll, scene, score


def hit(weapon=None, ada=None, bo=None, successes=1, **options):
    table = begin(blow(weapon), ada, bo, **options)
    score(table, "ada", "attack", successes)
    return table


@pytest.mark.parametrize(("weapon", "dice", "difficulty"), [(None, 4, 6), ("axe", 6, 7), ("pistol", 7, 6)])
def test_an_attack_is_dexterity_and_the_weapons_ability_at_its_difficulty(weapon, dice, difficulty):
    ada = {"brawl": 1, "melee": 3, "firearms": 4, "weapons": WEAPONS | {"axe": {"difficulty": 7}}}
    assert asked(begin(blow(weapon), ada)) == ("attack", dice, difficulty)


@pytest.mark.parametrize(
    ("metres", "cover", "difficulty"), [(20, 0, 6), (21, 0, 8), (40, 0, 8), (5, 3, 9), (21, 4, 10)]
)
def test_long_range_and_cover_make_a_shot_harder(metres, cover, difficulty):
    assert asked(begin(blow("pistol"), {"at": [0, 0]}, {"at": [metres, 0], "cover": cover}))[2] == difficulty
    assert asked(begin(blow("pistol", metres=metres), bo={"cover": cover}))[2] == difficulty


def test_cover_is_no_help_against_a_knife():
    assert asked(begin(blow("knife"), bo={"cover": 4})) == ("attack", 5, 6)


def test_cover_goes_up_to_4():
    assert "4" in scene().refuses("limit", "ruling", "bo", reason="a wall", set={"cover": 5})


@pytest.mark.parametrize(("code", "metres", "rounds"), [("out_of_range", 41, 2), ("no_ammo", 5, 0)])
def test_a_shot_is_refused_beyond_twice_the_range_or_with_an_empty_clip(code, metres, rounds):
    table = declare(scene({"state": {"ammo": {"pistol": rounds}}}), blow("pistol", metres=metres))
    assert "pistol" in table.refuses(code, "act", "ada")


def test_a_shot_spends_a_round_and_a_reload_fills_the_clip():
    table = hit("pistol", successes=0)
    assert table["ada"]["ammo"] == {"pistol": 1}
    table.give("describe")
    declare(table, {"action": "reload"}).act("ada")
    assert table["ada"]["ammo"] == {"pistol": 2}


def test_a_firearm_without_a_range_or_a_clip_always_fires():
    table = begin(blow("bow", metres=500), {"weapons": {"bow": {"ability": "firearms"}}})
    assert asked(table) == ("attack", 5, 6)


@pytest.mark.parametrize(("ada", "fields"), [({}, {"weapon": "knife"}), ({"weapons": {}}, {})])
def test_only_a_clip_is_reloaded(ada, fields):
    assert declare(scene(ada), {"action": "reload", **fields}).refuses("no_clip", "act", "ada")


@pytest.mark.parametrize(("weapon", "dice"), [(None, 4), ("knife", 4 + 1), ("pistol", 4 + 3)])
def test_damage_adds_strength_up_close_and_net_successes_for_firearms(weapon, dice):
    assert asked(hit(weapon, {"strength": 4}, successes=3)) == ("damage", dice, 6)


@pytest.mark.parametrize(("weapon", "successes"), [("knife", 1 + 2), ("pistol", 1)])
def test_potence_adds_automatic_successes_but_not_to_firearms(weapon, successes):
    table = hit(weapon, {"potence": 2})
    score(table, "ada", "damage", 1)
    assert last_roll(table) == (successes, "success")


@pytest.mark.parametrize(
    ("option", "faces", "expected"),
    [(False, (6, 1, 1), (1, "success")), (True, (6, 7, 1), (1, "success")), (True, (6, 1, 1), (0, "failure"))],
)
def test_damage_never_botches_and_its_1s_cancel_only_by_option(option, faces, expected):
    table = hit("knife", ones_on_damage=option)
    table.roll("ada", "damage", *faces)
    assert last_roll(table) == expected


@pytest.mark.parametrize(("option", "levels"), [(False, 2), (True, 3)])
def test_1s_cancel_on_soak_only_by_option(option, levels):
    table = hit("knife", ones_on_damage=option)
    table.roll("ada", "damage", 6, 6, 6)
    table.roll("bo", "soak", 6, 1)
    assert table["bo"]["damage"] == levels


def test_damage_without_successes_is_not_soaked():
    table = hit()
    score(table, "ada", "damage", 0)
    assert (table.view["round"], table["bo"]["damage"]) == (2, 0)


@pytest.mark.parametrize(
    ("weapon", "kind", "dice"),
    [(None, "bashing", 2 + 1 + 3), ("knife", "lethal", 2 + 1 + 3), ("claws", "aggravated", 1)],
)
def test_soak_is_stamina_fortitude_and_armour_but_fortitude_alone_against_aggravated(weapon, kind, dice):
    table = hit(weapon, bo={"fortitude": 1, "armour": 3})
    score(table, "ada", "damage", 2)
    assert asked(table) == ("soak", dice, 6)
    score(table, "bo", "soak", 1)
    assert table["bo"]["damage"] == table["bo"][kind] == 1


def test_soak_to_spare_heals_nothing():
    table = hit(bo={"state": {"damage": 1}})
    score(table, "ada", "damage", 1)
    score(table, "bo", "soak", 2)
    assert table["bo"]["damage"] == 1


@pytest.mark.parametrize(("applies", "damage", "soak"), [("all", 2, 2), ("damage", 3, 2), ("soak", 2, 3)])
def test_damage_and_soak_take_only_the_modifiers_that_name_them(applies, damage, soak):
    blessed = {"modifiers": [{"label": "blessing", "applies": applies, "bonus": 1}]}
    table = hit(None, blessed, blessed)
    table.roll("ada", "damage", *[9] * damage)
    assert asked(table) == ("soak", soak, 6)


@pytest.mark.parametrize(
    ("bo", "stake", "net", "soaked", "down"),
    [
        (VAMPIRE, True, 5, 0, True),
        (VAMPIRE, True, 4, 0, False),
        (VAMPIRE, True, 5, 1, False),
        (VAMPIRE, False, 5, 0, False),
        ({"kind": "ghoul"}, True, 5, 0, False),
    ],
)
def test_a_stake_with_5_net_successes_and_3_levels_puts_a_vampire_down(bo, stake, net, soaked, down):
    table = begin(blow("knife", stake=stake), bo=bo)
    score(table, "ada", "attack", net)
    score(table, "ada", "damage", 3)
    score(table, "bo", "soak", soaked)
    assert ("down" in table["bo"]["conditions"]) == down


def test_a_vampire_rises_when_the_stake_is_pulled_out():
    table = scene(bo=VAMPIRE | {"state": {"conditions": ["staked"]}})
    assert table["bo"]["conditions"] == ["staked", "down"]
    table.give("ruling", "bo", reason="a friend pulls it out", remove=["staked"])
    assert table["bo"]["conditions"] == []
