"""What the tutorial's game gets from the defaults of `Ruleset`, and what the shared types let it have of its own."""

import pytest

from support.importing import imported
from support.plugins import duel, game
from support.table import Table
from turnlog.engine import Encounter, Refused
from turnlog.engine.ruleset import Formula, Ruleset, formula
from turnlog.replays import audit, simulate


@pytest.fixture
def table(d20):
    table = Table("d20", rolls="seeded", descriptions=False)
    table.join("a", "a", {"skill": 9, "specials": {"quaff": {"heal": 2}}}, orders={"react": "defend"})
    table.join("b", "b", {"skill": 0}, initiative=-1, orders={"react": "defend"})
    table.give("start")
    return table


def test_its_choices_are_its_actions_at_each_foe_and_the_engines_own(table):
    offered = [(choice.get("action", choice["do"]), choice.get("target")) for choice in table.fight.choices("a")]
    assert set(offered) == {("strike", "b"), ("taunt", "b"), ("special", None), ("delay", None), ("end_turn", None)}


def test_auto_plays_it_to_the_end_and_the_better_fighter_wins_more(table):
    forecast = simulate(table.fight, 40, workers=1)
    assert forecast.undecided.count == 0 and forecast.wins["a"].low > 0.5


def test_apply_deals_plain_damage_and_a_free_special_keeps_the_turn(table):
    table.give("apply", targets=["a", "b"], reason="falling rocks", damage=3)
    table.act("a", "quaff")
    assert (table["a"]["damage"], table["b"]["damage"], table.waiting) == (1, 3, [("turn", "a")])
    assert audit(table.fight).ok


def test_a_game_without_tests_refuses_one():
    duel(game(passes=Ruleset.passes)).refuses("no_tests", "apply", targets=["a"], reason="gas", test={"traits": ["x"]})


@pytest.fixture
def typed(d20):
    table = Table("d20", rolls="table", descriptions=False, revision=None)
    wind = {"takes": "bonus", "heal": "1d4+1d6+1"}
    table.join("a", "a", {"weapon_dice": "1d8+2d6", "specials": {"wind": wind}}, initiative=9, state={"damage": 9})
    table.join("b", "b", {"hp": 40, "saves": {"dex": 2}}, initiative=1, orders={"react": "never"})
    table.give("start")
    return table


def rolls(table, actor, *throws):
    for faces in throws:
        table.give("roll", actor=actor, faces=faces)


@pytest.mark.parametrize(("face", "damage"), [(13, 0), (12, 5 + 3 + 4)])
def test_a_saving_throw_against_dc_15_spares_its_maker_mixed_dice(typed, face, damage):
    typed.give("apply", targets=["b"], reason="fire", test={"traits": ["dex"], "difficulty": 15}, damage="1d8+2d6")
    rolls(typed, "b", [face], *[[5], [3, 4]] * bool(damage))
    assert typed["b"]["damage"] == damage and audit(typed.fight).ok


def test_a_turn_holds_one_action_and_one_bonus_action(typed):
    typed.act("a", "strike", target="b")
    rolls(typed, "a", [20], [8], [1, 2])
    typed.refuses("spent", "act", actor="a", action="taunt", target="b")
    typed.act("a", "wind")
    rolls(typed, "a", [2], [3])
    assert (typed["a"]["damage"], typed["b"]["damage"], typed.waiting) == (3, 11, [("turn", "b")])


@pytest.mark.parametrize(
    ("rules", "sheet", "says"),
    [
        ("d20", {"specials": {"x": {"takes": "swift"}}}, "bonus"),
        ("pool", {"specials": {"x": {"takes": "bonus"}}}, "half"),
        ("pool", {"specials": {"x": {"test": {"traits": ["wits"], "difficulty": 15}}}}, "2 to 10"),
        ("pool", {"specials": {"x": {"test": {"traits": ["wits"], "difficulty": 1}}}}, "2 to 10"),
        ("d100", {"specials": {"x": {"test": {"traits": ["ag"], "difficulty": 15}}}}, "with a `bonus`"),
        ("pool", {"specials": {"x": {"damage": "1d10+2d6"}}}, "one kind of die"),
        ("d100", {"specials": {"x": {"damage": "1d10+2d6"}}}, "one kind of die"),
        ("d100", {"weapons": {"x": {"damage": "1d10+1d5"}}}, "one kind of die"),
        ("d100", {"powers": {"x": {"damage": "1d10+1d5"}}}, "one kind of die"),
    ],
)
def test_a_game_refuses_a_sheet_with_what_only_another_has(d20, rules, sheet, says):
    with pytest.raises(Refused, match=says):
        Encounter.create(rules).submit({"do": "join", "id": "a", "side": "a", "sheet": sheet})


def test_a_formula_of_one_kind_unpacks_and_a_mixed_one_never_drops_a_die():
    assert [*formula("1d6 + 2d6 − 1")] == [3, 6, -1] and formula("4") == Formula(0, 10, 4)
    mixed = formula("1d8+3+2d6")
    assert (mixed.kinds, mixed.plus) == (((1, 8), (2, 6)), 3)
    for use in (tuple, lambda each: each.dice, lambda each: each.sides, lambda each: each[0]):
        with pytest.raises(Refused, match="one kind of die"):
            use(mixed)
    for text in ("1d8-1d4", "1d8+", "60d6+60d8", "1d8+1d1", ""):
        with pytest.raises(ValueError):
            formula(text)


@pytest.mark.parametrize(
    "text",
    [
        "Name;Armor Class;Hit Points;To hit;Damage;Dex save\nOgre;11;59;+6;1d8+2d6;-1",
        "Ogre\nArmor Class 11\nHit Points 59\nTo hit: +6\nDamage: 1d8+2d6\nDex save: -1",
    ],
)
def test_its_own_headings_tell_its_roster_from_the_other_games(d20, text):
    (join,), notes = imported(text)
    assert join["sheet"] == {"ac": 11, "hp": 59, "skill": 6, "weapon_dice": "1d8+2d6", "saves": {"dex": -1}}
    assert not notes
