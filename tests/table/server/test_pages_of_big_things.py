"""Hordes and vehicles, on a phone and in Prepare."""

from itertools import combinations
from math import dist

import pytest

from support.screens import LAPTOP, PHONE

pytestmark = pytest.mark.slow

CANNON = {"class": "heavy", "damage": "1d10", "range": 90, "clip": 20, "arc": 180}
TRUCK = {"vehicle": {"integrity": 20, "speed": 14, "seats": 3, "open": True}, "weapons": {"cannon": CANNON}}


def join(id, side="crew", sheet=None, **more):
    return {"do": "join", "id": id, "name": id.title(), "side": side, "sheet": sheet or {}, **more}


def on_the_road(table, *more):
    """Cy stands by a truck, with Ada at its wheel and Bo at its gun. They act in that order, and all are Ann's."""
    return table.begin(
        join("truck", sheet=TRUCK, at=[0, 0], facing=0),
        join("cy", at=[0, 2], initiative=9, player="ann"),
        join("ada", aboard="truck", seat="driver", initiative=8, player="ann"),
        join("bo", aboard="truck", seat="gunner", initiative=7, player="ann"),
        join("mob", "foes", {"magnitude": 40}, at=[50, 0], initiative=1),
        *more,
        {"do": "start"},
        rules="d100",
        options={"descriptions": False},
    )


def test_a_crew_boards_drives_fires_and_takes_the_wheel_from_the_tiles_in_front(table, screen):
    path = on_the_road(table)
    ann = screen(table, table.player("ann"), PHONE)
    ann.tap("Get on Truck")
    ann.sees("Cy is aboard Truck")
    ann.tap("End the turn")
    ann.sees("Ada's turn")
    ann.page.locator('.tiles > :first-child[data-offer="drive"]').wait_for()
    ann.page.locator(".map .reaches circle").first.wait_for()
    ann.point((20, 0))
    ann.offer("drive")
    ann.sees("Bo's turn")
    ann.sees("Cannon\u00a0−1")
    table.give(path, {"do": "ruling", "actor": "ada", "reason": "shot", "add": ["down"]})
    ann.tap("Take the wheel")
    ann.sees("Bo is at the wheel of Truck")
    ann.tap("End the turn")
    table.give(path, {"do": "end_turn", "actor": "mob"})
    ann.sees("Cy's turn")
    ann.tap("Get off")
    table.give(path, {"do": "ruling", "actor": "truck", "reason": "a rut", "remove": ["under_way"]})
    ann.tap("Do it")
    ann.page.locator('[data-seat="passenger"]').wait_for()
    everybody = table.ok(f"{path}/view")["combatants"]
    assert (everybody["bo"]["at"], everybody["bo"]["seat"], "aboard" in everybody["cy"]) == ([20, 0], "driver", False)


def test_the_gms_round_of_three_hordes_and_a_truck_is_four_presses_and_a_phone_knows_only_a_hordes_size(table, screen):
    path = table.begin(saved="example:convoy.toml", seed="dust")
    gm = screen(table, table.gm, LAPTOP)
    labels = {"zealots": "Play Zealot mob", "penitents": "Play Penitent mob", "militia": "Play Militia"}
    labels["truck"] = "Play the crew of Truck"
    while (view := table.ok(f"{path}/view"))["round"] == 1:
        prompt = view["waiting"][0]
        who = view["combatants"][prompt["actor"]]
        if who["player"]:
            table.give(path, {"do": "end_turn" if prompt["kind"] == "turn" else "auto", "actor": prompt["actor"]})
        elif label := labels.pop(who.get("aboard", prompt["actor"]), None):
            gm.tap(label)
        assert table.ok(f"{path}/updates?since={view['seq']}&wait=30")["seq"] > view["seq"], prompt
    assert gm.taps == 4
    idle = screen(table, table.player("ben" if view["turn"] == "castor" else "ann"), PHONE)
    idle.tap("Militia")
    idle.sees("a crowd of about 30")
    assert not idle.page.locator("dialog .sheet").count()


