"""The table: the calls that drive any screen or chat, the `turnlog` command, and in `server` the live table."""

from importlib import import_module
from typing import TYPE_CHECKING

from turnlog.events.wording.sources import add_folder
from turnlog.table.screens.menus import menu
from turnlog.table.screens.news import updates
from turnlog.table.screens.previews import preview
from turnlog.table.screens.schemas import screen_schemas
from turnlog.table.screens.shapes import (
    GroundView,
    MenuField,
    MenuOffer,
    MenuOption,
    Part,
    Preview,
    PreviewRoll,
    Reason,
    StoryDice,
    StoryEntry,
    StoryLine,
    Updates,
)
from turnlog.table.screens.situation import situation

if TYPE_CHECKING:
    from turnlog.table.chat.absence import play_for
    from turnlog.table.chat.buttons import Button, buttons, pressed
    from turnlog.table.chat.pictures import picture
    from turnlog.table.chat.story import ChatLine, sentence, story
    from turnlog.table.chat.typed_lines import read_line
    from turnlog.table.files import Unreadable
    from turnlog.table.importers import Imported, import_file
    from turnlog.table.scenes.reading import open_scene
else:

    def __getattr__(name: str) -> object:
        for module, names in _ON_DEMAND.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


# Every `turnlog` command imports this package, and Pillow and the importers are slow to load.
_ON_DEMAND = {
    "chat.absence": ("play_for",),
    "chat.buttons": ("Button", "buttons", "pressed"),
    "chat.pictures": ("picture",),
    "chat.story": ("ChatLine", "sentence", "story"),
    "chat.typed_lines": ("read_line",),
    "files": ("Unreadable",),
    "importers": ("Imported", "import_file"),
    "scenes.reading": ("open_scene",),
}

__all__ = [
    "Button",
    "ChatLine",
    "GroundView",
    "Imported",
    "MenuField",
    "MenuOffer",
    "MenuOption",
    "Part",
    "Preview",
    "PreviewRoll",
    "Reason",
    "StoryDice",
    "StoryEntry",
    "StoryLine",
    "Unreadable",
    "Updates",
    "buttons",
    "import_file",
    "menu",
    "open_scene",
    "picture",
    "play_for",
    "pressed",
    "preview",
    "read_line",
    "screen_schemas",
    "sentence",
    "situation",
    "story",
    "updates",
]

add_folder(__file__)
