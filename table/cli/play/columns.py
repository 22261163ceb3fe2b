"""Laying the panel's cells out in columns, which are read downwards."""

from rich.cells import cell_len, set_cell_size

Fragment = tuple[str, str]  # a style and its text
Column = list[Fragment]

TURN = "▶"  # begins the cell that must stay in sight
_FEWEST_ROWS, _GAP = 4, 2


def in_columns(cells: list[Fragment], width: int, height: int) -> list[Column]:
    """In as few rows as will do. Where `height` rows will not, only the columns round the turn."""
    columns: list[Column] = []
    for rows in range(min(height, _FEWEST_ROWS), height + 1):
        columns = [cells[first : first + rows] for first in range(0, len(cells), rows)]
        if sum(_widths(columns, width)) <= width:
            return columns
    while sum(_widths(columns, width)) > width:
        del columns[0 if any(text.startswith(TURN) for _, text in columns[-1]) else -1]
    return columns


def drawn(columns: list[Column], width: int) -> list[Fragment]:
    """The rows of some columns, each with its line end."""
    fragments, sizes = [], _widths(columns, width)
    for row in range(max(map(len, columns), default=0)):
        shown = [(column[row], size) for column, size in zip(columns, sizes, strict=True) if row < len(column)]
        fragments += [*((style, set_cell_size(text, size)) for (style, text), size in shown), ("", "\n")]
    return fragments


def _widths(columns: list[Column], width: int) -> list[int]:
    return [min(width, max(cell_len(text) for _, text in column) + _GAP) for column in columns]
