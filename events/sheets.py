"""What every game's sheet and status begin with."""

from collections.abc import Mapping
from typing import Self

from attrs import frozen

from turnlog.events.bodies import Degrees, Post
from turnlog.events.frozen import EMPTY, replace
from turnlog.events.marks import (
    Audience,
    Count,
    Cover,
    Name,
    Point,
    Signed,
    fields_of,
    marked,
)
from turnlog.events.powers import Special
from turnlog.events.values import Modifiers


@frozen(kw_only=True)
class Sheet:
    """What rarely changes about a combatant. Each ruleset adds its own fields."""

    modifiers: Modifiers = ()
    specials: Mapping[Name, Special] = EMPTY


@frozen(kw_only=True, slots=False)
class Status:
    """What a fight wears down. Each ruleset adds its own counters."""

    damage: Count = 0

    def with_damage(self, damage: int, kind: str | None = None) -> Self:
        """This status with that much damage in all. The fold calls it, so it holds bookkeeping and no rule."""
        return replace(self, damage=damage)

    def refreshed(self) -> Self:
        """This status without what lasts only a round. The fold calls it as each round opens."""
        return self


@frozen
class Standing:
    """What a ruling can set in every game, beside the ruleset's counters."""

    at: Point | None = None
    initiative: Signed | None = None
    cover: Cover = 0
    hidden: bool = False
    facing: Degrees | None = None
    aboard: Name | None = None
    seat: Post | None = None


def counters(status: type[Status]) -> list[str]:
    """The fields of a status that its side can see and that a ruling can change."""
    private = marked(status, Audience.OWNER)
    return [name for name in fields_of(status) if name not in private]
