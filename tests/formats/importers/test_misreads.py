"""Files that are easily misread with no word of warning, and what they really hold."""

import json
from dataclasses import replace

import pytest

from mapkit.checks import apply_safe_fixes, check_map
from mapkit.errors import FileError
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import map_text, parse_map
from tests.formats.samples import FLOW, homes_of, links_of, marked, opened
from tests.shared import shared

TWO_LINKS = [("Aden", "Brill", 4), ("Brill", "Corby", 5)]
NAMES = ["Aden", "Brill", "Corby"]


def xml_map(form, wrapper="connections"):
    cities = "".join(f'<city name="{name}"/>' for name in NAMES)
    links = "".join(form.format(*link) for link in TWO_LINKS)
    return f"<map><cities>{cities}</cities><{wrapper}>{links}</{wrapper}></map>"


def json_map(**lists):
    return json.dumps({"cities": NAMES, **lists})


def geojson(*features):
    shapes = [
        {"type": "Feature", "geometry": {"type": kind, "coordinates": at}, "properties": values}
        for kind, at, values in features
    ]
    return json.dumps({"type": "FeatureCollection", "features": shapes})


def graphml(nodes, edges, keys=("label", "weight")):
    declared = "".join(f'<key id="{key}" attr.name="{key}"/>' for key in keys)
    return f"<graphml>{declared}<graph>{nodes}{edges}</graph></graphml>"


POINTS = [("Point", [n, 50 + n * n], {"name": name}) for n, name in enumerate(NAMES)]


@pytest.mark.parametrize(
    "form",
    [
        '<link cost="{2}"><city ref="{0}"/><city ref="{1}"/></link>',
        '<link cost="{2}"><end>{0}</end><end>{1}</end></link>',
        '<link cost="{2}"><stop>{0}</stop><stop>{1}</stop></link>',
        '<link cost="{2}"><endpoint city="{0}"/><endpoint city="{1}"/></link>',
        "<link><name>{0}</name><name>{1}</name><cost>{2}</cost></link>",
        '<link><from ref="{0}"/><to ref="{1}"/><cost value="{2}"/></link>',
        '<link><from city="{0}"/><to city="{1}"/><cost unit="E">{2}</cost></link>',
        '<link cost="{2}"><cities><string>{0}</string><string>{1}</string></cities></link>',
        '<cable cost="{2}"><city>{0}</city><city>{1}</city></cable>',
    ],
)
def test_an_xml_link_may_hold_its_cities_as_elements(form, tmp_path):
    board, _ = opened(tmp_path, "m.xml", xml_map(form))
    assert (list(board.city_named), links_of(board)) == (NAMES, TWO_LINKS)
    assert board.source.remarks == ()


LINK = '<link cost="4"><city>Aden</city><city>Brill</city></link>'


@pytest.mark.parametrize(
    "text",
    [
        f"<map><links>{LINK}</links></map>",
        f'<map><city name="Aden">{LINK}</city><city name="Brill">{LINK}</city></map>',
        f'<map><cities><item name="Aden"/><item name="Brill"/></cities>{LINK}</map>',
    ],
)
def test_no_element_of_xml_becomes_a_city_or_a_region(text, tmp_path):
    board, _ = opened(tmp_path, "m.xml", text)
    assert (homes_of(board), links_of(board)) == ({"Aden": None, "Brill": None}, TWO_LINKS[:1])


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("m.xml", xml_map('<cable p="{}" q="{}" r="{}"/>', "cables"), '"cables"'),
        ("m.xml", xml_map('<link p="{}" q="{}" r="{}"/>'), '"connections"'),
        ("m.json", json_map(wires=[{"p": a, "q": b} for a, b, _ in TWO_LINKS]), '"wires"'),
        ("m.json", '{"cities": [{"name": "A", "out": ["B"]}, {"name": "B", "out": ["A"]}]}', "out"),
        ("m.csv", "name,region,next to\nAden,N,Brill; Corby\nBrill,N,Aden\nCorby,S,\n", "next to"),
        ("m.csv", "city,region\nAden,N\nBrill,N\nCorby,S\nAden,Brill,4\nBrill,Corby,5", "rows"),
        ("m.geojson", geojson(*POINTS, ("LineString", [[7, 7], [8, 8]], {})), "LineString"),
        ("m.csv", "Aden: Brill 8,Corby 5\nBrill: Aden 8,Corby 1\nCorby: Aden 5,Brill 1", "Aden"),
    ],
    ids=range(8),
)
def test_a_file_whose_links_would_all_be_left_out_is_refused(name, text, named, tmp_path):
    with pytest.raises(FileError, match=f"No link could be read.*{named}.* left out") as caught:
        opened(tmp_path, name, text)
    assert caught.value.line


