"""Every request gets an answer of the one shape, whatever is wrong with it."""

import gzip
import json
import re
from pathlib import Path

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from support.serving import InThread
from turnlog.table import server
from turnlog.table.server import flood

SWING = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"}


@pytest.mark.parametrize(
    ("route", "body", "status", "code"),
    [
        ("commands", b"{", 400, "malformed"),
        ("commands", b"\xff\xfe", 400, "malformed"),
        ("commands", b"[]", 400, "malformed"),
        ("commands", b'{"command": 3}', 400, "malformed"),
        ("commands", b'{"command": {"do": "end"}, "expcet": 1}', 400, "malformed"),
        ("commands", b'{"command": {"do": "end"}, "expect": 1}', 409, "conflict"),
        ("commands", b'{"command": {"do": "end_turn", "actor": "bo"}}', 422, "not_your_turn"),
        ("commands", b" " * 8_000_001, 413, "too_large"),
        ("view?at=soon", None, 400, "malformed"),
        ("view?lang=de", None, 400, "malformed"),
        ("nothing", None, 404, "no_such_route"),
        ("view", b"{}", 405, "no_such_route"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_bad_request_is_named_and_writes_nothing(table, route, body, status, code):
    path = table.duel()
    before = table.ok(f"{path}/view")["seq"]
    answer = table.raw(table.gm, f"api/{path}/{route}", body)
    error = json.loads(answer[1])["error"]
    assert (answer[0], error["code"]) == (status, code) and error["message"]
    assert table.ok(f"{path}/view")["seq"] == before


def test_a_refusal_is_in_the_asker_s_language(table):
    path, command = table.duel(), {"do": "end_turn", "actor": "bo"}
    said = {
        table.ask(table.gm, f"{path}/commands", {"command": command, "lang": lang})[1]["error"]["message"]
        for lang in ("en", "fr", "pl")
    }
    assert len(said) == 3


def test_a_seat_that_floods_is_held_back_and_the_others_are_not(table, monkeypatch):
    monkeypatch.setattr(flood, "monotonic", lambda: 0)
    path, ann, ben = table.duel(), table.player("ann"), table.player("ben")
    note = json.dumps({"command": {"do": "note", "text": "x" * 9_000}})
    answers = [table.raw(ann, f"api/{path}/commands", note) for _ in range(30)]
    assert (answers[0][0], answers[-1][0], answers[-1][2]["Retry-After"]) == (200, 429, "1")
    assert table.ask(ben, f"{path}/view")[0] == 200
    monkeypatch.setattr(flood, "monotonic", lambda: 1)
    assert table.ask(ann, f"{path}/view")[0] == 200


def test_it_can_be_mounted_under_a_host_s_own_path(tmp_path):
    with InThread(tmp_path, mount=lambda app: (Starlette(routes=[Mount("/games/table", app)]), "games/table/")) as host:
        assert host.give(host.duel(), SWING)["seq"] == 4
        assert host.ok("invitation")["url"].startswith(f"{host.url}#")
        assert host.raw(None, "table/pages/main.js")[0] == 200


def test_the_gm_s_line_takes_the_script_language_and_completes_it(table):
    path = table.duel()
    assert {"word": "standard_attack", "replaces": 4} in table.ok(f"{path}/completions?line=stan")
    assert table.ok(f"{path}/line", {"line": "standard_attack bo"}) == []
    assert table.ok(f"{path}/view")["waiting"][0]["kind"] == "roll"
    offered = "\n".join(table.ok(f"{path}/line", {"line": "help"}))
    assert "undo" in offered and "quit" not in offered
    assert table.ask(table.gm, f"{path}/line", {"line": "act nobody"})[0] == 422


def test_a_page_is_sent_under_a_strict_policy_and_only_when_it_has_changed(table):
    status, _, headers = table.raw(None, "")
    assert status == 200 and "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert table.raw(None, "", **{"If-None-Match": headers["ETag"]})[0] == 304
    packed = table.raw(None, "table/pages/phone/screen.js", **{"Accept-Encoding": "gzip"})[1]
    assert gzip.decompress(packed) == table.raw(None, "table/pages/phone/screen.js")[1]


def test_every_word_that_a_page_asks_for_is_there_in_each_language(table):
    code = "".join(each.read_text(encoding="utf-8") for each in Path(server.__file__).parents[1].rglob("*.js"))
    asked = set(re.findall(r'\bt\("([\w-]+)"', code))
    assert len(asked) > 100
    for lang in ("en", "fr", "pl"):
        assert asked - table.ok(f"words?lang={lang}").keys() == set()
