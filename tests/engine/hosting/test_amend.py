import pytest

from support.scenes import BRAWLER, FEAT, GUARD, in_passes, in_turns, punch, swing
from support.table import Table
from turnlog.engine import Change, Conflict, Encounter, Refused
from turnlog.events import MemoryStore
from turnlog.replays import audit

ATTACK = {"do": "act", "actor": "a", **swing("b")}


def with_bonus(bonus):
    return ATTACK | {"modifiers": [{"label": "forgotten", "bonus": bonus}]}


def a_hit(**options):
    """Entry 5 is a's attack: 45 hits, b's dodge fails, and 8 deals 8. Then a ends the turn."""
    table = in_turns(**options)
    table.fight.submit(ATTACK, key="click")
    table.roll("a", "attack", 45)
    table.react("b", "dodge", by="b-player")
    table.roll("b", "dodge", 80)
    table.roll("a", "damage", 8)
    table.give("end_turn", "a")
    return table


def test_dice_and_reactions_that_are_no_longer_asked_for_are_passed_over():
    table = a_hit()
    done = table.fight.amend(5, with_bonus(-10))
    assert (done.passed_over, done.stopped_at, table.waiting) == ((7, 8, 9), None, [("turn", "b")])
    assert done.changes == (Change("b", "damage", 8, 0), Change("b", "reactions", 0, 1))
    assert [(e.again, e.more, e.by, e.key) for e in done.entries] == [(n, n != 10, None, None) for n in (5, 5, 6, 10)]
    assert audit(table.fight).ok


def test_a_dry_run_says_the_same_and_writes_nothing():
    table = a_hit()
    dry = table.fight.amend(5, with_bonus(-10), dry_run=True)
    assert table.fight.seq == 10
    assert table.fight.amend(5, with_bonus(-10)) == dry


def test_a_mistyped_die_is_put_right_by_itself():
    table = a_hit()
    table.fight.amend(9, {"do": "roll", "actor": "a", "faces": [3]})
    assert table["b"]["damage"] == 3


def test_it_stops_at_a_prompt_that_is_new():
    table = in_turns()
    table.fight.submit(ATTACK)
    table.roll("a", "attack", 55)
    table.give("end_turn", "a")
    done = table.fight.amend(5, with_bonus(10))
    assert (done.stopped_at, table.waiting) == (7, [("react", "b")])
    assert "b to dodge, parry or decline" in done.reason


def test_with_the_bonus_the_cultist_falls_and_never_fires():
    table = Table("d100", rolls="seeded")
    table.join("a", "a", {"ws": 0, "s": 200}, initiative=2)
    table.join("b", "b", GUARD | {"minor": True, "wounds": 1}, initiative=1, orders={"react": "never"})
    table.open().act("a", **swing("b"), end=True, modifiers=[{"label": "blind", "bonus": -60}])
    table.give("auto", "b")
    done = table.fight.amend(5, with_bonus(60) | {"end": True, "modifiers": [{"label": "sure", "bonus": 60}]})
    assert (done.stopped_at, done.passed_over, table["b"]["conditions"]) == (None, (6,), ["down"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"sheet": {"weapons": {"club": {"damage": "2d10"}}}}, "give 2 faces"),
        ({"sheet": {"weapons": {"club": {"damage": "1d20"}}}}, "other dice"),
    ],
)
def test_it_stops_at_dice_that_differ_in_number_or_sides(change, reason):
    table = a_hit()
    join = table.fight.entries[1].command
    done = table.fight.amend(1, join | {"sheet": join["sheet"] | change["sheet"]})
    assert done.stopped_at == 9 and reason in done.reason


def test_later_rolls_stay_under_the_cuts_that_preceded_them():
    table = in_passes(rolls="seeded")
    seq = table.declare("a", FEAT).seq
    table.declare("b", FEAT)
    table.act("a")
    table.give("cut", text="in between")
    table.act("b")
    table.give("cut", text="afterwards")
    rolls = table.events("rolled")
    for _ in range(2):
        seq = table.fight.amend(seq, {"do": "declare", "actor": "a", "actions": [FEAT]}).entries[1].seq
    assert table.events("rolled") == rolls and audit(table.fight).ok


