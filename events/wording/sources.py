"""Where messages come from: the folders of turnlog's own packages, and the games that are in use."""

from collections.abc import Hashable
from pathlib import Path
from typing import Protocol

LANGUAGES = ("en", "fr", "pl")


class Game(Hashable, Protocol):
    """What the wording needs of a ruleset."""

    def wording(self, lang: str) -> str:
        """Its Fluent messages in a language."""


folders = [Path(__file__).parent]
games: dict[str, Game] = {}


def add_folder(module_file: str) -> None:
    """Take in the folder `wording` beside a module. A package calls it as it is imported."""
    folders.append(Path(module_file).with_name("wording"))


def add_game(name: str, game: Game) -> None:
    """Let a game word its refusals even where nobody says which game they came from. The latest is asked first."""
    games.pop(name, None)
    games[name] = game


def messages_in(folder: Path, lang: str) -> str:
    """The text of the files `LANG.ftl` and `*.LANG.ftl` in a folder."""
    paths = [*folder.glob(f"{lang}.ftl"), *sorted(folder.glob(f"*.{lang}.ftl"))]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
