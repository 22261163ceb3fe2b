"""Every program that the docs of a release show still runs, and every name that they show is still there.

Each archive in `docs/` is made once, from a release's commit, and never again:

    git archive COMMIT README.md 'docs/*.md' docs/examples replays/examples | xz >tests/release/docs/VERSION.tar.xz
"""

import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from support.scenes import ROOT

RELEASES = sorted(Path(__file__).with_name("docs").glob("*.tar.xz"))


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name.removesuffix(".tar.xz"))
def test_what_a_releases_docs_show_still_runs(release, tmp_path):
    with tarfile.open(release) as archive:
        archive.extractall(tmp_path, filter="data")
    # Its plug-ins have the names of today's, so it is followed in a process of its own.
    program = [sys.executable, "-m", "support.following", tmp_path, release.name.removesuffix(".tar.xz")]
    paths = os.pathsep.join(filter(None, [str(ROOT / "tests"), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(program, env=os.environ | {"PYTHONPATH": paths}, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
