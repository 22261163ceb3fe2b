import io
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest

from support.salting import BLOW, SETUP, SWING
from support.shell import turnlog
from turnlog.engine import Encounter, Witnesses
from turnlog.table.rpc import stdio as rpc

JOIN = {"do": "join", "id": "a", "side": "a", "sheet": {}, "player": "ann", "initiative": 1}
SLIP = {"traits": ["dexterity"]}
GM, ANN = {"fight": 1, "gm": True}, {"fight": 1, "seat": "ann"}


def request(method, id=1, **params):
    return {"jsonrpc": "2.0", "id": id, "method": method, "params": params}


def talk(*messages, store=None):
    """Open a pool fight with one combatant, send the messages, and return what comes back for them."""
    opening = [request("create", rules="pool", seed="s", store=store), request("submit", **GM, command=JOIN)]
    typed = "".join((each if isinstance(each, str) else json.dumps(each)) + "\n" for each in (*opening, *messages))
    return [json.loads(line) for line in turnlog("rpc", typed=typed).out.splitlines()][2:]


def test_a_host_plays_through_seats_and_hears_of_new_entries():
    answers = talk(
        request("subscribe", **ANN),
        request("submit", **GM, command={"do": "start"}),
        request("unsubscribe", subscription=2),
        request("submit", **GM, command={"do": "describe", "notes": "SECRET"}),
        request("choices", **ANN, actor="a"),
        request("submit", **ANN, command={"do": "declare", "actor": "a", "actions": []}, expect="3:declare:a", key="k"),
        *(request(method, **ANN) for method in ("view", "feed", "narrate")),
        request("explain", **ANN, seq=3),
    )
    assert (answers[1]["method"], answers[1]["params"]["entry"]["seq"]) == ("entry", 2)
    assert "SECRET" in json.dumps(answers[4]) and "SECRET" not in json.dumps(answers[5:])
    assert answers[7]["result"]["round"] == 2 and all("result" in answer for answer in answers[2:])


def test_a_fight_is_created_with_all_of_its_first_commands_or_none_and_deleted(tmp_path):
    store = str(tmp_path / "f.jsonl")
    refused, created, deleted, opened = talk(
        request("create", rules="pool", store=store, commands=[JOIN, JOIN]),
        request("create", rules="pool", store=store, commands=[JOIN]),
        request("delete", store=store),
        request("open", store=store),
    )
    assert (refused["error"]["data"]["code"], created["result"]["seq"], deleted["result"]) == ("id_taken", 1, None)
    assert opened["error"]["data"]["code"] == "no_such_fight"


