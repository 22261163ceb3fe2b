"""Changes of mind, slow answers, second taps and many tabs."""

import pytest

from support.scenes import BRAWLER, GUARD
from support.screens import LAPTOP, PHONE

pytestmark = pytest.mark.slow

SWING = {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"}


def last_command(table, path):
    return table.ok(f"{path}/updates")["entries"][-1]["command"]


def test_dice_and_odds_belong_to_one_prompt_and_1_0_0_is_100_on_the_smallest_phone(table, screen):
    path = table.duel()
    table.give(path, SWING)
    ann = screen(table, table.player("ann"), PHONE | {"viewport": {"width": 320, "height": 568}})
    ann.sees("50%")
    assert ann.page.title() == "● Ada rolls: attack"
    key, foot = (ann.page.locator(each).last.bounding_box() for each in (".key", ".foot"))
    assert key["y"] + key["height"] <= foot["y"]
    ann.tap("9", exact=True)
    for command in (
        {"do": "roll", "actor": "ada", "faces": [90]},
        *({"do": "end_turn", "actor": id} for id in ("ada", "bo")),
    ):
        table.give(path, command)
    ann.sees_panel("turn")
    ann.page.route("**/previews", lambda route: None)
    table.give(path, SWING | {"modifiers": [{"label": "GM", "bonus": 10}]})
    ann.sees_panel("roll")
    assert (ann.page.locator(".odds").count(), ann.page.inner_text(".thrown output").strip()) == (0, "")
    ann.type_dice(1, 0, 0)
    ann.page.locator('.answer[data-kind="turn"]').wait_for()
    assert last_command(table, path)["faces"] == [100]


def test_a_bite_is_stacked_on_a_clinch_whose_dice_step_from_its_share_and_whose_edits_back_drops(table, screen):
    sheet = {"kind": "vampire", "blood": 5, "willpower": 2, "traits": {"strength": 4, "dexterity": 4, "brawl": 4}}
    path = table.begin(
        {"do": "join", "id": "eva", "side": "us", "player": "ann", "sheet": sheet, "initiative": 1},
        {"do": "join", "id": "bo", "side": "them", "sheet": BRAWLER, "initiative": 9},
        {"do": "ruling", "actor": "eva", "reason": "", "modifiers": [{"label": "mud", "bonus": -2}]},
        {"do": "start"},
        rules="pool",
        options={"descriptions": False},
    )
    ann = screen(table, table.player("ann"), PHONE)
    for name in ("clinch", "bite"):
        ann.offer(name)
    ann.sees("dice after modifiers: 2")
    ann.tap("More: Dice for Clinch")
    ann.sees("dice after modifiers: 3")
    for leave in ("Done", "Back"):
        ann.page.locator(".declared .what").first.click()
        ann.unfold("More options")
        ann.tap("Willpower", "switch")
        ann.tap(leave)
    ann.tap("Declare these (2) Willpower −1")
    ann.sees("Waiting for")
    clinch = {"action": "clinch", "target": "bo", "dice": 5, "willpower": True}
    assert last_command(table, path)["actions"] == [clinch, {"action": "bite"}]


def test_foes_wait_for_a_holder_who_asks_and_a_second_tap_on_hold_ends_no_turn(table, screen):
    orc = {"do": "join", "id": "orc", "side": "bo", "sheet": GUARD, "at": [40, 0], "initiative": 5}
    path = table.duel(orc)
    ann, gm = screen(table, table.player("ann"), PHONE), screen(table, table.gm, LAPTOP)
    gm.page.clock.install()
    gm.tap("Foes play themselves", "switch")
    gm.page.clock.pause_at(gm.page.evaluate("Date.now() / 1000 + 1"))
    hold = ann.page.get_by_role("button", name="Hold the action")
    place = hold.bounding_box()
    hold.click()
    ann.tap("Cut in: Ada")
    gm.sees("wants to cut in")
    gm.page.clock.run_for(10_000)
    ann.sees_panel("held")
    assert hold.is_disabled() and hold.bounding_box() == place
    assert table.ok(f"{path}/view")["turn"] == "orc"
    ann.tap("Keep holding")
    ann.sees("Waiting for Bo")


def test_two_holders_at_the_end_of_a_pass_are_both_asked(table, screen):
    joins = [
        {"do": "join", "id": id, "side": id, "player": id, "sheet": BRAWLER, "initiative": initiative}
        for id, initiative in (("ann", 9), ("ben", 1))
    ]
    plans = [
        {"do": "declare", "actor": id, "actions": [{"action": "feat", "traits": ["wits"]}]} for id in ("ben", "ann")
    ]
    holds = [{"do": "delay", "actor": id} for id in ("ann", "ben")]
    table.begin(*joins, {"do": "start"}, *plans, *holds, rules="pool", options={"descriptions": False})
    for name in ("ann", "ben"):
        screen(table, table.player(name), PHONE).sees_panel("held")


def test_a_phone_chimes_at_its_turn_and_offers_the_same_again_with_its_cost_for_one_round_only(table, screen):
    path = table.duel(rolls="seeded", seed="1")
    gun = {"weapons": {"gun": {"class": "pistol", "damage": "1d5", "range": 30, "clip": 9}, "club": None}}
    table.give(path, {"do": "ruling", "actor": "ada", "reason": "", "sheet": gun})
    table.give(path, {"do": "orders", "actor": "bo", "orders": {"react": "never"}})
    ann = screen(table, table.player("ann"), PHONE)
    ann.page.evaluate("() => { OscillatorNode.prototype.connect = (to) => (window.chimed = to); }")
    ann.offer("standard_attack")
    ann.tap("Do it")
    again = ann.page.locator('[data-offer="again"]')
    for is_recent in (True, False):
        ann.tap("End the turn")
        ann.sees("Waiting for Bo")
        assert ann.page.title() == "turnlog"
        ann.page.wait_for_timeout(400)  # a prompt that comes of one's own tap is silent
        table.give(path, {"do": "end_turn", "actor": "bo"})
        ann.page.locator('[data-offer="standard_attack"] .spends').wait_for()
        assert ["Ammunition\u00a0−1" in each for each in again.all_inner_texts()] == [True] * is_recent
    assert ann.page.evaluate("Boolean(window.chimed)")


def test_an_area_is_drawn_over_all_that_it_catches_and_no_token_hides_another(table, screen):
    page = screen(table, table.gm, LAPTOP).page
    radius, gap = page.evaluate(
        """async () => {
          const { drawing, placed } = await import("./replays/drawing/map-drawing.js");
          const frame = { width: 300, height: 200, scale: 6, place: ([x, y]) => [6 * x, 6 * y] };
          const tokens = [0, 1, 2, 3, 4, 5].map((n) => ({ name: "A", at: [n % 3, n >> 1], side: 0, looks: [] }));
          const board = { tokens, terrain: [], area: { at: [0, 0], radius: 3 } };
          const area = drawing(board, frame).find((each) => each?.props.class === "area").children[0];
          const all = placed(board, frame);
          const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius;
          const gaps = all.flatMap((a, n) => all.slice(n + 1).map((b) => gap(a, b)));
          return [area.props.r / frame.scale, Math.min(...gaps)];
        }"""
    )
    assert radius == 3.5 and gap > -2.5


def test_seven_tabs_of_one_browser_all_keep_up_with_one_long_poll(table, screen):
    path, ben = table.duel(), screen(table, table.player("ben"), PHONE)
    ben.sees("you are next")
    tabs, waiting = [ben.page, *(ben.context.new_page() for _ in range(6))], set()
    ben.context.on("request", lambda sent: "wait=25" in sent.url and waiting.add(sent.frame.page))
    for tab in tabs[1:]:
        tab.goto(table.url)
        tab.get_by_text("you are next").wait_for()
    table.give(path, {"do": "end_turn", "actor": "ada"})
    for tab in tabs:
        tab.locator(".answer .foot").wait_for()
    assert len(waiting) == 1
