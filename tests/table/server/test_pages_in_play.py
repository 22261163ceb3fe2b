"""Whole rounds through the pages alone, and how many taps they take."""

import random

import pytest

from support.scenes import EXAMPLES
from support.screens import LAPTOP, PHONE, SIDEWAYS, play

pytestmark = pytest.mark.slow


def test_an_empty_campaign_is_one_press_from_a_fight(table, screen):
    gm = screen(table, table.gm, LAPTOP)
    gm.page.locator('[data-scene="example:chapel.toml"]').click()
    gm.sees("Round 1")
    assert len(table.ok(f"fights/{table.ok('me')['fight']}/view")["order"]) == 17


def test_a_seat_is_one_tap_and_a_round_of_the_chapel_takes_the_gm_two_presses(table, screen):
    table.begin(saved="example:chapel.toml", seed="vespers")
    gm = screen(table, table.gm, LAPTOP)
    gm.offer("players")
    code = gm.page.locator("dialog a").inner_text().partition("#")[2]
    gm.tap("Close")
    phones = {each["name"]: screen(table, code, PHONE) for each in table.ok("seats")}
    for name, phone in phones.items():
        phone.tap(name)
        phone.page.locator(".phone").wait_for()
    assert [phone.taps for phone in phones.values()] == [1, 1, 1, 1]
    gm.taps = 0
    path = play(table, gm, phones, rounds=1, dice=random.Random(1))
    assert gm.taps == 2  # one for the cultists, and one for the daemon
    assert gm.page.locator(".notice.bad").count() == 0  # as when a mob is played on from a stale view
    assert table.ok(f"{path}/audit")["ok"] and b'"typed":true' in table.raw(table.gm, f"api/{path}/log")[1]


@pytest.mark.parametrize("edition", ["v20", "revised"])
def test_a_round_of_the_crypt_with_successes_counted_by_hand(table, screen, edition):
    table.begin(saved="example:crypt.toml", seed="rain", options={"edition": edition})
    devices = {"ann": PHONE, "ben": SIDEWAYS}
    phones = {name: screen(table, table.player(name), device) for name, device in devices.items()}
    path = play(table, screen(table, table.gm, LAPTOP), phones, rounds=1, dice=random.Random(2))
    assert table.ok(f"{path}/audit")["ok"] and b'"counted"' in table.raw(table.gm, f"api/{path}/log")[1]


def test_two_rounds_of_a_plug_in_with_seeded_dice(table, screen, d20):
    joins = [
        {"do": "join", "id": id, "side": side, "player": player, "sheet": {"hp": 40}}
        for id, side, player in (("ada", "us", "ann"), ("bo", "us", "ben"), ("ogre", "them", None))
    ]
    table.begin(*joins, rules="d20", seed="2")
    phones = {name: screen(table, table.player(name), PHONE) for name in ("ann", "ben")}
    path = play(table, screen(table, table.gm, LAPTOP), phones, rounds=2)
    assert table.ok(f"{path}/audit")["ok"] and table.ok(f"{path}/view")["combatants"]["ogre"]["damage"] > 0


def test_an_attack_is_three_taps_the_same_again_one_and_a_dodge_one(table, screen):
    path = table.duel(rolls="seeded", seed="taps")
    table.give(path, {"do": "ruling", "actor": "ada", "reason": "sure", "modifiers": [{"label": "sure", "bonus": 45}]})
    ann, ben = (screen(table, table.player(name), PHONE) for name in ("ann", "ben"))
    ann.sees_panel("turn")
    ann.token("bo")
    ann.offer("standard_attack")
    ann.tap("Do it")
    ben.sees_panel("react")
    ben.sees("Ada: Standard attack.")
    ben.offer("dodge")
    ann.tap("End the turn")
    ben.sees_panel("turn")
    assert (ann.taps - 1, ben.taps) == (3, 1)
    ben.tap("End the turn")
    ann.offer("again")
    ben.sees_panel("react")
    assert ann.taps == 5


