"""Numbers, lists and dice, as books, spreadsheets and other tools write them."""

import ast
import math
import operator
import re
from collections.abc import Callable, Container, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from turnlog.events.marks import MAX_NAME
from turnlog.events.names import folded

Data = dict[str, Any]

DICE = r"(?<![^\W\d])[0-9]{0,2}[dk][0-9]{1,3}"  # Polish writes 1k10

_DASHES = str.maketrans("−–—‑", "----")
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
_NOTHING = ("none", "aucun", "aucune", "brak")
_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def plain_dashes(text: str) -> str:
    """With a hyphen for each dash and minus sign."""
    return text.translate(_DASHES)


def is_blank(cell: str) -> bool:
    """Whether it is one of the ways to write nothing."""
    return plain_dashes(cell).strip("- ").lower() in ("", "n/a")


def whole(cell: str) -> int | None:
    """The whole number in `35`, `35,0`, `3.5E+01`, `35%`, `1 000`, `11+1`, `10th` or `●●●○○`."""
    text = re.sub(r"(?<=[0-9])[ '](?=[0-9]{3}\b)", "", plain_dashes(cell).translate(_WIDE_DIGITS).strip())
    if re.fullmatch(r"[●•⚫][●•⚫ ]*[○◦⚪oO ]*|[○◦⚪ ]+", text):
        return sum(text.count(dot) for dot in "●•⚫")
    if found := re.fullmatch(r"(?i)([+-]?) ?([0-9]{1,9})(?:[.,]0{1,2}|[.,]0{4,}| ?%|st|nd|rd|th|e|ème|\.)?", text):
        return int(found[1] + found[2])
    if re.fullmatch(r"(?i)[+-]?[0-9](?:[.,][0-9]{1,16})?e[+-]?[0-9]{1,2}", text):
        value = Decimal(text.replace(",", "."))
        return int(value) if value == int(value) else None
    found = re.fullmatch(r"([0-9]{1,6}) ?\+ ?([0-9]{1,6})", text)
    return int(found[1]) + int(found[2]) if found else None


def metres(cell: str) -> int | None:
    """The same, perhaps with a unit."""
    found = re.fullmatch(r"(?is)(.*?) ?(km|m\.?|met(?:re|er)s?|mètres?|metr(?:y|ów))?", cell)
    value = whole(found[1]) if found else None
    return value * 1_000 if found and value and (found[2] or "").lower() == "km" else value


def listed(text: str) -> list[str]:
    """The items of a list, which commas, semicolons or line breaks part, except inside brackets."""
    items, depth, start = [], 0, 0
    for mark in re.finditer(r"[()\[\],;\n]", text):
        if mark[0] in "()[]":
            depth = max(0, depth + (1 if mark[0] in "([" else -1))
        elif not depth:
            items.append(text[start : mark.start()])
            start = mark.end()
    tidy = (" ".join(item.split()).rstrip(". ") for item in (*items, text[start:]))
    return [item for item in tidy if not is_blank(item) and folded(item) not in _NOTHING]


def worked_out(text: str, symbols: Mapping[str, int]) -> str | None:
    """A formula as plain dice, or a number: with a `pr` of 3, `1d10+(2*PR)` is `1d10+6`. Fractions round up."""
    text = "".join(plain_dashes(text).lower().split())
    if not 0 < len(text) <= 200:
        return None
    names = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True))) or "$^"
    text = re.sub(names, lambda found: f"({symbols[found[0]]})", text)
    text = re.sub(r"[x×]|(?<=[0-9])(?=\()", "*", text)
    dice = re.match(rf"({DICE})(?:[+-]|$)", text)
    rest = "0" + text[dice.end(1) :] if dice else text
    if not re.fullmatch(r"[0-9+*/()-]+", rest):
        return None
    try:
        plus = math.ceil(_value(ast.parse(rest, mode="eval").body))
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None
    if abs(plus) > 1_000_000:
        return None
    return f"{dice[1].replace('k', 'd')}{f'{plus:+}' if plus else ''}" if dice else str(plus)


def _value(node: ast.expr) -> Fraction:
    if isinstance(node, ast.Constant) and type(node.value) is int:
        return Fraction(node.value)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.UAdd | ast.USub):
        return _value(node.operand) * (-1 if isinstance(node.op, ast.USub) else 1)
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        return _OPERATORS[type(node.op)](_value(node.left), _value(node.right))
    raise ValueError(node)


def unique(name: str, taken: Container[str]) -> str:
    """A name for one more weapon or power: the second `Knife` is `Knife 2`."""
    name = name[: MAX_NAME - 10].strip() or "unnamed"
    candidate, count = name, 1
    while candidate in taken:
        count += 1
        candidate = f"{name} {count}"
    return candidate


def weapons_of(sheet: Data) -> dict[str, Data]:
    """The weapons of a sheet that has yet to be checked. What is malformed is left for the rules to refuse."""
    weapons = sheet.get("weapons")
    return {name: each for name, each in weapons.items() if isinstance(each, dict)} if isinstance(weapons, dict) else {}


def synonyms(**words: str) -> dict[str, str]:
    """A table from each folded word, and each key itself, to its key. Words are parted by commas."""
    return {folded(word): key for key, given in words.items() for word in (key, *given.split(",")) if word}
