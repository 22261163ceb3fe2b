"""The scenes that a fight can start from: saved ones, the files in the campaign's folder, and the examples."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import turnlog.replays
from turnlog.events.errors import quoted
from turnlog.table.campaign.blueprints import Layout, layout_data, loaded
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.denials import Denied
from turnlog.table.campaign.pictures import keep, placed
from turnlog.table.files import read_text
from turnlog.table.importers import ImportedMap
from turnlog.table.scenes.reading import Scene, Settings, scene_of

_EXAMPLES = Path(turnlog.replays.__file__).with_name("examples")


class SceneSource(NamedTuple):
    """A scene's file, or else its text."""

    title: str
    path: Path | None
    text: str = ""
    layout: Layout = Layout()
    is_saved: bool = False

    def read(self) -> str:
        """Its TOML."""
        return read_text(self.path) if self.path else self.text

    def scene(self, settings: Settings) -> Scene:
        """Its fight, in setup."""
        return scene_of(self.read(), self.title, self.path.parent if self.path else None, settings)


def backdrop_of(campaign: Campaign, source: SceneSource, maps: list[ImportedMap]) -> dict[str, Any] | None:
    """That of the first of the `maps` that a scene's file showed, whose picture is then kept; or a saved scene's."""
    if maps and maps[0].picture:
        return placed(keep(campaign, maps[0].picture)[0], maps[0].cm)
    return layout_data(source.layout).get("backdrop")


def scene_sources(campaign: Campaign) -> Iterator[tuple[str, SceneSource]]:
    """All of them, by id."""
    for name, text in campaign.shelf("scenes").items():
        layout = loaded(campaign.shelf("layouts").get(name, {}), Layout)
        yield f"saved:{name}", SceneSource(name, None, text, layout, is_saved=True)
    for shelf, folder in (("file", campaign.folder), ("example", _EXAMPLES)):
        for path in scene_files(folder):
            title = " ".join(path.stem.replace("_", " ").replace("-", " ").split())[:100] or "scene"
            yield f"{shelf}:{path.name}", SceneSource(title[:1].upper() + title[1:], path)


def scene_files(folder: Path) -> list[Path]:
    """Those that lie in a folder."""
    return sorted(each for each in folder.iterdir() if each.suffix.lower() == ".toml" and each.is_file())


def source_of(campaign: Campaign, id: str) -> SceneSource:
    """The scene that is listed under that id."""
    if source := dict(scene_sources(campaign)).get(id):
        return source
    raise Denied("no_such_scene", name=quoted(id))
