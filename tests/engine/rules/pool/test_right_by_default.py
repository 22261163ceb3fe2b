"""What is left unsaid, or is misspelt, never gives a wrong result in silence."""

import pytest

from support.pool import asked, begin, blow, scene
from support.table import Table
from turnlog.replays import narrate

GUN = {"ability": "firearms", "damage": 4, "range": 10, "clip": 6}
ARMS = {
    "gun": GUN,
    "knife": {"damage": 1},
    "sword": {"damage": 3},
    "stake": {},
    "smg": GUN | {"damage": 1, "automatic": True},
}


def facing(metres, *names, ammo=None, **sheet):
    table = Table("pool")
    own = {"traits": {"melee": 2, "firearms": 2, "brawl": 4}, "weapons": {name: ARMS[name] for name in names}}
    table.join("x", "us", own | sheet, at=[0, 0], initiative=9, state={"ammo": ammo} if ammo else {})
    table.join("y", "them", {"traits": {"wits": 4, "courage": 3}}, at=[metres, 0], initiative=1)
    return table.open()


@pytest.mark.parametrize(
    ("metres", "carried", "more", "used"),
    [
        (15, ["gun", "sword"], {}, "gun"),
        (1, ["gun", "knife", "sword"], {}, "sword"),
        (1, ["gun"], {}, "gun"),
        (5, ["knife"], {}, "knife"),
        (25, ["gun", "knife"], {}, "knife"),
        (1, ["gun", "stake", "sword"], {"stake": True}, "stake"),
        (5, ["gun", "smg"], {"mode": "burst"}, "smg"),
        (1, ["gun"], {"weapon": "unarmed"}, "unarmed"),
        (1, [], {}, None),
    ],
)
def test_an_attack_that_names_no_weapon_uses_the_one_that_fits(metres, carried, more, used):
    table = facing(metres, *carried)
    table.declare("x", {"action": "attack", "target": "y", **more})
    assert table["x"]["plan"][0].get("weapon") == used


def test_an_empty_gun_is_refused_at_a_distance_and_gives_way_to_a_fist_within_reach():
    far, near = facing(8, "gun", ammo={"gun": 0}), facing(1, "gun", ammo={"gun": 0})
    for table in (far, near):
        table.declare("x", {"action": "attack", "target": "y"})
        table.declare("y")
    far.refuses("no_ammo", "act", "x")
    near.act("x")
    assert "X throws a punch at y" in narrate(near.fight)


def gaze(difficulty, *traits):
    return {
        "gaze": {"takes": "full", "test": {"traits": traits or ["charisma"], "by": "user", "difficulty": difficulty}}
    }


@pytest.mark.parametrize(("difficulty", "said"), [("wits+", "''"), ("witz", "'wits'?"), ("wits+corage", "'courage'?")])
def test_a_difficulty_that_names_no_trait_is_refused_with_the_sheet(difficulty, said):
    sheet = {"specials": gaze(difficulty)}
    assert said in Table("pool").refuses("unknown_trait", "join", id="x", side="us", sheet=sheet)


@pytest.mark.parametrize(("difficulty", "needed"), [("wits+courage", 7), ("Astuce + 2", 6), ("wits", 4)])
def test_a_difficulty_adds_up_the_targets_traits(difficulty, needed):
    table = facing(3, specials=gaze(difficulty))
    table.declare("x", {"action": "gaze", "target": "y"})
    table.declare("y")
    table.act("x")
    assert table.prompt("roll", "x")["threshold"] == needed


def test_a_pool_with_a_misspelt_trait_is_refused_and_one_with_a_trait_of_the_tables_own_is_not():
    table = facing(3)
    assert "'athletics'?" in table.refuses(
        "unknown_trait", "declare", "x", actions=[{"action": "feat", "traits": ["atletics"]}]
    )
    table.declare("x", {"action": "feat", "traits": ["wits", "kindred_lore"]})


@pytest.mark.parametrize("order", ["reverse", "free"])
@pytest.mark.parametrize(("extra", "first", "initiative"), [(0, "x", 10), (3, "y", 7)])
def test_celerity_spent_on_actions_adds_nothing_to_the_initiative(order, extra, first, initiative):
    table = Table("pool", edition="v20", declare_order=order)
    table.join("x", "us", {"kind": "vampire", "blood": 9, "traits": {"dexterity": 3, "celerity": 3}})
    table.join("y", "them", {"traits": {"dexterity": 3}})
    table.open()
    punches = [{"action": "attack", "target": "y"}] * (1 + extra)
    steps = [
        lambda: (table.roll("x", "initiative", 2), table.roll("y", "initiative", 4)),
        lambda: (table.declare("y", {"action": "stand"}), table.declare("x", *punches, celerity=extra)),
    ]
    for step in steps if order == "reverse" else reversed(steps):
        step()
    assert (table.view["order"][0], table["x"]["initiative"]) == (first, initiative)


@pytest.mark.parametrize(("levels", "most"), [(2, 29), (3, 14), (4, 14), (5, 3), (6, 1)])
def test_wounds_slow_a_runner(levels, most):
    table = scene({"at": [0, 0], "state": {"damage": levels}}, {"at": [0, 9]})
    table.refuses("too_far", "declare", "ada", actions=[{"action": "move", "to": [most + 1, 0]}])
    table.declare("ada", {"action": "move", "to": [most, 0]})


@pytest.mark.parametrize(("edition", "metres", "needs"), [("v20", 2, 4), ("v20", 3, 6), ("2e", 2, 6)])
def test_in_v20_a_shot_from_within_two_metres_is_easier(edition, metres, needs):
    table = begin(blow("pistol"), {"at": [0, 0]}, {"at": [metres, 0]}, edition=edition)
    assert asked(table)[2] == needs
