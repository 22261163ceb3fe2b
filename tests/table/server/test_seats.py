"""Access may ask what, and what a seat never learns."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.scenes import GUARD
from turnlog.table.server.app import ROUTES
from turnlog.table.server.routing import Access

SWING = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"}


def invitation(table):
    return table.ok("invitation")["url"].partition("#")[2]


def test_a_name_is_taken_with_the_invitation_and_is_then_locked_until_it_is_freed(table):
    table.duel()
    code = invitation(table)
    assert table.ok("seats", token=code) == [
        {"name": "ann", "taken": False, "plays": ["Ada"]},
        {"name": "ben", "taken": False, "plays": ["Bo"]},
    ]
    ann = table.ok("seats", {"name": "ann"}, code)["token"]
    assert table.ok("me", token=ann)["player"] == "ann"
    assert table.ask(code, "seats", {"name": "ann"})[0] == 409
    assert table.ask(code, "seats", {"name": "eve"})[0] == 404
    assert table.ask(ann, "seats", {"name": "ben"})[0] == 403
    table.ok("seats/free", {"name": "ann"})
    assert table.ask(ann, "me")[0] == 401
    assert table.ask(code, "seats", {"name": "ann"})[0] == 201


def test_of_eight_who_tap_one_name_at_once_one_is_seated(table):
    table.duel()
    code = invitation(table)
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: table.ask(code, "seats", {"name": "ann"})[0], range(8)))
    assert sorted(statuses) == [201] + [409] * 7


def test_every_route_asks_for_the_token_that_it_says(table):
    path, ann = table.duel(), table.player("ann")
    for route in ROUTES:
        address = route.path.removeprefix("/").replace("fights/{fight}", path)
        body = "{}" if route.method == "POST" else None
        stranger, seat = (table.raw(token, f"api/{address}", body)[0] for token in ("no-such-token", ann))
        assert (stranger == 401) == (route.access is not Access.ANYBODY), route.path
        assert seat == 403 or route.access is not Access.GM, route.path


def test_a_shared_screen_watches_and_can_give_no_command(table):
    path, code = table.duel(), invitation(table)
    assert "sheet" not in table.ok(f"{path}/view", token=code)["combatants"]["ada"]
    for command in (SWING, {"do": "undo"}, {"do": "end"}):
        assert table.ask(code, f"{path}/commands", {"command": command})[0] == 422
    table.ok(f"{path}/handover", {})
    assert table.ask(code, f"{path}/log")[0] == 403


def test_only_the_gm_looks_through_another_s_eyes(table):
    path, ann = table.duel(), table.player("ann")
    assert table.ok(f"{path}/view?seat=ann") == table.ok(f"{path}/view", token=ann)
    assert table.ask(ann, f"{path}/view?seat=ben")[0] == 403


def test_a_seat_that_is_revoked_while_it_waits_is_told_so_and_gets_no_news(table):
    path, ann = table.duel(), table.player("ann")
    seq = table.ok(f"{path}/view")["seq"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(table.ask, ann, f"{path}/updates?since={seq}&wait=30")
        table.ok(f"{path}/updates?since={seq}&wait=0.2")
        table.ok("seats/free", {"name": "ann"})
        status, answer = waiting.result(timeout=20)
    assert (status, answer["error"]["code"]) == (401, "no_such_token")


def test_players_tokens_are_stored_only_as_hashes(table, tmp_path):
    ann = table.player("ann")
    stored = b"".join(path.read_bytes() for path in (tmp_path / "campaign").iterdir())
    assert b'"ann"' in stored and ann.encode() not in stored


def test_no_answer_to_a_seat_holds_a_secret_until_the_log_is_handed_over(table):
    sheet = {**GUARD, "weapons": {"secret blade": {"damage": "1d10"}}}
    lurker = {"do": "join", "id": "secret", "name": "Secret", "side": "bo", "sheet": sheet, "hidden": True}
    path, ann = table.duel({**lurker, "at": [9, 9], "initiative": 0}, seed="secret seed"), table.player("ann")
    table.give(path, {"do": "note", "text": "in the open"})
    reads = [each for each in ROUTES if each.method == "GET" and each.access is Access.SEATED]
    told = [
        table.raw(ann, f"api{each.path.replace('fights/{fight}', path)}?actor=ada&seq=4")[1].decode() for each in reads
    ]
    told.append(json.dumps(table.ok(f"{path}/preview", {"command": SWING}, ann)))
    assert "in the open" in "".join(told)
    assert "secret" not in "".join(told).lower() and table.gm not in "".join(told)
    table.ok(f"{path}/handover", {})
    assert b"secret seed" in table.raw(ann, f"api/{path}/log")[1]


@pytest.mark.parametrize("name", ["..%2Fcampaign.ledger", "campaign", "%00", "sqlite:%2F%2F%2Fx"])
def test_a_fight_s_id_never_names_a_path(table, name):
    assert table.ask(table.gm, f"fights/{name}/view")[0] == 404


def test_a_scene_that_is_sent_reads_no_file(table, tmp_path):
    (tmp_path / "campaign" / "party.csv").write_text("name,ws\nAda,40\n")
    status, answer = table.ask(table.gm, "fights", {"scene": 'rules = "d100"\n[[imports]]\nfile = "party.csv"'})
    assert status == 422 and "file" in answer["error"]["message"]
    assert table.ok("fights") == []


KEY, OTHER_KEY = "a" * 24, "b" * 24


def test_a_phone_that_taps_again_or_taps_a_second_name_gets_the_one_seat_that_it_has(table):
    table.duel()
    first, *later = (table.ok("seats", {"name": name, "key": KEY}, invitation(table)) for name in ("ann", "ann", "ben"))
    assert later == [first, first] and table.ok("me", token=first["token"])["player"] == "ann"
    assert [each["taken"] for each in table.ok("seats")] == [True, False]


@pytest.mark.parametrize("agree", [True, False])
def test_a_name_that_is_taken_changes_phones_only_if_the_gm_agrees(table, agree):
    table.duel()
    old, code, wish = table.player("ann"), invitation(table), {"name": "ann", "key": KEY}
    assert table.ok("seats/ask", wish, code)[0]["asked"]
    assert table.ask(code, "seats/ask", wish | {"key": OTHER_KEY})[0] == table.ask(code, "seats", wish)[0] == 409
    assert "asked" not in table.ok("seats/answer", {"name": "ann", "agree": agree})[0]
    assert (table.ask(code, "seats", wish)[0], table.ask(old, "me")[0]) == ((201, 401) if agree else (409, 200))


def test_a_request_lapses_when_its_phone_takes_another_name(table):
    table.duel()
    ann, code = table.player("ann"), invitation(table)
    table.ok("seats/ask", {"name": "ann", "key": KEY}, code)
    table.ok("seats", {"name": "ben", "key": KEY}, code)
    table.ok("seats/answer", {"name": "ann", "agree": True})
    assert table.ok("me", token=ann)["player"] == "ann"


def test_a_past_fight_has_its_own_players_and_they_are_told_when_it_is_handed_over(table):
    past, ann = table.duel(title="Duel"), table.player("ann")
    table.give(past, {"do": "leave", "actor": "bo"})
    table.begin(saved="example:crypt.toml")
    assert table.ok(f"{past}/summary") == {"ended": False, "players": ["ann", "ben"]}
    table.ok(f"{past}/handover", {})
    assert table.ok("me", token=ann)["logs"] == [{"fight": past.removeprefix("fights/"), "title": "Duel"}]


def test_a_long_story_comes_in_pages_that_join_up(table, monkeypatch):
    monkeypatch.setattr("turnlog.table.server.routes.fights.PAGE", 3)
    path = table.duel()
    for command in (SWING, {"do": "undo"}):
        table.give(path, command)
    first, second = (table.ok(f"{path}/updates?since={since}") for since in (1, 4))
    assert [each["seq"] for each in first["entries"]] == [2, 3, 4] and first["view"]["seq"] == 4
    assert (second["seq"], second["undone"]) == (5, [4])
