"""Correcting, disputing and checking, on the pages."""

import json

import pytest

from support.screens import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def wounded(table):
    """Ada has hit Bo with a 10 and a damage die of 9, and has ended her turn."""
    path = table.duel()
    for command in (
        {"do": "act", "action": "standard_attack", "target": "bo"},
        {"do": "roll", "faces": [10]},
        {"do": "decline", "actor": "bo"},
        {"do": "roll", "faces": [9]},
        {"do": "end_turn"},
    ):
        table.give(path, {"actor": "ada"} | command)
    return path


def damage(table, path):
    return table.ok(f"{path}/view")["combatants"]["bo"]["damage"]


def test_a_past_action_is_one_line_that_opens_into_its_rolls(table, screen):
    wounded(table)
    gm = screen(table, table.gm, LAPTOP)
    gm.sees("Bo's turn")
    action = gm.page.locator('.story [data-seq="4"] button')
    assert action.inner_text().endswith(" damage.") and "rolls" not in action.inner_text()
    action.click()
    gm.sees("Ada rolls [9] for damage.")


@pytest.mark.parametrize("how", ["Replay from there", "Only adjust the present"])
def test_a_player_objects_to_a_line_and_the_gm_corrects_its_die(table, screen, how):
    path = wounded(table)
    before = damage(table, path)
    ben, gm = screen(table, table.player("ben"), PHONE), screen(table, table.gm, LAPTOP)
    gm.sees("Bo's turn")
    ben.tap("Story")
    ben.page.locator('dialog [data-seq="4"] button').first.click()
    ben.sees("50%")
    ben.page.get_by_label("What is wrong with it?").fill("That was a 6.")
    ben.tap("Object")
    ben.sees("The GM has your objection.")
    gm.page.locator(".story .note", has_text="That was a 6.").first.click()
    gm.tap("Change Ada's dice 9")
    gm.type_dice(6)
    gm.sees(f"Damage: {before} → {before - 3}")
    gm.tap(how)
    ben.sees(f"Damage {before - 3} / 20")
    gm.sees("the whole correction" if how.startswith("Replay") else "The GM adjusts entry")
    assert how.startswith("Replay") or "−3 damage" in gm.page.inner_text('.story [data-seq="4"] .adjusted')
    gm.settle()
    gm.offer("undo")
    ben.sees(f"Damage {before} / 20")
    gm.settle()
    gm.offer("redo")
    ben.sees(f"Damage {before - 3} / 20")
    assert table.ok(f"{path}/audit")["ok"]


def test_a_counter_takes_a_difference_and_is_not_wiped_by_a_typo(table, screen):
    path, gm = wounded(table), screen(table, table.gm, LAPTOP)
    before = damage(table, path)
    for typed, told in (("4o", "Type a number"), ("+2", "damage +2")):
        gm.page.get_by_label("Bo: Damage").fill(typed)
        gm.page.keyboard.press("Enter")
        gm.sees(told)
    assert damage(table, path) == before + 2


def test_the_gm_edits_a_counter_drags_a_token_hides_it_and_types_a_line(table, screen):
    path = table.duel()
    ann, gm = screen(table, table.player("ann"), PHONE), screen(table, table.gm, LAPTOP)
    gm.page.get_by_label("Ada: Damage").fill("4")
    gm.page.keyboard.press("Enter")
    ann.sees("Damage 4 / 20")
    (x, y), (far, _) = gm.where("ada"), gm.where("bo")
    gm.page.mouse.move(far, y)
    gm.page.mouse.down()
    gm.page.mouse.move(3 * far - 2 * x, y, steps=4)
    gm.page.mouse.up()
    ann.sees("Target: Bo, 3 m")
    gm.page.locator('.roster [data-id="bo"] .who').click()
    gm.tap("Hidden", "switch")
    ann.page.locator('.map [data-id="bo"]').wait_for(state="detached")
    gm.tap("Close")
    gm.page.get_by_label("Command line").fill("done")
    gm.page.keyboard.press("Enter")
    ann.sees("Waiting for")
    assert table.ok(f"{path}/view")["turn"] == "bo"


