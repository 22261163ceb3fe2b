"""Stat blocks, as they are copied from a book, a wiki or a GM's notes."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from turnlog.engine import Refused
from turnlog.engine.importing import NAMES, Notes, key_of
from turnlog.events.errors import quoted
from turnlog.events.marks import MAX_NAME, MAX_TEXT
from turnlog.table.files import at_place, line_at
from turnlog.table.importers.games import Found, Games, Placed
from turnlog.table.importers.rosters.fields import WEAPON, Fields, Path
from turnlog.table.importers.rosters.pasted import plain_lines
from turnlog.table.importers.rosters.recruits import MAX_CELL, Recruit

_LABEL = r"[^\W\d_]+(?:[ '’/-][^\W\d_]+){0,5}"
_SCORE = r"(?:\([0-9]{1,2}\) ?)?(?:[0-9]{1,4}(?:/[0-9]{1,3}(?![/0-9])|th\b|%)?|[●•⚫○◦⚪]+|-{1,2})(?: ?\([0-9]{1,2}\))?"
_PAIR = re.compile(rf"({_LABEL})(?: \([^()0-9]{{1,30}}\))? ?(?:[:=]|- )? ?({_SCORE})(?=[\s,;.]|$)[\s,;./]*")
_LABELLED = re.compile(rf"({_LABEL}(?: ?\([^()]{{1,30}}\))?) ?:\s*(.*)")
_MOST_HEADINGS = 30
_PROFILE = re.compile(r"(?i) profile$|^profil(?: de| :|:) ")
_WEAPONS = ("sheet", "weapons")


class _Line(NamedTuple):
    number: int
    text: str
    after_gap: bool


class _Entry(NamedTuple):
    """A label and its value. Text that is neither has no label, and may be a title if it `opens` a paragraph."""

    line: int
    label: str
    value: str
    opens: bool = False


def read(text: str, games: Games, notes: Notes) -> Found | None:
    """Each block's combatant, or None if the text is not stat blocks."""
    if len(text) > MAX_TEXT:
        return None
    plain = plain_lines(text)
    text = "\n".join(line for _, line in plain)
    words = re.findall(r"[^\W\d_]+", text)
    scores = re.findall(r"\b([^\W\d_]{1,30})[ :=]{1,3}([0-9]{1,3}|[●•⚫]{1,10})", text)
    game = games.shown_by({*words, *map(" ".join, pairwise(words))} - {"us"}, scores)
    if games.asked and not (game and games.is_recognisable(games.asked)):
        game = games.asked
    if not game:
        return None
    fields = Fields(game, games.revision)
    entries = list(_Cutter(fields, list(_lines(plain))).entries())
    if sum(bool(each.label and _path(each, fields)) and key_of(each.label) not in NAMES for each in entries) < 2:
        return None
    return Found(game, [_join(block, fields, notes) for block in _blocks(entries, fields)], {})


def _lines(plain: list[tuple[int, str]]) -> Iterator[_Line]:
    gap = True
    for number, line in plain:
        if line.strip("-:=_* ") or line in ("-", "--"):
            yield _Line(number, line, gap)
        gap = not line


def _path(entry: _Entry, fields: Fields) -> Path | None:
    if key_of(entry.label) in WEAPON:
        return _WEAPONS
    path = fields.path(entry.label) or fields.path(entry.label.partition("/")[0])
    if path is None and fields.has_rated_traits and re.fullmatch(r"[0-9]{1,2}|[●•⚫○◦⚪]+", entry.value):
        return ("sheet", "traits", entry.label.lower())
    return path


