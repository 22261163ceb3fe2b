"""axe finds nothing on any screen, targets are large enough, and the keyboard is enough."""

import pytest

from support.screens import LAPTOP, PHONE, SIDEWAYS

pytestmark = pytest.mark.slow

SMALL = """all => all.filter((each) => each.checkVisibility())
  .map((each) => [each.innerText, each.getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.5).map(([text]) => text)"""


def check(phone):
    assert phone.violations() == {}
    assert phone.page.locator("button:not(.lines), summary").evaluate_all(SMALL) == []


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "dark"), (SIDEWAYS, "light")], ids=["upright", "sideways"])
def test_a_phone(table, screen, device, scheme):
    path = table.duel()
    ann = screen(table, table.ok("invitation")["url"].partition("#")[2], device, color_scheme=scheme)
    ann.sees("Ada")
    check(ann)
    ann.tap("ann")
    ann.sees_panel("turn")
    ann.unfold("All other actions")
    check(ann)
    ann.offer("standard_attack")
    check(ann)
    ann.tap("Do it")
    ann.sees_panel("roll")
    check(ann)
    ann.type_dice(9, 9)
    ann.tap("End the turn")
    ann.sees("Waiting for Bo")
    check(ann)
    table.give(path, {"do": "act", "actor": "bo", "action": "standard_attack", "target": "ada"})
    table.give(path, {"do": "roll", "actor": "bo", "faces": [5]})
    ann.sees_panel("react")
    check(ann)
    ann.tap("ann")
    check(ann)


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_the_gm_s_screen(table, screen, scheme):
    gm = screen(table, table.gm, LAPTOP, color_scheme=scheme)
    gm.sees("Chapel")
    assert gm.violations() == {}
    gm.page.locator('[data-scene="example:crypt.toml"]').click()
    gm.sees_panel("declare")
    gm.offer("attack")
    assert gm.violations() == {}
    gm.page.locator('.roster [data-id="hunter"] .who').click()
    assert gm.violations() == {}
    gm.offer("players")
    assert gm.violations() == {}
    gm.tap("Close")
    table.give(f"fights/{table.ok('me')['fight']}", {"do": "end"})
    gm.sees("Save the log")
    assert gm.violations() == {}


def test_an_attack_and_a_move_by_keyboard_alone(table, screen):
    def reach(selector):
        for _ in range(60):
            ann.page.keyboard.press("Tab")
            if ann.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
        pytest.fail(f"Tab never comes to {selector}")

    path = table.duel()
    ann = screen(table, table.player("ann"), LAPTOP)
    for selector in ('[data-offer="standard_attack"]', ".foot .primary"):
        ann.sees_panel("turn")
        ann.settle()
        reach(selector)
        ann.page.keyboard.press("Enter")
    table.ok(f"{path}/updates?since=3&wait=30")
    table.give(path, {"do": "roll", "actor": "ada", "faces": [90]})
    ann.sees_panel("turn")
    reach(".map svg")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        ann.page.keyboard.press(key)
    ann.sees("Go there")


@pytest.mark.parametrize(("locale", "words"), [("fr-FR", "Finir le tour"), ("pl", "Zakończ turę")])
def test_a_phone_speaks_its_browser_s_language(table, screen, locale, words):
    table.duel()
    ann = screen(table, table.player("ann"), PHONE, locale=locale)
    ann.sees_panel("turn")
    assert ann.page.locator("html").get_attribute("lang") == locale[:2]
    assert (
        "End the turn" not in ann.page.inner_text("body")
        and ann.page.locator(".foot button").last.inner_text() == words
    )
