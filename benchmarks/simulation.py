"""`simulation.py COMMIT [RUNS]`: `simulate` on the chapel, today and as it was at that commit, such as a release's.

Each plays with the scene's own tactics, and with everybody `plain`. Today's code also plays the old chapel.
"""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
CHAPEL = Path("replays", "examples", "chapel.toml")
# It runs under both versions. The CPU time is that of the workers, one for each core.
PROGRAM = """
import os, sys, time
from pathlib import Path
from turnlog.replays import simulate

try:
    from turnlog.table import open_scene
except ImportError:
    from turnlog.table.scenes import open_scene

home, scene, runs, tactics = sys.argv[1:]
assert Path(simulate.__code__.co_filename).resolve().is_relative_to(Path(home).resolve()), "the wrong code is imported"
fight = open_scene(Path(scene), None, seed="vespers")
for id in fight.state.combatants if tactics == "plain" else ():
    fight.submit({"do": "orders", "actor": id, "orders": {"react": "defend", "tactics": "plain"}})
start = time.perf_counter()
rounds = simulate(fight, int(runs)).rounds
times = time.perf_counter() - start, sum(os.times()[2:4])
print(*(f"{each:.1f}" for each in (*times, sum(n * count for n, count in rounds.items()) / int(runs))), sep=" | ")
"""


def measured(folder, code, scene, runs, tactics):
    """The old code is found first by a program that runs in the folder which holds it."""
    where = ROOT if code == "today" else folder
    command = [sys.executable, "-c", PROGRAM, where, scene, runs, tactics]
    return subprocess.run(command, cwd=where, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def main(commit, runs="200"):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    print("| tactics | code | chapel | seconds | of CPU | rounds a run |\n" + "|---" * 6 + "|")
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(old := Path(folder, "turnlog"), filter="data")
        for tactics in ("the scene's", "plain"):
            for code, chapel in ((commit, commit), ("today", commit), ("today", "today")):
                figures = measured(folder, code, (ROOT if chapel == "today" else old) / CHAPEL, runs, tactics)
                print(f"| {tactics} | {code} | {chapel} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
