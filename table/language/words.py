"""Cutting a line into words, `key=value` pairs and groups in parentheses."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from turnlog.engine import Refused
from turnlog.events.errors import quoted
from turnlog.events.marks import MAX_DEPTH, MAX_TEXT, MAX_VALUES

_QUOTED = r""""(?:[^"\\]|\\.)*"|[“„”][^“”"]*[”“"]|«[^»]*»|['‘’][^'‘’]*['’](?![^\s,;)\]])"""
_TOKEN = re.compile(
    rf"""(?P<space>\s+) | (?P<comment>\#.*) | (?P<open>[(\[]) | (?P<close>[)\]]) | (?P<comma>[,;])
    | (?P<key>(?:{_QUOTED}|[^\s()\[\]=,;"“„«]+)\s{{0,9}}=) | (?P<quoted>{_QUOTED})
    | (?P<word>(?:[^\s()\[\],;"“„«]|,(?=[^\s,;()\[\]"“„«]))+)""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,16}")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "œ": "oe", "æ": "ae", "ø": "o", "đ": "d", "’": "'"})


class Item(NamedTuple):
    """A word or a group, perhaps with a key. `source` is how it was typed, and `pause` says that a comma follows."""

    key: str | None
    value: "str | list[Item]"
    source: str = ""
    quoted: bool = False
    pause: bool = False

    @property
    def word(self) -> str:
        """Its text, if it is a word without a key or quotes."""
        return self.value if isinstance(self.value, str) and self.key is None and not self.quoted else ""


def fold(word: str) -> str:
    """A word without case, accents or separators, for matching what people type."""
    decomposed = unicodedata.normalize("NFKD", word.casefold().translate(_PLAIN_LETTERS))
    return "".join(c for c in decomposed if not unicodedata.combining(c) and c not in " _-")


def match(word: str, names: Iterable[str]) -> str | None:
    """The name that a word means: itself, or else the only one that it equals when both are folded."""
    known = list(dict.fromkeys(names))
    if word in known:
        return word
    folded = fold(word)
    alike = [name for name in known if fold(name) == folded]
    return alike[0] if len(alike) == 1 else None


def number(word: str) -> int | None:
    """The whole number that a word is."""
    word = word.strip().replace("−", "-").replace("–", "-")
    return int(word) if _NUMBER.fullmatch(word) else None


def centimetres(metres: str) -> float | None:
    """Those of a word that is a number of metres, perhaps with a fraction."""
    metres = metres.strip().replace("−", "-").replace("–", "-")
    return 100 * float(metres) if _DECIMAL.fullmatch(metres) else None


def cut(line: str) -> list[Item]:
    """The items of a line. A `#` at the start of a word begins a comment."""
    if len(line) > 2 * MAX_TEXT:
        raise Refused("limit", most=2 * MAX_TEXT, case="line")
    groups: list[tuple[str | None, int, list[Item]]] = [(None, 0, [])]
    key, start = None, 0
    for kind, token in _tokens(line):
        items, start = groups[-1][2], start if key else token.start()
        if kind == "key" and key is None:
            key = _unquoted(token[0][:-1].strip())
            continue
        if kind == "open":
            groups.append((key, start, []))
        elif key and kind in ("close", "comma", "key"):
            break
        elif kind == "close" and len(groups) > 1:
            key, start, inner = groups.pop()
            groups[-1][2].append(Item(key, inner, line[start : token.end()]))
        elif kind == "comma":
            items[-1:] = [item._replace(pause=True, source=item.source + token[0]) for item in items[-1:]]
        else:
            items.append(Item(key, _unquoted(token[0]), line[start : token.end()], kind == "quoted"))
        key = None
        if len(groups) > MAX_DEPTH:
            raise Refused("limit", most=MAX_DEPTH, case="parentheses")
    if key is not None:
        raise Refused("syntax", name=key[:40], case="no_value")
    if len(groups) > 1:
        raise Refused("syntax", case="parenthesis")
    return groups[0][2]


def _tokens(line: str) -> Iterable[tuple[str | None, re.Match[str]]]:
    place = 0
    for _ in range(MAX_VALUES):
        if place == len(line):
            return
        token = _TOKEN.match(line, place)
        if token is None:
            raise Refused("syntax", column=place + 1, case="quote")
        place = token.end()
        if token.lastgroup not in ("space", "comment"):
            yield token.lastgroup, token
    raise Refused("limit", most=MAX_VALUES, case="words")


def _unquoted(text: str) -> str:
    if not re.fullmatch(_QUOTED, text, re.DOTALL):
        return text
    if text[0] == '"':
        return re.sub(r'\\(["\\n])', lambda found: "\n" if found[1] == "n" else found[1], text[1:-1])
    return text[1:-1].strip() if text[0] == "«" else text[1:-1]


def entry_number(item: Item, command: str) -> int:
    """The number of the entry that a command is about."""
    if (value := number(item.word)) is None:
        raise Refused("syntax", command=command, given=quoted(item.source), case="entry")
    return value
