"""Going on with an amendment that stopped, and adjusting the present instead."""

import pytest

from support.logs import lines_of, rechained, stored
from support.scenes import FEAT, in_passes, in_turns, punch, swing
from turnlog.engine import Encounter, Refused
from turnlog.events import MemoryStore
from turnlog.replays import audit


def attack(bonus=0, **fields):
    return {"do": "act", "actor": "a", **swing("b", **fields), "modifiers": [{"label": "light", "bonus": bonus}]}


@pytest.fixture
def missed():
    """A misses by 10, both end their turns, and A aims in round 2. The attack is then amended into a hit."""
    table = in_turns(revision=3, store=MemoryStore())
    seq = table.fight.submit(attack()).seq
    table.roll("a", "attack", 60, needs=50)
    table.next_round()
    table.act("a", "aim")
    table.fight.amend(seq, attack(20))
    return table


def test_what_was_left_behind_is_given_once_the_new_questions_are_answered(missed):
    assert (missed.view["left_behind"], missed.waiting) == (4, [("react", "b")])
    missed.give("decline", "b", by="b-player")
    assert missed.fight.resume().reason.startswith("There is a new question")
    missed.roll("a", "damage", 7)
    assert missed.fight.resume(dry_run=True).state.round == 2 and missed.view["left_behind"] == 4
    done = missed.fight.resume()
    assert (len(done.entries), done.stopped_at, missed.view["left_behind"]) == (4, None, 0)
    assert (missed["b"]["damage"], missed["a"]["conditions"]) == (7, ["engaged", "aiming"]) and audit(missed.fight).ok


def test_notes_and_undos_keep_it_and_any_other_command_makes_it_moot(missed):
    missed.give("note", text="why?", by="b-player")
    missed.give("decline", "b")
    missed.roll("a", "damage", 7)
    missed.act("a", "aim")
    assert missed.view["left_behind"] == 0
    with pytest.raises(Refused, match="left anything"):
        missed.fight.resume()
    missed.fight.undo()
    assert missed.view["left_behind"] == 4 and "left_behind" not in missed.fight.seat("a-player").view()


@pytest.mark.parametrize("later", [0, 1])
def test_skip_passes_over_the_command_that_is_refused(later):
    table = in_turns(revision=3)
    seq = table.act("a", "aim").seq
    refused = table.act("a", "move", metres=1).seq
    for _ in range(later):
        table.act("b", "aim")
    assert table.fight.amend(seq, {"do": "act", "actor": "a", "action": "aim", "cost": "full"}).stopped_at == refused
    assert (table.fight.resume().entries, table.view["left_behind"]) == ((), 1 + later)
    assert table.fight.resume(skip=True).passed_over == (refused,)
    assert (table.view["left_behind"], table["b"]["conditions"]) == (0, ["aiming"] * later)
    assert audit(table.fight).ok and Encounter.open(stored(table.fight.lines())).view() == table.view


def test_the_turn_of_somebody_who_is_no_longer_down_is_a_new_question_too():
    table = in_turns("abc", revision=3)
    seq = table.give("ruling", "b", reason="a fall", set={"damage": 99}).seq
    table.give("end_turn", "a")
    table.act("c", "aim")
    table.fight.amend(seq, {"do": "ruling", "actor": "b", "reason": "a fall", "set": {"damage": 9}})
    table.give("end_turn", "b")
    assert (table.fight.resume().stopped_at, table["c"]["conditions"]) == (None, ["aiming"])


def test_resumed_rolls_fall_under_their_own_cuts():
    table = in_turns(revision=3, rolls="seeded")
    table.give("orders", "a", orders={"react": "never"})
    seq = table.fight.submit(attack(-60)).seq
    table.give("end_turn", "a")
    faces = table.act("b", **swing("a")).events[2].faces
    table.give("cut", text="fresh dice")
    table.fight.amend(seq, attack(60))
    assert table.waiting == [("react", "b")]
    table.give("decline", "b")
    assert table.fight.resume().entries[-1].events[2].faces == faces and audit(table.fight).ok


