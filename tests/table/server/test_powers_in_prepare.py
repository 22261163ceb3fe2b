"""A power in plain words, its trial on a dummy, hazards, and tables from files."""

import pytest

from support import pool
from support.screens import LAPTOP, PHONE
from support.serving import encoded
from turnlog.engine import find_ruleset
from turnlog.engine.rules.pool.disciplines import _read
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events.wording.messages import Catalogue
from turnlog.table import menu, preview
from turnlog.table.campaign import dummies
from turnlog.table.screens.powers import in_plain_words

WITHER = {
    "takes": "full",
    "range": "5*wpb",
    "test": {"traits": ["wp"], "against": ["t"]},
    "damage": {"amount": "1d10+successes-target.tb", "direct": True},
    "outcomes": [{"from": 3, "effect": {"add": ["held"], "turns": "1d5"}}],
}


def wielded(rules="d100", field="specials", sheet=None, **power):
    return {"rules": rules, "name": "it", "join": {"name": "Vey", "sheet": {field: {"it": power}, **(sheet or {})}}}


def test_a_power_is_told_in_plain_words(table):
    assert table.ok("powers/words", wielded(**WITHER)) == [
        "It takes a full action.",
        "It reaches 5 × Willpower bonus m.",
        "Its user rolls Willpower, against each target’s Toughness.",
        "The target: takes 1d10 + successes − the target’s Toughness bonus damage (past all armour).",
        "Successes, 3 or more → The target: gains “held” (turns: 1d5).",
    ]
    status, refusal = table.ask(table.gm, "powers/words", wielded(damage="wpbb"))
    assert status == 422 and "wpb" in str(refusal)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_shipped_power_has_its_words(lang):
    faults, traits = [], dict.fromkeys(_read("disciplines"), 5)
    words = Catalogue(find_ruleset("pool"), lang, faults)
    powers = dummies.staged("pool", {}, {"sheet": {"traits": traits}}).state.combatants["user"].sheet.specials
    told = [sentence for each in powers.values() for sentence in in_plain_words(each, words)]
    assert len(told) > 200 and [each for each in told if "_" in each or "{" in each] == faults == []


@pytest.mark.parametrize(
    ("given", "told"),
    [
        (wielded(damage={"amount": 3, "direct": True}), "Dummy takes 3"),
        (wielded(field="powers", sheet={"psy_rating": 2}, damage="pr"), "Vey rolls"),
        (wielded(heal=5), "Vey recovers from 2"),
        (wielded("pool", takes="full", steps=2, self={"effect": {"add": ["winged"]}}), "Vey gains “winged”"),
        (
            wielded("pool", sheet={"traits": {"stamina": 20}}, reaction=True, effect={"add": ["prone"]}),
            "Dummy throws a punch",
        ),
    ],
)
def test_a_power_is_tried_on_a_dummy(table, given, told):
    assert told in "\n".join(table.ok("powers/trials", given))


@pytest.mark.parametrize("given", [wielded(field="powers", damage=1), wielded(sheet={"vehicle": {}}, damage=1)])
def test_a_trial_says_so_if_the_power_can_never_be_used(table, given):
    assert table.ask(table.gm, "powers/trials", given)[1]["error"]["code"] == "never_used"


def test_a_power_that_does_no_damage_is_not_said_to_strike(table):
    assert "strikes" not in str(table.ok("powers/words", wielded(field="powers", hides=True)))


def test_what_is_wrong_with_a_part_is_told_in_the_pages_language(table):
    backward = {"options": {"shock": [{"row": 7, "to": 2}]}}
    for given, told in ((wielded(area={}), "une seule forme"), (wielded() | backward, "de 7 à 2")):
        assert told in table.ask(table.gm, "powers/words", given | {"lang": "fr"})[1]["error"]["message"]


def test_the_names_in_a_power_are_offered_with_their_words(table):
    kit = table.ok("kit?rules=pool&lang=fr")
    assert {"held", "blinded", "controlled"} <= set(kit["names"]["*.effect.add"]) <= kit["words"].keys()
    assert kit["names"]["*.cost"] == ["blood", "willpower"] and "damage" not in kit["names"]["*.drain"]


def test_what_a_player_has_summoned_does_not_join_the_party(table):
    call = {"summon": {"name": "Imp"}, "sustain": {}}
    path = table.duel({"do": "ruling", "actor": "ada", "reason": "", "sheet": {"specials": {"call": call}}})
    table.give(path, {"do": "act", "actor": "ada", "action": "call"})
    assert len(table.ok(f"{path}/view")["combatants"]) == 3
    assert [each["join"]["id"] for each in table.ok("party?rules=d100")] == ["ada", "bo"]


def test_a_table_is_read_from_a_file_and_a_bad_row_is_named(table):
    given = {"rules": "d100", "option": "shock", "name": "shock.csv"}
    rows = table.ok("tables", given | {"content": encoded("Row;To;Text;effect.add\n1;20;Gelé;held\n".encode())})
    assert rows == [{"row": 1, "to": 20, "text": "Gelé", "effect": {"add": ["held"]}}]
    short = table.ok("tables", given | {"content": encoded(b"row,damage\n1,1d5\n")})
    assert short[0]["damage"] == {"amount": "1d5"}
    status, refusal = table.ask(table.gm, "tables", given | {"content": encoded(b"row,to\n1,2\n9,3\n")})
    assert status == 422 and "line 3" in str(refusal)
    assert table.ask(table.gm, "tables", given | {"option": "edition", "content": ""})[0] == 422