class _Cutter:
    """Cuts lines into entries."""

    def __init__(self, fields: Fields, lines: list[_Line]) -> None:
        self._fields, self._lines = fields, lines[::-1]

    def entries(self) -> Iterator[_Entry]:
        while self._lines:
            line = self._lines.pop()
            if len(line.text) > MAX_CELL:
                yield _Entry(line.number, "", line.text)
            elif scores := self._column(line) or self._table(line) or self._scores(line):
                yield from (_Entry(line.number, label, value) for label, value in scores)
            elif rest := self._after_scores(line):
                self._lines += [
                    _Line(line.number, rest, False),
                    line._replace(text=line.text.removesuffix(rest).strip()),
                ]
            elif found := _LABELLED.fullmatch(line.text):
                yield from self._labelled(line, found[1], found[2])
            elif self._fields.dialect.is_weapon(line.text):
                yield _Entry(line.number, "weapon", self._run_on(line.text, is_list=False))
            elif self._is_list(line.text):
                yield _Entry(line.number, line.text, self._run_on("", is_list=True))
            else:
                yield _Entry(line.number, "", line.text, opens=line.after_gap)

    def _column(self, line: _Line) -> list[tuple[str, str]]:
        """From a PDF, all the headings may come one a line, and then all the scores."""
        texts = [line.text, *(each.text for each in self._lines[: -2 * _MOST_HEADINGS : -1])]
        labels = list(takewhile(str.isalpha, texts))
        scores = list(takewhile(re.compile(_SCORE).fullmatch, texts[len(labels) :]))
        if len(labels) < 2 or len(scores) < 2 or not self._fields.path(line.text):
            return []
        if len(scores) != len(labels):
            raise Refused("malformed", case="block_table", line=line.number, labels=len(labels), scores=len(scores))
        del self._lines[1 - 2 * len(labels) :]
        return list(zip(labels, scores, strict=True))

    def _table(self, line: _Line) -> list[tuple[str, str]]:
        """Headings on one line, and their scores on the next. From a PDF, each may come on a line of its own."""
        labels = line.text.split()
        if not self._lines or not all(label.isalpha() for label in labels):
            return []
        known = sum(self._fields.path(label) is not None for label in labels)
        if len(self._lines) > 1 and 2 * known > len(labels) > 2:
            raised, under = (each.text.split() for each in self._lines[:-3:-1])
            if len(raised) < len(under) == len(labels) and all(re.fullmatch(_SCORE, each) for each in under):
                # The raised bonuses have lost their columns. They go after the scores, and so into a note.
                self._lines[-2:] = self._lines[:-3:-1]
        below = self._lines[-1].text
        scores = re.findall(r"(?:\([0-9]{1,2}\) ?)?(?:[0-9]{1,4}|-+)(?:\([0-9]{1,2}\))?", below)
        if 2 * known <= len(labels) or len(labels) < 2 or re.search(r"[^\W\d]", below) or not scores:
            if re.fullmatch(_SCORE, below) and (known or self._fields.has_rated_traits):
                return [(line.text, self._lines.pop().text)]
            return []
        if len(scores) != len(labels):
            raise Refused("malformed", case="block_table", line=line.number, labels=len(labels), scores=len(scores))
        self._lines.pop()
        return list(zip(labels, scores, strict=True))

    def _scores(self, line: _Line) -> list[tuple[str, str]]:
        """A line of nothing but `WS 35, BS: 40`. A title such as `Cultist 2` is not one."""
        pairs, place = [], 0
        while found := _PAIR.match(line.text, place):
            pairs.append((found[1], found[2]))
            place = found.end()
        known = any(self._fields.path(label) or self._fields.has_rules_for(label) for label, _ in pairs)
        rated = self._fields.has_rated_traits and (len(pairs) > 1 or ":" in line.text or not line.after_gap)
        return pairs if place == len(line.text) and (known or rated) else []

    def _after_scores(self, line: _Line) -> str:
        """What else there is on a line that begins with several scores."""
        count = place = 0
        while (found := _PAIR.match(line.text, place)) and self._fields.path(found[1]):
            count, place = count + 1, found.end()
        return line.text[place:] if count > 1 else ""

    def _labelled(self, line: _Line, label: str, value: str) -> Iterator[_Entry]:
        """`Wounds: 12`, which may share its line with the next such."""
        for colon in islice(re.finditer(":", value), 10):
            words = [each for each in re.finditer(r"[^\s,;.]+", value[: colon.start()]) if each[0][0] != "("][-3:]
            start = next((each.start() for each in words if self._fields.path(value[each.start() : colon.start()])), 0)
            scored = re.match(rf"{_SCORE}[\s,;.]+(?={_LABEL} ?:)", value)
            start = scored.end() if scored else start
            is_sentence = value[:start].endswith(". ")
            if (
                start
                and value[:start].count("(") == value[:start].count(")")
                and (is_sentence or not self._is_list(label))
            ):
                self._lines.append(_Line(line.number, value[start:], after_gap=False))
                yield _Entry(line.number, label, value[:start].strip(" ,;."))
                return
        if not _path(_Entry(0, label, value), self._fields) and self._fields.dialect.is_weapon(line.text):
            yield _Entry(line.number, "weapon", line.text)
        else:
            yield _Entry(line.number, label, self._run_on(value, is_list=self._is_list(label)).rstrip(" ."))

    def _is_list(self, label: str) -> bool:
        path = _path(_Entry(0, label, ""), self._fields) if len(label) < 40 else None
        return path is not None and (path == _WEAPONS or path[-1] in self._fields.dialect.lists)

    def _run_on(self, value: str, *, is_list: bool) -> str:
        """Take in the lines over which a value was wrapped, or which list its items."""
        one_a_line = not value
        while self._lines and not (line := self._lines[-1]).after_gap and len(value) <= MAX_CELL:
            unfinished = value.count("(") > value.count(")")
            labelled = _LABELLED.fullmatch(line.text) or self._fields.path(line.text[:40])
            is_weapon = self._fields.dialect.is_weapon(line.text[:MAX_CELL])
            scored = any(self._fields.path(label) for label, _ in self._scores(line)) and not value.endswith(",")
            ended = not is_list or value.endswith(".") or scored or is_weapon
            if not unfinished and (labelled or (ended and not value.endswith(","))):
                break
            value += ("\n" if one_a_line and not unfinished else " ") + self._lines.pop().text
        return value.strip()


