"""Take the manual's pictures: `python docs/pictures.py`. It needs the `test` extra, and Chromium on the PATH."""

import base64
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from turnlog.engine import Encounter
from turnlog.replays import replay_page

DOCS = Path(__file__).parent
sys.path.append(str(DOCS.parent / "tests"))

from support.screens import LAPTOP, PHONE, Screen  # noqa: E402
from support.serving import InThread  # noqa: E402


def picture(screen, path=None):
    screen.settle()
    screen.page.wait_for_timeout(600)  # for tokens to glide to their places
    return screen.page.screenshot(path=path)


def put_away(browser):
    """A phone that is left open would witness the next fight's dice, and no two runs would be alike."""
    for context in browser.contexts:
        context.close()


def chapel(browser, table, folder):
    path = table.begin(saved="example:chapel.toml", seed="vespers")
    table.until(path, "ada", "turn")
    table.give(path, {"do": "auto", "actor": "ada"})
    table.until(path, "brandt", "turn")
    table.until(path, "ada", "turn")
    gm = Screen(browser, f"{table.url}#{table.gm}", LAPTOP)
    gm.sees_panel("turn")
    picture(gm, DOCS / "table-gm.png")
    ann, ben = (Screen(browser, f"{table.url}#{table.player(name)}", PHONE) for name in ("ann", "ben"))
    ann.sees_panel("turn")
    waiting, choosing = picture(ben), picture(ann)
    ann.offer("standard_attack")
    ann.tap("Do it")
    ann.sees_panel("roll")
    ann.tap("2", exact=True)
    rolling = picture(ann)
    table.give(path, {"do": "roll", "actor": "ada", "faces": [23]})
    page = browser.new_page(**LAPTOP)
    with Encounter.open(next(folder.glob("*chapel*.jsonl"))) as fight:
        page.set_content(replay_page(fight, title="Chapel"))
    page.screenshot(path=DOCS / "replay.png")
    return waiting, choosing, rolling


def crypt(browser, table):
    put_away(browser)
    table.until(table.begin(saved="example:crypt.toml", seed="rain"), "zaneta", "declare")
    ann = Screen(browser, f"{table.url}#{table.player('ann')}", PHONE)
    ann.sees_panel("declare")
    for name in ("attack", "attack", "dodge"):
        ann.offer(name)
    ann.tap("More: Celerity")
    return picture(ann)


def tower(browser, table):
    """The GM's map, and beside it the phone of somebody who plans a move."""
    put_away(browser)
    path = table.begin(saved="example:tower.toml", seed="a")
    table.until(path, "ada", "turn")
    gm = Screen(browser, f"{table.url}#{table.gm}", {"viewport": {"width": 1600, "height": 805}})
    ann, ben = (Screen(browser, f"{table.url}#{table.player(name)}", PHONE) for name in ("ann", "ben"))
    ann.sees_panel("turn")
    ann.settle()
    ann.point((7, 3))
    gm.tap("Walls and light")
    gm.page.mouse.move(0, 0)
    picture(gm)
    return gm.page.locator(".ground").screenshot(), picture(ann), picture(ben)


def convoy(browser, table):
    """The GM's map and a phone, as the mobs come on."""
    put_away(browser)
    path = table.begin(saved="example:convoy.toml", seed="dust")
    for horde, lost in (("zealots", 5), ("penitents", 20)):
        table.give(path, {"do": "ruling", "actor": horde, "reason": "a barrage", "set": {"damage": lost}})
    table.give(path, {"do": "ruling", "actor": "truck", "reason": "it comes on", "set": {"at": [20, 1]}})
    while (turn := table.ok(f"{path}/view")["turn"]) != "castor":
        table.give(path, {"do": "end_turn", "actor": turn})
    gm = Screen(browser, f"{table.url}#{table.gm}", {"viewport": {"width": 1600, "height": 805}})
    ann = Screen(browser, f"{table.url}#{table.player('ann')}", PHONE)
    ann.sees_panel("turn")
    picture(gm)
    return gm.page.locator(".ground").screenshot(), picture(ann)


def side_by_side(browser, pictures, name):
    page = browser.new_page(viewport={"width": 2400, "height": 750})
    images = "".join(f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}">' for each in pictures)
    page.set_content(f'<body style="margin: 0; display: inline-flex; align-items: center; gap: 16px">{images}</body>')
    page.locator("body").screenshot(path=DOCS / name, omit_background=True)


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, InThread(folder) as table:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        waiting, choosing, rolling = chapel(browser, table, Path(folder))
        side_by_side(browser, (waiting, choosing, crypt(browser, table), rolling), "table-phones.png")
        side_by_side(browser, tower(browser, table), "ground.png")
        side_by_side(browser, convoy(browser, table), "hordes.png")


if __name__ == "__main__":
    main()
