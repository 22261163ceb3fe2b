"""What a plug-in's author gets wrong: each works, or is refused with its cause."""

import pytest
from attrs import frozen
from turnlog_d20 import D20, Shield, Shielded, Status

from support.logs import stored
from support.plugins import doing, duel, game
from turnlog.engine import Encounter, Refused, UnsupportedVersion, find_ruleset
from turnlog.engine.rules.d100 import Weapon
from turnlog.engine.ruleset import SUCCESS, Action, GameEvent, Ruleset, Term, Throw, Who, replace
from turnlog.replays import audit, explain, narrate


def refusal(rules):
    with pytest.raises(Refused) as caught:
        Encounter.create(rules)
    assert caught.value.code == "bad_ruleset"
    return str(caught.value)


def event(tag, **fields):
    return frozen(type("Mine", (GameEvent,), {"tag": tag, "__annotations__": fields}))


def action(tag, reaction=False, **fields):
    return frozen(type("Mine", (Action,), {"tag": tag, "reaction": reaction, "__annotations__": fields}))


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"events": (event("damaged", actor=Who),)}, "the tag 'damaged', as the engine's own Damaged has"),
        ({"events": (Shielded, event("shielded", actor=Who))}, "the tag 'shielded', as the Shielded has"),
        ({"events": (event("mine", who=Who),)}, "Mine needs a field `actor`"),
        ({"events": (event("mine", actor=Who, type=str),)}, "cannot have one called `type`"),
        ({"is_down": Ruleset.is_down}, "it has no `is_down`"),
        ({"events": (Shield,)}, "derived from GameEvent"),
        ({"actions": (action("special"),)}, "the engine's own UseSpecial"),
        ({"actions": (action(None),)}, "Mine has no `tag`"),
        ({"actions": (action("run", end=int),)}, "a field `end`, which is a key of the command `act`"),
        ({"actions": (action("duck", True, actor=Who),)}, "a field `actor`, which is a key of the command `react`"),
        (
            {"wording": lambda _, lang: "ok = Fine.\nhit = { $actor\n" * (lang == "pl")},
            "`pl` wording is broken Fluent at line 2",
        ),
    ],
)
def test_a_ruleset_that_cannot_work_is_refused_as_a_fight_is_created(members, cause):
    assert cause in refusal(game(**members))


@frozen
class Forgotten(GameEvent):
    tag = "forgotten"
    actor: Who


def test_an_unlisted_event_is_refused_by_name_and_nothing_is_written():
    stray = event("stray", actor=Who)
    table = duel(doing(lambda play, actor, _: play.emit(stray(actor.id))))
    assert "Mine, which is missing from their `events`" in table.refuses(
        "bad_ruleset", "act", "a", action="deed", target="b"
    )


@pytest.mark.parametrize("face", [3, 10, 17])
def test_a_roll_with_its_own_judge_is_explained_without_odds(face):
    def under(faces):  # at 10 it looks just like a sum that reaches its threshold
        return faces[0], SUCCESS if faces[0] <= 10 else "failure"

    table = duel(doing(lambda play, actor, _: play.roll(actor, Throw("test", 1, 20, 10, judge=under))))
    table.act("a", "deed", target="b")
    assert "chance" not in explain(table.fight, table.roll("a", "test", face).seq)


@pytest.mark.parametrize("rolls", ["table", "seeded"])
def test_an_offer_during_initiative_is_asked_once_of_each(rolls):
    def initiative(self, play, combatant):
        braced = play.offer(combatant, "hurry", ["shield"], None)
        return Throw("initiative", 1, 20, bonus=(Term("hurry", 100 if braced else 0),))

    table = duel(game(initiative=initiative), fixed=False, rolls=rolls)
    for id, answer in (("a", {"do": "decline"}), ("b", {"do": "react", "action": "shield"})):
        table.fight.submit(answer | {"actor": id})
        if rolls == "table":
            table.roll(id, "initiative", 5)
    assert table.waiting == [("turn", "b")] and table["b"]["initiative"] > 100
    assert [each["actor"] for each in table.events("asked") if each["kind"] == "react"] == ["a", "b"]
    assert audit(table.fight).ok


@pytest.mark.parametrize(("asks", "waiting"), [(True, ("roll", "b")), (False, ("turn", "a"))])
def test_the_down_roll_their_own_dice_unless_the_ruleset_says_not(asks, waiting):
    table = duel(doing(lambda play, _, target: play.roll(target, Throw("save", 1, 20)), asks_the_fallen=asks))
    table.give("ruling", "b", reason="felled", set={"damage": 10})
    table.act("a", "deed", target="b")
    assert table.waiting == [waiting]


def test_replace_copies_any_attrs_object_and_refuses_a_misspelt_field():
    assert replace(Weapon(), pen=3) == Weapon(pen=3)
    assert replace(Status(damage=2), shield_ready=False) == Status(damage=2, shield_ready=False)
    for original in (Weapon(), Status()):
        with pytest.raises(TypeError, match="damge"):
            replace(original, damge=1)


def roll_then_refuse(play, actor, *_):
    play.roll(actor, Throw("luck", 1, 20))
    raise Refused("too_late", "On second thoughts, no.")


def test_a_refusal_after_seeded_dice_cuts_the_action_short_and_the_dice_stand():
    table = duel(doing(roll_then_refuse), rolls="seeded")
    table.act("a", "deed", target="b", by="a")
    assert len(table.events("rolled")) == 1 and table.waiting == [("turn", "b")]
    assert table.events("cut_short") == [{"type": "cut_short", "code": "too_late", "reason": "On second thoughts, no."}]
    assert {"type": "cut_short"} in table.fight.seat("a").feed()[-1]["events"]
    assert audit(table.fight).ok


def test_the_log_keeps_that_refusals_details_so_the_gm_reads_it_in_french():
    def roll_then_aim_at_the_fallen(play, actor, *_):
        play.roll(actor, Throw("luck", 1, 20))
        raise Refused("target_down", "{target} is down.", target="Bo")

    table = duel(doing(roll_then_aim_at_the_fallen), rolls="seeded")
    table.act("a", "deed", target="b", by="a")
    assert "Bo est hors de combat" in narrate(table.fight, lang="fr") and audit(table.fight).ok
    assert {"type": "cut_short"} in table.fight.seat("a").feed()[-1]["events"]


def test_a_hook_that_always_rolls_and_refuses_does_not_hang_the_fight():
    with pytest.raises(Refused, match="second thoughts"):
        duel(game(turn_starting=lambda _, *arguments: roll_then_refuse(*arguments)), rolls="seeded")


def test_a_round_ends_even_if_everybody_always_goes_again():
    table = duel(game(goes_again=lambda *_: True), ids="a")
    table.give("ruling", "a", reason="asleep", add=["surprised"], rounds=1)
    assert (table.view["round"], len(table.events("pass_started"))) == (2, 101)


def test_a_ruleset_that_is_not_installed_is_handed_in_to_create_open_and_audit():
    kind = game()
    for rules in (kind, kind()):
        store = stored(duel(rules).fight.lines())
        assert Encounter.open(store, rules=rules).state.turn == "a"
        assert audit(store, rules=rules).ok
    with pytest.raises(UnsupportedVersion, match=f"needs the ruleset '{kind.name}', not"):
        Encounter.open(store, rules=game())


def test_a_ruleset_cannot_take_the_name_of_an_installed_one(d20):
    assert "installed as 'pool'" in refusal(game(name="pool"))
    assert Encounter.create(D20).state.rules == find_ruleset("d20").name
