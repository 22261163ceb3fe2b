"""Errors, notes, reports and help at the command line, in French and Polish."""

import ast
import pickle
import re
from functools import cache

import pytest
import typer

from support.importing import imported, item
from support.scenes import ROOT, in_turns
from support.shell import turnlog
from turnlog.engine import CorruptLog, Encounter, find_ruleset
from turnlog.events.wording.catalogue import Catalogue, own_words
from turnlog.table.campaign.denials import Denied
from turnlog.table.cli.app import app
from turnlog.table.server.statuses import status_of

languages = pytest.mark.parametrize("lang", ["fr", "pl"])
ENGLISH = re.compile(r"(?i)(?<![\w-])(the|and|is|are|of|with|for|not|this|from|has|it|row|line|such|wrote)(?![\w-])")
ERRORS = ("Unreadable", "StoreError", "CorruptLog", "UnsupportedVersion", "Conflict")
FOR_PROGRAMMERS = "A PostgresStore takes a URL or a synchronous pool"


@cache
def calls(folder="."):
    """Each call in the source, after the name that it calls."""
    packages = [ROOT / folder] if folder != "." else [ROOT / each for each in ("events", "engine", "replays", "table")]
    texts = [path.read_text("utf-8") for package in packages for path in package.rglob("*.py")]
    modules = [ast.parse(text) for text in texts if folder != "." or re.search("|".join(("Phrase", *ERRORS)), text)]
    nodes = [node for module in modules for node in ast.walk(module) if isinstance(node, ast.Call)]
    return [(getattr(call.func, "attr", None) or getattr(call.func, "id", ""), call) for call in nodes]


def unfilled(words, faults, messages):
    """The faults in filling in each message from the values that its call gives."""
    for id, call in messages:
        if not words.knows(id):
            faults.append(f"{id} is missing")
        elif all(each.arg for each in call.keywords):
            words.say(id, **{each.arg: 2 for each in call.keywords})
    return faults


def test_no_error_is_raised_with_bare_english():
    sentences = [call.args[-1] for name, call in calls() if name in ERRORS]
    bare = [ast.unparse(each) for each in sentences if isinstance(each, ast.Constant | ast.JoinedStr)]
    assert len(sentences) > 50 and [text for text in bare if FOR_PROGRAMMERS not in text] == []


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
@pytest.mark.parametrize("game", ["d100", "pool"])
def test_every_note_has_a_message_and_no_message_is_left_over(lang, game):
    def noted(*folders):
        made = [call for each in folders for name, call in calls(each) if name in ("add", "Note") and call.args]
        ids = [(call, node) for call in made for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)]
        return [(f"note-{node.value}", call) for call, node in ids]

    def written(folder):
        return set(
            re.findall(r"(?m)^(note-(?!key-)[\w-]+) =", (ROOT / folder / f"notes.{lang}.ftl").read_text("utf-8"))
        )

    faults, own = [], noted("table/importers", "engine/importing", f"engine/rules/{game}/importers")
    assert unfilled(Catalogue(find_ruleset(game), lang, faults), faults, own) == []
    assert written(f"engine/rules/{game}/wording") <= {id for id, _ in own}
    assert written("table/wording") <= {id for id, _ in noted("table/importers", "engine/importing", "engine/rules")}


@languages
def test_a_foundry_note_gives_plain_words_in_that_language(lang):
    system = {"characteristics": {"influence": {"base": 30}}, "wounds": {"max": 9}}
    actor = {
        "name": "Vex",
        "system": system,
        "_stats": {"systemId": "dark-heresy"},
        "items": [item("mentalDisorder", "Lęk")],
    }
    notes = imported(actor, system="dark-heresy", lang=lang)[1]
    expected = {
        "fr": ["Vex : la caractéristique CC manque", "non repris (trouble mental) : Lęk.", "Influence base 30"],
        "pl": ["Vex: brakuje cechy WW", "nie przeniesiono (choroba psychiczna): Lęk.", "Wpływy podstawa 30"],
    }
    assert [each for each in expected[lang] if each not in notes] == []


