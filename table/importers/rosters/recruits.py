"""One combatant, put together from cells."""

import re
from typing import Any

from turnlog.engine import Refused
from turnlog.engine.importing import Data, Key, Notes, is_blank, is_date, listed, misread, plain_dashes, unique, whole
from turnlog.events.errors import quoted
from turnlog.events.marks import unwrap
from turnlog.events.patches import merged
from turnlog.table.importers.rosters.fields import Fields, Path
from turnlog.table.importers.rosters.workbook_cells import NO_RESULT

MAX_CELL = 2_000
MAX_WEAPONS = 50
_JOINING = r"(?<=\)),? (?:or|and|ou|et|lub|albo|i|oraz) (?=[^()]*\()"  # between two profiles
_NO_RESULT = re.compile(rf"{NO_RESULT}|=[A-Z$(0-9]|#(?:[A-Z/0 .]+[!?]|N/[AD]|NOM\?)$|Err:5[0-9]{{2}}$")


class Recruit:
    """Weapons are read last, as their damage may depend on the rest of the sheet."""

    def __init__(self, fields: Fields) -> None:
        self._fields, self._dialect = fields, fields.dialect
        self._join: Data = {"sheet": {}}
        self._weapons: list[tuple[str, dict[str, str]]] = []
        self._cells: dict[Path, str] = {}
        self._notes = Notes()  # kept apart, as the name may come last

    def put(self, path: Path, cell: str) -> None:
        """Take a cell for a field."""
        if is_blank(cell):
            if path[0] == "sheet" and path[1:]:
                self._put_nothing(path, cell)
            return
        check_has_result(cell)
        self._cells[path[1:]] = cell
        if path == ("sheet", "weapons") and "=" not in cell:
            self.arm(cell, {}, several=True)
            return
        in_notation = path[0] == "sheet" and path[1:] and "=" not in cell
        patch = self._dialect.sheet_cell(path[1:], _checked(cell), self._notes) if in_notation else None
        if patch is None:
            patch = self._value((self._fields.typed(path) or (path, Any))[1], cell)
            for key in reversed(path):
                patch = {key: patch}
        self._add(patch)

    def _put_nothing(self, path: Path, cell: str) -> None:
        """An empty cell leaves the default. A dash or `n/a` must not pass for that number."""
        is_dash, usual = not any(map(str.isalpha, cell)), self._fields.usual_number(path[1:])
        is_rating = self._dialect.is_rating(path[1:])
        if not cell:
            if usual:
                self._notes.add("empty-cell", what=Key(path[-1]), number=usual)
            return
        if is_rating and is_dash:
            self.put(path, "0")
        elif is_rating or usual:
            raise Refused("bad_cell", case="nothing", cell=quoted(cell), field=path[-1])
        if is_rating or (usual == 0 and not is_dash):
            self._notes.add("read-as", what=Key(path[-1]), cell=quoted(cell), number=0)

    def place(self, point: list[int]) -> None:
        """Take a position that two cells gave."""
        self._join["at"] = point

    def arm(self, text: str, cells: dict[str, str], *, several: bool = False) -> None:
        """Take a weapon by its name or its whole profile, and the cells of its fields. With none, it may be a list."""
        given = {key: " ".join(_checked(cell).replace("\n", "; ").split()) for key, cell in cells.items()}
        given = {key: cell for key, cell in given.items() if not is_blank(cell)}
        profiles = [self._dialect.profile(each) for each in listed(re.sub(_JOINING, ", ", _checked(text)))]
        # Commas part weapons, or else the parts of one profile, which then have no names of their own.
        if given or not all(name and (own or several) for name, own in profiles):
            lines = [" ".join(text.split())] if given else text.split("\n")
            profiles = [self._dialect.profile(line) for line in lines if line]
        self._weapons += [(name, own | given) for name, own in profiles]
        if len(self._weapons) > MAX_WEAPONS:
            raise Refused("limit", case="roster_weapons", most=MAX_WEAPONS)

    def finished(self, notes: Notes) -> Data:
        """The `join`. What had to be assumed is added to the notes."""
        sheet = self._join["sheet"]
        self._dialect.sort_out(self._join)
        self._dialect.complete(sheet, self._cells, self._notes)
        for given, cells in self._weapons:
            if not isinstance(weapons := sheet.setdefault("weapons", {}), dict):
                misread(str(weapons), "sword=(damage=1d10)")
            name = unique(given, weapons)
            weapon = self._dialect.weapon(name, cells, sheet, self._notes.about(name))
            weapon = {
                key: self._value(self._fields.weapon_type(key), value) if isinstance(value, str) else value
                for key, value in weapon.items()
            }
            weapons[name] = {key: value for key, value in weapon.items() if (key, value) != ("clip", 0)}
        notes.about(str(self._join.get("name") or self._join.get("id"))).take(self._notes)
        return self._join

    def _add(self, patch: Data) -> None:
        sheet = self._join["sheet"]
        if not isinstance(given := patch.get("sheet", {}), dict):
            misread(str(given), "wounds=12 armour=4")
        for key, value in given.items():
            if isinstance(value, list) and isinstance(sheet.get(key), list):
                given[key] = sheet[key] + value
            elif isinstance(value, dict) and isinstance(sheet.get(key), int):  # one number, and then its exceptions
                kind = unwrap((self._fields.typed(("sheet", key)) or ((), Any))[1])[0]
                sheet[key] = kind.expand(sheet[key]) if hasattr(kind, "expand") else sheet[key]
        self._join = merged(self._join, patch)

    def _value(self, kind: Any, cell: str) -> Any:
        bare, text = unwrap(kind)[0], " ".join(cell.split())
        if bare is str:
            return text
        if bare is int and is_date(text):
            misread(text, "12")
        is_point = "," in text and bare is not int and bare is not Any and not hasattr(bare, "expand")
        number = None if is_point else whole(text)
        return self._fields.reader.cell(
            kind, plain_dashes(text) if is_point else text if number is None else str(number)
        )


def check_has_result(cell: str) -> None:
    """Refuse a formula that has an error, or was never calculated."""
    if _NO_RESULT.match(cell):
        raise Refused("bad_cell", case="formula", cell=quoted(cell.removeprefix(NO_RESULT)))


def _checked(cell: str) -> str:
    check_has_result(cell)
    if len(cell) > MAX_CELL:
        raise Refused("limit", case="roster_cell", most=MAX_CELL)
    return cell
