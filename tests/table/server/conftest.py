import pytest

from support.screens import Screen
from support.serving import InThread
from turnlog.engine.history import shuffling


@pytest.fixture
def table(tmp_path):
    with InThread(tmp_path / "campaign") as served:
        yield served


@pytest.fixture
def salts(monkeypatch):
    """Phones give random salts, whenever they happen to be awake. These count for nothing, so the seed decides."""
    monkeypatch.setattr(shuffling, "after_salt", lambda mix, salt: mix)


@pytest.fixture
def screen(browser, salts):
    """Opens a device on a table. None of them may meet a script error, or ask anything of another host."""
    screens = []

    def opened(served, token, device, **settings):
        screens.append(Screen(browser, f"{served.url}#{token}", device, **settings))
        return screens[-1]

    yield opened
    for each in screens:
        each.context.close()
    assert [trouble for each in screens for trouble in each.trouble] == []