def test_a_forger_cannot_list_an_entry_that_the_amendment_did_not_leave(missed):
    lines = lines_of(missed.fight._writer._store)
    lines[-1]["left"].insert(0, 1)
    assert [(each.seq, each.kind) for each in audit(stored(rechained(lines))).findings] == [(len(lines) - 1, "rules")]


def hit_long_ago(**options):
    table = in_turns(revision=3, **options)
    table.give("orders", "b", orders={"react": "never"})
    return table, table.fight.submit(attack()).seq


def test_an_adjustment_lands_the_difference_in_one_entry_that_names_the_old_one():
    table, seq = hit_long_ago()
    table.roll("a", "attack", 45)
    damage = table.roll("a", "damage", 7).seq
    table.next_round()
    table.give("ruling", "b", reason="masonry", change={"damage": 2})
    done = table.fight.amend(damage, {"do": "roll", "actor": "a", "faces": [4]}, adjust=True)
    assert [(each.command["seq"], each.command["differences"]) for each in done.entries] == [
        (damage, [{"actor": "b", "change": {"damage": -3}}])
    ]
    assert (table["b"]["damage"], table.view["round"]) == (6, 2) and audit(table.fight).ok
    assert table.fight.amend(seq, attack(1), adjust=True).entries == ()


def test_the_seed_rolls_a_die_that_was_never_typed_in():
    table, seq = hit_long_ago()
    table.roll("a", "attack", 60)
    table.next_round()
    before = table.fight.seq
    foreseen = table.fight.amend(seq, attack(20), adjust=True, dry_run=True)
    assert table.fight.seq == before and table.fight.amend(seq, attack(20), adjust=True) == foreseen
    assert 1 <= table["b"]["damage"] <= 10


def test_conditions_come_with_the_rest_of_their_time():
    table = in_turns(revision=3)
    ruling = {"do": "ruling", "actor": "b", "reason": "a flash"}
    seq = table.fight.submit(ruling | {"add": ["dazzled"], "change": {"fatigue": 1}}).seq
    table.next_round()
    done = table.fight.amend(seq, ruling | {"add": ["blind"], "turns": 3}, adjust=True)
    assert len(done.entries) == 1 and audit(table.fight).ok
    assert (table["b"]["conditions"], table["b"]["fatigue"]) == (["blind"], 0)
    table.next_round()
    assert table["b"]["conditions"] == ["blind"]
    table.next_round()
    assert table["b"]["conditions"] == []


def test_an_adjustment_takes_back_damage_of_the_kind_that_was_dealt():
    table = in_passes(revision=3)
    table.declare("a", punch("b"))
    table.declare("b")
    seq = table.act("a").seq
    table.roll("a", "attack", 9, 9, 9)
    table.roll("a", "damage", 9, 9)
    table.roll("b", "soak", 2, 2)
    table.give("ruling", "b", reason="claws", change={"aggravated": 1})
    table.fight.amend(seq, {"do": "act", "actor": "a", **FEAT}, adjust=True)
    assert [table["b"][kind] for kind in ("damage", "bashing", "aggravated")] == [1, 0, 1]


@pytest.mark.parametrize(("dealt", "meant", "beyond"), [(7, 8, "torpor"), (8, 7, None)])
def test_an_adjustment_brings_torpor_or_takes_it_back(dealt, meant, beyond):
    def blow(levels):
        return {"do": "apply", "targets": ["v"], "reason": "a fall", "damage": {"amount": levels, "direct": True}}

    table = in_passes(revision=3)
    table.give("join", id="v", side="v", sheet={"kind": "vampire", "blood": 5})
    table.fight.amend(table.fight.submit(blow(dealt)).seq, blow(meant), adjust=True)
    assert (table["v"]["damage"], table["v"]["beyond"]) == (7, beyond) and audit(table.fight).ok