def test_a_list_of_cities_needs_no_links(tmp_path):
    text = "name,region,wiki,near\nAden,N,Aden,\nBrill,N,Brill (town),\nCorby,S,Corby,Aden\n"
    assert list(opened(tmp_path, "m.csv", text).board.city_named) == NAMES


@pytest.mark.parametrize(
    ("first", "second", "costs"),
    [
        ({"width": 3}, {"width": 2}, ["", ""]),
        ({"cost": 4, "km": 90}, {"cost": None, "km": 70}, [4, ""]),
        ({"cost": 4, "distance": 90}, {"distance": 70}, [4, ""]),
        ({"label": "4", "length": 90}, {"label": "l1", "length": 70}, [4, "l1"]),
        ({"toll": 4, "weight": 1}, {"toll": 5, "weight": 1}, [4, 5]),
        ({"label": "4", "weight": 1}, {"label": "5", "weight": 1}, [4, 5]),
        ({"label": "Old road", "weight": 4}, {"label": "New road", "weight": 5}, [4, 5]),
    ],
)
def test_one_key_is_the_cost_in_the_whole_file(first, second, costs, tmp_path):
    links = [{"from": "A", "to": "B", **first}, {"from": "B", "to": "C", **second}]
    rows = [list(links[0]), *([str(link.get(key) or "") for key in links[0]] for link in links)]
    for name, text in (("m.json", json.dumps(links)), ("m.csv", "\n".join(map(",".join, rows)))):
        assert [link.cost for link in opened(tmp_path, name, text).board.connections] == costs, name


def test_gml_costs_come_from_labels_and_not_from_the_drawing(tmp_path):
    text = """graph [ node [ id 0 label "New\nYork" ]
        node [ id 1 label "B" ] node [ id 2 label "C" ]
        edge [ source 0 target 1 graphics [ width 2 ] LabelGraphics [ text "4" fontSize 12 ] ]
        edge [ source 1 target 2 graphics [ width 2 ] ] ]"""
    assert links_of(opened(tmp_path, "m.gml", text).board) == [("B", "C", ""), ("B", "New York", 4)]


def test_gexf_has_a_default_weight_and_two_ways_to_group(tmp_path):
    text = """<gexf><graph><nodes><node id="s" label="South"/><node id="c" label="C" pid="s">
        <color hex="#112233"/></node><node id="n" label="North">
        <nodes><node id="a" label="A"/><node id="b" label="B"/></nodes></node></nodes>
        <edges><edge source="a" target="b" weight="2.0"/><edge source="c" target="b"/></edges>
        </graph></gexf>"""
    board, _ = opened(tmp_path, "m.gexf", text)
    assert homes_of(board) == {"A": "North", "B": "North", "C": "South"}
    assert links_of(board) == [("A", "B", 2), ("B", "C", 1)]
    assert board.region_named["South"].color == "#112233"


def test_yed_live_keeps_names_costs_places_and_colours(tmp_path):
    nodes = "".join(
        f'<node id="n{n}"><data key="l"><x:List>{label}</x:List></data>'
        f'<data key="g"><y:RectD X="0" Y="{50 * n}" Width="9" Height="9"/></data>'
        f'<data key="s"><yjs:ShapeNodeStyle fill="#FF00800{n}"/></data></node>'
        for n, label in enumerate(
            ["<y:Label><y:Label.Text>Aden</y:Label.Text></y:Label>", '<y:Label Text="Brill"/>']
        )
    )
    labels = '<x:List><y:Label Text="Old road"/><y:Label Text="4"/></x:List>'
    edge = f'<edge source="n0" target="n1"><data key="l">{labels}</data></edge>'
    board, _ = opened(tmp_path, "m.graphml", graphml(nodes, edge))
    assert [(c.name, c.at) for c in board.cities] == [("Aden", (60, 60)), ("Brill", (60, 150))]
    assert [region.color for region in board.regions] == ["#008000", "#008001"]
    assert links_of(board) == TWO_LINKS[:1]


