"""Refusals and warnings: each has details, and is worded in every language."""

import ast
import json
import pickle
import random
import re
from collections import Counter
from functools import cache

import pytest

from support.random_fights import GAMES, answer, begin, meddling, steering
from support.scenes import ROOT, in_turns
from turnlog.engine import Encounter, Refused, find_ruleset
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.files import line_at
from turnlog.table.scenes.reading import open_scene
from turnlog.table.scripting.session import Session

languages = pytest.mark.parametrize("lang", LANGUAGES)
SOURCE = {
    path: path.read_text(encoding="utf-8")
    for package in ("events", "engine", "replays", "table")
    for path in (ROOT / package).rglob("*.py")
}


def game_of(path):
    parts = path.relative_to(ROOT).parts
    return parts[2] if parts[:2] == ("engine", "rules") else None


@cache
def raised():
    """The game and the message of each refusal and phrase whose code and case are written out where it is made."""
    found = set()
    for path, source in SOURCE.items():
        for call in ast.walk(ast.parse(source)) if re.search(r"Refused\(|\.warn\(|Phrase\(", source) else ():
            name = isinstance(call, ast.Call) and ast.unparse(call.func).removeprefix("play.")
            if prefix := {"Refused": ["refused"], "warn": ["warning"], "Phrase": [""]}.get(name):
                parts = [call.args[0], *(each.value for each in call.keywords if each.arg == "case")]
                if all(isinstance(each, ast.Constant) for each in parts):
                    assert not call.args[1:], f"{path}:{call.lineno} holds its own English"
                    found.add((game_of(path), "-".join(filter(None, [*prefix, *(each.value for each in parts)]))))
    return found


def refusal_of(work, *arguments):
    with pytest.raises(Refused) as caught:
        work(*arguments)
    return caught.value


def said(refusal, lang, rules="d100"):
    return catalogue(find_ruleset(rules), lang).error(refusal)


@languages
def test_every_refusal_warning_and_phrase_has_a_message(lang):
    missing = {id for game, id in raised() if not catalogue(game and find_ruleset(game), lang).knows(id)}
    assert len(raised()) > 300 and missing <= (set() if lang == "en" else {"waiting", "awaited"})


def test_no_refusal_or_error_is_worded_that_nothing_raises():
    source = "".join(SOURCE.values())
    text = "".join(path.read_text("utf-8") for path in ROOT.glob("[!.b]*/**/wording/[re]*s.en.ftl"))
    names = {*re.findall(r"(?m)^(?:error|place)-\w+", text), *re.findall(r"(?m)^(?:refused|warning)-(\w+)", text)}
    assert len(names) > 150 and [name for name in names if f'"{name}"' not in source] == []


def test_no_two_packages_or_games_word_one_refusal():
    files = ROOT.glob("[!.b]*/**/refusals.en.ftl")
    ids = Counter(id for path in files for id in re.findall(r"(?m)^(?:refused|warning)-\S+", path.read_text("utf-8")))
    assert len(ids) > 200 and [id for id, count in ids.items() if count > 1] == []


def spoiled(command, rng):
    """The same command with one value wrong, missing or misnamed."""
    key, command = rng.choice([*command]), dict(command)
    value, luck = command.pop(key), rng.random()
    if luck < 0.3 and isinstance(value, dict) and value:
        return command | {key: spoiled(value, rng)}
    wrong = [-1, 10**9, 10**20, 1.5, "", "{x} {0}", "a\nb", "x" * 5_000, [], [0] * 3, {"{": 1}, None, True, "mob", "y"]
    return command if luck > 0.9 else command | ({key + "z": value} if luck > 0.8 else {key: rng.choice(wrong)})


def refusals_along(game):
    rng = random.Random(f"refusals {game}")
    fight = begin(game, rng)
    for _ in range(30):
        good = answer(fight, rng)
        for command in (spoiled(good, rng), spoiled(meddling(fight, rng), rng), meddling(fight, rng), good):
            try:
                rng.choice([fight, fight, fight.seat("ann")]).submit(command)
            except Refused as refusal:
                yield refusal
        try:
            fight.seat(rng.choice(["ann", "ben", "nobody"])).submit(steering(fight, rng))
        except Refused as refusal:
            yield refusal


@pytest.mark.parametrize("game", GAMES)
def test_real_refusals_are_translated_pickle_and_have_small_json_details(game):
    refusals, rules = list(refusals_along(game)), GAMES[game][0]
    assert len({(each.code, each.details.get("case")) for each in refusals}) >= 15
    for refusal in refusals:
        text = json.dumps(refusal.details)
        assert json.loads(text) == refusal.details and len(text) < 1_000
        copy = pickle.loads(pickle.dumps(refusal))
        assert (copy.code, str(copy), copy.details) == (refusal.code, str(refusal), refusal.details)
        assert len({str(refusal), said(copy, "fr", rules), said(copy, "pl", rules)}) == 3, refusal
        assert not str(refusal).startswith("refused-")
        assert said(refusal, "en", rules) == str(refusal)


def test_a_malformed_value_is_named_by_its_label_or_else_its_path():
    fight, join = Encounter.create("d100"), {"do": "join", "id": "a", "side": "x", "sheet": {}}
    shallow = refusal_of(fight.submit, join | {"cover": 500})
    deep = refusal_of(fight.submit, join | {"sheet": {"modifiers": [{"label": 3}]}})
    assert said(shallow, "pl") == "Pole „zasłona” musi być liczbą całkowitą od 0 do 100, a nie 500."
    assert deep.details == {"subject": "join", "path": "join.sheet.modifiers[0].label", "given": "3", "case": "text"}
    assert said(deep, "fr") == "« join.sheet.modifiers[0].label » doit être du texte, et non 3."


def test_a_place_stays_in_front_in_every_language():
    refusal = Refused("nothing_to_undo").at(line_at(3)).at("{a}.txt")
    assert str(refusal) == said(refusal, "en") == "{a}.txt: line 3: There is nothing to undo."
    assert said(refusal, "fr") == "{a}.txt : ligne 3 : Il n’y a rien à annuler."
    assert said(refusal, "pl") == "{a}.txt: wiersz 3: Nie ma czego cofać."


def test_a_scenes_refusal_keeps_its_file_and_stays_small(tmp_path):
    path = tmp_path / "scene.toml"
    path.write_text(f'rules = "d100"\n[[combatants]]\nid = "{"x" * 5_000}"\nside = "a"\n', encoding="utf-8")
    text = said(refusal_of(open_scene, path, None), "fr")
    assert text.startswith(str(path)) and "de 1 à 100 caractères" in text and len(text) < len(str(path)) + 250


@pytest.mark.parametrize("line", ["a (", 'a "', "a at=", "why x", "story x", "{", "{“", "as", "a", "zap", "a start"])
def test_the_prompts_refusals_are_translated(line):
    refusal = refusal_of(Session(in_turns().fight, list).do, line)
    assert len({str(refusal), said(refusal, "fr"), said(refusal, "pl")}) == 3


def test_a_rulesets_own_sentence_stays_when_it_lacks_the_details_of_the_engines_code():
    assert said(Refused("target_down", "Leave the {fallen} be."), "fr") == "Leave the {fallen} be."
