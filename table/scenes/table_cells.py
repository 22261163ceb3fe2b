"""The cells of one row of a GM's own table, as books print them and spreadsheets save them."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, get_args, get_origin

import attrs

from turnlog.engine import Refused, first_state
from turnlog.engine.importing import DICE, Data, Notes, is_blank, key_of, listed, metres, plain_dashes, whole
from turnlog.engine.ruleset import AnyRuleset
from turnlog.events.errors import quoted, suggestion
from turnlog.events.marks import Mark, Range, alternatives, fields_of, unwrap
from turnlog.events.patches import merged
from turnlog.table.importers.games import importers_of
from turnlog.table.importers.rosters.recruits import check_has_result
from turnlog.table.language.translations import in_english
from turnlog.table.language.values import Reader
from turnlog.table.language.words import match

Path = tuple[str, ...]

_ASIDES = {"note", "notes", "remarks", "comment", "comments", "page", "source"}
_ASIDES |= {"remarques", "commentaire", "commentaires", "uwagi", "notatki", "komentarz", "strona", "zrodlo"}
_ANY = ("any", "all", "*", "tous", "tout", "toutes", "dowolny", "dowolna", "wszystkie")
_SPAN = re.compile(r"([0-9]{1,6}) ?(?:\+|- ?([0-9]{1,6}))")
_NEAR = 0.8


class Cells:
    """Reads cells into the fields of one kind of row."""

    def __init__(self, kind: type, rules: AnyRuleset) -> None:
        self._kind, self._rules = kind, rules
        self._reader = Reader(rules, first_state(rules.name))

    def is_heading(self, title: str) -> bool:
        """Whether it begins with the name of a field."""
        return self._key(title.partition(".")[0], self._kind) is not None

    def path(self, title: str) -> Path | None:
        """The way to a column's field; None for a column of the GM's own remarks."""
        if not self.is_heading(title) and key_of(title) in _ASIDES:
            return None
        path, kind = list[str](), self._kind
        for name in title.split("."):
            if (key := name.strip() if get_origin(kind) is Mapping else self._key(name, kind)) is None:
                hint = suggestion(name, fields_of(kind) if attrs.has(kind) else ())
                place = ".".join(["row", *path])
                raise Refused("malformed", case="field", subject="row", path=place, name=quoted(name), hint=hint)
            path.append(key)
            kind = unwrap(_inside(kind, key))[0]
        return tuple(path)

    def row(self, cells: Iterable[tuple[Path, str]]) -> Data:
        """An empty cell leaves its field out, and so does a dash."""
        row: Data = {}
        for path, cell in cells:
            if not is_blank(cell):
                check_has_result(cell)
                row = _put(row, self._kind, self._span(path, cell) or self._nested(self._kind, path, cell))
        return row

    def _key(self, name: str, kind: Any) -> str | None:
        fields = fields_of(kind) if attrs.has(kind) else {}
        return match(name, fields) or in_english(self._rules, name, fields)

    def _span(self, path: Path, cell: str) -> Data | None:
        """`1-5`, `96-00` or `10+`, where a row may run `to` a later one. As on percentile dice, `00` is 100."""
        fields = fields_of(self._kind)
        if path not in (("row",), ("to",)) or not {"row", "to"} <= fields.keys():
            return None
        if cell == "00":
            return {path[0]: 100}
        if path == ("to",) or not (found := _SPAN.fullmatch(plain_dashes(cell))):
            return None
        most = min((each.high for each in unwrap(fields["to"].type)[1] if isinstance(each, Range)), default=None)
        last = 100 if found[2] == "00" else int(found[2]) if found[2] else most
        return {"row": int(found[1]), "to": last} if last is not None else None

    def _nested(self, kind: Any, path: Path, cell: str) -> Data:
        own = _inside(kind, path[0])
        value = self._nested(unwrap(own)[0], path[1:], cell) if path[1:] else self._value(own, path[0], cell)
        return {} if value in (None, [], {}) else {path[0]: value}

    def _value(self, kind: Any, key: str, cell: str) -> Any:
        bare, marks = unwrap(kind)
        if bare is str and Mark.FORMULA not in marks and Mark.DICE not in marks:
            return self._keyword(key, cell) if Mark.LOWER in marks else cell
        if not listed(cell) or (key in fields_of(self._kind) and bare is not int and cell.lower() in _ANY):
            return None
        if get_origin(bare) is tuple:
            is_words = unwrap(get_args(bare)[0])[0] is str
            return listed(cell.replace("+", ",")) if is_words else self._reader.cell(kind, cell)
        if bare in (int, str) or alternatives(bare) or hasattr(bare, "expand"):
            number = whole(cell) if bare is int else metres(cell)
            cell = re.sub(f"(?i){DICE}", _in_english, plain_dashes(cell)) if number is None else str(number)
        return cell if bare is str else self._reader.cell(kind, cell)

    def _keyword(self, key: str, cell: str) -> str | None:
        """It is matched against a sheet's word, so it is read as a roster's is. A slip would never match."""
        if not listed(cell) or cell.lower() in _ANY:
            return None
        known = self._rules.sheet_completions().get(f"weapons.{key}", ())
        if not known:
            return cell
        word = importers_of(self._rules).dialect.weapon("", {key: cell}, {}, Notes()).get(key, cell)
        if meant := match(word, known) or in_english(self._rules, word, known):
            return meant
        if get_close_matches(word.lower()[:100], known, 1, _NEAR):
            raise Refused("malformed", case="table_word", field=key, given=quoted(cell), hint=suggestion(word, known))
        return cell


def _in_english(dice: re.Match[str]) -> str:
    return dice[0].lower().replace("k", "d")


def _inside(kind: Any, key: str) -> Any:
    return get_args(kind)[1] if get_origin(kind) is Mapping else fields_of(kind)[key].type


def _put(row: Data, kind: type, patch: Data) -> Data:
    """Columns such as `damage` and `damage.direct` add up. Two that differ on one value are refused."""
    for key in patch.keys() & row.keys():
        if expand := getattr(unwrap(_inside(kind, key))[0], "expand", None):
            row, patch = (
                each if isinstance(each[key], dict) else each | {key: expand(each[key])} for each in (row, patch)
            )
        if merged({key: row[key]}, {key: patch[key]}) != merged({key: patch[key]}, {key: row[key]}):
            raise Refused("malformed", case="roster_twice", title=quoted(key))
    return merged(row, patch)
