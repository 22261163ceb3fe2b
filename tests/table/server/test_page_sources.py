"""The pages' code agrees with the server's, and keeps its shape."""

import re
import runpy
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_the_pages_types_are_those_of_the_routes():
    maker = runpy.run_path(str(ROOT / ".ci" / "page_types.py"))
    assert maker["FILE"].read_text(encoding="utf-8") == maker["typedefs"](), "run `python .ci/page_types.py`"


def test_no_module_and_no_folder_of_the_pages_imports_itself_in_a_circle():
    modules = [*(ROOT / "table" / "pages").rglob("*.js"), *(ROOT / "replays").rglob("*.js")]
    imports = {
        path: {(path.parent / each).resolve() for each in re.findall(r'"(\.[./\w-]+\.js)"', path.read_text("utf-8"))}
        for path in modules
    }
    assert set().union(*imports.values()) <= set(modules)
    TopologicalSorter(imports).prepare()

    def home(path):
        return path if path.parent.name == "pages" else path.parent

    folders = TopologicalSorter()
    for path, others in imports.items():
        folders.add(home(path), *{home(each) for each in others} - {home(path)})
    folders.prepare()
