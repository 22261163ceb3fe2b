import json

import pytest

from support.logs import canonical, rechained
from support.scenes import EXAMPLES
from support.shell import turnlog
from turnlog.engine import Encounter


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def log(tmp_path):
    assert turnlog("run", EXAMPLES / "firefight.txt", "-o", "f.jsonl").status == 0
    return tmp_path / "f.jsonl"


def script(text, folder):
    (folder / "s.txt").write_text(text, encoding="utf-8")
    return "s.txt"


def test_the_demo_shows_three_passes_an_undo_a_redo_and_the_same_round():
    result = turnlog("demo")
    wanted = ["Pass 1", "Pass 2", "Pass 3", "Taken back:", "Restored:", "Ghoul B goes down!", "is the same as"]
    assert (result.status, sorted(wanted, key=result.out.index)) == (0, wanted)
    assert "Jaeger próbuje uniku." in turnlog("demo", "--lang", "PL").out


def test_a_round_of_17_combatants_takes_at_most_20_lines():
    lines = [line for line in (EXAMPLES / "chapel.txt").read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    assert turnlog("run", EXAMPLES / "chapel.txt", "-o", "c.jsonl").status == 0
    state = Encounter.open("c.jsonl").state
    assert (len(state.combatants), state.round, len(lines) <= 20) == (17, 2, True)


def test_an_error_gives_the_line_and_the_log_keeps_what_came_before(tmp_path):
    result = turnlog("run", script("# title\nrules pool\n\njoin a a\nstrat\n", tmp_path), "-o", "f.jsonl")
    assert (result.status, result.err) == (
        1,
        "s.txt, line 5: 'strat' is not a name, command or action. Did you mean 'start'?\n",
    )
    assert turnlog("run", script("start", tmp_path), "-o", "f.jsonl").status == 0
    assert Encounter.open("f.jsonl").seq == 2


@pytest.mark.parametrize(
    ("opening", "flags"), [('{"rules": "pool", "options": {"edition": "v20"}}\n', []), ("", ["--rules", "pool"])]
)
def test_run_takes_json_lines(tmp_path, opening, flags):
    result = turnlog(
        "run",
        script(opening + '{"do": "join", "id": "a", "side": "a", "sheet": {}}\n{"do": "start"}', tmp_path),
        *flags,
    )
    assert (result.status, result.out.split()[-2:]) == (0, ["Round", "1"])


@pytest.mark.parametrize(
    ("text", "flags", "says"),
    [
        ("start", [], "opens with `rules NAME`"),
        ("start", ["-o", "new.jsonl"], "does not exist yet"),
        ("rules", [], "needs a name"),
        ("rules pool edtion=v20", [], "Did you mean 'edition'"),
        ('{"game": "pool"}', [], "An opening line has"),
        ("scene x.toml rolls=table", [], "perhaps a seed"),
    ],
)
def test_a_script_without_a_good_opening_is_refused(tmp_path, text, flags, says):
    result = turnlog("run", script(text, tmp_path), *flags)
    assert result.status == 1 and says in result.err


def test_a_log_is_never_overwritten(log):
    before = log.read_bytes()
    for arguments in (("run", EXAMPLES / "jaeger.txt", "-o", log), ("replay", log, "--html", log), ("copy", log, log)):
        assert turnlog(*arguments).status == 2
    assert log.read_bytes() == before


def test_replay_tells_a_round_a_moment_or_a_players_view(log):
    assert turnlog("replay", log, "--round", 2).out.split("\n")[1:3] == [
        "Round 2",
        "  “The gunner swings his rifle toward the crates.”",
    ]
    assert "full auto" in turnlog("replay", log, "--at", 17, "--round", 2).out
    assert "Gunner" not in turnlog("replay", log, "--at", 9, "--as", "ann").out
    assert "spectator" in turnlog("replay", log, "--as", "Ann").err
    assert turnlog("replay", log, "--round", 9).status == 1
    data = json.loads(turnlog("replay", log, "--round", 1, "--json").out)
    assert ([entry["seq"] for entry in data["entries"]], data["after"]["round"]) == (list(range(8, 16)), 2)


def test_the_page_is_written_and_may_replace_an_older_one(log, tmp_path):
    for lang in ("en", "fr"):
        assert turnlog("replay", log, "--html", "p.html", "--lang", lang).status == 0
    assert "Exemplaire du MJ" in (tmp_path / "p.html").read_text(encoding="utf-8")
    assert turnlog("replay", log, "--html", "no/p.html").status == 2


def test_audit_exits_by_its_verdict(log, tmp_path):
    receipt = Encounter.open(log).entries[20].receipt
    assert turnlog("audit", log, "--receipt", receipt).out.startswith("The audit passes.")
    log.write_bytes(b"".join(log.read_bytes().splitlines(keepends=True)[:15]))
    failed = turnlog("audit", log, "--receipt", receipt)
    assert (failed.status, failed.out.split("\n")[0]) == (1, "The audit fails at entry 20.")
    assert turnlog("audit", log, "--receipt", "25:abc").status == 2
    assert json.loads(turnlog("audit", log, "--json").out)["ok"] is True


def test_audit_checks_a_saved_feed(log, tmp_path):
    feed = Encounter.open(log).seat("ann").feed()
    for text in (
        json.dumps(feed),
        "\n".join(map(json.dumps, feed)),
        turnlog("replay", log, "--json", "--as", "ann").out,
    ):
        (tmp_path / "feed.json").write_text(text, encoding="utf-8")
        assert turnlog("audit", log, "--feed", "feed.json", "--as", "ann").status == 0
    feed[0]["events"][0]["name"] = "Somebody else"
    (tmp_path / "feed.json").write_text(json.dumps(feed), encoding="utf-8")
    assert turnlog("audit", log, "--feed", "feed.json", "--as", "ann").status == 1
    assert turnlog("audit", log, "--feed", "feed.json").status == 2


@pytest.mark.parametrize(
    "command",
    [
        ["replay"],
        ["replay", "--html", "p.html"],
        ["explain", 1],
        ["play"],
        ["simulate"],
        ["copy", "new.jsonl"],
        ["audit"],
    ],
    ids=str,
)
@pytest.mark.parametrize("kind", ["damaged", "empty", "foreign", "binary", "newer", "missing"])
def test_a_bad_log_gets_one_sentence_from_every_command(tmp_path, command, kind):
    header = rechained([{"v": 4, "seq": 0}])[0]
    content = {
        "damaged": b'{"v":1,"seq":0,"hash":"0"}\n',
        "empty": b"",
        "foreign": b"name,side\nAda,us\n",
        "binary": bytes(range(256)),
    }
    if kind != "missing":
        (tmp_path / "bad.jsonl").write_bytes(content.get(kind, canonical(header).encode()))
    result = turnlog(command[0], "bad.jsonl", *command[1:])
    assert result.status == (1 if command == ["audit"] and kind != "missing" else 2)
    assert len((result.out + result.err).splitlines()) == 1 and (result.out + result.err).endswith(".\n")


def test_users_text_reaches_the_terminal_as_text(tmp_path):
    with Encounter.create("pool", store="f.jsonl") as fight:
        fight.submit({"do": "start"})
        fight.submit({"do": "describe", "text": "[red]:fire:[/] \x1b[2J \x9b \u202e"})
    assert "[red]:fire:[/] \\x1b[2J \\x9b \\u202e" in turnlog("replay", "f.jsonl").out
    assert turnlog("replay", "f.jsonl", "--json").out.isascii()


@pytest.mark.slow
def test_simulate_reports_and_writes_a_run_of_a_scene_or_a_log(log):
    report = turnlog("simulate", EXAMPLES / "crypt.toml", "-n", 4, "--workers", 1)
    assert all(title in report.out for title in ("Chance to win, in 4 runs", "Frère Éloi", "Rounds"))
    assert (
        json.loads(turnlog("simulate", log, "--at", 12, "-n", 3, "--workers", 1, "--json").out)["down"]["ganger2"][
            "share"
        ]
        == 1
    )
    assert turnlog("simulate", EXAMPLES / "crypt.toml", "--run", 3, "-o", "run.jsonl").status == 0
    assert turnlog("audit", "run.jsonl").status == 0


def test_the_small_commands(log):
    assert turnlog("copy", log, "sqlite:///fights.db#one").status == 0
    assert turnlog("explain", "sqlite:///fights.db#one", 12) == turnlog("explain", log, 12)
    assert "command" in json.loads(turnlog("schemas", "pool").out)
    assert turnlog("--version").out.startswith("turnlog 3.")
    assert turnlog("fly").status == turnlog("replay").status == 2


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (["repaly"], ". Did you mean 'replay'?"),
        (["replay", "x", "--rond", "1"], "'--round'"),
        (["--no", "demo"], "--no"),
    ],
)
def test_a_wrong_call_names_its_fault_and_what_was_probably_meant(call, says):
    result = turnlog(*call)
    assert result.status == 2 and says in result.err and "For help: turnlog" in result.err
