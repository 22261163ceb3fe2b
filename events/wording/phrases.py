"""English text that remembers how it was made, so that whoever shows it can say it in another language."""

import errno
from typing import Any, Self

from turnlog.events.wording.messages import Catalogue, Wordable, loaded


class Phrase(str, Wordable):
    """The message `id` in English. A value may be another phrase, or an error."""

    id: str
    values: dict[str, Any]

    def __new__(cls, id: str, /, **values: Any) -> Self:
        phrase = super().__new__(cls, loaded(None, "en").filled(id, values) or id)
        phrase.id, phrase.values = id, values
        return phrase

    def worded(self, words: Catalogue) -> str:
        return (words.lang != "en" and words.filled(self.id, self.values)) or str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str(self)), vars(self)


def fault_of(error: Exception) -> Phrase:
    """What the operating system or a database says went wrong. The usual faults are known by their names."""
    name = errno.errorcode.get(getattr(error, "errno", None) or 0) or getattr(error, "sqlite_errorname", "")
    return Phrase("error-fault", text=getattr(error, "strerror", None) or str(error), name=name)


def failed(place: object, verb: str, fault: str) -> Phrase:
    """That a file or a store cannot be `read`, or `written`, and why."""
    return Phrase("error-failed", place=str(place), verb=verb, fault=fault)
