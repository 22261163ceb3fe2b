"""Each rule of the source has its tests."""

import re
from pathlib import Path

from turnlog.engine import find_ruleset
from turnlog.engine.rules.d100.traits.newest import COMPENDIUM
from turnlog.events.wording.catalogue import catalogue

TABLE = Path(__file__).with_name("SOURCE.md").read_text(encoding="utf-8")
ROWS = re.findall(r"(?m)^\| (.+?) \| .+? \| (\[.+) \|$", TABLE)
ADDITIONS = {"unjam", "drop_prone", "free_attack", "fire", "reroll"}


def test_each_of_the_sources_30_actions_has_a_row():
    rules = find_ruleset("d100")
    tags = {kind.tag for kind in rules.at(1).actions} - ADDITIONS | {"delay"}
    assert len(tags) == 30
    assert {source for source, _ in ROWS} == {"un tour", *map(catalogue(rules, "fr").action, tags)}


def test_each_test_that_a_row_names_exists():
    links = [link for _, tests in ROWS for link in re.findall(r"\[(.+?)\]\((.+?)\)", tests)]
    sources = {path: Path(__file__).with_name(path).read_text(encoding="utf-8") for _, path in links}
    assert len(links) >= len(ROWS)
    assert [name for name, path in links if f"def test_{name.replace(' ', '_')}(" not in sources[path]] == []


def test_all_in_the_catalogue_is_named_in_the_title_or_the_cases_of_a_test():
    text = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    kinds = (*COMPENDIUM.qualities, *COMPENDIUM.talents, *COMPENDIUM.traits, *COMPENDIUM.conditions)
    assert [kind.tag for kind in kinds if not re.search(rf'(def test_\w*|"){kind.tag}', text)] == []