def test_a_power_that_is_declared_shows_its_odds_or_why_it_could_not_be_used_yet():
    ada = pool.VAMPIRE | {"at": [0, 0], "thaumaturgy": 4, "player": "ann"}
    seat = pool.scene(ada, {"at": [9, 0]}, options={"edition": "v20", "declare_order": "free"}).fight.seat("ann")
    offers = {each["name"]: each for each in menu(seat, "ada")}
    near, far = (preview(seat, offers[name]["example"]) for name in ("theft_of_vitae", "blood_rage"))
    assert (near["roll"]["threshold"], near["range"], near["warnings"]) == (7, 15, [])
    assert far["ok"] and far["warnings"][0]["message"] == "As things stand: Blood Rage reaches 1 m, not 9 m."
    assert "It reaches 15 m." in offers["theft_of_vitae"]["help"]


def test_whoever_controls_somebody_can_have_them_use_the_weapon_in_their_hand_and_learns_no_more_of_it():
    menus = []
    for damage in (4, 7):
        thrall = {"specials": {"thrall": {"effect": {"add": ["controlled"]}}}, "player": "ann"}
        table = pool.scene(thrall, {"weapons": {"axe": {"damage": damage}, "pin": {}}}, cy={})
        pool.declare(table, {"action": "thrall", "target": "bo"}, {"action": "stand"}, bo=[pool.blow("axe", "ada")])
        table.act("ada", end=True)
        seat = table.fight.seat("ann")
        assert preview(seat, {"do": "act", "actor": "bo", "target": "cy"})["ok"]
        menus.append(menu(seat, "bo"))
    assert menus[0] == menus[1] and "pin" not in str(menus[0]).replace("ping", "")


@pytest.mark.slow
def test_a_phone_plays_whom_it_controls_and_drops_its_power_with_one_tap(table, screen):
    thrall = {"takes": "full", "sustain": {}, "effect": {"add": ["controlled"]}}
    path = table.duel({"do": "ruling", "actor": "ada", "reason": "", "sheet": {"specials": {"thrall": thrall}}})
    table.give(path, {"do": "act", "actor": "ada", "action": "thrall", "target": "bo"})
    ann, gm = screen(table, table.player("ann"), PHONE), screen(table, table.gm, LAPTOP)
    ann.sees_panel("turn")
    ann.sees("Bo")
    ann.page.locator(".kept:visible").click()
    ann.sees("Waiting for Bo")
    gm.sees("thrall ends")


@pytest.mark.slow
def test_a_house_rule_that_is_half_filled_says_what_it_lacks_and_can_be_changed_and_removed(table, screen):
    gm = screen(table, table.gm, LAPTOP)
    gm.page.locator(".blank button").click()
    gm.page.get_by_label("Game").select_option("d100")
    gm.tap("Rules of this fight")
    gm.tap("Add: Your own qualities")
    gm.page.get_by_role("group", name="Unnamed 1").get_by_label("Name", exact=True).fill("Vampiric")
    gm.page.keyboard.press("Enter")
    rule, save = gm.page.get_by_role("group", name="Vampiric"), gm.page.locator("form.settings .primary")
    rule.get_by_label("Add a part").select_option(label="On the user")
    rule.get_by_label("Add: On the user").select_option(label="Healing")
    rule.get_by_role("textbox", name="Healing").fill("2")
    save.click()
    for place in (rule, gm.page.locator(".notices")):
        place.get_by_text("choose when it goes off.").wait_for()
    rule.get_by_label("Goes off").select_option(label="When it wounds")
    rule.get_by_label("Add a part").select_option(label="Area")
    gm.sees("traits › Vampiric › Area is not valid")
    gm.tap("Remove Area")
    rule.get_by_label("Add a part").select_option(label="Drains")
    rule.get_by_label("Add: Drains").fill("Insan")
    gm.page.keyboard.press("Enter")
    gm.sees("gives up to its user insanity 1")
    gm.sees("Nobody here has it yet")
    save.click()
    gm.tap("Rules of this fight (changed: 1)")
    rule.get_by_role("textbox", name="Healing").fill("1")
    gm.sees("Its user: heals 1.")
    gm.tap("Remove Vampiric")
    save.click()
    gm.page.get_by_role("button", name="Rules of this fight", exact=True).wait_for()


@pytest.mark.slow
def test_a_table_that_is_dropped_on_the_open_rules_is_kept_and_a_roster_is_not_taken_for_one(table, screen):
    gm = screen(table, table.gm, LAPTOP)

    def drop(name, text):
        files = gm.page.evaluate_handle(
            "([name, text]) => { const all = new DataTransfer(); all.items.add(new File([text], name)); return all; }",
            [name, text],
        )
        gm.page.dispatch_event("main.prepare", "drop", {"dataTransfer": files})

    gm.page.locator(".blank button").click()
    gm.page.get_by_label("Game").select_option("d100")
    gm.tap("Rules of this fight")
    gm.sees("Your table of shock")
    drop("périls.csv", "row,text,damage\n1,Frost,1d5\n2,Fire,1\n3,Fog,1\n")
    gm.sees("rows read: 3")
    gm.tap("Add: Your table of perils")
    gm.page.locator("input:focus").fill("4")
    gm.tap("2. 2 · Fire")
    assert gm.page.get_by_label("What is told").input_value() == "Fire"
    gm.page.locator("form.settings .primary").click()
    gm.sees("changed: 1")
    drop("Shock troops.csv", "Name,WS,Wounds\nTrooper,40,12\n")
    gm.sees("Check what was read")
