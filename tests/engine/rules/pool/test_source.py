"""The table from each rule of the source to the test that holds it."""

import re
from pathlib import Path


def test_every_row_names_a_test_that_exists():
    section = Path(__file__).with_name("SOURCE.md").read_text(encoding="utf-8")
    rows = [line for line in section.splitlines() if line.startswith("| ")][1:]
    assert len(rows) >= 15
    for row in rows:
        file, test = re.fullmatch(r"\| .+ \| `(\w+)`: `(\w+)` \|", row).groups()
        source = Path(__file__).with_name(f"test_{file}.py").read_text(encoding="utf-8")
        assert f"def test_{test}(" in source, row
