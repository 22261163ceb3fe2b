import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def d20(tmp_path_factory):
    """The tutorial's game, installed by pip so that it is found by its entry point alone."""
    folder = tmp_path_factory.mktemp("d20")
    shutil.copytree(Path(__file__).parents[1] / "docs" / "examples" / "d20", folder / "source")
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site", folder / "source"]
    subprocess.run(install, check=True, capture_output=True)
    sys.path.append(str(folder / "site"))
    yield
    sys.path.remove(str(folder / "site"))
