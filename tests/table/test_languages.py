"""A French or a Polish table reads and types its own language, and no message falls back to English."""

import re
from functools import cache

import pytest
from fluent.syntax import ast, parse

from support import d100
from support.scenes import ROOT, in_turns
from support.shell import turnlog
from support.table import Table
from turnlog.engine import Encounter, Refused, find_ruleset
from turnlog.events.marks import fields_of
from turnlog.events.wording.catalogue import catalogue
from turnlog.replays.story.narration import Narrator
from turnlog.table.cli.play.completion import Completions
from turnlog.table.language.translations import in_english, local_key, local_verb
from turnlog.table.language.vocabulary import verbs
from turnlog.table.language.words import fold
from turnlog.table.scripting.session import Session

languages = pytest.mark.parametrize("lang", ["fr", "pl"])
FOLDERS = sorted(
    {path.parent for package in ("events", "engine", "replays", "table") for path in (ROOT / package).rglob("*.ftl")}
)
ENGLISH = re.compile(r"(?i)(?<![\w-])(the|and|is|are|of|with|for|not|you|your|this|that|from|has|WS|BS)(?![\w-])")
ALIKE = ("sheet-edition-bc", "sheet-edition-dh2", "sheet-semi")  # titles, and a word that French shares


def texts(node):
    """The text of a pattern, in pieces, without ids and variables."""
    if isinstance(node, ast.TextElement):
        yield node.value
    for child in vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else ():
        yield from () if isinstance(child, ast.Comment) else texts(child)


def selects(node):
    if isinstance(node, ast.SelectExpression):
        yield {getattr(each.key, "name", None) or each.key.value: each.value for each in node.variants}
    for child in vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else ():
        yield from selects(child)


@cache
def messages(folder, lang):
    entries = [
        each for path in folder.glob(f"*{lang}.ftl") for each in parse(path.read_text("utf-8"), with_spans=False).body
    ]
    assert not [each.content for each in entries if isinstance(each, ast.Junk)]
    return {each.id.name: each for each in entries if isinstance(each, ast.Message)}


@languages
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.relative_to(ROOT).as_posix())
def test_no_message_is_missing_copied_from_english_or_has_english_in_it(folder, lang):
    english, own = messages(folder, "en"), messages(folder, lang)
    assert [id for id in english if id not in own and id not in ("waiting", "awaited")] == []
    said = {id: " ".join(texts(message)) for id, message in own.items()}
    copied = [id for id in english.keys() & own.keys() if id not in ALIKE and said[id] == " ".join(texts(english[id]))]
    assert [id for id in copied if len(re.findall(r"[^\W\d]{2,}", said[id])) > 1] == []
    assert [id for id, text in said.items() if ENGLISH.search(re.sub("`[^`]*`", "", text))] == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.relative_to(ROOT).as_posix())
def test_french_never_says_one_of_nothing(folder):
    def is_wrong(variants):
        return (
            "one" in variants and "0" not in variants and re.search(r"\b(1|une?)\b", " ".join(texts(variants["one"])))
        )

    assert [id for id, message in messages(folder, "fr").items() if any(map(is_wrong, selects(message)))] == []


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
@pytest.mark.parametrize("game", ["d100", "pool"])
def test_every_roll_names_its_roller(game, lang):
    words = catalogue(find_ruleset(game), lang)
    for id in ("rolled", *(f"rolled-{purpose}" for purpose in words.labels("rolled-"))):
        for outcome in ("success", "failure", "none"):
            assert "Zed" in words.say(
                id, actor="Zed", outcome=outcome, faces="[1]", result=1, threshold=6, purpose="x"
            ), id


@languages
@pytest.mark.parametrize("game", ["d100", "pool"])
def test_each_command_action_and_argument_has_a_name_that_is_read_back(game, lang):
    rules = find_ruleset(game)
    words = catalogue(rules, lang)
    for tag, kind in (rules.commands | rules.codec.actions).items():
        assert verbs(rules)[fold(local_verb(words, tag))].tag == tag
        assert words.knows(f"manual-{tag}") or words.knows(f"help-{tag}"), tag
        for key in fields_of(kind):
            assert any(words.knows(f"{each}-{key}") for each in (f"field-{tag}", "field", "key", "word")), (tag, key)
            local = local_key(words, key, tag)
            assert local == key or in_english(rules, local, fields_of(kind)) == key, (tag, key)


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("fr", ["consignes bo relance=jamais", "attaque ciblée tête cible=bo 90", "annuler tour", "viser fin", "fini"]),
        (
            "pl",
            ["rozkazy bo przerzut=nigdy", "atak mierzony głowa cel=bo 90", "cofnij tura", "celowanie koniec", "gotowe"],
        ),
    ],
)
def test_a_line_in_french_or_polish_is_the_same_command(lang, lines):
    def commands(lines):
        table = d100.fight(d100.swordsman())
        session = Session(table.fight, list, lang)
        for line in lines:
            session.do(line)
        return [entry.command for entry in table.fight.entries[1:]]

    assert commands(lines) == commands(
        ["orders bo reroll=never", "called shot head bo 90", "undo turn", "aim end", "done"]
    )


