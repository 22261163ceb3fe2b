"""Deriving recorded dice again."""

from turnlog.engine.history.tree import Node
from turnlog.engine.model import dice
from turnlog.events.flow import Rolled


def derived(seed: str, node: Node, round: int, roll: Rolled) -> tuple[int, ...]:
    """The faces that the seed gives for a roll."""
    place = (seed, node.fall_of(round, roll).mix, round, roll.actor, roll.purpose, roll.nth)
    return tuple(dice.face(*place, index, roll.sides) for index in range(len(roll.faces)))
