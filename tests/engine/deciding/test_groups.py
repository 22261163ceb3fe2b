import pytest

from support.scenes import BRAWLER, FEAT, GUARD, punch, swing
from support.table import Table


def against_a_mob(rules="d100", hero=None, **options):
    table, sheet = Table(rules, rolls="seeded", **options), GUARD | {"ws": 200} if rules == "d100" else BRAWLER
    table.join("mob", "mob", sheet, count=3, name="Thug", initiative=9)
    table.join("hero", "hero", sheet | ({"wounds": 500} if rules == "d100" else {}), initiative=1, **hero or {})
    return table.open()


def actors(table, kind):
    return [event["actor"] for event in table.events(kind)]


def test_a_group_has_one_initiative_roll_and_a_point_for_each():
    table = Table("d100")
    table.join("mob", "mob", GUARD, count=2, at=[[0, 0], [1, 0]], name="Thug")
    table.give("start")
    table.roll("mob1", "initiative", 3)
    assert [(table[id]["name"], table[id]["at"], table[id]["initiative"]) for id in table.view["order"]] == [
        ("Thug 1", [0, 0], 7),
        ("Thug 2", [1, 0], 7),
    ]


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("id_taken", {"id": "mob"}),
        ("id_taken", {"id": "mob2"}),
        ("id_taken", {"id": "hero", "count": 2}),
        ("id_taken", {"id": "new", "group": "hero"}),
        ("malformed", {"id": "new", "count": 2, "group": "mob"}),
        ("malformed", {"id": "new", "count": 3, "at": [[0, 0], [1, 1]]}),
        ("limit", {"id": "new", "count": 1000}),
        ("limit", {"id": "n" * 100, "count": 2}),
    ],
)
def test_a_join_that_would_confuse_ids_is_refused(code, fields):
    against_a_mob().refuses(code, "join", side="x", sheet={}, **fields)


def test_one_act_serves_the_whole_group_across_prompts():
    table = against_a_mob()
    table.act("mob", **swing("hero"))
    while table.waiting == [("react", "hero")]:
        table.give("decline", "hero")
    assert (actors(table, "acted"), table.waiting) == (["mob1", "mob2", "mob3"], [("turn", "hero")])


def test_a_groups_act_stops_at_the_member_for_whom_it_is_refused():
    table = against_a_mob(hero={"orders": {"react": "never"}})
    table.give("ruling", "mob2", reason="disarmed", sheet={"weapons": {"club": None}})
    table.act("mob", **swing("hero", weapon="club"))
    assert table.waiting == [("turn", "mob2")]


def test_a_group_delays_and_gives_up_together():
    table = against_a_mob()
    table.give("delay", "mob")
    assert table.waiting[-1] == ("held", "mob3") and len(table.waiting) == 4
    table.give("end_turn", "mob")
    assert table.waiting == [("turn", "hero")]


def test_a_group_is_no_single_target():
    table = against_a_mob()
    table.give("end_turn", "mob")
    assert "'mob1'" in table.refuses("group", "act", "hero", **swing("mob"))


def test_auto_stops_after_an_action_that_waited_and_goes_on_when_sent_again():
    table = against_a_mob()
    table.give("orders", "mob", orders={"tactics": "plain"})
    table.give("auto", "mob")
    table.refuses("action_open", "auto", "mob")
    table.give("decline", "hero")
    assert (actors(table, "acted"), table.waiting) == (["mob1"], [("turn", "mob1")])
    table.give("auto", "mob")
    assert (actors(table, "acted"), table.waiting) == (["mob1", "mob2"], [("react", "hero")])


def test_auto_outside_ones_turn_answers_one_prompt_and_inside_it_covers_the_turn():
    table = against_a_mob(hero={"rolls": "table"})
    table.act("mob1", **swing("hero"), end=True)
    table.give("auto", "hero")
    assert table.prompt("roll", "hero")["purpose"] == "parry"
    table.give("auto", "hero")
    table.refuses("not_awaited", "auto", "hero")
    table.give("orders", "mob", orders={"react": "never"})
    table.give("end_turn", "mob")
    table.act("hero", **swing("mob1"))
    table.give("auto", "hero")
    assert table.waiting == [("describe", None)]


def test_auto_attacks_a_preferred_target_and_takes_a_held_action():
    table = against_a_mob(hero={"orders": {"targets": ["mob3"]}})
    table.give("end_turn", "mob")
    table.give("delay", "hero")
    table.give("auto", "hero")
    assert table.events("acted")[-1]["action"]["target"] == "mob3"


@pytest.mark.parametrize("order", ["free", "reverse"])
def test_in_passes_auto_is_one_declaration_and_then_one_slot_each(order):
    table = against_a_mob("pool", declare_order=order)
    table.declare("hero")
    table.give("auto", "mob")
    assert (len(actors(table, "declared")), actors(table, "acted")) == (4, [])
    table.give("auto", "mob")
    assert actors(table, "acted") == ["mob1", "mob2", "mob3"]


def test_a_group_declares_together_and_auto_replaces_a_target_who_is_gone():
    table = against_a_mob("pool")
    table.declare("mob", FEAT)
    table.declare("hero", punch("mob1"))
    table.give("leave", "mob1")
    table.act("mob")
    table.give("auto", "hero")
    assert table.events("acted")[-1]["action"]["target"] == "mob2"


def test_a_command_is_refused_if_its_copies_for_a_group_would_be_huge():
    table = Table("pool")
    table.join("mob", "mob", count=50)
    table.refuses("limit", "ruling", "mob", reason="x" * 100_000)
