"""Dice on a line: faces, and rolls that were counted by hand."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from turnlog.engine import Refused
from turnlog.events.errors import quoted
from turnlog.events.marks import Mark, fields_of, unwrap
from turnlog.table.language.values import Data
from turnlog.table.language.words import Item

Dice = list[list[int]]

_COUNT = re.compile(r"([0-9]{1,4}) ?(?:s|succ[eè]s\w*|sukces\w*)|successes=([0-9]{1,4})|botch|[eé]chec critique|pech")


def is_face(item: Item) -> bool:
    """Whether it is the face of a die, or several with commas."""
    return item.word.isascii() and all(part.isdigit() and len(part) < 5 for part in item.word.split(","))


def counted(items: Sequence[Item], is_roll: Callable[[Item], bool]) -> Data | None:
    """A roll that was counted by hand: `3s`, `3 successes`, `successes=3` or `botch`, perhaps after `roll`."""
    items = items[1:] if items and is_roll(items[0]) else items
    found = _COUNT.fullmatch(" ".join(item.source for item in items).lower())
    return found and ({"successes": int(found[1] or found[2])} if found[1] or found[2] else {"botch": True})


def grouped(items: Sequence[Item]) -> Dice:
    """Faces, in the groups that commas make."""
    dice: Dice = [[]]
    for item in items:
        if not is_face(item):
            raise Refused("syntax", given=quoted(item.source), case="face")
        dice[-1] += [int(part) for part in item.word.split(",")]
        dice += [[]] if item.pause else []
    return [group for group in dice if group]


def before_dice(items: list[Item], action: type | None, is_roll: Callable[[Item], bool]) -> tuple[list[Item], Dice]:
    """Dice follow `roll`. After an action they may also just end the line, unless one number is its own argument."""
    for place, item in enumerate(items):
        if is_roll(item) and all(map(is_face, items[place + 1 :])):
            return items[:place], grouped(items[place + 1 :])
    place = len(items)
    while action and place and items[place - 1].word.isdigit():
        place -= 1
    marks: list[Any] = [
        mark for field in (fields_of(action).values() if action else ()) for mark in unwrap(field.type)[1]
    ]
    if len(items) - place == 1 and Mark.BARE in marks:
        place += 1
    return items[:place], grouped(items[place:])
