"""The routes for what a GM does between fights."""

import gzip
import json
import tomllib
from urllib.parse import quote

import pytest

from support.serving import InThread, encoded, png
from turnlog.engine import find_ruleset
from turnlog.table.scenes.reading import open_scene

GUN = {"class": "pistol", "damage": "1d10+2", "range": 30, "clip": 6}
ADA = {"id": "ada", "name": "Ada", "player": "ann", "sheet": {"ws": 44, "fate": 2, "weapons": {"gun": GUN}}}
BO = {"id": "bo", "name": "Bo", "sheet": {}}
RATS = [
    {
        "id": f"rat{n}",
        "name": f"Rat {n}",
        "group": "rat",
        "side": "foes",
        "sheet": {"wounds": 1, "minor": True, "t": 0},
        "at": [9, n],
    }
    for n in (1, 2, 3)
]
CELLAR = {
    "rules": "d100",
    "title": "Cellar",
    "text": 'It is "dark".\nAnd wet.',
    "notes": "They flee.",
    "options": {"descriptions": False},
    "terrain": [{"label": "Cask", "at": [1, 0], "cover": 4}],
    "combatants": RATS,
    "places": {"ada": {"at": [0, 0], "cover": 4}},
}


@pytest.fixture
def table(table):
    table.ok("party", {"rules": "d100", "put": [ADA, BO]})
    return table


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """One table for all the tests that write nothing."""
    with InThread(tmp_path_factory.mktemp("campaign")) as table:
        table.ok("party", {"rules": "d100", "put": [ADA, BO]})
        yield table


def begun(table, **changes):
    return table.begin(saved=table.ok("scenes", {"draft": CELLAR | changes})["id"], party=True, rolls="seeded")


def party(table, rules="d100"):
    return {each["join"]["id"]: each["join"] for each in table.ok(f"party?rules={rules}")}


def hurt(table, fight, actor="ada", **counters):
    table.give(fight, {"do": "ruling", "actor": actor, "reason": "a test", "set": counters})


def test_the_party_begins_at_its_places_and_one_without_a_place_lines_up_beside_them(table):
    ada, bo = map(table.ok(f"{begun(table)}/view")["combatants"].get, ("ada", "bo"))
    assert (ada["at"], ada["cover"], ada["player"]) == ([0, 0], 4, "ann")
    assert (bo["at"], bo["side"], bo["player"]) == ([-2, 0], ada["side"], "Bo")


def test_wounds_and_rounds_come_along_to_the_next_fight_and_outlive_the_server(table, tmp_path):
    hurt(table, begun(table), damage=5, ammo={"gun": 1})
    with InThread(tmp_path / "campaign") as other:
        ada = other.ok(f"{begun(other)}/view")["combatants"]["ada"]
    assert (ada["damage"], ada["ammo"]) == (5, {"gun": 1})


def test_an_edit_during_a_fight_and_a_wound_after_it_both_count(table):
    fight = begun(table)
    table.ok("party", {"rules": "d100", "put": [ADA | {"sheet": {"ws": 50}}], "drop": ["bo"]})
    hurt(table, fight, damage=3)
    hurt(table, fight, "bo", damage=3)
    assert party(table) == {"ada": ADA | {"sheet": {"ws": 50}, "state": {"damage": 3}}}


def test_a_sheet_that_is_read_again_keeps_its_wounds_but_not_a_lost_guns_rounds(table):
    hurt(table, begun(table), damage=5, ammo={"gun": 1}, jammed=["gun"])
    table.ok("party", {"rules": "d100", "put": [{"id": "ada", "sheet": {}}]})
    assert party(table)["ada"] == {"id": "ada", "player": "ann", "sheet": {}, "state": {"damage": 5}}


WORN = {"damage": 5, "fatigue": 1, "fate": 0, "ammo": {"gun": 1}, "jammed": ["gun"], "conditions": ["cursed"]}


