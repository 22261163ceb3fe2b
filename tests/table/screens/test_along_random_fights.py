"""Along random fights: an open offer can be sent, whatever is accepted was offered, and a preview is the truth."""

import json
import random

import jsonschema
import pytest

from support import random_fights
from support.random_fights import GAMES
from support.scenes import EXAMPLES
from turnlog.engine import Encounter, Refused
from turnlog.engine.play.execution import Execution
from turnlog.engine.rules.d100 import menus as d100_menus
from turnlog.engine.views.offers import _Forms
from turnlog.events import Asked, Rolled
from turnlog.table import menu, preview, screen_schemas, updates
from turnlog.table.scenes.reading import open_scene

CHECKS = {name: jsonschema.Draft202012Validator(schema) for name, schema in screen_schemas().items()}


def moments(game, steps):
    """Each awaited combatant, with the GM's handle or their player's."""
    rng = random.Random(f"screens {game}")
    fight = random_fights.begin(game, rng)
    for _ in range(steps):
        for _ in range(2):
            random_fights.step(fight, rng)
        for actor in [prompt["actor"] for prompt in fight.view()["waiting"]][:1]:
            player = fight.state.combatants[actor].player if actor else None
            yield fight, player if rng.random() < 0.7 else None, actor, rng


def handle(fight, player):
    return fight if player is None else fight.seat(player)


def sent(fight, player, command, **envelope):
    """The events of a command on a copy of the fight, or the code of its refusal."""
    copy = fight.fork()
    try:
        handle(copy, player).submit(command, **envelope)
    except Refused as refusal:
        return refusal.code
    return copy.entries[-1].events


def filled(offer, arguments):
    command = offer["command"]
    return command | ({"actions": [command["actions"][0] | arguments]} if "actions" in command else arguments)


def at_random(offer, rng):
    """Any way of filling an offer in, sensible or not."""

    def value(field):
        if field["options"]:
            one = rng.choice(field["options"])["value"]
        else:
            one = {"number": rng.randint(0, 4), "point": [rng.randint(0, 7), rng.randint(0, 4)], "flag": True}.get(
                field["kind"], "x"
            )
        return [one] if field["many"] else one

    fields = [each for each in offer["fields"] if each["kind"] not in ("table", "faces")]
    return {each["name"]: value(each) for each in fields if each["required"] or rng.random() < 0.15}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_menu_and_the_preview_tell_the_truth(game):
    accepted = rolled = 0
    for fight, player, actor, rng in moments(game, 22):
        who = handle(fight, player)
        offers = menu(who, actor)
        for offer in rng.sample(offers, min(7, len(offers))):
            assert offer["open"] == (offer["example"] is not None) == (offer["why"] is None)
            if offer["open"]:
                assert not isinstance(sent(fight, player, offer["example"], expect=offer["prompt"]), str), offer
            arguments = at_random(offer, rng)
            command = filled(offer, arguments)
            real, seen = sent(fight, player, command), preview(who, command)
            assert (seen["why"] and seen["why"]["code"]) == (real if isinstance(real, str) else None), command
            if isinstance(real, str):
                continue
            accepted += 1
            chosen = [
                option
                for field in offer["fields"]
                for option in field["options"]
                if arguments.get(field["name"]) in (option["value"], [option["value"]])
            ]
            assert offer["open"] and all(option["open"] for option in chosen), (command, offer["why"], chosen)
            first = next((each for each in real if isinstance(each, Rolled) or getattr(each, "count", 0)), None)
            if [each["action"] for each in command.get("actions", ())] == ["special"]:
                continue  # its roll is the one that it would make in its slot
            if player and seen["roll"] and seen["roll"]["follows"] and first is None:
                assert any(each.hidden for each in fight.state.combatants.all()), command  # who has yet to answer
            elif roll := seen["roll"]:
                rolled += 1
                count = first.count if isinstance(first, Asked) else first.dice
                assert (roll["actor"], roll["purpose"], roll["count"]) == (first.actor, first.purpose, count), command
                assert player or roll["threshold"] == first.threshold
            else:
                assert player or first is None, command
    assert accepted > 15 and rolled > 2


