"""Everything that turnlog raises, and the wording that refusals share."""

from collections.abc import Iterable
from copy import copy
from typing import Any, ClassVar

from turnlog.events.wording import sources
from turnlog.events.wording.messages import Catalogue, Wordable, loaded
from turnlog.events.wording.phrases import Phrase


class TurnlogError(Exception, Wordable):
    """The base of every error that turnlog raises on purpose. `code` is stable, and the sentence is for people."""

    code: str = "error"

    def worded(self, words: Catalogue) -> str:
        return str(words.translated(self.args[0]) if len(self.args) == 1 else self)


class Refused(TurnlogError):
    """A command, option or sheet is malformed or illegal. Nothing was changed.

    Its sentence is the wording's `refused-CODE`, or `refused-CODE-CASE`, filled in with the `details`. A ruleset may
    give the English as `message`, a template that names any details in braces.
    """

    kind: ClassVar[str] = "refused"

    def __init__(self, code: str, message: Any = None, **details: Any) -> None:
        super().__init__(code)
        self.code, self.details = code, details
        self._english: str | None = message.format_map(details) if message and details else message

    def __str__(self) -> str:
        if self._english is not None:
            return self._placed(self._english, loaded(None, "en")) if "place" in self.details else self._english
        catalogues = (loaded(game, "en") for game in (None, *reversed(list(sources.games.values()))))
        return next(filter(None, map(self._sentence, catalogues)), self.message_id)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.code!r}, {str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code,), vars(self)

    @property
    def message_id(self) -> str:
        """The name of its message in the wording."""
        return f"{self.kind}-{self.code}" + (f"-{self.details['case']}" if "case" in self.details else "")

    def worded(self, words: Catalogue) -> str:
        as_given = self._english is not None and words.lang == "en" and not words.is_the_games(self.message_id)
        return (not as_given and self._sentence(words)) or str(self)

    def at(self, place: str) -> "Refused":
        """The same refusal, saying where in a file it arose. The detail `place` stands before its sentence."""
        placed, within = copy(self), self.details.get("place")
        placed.details = self.details | {
            "place": Phrase("place-within", outer=place, inner=within) if within else place
        }
        return placed

    def _sentence(self, words: Catalogue) -> str | None:
        text, hint = words.filled(self.message_id, self.details), self.details.get("hint", "")
        if text and (isinstance(hint, Phrase) or words.lang == "en"):
            text += str(words.translated(hint))
        return text and self._placed(text, words)

    def _placed(self, text: str, words: Catalogue) -> str:
        place = self.details.get("place")
        return text if place is None else words.say("refusal-at", place=words.translated(place), refusal=text)


class Unwise(Refused):
    """What a preview warns of: it is legal, and probably not meant."""

    kind = "warning"


class Conflict(TurnlogError):
    """The log has moved on since the caller last saw it. Nothing was changed."""

    code = "conflict"


class CorruptLog(TurnlogError):
    """The log is damaged, or was edited, at entry `seq`."""

    code = "corrupt_log"

    def __init__(self, seq: int, message: str) -> None:
        super().__init__(message)
        self.seq = seq

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.seq, *self.args)


class UnsupportedVersion(TurnlogError):
    """The log needs a newer turnlog, or a ruleset that is not installed."""

    code = "unsupported_version"


class StoreError(TurnlogError):
    """The store could not be found, read or written."""

    code = "store_error"


class FightExists(StoreError):
    """There is already a fight in the place where one was to be made."""

    code = "fight_exists"


class NoSuchFight(StoreError):
    """There is no fight in that place, or it has been deleted."""

    code = "no_such_fight"


def quoted(value: object) -> str:
    """Show a caller's value in a message: short, and with control characters escaped."""
    try:
        text = repr(value[:80] if isinstance(value, str) else value)
    except (ValueError, RecursionError):  # Python refuses to write out a number of thousands of digits
        return "(too large to show)"
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(word: object, known: Iterable[str]) -> str:
    """Point to the nearest known name, or list a few. Starts with a space, or is empty."""
    from difflib import get_close_matches  # only refusals pay for this import

    names = {name.casefold(): name for name in known}
    if close := get_close_matches(str(word)[:100].casefold(), names, n=1):
        return Phrase("hint-nearest", name=quoted(names[close[0]]))
    shown = list(names.values())
    return Phrase("hint-choices", names=", ".join(shown[:12]) + (", ..." if shown[12:] else ".")) if shown else ""