@pytest.mark.parametrize(
    ("care", "gone"),
    [("heal", {"damage", "conditions"}), ("rest", {"fatigue", "fate"}), ("reload", {"ammo", "jammed"})],
)
def test_each_care_undoes_its_own_part_and_no_other(table, care, gone):
    table.ok("party", {"rules": "d100", "put": [ADA | {"state": WORN}]})
    table.ok("party/mend", {"rules": "d100", "care": care})
    assert party(table)["ada"]["state"] == {name: value for name, value in WORN.items() if name not in gone}


def test_a_vampires_kinds_of_damage_heal_together_or_one_by_one(table):
    state = {"lethal": 2, "aggravated": 1, "blood": 3}
    table.ok("party", {"rules": "pool", "put": [{"id": "v", "sheet": {"kind": "vampire", "blood": 9}, "state": state}]})
    table.ok("party/mend", {"rules": "pool", "who": "v", "set": {"lethal": 0}})
    assert party(table, "pool")["v"]["state"] == {"damage": 1, "aggravated": 1, "blood": 3}
    table.ok("party/mend", {"rules": "pool", "care": "heal"})
    assert party(table, "pool")["v"]["state"] == {"blood": 3}


@pytest.mark.parametrize(
    ("rules", "sheet", "state"),
    [("pool", {"kind": "vampire"}, {"aggravated": 7}), ("d100", {}, {"damage": 30, "conditions": ["dead"]})],
)
def test_healing_all_leaves_the_dead_dead(table, rules, sheet, state):
    table.ok("party", {"rules": rules, "put": [{"id": "v", "sheet": sheet, "state": state}]})
    before = party(table, rules)["v"]["state"]
    table.ok("party/mend", {"rules": rules, "care": "heal"})
    assert party(table, rules)["v"]["state"] == before
    table.ok("party/mend", {"rules": rules, "care": "heal", "who": "v"})
    assert "state" not in party(table, rules)["v"]


def test_the_party_outlives_its_last_fights_log(table, tmp_path):
    (tmp_path / "campaign" / f"{begun(table).removeprefix('fights/')}.jsonl").unlink()
    assert list(party(table)) == ["ada", "bo"]


def test_the_partys_players_can_sit_down_before_any_fight(table):
    assert {each["name"]: each["plays"] for each in table.ok("seats")} == {"ann": ["Ada"], "Bo": ["Bo"]}


def test_one_who_sits_out_misses_the_fight_and_stays_in_the_party(table):
    table.ok("party/mend", {"rules": "d100", "who": "bo", "absent": True})
    assert "bo" not in table.ok(f"{begun(table)}/view")["combatants"]
    assert list(party(table)) == ["ada", "bo"]


def test_a_fight_without_the_party_leaves_it_alone_though_the_ids_are_the_same(table):
    hurt(table, table.begin(saved="example:chapel.toml"), damage=4)
    assert party(table)["ada"] == ADA


def test_until_one_is_kept_the_party_is_the_players_of_the_last_fight(table):
    hurt(table, table.begin(saved="example:crypt.toml"), "eloi", damage=2)
    assert list(party(table, "pool")) == ["zaneta", "eloi", "mirko"]
    assert table.ok(f"{table.begin(saved='example:crypt.toml', party=True)}/view")["combatants"]["eloi"]["damage"] == 2


def test_in_a_scene_with_players_of_its_own_the_party_takes_their_side_and_they_do_not_join_it(table):
    everybody = table.ok(f"{table.begin(saved='example:chapel.toml', party=True)}/view")["combatants"]
    assert (everybody["bo"]["side"], everybody["ada"]["sheet"]["ws"]) == ("acolytes", 44)
    assert list(party(table)) == ["ada", "bo"]


@pytest.mark.parametrize("rats", [RATS, [RATS[0] | {"cover": 2, "surprised": True}, RATS[1] | {"sheet": {"ws": 9}}]])
def test_a_saved_scene_opens_as_it_was_made(table, rats):
    draft = CELLAR | {"combatants": rats}
    assert table.ok(f"scenes/draft?id={table.ok('scenes', {'draft': draft})['id']}") == draft | {"side": None}