def test_on_a_small_map_no_mark_covers_a_rider_and_a_crowd_has_gaps_to_thin_into(table, screen):
    near = (
        join("van", "foes", TRUCK, at=[4, 0], facing=90),
        join("throng", "foes", {"magnitude": 30}, at=[-4, 0], initiative=2),
    )
    on_the_road(table, *near)
    ann = screen(table, table.player("ann"), PHONE)
    ann.sees_panel("turn")
    ann.page.wait_for_timeout(600)  # for tokens to glide to their places
    places = [ann.where(id) for id in ("truck", "cy", "ada", "bo", "van", "throng")]
    assert min(dist(*pair) for pair in combinations(places, 2)) > 16
    crowd = ann.page.locator(".bulk:has(.throng)").first
    dot = crowd.locator(".figures").evaluate("dots => parseFloat(getComputedStyle(dots).strokeWidth)")
    assert 40 * (dot / 2) ** 2 < float(crowd.locator(".throng").get_attribute("r")) ** 2 / 4


def test_a_psykers_powers_come_first_and_one_that_is_kept_up_is_not_offered_again(table, screen):
    ward = {"sustain": {}, "effect": {"add": ["winged"]}}
    sheet = {"psy_rating": 2, "powers": {"ward": ward, "smite": {"damage": "1d10"}}}
    path = table.duel({"do": "ruling", "actor": "ada", "reason": "", "sheet": sheet})
    ann = screen(table, table.player("ann"), PHONE)
    ann.page.locator('.tiles.powers:not(.tiles ~ *) [data-power="ward"]').click()
    ann.tap("Do it")
    ann.type_dice(1, 2)
    ann.page.locator(".kept:visible").wait_for()
    ann.tap("End the turn")
    ann.sees("Waiting for Bo")
    table.give(path, {"do": "end_turn", "actor": "bo"})
    ann.page.locator('[data-power="smite"]:has(.figure)').wait_for()
    ann.settle()
    assert not ann.page.locator('[data-offer="again"], [data-power="ward"]').count()
    ann.tap("ann", exact=True)
    ann.sees("Psy rating")
    assert "bound" not in ann.page.inner_text("dialog") and "Sustained" in ann.page.inner_text("dialog")


def test_a_jammed_gun_puts_its_remedy_in_front(table, screen):
    gun = {"sheet": {"weapons": {"gun": {"class": "pistol", "damage": "1d10", "range": 30, "clip": 6}}}}
    ruling = {"do": "ruling", "actor": "ada", "reason": ""}
    table.duel(ruling | gun, ruling | {"set": {"jammed": ["gun"]}})
    ann = screen(table, table.player("ann"), PHONE)
    ann.page.locator('[data-offer="unjam"]').wait_for(state="attached")
    assert ann.page.locator('[data-offer="unjam"]').is_visible()


def test_prepare_makes_a_horde_and_takes_it_back_and_says_why_somebody_gets_no_seat(table, screen):
    gm = screen(table, table.gm, LAPTOP)
    gm.page.locator(".blank button").click()
    gm.page.get_by_label("Game").select_option("d100")
    for name in ("+ Cultist",) * 3:
        gm.tap(name)
    gm.tap("Cultist: Make it a horde")
    gm.sees("a crowd of about 30")
    gm.tap("Cultist: No longer a horde")
    gm.page.locator('.map [data-id="cultist3"]').wait_for()
    for name in ("+ Truck", "+ Mob", *("+ Cultist",) * 9):
        gm.tap(name)
    gm.page.locator(".map .hull").wait_for()
    for name, told in (("Cultist", "Truck is full"), ("Mob", "Mob is too big to ride in anything.")):
        gm.tap(f"Move: {name}")
        gm.page.wait_for_timeout(600)  # for tokens to glide to their places
        gm.token("truck")
        gm.sees(told)


