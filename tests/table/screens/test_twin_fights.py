"""Two fights that differ only in a secret look the same to a seat, through every door."""

import json
import random
import re

import pytest

from support import random_fights
from support.random_fights import GAMES
from turnlog.engine import Conflict, Encounter, Refused
from turnlog.replays import explain, narrate, replay_page
from turnlog.table import menu, preview, updates


def without_receipts(data):
    return re.sub(r"[0-9a-f]{32}", "", json.dumps(data))


def outcome(seat, command, **envelope):
    try:
        return without_receipts(seat.submit(command, **envelope))
    except (Refused, Conflict) as error:
        return error.code, str(error)


def beforehand(seat):
    """All that a seat can learn without writing an entry."""
    offers = menu(seat, "x") + menu(seat)
    return seat.view(), seat.choices("x"), offers, [preview(seat, each["example"]) for each in offers if each["open"]]


def twin(game, secret):
    """The lurker's place and sheet, the foes' hidden counters, their orders and the GM's notes are the secret."""
    rules, options = GAMES[game]
    rng = random.Random(game)
    fight = Encounter.create(rules, seed="twins", options=options)
    plain = {"rolls": "seeded", "surprised": False}
    fight.submit(random_fights.joining(rules, rng, "x", side="a", player="ann", at=[0, 0], **plain))
    mob = random_fights.joining(rules, rng, "mob", side="b", count=2, at=[[5, 0], [6, 2]], **plain)
    unused = {"wounds": 900 + secret, "fel": 30 + secret} if rules == "d100" else {"blood": 8 + secret}
    fight.submit(mob | {"sheet": mob["sheet"] | unused, "orders": {"react": "defend"}})
    lurker = random_fights.joining(rules, rng, f"lurker{secret}", side="b", hidden=True, initiative=3, **plain)
    fight.submit(lurker | {"at": [[1, 0], [40, 40]][secret], "orders": {"react": "never"}, "group": None})
    fight.submit({"do": "start"})
    fight.submit({"do": "describe", "notes": f"note {secret}"})
    return fight


def lurk(fight, secret):
    """The lurker watches, or does nothing, and never shows."""
    id, prompt = f"lurker{secret}", fight.view()["waiting"][0]
    watch = {"action": "overwatch", "mode": "full", "toward": [0, 0]}
    if prompt["kind"] == "declare":
        return {"do": "declare", "actor": id, "actions": [watch] if fight.state.rules == "d100" else []}
    return {"do": "act", "actor": id, **watch}


@pytest.mark.parametrize("game", GAMES)
def test_the_hidden_and_a_foes_sheet_leave_no_mark_on_anything_that_a_seat_is_told(game):
    rng, twins = random.Random(f"twins {game}"), [twin(game, secret) for secret in (0, 1)]
    seats = [fight.seat("ann") for fight in twins]
    for _ in range(24):
        actor = twins[0].view()["waiting"][0]["actor"]
        if actor == "x":
            seen = [beforehand(seat) for seat in seats]
            assert seen[0] == seen[1]
            command = rng.choice(seen[0][1])
            assert outcome(seats[0], command) == outcome(seats[1], command)
        for secret, fight in enumerate(twins) if actor != "x" else ():
            plain = {"do": "auto", "actor": actor} if actor else {"do": "describe"}
            fight.submit(lurk(fight, secret) if actor == "lurker0" else plain)
    for door in (
        narrate,
        updates,
        replay_page,
        lambda seat: seat.feed(),
        lambda seat: [explain(seat, n) for n in range(seat.seq)],
    ):
        assert without_receipts(door(seats[0])) == without_receipts(door(seats[1]))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_comes_back_without_an_entry_depends_on_the_dice(game):
    rng, turned_away = random.Random(f"seeds {game}"), 0
    fight = random_fights.begin(game, rng)
    for step in range(40):
        random_fights.step(fight, rng)
        if fight.state.interrupted or "x" not in fight.state.combatants:
            continue
        pair = [fight.fork(), fight.fork()]
        for number, each in enumerate(pair):
            each.submit({"do": "cut", "text": f"future {number}"})
        seats, ids = (
            [each.seat("ann") for each in pair],
            [prompt["id"] for prompt in fight.seat("ann").view()["waiting"]],
        )
        assert step % 8 or beforehand(seats[0]) == beforehand(seats[1])
        ideas = [*seats[0].choices("x"), random_fights.meddling(fight, rng), {"do": "act", "actor": "x"}]
        for command in rng.sample(ideas, min(4, len(ideas))):
            expect = rng.choice([*ids, None])
            first, second = (outcome(each.fork().seat("ann"), command, expect=expect) for each in pair)
            turned_away += isinstance(first, tuple)
            assert first == second or (isinstance(first, str) and isinstance(second, str)), command
    assert turned_away > 10


def test_a_roll_off_is_never_held_with_somebody_hidden():
    def story(ids):
        fight = Encounter.create("d100", seed="ties", rolls="table")
        for id in ids:
            fight.submit({"do": "join", "id": id, "side": id, "sheet": {}, "hidden": id == "lurker", "player": id})
        fight.submit({"do": "start"})
        for id in ids:
            fight.submit({"do": "roll", "actor": id, "faces": [5]})
        fight.submit({"do": "describe"})
        return narrate(fight.seat("ann"))

    assert story(["ann", "lurker"]) == story(["ann"])
