import gc
import os
import shutil
import sys
import tomllib
import uuid
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(5_000)

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
sys.path += [str(EXAMPLES / "d20"), str(EXAMPLES / "fuse"), str(EXAMPLES / "house")]


def pytest_addoption(parser):
    parser.addoption("--walk-steps", type=int, default=24, help="taps in the random walk over the pages")
    parser.addoption("--walk-seed", default="1", help="its seed")


def pytest_collection_finish():
    """Thousands of tests stay in memory, and the garbage collector need not go through them again and again."""
    gc.freeze()


def installed(example, site):
    """Give an example the entry point that its `pyproject.toml` names, as pip would, in a hundredth of the time."""
    project = tomllib.loads((EXAMPLES / example / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    record = site / f"turnlog_{example}-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\n")
    points = [f"{name} = {place}" for name, place in project["entry-points"]["turnlog.rulesets"].items()]
    (record / "entry_points.txt").write_text("\n".join(["[turnlog.rulesets]", *points]))
    sys.path.append(str(site))
    yield
    sys.path.remove(str(site))


@pytest.fixture(scope="session")
def d20(tmp_path_factory):
    """The tutorial's game, found by its name."""
    yield from installed("d20", tmp_path_factory.mktemp("d20"))


@pytest.fixture(scope="session")
def fuse(tmp_path_factory):
    """The game of initiative passes, found by its name."""
    yield from installed("fuse", tmp_path_factory.mktemp("fuse"))


@pytest.fixture(scope="session")
def house(tmp_path_factory):
    """The game that extends d100, found by its name."""
    yield from installed("house", tmp_path_factory.mktemp("house"))


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        assert not os.environ.get("TURNLOG_TEST_BROWSER"), "a browser was promised"
        pytest.skip("no Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program,
            args=["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"],
        )


@pytest.fixture(scope="session")
def server():
    url = os.environ.get("TURNLOG_TEST_POSTGRES")
    if not url:
        pytest.skip("needs a PostgreSQL server in TURNLOG_TEST_POSTGRES: run `.ci/postgres make test`")
    return url


@pytest.fixture(scope="session")
def admin(server):
    import psycopg

    with psycopg.connect(server, autocommit=True) as connection:
        yield connection


@pytest.fixture
def schema(admin):
    name = f"test_{uuid.uuid4().hex}"
    admin.execute(f"CREATE SCHEMA {name}")
    yield name
    admin.execute(f"DROP SCHEMA {name} CASCADE")


@pytest.fixture
def database(server, schema):
    """A URL whose connections see only this test's schema, and are named after it."""
    return f"{server}{'&' if '?' in server else '?'}application_name={schema}&options=-csearch_path%3D{schema}"
