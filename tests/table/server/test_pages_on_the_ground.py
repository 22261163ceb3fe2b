"""Playing among walls in a real browser: what a phone shows, and what it is never sent."""

import json
import re
from collections import defaultdict

import pytest

from support.houses import ADA, OPEN, ORC, WALLS, begun, painted
from support.screens import LAPTOP, PHONE
from support.serving import InThread

pytestmark = pytest.mark.slow

GATE = WALLS[2]


def on_a_phone(table, screen, **settings):
    ann = screen(table, table.player("ann"), PHONE, **settings)
    ann.sees_panel("turn")
    ann.page.locator(".map canvas").wait_for()
    shows(ann, (3, -1), lambda *colour: sum(colour) > 100)  # the fog has come, and the frame with it
    ann.settle()
    return ann


def shows(screen, place, wanted):
    for _ in range(100):
        if wanted(*screen.colour(*place)[:3]):
            return
        screen.page.wait_for_timeout(50)
    raise AssertionError(screen.colour(*place))


def test_a_phone_shows_the_picture_where_it_sees_dims_what_it_remembers_and_shows_nothing_else(table, screen):
    begun(table, backdrop=painted(table, "#00f", "#f00"))
    ann = on_a_phone(table, screen)
    shows(ann, (2, 2), lambda red, _, blue: blue > 240 and red < 15)
    assert max(ann.colour(6, 0)[:3]) < 15
    ann.offer("open_door")
    shows(ann, (7, 0), lambda red, *_: red > 240)
    assert max(ann.colour(6, 4)[:3]) < 15
    ann.offer("close_door")
    shows(ann, (7, 0), lambda red, *_: 60 < red < 140)


def test_a_tap_on_the_ground_shows_the_way_round_a_wall_its_cost_and_the_cover_there(table, screen):
    sandbags = {"id": "bags", "kind": "low", "cm": [[650, -150], [650, 150]]}
    walls = [*WALLS[:2], GATE | {"state": "open"}, WALLS[3], sandbags]
    combatants = [ADA | {"at": [2, -3]}, ORC | {"at": [9, 0]}, ADA | {"id": "bo", "at": [1, 0], "initiative": 0}]
    path = begun(table, ground={"walls": walls}, combatants=combatants)
    ann = on_a_phone(table, screen)
    ann.point((6, 0))
    seen = table.ok(f"{path}/previews", {"commands": [{"do": "act", "actor": "ada", "action": "move", "to": [6, 0]}]})
    ann.sees(f"Go {seen[0]['metres']} m, into cover 8")
    assert len(ann.page.locator(".route polyline").get_attribute("points").split()) == len(seen[0]["way"]) > 2
    ann.offer("move")
    ann.page.locator(".answer [data-offer=move]").wait_for(state="detached")
    assert table.ok(f"{path}/view")["combatants"]["ada"]["at"] == [6, 0]


def test_with_no_foe_in_sight_a_friend_is_the_target_only_from_a_tap_until_the_next_step(table, screen):
    begun(table, combatants=[ADA, ORC, ADA | {"id": "bo", "name": "Bo", "at": [3, 1], "initiative": 0}])
    ann = on_a_phone(table, screen)
    assert not ann.page.locator("[data-offer=standard_attack]").is_visible()
    ann.token("bo")
    ann.sees("Target: Bo")
    ann.point((2, -2))
    ann.offer("move")
    ann.sees("No foe in sight")


def test_a_door_that_is_tapped_is_tried_and_once_found_locked_can_be_forced(table, screen):
    begun(table, ground={"walls": [*WALLS[:2], GATE | {"state": "locked"}, WALLS[3]]})
    ann = on_a_phone(table, screen)
    ann.sees("No foe in sight")
    ann.point((4.5, 0))
    ann.sees("The door")
    ann.offer("open_door")
    ann.sees_panel("turn")
    ann.sees("The door is locked.")
    ann.tap("End the turn")
    ann.sees("Waiting for")
    table.until(f"fights/{table.ok('me')['fight']}", "ada", "turn")
    ann.page.locator("[data-offer=force_door]", has_text="To the east").wait_for()


