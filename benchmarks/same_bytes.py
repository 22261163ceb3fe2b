"""`same_bytes.py PYTHON...`: the example scripts must give the same logs on each Python, hash seed and locale."""

import os
import subprocess
import sys
from hashlib import sha256
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
SCRIPTS = sorted((ROOT / "replays" / "examples").glob("*.txt"))


def digests(python, folder):
    subprocess.run([python, "-m", "venv", folder], check=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", ROOT], check=True)
    for hash_seed, locale in product("012", ("C", "C.UTF-8", "tr_TR.UTF-8")):
        env = os.environ | {
            "PYTHONHASHSEED": hash_seed,
            "LC_ALL": locale,
            "PYTHONUTF8": "0",
            "PYTHONCOERCECLOCALE": "0",
        }
        logs = [folder / f"{script.stem}-{hash_seed}-{locale}.jsonl" for script in SCRIPTS]
        for script, log in zip(SCRIPTS, logs, strict=True):
            subprocess.run([programs / "turnlog", "run", script, "-o", log], env=env, check=True, capture_output=True)
        yield sha256(b"".join(log.read_bytes() for log in logs)).hexdigest()


if __name__ == "__main__":
    found = []
    for python in sys.argv[1:]:
        with TemporaryDirectory() as folder:
            found += digests(python, Path(folder))
    print(f"{len(SCRIPTS)} scripts in {len(found)} settings gave {len(set(found))} result(s) in all.")
    sys.exit(len(set(found)) != 1)