def _blocks(entries: list[_Entry], fields: Fields) -> list[list[_Entry]]:
    """A block begins with a name, or with a title that has characteristics under it, or a field given already."""
    parts = list[list[_Entry]]()
    for entry in entries:
        if not parts or entry.opens or key_of(entry.label) in NAMES:
            parts.append([])
        parts[-1].append(entry)
    blocks, given, is_scored = list[list[_Entry]](), set[Path](), False
    for part in parts:
        own, has_scores = _single(part, fields), _has_scores(part, fields)
        if not blocks or (is_scored and (has_scores or own & given or NAMES.get(key_of(part[0].label)) == "name")):
            blocks.append([])
            given, is_scored = set(), False
        blocks[-1] += part
        given |= own
        is_scored |= has_scores
    return blocks


def _single(entries: list[_Entry], fields: Fields) -> set[Path]:
    """The fields that they give, of those that a block has once."""
    paths = (_path(each, fields) for each in entries if each.label)
    return {path for path in paths if path and path != _WEAPONS and path[-1] not in fields.dialect.lists}


def _has_scores(entries: list[_Entry], fields: Fields) -> bool:
    words = (
        word for each in entries if each.label for word in (each.label, *re.findall(r"\w+(?= [0-9●•])", each.value))
    )
    scored = sum(fields.dialect.claims(key_of(each.label), each.value) for each in entries)
    return scored > 1 or any(key_of(word) in fields.dialect.tells for word in words)


def _join(block: list[_Entry], fields: Fields, notes: Notes) -> Placed:
    recruit, seen, left = Recruit(fields), set[Path](), list[str]()
    title = block[0] if not block[0].label and len(block[0].value) <= MAX_NAME else None
    name = next((each.value for each in block if NAMES.get(key_of(each.label))), title.value if title else "")
    if not name:
        notes.add("nameless-block", line=block[0].line)
    recruit.put(("name",), name := _PROFILE.sub("", name).strip("[]") or f"Unnamed {block[0].line}")
    for entry in block:
        path = _path(entry, fields) if entry.label else None
        if path is None:
            left += [] if entry is title else [quoted(f"{entry.label}: {entry.value}" if entry.label else entry.value)]
            continue
        with at_place(line_at(entry.line)):
            if path in seen:
                raise Refused("malformed", case="block_twice", label=quoted(entry.label))
            seen |= _single([entry], fields)
            recruit.put(path, entry.value)
    with at_place(place := line_at(block[0].line)):
        join = recruit.finished(notes)
    if left:
        notes.about(name).add("left", what=left)
    fields.dialect.caution(join["sheet"], " ".join(each.value for each in block), notes.about(name))
    return place, join
