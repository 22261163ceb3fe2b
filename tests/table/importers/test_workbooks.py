"""Workbooks of Excel and LibreOffice."""

import io
import re
import zipfile

import pytest

from support.importing import fault_in, imported, unsaid

ROWS = [["Our party"], [], ["Name", "WS", "Minor"], ["Żaneta", 35.000000000001, True]]
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def packed(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*merges, calculation="", **sheets):
    """A cell is a value, or its XML after the reference. A sheet whose name begins with `_` is hidden."""

    def cell(place, value):
        if isinstance(value, bytes):
            return f'<c r="{place}"{value.decode()}</c>'
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{place}" t="{"b" if value is True else "n"}"><v>{+value}</v></c>'

    members, listed, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items()):
        lines = (
            "".join(cell(f"{'ABCDEF'[x]}{y}", each) for x, each in enumerate(row)) for y, row in enumerate(rows, 1)
        )
        body = rows if isinstance(rows, str) else "".join(f"<row>{line}</row>" for line in lines)
        merged = "".join(f'<mergeCell ref="{each}"/>' for each in merges)
        parts = f"<sheetData>{body}</sheetData><mergeCells>{merged}</mergeCells>"
        members[f"xl/worksheets/{n}.xml"] = f"<worksheet>{parts}</worksheet>"
        listed += f'<sheet name="{name}" state="{"hidden" if name[0] == "_" else "visible"}" r:id="r{n}"/>'
        kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"
        links += f'<Relationship Id="r{n}" Type="{kind}" Target="worksheets/{n}.xml"/>'
    members["xl/workbook.xml"] = f'<workbook xmlns:r="r"><sheets>{listed}</sheets>{calculation}</workbook>'
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
    members["_rels/.rels"] = (
        f'<Relationships><Relationship Id="r" Type="{kind}" Target="xl/workbook.xml"/></Relationships>'
    )
    return packed(members)


