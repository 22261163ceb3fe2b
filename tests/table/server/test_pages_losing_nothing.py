"""Prepare in a real browser, with real drops, real workbooks and a GM's slips."""

from pathlib import Path

import pytest

from support.screens import LAPTOP

pytestmark = pytest.mark.slow

# Written by XlsxWriter. Ada, of the Acolytes, has 9/11 wounds. Two guards are of the Watch, and Rat has a count of 3.
WORKBOOK = Path(__file__).with_name("everybody.xlsx")
AGAIN = 'Name,WS,Wounds,Weapons\nAda,45,9/11,"autogun (basic; 100m; 1d10+3 I; clip 30)"'


def drop(gm, selector, path):
    """As from a file manager: the browser itself makes the events, and would leave the page if nothing took them."""
    gm.settle()
    box, tools = gm.page.locator(selector).bounding_box(), gm.context.new_cdp_session(gm.page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        tools.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 30, "y": box["y"] + 30, "data": data})


def test_a_workbook_dropped_on_the_card_keeps_its_sides_and_counts_and_dropped_again_undoes_no_wound(
    table, screen, tmp_path
):
    gm = screen(table, table.gm, LAPTOP)
    drop(gm, ".blank", WORKBOOK)
    gm.sees("join the scene and not the party: Guard 1, Guard 2, Rat")
    gm.page.get_by_role("button", name="Add to the party").dblclick()
    gm.page.get_by_role("spinbutton", name="How many: Rat").fill("")
    gm.tap("Rules of this fight")
    gm.page.get_by_label("A test gains a degree").select_option(label="For each step between the tens digits")
    assert gm.violations() == {}
    gm.tap("Save")
    gm.sees("changed: 1")
    gm.page.get_by_role("button", name="Start the fight").dblclick()
    gm.sees("Round 1")
    (fight,) = (f"fights/{each['fight']}" for each in table.ok("fights"))
    sides = sorted(each["side"] for each in table.ok(f"{fight}/view")["combatants"].values())
    assert sides == ["Acolytes", *["Vermin"] * 3, *["Watch"] * 2]
    assert b'"degrees":"tens"' in table.raw(table.gm, f"api/{fight}/log")[1]
    assert [each["join"]["name"] for each in table.ok("bench?rules=d100") if each["own"]] == [
        "Guard 1",
        "Guard 2",
        "Rat",
    ]

    table.give(fight, {"do": "ruling", "actor": "ada", "reason": "shot", "set": {"damage": 7, "jammed": ["autogun"]}})
    (path := tmp_path / "again.csv").write_text(AGAIN)
    gm.tap("Prepare", exact=True)
    gm.sees("autogun: jammed")
    drop(gm, ".prepare", path)
    gm.sees("Take wounds and ammunition from the file")
    gm.tap("Add to the party")
    gm.page.locator(".prepare .map").wait_for()
    ada = table.ok("party?rules=d100")[0]["view"]
    assert (ada["sheet"]["ws"], ada["damage"], ada["jammed"]) == (45, 7, ["autogun"])


def test_enter_a_reload_a_drop_and_new_scene_throw_nothing_away_unasked(table, screen, tmp_path):
    gm = screen(table, table.gm, LAPTOP)
    gm.tap("Prepare a scene")
    gm.page.get_by_label("Title").fill("The pit")
    gm.tap("New scene")
    gm.sees("A scene is not saved")
    gm.tap("Cancel")
    gm.tap("By hand")
    gm.page.keyboard.type("Ada")
    gm.tap("Add: Weapons")
    gm.page.keyboard.type("axe\n")
    gm.page.get_by_role("group", name="axe").wait_for()
    assert not gm.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    (path := tmp_path / "huge.csv").write_bytes(b"name\n" * 5_000_000)
    drop(gm, ".prepare .stage", path)
    gm.sees("A form is not saved")
    gm.tap("Discard them")
    gm.sees("huge.csv is too large. The limit is 700 kB")
    assert table.ok("party?rules=d100") == []


def test_an_ended_fight_offers_first_aid_and_rulings(table, screen):
    sheet = {"specials": {"bandage": {"heal": "2"}}}
    fight = table.duel({"do": "join", "id": "cy", "name": "Cy", "side": "ada", "sheet": sheet, "initiative": 0})
    table.give(fight, {"do": "ruling", "actor": "ada", "reason": "shot", "set": {"damage": 9}})
    table.give(fight, {"do": "end"})
    gm = screen(table, table.gm, LAPTOP)
    gm.unfold("First aid")
    gm.tap("Cy: Bandage")
    gm.page.get_by_label("an amount of your own").fill("3")
    gm.tap("Heal", exact=True)
    gm.sees("Ada · Damage 4")
    gm.page.locator('.roster [data-id="ada"] .who').click()
    gm.tap("Less: Damage")
    gm.sees("Ada · Damage 3")
    assert table.ok("party?rules=d100")[0]["view"]["damage"] == 3
