"""The check for rulesets: the four games pass it, and each of its checks can fail."""

import pickle
from itertools import count

import pytest
from attrs import frozen
from turnlog_d20 import D20
from turnlog_fuse import Fuse

from support.plugins import doing, game
from support.random_fights import _SHEETS
from turnlog.engine import Refused
from turnlog.engine.ruleset import Action, Audience, GameEvent, Options, Term, Throw, Who, replace
from turnlog.replays import Nonconformance, check_ruleset


@pytest.mark.parametrize("rules", [D20, Fuse, "pool", "d100"])
@pytest.mark.slow
def test_the_four_games_conform(rules):
    unreached = check_ruleset(rules, [_SHEETS.get(rules, {})], seeds="1", moves=30)
    assert "strike" not in unreached and "attack" not in unreached


def test_it_returns_what_no_fight_reached():
    @frozen
    class Sing(Action):
        tag = "sing"
        song: str

        def perform(self, play, actor):
            play.heal(actor, [])

    assert "sing" in check_ruleset(game(actions=(*D20.actions, Sing)), seeds="1", moves=1)


def emitting(make, fold=GameEvent.fold, **members):
    """A game whose one action emits a public event with the value that `make(play, actor)` gives."""

    @frozen
    class Shown(GameEvent):
        tag, seen_by = "shown", Audience.EVERYBODY
        actor: Who
        value: int | str

    Shown.fold = fold
    return doing(lambda play, actor, _: play.emit(Shown(actor.id, make(play, actor))), events=(Shown,), **members)


def rolling(throw):
    return doing(lambda play, actor, target: play.roll(actor, throw(target)))


def refuse_late(play, actor, _):
    play.roll(actor, Throw("luck", 1, 6))
    raise Refused("late", "Not after all.")


def in_place(_, combatant):
    object.__setattr__(combatant.status, "damage", combatant.status.damage + 1)
    return combatant


def fickle(_, combatant, calls=count()):  # noqa: B008
    return replace(combatant, cover=next(calls) % 97)


def hidden_ids(play, _):
    return " ".join(each.id for each in play.state.combatants.values() if each.hidden)


def blurting(hook, value):
    """A game that tells everybody, in that hook, what `value` makes of its arguments."""

    @frozen
    class Blurted(GameEvent):
        tag, seen_by = "blurted", Audience.EVERYBODY
        actor: Who
        value: int

    def blurt(self, play, *arguments):
        play.emit(Blurted("hero", value(play, *arguments)))
        return getattr(D20, hook)(self, play, *arguments)

    @frozen(kw_only=True)
    class Declaring(Options):
        in_passes = hook == "plan"

    return game(events=(*D20.events, Blurted), options=Declaring, **{hook: blurt})


def broken(calls=count()):  # noqa: B008
    yield "creation", "broken Fluent", game(wording=lambda *_: "x = {")
    yield "creation", "`turn_starting` has the name of a hook", game(turn_starting=lambda self, combatant: None)
    yield "play", "ZeroDivisionError", doing(lambda *_: 1 // 0)
    yield "play", "Not after all", doing(refuse_late)
    yield "undo", "in place", game(turn_ending=lambda _, play, combatant: in_place(play, combatant))
    yield "replay", "on opening the log", emitting(lambda *_: 0, fickle)
    yield "audit", "'value' is recorded as", emitting(lambda *_: next(calls))
    yield (
        "terms",
        "is 11, and its terms (base +10) make 10",
        rolling(lambda _: Throw("t", 1, 20, 11, (Term("base", 10),))),
    )
    yield "terms", "number of dice", rolling(lambda _: Throw("t", 2, 6, pool=(Term("base", 3),)))
    yield "secrets", "the `value` of `shown`", emitting(lambda _, actor: actor.sheet.ac)
    yield (
        "secrets",
        "the term 'armour'",
        rolling(lambda foe: Throw("t", 1, 20, foe.sheet.ac, (Term("armour", foe.sheet.ac),))),
    )
    yield (
        "secrets",
        "where a hidden foe stands",
        blurting("ruled", lambda play, before: (play[before.id].at or (0,))[0]),
    )
    yield "secrets", "secret declaration", blurting("plan", lambda _, actor, command: len(repr(command.actions)))
    yield "secrets", "names somebody hidden", emitting(hidden_ids)
    yield (
        "wording",
        "`fr` message `shown`",
        emitting(lambda *_: 0, wording=lambda _, lang: "shown = { $valeur }" * (lang == "fr")),
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("check", "cause", "rules"), list(broken()), ids=lambda value: value if isinstance(value, str) else ""
)
def test_a_broken_ruleset_fails_with_the_check_the_seed_and_the_cause(check, cause, rules):
    with pytest.raises(Nonconformance) as caught:
        check_ruleset(rules, seeds=["1"], moves=18)
    failure = pickle.loads(pickle.dumps(caught.value))
    assert (failure.check, failure.seed) == (check, "1"), failure
    assert str(failure).startswith(f"The check '{check}' failed with the seed '1': ") and cause in str(failure)


@pytest.mark.parametrize("arguments", [{"seeds": []}, {"moves": 0}, {"sheets": []}, {"sheets": {"hp": 3}}])
def test_a_check_of_nothing_is_refused(arguments):
    with pytest.raises(ValueError, match="needs a list of sheets"):
        check_ruleset(D20, **arguments)
