"""Getting one's seat back, objections that reach their end, and logs that reach the phones, in a real browser."""

import pytest

from support.screens import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def test_a_watcher_goes_back_to_the_names_and_asks_for_their_own_and_the_gm_agrees(table, screen):
    table.duel()
    old = table.player("ann")
    ann, gm = screen(table, table.ok("invitation")["url"].partition("#")[2], PHONE), screen(table, table.gm, LAPTOP)
    for name in ("Just watch", "Settings", "Take a seat", "ann"):
        ann.tap(name)
    ann.sees("Waiting for the GM to agree")
    gm.tap("Let them")
    ann.sees("Ada's turn")
    assert table.ask(old, "me")[0] == 401


def test_a_long_objection_to_an_old_undone_blow_opens_whole_and_its_answer_is_announced(table, screen):
    path, ben = table.duel(), table.player("ben")
    table.give(path, {"do": "act", "actor": "ada", "action": "standard_attack", "target": "bo"})
    table.give(path, {"do": "undo"})
    for _ in range(70):
        table.give(path, {"do": "note", "text": "…", "seq": 1})
    table.give(path, {"do": "note", "text": "Because " * 100 + "it was dark.", "seq": 4}, ben)
    phone, gm = screen(table, ben, PHONE), screen(table, table.gm, LAPTOP)
    phone.sees("Because")
    gm.page.locator(".story .note", has_text="Because").click()
    for text in ("has since been undone", "it was dark.", "Ada attacks"):
        gm.page.locator("dialog").get_by_text(text).wait_for()
    gm.page.get_by_label("A note for everybody").fill("So it was.")
    gm.tap("Pin the note")
    phone.page.locator(".notice", has_text="So it was.").wait_for()


def test_a_past_log_reaches_a_phone_which_owns_up_to_having_no_receipts(table, screen):
    table.duel(title="First")
    table.duel(title="Second")
    ben, gm = screen(table, table.player("ben"), PHONE), screen(table, table.gm, LAPTOP)
    gm.tap("Campaign", exact=True)
    gm.page.locator("li", has_text="First").get_by_text("Replay and audit").click()
    gm.tap("Hand the log over")
    gm.sees("still going on")
    gm.tap("Hand the log over")
    ben.sees("has handed over the log of First")
    ben.sees("this phone has no receipts")