@pytest.mark.parametrize("example", ["chapel", "crypt"])
@pytest.mark.slow
def test_an_example_that_is_opened_and_saved_begins_the_same_fight(tmp_path, example):
    with InThread(tmp_path) as table:
        saved = table.ok("scenes", {"draft": table.ok(f"scenes/draft?id=example:{example}.toml")})["id"]
        old, new = (table.ok(f"{table.begin(saved=id, seed='s')}/view") for id in (f"example:{example}.toml", saved))
    assert (new["combatants"], new["scene"]) == (old["combatants"], old["scene"])


def test_a_downloaded_scene_plays_at_the_prompt_with_the_party_in_it(untouched, tmp_path):
    text = untouched.raw(untouched.gm, "api/scenes/toml", json.dumps({"draft": CELLAR}))[1].decode()
    (tmp_path / "cellar.toml").write_text(text, encoding="utf-8")
    view = open_scene(tmp_path / "cellar.toml", None).view()
    assert "count = 3" in text and list(view["combatants"]) == ["rat1", "rat2", "rat3", "ada", "bo"]
    assert (view["scene"]["text"], view["combatants"]["ada"]["cover"]) == (CELLAR["text"], 4)


def test_a_dropped_scene_is_no_longer_listed(table):
    table.ok("scenes", {"draft": CELLAR})
    table.ok("scenes/drop", {"title": "Cellar"})
    assert all(each["example"] for each in table.ok("scenes"))


@pytest.mark.slow
def test_odds_come_in_parts_that_add_up_and_write_nothing(untouched):
    def runs(done, count):
        parts = []
        while count:
            parts.append(untouched.ok("scenes/odds", {"draft": CELLAR, "done": done, "runs": count}))
            done, count = done + parts[-1]["runs"], count - parts[-1]["runs"]
        return sum(each["rounds"] for each in parts), sum(each["wins"]["party"] for each in parts)

    ledger = untouched.ok("me")["ledger"]
    first, second, both = runs(0, 2), runs(2, 2), runs(0, 4)
    assert both == (first[0] + second[0], first[1] + second[1]) and both[1] > 0
    assert untouched.ok("me")["ledger"] == ledger


def test_a_picture_reaches_every_seat_and_stays_out_of_the_log(table):
    id = table.ok("pictures", {"content": encoded(png())})["id"]
    backdrop = {"picture": id, "left": -3, "top": 9, "width": 20}
    fight, ann = begun(table, backdrop=backdrop), table.player("ann")
    _, content, headers = table.raw(ann, f"api/{fight}/picture")
    assert (content, headers["content-type"]) == (png(), "image/png")
    assert table.ok(f"{fight}/backdrop", token=ann) == backdrop
    assert id.encode() not in table.raw(table.gm, f"api/{fight}/log")[1]
    assert table.ask(ann, f"pictures?id={id}")[0] == 403


def test_what_is_prepared_on_one_server_is_played_on_another_of_the_same_postgresql(tmp_path, database):
    with InThread(tmp_path / "a", database) as first, InThread(tmp_path / "b", database) as second:
        first.ok("party", {"rules": "d100", "put": [ADA]})
        backdrop = {"picture": first.ok("pictures", {"content": encoded(png())})["id"], "left": 0, "top": 9, "width": 9}
        scene = first.ok("scenes", {"draft": CELLAR | {"backdrop": backdrop}})["id"]
        fight = second.begin(saved=scene, party=True)
        hurt(second, fight, damage=4)
        assert first.raw(first.gm, f"api/{fight}/picture")[1] == png()
        assert party(first)["ada"]["state"] == {"damage": 4}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "no_picture"),
        (b"", "no_picture"),
        (png(300, 300)[:-40], "no_picture"),
        (b"\xff\xd8\xff\xe0\0\0", "no_picture"),
        (png(20_000), "large_picture"),
        (png(10_000, 10_000), "large_picture"),
    ],
    ids=range(6),
)
def test_what_is_no_picture_or_too_large_is_refused(untouched, content, code):
    assert untouched.ask(untouched.gm, "pictures", {"content": encoded(content)})[1]["error"]["code"] == code


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_shows_its_own_game_and_nothing_is_kept(untouched, pack):
    content = encoded(pack(b"name,dexterity,celerity,firearms\nVera,4,2,3\n"))
    found = untouched.ok(
        "imports", {"rules": "d100", "name": "a.csv", "content": content, "gzipped": pack is not bytes}
    )
    assert (found["rules"], found["cards"][0]["join"]["sheet"]["traits"]["dexterity"]) == ("pool", 4)
    assert party(untouched, "pool") == {}


