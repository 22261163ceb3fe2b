"""Rate of fire, bursts, aiming and accuracy."""

import pytest

from support.pool import (
    DODGE,
    VAMPIRE,
    WEAPONS,
    asked,
    begin,
    blow,
    declare,
    feat,
    scene,
    score,
)

AIM = {"action": "aim"}


def armed(rounds=12, **weapon):
    smg = {"ability": "firearms", "damage": 4, "clip": 12, "automatic": True} | weapon
    return {"weapons": WEAPONS | {"smg": smg}, "state": {"ammo": {"smg": rounds}}}


@pytest.mark.parametrize(
    ("mode", "rounds", "dice", "difficulty", "left"),
    [("single", 12, 5, 6, 11), ("burst", 3, 7, 7, 0), ("full", 6, 15, 8, 0)],
)
def test_automatic_fire_adds_dice_and_difficulty_and_spends_rounds(mode, rounds, dice, difficulty, left):
    table = begin(blow("smg", mode=mode), armed(rounds))
    assert (asked(table), table["ada"]["ammo"]["smg"]) == (("attack", dice, difficulty), left)


@pytest.mark.parametrize(("mode", "rounds", "clip"), [("burst", 2, 12), ("full", 5, 12), ("full", 5, 11)])
def test_a_burst_needs_3_rounds_and_full_automatic_half_the_clip(mode, rounds, clip):
    declare(scene(armed(rounds, clip=clip)), blow("smg", mode=mode)).refuses("no_ammo", "act", "ada")


@pytest.mark.parametrize("weapon", ["pistol", None])
def test_only_an_automatic_weapon_has_modes(weapon):
    scene().refuses("not_automatic", "declare", "ada", actions=[blow(weapon, mode="burst")])


def test_the_dice_of_a_burst_come_after_the_split():
    table = declare(scene(armed()), blow("smg", mode="burst"), DODGE)
    table.act("ada")
    assert asked(table) == ("attack", 3 + 2, 7)


def test_a_rate_limits_the_attacks_that_are_declared_and_those_that_are_taken():
    table = scene(armed(rate=1))
    table.refuses("over_rate", "declare", "ada", actions=[blow("smg"), blow("smg")])
    declare(table, blow("smg"), blow("pistol")).act("ada")
    score(table, "ada", "attack", 0)
    table.refuses("over_rate", "act", "ada", weapon="smg")


@pytest.mark.parametrize(("rounds", "dice"), [(1, 6), (2, 7), (3, 7)])
def test_each_round_of_aiming_adds_a_die_to_the_next_shot_up_to_perception(rounds, dice):
    table = scene()
    for _ in range(rounds):
        declare(table, AIM).act("ada")
        table.next_round()
    for pool in (dice, 5):
        declare(table, blow("pistol")).act("ada")
        table.roll("ada", "attack", *[2] * pool)
        table.next_round()


@pytest.mark.parametrize(("shot", "dice"), [(blow("pistol"), 6), (blow("pistol", "cy"), 5), (blow("knife"), 5)])
def test_an_aim_at_somebody_helps_only_a_shot_at_them(shot, dice):
    table = declare(scene(cy={}), AIM | {"target": "bo"})
    table.act("ada")
    table.next_round()
    declare(table, shot).act("ada")
    assert asked(table)[1] == dice


@pytest.mark.parametrize(
    ("code", "ada", "actions", "celerity"),
    [
        ("whole_round", {}, [AIM, DODGE], 0),
        ("already_aimed", {}, [AIM, AIM], 1),
        ("no_firearm", {"weapons": {}}, [AIM], 0),
    ],
)
def test_aiming_takes_a_round_and_a_firearm(code, ada, actions, celerity):
    scene(VAMPIRE | {"celerity": 1} | ada).refuses(code, "declare", "ada", actions=actions, celerity=celerity)


@pytest.mark.parametrize(("attacks", "dice"), [(1, 7), (2, 4)])
def test_accuracy_is_part_of_the_pool_that_is_split(attacks, dice):
    table = declare(scene(armed(accuracy=2)), *[blow("smg")] * attacks)
    table.act("ada")
    assert asked(table)[1] == dice


@pytest.mark.parametrize(("action", "dice"), [(blow(), 3), (feat("dexterity"), 1), (feat("strength"), 2)])
def test_an_armour_penalty_comes_off_dexterity_pools(action, dice):
    assert asked(begin(action, {"armour_penalty": 2}))[1] == dice
