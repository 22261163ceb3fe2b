"""The exact chance of a pool, against a count of every way that the dice can fall."""

from fractions import Fraction
from itertools import product

import pytest

from support.pool import begin, blow, feat, scene, score
from turnlog.engine.rules.pool import Pool

FACES = range(1, 11)


def chance_of_last_roll(table):
    rolls = [event for entry in table.fight.entries for event in entry.events if event.tag == "rolled"]
    return Pool().chance(rolls[-1], table.fight.state.options)


def counted(dice, difficulty, *, tens=None, ones_cancel=True):
    chance = Fraction()
    for faces in product(FACES, repeat=dice):
        net = sum(face >= difficulty for face in faces) - ones_cancel * faces.count(1)
        net += faces.count(10) if tens == "double" else 0
        seconds = list(product(FACES, repeat=faces.count(10) if tens == "reroll" else 0))
        good = sum(net + sum(face >= difficulty for face in second) > 0 for second in seconds)
        chance += Fraction(good, len(seconds))
    return chance / 10**dice


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
@pytest.mark.parametrize("difficulty", [2, 6, 10])
@pytest.mark.parametrize("tens", [None, "reroll", "double"])
def test_the_chance_of_a_success_is_exact(dice, difficulty, tens):
    action = feat(difficulty=difficulty, specialty=bool(tens))
    table = begin(action, {"dexterity": dice}, specialty=tens or "reroll")
    score(table, "ada", "feat", 0)
    assert chance_of_last_roll(table) == counted(dice, difficulty, tens=tens)


@pytest.mark.parametrize("ones_cancel", [False, True])
def test_the_chance_of_damage_follows_the_option_for_its_1s(ones_cancel):
    table = begin(blow("knife"), ones_on_damage=ones_cancel)
    score(table, "ada", "attack", 1)
    score(table, "ada", "damage", 0)
    assert chance_of_last_roll(table) == counted(3, 6, ones_cancel=ones_cancel)


def test_with_willpower_success_is_certain():
    table = begin(feat(willpower=True), {"willpower": 1})
    score(table, "ada", "feat", 0)
    assert chance_of_last_roll(table) == 1


def test_a_specialtys_second_roll_has_no_chance_of_its_own():
    table = begin(feat(specialty=True))
    table.roll("ada", "feat", 10, 2, 2)
    table.roll("ada", "specialty", 2)
    assert chance_of_last_roll(table) is None


def test_a_roll_without_a_difficulty_has_no_chance():
    table = scene({"initiative": None}, options={"edition": "v20"})
    table.roll("ada", "initiative", 5)
    assert chance_of_last_roll(table) is None
