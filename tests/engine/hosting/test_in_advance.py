"""Orders at any time, and turns that are posted in advance."""

import random
from contextlib import suppress

import pytest

from support.chatting import asked, duel, say
from turnlog.engine import Encounter, Refused
from turnlog.replays import audit, explain, narrate
from turnlog.table import menu, preview

ATTACK = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "orc"}


def test_orders_in_an_open_action_count_from_the_next_question_and_keep_its_prompt(tmp_path):
    fight = duel(store=tmp_path / "log.jsonl")
    fight.submit(ATTACK)
    prompt = fight.view()["waiting"]
    say(fight, "orders orc react=never")
    again = Encounter.open(tmp_path / "log.jsonl")
    assert again.view()["waiting"] == prompt and menu(again.seat("ann"), "ada")[0]["open"]
    say(again, "10")
    assert again.view()["waiting"][0]["purpose"] == "damage"
    say(again, "orders orc react=ask", "7")
    assert audit(again).ok and again.state.combatants["orc"].orders.react == "ask"
    assert "Ada attacks" in explain(again, again.seq)


def test_orders_do_not_answer_the_question_that_is_already_open():
    fight = duel()
    say(fight, "attack orc 10", "orders orc react=never")
    assert asked(fight) == [("react", "orc")]
    say(fight, "dodge 5")
    assert audit(fight).ok and asked(fight) == [("turn", "ada")]


def test_undoing_orders_leaves_the_action_open():
    fight = duel()
    say(fight, "attack orc", "orders orc react=never", "undo", "10")
    assert asked(fight) == [("react", "orc")] and audit(fight).ok


@pytest.mark.parametrize(
    "instead", [ATTACK | {"action": "all_out_attack"}, {"do": "act", "actor": "ada", "action": "aim"}]
)
def test_an_amendment_keeps_the_orders_that_were_given_in_the_action(instead):
    fight = duel()
    say(fight, "attack orc", "orders orc react=never", "10", "7")
    assert fight.amend(4, instead).stopped_at is None
    assert fight.state.combatants["orc"].orders.react == "never" and not fight.state.interrupted and audit(fight).ok


def test_a_posted_turn_is_played_through_its_rolls_and_then_ends():
    fight = duel(player="ben")
    say(fight.seat("ben"), "post aim, attack ada")
    assert "posts" not in narrate(fight.seat("ann")) and "posted" not in fight.seat("ann").view()["combatants"]["orc"]
    assert preview(fight.seat("ann"), {"do": "end_turn", "actor": "ada"}) == preview(
        duel(player="ben").seat("ann"), {"do": "end_turn", "actor": "ada"}
    )
    say(fight.seat("ann"), "done")
    assert fight.view()["waiting"][0]["threshold"] == 70
    say(fight.seat("ben"), "99")
    assert (fight.state.round, asked(fight)) == (2, [("turn", "ada")]) and audit(fight).ok


def test_one_whose_post_no_longer_fits_is_asked_after_all():
    fight = duel(player="ben")
    say(fight.seat("ben"), "post aim, attack ada")
    say(fight, "ruling ada fled at=30,0", "ada done")
    assert asked(fight) == [("turn", "orc")] and not fight.state.combatants["orc"].posted
    assert "no longer fits" in narrate(fight.seat("ben")) and "porzuca plan" in narrate(fight, lang="pl")


def test_an_undo_leaves_it_posted_and_it_can_be_withdrawn_but_no_foe_may_peek():
    fight = duel(player="ben")
    say(fight.seat("ben"), "post aim")
    say(fight.seat("ann"), "done")
    with pytest.raises(Refused) as refusal:
        say(fight.seat("ann"), "undo")
    assert refusal.value.code == "seen_too_much"
    fight.undo()
    assert fight.view()["combatants"]["orc"]["posted"] == [{"action": "aim"}]
    say(fight.seat("ben"), "post")
    say(fight.seat("ann"), "done")
    assert asked(fight) == [("turn", "orc")]


def test_where_all_declare_a_post_is_declared_and_taken_unasked_for_one_round():
    fight = duel("pool", rolls="seeded", orders={"react": "never"})
    say(fight, "ada declare nothing")
    say(fight.seat("ann"), "post attack orc")
    say(fight, "orc declare nothing")
    assert (fight.state.round, asked(fight)) == (2, [("declare", "orc")])
    say(fight, "orc declare nothing")
    assert fight.state.round == 3 and "Ada" in narrate(fight, 2) and any(fight.snapshot().rolls())
    say(fight, "ada declare attack orc", "orc declare nothing")
    assert asked(fight) == [("turn", "ada")] and audit(fight).ok


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["d100", "pool"])
@pytest.mark.parametrize("seed", range(3))
def test_orders_posts_undos_and_amendments_at_random_pass_the_audit(rules, seed):
    luck, fight = random.Random(seed), duel(rules, seed=str(seed), player="ben")
    attack = "standard_attack" if rules == "d100" else "attack"
    for _ in range(45):
        actor, foe = luck.sample(["ada", "orc"], 2)
        awaited, dice = fight.state.waiting[0].actor, luck.random()
        with suppress(Refused):
            if dice < 0.2:
                fight.submit(
                    {"do": "orders", "actor": actor, "orders": {"react": luck.choice(["ask", "never", "defend"])}}
                )
            elif dice < 0.35:
                fight.submit(
                    {"do": "post", "actor": actor, "actions": [{"action": attack, "target": foe}] * luck.randrange(3)}
                )
            elif dice < 0.42:
                fight.undo()
            elif dice < 0.52:
                entry = luck.choice(fight.live_line[-6:])
                assert fight.amend(entry.seq, entry.command, dry_run=True).changes == () or fight.view()["left_behind"]
                fight.amend(entry.seq, entry.command)
            else:
                command = {"do": "auto", "actor": awaited} if awaited and dice > 0.9 else fight.choices(awaited)[0]
                assert fight.snapshot().trial(command).refusal is None
                fight.submit(command)
    assert audit(fight).findings == () and any(
        event.tag == "posted" for entry in fight.entries for event in entry.events
    )
