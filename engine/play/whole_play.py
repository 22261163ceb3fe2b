"""The execution that commands run in. It joins the parts that are built on one: rolling, and specials."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from turnlog.engine.model.dice import Throw
from turnlog.engine.model.state import AnyCombatant
from turnlog.engine.play import rolling, specials
from turnlog.engine.play.execution import Execution
from turnlog.events.flow import Rolled
from turnlog.events.values import Special

R = TypeVar("R")


class WholePlay(Execution):
    """An execution with nothing left abstract."""

    def roll(self, roller: AnyCombatant, throw: Throw) -> Rolled:
        return rolling.roll(self, roller, throw)

    def together(self, testers: Sequence[AnyCombatant], test: Callable[[Any, AnyCombatant], R]) -> list[R]:
        return rolling.together(self, testers, test)

    def resolve(self, special: Special, label: str, user: AnyCombatant | None, targets: Iterable[AnyCombatant]) -> None:
        specials.resolve(self, special, label, user, list(targets))
