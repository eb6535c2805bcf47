import json
import random
import tomllib

import networkx as nx
import pytest
import yaml

from mapkit.errors import FileError
from mapkit.formats.importers.json_text import read_json
from mapkit.formats.importers.toml_text import read_toml
from mapkit.model.nodes import Items, Scalar
from tests.formats.samples import (
    AWKWARD_NAMES,
    HOMES,
    LINKS,
    homes_of,
    links_of,
    marked,
    opened,
    plain_links,
)

BOTH_WAYS = [*LINKS, *((b, a, cost) for a, b, cost in LINKS)]
NEAR = {city: {b: cost for a, b, cost in BOTH_WAYS if a == city} for city in HOMES}
MEMBERS = {"North": ["Aden", "Brill"], "South": ["Köln", "New York"]}
CITIES = [{"name": name, "region": region} for name, region in HOMES.items()]
RECORDS = [{"from": a, "to": b, "cost": cost} for a, b, cost in LINKS]
ROWS = [list(link) for link in LINKS]
NUMBER = {name: number for number, name in enumerate(HOMES)}
GRAPH = nx.Graph()
GRAPH.add_nodes_from((name, {"region": region}) for name, region in HOMES.items())
GRAPH.add_weighted_edges_from(LINKS)

SHAPES = {
    "records": {"cities": CITIES, "connections": RECORDS},
    "nested, among other things": {
        "format": "game-v2",
        "players": [{"name": "Ann", "color": "red"}],
        "plants": [{"name": "3", "cost": 3}],
        "game": {"board": {"Towns": CITIES, "Routes": RECORDS}},
    },
    "unknown list names": {"stops": CITIES, "wires": RECORDS},
    "bare records": RECORDS,
    "bare rows": ROWS,
    "rows": {"cities": [list(pair) for pair in HOMES.items()], "edges": ROWS},
    "texts": {"links": [f"{a} - {b}: {cost}" for a, b, cost in LINKS]},
    "pair and cost": {"links": [[[a, b], cost] for a, b, cost in LINKS]},
    "ends in a list": {
        "cities": HOMES,
        "links": [{"nodes": [a, b], "cost": c} for a, b, c in LINKS],
    },
    "camel case": [{"cityA": a, "cityB": b, "toll": cost} for a, b, cost in LINKS],
    "links by id": {"links": {f"e{n}": record for n, record in enumerate(RECORDS)}},
    "pairs as keys": {f"{a}-{b}": cost for a, b, cost in LINKS},
    "tuples as keys": {"costs": {str((a, b)): {"cost": cost} for a, b, cost in LINKS}},
    "underscored keys": {"cities": HOMES, "costs": {f"{a} {b}": cost for a, b, cost in LINKS}},
    "adjacency": NEAR,
    "adjacency, each once": {"Aden": {"Brill": 8, "Köln": 5}, "Köln": {"Brill": 0, "New York": 12}},
    "adjacency of pairs": {a: [list(pair) for pair in near.items()] for a, near in NEAR.items()},
    "adjacency of records": {
        a: [{"to": b, "cost": cost} for b, cost in near.items()] for a, near in NEAR.items()
    },
    "dict of dicts": nx.to_dict_of_dicts(GRAPH),
    "cities with neighbours": [{**city, "neighbours": NEAR[city["name"]]} for city in CITIES],
    "cities with whole links": [
        {**city, "links": [r for r in RECORDS if r["from"] == city["name"]]} for city in CITIES
    ],
    "one named map": [{"name": "Valleys", "links": RECORDS}],
    "cities by name": {name: {"area": HOMES[name], "connections": NEAR[name]} for name in HOMES},
    "regions with members": {"regions": MEMBERS, "links": RECORDS},
    "cities by region": {"cities": MEMBERS, "links": NEAR},
    "regions with records": {
        "regions": [{"name": r, "cities": [{"name": c} for c in m]} for r, m in MEMBERS.items()],
        "links": ROWS,
    },
    "ids": {
        "regions": [{"id": 1, "name": "North"}, {"id": 2, "name": "South"}],
        "cities": [{"id": 10 + n, "name": c, "regionId": 1 + n // 2} for c, n in NUMBER.items()],
        "links": [{"a": 10 + NUMBER[a], "b": 10 + NUMBER[b], "cost": c} for a, b, c in LINKS],
    },
    "d3": {
        "nodes": [{"name": name, "group": region} for name, region in HOMES.items()],
        "links": [{"source": NUMBER[a], "target": NUMBER[b], "value": c} for a, b, c in LINKS],
    },
    "matrix": {"cities": CITIES, "costs": [[NEAR[a].get(b, -1) for b in HOMES] for a in HOMES]},
    "node-link": nx.node_link_data(GRAPH),
    "networkx adjacency": nx.adjacency_data(GRAPH),
    "cytoscape": nx.cytoscape_data(GRAPH),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_is_the_same_map_in_json_and_yaml(shape, tmp_path):
    data = json.loads(json.dumps(SHAPES[shape]))
    homes = HOMES if "North" in str(data) else dict.fromkeys(HOMES)
    for name, text in (("m.json", json.dumps(data, indent="\t")), ("m.yml", yaml.safe_dump(data))):
        board, _ = opened(tmp_path, name, text)
        assert (homes_of(board), links_of(board)) == (homes, plain_links(LINKS)), name
        assert board.source.remarks == ()


def each_link(form):
    return "".join(form.format(*link) for link in LINKS)


def each_city(form):
    return "".join(form.format(*city) for city in HOMES.items())


TEXTS = {
    "attributes.xml": "<map><cities count='4'>"
    + each_city("<city name='{}' region='{}'/>")
    + "</cities>"
    + each_link("<road from='{}' to='{}' cost='{}'/>")
    + "</map>",
    "elements.xml": "\n<?xml version='1.0' encoding='UTF-16'?><m:map xmlns:m='x'>"
    + each_city("<m:town>\n<name> {} </name><area>{}</area></m:town>")
    + each_link("<link><city>{}</city><city>{}</city><cost>{}</cost></link>")
    + "</m:map>",
    "nested.xml": "<map>"
    + "".join(
        f"<region name='{region}'>"
        + "".join(
            f"<city name='{city}'><neighbours>"
            + "".join(f"<neighbour cost='{c}'>{b}</neighbour>" for b, c in NEAR[city].items())
            + "</neighbours></city>"
            for city in members
        )
        + "</region>"
        for region, members in MEMBERS.items()
    )
    + "</map>",
    "arrays.toml": each_city('[[city]]\nname = "{}"\nregion = "{}"\n')
    + each_link('[[link]]\nbetween = ["{}", "{}"]  # a link\ncost = {}\n'),
    "tables.toml": each_city("[cities.\"{}\"]\nregion = '{}'\n")
    + "[links]\n"
    + each_link('"{}"."{}" = {}\n'),
    "loose.json": f"// Mine\n{{cities: {HOMES}, /* all */ links: {str(ROWS)[:-1]},],}}",
    "lines.json": "\n".join(map(json.dumps, [{"cities": HOMES}, {"links": ROWS}])),
    "networkx.graphml": "\n".join(nx.generate_graphml(GRAPH)),
    "networkx.gml": "\n".join(nx.generate_gml(GRAPH)),
    "networkx.gexf": "\n".join(nx.generate_gexf(GRAPH)),
    "typed.dot": """/* Mine */ strict digraph G { node [shape=circle]; edge [label=8]
        subgraph cluster_0 { label="North"; Aden; b [label=<<b>Brill</b>>] }
        subgraph cluster_South { Köln ny [label="New\\nYork"] }
        Aden:e -> b; b -> Köln [label=0] // free
        Köln -> {ny} [label="1" + "2", weight=3]; Aden -> Köln [cost=5]
    }""",
}


@pytest.mark.parametrize("name", TEXTS)
def test_other_file_types_are_the_same_map_with_or_without_a_suffix(name, tmp_path):
    for file in (name, "map"):
        board, _ = opened(tmp_path, file, TEXTS[name].replace("\n", "\r\n"))
        assert (homes_of(board), links_of(board)) == (HOMES, plain_links(LINKS))
        assert board.source.remarks == ()


YED = """<graphml xmlns:y="http://www.yworks.com/xml/graphml">
<key for="node" id="d6" yfiles.type="nodegraphics"/>
<key for="edge" id="d9" yfiles.type="edgegraphics"/>
<graph edgedefault="directed" id="G"><node id="n0" yfiles.foldertype="group"><data key="d6">
<y:ProxyAutoBoundsNode><y:Realizers active="0"><y:GroupNode><y:NodeLabel x="0">North</y:NodeLabel>
</y:GroupNode><y:GroupNode><y:NodeLabel>Folder 1</y:NodeLabel></y:GroupNode></y:Realizers>
</y:ProxyAutoBoundsNode></data><graph id="n0:">
<node id="n0::n0"><data key="d6"><y:ShapeNode><y:Geometry height="30" width="30" x="0" y="0"/>
<y:Fill color="#FFCC00"/><y:NodeLabel x="1">Aden<y:LabelModel/></y:NodeLabel>
</y:ShapeNode></data></node>
<node id="n0::n1"><data key="d6"><y:ShapeNode><y:Geometry height="30" width="90" x="-30" y="70"/>
<y:Fill color="#FFCC00"/><y:NodeLabel>Brill</y:NodeLabel></y:ShapeNode></data></node></graph></node>
<edge id="e0" source="n0::n0" target="n0::n1"><data key="d9"><y:PolyLineEdge>
<y:EdgeLabel x="3">8<y:LabelModel/></y:EdgeLabel></y:PolyLineEdge>
</data></edge></graph></graphml>"""
GEPHI = (
    "<graphml>"
    + "".join(f'<key attr.name="{k}" for="node" id="{k}"/>' for k in ("label", *"rgbxy"))
    + '<key attr.name="Edge Label" for="edge" id="edgelabel"/>'
    + '<key attr.name="weight" for="edge" id="weight"><default>8.0</default></key>'
    + '<key attr.name="region" for="node" id="area"><default>North</default></key><graph>'
    + "".join(
        f'<node id="{n}"><data key="label">{name}</data><data key="r">255</data><data key="g">204'
        f'</data><data key="b">0</data><data key="x">1.5</data><data key="y">{y}</data></node>'
        for n, (name, y) in enumerate([("Aden", 40), ("Brill", -3)])
    )
    + '<edge source="0" target="1"><data key="edgelabel"></data></edge></graph></graphml>'
)
YED_GML = """Creator "yFiles"
graph [ hierarchic 1 label ""
  node [ id 0 label "Aden" graphics [ x 5.0 y 5.0 w 30 fill "#FFCC00" ] gid 2 ]
  node [ id 1 label "Brill" graphics [ x 5.0 y 75.0 w 30 fill "#FFCC00" ] gid 2 ]
  node [ id 2 label "North" isGroup 1 ]
  edge [ source 0 target 1 label "8" graphics [ width 2 fill "#000000" ] ] ]"""
NEATO = """graph { node [region=North, fillcolor="#ffcc00", color=black, label="\\N"]
  Aden [pos="0,9!"]; Brill [pos="0,2!"]; Aden -- Brill [weight=8] }"""
GEXF = """<gexf xmlns:viz="http://gexf.net/1.3/viz"><graph><attributes class="node">
<attribute id="0" title="Region"><default>North</default></attribute></attributes><nodes>
<node id="1" label="Aden"><viz:position x="2" y="9"/><viz:color r="255" g="204" b="0"/></node>
<node id="2" label="Brill"><viz:position x="2" y="1"/><viz:color r="255" g="204" b="0"/></node>
</nodes><edges><edge id="0" source="1" target="2" weight="8.0"/></edges></graph></gexf>"""


@pytest.mark.parametrize("text", [YED, GEPHI, YED_GML, NEATO, GEXF], ids=range(5))
def test_drawing_programs_keep_their_labels_groups_colours_and_way_up(text, tmp_path):
    board, _ = opened(tmp_path, "drawing", text)
    assert [(c.name, c.region, c.at) for c in board.cities] == [
        ("Aden", "North", (60, 60)),
        ("Brill", "North", (60, 150)),
    ]
    assert (board.regions[0].color, links_of(board)) == ("#ffcc00", [("Aden", "Brill", 8)])


def test_geojson_lines_join_the_points_that_they_end_at(tmp_path):
    shapes = [("Point", [8, 51], {"name": "A"}), ("Point", [8, 50], {"name": "B"})]
    shapes.append(("LineString", [[8, 51], [9, 50.5], [8, 50]], {"cost": 4}))
    features = [{"geometry": {"type": t, "coordinates": c}, "properties": p} for t, c, p in shapes]
    text = json.dumps({"type": "FeatureCollection", "features": features})
    board, _ = opened(tmp_path, "m.geojson", text)
    assert ([c.at for c in board.cities], links_of(board)) == (
        [(60, 60), (60, 150)],
        [("A", "B", 4)],
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("m.json", '{"cities": ["Äden"],\n "links": [{"from": "Äden", "to": Bril, "cost": 2.5}]}'),
        ("m.toml", 'cities = ["Äden"]\nlinks = [{from = "Äden", to = Bril, cost = 2.5}]'),
        (
            "m.xml",
            '<m><city name="Äden"/>\r\n<link from="Äden" to="Bril"><cost> 2.5</cost></link></m>',
        ),
        ("m.gml", 'graph [ node [ id "Äden" ]\n edge [ source "Äden" target Bril cost 2.5 ] ]'),
        ("m.dot", "graph {\n Äden -- Bril [cost=2.5] }"),
        ("m.yaml", "cities: [Äden]\nlinks: [{from: Äden, to: Bril, cost: 2.5}]"),
    ],
)
def test_places_point_at_the_very_value(name, text, tmp_path):
    board, _ = opened(tmp_path, name, text)
    (link,) = board.connections
    assert (link.b, link.cost, link.place().line) == ("Bril", "2.5", 2)
    assert [marked(board, link.place(n)) for n in (1, 2)] == ["Bril", "2.5"]


def test_repeated_keys_and_senseless_entries_are_not_lost(tmp_path):
    text = '{"links": {"A": {"B": 1, "B": 2},\n"B": [["A", 1],\n{"cost": 3, "note": 4}]}}'
    board, _ = opened(tmp_path, "m.json", text)
    assert links_of(board) == [("A", "B", 1), ("A", "B", 2)]
    assert [(r.kind, r.place.line) for r in board.source.remarks] == [("unread-row", 3)]


def test_unknown_keys_can_be_named(tmp_path):
    text = json.dumps([{"alku": "A", "loppu": "B", "hinta": 3, "km": 90}])
    with pytest.raises(FileError, match="--field from="):
        opened(tmp_path, "m.json", text)
    fields = {"from": "alku", "to": "loppu", "cost": "hinta"}
    assert links_of(opened(tmp_path, "m.json", text, fields=fields).board) == [("A", "B", 3)]
    with pytest.raises(FileError, match='no header or key "hinta"'):
        opened(tmp_path, "m.json", json.dumps(RECORDS), fields={"cost": "hinta"})


def test_a_file_of_several_maps_needs_a_choice(tmp_path):
    text = json.dumps([{"name": "One", "links": ROWS}, {"name": "Two", "links": [["X", "Y", 1]]}])
    with pytest.raises(FileError, match=r'"One" and "Two"\. Choose one with --part'):
        opened(tmp_path, "m.json", text)
    board, _ = opened(tmp_path, "m.json", text, part="two")
    assert (board.name, links_of(board)) == ("Two", [("X", "Y", 1)])


def test_xml_is_read_in_the_encoding_that_it_declares(tmp_path):
    text = "<?xml version='1.0' encoding='iso-8859-2'?><m><link a='Łeba' b='Płock' cost='1'/></m>"
    assert opened(tmp_path, "m.xml", text.encode("iso-8859-2")).board.link("Łeba", "Płock")


def plain(node):
    if isinstance(node, Scalar):
        return json.loads(node.text) if node.bare else node.text
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    return {key.text: plain(value) for key, value in node.pairs}


def test_the_parsers_agree_with_pythons_own():
    toml = '''a.b."c.d" = 'x\\y'\ne = """\nline \\\n  on \\u00e9"""
f = [1, -2.5e3, [true], {g.h = ""},]
[[i]]\nj = \'\'\'it's\'\'\'\n[i.k]\nl = "#"\n[[i]]\n[[i.m]]\n[ n . o ]\n1 = 2'''
    assert plain(read_toml(toml, "")) == tomllib.loads(toml)
    value = {name: [name, {"n": -1.5e-9}, None, []] for name in [*AWKWARD_NAMES, "\n\t"]}
    for text in (json.dumps(value), json.dumps(value, ensure_ascii=False, indent=1)):
        assert plain(read_json(text, "")) == value


LAUGHS = '<!DOCTYPE m [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]><m><city name="&b;"/></m>'
GROUP = "{" + " ".join(f"n{n}" for n in range(1000)) + "}"
REFUSALS = [
    ("m.json", '{"links": [\n["a", "b" 1]]}', 'a comma or "]" belongs here', (2, 11)),
    ("m.json", '{"links": "open}', "quote is not closed", (1, 11)),
    ("m.json", '{"name": "Nothing", "size": [1, 2]}', "no cities or links", (None, None)),
    ("m.toml", "a = 1\nb 2", '"=" belongs here', (2, 3)),
    ("m.xml", "<m>\n<city></m>", "mismatched tag", (2, 9)),
    ("m.gml", "graph [ node [ id 1 ]", "the file ends", (1, 22)),
    ("m.dot", "graph {\na -- [x=1] }", "a name belongs here", (2, 6)),
    ("m.xml", LAUGHS, "declares an XML entity", (1, 25)),
    ("m.json", "[" * 9999, "limit of 50", (1, 51)),
    ("m.toml", "a = " + "[" * 9999, "limit of 50", (1, 55)),
    ("m.toml", "a." * 9999 + "a = 1", "limit of 50", (1, 1)),
    ("m.xml", "<a>" * 9999, "limit of 50", (1, 151)),
    ("m.gml", "a [" * 9999, "limit of 50", (1, 153)),
    ("m.dot", "graph " + "{" * 9999, "limit of 50", (1, 57)),
    ("m.dot", f"graph {{\n{GROUP} --\n{{{GROUP}\n}} }}", "limit of 400,000", (4, 1)),
    ("m.txt", "".join(f"a{n} b{n} 1\n" for n in range(1001)), "limit of 2,000", (1001, 1)),
]


@pytest.mark.parametrize(("name", "text", "words", "place"), REFUSALS, ids=range(len(REFUSALS)))
def test_refusals_name_the_cause_and_the_place(name, text, words, place, tmp_path):
    with pytest.raises(FileError) as caught:
        opened(tmp_path, name, text)
    error = caught.value
    assert words in error.cause
    assert (error.file, error.line, error.column) == (str(tmp_path / name), *place)


SLIPS = [
    *"[]{}<>:,;=-#\"'\\ \n\t0",
    "",
    "null",
    "[]",
    "{}",
    '""',
    "name",
    "from",
    "cities",
    "1e999",
]


def mangled(rng, text):
    for _ in range(rng.randint(1, 3)):
        at, to = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        slip = rng.choice([rng.choice(SLIPS), text[to : to + rng.randrange(30)]])
        text = text[:at] + slip + text[at + rng.choice([0, 1, 5, 20]) :]
    return text


def test_only_the_documented_error_escapes(tmp_path):
    rng = random.Random(1)
    texts = [*TEXTS.items(), ("m.xml", YED), ("m.xml", GEPHI), ("m.gml", YED_GML)]
    texts += [("m.yaml", yaml.safe_dump(json.loads(json.dumps(data)))) for data in SHAPES.values()]
    texts += [("m.csv", "name,x,y\nA,1,2\nB,3,4\n,A,B\nA,,1\nB,1,\nfrom,to,cost\nA,B,1\n")] * 9
    read = 0
    for _ in range(700):
        name, text = rng.choice(texts)
        try:
            board, _ = opened(tmp_path, name, mangled(rng, text))
        except FileError:
            continue
        read += 1
        assert all(record.place() for record in (*board.cities, *board.connections))
    assert read > 100


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("m.gml", 'graph [ edge [ source "K&ouml;ln" target "NAME" weight 8 ] ]'),
        ("m.dot", "graph { <K&#246;ln> -- <NAME> [weight=8] }"),
    ],
)
def test_an_entity_of_endless_digits_stays_text(name, text, tmp_path):
    endless = f"&#{'9' * 5000};"
    board, _ = opened(tmp_path, name, text.replace("NAME", endless))
    assert links_of(board) == [(endless, "Köln", 8)]
