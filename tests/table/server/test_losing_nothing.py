"""The campaign keeps what it is given, and guesses nothing."""

import gzip
import json
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.serving import InThread, encoded
from turnlog.engine import find_ruleset, json_schemas
from turnlog.events.wording.catalogue import catalogue

GUN = {"class": "pistol", "damage": "1d10+2", "range": 30, "clip": 6}
ADA = {"id": "ada", "name": "Ada", "player": "ann", "sheet": {"wounds": 20, "fate": 2, "weapons": {"gun": GUN}}}
RAT = {"id": "rat", "name": "Rat", "side": "foes", "sheet": {}, "at": [9, 0]}
CELLAR = {"rules": "d100", "title": "Cellar", "combatants": [RAT]}


@pytest.fixture
def table(table):
    put(table, ADA)
    return table


def put(table, *joins, **fields):
    return table.ok("party", {"rules": "d100", "put": joins} | fields)


def begun(table, **changes):
    return table.begin(saved=table.ok("scenes", {"draft": CELLAR | changes})["id"], party=True)


def ada(table):
    return table.ok("party?rules=d100")[0]["join"]


def rule(table, fight, **fields):
    table.give(fight, {"do": "ruling", "actor": "ada", "reason": "a test", **fields})


def test_foes_whose_names_are_nearly_the_same_all_stay_on_the_bench(table):
    names = ["Guard 1", "Guard 2", "Ash Zealot", "Ash Zealot 2", "Ash-Zealot", "!", "Twin", "Twin"]
    table.ok("bench", {"rules": "d100", "put": [{"name": name} for name in names]})
    bench = table.ok("bench", {"rules": "d100", "put": [{"name": "Guard 1", "sheet": {"ws": 50}}]})
    own = [each["join"] for each in bench if each["own"]]
    assert [each.get("name", each["id"]) for each in own] == names and own[0]["sheet"] == {"ws": 50}


def test_a_fight_that_is_put_back_and_finished_reaches_the_party_and_so_does_the_one_between(table):
    first = begun(table)
    rule(table, first, set={"damage": 3, "ammo": {"gun": 5}})
    second = begun(table)
    rule(table, second, set={"damage": 5, "fate": 1}, add=["cursed"])
    table.ok(f"{first}/table", {})
    rule(table, first, set={"damage": 7, "ammo": {"gun": 2}, "jammed": ["gun"]})
    after = {"damage": 9, "fate": 1, "ammo": {"gun": 2}, "jammed": ["gun"], "conditions": ["cursed"]}
    assert ada(table)["state"] == after
    for fight in (second, first, first):
        table.ok(f"{fight}/table", {})
    assert ada(table)["state"] == after


def test_wounds_that_were_healed_during_a_fight_do_not_come_back_with_the_next_one(table):
    rule(table, fight := begun(table), set={"damage": 8})
    table.ok("party/mend", {"rules": "d100", "care": "heal"})
    rule(table, fight, set={"damage": 10})
    assert ada(table)["state"] == {"damage": 2}


def test_a_vampire_hurt_in_two_fights_for_more_than_a_sheet_holds_is_not_healed_by_it(table):
    table.ok("party", {"rules": "pool", "put": [{"id": "ada", "sheet": {"kind": "vampire"}}]})
    first, second = begun(table, rules="pool"), begun(table, rules="pool")
    rule(table, second, set={"lethal": 5})
    table.ok(f"{first}/table", {})
    rule(table, first, set={"lethal": 4})
    assert table.ok("party?rules=pool")[0]["view"]["lethal"] >= 5


def test_an_edit_to_a_sheet_and_a_change_to_it_in_the_fight_both_count(table):
    fight = begun(table)
    put(table, ADA | {"sheet": ADA["sheet"] | {"ws": 50}})
    rule(table, fight, sheet={"bs": 20})
    assert ada(table)["sheet"] == ADA["sheet"] | {"ws": 50, "bs": 20}


def test_a_renamed_weapon_keeps_its_rounds_and_its_jam_and_another_weapon_does_not_get_them(table):
    def carrying(**weapons):
        return put(table, ADA | {"sheet": {"weapons": weapons}})[0]["join"].get("state")

    rule(table, fight := begun(table), set={"ammo": {"gun": 2}, "jammed": ["gun"]})
    assert carrying(betsy=GUN) == {"ammo": {"betsy": 2}, "jammed": ["betsy"]}
    rule(table, fight, set={"ammo": {"gun": 1}})
    assert ada(table)["state"] == {"ammo": {"betsy": 1}, "jammed": ["betsy"]}
    assert carrying(rifle={"class": "basic", "clip": 30}) is None


@pytest.mark.parametrize("foe", [{"id": "tessa"}, {"id": "tessa", "count": 2, "at": None}])
def test_a_foe_with_the_id_of_a_later_member_stays_a_foe(table, foe):
    draft = CELLAR | {"combatants": [RAT | {"name": "Tessa"} | foe]}
    scene = table.ok("scenes", {"draft": draft})["id"]
    put(table, {"id": "tessa", "name": "Tessa", "sheet": {"ws": 61}})
    everybody = table.ok(f"{table.begin(saved=scene, party=True)}/view")["combatants"]
    sides = sorted((each["side"], each["name"][:5], each["sheet"].get("ws", 30)) for each in everybody.values())
    assert sides == [("foes", "Tessa", 30)] * foe.get("count", 1) + [("party", "Ada", 30), ("party", "Tessa", 61)]
    assert table.raw(table.gm, "api/scenes/toml", json.dumps({"draft": draft}))[0] == 200


