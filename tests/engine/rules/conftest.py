import pytest

from support import d100, pool


@pytest.fixture(params=[1, 3])
def either_revision(request, monkeypatch):
    for game in (d100, pool):
        monkeypatch.setattr(game, "REVISION", request.param)
    return request.param


@pytest.fixture
def first_revision(monkeypatch):
    for game in (d100, pool):
        monkeypatch.setattr(game, "REVISION", 1)