def test_a_files_notes_and_faults_come_in_the_language_of_the_page(untouched):
    upload = {"rules": "d100", "name": "a.csv", "lang": "fr"}
    found = untouched.ok("imports", upload | {"content": encoded(b"nom,cc,ct,arme\nAda,40,30,hache\n")})
    assert found["notes"] == ["Ada : hache : aucun dommage n’est indiqué : ce sera 1d10."]
    assert untouched.ask(untouched.gm, "imports", upload | {"content": ""})[1]["error"]["message"] == "a.csv est vide."


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
@pytest.mark.parametrize("rules", ["d100", "pool"])
def test_every_foe_of_the_bench_is_named_and_all_on_its_sheet_has_a_rule(untouched, rules, lang):
    bench = untouched.ok(f"bench?rules={rules}&lang={lang}")
    assert len(bench) >= 7
    for foe in bench:
        view = untouched.ok("cards", {"rules": rules, "join": foe["join"]})["view"]
        assert view["name"][0].isupper() and not view["warnings"] and not view.get("not_applied")


def test_the_gms_own_foe_stays_on_the_bench_until_it_is_dropped(table):
    foe = {"id": "rat", "name": "Rat", "sheet": {"wounds": 1}}
    assert table.ok("bench", {"rules": "d100", "put": [foe]})[0] == {"join": foe, "own": True}
    assert not any(each["own"] for each in table.ok("bench", {"rules": "d100", "drop": ["rat"]}))


def test_every_talent_trait_and_quality_that_a_form_offers_has_a_rule():
    game = find_ruleset("d100")
    names, known = game.sheet_completions(), game.compendium
    assert {"swift attack", "fear (1)", "size (hulking)"} <= {*names["talents"], *names["traits"]}
    assert known.unapplied([*names["talents"], *names["traits"]], of_weapon=False) == []
    assert known.unapplied(names["weapons.qualities"], of_weapon=True) == []


