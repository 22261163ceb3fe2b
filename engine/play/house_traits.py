"""A quality, talent or trait that a table adds to a game, in Python."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from attrs import frozen

from turnlog.engine.model.state import Combatant, S, T
from turnlog.engine.play.context import Play
from turnlog.events.values import Modifier


@frozen(kw_only=True)
class Occasion(Generic[S, T]):
    """What a trait is told: its `bearer`, the `other` party to any attack, and the number after its name, or else 1.

    `dealt` is the damage that has just got through, and `tags` name the test that is about to be made.
    """

    play: Play[S, T, Any]
    bearer: Combatant[S, T]
    other: Combatant[S, T] | None
    rating: int
    dealt: int = 0
    tags: Sequence[str] = ()


class HouseTrait(Generic[S, T]):
    """List a subclass among a game's `house_traits`. A sheet bears it by its `name`, and so does a weapon in use."""

    name: ClassVar[str]

    def modifiers(self, occasion: Occasion[S, T]) -> Sequence[Modifier]:
        """What it adds to their rolls. It is asked often, and may change nothing."""
        return ()

    def on_test(self, occasion: Occasion[S, T]) -> None:
        """Before any test of theirs."""

    def on_hit(self, occasion: Occasion[S, T]) -> None:
        """When an attack of theirs has landed on the `other`, whether or not it has hurt."""

    def on_wound(self, occasion: Occasion[S, T]) -> None:
        """When it has `dealt` damage."""

    def on_hurt(self, occasion: Occasion[S, T]) -> None:
        """When they have been `dealt` damage, by the `other` or by nobody, and are still up."""

    def on_turn(self, occasion: Occasion[S, T]) -> None:
        """As their turn begins."""