def test_two_attacks_and_a_dodge_with_celerity_are_six_taps(table, screen):
    path = table.begin(scene=(EXAMPLES / "crypt.toml").read_text(encoding="utf-8"), seed="rain")
    table.give(path, {"do": "ruling", "actor": "zaneta", "reason": "close", "set": {"at": [3, 0]}})
    table.until(path, "zaneta", "declare")
    ann = screen(table, table.player("ann"), PHONE)
    ann.sees_panel("declare")
    ann.token("thug1")
    for name in ("attack", "attack", "dodge"):
        ann.offer(name)
    ann.tap("More: Celerity")
    ann.sees("extra action")
    ann.settle()
    ann.tap("Declare these (3)")
    ann.sees("Waiting for")
    told = table.ok(f"{path}/updates")["entries"][-1]["command"]
    assert [each["action"] for each in told["actions"]] == ["attack", "attack", "dodge"] and told["celerity"] == 1
    assert ann.taps == 6


def test_the_gm_picks_a_temperament_in_the_inspector(table, screen):
    path = table.begin(saved="example:chapel.toml", seed="vespers")
    gm = screen(table, table.gm, LAPTOP)
    gm.token("daemon")
    gm.unfold("Standing orders")
    gm.page.get_by_role("button", name="Cautious", pressed=True).wait_for()
    gm.tap("Reckless")
    gm.page.get_by_role("button", name="Reckless", pressed=True).wait_for()
    gm.settle()
    assert table.ok(f"{path}/view")["combatants"]["daemon"]["orders"] == {"react": "defend", "tactics": "reckless"}


def test_a_grenade_goes_to_the_place_or_to_the_foe_whichever_was_tapped_last(table, screen):
    path = table.duel()
    frag = {"class": "thrown", "damage": "2d10", "clip": 2, "qualities": ["blast (2)"]}
    table.give(path, {"do": "ruling", "actor": "ada", "reason": "armed", "sheet": {"weapons": {"frag": frag}}})
    table.give(path, {"do": "ruling", "actor": "bo", "reason": "away", "set": {"at": [6, 0]}})
    ann = screen(table, table.player("ann"), PHONE)
    ann.offer("standard_attack")
    ann.tap("Frag")
    (x, y), (far, _) = ann.where("ada"), ann.where("bo")
    ann.touch((x + far) / 2, y)
    ann.sees("It would catch nobody")
    ann.token("bo")
    ann.sees("It would catch Bo")
    ann.tap("Do it")
    ann.sees_panel("roll")
    assert "at" not in table.ok(f"{path}/updates")["entries"][-1]["command"]


def test_the_target_that_is_proposed_is_a_foe_though_only_a_friend_is_in_reach(table, screen):
    friend = {"do": "join", "id": "cy", "name": "Cy", "side": "ada", "sheet": {}, "at": [0, 1], "initiative": 0}
    path = table.duel(friend)
    table.give(path, {"do": "ruling", "actor": "bo", "reason": "away", "set": {"at": [60, 0]}})
    ann = screen(table, table.player("ann"), PHONE)
    ann.sees_panel("turn")
    assert ann.page.locator(".aimed").inner_text().startswith("Target: Bo, 60 m")


def test_a_reroll_comes_with_the_switch_that_is_about_rerolls(table, screen):
    path = table.duel()
    table.give(path, {"do": "ruling", "actor": "ada", "reason": "lucky", "sheet": {"fate": 1}, "set": {"fate": 1}})
    table.give(path, {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"})
    table.give(path, {"do": "roll", "actor": "ada", "faces": [90]})
    ann = screen(table, table.player("ann"), PHONE)
    ann.sees_panel("react")
    assert ann.page.get_by_role("switch").all_inner_texts() == ["Never offer a reroll or other luck"]


def test_a_mortal_is_offered_no_celerity_and_the_round_is_named_as_the_story_names_it(table, screen):
    joins = [{"do": "join", "id": id, "side": id, "player": id, "sheet": {}} for id in ("ann", "ben")]
    table.begin(*joins, {"do": "start"}, rules="pool", options={"descriptions": False})
    ann = screen(table, table.player("ann"), PHONE, locale="pl")
    ann.offer("attack")
    ann.settle()
    assert ann.page.locator(".stacked .stepper").count() == 1  # the attack's dice
    ann.tap("Zadeklaruj")
    ann.page.locator(".status").wait_for()
    assert ann.page.inner_text("h1") == ann.page.inner_text(".story .round") == "Tura 1"
