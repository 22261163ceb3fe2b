"""What reaches the disk, and who can read it."""

import errno
import os
import sys
from types import SimpleNamespace

import pytest

from turnlog.engine import Encounter, StoreError
from turnlog.events.stores import disk

NOTE = {"do": "note", "text": "hello"}


@pytest.mark.parametrize(
    ("fault", "expected"), [(None, ["full"]), (errno.ENOTSUP, ["full", "plain"]), (errno.EIO, ["full"])]
)
def test_on_macos_an_entry_is_flushed_from_the_drives_cache(tmp_path, monkeypatch, fault, expected):
    def fcntl(descriptor, command):
        syncs.append(command)
        if fault:
            raise OSError(fault, os.strerror(fault))

    fight, syncs = Encounter.create("pool", store=tmp_path / "a.jsonl"), []
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda _: syncs.append("plain"))
    if fault == errno.EIO:
        with pytest.raises(StoreError):
            fight.submit(NOTE)
    else:
        fight.submit(NOTE)
    assert syncs == expected


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
@pytest.mark.parametrize("place", ["{}/a.jsonl", "sqlite:///{}/a.db#a"])
def test_a_new_log_is_its_owners_alone(tmp_path, place):
    with Encounter.create("pool", store=place.format(tmp_path)):
        assert {each.stat().st_mode & 0o777 for each in tmp_path.iterdir() if each.stat().st_size} == {0o600}
