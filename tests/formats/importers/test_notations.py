import networkx as nx
import pytest

from mapkit.formats.loader import open_files

LINKS = {("Aden", "Brill", 8), ("Brill", "Corby", 0), ("Aden", "Corby", 3)}
FILES = {
    "to.txt": "Aden to Brill 8\nBrill to Corby 0\nAden to Corby 3\n",
    "pairs.csv": "Connection,Cost\nAden-Brill,8\nBrill – Corby,0\nAden - Corby,3\n",
    "neighbours.txt": "Aden: Brill 8, Corby (3)\nBrill: Aden 8; Corby 0\nCorby: Aden 3, Brill 0\n",
    "yed.tgf": "1 Aden\n2 Brill\n3 Corby\n#\n1 2 8\n2 3 0\n1 3 3\n",
    "x.dot": "graph { Aden--Brill [xlabel=8]; Brill--Corby [xlabel=0] Aden--Corby [xlabel=3]}",
}


def read(folder, name, text):
    (folder / name).write_text(text, "utf-8")
    return open_files(folder / name)


def links_of(board):
    return {(*sorted(link.ends), link.cost) for link in board.connections}


@pytest.mark.parametrize("name", FILES)
def test_each_notation_gives_the_same_links(name, tmp_path):
    board, _ = read(tmp_path, name, FILES[name])
    assert links_of(board) == LINKS
    assert (len(board.connections), len(board.cities), board.source.remarks) == (3, 3, ())


@pytest.mark.parametrize("delimiter", [" ", ",", "\t"])
def test_the_edge_list_of_networkx(delimiter, tmp_path):
    graph = nx.Graph()
    graph.add_weighted_edges_from(sorted(LINKS))
    nx.write_edgelist(graph, tmp_path / "links", delimiter=delimiter)
    assert links_of(open_files(tmp_path / "links").board) == LINKS


def test_names_with_hyphens_are_not_taken_for_pairs(tmp_path):
    board, _ = read(tmp_path, "a.csv", "city,region\nBaden-Baden,1\nSaint-Lô,1\nFrankfurt-O,2\n")
    assert list(board.city_named) == ["Baden-Baden", "Saint-Lô", "Frankfurt-O"]


def test_degrees_as_an_encyclopedia_writes_them(tmp_path):
    plain, _ = read(tmp_path, "a.csv", "city,lat,lon\nAden,51.5,-0.25\nBrill,-2,3\n")
    angles, _ = read(tmp_path, "b.csv", "city,lat,lon\nAden,51°30′N,0°15′W\nBrill,2 S,3°\n")
    assert angles.cities == plain.cities
    assert all(city.at for city in angles.cities)


def test_a_column_that_links_cannot_use_is_said_to_be_left_out(tmp_path):
    _, notes = read(tmp_path, "a.csv", "No.,from,to,cost,region\n1,Aden,Brill,8,North\n")
    assert any('Left out "No." and "region"' in note for note in notes)
    assert not any("Took" in note for note in notes)


def test_a_mapkit_map_joins_a_list_of_links_and_keeps_its_places(tmp_path):
    (tmp_path / "more.csv").write_text("from,to,cost\nKiel,Bremen,9\n")
    germany = open_files("germany").board
    board, notes = open_files("germany", tmp_path / "more.csv")
    assert (board.cities, board.regions) == (germany.cities, germany.regions)
    assert links_of(board) == links_of(germany) | {("Bremen", "Kiel", 9)}
    assert board.recharged == germany.recharged and "Left out" not in str(notes)


@pytest.mark.parametrize(
    ("regions", "read_as"),
    [("N--S-", "NNNSS"), ("NS---", "NS---"), ("N-N-S-", "N-N-S-"), ("N---", "N---")],
)
def test_merged_cells_hold_for_the_rows_below(regions, read_as, tmp_path):
    rows = "".join(f"City {n},{region.strip('-')}\n" for n, region in enumerate(regions, 5))
    board, notes = read(tmp_path, "a.csv", f"city,region\n{rows}")
    assert "".join(city.region or "-" for city in board.cities) == read_as
    assert any("merged cells" in note for note in notes) == (regions != read_as)
