"""The table: the calls that drive any screen, the `turnlog` command, and in `server` the live table."""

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

__all__ = [
    "GroundView",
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
    "Updates",
    "menu",
    "preview",
    "screen_schemas",
    "situation",
    "updates",
]

add_folder(__file__)