def test_the_gms_methods(tmp_path):
    store = str(tmp_path / "f.jsonl")
    amend = request("amend", fight=1, seq=1, command=JOIN | {"cover": 2})
    calls = [request(method, fight=1) for method in ("refresh", "roster", "lines", "close")]
    results = [
        each["result"]
        for each in talk(
            amend,
            *calls,
            request("open", store=store),
            request("audit", store=store),
            request("schemas", rules="pool"),
            store=store,
        )
    ]
    assert results[0]["changes"] == [{"actor": "a", "field": "cover", "before": 0, "after": 2}]
    assert (results[1], results[2], len(results[3])) == (0, Encounter.open(store).roster(), 4)
    assert (results[5], results[6]["ok"], "view" in results[7]) == ({"fight": 2, "seq": 3}, True, True)


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{", -32700),
        ("[]", -32600),
        ({"id": 1, "method": "view"}, -32600),
        (request("view", id=[1]), -32600),
        (request("_call"), -32601),
        (request("view", fight=1), -32602),
        (request("view", fight=1, gm=True, seat="ann"), -32602),
        (request("view", fight=9, gm=True), -32602),
        (request("view", **GM, when=1), -32602),
        (request("view") | {"params": [1]}, -32602),
        (request("amend", fight=1, seq=1, command=JOIN, dry_run="no"), -32602),
        (request("audit", store="x", receipts=5), -32602),
        (request("unsubscribe", subscription=[]), -32602),
        (request("view", fight=1, seat=None), 1),
        (request("submit", **ANN, command={"do": "start"}), 1),
        (request("submit", **GM, command={"do": "start"}, expect=0), 2),
        (request("open", store=7), 5),
        ("x" * 5_000, -32600),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_bad_request_gets_its_code_and_the_server_goes_on(message, code, monkeypatch):
    monkeypatch.setattr(rpc, "MAX_LINE", 1_000)
    failure, after = talk(message, request("refresh", fight=1))
    assert (failure["error"]["code"], after["result"]) == (code, 0)


def test_a_batch_is_answered_as_one_and_a_notification_not_at_all():
    silent = {"jsonrpc": "2.0", "method": "submit", "params": GM | {"command": {"do": "start"}}}
    (batch,) = talk("", [silent, request("submit", id="x", **GM, command={"do": "start"})])
    assert [(each["id"], each["error"]["data"]) for each in batch] == [
        ("x", {"type": "Refused", "code": "wrong_phase", "details": ANY})
    ]


def test_a_fault_inside_is_reported_without_ending_the_server(monkeypatch):
    monkeypatch.setattr(Encounter, "roster", None)
    assert [list(each)[-1] for each in talk(request("roster", fight=1), request("refresh", fight=1))] == [
        "error",
        "result",
    ]


def exchange(line):
    """The bytes that come back for one line, sent after a fight has been made."""
    answers = io.BytesIO()
    rpc.serve(io.BytesIO(json.dumps(request("create", rules="pool")).encode() + b"\n" + line + b"\n"), answers)
    return answers.getvalue().partition(b"\n")[2]


def test_no_character_of_an_answer_can_be_taken_for_a_line_end():
    text = "a\u2028b\u2029c\x85d"
    note = request("submit", id=text, **GM, command={"do": "note", "text": text})
    batch = [request("subscribe", **GM), note, request("lines", fight=1)]
    heard, answers = map(json.loads, exchange(json.dumps(batch).encode()).decode().splitlines())
    assert heard["params"]["entry"]["command"]["text"] == answers[1]["id"] == text
    assert json.loads(answers[2]["result"][1])["command"]["text"] == text


@pytest.mark.parametrize(
    ("value", "code"),
    [(rb'"\ud83d"', -32602), (rb'{"\udc00": 1}', -32602), (b"1e999", -32602), (b"NaN", -32700), (b'"\xe9"', -32700)],
)
def test_a_request_that_cannot_be_read_whole_is_still_answered_by_its_id(value, code):
    line = json.dumps(request("submit", id=7, **GM, command={"do": "note", "text": 0})).encode()
    answer = json.loads(exchange(line.replace(b": 0}", b": " + value + b"}")))
    assert (answer["id"], answer["error"]["code"]) == (7, code)


def test_half_a_character_spoils_only_its_own_request_in_a_batch():
    batch = [request("view", id=1, fight=1, seat="\ud83d"), request("\ud83d", id=2), request("refresh", id=3, fight=1)]
    answers = json.loads(exchange(json.dumps(batch).encode()))
    assert [(each["id"], each.get("error", {}).get("code")) for each in answers] == [
        (1, -32602),
        (2, -32601),
        (3, None),
    ]


@pytest.mark.parametrize(("params", "code"), [(3, -32600), ("x", -32600), (True, -32600), (None, -32600), ([], -32602)])
def test_params_that_are_not_structured_make_no_request(params, code):
    answer = json.loads(exchange(json.dumps(request("refresh") | {"params": params}).encode()))
    assert (answer["id"], answer["error"]["code"]) == (1, code)


@pytest.mark.parametrize("id", [b"18446744073709551617", b"-" + b"9" * 5000, b"1.50", b"1e999", rb'"\ud83d"'], ids=len)
def test_an_id_comes_back_as_it_was_written(id):
    line = b'{"jsonrpc":"2.0","id":%s,"method":"refresh","params":{"fight":1}}' % id
    assert exchange(line) == b'{"jsonrpc":"2.0","id":%s,"result":0}\n' % id


def test_a_message_nested_without_end_is_a_parse_error():
    assert json.loads(exchange(b"[" * 100_000))["error"]["code"] == -32700


def test_a_host_salts_a_command_and_answers_a_hash_while_the_gms_command_waits(monkeypatch):
    monkeypatch.setattr(Witnesses, "PATIENCE", 60)
    ours, theirs = socket.socketpair()
    with ours, theirs, ours.makefile("rb") as answers, theirs.makefile("rwb") as stream, ThreadPoolExecutor() as pool:
        requests = theirs.makefile("rb")
        serving = pool.submit(rpc.serve, requests, stream)

        def say(method, id=1, **params):
            ours.sendall(json.dumps(request(method, id, **params)).encode() + b"\n")
            return json.loads(answers.readline())

        try:
            say("create", rules="d100", options={"descriptions": False})
            for command in (*SETUP, {"do": "start"}):
                say("submit", **GM, command=command)
            say("submit", **ANN, command=SWING | {"end": True}, salt="ann's")
            assert say("witness", fight=1, seat="ben")["result"] is None
            asked = say("submit", 7, **GM, command=BLOW)
            assert (asked["method"], asked["params"]) == ("salt_wanted", {"fight": 1, "hash": ANY, "seats": ["ben"]})
            both = say("give_salt", 8, fight=1, seat="ben", hash=asked["params"]["hash"], salt="ben's")
            results = {each["id"]: each["result"] for each in (both, json.loads(answers.readline()))}
            assert (results[8], results[7]["witness"], results[7]["salt"]) == (True, "ben", "ben's")
            assert "witnessed by ann's phone" in say("explain", **ANN, seq=5)["result"]
        finally:
            ours.shutdown(socket.SHUT_WR)
        serving.result()
        requests.close()


def test_a_host_hears_of_a_witness_who_missed_and_its_answers_keep_their_order():
    told = talk(
        request("witness", fight=1, seat="ann"),
        request("witness", fight=1, seat=7),
        request("submit", 2, **GM, command={"do": "start"}),
        request("submit", 3, **GM, command={"do": "apply", "targets": ["a"], "reason": "ice", "test": SLIP}),
        request("close", 4, fight=1),
    )
    assert told[1]["error"]["data"]["code"] == "malformed"
    assert [each["method"] for each in told if "method" in each] == ["salt_wanted", "salt_missed"]
    assert [each["id"] for each in told[2:] if "result" in each] == [2, 3, 4]
