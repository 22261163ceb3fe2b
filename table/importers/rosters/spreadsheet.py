"""A roster from a spreadsheet: a heading, then a combatant a row, and perhaps rows for their other weapons."""

from attrs import define, field

from turnlog.engine import Refused
from turnlog.engine.importing import Data, Note, Notes, is_blank, key_of, metres, whole
from turnlog.events.errors import quoted
from turnlog.events.marks import MAX_ITEMS
from turnlog.table.files import at_place
from turnlog.table.importers.games import Found, Games, Placed
from turnlog.table.importers.rosters.fields import WEAPON, Fields, Path, numbered
from turnlog.table.importers.rosters.grids import Grid, Row
from turnlog.table.importers.rosters.recruits import Recruit

_MOST_DOTS = 100
_WHO = (("id",), ("name",))
_WEAPONS = ("sheet", "weapons")


@define
class _Columns:
    """What the columns hold, by their places. Each column of `weapons` names one, and has columns for its fields."""

    paths: dict[int, Path] = field(factory=dict)
    weapons: dict[int, dict[str, int]] = field(factory=dict)

    def names(self, cells: list[str]) -> list[str]:
        return [cells[place] for place, path in self.paths.items() if path in _WHO and cells[place]]

    def continues(self, first: list[str], cells: list[str]) -> bool:
        """Whether a row only gives more weapons to the one before. Its other cells are blank, or copied down."""
        arms = [*self.weapons, *(place for place, path in self.paths.items() if path == _WEAPONS)]
        others = [place for place, path in self.paths.items() if path != _WEAPONS]
        copied = bool(self.names(cells)) and cells == first
        armed = not all(is_blank(cells[place]) for place in arms)
        return armed and not copied and all(is_blank(cells[place]) or cells[place] == first[place] for place in others)


def read(grids: list[Grid], games: Games, notes: Notes) -> Found:
    """The combatants of all of them."""
    if not grids:
        raise Refused("malformed", case="roster_heading")
    fields, joins = Fields(games.asked or grids[0].game(games), games.revision), list[Placed]()
    for grid in grids:
        if games.rules_out(fields.game.name, grid.heading):
            raise Refused("wrong_rules", found=grid.game(games), rules=fields.game.name)
        columns = _columns(grid, fields, notes)
        groups = _combatants(grid, columns, notes)
        if not 0 < (count := len(joins) + len(groups)) <= MAX_ITEMS:
            raise Refused("limit", case="roster_rows", most=MAX_ITEMS, count=count)
        joins += [(grid.place(rows[0]), _join(grid, rows, columns, fields, notes)) for rows in groups]
    return Found(fields.game.name, joins, {})


def _columns(grid: Grid, fields: Fields, notes: Notes) -> _Columns:
    columns, traits = _Columns(), list[str]()
    columns.weapons = {place: {} for place, title in enumerate(grid.heading) if key_of(numbered(title)[0]) in WEAPON}
    if not columns.weapons and any(fields.weapon_field(title) == "damage" for title in grid.heading):
        columns.weapons = {place: {} for place, title in enumerate(grid.heading) if fields.path(title) == _WEAPONS}
    for place, title in enumerate(grid.heading):
        cells = [
            row.cells[place] for row in grid.rows if place < len(row.cells) and row.cells[place] not in ("", title)
        ]
        filled = [cell for cell in cells if not is_blank(cell)]
        path = (key_of(title),) if key_of(title) in ("x", "y") else fields.path(title)
        if place in columns.weapons or _for_a_weapon(grid.heading, place, path, columns, fields):
            continue
        if path is None and _is_trait(title, cells, fields):
            traits.append(" ".join(title.lower().split()))
            path = ("sheet", "traits", traits[-1])
        if path is None and filled:
            unit = Note("row") if grid.turned else Note("column", number=place + 1)
            notes.add("no-such-field", unit=unit, title=quoted(title), rules=fields.game.name)
        if path and path in columns.paths.values() and path[-1] not in fields.dialect.lists:
            raise _twice(title)
        columns.paths |= {place: path} if path else {}
    if traits:
        notes.add("traits", names=traits)
    return columns