@pytest.mark.parametrize(
    ("forgery", "verdict"), [(None, "all is in order"), ("line", "was changed after"), ("log", "does not match")]
)
def test_once_the_log_is_handed_over_a_phone_checks_it_by_itself(table, screen, forgery, verdict):
    def played(seed):
        path = table.duel(rolls="seeded", seed=seed)
        table.give(path, {"do": "auto", "actor": "ada"})
        while (prompt := table.ok(f"{path}/view")["waiting"][0])["kind"] != "turn":
            table.give(path, {"do": "auto", "actor": prompt["actor"]})
        table.give(path, {"do": "note", "text": "Żółć 𝔘 \u2028"})
        return path

    other, path = table.raw(table.gm, f"api/{played('other')}/log")[1], played("honest")
    ann, gm = screen(table, table.player("ann"), PHONE), screen(table, table.gm, LAPTOP)
    ann.sees("Żółć")
    table.give(path, {"do": "end"})
    honest = table.raw(table.gm, f"api/{path}/log")[1]
    ann.sees("The fight is over")
    if forgery:
        forged = honest.replace(b'"Bo"', b'"Bu"') if forgery == "line" else other
        ann.page.route("**/log?*", lambda route: route.fulfill(body=forged))
    gm.tap("Hand the log over")
    gm.tap("Hand the log over")
    ann.sees(verdict)
    dice = sum(
        len(event.get("faces", ())) for line in honest.split(b"\n")[1:-1] for event in json.loads(line)["events"]
    )
    assert dice and (forgery or f"Dice: {dice}." in ann.page.locator(".proof").inner_text())


def test_a_phone_s_first_load_is_small_and_fetches_only_the_recent_story(table, screen):
    path = table.begin(saved="example:chapel.toml", seed="vespers")
    for number in range(200):
        table.give(path, {"do": "note", "text": f"note {number}."})
    ann = screen(table, table.player("ann"), PHONE)
    ann.sees_panel("roll")
    ann.settle()
    fetched = ann.page.evaluate("performance.getEntries().map((each) => [each.name, each.transferSize ?? 0])")
    assert 20_000 < sum(size for _, size in fetched) < 170_000
    assert not any("since=0" in address for address, _ in fetched)
    ann.tap("Story")
    ann.sees("note 199.")
    assert ann.page.get_by_text("note 100.").count() == 0
    ann.tap("Show earlier")
    ann.sees("note 100.")


def test_after_the_fight_the_gm_reads_the_ranked_audit_in_their_language(table, screen):
    path = wounded(table)
    for command in ({"do": "ruling", "actor": "bo", "reason": "mercy", "change": {"damage": -2}}, {"do": "end"}):
        table.give(path, command)
    gm = screen(table, table.gm, LAPTOP)
    gm.sees("The GM ruled on Bo (damage −2): “mercy”")
    gm.page.get_by_text("Also taken on trust").click()
    gm.sees("Rolls of real dice: 2")
    assert table.ok(f"{path}/audit?lang=pl")["report"]["verdict"] == "Audyt nie wykrył błędów."


def test_a_replay_that_stops_says_who_is_awaited_and_offers_no_skip(table, screen):
    path = table.duel()
    for id in ("ada", "bo"):
        table.give(path, {"do": "end_turn", "actor": id})
    table.ok(f"{path}/amend", {"seq": 4, "command": {"do": "act", "actor": "ada", "action": "aim"}})
    gm = screen(table, table.gm, LAPTOP)
    gm.sees("This comes first: Ada's turn.")
    assert gm.page.locator(".banner button").count() == 0
    gm.tap("End the turn")
    gm.tap("Go on")
    gm.sees("Round 2")
    assert table.ask(table.gm, f"{path}/resume", {"skip": True, "expect": 8})[0] == 409


def test_one_action_of_those_that_the_engine_played_is_changed_in_its_own_form(table, screen):
    far = {"do": "join", "side": "bo", "sheet": {"wounds": 30}, "initiative": 0, "orders": {"react": "never"}}
    path = table.duel(far | {"id": "cy", "name": "Cy", "at": [0, 1]}, rolls="seeded", seed="1")
    table.give(path, {"do": "orders", "actor": "bo", "orders": {"react": "never"}})
    table.give(path, {"do": "orders", "actor": "ada", "orders": {"tactics": "steady"}})
    played = table.give(path, {"do": "auto", "actor": "ada"})
    aim, attack = played["chosen"]
    old, new = ("Bo", "Cy") if attack["target"] == "bo" else ("Cy", "Bo")
    gm = screen(table, table.gm, LAPTOP)
    gm.page.locator(f'.story [data-seq="{played["seq"]}"] button').click()
    gm.tap(f"→ {old}")
    form = gm.page.locator(".answer")
    form.get_by_role("button", name=old, pressed=True).wait_for()
    gm.sees("aim +10")
    form.get_by_role("button", name=new).click()
    gm.tap("Do it")
    gm.tap("Replay from there")
    gm.sees("the whole correction")
    assert table.ok(f"{path}/updates")["entries"][-1]["chosen"] == [aim, attack | {"target": new.lower()}]
