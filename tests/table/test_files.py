"""Scripts, scenes and rosters, as people really save them."""

import codecs
import unicodedata

import pytest

from support.shell import turnlog
from turnlog.table import files
from turnlog.table.scenes.reading import Settings, scene_of

SAMPLES = {
    "s.txt": 'rules d100 seed=1\njoin eloi us name="Frère Éloi" ws=40\nstart\n',
    "s.toml": 'rules = "d100"\n[[combatants]]\nid = "eloi"\nname = "Frère Éloi"\n'
    'side = "us"\nsheet.weapons.gun.class = "pistol"\n',
    "s.csv": 'name,side,ws,weapon,qualities\nFrère Éloi,us,40,axe,"tearing, balanced"\n',
}
SAVINGS = {
    "BOM and CRLF": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "out of a chat": lambda text: f"```text\n{text}```\n".encode(),
    "blank rows": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def result(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        if name.endswith(".csv"):
            return turnlog("import", name, "--json")
        (tmp_path / "scene.txt").write_text(f"scene {name} seed=1\nlook eloi")
        return turnlog("run", name if name.endswith(".txt") else "scene.txt")

    return result


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", SAMPLES)
def test_any_encoding_reads_like_a_clean_file(read, name, saving):
    clean = read(name, SAMPLES[name])
    assert "Frère Éloi" in clean.out and read(name, SAVINGS[saving](SAMPLES[name])) == clean


POLISH = ["Żaneta", "Jędrzej Wałęsa", "Łucja", "Błażej Śliwiński", "Michał", "Józef", "Kaśka", "Wąsik"]
FRENCH = ["Frère Éloi", "Hélène", "François", "Zoé", "Maëlle", "Jérôme", "Thérèse", "Irène"]


@pytest.mark.parametrize(
    ("names", "encoding"), [(POLISH, "cp1250"), (POLISH, "cp852"), (FRENCH, "cp1252"), (FRENCH, "mac-roman")]
)
def test_names_keep_their_letters_under_english_headings_alone_or_together(names, encoding):
    for chosen in [names, *([name] for name in names)]:
        text = "Name;WS;BS\n" + "".join(f"{name};35;40\n" for name in chosen)
        assert files.text_of(text.encode(encoding), "party.csv") == text


def test_an_accent_far_into_a_long_file_is_read():
    text = "ada attack orc\n" * 20_000 + "join Jędrzej Wałęsa\n"
    assert files.text_of(text.encode("cp1250"), "long.txt") == text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.txt", "RULES D100 Seed=1;\nJoin eloi us Name=“Frère Éloi” WS=40;\nStart;"),
        (
            "s.toml",
            "Rules = “D100”\n[[Combatants]]\nID = “eloi”\nName = „Frère Éloi”\n"
            "SIDE = ‘us’\nSheet.Weapons.gun.Class = “Pistol”",
        ),
        (
            "s.csv",
            "sep=;\nOur party;;;;\n;;;;\nNAME; Side ;Weapon Skill;Weapon;Qualities\n"
            "“Frère Éloi”;us;40,0;axe;tearing, balanced\n",
        ),
        ("s.csv", "Character\tTeam\tws\tweapon\tweapon qualities\t\nFrère Éloi\tus\t40\taxe\ttearing; balanced\t\n"),
    ],
)
def test_semicolons_case_curly_quotes_and_titles_read_like_a_clean_file(read, name, text):
    assert read(name, text) == read(name, SAMPLES[name])


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("name,ws\nAda,40".encode("utf-16") + b"\x00\xd8\x00", "line 2: this is not text in any usual"),
        (b"PK\x03\x04...", "save it as CSV"),
        (b"\x7fELF" + b"x" * 99 + b"\0", "not a text file"),
        (b" \n", "is empty"),
        (b"x" * (files.MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_rightly_is_named_and_not_guessed_at(read, content, says):
    result = read("s.csv", content)
    assert result.status == 2 and says in result.err


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Our fight\nrules = 'pool'", "line 1"),
        ("[options]\nrules = 'pool'", "names its rules before any table"),
        ("rules = 'pool'\ncombatant = []", "Did you mean 'combatants'"),
        ("rules = 'pool'\n[combatants]\nid = 'a'", "[[combatants]]"),
        ("rules = 'pool'\nRules = 'd100'", "given twice"),
        ("rules = 'pool'\n[[combatants]]\nid = 'a'\nside = 'a'\nsheet.blood = 1.5", "blood cannot be 1.5"),
        (
            "rules = 'pool'\n[[combatants]]\nid = 'a'\nside = 'a'\nsheet.blod = 1",
            "combatant 1 (a): join.sheet has no field 'blod'",
        ),
        ("rules = 'pool'\n[sheets.ghoul]\n[[combatants]]\nsheet = 'goul'", "Did you mean 'ghoul'"),
        ("rules = 'pool'\n[sheets.a]\nlike = 'a'\n[[combatants]]\nsheet = 'a'", "like itself"),
        ("rules = 'pool'\n[[imports]]\nside = 'a'", "names its file"),
        ("rules = 'pool'\n[[imports]]\nfile = 'gone.csv'", "gone.csv cannot be read"),
        ("rules = 'pool'\n[[terrain]]\nlabel = 'wall'\ncover = 9", "Cover goes up to 4"),
    ],
)
def test_a_bad_scene_names_its_fault_and_leaves_no_log(read, tmp_path, text, says):
    (tmp_path / "bad.toml").write_text(text)
    result = turnlog("play", "bad.toml", "f.jsonl")
    assert result.status and says in result.err and not (tmp_path / "f.jsonl").exists()