def test_a_new_vehicle_takes_its_drivers_side_faces_their_foes_and_keeps_the_riders_who_come(table, screen):
    table.ok("party", {"rules": "d100", "put": [{"id": "ada", "sheet": {}}, {"id": "bo", "sheet": {}}]})
    table.ok("bench", {"rules": "d100", "put": [{"id": "van", "name": "Van", "sheet": TRUCK}]})
    gm = screen(table, table.gm, LAPTOP)

    def seat(name, vehicle):
        gm.tap(f"Move: {name}")
        gm.page.wait_for_timeout(600)  # for tokens to glide to their places
        gm.token(vehicle)

    gm.page.locator(".blank button").click()
    gm.page.get_by_label("Game").select_option("d100")
    for name in ("+ Hound", "+ Truck", "+ Truck", "+ Van"):
        gm.tap(name)
    gm.page.locator(".map .hull").nth(2).wait_for()
    gm.sees("Hound: how many?")
    seat("Hound", "truck1")
    gm.page.locator('.stepper[aria-label*="Truck"] button').first.click()
    seat("bo", "van")
    table.ok("party/mend", {"rules": "d100", "who": "bo", "absent": True})
    gm.sees("Sits out")
    seat("ada", "van")
    gm.page.reload()
    gm.tap("Start the fight")
    gm.sees("Round 1")
    everybody = table.ok(f"fights/{table.ok('me')['fight']}/view")["combatants"]
    truck, hound, van, ada = (everybody[id] for id in ("truck", "hound", "van", "ada"))
    assert (hound["aboard"], ada["seat"], van["side"]) == ("truck", "driver", ada["side"])
    assert truck["facing"] == 90 and ada["at"][1] > truck["at"][1]


def test_the_gm_resizes_seats_and_hands_over_control_and_sees_what_comes_of_it(table, screen):
    path = on_the_road(table, join("mutant", "foes", at=[30, 20], initiative=0))
    gm = screen(table, table.gm, LAPTOP)
    gm.sees("Cy's turn")
    assert gm.page.locator(".roster .mark").all_inner_texts()[3:5] == ["M", "Mu"]
    gm.page.locator('.roster [data-id="mutant"] .who').click()
    gm.page.get_by_label("Add a condition").fill("controlled")
    gm.page.get_by_label("Controlled by").select_option("cy")
    gm.tap("Add", exact=True)
    gm.sees("Mutant gains “controlled”")
    gm.page.locator('.roster [data-id="mob"] .who').click()
    gm.page.locator('.stepper[aria-label="Magnitude"] button').last.click()
    gm.sees("/ 41")
    assert "Insanity" not in gm.page.inner_text(".record")
    gm.drag((30, 20), (0, 0))
    gm.sees("passenger")
    mutant = table.ok(f"{path}/view")["combatants"]["mutant"]
    assert (mutant["controller"], mutant["aboard"]) == ("cy", "truck")


def test_a_summoners_phone_looks_through_her_eyes_only_and_does_not_offer_a_kept_special_again(table, screen):
    call = {"range": 9, "most": 1, "sustain": {}, "effect": {"add": ["prone"]}, "summon": {"name": "Rat", "sheet": {}}}
    path = table.duel({"do": "ruling", "actor": "ada", "reason": "", "sheet": {"specials": {"call": call}}})
    ann = screen(table, table.player("ann"), PHONE)
    ann.offer("call")
    ann.tap("Do it")
    ann.page.locator(".kept:visible").wait_for()
    table.until(path, "bo", "turn")
    table.give(path, {"do": "end_turn", "actor": "bo"})
    table.until(path, "ada", "turn")
    ann.page.locator('[data-offer="standard_attack"]:has(.figure)').wait_for()
    ann.settle()
    assert not ann.page.locator('[data-offer="again"]').count()
    assert ann.page.text_content(".spoken").count("You see Bo") == 1
