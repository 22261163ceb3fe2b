"""The docs' examples are run, in a scratch folder, page by page.

A `pycon` block is a doctest, a `console` block runs `turnlog`, `file=NAME` writes that file, and `play` types at the
prompt. In what is printed, `...` stands for anything.
"""

import doctest
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.following import missing, named
from support.scenes import EXAMPLES, ROOT
from support.shell import turnlog
from turnlog import engine, replays, table
from turnlog.engine import Refused
from turnlog.table.scenes.reading import open_scene
from turnlog.table.scripting.session import Session

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)(.*)\n((?:.*\n)*?)```$", re.MULTILINE)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "replays" / "examples")
    monkeypatch.chdir(tmp_path)


class Reader:
    """Follows one page."""

    def __init__(self):
        self.names, self.shown, self.session = {}, [], None

    def shell(self, line):
        result = turnlog(*shlex.split(line)[1:])
        assert result.status == 0, result.err
        return result.err + result.out

    def prompt(self, line):
        del self.shown[:]
        try:
            self.session.do(line)
        except Refused as refusal:
            return f"{refusal}\n"
        return "".join(f"{each.indented}\n" for each in self.shown)

    def exchanges(self, kind, settings, body):
        """Each line that is typed in a block, with what the docs show for it and what it prints."""
        if name := settings.get("file"):
            Path(name).write_text(body, encoding="utf-8")
        if scene := settings.get("play"):
            self.session = Session(open_scene(Path(scene), None, seed=settings["seed"]), self.shown.extend)
        if kind == "console" or "play" in settings:
            run = self.shell if kind == "console" else self.prompt
            for line, shown in re.findall(r"(?m)^[$>] (.*)\n((?:(?![$>] ).*\n)*)", body):
                yield line, shown, run(line)


def blocks(page):
    for kind, info, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        yield kind, dict(word.partition("=")[::2] for word in info.split()), body


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_do_what_the_page_shows(page, scratch, d20, fuse):
    reader, checker = Reader(), doctest.OutputChecker()
    for kind, settings, body in blocks(page):
        if kind == "pycon":
            example = doctest.DocTestParser().get_doctest(body, reader.names, page.name, None, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            reader.names = example.globs
        for line, shown, printed in reader.exchanges(kind, settings, body):
            assert checker.check_output(shown, printed, doctest.ELLIPSIS), f"{line}\n{printed}"


def test_the_readmes_commands_for_the_table_run(scratch):
    lines = re.findall(r"(?m)^turnlog (.*?) +#", PAGES[0].read_text(encoding="utf-8"))
    assert [turnlog(*line.replace("200", "2 --workers 1").split()).status for line in lines] == [0] * 4


def test_the_guides_lines_for_going_off_the_script_are_accepted():
    guide = (ROOT / "docs" / "gm-guide.md").read_text(encoding="utf-8")
    lines = re.findall(r"(?m)^\| .* \| `(.*)` \|$", guide)
    for line in lines:
        fight = open_scene(EXAMPLES / "chapel.toml", None)
        Session(fight, list).do(line)
        assert fight.seq == 10, line
    assert len(lines) == 10


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_generated_parts_are_current_and_the_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert runpy.run_path(ROOT / "docs" / "generate.py")["refreshed"](text) == text
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", text):
        assert (page.parent / target).exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text(encoding="utf-8")) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_every_name_that_the_docs_give_can_be_imported(d20, fuse):
    names = [name for page in PAGES for name in named(page.read_text(encoding="utf-8"))]
    assert "turnlog.table.picture" in names and [name for name in names if missing(name)] == []


def test_every_error_that_the_docs_list_can_be_imported():
    names = re.findall(r"(?m)^\| `([A-Z]\w+)` \|", (ROOT / "docs" / "errors.md").read_text(encoding="utf-8"))
    assert "Unreadable" in names
    assert [name for name in names if not any(hasattr(each, name) for each in (engine, replays, table))] == []


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_node_client_checks_the_chain_and_a_die_by_itself():
    program = shutil.which("turnlog", path=Path(sys.executable).parent) or "turnlog"
    command = ["node", ROOT / "docs" / "examples" / "client.mjs", program]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    assert re.fullmatch(r"The chain of 6 lines holds.\nThe attack roll of \d+ is the seed's.\n", printed)
