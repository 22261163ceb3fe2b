"""Phones witness the dice with no tap, mark each roll, and check their salts at the handover."""

import json

import pytest

from support.salting import BLOW, SETUP, SWING
from support.screens import LAPTOP, PHONE, play
from turnlog.engine import Witnesses

pytestmark = pytest.mark.slow

PUT_AWAY = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""


@pytest.fixture
def salts():
    """Here they count."""


def test_two_phones_witness_every_roll_of_a_round_and_say_so_at_the_handover(table, screen, monkeypatch):
    monkeypatch.setattr(Witnesses, "PATIENCE", 30)  # a busy machine must not make a phone miss
    phones = {name: screen(table, table.player(name), PHONE) for name in ("ann", "ben")}
    table.until_awake(*phones)
    table.begin(saved="example:chapel.toml", seed="vespers", rolls="seeded")
    path = play(table, screen(table, table.gm, LAPTOP), phones, rounds=1)
    table.give(path, {"do": "end"})
    table.ok(f"{path}/handover", {})
    verdict = table.ok(f"{path}/audit")
    assert (verdict["ok"], verdict["witnessed"] > 10, verdict["unwitnessed"]) == (True, True, 0)
    for phone in phones.values():
        phone.sees(f"{verdict['witnessed']} of {verdict['witnessed']}. Nothing that this phone gave")
    lines = [json.loads(line) for line in table.raw(table.gm, f"api/{path}/log")[1].splitlines()[1:]]
    own = [line for line in lines if line["by"]]
    assert own and all("salt" in line and line["command"]["do"] != "cut" for line in own)


def test_a_roll_is_marked_a_phone_that_is_put_away_is_not_asked_and_a_forged_salt_shows(table, screen, monkeypatch):
    monkeypatch.setattr(Witnesses, "PATIENCE", 30)
    path, token = (
        table.begin(*SETUP, {"do": "start"}, rules="d100", options={"descriptions": False}),
        table.player("ben"),
    )
    ben = screen(table, token, PHONE)
    table.until_awake("ben")
    table.give(path, SWING | {"end": True})
    ben.page.get_by_role("img", name="witnessed by ben's phone").first.wait_for()
    ben.page.evaluate(PUT_AWAY, True)
    table.until_awake()
    assert "witness" not in table.give(path, BLOW | {"end": True})
    forged = table.give(path, SWING | {"actor": "bo"}, token, salt="not the phone's")["seq"]
    ben.page.evaluate(PUT_AWAY, False)
    table.until_awake("ben")
    table.give(path, {"do": "end"})
    table.ok(f"{path}/handover", {})
    ben.page.reload()
    ben.sees(f"but this phone did not: {forged}.")
