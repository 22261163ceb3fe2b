"""Drawing and importing a ground in a real browser, under Prepare and in mid-fight."""

import json
from base64 import b64encode
from itertools import pairwise

import pytest

from support.houses import begun, two_colours
from support.screens import LAPTOP, PHONE

pytestmark = pytest.mark.slow

TABLET = {"viewport": {"width": 1366, "height": 900}, "has_touch": True}
_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector(".prepare").dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""


def preparing(table, screen, device=LAPTOP, **settings):
    gm = screen(table, table.gm, device, **settings)
    gm.tap("Prepare", exact=True)
    gm.page.locator(".prepare .map svg").wait_for()
    gm.taps = 0
    return gm


def drafted(gm):
    return gm.page.evaluate("JSON.parse(localStorage['turnlog / draft d100'])")


def legs(ground, kind):
    walls = [each for each in ground["walls"] if each["kind"] == kind]
    return sorted(sorted(pair) for each in walls for pair in pairwise(each["cm"]))


def until(gm, holds):
    for _ in range(100):
        if holds():
            return
        gm.page.wait_for_timeout(50)
    assert holds()


def test_three_rooms_four_doors_and_a_lamp_take_a_dozen_gestures_and_share_their_walls(table, screen):
    gm = preparing(table, screen)
    gm.tool("room")
    for corners in (((0.6, 0.4), (6.4, 4.6)), ((6.7, 0.6), (12.5, 4.4)), ((0.5, 4.5), (12.6, 8.5))):
        gm.drag(*corners)
    gm.tool("door")
    gm.point((6.5, 2.2), (0.6, 2), (3, 4.5), (10, 4.4))
    gm.tool("lamp")
    gm.point((3, 2))
    ground = drafted(gm)["ground"]
    assert gm.taps == 11 and [each["at"] for each in ground["lamps"]] == [[3, 2]]
    assert legs(ground, "door") == [
        [[50, 150], [50, 250]],
        [[250, 450], [350, 450]],
        [[650, 150], [650, 250]],
        [[950, 450], [1050, 450]],
    ]
    assert sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in legs(ground, "wall")) == 3 * 1200 + 2 * 800 + 400 - 400


def test_a_wall_is_tapped_out_moved_changed_erased_and_each_step_is_undone(table, screen):
    gm = preparing(table, screen)
    gm.tool("wall")
    steps = [
        (lambda: gm.point((0, 0), (6, 0)), [[[0, 0], [600, 0]]]),
        (lambda: gm.point((6, 4), (6, 4)), [[[0, 0], [600, 0]], [[600, 0], [600, 400]]]),
        (
            lambda: (gm.tool("pick"), gm.point((3, 0)), gm.drag((6, 0), (7.4, 1))),
            [[[0, 0], [750, 100]], [[600, 400], [750, 100]]],
        ),
        (lambda: gm.drag((3, 0.4), (3, 1.4)), [[[0, 100], [750, 200]], [[600, 400], [750, 200]]]),
        (lambda: gm.page.get_by_label("What it is").select_option("low"), [[[600, 400], [750, 200]]]),
        (lambda: (gm.tool("erase"), gm.point((6.75, 3))), []),
    ]
    for step, walls in steps:
        step()
        assert legs(drafted(gm)["ground"], "wall") == walls
    for _, walls in reversed(steps[:-1]):
        gm.tool("undo")
        assert legs(drafted(gm)["ground"], "wall") == walls


def test_a_finger_drags_a_room_and_one_tap_turns_a_door_into_a_window(table, screen):
    gm = preparing(table, screen, TABLET)
    gm.tool("room")
    finger = gm.context.new_cdp_session(gm.page)
    for kind, places in (("Start", [(1, 1)]), ("Move", [(3, 3)]), ("Move", [(6, 5)]), ("End", [])):
        points = [dict(zip("xy", gm.pixel(*each), strict=True)) for each in places]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    for tool in ("door", "window"):
        gm.tool(tool)
        gm.page.touchscreen.tap(*gm.pixel(3, 1))
        assert legs(drafted(gm)["ground"], tool) == [[[250, 100], [350, 100]]]
    assert not legs(drafted(gm)["ground"], "door")


def test_whoever_is_built_upon_steps_aside(table, screen):
    gm = preparing(table, screen)
    gm.tap("+ Hound")
    x, y = drafted(gm)["combatants"][0]["at"]
    gm.tool("wall")
    gm.point((x - 3, y), (x + 3, y))
    assert drafted(gm)["combatants"][0]["at"][1] != y


