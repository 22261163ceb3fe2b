import hmac
import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from support.scenes import EXAMPLES, FEAT, in_passes
from turnlog.engine import Encounter
from turnlog.engine.model import dice


def first_feat(*before, **arguments):
    table = in_passes("a", rolls="seeded")
    for command in before:
        table.fight.submit(command)
    table.declare("a", FEAT | arguments)
    table.act("a")
    return table.events("rolled")[-1]


def test_a_die_is_the_documented_function_of_its_place():
    message = json.dumps(["", 1, "a", "feat", 1, 0, 0], separators=(",", ":")).encode()
    assert first_feat()["faces"][0] == int.from_bytes(hmac.digest(b"test", message, "sha256")[:8]) % 10 + 1


def test_a_larger_pool_extends_the_same_faces_and_a_cut_changes_them():
    three = {"traits": ["wits", "dexterity", "strength"]}
    assert first_feat(**three)["faces"][:2] == first_feat()["faces"]
    assert first_feat({"do": "cut", "text": "x"}, **three)["faces"] != first_feat(**three)["faces"]


def test_a_draw_in_the_biased_tail_is_thrown_away(monkeypatch):
    draws = iter([b"\xff" * 32, (41).to_bytes(8) + b"\0" * 24])
    monkeypatch.setattr(dice.hmac.HMAC, "digest", lambda _: next(draws))
    assert dice.face("s", "", 1, "a", "attack", 1, 0, 100) == 42


def test_the_faces_are_evenly_spread():
    counts = Counter(dice.face("s", "", 1, "a", "attack", nth, 0, 10) for nth in range(10_000))
    chi_squared = sum((counts[face] - 1_000) ** 2 / 1_000 for face in range(1, 11))
    assert chi_squared < 27.9  # nine degrees of freedom, at 0.1%


def test_typed_in_rolls_are_counted_and_a_roll_without_faces_is_the_seeds():
    table = in_passes("a")
    table.declare("a", FEAT, FEAT)
    for faces in ({"faces": [5]}, {}):
        table.act("a")
        table.give("roll", "a", **faces)
    rolls = [(each["typed"], each["nth"], each["faces"]) for each in table.events("rolled")]
    assert rolls == [(True, 1, [5]), (False, 2, [dice.face("test", "", 1, "a", "feat", 2, 0, 10)])]


def test_the_default_seed_differs_from_fight_to_fight():
    assert Encounter.create("pool").entries[0].hash != Encounter.create("pool").entries[0].hash


@pytest.mark.parametrize("script", ["jaeger.txt", "firefight.txt"])
@pytest.mark.slow
def test_a_script_gives_the_same_bytes_under_other_hash_seeds_and_locales(script, tmp_path):
    logs = []
    for n, locale in enumerate(("C", "tr_TR.UTF-8")):
        env = os.environ | {
            "PYTHONHASHSEED": str(n + 1),
            "LC_ALL": locale,
            "PYTHONUTF8": "0",
            "PYTHONCOERCECLOCALE": "0",
        }
        command = [sys.executable, "-m", "turnlog.table", "run", EXAMPLES / script, "-o", tmp_path / f"{n}.jsonl"]
        assert "“".encode() in subprocess.run(command, env=env, check=True, capture_output=True).stdout
        logs.append((tmp_path / f"{n}.jsonl").read_bytes())
    assert logs[0] == logs[1]


def test_leaving_and_joining_again_does_not_repeat_the_dice():
    table = in_passes(rolls="seeded")
    for _ in range(2):
        table.join("z", "z")
        table.give("apply", targets=["z"], reason="", heal="3d10")
        table.give("leave", "z")
    assert [roll["nth"] for roll in table.events("rolled")] == [1, 2]
