"""Preparing in a real browser, with no text editor."""

import tomllib
from pathlib import Path

import pytest

from support.screens import LAPTOP, PHONE

pytestmark = pytest.mark.slow

PICTURE = Path(__file__).parents[3] / "docs" / "replay.png"
ROSTERS = {
    "d100": """Name,Player,WS,BS,T,Wounds,Fate,Weapons,Hobby
Ada,ann,40,45,35,12,2,autogun (basic; 100m; S/3/10; 1d10+3 I; clip 30),chess
Brandt,ben,48,32,42,15,3,chainsword (melee; 1d10+2 R; Tearing),
Żaneta,cat,30,47,32,11,1,long-las (basic; 150m; 1d10+3 E; clip 40),
Frère Éloi,,34,36,36,12,2,laspistol (pistol; 30m; 1d10+2 E; clip 30),
""",
    "pool": """Name,Player,Kind,Strength,Dexterity,Stamina,Brawl,Celerity,Blood,Willpower
Ada,ann,vampire,3,4,3,3,1,10,5
Brandt,ben,vampire,4,3,3,4,0,8,6
Żaneta,cat,vampire,2,4,2,2,2,9,4
Frère Éloi,,ghoul,3,2,4,3,0,2,7
""",
}
SMALL = """all => all.filter((each) => each.checkVisibility())
  .map((each) => [each.outerHTML, each.getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.5).map(([text]) => text)"""


def preparing(table, screen, **settings):
    gm = screen(table, table.gm, LAPTOP, **settings)
    gm.page.locator(".blank button").click()
    gm.taps += 1
    gm.page.locator(".prepare .map").wait_for()
    return gm


def choose(gm, label, name, content, kind="text/csv"):
    with gm.page.expect_file_chooser() as asked:
        gm.page.get_by_label(label).first.click()
    asked.value.set_files({"name": name, "mimeType": kind, "buffer": content})
    gm.taps += 2


def with_party(gm, rules="d100"):
    choose(gm, "From a file", "party.csv", ROSTERS[rules].encode())
    gm.tap("Add to the party")
    gm.page.locator('.map [data-id="ada"]').wait_for()


def drag(gm, id, onto, shift):
    box, (x, y) = gm.page.locator(f'.map [data-id="{id}"]').bounding_box(), gm.where(onto)
    gm.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    gm.page.mouse.down()
    gm.page.mouse.move(x + shift, y, steps=3)
    gm.page.mouse.up()
    gm.taps += 1


def on_table(table):
    return f"fights/{table.ok('me')['fight']}"


def check(gm):
    who, stage, scene = (each.bounding_box() for each in gm.page.locator(".prepare > section").all())
    assert who["x"] < stage["x"] < scene["x"] and stage["width"] > scene["width"] and stage["height"] > 700
    assert gm.violations() == {}
    assert gm.page.locator("main :is(button, summary, input, select)").evaluate_all(SMALL) == []


@pytest.mark.parametrize("rules", ROSTERS)
def test_from_a_spreadsheet_to_a_fight_against_seven_and_on_to_the_next_with_the_wounds(table, screen, rules):
    gm = preparing(table, screen)
    with_party(gm, rules)
    gm.tap("+ Cultist")
    gm.page.get_by_role("spinbutton", name="How many: Cultist").fill("7")
    gm.taps += 1
    gm.tap("+ Cover")
    drag(gm, "cover 1", "ada", 27)
    gm.tap("Start the fight")
    gm.sees("Round 1")
    first = on_table(table)
    view = table.ok(f"{first}/view")
    assert (gm.taps, view["rules"], len(view["combatants"])) == (9, rules, 11)
    assert view["combatants"]["ada"]["cover"] == view["scene"]["features"][0]["cover"] > 0

    table.give(first, {"do": "ruling", "actor": "ada", "reason": "whatever the dice do", "set": {"damage": 2}})
    while (view := table.ok(f"{first}/view"))["round"] < 2:
        gm.page.evaluate("document.querySelector('.asks .row > button:enabled')?.click()")
        gm.page.wait_for_timeout(100)
    gm.tap("Prepare", exact=True)
    gm.sees("Heal all")
    gm.tap("New scene")
    gm.tap("+ Cultist")
    gm.tap("Start the fight")
    gm.tap("Put it aside and start")
    gm.sees("Round 1")
    before, now = (table.ok(f"{fight}/view")["combatants"] for fight in (first, on_table(table)))
    wounds = {id: each["damage"] for id, each in now.items() if each["player"]}
    assert len(now) == 5 and wounds == {id: before[id]["damage"] for id in wounds} and wounds["ada"] >= 2


