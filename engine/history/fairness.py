"""Deriving recorded dice again."""

from collections.abc import Iterator

from turnlog.engine.history.tree import Node
from turnlog.engine.model import dice
from turnlog.events.flow import Rolled, RoundStarted


def rolls_in(node: Node) -> Iterator[tuple[int, Rolled]]:
    """An entry's rolls, each with the round in which it was made."""
    round = (node.parent or node).state.round
    for event in node.entry.events:
        if isinstance(event, RoundStarted):
            round = event.round
        elif isinstance(event, Rolled):
            yield round, event


def derived(seed: str, node: Node, round: int, roll: Rolled) -> tuple[int, ...]:
    """The faces that the seed gives for a roll."""
    place = (seed, node.cuts_used, round, roll.actor, roll.purpose, roll.nth)
    return tuple(dice.face(*place, index, roll.sides) for index in range(len(roll.faces)))
