import unicodedata

import pytest

from mapkit.errors import FileError
from mapkit.formats.loader import open_files
from tests.formats.samples import HOMES, LINKS, homes_of, links_of, marked, opened, plain_links

LINK_ROWS = [[a, b, str(cost)] for a, b, cost in LINKS]
CITY_ROWS = [[name, region] for name, region in HOMES.items()]
MATRIX = [
    ["", *HOMES],
    ["Aden", "-", "8", "5", ""],
    ["Brill", "8", "-", "0", ""],
    ["Köln", "5", "0", "-", "12"],
    ["New York", "", "", "12", "-"],
]
LAYOUTS = {
    "link list": [["from", "to", "cost"], *LINK_ROWS],
    "no header": LINK_ROWS,
    "other words": [["City A", "City B", "Price (Elektro)"], *LINK_ROWS],
    "german": [["Von", "Nach", "Kosten"], *LINK_ROWS],
    "unknown words": [["Alku", "Loppu", "Hinta"], *LINK_ROWS],
    "city twice": [["City", "City", "Cost"], *LINK_ROWS],
    "reordered": [
        ["Toll", "Target", "Note", "Source"],
        *([c, b, "ok", a] for a, b, c in LINK_ROWS),
    ],
    "both ways": [*LINK_ROWS, *([b, a, c] for a, b, c in LINK_ROWS)],
    "with total": [["from", "to", "cost"], *LINK_ROWS, ["Total", "", "25"]],
    "matrix": MATRIX,
    "matrix with corner": [["From/To", *HOMES], *MATRIX[1:]],
    "lower triangle": [MATRIX[0], *(row[: n + 1] for n, row in enumerate(MATRIX[1:], 1))],
    "stacked": [["city", "region"], *CITY_ROWS, [], ["from", "to", "cost"], *LINK_ROWS],
    "stacked, bare": [*CITY_ROWS, *LINK_ROWS],
    "headings": [["Connections"], *LINK_ROWS, ["Cities"], *CITY_ROWS],
    "side by side": [
        ["city", "region", "", "from", "to", "cost"],
        *([*city, "", *link] for city, link in zip(CITY_ROWS, LINK_ROWS, strict=True)),
    ],
    "cities and matrix": [["city", "region"], *CITY_ROWS, [], *MATRIX],
    "matrix with regions": [
        ["", "Region", *HOMES, "Remarks"],
        *([row[0], HOMES[row[0]], *row[1:], "ok"] for row in MATRIX[1:]),
    ],
    "neighbours in columns": [
        ["City", "Region", "Neighbour 1", "Cost 1", "Neighbour 2", "Cost 2"],
        ["Aden", "North", "Brill", "8", "Köln", "5"],
        ["Brill", "North", "Köln", "0"],
        ["Köln", "South", "New York", "12"],
        ["New York", "South"],
    ],
    "neighbours in a cell": [
        ["City", "Region", "Connections"],
        ["Aden", "North", "Brill: 8, Köln: 5"],
        ["Brill", "North", "Köln (0)"],
        ["Köln", "South", "New York 12"],
        ["New York", "South"],
    ],
}


def typed(rows, separator=",", end="\n", quote=False):
    def cell(text):
        return f'"{text}"' if quote or separator.strip(" ") in text else text

    return "".join(separator.join(map(cell, row)) + end for row in rows)


def with_decimal_commas(rows):
    return [[f"{text},0" if text.isdigit() else text for text in row] for row in rows]