def _is_trait(title: str, cells: list[str], fields: Fields) -> bool:
    """A column of ratings. Where the rules need it, a slip is to be refused, and must not make it pass for remarks."""
    if not (title and cells and fields.has_rated_traits) or key_of(title) == "damage":
        return False
    filled = [cell for cell in cells if not is_blank(cell)]
    return fields.has_rules_for(title) or (
        bool(filled) and all(whole(each) in range(_MOST_DOTS + 1) for each in filled)
    )


def _for_a_weapon(heading: list[str], place: int, path: Path | None, columns: _Columns, fields: Fields) -> bool:
    """Give a column to the weapon with its number, or else to the nearest one on its left."""
    title, number = numbered(heading[place])
    owners = [each for each in columns.weapons if number and numbered(heading[each])[1] == number]
    owners = owners or [each for each in columns.weapons if each < place] or list(columns.weapons)[:1]
    if not owners:
        return False
    if path == ("at",) and key_of(title) == "at" and key_of(heading[owners[-1]]) == "arme":
        path, title = None, "clip"  # the French books' “autonomie de tir”
    if path or not (key := fields.weapon_field(title)):
        return False
    if key in columns.weapons[owners[-1]]:
        raise _twice(heading[place])
    columns.weapons[owners[-1]][key] = place
    return True


def _twice(title: str) -> Refused:
    return Refused("malformed", case="roster_twice", title=quoted(title))


def _combatants(grid: Grid, columns: _Columns, notes: Notes) -> list[list[Row]]:
    groups, width = list[list[Row]](), len(grid.heading)
    for row in grid.rows:
        row = row._replace(cells=row.cells + [""] * (width - len(row.cells)))
        place, filled = grid.place(row), list(filter(None, row.cells))
        if row.cells[:width] == grid.heading:
            continue
        if groups and columns.continues(groups[-1][0].cells, row.cells):
            groups[-1].append(row)
        elif (len(filled) == 1 and sum(map(bool, grid.heading)) > 2) or row.is_total:
            notes.add("remark", place=place, text=quoted(filled[0]))
        elif not columns.names(row.cells):
            raise Refused("malformed", case="roster_name", row=place)
        else:
            groups.append([row])
    return groups


def _join(grid: Grid, rows: list[Row], columns: _Columns, fields: Fields, notes: Notes) -> Data:
    recruit = Recruit(fields)
    for row in rows:
        with at_place(grid.place(row)):
            if any(row.cells[len(grid.heading) :]):
                raise Refused("malformed", case="roster_cells")
            _fill(recruit, row.cells, columns, only_weapons=row is not rows[0])
    with at_place(grid.place(rows[0])):
        return recruit.finished(notes)


def _fill(recruit: Recruit, cells: list[str], columns: _Columns, *, only_weapons: bool) -> None:
    point = dict[str, str]()
    for place, path in columns.paths.items():
        if only_weapons and path != _WEAPONS:
            continue
        if path in (("x",), ("y",)):
            point |= {} if is_blank(cells[place]) else {path[0]: cells[place]}
        else:
            recruit.put(path, cells[place])
    if point:
        x, y = (metres(point.get(axis, "")) for axis in "xy")
        if x is None or y is None:
            given = quoted([point.get(axis, "") for axis in "xy"])
            raise Refused("malformed", case="roster_xy", given=given)
        recruit.place([x, y])
    for place, own in columns.weapons.items():
        given_cells = {key: cells[each] for key, each in own.items() if not is_blank(cells[each])}
        if not is_blank(cells[place]):
            recruit.arm(cells[place], given_cells)
        elif given_cells:
            raise Refused("malformed", case="roster_weapon", field=next(iter(given_cells)))
