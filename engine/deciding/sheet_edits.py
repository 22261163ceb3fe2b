"""What rulings and joining share: checking cover, and setting counters from data."""

from typing import Any

from turnlog.engine.play.binding import Binding
from turnlog.events.errors import Refused
from turnlog.events.sheets import Status


def counter_values(game: Binding, status: Status) -> dict[str, Any]:
    """All of a status's counters as data, defaults included."""
    return {name: game.codec.dump(getattr(status, name)) for name in game.counters}


def with_counters(game: Binding, status: Status, values: dict[str, Any], subject: str) -> Status:
    """A status with these counters in place of its own."""
    rest = {key: value for key, value in game.codec.dump(status).items() if key not in game.counters}
    return game.codec.load(rest | values, Status, subject)


def check_cover(game: Binding, cover: int) -> None:
    """Refuse more cover than the game has."""
    if cover > (most := game.rules.most_cover):
        raise Refused("limit", most=most, cover=cover, case="cover")
