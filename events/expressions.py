"""Formulas such as `1d10+2*pr` and `min(successes, target.blood)`, read into trees. They are never run as code."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

MAX_LENGTH, MAX_NESTING, MOST_DICE = 100, 8, 99
FUNCTIONS = ("min", "max")

_TOKEN = re.compile(r"d[0-9]+(?!\w)|[0-9]+|[^\W\d]\w*(?:\.[^\W\d]\w*)?|\S")
_SIGNS = str.maketrans({"−": "-", "×": "*", "÷": "/"})


class Node(NamedTuple):
    """A `number`, a `name`, so many `dice` of `value` sides, an operator or a function, with its own `text`."""

    kind: str
    text: str
    value: int = 0
    parts: "tuple[Node, ...]" = ()

    def names(self) -> Iterator[str]:
        """The names in it."""
        yield from [self.text] if self.kind == "name" else (name for part in self.parts for name in part.names())

    @property
    def has_dice(self) -> bool:
        """Whether it takes a roll to work out."""
        return self.kind == "dice" or any(part.has_dice for part in self.parts)

    def addends(self, sign: int = 1) -> "Iterator[tuple[int, Node]]":
        """What it is the sum of, each with its sign."""
        if self.kind in "+-":
            yield from self.parts[0].addends(sign)
            yield from self.parts[1].addends(sign if self.kind == "+" else -sign)
        else:
            yield sign, self


@lru_cache(maxsize=1_024)
def expression(text: str) -> Node:
    """Raises ValueError for anything that is no formula, or is past the limits."""
    if len(text) > MAX_LENGTH:
        raise ValueError(text)
    reader = _Reader(_TOKEN.findall(text.lower().translate(_SIGNS)))
    node = reader.sum(0)
    if reader.ahead:
        raise ValueError(text)
    return node


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens, self._place = tokens, 0

    @property
    def ahead(self) -> str:
        return self._tokens[self._place] if self._place < len(self._tokens) else ""

    def sum(self, depth: int) -> Node:
        start = self._place
        node = Node("number", "0") if self.ahead in ("+", "-") else self._product(depth)
        while self.ahead in ("+", "-"):
            node = self._node(self._take(), start, node, self._product(depth))
        return node

    def _product(self, depth: int) -> Node:
        start, node = self._place, self._dice(depth)
        while self.ahead in ("*", "/"):
            node = self._node(self._take(), start, node, self._dice(depth))
        return node

    def _dice(self, depth: int) -> Node:
        start = self._place
        count = Node("number", "1", 1) if _is_a_die(self.ahead) else self._atom(depth)
        if not _is_a_die(self.ahead):
            return count
        sides = int(self._take()[1:])
        if not 2 <= sides <= 999 or count.value > MOST_DICE:
            raise ValueError(sides)
        return self._node("dice", start, count)._replace(value=sides)

    def _atom(self, depth: int) -> Node:
        start, token = self._place, self._take()
        if token.isascii() and token.isdecimal() and len(token) <= 6:
            return Node("number", token, int(token))
        if depth < MAX_NESTING and token == "(":
            inner = self.sum(depth + 1)
            self._take(")")
            return inner
        if depth < MAX_NESTING and token in FUNCTIONS:
            self._take("(")
            parts = [self.sum(depth + 1)]
            while self._take(",", ")") == ",":
                parts.append(self.sum(depth + 1))
            return self._node(token, start, *parts)
        if token[:1].isalpha() and token not in FUNCTIONS:
            return Node("name", token)
        raise ValueError(token)

    def _take(self, *wanted: str) -> str:
        token = self.ahead
        if not token or (wanted and token not in wanted):
            raise ValueError(token)
        self._place += 1
        return token

    def _node(self, kind: str, start: int, *parts: Node) -> Node:
        return Node(kind, "".join(self._tokens[start : self._place]), 0, parts)


def _is_a_die(token: str) -> bool:
    return token[:1] == "d" and token[1:].isascii() and token[1:].isdecimal()
