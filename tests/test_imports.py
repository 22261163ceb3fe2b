"""The modules import one another in no circle, even for their types alone."""

import ast
from graphlib import TopologicalSorter

from support.scenes import ROOT

# No move parts these: a hook takes a play, which has its ruleset; a trait's hooks take a strike, which has traits.
INSEPARABLE = {
    "turnlog.engine.play.context": {"turnlog.engine.play.hooks"},
    "turnlog.engine.rules.d100.traits.hooks": {
        f"turnlog.engine.rules.d100.{name}" for name in ("arms", "profile", "striking.damage", "striking.strike")
    },
}


def name_of(path):
    return ".".join(("turnlog", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__")


def test_there_is_no_circle_of_imports():
    paths = {
        name_of(path): path for top in ("events", "engine", "replays", "table") for path in (ROOT / top).rglob("*.py")
    }
    graph = {}
    for name, path in paths.items():
        nodes = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom)]
        named = [(f"{node.module}.{each.name}", node.module) for node in nodes for each in node.names]
        graph[name] = {inner if inner in paths else outer for inner, outer in named} & paths.keys()
        graph[name] -= INSEPARABLE.get(name, set())
    assert len(list(TopologicalSorter(graph).static_order())) == len(paths) > 300
