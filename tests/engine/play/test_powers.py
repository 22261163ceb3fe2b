"""The language of powers, and the conditions that have rules in every game."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from support import d100, pool
from support.ground import among, seen, wall
from support.table import Table
from turnlog.engine import Refused
from turnlog.engine.rules.pool.disciplines import _read
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events.expressions import expression
from turnlog.replays import audit, narrate
from turnlog.table import menu

HERE, THERE = {"at": [0, 0]}, {"at": [5, 0]}


def caster(bo=THERE, options=None, **special):
    """Ada has the special `it`."""
    others = special.pop("others", {})
    return d100.fight(
        HERE | {"specials": {"it": special}, "player": "ann", "fate": 2, "orders": {"reroll": "never"}},
        bo,
        options=options,
        **others,
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2+3*wpb", 14),
        ("(2+3)*4", 20),
        ("wpb/8", 1),
        ("wpb/9", 0),
        ("7/0+1", 1),
        ("max(1, target.tb-9, 2)", 2),
        ("-tb+9", 5),
    ],
)
def test_a_formula_is_arithmetic_on_both_sheets_with_halves_rounded_up(text, value):
    table = caster(damage={"amount": text, "direct": True})
    table.act("ada", "it", target="bo")
    assert table["bo"]["damage"] == value


@settings(max_examples=400, phases=[Phase.generate])
@given(
    st.lists(st.sampled_from([*"()+-*/,.d ", "1", "99", "d10", "min", "wp", "target.", "²", "é", "__"]), max_size=14)
)
def test_any_text_is_a_formula_or_is_refused(pieces):
    try:
        node = expression("".join(pieces))
    except ValueError:
        return
    assert list(expression(node.text).names()) == list(node.names())


@pytest.mark.parametrize(
    "text", ["(" * 9 + "1+1" + ")" * 9, "1+" * 60 + "1", "100d10+wp", "__import__('os')", "wp+", "2d10"]
)
def test_a_formula_past_the_limits_is_refused(text):
    Table("d100").refuses("malformed", "join", id="a", side="a", sheet={"specials": {"it": {"range": text}}})


def test_a_name_that_the_game_lacks_is_refused_with_the_sheet():
    sheet = {"specials": {"it": {"damage": "1d10+wpbb"}}}
    assert "Did you mean 'wpb'?" in Table("d100").refuses("malformed", "join", id="a", side="a", sheet=sheet)


def test_each_name_is_a_term_as_secret_as_its_sheet():
    table = caster(damage={"amount": "1d10+wpb+target.sb", "direct": True})
    table.act("ada", "it", target="bo")
    table.roll("ada", "damage", 3)
    (told,) = [each for each in table.fight.seat("ann").feed()[-1]["events"] if each["type"] == "damaged"]
    assert [(each["label"], each["value"]) for each in told["terms"]] == [("dice", 3), ("wpb", 4), ("unseen", 4)]


def test_an_opposed_power_counts_the_margin_for_each_target_and_every_outcome_that_fits():
    outcomes = [
        {"from": 1, "effect": {"add": ["held"]}},
        {"from": 3, "push": "successes", "self": {"change": {"fatigue": 1}}},
    ]
    table = caster(test={"traits": ["wp"], "against": ["t"]}, outcomes=outcomes, others={"cy": {"at": [0, 5]}})
    table.act("ada", "it", targets=["bo", "cy"])
    table.roll("ada", "test", 10)
    table.roll("bo", "resist", 20)
    table.roll("cy", "resist", 90)
    assert [(table[id]["conditions"], table[id]["at"]) for id in ("bo", "cy")] == [
        (["held"], [5, 0]),
        (["held"], [0, 9]),
    ]
    assert table["ada"]["fatigue"] == 1


def test_an_area_is_stopped_by_walls_and_a_power_by_range_eyes_and_uses():
    special = {"range": 6, "area": {"blast": 3}, "uses": {"round": 1}, "effect": {"add": ["prone"]}}
    others = {"cy": {"at": [5, 2]}, "di": {"at": [5, -2]}}
    table = among([wall("w", (-50, 150), (900, 150))], (0, 0), (5, 0), own={"specials": {"it": special}}, others=others)
    table.refuses("out_of_range", "act", "ada", action="it", at=[7, 0])
    table.act("ada", "it", at=[5, 0])
    assert [id for id, each in table.view["combatants"].items() if each["conditions"]] == ["bo", "di"]
    table.refuses("used_up", "act", "ada", action="it", target="bo")
    table.next_round()
    table.act("ada", "it", target="bo")
    caster(THERE | d100.having("blinded"), eyes=True).refuses("no_eye_contact", "act", "ada", action="it", target="bo")


def test_a_sustained_power_is_paid_for_each_turn_and_ends_with_all_that_it_brought():
    table = caster(
        sustain={"takes": "half", "cost": {"fate": 1}},
        effect={"add": ["held"]},
        self={"effect": {"grants": {"ws": 70}}},
    )
    table.act("ada", "it", target="bo")
    for fate in (1, 0):
        table.next_round()
        assert (table["ada"]["fate"], table["ada"]["halves"], table["ada"]["sheet"]["ws"]) == (fate, 1, 70)
    assert table.fight.roster(party=True)[0]["sheet"]["ws"] == 40
    table.next_round()
    assert (table["ada"]["sheet"]["ws"], table["bo"]["conditions"]) == (40, []) and audit(table.fight).ok


def test_grants_that_overlap_come_off_in_any_order():
    def power(talent, ws):
        return {"sustain": {}, "self": {"effect": {"grants": {"talents": [talent], "ws": ws}}}}

    table = d100.fight({"talents": ["hardy"], "specials": {"a": power("fearless", 50), "b": power("sturdy", 60)}})
    for name in "aba":
        table.act("ada", name)
    assert (table["ada"]["sheet"]["talents"], table["ada"]["sheet"]["ws"]) == (["hardy", "sturdy", "fearless"], 50)
    table.act("ada", "drop", name="b")
    table.act("ada", "drop")
    assert (table["ada"]["sheet"]["talents"], table["ada"]["sheet"]["ws"]) == (["hardy"], 40)
    table.refuses("nothing_to_drop", "act", "ada", action="drop")


def test_a_drop_can_be_declared_and_takes_no_time():
    table = caster({"at": [1, 0]}, {"order": "passes"}, sustain={}, effect={"add": ["warded"]})
    table.declare("ada", {"action": "it"}, {"action": "drop"}, {"action": "all_out_attack", "target": "bo"})
    table.declare("bo")
    table.act("ada")
    assert table["ada"]["conditions"] == ["warded"]
    table.act("ada")
    assert (table["ada"]["conditions"], table["ada"]["halves"]) == ([], 2)
    table.act("ada")
    table.prompt("roll", "ada")
    assert audit(table.fight).ok


@pytest.mark.parametrize("how", ["falls", "leaves"])
def test_what_is_summoned_and_conjured_goes_with_its_maker(how):
    imps = {"name": "Imp", "count": 2, "sheet": {"ws": "=wp+1"}}
    table = caster(summon=imps, ground={"dark": 2}, sustain={})
    table.act("ada", "it", at=[5, 0])
    assert seen(table) == {"ada", "ada_imp1", "ada_imp2"} and table["ada_imp1"]["sheet"]["ws"] == 41
    d100.rule(table, "ada", add=["down"]) if how == "falls" else table.give("leave", "ada")
    assert "ada_imp1" not in table.view["combatants"] and table.fight.ground()["lamps"] == []
    assert audit(table.fight).ok


def test_a_barrage_is_located_and_dodged_as_shots_are():
    powers = {"smite": {"damage": "1d10+pr", "hits": "barrage", "range": "10*pr"}}
    table = d100.fight(
        HERE | {"psy_rating": 2, "powers": powers}, d100.wary({"at": [25, 0]}), options={"edition": "dh2"}
    )
    table.refuses("out_of_range", "act", "ada", action="focus_power", power="smite", target="bo")
    table.refuses("pushed_too_far", "act", "ada", action="focus_power", power="smite", target="bo", rating=5)
    table.act("ada", "focus_power", power="smite", target="bo", rating=3)
    table.roll("ada", "focus", 11, needs=30)  # doubles, on which a bound psyker who pushes stirs nothing
    assert d100.hits(table) == [("bo", 2)]
    table.give("decline", "bo")
    table.roll("ada", "damage", 5)
    assert d100.terms(table, "damaged")["pr"] == 3


@pytest.mark.parametrize(("kind", "rating", "row"), [("bound", 3, 70), ("unbound", 3, 75), ("daemonic", 4, 100)])
def test_a_push_in_dh2_stirs_the_warp_and_from_75_brings_perils(kind, rating, row):
    options = {"edition": "dh2", "perils": [{"row": 1, "to": 100, "change": {"corruption": "1d5"}}]}
    table = d100.fight({"psy_rating": 2, "psyker_class": kind, "powers": {"ward": {}}}, options=options)
    table.act("ada", "focus_power", power="ward", rating=rating)
    table.roll("ada", "focus", 12)
    table.roll("ada", "phenomena", 70)
    assert table.events("phenomena")[-1]["row"] == row
    if row >= 75:
        table.roll("ada", "perils", 5)
        table.roll("ada", "amount", 4)
    assert table["ada"]["corruption"] == 4 * (row >= 75)


def test_a_failed_test_of_fear_rolls_on_the_table_of_shock_whose_rows_have_two_branches():
    outcomes = [{"to": 0, "effect": {"add": ["unconscious"], "rounds": "1d5"}}, {"from": 1, "change": {"insanity": 1}}]
    table = d100.fight(
        {},
        {"traits": ["fear 1"]},
        options={"shock": [{"row": 50, "to": 200, "test": {"traits": ["t"]}, "outcomes": outcomes}]},
    )
    for purpose, face in (("fear", 65), ("shock", 20), ("test", 99), ("amount", 2)):
        table.roll("ada", purpose, face)
    assert (table["ada"]["conditions"], table.waiting) == (["unconscious"], [("turn", "bo")])


def test_the_helpless_are_hit_with_no_roll_and_for_twice_the_dice():
    table = d100.fight(d100.swordsman(), d100.wary(d100.having("helpless")))
    table.act("ada", "standard_attack", target="bo")
    table.roll("ada", "damage", 4, 5)
    assert d100.locations(table) == ["body"]


def test_the_blinded_the_held_and_the_fleeing_are_kept_from_what_they_cannot_do():
    d100.fight(d100.gunner(**HERE) | d100.having("blinded"), THERE).refuses(
        "no_sight", "act", "ada", action="standard_attack", target="bo"
    )
    d100.fight(HERE | d100.having("held"), THERE).refuses("held", "act", "ada", action="move", to=[1, 0])
    table = d100.fight(d100.gunner(**HERE) | d100.having("fleeing", "bleeding"), THERE)
    table.refuses("fleeing", "act", "ada", action="move", to=[1, 0])
    table.give("auto", "ada")
    assert table["ada"]["at"][0] < -15 and table["ada"]["fatigue"] == 1


def test_the_controlled_are_played_from_the_controllers_seat_which_learns_no_more():
    table = caster(takes="full", effect={"add": ["controlled"], "turns": 1}, others={"cy": {"at": [6, 0]}})
    table.act("ada", "it", target="bo")
    seat = table.fight.seat("ann")
    assert seat.view()["combatants"]["bo"]["controller"] == "ada" and "sheet" not in seat.view()["combatants"]["bo"]
    assert "standard_attack" in [each["name"] for each in menu(seat, "bo") if each["open"]]
    table.act("bo", "move", to=[5, 1], end=True, by="ann")
    table.refuses("not_yours", "end_turn", "bo", by="ann")


def test_in_d100_one_hides_out_of_view_and_is_searched_for():
    table = among([wall("screen", (150, -150), (150, 150))], (0, 5), (9, 0), own=d100.gunner(skills={"stealth": 0}))
    table.refuses("watched", "act", "ada", action="hide")
    d100.rule(table, "ada", set={"cover": 4})
    table.act("ada", "hide", end=True)
    table.roll("ada", "hide", 5)
    table.roll("bo", "resist", 50)
    table.act("bo", "search")
    table.roll("bo", "search", 5)
    assert table["ada"]["hidden"]
    table.roll("ada", "resist", 90)
    assert not table["ada"]["hidden"]


def test_an_earlier_revision_has_none_of_it():
    table = Table("d100", revision=2)
    for special in ({"range": 3}, {"damage": "wpb"}):
        table.refuses("malformed", "join", id="a", side="a", sheet={"specials": {"it": special}})
    old = d100.fight(d100.swordsman(), d100.having("unconscious"), options={"revision": 2})
    old.act("ada", "standard_attack", target="bo")
    assert old.prompt("roll", "ada")["purpose"] == "attack"


def test_dots_bring_powers_and_take_them_away_but_leave_ones_own():
    own = {"takes": "full", "heal": "1"}
    table = pool.scene(pool.VAMPIRE | {"dominate": 2, "specials": {"command": own}})
    assert table["ada"]["sheet"]["specials"].keys() == {"command", "mesmerize"}
    assert table.fight.roster()[0]["sheet"]["specials"].keys() == {"command"}
    pool.rule(table, "ada", sheet={"traits": {"dominate": 0}})
    assert table["ada"]["sheet"]["specials"] == {"command": own}


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["2e", "v20"])
def test_every_shipped_power_can_be_played_from_the_menu_and_is_told_in_words(edition):
    luck = random.Random(edition)
    for discipline, powers in _read("disciplines").items():
        for name in powers:
            ada = (
                pool.VAMPIRE
                | HERE
                | {discipline: 5, "generation": 7, "willpower": 8, "blood": 10, "cover": 1, "stealth": 1}
            )
            table = pool.scene(ada, {"at": [1, 0], "blood": 9}, options={"edition": edition, "declare_order": "free"})
            (offer,) = [each for each in menu(table.fight, "ada") if each["name"] == name]
            assert offer["open"] and "_" not in offer["label"], name
            table.fight.submit(offer["example"])
            table.declare("bo")
            table.act("ada")
            while (prompt := table.view["waiting"][0])["kind"] == "roll":
                table.give("roll", prompt["actor"], faces=[luck.randint(7, 10) for _ in range(prompt["count"])])
            assert not table.events("cut_short") and all(
                name not in narrate(table.fight, lang=lang) or "_" not in name for lang in LANGUAGES
            )


def test_fire_burns_by_its_size_is_soaked_by_fortitude_at_its_heat_and_goes_on():
    table = pool.scene(pool.VAMPIRE | {"fortitude": 1})
    table.give("apply", targets=["ada"], reason="petrol", hazard="fire", given={"size": 2, "heat": 9})
    table.roll("ada", "soak", 8, needs=9)
    assert (table["ada"]["aggravated"], table["ada"]["conditions"]) == (2, ["burning"])
    pool.declare(table)
    assert pool.asked(table) == ("soak", 1, 9)
    with pytest.raises(Refused, match="Did you mean 'frenzy'"):
        pool.scene().give("apply", targets=["ada"], reason="", hazard="frenzi")


def test_a_gentle_clinch_and_bite_do_no_harm_and_the_mortal_stops_struggling():
    table = pool.declare(pool.scene(pool.VAMPIRE), {"action": "clinch", "target": "bo", "gently": True})
    table.act("ada")
    pool.score(table, "ada", "attack", 2)
    table.give("describe")
    pool.declare(table, {"action": "bite", "gently": True}, {"action": "feed"})
    table.act("ada")
    pool.score(table, "ada", "attack", 1)
    table.act("ada")
    assert (table["bo"]["damage"], table["ada"]["blood"]) == (0, 8) and "helpless" in table["bo"]["conditions"]


def test_a_vampire_who_is_down_is_staked_with_no_roll_to_hit():
    table = pool.scene({"weapons": {"stake": {"damage": 1}}}, pool.VAMPIRE | {"state": {"damage": 7, "blood": 0}})
    pool.declare(table, pool.blow("stake", stake=True))
    table.act("ada")
    pool.score(table, "ada", "damage", 0)
    assert "staked" in table["bo"]["conditions"]