def test_the_dead_stay_in_the_party_and_out_of_the_next_fight(table):
    put(table, {"id": "bo"})
    rule(table, fight := begun(table), add=["dead"])
    later = [begun(table), table.begin(after=fight.removeprefix("fights/"))]
    assert ["ada" in table.ok(f"{each}/view")["combatants"] for each in later] == [False, False]
    assert [each["dead"] for each in table.ok("party?rules=d100")] == [True, False]


def test_a_start_that_is_sent_four_times_begins_one_fight(table):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: table.ok("fights", {"rules": "d100", "key": "k"}), range(4)))
    assert answers == answers[:1] * 4 and len(table.ok("fights")) == 1


def test_a_tired_dark_heresy_character_arrives_on_their_feet_in_every_scene(table, tmp_path):
    system = {"wounds": {"max": 12, "value": 0}, "fatigue": {"value": 4}}
    actor = {"name": "Vey", "type": "acolyte", "system": system, "items": [], "_stats": {"systemId": "dark-heresy"}}
    found = table.ok("imports", {"rules": "d100", "name": "v.json", "content": encoded(json.dumps(actor).encode())})
    put(table, found["cards"][0]["join"], **found["options"])
    with InThread(tmp_path / "campaign") as later:
        fought = later.ok(f"{begun(later)}/view")["combatants"]["vey"]
        for view in (found["cards"][0]["view"], later.ok("party?rules=d100")[1]["view"], fought):
            assert (view["fatigue"], view["conditions"]) == (4, [])
        text = later.raw(later.gm, "api/scenes/toml", json.dumps({"draft": CELLAR}))[1].decode()
        assert tomllib.loads(text)["options"]["edition"] == "dh2"
        assert "down" in later.ok(f"{begun(later, options={'edition': 'bc'})}/view")["combatants"]["vey"]["conditions"]


@pytest.mark.parametrize("piece", [b"[[[[]]]],", b"0,", b"{}\n"])
def test_a_small_upload_that_unpacks_to_millions_of_values_is_refused_by_name_and_limit(table, piece):
    content = encoded(gzip.compress(b"[[]," + piece * 2_000_000 + b"0]"))
    _, answer = table.ask(table.gm, "imports", {"rules": "d100", "name": "a.json", "content": content, "gzipped": True})
    assert answer["error"]["message"].startswith("a.json holds more than the limit of 500,000 values")


@pytest.mark.parametrize("rules", ["d100", "pool"])
def test_every_option_and_choice_has_words_of_its_own_in_each_language(table, rules):
    for lang in ("en", "fr", "pl"):
        form = table.ok(f"options?rules={rules}&lang={lang}")
        assert {each["name"] for each in form} == set(json_schemas(rules)["options"]["properties"])
        words = catalogue(find_ruleset(rules), lang)
        ids = [f"setting-{each['name']}" for each in form]
        ids += [f"setting-{each['name']}-{one['value']}" for each in form for one in each["options"]]
        assert [id for id in ids if not words.label(id, "") and "edition-" not in id] == []


def test_an_options_default_is_that_of_the_table_and_of_the_partys_edition(table):
    def defaults(query=""):
        return {each["name"]: each["default"] for each in table.ok(f"options?rules=d100{query}")}

    put(table, edition="dh2")
    assert defaults().items() >= {"edition": "dh2", "degrees": "tens", "default_tactics": "steady"}.items()
    assert defaults("&edition=bc")["degrees"] == "margin"
    assert table.ask(table.gm, "party", {"rules": "d100", "edition": "9"})[0] == 422


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_a_suggestion_is_in_the_readers_words_and_has_a_rule_when_it_is_typed_back(table, lang):
    def notes(traits):
        content = encoded(f"name,ws,traits\nOrc,30,{traits}\n".encode())
        return " ".join(table.ok("imports", {"rules": "d100", "name": "a", "content": content, "lang": lang})["notes"])

    words = catalogue(find_ruleset("d100"), lang)
    for slip, meant in (("Sturdi", words.plain("sturdy")), ("Naturl Armour 2", f"{words.plain('natural_armour')} 2")):
        assert meant in notes(slip) and "_" not in notes(slip) and meant not in notes(meant)


def test_first_aid_after_the_end_goes_with_the_party(table):
    put(table, ADA | {"sheet": {"wounds": 20, "specials": {"bandage": {"heal": "2"}}}})
    rule(table, fight := begun(table), set={"damage": 9})
    table.give(fight, {"do": "end"})
    table.give(fight, {"do": "act", "actor": "ada", "action": "special", "name": "bandage"})
    table.give(fight, {"do": "apply", "targets": ["ada"], "reason": "rest", "heal": "3"})
    rule(table, fight, add=["scarred"])
    later = table.ok(f"{begun(table)}/view")["combatants"]["ada"]
    assert (later["damage"], later["conditions"]) == (4, ["scarred"])


def test_with_no_map_the_party_keeps_the_cover_that_it_was_given_as_the_foes_do(table):
    fight = begun(table, combatants=[RAT | {"at": None, "cover": 3}], places={"ada": {"cover": 2}})
    everybody = table.ok(f"{fight}/view")["combatants"].values()
    assert [(each["at"], each["cover"]) for each in everybody] == [
        (None, 3),
        (None, 2),
    ]


def test_options_that_are_tables_are_saved_with_a_scene_and_played(table):
    options = {"entry": {"party": [3, 4]}, "criticals": [{"row": 1, "text": "Ouch", "damage": {"amount": "1d5"}}]}
    header = table.raw(table.gm, f"api/{begun(table, options=options)}/log")[1].split(b"\n")[0]
    assert table.ok("scenes/draft?id=saved:Cellar")["options"] == options and b"Ouch" in header