@pytest.mark.parametrize("rules", ["d100", "pool"])
def test_every_field_and_choice_of_a_sheet_has_its_words(untouched, rules):
    kit = untouched.ok(f"kit?rules={rules}")
    shapes = [kit["sheet"], *kit["sheet"]["$defs"].values()]
    fields = [each for shape in shapes for each in shape.get("anyOf", [shape])[0]["properties"].items()]
    known = kit["labels"].keys() | kit["words"].keys()
    assert [key for key, _ in fields if key not in known] == []
    assert [one for _, field in fields for one in field.get("enum", ()) if not {one, f"value-{one}"} & known] == []


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("party", {"rules": "chess"}, 422),
        ("party", {"rules": "d100", "put": [{"id": ["a"]}]}, 422),
        ("party", {"rules": "d100", "put": [BO, ADA | {"sheet": {"ws": -1}}]}, 422),
        ("party", {"rules": "d100", "put": [ADA | {"player": 7}]}, 422),
        ("party", {"rules": "d100", "put": [{"id": f"p{n}"} for n in range(60)]}, 413),
        ("party/mend", {"rules": "d100", "who": "nobody", "care": "heal"}, 404),
        ("party/mend", {"rules": "d100", "set": {"damage": "lots"}}, 422),
        ("bench", {"rules": "d100", "put": [{}]}, 422),
        ("imports", {"rules": "d100", "name": "a.csv", "content": "é"}, 400),
        ("imports", {"rules": "d100", "name": "a.csv", "content": "AAAA", "gzipped": True}, 400),
        ("imports", {"rules": "d100", "name": "a.csv", "content": ""}, 422),
        ("scenes", {"draft": {}}, 422),
        ("scenes", {"draft": CELLAR | {"combatants": [{"name": {}}]}}, 422),
        ("scenes", {"draft": CELLAR | {"options": {"edition": "9"}}}, 422),
        ("scenes", {"draft": CELLAR | {"backdrop": {"picture": "a", "left": 0, "top": 0, "width": 1}}}, 404),
        ("scenes/odds", {"draft": CELLAR | {"combatants": []}}, 422),
        ("scenes/odds", {"draft": CELLAR | {"combatants": [{"id": "r", "side": "x", "sheet": {}, "count": 61}]}}, 413),
        (f"scenes/draft?id={quote('file:campaign.ledger')}", None, 404),
    ],
)
def test_a_mistake_is_refused_and_changes_nothing(untouched, path, body, status):
    ledger = untouched.ok("me")["ledger"]
    assert untouched.ask(untouched.gm, path, body)[0] == status
    assert untouched.ok("me")["ledger"] == ledger


def test_preparing_is_the_gms_alone(table):
    ann = table.player("ann")
    asks = [(f"{path}?rules=d100&id=a", None) for path in ("games", "kit", "party", "bench", "scenes/draft")]
    asks += [(path, {}) for path in ("cards", "imports", "party", "party/mend", "bench", "scenes", "pictures")]
    asks += [(f"scenes/{path}", {}) for path in ("drop", "toml", "odds")]
    assert {table.ask(ann, *each)[0] for each in asks} == {403}


def test_whoever_begins_next_to_cover_has_it_however_they_were_placed_unless_the_scene_says_otherwise(table):
    rats = [RATS[0] | {"at": [0, 2]}, RATS[1] | {"at": [0, 3]}, RATS[2] | {"at": [1, 0], "cover": 2}]
    fight = begun(table, terrain=[{"label": "Cask", "at": [0, 0], "cover": 4}], combatants=rats, places={})
    everybody = table.ok(f"{fight}/view")["combatants"]
    assert [everybody[id]["cover"] for id in ("rat1", "rat2", "rat3")] == [4, 0, 2]
    assert (everybody["ada"]["at"], everybody["ada"]["cover"]) == ([-2, 2], 0)
    beside = table.ok(f"{begun(table, terrain=[{'label': 'Cask', 'at': [6, 1], 'cover': 3}], places={})}/view")
    assert (beside["combatants"]["ada"]["at"], beside["combatants"]["ada"]["cover"]) == ([7, 1], 3)


def test_a_page_is_told_the_best_cover_of_each_spot(untouched):
    features = [{"label": "wall", "at": [3, 0], "cover": 8}, {"label": "cask", "at": [0, 0], "cover": 4}]
    cover = untouched.ok("cover", {"features": features})
    assert [cover.get(spot) for spot in ("0,0", "1,0", "-2,1", "-2,2")] == [4, 8, 4, None]


def test_a_downloaded_scene_has_the_options_that_the_table_plays_it_under(untouched):
    text = untouched.raw(untouched.gm, "api/scenes/toml", json.dumps({"draft": CELLAR}))[1].decode()
    assert tomllib.loads(text)["options"].items() >= {"latecomers": "this_round", "descriptions": False}.items()


def test_a_foe_of_the_bench_has_its_armour_written_out_for_the_form(untouched):
    sheets = [each["join"]["sheet"] for each in untouched.ok("bench?rules=d100")]
    assert {type(each["armour"]) for each in sheets if "armour" in each} == {dict}
