"""A whole campaign as one file, made during play, whatever it is kept in."""

import re
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path
from stat import S_IFREG
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from turnlog.engine import TurnlogError
from turnlog.events.stores.disk import PRIVATE
from turnlog.events.stores.places import LEDGER
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.galleries import FOLDER
from turnlog.table.campaign.pictures import in_use
from turnlog.table.campaign.scene_sources import scene_files
from turnlog.table.campaign.storage import file_name
from turnlog.table.files import read_text


def backup(campaign: Campaign) -> bytes:
    """A zip of a folder that `turnlog serve` opens."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in _files(campaign):
            entry = ZipInfo(f"campaign/{name}", time.localtime()[:6])
            entry.external_attr = (S_IFREG | PRIVATE) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()


def _files(campaign: Campaign) -> Iterator[tuple[str, bytes]]:
    def log(name: str) -> tuple[str, bytes]:
        with closing(campaign.storage.store(name)) as store:
            return file_name(name), b"".join(line + b"\n" for line in store.read())

    yield log(LEDGER)  # first, so that it names no fight that the rest lacks
    yield from map(log, campaign.ledger.refresh().fights)
    for id in sorted(in_use(campaign)):
        if content := campaign.storage.gallery.get(id):
            yield f"{FOLDER}/{id}", content
    folder = campaign.folder.resolve()
    for path in sorted({each for scene in scene_files(folder) for each in (scene, *_named_in(scene))}):
        yield path.relative_to(folder).as_posix(), path.read_bytes()


def _named_in(scene: Path) -> Iterator[Path]:
    """The rosters, sheets and maps in its folder that a scene names, even one that has a mistake in it."""
    with suppress(TurnlogError):
        for _, text in re.findall(r"""(["'])((?:(?!\1).){1,200}?\.\w{2,6})\1""", read_text(scene)):
            with suppress(OSError, ValueError):
                if (path := (scene.parent / text).resolve()).is_relative_to(scene.parent) and path.is_file():
                    yield path