def test_a_scene_of_revision_1_imports_what_that_revision_has(read, tmp_path):
    (tmp_path / "party.csv").write_text('name,ws,weapons\neloi,40,"Axe (1d10), Dart (Thrown; 1d5)"')
    result = read("s.toml", "rules = 'd100'\nrevision = 1\n[[imports]]\nfile = 'party.csv'\nside = 'us'")
    assert result.status == 0 and "Axe" in result.out and "lacks it: the thrown weapon Dart" in result.err


@pytest.mark.parametrize("call", [("run", "scene.txt"), ("simulate", "s.toml", "-n", "1", "--workers", "1")])
def test_a_scenes_misspelt_trait_is_pointed_out(read, call):
    eloi, orc = (f"[[combatants]]\nid = '{id}'\nside = '{id}'\n" for id in ("eloi", "orc"))
    read("s.toml", f"rules = 'pool'\n{eloi}sheet.traits.dexterty = 3\n{orc}")
    result = turnlog(*call)
    assert "Did you mean “Dexterity”?" in result.out + result.err


def test_a_table_of_options_is_read_under_a_title_and_over_a_total(tmp_path):
    scene = 'rules = "d100"\noptions.criticals = "c.csv"\noptions.lethal_critical = "9"'
    (tmp_path / "c.csv").write_text("Our criticals\n\nRow;To;Text\n1;2,0;Sees stars.\nTotal;2\n", encoding="utf-8")
    options = scene_of(scene, "s.toml", tmp_path, Settings()).fight.state.options
    assert [(row.row, row.to, row.text) for row in options.criticals] == [(1, 2, "Sees stars.")]
    assert options.lethal_critical == 9


@pytest.mark.parametrize(
    ("rows", "said"),
    [("Ada,40\n", "No side is given, so “imported” is used."), ('"Ada,40\nBob,50\n', "line 2 is never closed")],
)
def test_an_import_tells_of_a_missing_side_and_of_a_quotation_mark_left_open(tmp_path, rows, said):
    (path := tmp_path / "r.csv").write_text(f"name,ws\n{rows}", encoding="utf-8")
    assert said in turnlog("import", str(path)).err
