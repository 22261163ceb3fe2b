"""The manual's table from each rule of the source to the test that holds it."""

import re
from pathlib import Path

from support.scenes import ROOT


def test_every_row_names_a_test_that_exists_and_runs_at_the_newest_revision():
    section = (ROOT / "docs" / "pool.md").read_text(encoding="utf-8").partition("## The source, rule by rule")[2]
    rows = [line for line in section.splitlines() if line.startswith("| ")][1:]
    assert len(rows) >= 15
    for row in rows:
        file, test = re.fullmatch(r"\| .+ \| `(\w+)`: `(\w+)` \|", row).groups()
        source = Path(__file__).with_name(f"test_{file}.py").read_text(encoding="utf-8")
        before, found, _ = source.partition(f"def test_{test}(")
        assert found, row
        marks = re.findall(r"(?m)^pytestmark = .*", source) + before.rpartition("\n\n\n")[2].splitlines()
        assert any("either_revision" in mark or "newest_revision" in mark for mark in marks), row
