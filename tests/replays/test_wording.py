"""The catalogues: complete in every language, with right plurals."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse

from support.random_fights import GAMES, played
from support.scenes import in_turns
from support.table import Table
from turnlog.engine import Refused, find_ruleset
from turnlog.engine.ruleset import LANGUAGES
from turnlog.events import Damaged, EffectStarted, Rolled
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays import explain, narrate

ENGLISH_ONLY = ("waiting.", "usage.")
SAID_ONLY_IN_TRANSLATION = {"$name", "$subject", "$line", "$twice"}  # English has these in a library's own sentence
FOLDERS = {
    "own": [files(f"turnlog.{name}") / "wording" for name in ("events", "engine", "replays", "table")],
    **{name: [files(f"turnlog.engine.rules.{name}") / "wording"] for name in ("pool", "d100")},
}


@cache
def messages(folder, lang):
    paths = [path for each in FOLDERS[folder] for path in each.iterdir() if path.name.endswith(f"{lang}.ftl")]
    source = "\n".join(path.read_text(encoding="utf-8") for path in paths if not path.name.startswith(ENGLISH_ONLY))
    entries = parse(source).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [each for each in entries if isinstance(each, ast.Message)]
    assert not [id for id, count in Counter(each.id.name for each in found).items() if count > 1], "defined twice"
    return {each.id.name: source[each.span.start : each.span.end] for each in found}


@pytest.mark.parametrize("lang", ["fr", "pl"])
@pytest.mark.parametrize("folder", FOLDERS)
def test_no_message_is_missing_or_asks_for_a_value_that_english_lacks(folder, lang):
    english, other = messages("own", "en") | messages(folder, "en"), messages(folder, lang)
    assert set(messages(folder, "en")) <= set(other) <= {*english, "whom", "on-whom", "at-whom", "audit-whose"}
    for id in english.keys() & other.keys():
        undeclined = re.sub("_(accusative|genitive|instrumental)", "", other[id])
        unknown = set(re.findall(r"\$\w+", undeclined)) - set(re.findall(r"\$\w+", english[id]))
        assert unknown <= SAID_ONLY_IN_TRANSLATION, id


@pytest.mark.parametrize("rules", ["pool", "d100"])
def test_every_event_action_and_term_has_a_message(rules):
    codec, known = find_ruleset(rules).codec, messages("own", "en") | messages(rules, "en")
    needed = [tag for tag, kind in codec.events.items() if not kind.quiet and tag not in ("described", "reacted")]
    needed += [f"{prefix}-{tag}" for tag in codec.actions for prefix in ("name", "act")]
    source = "".join(
        path.read_text(encoding="utf-8")
        for path in files(f"turnlog.engine.rules.{rules}").iterdir()
        if path.name.endswith(".py")
    )
    needed += [f"word-{word}" for word in re.findall(r'(?:Term|Throw|Modifier)\("(\w+)"', source)]
    assert [id for id in needed if id not in known] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_random_fight_is_told_in_every_language_with_nothing_left_unfilled(game):
    fight, rules = played(game, "words", steps=90), GAMES[game][0]
    events = [event for entry in fight.entries for event in entry.events]
    words = {
        term.label for e in events if isinstance(e, Rolled | Damaged) for term in (*e.terms, *getattr(e, "pool", ()))
    }
    words |= {e.purpose for e in events if isinstance(e, Rolled)}
    words |= {e.effect.name for e in events if isinstance(e, EffectStarted) and e.effect.condition}
    tables_own = {"dazed", "stunned", "pinned", "grappled", "target_dazed"}
    assert [
        word for word in words - tables_own if catalogue(find_ruleset(rules), "pl").find([f"word-{word}"]) is None
    ] == []
    for lang in LANGUAGES:
        for window in (fight, fight.seat("ann")):
            text = narrate(window, lang=lang) + "".join(
                explain(window, seq, lang=lang) for seq in range(0, fight.seq, 9)
            )
            assert not re.search(r"\b(none|None|some)\b|[{}$\x01]|\w_\w", text), lang
        assert [line for line in narrate(fight, lang=lang).split("\n") if line.strip()[:1].islower()] == []


@pytest.mark.parametrize(
    ("lang", "count", "text"),
    [
        ("pl", 1, "1 sukces."),
        ("pl", 3, "3 sukcesy."),
        ("pl", 5, "5 sukcesów."),
        ("pl", 12, "12 sukcesów."),
        ("pl", 22, "22 sukcesy."),
        ("en", 1, "1 success."),
        ("fr", 0, "aucun succès."),
    ],
)
def test_plurals_follow_the_language(lang, count, text):
    assert catalogue(find_ruleset("pool"), lang).say("successes", result=count, outcome="success") == text


@pytest.mark.parametrize(
    ("rules", "lang", "id", "term"),
    [
        ("d100", "fr", "word-stunned", "sonné"),
        ("d100", "fr", "field-location", "localisation"),
        ("d100", "fr", "name-overwatch", "qui-vive"),
        ("d100", "fr", "word-damage", "dommages"),
        ("pool", "pl", "word-celerity", "Przyspieszenie"),
        ("pool", "pl", "word-cover", "zasłona"),
        ("pool", "pl", "word-dodge", "unik"),
    ],
)
def test_a_game_has_the_terms_that_its_french_or_polish_players_use(rules, lang, id, term):
    assert catalogue(find_ruleset(rules), lang).say(id) == term


def test_the_tables_own_text_is_never_read_as_a_message_however_long():
    table, text = in_turns(), "{ $actor } \x000\x00 " + "long " * 2_000
    table.give("ruling", "a", reason=text)
    assert narrate(table.fight).endswith("“" + text.strip().replace("\x00", r"\x00") + "”")


def test_a_run_of_numbered_names_is_shortened():
    table = Table("d100")
    table.join("thug", "x", count=4, name="Thug", initiative=1)
    assert "The order is Thug 1–4." in narrate(table.open().fight)


def test_an_unknown_language_is_refused():
    with pytest.raises(Refused, match="en, fr, pl"):
        narrate(in_turns().fight, lang="de")


def test_screens_that_ask_at_once_share_one_reading_of_the_wording():
    rules = find_ruleset("d100").differing()
    with ThreadPoolExecutor(6) as screens:
        given = list(screens.map(lambda _: catalogue(rules, "pl"), range(6)))
    assert len(set(map(id, given))) == 1


@pytest.mark.parametrize("said", ["d’Ola", "d’Éloi", "d’Yves", "de Yann", "de Bo"])
def test_french_elides_before_the_sound_of_a_vowel(said):
    refusal = Refused("not_your_turn", "{actor}", actor=said.removeprefix("d’").removeprefix("de "))
    assert f"le tour {said}." in catalogue(find_ruleset("d100"), "fr").error(refusal)
