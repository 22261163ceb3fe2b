"""A table's own qualities, talents and traits, in the language of powers."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import frozen

from turnlog.events.frozen import EMPTY
from turnlog.events.marks import Count, Keyword, Range, Reckoning, TraitName
from turnlog.events.powers import Area, Outcome, Parts, Special, Uses
from turnlog.events.values import Check, Modifiers

_AS_A_POWER = (
    *("damage", "heal", "effect", "drain", "change", "push", "hides"),
    *("test", "cost", "area", "outcomes", "self_", "uses"),
)


@frozen(kw_only=True)
class Trigger(Parts):
    """A power that goes off by itself, `on` an occasion, if its `needs` come to more than 0 and it can be paid for.

    Its `modifiers` always stand, unless it is on a `test`: then they are for each test that `applies` names.
    """

    on: Literal["test", "hit", "wound", "hurt", "turn"] | None = None
    applies: TraitName = "attack"
    modifiers: Modifiers = ()
    needs: Reckoning | None = None
    test: Check | None = None
    cost: Mapping[Keyword, Count] = EMPTY
    area: Area | None = None
    outcomes: Annotated[tuple[Outcome, ...], Range(0, 20)] = ()
    self_: Parts | None = None
    uses: Uses | None = None

    def __attrs_post_init__(self) -> None:
        if self.on is None and self.as_special() != Special(needs=self.needs):
            raise ValueError("it does something, so it needs `on`: test, hit, wound, hurt or turn.")

    def as_special(self) -> Special:
        """What it does."""
        return Special(**{name: getattr(self, name) for name in _AS_A_POWER}, needs=self.needs)


@frozen(kw_only=True)
class HouseRule(Trigger):
    """A quality, talent or trait: one trigger, and perhaps `more`."""

    more: Annotated[tuple[Trigger, ...], Range(0, 10)] = ()

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        """All of them."""
        return self, *self.more