WAYS = {
    "plain": typed,
    "excel": lambda rows: typed(rows, end="\r\n").encode("utf-8-sig"),
    "old mac": lambda rows: typed(rows, end="\r"),
    "continental": lambda rows: typed(with_decimal_commas(rows), ";").encode("cp1252"),
    "stated separator": lambda rows: "sep=;\n" + typed(rows, ";"),
    "unicode text": lambda rows: typed(rows, "\t", "\r\n").encode("utf-16"),
    "spaced": lambda rows: typed(rows, ", "),
    "quoted": lambda rows: typed(rows, quote=True),
    "blank rows": lambda rows: "\n,,\n" + typed(rows, end="\n\n") + ",,\n",
    "title": lambda rows: typed([["My map, second try"], [], *rows]),
    "comments": lambda rows: '# Typed by "Ann, 2024\n' + typed(rows),
    "margins": lambda rows: typed([["", *row, "", ""] for row in rows]),
    "markdown": lambda rows: "".join(f"| {' | '.join(row)} |\n" for row in rows),
    "decomposed": lambda rows: unicodedata.normalize("NFD", typed(rows)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_the_same_map_however_it_was_saved(layout, tmp_path):
    has_regions = any("North" in row for row in LAYOUTS[layout])
    for way, save in WAYS.items():
        board, _ = opened(tmp_path, "m.csv", save(LAYOUTS[layout]))
        assert links_of(board) == plain_links(LINKS), way
        assert homes_of(board) == (HOMES if has_regions else dict.fromkeys(HOMES)), way
        assert board.source.remarks == (), way


@pytest.mark.parametrize(
    "text",
    [
        'Aden Brill 8\nBrill Köln 0\nKöln "New York" 12\nAden Köln 5',
        "Aden Brill 8\nBrill Köln 0  # free\nKöln New York 12\nAden Köln 5\n",
        "Aden - Brill: 8\nBrill - Köln: 0\nKöln -> New York 12\nAden – Köln (5)\n",
        "Aden   Brill      8\nBrill  Köln       0\nKöln   New York  12\nAden   Köln       5\n",
        "My own map\nAden Brill 8,0\nBrill Köln 0,0\nKöln New York 12,0\nAden Köln 5,0\n",
        "Aden\tBrill\t8\nBrill\tKöln\t0\nKöln\tNew York\t12\nAden\tKöln\t5\n",
        "[cities]\nAden North\nBrill North\nKöln South\nNew York South\n"
        "# LINKS\naden brill 8\nbrill köln 0\nköln new york 12\naden köln 5\n",
        "Aden Brill 8\nBrill Köln 0\nKöln New York 12\nADEN Köln 5\n",
        '  Aden Brill Köln "New York"\nAden - 8 5 -\nBrill 8 - 0 -\nKöln 5 0 - 12\n'
        '"New York" - - 12',
    ],
)
def test_plain_text(text, tmp_path):
    board, _ = opened(tmp_path, "map", text)
    assert links_of(board) == plain_links(LINKS)
    assert board.source.remarks == ()


def test_mistakes_are_kept_with_their_places(tmp_path):
    board, notes = opened(
        tmp_path,
        "m.csv",
        "city,region,x,y\nAden,North,0,0\nBrill,North,9,far\nAden,South,5,5\n"
        "from,to,cost\nAden,Bril,8\nAden,Brill,2.5\nBrill,Aden,\n"
        "Washington, D.C.,Aden,3\nAden,,4\nAden,Brill,-1\n",
    )
    assert [city.name for city in board.cities] == ["Aden", "Brill", "Aden"]
    assert [link.cost for link in board.connections] == [8, "2.5", "", -1]
    assert board.connections[0].place(1)[:2] == (6, 6)
    assert marked(board, board.connections[1].place(2)) == "2.5"
    assert marked(board, board.cities[2].place("region")) == "South"
    assert {(r.kind, marked(board, r.place)) for r in board.source.remarks} == {
        ("unread-row", "Washington, D.C.,Aden,3"),
        ("unread-row", "Aden,,4"),
        ("unread-value", "far"),
    }
    assert any("m.csv:9:1: Left out." in note for note in notes)


def test_a_name_that_can_be_split_two_ways_is_not_guessed(tmp_path):
    board, _ = opened(tmp_path, "m.txt", "a b 1\nb c 2\nSan Luis Rey 3\n")
    assert len(board.connections) == 2
    assert [(r.place.line, "Put quotes" in r.message) for r in board.source.remarks] == [(3, True)]


def test_a_matrix_that_disagrees_with_itself(tmp_path):
    text = ",A,B,C,D\nA,,1,2,\nB,1,,3,4\nC,2,9,,5\nD,,4,,\n"
    board, _ = opened(tmp_path, "m.csv", text)
    assert [cost for a, b, cost in links_of(board) if (a, b) == ("B", "C")] == [3, 9]
    (remark,) = board.source.remarks
    assert (remark.kind, remark.cities, remark.place[:2]) == ("one-sided-link", ("C", "D"), (4, 8))


def test_a_matrix_with_its_names_down_the_right(tmp_path):
    board, _ = opened(tmp_path, "m.csv", "C,B,A,\n,1,,A\n3,,1,B\n,3,,C\n")
    assert links_of(board) == [("A", "B", 1), ("B", "C", 3)]


def test_zeros_that_fill_a_matrix_need_a_ruling(tmp_path):
    text = ",A,B,C\nA,0,4,0\nB,4,0,7\nC,0,7,0\n"
    with pytest.raises(FileError, match="--zero free or --zero none") as caught:
        opened(tmp_path, "m.csv", text)
    assert (caught.value.line, caught.value.column) == (2, 7)
    assert len(opened(tmp_path, "m.csv", text, zero="none").board.connections) == 2
    assert opened(tmp_path, "m.csv", text, zero="free").board.link("A", "C").cost == 0


@pytest.mark.parametrize(
    ("text", "advice", "options"),
    [
        ("from,to,km,toll\nA,B,90,8\n", "--field cost=", {"fields": {"cost": "Toll"}}),
        (
            "A,B,90,8,x\nB,C,70,3,y\n",
            "--columns",
            {"columns": ("from", "to", "skip", "cost", "skip")},
        ),
        ("A:B:8\nB:C:3\n", "--columns", {"separator": ":"}),
    ],
)
def test_an_ambiguous_table_names_an_option_that_settles_it(text, advice, options, tmp_path):
    with pytest.raises(FileError, match=advice):
        opened(tmp_path, "m.csv", text)
    assert opened(tmp_path, "m.csv", text, **options).board.link("A", "B").cost == 8


def test_another_encoding_is_noted_and_can_be_named(tmp_path):
    data = "Łeba,Płock,3\n".encode("cp1250")
    assert "--encoding" in opened(tmp_path, "m.csv", data).notes[0]
    assert opened(tmp_path, "m.csv", data, encoding="cp1250").board.link("Łeba", "Płock")


def test_a_quote_that_is_not_closed(tmp_path):
    with pytest.raises(FileError, match="quote is not closed") as caught:
        opened(tmp_path, "m.csv", 'a,b,1\nb,"c,2\nc,d,3\n')
    assert (caught.value.line, caught.value.column) == (2, 3)


def test_several_files_make_one_map_in_any_order(tmp_path):
    texts = {"links.csv": typed(LINK_ROWS), "regions.csv": typed([["city", "region"], *CITY_ROWS])}
    texts["places.txt"] = "Aden 0 0\nBrill 10 0\nKöln 10 10\nNew York 20 10\n"
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    for names in (list(texts), list(texts)[::-1]):
        board, _ = open_files(*(tmp_path / name for name in names))
        assert (homes_of(board), links_of(board)) == (HOMES, plain_links(LINKS))
        assert board.city_named["New York"].at == (240, 150)
        assert board.connections[0].place().file.endswith("links.csv")
        assert marked(board, board.city_named["Köln"].place("region")) == "South"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name,x,y\nA,0.1,0.1\nB,0.3,0.1\nfrom,to,cost\nA,B,1", [(60, 60), (150, 60)]),
        ("name,x (mm),y (mm)\nA,1,2\nB,3.5,-4", [(1, 2), (3.5, -4)]),
        ("name;x;y\nA;100;5\nB;1.100;5\nC;600;5\nfrom;to\nA;B", [(60, 60), (150, 60), (105, 60)]),
        ("name,lat,lon\nA,50,8\nB,51,8\nfrom,to,cost\nA,B,1", [(60, 150), (60, 60)]),
        ('name,x (mm),y (mm)\nA,"1,300",2.5\nB,1.125,4', [(1300, 2.5), (1.125, 4)]),
        ("name;x (mm);y (mm)\nA;1.300;2,5\nB;1,125;4", [(1300, 2.5), (1.125, 4)]),
        ("name,x,y\nA,0,0\nB,0,0", [None, None]),
    ],
)
def test_positions_come_out_in_millimetres(text, expected, tmp_path):
    assert [city.at for city in opened(tmp_path, "m.csv", text).board.cities] == expected


def test_a_weaker_word_for_an_end_is_not_one_more_neighbour(tmp_path):
    text = "from,to,a,b\nAden,Brill,8,1\nBrill,Corby,0,2\n"
    with pytest.raises(FileError, match='The cost could be "a" or "b"'):
        opened(tmp_path, "m.csv", text)
    board, _ = opened(tmp_path, "m.csv", text, fields={"cost": "b"})
    assert links_of(board) == [("Aden", "Brill", 1), ("Brill", "Corby", 2)]