def test_what_a_menu_leaves_untried_is_what_whole_trials_would_have_found(monkeypatch):
    crowds = [(fight.fork(), player, actor) for fight, player, actor, _ in moments("d100", 12)]
    chapel = open_scene(EXAMPLES / "chapel.toml", None, seed="vespers")
    while chapel.state.round < 3:
        chapel.submit({"do": "auto", "actor": (actor := chapel.state.waiting[0].actor)})
        crowds += [(chapel.fork(), None, chapel.state.waiting[0].actor)] if not actor.startswith("cultist") else []
    quick = [menu(handle(fight, player), actor) for fight, player, actor in crowds]
    assert json.dumps(quick).count('"out_of_reach"') > 500
    monkeypatch.setattr(d100_menus, "_foreseen", lambda *given: None)
    monkeypatch.setattr(Execution, "accept", lambda run: None)
    monkeypatch.setattr(Execution, "once", lambda run, work, id: work(run, id))
    monkeypatch.setattr(_Forms, "_in_sight", lambda *given: {})
    assert [menu(handle(fight, player), actor) for fight, player, actor in crowds] == quick


@pytest.mark.parametrize("parted", ["wall", "hull", "blindness"])
def test_a_special_is_closed_for_those_of_a_row_whom_its_user_cannot_see(parted):
    fight = Encounter.create("d100", options={"descriptions": False})
    sheet = {"specials": {"aid": {"heal": "1d5"}}}
    for nth, (id, x) in enumerate({"medic": 0, "near": 1, "far": 6}.items()):
        fight.submit({"do": "join", "id": id, "side": "a", "sheet": sheet, "at": [x, 0], "initiative": 9 - nth})
    if parted == "wall":
        fight.submit({"do": "build", "walls": [{"id": "wall", "cm": [[350, -900], [350, 900]]}]})
    elif parted == "hull":
        tank = {"vehicle": {"armour": 9, "integrity": 9, "speed": 9, "seats": 2}}
        fight.submit(
            {
                "do": "join",
                "id": "tank",
                "side": "a",
                "sheet": tank,
                "at": [7, 0],
            }
        )
        fight.submit({"do": "ruling", "actor": "far", "reason": "boards", "set": {"aboard": "tank"}})
    else:
        fight.submit({"do": "ruling", "actor": "medic", "reason": "a flash", "add": ["blinded"]})
    fight.submit({"do": "start"})
    aid = next(offer for offer in menu(fight, "medic") if offer["name"] == "aid")
    is_open = {option["value"]: option["open"] for option in aid["fields"][0]["options"]}
    assert (is_open["near"], is_open["far"], is_open["medic"]) == (True, False, True)


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_in_the_menu_and_all_of_it_fits_the_schemas(game):
    for fight, player, actor, rng in moments(game, 5):
        who = handle(fight, player)
        offers, choices = menu(who, actor), who.choices(actor)
        names = {offer["name"] for offer in offers if offer["open"]}
        for choice in choices:
            for each in choice.get("actions", [choice])[:1]:
                assert (
                    each.get("name") if each.get("action") == "special" else each.get("action", choice["do"])
                ) in names
        told = {
            "menu": offers[:4],
            "preview": preview(who, rng.choice(choices)),
            "updates": updates(who, fight.seq - 2),
        }
        for name, data in told.items():
            assert json.loads(json.dumps(data)) == data
            CHECKS[name].validate(data)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_screen_that_applies_each_update_shows_what_a_fresh_one_shows(game):
    rng, story, seq = random.Random(game), {}, 0
    fight = random_fights.begin(game, rng)
    ann = fight.seat("ann")
    for _ in range(25):
        for _ in range(rng.randint(0, 4)):
            random_fights.step(fight, rng)
        news = updates(ann, seq)
        for key, live in (("undone", False), ("restored", True)):
            for each in news[key]:
                story[each]["live"] = live
        story |= {entry["seq"]: entry for entry in news["entries"]}
        seq = news["seq"]
    assert list(story.values()) == updates(ann)["entries"]
    assert [seq for seq in story if story[seq]["live"]] == [entry.seq for entry in fight.live_line]
