"""What `auto` does, and what `choices` offers."""

import pytest

from support import d100
from support.d100 import PISTOL, RIFLE, STUBBER, SWORD, attack, gunner, swordsman

pytestmark = pytest.mark.usefixtures("either_revision")

PEWS = {"label": "pews", "at": [0, 3], "cover": 4}


def fight(*given, options=None, **others):
    plain = {"default_tactics": "plain"} if d100.REVISION > 1 else {}
    return d100.fight(*given, options=plain | (options or {}), **others)


def done(table, actor="ada"):
    return [event["action"]["action"] for event in table.events("acted") if event["actor"] == actor]


def offered(table):
    return {choice.get("action") for choice in table.fight.choices("ada")} - {None}


@pytest.mark.parametrize(
    ("ada", "metres", "actions"),
    [
        (swordsman(), 1, ["standard_attack"]),
        (swordsman(), 3, ["move", "standard_attack"]),
        (swordsman(), 10, ["charge"]),
        (swordsman(), 30, ["run"]),
        (gunner(), 30, ["standard_attack"]),
        (gunner(state={"ammo": {"gun": 0}}), 30, ["reload"]),
        (gunner(state={"jammed": ["gun"]}), 30, ["unjam"]),
        (gunner(gun=RIFLE | {"stowed": True}), 30, ["ready", "standard_attack"]),
        (swordsman(state={"conditions": ["prone"]}), 1, ["stand", "standard_attack"]),
        (gunner(state={"conditions": ["pinned"]}, cover=4), 30, ["standard_attack"]),
    ],
)
def test_auto_closes_in_and_attacks_rolling_by_seed(ada, metres, actions):
    table = fight(ada | {"at": [0, 0]}, {"at": [metres, 0]})
    table.give("auto", "ada")
    assert (done(table), table.waiting) == (actions, [("turn", "bo")])


def test_auto_drops_somebody_pinned_where_there_is_no_cover_or_from_revision_2_runs(either_revision):
    table = fight(gunner(state={"conditions": ["pinned"]}, at=[0, 0]), {"at": [30, 0]})
    table.give("auto", "ada")
    assert done(table) == {1: ["drop_prone"], 3: ["move"]}[either_revision]


def test_auto_takes_the_pinned_to_cover():
    table = fight({"at": [0, 0], "state": {"conditions": ["pinned"]}})
    table.give("describe", features=[PEWS])
    table.give("auto", "ada")
    assert (table["ada"]["at"], table["ada"]["cover"]) == ([0, 3], 4)


@pytest.mark.parametrize(("orders", "target"), [({}, "cy"), ({"targets": ["bo"]}, "bo")])
def test_auto_attacks_the_preferred_foe_or_else_the_nearest(orders, target):
    table = fight(gunner(at=[0, 0], orders=orders), {"at": [30, 0]}, cy={"at": [10, 0]})
    table.give("auto", "ada")
    assert table.events("acted")[0]["action"]["target"] == target


def test_auto_ends_the_turn_with_no_foe_in_sight():
    table = fight(gunner(), {"hidden": True})
    table.give("auto", "ada")
    assert (done(table), table.waiting) == ([], [("turn", "bo")])


def test_auto_struggles_out_of_a_hold():
    table = fight()
    attack(table, 45, grab=True)
    table.give("end_turn", "ada")
    table.give("auto", "bo")
    assert table.events("acted")[-1]["action"]["move"] == "break"


@pytest.mark.parametrize(
    ("bo", "actions"),
    [({"at": [1, 0]}, ["standard_attack"]), ({"at": [3, 0]}, ["move", "standard_attack"]), ({"hidden": True}, [])],
)
def test_in_passes_auto_declares_a_whole_turn(bo, actions):
    table = fight(swordsman(at=[0, 0]), bo, options={"order": "passes"})
    table.give("auto", "ada")
    assert [each["action"] for each in table["ada"]["declared"]] == actions


def test_a_shooter_is_offered_fire_and_no_melee():
    table = fight(gunner(at=[0, 0], cover=2, state={"ammo": {"gun": 9}}), {"at": [15, 0]})
    table.give("describe", features=[PEWS])
    assert offered(table) - {"hide", "search"} == {
        *("standard_attack", "guarded_attack", "called_shot", "semi_auto", "full_auto", "overwatch"),
        *("suppressing_fire", "move", "run", "tactical_advance", "jump", "drop_prone", "reload"),
        *("aim", "defensive_stance", "use_skill", "stand", "disengage", "ready"),
    }


def test_somebody_in_melee_is_offered_its_actions():
    table = fight(swordsman(at=[0, 0]), {"at": [1, 0]})
    assert offered(table) >= {"all_out_attack", "stun", "feint", "manoeuvre", "knock_down", "disengage"}


def test_somebody_in_a_hold_is_offered_only_its_moves():
    table = fight()
    attack(table, 45, grab=True)
    table.next_round()
    moves = [choice["move"] for choice in table.fight.choices("ada") if choice["do"] == "act"]
    assert moves == ["damage", "throw", "push", "release"]


@pytest.mark.parametrize("order", ["turns", "passes"])
def test_every_choice_is_accepted(order):
    weapons = {"pistol": PISTOL, "stubber": STUBBER, "sword": SWORD | {"stowed": True}}
    powers = {"ward": {}, "bolt": {"offensive": True, "damage": "1d10"}}
    table = fight({"weapons": weapons, "powers": powers, "psy_rating": 2}, options={"order": order})
    choices, before = table.fight.choices("ada"), table.fight.state
    for choice in choices:
        table.fight.submit(choice)
        table.fight.undo()
    assert (len(choices) > 20, table.fight.state) == (True, before)
