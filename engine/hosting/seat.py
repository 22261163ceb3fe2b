"""A player's handle on a fight."""

from collections.abc import Callable, Mapping
from typing import Any

from turnlog.engine.history.tree import Node
from turnlog.engine.hosting.handle import Handle
from turnlog.engine.model.commands import Command
from turnlog.engine.views.snapshot import Snapshot


class Seat(Handle):
    """One player's place at the table, from `Encounter.seat`. It returns plain data only."""

    def submit(
        self,
        command: Command | Mapping[str, Any],
        *,
        expect: int | str | None = None,
        key: str | None = None,
        time: int | None = None,
        salt: str | None = None,
    ) -> dict[str, Any]:
        """Give a command for one of this player's combatants. Returns its entry as `feed` shows it."""
        return self._told(self._writer.submit(command, self._player, expect, key, time, salt))

    def subscribe(self, listener: Callable[[dict[str, Any]], object], *, inline: bool = False) -> Callable[[], None]:
        """Call `listener` with each new entry as `feed` shows it. Returns the function that ends this."""
        return self._listen(listener, self._told, inline)

    def _told(self, node: Node) -> dict[str, Any]:
        return Snapshot(self._journal, node, self._player).told()
