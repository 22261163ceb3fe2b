"""Where revision 2 corrects revision 1. The other files hold what both share."""

import pytest

from support.d100 import MISS, PISTOL, STUBBER, attack, contest, earliest, fight, gunner, having, needed, rule, wary

HERE = {"at": [0, 0]}
PINNED = having("pinned")


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("charge", {"target": "bo"}),
        ("run", {"to": [0, 2]}),
        ("jump", {}),
        ("tactical_advance", {"to": [0, 2], "cover": 2}),
    ],
)
def test_the_prone_do_not_charge_run_jump_or_advance(action, fields):
    ada = HERE | having("prone") | {"cover": 2}
    fight(ada, {"at": [5, 0]}).refuses("prone", "act", "ada", action=action, **fields)
    earliest(ada, {"at": [5, 0]}).act("ada", action, **fields)


@pytest.mark.parametrize(("agility", "half", "full"), [(40, 2, 4), (30, 2, 4), (50, 3, 6)])
def test_the_prone_move_at_half_their_rate_rounded_up(agility, half, full):
    table = fight(HERE | having("prone") | {"ag": agility})
    table.refuses("too_far", "act", "ada", action="move", to=[full + 1, 0])
    table.act("ada", "move", to=[half, 0])
    assert table["ada"]["halves"] == 1
    table.fight.undo()
    table.act("ada", "move", to=[half + 1, 0])
    assert table["ada"]["halves"] == 0


def test_the_upright_cannot_stand_up_but_may_mount():
    table = fight()
    table.refuses("already_up", "act", "ada", action="stand")
    table.act("ada", "stand", how="mount")


@pytest.mark.parametrize(("to", "needs"), [([0, 0], 40), ([0, 1], 50)])
def test_a_move_of_no_metres_earns_no_momentum(to, needs):
    table = fight(HERE, {"at": [1, 0]})
    table.act("ada", "move", to=to)
    table.act("ada", "knock_down", target="bo")
    assert needed(table) == needs


def test_a_run_of_no_metres_makes_nobody_harder_to_shoot():
    table = fight({}, gunner())
    table.act("ada", "run", metres=0)
    attack(table, MISS, by="bo", target="ada", needs=50)


def test_nobody_charges_a_foe_with_whom_they_are_engaged():
    placed = fight(HERE, {"at": [1, 0]})
    placed.refuses("no_run_up", "act", "ada", action="charge", target="bo", path=[[-3, 0]])
    unplaced = fight()
    attack(unplaced, MISS, end=True)
    unplaced.refuses("no_run_up", "act", "bo", action="charge", target="ada")


@pytest.mark.parametrize(("action", "needs"), [("feint", 20), ("manoeuvre", 20), ("knock_down", 40)])
def test_a_defensive_stance_hinders_a_foes_opposed_weapon_skill(action, needs):
    table = fight()
    table.act("ada", "defensive_stance")
    table.act("bo", action, target="ada")
    assert needed(table, "bo") == needs


def test_a_pistol_gets_no_range_modifier_against_the_foe_it_is_engaged_with():
    attack(fight(gunner(gun=PISTOL) | HERE, {"at": [1, 0]}), MISS, needs=50)


@pytest.mark.parametrize(
    ("bo", "ann", "needs"), [({}, {}, 30), ({}, having("stunned"), 50), (having("stunned"), {}, 70)]
)
def test_a_melee_with_a_stunned_party_does_not_hinder_a_shot(bo, ann, needs):
    attack(fight(gunner(at=[0, 0]), {"at": [30, 0]} | bo, ann={"at": [31, 0]} | ann), MISS, needs=needs)


def watched(watcher=None, mode="semi", **others):
    """Bo sets out across Ada's zone."""
    table = fight(wary(gunner(at=[0, 0])) | (watcher or {}), {"at": [10, 7], "player": "ben"}, **others)
    table.act("ada", "overwatch", mode=mode, toward=[10, 0])
    table.act("bo", "move", to=[10, 0])
    return table


def test_an_overwatch_burst_makes_every_foe_in_the_zone_test_at_once():
    table = watched(cy={"at": [20, 0]}, di={"at": [0, 20]})
    table.react("ada", "fire")
    table.roll("ada", "attack", MISS)
    assert table.waiting == [("roll", "bo"), ("roll", "cy")]
    table.roll("cy", "pinning", 41, needs=40)
    table.roll("bo", "pinning", 40)
    assert [(table[id]["conditions"], table[id]["at"]) for id in ("bo", "cy")] == [([], [10, 0]), (["pinned"], [20, 0])]


def test_a_hidden_watcher_who_holds_fire_does_not_split_the_move():
    table = watched({"hidden": True})
    table.give("decline", "ada")
    assert [(each["at"], each["metres"]) for each in table.events("moved")] == [([10, 0], 7)]


def test_a_hidden_watcher_who_fires_does_so_at_the_edge_of_the_zone():
    table = watched({"hidden": True})
    assert table["bo"]["at"] == [10, 7]
    table.react("ada", "fire")
    assert table["bo"]["at"] == [10, 4]


