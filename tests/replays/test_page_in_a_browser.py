"""The replay page, driven in a real browser where there is one."""

from pathlib import Path

import pytest

from support.scenes import EXAMPLES, in_passes
from support.table import Table
from turnlog.engine import Encounter
from turnlog.replays import replay_page
from turnlog.table import open_scene
from turnlog.table.scripting.scripts import run_script

HOSTILE = "</script><img src=x onerror=\"document.title='taken'\">&amp;"
PHONES = [{"width": 390, "height": 760}, {"width": 844, "height": 390}]

pytestmark = pytest.mark.slow


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page, and afterwards checks that it raised nothing and fetched nothing."""
    trouble = []

    def open_page(html, anchor="", **settings):
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        page = browser.new_page(**settings)
        page.on("pageerror", trouble.append)
        page.on("request", lambda request: "page.html" in request.url or trouble.append(request.url))
        page.goto((tmp_path / "page.html").as_uri() + anchor)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert trouble == []


@pytest.fixture(scope="module")
def firefight():
    return run_script(EXAMPLES / "firefight.txt", None, list)


def card(page, name):
    return page.locator("#order li", has_text=name).inner_text()


def test_keys_step_through_the_entries_and_the_board_follows(visit, firefight):
    page = visit(replay_page(firefight), "#e11")
    assert "0/8" in card(page, "Ganger 2") and page.locator("#map .token").count() == 6
    page.keyboard.press("ArrowRight")
    assert "down" in card(page, "Ganger 2") and page.url.endswith("#e12")
    page.keyboard.press("n")
    assert page.inner_text("#when").startswith("Round 2")
    page.keyboard.press("Home")
    assert page.locator("#order li").count() == 6 and page.is_disabled("#previous")


def test_a_crowd_thins_and_a_vehicle_has_its_arc_and_its_riders(visit):
    fight = open_scene(EXAMPLES / "convoy.toml")
    fight.submit({"do": "ruling", "actor": "zealots", "reason": "a shell", "set": {"damage": 25}})
    page = visit(replay_page(fight), f"#e{fight.seq}")
    crowds = "all => all.map((dots) => dots.getAttribute('d').match(/M/g).length).sort()"
    assert page.locator("#map .figures").evaluate_all(crowds) == [15, 30, 40]
    page.keyboard.press("ArrowLeft")
    assert page.locator("#map .figures").evaluate_all(crowds) == [30, 40, 40]
    assert page.locator('#map :is(.hull, .arc, [data-id="driver"], [data-id="gunner"])').count() == 4


def test_a_chase_is_drawn_with_its_lead(visit):
    fight = open_scene(Path(__file__).parents[1] / "support/fights/highway.toml", seed="a")
    for _ in range(40):
        view = fight.view()
        if any("chase" in each for each in view["combatants"].values()):
            break
        actor = view["waiting"][0]["actor"]
        if (actor, view["waiting"][0]["kind"]) == ("ines", "declare"):
            fight.submit({"do": "declare", "actor": actor, "actions": [{"action": "chase", "target": "van"}]})
        else:
            fight.submit({"do": "auto", "actor": actor} if actor else {"do": view["waiting"][0]["kind"]})
    page = visit(replay_page(fight), f"#e{fight.seq}")
    assert page.text_content("#map .chases text").startswith("lead ")
    assert "chasing, " in page.inner_text("body")


def test_the_players_side_has_the_first_colour_though_their_foes_joined_first(visit):
    fight = Encounter.create("d100")
    for id, player in (("orc", None), ("ada", "ann")):
        fight.submit({"do": "join", "id": id, "side": id, "sheet": {}, "player": player})
    page = visit(replay_page(fight))
    assert page.locator("#order li", has_text="ada").get_attribute("style") == "--side: var(--side0);"


def test_a_click_on_a_roll_shows_its_terms(visit, firefight):
    page = visit(replay_page(firefight))
    terms = page.locator("#e12 li").first
    assert not terms.is_visible()
    page.locator("#e12 summary").first.click()
    page.locator("#e12 .die").first.click()
    assert terms.is_visible() and terms.inner_text().startswith("needs 78 = BS 48")


def test_an_undone_branch_is_stepped_over_until_it_is_opened_or_linked_to(visit, firefight):
    page = visit(replay_page(firefight), "#e16")
    page.click("#next")
    assert page.inner_text("#which") == "18" and not page.is_visible("#e17")
    page = visit(replay_page(firefight), "#e17")
    assert page.is_visible("#e17") and page.is_visible("#abandoned") and "3/12" in card(page, "Ada")


@pytest.mark.parametrize(("scheme", "paper"), [("light", "rgb(245, 240, 230)"), ("dark", "rgb(19, 17, 16)")])
def test_it_fits_a_phone_in_light_and_dark(visit, firefight, scheme, paper):
    page = visit(replay_page(firefight, lang="pl"), "#e12", viewport={"width": 340, "height": 700}, color_scheme=scheme)
    assert page.evaluate("[document.documentElement.scrollWidth, getComputedStyle(document.body).backgroundColor]") == [
        340,
        paper,
    ]
    page.click("#fold")
    assert page.is_visible("#next") and not page.is_visible("#map")


def test_names_and_descriptions_stay_text(visit):
    table = Table("pool")
    table.join(HOSTILE, HOSTILE, name=HOSTILE, at=[0, 0], initiative=1)
    table.give("start")
    table.give("describe", text=HOSTILE, features=[{"label": HOSTILE, "at": [1, 1]}])
    table.give("ruling", HOSTILE, reason=HOSTILE, add=[HOSTILE])
    table.give("note", text=HOSTILE)
    page = visit(replay_page(table.fight, title=HOSTILE), "#e4")
    assert (page.title(), page.inner_text("#order .name"), page.locator("img").count()) == (HOSTILE, HOSTILE, 0)


def test_without_positions_there_is_no_map_and_without_entries_no_board(visit):
    page = visit(replay_page(in_passes().fight))
    assert page.is_visible("#order") and not page.is_visible("#map")
    assert not visit(replay_page(Encounter.create("pool"))).is_visible("#board")


@pytest.fixture(scope="module")
def chapel():
    fight = run_script(EXAMPLES / "chapel.txt", None, list).fork()
    label = "the great western rose window, shattered"
    fight.submit({"do": "describe", "features": [{"label": label, "at": [-2, -6]}]})
    fight.submit({"do": "note", "text": "Really?", "seq": 14})
    fight.amend(30, fight.entries[30].command)
    return fight


@pytest.mark.parametrize("size", PHONES)
def test_on_a_phone_each_token_is_in_its_place_and_each_label_is_whole_and_legible(visit, chapel, size):
    page = visit(replay_page(chapel), viewport=size)
    page.keyboard.press("End")
    frame, view = page.locator("#map").bounding_box(), chapel.view()["combatants"]

    def centres():
        boxes = {id: page.locator(f'.token[data-id="{id}"] .disc').bounding_box() for id in view}
        return {id: (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for id, box in boxes.items()}

    drawn, (x0, y0) = centres(), view["ada"]["at"]
    scale = (drawn["daemon"][0] - drawn["ada"][0]) / (view["daemon"]["at"][0] - x0)
    for id, each in view.items():
        due = drawn["ada"][0] + (each["at"][0] - x0) * scale, drawn["ada"][1] + (each["at"][1] - y0) * scale
        assert drawn[id] == pytest.approx(due, abs=4), id  # neighbours are nudged apart
    assert "the great western rose window, shattered" in page.locator(".terrain text").all_text_contents()
    for label in page.locator("#map text").all():
        box = label.bounding_box()
        assert box["height"] >= 11 and all(
            frame[start] <= box[start] <= frame[start] + frame[length] - box[length]
            for start, length in (("x", "width"), ("y", "height"))
        ), label.text_content()
    assert page.locator("main").bounding_box()["height"] >= 380
    page.get_by_label("Zoom in").click()
    assert centres()["daemon"][0] - centres()["ada"][0] == pytest.approx(
        1.5 * (drawn["daemon"][0] - drawn["ada"][0]), 0.01
    )


@pytest.mark.parametrize("size", PHONES)
def test_no_tab_stop_is_covered(visit, firefight, size):
    page, stops = visit(replay_page(firefight), viewport=size), 0
    uncovered = """() => {
        const stop = document.activeElement, box = stop.getBoundingClientRect();
        const uppermost = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return stop === document.body ? null : stop.contains(uppermost);
    }"""
    page.keyboard.press("Tab")
    while (seen := page.evaluate(uncovered)) is not None:
        assert seen, page.evaluate("document.activeElement.outerHTML")
        stops += 1
        page.keyboard.press("Tab")
    assert stops > 20


def test_stepping_moves_the_focus_and_enter_opens_the_rolls(visit, firefight):
    page = visit(replay_page(firefight), "#e11")
    page.keyboard.press("ArrowRight")
    assert page.evaluate("document.activeElement.id") == "e12" and page.inner_text("#order .turn .name") == "Żaneta"
    page.keyboard.press("Enter")
    assert page.locator("#e12 .die").first.is_visible()
    page.click("#next")
    assert page.evaluate("document.activeElement.id") == "e13"


def test_the_arrows_pan_a_map_that_has_the_focus(visit, firefight):
    page = visit(replay_page(firefight), "#e11")
    before = page.locator(".token").first.bounding_box()["x"]
    page.locator("#map svg").press("ArrowRight")
    assert page.locator(".token").first.bounding_box()["x"] < before and page.inner_text("#which") == "11"


def test_the_order_and_the_cards_are_the_views_going_forth_and_back(visit, firefight):
    seat = firefight.seat("ann")
    page = visit(replay_page(seat))
    for seq in (firefight.seq, 7, 17, 10, 9, 18):
        page.evaluate(f"location.hash = 'e{seq}'")
        page.wait_for_selector(f"#e{seq}[aria-current]")
        view = seat.view(seq)
        names = [view["combatants"][id]["name"] for id in dict.fromkeys([*view["order"], *view["combatants"]])]
        assert page.locator("#order .name").all_inner_texts() == names
        assert f"{view['combatants']['ada']['damage']}/12" in card(page, "Ada")


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONES[0]), ("dark", PHONES[1])])
def test_axe_finds_no_fault_with_everything_open(visit, chapel, scheme, size):
    from axe_playwright_python.sync_playwright import Axe

    page = visit(replay_page(chapel, round=1), "#e30", viewport=size, color_scheme=scheme)
    page.click("#swap")
    page.evaluate(
        "document.querySelectorAll('.verdict, .branch, .branch details').forEach((each) => { each.open = true; })"
    )
    assert [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]] == []
