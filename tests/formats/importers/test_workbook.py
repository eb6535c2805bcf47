import io
import re
import zipfile

import openpyxl
import pytest

from mapkit.errors import FileError
from tests.formats.samples import HOMES, LINKS, homes_of, links_of, marked, opened, plain_links


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def altered(data, member, change):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if member in name else old.read(name))
    return stream.getvalue()


def test_the_sheets_make_one_map(tmp_path):
    data = workbook(
        About=[["Made by Ann"], ["Do not share"]],
        Cities=[["Our cities"], [], ["Name", "Region"], *HOMES.items()],
        Sheet3=[[None, a, b, cost + 1e-15] for a, b, cost in LINKS],
        Old=[["Aden", "Brill", 99]],
        hidden=["Old"],
    )
    board, notes = opened(tmp_path, "m.xlsx", data)
    assert (homes_of(board), links_of(board), board.name) == (HOMES, plain_links(LINKS), "m")
    assert any("[About]: Left out this sheet" in note for note in notes)
    assert any("[Old]: Left out this sheet: it is hidden" in note for note in notes)
    place = board.connections[2].place(1)
    assert place.file.endswith("m.xlsx[Sheet3]")
    assert (place.line, marked(board, place)) == (3, "New York")


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    rows = [["My map"], [], ["to", "from", "cost"], ["B", "A", 1], ["C", None, 2], ["D", "C"]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(S=rows)))
    for cells in ("A1:C2", "B4:B5", "C5:C6"):
        book["S"].merge_cells(cells)
    book.save(tmp_path / "m.xlsx")
    board, _ = opened(tmp_path, "m.xlsx", (tmp_path / "m.xlsx").read_bytes())
    assert links_of(board) == [("A", "B", 1), ("A", "C", 2), ("C", "D", 2)]
    assert board.source.remarks == ()


def test_one_sheet_can_be_chosen(tmp_path):
    data = workbook(First=LINKS, Second=[["X", "Y", 1]])
    assert links_of(opened(tmp_path, "m.xlsx", data, part="second").board) == [("X", "Y", 1)]
    with pytest.raises(FileError, match='has "First" and "Second"'):
        opened(tmp_path, "m.xlsx", data, part="Third")


def test_a_choice_that_chooses_nothing_is_noted(tmp_path):
    for name, data, noted in (("m.csv", "A,B,1", True), ("m.xlsx", workbook(S=LINKS), False)):
        notes = opened(tmp_path, name, data, part="S").notes
        assert any("--part chose nothing" in note for note in notes) == noted


def test_formulas_that_were_never_worked_out_are_noted(tmp_path):
    data = workbook(S=[*LINKS, ["Aden", "New York", "=C1*2"]])
    assert "the one in C5 have no saved result" in opened(tmp_path, "m.xlsx", data).notes[0]
    assert opened(tmp_path, "m.xlsx", data).board.link("Aden", "New York").cost == "#UNSAVED!"
    saved = altered(data, "sheet1", lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>16</v>", xml))
    board, notes = opened(tmp_path, "m.xlsx", saved)
    assert board.link("Aden", "New York").cost == 16 and "Formulas" not in str(notes)


def test_a_damaged_style_prints_nothing(tmp_path, capsys):
    data = altered(workbook(S=LINKS), "styles", lambda xml: xml.replace(b'xfId="0"', b'xfId="9"'))
    with pytest.raises(FileError, match="damaged"):
        opened(tmp_path, "m.xlsx", data)
    assert capsys.readouterr().out == ""


def test_a_workbook_is_known_whatever_its_name(tmp_path):
    assert links_of(opened(tmp_path, "m.csv", workbook(S=LINKS)).board) == plain_links(LINKS)


GOOD = workbook(S=LINKS)
ENTITY = b'<!DOCTYPE w [<!ENTITY e "text">]><worksheet'


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (workbook(S=[]), "is empty"),
        (GOOD[:900], "it is damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), ".xls"),
        (altered(GOOD, "sheet1", lambda xml: xml + b" " * 2**25), "limit of 20 MB"),
        (altered(GOOD, "sheet1", lambda xml: xml.replace(b"<worksheet", ENTITY)), "XML entity"),
        (altered(GOOD, "sheet1", lambda xml: xml.replace(b'r="4"', b'r="999999999"')), "limit"),
    ],
    ids=range(7),
)
def test_bad_workbooks_are_refused(data, words, tmp_path):
    with pytest.raises(FileError, match=words):
        opened(tmp_path, "m.xlsx", data)


def test_a_sheet_cannot_dodge_the_limit_by_posing_as_a_picture(tmp_path):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(GOOD)) as old, zipfile.ZipFile(stream, "w") as new:
        for name in old.namelist():
            part = old.read(name).replace(b"/worksheets/", b"/media/")
            new.writestr(name.replace("/worksheets/", "/media/"), part)
    with pytest.raises(FileError, match="is empty"):
        opened(tmp_path, "m.xlsx", stream.getvalue())


def test_a_workbook_packed_in_a_way_that_excel_never_does_is_refused(tmp_path):
    stream = io.BytesIO(GOOD)
    with zipfile.ZipFile(stream, "a") as archive:
        archive.writestr("more.xml", b"<a/>", zipfile.ZIP_BZIP2)
    with pytest.raises(FileError, match="is damaged"):
        opened(tmp_path, "m.xlsx", stream.getvalue())


def test_excels_mark_for_a_carriage_return_is_no_part_of_a_name(tmp_path):
    data = workbook(Links=[["Aden_x000D_\n", "Brill", 8]])
    assert links_of(opened(tmp_path, "m.xlsx", data).board) == [("Aden", "Brill", 8)]
