import csv
import json
from dataclasses import replace

import networkx as nx
import pytest
import shapely

from mapkit.errors import FileError
from mapkit.formats.exporters import EXPORTS, export_map
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import load_map, parse_map
from mapkit.model import City, Connection, Map, Region
from tests.formats.samples import AWKWARD_NAMES, FLOW, links_of

NAMES = [*AWKWARD_NAMES, "a\nb", "Total", "links"]
AWKWARD = Map(
    name="<b>=1+1</b>",
    regions=(Region("=1+1", "#112233"), Region("<b>", "#445566")),
    cities=tuple(City(name, ("=1+1", "<b>")[n % 2], (n - 9.5, n)) for n, name in enumerate(NAMES)),
    connections=tuple(Connection(NAMES[n - 1], name, n % 7) for n, name in enumerate(NAMES)),
)


def written(board, folder, suffix, **options):
    export_map(board, path := folder / f"map{suffix}", **options)
    return path


@pytest.mark.parametrize("suffix", EXPORTS)
def test_an_export_reads_back_the_same(suffix, tmp_path):
    for board in (AWKWARD, load_map("germany")):
        back, _ = open_files(written(board, tmp_path, suffix))
        assert back.cities == tuple(City(c.name, c.region, c.at) for c in board.cities)
        assert (back.regions, links_of(back)) == (board.regions, links_of(board))
        assert back.name == (board.name if "the title" in EXPORTS[suffix].holds else "map")
        assert back.source.remarks == ()


@pytest.mark.parametrize("suffix", EXPORTS)
def test_a_broken_map_keeps_its_links(suffix, tmp_path):
    links = [("A", "B", 1), ("B", "A", 2), ("A", "Ghost", -1), ("A", "A", "=x"), ("A", "B", "")]
    board = Map(cities=(City("A"), City("B")), connections=tuple(Connection(*k) for k in links))
    assert links_of(open_files(written(board, tmp_path, suffix)).board) == links_of(board)
    written(Map(), tmp_path, suffix)


def test_no_cell_is_a_formula(tmp_path):
    with written(AWKWARD, tmp_path, ".csv").open(encoding="utf-8-sig", newline="") as stream:
        cells = [c for row in csv.reader(stream, quoting=csv.QUOTE_NONNUMERIC) for c in row]
    assert {"'=1+1", "'010", "<b>", -9.5} <= set(cells)
    assert not [cell for cell in cells if isinstance(cell, str) and cell.startswith(tuple("=+-@"))]


def test_one_table_alone_is_an_ordinary_csv(tmp_path):
    path = written(parse_map(FLOW), tmp_path, ".csv", table="links")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert (len(rows), rows[0]) == (3, {"from": "Aden", "to": "Brill", "cost": "8"})


def test_other_libraries_read_the_exports(tmp_path):
    def loaded(suffix):
        return json.loads(written(AWKWARD, tmp_path, suffix).read_bytes())

    graphml = nx.read_graphml(written(AWKWARD, tmp_path, ".graphml"))
    for graph in (graphml, nx.node_link_graph(loaded(".json"))):
        assert list(graph) == NAMES
        assert nx.utils.edges_equal(graph.edges(data="cost"), AWKWARD.graph.edges(data="cost"))
    shapes = shapely.from_geojson(json.dumps(loaded(".geojson"))).geoms
    assert [shape.geom_type for shape in shapes].count("LineString") == len(NAMES)


def test_what_a_file_type_cannot_hold_is_named(tmp_path):
    assert export_map(parse_map(FLOW), tmp_path / "m.csv") == (
        "CSV cannot hold the title, the special rules, the cities' own slots, "
        "the bends of pipes or keys of your own.",
    )
    assert export_map(AWKWARD, tmp_path / "m.graphml") == ()
    assert export_map(parse_map(FLOW), tmp_path / "m.yaml") == ()
    (note,) = export_map(replace(AWKWARD, name="bell\a"), tmp_path / "m.graphml")
    assert "control characters" in note


def test_every_key_of_a_map_is_either_held_or_named(tmp_path):
    for key in set(Map.keys_in_file()) - {"regions", "cities", "connections"}:
        assert export_map(Map(**{key: "something"}), tmp_path / "m.csv"), key


def test_an_unknown_suffix_writes_nothing(tmp_path):
    with pytest.raises(FileError, match=r"must end in \.yaml, \.csv"):
        export_map(AWKWARD, tmp_path / "m.doc")
    assert not list(tmp_path.iterdir())


def test_an_unknown_table_is_refused(tmp_path):
    with pytest.raises(FileError, match='no table "towns", only regions, cities and links'):
        export_map(parse_map("format: 1"), tmp_path / "m.csv", "towns")