def test_a_foe_who_goes_out_of_sight_leaves_a_mark_that_fades_and_a_form_that_works(table, screen):
    path = begun(table, combatants=[ADA, ORC | {"at": [8, 0]}])
    table.give(path, {"do": "build", "walls": [GATE | {"state": "open"}]})
    ann = on_a_phone(table, screen)
    ann.token("orc")
    ann.offer("charge")
    ann.sees("Do it")
    table.give(path, {"do": "build", "walls": [GATE]})
    mark = ann.page.locator("[data-last-seen=orc]")
    mark.wait_for()
    assert ann.page.locator(".token").count() == 1
    ann.sees("Choose what is still missing.")
    ann.tap("Back")
    fresh = float(mark.evaluate("each => getComputedStyle(each).opacity"))
    ann.tap("End the turn")
    ann.sees("Waiting for")
    table.give(path, {"do": "end_turn", "actor": "orc"})
    ann.sees_panel("turn")
    ann.page.reload()
    assert float(mark.evaluate("each => getComputedStyle(each).opacity")) < fresh
    assert mark.locator("title").text_content() == "Orc"


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_round_opens_with_the_situation_under_the_gms_text_and_a_screen_reader_has_it(table, screen, scheme):
    begun(table, text="Dust hangs in the air.")
    ann = on_a_phone(table, screen, color_scheme=scheme)
    ann.page.locator("[aria-live=polite]", has_text="There is a shut door").wait_for(state="attached")
    assert ann.violations() == {}
    ann.tap("Look around")
    ann.page.locator("dialog li", has_text="You see no foe.").wait_for()
    ann.tap("Close")
    ann.tap("End the turn")
    ann.page.get_by_role("log").get_by_text("You see no foe.").wait_for()
    assert ann.violations() == {}


def test_the_television_sees_what_the_players_see(table, screen):
    path = begun(table, combatants=[ADA, ORC | {"at": [8, 0]}])
    television = screen(table, table.ok("invitation")["url"].partition("#")[2], LAPTOP)
    television.tap("Just watch")
    television.page.locator(".map canvas").wait_for()
    assert television.page.locator(".token").count() == 1
    table.give(path, OPEN)
    television.page.locator('.token[data-id="orc"]').wait_for()


_RECORDING = """
window.received = [];
const unrecorded = window.fetch;
window.fetch = async (address, request) => {
  const answer = await unrecorded(address, request);
  const bytes = [...new Uint8Array(await answer.clone().arrayBuffer())];
  window.received.push([`${address} ${request.body}`, bytes.map((each) => String.fromCharCode(each)).join("")]);
  return answer;
};
"""


def sent_to_a_phone(folder, screen, colour, walls, lamps, foe):
    """By request, all answers while Ada looks about, plans moves, and walks; and then all that she sees of the door."""
    with InThread(folder) as table:
        ground = {"walls": WALLS + walls, "lamps": lamps}
        path = begun(table, ground=ground, combatants=[ADA, ORC | foe], backdrop=painted(table, "#00f", colour))
        ann = on_a_phone(table, screen)
        ann.page.add_init_script(_RECORDING)
        ann.page.reload()
        for step in (
            lambda: ann.page.locator(".pictured").wait_for(),
            lambda: ann.tap("Look around"),
            lambda: ann.tap("Close"),
            lambda: ann.point((6, 0)),
            lambda: ann.point((3, 1)),
            lambda: ann.offer("move"),
            lambda: ann.page.locator(".latest", has_text="moves").last.wait_for(),
        ):
            step()
            ann.sees_panel("turn")
            ann.settle()
        closed = ann.page.evaluate("window.received")
        table.give(path, OPEN)
        ann.page.locator(".token").nth(1).wait_for()
        opened = ann.page.evaluate("window.received")
        ann.page.close()
    return [by_request(each, path.removeprefix("fights/")) for each in (closed, opened)]


def by_request(received, fight):
    """Ids and salts are random. Times, how previews are bundled and whether news is waited for go by the clock."""
    answers = defaultdict(set)
    for request, answer in received:
        asked = re.sub(r'&(wait|ledger)=\d+|"(key|time|salt)":"?\w+"?', "", request.replace(fight, ""))
        bare = re.sub(r'"(receipt|salt)":"[^"]*"|"(time|asked)":\d+', "", answer.replace(fight, ""))
        if "/previews " in asked:
            for command, preview in zip(json.loads(asked.partition(" ")[2])["commands"], json.loads(bare), strict=True):
                answers[f"previews {command}"].add(json.dumps(preview))
        else:
            answers[asked].add(bare)
    return answers


def test_two_fights_that_differ_only_behind_a_shut_door_send_a_phone_the_same_bytes(tmp_path, screen):
    pillar, lamp = {"id": "pillar", "cm": [[750, -450], [750, -250]]}, {"id": "torch", "at": [8, 4], "bright": 2}
    one, one_opened = sent_to_a_phone(tmp_path / "one", screen, "#f00", [], [], {"at": [7, -2]})
    other, other_opened = sent_to_a_phone(
        tmp_path / "other", screen, "#0f0", [pillar], [lamp], {"id": "troll", "name": "Troll", "at": [6, -1]}
    )
    routes = {re.search(r"\w+(?=[? ])", asked)[0] for asked in one}
    assert routes >= {
        "view",
        "updates",
        "ground",
        "fog",
        "tile",
        "menu",
        "previews",
        "situation",
        "shelter",
        "commands",
    }
    assert one == other
    assert "Troll" in json.dumps(list(map(list, other_opened.values()))) and one_opened != other_opened
