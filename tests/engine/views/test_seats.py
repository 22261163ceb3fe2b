import json
import random
from contextlib import suppress
from types import SimpleNamespace

import pytest
from attrs import frozen

from support import random_fights
from support.random_fights import GAMES
from support.scenes import BRAWLER, FEAT, GUARD, in_passes, in_turns, punch, swing
from support.table import Table
from turnlog.engine import Conflict, Encounter, Refused
from turnlog.engine.ruleset import GameEvent
from turnlog.engine.space.visibility import Viewer
from turnlog.engine.views.feed import event_data
from turnlog.events import Revealed
from turnlog.events.codec import Codec
from turnlog.replays import explain, narrate, replay_page

MARK, FAR, WOUNDS = "SECRET", 77_777, 66_000


def with_secrets(game, rng):
    """A fight in which every secret of the GM's holds a mark, and nothing else does."""
    rules, options = GAMES[game]
    fight = Encounter.create(rules, seed=f"{MARK}-seed-{rng.random()}", options=options)
    fight.submit(random_fights.joining(rules, rng, "x", side="a", player="ann"))
    foe = random_fights.joining(rules, rng, "mob", side="b", count=2, orders={"targets": ["x"]})
    sheet = foe["sheet"] | {"modifiers": [{"label": f"{MARK}-talent", "bonus": 1}], "specials": {}}
    sheet |= {"skills": {f"{MARK}-lore": 0}, "wounds": 99_999} if rules == "d100" else {"traits": {f"{MARK}-lore": 1}}
    fight.submit(foe | {"sheet": sheet, "state": {"damage": WOUNDS} if rules == "d100" else {"blood": WOUNDS}})
    lurker = random_fights.joining(
        rules, rng, f"{MARK}-lurker", side="b", name=f"{MARK} lurker", hidden=True, player=f"{MARK}-eve"
    )
    fight.submit(lurker | {"at": [FAR, FAR]})
    fight.submit({"do": "cut", "text": f"{MARK}-cut"}, key=f"{MARK}-key")
    fight.submit({"do": "start"})
    fight.submit({"do": "describe", "notes": f"{MARK}-note"})
    return fight