def test_a_sheet_is_made_in_the_form_and_its_names_complete(table, screen):
    gm = preparing(table, screen)
    page = gm.page
    gm.tap("By hand")
    page.keyboard.type("Łucja")
    page.get_by_role("spinbutton", name="WS", exact=True).fill("41")
    page.get_by_label("Dodge").fill("10")
    gm.tap("Add: Weapons")
    page.keyboard.type("grenade")
    page.get_by_label("Class").select_option(label="Thrown")
    page.get_by_label("Damage", exact=True).fill("lots")
    for label, typed in (("Qualities", "Blast 3"), ("Talents", "swift a"), ("Talents", "Knitting")):
        page.get_by_label(f"Add: {label}").fill(typed)
        page.keyboard.press("Enter")
    gm.tap("Save")
    assert page.evaluate("document.activeElement.value") == "lots" and table.ok("party?rules=d100") == []
    page.get_by_label("Damage", exact=True).fill("2d10")
    gm.sees("Left to the GM: Knitting")
    gm.tap("Save")
    page.locator('.map [data-id="lucja"]').wait_for()
    assert table.ok("party?rules=d100")[0]["join"]["sheet"] == {
        "ws": 41,
        "skills": {"dodge": 10},
        "weapons": {"grenade": {"class": "thrown", "damage": "2d10", "qualities": ["blast (3)"]}},
        "talents": ["swift attack", "Knitting"],
    }


def test_a_scenes_own_players_become_the_party_and_are_not_there_twice(table, screen):
    gm = screen(table, table.gm, LAPTOP)
    gm.tap("Edit Crypt")
    gm.sees("only in this scene")
    gm.tap("Start the fight")
    gm.sees("Round 1")
    gm.tap("Prepare", exact=True)
    gm.page.locator(".people .bar").first.wait_for()
    with gm.page.expect_download() as download:
        gm.tap("Download")
    everybody = tomllib.loads(download.value.path().read_text(encoding="utf-8"))["combatants"]
    assert [each["at"] for each in everybody if each["id"] == "mirko"] == [[0, 4]]


def test_pasted_text_is_refused_in_the_forms_words_and_then_read_as_a_foe(table, screen):
    gm = preparing(table, screen)
    gm.tap("Paste")
    gm.page.keyboard.insert_text("name\tws\nMutant\tlots")
    gm.tap("Read it")
    gm.sees("WS must be")
    gm.page.locator("textarea:visible").fill("Mutant\nWS 30 BS 20 S 40 T 45 Ag 25\nWounds: 14")
    gm.tap("Read it")
    gm.tap("Add as foes")
    gm.tap("+ Mutant")
    gm.page.locator('.map [data-id="mutant2"]').wait_for()


def test_a_plug_in_gets_a_form_too(d20, table, screen):
    gm = preparing(table, screen)
    gm.page.get_by_label("Game").select_option("d20")
    gm.page.get_by_role("group", name="Add foes").get_by_text("By hand").click()
    gm.page.keyboard.type("Ogre")
    gm.page.get_by_label("Hp").fill("30")
    gm.tap("Save")
    gm.sees("+ Ogre")
    assert table.ok("bench?rules=d20")[0]["join"]["sheet"] == {"hp": 30}