def test_in_mid_fight_quick_taps_all_land_and_one_tap_works_a_door(table, screen):
    path = begun(table)
    gm, ann = screen(table, table.gm, LAPTOP), screen(table, table.player("ann"), PHONE)
    gm.page.locator(".map canvas").wait_for()
    ann.sees_panel("turn")

    def doors():
        return [each["state"] for each in table.ok(f"{path}/ground")["walls"] if each["kind"] == "door"]

    gm.point((4.5, 0))
    until(gm, lambda: doors() == ["open"])
    gm.tap("Walls and light")
    gm.tool("lock")
    gm.point((4.5, 0))
    gm.tool("door")
    gm.point((4.5, 2), (4.5, 4))
    until(gm, lambda: doors() == ["locked", "closed", "closed"])
    assert [each for each in legs(table.ok(f"{path}/ground"), "wall") if each[0][0] == 450] == [
        [[450, -550], [450, -50]],
        [[450, 50], [450, 150]],
        [[450, 250], [450, 350]],
        [[450, 450], [450, 550]],
    ]
    gm.tool("undo")
    until(gm, lambda: doors() == ["locked", "closed"])
    gm.tool("erase")
    gm.point((4.5, 2), (4.5, 1))
    ann.page.locator('.token[data-id="orc"]').wait_for()


def test_a_wall_that_is_refused_says_why_and_goes_from_the_screen(table, screen):
    begun(table)
    gm = screen(table, table.gm, LAPTOP)
    gm.tap("Walls and light")
    gm.page.locator(".map canvas").wait_for()
    gm.tool("wall")
    bare = gm.colour(3, 1.5)
    gm.point((3, -2), (3, 2))
    gm.sees("Ada would stand on the wall")
    until(gm, lambda: gm.colour(3, 1.5) == bare)


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_see_as_dims_what_somebody_does_not_see(table, screen, scheme):
    begun(table)
    gm = screen(table, table.gm, LAPTOP, color_scheme=scheme)
    gm.tap("Walls and light")
    gm.tool("eyes")
    gm.token("orc")
    gm.page.locator('.token.unseen[data-id="ada"]').wait_for()
    assert sum(gm.colour(7, -3)) > sum(gm.colour(2, -3))
    assert gm.violations() == {}


def test_a_dropped_map_is_lined_up_with_its_picture_and_played_on(table, screen):
    hall = [{"x": x, "y": y} for x, y in ((11, 21), (19, 21), (19, 29), (11, 29), (11, 21))]
    size = {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 10, "y": 10}, "pixels_per_grid": 20}
    picture = b64encode(two_colours("#00f", "#f00", (200, 200))).decode()
    text = json.dumps({"format": 0.3, "resolution": size, "line_of_sight": [hall], "portals": [], "image": picture})
    gm = preparing(table, screen)
    gm.page.evaluate(_DROP, ["hall.dd2vtt", "{]"])
    gm.page.locator(".notice.bad", has_text="hall.dd2vtt").wait_for()
    gm.page.evaluate(_DROP, ["hall.dd2vtt", text])
    gm.sees("it is taken as 1.5 m")
    gm.page.get_by_label("The side of a square").select_option("200")
    until(gm, lambda: drafted(gm)["backdrop"]["width"] == 20)
    gm.page.locator(".pictured").wait_for()
    (left, top), (right, _) = legs(drafted(gm)["ground"], "wall")[1]
    middle, y = (left + right) / 200, top / 100 + 3
    assert gm.colour(middle - 0.2, y)[2] > 250 < gm.colour(middle + 0.2, y)[0]
    gm.tap("+ Hound")
    assert left < 100 * drafted(gm)["combatants"][0]["at"][0] < right
    gm.tool("undo")
    assert drafted(gm)["backdrop"]["width"] == 15


def test_in_mid_fight_stairs_are_laid_a_lamp_is_handed_over_and_a_door_is_made_secret(table, screen):
    path = begun(table)
    gm = screen(table, table.gm, LAPTOP)
    gm.tap("Walls and light")
    gm.page.locator(".map canvas").wait_for()
    gm.tool("stairs")
    gm.point((1, 4), (8, 4))
    gm.tool("lamp")
    gm.token("orc")
    gm.tool("pick")
    gm.point((4.5, 0))
    gm.page.get_by_role("switch", name="Secret").click()

    def built():
        ground = table.ok(f"{path}/ground")
        ends = [(each["at"], each["to"]) for each in ground["stairs"]]
        return ends, ground["lamps"][-1:] and ground["lamps"][-1].get("on"), "secret" in json.dumps(ground)

    until(gm, lambda: built() == ([([1, 4], [8, 4])], "orc", True))


def test_a_foundry_scene_asks_for_its_picture_and_puts_it_where_the_scene_says(table, screen):
    walls = [{"c": [200, 200, 400, 200], "move": 20, "sight": 20}]
    scene = {"name": "Inn", "width": 400, "height": 400, "padding": 0, "walls": walls}
    gm = preparing(table, screen)
    gm.page.evaluate(_DROP, ["inn.json", json.dumps(scene | {"grid": {"size": 100, "distance": 2, "units": "m"}})])
    gm.sees("Drop the picture here too")
    drop_bytes = _DROP.replace("[text], name", "[Uint8Array.from(text)], name, {type: 'image/png'}")
    gm.page.evaluate(drop_bytes, ["inn.png", list(two_colours("#00f", "#f00", (200, 200)))])
    gm.page.locator(".pictured").wait_for()
    draft = drafted(gm)
    (left, top, width, _), ((start, end),) = draft["backdrop"]["cm"], legs(draft["ground"], "wall")
    assert (width, start, end) == (800, [left + 400, top + 400], [left + 800, top + 400])
