"""Asking for a catalogue, and for an error's sentence, in a language that a user named."""

from turnlog.events.errors import Refused, TurnlogError, quoted
from turnlog.events.wording import sources
from turnlog.events.wording.messages import Catalogue, loaded
from turnlog.events.wording.sources import LANGUAGES, Game

__all__ = ["Catalogue", "catalogue", "own_words", "worded"]


def catalogue(game: Game | None, lang: str) -> Catalogue:
    """The wording of a game in `en`, `fr` or `pl`."""
    if lang not in LANGUAGES:
        raise Refused("unknown_language", name=quoted(lang), choices=", ".join(LANGUAGES))
    return loaded(game, lang)


def own_words(lang: str) -> Catalogue:
    """turnlog's own wording, for where no game is known."""
    return catalogue(None, lang)


def worded(error: TurnlogError, lang: str) -> str:
    """An error's sentence where its game is not known. The games in use are asked, the latest first."""
    games = [catalogue(game, lang) for game in reversed(list(sources.games.values()))]
    knowing = (words for words in games if not isinstance(error, Refused) or words.knows(error.message_id))
    return (next(knowing, None) or own_words(lang)).error(error)
