"""Saying an error in the language that was asked for."""

from collections.abc import Iterator
from contextlib import contextmanager

from turnlog.engine import Refused, TurnlogError, find_ruleset
from turnlog.events.wording.catalogue import Catalogue, catalogue
from turnlog.events.wording.naming import with_names_isolated


def worded(error: TurnlogError, lang: str) -> str:
    """An error's sentence where its game is not known, so that either built-in one may have the words."""
    english = with_names_isolated(str(error))
    if lang == "en":
        return english
    texts = (catalogue(find_ruleset(game), lang).error(error) for game in ("d100", "pool"))
    return next((text for text in texts if text != english), english)


@contextmanager
def refusing_in(words: Catalogue) -> Iterator[None]:
    """Reword what is refused within, while the game's own words are at hand."""
    try:
        yield
    except Refused as refusal:
        refusal.args = (words.refusal(refusal),)
        raise