def test_the_party_is_tended_and_a_scene_is_saved_downloaded_and_opened_again(table, screen):
    ada = {"id": "ada", "name": "Ada", "sheet": {"fate": 2}, "state": {"damage": 6, "fate": 0}}
    table.ok("party", {"rules": "d100", "put": [ada]})
    gm = preparing(table, screen)
    gm.tap("Rest")
    gm.tap("Rest")
    gm.sees("The party has rested.")
    gm.settle()
    gm.tap("Ada")
    gm.page.get_by_label("Damage", exact=True).fill("4")
    gm.tap("Save")
    gm.sees("Damage 4 / 10")
    gm.tap("+ Brute")
    gm.tap("Move: Brute")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        gm.page.keyboard.press(key)
    gm.page.get_by_label("Title").fill("The pit")
    gm.tap("Save")
    gm.sees("The pit is saved")
    with gm.page.expect_download() as download:
        gm.tap("Download")
    brute, ada = tomllib.loads(download.value.path().read_text(encoding="utf-8"))["combatants"]
    assert (brute["at"], ada["state"]) == ([9, 3], {"damage": 4})
    gm.tap("New scene")
    gm.tap("Campaign", exact=True)
    gm.tap("Edit The pit")
    gm.page.locator('.map [data-id="brute"]').wait_for()


def test_a_picture_shows_on_the_phones_and_the_bench_reinforces_the_fight(table, screen):
    gm = preparing(table, screen)
    with_party(gm)
    choose(gm, "Import a map", "map.png", b"not a picture", "image/png")
    gm.sees("map.png")
    choose(gm, "Import a map", "map.png", PICTURE.read_bytes(), "image/png")
    gm.page.locator(".map .pictured").wait_for()
    gm.tap("+ Hound")
    ann = screen(table, table.player("ann"), PHONE)
    gm.tap("Start the fight")
    ann.page.locator(".map .pictured").wait_for()
    ann.tap("ann")
    ann.sees("Semi-auto: 3")
    assert ann.page.locator(".scores div", has_text="Willpower").inner_text() == "Willpower\n30"
    assert ann.violations() == {}
    gm.page.locator('.roster [data-id="hound"] .who').click()
    gm.unfold("Reinforcements")
    gm.tap("Witch")
    gm.touch(gm.where("hound")[0] - 80, gm.where("hound")[1])
    gm.page.locator('.roster [data-id="witch"]').wait_for()
    assert table.ok(f"{on_table(table)}/view")["combatants"]["witch"]["side"] == "Foes"


def test_prepare_finds_how_many_foes_make_a_fight_deadly(table, screen):
    gm = preparing(table, screen)
    choose(gm, "From a file", "party.csv", ROSTERS["d100"].encode())
    for name in ("Add to the party", "+ Hound", "Work out the odds"):
        gm.tap(name)
    gm.sees("A win costs the party")

    def one_win_less_for_each_hound(route):
        asked = route.request.post_data_json
        draft, runs = asked["draft"], range(asked["done"], asked["done"] + asked["runs"])
        assert len({tuple(each["at"]) for each in draft["combatants"]}) == len(draft["combatants"])
        wins = {draft["side"]: sum(run * 3 % 8 >= len(draft["combatants"]) for run in runs)}
        route.fulfill(json={"runs": len(runs), "wins": wins, "down": {}, "rounds": 1, "spent": {}, "kinds": {}})

    gm.page.route("**/scenes/odds*", one_win_less_for_each_hound)
    gm.tap("Easy")
    gm.tap("Deadly")  # a change of mind
    gm.sees("The nearest is")
    gm.page.locator(".balancing > button").click()
    gm.tap("Start the fight")
    gm.page.locator(".roster").wait_for()
    assert sum(id.startswith("hound") for id in table.ok(f"{on_table(table)}/view")["combatants"]) == 6


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_axe_finds_nothing_and_every_target_is_large_enough(table, screen, scheme):
    gm = preparing(table, screen, color_scheme=scheme)
    choose(gm, "From a file", "party.csv", ROSTERS["d100"].encode())
    gm.sees("Hobby")
    gm.unfold("Ada")
    check(gm)
    gm.tap("Add to the party")
    for name in ("+ Hound", "+ Cover", "Work out the odds"):
        gm.tap(name)
    gm.sees("Who wins")
    assert gm.page.locator(".chances .figure").first.inner_text() == "100%"
    gm.tap("+ Hound")
    gm.unfold("Description")
    check(gm)
    gm.tap("Ada")
    gm.tap("Add: Special actions")
    gm.page.get_by_label("Add a part").select_option(label="Test")
    check(gm)
