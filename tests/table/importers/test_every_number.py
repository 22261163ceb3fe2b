"""Whatever changes a number in a Foundry system is carried over, or named in a note."""

import json
import random

import pytest

from support.importing import imported, item
from turnlog.engine import TurnlogError

PLACES = {"head": 1, "body": 4, "leftArm": 2, "rightArm": 2, "leftLeg": 3, "rightLeg": 3}
RATES = {"rateOfFire": {"single": 1, "burst": 2, "full": 5}, "clip": {"max": 20, "value": 10}}
GUN = {"class": "basic", "damage": "1d10+3", "penetration": "2", "range": 90, "reload": "Full", "weight": 4} | RATES
SOAK = {"bashing": 2, "lethal": 2, "aggravated": 0}


def heretic(system, characteristic, dodge, *items):
    names = ("weaponSkill", "strength", "agility", "influence")
    data = {
        "characteristics": {name: {"base": 30, "unnatural": 0, "cost": 100} | characteristic for name in names},
        "skills": {"dodge": {"advance": dodge}},
        "wounds": {"max": 12, "value": 5, "critical": 0},
        "fatigue": {"max": 6, "value": 0},
        "fate": {"max": 3, "value": 1},
        "psy": {"rating": 2, "sustained": 0},
        "size": 4,
        "insanity": 0,
        "corruption": 0,
        "added_later": 0,
    }
    return {"name": "Vey", "system": data, "items": list(items), "_stats": {"systemId": system}}


ACTORS = {
    "dark-heresy": heretic(
        "dark-heresy",
        {"advance": 5, "damage": 0},
        0,
        item("weapon", "Gun", **GUN, attack=0),
        item("armour", "Coat", part=PLACES, maxAgility=0),
        item(
            "psychicPower",
            "Spark",
            range="10",
            focusPower={"difficulty": 0},
            damage={"formula": "3", "penetration": "1"},
        ),
    ),
    "dark-heresy-2nd": heretic(
        "dark-heresy-2nd",
        {"advance": 1, "modifier": 0},
        1,
        item("weapon", "Gun", **GUN, attackBonus=0, special={"felling": 2}),
        item("weapon", "Frag", **{"class": "Thrown", "damage": "2d10", "range": 0, "penetration": 0, "attackBonus": 0})
        | {"flags": {"dark-heresy-2nd": {"nested": [item("attackSpecial", "Blast", level=3, enabled=True)]}}},
        item("armour", "Coat", armourPoints=PLACES, equipped=True, maxAgility=0),
        item("cybernetic", "Plate", armourPoints=PLACES, equipped=True, hasArmourPoints=True),
        item("trait", "Machine", level=2),
        item(
            "psychicPower",
            "Spark",
            range=10,
            damage=3,
            penetration=1,
            attackBonus=0,
            target={"bonus": 0, "opposedBonus": 0},
        ),
    ),
    "worldofdarkness": {
        "name": "Eva",
        "type": "Vampire",
        "system": {
            "attributes": {name: {"value": 3, "bonus": 0, "total": 3} for name in ("strength", "wits")}
            | {"dexterity": {"value": 4, "bonus": 0, "total": 3}},
            "abilities": {"brawl": {"value": 2}},
            "advantages": {
                "willpower": {"permanent": 6, "temporary": 4},
                "bloodpool": {"temporary": 8},
                "rage": {"permanent": 0, "temporary": 0, "bonus": 0},
                "virtues": {"courage": {"permanent": 3}},
            },
            "health": {"damage": SOAK, "hurt": {"value": 1, "total": 1, "penalty": -1}},
            "settings": {"soak": {kind: {"bonus": 0} for kind in SOAK}},
            "initiative": {"bonus": 0},
            "generation": "10",
            "generationmod": 0,
            "added_later": 0,
        },
        "items": [
            item("Power", "Celerity", type="wod.types.discipline", value=1),
            item("Trait", "Riding", type="wod.types.skillsecondability", value=1),
            item("Bonus", "Huge", type="health_buff", settingtype="bruised", value=1, isactive=True),
            item("Feature", "Quick", bonuslist=[{"type": "initiative_buff", "value": 1, "isactive": True}]),
            item("Armor", "Vest", isequipped=True, dexpenalty=-1, soak=SOAK | {"chimerical": {"lethal": 0}}),
            item(
                "Ranged Weapon",
                "Gun",
                attack={"attribute": "dexterity", "ability": "firearms", "accuracy": 0},
                damage={"bonus": 4, "type": "lethal"},
                difficulty=6,
                range=20,
                rate=3,
                clip={"max": 9, "value": 5},
                piercing=0,
                minstrength=0,
            ),
        ],
    },
}
# Prices and weights change no roll, Foundry works the limit of fatigue out again, and a single shot is there or not.
IDLE = {"cost", "weight", "fatigue.max", "rateOfFire.single"}


def leaves(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield from leaves(value, (*path, key)) if isinstance(value, dict | list) else [((*path, key), value)]


def changed(actor, path, value):
    part = actor = json.loads(json.dumps(actor))  # which also parts the tables that the fixture shares
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return actor


@pytest.mark.slow
@pytest.mark.parametrize("system", ACTORS)
def test_each_number_changes_the_sheet_or_the_notes(system):
    actor, silent = ACTORS[system], set()
    before = imported(actor)
    numbers = [(path, int(value)) for path, value in leaves(actor) if str(value).lstrip("-").isdigit()]
    for path, value in numbers:
        step = 10 if (system, path[-2:]) == ("dark-heresy", ("dodge", "advance")) else 1
        if imported(changed(actor, path, value + step)) == before:
            silent.add(path[-1] if path[-1] in IDLE else ".".join(map(str, path[-2:])))
    assert len(numbers) > 40 and silent - IDLE == set()


@pytest.mark.parametrize("system", ACTORS)
def test_a_wrong_value_anywhere_is_read_or_refused_by_name(system):
    rng, actor = random.Random(system), ACTORS[system]
    paths = [path[: rng.randint(1, len(path))] for path, _ in leaves(actor)]
    for path in rng.sample(paths, 50):
        try:
            imported(changed(actor, path, rng.choice([None, [], [[1]], {"a": {}}, "x", -7, 1.5, 10**12, True, "1/0"])))
        except TurnlogError as error:
            assert str(error).startswith("upload")
