"""Refusals and warnings: each is a template with details, and is worded in French and Polish."""

import json
import pickle
import random
import re
import runpy
from functools import cache
from string import Formatter

import pytest
from fluent.syntax import ast, parse

from support.random_fights import GAMES, answer, begin, meddling, steering
from support.scenes import ROOT, in_turns
from turnlog.engine import Encounter, Refused, find_ruleset
from turnlog.events.wording.catalogue import catalogue
from turnlog.table.files import line_at
from turnlog.table.scenes.reading import open_scene
from turnlog.table.scripting.session import Session

ENGLISH_ONLY = {"hint", "waiting"}
WALK = runpy.run_path(ROOT / "docs" / "refusal_sites.py")
sites = cache(WALK["sites"])
languages = pytest.mark.parametrize("lang", ["fr", "pl"])


@cache
def messages(game, lang):
    """The variables of each refusal's message, in a game's own files or else the engine's."""
    folder, found = ROOT / ("engine/rules/" + game if game else "replays/wording"), {}
    for path in folder.glob(f"*{lang}.ftl"):
        source = path.read_text(encoding="utf-8")
        for entry in parse(source).body if re.search("(?m)^(refused|warning)-", source) else ():
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message) and entry.id.name.startswith(("refused-", "warning-")):
                assert entry.id.name not in found
                found[entry.id.name] = set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
    return found


def named_in(template):
    return {re.match(r"\w*", name)[0] for _, name, _, _ in Formatter().parse(template) if name is not None}


def where(faulty):
    return [f"{site.file}:{site.line} {site.id}" for site in faulty]


def refusal_of(work, *arguments):
    with pytest.raises(Refused) as caught:
        work(*arguments)
    return caught.value


def said(refusal, lang, rules="d100"):
    return catalogue(find_ruleset(rules), lang).refusal(refusal)


@pytest.mark.parametrize(
    ("body", "templates"),
    [
        ('raise Refused("x", f"{a}.")', [None]),
        ('play.warn("x", "{}.".format(a))', [None]),
        ('cause = "A" + a; \n raise Refused("x", cause)', [None]),
        ('cause = "A"\n cause += a\n raise Refused("x", cause)', ["A", None]),
        ('raise Refused("x", a)', [None]),
        ('if a: cause = f"{a}"\n else: cause = "B"\n raise Refused("x", cause)', [None, "B"]),
        ('cause = "A"\n yield Refused("x", cause)\n cause = "B" if a else "C"\n yield Refused("x", cause)', [*"ABC"]),
    ],
)
def test_the_walk_tells_a_template_from_text_made_at_run_time(body, templates):
    assert [site.template for site in WALK["sites_in"](f"def rule(a):\n {body}", "rule.py")] == templates


def test_every_code_case_and_sentence_is_written_out():
    assert {site.file.split("/")[0] for site in sites()} == set(WALK["PACKAGES"])
    assert where(site for site in sites() if None in (site.code, site.case, site.template)) == []


def test_a_sentence_names_only_its_details():
    assert where(site for site in sites() if site.template and not named_in(site.template) <= site.details) == []


def test_the_engines_details_hold_nothing_that_the_sentence_does_not():
    own = [site for site in sites() if site.template and not site.game]
    assert where(site for site in own if site.details - {"subject"} - named_in(site.template)) == []


@languages
def test_each_has_a_message_whose_variables_are_among_its_details(lang):
    def is_worded(site):
        variables = messages(site.game, lang).get(site.id, messages("", lang).get(site.id))
        return variables is not None and variables <= site.details - ENGLISH_ONLY

    assert where(site for site in sites() if not is_worded(site)) == []


@languages
@pytest.mark.parametrize("game", ["", "d100", "pool"])
def test_no_message_is_left_over_and_no_game_hides_one_of_the_engines(game, lang):
    raised = {site.id for site in sites() if site.game == game or not game}
    assert set(messages(game, lang)) - raised == set()
    assert not game or set(messages(game, lang)) & set(messages("", lang)) == set()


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
        assert said(refusal, "en", rules) == str(refusal)


@languages
def test_every_message_of_the_engines_can_be_filled_in(lang):
    for site in sites():
        if not site.game and site.kind == "refused":
            refusal = Refused(site.code, "English")
            refusal.details = dict.fromkeys(site.details, 2) | ({"case": site.case} if site.case else {})
            assert said(refusal, lang) != "English", site


def test_a_malformed_value_is_named_by_its_label_or_else_its_path():
    fight, join = Encounter.create("d100"), {"do": "join", "id": "a", "side": "x", "sheet": {}}
    shallow = refusal_of(fight.submit, join | {"cover": 500})
    deep = refusal_of(fight.submit, join | {"sheet": {"modifiers": [{"label": 3}]}})
    assert said(shallow, "pl") == "Pole „zasłona” musi być liczbą całkowitą od 0 do 100, a nie 500."
    assert deep.details == {"subject": "join", "path": "join.sheet.modifiers[0].label", "given": "3", "case": "text"}
    assert said(deep, "fr") == "« join.sheet.modifiers[0].label » doit être du texte, et non 3."


def test_a_place_stays_in_front_in_every_language():
    refusal = Refused("nothing_to_undo", "There is nothing to undo.").at(line_at(3)).at("{a}.txt")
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