def test_initiative_that_is_no_longer_rolled_is_passed_over_and_an_open_action_stays_open():
    table = Table("pool")
    table.join("a", "a", BRAWLER)
    table.join("b", "b", BRAWLER, initiative=-1)
    table.open().declare("a", punch("b"))
    table.declare("b")
    roll = table.roll("a", "initiative", 5, 5)
    table.act("a")
    done = table.fight.amend(1, table.fight.entries[1].command | {"initiative": 4})
    assert (done.passed_over, done.reason, table.waiting) == ((roll.seq,), None, [("roll", "a")])


def test_a_fight_ended_in_mid_action_ends_again():
    table = in_turns()
    table.fight.submit(ATTACK)
    table.give("end")
    assert table.fight.amend(5, with_bonus(5)).state.phase == "ended"


@pytest.mark.parametrize(
    ("seq", "command"),
    [(0, ATTACK), (10, ATTACK), (11, ATTACK), (99, ATTACK), (None, ATTACK), (5, {"do": "undo"}), (5, {"do": "start"})],
)
def test_only_a_live_entry_is_amended_and_only_by_a_legal_command(seq, command):
    table = a_hit()
    table.fight.undo()
    with pytest.raises(Refused):
        table.fight.amend(seq, command)
    assert table.fight.seq == 11


def test_a_stale_amendment_is_a_conflict_and_can_be_retried():
    store = MemoryStore()
    table = a_hit(store=store)
    Encounter.open(store).submit({"do": "end_turn", "actor": "b"})
    with pytest.raises(Conflict):
        table.fight.amend(5, with_bonus(-10))
    assert table.fight.amend(5, with_bonus(-10)).state.round == 2


def test_answers_stay_with_their_own_action_when_one_command_led_to_several():
    table = Table("d100")
    table.join("mob", "mob", GUARD, count=2, initiative=2)
    table.join("b", "b", GUARD, initiative=1, orders={"react": "never"})
    table.open().act("mob", **swing("b"))
    first = table.roll("mob1", "attack", 44).seq
    table.roll("mob1", "damage", 9)
    table.roll("mob2", "attack", 44)
    table.roll("mob2", "damage", 2)
    assert table.fight.amend(first, {"do": "roll", "actor": "mob1", "faces": [99]}).passed_over == (first + 1,)
    assert table["b"]["damage"] == 2


def test_one_fighters_second_blow_does_not_take_the_dice_of_the_first():
    table = in_passes()
    table.give("orders", "a", orders={"turn": "declared"})
    table.declare("a", punch("b"), punch("b"))
    table.declare("b")
    first = table.roll("a", "attack", 8, 8).seq
    table.roll("a", "damage", 9, 9)
    table.roll("b", "soak", 2, 2)
    table.roll("a", "attack", 7)
    table.roll("a", "damage", 2, 2)
    assert table.fight.amend(first, {"do": "roll", "actor": "a", "faces": [2, 2]}).reason is None
    assert table["b"]["damage"] == 0


def test_a_players_command_is_given_again_with_what_that_player_could_see():
    table = Table("d100")
    table.join("a", "a", {"specials": {"zap": {"damage": 9}}}, initiative=2, player="ann")
    table.join("mob", "mob", count=2, initiative=1)
    table.open().give("ruling", "mob2", reason="hides", set={"hidden": True})
    seq = table.act("a", "zap", targets=["mob"], by="ann")["seq"]
    for _ in range(2):
        seq = table.fight.amend(seq, table.fight.entries[seq].command).entries[-1].seq
    assert (table["mob1"]["damage"], table["mob2"]["damage"], audit(table.fight).ok) == (6, 0, True)