def test_a_hyperedge_is_a_link_if_it_has_two_ends(tmp_path):
    edges = "".join(
        '<hyperedge><data key="weight">4</data>'
        + "".join(f'<endpoint node="{name}"/>' for name in ends)
        + "</hyperedge>"
        for ends in (NAMES[:2], NAMES)
    )
    board, _ = opened(tmp_path, "m.graphml", graphml("", edges))
    assert (links_of(board), len(board.source.remarks)) == (TWO_LINKS[:1], 1)


def test_two_cities_with_one_label_stay_two(tmp_path):
    text = "graph { a [label=Aden]; b, c [label=Brill]; a -- b [label=4]; b -- c [label=6] }"
    board, _ = opened(tmp_path, "m.dot", text)
    assert links_of(board) == [("Aden", "Brill", 4), ("Brill", "Brill (c)", 6)]
    (finding,) = (f for f in check_map(board) if f.code == "duplicate-city")
    assert "Two cities are named Brill" in finding.message
    assert apply_safe_fixes(board).board == board


def test_geojson_as_map_programs_write_it(tmp_path):
    at = [[800_000, 5_100_000], [800_000, 5_000_000], [900_000, 5_000_000]]
    points = [("MultiPoint", [spot], {"name": name}) for spot, name in zip(at, NAMES, strict=True)]
    lines = [("MultiLineString", [at[n : n + 2]], {"fid": n, "toll": 4 + n}) for n in (0, 1)]
    board, _ = opened(tmp_path, "m.geojson", geojson(*points, *lines, ("LineString", at, {})))
    assert [city.at for city in board.cities] == [(60, 60), (60, 150), (150, 150)]
    assert (links_of(board), len(board.source.remarks)) == (TWO_LINKS, 1)


def test_tomls_other_ways_to_write_a_whole_number(tmp_path):
    board, _ = opened(tmp_path, "m.toml", 'links = [["A", "B", 1_0], ["B", "C", 0x10]]')
    assert links_of(board) == [("A", "B", 10), ("B", "C", 16)]


@pytest.mark.parametrize(
    "borders",
    [
        {"borders": [{"zone": a, "neighbours": [{"zone": b}]} for a, b in ("NS", "SN")]},
        {"borders": [{"name": a, "neighbours": [b]} for a, b in ("NS", "SN")]},
        {"adjacency": {"N": ["S"], "S": ["N"]}},
    ],
)
def test_borders_between_regions_are_neither_maps_nor_links(borders, tmp_path):
    zones = {"N": NAMES[:2], "S": NAMES[2:]}
    data = {"zones": zones, "links": TWO_LINKS[:1], "crossLinks": TWO_LINKS[1:], **borders}
    board, _ = opened(tmp_path, "m.json", json.dumps(data))
    assert homes_of(board) == {"Aden": "N", "Brill": "N", "Corby": "S"}
    assert (links_of(board), board.source.remarks) == (TWO_LINKS, ())


def test_a_bare_list_of_names_is_what_the_numbers_in_links_count(tmp_path):
    names, links = tmp_path / "names.json", tmp_path / "links.json"
    names.write_text(json.dumps(NAMES))
    links.write_text(json.dumps([{"cities": [n, n + 1], "price": 4 + n} for n in (0, 1)]))
    assert links_of(open_files(names, links).board) == TWO_LINKS


@pytest.mark.parametrize("row", ["#N/A,Brill,4", "Aden,#REF!,4", "#NV,#NV,4", "#1,Brill,4"])
def test_a_row_that_starts_like_a_comment_or_holds_a_failed_formula_is_a_finding(row, tmp_path):
    text = f"from,to,cost\nAden,Brill,4\n{row}\n# Aden,Corby,9\nBrill,Corby,5\n"
    board, _ = opened(tmp_path, "m.csv", text)
    assert links_of(board) == TWO_LINKS
    assert [f.line for f in check_map(board) if f.code == "unread-row"] == [3]


