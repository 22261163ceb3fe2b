"""Asking the players' devices for a salt, once a command is fixed and before its dice fall."""

import logging
import threading
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import Annotated, Any

from turnlog.events.codec import Codec
from turnlog.events.errors import quoted
from turnlog.events.intake import plain
from turnlog.events.marks import Name, Range

Salt = Annotated[str, Range(1, 1_000)]
_CODEC = Codec()


def _checked(value: object, kind: Any, name: str) -> str:
    text: str = _CODEC.load(plain(value, name), kind, name)
    return text


class Witnesses:
    """The players who salt one fight's other commands. It is safe across threads.

    `show(hash, players)` sends them a hash. It is called under the fight's lock, so it must neither wait nor write.
    `missed(players)` hears of those who let `patience` seconds pass, and who now count as asleep.
    """

    PATIENCE = 0.3

    def __init__(
        self,
        show: Callable[[str, list[str]], object],
        missed: Callable[[list[str]], object] | None = None,
        *,
        patience: float | None = None,
    ) -> None:
        if not isinstance(patience, int | float | None):  # or the mistake would show only at the next roll
            raise TypeError(f"`patience` is a number of seconds or None, not {quoted(patience)}.")
        self._patience = patience
        self._show, self._missed = show, missed
        self._until: dict[str, float] = {}
        self._answers: dict[str, tuple[str, str] | None] = {}  # by the hashes that are being shown
        self._changed = threading.Condition()

    def wake(self, player: str, seconds: float = inf) -> None:
        """Ask that player from now on, or for so long."""
        with self._changed:
            self._until[_checked(player, Name, "player")] = monotonic() + seconds

    def sleep(self, player: str) -> None:
        """Stop asking that player."""
        with self._changed:
            self._until.pop(player, None)
            self._changed.notify_all()

    def awake(self) -> list[str]:
        """The players who would be asked now."""
        with self._changed:
            return [player for player, until in self._until.items() if until > monotonic()]

    def give(self, player: str, hash: str, salt: str) -> bool:
        """Answer a hash with a player's salt. Says whether it was the first, and in time."""
        answer, hash = (_checked(player, Name, "player"), _checked(salt, Salt, "salt")), _checked(hash, Salt, "hash")
        with self._changed:
            if is_first := hash in self._answers and self._answers[hash] is None:
                self._answers[hash] = answer
                self._changed.notify_all()
            return is_first

    def ask(self, hash: str) -> tuple[str, str] | None:
        """Show a hash, and return the player and the salt of the first answer. The fight calls this."""
        deadline, asked = monotonic() + (self._patience or self.PATIENCE), self.awake()
        with self._changed:
            self._answers[hash] = None
        _never_failing(self._show, hash, asked)
        with self._changed:
            self._changed.wait_for(
                lambda: self._answers[hash] or self._until.keys().isdisjoint(asked), deadline - monotonic()
            )
            answer = self._answers.pop(hash)
            silent = [] if answer else [player for player in asked if self._until.pop(player, None)]
        if silent and self._missed:
            _never_failing(self._missed, silent)
        return answer


def _never_failing(call: Callable[..., object], *arguments: object) -> None:
    try:
        call(*arguments)
    except Exception:  # the command lands all the same
        logging.getLogger("turnlog").exception("The witnesses could not be reached")
