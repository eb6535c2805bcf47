"""Small, sound files of every form, for `fuzz_readers` to damage."""

import csv
import io

import networkx as nx
import openpyxl

from mapkit.formats.exporters import EXPORTS
from mapkit.formats.file_types import FILE_TYPES
from mapkit.formats.mapfile import parse_map

SMALL_MAP = """\
format: 1
name: Two Valleys  # a draft
notes: |
  Two lines
  of notes
rules:
  - second-network: {starting_cities: [&aden Aden, Köln]}
figures: {zones: [2, 2, 2, 2, 2], end_cities: {2: 3}}
fuel:
  coal: {start: 5, track: {2: 4, 4: 4}, resupply: {4: [2, 2, 3]}}
variants:
  short: {figures: {money: 60}}
outline: ["0 0, 400 0, 400 300, 0 300"]
regions:
  North: {color: "#7fb069"}
  South: {x-mood: sunny}
cities:
  *aden : {region: North, at: [120, 80]}
  Brill: {region: North, at: [210, 95], slots: [10, 15]}
  Köln: &south
    region: South
    at: [100, 200]
  New York: {<<: *south, at: [300, 220]}
connections:
  - [Aden, Brill, 8]
  - [Brill, Köln, 0]
  - [Köln, New York, 12, {via: [[200, 250]]}]
"""
OWN_RULES = """\
groups:
  River: {icon: wave, cities: [Köln, Mannheim], links: [[Kiel, Hamburg]]}
rules:
  - own-rule:
      title: River power
      where: {groups: River}
      if: {any: [{owns: ecological}, {not: {house_in: {regions: South}}}], players: [3, 4]}
      then: [{change: city-price, less: 2, for_each: plants}, {change: link-price, percent: 50}]
  - own-rule: {title: Late, when: step-2, where: {regions: South}, then: {open: cities}}
  - own-rule:
      title: Line
      when: linking
      who: first-to-do-it
      where: {cities: [Kiel, Essen]}
      then: {gain: 20}
  - own-rule: {title: Tax, card: {from_step: 2}, when: phase-5, then: {pay_percent: 20}}
  - own-rule: {title: Coil, card: {kind: auction, on_plant: true}, then: {change: output, more: 1}}
  - own-rule: {title: Held, when: step-3, then: {stack: [33, 37]}}
  - own-rule: {if: {before_round: 4}, where: {links: [Essen, Münster]}, then: {close: links}}
"""
TABLES = (
    "Our map\n,A1,B1,C1,D1,Region\nA1,-,8,5,,N\nB1,8,-,0,,N\nC1,5,0,-,2,S\n"
    "D1,,,2,-,S\nTotal,1,2,3,4\n",
    "name,region,lat,lon,,from,to,toll\nAden,N,51°30′N,0.3 W,,Aden,Brill,8\n"
    "Brill,,52,1,,Brill,Ely,1\n"
    "Ely,S,50.5,-2\nYork,,53,2\n",
    "city,color,neighbour 1,cost 1,neighbour 2,cost 2\nAden,red,Brill,8,Ely,2\nBrill,blue,Aden,8\n",
    "North,South\nAden,Ely\nBrill,York\nlinks\nAden,Ely,3\nEly,York,4\n",
    "Aden,N,10,20\nBrill,N,30,40\nEly,S,5,9\nAden,Brill,8\nBrill,Ely,0\nEly,Aden,3\n",
    "Aden - Brill,8\nBrill - Ely,0\nEly - Aden,3\n",
)
TYPED = {
    "csv": TABLES,
    "tsv": [table.replace(",", "\t") for table in TABLES],
    "text": (
        "# cities\nAden North 1 2\nNew York South 3 4\nconnections\nAden New York 8\n"
        "Aden -> Ely: 3\n",
        "Aden: Brill 8, Ely (3)\nBrill: Aden 8\nEly: Aden 3\n",
        "1 Aden\n2 Brill\n#\n1 2 8\n",
        "Aden Brill {'weight': 8}\nBrill Ely {'weight': 0}\n",
    ),
    "json": (
        '{"regions": {"N": {"color": "red", "cities": ["Aden", "Brill"]}, "S": ["Ely"]},'
        ' "links": {"Aden-Brill": 8, "Ely": {"Aden": 2}}, "positions": {"Aden":'
        ' [1, 2], "Ely": "3,4"}}',
        '{"cities": ["a", "b", "c", "d"], "matrix": [[0, 1, -1, 2], [1, 0, 3, -1], [-1, 3, 0, 4],'
        " [2, -1, 4, 0]]}",
        '[{"id": 1, "name": "Aden", "position": {"x": 1, "y": 2}, "neighbours":'
        ' [{"to": 2, "cost": 8}]},'
        ' {"id": 2, "name": "Brill", "region": "N", "neighbours": [[1, 8]]}]',
    ),
    "yaml": (
        "towns:\n- Aden: {area: N}\n- [Brill, S, 1, 2]\nroutes:\n- Aden - Brill 8\n"
        "- {between: [Aden, Ely], price: 3}\n- [[Ely, Brill], {weight: 4}]\n",
    ),
    "toml": (
        'title = "Map"\n[[cities]]\nname = "Aden"\npos = [1, 2]\n[[cities]]\nname = \'Brill\'\n'
        'data.region = """N"""\n[links]\nAden = {Brill = 8}\n"Brill - Ely" = 3\n',
    ),
    "xml": (
        '<?xml version="1.0" encoding="latin-1"?><map><cities><city name="Aden" x="1" y="2"/>'
        '<city region="N">Brill</city></cities><link from="Aden"'
        ' to="Brill"><cost>8</cost></link></map>',
        '<graphml><graph><node id="g"><graph><node id="a"><data key="d"><y:Geometry x="1" y="2" '
        'width="3"/><y:Fill'
        ' color="#f00"/><y:NodeLabel>Aden</y:NodeLabel></data></node></graph></node>'
        '<node id="b"/><edge source="a" target="b"/></graph></graphml>',
    ),
    "dot": (
        'digraph { node [color=red]; subgraph cluster_N { label="N"; a:p; b [label=<<b>B</b>>] }\n'
        ' a -> {b "c" + "d"} -> e [weight=3] /* end */ }',
    ),
}


def samples_of(form: str) -> list[bytes]:
    board = parse_map(SMALL_MAP)
    texts = [
        *TYPED.get(form, ()),
        *(
            EXPORTS[suffix].write(board)
            for suffix in FILE_TYPES[form].suffixes
            if suffix in EXPORTS
        ),
    ]
    graph = nx.Graph([(link.a, link.b, {"weight": link.cost}) for link in board.connections])
    if form == "gml":
        texts.append("\n".join(nx.generate_gml(graph)))
    if form == "xml":
        texts.append("\n".join(nx.generate_gexf(graph)))
    return list(map(_workbook, TABLES)) if form == "xlsx" else [text.encode() for text in texts]


def _workbook(table: str) -> bytes:
    book, packed = openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(table.splitlines()):
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.create_sheet("About").append(["A draft"])
    book.save(packed)
    return packed.getvalue()