def ods(rows, repeated=1):
    """A pair is a value and the number of rows that it is merged over. None is a cell that such a one covers."""

    def cell(value, span=1):
        if isinstance(value, tuple):
            return cell(*value)
        if isinstance(value, bytes):
            return f"<table:table-cell {value.decode()}/>"
        if value is None:
            return "<table:covered-table-cell/>"
        kind, key = {str: ("string", "string-value"), bool: ("boolean", "boolean-value")}.get(
            type(value), ("float", "value")
        )
        shown = "true" if value is True else value
        about = f'office:value-type="{kind}" office:{key}="{shown}" table:number-rows-spanned="{span}"'
        return f"<table:table-cell {about}></table:table-cell>"

    start = f'<table:table-row table:number-rows-repeated="{repeated}">'
    body = "".join(f"{start}{''.join(map(cell, row)) or '<table:table-cell/>'}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{each}="{OFFICE}:{each}:1.0"' for each in ("office", "table"))
    content = (
        f'<office:document-content {spaces}><table:table table:name="A">{body}</table:table></office:document-content>'
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return packed({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


@pytest.mark.parametrize("workbook", [xlsx(Party=ROWS), ods(ROWS)], ids=["xlsx", "ods"])
def test_a_workbook_reads_like_its_csv(workbook):
    assert imported(workbook) == imported("Name,WS,Minor\nŻaneta,35,yes")


@pytest.mark.parametrize(
    "workbook",
    [
        xlsx(
            "A1:A2",
            "B1:B2",
            "C1:D1",
            "B3:B4",
            A=[["Name", "Side", "Scores"], ["", "", "WS", "BS"], ["Ada", "cult", 35, 20], ["Bo", "", 31, 21]],
        ),
        ods(
            [
                [("Name", 2), ("Side", 2), "Scores"],
                [None, None, "WS", "BS"],
                ["Ada", ("cult", 2), 35, 20],
                ["Bo", None, 31, 21],
            ]
        ),
        xlsx("B2:C2", A=[["Name", "Ada", "Bo"], ["Side", "cult"], ["WS", 35, 31], ["BS", 20, 21]]),
        xlsx("A2:A3", "B2:B4", A=[["Name", "Side", "WS", "BS"], ["Ada", "cult", 35, 20], [], ["Bo", "", 31, 21]]),
    ],
    ids=["xlsx", "ods", "on its side", "a tall row"],
)
def test_a_merged_cell_counts_for_every_heading_and_combatant_that_it_spans(workbook):
    assert imported(workbook) == imported("Name,Side,WS,BS\nAda,cult,35,20\nBo,cult,31,21")


def test_a_row_of_averages_is_nobody():
    joins, notes = imported("Name,WS\nAda,35\nŚrednia,35")
    assert len(joins) == 1 and "looks like a remark or a total" in notes


def test_a_number_that_became_a_date_is_said_to_have():
    assert "turned a cell into the date 2026-09-12" in fault_in("Name,WS,Wounds\nAda,35,2026-09-12")


def test_every_visible_roster_is_read_and_other_sheets_are_named():
    shop, foes = [["Name", "Price"], ["Axe", 3]], [["Name", "BS"], ["Orc", 20]]
    joins, notes = imported(xlsx(Shop=shop, Party=ROWS, _Old=ROWS, Foes=foes))
    assert [join["id"] for join in joins] == ["zaneta", "orc"] and "'Shop' is not a roster" in notes


def test_a_fault_is_placed_by_sheet_and_row():
    assert "sheet 'Foes', row 3: join.sheet.bs" in fault_in(xlsx(Party=ROWS, Foes=[[], ["Name", "BS"], ["Orc", 0.35]]))


def with_formula(formula, make=xlsx, **settings):
    rows = [["Name", "WS", "Fate", "BS"], ["Ada", 35, formula, 20]]
    return ods(rows) if make is ods else xlsx(Party=rows, **settings)


@pytest.mark.parametrize(("result", "sheet"), [(b"3", {"fate": 3}), (b"0", {})])
def test_a_formula_gives_its_saved_result(result, sheet):
    (join,), _ = imported(with_formula(b"><f>B2</f><v>%s</v>" % result))
    assert join["sheet"] == {"ws": 35, "bs": 20} | sheet


@pytest.mark.parametrize(
    "workbook",
    [
        with_formula(b' t="e"><f>1/0</f><v>#DIV/0!</v>'),
        with_formula(b"><f>B2</f><v/>"),
        with_formula(b"><f>B2</f><v>0</v>", calculation='<calcPr fullCalcOnLoad="1"/>'),
        xlsx(Party=[["Name", "WS", "BS"], ["Ada", 35, b"><f>B2</f>"]]),
        with_formula(b'table:formula="of:=[.B2]"', ods),
    ],
    ids=["an error", "no result", "a 0 in its place", "the last cell", "ods"],
)
def test_a_formula_without_a_result_is_refused_by_its_sheet_and_cell(workbook):
    assert re.search("'(Party|A)!C2' is a formula with an error, or was never calculated", fault_in(workbook))


def test_such_a_formula_does_no_harm_where_it_is_not_read():
    broken = b"><f>B2</f><v/>"
    party = [["Name", "WS", "Cost"], ["Ada", 35, broken], ["Total", broken]]
    (join,), notes = imported(xlsx(Party=party, _Old=[["Name", "WS"], ["Bo", broken]]))
    assert join["sheet"] == {"ws": 35} and unsaid(notes, "'Cost'") == [] and "Old" not in notes


@pytest.mark.parametrize(
    "make",
    [
        lambda: packed({"xl/sharedStrings.xml": " " * 50_000_001}),
        lambda: xlsx(Party='<row><c r="A1"><v>1</v></c></row><row><c r="XFD5000"><v>1</v></c></row>'),
        lambda: ods(ROWS, repeated=100_000),
    ],
    ids=["unpacks hugely", "a far corner", "repeated rows"],
)
def test_a_small_file_that_stands_for_a_huge_one_is_refused(make):
    assert "holds far more than a roster" in fault_in(make())


@pytest.mark.parametrize("data", [packed({"word/document.xml": "<a/>"}), xlsx(Party=ROWS)[:-30]], ids=["other", "cut"])
def test_what_is_no_workbook_is_said_to_be_none(data):
    assert "or no workbook" in fault_in(data)
