"""Small maps, and ways to compare them, that the tests of formats share."""

from mapkit.formats.import_options import ImportOptions
from mapkit.formats.loader import open_files

FLOW = """\
# Two valleys, first draft
format: 1
name: Two Valleys  # a working title
x-printer: {paper: A1, copies: 2}

rules:
  # Try this one out
  - second-network:
      starting_cities: [Aden, Dover]  # ports only

regions:
  North: {color: "#7fb069"}  # the hills
  South: {x-mood: sunny}

cities:
  # Up the valley
  Aden: {region: North, at: [120, 80], x-people: 900}  # the capital
  Brill: {region: North, at: [210, 95]}

  # Down the valley
  Corby: {region: South}
  Dover: {region: South, slots: [10, 15]}

connections:
  # Main line
  - [Aden, Brill, 8]  # over the pass
  - [Brill, Corby, 0]
  - [Corby, Dover, 12, {via: [[5, 6]]}]
# The end
"""

BLOCK = """\
--- # Two valleys, first draft
format: 1
name: 'Two Valleys'  # a working title
x-printer:
    paper: A1
    copies: 2
rules:
# Try this one out
- second-network:
    starting_cities:
    - Aden  # ports only
    - Dover
regions:
    North:  # the hills
        color: '#7fb069'
    South:
        x-mood: sunny
cities:
    # Up the valley
    Aden:  # the capital
        region: North
        at:
        - 120  # from the left
        - 80
        x-people: 900
    Brill:
        # By the lake
        region: North
        at: [210,  # east
             95]
    # Down the valley
    Corby:
        region: South  # for now
    Dover:
        region: South
        slots: [10, 15]
connections:
# Main line
- - Aden
  - Brill
  - 8  # over the pass
-
  - Brill
  # A free link
  - Corby
  - 0
- - Corby
  - Dover
  - 12
  - via: [[5, 6]]
...
# The end
"""

BRACES = """\
# Two valleys, first draft
{format: 1, name: Two Valleys,  # a working title
 x-printer: {paper: A1, copies: 2},
 rules: [{second-network: {starting_cities: [Aden, Dover]}}],
 regions: {North: {color: "#7fb069"}, South: {x-mood: sunny}},
 cities: {
   Aden: {region: North, at: [120, 80], x-people: 900},  # the capital
   Brill: {region: North, at: [210, 95]},
   Corby: {region: South}, Dover: {region: South, slots: [10, 15]}},
 connections: [[Aden, Brill, 8], [Brill, Corby, 0], [Corby, Dover, 12, {via: [[5, 6]]}]]}
"""

ALIASES = """\
format: 1
name: Two Valleys  # a working title
x-printer: {paper: A1, copies: 2}
rules:
  - second-network: {starting_cities: [&aden Aden, Dover]}
regions:
  &north North: {color: "#7fb069"}
  South: {x-mood: sunny}
cities:
  *aden : {region: *north, at: [120, 80], x-people: 900}  # the capital
  Brill: {region: *north, at: [210, 95]}
  Corby: &southern
    region: South  # for now
  Dover:
    <<: *southern
    slots: [10, 15]
connections:
  - [*aden, Brill, 8]  # over the pass
  - [Brill, Corby, 0]
  - [Corby, Dover, 12, {via: [[5, 6]]}]
"""

AWKWARD_NAMES = [
    *("No", "On", "y", "Null", "null", "~", "010", "12:30", "1e3", "1.0", "2024-01-02", "-1"),
    *("=1+1", "+x", "@home", "'=quoted", "<b>bold</b>", "a & b", "&amp;", "*star", "!bang", "%"),
    *("Washington, D.C.", "a;b", "a: b", "a #b", "#1", "// x", "[x]", "{x}", "- x", "? x", "<<"),
    *('"q"', "it's", "back\\slash\\", "\\N", "a -- b", "Köln", "東京", "😀", "x-ray", "node", "|"),
]

LINKS = [("Aden", "Brill", 8), ("Brill", "Köln", 0), ("Köln", "New York", 12), ("Aden", "Köln", 5)]
HOMES = {"Aden": "North", "Brill": "North", "Köln": "South", "New York": "South"}


def opened(folder, name, content, **options):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return open_files(path, options=ImportOptions(**options))


def links_of(board):
    """In any order, and from either end."""
    return plain_links((link.a, link.b, link.cost) for link in board.connections)


def plain_links(links):
    return sorted(((*sorted((a, b)), cost) for a, b, cost in links), key=str)


def homes_of(board):
    return {city.name: city.region for city in board.cities}


def marked(board, place):
    """The text that a place points at."""
    line = board.source.text_of(place.file).splitlines()[place.line - 1]
    return line[place.column - 1 : place.end_column - 1]
