import runpy

import pytest

from support.scenes import ROOT


@pytest.mark.parametrize("target", ["commands", "lines", "scripts"])
@pytest.mark.slow
def test_a_seeded_sample_of_the_fuzzing_raises_only_turnlog_errors(target):
    fuzzer = runpy.run_path(ROOT / "benchmarks" / "fuzz.py")
    outcomes = fuzzer["fuzz"](fuzzer[target], range(3))
    assert outcomes["crashed"] == 0 < min(outcomes["accepted"], outcomes["refused"])