def test_a_watcher_in_plain_sight_is_asked_with_the_mover_at_the_edge():
    assert watched()["bo"]["at"] == [10, 4]


def test_a_watch_that_will_not_fire_does_not_split_the_move():
    assert len(watched({"orders": {"react": "never"}}).events("moved")) == 1


def test_suppression_pins_the_hidden_but_neither_counts_nor_hits_them():
    table = fight(gunner(at=[0, 0]), {"at": [10, 0]}, cy={"at": [12, 0], "hidden": True})
    table.act("ada", "suppressing_fire", mode="full", toward=[10, 0])
    table.roll("cy", "pinning", 90)
    table.roll("bo", "pinning", 5)
    table.roll("ada", "attack", 20)
    table.roll("ada", "damage", 5)
    assert (table["bo"]["damage"], table["cy"]["damage"], table["cy"]["conditions"]) == (4, 0, ["pinned"])


def test_the_engaged_do_not_test_against_pinning():
    table = fight(gunner(at=[0, 0]), {"at": [10, 0]}, ann={"at": [11, 0]})
    table.act("ada", "suppressing_fire", mode="full", targets=["bo"])
    assert table.prompt("roll", "ada")["purpose"] == "attack"


@pytest.mark.parametrize(("ada", "bo"), [(HERE, {"at": [6, 0]}), ({}, {})])
def test_being_engaged_ends_pinning(ada, bo):
    table = fight(ada, bo | PINNED)
    table.act("ada", "charge", target="bo")
    assert "pinned" not in table["bo"]["conditions"]


def pinned_in_the_open(*features):
    """At Bo's turn, 10 m from Ada, who has pinned him. Ann is nearer, on his other side."""
    table = fight(gunner(at=[0, 0]), {"at": [10, 0]}, ann={"at": [16, 0]})
    table.give("describe", features=[{"label": "wall", "at": at, "cover": 4} for at in features])
    table.act("ada", "suppressing_fire", mode="full", targets=["bo"])
    table.roll("bo", "pinning", 90)
    table.roll("ada", "attack", MISS)
    return table


@pytest.mark.parametrize(
    ("features", "allowed", "refused"), [([[10, 20]], [10, 4], [14, 0]), ([], [13, 0], [7, 0])], ids=["cover", "none"]
)
def test_the_pinned_in_the_open_make_for_cover_or_else_away_from_the_shooter(features, allowed, refused):
    table = pinned_in_the_open(*features)
    table.refuses("pinned", "act", "bo", action="move", to=refused)
    table.act("bo", "move", to=allowed)
    assert (table["bo"]["at"], table["bo"]["conditions"]) == (allowed, ["pinned"])


def test_the_pinned_do_not_stop_short_of_cover_that_they_can_reach():
    pinned_in_the_open([10, 4]).refuses("pinned", "act", "bo", action="move", to=[10, 2])


@pytest.mark.parametrize(("cover", "conditions"), [(0, ["pinned", "prone"]), (4, ["pinned"])])
def test_the_pinned_who_end_their_turn_in_the_open_without_moving_drop_prone(cover, conditions):
    table = fight(PINNED | {"cover": cover})
    table.give("end_turn", "ada")
    assert table["ada"]["conditions"] == conditions


def test_auto_takes_the_pinned_toward_cover_that_is_out_of_reach():
    table = pinned_in_the_open([10, 20])
    table.give("auto", "bo")
    assert table["bo"]["at"] == [10, 4]


def test_letting_go_is_free():
    table = fight()
    attack(table, 20, grab=True)
    table.act("ada", "grapple", move="release")
    assert (table["ada"]["halves"], "grappled" in table["bo"]["conditions"]) == (1, False)


@pytest.mark.parametrize(("rules", "needs"), [(fight, 25), (earliest, 55)])
def test_a_modifier_labelled_braced_does_not_brace(rules, needs):
    table = rules(gunner(gun=STUBBER))
    rule(table, "ada", modifiers=[{"label": "braced", "bonus": 5}])
    attack(table, MISS, needs=needs)


@pytest.mark.parametrize(("unnatural", "roll", "degrees"), [(0, 40, 1), (1, 40, 2), (3, 30, 4), (4, 40, 3), (4, 41, 1)])
def test_a_passed_test_gains_half_the_unnatural_in_degrees(unnatural, roll, degrees):
    table = fight({"unnatural": {"ag": unnatural, "s": 9}})
    table.act("ada", "use_skill", skill="dodge", characteristic="ag")
    table.roll("ada", "skill", roll)
    assert table.events("rolled")[-1]["result"] == degrees


def test_a_tie_in_a_contest_goes_to_the_bonus_as_it_is_now():
    table = fight({"ws": 30} | having("frenzied"), {"ws": 39})
    contest(table, "feint", 38, 37)
    assert table.events("opposed")[-1]["winner"] == "ada"