def test_an_error_is_still_english_to_a_program_and_survives_pickling(tmp_path):
    (log := tmp_path / "x.jsonl").write_text("hello\n")
    with pytest.raises(CorruptLog) as caught:
        Encounter.open(log)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert str(copy) == "This is not a turnlog log, or its header is damaged."
    assert own_words("fr").error(copy) == "Ce n’est pas un journal turnlog, ou son en-tête est endommagé."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Files that a GM might have, sound and otherwise."""
    monkeypatch.chdir(tmp_path)
    lines = b"\n".join(in_turns().fight.lines()).decode() + "\n"
    pair = "".join(f'[[combatants]]\nid = "{id}"\nside = "{id}"\n' for id in "ab")
    files = {
        "good.jsonl": lines,
        "edited.jsonl": lines.replace('"id":"b"', '"id":"z"'),
        "text.jsonl": "bonjour\n",
        "empty.toml": "",
        "curly.toml": "rules = d100\n",
        "pair.toml": f'rules = "d100"\n{pair}',
        "pool.toml": f'rules = "pool"\n{pair}',
        "bad.toml": f'rules = "d100"\n{pair}cover = -1\n',
        "party.toml": f'rules = "d100"\n{pair}[[imports]]\nfile = "party.csv"\n',
        "party.csv": "nom,cc,ct,zz,arme\nAda,40,30,x,hache\ntotal,40,30,,\n",
        "bad.csv": "nom,cc,ct\nAda,x,30\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")


@languages
@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("replay absent.jsonl", 2),
        ("replay .", 2),
        ("replay text.jsonl", 2),
        ("explain edited.jsonl 1", 2),
        ("replay sqlite:///text.jsonl#x", 2),
        ("replay sqlite:x", 2),
        ("replay good.jsonl --html pair.toml", 2),
        ("replay good.jsonl --as zed --html page.html", 0),
        ("audit good.jsonl --receipt x", 2),
        ("copy good.jsonl edited.jsonl", 2),
        ("run absent.txt", 2),
        ("play empty.toml new.jsonl", 2),
        ("play curly.toml new.jsonl", 2),
        ("play bad.toml new.jsonl", 1),
        ("play pair.toml", 2),
        ("play pool.toml new.jsonl --after good.jsonl", 2),
        ("play party.toml new.jsonl", 0),
        ("import party.csv", 0),
        ("import bad.csv", 1),
        ("simulate party.toml -n 1 --max-rounds 1", 0),
        ("simulate pair.toml -o one.jsonl --max-rounds 1", 0),
        ("simulate pair.toml -n 0", 1),
        ("serve pair.toml --port 0", 2),
        ("replay", 2),
        ("replay good.jsonl --round x", 2),
        ("replay good.jsonl --zz", 2),
        ("replay good.jsonl good.jsonl", 2),
        ("zz", 2),
    ],
)
def test_a_command_says_nothing_in_english(call, status, lang):
    result = turnlog(*call.split(), "--lang", lang)
    assert result.status == status and (result.err or result.out)
    assert [line for line in (result.err + result.out).split("\n") if ENGLISH.search(line)] == []


@pytest.mark.usefixtures("folder")
def test_a_fault_is_placed_and_its_cause_named_in_that_language():
    assert turnlog("--lang", "fr", "replay", "absent.jsonl").err == (
        "Impossible de lire absent.jsonl : ce fichier ou ce dossier n’existe pas.\n"
    )
    assert turnlog("import", "bad.csv", "--lang=PL").err.startswith("bad.csv, wiersz 2: ")
    assert turnlog("play", "bad.toml", "x.jsonl", "--lang", "fr").err.startswith("bad.toml, combattant 2 (b) : ")


@pytest.mark.usefixtures("folder")
def test_a_forecast_is_written_with_the_numbers_of_its_language():
    report = turnlog("--lang", "fr", "simulate", "pair.toml", "-n", "1", "--max-rounds", "1").out
    assert re.search(r"\(sans vainqueur\) +100,0 % +\(de 20,7 % à 100,0 %\)", report)


@languages
@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_help_has_every_option_and_none_of_the_english(command, lang):
    english, own = (turnlog(*command.split(), "--help", "--lang", each) for each in ("en", lang))
    assert own.status == 0 and set(re.findall(r"--[a-z-]+", english.out)) <= set(re.findall(r"--[a-z-]+", own.out))
    program = typer.main.get_command(app)
    told = program.commands[command] if command else program
    flat = " ".join(own.out.split())
    assert not ENGLISH.search(flat)
    for words in map(own_words, ("en", lang)):
        names = [each.name.lstrip("_") for each in told.params]
        assert all(words.knows(f"cli-{command}-{name}") or words.knows(f"cli-any-{name}") for name in names)
    assert own_words(lang).say(f"cli-{command or 'turnlog'}") in flat


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_each_request_that_the_server_turns_away_has_a_sentence_and_a_status(lang):
    denials = [call for name, call in [*calls("table/server"), *calls("table/campaign")] if name == "Denied"]
    assert len(denials) > 20
    for call in denials:
        denial = Denied(*(each.value for each in call.args), **{each.arg: 7 for each in call.keywords})
        assert own_words(lang).filled(denial.args[0].id, denial.args[0].values) and status_of(denial) >= 400
