"""A program that follows the docs of an earlier release, unpacked in the folder that it is given, and lists what fails.

What is printed is not compared: wording changes, and a new fight gets the newest rules and so other dice.
"""

import doctest
import io
import os
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from contextlib import redirect_stdout
from pathlib import Path

from support.shell import turnlog
from turnlog.engine import Refused
from turnlog.table.scenes.reading import open_scene
from turnlog.table.scripting.session import Session

BLOCK = re.compile(r"^```(\w+)(.*)\n((?:.*\n)*?)```$", re.MULTILINE)
TYPED = re.compile(r"(?m)^[$>] (.*)\n((?:(?![$>] ).*\n)*)")
TABLES = {"engine": "engine", "replays": "replays", "events": "events", "table": "table"}
TABLES |= dict.fromkeys(("hooks", "play", "ruleset"), "engine.ruleset")
APART = {"SqliteStore": "events.stores.sqlite"} | dict.fromkeys(
    ("PostgresStore", "Connections"), "events.stores.postgres"
)
# Each of these has its step in CHANGELOG.md.
GONE = {"Ruleset.later_actions"}
UPGRADES = {"2.0.0": {"firefight.txt": ("rules d100", "rules d100 claims=trust")}}


def install_plugins(root):
    for folder in (root / "docs" / "examples").glob("*/"):
        project = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        (record := folder / f"turnlog_{folder.name}-1.0.dist-info").mkdir()
        (record / "METADATA").write_text(f"Name: {project['name']}\n")
        points = [f"{name} = {place}" for name, place in project["entry-points"]["turnlog.rulesets"].items()]
        (record / "entry_points.txt").write_text("\n".join(["[turnlog.rulesets]", *points]))
        sys.path.insert(0, str(folder))


def shell(line):
    result = turnlog(*shlex.split(line))
    yield f"turnlog {line}", result.status and (result.err or result.out)


def python(body, names):
    for example in doctest.DocTestParser().get_examples(body):
        fault = example.exc_msg and "nothing was raised"
        try:
            with redirect_stdout(io.StringIO()):
                exec(example.source, names)
        except Exception as error:
            fault = None if type(error).__name__ in (example.exc_msg or "") else repr(error)
        yield example.source, fault


def prompt(body, session):
    for line, shown in TYPED.findall(body):
        try:
            session.do(line)
        except Refused as refusal:
            yield line, shown.startswith(" ") and str(refusal)  # the story is indented, and a refusal is not
        else:
            yield line, None


def follow(text):
    """Each line that a page has its reader run, with what went wrong."""
    names, session = {"__name__": "__main__"}, None
    for kind, info, body in BLOCK.findall(text):
        settings = dict(word.partition("=")[::2] for word in info.split())
        if name := settings.get("file"):
            Path(name).write_text(body, encoding="utf-8")
        if scene := settings.get("play"):
            session = Session(open_scene(Path(scene), None, seed=settings["seed"]), list)
        if "play" in settings:
            yield from prompt(body, session)
        elif kind == "pycon":
            yield from python(body, names)
        elif kind == "console":
            for line, _ in TYPED.findall(body):
                yield from shell(line.removeprefix("turnlog "))
    for line in re.findall(r"(?m)^turnlog (?!serve)(.*?) +#", text):
        yield from shell(line.replace("-n 200", "-n 2 --workers 1"))
    for line in re.findall(r"(?m)^\| .* \| `(.*)` \|$", text.partition("## Off the script")[2]):
        yield from prompt(f"> {line}\n \n", Session(open_scene(Path("replays/examples/chapel.toml"), None), list))


def named(text):
    """The dotted names in a page's tables of reference, its imports and its prose."""
    for table, rows in re.findall(r"(?s)<!-- generated: api_(\w+) -->(.*?)<!-- end", text):
        for name, members in re.findall(r"(?m)^\| `([\w.]*\w)(?:\.\{(.*?)\})?", rows):
            for each in [name, *(f"{name}.{member}" for member in members.split(", ") if member)]:
                yield from [f"turnlog.{APART.get(name, TABLES[table])}.{each}"] * (each not in GONE)
    for module, imported in re.findall(r"from (turnlog\.[\w.]+) import ([\w, ]+)", text):
        yield from (f"{module}.{name.strip()}" for name in imported.split(","))
    yield from re.findall(r"`(turnlog\.(?:events|engine|replays|table)[\w.]*)", text)


def missing(name):
    owner, _, last = name.rpartition(".")
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        try:
            kinds = getattr(pkgutil.resolve_name(owner), "__mro__", ())
        except (ImportError, AttributeError):
            kinds = ()
        return None if any(last in getattr(kind, "__annotations__", ()) for kind in kinds) else "it is gone"
    return None


def program(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    yield str(command[1]), done.returncode and done.stderr


def everything(root, release):
    install_plugins(root)
    examples = root / "replays" / "examples"
    for name, (old, new) in UPGRADES.get(release, {}).items():
        (examples / name).write_text((examples / name).read_text("utf-8").replace(old, new), "utf-8")
    for page in [root / "README.md", *sorted((root / "docs").glob("*.md"))]:
        shutil.copytree(examples, root / page.stem / "scratch" / "replays" / "examples")
        os.chdir(root / page.stem / "scratch")
        yield from follow(text := page.read_text(encoding="utf-8"))
        yield from ((name, missing(name)) for name in named(text))
    for script in sorted(examples.glob("*.txt")):
        yield from shell(f"run {shlex.quote(str(script))}")
    for scene in sorted(examples.glob("*.toml")):
        yield from shell(f"simulate {shlex.quote(str(scene))} -n 1 --workers 1")
    bot = root / "docs" / "examples" / "bot.py"
    only_loaded = ("-c", "import runpy, sys; runpy.run_path(sys.argv[1])", bot)  # a later one would call Discord
    yield from program(sys.executable, *((bot, "bot.db") if release == "2.0.0" else only_loaded))
    if shutil.which("node"):
        command = shutil.which("turnlog", path=Path(sys.executable).parent) or "turnlog"
        yield from program("node", root / "docs" / "examples" / "client.mjs", command)


if __name__ == "__main__":
    results = list(everything(Path(sys.argv[1]), sys.argv[2]))
    faults = [f"{line.strip()}\n    {fault}" for line, fault in results if fault]
    print(*faults, f"{len(faults)} of {len(results)} failed.", sep="\n")
    sys.exit(bool(faults) or len(results) < 500)