def test_a_name_that_is_also_a_translated_command_stays_a_name():
    table = in_turns(["voir", "non"])
    session = Session(table.fight, list)
    for line in ("voir done", "non attack voir", "non 90"):
        session.do(line)
    assert table.events("rolled")[-1]["actor"] == "non"


@languages
def test_the_prompt_says_nothing_in_english(tmp_path, lang):
    lines = """help
help charge
help orders
help zz
help join
join a x ws=40 fate=1 initiative=2 rolls=table weapons.w=(damage=1d10 type=rending)
join b y wounds=1 initiative=1 rolls=table
start
describe
ataq b
attack bb
b aim
attack b 15 9 9 9
no
9
why
story
amend dry 5 attack b -30
undo
end"""
    result = turnlog("play", "--rules", "d100", tmp_path / "f.jsonl", "--lang", lang, typed=lines)
    said = [line for line in result.out.split("\n") if not line.startswith(">")]
    assert [
        line
        for line in said
        if ENGLISH.search(line) or re.search("Waiting|rending|Did you|tactics|cautious|never", line)
    ] == []
    assert {"fr": "Vouliez-vous dire 'attaque' ?", "pl": "Czy chodziło o 'atak'?"}[lang] in result.out


def test_a_scripts_error_and_its_place_are_translated(tmp_path):
    (script := tmp_path / "s.txt").write_text("rules d100\nundo\n")
    assert turnlog("run", script, "--lang", "fr").err.endswith("s.txt, ligne 2 : Il n’y a rien à annuler.\n")


def test_completions_are_in_the_prompts_language_and_else_in_english():
    def offered(text):
        return [word for word, _ in Completions(Session(in_turns().fight, list, "fr")).after(text)]

    assert (offered("annu"), offered("und"), offered("attaque ciblée b localisation=t")) == (
        ["annuler"],
        ["undo"],
        ["tête"],
    )


@pytest.mark.parametrize(("details", "end"), [({"actor": "Bo"}, "Ce n’est pas le tour de Bo."), ({}, "l’action ici.")])
def test_why_an_action_was_cut_short_is_translated_or_left_out(details, end):
    now = in_turns().fight.snapshot()
    event = {"type": "cut_short", "code": "not_your_turn", "reason": "It is not Bo's turn.", "details": details}
    assert Narrator(now.rules, "fr").foretell(now, [event])[0].plain.endswith(end)
    assert Narrator(now.rules, "en").foretell(now, [event])[0].plain.endswith("It is not Bo's turn.")


def test_an_amendments_reason_comes_with_its_refusal():
    table = in_turns()
    table.act("a", "aim"), table.give("end_turn", "a")
    amendment = table.fight.amend(5, {"do": "end_turn", "actor": "a"}, dry_run=True)
    assert isinstance(amendment.refusal, Refused) and str(amendment.refusal) == amendment.reason
    assert catalogue(table.fight.ruleset, "fr").error(amendment.refusal) == "Ce n’est pas le tour d’a."


def test_in_polish_each_game_keeps_its_own_words_for_a_round_and_a_turn():
    for game, round, turn, undone in (("d100", "rundę", "turę", "turn"), ("pool", "turę", "kolejkę", "round")):
        words = catalogue(find_ruleset(game), "pl")
        assert (words.say("do-describe"), words.say("do-end_turn")) == (f"Opisz {round}", f"Zakończ {turn}")
        assert in_english(find_ruleset(game), "tura", ("turn", "round")) == undone


@pytest.mark.parametrize(
    ("game", "sheet", "shown"),
    [("pool", "blood=5 willpower=2", "Volonté=2 sang=5"), ("d100", "weapons.w=(basic full=6)", "automatique=6")],
)
def test_look_names_what_somebody_has_and_the_same_words_are_read_back(game, sheet, shown):
    said, fight = [], Encounter.create(game)
    session = Session(fight, said.extend, "fr")
    session.do(f"join a x {sheet}")
    session.do("look a")
    assert shown in said[-1].text
    session.do("join b x " + said[-1].text.removeprefix("fiche : "))
    assert fight.state.combatants["b"].sheet == fight.state.combatants["a"].sheet


@pytest.mark.parametrize(
    "lines",
    [
        ["a déclarer attaque b", "b déclarer rien", "agir lancer 9", "annuler", "lancer échec critique"],
        ["a deklaruj atak b", "b deklaruj nic", "działaj rzuć 9", "cofnij", "rzuć pech"],
    ],
)
def test_the_small_words_of_declarations_and_dice_are_translated_too(lines):
    def commands(lines):
        table = Table("pool", revision=3, descriptions=False)
        table.join("a", "x", {"traits": {"dexterity": 1}}, initiative=2), table.join("b", "y", initiative=1)
        session = Session(table.open().fight, list)
        for line in lines:
            session.do(line)
        return [entry.command for entry in table.fight.entries[1:]]

    assert commands(lines) == commands(["a declare attack b", "b declare nothing", "act roll 9", "undo", "roll botch"])


def test_a_weapon_that_is_spelt_like_the_french_for_roll_is_still_the_weapon():
    table = d100.fight({"weapons": {"axe": {"damage": "1d10"}, "lancer": {"damage": "1d5"}}})
    Session(table.fight, list).do("attack bo lancer 90")
    assert table.events("acted")[-1]["action"]["weapon"] == "lancer"
