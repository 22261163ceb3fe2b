"""The built-in games have no place that a plug-in could not have."""

import re
import subprocess
import sys

from support.scenes import ROOT

# A dice pool, a pool of processes and a pool of connections are not the game. The examples have to be for one.
NAMED = re.compile(
    r"""(?i)\bd100\b|rules[ .=/"]+pool\b|\bpool (?:game|rules)\b|(?:ruleset|create)\(["']pool|== ["']pool"""
)


def test_nothing_outside_the_rules_names_a_game():
    paths = [path for folder in ("events", "engine", "replays", "table") for path in (ROOT / folder).rglob("*")]
    sources = [
        path
        for path in paths
        if path.suffix in (".py", ".ftl", ".js", ".html") and "rules" not in path.relative_to(ROOT).parts
    ]
    naming = [str(path.relative_to(ROOT)) for path in sources if NAMED.search(path.read_text(encoding="utf-8"))]
    assert len(sources) > 200 and naming == []


def test_a_fight_loads_no_importer():
    program = "from turnlog.engine import Encounter; import sys; Encounter.create('d100'); Encounter.create('pool')"
    done = subprocess.run([sys.executable, "-c", f"{program}; print(*sys.modules)"], capture_output=True, text=True)
    assert "rules.pool.game" in done.stdout and not re.search(r"turnlog\S*import", done.stdout)