def test_a_failed_formula_is_no_region_and_no_gap_in_a_matrix(tmp_path):
    board, _ = opened(tmp_path, "m.csv", "name,region\nAden,#N/A\nBrill,North\n")
    assert homes_of(board) == {"Aden": None, "Brill": "North"}
    assert [marked(board, remark.place) for remark in board.source.remarks] == ["#N/A"]
    board, _ = opened(tmp_path, "m.csv", ",A,B,C\nA,,4,#N/A\nB,,,5\nC,,,\n")
    assert board.link("A", "C").cost == "#N/A"


def test_merged_first_cities_as_a_spreadsheet_saves_them_in_csv(tmp_path):
    board, _ = opened(tmp_path, "m.csv", "from,to,cost\nAden,B,1\n,C,2\n,D,3\nB,C,4\n")
    assert links_of(board) == [("Aden", "B", 1), ("Aden", "C", 2), ("Aden", "D", 3), ("B", "C", 4)]


@pytest.mark.parametrize(
    ("cities", "link"),
    [
        ("Aden:N\nBrill:N\nNew York:S", "{}:{}:{}"),
        ("Aden: N\nBrill: N\nNew York: S", "{} - {} - {}"),
        ("N: Aden, Brill\nNew York: S", "{} - {}: {}"),
    ],
)
def test_a_colon_or_a_dash_is_no_part_of_a_name(cities, link, tmp_path):
    links = [("Aden", "Brill", 4), ("Brill", "New York", 5)]
    text = f"cities\n{cities}\nlinks\n" + "\n".join(link.format(*each) for each in links)
    board, _ = opened(tmp_path, "m.txt", text)
    assert (homes_of(board), links_of(board)) == (
        {"Aden": "N", "Brill": "N", "New York": "S"},
        links,
    )


@pytest.mark.parametrize("mark", ["-", ", ", " ", ";"])
def test_neighbours_without_costs(mark, tmp_path):
    names = ["Aden", "Baden-Baden", "New York"]
    text = "".join(f"{a}:{mark.join(b for b in names if b != a)}\n" for a in names)
    board, _ = opened(tmp_path, "m.txt", text)
    assert (list(board.city_named), len(board.connections)) == (names, 3)


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_neighbours_with_costs_need_no_commas(gap, tmp_path):
    board, _ = opened(tmp_path, "m.txt", f"Brill: Aden 4{gap}Corby 5\n")
    assert links_of(board) == TWO_LINKS


def test_a_neighbours_two_tags_are_no_link(tmp_path):
    near = [{"name": "Brill", "cost": 4, "tags": ["rail", "old"]}]
    board, _ = opened(tmp_path, "m.json", json.dumps({"links": {"Aden": near}}))
    assert links_of(board) == TWO_LINKS[:1]


def test_a_mapkit_map_that_is_joined_with_a_table_loses_nothing(tmp_path):
    own, more = tmp_path / "own.yaml", tmp_path / "more.csv"
    own.write_text(FLOW)
    more.write_text("from,to,cost\nAden,Dover,9\n")
    for files in ((own, more), (more, own)):
        board, _ = open_files(*files)
        assert board.source.imported and board.link("Aden", "Dover").cost == 9
        rest = tuple(link for link in board.connections if link.cost != 9)
        assert parse_map(map_text(replace(board, connections=rest))) == parse_map(FLOW)


@pytest.mark.parametrize(
    ("names", "cities", "regions", "costs"),
    [
        ("gephi-weight-one.gexf", 3, 0, [1, 11, 7]),
        ("yed-live.graphml", 3, 0, [4, 5]),
        ("node-lists.dot", 4, 2, [3, 3, 4]),
        ("label-and-len.dot", 3, 0, [4, "l1", 5]),
        ("two-cities-one-label.graphml", 3, 0, [4, 6]),
        ("merged-from.xlsx", 4, 0, [8, 5, 6, 2]),
        ("region-borders.json", 6, 3, [4, 7, 3, 11, 9]),
        ("name-list.json name-list-links.json", 4, 0, [4, 11, 7, 0]),
        ("colon-cells.txt", 6, 2, [4, 11, 7, 0, 9, 5, 8, 3, 6]),
        ("hyphen-neighbours.txt", 6, 0, [""] * 6),
    ],
)
def test_the_shared_samples(names, cities, regions, costs):
    board, _ = open_files(*(shared("failing-inputs", name) for name in names.split()))
    assert (len(board.city_named), len(board.regions)) == (cities, regions)
    assert [link.cost for link in board.connections] == costs
