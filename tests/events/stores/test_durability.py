"""A small seeded sample of the experiments in benchmarks/durability.py."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[3] / "benchmarks" / "durability.py"


@pytest.fixture(params=["jsonl", "sqlite", "postgres"])
def figures(request):
    """Run an experiment on one store, and return what it counted."""
    if request.param == "postgres":
        request.getfixturevalue("server")

    def run(*arguments):
        command = [sys.executable, SCRIPT, *arguments, "--store", request.param]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stdout + result.stderr
        rows = re.findall(r"(?m)^ +([\d,]+) (.+)$", result.stdout)
        return {label: int(count.replace(",", "")) for count, label in rows}

    return run


@pytest.mark.slow
def test_killed_writers_lose_nothing_acknowledged_and_leave_no_half_amend(figures):
    counted = figures("kills", "--writers", "3", "--seed", "1")
    assert counted["entries acknowledged"] >= counted["writers killed"] == 3
    assert counted["acknowledged entries lost"] == counted["amends in part"] == 0


@pytest.mark.slow
def test_racing_processes_land_each_command_exactly_once(figures):
    counted = figures("races", "--writers", "3", "--commands", "10")
    assert (counted["acknowledgements"], counted["different commands"], counted["entries stored"]) == (60, 40, 40)