def secret_moves(fight, rng):
    lurker = f"{MARK}-lurker"
    yield random_fights.answer(fight, rng)
    yield random_fights.answer(fight, rng)
    yield rng.choice(
        [
            {"do": "ruling", "actor": lurker, "reason": f"{MARK}-why", "add": [f"{MARK}-state"], "rounds": 1},
            {
                "do": "ruling",
                "actor": "mob",
                "reason": "",
                "modifiers": [{"label": f"{MARK}-boon", "bonus": 1}],
                "rounds": 1,
            },
            {"do": "apply", "targets": [lurker], "reason": f"{MARK}-trap", "heal": "1d5"},
            {"do": "apply", "actor": lurker, "targets": ["x", lurker], "reason": "gas", "damage": 1},
            {"do": "orders", "actor": "x", "orders": {"targets": [lurker]}},
            {"do": "undo"},
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_no_mark_in_any_secret_reaches_a_seat_by_any_door(game, seed):
    rng = random.Random(f"{game} {seed}")
    fight, told = with_secrets(game, rng), []
    ann = fight.seat("ann")
    for _ in range(12):
        for command in secret_moves(fight, rng):
            with suppress(Refused):
                # An attack would rightly reveal the lurker, and a feat its trait, so they are not played.
                events = fight.fork().submit(command).events
                if not any(isinstance(event, Revealed) for event in events) and "-lore" not in str(command):
                    fight.submit(command)
        told.append(ann.choices("x"))
        for probe in (
            {"do": "end_turn", "actor": "lurker"},
            {"do": "act", "actor": "x"},
            {"do": "act", "actor": "mob1", "action": "lore"},
        ):
            try:
                told.append(ann.submit(probe))
            except Refused as refusal:
                told.append(str(refusal))
    for seat in (ann, fight.seat("onlooker")):
        told += [seat.feed(), narrate(seat), replay_page(seat)]
        told += [(seat.view(at=seq), explain(seat, seq)) for seq in range(fight.seq + 1)]
    text, everything = json.dumps(told).lower(), json.dumps([fight.feed(), fight.view()]).lower()
    marks = (f"{MARK.lower()}-", f"{MARK.lower()} lurker", f"[{FAR}", f": {WOUNDS}")
    assert [mark for mark in marks if mark in everything] == list(marks)
    assert [mark for mark in (*marks, *(entry.hash for entry in fight.entries)) if mark in text] == []


def test_an_event_type_that_states_no_visibility_is_the_gms_alone():
    @frozen
    class Schemed(GameEvent):
        tag = "schemed"
        actor: str

    state = in_turns().fight.state
    seen = [
        event_data(Schemed("a"), SimpleNamespace(codec=Codec([Schemed])), Viewer(state, player))
        for player in ("a-player", None)
    ]
    assert seen == [None, {"type": "schemed", "actor": "a"}]


def ambush():
    table = Table("d100")
    table.join("hero", "us", GUARD, initiative=1, player="ann")
    table.join("lurker", "them", GUARD | {"armour": 2}, initiative=9, hidden=True)
    return table.open(), table.fight.seat("ann")


def test_a_hidden_combatant_is_refused_exactly_as_one_that_never_was():
    table, ann = ambush()
    said = [
        table.refuses("unknown_combatant", "act", "hero", by="ann", **swing(id)).replace(id, "?")
        for id in ("lurker", "nobody")
    ]
    assert said[0] == said[1]
    assert table.refuses("not_your_turn", "end_turn", "hero", by="ann").endswith("Waiting for the GM.")
    with pytest.raises(Conflict):
        ann.submit({"do": "note", "text": "?"}, expect=table.prompt("turn", "lurker")["id"])
    assert [prompt["kind"] for prompt in ann.view()["waiting"]] == ["gm"]


def test_attacking_reveals_and_the_past_stays_as_it_was_seen():
    table, ann = ambush()
    saved = ann.feed()
    table.act("lurker", **swing("hero"))
    assert list(ann.view()["combatants"]) == ["hero", "lurker"]
    assert (list(ann.view(at=4)["combatants"]), ann.feed()[:4]) == (["hero"], saved)


def test_hiding_comes_before_the_rest_of_a_ruling_and_leaving_is_seen():
    table = in_turns("abc")
    table.give("ruling", "b", reason="slips off", set={"hidden": True, "at": [9, 9]})
    table.give("leave", "c")
    table.give("leave", "b")
    feed = table.fight.seat("a-player").feed(since=5)
    assert [[event["type"] for event in entry["events"]] for entry in feed] == [["concealed"], ["left"], []]


def test_a_foes_terms_collapse_into_one_that_keeps_the_sum():
    table, ann = ambush()
    table.give("ruling", "lurker", reason="steps out", set={"hidden": False})
    table.give("end_turn", "lurker")
    table.act("hero", **swing("lurker"))
    table.roll("hero", "attack", 44)
    assert ann.view()["waiting"][0]["choices"] == []
    table.give("decline", "lurker")
    blow = next(e for e in table.give("roll", "hero", faces=[7], by="ann")["events"] if e["type"] == "damaged")
    assert [(term["label"], term["value"]) for term in blow["terms"]] == [("dice", 7), ("sb", 3), ("unseen", -5)]
    foe = ann.view()["combatants"]["lurker"]
    assert (blow["amount"], foe["hurt"], {"damage", "total", "sheet"} & {*blow, *foe}) == (5, True, set())


def test_a_secret_declaration_is_kept_even_from_allies_until_it_is_taken():
    table = Table("pool", rolls="seeded")
    for id, player in (("a", "ann"), ("b", "ben")):
        table.join(id, "us", BRAWLER, player=player, initiative=0)
    table.open().declare("a", FEAT | {"text": "betray"}, {"action": "dodge"}, secret=True, by="ann")
    table.give("ruling", "a", reason="", change={"blood": 1})
    ann, ben = map(table.fight.seat, ("ann", "ben"))
    assert "betray" in json.dumps(ann.view())
    assert not any(
        word in json.dumps([ben.view(), ben.feed(since=4)]) for word in ("betray", "reserve", '"action": "dodge"')
    )
    table.give("orders", "a", orders={"turn": "declared"})
    assert "betray" in json.dumps(table.declare("b", by="ben"))


@pytest.mark.parametrize(
    ("code", "by", "command"),
    [
        ("spectator", "zed", {"do": "note", "text": "boo"}),
        ("gm_only", "a-player", {"do": "auto", "actor": "a"}),
        ("gm_only", "a-player", {"do": "goto", "seq": 1}),
        ("gm_only", "a-player", {"do": "act", "actor": "a", "modifiers": [{"label": "luck", "bonus": 5}]}),
        ("not_yours", "a-player", {"do": "declare", "actor": "b", "actions": [punch("a")]}),
    ],
)
def test_a_seat_gives_only_its_own_commands(code, by, command):
    fields = dict(command)
    in_passes().refuses(code, fields.pop("do"), by=by, **fields)


def test_a_seat_has_no_choices_but_its_own():
    seat = in_passes().fight.seat("a-player")
    with pytest.raises(Refused, match="not yours"):
        seat.choices("b")
    assert Table("pool").fight.seat("ann").choices(None) == []


@pytest.mark.parametrize("name", [None, "", 7, "a\nb"])
def test_a_seat_needs_a_name(name):
    with pytest.raises(Refused):
        in_passes().fight.seat(name)


def test_an_allys_prompt_does_not_show_which_defences_they_declared():
    table = Table("pool")
    for id, side, player in (("foe", "them", None), ("a", "us", "ann"), ("b", "us", "ben")):
        table.join(id, side, BRAWLER, player=player, initiative=0)
    table.open().declare("a", {"action": "block"}, secret=True)
    table.declare("b")
    table.declare("foe", punch("a"))
    table.act("foe")
    table.roll("foe", "attack", 8, 8, 8)
    ben = table.fight.seat("ben")
    assert "block" not in json.dumps([ben.view(), ben.feed(), table.refuses("action_open", "end_turn", "b", by="ben")])


def test_a_prompt_keeps_its_id_through_entries_that_leave_it_open_without_their_being_read():
    table = in_turns()
    asked, first = table.view["waiting"], table.fight.seq + 1
    for _ in range(5):
        table.give("ruling", "b", reason="waiting")
    for node in table.fight._journal.nodes[first:-1]:
        node.entry = None
    assert table.view["waiting"] == asked
